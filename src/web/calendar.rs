use js_sys::Date;
use wasm_bindgen::prelude::*;

use crate::family;
use crate::sim::calendar;

/// The local date as YYYYMMDD: the seed of today's Daily.
#[wasm_bindgen]
pub fn today() -> u32 {
    let now = Date::new_0();
    calendar::day_at((now.get_time() / 60_000.0 - now.get_timezone_offset()) as i32)
}

/// True if it was `day` somewhere on Earth at a time given as by `Date.now()`.
#[wasm_bindgen(js_name = wasCurrent)]
pub fn was_current(day: u32, time: f64) -> bool {
    calendar::is_current_somewhere(day, (time / 60_000.0) as i32)
}

#[wasm_bindgen(js_name = addDays)]
pub fn add_days(day: u32, count: i32) -> u32 {
    calendar::add_days(day, count)
}

#[wasm_bindgen(js_name = mondayOf)]
pub fn monday_of(day: u32) -> u32 {
    calendar::monday_of(day)
}

#[wasm_bindgen]
pub fn streak(played: &[u32], today: u32) -> u32 {
    family::streak(played, today)
}
