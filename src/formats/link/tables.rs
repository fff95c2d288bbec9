//! All of a link but its records and results, as postcard writes it. The order of the fields is the format.

use serde::{Deserialize, Serialize};

use super::profiles::{Place, Profiles};
use super::stars;
use crate::bytes::{Fault, envelope};
use crate::family::{
    Beaten, Cleared, Duel, Face, Facts, Foe, Gift, Invitation, Kinship, Move, Name, Origin, PickedFace, Stamp, Stars,
    Strike, Table, Tally, Transfer, Tries, Week,
};
use crate::replay;

/// Its profile and its id.
type Game = (Place, u64);
/// The count of faces picked, and the latest one's number.
type Picked = (u32, u8);

/// Each row has the columns of its type in [`crate::family`], in their order.
#[derive(Default, Serialize, Deserialize)]
pub struct Tables {
    part: u32,
    parts: u32,
    /// Lowest byte first. As a varint, a random id would take five bytes.
    profiles: Vec<[u8; 4]>,
    names: Vec<(Place, bool, Stamp, String, Option<Picked>)>,
    kinships: Vec<([Place; 2], Stamp, bool)>,
    moves: Vec<(Game, Stamp, Place, Option<u64>)>,
    strikes: Vec<(Game, Stamp, bool)>,
    tries: Vec<(Place, u32, u32)>,
    /// All of a profile's in one row.
    stars: Vec<(Place, Vec<u8>)>,
    beaten: Vec<(Place, u8)>,
    duels: Vec<(Place, Foe, u64, u32, bool, i8)>,
    tallies: Vec<(Place, Foe, [u32; 2], i8)>,
    cleared: Vec<(Place, Week, u32, u32)>,
    /// With the version and the payload of each replay's envelope.
    replays: Vec<(Game, u8, Vec<u8>)>,
    gift: Option<Gift>,
    invitation: Option<Invitation>,
}

impl Tables {
    pub fn of(
        Transfer { origin, facts, replays, gift, invitation }: &Transfer,
        profiles: &Profiles,
    ) -> Result<Self, Fault> {
        let (part, parts) = match *origin {
            Origin::Link { part, parts } => (part, parts),
            Origin::Backup { .. } => (1, 1),
        };
        let mut tables = Self { part, parts, gift: gift.clone(), invitation: invitation.clone(), ..Self::default() };
        tables.profiles = profiles.0.iter().map(|profile| profile.to_le_bytes()).collect();
        tables.add_facts(facts, profiles);
        for (game, replay) in replays {
            let (version, payload) = envelope::unseal(replay.as_bytes())?;
            tables.replays.push((profiles.write_game(*game), version, payload));
        }
        Ok(tables)
    }

    fn add_facts(&mut self, facts: &Facts, profiles: &Profiles) {
        let place = |profile| profiles.place_of(profile);
        for Name { profile, is_own, stamp, text, face } in facts.names.iter().cloned() {
            self.names.push((
                place(profile),
                is_own,
                stamp,
                text,
                face.map(|picked| (picked.count, picked.face.number())),
            ));
        }
        for &Kinship { pair, stamp, is_same } in facts.kinships.iter() {
            self.kinships.push((pair.map(place), stamp, is_same));
        }
        for &Move { game, stamp, owner, par } in facts.moves.iter() {
            self.moves.push((profiles.write_game(game), stamp, place(owner), par));
        }
        for &Strike { game, stamp, is_struck } in facts.strikes.iter() {
            self.strikes.push((profiles.write_game(game), stamp, is_struck));
        }
        for &Tries { profile, contest, count } in facts.tries.iter() {
            self.tries.push((place(profile), contest, count));
        }
        let all_stars: Vec<&Stars> = facts.stars.iter().collect();
        for own in all_stars.chunk_by(|a, b| a.profile == b.profile) {
            self.stars.push((place(own[0].profile), stars::pack(own)));
        }
        for &Beaten { profile, strength } in facts.beaten.iter() {
            self.beaten.push((place(profile), strength));
        }
        for &Duel { profile, foe, id, minute, is_won, head_start } in facts.duels.iter() {
            self.duels.push((place(profile), profiles.write_foe(foe), id, minute, is_won, head_start));
        }
        for &Tally { profile, foe, wins, head_start } in facts.tallies.iter() {
            self.tallies.push((place(profile), profiles.write_foe(foe), wins, head_start));
        }
        for &Cleared { profile, week, device, rows } in facts.cleared.iter() {
            self.cleared.push((place(profile), week, device, rows));
        }
    }

    pub fn profiles(&self) -> Profiles {
        Profiles(self.profiles.iter().copied().map(u32::from_le_bytes).collect())
    }

    /// Skips a replay of a later format or mode.
    pub fn into_transfer(self, profiles: &Profiles) -> Result<Transfer, Fault> {
        let mut replays = Vec::new();
        for (game, version, payload) in &self.replays {
            if replay::is_known((*version).into(), payload) {
                replays.push((profiles.read_game(*game)?, envelope::seal(*version, payload)));
            }
        }
        let origin = Origin::Link { part: self.part, parts: self.parts };
        let (gift, invitation) = (self.gift.clone(), self.invitation.clone());
        Ok(Transfer { origin, replays, gift, invitation, facts: self.into_facts(profiles)? })
    }

    fn into_facts(self, profiles: &Profiles) -> Result<Facts, Fault> {
        let mut facts = Facts::default();
        for (place, is_own, stamp, text, face) in self.names {
            let face = face.map(|(count, number)| PickedFace { count, face: Face::numbered(number.into()) });
            facts.names.add(Name { profile: profiles.at(place)?, is_own, stamp, text, face });
        }
        for ([one, other], stamp, is_same) in self.kinships {
            facts.kinships.add(Kinship::new(profiles.at(one)?, profiles.at(other)?, is_same, stamp));
        }
        for (game, stamp, owner, par) in self.moves {
            facts.moves.add(Move { game: profiles.read_game(game)?, stamp, owner: profiles.at(owner)?, par });
        }
        for (game, stamp, is_struck) in self.strikes {
            facts.strikes.add(Strike { game: profiles.read_game(game)?, stamp, is_struck });
        }
        for (place, contest, count) in self.tries {
            facts.tries.add(Tries { profile: profiles.at(place)?, contest, count });
        }
        for (place, bytes) in self.stars {
            facts.stars.merge(Table::from_iter(stars::unpack(profiles.at(place)?, &bytes)));
        }
        for (place, strength) in self.beaten {
            facts.beaten.add(Beaten { profile: profiles.at(place)?, strength });
        }
        for (place, foe, id, minute, is_won, head_start) in self.duels {
            let (profile, foe) = (profiles.at(place)?, profiles.read_foe(foe)?);
            facts.duels.add(Duel { profile, foe, id, minute, is_won, head_start }.as_told());
        }
        for (place, foe, wins, head_start) in self.tallies {
            let (profile, foe) = (profiles.at(place)?, profiles.read_foe(foe)?);
            facts.tallies.add(Tally { profile, foe, wins, head_start }.as_told());
        }
        for (place, week, device, rows) in self.cleared {
            facts.cleared.add(Cleared { profile: profiles.at(place)?, week, device, rows });
        }
        Ok(facts)
    }
}
