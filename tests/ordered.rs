//! The shared map and sort agree with the standard ones.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Included, Unbounded};

use snowstack::ordered::{Map, Set, Sort};
use snowstack::sim::Rng;

/// Enough to fill and split several runs.
const KEYS: usize = 4000;

fn assert_alike(map: &Map<usize, usize>, standard: &BTreeMap<usize, usize>, rng: &mut Rng) {
    assert_eq!(map.len(), standard.len());
    assert!(map.iter().eq(standard));
    assert!(map.clone().into_values().eq(standard.values().copied()));
    for _ in 0..20 {
        let low = rng.below(KEYS);
        let high = low + 1 + rng.below(KEYS / 2);
        assert_eq!(map.get(&low), standard.get(&low));
        for start in [Included(low), Excluded(low), Unbounded] {
            for end in [Included(high), Excluded(high), Unbounded] {
                assert!(map.range((start, end)).eq(standard.range((start, end))));
                assert!(map.range((start, end)).rev().eq(standard.range((start, end)).rev()));
            }
        }
    }
}

#[test]
fn a_map_agrees_with_the_standard_one_as_it_fills_and_empties() {
    let mut rng = Rng::new(1);
    let mut standard: BTreeMap<usize, usize> = (0..KEYS / 3).map(|key| (key, key)).collect();
    let mut map: Map<usize, usize> = standard.clone().into_iter().collect();
    for kept_below in (0..=KEYS).rev().step_by(KEYS / 8) {
        for _ in 0..KEYS {
            let (key, value) = (rng.below(KEYS), rng.below(KEYS));
            match rng.below(3) {
                0 => assert_eq!(map.remove(&key), standard.remove(&key)),
                1 => assert_eq!(map.get_or_insert(key, value), standard.entry(key).or_insert(value)),
                _ => {
                    map.insert(key, value);
                    standard.insert(key, value);
                }
            }
        }
        assert_alike(&map, &standard, &mut rng);
        map.retain(|&value| value < kept_below);
        standard.retain(|_, value| *value < kept_below);
        assert_alike(&map, &standard, &mut rng);
    }
    assert!(map.is_empty());
}

#[test]
fn a_set_does_not_depend_on_the_order_of_arrival() {
    let mut set: Set<usize> = (0..KEYS).rev().collect();
    assert_eq!(set, (0..KEYS).collect());
    assert_eq!([set.insert(KEYS - 1), set.insert(KEYS), set.insert(KEYS)], [false, true, false]);
    assert!(set.into_iter().eq(0..=KEYS));
}

#[test]
fn the_sort_is_stable() {
    let mut rng = Rng::new(2);
    for length in 0..200 {
        let mut items: Vec<(usize, usize)> = (0..length).map(|index| (rng.below(10), index)).collect();
        let mut standard = items.clone();
        items.order_by_key(|&(key, _)| key);
        standard.sort_by_key(|&(key, _)| key);
        assert_eq!(items, standard);
    }
}
