//! Bytes as URL-safe text with a version, a length and a checksum. Replays and links both use it.
//! The length is what tells a text that was cut off from one that was changed.

use base64::engine::general_purpose::{GeneralPurpose, NO_PAD, URL_SAFE_NO_PAD};
use base64::{Engine, alphabet};
use crc::{CRC_32_ISO_HDLC, Crc};

use super::{Fault, Reader, Writer};

/// In bytes, as a varint.
const LONGEST_LENGTH: usize = 4;
const CHECKSUM_LENGTH: usize = 4;
/// For the start of an envelope, whose last digit also holds bits of the next byte.
const PARTIAL: GeneralPurpose = GeneralPurpose::new(&alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// CRC-32, as in zip and PNG.
pub fn checksum(bytes: &[u8]) -> u32 {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}

/// `version` is 1 to 9.
pub fn seal(version: u8, payload: &[u8]) -> String {
    let mut bytes = Writer::default();
    bytes.block(payload);
    bytes.fixed(checksum(payload).into(), CHECKSUM_LENGTH);
    format!("{version}{}", URL_SAFE_NO_PAD.encode(bytes.0))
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
    let version = version(text)?;
    let (payload, rest) = unseal_front(text)?;
    if rest.is_empty() { Ok((version, payload)) } else { Err(Fault::Damaged) }
}

/// Takes one envelope, version digit included, from the front of `text`. Returns its payload, and the text after it.
pub fn unseal_front(text: &[u8]) -> Result<(Vec<u8>, &[u8]), Fault> {
    let (_version, digits) = text.split_first().ok_or(Fault::CutOff)?;
    let (mut start, _) = decode_front(&PARTIAL, digits, LONGEST_LENGTH)?;
    // The length ends here, whatever the top bit says.
    start[LONGEST_LENGTH - 1] &= 0x7f;
    let mut from = Reader(&start);
    let payload_length = from.varint32()? as usize;
    let payload_start = start.len() - from.0.len();

    let (bytes, rest) = decode_front(&URL_SAFE_NO_PAD, digits, payload_start + payload_length + CHECKSUM_LENGTH)?;
    let (payload, stated) = bytes[payload_start..].split_at(payload_length);
    if stated == checksum(payload).to_le_bytes() { Ok((payload.to_vec(), rest)) } else { Err(Fault::Damaged) }
}

/// The first `length` bytes, and the digits after them.
fn decode_front<'a>(engine: &GeneralPurpose, digits: &'a [u8], length: usize) -> Result<(Vec<u8>, &'a [u8]), Fault> {
    let count = base64::encoded_len(length, false).ok_or(Fault::Damaged)?;
    let is_digit = |letter: &u8| letter.is_ascii_alphanumeric() || matches!(letter, b'-' | b'_');
    match digits.split_at_checked(count) {
        Some((front, rest)) => Ok((engine.decode(front).map_err(|_| Fault::Damaged)?, rest)),
        None if digits.iter().all(is_digit) => Err(Fault::CutOff),
        None => Err(Fault::Damaged),
    }
}
