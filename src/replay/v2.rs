//! Version 2 of the replay format: version 1 with presents, walls, a challenge, a head start, and entries that are not actions. Frozen.

use super::coder::{Coder, Odds};
use super::{Deed, v1};
use crate::blocks::{Board, ROWS};
use crate::bytes::{Fault, Reader, Writer};
use crate::game::Options;
use crate::sim::{Aim, Challenge, Goal, Measure, StarRule};

pub const VERSION: u8 = 2;

/// True if version 1 cannot hold the game.
pub fn is_needed(options: &Options) -> bool {
    options.challenge.is_some()
        || !options.walls.is_empty()
        || options.board.count_presents() > 0
        || options.mode.is_duel()
}

pub fn write_header(options: &Options) -> Vec<u8> {
    let mut plain = options.clone();
    plain.practice &= options.mode.blocks().is_some();
    let mut special = options.walls.clone();
    for y in 0..ROWS as i8 {
        for x in 0..options.board.grid.width {
            if options.board.colour([x, y]) == Some(Board::PRESENT) {
                plain.board.fill([x, y], Board::NEUTRAL);
                special.push([x, y]);
            }
        }
    }
    let mut bytes = Writer(v1::header::write(&plain));
    let mut put = |number: u32| bytes.varint(number.into());
    if options.mode.is_duel() {
        put(options.head_start.into());
    }
    put(special.len() as u32);
    let mut next = 0;
    for place in 0..ROWS as u32 * 16 {
        if special.contains(&[(place % 16) as i8, (place / 16) as i8]) {
            put(place - std::mem::replace(&mut next, place + 1));
        }
    }
    let Some(Challenge { goal, most_pieces, most_ticks, stars }) = options.challenge else {
        put(0);
        return bytes.0;
    };
    let [measure, two, three] = stars.map_or([0; 3], |rule| [rule.measure as u32 + 1, rule.two, rule.three]);
    for number in [goal.aim as u32 + 1, goal.count, most_pieces, most_ticks, measure, two, three] {
        put(number);
    }
    bytes.0
}

/// Adds to the options that version 1's header gave. Returns the length of what it read.
pub fn read_header(bytes: &[u8], options: &mut Options) -> Result<usize, Fault> {
    let mut cursor = Reader(bytes);
    let mut number = || cursor.varint32();
    if options.mode.is_duel() {
        options.set_head_start(number()?).map_err(|_| Fault::Damaged)?;
    }
    let mut next = 0u32;
    for _ in 0..number()? {
        let place = next.saturating_add(number()?);
        if place >= ROWS as u32 * 16 {
            return Err(Fault::Damaged);
        }
        next = place + 1;
        let cell = [(place % 16) as i8, (place / 16) as i8];
        if cell[0] < options.board.grid.width && options.board.colour(cell) == Some(Board::NEUTRAL) {
            options.board.fill(cell, Board::PRESENT);
        } else {
            options.add_wall(cell).map_err(|_| Fault::Damaged)?;
        }
        options.practice = true;
    }
    if let Some(aim) = number()?.checked_sub(1) {
        let goal = Goal { aim: *Aim::ALL.get(aim as usize).ok_or(Fault::Newer)?, count: number()? };
        let (most_pieces, most_ticks, measure) = (number()?, number()?, number()?);
        let (two, three) = (number()?, number()?);
        let stars = match measure.checked_sub(1) {
            Some(index) => {
                Some(StarRule { measure: *Measure::ALL.get(index as usize).ok_or(Fault::Newer)?, two, three })
            }
            None => None,
        };
        options.set_challenge(Challenge { goal, most_pieces, most_ticks, stars }).map_err(|_| Fault::Damaged)?;
    }
    Ok(bytes.len() - cursor.0.len())
}

/// The most rows that one entry of snow holds. No clear sends as many.
pub const MOST_SNOW: u32 = 31;

/// Where version 1 would end, three bits say what the entry is. Kinds from 5 are for later versions.
pub fn code_other(coder: &mut dyn Coder, offered: Deed) -> Deed {
    let (kind, rows) = match offered {
        Deed::Hint => (1, 0),
        Deed::Snow(rows) => (2, rows),
        Deed::Verdict(won) => (3 + u32::from(won), 0),
        _ => (0, 0),
    };
    match code_bits(coder, 3, kind) {
        0 => Deed::End,
        1 => Deed::Hint,
        2 => Deed::Snow(code_bits(coder, 5, rows)),
        kind @ (3 | 4) => Deed::Verdict(kind == 4),
        _ => Deed::Unknown,
    }
}

/// Highest first, each at even odds.
fn code_bits(coder: &mut dyn Coder, count: u32, offered: u32) -> u32 {
    (0..count)
        .rev()
        .fold(0, |value, bit| value * 2 + u32::from(coder.code(&mut { Odds::EVEN }, offered >> bit & 1 == 1)))
}
