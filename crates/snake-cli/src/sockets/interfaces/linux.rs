//! The machine's addresses on Linux. There netdev brings a netlink library, which would add a
//! fifteenth to the time of a first build.

use std::fs;
use std::net::IpAddr;
use std::path::Path;

use nix::ifaddrs::{InterfaceAddress, getifaddrs};
use nix::net::if_::InterfaceFlags;

use super::OwnAddress;

pub(super) fn own_addresses() -> Vec<OwnAddress> {
    // The IPv4 routes rank an adapter's IPv6 addresses too.
    let routes = fs::read_to_string("/proc/net/route").unwrap_or_default();
    getifaddrs().into_iter().flatten().filter_map(|found| describe(&found, &routes)).collect()
}

fn describe(found: &InterfaceAddress, routes: &str) -> Option<OwnAddress> {
    if !found.flags.contains(InterfaceFlags::IFF_UP | InterfaceFlags::IFF_RUNNING) {
        return None;
    }
    let address = found.address?;
    let ip = match address.as_sockaddr_in() {
        Some(v4) => IpAddr::V4(v4.ip()),
        None => IpAddr::V6(address.as_sockaddr_in6()?.ip()),
    };
    // An adapter's second address can be listed under a label such as `eth0:1`.
    let adapter = found.interface_name.split(':').next()?;
    Some(OwnAddress {
        ip,
        is_tunnel: found.flags.contains(InterfaceFlags::IFF_POINTOPOINT),
        route_metric: routes.lines().filter_map(|route| default_metric(route, adapter)).min(),
        is_physical: Path::new("/sys/class/net").join(adapter).join("device").exists(),
    })
}

/// The metric in a line of the table of routes, if that line is a default route of this adapter.
fn default_metric(route: &str, adapter: &str) -> Option<u32> {
    const ANYWHERE: &str = "00000000";
    let columns: Vec<&str> = route.split_whitespace().collect();
    match columns[..] {
        [name, ANYWHERE, _, _, _, _, metric, ANYWHERE, ..] if name == adapter => {
            metric.parse().ok()
        }
        _ => None,
    }
}
