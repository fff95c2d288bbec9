use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use serde::{Deserialize, Serialize};

/// Lower ports belong to services, and no browser listens on one.
const LOWEST_PORT: u16 = 1024;

/// The order of the variants is part of a code's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Host {
    V4(Ipv4Addr),
    V6(Ipv6Addr),
    /// The UUID of a multicast DNS name, behind which a browser hides its address until the camera is allowed.
    Name([u8; 16]),
}

impl Host {
    fn parse(text: &str) -> Option<Self> {
        if let Some(name) = text.strip_suffix(".local") {
            let hex = name.replace('-', "");
            let uuid = u128::from_str_radix(&hex, 16).ok()?;
            return (hex.len() == 32).then_some(Self::Name(uuid.to_be_bytes()));
        }
        match text.parse().ok()? {
            IpAddr::V4(address) => Some(Self::V4(address)),
            IpAddr::V6(address) => Some(Self::V6(address)),
        }
    }
}

impl fmt::Display for Host {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::V4(address) => address.fmt(out),
            Self::V6(address) => address.fmt(out),
            Self::Name(uuid) => {
                let hex = format!("{:032x}", u128::from_be_bytes(*uuid));
                write!(out, "{}-{}-{}-{}-{}.local", &hex[..8], &hex[8..12], &hex[12..16], &hex[16..20], &hex[20..])
            }
        }
    }
}

/// 100.64.0.0/10, which the internet does not route, and some Wi-Fi networks hand out.
fn is_shared(address: Ipv4Addr) -> bool {
    matches!(address.octets(), [100, 64..=127, _, _])
}

/// Where a phone listens, over UDP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub host: Host,
    #[serde(with = "postcard::fixint::le")]
    pub port: u16,
}

impl Address {
    /// From the two words of a candidate.
    pub fn parse(host: &str, port: &str) -> Option<Self> {
        Some(Self { host: Host::parse(host)?, port: port.parse().ok()? })
    }

    /// Private, shared and link-local IPv4, unique local IPv6, and names, which are resolved on the local network alone.
    pub fn is_local(&self) -> bool {
        let is_local = match self.host {
            Host::V4(address) => address.is_private() || address.is_link_local() || is_shared(address),
            Host::V6(address) => address.is_unique_local(),
            Host::Name(_) => true,
        };
        is_local && self.port >= LOWEST_PORT
    }
}
