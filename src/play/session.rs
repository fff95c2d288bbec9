use super::advisor::{Advisor, Hints, Solution};
use super::clock::Clock;
use super::early::EarlyInput;
use super::guards::DropGuard;
use crate::coach::Guide;
use crate::duel::{Opponent, Verdict};
use crate::input::{Buttons, Sample, Touch, Tuning};
use crate::replay::Recording;
use crate::sim::{Action, Events, TICKS_PER_SECOND};
use crate::solver::Solver;

/// Woken this many milliseconds late, the game skips the lost time: the player saw none of it.
const HICCUP: f64 = 250.0;
/// Woken this late, it pauses.
const STALL: f64 = 1500.0;
/// The far side of a duel wakes the page no sooner than this many ticks after anything else has. It plays every tick
/// all the same, when the session next advances.
pub const FAR_SIDE_REST: u32 = TICKS_PER_SECOND / 4;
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
    /// Ticks come only from calls: the game is off screen, over, or waits for its player. Its clock then starts afresh.
    Free,
    /// Ended by the page rather than by the rules.
    Stopped,
}

/// A game being played, and the one owner of its phase. Times are milliseconds on any one steady clock.
pub struct Session {
    pub game: Recording,
    /// In a duel, unless a person plays the far side in a session of their own.
    pub opponent: Option<Opponent>,
    pub tuning: Tuning,
    pub touch: Touch,
    /// Wake at each whole second too, for a timer on screen.
    pub shows_seconds: bool,
    buttons: Buttons,
    timing: Timing,
    /// The clock stands until the player's next move: after Undo, when a piece near the top would lock at once, and
    /// before a snake's first move.
    pub(super) awaits_player: bool,
    events: Events,
    early: EarlyInput,
    drop_guard: DropGuard,
    advisor: Advisor,
}

/// A saved game that was left waiting is known by this too. In a puzzle nothing falls, so there is no need to wait.
fn should_wait(game: &Recording) -> bool {
    game.ends_with_undo() && !game.engine().mode.is_puzzle()
}

/// The page may have put off drawing the computer's last move, so it wakes whether or not another is due.
fn far_side_wait(opponent: &Opponent) -> u32 {
    if opponent.strength().is_some() { FAR_SIDE_REST } else { opponent.next_change().max(FAR_SIDE_REST) }
}

impl Session {
    pub fn new(game: Recording) -> Self {
        Self {
            touch: Touch::new(game.engine().blocks().is_none()),
            awaits_player: should_wait(&game),
            game,
            opponent: None,
            tuning: Tuning::default(),
            shows_seconds: false,
            buttons: Buttons::default(),
            timing: Timing::Free,
            events: Events::NONE,
            early: EarlyInput::default(),
            drop_guard: DropGuard::OPEN,
            advisor: Advisor::default(),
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
        self.advisor.dismiss();
    }

    /// Starts a paused game after a countdown of three steps of this length, or at once if that is 0. A snake that
    /// has yet to move waits to be steered instead. Later, such a wait would be free time to plan in.
    pub fn start(&mut self, now: f64, step: f64) {
        if self.timing != Timing::Paused {
            return;
        }
        self.timing = if self.is_snake() && self.game.engine().ticks == 0 {
            self.awaits_player = true;
            Timing::Free
        } else if step > 0.0 {
            self.events |= Events::COUNT;
            Timing::Counting { count: COUNT_FROM, next_at: now + step, step }
        } else {
            Timing::Running(Clock::starting_at(now))
        };
    }

    /// The coach knows nothing of goals, so it keeps out of puzzles.
    pub fn ask_for_hints(&mut self, hints: Hints) {
        if !self.game.engine().mode.is_puzzle() {
            self.advisor.ask_for(hints);
        }
    }

    /// Guides the piece to the solver's placement, if it can still get there. `counts` records a hint, once a piece.
    pub fn show_solution(&mut self, solver: &Solver, counts: bool) -> bool {
        let (Some(blocks), Some(placement)) = (self.game.engine().blocks(), solver.placement()) else { return false };
        let solution = Solution { target: (placement.piece, placement.spin), turns: solver.turns };
        if !solver.is_about(blocks) || solution.guide(blocks, &self.tuning.tap).is_none() {
            return false;
        }
        if self.advisor.show(solution) && counts {
            self.events |= self.game.take_hint();
        }
        true
    }

    /// As of the last report.
    pub fn guide(&self) -> Option<&Guide> {
        self.advisor.guide()
    }

    /// An action straight to the rules, with no guard or buffer.
    pub fn act(&mut self, action: Action) {
        if !self.is_paused() {
            self.awaits_player = false;
            let events = match &mut self.opponent {
                Some(opponent) => opponent.act(&mut self.game, action),
                None => self.game.act(action),
            };
            self.react(events);
        }
    }

    /// Ticks beside those of the clock.
    pub fn tick(&mut self, ticks: u32) {
        if !self.is_paused() {
            self.awaits_player = false;
            let events = self.pass(ticks);
            self.react(events);
        }
    }

    /// From a person at the far side of a duel.
    pub fn receive_snow(&mut self, rows: u32) {
        let events = self.game.receive_snow(rows);
        self.react(events);
    }

    /// The person at the far side has topped out.
    pub fn win(&mut self) {
        let events = self.game.decide(true);
        self.react(events);
    }

    /// Of a duel that has an opponent, once it is decided.
    pub fn verdict(&self) -> Option<Verdict> {
        self.opponent.as_ref()?.verdict(&self.game)
    }

    /// When to call [`Self::advance`] next, if there is anything to wake for.
    pub fn wake_at(&self) -> Option<f64> {
        let engine = self.game.engine();
        let next_second =
            if self.shows_seconds { TICKS_PER_SECOND - engine.ticks % TICKS_PER_SECOND } else { u32::MAX };
        match self.timing {
            Timing::Counting { next_at, .. } => Some(next_at),
            Timing::Running(clock) => {
                let next_repeat = self.buttons.next_repeat(|action| self.has_room_for(action));
                let far_change = self.opponent.as_ref().map_or(u32::MAX, far_side_wait);
                Some(clock.time_of(engine.next_change().min(far_change).min(next_repeat).min(next_second)))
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
            Timing::Counting { count: 1, .. } => {
                self.timing = Timing::Running(Clock::starting_at(now));
                self.play_early_input();
                self.repeat_instantly();
            }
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
            let events = self.pass(1);
            if events.any(Events::LOCK) {
                self.drop_guard.piece_locked_itself(ticked_at);
            }
            self.react(events);
            for action in self.buttons.tick(&self.tuning).into_iter().flatten() {
                self.act(action);
            }
            self.repeat_instantly();
        }
    }

    /// A key or button goes down.
    pub fn button_down(&mut self, action: Action, now: f64) {
        self.advance(now);
        if self.game.engine().blocks().is_some() && self.takes_input() {
            self.buttons.press(action, &self.tuning);
        }
        self.perform(action, now);
    }

    pub fn button_up(&mut self, action: Action, now: f64) {
        self.advance(now);
        self.buttons.release(action, &self.tuning);
        if action == Action::HardDrop {
            self.drop_guard.released(now);
        }
    }

    pub fn pointer(&mut self, sample: Sample) {
        self.advance(sample.time);
        if self.takes_input() {
            for action in self.touch.feed(sample, &self.tuning) {
                self.perform(action, sample.time);
            }
        }
    }

    /// Does what can wait for the end of a burst of input, and gives up the events so far.
    pub(super) fn settle(&mut self, now: f64) -> Events {
        if self.phase() == Phase::Playing {
            if self.awaits_player {
                self.timing = Timing::Free;
            } else if self.timing == Timing::Free {
                self.timing = Timing::Running(Clock::starting_at(now));
            }
        }
        if let Some(blocks) = self.game.engine().blocks() {
            let is_same_piece = !self.events.any(Events::LOCK | Events::UNDO);
            self.events |= Events::HINT.when(self.advisor.refresh(blocks, &self.tuning.tap, is_same_piece));
        }
        std::mem::take(&mut self.events)
    }

    fn pass(&mut self, ticks: u32) -> Events {
        match &mut self.opponent {
            Some(opponent) => opponent.tick(&mut self.game, ticks),
            None => self.game.tick(ticks),
        }
    }

    /// Whatever is held is forgotten, since its release may never be heard.
    fn halt(&mut self, timing: Timing) {
        self.timing = timing;
        self.buttons = Buttons::default();
        self.touch.forget_fingers();
        self.early.take();
    }

    fn is_snake(&self) -> bool {
        self.game.engine().blocks().is_none()
    }

    fn takes_input(&self) -> bool {
        matches!(self.phase(), Phase::Playing | Phase::Counting(_))
    }

    fn perform(&mut self, action: Action, now: f64) {
        let between_pieces = self.game.engine().blocks().is_some_and(|blocks| blocks.is_clearing());
        let steers = matches!(action, Action::Left | Action::Right | Action::Up | Action::Down);
        match (self.phase(), action) {
            // A stray tap must not set a waiting snake off.
            _ if self.is_snake() && !steers => {}
            // Before the last number, a hard drop is only impatience.
            (Phase::Counting(2..), Action::HardDrop) => {}
            (Phase::Counting(_), _) => self.early.keep(action),
            (Phase::Playing, Action::HardDrop) if !self.drop_guard.admits(now) => {}
            // The next piece catches up with a hand that set off early.
            (Phase::Playing, Action::Left | Action::Right | Action::RotateCw | Action::RotateCcw | Action::Hold)
                if between_pieces =>
            {
                self.early.keep(action)
            }
            _ => self.obey(action),
        }
        self.repeat_instantly();
    }

    /// A player's action is the same as a script's, but for Undo.
    fn obey(&mut self, action: Action) {
        if action != Action::Undo {
            self.act(action);
        } else if !self.is_paused() {
            let events = self.game.step_back();
            self.awaits_player = should_wait(&self.game);
            self.react(events);
        }
    }

    /// Whether the falling piece can go one cell in the direction of a shift or a drop.
    fn has_room_for(&self, action: Action) -> bool {
        let (dx, dy) = match action {
            Action::Left => (-1, 0),
            Action::Right => (1, 0),
            _ => (0, -1),
        };
        let Some(blocks) = self.game.engine().blocks() else { return false };
        blocks.piece().is_some_and(|(piece, _)| blocks.board.grid.fits(piece.moved(dx, dy)))
    }

    /// Takes the piece as far as the keys that repeat instantly send it. Any turn, fall or new piece may open the way.
    fn repeat_instantly(&mut self) {
        while !self.is_paused()
            && let Some(action) = self.buttons.instant(|action| self.has_room_for(action))
        {
            self.act(action);
        }
    }

    /// A game that resumes between two pieces keeps it for the next.
    fn play_early_input(&mut self) {
        if !self.game.engine().blocks().is_some_and(|blocks| blocks.is_clearing()) {
            for action in self.early.take() {
                self.obey(action);
            }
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
            self.early.take();
            self.advisor.piece_locked();
        }
        if events.any(Events::SPAWN) {
            self.play_early_input();
        }
    }
}
