//! A link's records. Those of one family are much alike, so each is stated by how it differs from the one before.

use super::number::{FIRST_DAY, Number};
use super::profiles::Profiles;
use crate::bytes::Fault;
use crate::family::{Record, Table, Week};
use crate::replay::coder::{Coder, Decoder, Encoder};

/// What the first record's weeks are measured from: the week in which 2027 began.
const FIRST_WEEK: u64 = 2974;

/// A record as numbers, which have yet to be checked.
#[derive(Clone, Copy, Default)]
struct Entry {
    place: u64,
    device: u64,
    heard_on: u64,
    stretches: u64,
}

struct Model {
    count: Number,
    place: Number,
    device: Number,
    heard_on: Number,
    stretches: Number,
    last_end: Number,
    weeks_back: Number,
    previous: Entry,
    previous_last_end: u64,
}

impl Model {
    fn new() -> Self {
        Self {
            count: Number::new(2),
            place: Number::new(0),
            device: Number::new(32),
            heard_on: Number::new(0),
            stretches: Number::new(0),
            last_end: Number::new(0),
            // These bits are never free, so a short link cannot hold endless stretches.
            weeks_back: Number::new(2),
            previous: Entry { heard_on: FIRST_DAY, ..Entry::default() },
            previous_last_end: FIRST_WEEK,
        }
    }

    fn code_entry(&mut self, coder: &mut dyn Coder, entry: Entry) -> Entry {
        self.previous = Entry {
            place: self.place.code_above(coder, self.previous.place, entry.place),
            device: self.device.code(coder, entry.device),
            heard_on: self.heard_on.code_from(coder, self.previous.heard_on, entry.heard_on),
            stretches: self.stretches.code(coder, entry.stretches),
        };
        self.previous
    }

    /// The ends and starts of a record's stretches come latest first. `later` is the one before this, if any.
    fn code_edge(&mut self, coder: &mut dyn Coder, later: Option<u64>, edge: u64) -> u64 {
        match later {
            Some(later) => later.wrapping_sub(self.weeks_back.code(coder, later.wrapping_sub(edge))),
            None => {
                self.previous_last_end = self.last_end.code_from(coder, self.previous_last_end, edge);
                self.previous_last_end
            }
        }
    }
}

pub fn write(encoder: &mut Encoder, records: &Table<Record>, profiles: &Profiles) {
    let mut model = Model::new();
    model.count.code(encoder, records.len() as u64);
    for record in records.iter() {
        let entry = Entry {
            place: profiles.place_of(record.profile).into(),
            device: record.device.into(),
            heard_on: record.heard_on.into(),
            stretches: record.whole.stretches().len() as u64,
        };
        model.code_entry(encoder, entry);
        let mut later = None;
        for edge in record.whole.stretches().iter().flatten().rev() {
            later = Some(model.code_edge(encoder, later, edge.0.into()));
        }
    }
}

pub fn read(decoder: &mut Decoder, profiles: &Profiles) -> Result<Table<Record>, Fault> {
    let narrow = |number: u64| u32::try_from(number).map_err(|_| Fault::Damaged);
    let mut model = Model::new();
    let mut records = Table::default();
    for _ in 0..model.count.code(decoder, 0) {
        let entry = model.code_entry(decoder, Entry::default());
        let (mut stretches, mut later) = (Vec::new(), None);
        while (stretches.len() as u64) < entry.stretches && decoder.bytes_left() >= 0 {
            let end = model.code_edge(decoder, later, 0);
            let start = model.code_edge(decoder, Some(end), 0);
            stretches.push([Week(narrow(start)?), Week(narrow(end)?)]);
            later = Some(start);
        }
        let (profile, device) = (profiles.at(narrow(entry.place)?)?, narrow(entry.device)?);
        // No phone states a record twice, and merging one again and again would take quadratic time.
        if decoder.bytes_left() < 0 || records.contains(&(profile, device)) {
            return Err(Fault::Damaged);
        }
        records.add(Record::new(profile, device, narrow(entry.heard_on)?, stretches.into()));
    }
    Ok(records)
}
