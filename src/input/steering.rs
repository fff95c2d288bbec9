//! A finger steering the snake. Distances are CSS pixels.

use super::{Contact, Sample};
use crate::sim::Action;

/// How far one axis must lead the other for the first turn. Swipes often set off askew, so a
/// slanting start waits longer than a straight one.
const FIRST_TURN_LEAD: f64 = 14.0;
/// Longer than the hook of a lifting finger, and shorter than the leg of a meant corner (45).
const LATER_TURN_LENGTH: f64 = 32.0;
/// A stroke that lifts without having turned needs only this.
const SHORTEST_SWIPE: f64 = 14.0;
/// A direction is clear when its axis has this many times the travel of the other.
const CLARITY: f64 = 1.5;
/// At this length even a diagonal makes the first turn, along its larger part.
const DIAGONAL_LENGTH: f64 = 40.0;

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
        let is_clear_over = |length: f64| major >= length && major >= minor * CLARITY;
        let turns = match self.steered {
            Some(steered) => steered != direction && is_clear_over(LATER_TURN_LENGTH),
            None => {
                major - minor >= FIRST_TURN_LEAD
                    || major >= DIAGONAL_LENGTH
                    || (sample.contact == Contact::Up && is_clear_over(SHORTEST_SWIPE))
            }
        };
        if turns {
            actions.push(direction);
            self.steered = Some(direction);
        }
        if self.steered == Some(direction) || major >= DIAGONAL_LENGTH {
            self.anchor = [sample.x, sample.y];
        }
    }
}
