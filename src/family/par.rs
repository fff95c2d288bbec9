//! Each person plays the cup against their own form. docs/family.md states the rules, and why par has a floor.

use std::cmp::Ordering;

use super::{Day, GameResult, Ledger, Person};
use crate::ordered::Sort;

const DAYS_IN_PAR: usize = 7;
/// A person's peak is their third best of so many days, which neither luck nor a borrowed phone makes.
const DAYS_IN_PEAK: usize = 21;
/// Par never falls below this share of the peak, in percent, so that throwing games does not pay.
const FLOOR: u64 = 70;
/// What is left of the peak after each day that is played, in thousandths, so that a real decline is followed in time.
const FADING: u64 = 995;
pub const LEVEL_MARK: u32 = 100;

/// What a person's par follows from.
#[derive(Default)]
pub struct History {
    bests: Vec<u64>,
    peak: u64,
}

impl History {
    /// Takes the best Daily of the next day that was played.
    pub fn add(&mut self, best: u64) {
        self.bests.push(best);
        if self.bests.len() >= DAYS_IN_PEAK {
            self.peak = self.best_first(DAYS_IN_PEAK)[2].max(self.peak * FADING / 1000);
        }
    }

    pub fn median(&self) -> Option<u64> {
        let latest = self.best_first(DAYS_IN_PAR);
        Some(latest.get(latest.len() / 2)?.midpoint(latest[(latest.len() - 1) / 2]))
    }

    pub fn par(&self) -> Option<u64> {
        Some(self.median()?.max(self.peak * FLOOR / 100))
    }

    fn best_first(&self, days: usize) -> Vec<u64> {
        let mut latest = self.bests[self.bests.len().saturating_sub(days)..].to_vec();
        latest.order_by(|a, b| b.cmp(a));
        latest
    }
}

/// `bests` are the earliest first.
pub fn par_after(bests: impl IntoIterator<Item = u64>) -> Option<u64> {
    let mut history = History::default();
    bests.into_iter().for_each(|best| history.add(best));
    history.par()
}

/// A score as a percentage of par.
pub fn mark_of(score: u64, par: Option<u64>) -> u32 {
    let share = score.saturating_mul(LEVEL_MARK.into()).checked_div(par.unwrap_or(0));
    share.map_or(LEVEL_MARK, |share| share.try_into().unwrap_or(u32::MAX))
}

/// How a result stands against others of its contest, of which the greater is ahead. Only a Daily's mark is ever not level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form {
    pub mark: u32,
    pub merit: i64,
}

impl Form {
    /// The least score with which a Daily of this par is level with it, or ahead. Nothing if no score is.
    pub fn score_to_reach(self, par: Option<u64>) -> Option<u64> {
        let score = self.merit as u64;
        let Some(par) = par.filter(|&par| par > 0) else {
            return match self.mark.cmp(&LEVEL_MARK) {
                Ordering::Less => Some(0),
                Ordering::Equal => Some(score),
                Ordering::Greater => None,
            };
        };
        let score_for = |mark: u32| par.saturating_mul(mark.into()).div_ceil(LEVEL_MARK.into());
        // On equal marks the higher score is ahead, unless the next mark comes sooner.
        Some(score.clamp(score_for(self.mark), score_for(self.mark.saturating_add(1))))
    }
}

impl Person {
    pub fn par_on(&self, day: Day) -> Option<u64> {
        par_after(self.dailies.range(..day).map(|(_, best)| best.score))
    }
}

impl Ledger {
    /// A Daily that was given to someone else is measured against their par.
    pub fn with_owners_par(&self, result: GameResult) -> GameResult {
        let moved = self.facts.moves.get(&result.game).filter(|moved| moved.owner != result.game.profile);
        GameResult { par: moved.map_or(result.par, |moved| moved.par).filter(|_| result.is_daily()), ..result }
    }

    /// Nothing for a race that was not finished.
    pub fn form_of(&self, result: &GameResult) -> Option<Form> {
        Some(Form { mark: mark_of(result.score, self.with_owners_par(*result).par), merit: result.merit()? })
    }
}
