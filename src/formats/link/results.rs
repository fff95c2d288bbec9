//! A link's results, grouped by contest. A Daily takes about seven bytes.

use super::number::{FIRST_DAY, Number};
use super::pars::Pars;
use super::profiles::Profiles;
use crate::bytes::Fault;
use crate::family::{Day, GameId, GameResult, Table, is_date};
use crate::game::{MODES, Mode};
use crate::ordered::Sort;
use crate::replay::coder::{Coder, Decoder, Encoder, Odds};
use crate::sim::calendar::number_of_day;

/// How long nearly every Daily and Ultra lasts.
const TWO_MINUTES: u64 = 7200;
const MINUTES_A_DAY: i64 = 24 * 60;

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
    par: Option<u64>,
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
    has_day: Odds,
    day: Number,
    count: Number,
    has_ended: Odds,
    with_day: EntryModel,
    without_day: EntryModel,
    heading: Heading,
    last_day: u64,
    previous: Entry,
    pars: Pars,
}

impl Model {
    fn new() -> Self {
        Self {
            mode: Number::new(0),
            has_day: Odds::EVEN,
            day: Number::new(1),
            count: Number::new(2),
            has_ended: Odds::RARE,
            with_day: EntryModel::new(),
            without_day: EntryModel::new(),
            heading: Heading::default(),
            last_day: FIRST_DAY,
            previous: Entry::default(),
            pars: Pars::new(),
        }
    }

    /// Nothing after the last contest.
    fn code_heading(&mut self, coder: &mut dyn Coder, heading: Option<Heading>) -> Option<Heading> {
        if coder.code(&mut self.has_ended, heading.is_none()) {
            return None;
        }
        let heading = heading.unwrap_or_default();
        self.heading = Heading {
            mode: self.mode.code_above(coder, self.heading.mode, heading.mode),
            day: self.code_day(coder, heading.day),
            count: self.count.code(coder, heading.count),
        };
        self.previous.player = 0;
        Some(self.heading)
    }

    fn code_day(&mut self, coder: &mut dyn Coder, day: u64) -> u64 {
        if !coder.code(&mut self.has_day, day != 0) {
            return 0;
        }
        self.last_day = self.day.code_from(coder, self.last_day, day);
        self.last_day
    }

    fn code_entry(&mut self, coder: &mut dyn Coder, entry: Entry) -> Entry {
        let before = self.previous;
        let (model, base_minute) = match first_minute_of(self.heading.day) {
            Some(minute) => (&mut self.with_day, minute),
            None => (&mut self.without_day, before.minute),
        };
        self.previous = Entry {
            player: model.player.code_above(coder, before.player, entry.player),
            minute: model.minute.code_from(coder, base_minute, entry.minute),
            within_minute: model.within_minute.code(coder, entry.within_minute),
            score: model.score.code(coder, entry.score),
            lines: model.lines.code(coder, entry.lines),
            ticks: if coder.code(&mut model.is_other_length, entry.ticks != TWO_MINUTES) {
                model.ticks.code(coder, entry.ticks)
            } else {
                TWO_MINUTES
            },
            par: None,
        };
        if self.heading.day != 0 {
            self.previous.par = self.pars.code(coder, self.previous.player, entry.par, self.previous.score);
        }
        self.previous
    }
}

/// In UTC, as ids count minutes. Nothing unless `day` is a date from 2020 to 2999.
fn first_minute_of(day: u64) -> Option<u64> {
    let day = Day::try_from(day).ok().filter(|&day| is_date(day))?;
    Some((i64::from(number_of_day(day)) * MINUTES_A_DAY - i64::from(GameId::FIRST_MINUTE)) as u64)
}

pub fn write(encoder: &mut Encoder, results: &Table<GameResult>, profiles: &Profiles) {
    let mut sorted: Vec<&GameResult> = results.iter().collect();
    sorted.order_by_key(|result| (result.mode, result.day));
    let mut model = Model::new();
    for contest in sorted.chunk_by(|a, b| (a.mode, a.day) == (b.mode, b.day)) {
        let (mode, day) = (Mode::of(contest[0].mode).number().into(), contest[0].day.into());
        model.code_heading(encoder, Some(Heading { mode, day, count: contest.len() as u64 }));
        for &&GameResult { game, score, lines, ticks, par, .. } in contest {
            let player = u64::from(profiles.place_of(game.profile)) + 1;
            let (minute, within_minute) = (game.id / GameId::IDS_A_MINUTE, game.id % GameId::IDS_A_MINUTE);
            let (lines, ticks) = (lines.into(), ticks.into());
            model.code_entry(encoder, Entry { player, minute, within_minute, score, lines, ticks, par });
        }
    }
    model.code_heading(encoder, None);
}

/// Skips the results of a later mode.
pub fn read(decoder: &mut Decoder, profiles: &Profiles) -> Result<Table<GameResult>, Fault> {
    let mut model = Model::new();
    let mut results = Table::default();
    while let Some(heading) = model.code_heading(decoder, None) {
        if heading.count == 0 {
            return Err(Fault::Damaged);
        }
        let mode = usize::try_from(heading.mode).ok().and_then(|number| MODES.get(number));
        for _ in 0..heading.count {
            let entry = model.code_entry(decoder, Entry::default());
            if decoder.bytes_left() < 0 {
                return Err(Fault::Damaged);
            }
            if let Some(mode) = mode {
                results.add(result_of(entry, mode, heading.day, profiles).ok_or(Fault::Damaged)?);
            }
        }
    }
    Ok(results)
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
        par: entry.par.filter(|_| mode.seeded_by_date),
    })
}
