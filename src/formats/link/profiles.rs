//! A link states each profile's id once, and then refers to it by its place in that list.

use crate::bytes::Fault;
use crate::family::{Foe, GameId, ProfileId, Transfer};
use crate::ordered::Set;

pub type Place = u32;

pub struct Profiles(pub Vec<ProfileId>);

impl Profiles {
    pub fn of(transfer: &Transfer) -> Self {
        Self(mentioned_in(transfer).into_iter().collect())
    }

    /// For a list that [`Profiles::of`] made, and a profile of that transfer.
    pub fn place_of(&self, profile: ProfileId) -> Place {
        self.0.partition_point(|&listed| listed < profile) as Place
    }

    pub fn at(&self, place: Place) -> Result<ProfileId, Fault> {
        self.0.get(place as usize).copied().ok_or(Fault::Damaged)
    }

    pub fn write_game(&self, game: GameId) -> (Place, u64) {
        (self.place_of(game.profile), game.id)
    }

    pub fn read_game(&self, (place, id): (Place, u64)) -> Result<GameId, Fault> {
        if id < GameId::IDS { Ok(GameId { profile: self.at(place)?, id }) } else { Err(Fault::Damaged) }
    }

    pub fn write_foe(&self, foe: Foe) -> Foe {
        match foe {
            Foe::Person(profile) => Foe::Person(self.place_of(profile)),
            Foe::Recording(profile) => Foe::Recording(self.place_of(profile)),
            Foe::Computer(_) | Foe::Guest => foe,
        }
    }

    pub fn read_foe(&self, foe: Foe) -> Result<Foe, Fault> {
        Ok(match foe {
            Foe::Person(place) => Foe::Person(self.at(place)?),
            Foe::Recording(place) => Foe::Recording(self.at(place)?),
            Foe::Computer(_) | Foe::Guest => foe,
        })
    }
}

/// Every profile in the replays, and in the tables that travel.
pub fn mentioned_in(Transfer { facts, replays, .. }: &Transfer) -> Set<ProfileId> {
    let mut profiles = Set::new();
    profiles.extend(facts.names.iter().map(|name| name.profile));
    profiles.extend(facts.kinships.iter().flat_map(|kinship| kinship.pair));
    profiles.extend(facts.results.iter().map(|result| result.game.profile));
    profiles.extend(facts.moves.iter().flat_map(|moved| [moved.game.profile, moved.owner]));
    profiles.extend(facts.strikes.iter().map(|strike| strike.game.profile));
    profiles.extend(facts.records.iter().map(|record| record.profile));
    profiles.extend(facts.tries.iter().map(|tries| tries.profile));
    profiles.extend(facts.stars.iter().map(|stars| stars.profile));
    profiles.extend(facts.beaten.iter().map(|beaten| beaten.profile));
    profiles.extend(facts.cleared.iter().map(|cleared| cleared.profile));
    let duels = facts.duels.iter().map(|duel| (duel.profile, duel.foe));
    for (profile, foe) in duels.chain(facts.tallies.iter().map(|tally| (tally.profile, tally.foe))) {
        profiles.insert(profile);
        profiles.extend(foe.profile());
    }
    profiles.extend(replays.iter().map(|(game, _)| game.profile));
    profiles
}
