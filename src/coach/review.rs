use std::cmp::Reverse;
use std::slice;

use serde::Serialize;
use tsify::Tsify;

use super::evaluation::Evaluation;
use super::search::choose;
use super::{Hint, knows, placements};
use crate::blocks::{Blocks, Lock, Piece};
use crate::bytes::Fault;
use crate::game::{Mode, Options};
use crate::ordered::Sort;
use crate::replay::{Playback, Recording};
use crate::sim::Events;

/// Less than this is a matter of taste; a hole costs over 400.
const NOTICEABLE_COST: i32 = 60;
/// What topping out counts as.
const MOST_LOST: i32 = 4_000;
const SHOWN: usize = 3;

/// A placement that the coach would have made otherwise.
#[derive(Clone, Debug)]
pub struct Moment {
    /// The game as the piece appeared.
    pub position: Blocks,
    pub played: Piece,
    pub better: Hint,
    pub cost: i32,
}

/// How a second try compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "RetryVerdict")]
pub enum Verdict {
    #[serde(rename = "best")]
    AsGoodAsTheCoach,
    Better,
    Same,
    #[serde(rename = "worse")]
    NoBetter,
}

impl Moment {
    /// Judges another way of locking this moment's piece.
    pub fn verdict(&self, lock: Lock) -> Verdict {
        if lock.piece.covers_same_cells(self.played) {
            return Verdict::Same;
        }
        let is_reachable = placements(&self.position).iter().any(|choice| choice.is_at(lock.piece, lock.spin));
        match judge(self.position.clone(), lock) {
            None if is_reachable => Verdict::AsGoodAsTheCoach,
            Some(second) if second.cost < self.cost => Verdict::Better,
            _ => Verdict::NoBetter,
        }
    }

    /// The same board, piece, hold and previews, in the mode that has undo and hints.
    pub fn options(&self, seed: u32) -> Options {
        let position = &self.position;
        let mut options = Options::new(Mode::for_practice(), seed);
        options.queue.extend(position.piece().map(|(piece, _)| piece.kind));
        options.queue.extend(position.previews().iter().map(|deal| deal.kind));
        Options { board: position.board, held: position.held, practice: true, ..options }
    }
}

/// Goes through a recorded game one piece at a time.
pub struct Review {
    playback: Playback,
    game: Recording,
    piece_start: Option<Blocks>,
    /// Costliest first.
    moments: Vec<Moment>,
}

impl Review {
    pub fn new(replay: &str) -> Result<Self, Fault> {
        let (playback, game) = Playback::open(replay)?;
        let piece_start = game.engine().blocks().cloned();
        Ok(Self { playback, game, piece_start, moments: Vec::new() })
    }

    /// Judges the next placement. Returns the share of the game done, which is 1 only at the end.
    pub fn step(&mut self) -> Result<f64, Fault> {
        while !self.playback.is_finished() {
            let events = self.playback.step(&mut self.game, u32::MAX)?;
            let Some(blocks) = self.game.engine().blocks().filter(|blocks| knows(blocks.rules)) else { break };
            if events.any(Events::UNDO) {
                self.moments.retain(|moment| moment.position.pieces < blocks.pieces);
            }
            if events.any(Events::LOCK)
                && let (Some(position), Some(lock)) = (self.piece_start.take(), blocks.last)
                && let Some(moment) = judge(position, lock)
            {
                self.moments.push(moment);
                self.moments.order_by_key(|moment| Reverse(moment.cost));
                // An undo may yet remove the leaders, so a game that has it keeps the rest.
                self.moments.truncate(if blocks.rules.undo { usize::MAX } else { SHOWN });
            }
            if events.any(Events::SPAWN) && !events.any(Events::HOLD) {
                self.piece_start = Some(blocks.clone());
            }
            if events.any(Events::LOCK) {
                return Ok(self.playback.progress().min(0.999));
            }
        }
        Ok(1.0)
    }

    /// The placements that cost most so far, costliest first.
    pub fn worst(&self) -> &[Moment] {
        &self.moments[..self.moments.len().min(SHOWN)]
    }
}

fn judge(position: Blocks, lock: Lock) -> Option<Moment> {
    let choices = placements(&position);
    let played = choices.iter().find(|choice| choice.is_at(lock.piece, lock.spin))?;
    let (better, best_value) = choose(&position, &choices)?;
    if better.placement.is_at(lock.piece, lock.spin) {
        return None;
    }
    let lost = (best_value - choose(&position, slice::from_ref(played))?.1).min(MOST_LOST);
    // Otherwise the last pieces of every lost game would crowd out the move that first spoilt it.
    let cost = lost * 3 / (3 + Evaluation::of(&position.board.grid).hole_count);
    (cost >= NOTICEABLE_COST).then_some(Moment { position, played: lock.piece, better, cost })
}
