//! A finger steering the snake. Distances are CSS pixels.

use super::Sample;
use crate::sim::Action;

const STEER_LENGTH: f64 = 14.0;
const STEER_CLARITY: f64 = 1.5;
/// At this length even a diagonal steers, along its larger part.
const STEER_ANYWAY: f64 = 40.0;

pub struct Steering {
    /// Movement is measured from here.
    anchor: [f64; 2],
    steered: Option<Action>,
}

impl Steering {
    pub fn new(start: Sample) -> Self {
        Self { anchor: [start.x, start.y], steered: None }
    }

    /// A turn as soon as the direction is clear, and another at each corner of the stroke.
    pub fn follow(&mut self, sample: Sample, actions: &mut Vec<Action>) {
        let (dx, dy) = (sample.x - self.anchor[0], sample.y - self.anchor[1]);
        let (major, minor) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
        let direction = match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
            (true, true, _) => Action::Right,
            (true, false, _) => Action::Left,
            (false, _, true) => Action::Down,
            (false, _, false) => Action::Up,
        };
        let is_clear = major >= STEER_LENGTH && major >= minor * STEER_CLARITY;
        let is_first_and_long = self.steered.is_none() && major >= STEER_ANYWAY;
        if self.steered != Some(direction) && (is_clear || is_first_and_long) {
            actions.push(direction);
            self.steered = Some(direction);
        }
        if self.steered == Some(direction) || major >= STEER_ANYWAY {
            self.anchor = [sample.x, sample.y];
        }
    }
}
