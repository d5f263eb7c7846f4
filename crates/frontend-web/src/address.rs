//! The addresses at which a listener can be reached.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use socket2::SockRef;
use tokio::net::TcpListener;

/// Where a browser on this machine finds a listener.
pub(crate) fn local(mut address: SocketAddr) -> SocketAddr {
    // On some systems a socket on `::` takes no IPv4 connections.
    match address.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(ip) if ip.is_unspecified() => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    address
}

/// Where other devices may find a listener on every interface, the likeliest first. Any other has none to choose from.
pub(crate) fn on_the_network(listener: &TcpListener) -> io::Result<Vec<SocketAddr>> {
    let bound = listener.local_addr()?;
    if !bound.ip().is_unspecified() {
        return Ok(Vec::new());
    }
    let takes_ipv4 = bound.is_ipv4() || !SockRef::from(listener).only_v6()?;
    let is_taken = |ip: &IpAddr| if ip.is_ipv4() { takes_ipv4 } else { bound.is_ipv6() };
    // A sandbox may forbid the listing, which is no reason not to serve.
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let interfaces = interfaces.into_iter().filter(|it| is_taken(&it.ip()));
    let ips = likeliest_first(interfaces.map(|it| (it.ip(), it.is_oper_up())).collect());
    Ok(ips.into_iter().map(|ip| SocketAddr::new(ip, bound.port())).collect())
}

/// Takes each address with whether its interface is up.
fn likeliest_first(mut addresses: Vec<(IpAddr, bool)>) -> Vec<IpAddr> {
    addresses.retain(|(ip, _)| match ip {
        IpAddr::V4(ip) => !ip.is_loopback() && !ip.is_link_local(),
        IpAddr::V6(ip) => !ip.is_loopback() && !ip.is_unicast_link_local(),
    });
    addresses.sort_by_key(|&(ip, is_up)| (!is_up, Network::of(ip)));
    addresses.into_iter().map(|(ip, _)| ip).collect()
}

/// What an address usually belongs to, in the order in which a player's other device is likely to share it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Network {
    Home,
    Office,
    Other,
    Containers,
    Ipv6,
}

impl Network {
    fn of(ip: IpAddr) -> Self {
        let IpAddr::V4(ip) = ip else { return Self::Ipv6 };
        match ip.octets() {
            [192, 168, ..] => Self::Home,
            [10, ..] => Self::Office,
            [172, 16..32, ..] => Self::Containers,
            _ => Self::Other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_first_and_addresses_that_no_url_can_share_never() {
        let found = [
            ("127.0.0.1", true),
            ("fe80::1", true),
            ("2001:db8::1", true),
            ("192.168.122.1", false),
            ("172.17.0.1", true),
            ("169.254.3.4", true),
            ("192.168.1.20", true),
        ];
        let ordered = likeliest_first(found.map(|(ip, is_up)| (ip.parse().unwrap(), is_up)).into());
        let expected = ["192.168.1.20", "172.17.0.1", "2001:db8::1", "192.168.122.1"];
        assert_eq!(Vec::from_iter(ordered.iter().map(IpAddr::to_string)), expected);
    }

    #[test]
    fn this_machine_reaches_every_interface_by_loopback() {
        for (bound, reached) in
            [("0.0.0.0:80", "127.0.0.1:80"), ("[::]:80", "[::1]:80"), ("192.0.2.1:80", "192.0.2.1:80")]
        {
            assert_eq!(local(bound.parse().unwrap()).to_string(), reached);
        }
    }
}
