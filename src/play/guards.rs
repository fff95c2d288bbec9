//! Hard drops that were not meant. Times are milliseconds.

/// A hard drop this soon after a piece locked by itself was meant for that piece.
const AFTER_SELF_LOCK: f64 = 150.0;
/// A second one this soon is a worn switch or a rolled pad. No hand places a piece that fast.
const AFTER_DROP: f64 = 75.0;
/// A worn switch also chatters as it opens.
const AFTER_RELEASE: f64 = 25.0;

pub struct DropGuard {
    closed_until: f64,
    /// The press that last dropped a piece has not been released.
    held: bool,
}

impl DropGuard {
    pub const OPEN: Self = Self { closed_until: f64::NEG_INFINITY, held: false };

    pub fn piece_locked_itself(&mut self, now: f64) {
        self.closed_until = now + AFTER_SELF_LOCK;
    }

    /// True if a hard drop now was meant.
    pub fn admits(&mut self, now: f64) -> bool {
        let admitted = now > self.closed_until;
        if admitted {
            (self.closed_until, self.held) = (now + AFTER_DROP, true);
        }
        admitted
    }

    pub fn released(&mut self, now: f64) {
        if std::mem::take(&mut self.held) {
            self.closed_until = self.closed_until.max(now + AFTER_RELEASE);
        }
    }
}
