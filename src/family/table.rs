//! A set of rows, in which two versions of a row merge into one that does not depend on their order.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::ordered::Map;

pub trait Row: Clone + PartialEq {
    type Key: Ord + Clone;

    fn key(&self) -> Self::Key;

    /// For two rows of one key. Commutative, associative and idempotent.
    fn merged(&self, other: &Self) -> Self;
}

/// Makes a type a [`Row`] of which the greater version stands, so the order of its fields is its rule.
macro_rules! greater_stands {
    ($row:ty, $key:ty, |$this:ident| $key_of:expr) => {
        impl $crate::family::Row for $row {
            type Key = $key;

            fn key(&self) -> $key {
                let $this = self;
                $key_of
            }

            fn merged(&self, other: &Self) -> Self {
                self.max(other).clone()
            }
        }
    };
}
pub(super) use greater_stands;

/// It is written as a list of its rows, in the order of their keys.
#[derive(Clone, PartialEq)]
pub struct Table<R: Row>(Map<R::Key, R>);

impl<R: Row> Table<R> {
    pub fn get(&self, key: &R::Key) -> Option<&R> {
        self.0.get(key)
    }

    pub fn contains(&self, key: &R::Key) -> bool {
        self.0.contains_key(key)
    }

    /// True if adding this row would change nothing.
    pub fn covers(&self, row: &R) -> bool {
        self.get(&row.key()).is_some_and(|known| known.merged(row) == *known)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &R> + Clone {
        self.0.values()
    }

    pub fn range(&self, keys: RangeInclusive<R::Key>) -> impl Iterator<Item = &R> {
        self.0.range(keys).map(|(_, row)| row)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns the row as it now stands, if that is a change.
    pub fn add(&mut self, row: R) -> Option<&R> {
        let mut is_new = false;
        let known = self.0.get_or_insert_with(row.key(), || {
            is_new = true;
            row.clone()
        });
        if is_new {
            return Some(known);
        }
        let merged = known.merged(&row);
        if merged == *known {
            return None;
        }
        *known = merged;
        Some(known)
    }

    /// Returns the rows that changed, as they now stand.
    pub fn merge(&mut self, other: Self) -> Self {
        let mut changed = Self::default();
        for row in other.iter() {
            if let Some(merged) = self.add(row.clone()) {
                changed.add(merged.clone());
            }
        }
        changed
    }

    pub fn remove(&mut self, key: &R::Key) -> Option<R> {
        self.0.remove(key)
    }

    pub fn retain(&mut self, is_kept: impl Fn(&R) -> bool) {
        self.0.retain(is_kept);
    }

    pub fn filtered(&self, mut is_kept: impl FnMut(&R) -> bool) -> Self {
        self.iter().filter(|row| is_kept(row)).cloned().collect()
    }
}

impl<R: Row> Default for Table<R> {
    fn default() -> Self {
        Self(Map::new())
    }
}

impl<R: Row> FromIterator<R> for Table<R> {
    fn from_iter<Rows: IntoIterator<Item = R>>(rows: Rows) -> Self {
        let mut table = Self::default();
        for row in rows {
            table.add(row);
        }
        table
    }
}

impl<R: Row> From<R> for Table<R> {
    fn from(row: R) -> Self {
        Self::from_iter([row])
    }
}

impl<R: Row + std::fmt::Debug> std::fmt::Debug for Table<R> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_list().entries(self.iter()).finish()
    }
}

impl<R: Row + Serialize> Serialize for Table<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.values())
    }
}

impl<'de, R: Row + Deserialize<'de>> Deserialize<'de> for Table<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<R>::deserialize(deserializer)?.into_iter().collect())
    }
}
