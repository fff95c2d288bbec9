use super::Tuning;
use super::stroke::Stroke;
use crate::sim::Action;

/// For this long after a finger moves the piece, others that move are taken for a palm.
const LEAD_TIME: f64 = 400.0;
/// No screen is this large. Further samples are dropped, so that one cannot ask for endless shifts.
const MAX_COORDINATE: f64 = 100_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Down,
    Move,
    Up,
    Cancel,
}

/// A pointer event: CSS pixels with y downward, and the event's own time in milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub id: i32,
    pub contact: Contact,
    pub x: f64,
    pub y: f64,
    pub time: f64,
}

/// The gesture recogniser. Each finger is followed on its own, so one that rests blocks nothing.
pub struct Touch {
    /// A cell's width, in CSS pixels.
    pub cell: f64,
    /// The x that divides left taps from right ones.
    pub middle: f64,
    steers: bool,
    strokes: Vec<Stroke>,
    /// The finger that last moved the piece, and when.
    leader: Option<(i32, f64)>,
}

impl Touch {
    /// `steers` chooses Snake's gestures.
    pub fn new(steers: bool) -> Self {
        Self { cell: 35.0, middle: 0.0, steers, strokes: Vec::new(), leader: None }
    }

    pub fn forget_fingers(&mut self) {
        self.strokes.clear();
        self.leader = None;
    }

    pub fn piece_locked(&mut self) {
        self.strokes.iter_mut().for_each(Stroke::piece_locked);
    }

    pub fn feed(&mut self, sample: Sample, tuning: &Tuning) -> Vec<Action> {
        let mut actions = Vec::new();
        if matches!(sample.contact, Contact::Move | Contact::Up) && sample.x.abs() + sample.y.abs() < MAX_COORDINATE {
            self.follow(sample, tuning, &mut actions);
        }
        if sample.contact != Contact::Move {
            self.strokes.retain(|stroke| stroke.id != sample.id);
            self.leader = self.leader.filter(|&(id, _)| id != sample.id);
        }
        if sample.contact == Contact::Down {
            self.strokes.push(Stroke::new(sample, self.steers));
        }
        actions
    }

    fn follow(&mut self, sample: Sample, tuning: &Tuning, actions: &mut Vec<Action>) {
        let Some(stroke) = self.strokes.iter_mut().find(|stroke| stroke.id == sample.id && !stroke.spent) else {
            return;
        };
        stroke.follow(sample, self.cell, tuning, actions);
        let dragged = !actions.is_empty();
        if !dragged && sample.contact == Contact::Up && stroke.is_tap(sample) {
            actions.push(tuning.tap[usize::from(sample.x >= self.middle)]);
        }
        if actions.is_empty() {
            return;
        }
        if self.leader.is_some_and(|(id, time)| id != sample.id && sample.time - time < LEAD_TIME) {
            stroke.spent = true;
            return actions.clear();
        }
        // Fingers that lay there throughout were resting. Two thumbs tapping in turn may overlap.
        let started_at = stroke.started_at();
        for other in &mut self.strokes {
            other.may_tap &= !dragged && other.started_at() > started_at;
        }
        if dragged {
            self.leader = Some((sample.id, sample.time));
        }
    }
}
