//! Saved games, and what becomes of them. A game has one life: once it has ended, only a save that went further counts.

use std::cmp::Reverse;

use super::records::{DAYS_THAT_SHOW_A_WRONG_CLOCK, day_of_daily};
use super::{Context, Day, Ended, GameId, GameResult, Ledger, Now, Person, Reach, SavedGame, Strike, Table, Week};
use crate::game::Engine;
use crate::ordered::{Map, Set, Sort};
use crate::replay::Recording;
use crate::sim::calendar::add_days;

const BEST_REPLAYS_KEPT: usize = 10;
const LATEST_REPLAYS_KEPT: usize = 50;

impl SavedGame {
    /// `seats` has each seat's game with the text that saves it.
    pub fn of(game: GameId, slot: &str, context: Option<Context>, seats: &[(&Recording, String)]) -> Self {
        let is_begun = |engine: &Engine| {
            Reach::of(engine) != Reach::default() || engine.blocks().is_some_and(|blocks| blocks.pieces > 0)
        };
        Self {
            game,
            progress: seats.iter().map(|(seat, _)| seat.progress()).sum(),
            crashes: 0,
            replays: seats.iter().map(|(_, replay)| replay.clone()).collect(),
            reach: seats.first().map(|(seat, _)| Reach::of(seat.engine())),
            is_begun: seats.iter().any(|(seat, _)| is_begun(seat.engine())),
            slot: slot.into(),
            context,
            par: None,
            most_lines: 0,
        }
    }

    /// Plays it through, if its reach was not stored.
    fn measure(&self) -> Reach {
        let replayed = || Some(Reach::of(Recording::from_replay(self.replays.first()?).ok()?.engine()));
        self.reach.or_else(replayed).unwrap_or_default()
    }
}

/// A phone vouches for a week as soon as that is over, so a Daily that is begun later must not add to it.
fn daily_counts(daily: &GameResult, now: Now) -> bool {
    !daily.is_off_day() && Week::of(daily.day) >= Week::of(now.day_begun(daily.game))
}

impl Ledger {
    /// For a game that the player is starting.
    pub fn new_game_id(&mut self, now: Now) -> GameId {
        let profile = self.stored_me(now);
        let played = self.me().results.iter().filter(|result| result.game.profile == profile);
        let previous = played.map(|result| result.game.id).fold(self.latest_id, u64::max);
        let mut game = GameId::after(profile, previous, now, (self.random)());
        let facts = &self.facts;
        while facts.results.contains(&game) || facts.ended.contains(&game) || facts.games.contains(&game) {
            game.id += 1;
        }
        self.latest_id = game.id;
        game
    }

    /// The player's, the furthest first. Joined players, a backup or a late store can leave several in one slot.
    pub fn saved_games(&self) -> Vec<&SavedGame> {
        let player = self.me();
        let mut own: Vec<_> = self.facts.games.iter().filter(|saved| player.has(saved.game.profile)).collect();
        own.order_by_key(|saved| Reverse((saved.is_begun, saved.progress)));
        own
    }

    /// For a game that is being played here.
    pub fn save_game(&mut self, saved: SavedGame, now: Now) {
        let par = day_of_daily(&saved).and_then(|day| self.par_of_game(saved.game, day));
        let most_lines = self.count_rows_up_to(saved.game, saved.reach.unwrap_or_default(), now);
        self.add(SavedGame { par, most_lines, ..saved });
    }

    /// The par that a Daily began with, or would begin with now.
    pub fn par_of_game(&self, game: GameId, day: Day) -> Option<u64> {
        match self.facts.games.get(&game) {
            Some(saved) => saved.par,
            None => self.person(game.profile)?.par_on(day),
        }
    }

    /// Those since the last save. A game's first save brings none, or undoing the end of Calm would count it all again.
    /// Returns the most lines that it has had.
    fn count_rows_up_to(&mut self, game: GameId, reach: Reach, now: Now) -> u32 {
        let saved = self.facts.games.get(&game).and_then(|saved| Some(saved.reach?.lines.max(saved.most_lines)));
        let counted = saved.unwrap_or(reach.lines);
        self.count_rows(game, reach.lines.saturating_sub(counted), now);
        counted.max(reach.lines)
    }

    /// True if this game has ended, here or elsewhere, no earlier than where this save stands.
    pub fn has_ended(&self, saved: &SavedGame) -> bool {
        self.facts.ended.get(&saved.game).is_some_and(|ended| ended.progress >= saved.progress)
            || self.facts.results.get(&saved.game).is_some_and(|result| !result.is_outrun_by(saved.measure()))
    }

    /// Ends a game without a result, however far its stored save has got.
    pub fn end_game(&mut self, game: GameId, progress: u32) {
        let saved = self.facts.games.get(&game).map_or(0, |saved| saved.progress);
        self.add(Ended { game, progress: progress.max(saved) });
    }

    /// Stores a game that is over, and returns its result if it leaves one.
    pub fn finish_game(&mut self, game: GameId, played: &Recording, now: Now) -> Option<GameResult> {
        let result = self.result_of(game, played.engine(), now);
        self.count_rows_up_to(game, Reach::of(played.engine()), now);
        match result {
            Some(result) => self.keep_result(result, now),
            None => self.end_game(game, played.progress()),
        }
        result
    }

    /// A Daily whose date is in doubt is struck out rather than dropped, since the family's clocks may be the wrong ones.
    pub fn keep_result(&mut self, result: GameResult, now: Now) {
        let is_new_daily = result.is_daily() && !self.facts.results.contains(&result.game);
        if is_new_daily && self.is_long_past(now.day_begun(result.game)) {
            self.add(Strike { game: result.game, stamp: Strike::FROM_THE_START, is_struck: true });
        }
        self.add(result);
    }

    /// What a game would leave by ending now.
    pub fn result_of(&self, game: GameId, engine: &Engine, now: Now) -> Option<GameResult> {
        let result = GameResult::of(game, engine)?;
        if !result.is_daily() {
            return Some(result);
        }
        daily_counts(&result, now).then(|| GameResult { par: self.par_of_game(game, result.day), ..result })
    }

    /// True if most of the family are known to be well past this day, so a clock that calls it today is behind.
    ///
    /// One late Daily shows nothing, since its own clock may have been ahead. A record does, since this phone's clock agreed
    /// with it when it came. So does someone whose Dailies are all late, until a Daily of this phone's own stands against
    /// them. Whoever plays here shares the clock in doubt.
    pub fn is_long_past(&self, day: Day) -> bool {
        let limit = add_days(day, DAYS_THAT_SHOW_A_WRONG_CLOCK);
        let has_own_daily = self.listed().any(|person| person.is_local && !person.dailies.is_empty());
        let is_past_it = |person: &&Person| {
            let records_of = |&profile| self.facts.records.of_profile(profile);
            person.profiles.iter().flat_map(records_of).any(|record| record.heard_on > limit)
                || (!has_own_daily && person.dailies.keys().all(|&played| played > limit))
        };
        let witnesses = self.listed().filter(|person| !person.is_local && !person.dailies.is_empty());
        let (later, others): (Vec<&Person>, Vec<&Person>) = witnesses.partition(is_past_it);
        later.len() >= 2 && later.len() > others.len()
    }

    pub(super) fn drop_ended_games(&mut self) -> Table<SavedGame> {
        let ended = self.facts.games.filtered(|saved| self.has_ended(saved));
        self.facts.games.retain(|saved| !ended.contains(&saved.game));
        ended
    }

    /// Of the games that have a replay, those that are neither among a person's best in a mode nor among the latest,
    /// nor their best Daily on a day of this week.
    /// A replay whose result is unknown stays: the result may yet be recovered.
    pub fn surplus_replays(&self, games: &[GameId], now: Now) -> Vec<GameId> {
        let known = games.iter().filter_map(|game| self.facts.results.get(game));
        let mut results: Vec<&GameResult> = known.collect();
        results.order_by_key(|result| Reverse(result.game.id));
        let mut kept: Set<GameId> = results.iter().take(LATEST_REPLAYS_KEPT).map(|result| result.game).collect();
        results.order_by(|a, b| GameResult::by_merit(a, b));
        let mut counts = Map::new();
        for result in &results {
            // A result that is struck out can be restored, so it keeps its replay without taking another's place.
            let group = (self.owner_of(result.game).map(|owner| owner.id), result.mode, self.is_struck(result.game));
            let count = counts.get_or_insert(group, 0);
            *count += 1;
            let is_in_this_cup = result.is_daily()
                && Week::of(result.day) >= Week::of(now.today())
                && self.owner_of(result.game).is_some_and(|owner| owner.dailies.get(&result.day) == Some(result));
            if *count <= BEST_REPLAYS_KEPT || is_in_this_cup {
                kept.insert(result.game);
            }
        }
        results.iter().map(|result| result.game).filter(|game| !kept.contains(game)).collect()
    }
}
