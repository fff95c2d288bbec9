//! Who the profiles are. Only what a player has said joins two of them; a name never does.

use super::grouping::groups;
use super::{Day, Face, Facts, GameId, GameResult, Ledger, ProfileId};
use crate::ordered::{Map, Set};

/// One or more profiles that are one human being.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    /// One of their profiles: the one that new games here are played under.
    pub id: ProfileId,
    /// Lowest first, so the first is the same on every phone.
    pub profiles: Vec<ProfileId>,
    /// What this phone calls them. Empty until they have a name.
    pub name: String,
    /// What they call themselves.
    pub own_name: String,
    /// Until they pick one, the same on every phone.
    pub face: Face,
    pub is_local: bool,
    pub is_hidden: bool,
    /// All that are theirs and stand, in the order of their games' ids within each profile.
    pub results: Vec<GameResult>,
    /// Their best Daily of each day, days that have not come included.
    pub dailies: Map<Day, GameResult>,
}

impl Person {
    pub fn has(&self, profile: ProfileId) -> bool {
        self.profiles.contains(&profile)
    }
}

pub(super) struct People {
    all: Vec<Person>,
    by_profile: Map<ProfileId, usize>,
    /// See [`Ledger::me`].
    pub newcomer: Person,
}

fn known_profiles(facts: &Facts) -> Set<ProfileId> {
    let mut profiles = Set::new();
    profiles.extend(facts.names.iter().map(|name| name.profile));
    profiles.extend(facts.players.iter().map(|player| player.profile));
    profiles.extend(facts.kinships.iter().flat_map(|kinship| kinship.pair));
    profiles.extend(facts.results.iter().map(|result| result.game.profile));
    profiles.extend(facts.moves.iter().map(|moved| moved.owner));
    profiles.extend(facts.stars.iter().map(|stars| stars.profile));
    profiles.extend(facts.beaten.iter().map(|beaten| beaten.profile));
    profiles.extend(facts.games.iter().map(|saved| saved.game.profile));
    profiles
}

fn is_hidden(profiles: &[ProfileId], local: &[ProfileId], facts: &Facts) -> bool {
    if local.is_empty() {
        let hidings = profiles.iter().filter_map(|profile| facts.hidings.get(profile));
        return hidings.max_by_key(|hiding| hiding.stamp).is_some_and(|hiding| hiding.is_hidden);
    }
    // Being joined to someone who is hidden here does not hide a player of this phone.
    local.iter().all(|profile| facts.hidings.get(profile).is_some_and(|hiding| hiding.is_hidden))
}

fn describe(profiles: Vec<ProfileId>, facts: &Facts) -> Person {
    // A saved game outlives the loss of its player's row.
    let plays_here = |&&profile: &&ProfileId| {
        facts.players.contains(&profile) || facts.games.range(GameId::all_of(profile)).next().is_some()
    };
    let local: Vec<ProfileId> = profiles.iter().filter(plays_here).copied().collect();
    let names = profiles.iter().filter_map(|profile| facts.names.get(profile));
    let picked = names.clone().filter_map(|name| name.face).max();
    let own_name = names
        .filter(|name| !name.text.is_empty())
        .max_by_key(|name| (name.is_own, name.stamp))
        .map(|name| name.text.clone())
        .unwrap_or_default();
    let nickname = profiles.iter().filter_map(|profile| facts.nicknames.get(profile)).max_by_key(|name| name.stamp);
    let nickname = nickname.map(|name| name.text.clone()).filter(|text| !text.is_empty());
    Person {
        id: local.first().copied().unwrap_or(profiles[0]),
        name: nickname.unwrap_or_else(|| own_name.clone()),
        own_name,
        face: picked.map_or(Face::numbered(profiles[0]), |picked| picked.face),
        is_local: !local.is_empty(),
        is_hidden: is_hidden(&profiles, &local, facts),
        profiles,
        ..Person::default()
    }
}

impl People {
    pub fn of(ledger: &Ledger) -> Self {
        let facts = &ledger.facts;
        let groups = groups(known_profiles(facts), &facts.kinships);
        let mut all: Vec<Person> = groups.into_iter().map(|profiles| describe(profiles, facts)).collect();
        let mut by_profile = Map::new();
        for (index, person) in all.iter().enumerate() {
            by_profile.extend(person.profiles.iter().map(|&profile| (profile, index)));
        }
        for result in facts.results.iter().filter(|result| ledger.stands(result.game)) {
            let owner = &mut all[by_profile[&ledger.owning_profile(result.game)]];
            owner.results.push(*result);
            if result.is_daily() && !result.is_off_day() {
                let best = owner.dailies.get_or_insert(result.day, *result);
                *best = std::cmp::min_by(*best, *result, GameResult::by_merit);
            }
        }
        // The stand-in needs another id once its own has been stored, and then hidden.
        let id = (0..).map(|step| ledger.newcomer.wrapping_add(step)).find(|id| !by_profile.contains_key(id));
        let id = id.unwrap_or_default();
        Self {
            all,
            by_profile,
            newcomer: Person { id, profiles: vec![id], face: Face::numbered(id), is_local: true, ..Person::default() },
        }
    }
}

impl Ledger {
    /// Hidden people and placeholders too.
    pub fn everyone(&self) -> &[Person] {
        &self.grouped().all
    }

    /// Those who are shown on the board.
    pub fn listed(&self) -> impl Iterator<Item = &Person> {
        self.everyone().iter().filter(|person| !person.is_hidden && self.is_in_use(person))
    }

    pub fn person(&self, profile: ProfileId) -> Option<&Person> {
        let people = self.grouped();
        people.by_profile.get(&profile).map(|&index| &people.all[index])
    }

    pub fn owning_profile(&self, game: GameId) -> ProfileId {
        self.facts.moves.get(&game).map_or(game.profile, |moved| moved.owner)
    }

    pub fn owner_of(&self, game: GameId) -> Option<&Person> {
        self.person(self.owning_profile(game))
    }

    /// The one who is playing. There always is one, stored or not.
    pub fn me(&self) -> &Person {
        let shown = |profile| self.person(profile).filter(|person| !person.is_hidden);
        if let Some(chosen) = self.device().player.and_then(|chosen| shown(chosen.value)) {
            return chosen;
        }
        // With no choice made, the phone's first player stays its player, whichever store tells of them last.
        let since = |person: &Person| self.facts.players.get(&person.id).map(|player| player.since);
        let players = self.everyone().iter().filter(|person| person.is_local && !person.is_hidden);
        players.min_by_key(|person| (!self.is_in_use(person), since(person))).unwrap_or(&self.grouped().newcomer)
    }

    /// How much a person has to lose: results, levels won, daily puzzles solved and a computer beaten.
    pub fn winnings_of(&self, person: &Person) -> usize {
        let beaten = usize::from(self.strongest_beaten(person) > 0);
        person.results.len() + self.stars_of(person).len() + self.solved_days(person).len() + beaten
    }

    /// A profile with no name, winnings or begun game is only a placeholder.
    pub fn is_in_use(&self, person: &Person) -> bool {
        !person.name.is_empty()
            || self.winnings_of(person) > 0
            // They must be on the board to restore it.
            || (person.is_local && !self.struck_of(person).is_empty())
            || person
                .profiles
                .iter()
                .any(|&profile| self.facts.games.range(GameId::all_of(profile)).any(|saved| saved.is_begun))
    }
}
