//! Which profiles are one person, from what players have said of pairs of them.

use std::cmp::Reverse;

use super::{Kinship, ProfileId, Table};
use crate::ordered::{Map, Set, Sort};

#[derive(Default)]
struct Group {
    members: Vec<ProfileId>,
    /// The groups that it must not be joined to.
    apart_from: Set<usize>,
}

/// The latest word counts first: two profiles are joined unless that would join a pair that a later word keeps apart.
/// `profiles` has all that the kinships name. The groups are sorted, and so is each one.
pub(super) fn groups(profiles: Set<ProfileId>, kinships: &Table<Kinship>) -> Vec<Vec<ProfileId>> {
    let mut group_of: Map<ProfileId, usize> = profiles.iter().copied().zip(0..).collect();
    let mut groups: Vec<Group> = profiles.iter().map(|&id| Group { members: vec![id], ..Group::default() }).collect();
    let mut said: Vec<&Kinship> = kinships.iter().collect();
    said.order_by_key(|kinship| Reverse((kinship.stamp, kinship.is_same, kinship.pair)));

    for kinship in said {
        let mut pair = kinship.pair.map(|profile| group_of[&profile]);
        // Emptying the smaller into the larger keeps a long list from taking quadratic time.
        pair.order_by_key(|&index| groups[index].members.len() + groups[index].apart_from.len());
        let [smaller, larger] = pair;
        if smaller == larger || groups[smaller].apart_from.contains(&larger) {
            continue;
        }
        if !kinship.is_same {
            groups[smaller].apart_from.insert(larger);
            groups[larger].apart_from.insert(smaller);
            continue;
        }
        let Group { members, apart_from } = std::mem::take(&mut groups[smaller]);
        for other in apart_from {
            groups[other].apart_from.remove(&smaller);
            groups[other].apart_from.insert(larger);
            groups[larger].apart_from.insert(other);
        }
        group_of.extend(members.iter().map(|&profile| (profile, larger)));
        groups[larger].members.extend(members);
    }

    let mut people: Vec<Vec<ProfileId>> = groups.into_iter().map(|group| group.members).collect();
    people.retain(|members| !members.is_empty());
    for members in &mut people {
        members.order_by(Ord::cmp);
    }
    people.order_by_key(|members| members[0]);
    people
}
