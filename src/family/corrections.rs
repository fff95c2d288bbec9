//! Giving a result to someone else, and striking it out. Both travel, and anyone can undo either.

use super::{GameId, GameResult, Ledger, Move, Now, Person, ProfileId, Strike};

impl Ledger {
    pub fn is_struck(&self, game: GameId) -> bool {
        self.facts.strikes.get(&game).is_some_and(|strike| strike.is_struck)
    }

    /// False for a result that is struck out, or whose game has gone on past it.
    pub fn stands(&self, game: GameId) -> bool {
        !self.is_struck(game) && !self.outrun.contains(&game)
    }

    /// A person's results that could be restored.
    pub fn struck_of(&self, person: &Person) -> Vec<GameResult> {
        let struck = self.facts.strikes.iter().filter(|strike| strike.is_struck);
        let own = struck.filter(|strike| person.has(self.owning_profile(strike.game)));
        own.filter_map(|strike| self.facts.results.get(&strike.game).copied()).collect()
    }

    pub fn move_result(&mut self, game: GameId, to: ProfileId, now: Now) {
        let Some(person) = self.person(to) else { return };
        let owner = if person.has(game.profile) { game.profile } else { person.id };
        let stamp = now.stamp_after(self.facts.moves.get(&game).map(|moved| moved.stamp));
        let daily = self.facts.results.get(&game).filter(|result| result.is_daily());
        // One from before there was par has none, though its player would have had one.
        let had_par = |day| self.person(game.profile).is_some_and(|player| player.par_on(day).is_some());
        let par =
            daily.filter(|daily| daily.par.is_some() || !had_par(daily.day)).and_then(|daily| person.par_on(daily.day));
        self.add(Move { game, stamp, owner, par });
    }

    pub fn set_struck(&mut self, game: GameId, is_struck: bool, now: Now) {
        let stamp = now.stamp_after(self.facts.strikes.get(&game).map(|strike| strike.stamp));
        self.add(Strike { game, stamp, is_struck });
    }
}
