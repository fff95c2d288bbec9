//! What phones send each other after `#import=`. docs/formats.md gives the format.
//!
//! All of it is in one envelope, so a link that was cut never opens as something less.

mod checks;
mod number;
mod pars;
mod profiles;
mod records;
mod results;
pub(super) mod stars;
mod tables;

use self::profiles::Profiles;
pub(super) use self::profiles::mentioned_in;
use self::tables::Tables;
use super::earlier;
use crate::bytes::pasted::{add_envelope, cut_unless_ended, open_envelope};
use crate::bytes::{Fault, Reader, Writer, envelope};
use crate::family::{Spelling, Transfer};
use crate::replay::coder::{Decoder, Encoder};

const VERSION: u8 = 2;

/// `text` may run on into other words.
pub fn read(text: &str, spelling: &dyn Spelling) -> Result<Transfer, Fault> {
    let text = text.as_bytes();
    let transfer = match envelope::version(text) {
        Ok(earlier::link::VERSION) => earlier::link::read(text, spelling)?,
        Ok(VERSION) => read_payload(&open_envelope(text)?.0)?,
        Ok(_) => return Err(Fault::Newer),
        Err(_) => return Err(cut_unless_ended(text)),
    };
    checks::made_safe(transfer, spelling)
}

/// Leaves out the tables that do not travel. Fails only for a replay that is not sound.
pub fn write(transfer: &Transfer) -> Result<String, Fault> {
    let profiles = Profiles::of(transfer);
    let mut payload = Writer::default();
    payload.value(&Tables::of(transfer, &profiles)?);
    let mut encoder = Encoder::after(payload.0);
    records::write(&mut encoder, &transfer.facts.records, &profiles);
    results::write(&mut encoder, &transfer.facts.results, &profiles);
    let mut text = String::new();
    add_envelope(&mut text, envelope::seal(VERSION, &encoder.finish()));
    Ok(text)
}

fn read_payload(payload: &[u8]) -> Result<Transfer, Fault> {
    let mut from = Reader(payload);
    let tables: Tables = from.value()?;
    let profiles = tables.profiles();
    let mut transfer = tables.into_transfer(&profiles)?;
    let mut decoder = Decoder::new(from.0.to_vec(), 0);
    transfer.facts.records = records::read(&mut decoder, &profiles)?;
    transfer.facts.results = results::read(&mut decoder, &profiles)?;
    if decoder.bytes_left() == 0 { Ok(transfer) } else { Err(Fault::Damaged) }
}
