//! The address to give to friends. It is found without sending anything.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// The address itself, unless it stands for all of this machine's: then the likeliest of those.
pub fn for_friends(listening: SocketAddr) -> SocketAddr {
    if !listening.ip().is_unspecified() {
        return listening;
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|it| it.is_oper_up() && !it.is_link_local());
    SocketAddr::new(likeliest(usable.map(|it| it.ip()), listening.is_ipv4()), listening.port())
}

/// Homes use 192.168, and the bridges of containers use 172.16 to 172.31.
fn likeliest(addresses: impl Iterator<Item = IpAddr>, is_ipv4: bool) -> IpAddr {
    let rank = |address: &IpAddr| match address {
        IpAddr::V4(v4) if matches!(v4.octets(), [192, 168, ..]) => 0,
        IpAddr::V4(v4) if matches!(v4.octets(), [172, 16..=31, ..]) => 2,
        _ => 1,
    };
    let alone = if is_ipv4 { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() };
    addresses
        .filter(|it| it.is_ipv4() == is_ipv4 && !it.is_loopback())
        .min_by_key(rank)
        .unwrap_or(alone)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_network_comes_before_a_bridge_and_the_loopback_last() {
        let best = |addresses: &str, is_ipv4| {
            likeliest(addresses.split(' ').map(|it| it.parse().unwrap()), is_ipv4).to_string()
        };
        assert_eq!(
            best("127.0.0.1 172.17.0.1 10.8.0.2 192.168.1.20 fd00::2", true),
            "192.168.1.20"
        );
        assert_eq!(best("127.0.0.1 172.17.0.1 10.8.0.2", true), "10.8.0.2");
        assert_eq!(best("::1 192.168.1.20 fd00::2", false), "fd00::2");
        assert_eq!(best("127.0.0.1 fd00::2", true), "127.0.0.1");
    }
}
