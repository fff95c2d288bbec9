//! The two codes of a meeting: an invitation, and the answer to it. Each is one phone's description, packed.

use std::cmp::Ordering;

use serde::Serialize;
use tsify::Tsify;

use super::VERSION;
use super::address::Address;
use super::description::Description;
use crate::bytes::{Fault, Reader, Writer, envelope, pasted};

/// An invitation is old after this many minutes. It lasts five, and the rest allows for two clocks that differ.
const OLD_AFTER: u32 = 10;
/// In characters. No code is half as long, so the rest of a text is not read.
const LONGEST: usize = 1000;

/// Why a code cannot be made or used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CodeFault {
    #[serde(rename = "cut")]
    CutOff,
    Damaged,
    /// The other phone must update.
    Earlier,
    /// This phone must update.
    Newer,
    /// This phone's own invitation.
    Own,
    /// An invitation, where an answer is due.
    BothInvite,
    /// An answer, where an invitation is due.
    #[serde(rename = "answer")]
    NotAnInvitation,
    /// An answer to another invitation.
    Stale,
    /// An invitation that was made long ago.
    Old,
    /// It names an address outside the local network.
    NotLocal,
    /// This phone has no local address.
    NoNetwork,
}

impl From<Fault> for CodeFault {
    fn from(fault: Fault) -> Self {
        if fault == Fault::CutOff { Self::CutOff } else { Self::Damaged }
    }
}

struct Code {
    is_answer: bool,
    /// In an invitation, the minute at which it was made. In an answer, the invitation's id.
    stamp: u32,
    description: Description,
}

impl Code {
    fn id(&self) -> u32 {
        envelope::checksum(&self.description.fingerprint)
    }

    fn read(text: &[u8]) -> Result<Self, CodeFault> {
        let text = &text[..text.len().min(LONGEST)];
        match envelope::version(text)?.cmp(&VERSION) {
            Ordering::Less => return Err(CodeFault::Earlier),
            Ordering::Greater => return Err(CodeFault::Newer),
            Ordering::Equal => {}
        }
        let payload = pasted::open_envelope(text)?.0;
        let mut from = Reader(&payload);
        let is_answer = from.value()?;
        let stamp = u32::from_le_bytes(from.value()?);
        let description = Description::read(&mut from)?;
        if !description.addresses.iter().all(Address::is_local) {
            return Err(CodeFault::NotLocal);
        }
        Ok(Self { is_answer, stamp, description })
    }
}

fn write(sdp: &str, is_answer: bool, stamp: u32) -> Result<String, CodeFault> {
    let description = Description::parse(sdp).filter(|own| !own.addresses.is_empty()).ok_or(CodeFault::NoNetwork)?;
    let mut out = Writer::default();
    out.value(&(is_answer, stamp.to_le_bytes()));
    description.write(&mut out);
    let mut text = String::new();
    pasted::add_envelope(&mut text, envelope::seal(VERSION, &out.0));
    Ok(text)
}

/// From this phone's offer. `minute` counts from 1970.
pub fn write_invitation(sdp: &str, minute: u32) -> Result<String, CodeFault> {
    write(sdp, false, minute)
}

/// Returns the other phone's offer. Without the present `minute`, its age is not checked.
pub fn read_invitation(text: &str, minute: Option<u32>) -> Result<String, CodeFault> {
    let code = Code::read(text.as_bytes())?;
    if code.is_answer {
        Err(CodeFault::NotAnInvitation)
    } else if minute.is_some_and(|now| now.saturating_sub(code.stamp) > OLD_AFTER) {
        Err(CodeFault::Old)
    } else {
        Ok(code.description.sdp(true))
    }
}

/// From this phone's answer.
pub fn write_answer(sdp: &str, invitation: &str) -> Result<String, CodeFault> {
    write(sdp, true, Code::read(invitation.as_bytes())?.id())
}

/// Returns the other phone's answer to this phone's `invitation`.
pub fn read_answer(text: &str, invitation: &str) -> Result<String, CodeFault> {
    let (code, id) = (Code::read(text.as_bytes())?, Code::read(invitation.as_bytes())?.id());
    match code.is_answer {
        true if code.stamp == id => Ok(code.description.sdp(false)),
        true => Err(CodeFault::Stale),
        false if code.id() == id => Err(CodeFault::Own),
        false => Err(CodeFault::BothInvite),
    }
}
