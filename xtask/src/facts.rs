//! Writes what the page must know of the rules as a module, `#facts`, so that it is stated only in Rust.

use serde::Serialize;
use snowstack::blocks::{Gravity, Levelling, MAX_HEAD_START};
use snowstack::coach;
use snowstack::duel::STRONGEST;
use snowstack::family::par::LEVEL_MARK;
use snowstack::formats::outgoing::MAX_BOARD_LINK;
use snowstack::game::{Listing, MAX_START_LEVEL, MODES, Mode, ModeId, Ranking, Rules};
use snowstack::input::ControlSettings;
use snowstack::meet::{MAX_BOARD, MAX_MESSAGE};
use snowstack::play::FAR_SIDE_REST;
use snowstack::sim::TICKS_PER_SECOND;
use tsify::Tsify;

use crate::module::Module;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ModeFacts {
    id: ModeId,
    columns: i8,
    rows: i8,
    ranking: Ranking,
    /// Has Snake's controls.
    steered: bool,
    hold: bool,
    /// Has undo, and with it hints.
    undo: bool,
    /// The coach knows its rules.
    reviewed: bool,
    /// Speeds up.
    levels: bool,
    /// Among the modes on the home screen. The others have screens of their own.
    listed: bool,
    featured: bool,
    start_level: bool,
    /// Each day is a contest of its own.
    daily: bool,
    /// Won at this many lines, unless 0.
    goal: u32,
    duel: bool,
    /// Each edge leads to the opposite one.
    wraps: bool,
    /// Its goal counts rows of snow.
    digs: bool,
    /// Lasts this many ticks, unless 0.
    limit: u32,
    /// Ends after this many pieces, unless 0.
    pieces: u32,
    /// Nothing falls or locks by itself, so time counts for nothing.
    clockless: bool,
}

fn describe(mode: &Mode) -> ModeFacts {
    let blocks = mode.blocks();
    let [columns, rows] = mode.size();
    ModeFacts {
        id: mode.id,
        columns,
        rows,
        ranking: mode.ranking,
        steered: blocks.is_none(),
        hold: blocks.is_some_and(|rules| rules.hold),
        undo: blocks.is_some_and(|rules| rules.undo),
        reviewed: blocks.is_some_and(coach::knows),
        levels: blocks.is_none_or(|rules| rules.levelling != Levelling::Fixed),
        listed: mode.listing != Listing::Nowhere,
        featured: mode.listing == Listing::Featured,
        start_level: mode.has_start_level,
        daily: mode.seeded_by_date,
        goal: mode.goal(),
        duel: mode.is_duel(),
        wraps: matches!(mode.rules, Rules::Snake(rules) if rules.wraps),
        digs: blocks.is_some_and(|rules| rules.snow_rows > 0),
        limit: blocks.and_then(|rules| rules.time_limit).unwrap_or(0),
        pieces: blocks.and_then(|rules| rules.piece_limit).unwrap_or(0),
        clockless: blocks.is_some_and(|rules| rules.gravity == Gravity::None),
    }
}

pub fn module() -> Module {
    let mut module = Module::default();
    module.declare("import type { ControlSettings, ModeId, Ranking } from '#wasm';");
    module.declare(ModeFacts::DECL);
    module.constant("TICKS_PER_SECOND", "number", TICKS_PER_SECOND);
    module.constant("LEVEL_MARK", "number", LEVEL_MARK);
    module.constant("MAX_START_LEVEL", "number", MAX_START_LEVEL);
    module.constant("STRONGEST", "number", STRONGEST);
    module.constant("FAR_SIDE_REST", "number", FAR_SIDE_REST);
    module.constant("MAX_HEAD_START", "number", MAX_HEAD_START);
    module.constant("MAX_BOARD", "number", MAX_BOARD);
    module.constant("MAX_BOARD_LINK", "number", MAX_BOARD_LINK);
    module.constant("MAX_MESSAGE", "number", MAX_MESSAGE);
    module.constant("MODES", "ModeFacts[]", Vec::from_iter(MODES.iter().map(describe)));
    module.constant("TUNING", "ControlSettings", ControlSettings::default());
    module
}
