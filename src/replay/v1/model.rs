//! Turns timed actions into binary choices. One function serves writing and reading,
//! so the two cannot drift apart.

use crate::replay::Entry;
use crate::replay::coder::{Coder, Odds};
use crate::sim::Action;

/// This version's alphabet. A symbol is a place in it, and the symbol after the last ends the record.
const ACTIONS: [Action; END] = {
    use Action::*;
    [Left, Right, RotateCw, RotateCcw, SoftDrop, SonicDrop, HardDrop, Hold, Up, Down, Undo]
};
const COMMON: usize = 8;
const END: usize = 11;

/// It names every action, so that a new one fails to compile until it has a format that can hold it.
fn symbol(action: Action) -> usize {
    match action {
        Action::Left => 0,
        Action::Right => 1,
        Action::RotateCw => 2,
        Action::RotateCcw => 3,
        Action::SoftDrop => 4,
        Action::SonicDrop => 5,
        Action::HardDrop => 6,
        Action::Hold => 7,
        Action::Up => 8,
        Action::Down => 9,
        Action::Undo => 10,
    }
}

#[derive(Clone)]
pub struct Model {
    previous: usize,
    /// By previous action: whether the next is a rare one, then a tree for each case.
    is_rare: [Odds; END + 1],
    common: [[Odds; COMMON]; END + 1],
    rare: [Odds; 4],
    /// By whether the action repeats, since auto-repeat and drags have a rhythm of their own.
    wait_size: [[Odds; 8]; 2],
    long_wait_size: [Odds; 32],
    /// The two bits after the leading one, for each short size.
    wait_detail: [[Odds; 4]; 8],
}

fn code_tree(coder: &mut dyn Coder, tree: &mut [Odds], depth: u32, value: usize) -> usize {
    let mut node = 1;
    for bit in (0..depth).rev() {
        node = node * 2 + usize::from(coder.code(&mut tree[node], value >> bit & 1 == 1));
    }
    node - (1 << depth)
}

impl Model {
    pub const NEW: Self = Self {
        previous: END,
        is_rare: [Odds::RARE; END + 1],
        common: [[Odds::EVEN; COMMON]; END + 1],
        rare: [Odds::EVEN; 4],
        wait_size: [[Odds::EVEN; 8]; 2],
        long_wait_size: [Odds::EVEN; 32],
        wait_detail: [[Odds::EVEN; 4]; 8],
    };

    /// Writes `entry`, or with a decoder ignores it. Returns the entry that the record holds.
    pub(in crate::replay) fn code(&mut self, coder: &mut dyn Coder, entry: Entry) -> Entry {
        let offered = entry.action.map_or(END, symbol);
        let symbol = if coder.code(&mut self.is_rare[self.previous], offered >= COMMON) {
            COMMON + code_tree(coder, &mut self.rare, 2, offered % COMMON)
        } else {
            code_tree(coder, &mut self.common[self.previous], 3, offered)
        };
        let repeats = symbol == self.previous;
        self.previous = symbol;
        Entry { wait: self.code_wait(coder, repeats, entry.wait), action: ACTIONS.get(symbol).copied() }
    }

    /// A wait is the count of its binary digits, then the digits after the leading one.
    fn code_wait(&mut self, coder: &mut dyn Coder, repeats: bool, offered: u32) -> u32 {
        let offered_size = (32 - offered.leading_zeros()) as usize;
        let mut size = code_tree(coder, &mut self.wait_size[usize::from(repeats)], 3, offered_size.min(7));
        if size == 7 {
            size = (7 + code_tree(coder, &mut self.long_wait_size, 5, offered_size.saturating_sub(7))).min(31);
        }
        let mut wait = size.min(1);
        for bit in (0..size.saturating_sub(1)).rev() {
            let mut even = Odds::EVEN;
            let odds = self.wait_detail[size.min(7)].get_mut(wait).unwrap_or(&mut even);
            wait = wait * 2 + usize::from(coder.code(odds, offered >> bit & 1 == 1));
        }
        wait as u32
    }
}
