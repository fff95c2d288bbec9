use std::ops::{BitOr, BitOrAssign};

/// The set of things that happened. Sound, effects and saving answer these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events(u32);

/// States each event once: its constant, and the name by which the page knows it.
macro_rules! events {
    ($($(#[$doc:meta])* $constant:ident = $name:literal,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($constant),* }

        impl Events {
            $($(#[$doc])* pub const $constant: Self = Self(1 << Bit::$constant as u32);)*
            pub const NAMES: &[&str] = &[$($name),*];
        }
    };
}

events! {
    SHIFT = "shift",
    TURN = "turn",
    SOFT_DROP = "softDrop",
    HARD_DROP = "hardDrop",
    HOLD = "hold",
    LOCK = "lock",
    CLEAR = "clear",
    SPAWN = "spawn",
    LEVEL_UP = "levelUp",
    APPLE = "apple",
    UNDO = "undo",
    OVER = "over",
    /// An attack has arrived, and waits.
    SNOW = "snow",
    /// The countdown has reached its next number.
    COUNT = "count",
    /// The coach's advice has changed.
    HINT = "hint",
}

impl Events {
    pub const NONE: Self = Self(0);

    /// True if any of `others` happened.
    pub fn any(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    pub fn names(self) -> Vec<&'static str> {
        (0..Self::NAMES.len()).filter(|bit| self.0 >> bit & 1 == 1).map(|bit| Self::NAMES[bit]).collect()
    }
}

impl BitOr for Events {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Events {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
