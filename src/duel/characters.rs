//! The eight opponents, weakest first. They were tuned on seeds below 1,000; the benchmark uses others.

use super::STRONGEST;
use crate::coach::Style;

pub struct Character {
    /// Ticks before a piece's first action.
    pub thought: u8,
    /// Ticks between its other actions. Under the lock delay, so that a piece on the stack can still be steered.
    pub gap: u8,
    /// Of 100 pieces, those that it drops a column off, and those that it forgets to turn.
    pub column_off: u8,
    pub unturned: u8,
    /// How many more go a column off once its stack is high.
    pub panic: u8,
    /// Uses the hold, and lowers pieces to tuck or spin them.
    pub skilled: bool,
    /// How much waiting snow hurries its clears, and how much it keeps them back while there is none.
    pub timing: u8,
    pub style: Style,
}

/// Takes any clear, and does not mind holes much.
const TIDY: Style = Style {
    pieces_ahead: 0,
    hole: -260,
    cover: -10,
    ready_row: 0,
    well_at_wall: 0,
    clears: [0, 0, 200, 400, 520],
    ..Style::COACH
};
/// Shuns spins and every clear of more than one row.
const SINGLES: Style = Style {
    hole: -120,
    clears: [0, 200, SHUNNED, SHUNNED, SHUNNED],
    spin_clears: [0, SHUNNED, SHUNNED, SHUNNED],
    ..TIDY
};
/// Worse than topping out.
const SHUNNED: i32 = -1 << 24;
const SPINS: Style = Style { slot_cell: 50, well_at_wall: 0, spin_clears: [0, 200, 1000, 1200], ..Style::COACH };

const fn looking(pieces_ahead: u8, style: Style) -> Style {
    Style { pieces_ahead, ..style }
}

#[rustfmt::skip]
pub static CHARACTERS: [Character; STRONGEST as usize] = [
    // Snowball, Robin, Gingerbread, Penguin, Fox, Reindeer, Polar bear and Yeti.
    Character { thought: 84, gap: 22, column_off: 17, unturned: 10, panic: 25, skilled: false, timing: 0, style: SINGLES },
    Character { thought: 62, gap: 18, column_off: 8, unturned: 4, panic: 16, skilled: false, timing: 0, style: TIDY },
    Character { thought: 46, gap: 14, column_off: 5, unturned: 3, panic: 12, skilled: false, timing: 0, style: looking(1, TIDY) },
    Character { thought: 38, gap: 11, column_off: 3, unturned: 1, panic: 8, skilled: true, timing: 0, style: looking(1, TIDY) },
    Character { thought: 28, gap: 8, column_off: 1, unturned: 0, panic: 4, skilled: true, timing: 0, style: looking(1, Style::COACH) },
    Character { thought: 22, gap: 6, column_off: 0, unturned: 0, panic: 2, skilled: true, timing: 0, style: looking(2, Style::COACH) },
    Character { thought: 16, gap: 4, column_off: 0, unturned: 0, panic: 1, skilled: true, timing: 0, style: looking(2, SPINS) },
    Character { thought: 11, gap: 3, column_off: 0, unturned: 0, panic: 0, skilled: true, timing: 30, style: SPINS },
];
