//! What duels leave behind: each pair's tally, and the strongest computer that each person has beaten.

use super::{Beaten, Duel, Foe, Ledger, Now, Person, ProfileId, Tally};
use crate::blocks::MAX_HEAD_START;
use crate::duel::{STRONGEST, Verdict};
use crate::ordered::Sort;

impl Ledger {
    /// For the player. `id` is the same wherever this duel is counted, so it counts once. A draw does not count.
    pub fn count_duel(&mut self, foe: Foe, id: u64, verdict: Verdict, head_start: i8, now: Now) {
        if verdict == Verdict::Draw {
            return;
        }
        let profile = self.stored_me(now);
        let is_won = verdict == Verdict::Won;
        let latest = self.duels_of(self.me(), foe).last().map(|duel| duel.minute.saturating_add(1));
        let minute = latest.unwrap_or(0).max(now.minute() as u32);
        self.add(Duel { profile, foe, id, minute, is_won, head_start }.as_told());
        if let Foe::Computer(strength) = foe
            && is_won
            && head_start == 0
        {
            self.add(Beaten { profile, strength });
        }
    }

    /// 0 if they have beaten none.
    pub fn strongest_beaten(&self, person: &Person) -> u8 {
        let beaten = person.profiles.iter().filter_map(|profile| self.facts.beaten.get(profile));
        beaten.map(|beaten| beaten.strength.min(STRONGEST)).max().unwrap_or(0)
    }

    /// The games that a person has won against a foe, and lost.
    pub fn tally(&self, person: &Person, foe: Foe) -> [u32; 2] {
        let duels = self.duels_of(person, foe);
        let won = duels.iter().filter(|duel| duel.is_won).count() as u32;
        let add = |[won, lost]: [u32; 2], tally: Tally| {
            [won.saturating_add(tally.wins[0]), lost.saturating_add(tally.wins[1])]
        };
        self.tallies_of(person, foe).fold([won, duels.len() as u32 - won], add)
    }

    /// The head start of the pair's last duel, moved one row toward whoever has lost the last two at it.
    pub fn suggested_head_start(&self, person: &Person, foe: Foe) -> i8 {
        let most = MAX_HEAD_START as i8;
        let suggested = match self.duels_of(person, foe)[..] {
            [.., before, last] if (before.head_start, before.is_won) == (last.head_start, last.is_won) => {
                last.head_start.saturating_add(if last.is_won { -1 } else { 1 })
            }
            [.., last] => last.head_start,
            [] => self.tallies_of(person, foe).next().map_or(0, |tally| tally.head_start),
        };
        suggested.clamp(-most, most)
    }

    /// From the person's side, the earliest first.
    fn duels_of(&self, person: &Person, foe: Foe) -> Vec<Duel> {
        let is_theirs = |duel: &Duel| person.has(duel.profile) && self.is_same_foe(duel.foe, foe);
        let sides = |&duel: &Duel| [Some(duel), duel.reversed()].into_iter().flatten().find(is_theirs);
        let mut duels: Vec<Duel> = self.facts.duels.iter().filter_map(sides).collect();
        duels.order_by_key(|duel| duel.minute);
        duels
    }

    fn tallies_of(&self, person: &Person, foe: Foe) -> impl Iterator<Item = Tally> {
        self.facts.tallies.iter().filter_map(move |&tally| {
            let mut sides = [Some(tally), tally.reversed()].into_iter().flatten();
            sides.find(|tally| person.has(tally.profile) && self.is_same_foe(tally.foe, foe))
        })
    }

    /// Joined profiles are one foe.
    fn is_same_foe(&self, one: Foe, other: Foe) -> bool {
        let is_one_person = |a: ProfileId, b: ProfileId| a == b || self.person(a).is_some_and(|person| person.has(b));
        match (one, other) {
            (Foe::Person(a), Foe::Person(b)) | (Foe::Recording(a), Foe::Recording(b)) => is_one_person(a, b),
            _ => one == other,
        }
    }
}
