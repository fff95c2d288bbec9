//! One finger, from touching down to lifting. Distances are CSS pixels and times milliseconds.

use super::drag::Drag;
use super::steering::Steering;
use super::{Sample, Tuning};
use crate::sim::Action;

const TAP_REACH: f64 = 16.0;
const TAP_TIME: f64 = 350.0;

enum Gesture {
    Drag(Drag),
    Steering(Steering),
}

pub struct Stroke {
    pub id: i32,
    /// It does nothing more until it lifts.
    pub spent: bool,
    pub may_tap: bool,
    start: Sample,
    gesture: Gesture,
}

impl Stroke {
    pub fn new(start: Sample, steers: bool) -> Self {
        let gesture = if steers { Gesture::Steering(Steering::new(start)) } else { Gesture::Drag(Drag::new(start)) };
        Self { id: start.id, spent: false, may_tap: !steers, start, gesture }
    }

    pub fn started_at(&self) -> f64 {
        self.start.time
    }

    pub fn is_tap(&self, lift: Sample) -> bool {
        self.may_tap && !self.spent && lift.time - self.start.time <= TAP_TIME
    }

    pub fn piece_locked(&mut self) {
        if let Gesture::Drag(drag) = &mut self.gesture {
            drag.piece_locked();
        }
    }

    pub fn follow(&mut self, sample: Sample, cell: f64, tuning: &Tuning, actions: &mut Vec<Action>) {
        let reach = (sample.x - self.start.x).abs().max((sample.y - self.start.y).abs());
        self.may_tap &= reach <= TAP_REACH;
        match &mut self.gesture {
            Gesture::Drag(drag) => {
                drag.follow(sample, cell, tuning, actions);
                self.spent |= drag.finished;
            }
            Gesture::Steering(steering) => steering.follow(sample, actions),
        }
    }
}
