//! Whole duels against the computer, for the ladder's benchmark and its tests.

use snowstack::blocks::{Blocks, Spin};
use snowstack::coach::{Style, choose_in_style, placements};
use snowstack::duel::{Computer, Opponent};
use snowstack::game::{Engine, Mode, Options};
use snowstack::replay::Recording;
use snowstack::sim::{Action, Events, Outcome, Rng, TICKS_PER_SECOND};

/// What the far side did, over one duel or several.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub wins: u32,
    pub ticks: u32,
    pub pieces: u32,
    pub sent: u32,
    /// Locks, by the rows that they cleared.
    pub clears: [u32; 5],
    /// Full T-spins that cleared rows.
    pub spins: u32,
}

impl Tally {
    pub fn seconds(&self) -> f64 {
        f64::from(self.ticks) / f64::from(TICKS_PER_SECOND)
    }

    /// Must see each tick of the game.
    pub fn watch(&mut self, blocks: &Blocks, pieces_before: u32) {
        self.ticks += 1;
        if let Some(lock) = blocks.last.filter(|_| blocks.pieces > pieces_before) {
            self.pieces += 1;
            self.clears[lock.cleared_rows.count_ones() as usize] += 1;
            self.spins += u32::from(lock.spin == Spin::Full && lock.cleared_rows != 0);
        }
    }
}

pub fn new_game(seed: u32) -> Recording {
    Recording::new(&Options::new(Mode::for_duels(), seed))
}

pub fn blocks(engine: &Engine) -> &Blocks {
    engine.blocks().expect("a duel is a Blocks mode")
}

/// One side of a duel, played as [`Opponent`] plays it.
pub struct Seat(Computer);

impl Seat {
    pub fn new(strength: u8, game: &Recording) -> Self {
        Self(Computer::new(strength, game.engine()))
    }

    pub fn play_tick(&mut self, near: &mut Recording, far: &mut Opponent) {
        let is_due = self.0.next_action_in(near.engine()) == 1;
        let events = far.tick(near, 1);
        self.0.watch(near.engine(), events);
        if is_due
            && !events.any(Events::SPAWN)
            && let Some(action) = self.0.action(blocks(near.engine()))
        {
            let events = far.act(near, action);
            self.0.watch(near.engine(), events);
        }
    }
}

/// Someone who has just finished the lesson. It takes 3 to 4 seconds a piece, never holds, tucks or looks ahead, takes
/// any clear, and drops one piece in five a column off.
pub struct Beginner {
    rng: Rng,
    pieces: u32,
    waited: u32,
    drops_at: u32,
    /// The moves still to make, last first.
    moves: Vec<Action>,
}

impl Beginner {
    const STYLE: Style =
        Style { pieces_ahead: 0, ready_row: 0, well_at_wall: 0, clears: [0, 100, 200, 300, 400], ..Style::COACH };
    const THOUGHT: u32 = 60;
    const GAP: u32 = 20;

    pub fn new(seed: u32) -> Self {
        Self { rng: Rng::new(seed.rotate_left(16)), pieces: u32::MAX, waited: 0, drops_at: 0, moves: Vec::new() }
    }

    pub fn play_tick(&mut self, near: &mut Recording, far: &mut Opponent) {
        far.tick(near, 1);
        let game = blocks(near.engine());
        if game.pieces != self.pieces {
            (self.pieces, self.waited, self.drops_at) = (game.pieces, 0, 180 + self.rng.below(61) as u32);
            self.moves.clear();
        }
        self.waited += 1;
        if self.waited == Self::THOUGHT {
            self.plan(game);
        }
        let action = if self.waited.is_multiple_of(Self::GAP) { self.moves.pop() } else { None };
        if let Some(action) = action.or((self.waited >= self.drops_at).then_some(Action::HardDrop)) {
            far.act(near, action);
        }
    }

    fn plan(&mut self, game: &Blocks) {
        let mut choices = placements(game);
        let is_advanced = |action: &Action| matches!(action, Action::Hold | Action::SoftDrop | Action::SonicDrop);
        choices.retain(|choice| !choice.actions.iter().any(is_advanced));
        let Some((hint, _)) = choose_in_style(game, &Self::STYLE, &choices) else { return };
        self.moves = hint.placement.actions;
        self.moves.pop();
        self.moves.extend([Action::Left, Action::Right].get(self.rng.below(10)));
        self.moves.reverse();
    }
}

/// Plays to the end, adds the computer's side to `tally`, and returns the near game.
fn duel(
    strength: u8,
    seed: u32,
    tally: &mut Tally,
    mut play_tick: impl FnMut(&mut Recording, &mut Opponent),
) -> Recording {
    let mut near = new_game(seed);
    let mut far = Opponent::computer(strength, &near);
    while !near.engine().is_over() {
        let pieces = blocks(far.engine()).pieces;
        play_tick(&mut near, &mut far);
        tally.watch(blocks(far.engine()), pieces);
    }
    tally.sent += blocks(far.engine()).snow.sent;
    tally.wins += u32::from(far.engine().outcome() == Outcome::Won);
    near
}

pub fn against_the_one_below(strength: u8, seeds: std::ops::Range<u32>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let mut below = Seat::new(strength - 1, &new_game(seed));
        duel(strength, seed, &mut tally, |near, far| below.play_tick(near, far));
    }
    tally
}

/// With the seconds that each of the beginner's wins took, in order.
pub fn first_against_the_beginner(seeds: std::ops::Range<u32>) -> (Tally, Vec<u32>) {
    let (mut tally, mut wins) = (Tally::default(), Vec::new());
    for seed in seeds {
        let mut beginner = Beginner::new(seed);
        let near = duel(1, seed, &mut tally, |near, far| beginner.play_tick(near, far));
        if near.engine().outcome() == Outcome::Won {
            wins.push(near.engine().ticks / TICKS_PER_SECOND);
        }
    }
    wins.sort_unstable();
    (tally, wins)
}
