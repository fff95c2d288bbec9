//! Reads what a script passes to `Game`. serde reads each value, and the errors here say which one was at fault.

use std::marker::PhantomData;

use js_sys::{Array, JsString};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_wasm_bindgen::{from_value, preserve};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::calendar::today;
use super::errors::error;
use crate::bytes::Fault;
use crate::duel::STRONGEST;
use crate::game::{Mode, Options};
use crate::replay;
use crate::sim::{Action, Aim, Challenge, Goal, MAX_TICKS};

/// Far more rows than any field has: the rest need not be read to refuse them.
const MOST_ROWS_READ: u32 = 100;
const MOST_QUOTED: u32 = 40;

/// docs/interface.md describes each option.
#[derive(Deserialize, Tsify)]
pub struct GameOptions {
    mode: Given<String>,
    #[tsify(optional)]
    seed: Option<Given<u32>>,
    #[tsify(optional)]
    level: Option<Given<u32>>,
    #[tsify(optional)]
    board: Option<Given<Vec<String>>>,
    #[tsify(optional)]
    queue: Option<Given<String>>,
    #[tsify(optional)]
    opponent: Option<Given<u8>>,
    #[tsify(optional)]
    goal: Option<Given<GoalOption>>,
}

/// Exactly one of these.
#[derive(Deserialize, Tsify)]
struct GoalOption {
    #[tsify(optional)]
    empty: Option<bool>,
    #[tsify(optional)]
    lines: Option<Given<u32>>,
    #[tsify(optional)]
    spins: Option<Given<u32>>,
    #[tsify(optional)]
    presents: Option<bool>,
}

/// An option that is read only once it is wanted, since a mode ignores those of other modes whatever they hold.
#[derive(Tsify)]
#[tsify(type = "T")]
struct Given<T>(JsValue, PhantomData<T>);

impl<'de, T> Deserialize<'de> for Given<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(preserve::deserialize(deserializer)?, PhantomData))
    }
}

impl<T: DeserializeOwned> Given<T> {
    /// Nothing if it is not a `T`.
    fn read(&self) -> Option<T> {
        from_value(self.0.clone()).ok()
    }
}

impl GameOptions {
    pub fn read(given: &Ts<Self>) -> Result<Self, JsValue> {
        let read = given.to_rust().ok().filter(|options| !options.mode.0.is_null_or_undefined());
        read.ok_or_else(|| error("options need a mode, such as { mode: 'marathon' }"))
    }

    pub fn checked(&self) -> Result<Options, JsValue> {
        let mode = self.mode.read().and_then(|id| Mode::from_id(&id));
        let mode = mode.ok_or_else(|| error_about("unknown mode:", &self.mode.0))?;
        let mut options = Options::new(mode, self.seed(mode)?);
        if let Some(level) = &self.level {
            // What is not a whole number gets the same error as 0.
            options.set_level(level.read().unwrap_or(0)).map_err(error)?;
        }
        if let Some(board) = &self.board {
            let rows = first_rows(&board.0).ok_or_else(|| error("board must be an array of strings"))?;
            options.set_board(&rows).map_err(error)?;
        }
        if let Some(queue) = &self.queue {
            let letters = queue.read().ok_or_else(|| error("queue must be a string, such as 'IT'"))?;
            options.set_queue(letters.as_bytes()).map_err(error)?;
        }
        if let Some(goal) = self.goal.as_ref().filter(|_| mode.is_puzzle()) {
            let goal = goal.read().and_then(GoalOption::single).ok_or_else(|| {
                error("goal must be one of { empty: true }, { lines: N }, { spins: N } and { presents: true }")
            })?;
            options.set_challenge(Challenge::of(goal)).map_err(error)?;
        }
        options.check().map_err(error)?;
        Ok(options)
    }

    /// The computer's, in a duel.
    pub fn strength(&self) -> Result<u8, JsValue> {
        let Some(opponent) = &self.opponent else { return Ok(1) };
        let strength = opponent.read().filter(|strength| (1..=STRONGEST).contains(strength));
        strength.ok_or_else(|| error(&format!("opponent must be a whole number from 1 to {STRONGEST}")))
    }

    fn seed(&self, mode: &Mode) -> Result<u32, JsValue> {
        match &self.seed {
            Some(seed) => {
                seed.read().ok_or_else(|| error_about("seed must be a whole number from 0 to 4294967295, not", &seed.0))
            }
            None if mode.seeded_by_date => Ok(today()),
            None => random_seed(),
        }
    }
}

impl GoalOption {
    fn single(self) -> Option<Goal> {
        // What is not a whole number gets the same error as 0.
        let count = |given: Given<u32>| given.read().unwrap_or(0);
        let (aim, count) = match (self.empty, self.lines, self.spins, self.presents) {
            (Some(true), None, None, None) => (Aim::Empty, 1),
            (None, Some(lines), None, None) => (Aim::Lines, count(lines)),
            (None, None, Some(spins), None) => (Aim::Spins, count(spins)),
            (None, None, None, Some(true)) => (Aim::Presents, 1),
            _ => return None,
        };
        Some(Goal { aim, count })
    }
}

fn first_rows(board: &JsValue) -> Option<Vec<String>> {
    from_value(board.dyn_ref::<Array>()?.slice(0, MOST_ROWS_READ).into()).ok()
}

pub fn action(value: &JsValue) -> Result<Action, JsValue> {
    from_value(value.clone()).map_err(|_| error_about("unknown action:", value))
}

pub fn ticks(value: &JsValue) -> Result<u32, JsValue> {
    match from_value::<f64>(value.clone()) {
        // No game outlasts MAX_TICKS, so any larger count means the same.
        Ok(count) if count.is_finite() && count > f64::from(MAX_TICKS) => Ok(MAX_TICKS),
        _ => from_value(value.clone()).map_err(|_| error("tick needs a whole number of ticks, 0 or more")),
    }
}

/// Refuses a text past the limit before copying it.
pub fn replay_text(value: &JsValue) -> Result<String, JsValue> {
    let text = value.dyn_ref::<JsString>().ok_or_else(|| error("a replay must be a string"))?;
    if text.length() as usize > replay::MAX_TEXT {
        return Err(Fault::TooLarge.into());
    }
    Ok(text.into())
}

pub fn random_seed() -> Result<u32, JsValue> {
    getrandom::u32().map_err(|_| error("this browser gave no random number for the seed"))
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn to_text(value: &JsValue) -> Result<JsString, JsValue>;
}

/// An error that quotes the start of the value at fault.
fn error_about(message: &str, value: &JsValue) -> JsValue {
    let quoted = to_text(value).map(|text| String::from(text.slice(0, MOST_QUOTED))).unwrap_or_default();
    error(&format!("{message} {quoted}"))
}
