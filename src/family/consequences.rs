//! What a new result changed. A Daily's place is by its mark, and any other by its score or time.

use serde::Serialize;
use tsify::Tsify;

use super::par::Form;
use super::{Contest, GameResult, Ledger, Now, Standing};

/// Gaps are in points, or in ticks for a race. People are given by one of their profiles.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Consequences {
    /// Among the people who have a result in this contest, by their best.
    pub place: usize,
    pub of: usize,
    pub is_personal_best: bool,
    pub is_best_today: bool,
    /// 0 unless an earlier result was better.
    pub short_of_best: u64,
    /// Those whom it overtook.
    pub passed: Vec<u32>,
    /// Those whom nobody would have expected it to beat: a Daily's score is above that of someone with a higher par, or
    /// any other result has overtaken someone who was ahead of the player's earlier best.
    pub upset: Vec<u32>,
    /// The nearest person ahead, and how far ahead they are. Nobody if no score could pass them, for want of a par.
    pub next: Option<(u32, u64)>,
    pub leads: bool,
    /// It is the highest score of a day on which others have played too.
    pub takes_crown: bool,
}

/// How much more it would take to draw level.
fn gap(own: Form, par: Option<u64>, theirs: Form) -> Option<u64> {
    if theirs.mark == own.mark && par.is_none_or(|par| par == 0) {
        return Some(theirs.merit.abs_diff(own.merit));
    }
    theirs.score_to_reach(par)?.checked_sub(own.merit as u64).filter(|gap| (1..=u32::MAX.into()).contains(gap))
}

impl Ledger {
    /// Nothing for a result that does not rank.
    pub fn consequences(&self, result: &GameResult, now: Now) -> Option<Consequences> {
        let person = self.owner_of(result.game)?;
        let form = self.form_of(result).filter(|_| result.ranks(now))?;
        let contest = Contest::of(result);
        let others = || person.results.iter().filter(|other| other.game != result.game);
        let earlier = contest.best_among(others(), now);
        let ever = Contest { day: None, ..contest }.best_among(others(), now).and_then(|best| best.merit());
        let best = contest.best_among(earlier.iter().chain([result]), now)?;
        let is_best = best.game == result.game;
        let (before, own) = (earlier.and_then(|earlier| self.form_of(&earlier)), self.form_of(&best)?);
        let par = self.with_owners_par(best).par;

        let mut rivals = self.table_by_form(contest, now);
        rivals.retain(|rival| rival.person.id != person.id);
        let form_of = |rival: &Standing| self.form_of(&rival.best);
        let ahead = || rivals.iter().filter(|rival| form_of(rival) > Some(own));
        let is_passed = |rival: &&Standing| is_best && before <= form_of(rival) && form_of(rival) < Some(form);
        let is_upset = |rival: &&Standing| match contest.day {
            Some(_) => {
                is_best
                    && result.score > rival.best.score
                    && par.is_some()
                    && self.with_owners_par(rival.best).par > par
            }
            None => before.is_some() && is_passed(rival),
        };
        let is_highest = !rivals.is_empty() && rivals.iter().all(|rival| rival.best.score < result.score);
        Some(Consequences {
            place: 1 + ahead().count(),
            of: 1 + rivals.len(),
            is_personal_best: Some(form.merit) > ever && form.merit != 0,
            is_best_today: contest.day.is_some() && before.is_some_and(|before| form.merit > before.merit),
            short_of_best: own.merit.abs_diff(form.merit),
            passed: rivals.iter().filter(is_passed).map(|rival| rival.person.id).collect(),
            upset: rivals.iter().filter(is_upset).map(|rival| rival.person.id).collect(),
            next: ahead().next_back().and_then(|rival| Some((rival.person.id, gap(own, par, form_of(rival)?)?))),
            leads: rivals.first().is_some_and(|rival| form_of(rival) < Some(own)),
            takes_crown: contest.day.is_some() && is_best && is_highest,
        })
    }
}
