//! The few facts of a WebRTC session description that differ from one data channel to the next.

use super::address::{Address, Host, add_decimal, add_hex, hex_bytes};
use crate::bytes::{Fault, Reader, Writer};

const MOST_ADDRESSES: usize = 4;
/// The ICE priority of a host candidate. Each later address gets one less.
const PRIORITY: u32 = 2_122_260_223;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// ICE's user name and password.
    credentials: [Vec<u8>; 2],
    /// SHA-256 of the phone's DTLS certificate.
    pub fingerprint: [u8; 32],
    pub addresses: Vec<Address>,
}

impl Description {
    /// From this phone's own SDP. Only local addresses are kept, and IPv4 goes first.
    pub fn parse(sdp: &[u8]) -> Option<Self> {
        let lines = || sdp.split(|&letter| letter == b'\n').map(<[u8]>::trim_ascii);
        let value = |start: &[u8]| lines().find_map(|line| line.strip_prefix(start));
        let mut addresses = Vec::new();
        for wants_v4 in [true, false] {
            for address in lines().filter_map(candidate) {
                let is_wanted = address.is_local() && matches!(address.host, Host::V4(_)) == wants_v4;
                if is_wanted && addresses.len() < MOST_ADDRESSES {
                    addresses.push(address);
                }
            }
        }
        Some(Self {
            credentials: [value(b"a=ice-ufrag:")?.to_vec(), value(b"a=ice-pwd:")?.to_vec()],
            fingerprint: hex_bytes(value(b"a=fingerprint:sha-256 ")?, b':')?.try_into().ok()?,
            addresses,
        })
    }

    /// The SDP of an offer or an answer, with one data channel and nothing else.
    pub fn sdp(&self, is_offer: bool) -> String {
        let mut fingerprint = String::new();
        add_hex(&mut fingerprint, &self.fingerprint, ':', !1);
        fingerprint.make_ascii_uppercase();

        let mut text = String::new();
        text.push_str(
            "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n\
             m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\na=mid:0\r\na=sctp-port:5000\r\na=setup:",
        );
        text.push_str(if is_offer { "actpass" } else { "active" });
        for (start, credential) in ["\r\na=ice-ufrag:", "\r\na=ice-pwd:"].into_iter().zip(&self.credentials) {
            text.push_str(start);
            credential.iter().for_each(|&letter| text.push(char::from(letter & 127)));
        }
        text.push_str("\r\na=fingerprint:sha-256 ");
        text.push_str(&fingerprint);
        for (index, address) in (0..).zip(&self.addresses) {
            text.push_str("\r\na=candidate:");
            add_decimal(&mut text, index);
            text.push_str(" 1 udp ");
            add_decimal(&mut text, PRIORITY - index);
            text.push(' ');
            address.spell(&mut text);
            text.push_str(" typ host");
        }
        text.push_str("\r\n");
        text
    }

    pub fn write(&self, out: &mut Writer) {
        self.credentials.iter().for_each(|credential| out.block(credential));
        out.0.extend_from_slice(&self.fingerprint);
        self.addresses.iter().for_each(|address| address.write(out));
    }

    /// Takes all that is left of `from`.
    pub fn read(from: &mut Reader) -> Result<Self, Fault> {
        let credentials = [credential(from, 4)?, credential(from, 22)?];
        let (fingerprint, mut addresses) = (from.array()?, vec![Address::read(from)?]);
        while !from.0.is_empty() && addresses.len() < MOST_ADDRESSES {
            addresses.push(Address::read(from)?);
        }
        if from.0.is_empty() { Ok(Self { credentials, fingerprint, addresses }) } else { Err(Fault::Damaged) }
    }
}

/// A host candidate over UDP.
fn candidate(line: &[u8]) -> Option<Address> {
    let words: Vec<_> = line.strip_prefix(b"a=candidate:")?.split(|&letter| letter == b' ').collect();
    match words[..] {
        [_, b"1", b"udp" | b"UDP", _, host, port, b"typ", b"host", ..] => Address::parse(host, port),
        _ => None,
    }
}

/// Only what ICE allows, so that a code cannot add lines of its own to the SDP.
fn credential(from: &mut Reader, shortest: usize) -> Result<Vec<u8>, Fault> {
    let letters = from.block()?;
    let is_allowed = |letter: &u8| letter.is_ascii_alphanumeric() || matches!(letter, b'+' | b'/');
    if (shortest..=64).contains(&letters.len()) && letters.iter().all(is_allowed) {
        Ok(letters.to_vec())
    } else {
        Err(Fault::Damaged)
    }
}
