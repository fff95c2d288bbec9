//! The bytes of the messages that two phones send each other once they are connected.

use super::Verdict;
use crate::blocks::MAX_HEAD_START;
use crate::bytes::{Fault, Reader, Writer};
use crate::duel::{Deed, Move};
use crate::sim::Action;

/// In bytes. Every browser carries a message of this size whole.
pub const MAX_MESSAGE: usize = 16_000;
/// In bytes, as the text of a link.
pub const MAX_BOARD: usize = 4_000_000;
/// In one beat.
pub const MOST_MOVES: usize = 256;
/// A move's byte below this is rows of snow, and from it an action.
const FIRST_ACTION: u32 = 32;

// A message's first byte. Postcard cannot derive the whole: a board and a beat's moves run to the end, with no count.
const HELLO: u8 = 0;
const BOARD: u8 = 1;
const STANCE: u8 = 2;
const BEAT: u8 = 3;
const VERDICT: u8 = 4;
const PROMISE: u8 = 5;

/// What one side brings to a duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// Its half of the seed.
    pub seed: u32,
    pub head_start: u8,
    pub is_of_three: bool,
}

/// Why a side cannot play. Both pause while either has any reason.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holds {
    /// Until its player resumes.
    pub is_paused: bool,
    pub is_hidden: bool,
    /// It has not heard the other side lately.
    pub is_deaf: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Hello {
        profile: u32,
        board_length: u32,
    },
    /// The next part of the board.
    Board(Vec<u8>),
    /// What its sender asks of the next duel.
    Stance {
        terms: Terms,
        is_ready: bool,
    },
    /// Its sender has seen both sides ready, and keeps its stance until it hears another.
    Promise {
        stances_heard: u32,
    },
    /// A sign of life, with any moves since the last one.
    Beat(Holds, Vec<Move>),
    /// From its sender's point of view.
    Verdict(Verdict),
}

impl Message {
    pub fn write(&self) -> Vec<u8> {
        let mut out = Writer::default();
        match self {
            &Self::Hello { profile, board_length } => out.value(&(HELLO, profile, board_length)),
            Self::Board(part) => {
                out.value(&BOARD);
                out.0.extend_from_slice(part);
            }
            &Self::Stance { terms, is_ready } => {
                out.value(&(STANCE, terms.seed, u32::from(terms.head_start), terms.is_of_three, is_ready))
            }
            &Self::Promise { stances_heard } => out.value(&(PROMISE, stances_heard)),
            Self::Beat(holds, moves) => {
                let bits = u8::from(holds.is_paused) | u8::from(holds.is_hidden) << 1 | u8::from(holds.is_deaf) << 2;
                out.value(&(BEAT, bits));
                for &Move { tick, deed } in moves {
                    out.value(&(tick, number_of(deed)));
                }
            }
            &Self::Verdict(verdict) => out.value(&(VERDICT, verdict as u8)),
        }
        out.0
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Fault> {
        if bytes.len() > MAX_MESSAGE {
            return Err(Fault::TooLarge);
        }
        let from = &mut Reader(bytes);
        let message = match from.value()? {
            HELLO => Self::Hello { profile: from.varint32()?, board_length: at_most(from, MAX_BOARD as u32)? },
            BOARD => Self::Board(std::mem::take(&mut from.0).to_vec()),
            STANCE => Self::Stance {
                terms: Terms {
                    seed: from.varint32()?,
                    head_start: at_most(from, MAX_HEAD_START.into())? as u8,
                    is_of_three: at_most(from, 1)? == 1,
                },
                is_ready: at_most(from, 1)? == 1,
            },
            PROMISE => Self::Promise { stances_heard: from.varint32()? },
            BEAT => {
                let bits = at_most(from, 7)?;
                let mut moves = Vec::new();
                while !from.0.is_empty() && moves.len() < MOST_MOVES {
                    moves.push(Move { tick: from.varint32()?, deed: read_deed(from)? });
                }
                Self::Beat(Holds { is_paused: bits & 1 > 0, is_hidden: bits & 2 > 0, is_deaf: bits & 4 > 0 }, moves)
            }
            VERDICT => Self::Verdict([Verdict::Won, Verdict::Lost, Verdict::Draw][at_most(from, 2)? as usize]),
            _ => return Err(Fault::Damaged),
        };
        if from.0.is_empty() { Ok(message) } else { Err(Fault::Damaged) }
    }
}

fn at_most(from: &mut Reader, most: u32) -> Result<u32, Fault> {
    Some(from.varint32()?).filter(|&number| number <= most).ok_or(Fault::Damaged)
}

fn number_of(deed: Deed) -> u32 {
    match deed {
        Deed::Wait => 0,
        Deed::Snow(rows) => rows,
        Deed::Act(action) => FIRST_ACTION + action as u32,
    }
}

fn read_deed(from: &mut Reader) -> Result<Deed, Fault> {
    Ok(match from.varint32()? {
        0 => Deed::Wait,
        rows @ ..FIRST_ACTION => Deed::Snow(rows),
        number => Deed::Act(*Action::ALL.get((number - FIRST_ACTION) as usize).ok_or(Fault::Damaged)?),
    })
}
