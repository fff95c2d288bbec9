use serde::Serialize;
use tsify::Tsify;

use super::Placement;
use super::evaluation::Evaluation;
use super::search::Line;
use crate::blocks::{Grid, ROWS, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    Four,
    Spin,
    OpensHole,
    NoHole,
    Well,
    Flat,
    Low,
    /// It beats its rivals in nothing yet, and wins by what the previews then allow.
    Ahead,
    /// The solver's, and so not among the coach's [`Self::ALL`].
    Solution,
}

impl Reason {
    pub const ALL: [Self; 8] =
        [Self::Four, Self::Spin, Self::OpensHole, Self::NoHole, Self::Well, Self::Flat, Self::Low, Self::Ahead];

    /// Of the statements that are true of `chosen`, the one whose part of the evaluation most
    /// exceeds the average of the `rivals`.
    pub(super) fn of(grid: &Grid, placement: &Placement, chosen: &Line, rivals: &[Line]) -> Self {
        let (before, after, seals) = (Evaluation::of(grid), &chosen.evaluation, seals_a_hole(grid, placement));
        if chosen.cleared >= 4 {
            return Self::Four;
        }
        if chosen.cleared > 0 && placement.spin == Spin::Full {
            return Self::Spin;
        }
        if after.hole_count < before.hole_count && !seals {
            return Self::OpensHole;
        }
        let parts =
            |evaluation: &Evaluation| [evaluation.holes, evaluation.well, evaluation.flatness, evaluation.lowness];
        let claims = [
            (Self::NoHole, !seals),
            (Self::Well, after.ready_rows > 0),
            (Self::Flat, after.flatness >= before.flatness),
            (Self::Low, after.lowness >= before.lowness),
        ];
        let mut best = (Self::Ahead, 0);
        for (part, (reason, is_true)) in claims.into_iter().enumerate() {
            let lead = rivals.iter().map(|rival| parts(after)[part] - parts(&rival.evaluation)[part]).sum();
            if is_true && lead > best.1 {
                best = (reason, lead);
            }
        }
        best.0
    }
}

/// True if a cell that was open to the sky is left under something.
fn seals_a_hole(before: &Grid, placement: &Placement) -> bool {
    let mut placed = before.rows;
    for [x, y] in placement.piece.cells() {
        placed[y as usize] |= 1 << x;
    }
    let (mut covered_before, mut covered_after) = (0, 0);
    (0..ROWS).rev().any(|y| {
        let sealed = covered_after & !covered_before & !placed[y] != 0;
        covered_before |= before.rows[y];
        covered_after |= if placed[y] == before.full_row() { 0 } else { placed[y] };
        sealed
    })
}
