//! The smallest things that go into a link or stay out of it, and how some of them become a link that stands alone.

use crate::family::{Facts, GameId, Ledger, Now, Person, ProfileId, Record, Table, Transfer, Week, Weeks};
use crate::formats::link::mentioned_in;
use crate::ordered::{Map, Set};

#[derive(Clone)]
pub enum Parcel {
    /// A game's result, with any move or strike.
    Result(GameId),
    /// The move or strike alone.
    Correction(GameId),
    /// All of the Dailies that a profile's records vouch for within some weeks, and so the records for those weeks.
    /// Nothing else puts a record into a link.
    Weeks { profile: ProfileId, weeks: Weeks, dailies: Vec<GameId> },
    /// Rows of the small tables.
    Rows(Box<Facts>),
}

impl Parcel {
    pub fn of_rows(rows: impl Into<Facts>) -> Self {
        Self::Rows(Box::new(rows.into()))
    }

    pub fn results(&self) -> &[GameId] {
        match self {
            Self::Result(game) => std::slice::from_ref(game),
            Self::Weeks { dailies, .. } => dailies,
            Self::Correction(_) | Self::Rows(_) => &[],
        }
    }
}

pub struct Packer<'a> {
    pub ledger: &'a Ledger,
    pub now: Now,
    records: Table<Record>,
    /// The profiles of the people on the board.
    shown: Map<ProfileId, &'a Person>,
}

impl<'a> Packer<'a> {
    pub fn new(ledger: &'a Ledger, now: Now) -> Self {
        let profiles_of = |person: &'a Person| person.profiles.iter().map(move |&profile| (profile, person));
        Self { ledger, now, records: ledger.records(now), shown: ledger.listed().flat_map(profiles_of).collect() }
    }

    pub fn is_shown(&self, profile: ProfileId) -> bool {
        self.shown.contains_key(&profile)
    }

    pub fn is_hidden(&self, profile: ProfileId) -> bool {
        self.ledger.person(profile).is_some_and(|person| person.is_hidden)
    }

    /// Names everyone whose facts it has, and `senders` too.
    pub fn pack<'p>(&self, parcels: impl IntoIterator<Item = &'p Parcel>, senders: &[ProfileId]) -> Transfer {
        let mut facts = Facts::default();
        let mut carried: Map<ProfileId, Vec<[Week; 2]>> = Map::new();
        for parcel in parcels {
            for game in parcel.results() {
                if let Some(result) = self.ledger.facts().results.get(game) {
                    facts.results.add(*result);
                }
                self.add_corrections(game, &mut facts);
            }
            match parcel {
                Parcel::Result(_) => {}
                Parcel::Correction(game) => self.add_corrections(game, &mut facts),
                Parcel::Weeks { profile, weeks, .. } => carried.get_or_default(*profile).extend(weeks.stretches()),
                Parcel::Rows(rows) => drop(facts.merge(Facts::clone(rows))),
            }
        }
        let mut named: Set<ProfileId> = carried.keys().chain(senders).copied().collect();
        for (&profile, stretches) in carried.iter() {
            facts.records.merge(self.records_within(profile, &stretches.clone().into()).collect());
        }
        let mut transfer = Transfer::of_link(facts);
        named.extend(mentioned_in(&transfer));
        self.introduce(&named, &mut transfer.facts);
        transfer
    }

    fn add_corrections(&self, game: &GameId, facts: &mut Facts) {
        if let Some(moved) = self.ledger.facts().moves.get(game) {
            facts.moves.add(*moved);
        }
        if let Some(strike) = self.ledger.facts().strikes.get(game) {
            facts.strikes.add(*strike);
        }
    }

    /// A profile's records, vouching for no more than these weeks.
    pub fn records_within(&self, profile: ProfileId, carried: &Weeks) -> impl Iterator<Item = Record> {
        self.records.of_profile(profile).map(|record| {
            let within = |&[start, end]: &[Week; 2]| record.whole.within(start, end).stretches().to_vec();
            let whole: Vec<[Week; 2]> = carried.stretches().iter().flat_map(within).collect();
            Record { whole: whole.into(), ..*record }
        })
    }

    /// The names and kinships of everyone on the board.
    pub fn introductions(&self) -> Facts {
        let mut facts = Facts::default();
        self.introduce(&self.shown.keys().copied().collect(), &mut facts);
        facts
    }

    /// Adds the names and kinships of the people on the board who have any of these profiles.
    fn introduce(&self, profiles: &Set<ProfileId>, facts: &mut Facts) {
        let people = profiles.iter().filter_map(|profile| self.shown.get(profile));
        let theirs: Set<ProfileId> = people.flat_map(|person| &person.profiles).copied().collect();
        let known = self.ledger.facts();
        facts.names = theirs.iter().filter_map(|profile| known.names.get(profile)).cloned().collect();
        facts.kinships = known.kinships.filtered(|said| {
            said.pair.iter().any(|profile| theirs.contains(profile))
                && !said.pair.iter().any(|&profile| self.is_hidden(profile))
        });
    }
}
