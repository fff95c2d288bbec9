//! Bytes as URL-safe text with a version, a length and a checksum. Replays and links both use it.
//! The length is what tells a text that was cut off from one that was changed.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Why a text cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    CutOff,
    Damaged,
    TooLarge,
    Newer,
}

impl Fault {
    /// A short code, and the same for people.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::CutOff => ("cut", "the replay is cut off"),
            Self::Damaged => ("damaged", "the replay is damaged: its checksum or contents are invalid"),
            Self::TooLarge => ("large", "the replay is too large: the limit is 2 MB"),
            Self::Newer => ("newer", "the replay is from a newer version of Snowstack"),
        }
    }
}

/// CRC-32, as in zip and PNG.
pub fn checksum(bytes: &[u8]) -> u32 {
    let mut table = [0u32; 256];
    for (byte, entry) in table.iter_mut().enumerate() {
        *entry = (0..8).fold(byte as u32, |crc, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1)));
    }
    !bytes.iter().fold(!0, |crc: u32, &byte| (crc >> 8) ^ table[usize::from(crc as u8 ^ byte)])
}

/// `version` is 1 to 9.
pub fn seal(version: u8, payload: &[u8]) -> String {
    let mut bytes = Vec::new();
    let mut length = payload.len();
    while length >= 128 {
        bytes.push(length as u8 | 128);
        length >>= 7;
    }
    bytes.push(length as u8);
    bytes.extend_from_slice(payload);
    bytes.extend_from_slice(&checksum(payload).to_le_bytes());

    let mut text = String::new();
    let mut push = |digit: u8| text.push(char::from(digit & 127));
    push(b'0' + version);
    let (mut waiting, mut bits) = (0usize, 0);
    for byte in bytes {
        waiting = waiting << 8 | usize::from(byte);
        bits += 8;
        while bits >= 6 {
            bits -= 6;
            push(DIGITS[waiting >> bits & 63]);
        }
    }
    if bits > 0 {
        push(DIGITS[waiting << (6 - bits) & 63]);
    }
    text
}

struct Base64<'a> {
    digits: std::slice::Iter<'a, u8>,
    waiting: u32,
    bits: u32,
}

impl Base64<'_> {
    fn byte(&mut self) -> Result<u8, Fault> {
        while self.bits < 8 {
            let value = match *self.digits.next().ok_or(Fault::CutOff)? {
                digit @ b'A'..=b'Z' => digit - b'A',
                digit @ b'a'..=b'z' => digit - b'a' + 26,
                digit @ b'0'..=b'9' => digit - b'0' + 52,
                b'-' => 62,
                b'_' => 63,
                _ => return Err(Fault::Damaged),
            };
            self.waiting = self.waiting << 6 | u32::from(value);
            self.bits += 6;
        }
        self.bits -= 8;
        Ok((self.waiting >> self.bits) as u8)
    }
}

/// The payload at the start of `text`, and how many characters follow it.
pub fn unseal(version: u8, text: &[u8]) -> Result<(Vec<u8>, usize), Fault> {
    let (&first, digits) = text.split_first().ok_or(Fault::CutOff)?;
    if first != b'0' + version {
        return Err(if (b'0' + version..=b'9').contains(&first) { Fault::Newer } else { Fault::Damaged });
    }
    let mut reader = Base64 { digits: digits.iter(), waiting: 0, bits: 0 };
    let mut length = 0;
    for shift in [0, 7, 14, 21] {
        let byte = reader.byte()?;
        length |= usize::from(byte & 127) << shift;
        if byte < 128 {
            break;
        }
    }
    let mut payload = Vec::new();
    while payload.len() < length {
        payload.push(reader.byte()?);
    }
    let stated = u32::from_le_bytes([reader.byte()?, reader.byte()?, reader.byte()?, reader.byte()?]);
    let padding = reader.waiting & ((1 << reader.bits) - 1);
    if stated != checksum(&payload) || padding != 0 {
        return Err(Fault::Damaged);
    }
    Ok((payload, reader.digits.len()))
}
