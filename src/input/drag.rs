//! A finger moving the falling blocks. Distances are CSS pixels and times milliseconds.

use std::ops::Range;

use super::{Sample, Tuning};
use crate::sim::Action;

/// Movement up to this is a wobble, with no direction yet.
const SLOP: f64 = 10.0;
/// Between the slowest flick (1 px/ms) and the peak of a deliberate soft drop (0.6).
const FLICK_SPEED: f64 = 0.66;
const FLICK_LENGTH: f64 = 44.0;
/// Drift allowed for each pixel of a flick's fall. Any more is a diagonal sweep.
const FLICK_LEAN: f64 = 0.7;
/// Sideways sweeps curl downward as they end, leaning 0.55 or more. A meant flick leans about 0.2.
const FLICK_LEAN_AFTER_SHIFT: f64 = 0.45;
const SWIPE_UP_LENGTH: f64 = 44.0;
/// How far a vertical stroke may lean before it counts as sideways. Thumbs move in arcs.
const VERTICAL_BIAS: f64 = 1.3;
/// Samples older than this cannot be part of a flick.
const FLICK_MEMORY: f64 = 250.0;
/// Phones stall for this long, then send two samples almost at once. A longer gap is a resting finger.
const STALL_GAP: Range<f64> = 40.0..150.0;
const CATCH_UP_GAP: f64 = 3.0;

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
    /// The latest samples since the finger last went sideways or up.
    descent: Vec<Sample>,
    follows_stall: bool,
    shifted: bool,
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
            descent: vec![start],
            follows_stall: false,
            shifted: false,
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
        self.remember(sample);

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
            self.descent.push(sample);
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
            self.shifted = true;
        }
    }

    fn lower(&mut self, dy: f64, sample: Sample, cell: f64, tuning: &Tuning, actions: &mut Vec<Action>) {
        self.down += dy;
        let lean = if self.shifted { FLICK_LEAN_AFTER_SHIFT } else { FLICK_LEAN };
        let fast_over = |length: f64| self.fast_falls(sample, length, FLICK_SPEED / tuning.flick);
        let flick_length = FLICK_LENGTH / tuning.flick;
        if fast_over(flick_length).any(|[drift, fall]| drift <= fall * lean) {
            actions.push(Action::HardDrop);
            self.finished = true;
        } else if self.down <= -SWIPE_UP_LENGTH && !self.soft_dropped {
            // After a soft drop, moving up is only the thumb making room.
            actions.extend(tuning.swipe_up);
            self.finished = tuning.swipe_up.is_some();
        } else if fast_over(flick_length).next().is_some() {
            // Too slanted for a flick and too fast for a pull: the end of a sweep, which lowers nothing.
            self.down = 0.0;
        } else if fast_over(SLOP).next().is_none() {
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

    fn remember(&mut self, sample: Sample) {
        let gap = self.descent.last().map_or(0.0, |last| sample.time - last.time);
        if self.follows_stall && gap <= CATCH_UP_GAP {
            // That sample was held up. Timed from it, a slow pull would look fast.
            self.descent.pop();
        }
        self.follows_stall = STALL_GAP.contains(&gap);
        self.descent.retain(|earlier| sample.time - earlier.time <= FLICK_MEMORY);
        self.descent.push(sample);
    }

    /// The drift and the fall of each stretch up to `end` that has at least this length and speed.
    fn fast_falls(&self, end: Sample, length: f64, speed: f64) -> impl Iterator<Item = [f64; 2]> {
        self.descent.iter().filter_map(move |from| {
            let fall = end.y - from.y;
            (fall >= length && fall >= (end.time - from.time) * speed).then_some([(end.x - from.x).abs(), fall])
        })
    }
}
