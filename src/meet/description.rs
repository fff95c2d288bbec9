//! The few facts of a WebRTC session description that differ from one data channel to the next.

use super::address::{Address, Host};
use crate::bytes::{Fault, Reader, Writer};
use crate::ordered::Sort;

const MOST_ADDRESSES: usize = 4;
/// The ICE priority of a host candidate. Each later address gets one less.
const PRIORITY: u32 = 2_122_260_223;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    ice_user: String,
    ice_password: String,
    /// SHA-256 of the phone's DTLS certificate.
    pub fingerprint: [u8; 32],
    pub addresses: Vec<Address>,
}

impl Description {
    /// From this phone's own SDP. Only local addresses are kept, and IPv4 goes first.
    pub fn parse(sdp: &str) -> Option<Self> {
        let lines = || sdp.lines().map(str::trim);
        let value = |start: &str| lines().find_map(|line| line.strip_prefix(start));
        let mut addresses: Vec<_> = lines().filter_map(candidate).filter(Address::is_local).collect();
        addresses.order_by_key(|address| !matches!(address.host, Host::V4(_)));
        addresses.truncate(MOST_ADDRESSES);
        Some(Self {
            ice_user: value("a=ice-ufrag:")?.into(),
            ice_password: value("a=ice-pwd:")?.into(),
            fingerprint: parse_fingerprint(value("a=fingerprint:sha-256 ")?)?,
            addresses,
        })
    }

    /// The SDP of an offer or an answer, with one data channel and nothing else.
    pub fn sdp(&self, is_offer: bool) -> String {
        let Self { ice_user, ice_password, .. } = self;
        let setup = if is_offer { "actpass" } else { "active" };
        let fingerprint = self.fingerprint.map(|byte| format!("{byte:02X}")).join(":");
        let mut text = format!(
            "v=0\r\n\
             o=- 1 1 IN IP4 0.0.0.0\r\n\
             s=-\r\n\
             t=0 0\r\n\
             a=group:BUNDLE 0\r\n\
             m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\n\
             c=IN IP4 0.0.0.0\r\n\
             a=mid:0\r\n\
             a=sctp-port:5000\r\n\
             a=setup:{setup}\r\n\
             a=ice-ufrag:{ice_user}\r\n\
             a=ice-pwd:{ice_password}\r\n\
             a=fingerprint:sha-256 {fingerprint}\r\n"
        );
        for (index, Address { host, port }) in (0..).zip(&self.addresses) {
            text += &format!("a=candidate:{index} 1 udp {} {host} {port} typ host\r\n", PRIORITY - index);
        }
        text
    }

    /// The addresses have no count before them: they run to the end.
    pub fn write(&self, out: &mut Writer) {
        out.value(&(&self.ice_user, &self.ice_password, self.fingerprint));
        for address in &self.addresses {
            out.value(address);
        }
    }

    /// Takes all that is left of `from`.
    pub fn read(from: &mut Reader) -> Result<Self, Fault> {
        let (ice_user, ice_password, fingerprint): (String, String, _) = from.value()?;
        let mut addresses = Vec::new();
        while !from.0.is_empty() {
            addresses.push(from.value()?);
        }
        let is_sound = is_credential(&ice_user, 4)
            && is_credential(&ice_password, 22)
            && (1..=MOST_ADDRESSES).contains(&addresses.len());
        if is_sound { Ok(Self { ice_user, ice_password, fingerprint, addresses }) } else { Err(Fault::Damaged) }
    }
}

/// A host candidate over UDP.
fn candidate(line: &str) -> Option<Address> {
    let words: Vec<_> = line.strip_prefix("a=candidate:")?.split(' ').collect();
    match words[..] {
        [_, "1", "udp" | "UDP", _, host, port, "typ", "host", ..] => Address::parse(host, port),
        _ => None,
    }
}

fn parse_fingerprint(text: &str) -> Option<[u8; 32]> {
    let bytes: Option<Vec<u8>> = text.split(':').map(|pair| u8::from_str_radix(pair, 16).ok()).collect();
    bytes?.try_into().ok()
}

/// Only what ICE allows, so that a code cannot add lines of its own to the SDP.
fn is_credential(text: &str, shortest: usize) -> bool {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '+' | '/');
    (shortest..=64).contains(&text.len()) && text.chars().all(is_allowed)
}
