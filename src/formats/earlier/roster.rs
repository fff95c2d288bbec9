//! Version 1's `players` and `members`: who plays here, what they are called, and which profiles are one person.
//!
//! Either page can come without the other, long after the rest, so what the ledger already knows stands in for it.

use serde_json::Value;

use super::columns::{flag, number, stamp, stamp_of_revision, text};
use crate::family::{Facts, Hiding, Kinship, Ledger, Name, Player, ProfileId, Spelling, Stamp};
use crate::ordered::{Map, Set};

/// The stamp of whatever follows from names alone. Any row of `members` beats it.
const INFERRED: Stamp = 1;
/// Every pair is stated for up to this many namesakes, or profiles of one person. More are linked as a chain.
const MOST_PAIRED: usize = 32;

#[derive(Default)]
struct Profile {
    /// The count of renames, then the name.
    name: (u64, String),
    removals: u64,
    is_local: bool,
}

#[derive(Default)]
pub struct Roster {
    pub has_players_page: bool,
    profiles: Map<ProfileId, Profile>,
    /// A stamp, and a number that the profiles of one person share.
    members: Map<ProfileId, (Stamp, u32)>,
}

/// A profile, as far as grouping goes.
struct Member {
    id: ProfileId,
    name_key: String,
    group: u32,
    /// That of its row in `members`.
    stamp: Option<Stamp>,
    /// The ledger has placed it already.
    is_known: bool,
}

impl Roster {
    pub fn take_player(&mut self, row: &Value) -> Option<()> {
        let (id, name, removals) = (number(&row[0])?, (number(&row[2])?, text(&row[1])?), stamp(&row[3])?);
        let joined = self.profiles.get_or_default(id);
        joined.name = name.max(std::mem::take(&mut joined.name));
        joined.removals = removals.max(joined.removals);
        joined.is_local |= flag(&row[4]);
        Some(())
    }

    pub fn take_member(&mut self, row: &Value) -> Option<()> {
        let note = (stamp(&row[1])?, number(&row[2]["person"])?);
        let latest = self.members.get_or_default(row[0].as_str()?.parse().ok()?);
        *latest = note.max(*latest);
        Some(())
    }

    /// `played` are the profiles that have results or saved games.
    pub fn into_facts(mut self, played: &Set<ProfileId>, ledger: Option<&Ledger>, spelling: &dyn Spelling) -> Facts {
        // A game outlives the loss of its player's row. Until some players have been read, that row may yet come.
        if self.has_players_page || ledger.is_some_and(|ledger| !ledger.facts().names.is_empty()) {
            for &id in played.iter().filter(|&&id| ledger.is_none_or(|ledger| ledger.person(id).is_none())) {
                self.profiles.get_or_insert(id, Profile { is_local: true, ..Profile::default() });
            }
        }
        let members = self.grouped(ledger, spelling);
        let mut facts = Facts::default();
        for member in &members {
            self.add_profile(&mut facts, member.id);
        }
        for group in gathered(&members, |member| member.group) {
            self.add_hidings(&mut facts, &group, ledger);
            add_kinships(&mut facts, &group);
        }
        for namesakes in
            gathered(members.iter().filter(|member| !member.name_key.is_empty()), |member| &member.name_key)
        {
            add_kinships(&mut facts, &namesakes);
        }
        // Profiles that an earlier migration joined may have been separated since, and renamed.
        let member = |id| members.binary_search_by_key(&id, |member| member.id).ok().map(|index| &members[index]);
        for said in ledger.iter().flat_map(|ledger| ledger.facts().kinships.iter()) {
            if let [Some(one), Some(other)] = said.pair.map(member) {
                add_kinships(&mut facts, &[one, other]);
            }
        }
        facts
    }

    /// In order of id. A profile with no row in `members` comes from the first release, where one name meant one person.
    fn grouped(&self, ledger: Option<&Ledger>, spelling: &dyn Spelling) -> Vec<Member> {
        let ids: Set<ProfileId> = self.profiles.keys().chain(self.members.keys()).copied().collect();
        let mut members = Vec::new();
        let mut groups_by_name = Map::new();
        for id in ids {
            let known_name = ledger.and_then(|ledger| ledger.facts().names.get(&id)).map(|name| &name.text);
            let name = self.profiles.get(&id).map(|profile| &profile.name.1).or(known_name);
            let name_key = name.map(|name| spelling.key(&spelling.clean_name(name))).unwrap_or_default();
            let known_group = known_name.and_then(|_| ledger?.person(id)).map(|person| person.profiles[0]);
            let row = self.members.get(&id);
            let group = row.map(|&(_, group)| group).or(known_group);
            if let Some(group) = group {
                groups_by_name.insert(name_key.clone(), group);
            }
            let stamp = row.map(|&(stamp, _)| stamp);
            members.push(Member { id, name_key, group: group.unwrap_or(id), stamp, is_known: known_name.is_some() });
        }
        for member in &mut members {
            if member.stamp.is_none() && !member.is_known && !member.name_key.is_empty() {
                member.group = *groups_by_name.get_or_insert(member.name_key.clone(), member.id);
            }
        }
        members
    }

    /// Even a profile without a name gets a row in `names`, by which a later migration knows that it has been placed.
    fn add_profile(&self, facts: &mut Facts, id: ProfileId) {
        let unknown = Profile::default();
        let Profile { name: (renames, text), is_local, .. } = self.profiles.get(&id).unwrap_or(&unknown);
        let is_own = *is_local && !text.is_empty();
        facts.names.add(Name {
            profile: id,
            is_own,
            stamp: stamp_of_revision(*renames),
            text: text.clone(),
            face: None,
        });
        if *is_local {
            facts.players.add(Player { profile: id, since: 1, is_adopted: false });
        }
    }

    /// The highest count of removals among a person's profiles decided. The ledger asks only those that play here, so they
    /// take it on, unless they were migrated before and may have been joined to someone hidden since.
    fn add_hidings(&self, facts: &mut Facts, group: &[&Member], ledger: Option<&Ledger>) {
        let profiles = group.iter().filter_map(|member| Some((member.id, self.profiles.get(&member.id)?)));
        let highest = profiles.clone().map(|(_, profile)| profile.removals).max().unwrap_or(0);
        for (id, profile) in profiles {
            let known_name = ledger.and_then(|ledger| ledger.facts().names.get(&id));
            let is_new = known_name.is_none_or(|name| !name.is_own);
            let removals = if profile.is_local && is_new { highest } else { profile.removals };
            if removals > 0 {
                facts.hidings.add(Hiding { profile: id, stamp: removals, is_hidden: removals % 2 == 1 });
            }
        }
    }
}

fn gathered<'a, Key: Ord>(
    members: impl IntoIterator<Item = &'a Member>,
    key: impl Fn(&'a Member) -> Key,
) -> impl Iterator<Item = Vec<&'a Member>> {
    let mut lists: Map<Key, Vec<&Member>> = Map::new();
    for member in members {
        lists.get_or_default(key(member)).push(member);
    }
    lists.into_values()
}

/// Says of each pair whether it is one person, unless only names could tell and the ledger has placed both.
fn add_kinships(facts: &mut Facts, members: &[&Member]) {
    for (index, one) in members.iter().enumerate() {
        for other in &members[index.saturating_sub(MOST_PAIRED)..index] {
            let stamp = match (one.stamp, other.stamp) {
                (Some(one), Some(other)) => one.max(other).max(INFERRED + 1),
                _ if one.is_known && other.is_known => continue,
                _ => INFERRED,
            };
            facts.kinships.add(Kinship::new(one.id, other.id, one.group == other.group, stamp));
        }
    }
}
