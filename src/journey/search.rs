//! Wins of a puzzle under conditions that the solver does not know: an exact count of pieces, or fewer moves.

use crate::blocks::Blocks;
use crate::coach::{Placement, placements_by};
use crate::game::Engine;
use crate::sim::{Action, Outcome};
use crate::solver::{Answer, CLOCKWISE, Solver};

/// What the player may do, of what the default touch controls can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    All,
    NoHold,
    NoSoftDrop,
}

impl Moves {
    pub fn placements(self, blocks: &Blocks) -> Vec<Placement> {
        let mut found = placements_by(blocks, &CLOCKWISE);
        found.retain(|placement| match self {
            Self::All => true,
            Self::NoHold => !placement.uses_hold(),
            Self::NoSoftDrop => {
                !placement.actions.iter().any(|action| matches!(action, Action::SoftDrop | Action::SonicDrop))
            }
        });
        found
    }
}

/// A win whose count of pieces is in `counts`. Exhaustive: it skips only what the solver proves lost with every move.
pub fn find_win(start: &Engine, moves: Moves, counts: std::ops::RangeInclusive<u32>) -> Option<Vec<Placement>> {
    let mut limited = start.clone();
    limited.challenge.as_mut()?.most_pieces = *counts.end();
    let blocks = limited.blocks()?;
    if start.is_over() || blocks.pieces >= *counts.end() {
        return (start.outcome() == Outcome::Won && counts.contains(&blocks.pieces)).then(Vec::new);
    }
    if Solver::new(&limited, CLOCKWISE).finish() == Answer::Unsolvable {
        return None;
    }
    let mut placements = moves.placements(blocks);
    // Spare pieces go on top, so a long win is found soonest from there.
    placements.sort_by_key(|placement| (-placement.piece.bottom(), placement.actions.len()));
    placements.into_iter().find_map(|placement| {
        let mut next = start.clone();
        placement.actions.iter().for_each(|&action| _ = next.act(action));
        Some([vec![placement], find_win(&next, moves, counts.clone())?].concat())
    })
}
