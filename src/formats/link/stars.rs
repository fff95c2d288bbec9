//! One profile's stars: two bits a level, from level 1 in the lowest bits.

use crate::family::{ProfileId, Stars};

/// The most that a link can claim.
const MOST_LEVELS: u32 = 400;
const LEVELS_A_BYTE: u32 = 4;

/// Where a level's bits are: the byte, and the shift within it.
fn place(level: u32) -> (usize, u32) {
    (((level - 1) / LEVELS_A_BYTE) as usize, (level - 1) % LEVELS_A_BYTE * 2)
}

pub fn pack(own: &[&Stars]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for stars in own.iter().filter(|stars| (1..=MOST_LEVELS).contains(&stars.level)) {
        let (byte, shift) = place(stars.level);
        bytes.resize(bytes.len().max(byte + 1), 0);
        bytes[byte] |= stars.count.min(3) << shift;
    }
    bytes
}

pub fn unpack(profile: ProfileId, bytes: &[u8]) -> impl Iterator<Item = Stars> {
    let levels = (1..=MOST_LEVELS).map_while(move |level| {
        let (byte, shift) = place(level);
        Some(Stars { profile, level, count: bytes.get(byte)? >> shift & 3 })
    });
    levels.filter(|stars| stars.count > 0)
}
