//! The pars of a link's Dailies. A par is a median, so it is mostly a number that the link has stated already.

use super::number::Number;
use crate::ordered::Map;
use crate::replay::coder::{Coder, Odds};

/// A par, and the scores that can be the next.
const REMEMBERED: usize = 9;

pub struct Pars {
    has_par: Odds,
    is_remembered: [Odds; REMEMBERED],
    other: Number,
    /// For each player, their last par and then their latest scores.
    remembered: Map<u64, Vec<u64>>,
}

impl Pars {
    pub fn new() -> Self {
        Self {
            has_par: Odds::EVEN,
            is_remembered: [Odds::EVEN; REMEMBERED],
            other: Number::new(8),
            remembered: Map::new(),
        }
    }

    /// `score` is that of the Daily whose par it is.
    pub fn code(&mut self, coder: &mut dyn Coder, player: u64, par: Option<u64>, score: u64) -> Option<u64> {
        let known = self.remembered.get_or_insert_with(player, || vec![score]);
        let mut coded = None;
        if coder.code(&mut self.has_par, par.is_some()) {
            let mut candidates = known.iter().zip(&mut self.is_remembered);
            coded = candidates.find_map(|(&number, odds)| coder.code(odds, par == Some(number)).then_some(number));
            known[0] = *coded.get_or_insert_with(|| self.other.code_from(coder, known[0], par.unwrap_or(0)));
        }
        known.insert(1, score);
        known.truncate(REMEMBERED);
        coded
    }
}
