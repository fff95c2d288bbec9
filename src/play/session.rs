use super::clock::Clock;
use crate::coach::{self, Hint};
use crate::input::{Buttons, Sample, Touch, Tuning};
use crate::replay::Recording;
use crate::sim::{Action, Events, TICKS_PER_SECOND};

/// Woken this many milliseconds late, the game skips the lost time: the player saw none of it.
const HICCUP: f64 = 250.0;
/// Woken this late, it pauses.
const STALL: f64 = 1500.0;
/// A hard drop this soon after a piece locked by itself was meant for that piece.
const MISDROP_GUARD: f64 = 150.0;
const COUNT_FROM: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Paused,
    /// With the number that it has reached.
    Counting(u8),
    Playing,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Timing {
    Paused,
    Counting {
        count: u8,
        next_at: f64,
        step: f64,
    },
    Running(Clock),
    /// Ticks come only from calls: the game is off screen, or over. If an undo revives it, its clock starts afresh.
    Free,
    /// Ended by the page rather than by the rules.
    Stopped,
}

/// When the coach advises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hints {
    Never,
    ForThisPiece,
    Always,
}

/// A game being played, and the one owner of its phase. Times are milliseconds on any one steady clock.
pub struct Session {
    pub game: Recording,
    pub tuning: Tuning,
    pub touch: Touch,
    /// Wake at each whole second too, for a timer on screen.
    pub shows_seconds: bool,
    buttons: Buttons,
    timing: Timing,
    events: Events,
    /// Given while there was no piece, and kept for the next one.
    waiting: Vec<Action>,
    self_locked_at: f64,
    hints: Hints,
    hint: Option<Hint>,
}

impl Session {
    pub fn new(game: Recording) -> Self {
        Self {
            touch: Touch::new(game.engine().blocks().is_none()),
            game,
            tuning: Tuning::default(),
            shows_seconds: false,
            buttons: Buttons::default(),
            timing: Timing::Free,
            events: Events::NONE,
            waiting: Vec::new(),
            self_locked_at: f64::NEG_INFINITY,
            hints: Hints::Never,
            hint: None,
        }
    }

    pub fn phase(&self) -> Phase {
        match self.timing {
            Timing::Stopped => Phase::Over,
            _ if self.game.engine().is_over() => Phase::Over,
            Timing::Paused => Phase::Paused,
            Timing::Counting { count, .. } => Phase::Counting(count),
            Timing::Running(_) | Timing::Free => Phase::Playing,
        }
    }

    /// True while the rules take no action or tick.
    pub fn is_paused(&self) -> bool {
        !matches!(self.timing, Timing::Running(_) | Timing::Free)
    }

    /// Plays what is due first, so that pausing takes no time back.
    pub fn pause(&mut self, now: f64) {
        if matches!(self.timing, Timing::Running(_)) {
            self.advance(now);
        }
        if self.phase() != Phase::Over {
            self.halt(Timing::Paused);
        }
    }

    /// Ends the session and leaves the game as it is.
    pub fn stop(&mut self) {
        self.halt(Timing::Stopped);
    }

    /// Hands the game back to scripts, for which it is never paused.
    pub fn release(&mut self) {
        self.halt(Timing::Free);
        self.ask_for_hints(Hints::Never);
    }

    /// Starts a paused game after a countdown of three steps of this length, or at once if that is 0.
    pub fn start(&mut self, now: f64, step: f64) {
        if self.timing != Timing::Paused {
            return;
        }
        self.timing = if step > 0.0 {
            self.events |= Events::COUNT;
            Timing::Counting { count: COUNT_FROM, next_at: now + step, step }
        } else {
            Timing::Running(Clock::starting_at(now))
        };
    }

    pub fn ask_for_hints(&mut self, hints: Hints) {
        if self.hints != Hints::Always || hints == Hints::Never {
            self.hints = hints;
            self.events |= Events::HINT;
        }
    }

    /// As of the last report.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// An action straight to the rules, with no guard or buffer.
    pub fn act(&mut self, action: Action) {
        if !self.is_paused() {
            let events = self.game.act(action);
            self.react(events);
        }
    }

    /// Ticks beside those of the clock.
    pub fn tick(&mut self, ticks: u32) {
        if !self.is_paused() {
            let events = self.game.tick(ticks);
            self.react(events);
        }
    }

    /// When to call [`Self::advance`] next, if there is anything to wake for.
    pub fn wake_at(&self) -> Option<f64> {
        let engine = self.game.engine();
        let next_second =
            if self.shows_seconds { TICKS_PER_SECOND - engine.ticks % TICKS_PER_SECOND } else { u32::MAX };
        match self.timing {
            Timing::Counting { next_at, .. } => Some(next_at),
            Timing::Running(clock) => {
                Some(clock.time_of(engine.next_change().min(self.buttons.next_repeat()).min(next_second)))
            }
            _ => None,
        }
    }

    /// Does what is due.
    pub fn advance(&mut self, now: f64) {
        let Some(due) = self.wake_at() else { return };
        match &mut self.timing {
            _ if now - due > STALL => self.halt(Timing::Paused),
            Timing::Counting { .. } if now < due => {}
            Timing::Counting { count: 1, .. } => self.timing = Timing::Running(Clock::starting_at(now)),
            Timing::Counting { count, next_at, step } => {
                (*count, *next_at) = (*count - 1, now + *step);
                self.events |= Events::COUNT;
            }
            Timing::Running(clock) if now - due > HICCUP => clock.skip(now - due),
            _ => {}
        }
        while let Timing::Running(clock) = &mut self.timing
            && clock.take_tick(now)
        {
            let ticked_at = clock.time_of(0);
            let events = self.game.tick(1);
            if events.any(Events::LOCK) {
                self.self_locked_at = ticked_at;
            }
            self.react(events);
            for action in self.buttons.tick(&self.tuning).into_iter().flatten() {
                self.act(action);
            }
        }
    }

    /// A key or button goes down.
    pub fn button_down(&mut self, action: Action, now: f64) {
        self.advance(now);
        if self.is_paused() {
            return;
        }
        if self.game.engine().blocks().is_some() && self.phase() == Phase::Playing {
            self.buttons.press(action, &self.tuning);
        }
        self.perform(action, now, false);
    }

    pub fn button_up(&mut self, action: Action, now: f64) {
        self.advance(now);
        self.buttons.release(action, &self.tuning);
    }

    pub fn pointer(&mut self, sample: Sample) {
        self.advance(sample.time);
        if self.phase() == Phase::Playing {
            for action in self.touch.feed(sample, &self.tuning) {
                self.perform(action, sample.time, true);
            }
        }
    }

    /// Does what can wait for the end of a burst of input, and gives up the events so far.
    pub(super) fn settle(&mut self, now: f64) -> Events {
        if self.timing == Timing::Free && self.phase() == Phase::Playing {
            self.timing = Timing::Running(Clock::starting_at(now));
        }
        if self.events.any(Events::LOCK | Events::SPAWN | Events::HINT) {
            let hint = self.game.engine().blocks().filter(|_| self.hints != Hints::Never).and_then(coach::hint);
            self.events |= Events::HINT.when(hint != self.hint);
            self.hint = hint;
        }
        std::mem::take(&mut self.events)
    }

    /// Whatever is held is forgotten, since its release may never be heard.
    fn halt(&mut self, timing: Timing) {
        self.timing = timing;
        self.buttons = Buttons::default();
        self.touch.forget_fingers();
        self.waiting.clear();
    }

    fn perform(&mut self, action: Action, now: f64, by_touch: bool) {
        let between_pieces = self.game.engine().blocks().is_some_and(|blocks| blocks.is_clearing());
        match action {
            Action::HardDrop if now - self.self_locked_at <= MISDROP_GUARD => {}
            Action::RotateCw | Action::RotateCcw | Action::Hold if between_pieces => self.waiting.push(action),
            // The next piece catches up with a finger that set off early.
            Action::Left | Action::Right if between_pieces && by_touch => self.waiting.push(action),
            _ => self.act(action),
        }
    }

    fn react(&mut self, events: Events) {
        self.events |= events;
        if events.any(Events::OVER) {
            self.halt(Timing::Free);
        }
        if events.any(Events::LOCK | Events::UNDO) {
            self.buttons.piece_locked();
            self.touch.piece_locked();
            self.waiting.clear();
            if self.hints == Hints::ForThisPiece {
                self.hints = Hints::Never;
            }
        }
        if events.any(Events::SPAWN) {
            for action in std::mem::take(&mut self.waiting) {
                self.act(action);
            }
        }
    }
}
