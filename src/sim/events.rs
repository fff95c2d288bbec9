use bitflags::{Flags, bitflags};
use serde::Serialize;
use tsify::Tsify;

bitflags! {
    /// The set of things that happened. Sound, effects and saving answer these.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Events: u32 {
        const SHIFT = 1 << 0;
        const TURN = 1 << 1;
        const SOFT_DROP = 1 << 2;
        const HARD_DROP = 1 << 3;
        const HOLD = 1 << 4;
        const LOCK = 1 << 5;
        const CLEAR = 1 << 6;
        const SPAWN = 1 << 7;
        const LEVEL_UP = 1 << 8;
        const APPLE = 1 << 9;
        const UNDO = 1 << 10;
        const OVER = 1 << 11;
        /// An attack has arrived, and waits.
        const SNOW = 1 << 12;
        /// The countdown has reached its next number.
        const COUNT = 1 << 13;
        /// The coach's advice has changed.
        const HINT = 1 << 14;
    }
}

impl Events {
    pub const NONE: Self = Self::empty();

    /// True if any of `others` happened.
    pub fn any(self, others: Self) -> bool {
        self.intersects(others)
    }

    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    pub fn list(self) -> Vec<GameEvent> {
        Self::all()
            .iter()
            .zip(GameEvent::ALL)
            .filter(|&(flag, _)| self.contains(flag))
            .map(|(_, event)| event)
            .collect()
    }
}

/// One of [`Events`], as the page knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GameEvent {
    Shift,
    Turn,
    SoftDrop,
    HardDrop,
    Hold,
    Lock,
    Clear,
    Spawn,
    LevelUp,
    Apple,
    Undo,
    Over,
    Snow,
    Count,
    Hint,
}

impl GameEvent {
    /// In the order of the flags.
    const ALL: [Self; Events::FLAGS.len()] = {
        use GameEvent::*;
        [Shift, Turn, SoftDrop, HardDrop, Hold, Lock, Clear, Spawn, LevelUp, Apple, Undo, Over, Snow, Count, Hint]
    };
}

#[cfg(test)]
mod tests {
    use super::Events;
    use crate::sim::name_of;

    #[test]
    fn the_page_knows_each_event_by_the_name_of_its_constant() {
        for (constant, event) in Events::all().iter_names() {
            assert_eq!(name_of(event.list()[0]).to_uppercase(), constant.replace('_', ""));
        }
    }
}
