//! Writes what the page must know of the rules as a module, `#facts`, so that it is stated only in Rust.

use serde_json::{Value, json};
use snowstack::blocks::{Levelling, MAX_HEAD_START};
use snowstack::coach::Reason;
use snowstack::duel::STRONGEST;
use snowstack::game::{Listing, MAX_START_LEVEL, MODES, Mode, Ranking, Rules};
use snowstack::input::Tuning;
use snowstack::meet::{MAX_BOARD, MAX_MESSAGE};
use snowstack::sim::{Action, Events, TICKS_PER_SECOND};

/// `Mode` in www/family/modes.js explains the fields.
fn describe(mode: &Mode) -> Value {
    let blocks = mode.blocks();
    json!({
        "id": mode.id,
        "columns": mode.size()[0],
        "rows": mode.size()[1],
        "ranking": match mode.ranking {
            Ranking::ByScore => "score",
            Ranking::ByTime => "time",
            Ranking::Unranked => "none",
        },
        "steered": blocks.is_none(),
        "hold": blocks.is_some_and(|rules| rules.hold),
        "undo": blocks.is_some_and(|rules| rules.undo),
        "reviewed": blocks.is_some_and(snowstack::coach::knows),
        "levels": blocks.is_none_or(|rules| rules.levelling != Levelling::Fixed),
        "listed": mode.listing != Listing::Nowhere,
        "featured": mode.listing == Listing::Featured,
        "startLevel": mode.has_start_level,
        "daily": mode.seeded_by_date,
        "goal": blocks.and_then(|rules| rules.goal.map(|goal| goal.count.max(rules.snow_rows as u32))).unwrap_or(0),
        "duel": mode.is_duel(),
        "wraps": matches!(mode.rules, Rules::Snake(rules) if rules.wraps),
        "digs": blocks.is_some_and(|rules| rules.snow_rows > 0),
        "limit": blocks.and_then(|rules| rules.time_limit).unwrap_or(0),
        "inFirstRelease": mode.is_in_first_release(),
    })
}

fn tuning() -> Value {
    let Tuning { drag, flick, tap, swipe_up, repeat_delay, repeat_every, soft_drop_every } = Tuning::default();
    json!({
        "drag": drag * 100.0,
        "flick": flick * 100.0,
        "tapLeft": tap[0].name(),
        "tapRight": tap[1].name(),
        "swipeUp": swipe_up.map_or("none", Action::name),
        "repeatDelay": repeat_delay,
        "repeatEvery": repeat_every,
        "softDropEvery": soft_drop_every,
    })
}

pub fn module() -> String {
    let modes = Value::from_iter(MODES.iter().map(describe));
    let (tuning, events, reasons) = (tuning(), json!(Events::NAMES), json!(Reason::ALL.map(Reason::name)));
    format!(
        "// Written by xtask/src/facts.rs.
export const TICKS_PER_SECOND = {TICKS_PER_SECOND};
export const MAX_START_LEVEL = {MAX_START_LEVEL};
export const STRONGEST = {STRONGEST};
export const MAX_HEAD_START = {MAX_HEAD_START};
export const MAX_BOARD = {MAX_BOARD};
export const MAX_MESSAGE = {MAX_MESSAGE};
export const MODES = {modes};
export const TUNING = {tuning};
export const EVENTS = /** @type {{const}} */ ({events});
export const REASONS = {reasons};
"
    )
}
