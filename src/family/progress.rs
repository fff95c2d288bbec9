//! What else a player keeps: stars, solved puzzles, settings, gifts and the editor's draft.

use serde_json::Value;

use super::{
    Day, Device, Draft, GameId, Gift, Invitation, Latest, Ledger, Look, Now, OpenedGift, Person, Settings, Solved,
    Stars, streak,
};
use crate::ordered::{Map, Set, Sort};

impl Ledger {
    /// The most that any of a person's profiles has, by level.
    pub fn stars_of(&self, person: &Person) -> Map<u32, u8> {
        let mut most = Map::new();
        for stars in
            person.profiles.iter().flat_map(|&profile| self.facts.stars.range((profile, 0)..=(profile, u32::MAX)))
        {
            let count = most.get_or_insert(stars.level, 0);
            *count = stars.count.max(*count);
        }
        most
    }

    /// To the player. Fewer than they have changes nothing.
    pub fn award_stars(&mut self, level: u32, count: u8, now: Now) {
        let profile = self.stored_me(now);
        self.add(Stars { profile, level, count });
    }

    pub fn solved_days(&self, person: &Person) -> Set<Day> {
        let rows =
            person.profiles.iter().flat_map(|&profile| self.facts.solved.range((profile, 0)..=(profile, Day::MAX)));
        rows.map(|solved| solved.day).collect()
    }

    pub fn mark_solved(&mut self, day: Day, now: Now) {
        let profile = self.stored_me(now);
        self.add(Solved { profile, day });
    }

    /// Days with a Daily or a solved puzzle.
    pub fn streak_of(&self, person: &Person, now: Now) -> u32 {
        let played: Vec<Day> = person.dailies.keys().copied().chain(self.solved_days(person)).collect();
        streak(&played, now.today())
    }

    /// The latest under any of a person's profiles.
    pub fn settings_of(&self, person: &Person) -> Option<&Settings> {
        let all = person.profiles.iter().filter_map(|profile| self.facts.settings.get(profile));
        all.max_by_key(|settings| settings.stamp)
    }

    /// For the player.
    pub fn change_settings(&mut self, changes: serde_json::Map<String, Value>, now: Now) {
        let profile = self.stored_me(now);
        let earlier = self.settings_of(self.me());
        let stamp = now.stamp_after(earlier.map(|settings| settings.stamp));
        let mut values = earlier.map(|settings| settings.values.clone()).unwrap_or_default();
        values.extend(changes);
        self.add(Settings { profile, stamp, values });
    }

    pub fn note_look(&mut self, look: Look, now: Now) {
        let stamp = now.stamp_after(self.device().look.map(|look| look.stamp));
        self.add(Device { look: Some(Latest { stamp, value: look }), ..Device::default() });
    }

    pub fn note_reminder(&mut self, now: Now) {
        self.add(Device { reminded_at: now.millis, ..Device::default() });
    }

    /// The player's, the latest first.
    pub fn my_gifts(&self) -> Vec<&OpenedGift> {
        let is_mine = |opened: &&OpenedGift| opened.gift.recipient.is_some_and(|profile| self.me().has(profile));
        let mut gifts: Vec<_> = self.facts.gifts.iter().filter(is_mine).collect();
        gifts.order_by_key(|opened| std::cmp::Reverse(opened.stamp));
        gifts
    }

    /// The player has unwrapped it.
    pub fn keep_gift(&mut self, gift: Gift, game: Option<GameId>, invitation: Option<Invitation>, now: Now) {
        let recipient = Some(self.stored_me(now));
        let stamp = now.stamp_after(self.facts.gifts.iter().map(|opened| opened.stamp));
        self.add(OpenedGift { stamp, gift: Gift { recipient, ..gift }, game, invitation });
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.facts.draft.get(&()).map(|latest| &latest.value)
    }

    pub fn save_draft(&mut self, draft: Draft, now: Now) {
        let stamp = now.stamp_after(self.facts.draft.iter().map(|latest| latest.stamp));
        self.add(Latest { stamp, value: draft });
    }
}
