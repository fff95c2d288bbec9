use serde::Serialize;
use tsify::Tsify;

use super::Engine;
use crate::blocks::{Board, Kind};
use crate::sim::{Aim, Measure};

/// What a puzzle or a level asks, and the position that it has reached, in the terms of a game's options.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    pub aim: Aim,
    /// How many of those. For `combo`, clears in a row.
    pub needed: u32,
    /// 0 is no limit. A puzzle's limit is its queue.
    pub most_pieces: u32,
    pub most_ticks: u32,
    /// A level gives two or three stars for using at most that much of its measure.
    pub measure: Option<Measure>,
    pub two: u32,
    pub three: u32,
    /// A piece's letter for its colour, X for none, * for a present.
    pub board: Vec<String>,
    /// The piece in play, then what is left of the queue.
    pub queue: String,
}

fn letter(colour: Option<u8>) -> char {
    match colour {
        None => '.',
        Some(Board::PRESENT) => '*',
        Some(colour) => Kind::ALL.get(usize::from(colour)).map_or('X', |kind| kind.letter()),
    }
}

impl Setup {
    pub fn of(engine: &Engine) -> Option<Self> {
        let challenge = engine.challenge?;
        let (mut board, mut queue) = (Vec::new(), String::new());
        if let Some(blocks) = engine.blocks() {
            for y in (0..blocks.board.grid.stack_height() as i8).rev() {
                board.push((0..blocks.rules.width).map(|x| letter(blocks.board.colour([x, y]))).collect());
            }
            let in_play = blocks.piece().map(|(piece, _)| piece.kind);
            queue = in_play.iter().chain(blocks.queued()).map(|kind| kind.letter()).collect();
        }
        let [two, three] = challenge.stars.map_or([0; 2], |rule| [rule.two, rule.three]);
        Some(Self {
            aim: challenge.goal.aim,
            needed: engine.progress()?[1],
            most_pieces: challenge.most_pieces,
            most_ticks: challenge.most_ticks,
            measure: challenge.stars.map(|rule| rule.measure),
            two,
            three,
            board,
            queue,
        })
    }
}
