//! Who was who on the phone that sent a link of version 1.

use crate::family::{Kinship, ProfileId, Spelling, Stamp, Table};
use crate::ordered::{Map, Set};

/// Anything that a player says later overrules the sender's grouping.
const EARLIEST: Stamp = 1;
/// Of how many namesakes each person is told apart. All pairs of a crowd would be too many.
const MOST_NAMESAKES: usize = 12;

/// A profile in `members` belongs to the person that is stated there. Any others are one person if their names match.
pub fn kinships_of(
    names: &Map<ProfileId, String>,
    members: &Map<ProfileId, ProfileId>,
    spelling: &dyn Spelling,
) -> Table<Kinship> {
    let mut person_of = members.clone();
    let mut first_of_name: Map<String, ProfileId> = Map::new();
    let mut people_of_name: Map<String, Set<ProfileId>> = Map::new();
    for (&profile, name) in names.iter().filter(|(_, name)| !name.is_empty()) {
        let key = spelling.key(name);
        let person = *person_of.get_or_insert_with(profile, || *first_of_name.get_or_insert(key.clone(), profile));
        people_of_name.get_or_default(key).insert(person);
    }

    let joined = person_of.iter().filter(|(profile, person)| profile != person);
    let mut kinships: Table<Kinship> =
        joined.map(|(&profile, &person)| Kinship::new(profile, person, true, EARLIEST)).collect();
    for people in people_of_name.values() {
        for &one in people.iter() {
            for &other in people.range(..one).rev().take(MOST_NAMESAKES) {
                kinships.add(Kinship::new(one, other, false, EARLIEST));
            }
        }
    }
    kinships
}
