use js_sys::Date;
use wasm_bindgen::prelude::*;

use crate::family::Now;
use crate::sim::calendar;

/// What the phone's clock says.
pub fn now() -> Now {
    let date = Date::new_0();
    Now { millis: date.get_time() as u64, zone_minutes: -date.get_timezone_offset() as i32 }
}

/// The local date as YYYYMMDD: the seed of today's Daily.
#[wasm_bindgen]
pub fn today() -> u32 {
    now().today()
}

#[wasm_bindgen(js_name = addDays)]
pub fn add_days(day: u32, count: i32) -> u32 {
    calendar::add_days(day, count)
}

#[wasm_bindgen(js_name = mondayOf)]
pub fn monday_of(day: u32) -> u32 {
    calendar::monday_of(day)
}
