//! What an arrival changed, for as long as it is still true.

use std::cmp::Reverse;

use super::par::Form;
use super::{Contest, Event, GameId, GameResult, Ledger, News, Now, Person, ProfileId, Transfer};
use crate::ordered::Sort;

const EVENTS_KEPT: usize = 12;
const MILLIS_OF_A_VISIT: u64 = 60 * 60 * 1000;
const MILLIS_OF_NEWS: u64 = 7 * 24 * 60 * 60 * 1000;

/// An [`Event`] that still holds, with its results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Headline {
    Best { best: GameResult, passed: Option<GameResult> },
    Moved { result: GameResult, from: ProfileId },
    Struck(GameResult),
    Restored(GameResult),
}

impl Ledger {
    /// Corrections come first, since they can be undone. Then whatever befell the player, other overtakings, and new bests.
    pub fn events_since(&self, before: &Self, now: Now) -> Vec<Event> {
        let mut events = self.corrections_since(before);
        events.extend(Contest::open_on(now.today()).flat_map(|contest| self.new_bests(before, contest, now)));
        self.order_events(&mut events);
        events
    }

    fn order_events(&self, events: &mut [Event]) {
        let is_mine = |game: GameId| self.me().has(self.owning_profile(game));
        events.order_by_key(|event| match event {
            Event::Best { passed, .. } => Some(Reverse(passed.map(is_mine))),
            _ => None,
        });
    }

    /// A link's news replaces the last one's.
    pub(super) fn make_news(&mut self, before: &Self, transfer: &Transfer, follows_a_part: bool, now: Now) {
        let game = match transfer.replays[..] {
            [(game, _)] => Some(game),
            _ => None,
        };
        let is_new_game =
            game.is_some_and(|game| !before.facts.results.get(&game).is_some_and(|known| known.is_proven));
        let mut events = self.events_since(before, now);
        // A link that changes nothing leaves the last one's news standing.
        if events.is_empty() && !is_new_game {
            return;
        }
        let earlier = before.facts.news.get(&());
        if follows_a_part {
            events.splice(0..0, earlier.iter().flat_map(|news| news.events.clone()));
        }
        events.truncate(EVENTS_KEPT);
        self.add(News { stamp: now.stamp_after(earlier.map(|news| news.stamp)), events, game });
    }

    /// The live board brings a game at a time, so what is still true of the earlier news stays. What is over a week old
    /// stays only for the visit in which it came, or a busy family would renew it for ever.
    pub(super) fn add_to_news(&mut self, before: &Self, now: Now) {
        let mut events = self.events_since(before, now);
        if events.is_empty() {
            return;
        }
        let earlier = before.fresh_news(now).cloned().unwrap_or_default();
        let subject = |game| Some((self.owner_of(game)?.id, Contest::of(self.facts.results.get(&game)?)));
        let is_same_visit = now.millis < earlier.stamp.saturating_add(MILLIS_OF_A_VISIT);
        let is_recent = |event| now.millis < self.time_of(event).saturating_add(MILLIS_OF_NEWS);
        let stays = |&old: &Event| (is_same_visit || is_recent(old)) && self.headline(old, now).is_some();
        for old in earlier.events.into_iter().filter(stays) {
            let successor = events.iter_mut().find(|new| match (**new, old) {
                (Event::Best { game: one, .. }, Event::Best { game: other, .. }) => subject(one) == subject(other),
                (new, old) => new == old,
            });
            match (successor, old) {
                // Someone who passed the player and then did better still has passed them.
                (Some(Event::Best { passed, .. }), Event::Best { passed: earlier, .. }) => *passed = passed.or(earlier),
                (Some(_), _) => {}
                (None, _) => events.push(old),
            }
        }
        self.order_events(&mut events);
        events.truncate(EVENTS_KEPT);
        let game =
            events.iter().find_map(|event| if let Event::Best { game, .. } = event { Some(*game) } else { None });
        self.add(News { stamp: now.stamp_after(before.facts.news.iter().map(|news| news.stamp)), events, game });
    }

    /// When it happened, which may be long before it was heard of.
    fn time_of(&self, event: Event) -> u64 {
        match event {
            Event::Best { game, .. } => u64::try_from(game.started_at()).unwrap_or(0) * 60_000,
            Event::Moved { game, .. } => self.facts.moves.get(&game).map_or(0, |moved| moved.stamp),
            Event::Struck { game } | Event::Restored { game } => {
                self.facts.strikes.get(&game).map_or(0, |strike| strike.stamp)
            }
        }
    }

    /// Only of results that this phone was showing, or could have restored.
    fn corrections_since(&self, before: &Self) -> Vec<Event> {
        let was_known = |game: &GameId| before.facts.results.contains(game);
        let moves = self.facts.moves.iter().filter(|moved| was_known(&moved.game)).filter_map(|moved| {
            let from = before.owning_profile(moved.game);
            let is_same_owner = self.person(from).is_some_and(|person| person.has(moved.owner));
            (!is_same_owner).then_some(Event::Moved { game: moved.game, from })
        });
        let strikes = self.facts.strikes.iter().filter(|strike| was_known(&strike.game));
        let strikes = strikes.filter(|strike| strike.is_struck != before.is_struck(strike.game)).map(|strike| {
            if strike.is_struck { Event::Struck { game: strike.game } } else { Event::Restored { game: strike.game } }
        });
        moves.chain(strikes).collect()
    }

    fn new_bests(&self, before: &Self, contest: Contest, now: Now) -> Vec<Event> {
        let earlier_form = |person: &Person| {
            let known = person.results.iter().filter(|result| contest.includes(result));
            let known = known.filter_map(|result| before.facts.results.get(&result.game));
            contest.best_among(known, now).and_then(|best| self.form_of(&best))
        };
        let table: Vec<_> =
            self.table_by_form(contest, now).into_iter().map(|row| (row, earlier_form(row.person))).collect();
        let player = self.me().id;
        let risen = table.iter().filter(|(row, was)| {
            row.best.merit() > was.map(|was| was.merit) && row.best.score > 0 && row.person.id != player
        });
        let event = |(row, was): &(super::Standing, Option<Form>)| {
            let passed = table.iter().filter(|(other, its)| its.is_some() && was <= its && other.place > row.place);
            let passed = passed.min_by_key(|(other, _)| other.person.id != player);
            Event::Best { game: row.best.game, passed: passed.map(|(other, _)| other.best.game) }
        };
        risen.map(event).collect()
    }

    /// Nothing if it has been undone since.
    pub fn headline(&self, event: Event, now: Now) -> Option<Headline> {
        match event {
            Event::Best { game, passed } => self.best_headline(game, passed, now),
            Event::Moved { game, from } => {
                let (result, owner) = self.shown(game)?;
                (!owner.has(from)).then_some(Headline::Moved { result, from })
            }
            Event::Struck { game } => {
                let is_shown = self.owner_of(game).is_some_and(|owner| !owner.is_hidden);
                self.facts
                    .results
                    .get(&game)
                    .filter(|_| is_shown && self.is_struck(game))
                    .copied()
                    .map(Headline::Struck)
            }
            Event::Restored { game } => self.shown(game).map(|(result, _)| Headline::Restored(result)),
        }
    }

    fn fresh_news(&self, now: Now) -> Option<&News> {
        self.facts.news.get(&()).filter(|news| now.millis < news.stamp.saturating_add(MILLIS_OF_NEWS))
    }

    /// The latest arrival's, for a week.
    pub fn headlines(&self, now: Now) -> Vec<Headline> {
        let events = self.fresh_news(now).into_iter().flat_map(|news| &news.events);
        events.filter_map(|&event| self.headline(event, now)).collect()
    }

    /// The game that came with the latest arrival, while it is still there to be beaten.
    pub fn game_to_beat(&self, now: Now) -> Option<GameResult> {
        let (result, _) = self.shown(self.fresh_news(now)?.game?)?;
        (result.is_proven && is_current(&result, now) && !self.is_beaten_since(&result, now)).then_some(result)
    }

    fn best_headline(&self, game: GameId, passed: Option<GameId>, now: Now) -> Option<Headline> {
        let (best, leader) = self.shown(game).filter(|(best, _)| is_current(best, now))?;
        let Some((_, follower)) = passed.and_then(|game| self.shown(game)) else {
            return (!self.is_beaten_since(&best, now)).then_some(Headline::Best { best, passed: None });
        };
        let passed = follower.best(Contest::of(&best), now);
        let is_still_ahead =
            leader.id != follower.id && passed.is_none_or(|passed| self.form_of(&passed) < self.form_of(&best));
        is_still_ahead.then_some(Headline::Best { best, passed })
    }

    fn shown(&self, game: GameId) -> Option<(GameResult, &Person)> {
        let result = self.facts.results.get(&game).filter(|_| self.stands(game))?;
        Some((*result, self.owner_of(game).filter(|owner| !owner.is_hidden)?))
    }

    /// By a later game of the player's.
    fn is_beaten_since(&self, result: &GameResult, now: Now) -> bool {
        let later = self.me().results.iter().filter(|own| own.game.id > result.game.id);
        Contest::of(result).best_among(later, now).is_some_and(|own| self.form_of(&own) > self.form_of(result))
    }
}

/// Yesterday's Daily is no news.
fn is_current(result: &GameResult, now: Now) -> bool {
    !result.is_daily() || result.day == now.today()
}
