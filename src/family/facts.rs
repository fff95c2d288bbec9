use serde::{Deserialize, Serialize};

use super::{
    Beaten, Cleared, Device, Draft, Duel, Ended, GameResult, Hiding, Kinship, Latest, Membership, Move, Name, News,
    Nickname, OpenedGift, Player, Podium, Record, SavedGame, Settings, Solved, Stamp, Stars, Strike, Table, Tally,
    Tries,
};

/// States each table once.
macro_rules! tables {
    ($($name:ident: $row:ty,)*) => {
        /// Rows of any of the tables: all that a phone knows, a page of its storage, or what a link brings.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Facts {
            $(#[serde(skip_serializing_if = "Table::is_empty")] pub $name: Table<$row>,)*
        }

        impl Facts {
            /// Returns the rows that changed, as they now stand.
            pub fn merge(&mut self, other: Self) -> Self {
                Self { $($name: self.$name.merge(other.$name),)* }
            }

            /// The rows that would change `known`.
            pub fn beyond(&self, known: &Self) -> Self {
                Self { $($name: self.$name.filtered(|row| !known.$name.covers(row)),)* }
            }

            /// In all the tables together.
            pub fn rows(&self) -> usize {
                [$(self.$name.len()),*].into_iter().sum()
            }

            /// The names of the tables that have rows.
            pub fn tables(&self) -> Vec<&'static str> {
                let tables = [$((stringify!($name), self.$name.is_empty())),*];
                tables.into_iter().filter(|(_, is_empty)| !is_empty).map(|(name, _)| name).collect()
            }

            /// One table alone. Nothing if there is none of that name.
            pub fn table(&self, name: &str) -> Option<Self> {
                let mut alone = Self::default();
                match name {
                    $(stringify!($name) => alone.$name = self.$name.clone(),)*
                    _ => return None,
                }
                Some(alone)
            }
        }

        $(impl From<$row> for Facts {
            fn from(row: $row) -> Self {
                let mut facts = Self::default();
                facts.$name.add(row);
                facts
            }
        })*
    };
}

tables! {
    // These travel.
    names: Name,
    kinships: Kinship,
    results: GameResult,
    moves: Move,
    strikes: Strike,
    records: Record,
    tries: Tries,
    stars: Stars,
    beaten: Beaten,
    duels: Duel,
    tallies: Tally,
    cleared: Cleared,
    // These go into backups too.
    players: Player,
    nicknames: Nickname,
    hidings: Hiding,
    solved: Solved,
    settings: Settings,
    games: SavedGame,
    ended: Ended,
    gifts: OpenedGift,
    draft: Latest<Draft>,
    membership: Membership,
    // These never leave the phone.
    news: News,
    podiums: Podium,
    device: Device,
}

impl Facts {
    pub fn is_empty(&self) -> bool {
        self.tables().is_empty()
    }

    /// Those of the facts that travel.
    pub fn lower_stamps(&mut self, ceiling: Stamp) {
        let lowered = |stamp: Stamp| stamp.min(ceiling);
        self.names = self.names.iter().map(|name| Name { stamp: lowered(name.stamp), ..name.clone() }).collect();
        self.kinships = self.kinships.iter().map(|&said| Kinship { stamp: lowered(said.stamp), ..said }).collect();
        self.moves = self.moves.iter().map(|&moved| Move { stamp: lowered(moved.stamp), ..moved }).collect();
        self.strikes = self.strikes.iter().map(|&strike| Strike { stamp: lowered(strike.stamp), ..strike }).collect();
    }
}
