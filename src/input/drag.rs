//! A finger moving the falling blocks. Distances are CSS pixels and times milliseconds.

use super::{Sample, Tuning};
use crate::sim::Action;

/// Movement up to this is a wobble, with no direction yet.
const SLOP: f64 = 10.0;
/// Between the slowest flick (1 px/ms) and the peak of a deliberate soft drop (0.6).
const FLICK_SPEED: f64 = 0.66;
const FLICK_LENGTH: f64 = 44.0;
const SWIPE_UP_LENGTH: f64 = 44.0;
/// How far a vertical stroke may lean before it counts as sideways. Thumbs move in arcs.
const VERTICAL_BIAS: f64 = 1.3;
/// Samples older than this cannot be part of a flick.
const FLICK_MEMORY: f64 = 250.0;

#[derive(Clone, Copy, PartialEq)]
enum Axis {
    Undecided,
    Sideways,
    Vertical,
}

pub struct Drag {
    /// It has made its one drop or swipe up.
    pub finished: bool,
    /// Movement up to here has been given to an axis.
    anchor: [f64; 2],
    axis: Axis,
    /// Travel not yet turned into shifts, and into soft drops.
    across: f64,
    down: f64,
    /// Time and y of the latest samples since the finger last went sideways or up.
    descent: Vec<[f64; 2]>,
    soft_dropped: bool,
    /// The piece it was lowering has locked.
    lowering_ended: bool,
}

impl Drag {
    pub fn new(start: Sample) -> Self {
        Self {
            finished: false,
            anchor: [start.x, start.y],
            axis: Axis::Undecided,
            across: 0.0,
            down: 0.0,
            descent: vec![[start.time, start.y]],
            soft_dropped: false,
            lowering_ended: false,
        }
    }

    pub fn piece_locked(&mut self) {
        self.across = 0.0;
        self.lowering_ended = self.axis == Axis::Vertical;
    }

    /// Each stretch of movement goes wholly to one axis, which is why sag never drops
    /// a piece and drift never shifts one.
    pub fn follow(&mut self, sample: Sample, cell: f64, tuning: &Tuning, actions: &mut Vec<Action>) {
        self.descent.retain(|&[time, _]| sample.time - time <= FLICK_MEMORY);
        self.descent.push([sample.time, sample.y]);

        let (dx, dy) = (sample.x - self.anchor[0], sample.y - self.anchor[1]);
        let bias = if self.axis == Axis::Vertical { VERTICAL_BIAS } else { 1.0 };
        let axis = if dx.abs() > dy.abs() * bias { Axis::Sideways } else { Axis::Vertical };
        if axis != self.axis && dx.abs().max(dy.abs()) < SLOP {
            return;
        }
        self.axis = axis;
        self.anchor = [sample.x, sample.y];
        if axis == Axis::Sideways || dy < 0.0 {
            self.descent.clear();
            self.descent.push([sample.time, sample.y]);
        }
        if axis == Axis::Sideways {
            self.shift(dx, cell / tuning.drag, actions);
        } else if !self.lowering_ended {
            self.lower(dy, sample, cell, tuning, actions);
        }
    }

    fn shift(&mut self, dx: f64, column: f64, actions: &mut Vec<Action>) {
        self.down = 0.0;
        self.lowering_ended = false;
        self.across += dx;
        while self.across.abs() > column / 2.0 {
            actions.push(if self.across > 0.0 { Action::Right } else { Action::Left });
            self.across -= column.copysign(self.across);
        }
    }

    fn lower(&mut self, dy: f64, sample: Sample, cell: f64, tuning: &Tuning, actions: &mut Vec<Action>) {
        self.down += dy;
        let fast_over = |length: f64| {
            self.descent.iter().any(|&[time, y]| {
                sample.y - y >= length && sample.y - y >= (sample.time - time) * FLICK_SPEED / tuning.flick
            })
        };
        if fast_over(FLICK_LENGTH / tuning.flick) {
            actions.push(Action::HardDrop);
            self.finished = true;
        } else if self.down <= -SWIPE_UP_LENGTH && !self.soft_dropped {
            // After a soft drop, moving up is only the thumb making room.
            actions.extend(tuning.swipe_up);
            self.finished = tuning.swipe_up.is_some();
        } else if !fast_over(SLOP) {
            // While it may yet become a flick, the rows wait.
            while self.down >= cell {
                actions.push(Action::SoftDrop);
                self.down -= cell;
                self.soft_dropped = true;
            }
        }
        if self.soft_dropped {
            self.down = self.down.max(0.0);
        }
    }
}
