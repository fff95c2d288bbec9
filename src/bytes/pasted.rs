//! An envelope as it travels through chat apps and clipboards, where it may be cut or run on into other words.

use super::{Fault, envelope};

/// Chat apps trim `-` and `_` from the end of a link, and its absence shows a link to be cut off.
pub const ENDING: &str = ".end";
/// iMessage breaks a link at an unbroken run of about 300 characters.
const LONGEST_RUN: usize = 200;

pub fn add_envelope(text: &mut String, sealed: String) {
    for (index, digit) in sealed.chars().enumerate() {
        if index > 0 && index % LONGEST_RUN == 0 {
            text.push('.');
        }
        text.push(digit);
    }
    text.push_str(ENDING);
}

/// Returns the payload, and the text after it and any stops.
pub fn open_envelope(text: &[u8]) -> Result<(Vec<u8>, &[u8]), Fault> {
    let digits: Vec<u8> = text.iter().copied().filter(|&letter| letter != b'.').collect();
    let (payload, unread) = envelope::unseal_front(&digits).map_err(|_| cut_unless_ended(text))?;
    let read = digits.len() - unread.len();
    let first_unread = (0..text.len()).filter(|&index| text[index] != b'.').nth(read);
    Ok((payload, &text[first_unread.unwrap_or(text.len())..]))
}

/// The words after a cut can make up the missing length, so only the ending tells the two apart.
pub fn cut_unless_ended(text: &[u8]) -> Fault {
    if text.windows(ENDING.len()).any(|window| window == ENDING.as_bytes()) { Fault::Damaged } else { Fault::CutOff }
}
