use bitflags::{Flags, bitflags};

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

    /// The names by which the page knows the events, in the order above.
    pub const NAMES: [&str; Self::FLAGS.len()] = [
        "shift", "turn", "softDrop", "hardDrop", "hold", "lock", "clear", "spawn", "levelUp", "apple", "undo", "over",
        "snow", "count", "hint",
    ];

    /// True if any of `others` happened.
    pub fn any(self, others: Self) -> bool {
        self.intersects(others)
    }

    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    pub fn names(self) -> Vec<&'static str> {
        Self::all().iter().zip(Self::NAMES).filter(|&(event, _)| self.contains(event)).map(|(_, name)| name).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Events;

    #[test]
    fn the_page_knows_each_event_by_the_name_of_its_constant() {
        for (constant, event) in Events::all().iter_names() {
            assert_eq!(event.names().concat().to_uppercase(), constant.replace('_', ""));
        }
    }
}
