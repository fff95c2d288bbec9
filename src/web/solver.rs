use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::session::Session;
use crate::replay::Recording;
use crate::solver::{self, Answer};

/// Finds out whether a puzzle can be won from where it stands. Call `free` when done with it.
#[wasm_bindgen]
pub struct Solver(pub(super) solver::Solver);

#[wasm_bindgen]
impl Solver {
    /// Copies the position. It turns pieces both ways if asked, and otherwise as the player's taps do.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game, both_ways: Option<bool>) -> Solver {
        let session = game.shared().session.borrow();
        let turns = if both_ways == Some(true) { solver::BOTH_TURNS } else { session.tuning.tap };
        Self(solver::Solver::new(session.game.engine(), turns))
    }

    /// A few milliseconds of work.
    pub fn step(&mut self) -> Result<Ts<Answer>, JsError> {
        Ok(self.0.step().into_ts()?)
    }
}

/// The puzzle of a day, given as YYYYMMDD, which is also its seed.
#[wasm_bindgen(js_name = dailyPuzzle)]
pub fn daily_puzzle(day: u32) -> Game {
    Game::holding(Recording::new(&solver::daily_puzzle(day)))
}

/// Records hints that were taken in earlier tries.
#[wasm_bindgen(js_name = countHints)]
pub fn count_hints(game: &Game, count: u32) {
    let mut session = game.shared().session.borrow_mut();
    for _ in 0..count {
        session.game.take_hint();
    }
}

/// Outlines the solver's next placement until the next lock or undo. `counts` records a hint. False, and nothing
/// is shown or counted, if it has no solution or the game has moved on from where that can be played.
#[wasm_bindgen(js_name = showSolution)]
pub fn show_solution(session: &Session, solver: &Solver, counts: bool) -> bool {
    session.session().show_solution(&solver.0, counts)
}
