//! The pages that version 1 stored, and its editor's draft.

use serde_json::Value;

use super::columns::{flag, number};
use super::tables::{Source, Tables};
use crate::bytes::envelope::checksum;
use crate::family::{Device, Draft, Latest, Ledger, Now};
use crate::formats::{bounds, salvage};
use crate::ordered::Set;
use crate::sim::named;

const DRAFT_KEY: &str = "snowstack-draft";
/// Every other table's keys have `new:` before its name.
const FIRST_TABLES: [&str; 5] = ["players", "results", "settings", "saves", "device"];

fn table_of(key: &str) -> Option<&str> {
    let mut parts = key.strip_prefix("snowstack:")?.split([':', '~']);
    match parts.next()? {
        "new" => parts.next(),
        name => FIRST_TABLES.contains(&name).then_some(name),
    }
}

pub fn is_key(key: &str) -> bool {
    key == DRAFT_KEY || table_of(key).is_some()
}

/// Adds what the pages hold to the ledger. They may be any of those stored, and a key may come twice.
/// Returns the keys of those that hold something more than could be read.
pub fn migrate(ledger: &mut Ledger, pages: &[(String, String)], now: Now) -> Vec<String> {
    let mut tables = Tables::new(Source::Storage);
    let mut damaged = Set::new();
    for (key, text) in pages {
        let is_sound = match table_of(key) {
            Some(table) => take_page(&mut tables, table, text),
            None => key != DRAFT_KEY || take_draft(ledger, text, now),
        };
        if !is_sound {
            damaged.insert(key.clone());
        }
    }
    let mut facts = tables.into_facts(Some(ledger), ledger.spelling());
    bounds::enforce(&mut facts, ledger.spelling(), bounds::NUMBERS);
    facts.games.retain(|saved| !ledger.has_ended(saved));
    ledger.add(facts);
    damaged.iter().cloned().collect()
}

fn take_page(tables: &mut Tables, table: &str, text: &str) -> bool {
    let page: Value = serde_json::from_str(text).unwrap_or_default();
    if let Some(rows) = page["rows"].as_array().filter(|_| page["version"] == 1) {
        return tables.take(table, rows);
    }
    let rows = salvage::rows_after(text, r#"{"version":1,"rows":["#);
    let rows: Vec<Value> = rows.into_iter().filter_map(|row| serde_json::from_str(row).ok()).collect();
    tables.take(table, &rows);
    false
}

/// It has no stamp. Its key may outlast many starts, so it counts as newly painted only if its text has changed.
fn take_draft(ledger: &mut Ledger, text: &str, now: Now) -> bool {
    let Some(draft) = read_draft(text) else { return false };
    let is_blank = draft.board.is_empty() && draft.queue.is_empty();
    let (value, earlier) = (checksum(text.as_bytes()), ledger.device().migrated_draft);
    let is_taken = ledger.draft().is_some() && earlier.as_ref().is_some_and(|earlier| earlier.value == value);
    if !is_blank && !is_taken {
        ledger.save_draft(draft, now);
        let stamp = now.stamp_after(earlier.map(|earlier| earlier.stamp));
        ledger.add(Device { migrated_draft: Some(Latest { stamp, value }), ..Device::default() });
    }
    true
}

fn read_draft(text: &str) -> Option<Draft> {
    let columns = serde_json::from_str(text).ok().filter(|columns: &Value| columns[0] == 1)?;
    let draft = Draft {
        board: columns[1].as_array()?.iter().map(|row| row.as_str().map(String::from)).collect::<Option<_>>()?,
        queue: columns[2].as_str()?.into(),
        aim: named(columns[3].as_str()?)?,
        count: number(&columns[4])?,
        is_proven: flag(&columns[5]),
    };
    bounds::is_draft(&draft).then_some(draft)
}
