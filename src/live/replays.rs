//! The replays that travel: each person's best in each mode, and their best Daily on each day of this week.
//!
//! Each has a letter that the next one replaces, so the replays on a relay do not grow with the years.

use super::Mailbag;
use crate::family::{Contest, GameId, GameResult, Ledger, Now, Transfer, Week};
use crate::formats::link;
use crate::game::Mode;
use crate::ordered::Set;

/// A letter's name, and the result whose replay it should hold.
struct Wanted {
    name: String,
    result: GameResult,
    is_of_one_day: bool,
}

fn wanted(ledger: &Ledger, now: Now) -> Vec<Wanted> {
    let mut all = Vec::new();
    for person in ledger.listed() {
        let mut want = |contest: Contest, kind: &str, number: usize| {
            let Some(result) = person.best(contest, now).filter(|best| best.is_proven) else { return };
            let name = format!("{kind}.{}.{number}", ledger.owning_profile(result.game));
            all.push(Wanted { name, result, is_of_one_day: contest.day.is_some() });
        };
        for contest in Contest::open_on(now.today()) {
            if contest.day.is_some() {
                for (weekday, day) in Week::of(now.today()).days().into_iter().enumerate() {
                    want(Contest { day: Some(day), ..contest }, "day", weekday);
                }
            }
            want(Contest { day: None, ..contest }, "best", Mode::of(contest.mode).number().into());
        }
    }
    all
}

impl Mailbag {
    /// Decided by facts that travel and by no clock, so that two phones never take turns to overwrite a letter.
    fn holds_as_good(&self, wanted: &Wanted, ledger: &Ledger) -> bool {
        let Some(held) = self.letters.get(&wanted.name).and_then(|letter| letter.result) else { return false };
        let still_stands = ledger.facts().results.get(&held.game).is_some_and(|known| known.as_claim() == held)
            && !ledger.is_struck(held.game)
            && ledger.owning_profile(held.game) == ledger.owning_profile(wanted.result.game);
        if wanted.is_of_one_day && held.day != wanted.result.day {
            return still_stands && held.day > wanted.result.day;
        }
        still_stands && GameResult::by_merit(&held, &wanted.result).is_le()
    }

    fn lacking(&self, ledger: &Ledger, now: Now) -> Vec<Wanted> {
        let mut lacking = wanted(&ledger.as_shared(&self.profiles(), now), now);
        lacking.retain(|wanted| !self.holds_as_good(wanted, ledger));
        // The best Daily of all needs a letter of its own only once its day's letter has been replaced.
        let of_days = lacking.iter().filter(|wanted| wanted.is_of_one_day).map(|wanted| wanted.result.as_claim());
        let carried: Vec<GameResult> = of_days.chain(self.replay_letters().map(|(_, held)| held)).collect();
        lacking.retain(|wanted| wanted.is_of_one_day || !carried.contains(&wanted.result.as_claim()));
        lacking
    }

    pub fn replays_to_send(&self, ledger: &Ledger, now: Now) -> Vec<GameId> {
        self.lacking(ledger, now).into_iter().map(|wanted| wanted.result.game).collect()
    }

    /// Returns the slots that changed: none for a replay that is damaged, too long or not wanted.
    pub fn write_replays(&mut self, replays: &[(GameId, String)], ledger: &Ledger, now: Now) -> Vec<String> {
        let mut slots = Vec::new();
        for Wanted { name, result, .. } in self.lacking(ledger, now) {
            let Some(replay) = replays.iter().find(|(game, _)| *game == result.game) else { continue };
            if let Ok(data) =
                link::write(&Transfer { replays: vec![replay.clone()], ..Transfer::of_link(result.into()) })
            {
                slots.extend(self.post(&name, &data, ledger.spelling(), now));
            }
        }
        slots
    }

    /// The games whose results the ledger has as mere claims, and whose replays are here. The latest first.
    pub fn replays_to_prove(&self, ledger: &Ledger) -> Vec<GameId> {
        let claimed = self.replay_letters().map(|(_, result)| result);
        let unproven = claimed.filter(|claim| ledger.facts().results.get(&claim.game) == Some(claim));
        let games: Set<(u64, GameId)> = unproven.map(|claim| (claim.game.id, claim.game)).collect();
        games.iter().rev().map(|&(_, game)| game).collect()
    }

    /// For one of [`Self::replays_to_prove`].
    pub fn replay_of(&self, game: GameId, ledger: &Ledger) -> Option<Transfer> {
        let claim = ledger.facts().results.get(&game)?;
        let (name, _) = self.replay_letters().find(|(_, result)| result == claim)?;
        self.open(name, ledger.spelling())
    }

    fn replay_letters(&self) -> impl Iterator<Item = (&String, GameResult)> {
        let letters = self.letters.iter().filter(|(name, _)| Self::is_replay(name));
        letters.filter_map(|(name, letter)| Some((name, letter.result?)))
    }
}
