//! The addresses to give to friends.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

#[cfg(target_os = "linux")]
use linux::own_addresses;
#[cfg(not(target_os = "linux"))]
use portable::own_addresses;

/// How often the adapters are looked at again, since a host may join a network late.
const REFRESH: Duration = Duration::from_secs(2);

pub(super) type Addresses = Mutex<Vec<SocketAddr>>;

/// An address of an adapter that is up and running, with what is known of that adapter.
struct OwnAddress {
    ip: IpAddr,
    is_tunnel: bool,
    /// If the adapter has a default route, the metric of that route. The system takes the lowest.
    route_metric: Option<u32>,
    is_physical: bool,
}

impl OwnAddress {
    /// Lower is likelier to be on the friends' network. A VPN often has the default route, but no
    /// phone in the room is on it. VirtualBox's and Docker's adapters have no route and no hardware.
    fn rank(&self) -> impl Ord + use<> {
        (self.is_tunnel, self.route_metric.unwrap_or(u32::MAX), !self.is_physical)
    }
}

/// The addresses at which friends can reach `listening`. A wildcard address gives all of this
/// machine's, the likeliest first, and so none while the machine is on no network.
pub fn for_friends(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let mut addresses = own_addresses();
    addresses.sort_by_key(OwnAddress::rank);
    let is_usable = |ip: &IpAddr| {
        let is_link_local = match ip {
            IpAddr::V4(ip) => ip.is_link_local(),
            IpAddr::V6(ip) => ip.is_unicast_link_local(),
        };
        ip.is_ipv4() == listening.is_ipv4() && !ip.is_loopback() && !is_link_local
    };
    let usable = addresses.iter().map(|address| address.ip).filter(is_usable);
    usable.map(|ip| SocketAddr::new(ip, listening.port())).collect()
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
