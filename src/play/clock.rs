use crate::sim::TICKS_PER_SECOND;

const TICK: f64 = 1000.0 / TICKS_PER_SECOND as f64;

/// Turns times in milliseconds into ticks. It counts from one origin, so the result does not
/// depend on how often it is asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    origin: f64,
    ticks: u32,
}

impl Clock {
    pub fn starting_at(origin: f64) -> Self {
        Self { origin, ticks: 0 }
    }

    /// The time of the tick that lies `ahead` of the latest.
    pub fn time_of(&self, ahead: u32) -> f64 {
        self.origin + f64::from(self.ticks + ahead) * TICK
    }

    /// Counts one tick if it is due by `now`.
    pub fn take_tick(&mut self, now: f64) -> bool {
        let due = self.time_of(1) <= now + 1e-6;
        self.ticks += u32::from(due);
        due
    }

    /// Pretends that `time` did not pass.
    pub fn skip(&mut self, time: f64) {
        self.origin += time;
    }
}
