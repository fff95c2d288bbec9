use super::evaluation::Evaluation;
use super::search::Line;
use crate::blocks::Spin;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

impl Reason {
    pub const ALL: [Self; 8] =
        [Self::Four, Self::Spin, Self::OpensHole, Self::NoHole, Self::Well, Self::Flat, Self::Low, Self::Ahead];

    /// The key of its words in the page's languages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Four => "four",
            Self::Spin => "spin",
            Self::OpensHole => "opensHole",
            Self::NoHole => "noHole",
            Self::Well => "well",
            Self::Flat => "flat",
            Self::Low => "low",
            Self::Ahead => "ahead",
        }
    }

    /// Of the statements that are true of `chosen`, the one whose part of the evaluation most
    /// exceeds the average of the `rivals`.
    pub(super) fn of(before: &Evaluation, chosen: &Line, spin: Spin, rivals: &[Line]) -> Self {
        let after = &chosen.evaluation;
        if chosen.cleared >= 4 {
            return Self::Four;
        }
        if chosen.cleared > 0 && spin == Spin::Full {
            return Self::Spin;
        }
        if after.hole_count < before.hole_count {
            return Self::OpensHole;
        }
        let parts =
            |evaluation: &Evaluation| [evaluation.holes, evaluation.well, evaluation.flatness, evaluation.lowness];
        let claims = [
            (Self::NoHole, after.hole_count == before.hole_count),
            (Self::Well, after.ready_rows > 0),
            (Self::Flat, true),
            (Self::Low, true),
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
