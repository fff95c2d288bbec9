use std::fmt::{self, Debug, Formatter};
use std::ops::{Index, RangeBounds};

use super::Set;
use super::sort::rearrange;

/// Lists its entries in the order of their keys. Maps with one type of key share the code that searches them.
#[derive(Clone)]
pub struct Map<K, V> {
    set: Set<K>,
    /// Each at the index of its key.
    values: Vec<V>,
}

impl<K: Ord, V> Map<K, V> {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn contains_key(&self, key: &K) -> bool {
        self.set.contains(key)
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        self.set.index_of(key).map(|index| &self.values[index])
    }

    pub fn get_or_insert_with(&mut self, key: K, value: impl FnOnce() -> V) -> &mut V {
        let index = self.set.index_for(key);
        if index == self.values.len() {
            self.values.push(value());
        }
        &mut self.values[index]
    }

    pub fn get_or_insert(&mut self, key: K, value: V) -> &mut V {
        self.get_or_insert_with(key, || value)
    }

    pub fn get_or_default(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        self.get_or_insert_with(key, V::default)
    }

    pub fn insert(&mut self, key: K, value: V) {
        match self.values.get_mut(self.set.index_for(key)) {
            Some(known) => *known = value,
            None => self.values.push(value),
        }
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        self.set.index_of(key).map(|index| self.swap_remove(index))
    }

    pub fn retain(&mut self, is_kept: impl Fn(&V) -> bool) {
        for index in (0..self.len()).rev() {
            if !is_kept(&self.values[index]) {
                self.swap_remove(index);
            }
        }
    }

    pub fn keys(&self) -> impl DoubleEndedIterator<Item = &K> + Clone {
        self.set.iter()
    }

    pub fn values(&self) -> impl DoubleEndedIterator<Item = &V> + Clone {
        self.set.order.all().map(|index| &self.values[index])
    }

    pub fn into_values(mut self) -> std::vec::IntoIter<V> {
        rearrange(&mut self.values, self.set.order.all().collect());
        self.values.into_iter()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&K, &V)> {
        self.set.order.all().map(|index| self.entry_at(index))
    }

    pub fn range(&self, keys: impl RangeBounds<K>) -> impl DoubleEndedIterator<Item = (&K, &V)> {
        self.set.indices_in(keys.start_bound(), keys.end_bound()).map(|index| self.entry_at(index))
    }

    fn entry_at(&self, index: usize) -> (&K, &V) {
        (&self.set.keys[index], &self.values[index])
    }

    fn swap_remove(&mut self, index: usize) -> V {
        self.set.swap_remove(index);
        self.values.swap_remove(index)
    }
}

impl<K, V> Default for Map<K, V> {
    fn default() -> Self {
        Self { set: Set::default(), values: Vec::new() }
    }
}

impl<K: Ord, V> Index<&K> for Map<K, V> {
    type Output = V;

    fn index(&self, key: &K) -> &V {
        self.get(key).expect("the map has that key")
    }
}

impl<K: Ord, V> Extend<(K, V)> for Map<K, V> {
    fn extend<Entries: IntoIterator<Item = (K, V)>>(&mut self, entries: Entries) {
        for (key, value) in entries {
            self.insert(key, value);
        }
    }
}

impl<K: Ord, V> FromIterator<(K, V)> for Map<K, V> {
    fn from_iter<Entries: IntoIterator<Item = (K, V)>>(entries: Entries) -> Self {
        let mut map = Self::new();
        map.extend(entries);
        map
    }
}

impl<K: Ord, V, const N: usize> From<[(K, V); N]> for Map<K, V> {
    fn from(entries: [(K, V); N]) -> Self {
        Self::from_iter(entries)
    }
}

impl<K: Ord, V: PartialEq> PartialEq for Map<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<K: Ord + Debug, V: Debug> Debug for Map<K, V> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.debug_map().entries(self.iter()).finish()
    }
}
