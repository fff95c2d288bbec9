use std::fmt::{self, Debug, Formatter};
use std::ops::{Bound, RangeBounds};

use super::order::{Indices, Order, Place};
use super::sort::rearrange;

/// Lists its keys lowest first.
#[derive(Clone)]
pub struct Set<K> {
    /// In no order. A new one goes last, and the last fills the gap that a removal leaves.
    pub(super) keys: Vec<K>,
    pub(super) order: Order,
}

impl<K: Ord> Set<K> {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    pub fn contains(&self, key: &K) -> bool {
        self.index_of(key).is_some()
    }

    /// True if it is new.
    pub fn insert(&mut self, key: K) -> bool {
        let count = self.len();
        self.index_for(key) == count
    }

    pub fn remove(&mut self, key: &K) {
        if let Some(index) = self.index_of(key) {
            self.swap_remove(index);
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &K> + Clone {
        self.order.all().map(|index| &self.keys[index])
    }

    pub fn range(&self, keys: impl RangeBounds<K>) -> impl DoubleEndedIterator<Item = &K> {
        self.indices_in(keys.start_bound(), keys.end_bound()).map(|index| &self.keys[index])
    }

    pub(super) fn index_of(&self, key: &K) -> Option<usize> {
        self.order.at(self.place_of(key)).filter(|&index| self.keys[index] == *key)
    }

    /// Adds the key if it is new.
    pub(super) fn index_for(&mut self, key: K) -> usize {
        let place = self.place_of(&key);
        if let Some(index) = self.order.at(place).filter(|&index| self.keys[index] == key) {
            return index;
        }
        let index = self.len();
        self.keys.push(key);
        self.order.insert(place, index);
        index
    }

    pub(super) fn swap_remove(&mut self, index: usize) {
        let [removed, last] = [self.place_of(&self.keys[index]), self.place_of(&self.keys[self.len() - 1])];
        self.order.replace(last, index);
        self.order.remove(removed);
        self.keys.swap_remove(index);
    }

    pub(super) fn indices_in(&self, start: Bound<&K>, end: Bound<&K>) -> Indices<'_> {
        let front = match start {
            Bound::Included(key) => self.place_of(key),
            Bound::Excluded(key) => self.place_after(key),
            Bound::Unbounded => Order::START,
        };
        let back = match end {
            Bound::Included(key) => self.place_after(key),
            Bound::Excluded(key) => self.place_of(key),
            Bound::Unbounded => self.order.end(),
        };
        self.order.between(front, back)
    }

    /// Where it is, or would go.
    fn place_of(&self, key: &K) -> Place {
        self.order.after(&|index| self.keys[index] < *key)
    }

    fn place_after(&self, key: &K) -> Place {
        self.order.after(&|index| self.keys[index] <= *key)
    }
}

impl<K> Default for Set<K> {
    fn default() -> Self {
        Self { keys: Vec::new(), order: Order::default() }
    }
}

impl<K: Ord> Extend<K> for Set<K> {
    fn extend<Keys: IntoIterator<Item = K>>(&mut self, keys: Keys) {
        for key in keys {
            self.insert(key);
        }
    }
}

impl<K: Ord> FromIterator<K> for Set<K> {
    fn from_iter<Keys: IntoIterator<Item = K>>(keys: Keys) -> Self {
        let mut set = Self::new();
        set.extend(keys);
        set
    }
}

impl<K: Ord, const N: usize> From<[K; N]> for Set<K> {
    fn from(keys: [K; N]) -> Self {
        Self::from_iter(keys)
    }
}

impl<K> IntoIterator for Set<K> {
    type Item = K;
    type IntoIter = std::vec::IntoIter<K>;

    fn into_iter(mut self) -> Self::IntoIter {
        rearrange(&mut self.keys, self.order.all().collect());
        self.keys.into_iter()
    }
}

impl<K: Ord> PartialEq for Set<K> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<K: Ord + Debug> Debug for Set<K> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.debug_set().entries(self.iter()).finish()
    }
}
