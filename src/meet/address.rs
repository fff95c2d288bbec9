use crate::bytes::{Fault, Reader, Writer};

/// Lower ports belong to services, and no browser listens on one.
const LOWEST_PORT: u16 = 1024;
const NAME_ENDING: &[u8] = b".local";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    V4([u8; 4]),
    V6([u8; 16]),
    /// The UUID of a multicast DNS name, behind which a browser hides its address until the camera is allowed.
    Name([u8; 16]),
}

/// Where a phone listens, over UDP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub host: Host,
    pub port: u16,
}

impl Address {
    /// Private and link-local IPv4, unique local IPv6, and names, which are resolved on the local network alone.
    pub fn is_local(&self) -> bool {
        let is_local = match self.host {
            Host::V4(bytes) => matches!(bytes, [10, ..] | [172, 16..=31, ..] | [192, 168, ..] | [169, 254, ..]),
            Host::V6(bytes) => matches!(bytes[0], 0xfc | 0xfd),
            Host::Name(_) => true,
        };
        is_local && self.port >= LOWEST_PORT
    }

    /// From the two words of a candidate.
    pub fn parse(host: &[u8], port: &[u8]) -> Option<Self> {
        let host = if let Some(name) = host.strip_suffix(NAME_ENDING) {
            Host::Name(hex_bytes(name, b'-')?.try_into().ok()?)
        } else if host.contains(&b':') {
            Host::V6(parse_v6(host)?)
        } else {
            let mut bytes = Vec::new();
            for part in host.split(|&letter| letter == b'.') {
                bytes.push(u8::try_from(number(part, 10)?).ok()?);
            }
            Host::V4(bytes.try_into().ok()?)
        };
        Some(Self { host, port: number(port, 10)? })
    }

    /// Adds the two words of a candidate.
    pub fn spell(&self, text: &mut String) {
        match self.host {
            Host::V4(bytes) => {
                for (index, byte) in bytes.into_iter().enumerate() {
                    text.push_str(if index > 0 { "." } else { "" });
                    add_decimal(text, byte.into());
                }
            }
            Host::V6(bytes) => add_hex(text, &bytes, ':', 0x5554),
            Host::Name(bytes) => {
                add_hex(text, &bytes, '-', 1 << 4 | 1 << 6 | 1 << 8 | 1 << 10);
                text.push_str(".local");
            }
        }
        text.push(' ');
        add_decimal(text, self.port.into());
    }

    pub fn write(&self, out: &mut Writer) {
        let (kind, bytes): (u8, &[u8]) = match &self.host {
            Host::V4(bytes) => (0, bytes),
            Host::V6(bytes) => (1, bytes),
            Host::Name(bytes) => (2, bytes),
        };
        out.0.push(kind);
        out.0.extend_from_slice(bytes);
        out.fixed(self.port.into(), 2);
    }

    pub fn read(from: &mut Reader) -> Result<Self, Fault> {
        let host = match from.fixed(1)? {
            0 => Host::V4(from.array()?),
            1 => Host::V6(from.array()?),
            2 => Host::Name(from.array()?),
            _ => return Err(Fault::Damaged),
        };
        Ok(Self { host, port: from.fixed(2)? as u16 })
    }
}

fn number(digits: &[u8], radix: u32) -> Option<u16> {
    let mut value = 0u16;
    for &digit in digits {
        value = u16::try_from(u32::from(value) * radix + char::from(digit).to_digit(radix)?).ok()?;
    }
    Some(value).filter(|_| !digits.is_empty())
}

/// The standard library's parser would add a kilobyte.
fn parse_v6(text: &[u8]) -> Option<[u8; 16]> {
    let (mut bytes, mut gap) = (Vec::new(), None);
    for group in text.split(|&letter| letter == b':') {
        if group.is_empty() {
            gap = Some(bytes.len());
        } else {
            bytes.extend_from_slice(&number(group, 16)?.to_be_bytes());
        }
    }
    while let Some(gap) = gap.filter(|_| bytes.len() < 16) {
        bytes.insert(gap, 0);
    }
    bytes.try_into().ok()
}

pub fn hex_bytes(text: &[u8], separator: u8) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for pair in text.split(|&letter| letter == separator).flat_map(|group| group.chunks(2)) {
        bytes.push(number(pair, 16)? as u8);
    }
    Some(bytes)
}

/// A separator goes before each byte whose bit is set in `breaks`.
pub fn add_hex(text: &mut String, bytes: &[u8], separator: char, breaks: u32) {
    for (index, byte) in bytes.iter().enumerate() {
        if breaks >> index & 1 == 1 {
            text.push(separator);
        }
        for digit in [byte >> 4, byte & 15] {
            text.push(char::from(if digit < 10 { b'0' + digit } else { b'a' + digit - 10 }));
        }
    }
}

pub fn add_decimal(text: &mut String, value: u32) {
    if value >= 10 {
        add_decimal(text, value / 10);
    }
    text.push(char::from(b'0' + (value % 10) as u8));
}
