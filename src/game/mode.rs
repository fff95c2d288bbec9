//! The one statement of each mode. The build hands the page what it needs of this table.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::sim::{MAX_TICKS, name_of, named};
use crate::{blocks, snake};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum ModeId {
    #[default]
    Marathon,
    Sprint,
    Ultra,
    Daily,
    Calm,
    Classic,
    Bubbles,
    Longbar,
    Snake,
    Puzzle,
    Dig,
    SnakeWrap,
    Duel,
    Patience,
}

impl ModeId {
    pub fn name(self) -> &'static str {
        name_of(self)
    }
}

/// Which game a mode is, and under what rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Blocks(&'static blocks::Rules),
    Snake(&'static snake::Rules),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub enum Ranking {
    #[serde(rename = "score")]
    ByScore,
    /// The quickest win. A game that is not won has no place.
    #[serde(rename = "time")]
    ByTime,
    #[serde(rename = "none")]
    Unranked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Squares,
    Circles,
    /// Blue while falling, grey once settled.
    TwoTone,
}

/// Where the tab Games offers a mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Featured,
    UnderMore,
    /// It has screens of its own.
    Nowhere,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mode {
    pub id: ModeId,
    pub rules: Rules,
    pub ranking: Ranking,
    pub look: Look,
    pub listing: Listing,
    pub has_start_level: bool,
    /// Without a seed, it takes the local date, and each day is a contest of its own.
    pub seeded_by_date: bool,
}

const fn mode(id: ModeId, rules: Rules) -> Mode {
    Mode {
        id,
        rules,
        ranking: Ranking::ByScore,
        look: Look::Squares,
        listing: Listing::Featured,
        has_start_level: false,
        seeded_by_date: false,
    }
}

/// A replay names its mode by its place here, so new modes and new rule versions go at the end.
pub static MODES: &[Mode] = &[
    Mode { has_start_level: true, ..mode(ModeId::Marathon, Rules::Blocks(&blocks::MARATHON)) },
    Mode { ranking: Ranking::ByTime, ..mode(ModeId::Sprint, Rules::Blocks(&blocks::SPRINT)) },
    Mode { listing: Listing::UnderMore, ..mode(ModeId::Ultra, Rules::Blocks(&blocks::ULTRA)) },
    Mode { seeded_by_date: true, ..mode(ModeId::Daily, Rules::Blocks(&blocks::ULTRA)) },
    Mode { ranking: Ranking::Unranked, ..mode(ModeId::Calm, Rules::Blocks(&blocks::CALM)) },
    Mode { listing: Listing::UnderMore, ..mode(ModeId::Classic, Rules::Blocks(&blocks::CLASSIC)) },
    Mode { look: Look::Circles, listing: Listing::UnderMore, ..mode(ModeId::Bubbles, Rules::Blocks(&blocks::BUBBLES)) },
    Mode { look: Look::TwoTone, listing: Listing::UnderMore, ..mode(ModeId::Longbar, Rules::Blocks(&blocks::LONGBAR)) },
    mode(ModeId::Snake, Rules::Snake(&snake::WALLED)),
    Mode {
        ranking: Ranking::Unranked,
        listing: Listing::Nowhere,
        ..mode(ModeId::Puzzle, Rules::Blocks(&blocks::PUZZLE))
    },
    Mode { ranking: Ranking::ByTime, listing: Listing::UnderMore, ..mode(ModeId::Dig, Rules::Blocks(&blocks::DIG)) },
    Mode { listing: Listing::UnderMore, ..mode(ModeId::SnakeWrap, Rules::Snake(&snake::WRAPPED)) },
    Mode { ranking: Ranking::Unranked, listing: Listing::Nowhere, ..mode(ModeId::Duel, Rules::Blocks(&blocks::DUEL)) },
    mode(ModeId::Patience, Rules::Blocks(&blocks::PATIENCE)),
];

impl Mode {
    /// The ids are declared in the order of [`MODES`].
    pub fn of(id: ModeId) -> &'static Self {
        &MODES[id as usize]
    }

    pub fn from_id(id: &str) -> Option<&'static Self> {
        named(id).map(Self::of)
    }

    /// It is won at this many lines, unless that is 0.
    pub fn goal(&self) -> u32 {
        self.blocks().and_then(|rules| rules.goal.map(|goal| goal.count.max(rules.snow_rows as u32))).unwrap_or(0)
    }

    /// The mode with undo, in which positions from other games are tried.
    pub fn for_practice() -> &'static Self {
        &MODES[4]
    }

    /// Its pieces run out, so it needs a queue and a goal.
    pub fn is_puzzle(&self) -> bool {
        self.blocks().is_some_and(|rules| rules.dealing == blocks::Dealing::Finite)
    }

    pub fn for_duels() -> &'static Self {
        &MODES[12]
    }

    pub fn is_duel(&self) -> bool {
        self.blocks().is_some_and(|rules| rules.duel)
    }

    pub fn number(&self) -> u8 {
        MODES.iter().take_while(|mode| mode.id != self.id).count() as u8
    }

    pub fn blocks(&self) -> Option<&'static blocks::Rules> {
        match self.rules {
            Rules::Blocks(rules) => Some(rules),
            Rules::Snake(_) => None,
        }
    }

    /// Columns and rows.
    pub fn size(&self) -> [i8; 2] {
        match self.rules {
            Rules::Blocks(rules) => [rules.width, rules.height],
            Rules::Snake(rules) => [rules.width, rules.height],
        }
    }

    /// The tick at which a game runs out of time.
    pub fn last_tick(&self) -> u32 {
        self.blocks().and_then(|rules| rules.time_limit).unwrap_or(MAX_TICKS)
    }
}
