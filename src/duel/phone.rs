use super::Verdict;
use crate::sim::Action;

/// What a side does in a live duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Only lets time pass.
    Wait,
    /// Takes an attack of this many rows.
    Snow(u32),
    Act(Action),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub tick: u32,
    pub deed: Deed,
}

/// The near end of the line to another phone. A meeting empties it, and plays that phone's game.
#[derive(Default)]
pub struct Phone {
    /// The near side's moves that have not been sent.
    pub unsent: Vec<Move>,
    /// The near game's clock stops at this tick, until more is heard.
    pub horizon: u32,
    /// Once both phones agree. The near side can win even after topping out.
    pub verdict: Option<Verdict>,
}
