//! What a player can say about who is who. Each method takes any of a person's profiles.

use super::{
    Device, Face, Facts, Hiding, Kinship, Latest, Ledger, Name, Nickname, Now, Person, PickedFace, Player, ProfileId,
};
use crate::ordered::{Map, Set};

/// They are asked about one at a time, and a crowd has too many pairs to list.
const MOST_NAMESAKE_PAIRS: usize = 12;

impl Ledger {
    /// The player's profile, for a caller that is about to store something of theirs.
    pub fn stored_me(&mut self, now: Now) -> ProfileId {
        let profile = self.me().id;
        if !self.facts.players.contains(&profile) {
            // Someone who is known but has no row plays here by a saved game alone, which a backup may have brought.
            self.add(Player { profile, since: now.millis, is_adopted: self.person(profile).is_some() });
        }
        profile
    }

    /// Someone new who plays on this phone. The name may be empty.
    pub fn add_person(&mut self, name: &str, now: Now) -> ProfileId {
        self.keep_player(now);
        let profile = (self.random)();
        self.add(Player { profile, since: now.millis, is_adopted: false });
        if !name.is_empty() {
            self.rename(profile, name, now);
        }
        profile
    }

    /// Hands the phone to someone who has typed their name. What was played before stays with whoever played it.
    pub fn add_player(&mut self, name: &str, now: Now) -> ProfileId {
        let profile = if self.is_in_use(self.me()) { self.add_person("", now) } else { self.stored_me(now) };
        self.switch_to(profile, now);
        if !name.is_empty() {
            self.rename(profile, name, now);
        }
        profile
    }

    pub fn switch_to(&mut self, profile: ProfileId, now: Now) {
        let Some(&Person { id, is_local, .. }) = self.person(profile) else { return };
        if !is_local {
            self.add(Player { profile: id, since: now.millis, is_adopted: true });
        }
        let stamp = now.stamp_after(self.device().player.map(|chosen| chosen.stamp));
        self.add(Device { player: Some(Latest { stamp, value: id }), ..Device::default() });
    }

    /// Keeps whoever is at the controls there, before other players come to this phone.
    pub(super) fn keep_player(&mut self, now: Now) {
        let profile = self.me().id;
        let chosen = self.device().player.and_then(|chosen| self.person(chosen.value));
        if !chosen.is_some_and(|person| person.has(profile)) {
            self.switch_to(profile, now);
        }
    }

    /// The name of someone who plays here travels. For anyone else it is a nickname, which stays on this phone.
    pub fn rename(&mut self, profile: ProfileId, text: &str, now: Now) {
        if profile == self.me().id {
            self.stored_me(now);
        }
        let Some(person) = self.person(profile) else { return };
        let mut facts = Facts::default();
        if person.is_local {
            let earlier = person.profiles.iter().filter_map(|profile| self.facts.names.get(profile));
            let stamp = now.stamp_after(earlier.map(|name| name.stamp));
            facts.names.add(Name { profile: person.id, is_own: true, stamp, text: text.into(), face: None });
        }
        let nickname = if person.is_local || text == person.own_name { "" } else { text };
        if !nickname.is_empty() || person.name != person.own_name {
            let earlier = person.profiles.iter().filter_map(|profile| self.facts.nicknames.get(profile));
            let stamp = now.stamp_after(earlier.map(|nickname| nickname.stamp));
            facts.nicknames.add(Nickname { profile: person.id, stamp, text: nickname.into() });
        }
        self.add(facts);
    }

    /// Only for someone who plays here. It travels with their name.
    pub fn pick_face(&mut self, profile: ProfileId, face: Face, now: Now) {
        if profile == self.me().id {
            self.stored_me(now);
        }
        let Some(person) = self.person(profile).filter(|person| person.is_local && face.is_sound()) else { return };
        let count = self.picked_face(person).map_or(0, |picked| picked.count).saturating_add(1);
        let nameless = Name { profile: person.id, is_own: true, stamp: 0, text: String::new(), face: None };
        let name = self.facts.names.get(&person.id).cloned().unwrap_or(nameless);
        self.add(Name { face: Some(PickedFace { count, face }), ..name });
    }

    pub fn picked_face(&self, person: &Person) -> Option<PickedFace> {
        person.profiles.iter().filter_map(|profile| self.facts.names.get(profile)?.face).max()
    }

    /// Says that two people are one, or are not.
    pub fn relate(&mut self, one: ProfileId, other: ProfileId, is_same: bool, now: Now) {
        let (Some(one), Some(other)) = (self.person(one), self.person(other)) else { return };
        if one.id == other.id {
            return;
        }
        let settings = [one, other].map(|person| self.settings_of(person).cloned());
        self.say(&one.profiles.clone(), &other.profiles.clone(), is_same, now);
        // The later settings stand, and the others fill in what those have no view of.
        for chosen in settings.into_iter().flatten().filter(|_| is_same) {
            self.fill_in_settings(chosen, now);
        }
    }

    /// Makes one of a person's profiles a person of its own again.
    pub fn separate(&mut self, profile: ProfileId, now: Now) {
        let Some(person) = self.person(profile) else { return };
        let rest: Vec<ProfileId> = person.profiles.iter().copied().filter(|&other| other != profile).collect();
        self.say(&rest, &[profile], false, now);
    }

    /// Every pair is stated, so that nothing older can split either group or hold the two together.
    fn say(&mut self, ones: &[ProfileId], others: &[ProfileId], is_same: bool, now: Now) {
        let all = [ones, others].concat();
        let earlier = self.facts.kinships.iter().filter(|said| said.pair.iter().any(|profile| all.contains(profile)));
        let stamp = now.stamp_after(earlier.map(|said| said.stamp));
        let mut facts = Facts::default();
        for (index, one) in all.iter().enumerate() {
            for other in &all[..index] {
                let is_one_group = ones.contains(one) == ones.contains(other);
                facts.kinships.add(Kinship::new(*one, *other, is_same || is_one_group, stamp));
            }
        }
        self.add(facts);
    }

    /// A hidden person's results stay stored, which is what keeps the next link from bringing them back.
    pub fn set_hidden(&mut self, profile: ProfileId, is_hidden: bool, now: Now) {
        let Some(person) = self.person(profile) else { return };
        let earlier = person.profiles.iter().filter_map(|profile| self.facts.hidings.get(profile));
        let stamp = now.stamp_after(earlier.map(|hiding| hiding.stamp));
        let hidings = person.profiles.iter().map(|&profile| Hiding { profile, stamp, is_hidden }).collect();
        self.add(Facts { hidings, ..Facts::default() });
    }

    /// The people on the board who go by this name, here or on their own phones.
    pub fn named(&self, name: &str) -> Vec<&Person> {
        let key = self.spelling.key(name);
        let matches = |text: &String| !text.is_empty() && self.spelling.key(text) == key;
        self.listed().filter(|person| matches(&person.name) || matches(&person.own_name)).collect()
    }

    /// The first few pairs who share a name, and of whom nobody has yet said whether they are one person.
    pub fn namesakes(&self) -> Vec<[&Person; 2]> {
        let mut settled = Set::new();
        for said in self.facts.kinships.iter() {
            if let [Some(one), Some(other)] = said.pair.map(|profile| self.person(profile)) {
                settled.extend([(one.id, other.id), (other.id, one.id)]);
            }
        }
        let mut by_name: Map<String, Vec<&Person>> = Map::new();
        for person in self.listed().filter(|person| !person.own_name.is_empty()) {
            by_name.get_or_default(self.spelling.key(&person.own_name)).push(person);
        }
        let mut pairs = Vec::new();
        for people in by_name.values() {
            for (index, &one) in people.iter().enumerate() {
                let others = people[index + 1..].iter().filter(|other| !settled.contains(&(one.id, other.id)));
                pairs.extend(others.map(|&other| [one, other]).take(MOST_NAMESAKE_PAIRS - pairs.len()));
            }
        }
        pairs
    }
}
