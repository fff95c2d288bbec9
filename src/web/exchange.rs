//! Links and the cup.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bytes::{Fault, envelope};
use crate::family::points::{Points, Scores, points_of};
use crate::link::Link;
use crate::sim::as_number;

/// What follows `#import=`.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(link: Ts<Link>) -> Result<String, JsValue> {
    Ok(link.to_rust().map_err(JsError::from)?.write()?)
}

/// `text` may run on into other words.
#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(text: &str) -> Result<Ts<Link>, JsValue> {
    // Only a number too large for JavaScript cannot cross, and no phone writes one.
    Ok(Link::read(text.as_bytes())?.into_ts().map_err(|_| Fault::Damaged)?)
}

/// CRC-32 of the text as UTF-8.
#[wasm_bindgen]
pub fn checksum(text: &str) -> u32 {
    envelope::checksum(text.as_bytes())
}

/// One person's week. `cup::Standing` explains the fields.
#[derive(Serialize, Tsify)]
pub struct CupRow {
    points: u32,
    #[serde(serialize_with = "as_number")]
    scores: u64,
    counted: u8,
    days: [u32; 7],
}

/// `scores` has seven for each person, Monday first, and a negative one for a day not played.
#[wasm_bindgen(js_name = cupStandings)]
pub fn cup_standings(scores: &[f64]) -> Result<Vec<Ts<CupRow>>, JsError> {
    let (weeks, _) = scores.as_chunks::<7>();
    let everyone: Vec<Scores> =
        weeks.iter().map(|week| week.map(|score| (score >= 0.0).then_some(score as u64))).collect();
    let mut rows = Vec::new();
    for own in &everyone {
        let Points { total, days, counted } = points_of(own, &everyone);
        rows.push(CupRow { points: total.points, scores: total.scores, counted, days }.into_ts()?);
    }
    Ok(rows)
}
