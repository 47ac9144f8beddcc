//! The addresses to give to friends.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use netdev::Interface;
use netdev::prelude::InterfaceType;

/// How often the adapters are looked at again, since a host may join a network late.
const REFRESH: Duration = Duration::from_secs(2);

pub(super) type Addresses = Mutex<Vec<SocketAddr>>;

/// The addresses at which friends can reach `listening`. A wildcard address gives all of this
/// machine's, the likeliest first, and so none while the machine is on no network.
pub fn for_friends(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let mut adapters = netdev::get_interfaces();
    adapters.retain(|adapter| adapter.is_up() && adapter.is_running());
    // False sorts first. VirtualBox's and Docker's adapters have neither a gateway nor hardware.
    adapters.sort_by_cached_key(|it| {
        (is_tunnel(it), !it.default, it.gateway.is_none(), !it.is_physical(), it.index)
    });
    let is_usable = |ip: &IpAddr| {
        let is_link_local = match ip {
            IpAddr::V4(ip) => ip.is_link_local(),
            IpAddr::V6(ip) => ip.is_unicast_link_local(),
        };
        ip.is_ipv4() == listening.is_ipv4() && !ip.is_loopback() && !is_link_local
    };
    let usable = adapters.iter().flat_map(Interface::ip_addrs).filter(is_usable);
    usable.map(|ip| SocketAddr::new(ip, listening.port())).collect()
}

/// A VPN often has the default route, and no phone in the room is on it.
fn is_tunnel(adapter: &Interface) -> bool {
    use InterfaceType::{Ppp, ProprietaryVirtual, Tunnel};
    adapter.is_tun() || matches!(adapter.if_type, Ppp | ProprietaryVirtual | Tunnel)
}

/// As `for_friends`, but kept up to date until the result is dropped. A thread does that, since
/// Windows may take seconds to answer.
pub(super) fn follow(listening: SocketAddr) -> io::Result<Arc<Addresses>> {
    let addresses = Arc::new(Mutex::new(for_friends(listening)));
    let shared = Arc::downgrade(&addresses);
    let refresh = move || -> Option<()> {
        loop {
            std::thread::sleep(REFRESH);
            let found = for_friends(listening);
            *shared.upgrade()?.lock().ok()? = found;
        }
    };
    if listening.ip().is_unspecified() {
        std::thread::Builder::new().name("adapters".to_owned()).spawn(refresh)?;
    }
    Ok(addresses)
}
