use std::ops::{BitOr, BitOrAssign};

/// The set of things that happened. Sound, effects and saving answer these.
/// `www/play/events.js` names the same bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events(pub u32);

impl Events {
    pub const NONE: Self = Self(0);
    pub const SHIFT: Self = Self(1);
    pub const TURN: Self = Self(1 << 1);
    pub const SOFT_DROP: Self = Self(1 << 2);
    pub const HARD_DROP: Self = Self(1 << 3);
    pub const HOLD: Self = Self(1 << 4);
    pub const LOCK: Self = Self(1 << 5);
    pub const CLEAR: Self = Self(1 << 6);
    pub const SPAWN: Self = Self(1 << 7);
    pub const LEVEL_UP: Self = Self(1 << 8);
    pub const APPLE: Self = Self(1 << 9);
    pub const UNDO: Self = Self(1 << 10);
    pub const OVER: Self = Self(1 << 11);
    /// The game paused itself because the page stood still.
    pub const STALL: Self = Self(1 << 12);

    /// True if any of `others` happened.
    pub fn any(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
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
