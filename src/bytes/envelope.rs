//! Bytes as URL-safe text with a version, a length and a checksum. Replays and links both use it.
//! The length is what tells a text that was cut off from one that was changed.

use super::{Fault, Writer};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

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
    let mut bytes = Writer::default();
    bytes.block(payload);
    bytes.fixed(checksum(payload).into(), 4);

    let mut text = String::new();
    let mut push = |digit: u8| text.push(char::from(digit & 127));
    push(b'0' + version);
    let (mut waiting, mut bits) = (0usize, 0);
    for byte in bytes.0 {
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
    digits: &'a mut dyn Iterator<Item = u8>,
    waiting: u32,
    bits: u32,
}

impl Base64<'_> {
    fn byte(&mut self) -> Result<u8, Fault> {
        while self.bits < 8 {
            let value = match self.digits.next().ok_or(Fault::CutOff)? {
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

/// The version that a text states. A reader looks at this first, since a newer version may seal differently.
pub fn version(text: &[u8]) -> Result<u8, Fault> {
    match text.first() {
        Some(digit @ b'1'..=b'9') => Ok(digit - b'0'),
        Some(_) => Err(Fault::Damaged),
        None => Err(Fault::CutOff),
    }
}

/// The version and payload of a text that is one envelope and nothing more.
pub fn unseal(text: &[u8]) -> Result<(u8, Vec<u8>), Fault> {
    let mut digits = text.iter().copied();
    let sealed = (version(text)?, unseal_from(&mut digits)?);
    if digits.next().is_none() { Ok(sealed) } else { Err(Fault::Damaged) }
}

/// Takes one envelope, version digit included, from the front of `digits`, and returns its payload.
pub fn unseal_from(digits: &mut dyn Iterator<Item = u8>) -> Result<Vec<u8>, Fault> {
    digits.next();
    let mut reader = Base64 { digits, waiting: 0, bits: 0 };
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
    Ok(payload)
}
