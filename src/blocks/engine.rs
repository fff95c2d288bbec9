use super::dealer::Dealer;
use super::*;
use crate::sim::{Action, Challenge, Events, Outcome};

/// The latest lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub piece: Piece,
    /// Bit y is set if row y was cleared.
    pub cleared_rows: u32,
    pub spin: Spin,
    pub emptied: bool,
    /// Rows fallen in the hard drop, if that is what locked it.
    pub dropped: u8,
    /// Rows of snow that rose after it.
    pub risen: u8,
}

/// Enough of one piece's play to repeat its outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    lock: Lock,
    held: Option<Kind>,
    score: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Falling {
    piece: Piece,
    colour: u8,
    /// Progress toward the next row, in the units of [`Gravity::rate`].
    fallen: u32,
    lock_timer: u32,
    resets_used: u8,
    lowest_row: i8,
    /// What it would score by locking now.
    spin: Spin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocks {
    pub rules: &'static Rules,
    pub board: Board,
    pub held: Option<Kind>,
    pub hold_used: bool,
    pub score: u64,
    pub level: u32,
    pub lines: u32,
    pub pieces: u32,
    /// Of `lines`, those cleared four or more at once.
    pub lines_by_fours: u32,
    pub chain: Chain,
    pub last: Option<Lock>,
    pub outcome: Outcome,
    pub progress: Option<Progress>,
    /// Every mode counts what its clears would send, so that any game can be duelled afterwards.
    pub snow: Snowfall,
    /// See [`Challenge::most_pieces`].
    most_pieces: u32,
    dealer: Dealer,
    falling: Option<Falling>,
    pause_left: u32,
}

impl Blocks {
    pub fn new(
        rules: &'static Rules,
        seed: u32,
        level: u32,
        board: Board,
        queue: Vec<Kind>,
        challenge: Option<Challenge>,
    ) -> Self {
        let goal = challenge.map(|challenge| challenge.goal).or(rules.goal);
        let mut blocks = Self {
            rules,
            board,
            held: None,
            hold_used: false,
            score: 0,
            level,
            lines: 0,
            pieces: 0,
            lines_by_fours: 0,
            chain: Chain::default(),
            last: None,
            outcome: Outcome::Playing,
            progress: goal.map(|goal| Progress::start(goal, &board)),
            most_pieces: challenge.map_or(0, |challenge| challenge.most_pieces),
            snow: Snowfall::new(seed),
            dealer: Dealer::new(rules, seed, queue),
            falling: None,
            pause_left: 0,
        };
        blocks.spawn_next();
        blocks
    }

    /// The falling piece and its colour.
    pub fn piece(&self) -> Option<(Piece, u8)> {
        self.falling.map(|falling| (falling.piece, falling.colour))
    }

    /// The spin that the falling piece would score by locking where it is.
    pub fn pending_spin(&self) -> Spin {
        self.falling.map_or(Spin::None, |falling| falling.spin)
    }

    /// None of them lies beyond the mode's last piece.
    pub fn previews(&self) -> &[Deal] {
        let previews = self.dealer.previews(self.rules);
        let to_come = self.pieces_to_come().map_or(usize::MAX, |count| count as usize);
        &previews[..previews.len().min(to_come)]
    }

    /// What is left of the queue that the game began with.
    pub fn queued(&self) -> &[Kind] {
        self.dealer.queued()
    }

    /// With the one in play, where there is a limit.
    pub fn pieces_left(&self) -> Option<u32> {
        if self.rules.dealing == Dealing::Finite {
            return Some(
                self.queued().len() as u32 + u32::from(self.held.is_some()) + u32::from(self.falling.is_some()),
            );
        }
        let of_challenge = (self.most_pieces > 0).then_some(self.most_pieces);
        let limit = of_challenge.into_iter().chain(self.rules.piece_limit).min()?;
        Some(limit - self.pieces)
    }

    /// After the one in play, where the mode has a limit.
    fn pieces_to_come(&self) -> Option<u32> {
        self.rules.piece_limit.map(|limit| limit.saturating_sub(self.pieces + 1))
    }

    /// The last piece cannot go into an empty hold, since nothing would take its place.
    fn can_hold(&self) -> bool {
        let is_last = self.is_queue_spent() || self.pieces_to_come() == Some(0);
        self.rules.hold && !self.hold_used && (self.held.is_some() || !is_last)
    }

    fn is_queue_spent(&self) -> bool {
        self.rules.dealing == Dealing::Finite && self.queued().is_empty()
    }

    /// True between a clear and the next piece.
    pub fn is_clearing(&self) -> bool {
        self.pause_left > 0
    }

    pub fn end(&mut self, outcome: Outcome) -> Events {
        self.outcome = outcome;
        self.falling = None;
        self.pause_left = 0;
        Events::OVER
    }

    /// Returns no events if, and only if, nothing changed.
    pub fn act(&mut self, action: Action) -> Events {
        let Some(Falling { piece, .. }) = self.falling else {
            return Events::NONE;
        };
        let grid = &self.board.grid;
        match action {
            Action::Left | Action::Right => {
                let shifted = piece.moved(if action == Action::Left { -1 } else { 1 }, 0);
                if !grid.fits(shifted) {
                    return Events::NONE;
                }
                self.steer_to(shifted, Spin::None);
                Events::SHIFT
            }
            Action::RotateCw | Action::RotateCcw => {
                let Some((turned, offset)) = turn(grid, piece, action == Action::RotateCw, self.rules.kicks) else {
                    return Events::NONE;
                };
                let spin = if self.rules.spins { spin_after_turn(grid, turned, offset) } else { Spin::None };
                self.steer_to(turned, spin);
                Events::TURN
            }
            Action::SoftDrop => Events::SOFT_DROP.when(self.fall(1, 1) > 0),
            Action::SonicDrop => Events::SOFT_DROP.when(self.fall(ROWS as u32, 1) > 0),
            Action::HardDrop => {
                let dropped = self.fall(ROWS as u32, 2);
                Events::HARD_DROP | self.lock(dropped as u8)
            }
            Action::Hold if self.can_hold() => {
                self.hold_used = true;
                Events::HOLD
                    | match self.held.replace(piece.kind) {
                        Some(kind) => self.spawn(Deal::plain(kind)),
                        None => self.spawn_next(),
                    }
            }
            _ => Events::NONE,
        }
    }

    /// At the start of a piece: how the one before it was played.
    pub fn step(&self) -> Option<Step> {
        self.last.map(|lock| Step { lock, held: self.held, score: self.score })
    }

    /// Goes from the start of a piece to the start of the next.
    pub fn redo(&mut self, step: &Step) {
        if step.held != self.held {
            self.act(Action::Hold);
        }
        self.move_to(step.lock.piece, step.lock.spin);
        self.lock(step.lock.dropped);
        self.score = step.score;
        if self.is_clearing() {
            self.pass(self.pause_left);
        }
    }

    /// In how many ticks, at least one, the game next changes by itself.
    pub fn next_change(&self) -> u32 {
        let Some(falling) = self.falling else {
            return self.pause_left.max(1);
        };
        if self.rules.gravity == Gravity::Modern && self.is_resting() {
            return LOCK_DELAY - falling.lock_timer;
        }
        let (per_tick, per_row) = self.rules.gravity.rate(self.level);
        if per_tick == 0 { u32::MAX } else { (per_row - falling.fallen).div_ceil(per_tick) }
    }

    /// Lets `ticks` pass, from one up to [`Self::next_change`].
    pub fn pass(&mut self, ticks: u32) -> Events {
        self.snow.pass(ticks);
        let was_resting = self.is_resting();
        let Some(falling) = &mut self.falling else {
            self.pause_left -= ticks;
            return if self.pause_left == 0 { self.spawn_next() } else { Events::NONE };
        };
        let (per_tick, per_row) = self.rules.gravity.rate(self.level);
        let progress = falling.fallen + ticks * per_tick;
        falling.fallen = progress % per_row;
        let rows_due = progress / per_row;
        self.fall(rows_due, 0);
        let locks = if self.rules.gravity == Gravity::Modern {
            let rested = if was_resting { ticks } else { u32::from(self.is_resting()) };
            self.falling.as_mut().is_some_and(|falling| {
                falling.lock_timer += rested;
                falling.lock_timer >= LOCK_DELAY
            })
        } else {
            was_resting && rows_due > 0
        };
        if locks { self.lock(0) } else { Events::NONE }
    }

    fn is_resting(&self) -> bool {
        self.falling.is_some_and(|falling| !self.board.grid.fits(falling.piece.moved(0, -1)))
    }

    fn steer_to(&mut self, piece: Piece, spin: Spin) {
        if self.is_resting()
            && let Some(falling) = &mut self.falling
            && falling.resets_used < LOCK_RESETS
        {
            falling.resets_used += 1;
            falling.lock_timer = 0;
        }
        self.move_to(piece, spin);
    }

    fn move_to(&mut self, piece: Piece, spin: Spin) {
        let Some(falling) = &mut self.falling else { return };
        falling.piece = piece;
        falling.spin = spin;
        if piece.bottom() < falling.lowest_row {
            falling.lowest_row = piece.bottom();
            falling.lock_timer = 0;
            falling.resets_used = 0;
        }
    }

    /// Returns the rows fallen.
    fn fall(&mut self, most: u32, points_per_row: u32) -> u32 {
        let mut rows = 0;
        while rows < most
            && !self.is_resting()
            && let Some(falling) = self.falling
        {
            self.move_to(falling.piece.moved(0, -1), Spin::None);
            rows += 1;
        }
        if self.rules.scoring.pays_for_drops() {
            self.score += u64::from(rows * points_per_row);
        }
        rows
    }

    fn lock(&mut self, dropped: u8) -> Events {
        let Some(Falling { piece, colour, spin, .. }) = self.falling.take() else {
            return Events::NONE;
        };
        let rules = self.rules;
        let cleared_rows = self.board.lock(piece, colour);
        let lines = cleared_rows.count_ones();
        let emptied = self.board.grid.stack_height() == 0;
        self.score += rules.scoring.points(&mut self.chain, self.level, lines, spin, emptied);
        self.lines += lines;
        self.lines_by_fours += if lines >= 4 { lines } else { 0 };
        self.pieces += 1;
        self.hold_used = false;
        let lock = Lock { piece, cleared_rows, spin, emptied, dropped, risen: 0 };
        let risen = if lines > 0 {
            self.snow.send(attack(lock, self.chain));
            Some(0)
        } else {
            self.snow.rise(&mut self.board)
        };
        self.last = Some(Lock { risen: risen.unwrap_or(0) as u8, ..lock });
        self.progress = self.progress.map(|progress| progress.after(lock, self));

        let level_before = self.level;
        self.level = level_before.max(match rules.levelling {
            Levelling::ByLines => 1 + self.lines / 10,
            Levelling::ByScore => 1 + (self.score / 1_000).min(u64::from(u32::MAX - 1)) as u32,
            Levelling::ByTime | Levelling::Fixed => 1,
        });
        let events = Events::LOCK | Events::CLEAR.when(lines > 0) | Events::LEVEL_UP.when(self.level > level_before);

        if self.progress.is_some_and(Progress::is_met) {
            events | self.end(Outcome::Won)
        } else if rules.locks_out(piece, cleared_rows) || risen.is_none() || self.pieces == self.most_pieces {
            events | self.end(Outcome::Lost)
        } else if Some(self.pieces) == rules.piece_limit {
            events | self.end(Outcome::OutOfTime)
        } else if lines > 0 && rules.clear_pause > 0 {
            self.pause_left = rules.clear_pause;
            events
        } else {
            events | self.spawn_next()
        }
    }

    fn spawn_next(&mut self) -> Events {
        if self.is_queue_spent() {
            return match self.held.take() {
                Some(kind) => self.spawn(Deal::plain(kind)),
                None => self.end(Outcome::Lost),
            };
        }
        let deal = self.dealer.deal(self.rules);
        self.spawn(deal)
    }

    fn spawn(&mut self, deal: Deal) -> Events {
        let Some(piece) = self.rules.spawn(&self.board.grid, deal.kind, deal.turns, deal.left) else {
            return self.end(Outcome::Lost);
        };
        self.falling = Some(Falling {
            piece,
            colour: deal.colour,
            fallen: 0,
            lock_timer: 0,
            resets_used: 0,
            lowest_row: piece.bottom(),
            spin: Spin::None,
        });
        Events::SPAWN
    }
}
