//! Where a server listens.

use std::net::{Ipv4Addr, SocketAddr};
use std::str::FromStr;

/// An address and port, or a port on loopback.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Address(pub SocketAddr);

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let port = text
            .trim_start_matches("localhost")
            .trim_start_matches(':')
            .parse();
        let address = port
            .map(|port| (Ipv4Addr::LOCALHOST, port).into())
            .or_else(|_| text.parse());
        address.map(Self).map_err(
            |_| "write a port, such as 9090, or an address and a port, such as 0.0.0.0:9090",
        )
    }
}
