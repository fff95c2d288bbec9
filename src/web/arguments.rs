//! Checks what JavaScript passes in. This is done by hand because serde's error messages would
//! bring float formatting, a quarter of the wasm, with them.

use js_sys::{Array, Error, Reflect};
use wasm_bindgen::prelude::*;

use super::calendar::today;
use crate::duel::STRONGEST;
use crate::game::{Mode, Options};
use crate::sim::{Action, Aim, Challenge, Goal};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn to_text(value: &JsValue) -> Result<js_sys::JsString, JsValue>;
}

pub fn error(message: &str) -> JsValue {
    Error::new(message).into()
}

/// An error that quotes the start of the value at fault.
fn error_about(message: &str, value: &JsValue) -> JsValue {
    let quoted = to_text(value).ok().and_then(|text| text.slice(0, 40).as_string()).unwrap_or_default();
    error(&(String::from(message) + &quoted))
}

/// A property, unless it is null or undefined.
pub fn field(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| !value.is_null_or_undefined())
}

pub fn number(object: &JsValue, name: &str) -> Option<f64> {
    field(object, name)?.as_f64()
}

pub fn whole(value: &JsValue) -> Option<u32> {
    value.as_f64().filter(|&number| f64::from(number as u32) == number).map(|number| number as u32)
}

pub fn action(value: &JsValue) -> Result<Action, JsValue> {
    value.as_string().and_then(|name| Action::from_name(&name)).ok_or_else(|| error_about("unknown action: ", value))
}

pub fn random_seed() -> Result<u32, JsValue> {
    getrandom::u32().map_err(|_| error("this browser gave no random number for the seed"))
}

fn strings(value: &JsValue) -> Option<Vec<String>> {
    let array = value.dyn_ref::<Array>()?;
    let mut strings = Vec::new();
    // Far more rows than any field has: the rest need not be read to refuse them.
    for index in 0..array.length().min(100) {
        strings.push(array.get(index).as_string()?);
    }
    Some(strings)
}

fn goal(value: &JsValue) -> Result<Goal, JsValue> {
    let mut goals = Vec::new();
    for aim in [Aim::Empty, Aim::Lines, Aim::Spins, Aim::Presents] {
        if let Some(wanted) = field(value, aim.name()) {
            let count = if aim.is_counted() {
                Some(whole(&wanted).unwrap_or(0))
            } else {
                (wanted == JsValue::TRUE).then_some(1)
            };
            goals.push(count.map(|count| Goal { aim, count }));
        }
    }
    match goals[..] {
        [Some(goal)] => Ok(goal),
        _ => Err(error("goal must be one of { empty: true }, { lines: N }, { spins: N } and { presents: true }")),
    }
}

pub fn strength(options: &JsValue) -> Result<u8, JsValue> {
    let strength = field(options, "opponent").map_or(Some(1), |value| whole(&value));
    let known = strength.filter(|strength| (1..=STRONGEST.into()).contains(strength));
    Ok(known.ok_or_else(|| error("opponent must be a whole number from 1 to 8"))? as u8)
}

pub fn options(value: &JsValue) -> Result<Options, JsValue> {
    let id = field(value, "mode").ok_or_else(|| error("options need a mode, such as { mode: 'marathon' }"))?;
    let mode = id.as_string().and_then(|id| Mode::from_id(&id)).ok_or_else(|| error_about("unknown mode: ", &id))?;
    let seed = match field(value, "seed") {
        Some(seed) => {
            whole(&seed).ok_or_else(|| error_about("seed must be a whole number from 0 to 4294967295, not ", &seed))?
        }
        None if mode.seeded_by_date => today(),
        None => random_seed()?,
    };
    let mut options = Options::new(mode, seed);
    if let Some(level) = field(value, "level") {
        options.set_level(whole(&level).unwrap_or(0)).map_err(error)?;
    }
    if let Some(board) = field(value, "board") {
        let rows = strings(&board).ok_or_else(|| error("board must be an array of strings"))?;
        options.set_board(&rows).map_err(error)?;
    }
    if let Some(queue) = field(value, "queue") {
        let letters = queue.as_string().ok_or_else(|| error("queue must be a string, such as 'IT'"))?;
        options.set_queue(letters.as_bytes()).map_err(error)?;
    }
    if let Some(wanted) = field(value, "goal").filter(|_| mode.is_puzzle()) {
        options.set_challenge(Challenge::of(goal(&wanted)?)).map_err(error)?;
    }
    options.check().map_err(error)?;
    Ok(options)
}
