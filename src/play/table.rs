use std::cmp::Ordering;

use super::Session;
use crate::duel::{Verdict, thrown};
use crate::sim::Outcome;

/// The line between two people on one device. Each plays a duel with no opponent, in a session with its own clock.
pub struct Table {
    /// The rows that each side has thrown and the line has carried.
    carried: [u32; 2],
}

impl Table {
    /// Snow that the sides have already thrown counts as carried.
    pub fn new(sides: [&Session; 2]) -> Result<Self, &'static str> {
        if sides.iter().any(|side| !side.game.engine().mode.is_duel() || side.opponent.is_some()) {
            return Err("a table needs two duels that have no opponent");
        }
        Ok(Self { carried: sides.map(|side| thrown(&side.game)) })
    }

    /// Gives each side what the other has thrown, or the win if the other has ended. True if either side changed.
    pub fn carry(&mut self, [first, second]: [&mut Session; 2], now: f64) -> bool {
        let [from_first, from_second] = &mut self.carried;
        let mut has_changed = false;
        // Bringing a side up to the present can make it throw or end in its turn.
        while carry_one_way(first, second, from_first, now) || carry_one_way(second, first, from_second, now) {
            has_changed = true;
        }
        has_changed
    }

    /// Nothing until both are over. Both can top out between two looks at the clock, and then the later one wins.
    pub fn verdict(sides: [&Session; 2]) -> Option<Verdict> {
        let [first, second] = sides.map(ticks_lasted);
        Some(match first?.cmp(&second?) {
            Ordering::Greater => Verdict::Won,
            Ordering::Less => Verdict::Lost,
            Ordering::Equal => Verdict::Draw,
        })
    }
}

/// True if there was anything to give.
fn carry_one_way(from: &Session, to: &mut Session, carried: &mut u32, now: f64) -> bool {
    let rows = thrown(&from.game) - *carried;
    *carried += rows;
    let has_ended = from.game.engine().is_over();
    if to.game.engine().is_over() || (rows == 0 && !has_ended) {
        return false;
    }
    to.advance(now);
    if has_ended {
        to.win();
    } else {
        to.receive_snow(rows);
    }
    true
}

/// Nothing while it is in play. A side that did not top out has outlasted any that did.
fn ticks_lasted(side: &Session) -> Option<u32> {
    let engine = side.game.engine();
    match engine.outcome() {
        Outcome::Playing => None,
        Outcome::Lost => Some(engine.ticks),
        Outcome::Won | Outcome::OutOfTime => Some(u32::MAX),
    }
}
