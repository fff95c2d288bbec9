use js_sys::Date;
use wasm_bindgen::prelude::*;

use crate::game::calendar;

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
