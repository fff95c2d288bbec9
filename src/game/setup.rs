use serde::Serialize;

use super::Engine;
use super::snapshot::text;
use crate::blocks::{Board, Kind};

/// A challenge and its position, in the terms of a game's options. `www/types.d.ts` explains the fields.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    pub aim: &'static str,
    pub needed: u32,
    pub most_pieces: u32,
    pub most_ticks: u32,
    pub measure: Option<&'static str>,
    pub two: u32,
    pub three: u32,
    pub board: Vec<String>,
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
                board.push(text(&mut (0..blocks.rules.width).map(|x| letter(blocks.board.colour([x, y])))));
            }
            let in_play = blocks.piece().map(|(piece, _)| piece.kind);
            queue = text(&mut in_play.iter().chain(blocks.queued()).map(|kind| kind.letter()));
        }
        let [two, three] = challenge.stars.map_or([0; 2], |rule| [rule.two, rule.three]);
        Some(Self {
            aim: challenge.goal.aim.name(),
            needed: engine.progress()?[1],
            most_pieces: challenge.most_pieces,
            most_ticks: challenge.most_ticks,
            measure: challenge.stars.map(|rule| rule.measure.name()),
            two,
            three,
            board,
            queue,
        })
    }
}
