//! The ledger as pages: the text under each key of localStorage and of the journal.

use serde::{Deserialize, Serialize};

use super::earlier::pages as earlier;
use super::{bounds, salvage};
use crate::family::{Cleared, Facts, GameId, Ledger, Spelling};
use crate::ordered::Set;

pub use earlier::migrate;

const VERSION: u64 = 2;
/// Version 1 takes the 2 for the name of a table that it does not have, and leaves such keys alone.
const PREFIX: &str = "snowstack:2:";
/// Saving a result rewrites one page, not every result.
const PAGES_BY_ID: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Current,
    /// For [`migrate`].
    Earlier,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Sound,
    /// Writing the page again would lose some of its text, so that is to be set aside first.
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Page {
    version: u64,
    facts: Facts,
}

#[derive(Deserialize)]
struct Heading {
    version: u64,
}

pub fn kind_of(key: &str) -> Kind {
    if Facts::default().table(place_of(key).0).is_some() {
        Kind::Current
    } else if earlier::is_key(key) {
        Kind::Earlier
    } else {
        Kind::Other
    }
}

/// Takes in whatever rows can be read.
pub fn load(ledger: &mut Ledger, key: &str, text: &str) -> Health {
    let (mut facts, health) = read(key, text, ledger.spelling());
    // Dropping a stale save would have this tab rewrite the page, and the tab that wrote it do so again.
    facts.games.retain(|saved| !ledger.has_ended(saved));
    if pages_of(&facts).iter().all(|page| page == key) {
        ledger.load(facts);
        return health;
    }
    // Rows that belong on other pages have yet to be stored there.
    ledger.add(facts);
    Health::Damaged
}

/// Equal facts give equal text.
pub fn write(ledger: &Ledger, key: &str) -> String {
    let page = Page { version: VERSION, facts: rows_on(ledger.facts(), key) };
    serde_json::to_string(&page).expect("facts are plain data")
}

/// The keys under which these rows are stored. Saved games come last: a save must not go before its game's end is stored.
pub fn pages_of(facts: &Facts) -> Vec<String> {
    let mut keys = Vec::new();
    for table in facts.tables() {
        let numbers: Set<u64> = match table {
            "results" => facts.results.iter().map(|result| page_number(result.game)).collect(),
            "ended" => facts.ended.iter().map(|ended| page_number(ended.game)).collect(),
            "cleared" => facts.cleared.iter().map(week_page).collect(),
            "games" => continue,
            _ => {
                keys.push(format!("{PREFIX}{table}"));
                continue;
            }
        };
        keys.extend(numbers.iter().map(|number| format!("{PREFIX}{table}:{number}")));
    }
    let slots: Set<&String> = facts.games.iter().map(|saved| &saved.slot).collect();
    keys.extend(slots.iter().map(|slot| format!("{PREFIX}games:{slot}")));
    keys
}

/// True if the ledger knows something that this page lacks. A page that only holds more, such as the save of a game that
/// has ended, is left alone, or two tabs could correct each other for ever.
pub fn is_ahead_of(ledger: &Ledger, key: &str, text: &str) -> bool {
    let (mut theirs, health) = read(key, text, ledger.spelling());
    let mut ours = rows_on(ledger.facts(), key);
    // What a reader would change or leave out can never be taught to another tab.
    bounds::enforce(&mut ours, ledger.spelling(), bounds::OWN_STAMPS);
    health != Health::Newer && !theirs.merge(ours).is_empty()
}

fn page_number(game: GameId) -> u64 {
    game.id % PAGES_BY_ID
}

fn week_page(cleared: &Cleared) -> u64 {
    u64::from(cleared.week.0) % PAGES_BY_ID
}

/// A key's table, and its page of that table. Both are empty for a key of another kind.
fn place_of(key: &str) -> (&str, &str) {
    let place = key.strip_prefix(PREFIX).unwrap_or_default();
    place.split_once(':').unwrap_or((place, ""))
}

fn rows_on(facts: &Facts, key: &str) -> Facts {
    let (table, page) = place_of(key);
    let number = page.parse().ok();
    let is_here = |game| Some(page_number(game)) == number;
    let mut rows = Facts::default();
    match table {
        "results" => rows.results = facts.results.filtered(|result| is_here(result.game)),
        "ended" => rows.ended = facts.ended.filtered(|ended| is_here(ended.game)),
        "cleared" => rows.cleared = facts.cleared.filtered(|cleared| Some(week_page(cleared)) == number),
        "games" => rows.games = facts.games.filtered(|saved| saved.slot == page),
        _ => return facts.table(table).unwrap_or_default(),
    }
    rows
}

fn read(key: &str, text: &str, spelling: &dyn Spelling) -> (Facts, Health) {
    let (mut facts, is_whole) = match serde_json::from_str(text) {
        Ok(Page { version: VERSION, facts }) => (facts, true),
        _ if serde_json::from_str(text).is_ok_and(|heading: Heading| heading.version > VERSION) => {
            return (Facts::default(), Health::Newer);
        }
        _ => (whole_rows(place_of(key).0, text), false),
    };
    let is_in_bounds = bounds::enforce(&mut facts, spelling, bounds::OWN_STAMPS);
    (facts, if is_whole && is_in_bounds { Health::Sound } else { Health::Damaged })
}

fn whole_rows(table: &str, text: &str) -> Facts {
    let opening = format!(r#"{{"version":{VERSION},"facts":{{"{table}":["#);
    let mut facts = Facts::default();
    for row in salvage::rows_after(text, &opening) {
        if let Ok(page) = serde_json::from_str::<Page>(&format!("{opening}{row}]}}}}")) {
            facts.merge(page.facts);
        }
    }
    facts
}
