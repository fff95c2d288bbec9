//! A link's results, through the replays' arithmetic coder. A Daily takes under six bytes.
//!
//! They are grouped by contest. The same functions write and read: each is offered a value, and returns the real one.

use super::profiles::Profiles;
use crate::bytes::Fault;
use crate::family::{Day, GameId, GameResult, Table};
use crate::game::{MODES, Mode};
use crate::replay::coder::{Coder, Decoder, Encoder, Odds};
use crate::sim::calendar::{day_of_number, number_of_day};

/// How long nearly every Daily and Ultra lasts.
const TWO_MINUTES: u64 = 7200;
const MINUTES_A_DAY: i64 = 24 * 60;

/// One kind of number, of which it learns the usual width in bits.
struct Number {
    least_width: u32,
    is_wider_than: [Odds; 64],
    is_negative: Odds,
}

impl Number {
    fn new(least_width: u32) -> Self {
        Self { least_width, is_wider_than: [Odds::EVEN; 64], is_negative: Odds::EVEN }
    }

    fn code(&mut self, coder: &mut dyn Coder, value: u64) -> u64 {
        let mut width = self.least_width;
        while width < u64::BITS && coder.code(&mut self.is_wider_than[width as usize], value >> width != 0) {
            width += 1;
        }
        // Past the least width, the top bit can only be 1.
        let (mut coded, bits) = if width > self.least_width { (1, width - 1) } else { (0, width) };
        for bit in (0..bits).rev() {
            let mut even = Odds::EVEN;
            coded = coded << 1 | u64::from(coder.code(&mut even, value >> bit & 1 == 1));
        }
        coded
    }

    /// As its distance from `base`.
    fn code_from(&mut self, coder: &mut dyn Coder, base: u64, value: u64) -> u64 {
        let is_negative = coder.code(&mut self.is_negative, value < base);
        let distance = self.code(coder, value.abs_diff(base));
        if is_negative { base.wrapping_sub(distance) } else { base.wrapping_add(distance) }
    }
}

/// What comes before the results of one contest.
#[derive(Clone, Copy, Default)]
struct Heading {
    mode: u64,
    day: u64,
    count: u64,
}

/// A result as numbers, which have yet to be checked.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// Its profile's place, counted from 1.
    player: u64,
    /// The two halves of its id.
    minute: u64,
    within_minute: u64,
    score: u64,
    lines: u64,
    ticks: u64,
}

struct EntryModel {
    player: Number,
    minute: Number,
    within_minute: Number,
    score: Number,
    lines: Number,
    is_other_length: Odds,
    ticks: Number,
}

impl EntryModel {
    fn new() -> Self {
        Self {
            player: Number::new(0),
            minute: Number::new(9),
            // These bits are never free, so a short link cannot hold endless results.
            within_minute: Number::new(11),
            score: Number::new(12),
            lines: Number::new(4),
            is_other_length: Odds::RARE,
            ticks: Number::new(12),
        }
    }
}

struct Model {
    mode: Number,
    day: Number,
    count: Number,
    has_ended: Odds,
    with_day: EntryModel,
    without_day: EntryModel,
    heading: Heading,
    previous: Entry,
}

impl Model {
    fn new() -> Self {
        Self {
            mode: Number::new(0),
            day: Number::new(1),
            count: Number::new(2),
            has_ended: Odds::RARE,
            with_day: EntryModel::new(),
            without_day: EntryModel::new(),
            heading: Heading::default(),
            previous: Entry::default(),
        }
    }

    /// Nothing after the last contest.
    fn code_heading(&mut self, coder: &mut dyn Coder, heading: Option<Heading>) -> Option<Heading> {
        if coder.code(&mut self.has_ended, heading.is_none()) {
            return None;
        }
        let (heading, before) = (heading.unwrap_or_default(), self.heading);
        self.heading = Heading {
            mode: before.mode.wrapping_add(self.mode.code(coder, heading.mode.wrapping_sub(before.mode))),
            day: self.day.code_from(coder, before.day, heading.day),
            count: self.count.code(coder, heading.count),
        };
        self.previous.player = 0;
        Some(self.heading)
    }

    fn code_entry(&mut self, coder: &mut dyn Coder, entry: Entry) -> Entry {
        let before = self.previous;
        let (model, base_minute) = match first_minute_of(self.heading.day) {
            Some(minute) => (&mut self.with_day, minute),
            None => (&mut self.without_day, before.minute),
        };
        self.previous = Entry {
            player: before.player.wrapping_add(model.player.code(coder, entry.player.wrapping_sub(before.player))),
            minute: model.minute.code_from(coder, base_minute, entry.minute),
            within_minute: model.within_minute.code(coder, entry.within_minute),
            score: model.score.code(coder, entry.score),
            lines: model.lines.code(coder, entry.lines),
            ticks: if coder.code(&mut model.is_other_length, entry.ticks != TWO_MINUTES) {
                model.ticks.code(coder, entry.ticks)
            } else {
                TWO_MINUTES
            },
        };
        self.previous
    }
}

/// In UTC, as ids count minutes. Nothing unless `day` is a date from 2020 to 2999.
fn first_minute_of(day: u64) -> Option<u64> {
    let day = Day::try_from(day).ok().filter(|day| (20_200_101..=29_991_231).contains(day))?;
    let number = number_of_day(day);
    let minute = i64::from(number) * MINUTES_A_DAY - i64::from(GameId::FIRST_MINUTE);
    (day_of_number(number) == day).then_some(minute as u64)
}

/// Returns `payload` with the results after it.
pub fn write(payload: Vec<u8>, results: &Table<GameResult>, profiles: &Profiles) -> Vec<u8> {
    let mut sorted: Vec<&GameResult> = results.iter().collect();
    sorted.sort_by_key(|result| (result.mode, result.day));
    let (mut model, mut encoder) = (Model::new(), Encoder::after(payload));
    for contest in sorted.chunk_by(|a, b| (a.mode, a.day) == (b.mode, b.day)) {
        let (mode, day) = (Mode::of(contest[0].mode).number().into(), contest[0].day.into());
        model.code_heading(&mut encoder, Some(Heading { mode, day, count: contest.len() as u64 }));
        for &&GameResult { game, score, lines, ticks, .. } in contest {
            let player = u64::from(profiles.place_of(game.profile)) + 1;
            let (minute, within_minute) = (game.id / GameId::IDS_A_MINUTE, game.id % GameId::IDS_A_MINUTE);
            let (lines, ticks) = (lines.into(), ticks.into());
            model.code_entry(&mut encoder, Entry { player, minute, within_minute, score, lines, ticks });
        }
    }
    model.code_heading(&mut encoder, None);
    encoder.finish()
}

/// Skips the results of a later mode.
pub fn read(bytes: &[u8], profiles: &Profiles) -> Result<Table<GameResult>, Fault> {
    let (mut model, mut decoder) = (Model::new(), Decoder::new(bytes.to_vec(), 0));
    let mut results = Table::default();
    while let Some(heading) = model.code_heading(&mut decoder, None) {
        if heading.count == 0 {
            return Err(Fault::Damaged);
        }
        let mode = usize::try_from(heading.mode).ok().and_then(|number| MODES.get(number));
        for _ in 0..heading.count {
            let entry = model.code_entry(&mut decoder, Entry::default());
            if decoder.bytes_left() < 0 {
                return Err(Fault::Damaged);
            }
            if let Some(mode) = mode {
                results.add(result_of(entry, mode, heading.day, profiles).ok_or(Fault::Damaged)?);
            }
        }
    }
    if decoder.bytes_left() == 0 { Ok(results) } else { Err(Fault::Damaged) }
}

fn result_of(entry: Entry, mode: &Mode, day: u64, profiles: &Profiles) -> Option<GameResult> {
    let place = entry.player.checked_sub(1)?.try_into().ok()?;
    let id = entry.minute.checked_mul(GameId::IDS_A_MINUTE)?.checked_add(entry.within_minute)?;
    Some(GameResult {
        game: profiles.read_game((place, id)).ok()?,
        mode: mode.id,
        score: entry.score,
        lines: entry.lines.try_into().ok()?,
        ticks: entry.ticks.try_into().ok()?,
        day: if mode.seeded_by_date { day.try_into().ok()? } else { 0 },
        is_proven: false,
    })
}
