//! The machine's addresses, through netdev.

use netdev::Interface;
use netdev::prelude::InterfaceType::{Ppp, ProprietaryVirtual, Tunnel};

use super::OwnAddress;

pub(super) fn own_addresses() -> Vec<OwnAddress> {
    let mut adapters = netdev::get_interfaces();
    adapters.retain(|adapter| adapter.is_up() && adapter.is_running());
    adapters.sort_by_key(|adapter| adapter.index);
    adapters.iter().flat_map(addresses_of).collect()
}

fn addresses_of(adapter: &Interface) -> impl Iterator<Item = OwnAddress> {
    let is_tunnel =
        adapter.is_tun() || matches!(adapter.if_type, Ppp | ProprietaryVirtual | Tunnel);
    // netdev gives no metrics, but names the adapter whose route the system takes.
    let route_metric = if adapter.default { Some(0) } else { adapter.gateway.as_ref().map(|_| 1) };
    let is_physical = adapter.is_physical();
    let address = move |ip| OwnAddress { ip, is_tunnel, route_metric, is_physical };
    adapter.ip_addrs().into_iter().map(address)
}
