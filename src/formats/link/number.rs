//! Numbers through the replays' arithmetic coder.
//!
//! The same functions write and read: each is offered a value, which a decoder ignores, and returns the real one.

use crate::replay::coder::{Coder, Odds};

/// What the first day in a list is measured from.
pub const FIRST_DAY: u64 = 20_270_000;

/// One kind of number, of which it learns the usual width in bits.
pub struct Number {
    least_width: u32,
    is_wider_than: [Odds; 64],
    is_negative: Odds,
}

impl Number {
    pub fn new(least_width: u32) -> Self {
        Self { least_width, is_wider_than: [Odds::EVEN; 64], is_negative: Odds::EVEN }
    }

    pub fn code(&mut self, coder: &mut dyn Coder, value: u64) -> u64 {
        let mut width = self.least_width;
        while width < u64::BITS && coder.code(&mut self.is_wider_than[width as usize], value >> width != 0) {
            width += 1;
        }
        // Past the least width, the top bit can only be 1.
        let (mut coded, bits) = if width > self.least_width { (1, width - 1) } else { (0, width) };
        for bit in (0..bits).rev() {
            let mut even = Odds::EVEN;
            coded = coded << 1 | u64::from(coder.code(&mut even, value >> bit & 1 == 1));
        }
        coded
    }

    /// For a value that is at least `base`.
    pub fn code_above(&mut self, coder: &mut dyn Coder, base: u64, value: u64) -> u64 {
        base.wrapping_add(self.code(coder, value.wrapping_sub(base)))
    }

    /// As its distance from `base`, on either side.
    pub fn code_from(&mut self, coder: &mut dyn Coder, base: u64, value: u64) -> u64 {
        let is_negative = coder.code(&mut self.is_negative, value < base);
        let distance = self.code(coder, value.abs_diff(base));
        if is_negative { base.wrapping_sub(distance) } else { base.wrapping_add(distance) }
    }
}
