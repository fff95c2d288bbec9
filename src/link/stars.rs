//! The body of a section of stars: two bits a level, from level 1 in the lowest bits.

use super::Stars;

/// The most that a link can claim. A journey that outgrows it takes a new tag.
const MOST_LEVELS: u32 = 400;
const LEVELS_A_BYTE: u32 = 4;

/// Where a level's bits are: the byte, and the shift within it.
fn place(level: u32) -> (usize, u32) {
    (((level - 1) / LEVELS_A_BYTE) as usize, (level - 1) % LEVELS_A_BYTE * 2)
}

/// `own` are one profile's, each level once.
pub fn pack(own: &[Stars]) -> Vec<u8> {
    let mut body = Vec::new();
    for stars in own.iter().filter(|stars| (1..=MOST_LEVELS).contains(&stars.level)) {
        let (byte, shift) = place(stars.level);
        body.resize(body.len().max(byte + 1), 0);
        body[byte] |= (stars.count.min(3) as u8) << shift;
    }
    body
}

pub fn unpack(profile: u32, body: &[u8], into: &mut Vec<Stars>) {
    for level in 1..=MOST_LEVELS {
        let (byte, shift) = place(level);
        let Some(bits) = body.get(byte) else { break };
        let count = u32::from(bits >> shift & 3);
        if count > 0 {
            into.push(Stars { profile, level, count });
        }
    }
}
