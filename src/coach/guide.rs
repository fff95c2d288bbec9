//! A hint on screen: it keeps its target while the piece moves, and says what to do next.

use super::reach::placements_by;
use super::search::choose;
use super::{Hint, Reason, knows};
use crate::blocks::{Blocks, Piece, Spin};
use crate::sim::Action;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    /// Its actions start from where the piece is now.
    pub hint: Hint,
    /// Where to lower the piece to, for a target that dropping alone does not reach.
    pub waypoint: Option<Piece>,
    /// The slide or turn to make at the waypoint, or at once if there is none.
    pub next_move: Option<Action>,
}

fn lowers(action: Action) -> bool {
    matches!(action, Action::SoftDrop | Action::SonicDrop)
}

/// True if one sentence tells the way: once lowered, the piece only slides to one side, or turns once.
fn is_simple(actions: &[Action]) -> bool {
    let from_descent = actions.iter().skip_while(|&&action| !lowers(action));
    let finish: Vec<_> = from_descent.skip_while(|&&action| lowers(action)).collect();
    match finish[..] {
        [] | [_] | [_, _] => true,
        [&first, ref more @ .., _] => {
            matches!(first, Action::Left | Action::Right) && more.iter().all(|&&action| action == first)
        }
    }
}

impl Guide {
    /// `turns` are the ways in which the player can turn a piece. `earlier` is the guide for this same piece.
    pub fn new(blocks: &Blocks, turns: &[Action], earlier: Option<&Self>) -> Option<Self> {
        if !knows(blocks.rules) {
            return None;
        }
        let choices = placements_by(blocks, turns);
        let kept = earlier.and_then(|Self { hint: Hint { placement, reason }, .. }| {
            let same = choices.iter().find(|choice| choice.is_at(placement.piece, placement.spin))?;
            Some(Hint { placement: same.clone(), reason: *reason })
        });
        let is_under_way = kept.is_some() && earlier.is_some_and(|guide| guide.next_move.is_some());
        let simple: Vec<_> = choices.into_iter().filter(|choice| is_simple(&choice.actions)).collect();
        let hint = kept.or_else(|| Some(choose(blocks, &simple)?.0))?;
        Some(Self::along(blocks, hint, is_under_way))
    }

    /// The way to a target that the solver chose, however winding. Nothing if the piece can no longer get there.
    pub fn toward(blocks: &Blocks, turns: &[Action], (piece, spin): (Piece, Spin)) -> Option<Self> {
        let choices = placements_by(blocks, turns);
        let placement = choices
            .iter()
            .find(|choice| choice.piece.covers_same_cells(piece) && (spin == Spin::None || choice.spin == spin))?;
        let first = placement.actions[0];
        let is_down = blocks.piece()?.0.bottom() as usize <= blocks.board.grid.stack_height();
        let mut guide = Self::along(blocks, Hint { placement: placement.clone(), reason: Reason::Solution }, false);
        // Down among the stack the order of moves matters, so they are told one at a time.
        if is_down && !lowers(first) && !matches!(first, Action::Hold | Action::HardDrop) {
            (guide.waypoint, guide.next_move) = (None, Some(first));
        }
        Some(guide)
    }

    fn along(blocks: &Blocks, hint: Hint, is_under_way: bool) -> Self {
        let actions = &hint.placement.actions;
        let descent = actions.iter().position(|&action| lowers(action));
        let resumed =
            descent.map(|start| start + actions[start..].iter().take_while(|&&action| lowers(action)).count());
        let next = resumed.or(is_under_way.then_some(0)).map(|index| actions[index]);
        let waypoint = resumed.and_then(|count| {
            let mut trial = blocks.clone();
            actions[..count].iter().for_each(|&action| _ = trial.act(action));
            Some(trial.piece()?.0)
        });
        Self { waypoint, next_move: next.filter(|&action| action != Action::HardDrop), hint }
    }
}
