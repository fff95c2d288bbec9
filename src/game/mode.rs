use crate::blocks::{self, Rules};
use crate::snake;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Squares,
    Circles,
    /// Blue while falling, grey once settled.
    TwoTone,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mode {
    pub id: &'static str,
    /// Absent for Snake.
    pub rules: Option<&'static Rules>,
    pub look: Look,
    pub has_start_level: bool,
    /// Without a seed, it takes the local date as YYYYMMDD.
    pub seeded_by_date: bool,
}

const fn mode(id: &'static str, rules: Option<&'static Rules>, look: Look) -> Mode {
    Mode { id, rules, look, has_start_level: false, seeded_by_date: false }
}

/// A replay names its mode by its place here, so new modes and new rule versions go at the end.
pub static MODES: [Mode; 9] = [
    Mode { has_start_level: true, ..mode("marathon", Some(&blocks::MARATHON), Look::Squares) },
    mode("sprint", Some(&blocks::SPRINT), Look::Squares),
    mode("ultra", Some(&blocks::ULTRA), Look::Squares),
    Mode { seeded_by_date: true, ..mode("daily", Some(&blocks::ULTRA), Look::Squares) },
    mode("calm", Some(&blocks::CALM), Look::Squares),
    mode("classic", Some(&blocks::CLASSIC), Look::Squares),
    mode("bubbles", Some(&blocks::BUBBLES), Look::Circles),
    mode("longbar", Some(&blocks::LONGBAR), Look::TwoTone),
    mode("snake", None, Look::Squares),
];

impl Mode {
    pub fn from_id(id: &str) -> Option<&'static Self> {
        MODES.iter().find(|mode| mode.id == id)
    }

    /// The mode with undo, in which positions from other games are tried.
    pub fn for_practice() -> &'static Self {
        &MODES[4]
    }

    pub fn number(&self) -> u8 {
        MODES.iter().take_while(|mode| mode.id != self.id).count() as u8
    }

    /// Columns and rows.
    pub fn size(&self) -> [i8; 2] {
        self.rules.map_or([snake::WIDTH, snake::HEIGHT], |rules| [rules.width, rules.height])
    }
}
