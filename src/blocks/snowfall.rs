//! The snow of a duel: what clears send, and what waits to rise.

use std::collections::VecDeque;

use super::{Board, Chain, Lock, Spin};
use crate::sim::Rng;

/// Ticks for which an attack waits, at least.
pub const SNOW_DELAY: u32 = 60;
pub const MAX_HEAD_START: u8 = 3;
/// The most rows that rise after one lock.
const MOST_RISING: u32 = 8;
/// Attacks. Far more than bury anyone, and a bound on the work that a replay can ask for.
const MOST_WAITING: usize = 64;
/// Snow that pushes the stack above this buries its player, wherever the next piece could appear.
const BURIED_AT: usize = 28;

/// The rows that a lock sends. `chain` has already counted it.
pub fn attack(lock: Lock, chain: Chain) -> u32 {
    const COMBO: [u8; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
    let lines = lock.cleared_rows.count_ones().min(4) as usize;
    let table: [u8; 5] = match lock.spin {
        Spin::None => [0, 0, 1, 2, 4],
        Spin::Mini => [0, 0, 1, 1, 1],
        Spin::Full => [0, 2, 4, 6, 6],
    };
    match lines {
        0 => 0,
        _ if lock.emptied => 10,
        _ => u32::from(table[lines] + u8::from(chain.back_to_back) + COMBO[chain.clears.clamp(1, 12) as usize - 1]),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Drift {
    rows: u32,
    hole: i8,
    ticks_left: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snowfall {
    /// Rows added to each clear.
    pub head_start: u8,
    /// All that this side's clears have earned.
    pub sent: u32,
    /// Of those, the rows that cancelled nothing, and so went to the other side.
    pub thrown: u32,
    /// Oldest first.
    waiting: VecDeque<Drift>,
    holes: Rng,
}

impl Snowfall {
    pub fn new(seed: u32) -> Self {
        // The pieces come from the seed itself.
        Self { head_start: 0, sent: 0, thrown: 0, waiting: VecDeque::new(), holes: Rng::new(!seed) }
    }

    /// All rows that wait, then those of them that the next lock could raise.
    pub fn incoming(&self) -> [u32; 2] {
        let ready = self.waiting.iter().filter(|drift| drift.ticks_left == 0);
        [self.waiting.iter().map(|drift| drift.rows).sum(), ready.map(|drift| drift.rows).sum()]
    }

    /// False if there is no room for another attack.
    pub fn receive(&mut self, rows: u32, width: i8) -> bool {
        if self.waiting.len() == MOST_WAITING {
            return false;
        }
        self.waiting.push_back(Drift { rows, hole: self.holes.below(width as usize) as i8, ticks_left: SNOW_DELAY });
        true
    }

    /// In how many ticks more rows are ready to rise.
    pub fn next_change(&self) -> u32 {
        self.waiting.iter().find(|drift| drift.ticks_left > 0).map_or(u32::MAX, |drift| drift.ticks_left)
    }

    pub fn pass(&mut self, ticks: u32) {
        for drift in &mut self.waiting {
            drift.ticks_left = drift.ticks_left.saturating_sub(ticks);
        }
    }

    /// After a clear.
    pub fn send(&mut self, attack: u32) {
        let mut rows = attack + u32::from(self.head_start);
        self.sent += rows;
        while rows > 0 && self.take_oldest_row().is_some() {
            rows -= 1;
        }
        self.thrown += rows;
    }

    /// After a lock that cleared nothing. Returns the rows that rose, or nothing if they buried the player.
    pub fn rise(&mut self, board: &mut Board) -> Option<u32> {
        let rows = self.incoming()[1].min(MOST_RISING);
        for _ in 0..rows {
            if board.grid.stack_height() >= BURIED_AT {
                return None;
            }
            board.raise(self.take_oldest_row()?);
        }
        Some(rows)
    }

    /// Returns its hole.
    fn take_oldest_row(&mut self) -> Option<i8> {
        let drift = self.waiting.front_mut()?;
        drift.rows -= 1;
        let hole = drift.hole;
        if drift.rows == 0 {
            self.waiting.pop_front();
        }
        Some(hole)
    }
}
