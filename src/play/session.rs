use super::clock::Clock;
use crate::input::{Buttons, Sample, Touch, Tuning};
use crate::replay::Game;
use crate::sim::{Action, Events, TICKS_PER_SECOND};

/// Woken this many milliseconds late, the game skips the lost time: the player saw none of it.
const HICCUP: f64 = 250.0;
/// Woken this late, it pauses.
const STALL: f64 = 1500.0;
/// A hard drop this soon after a piece locked by itself was meant for that piece.
const MISDROP_GUARD: f64 = 150.0;

/// A game being played. Times are milliseconds on any one steady clock.
pub struct Session {
    pub game: Game,
    pub tuning: Tuning,
    pub touch: Touch,
    /// Wake at each whole second too, for a timer on screen.
    pub shows_seconds: bool,
    buttons: Buttons,
    clock: Clock,
    paused: bool,
    events: Events,
    /// Given while there was no piece, and kept for the next one.
    waiting: Vec<Action>,
    self_locked_at: f64,
}

impl Session {
    pub fn new(game: Game) -> Self {
        Self {
            touch: Touch::new(game.engine().blocks().is_none()),
            game,
            tuning: Tuning::default(),
            shows_seconds: false,
            buttons: Buttons::default(),
            clock: Clock::default(),
            paused: false,
            events: Events::NONE,
            waiting: Vec::new(),
            self_locked_at: f64::NEG_INFINITY,
        }
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whatever is held is forgotten, since its release may never be heard.
    pub fn pause(&mut self) {
        self.paused = true;
        self.buttons = Buttons::default();
        self.touch.forget_fingers();
        self.waiting.clear();
    }

    pub fn resume(&mut self, now: f64) {
        self.paused = false;
        self.clock = Clock::starting_at(now);
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Events {
        std::mem::take(&mut self.events)
    }

    /// An action straight to the rules, with no guard or buffer.
    pub fn act(&mut self, action: Action) {
        if !self.paused {
            let events = self.game.act(action);
            self.react(events);
        }
    }

    /// Ticks beside those of the clock.
    pub fn tick(&mut self, ticks: u32) {
        if !self.paused {
            let events = self.game.tick(ticks);
            self.react(events);
        }
    }

    /// When to call [`Self::advance`] next. Nothing while the game is paused or over.
    pub fn wake_at(&self) -> Option<f64> {
        let engine = self.game.engine();
        let next_second =
            if self.shows_seconds { TICKS_PER_SECOND - engine.ticks % TICKS_PER_SECOND } else { u32::MAX };
        self.is_running()
            .then(|| self.clock.time_of(engine.next_change().min(self.buttons.next_repeat()).min(next_second)))
    }

    /// Plays the ticks that are due.
    pub fn advance(&mut self, now: f64) {
        let Some(due) = self.wake_at() else { return };
        if now - due > STALL {
            self.events |= Events::STALL;
            return self.pause();
        }
        if now - due > HICCUP {
            self.clock.skip(now - due);
        }
        while self.is_running() && self.clock.take_tick(now) {
            let events = self.game.tick(1);
            if events.any(Events::LOCK) {
                self.self_locked_at = self.clock.time_of(0);
            }
            self.react(events);
            for action in self.buttons.tick(&self.tuning).into_iter().flatten() {
                self.act(action);
            }
        }
    }

    /// A key or button goes down.
    pub fn press(&mut self, action: Action, now: f64) {
        let was_over = self.game.engine().is_over();
        self.advance(now);
        if self.paused {
            return;
        }
        if self.game.engine().blocks().is_some() {
            self.buttons.press(action, &self.tuning);
        }
        self.perform(action, now, false);
        if was_over {
            // Undo can bring a game back, and the time it spent over must not be caught up.
            self.resume(now);
        }
    }

    pub fn release(&mut self, action: Action, now: f64) {
        self.advance(now);
        self.buttons.release(action, &self.tuning);
    }

    pub fn pointer(&mut self, sample: Sample) {
        self.advance(sample.time);
        if self.is_running() {
            for action in self.touch.feed(sample, &self.tuning) {
                self.perform(action, sample.time, true);
            }
        }
    }

    fn is_running(&self) -> bool {
        !self.paused && !self.game.engine().is_over()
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
        if events.any(Events::LOCK | Events::UNDO) {
            self.buttons.piece_locked();
            self.touch.piece_locked();
            self.waiting.clear();
        }
        if events.any(Events::SPAWN) {
            for action in std::mem::take(&mut self.waiting) {
                self.act(action);
            }
        }
    }
}
