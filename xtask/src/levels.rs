//! Writes the journey's levels as a module, `#levels`.

use anyhow::{Error, Result};
use snowstack::journey::{self, Level};

fn entry(level: &Level) -> String {
    let Level { id, chapter, kind, tip, .. } = level;
    let tip = tip.map(|tip| format!(" tip: '{tip}',")).unwrap_or_default();
    format!("  {{ id: {id}, chapter: {chapter}, kind: '{}',{tip} start: '{}' }},\n", kind.name(), level.start())
}

pub fn module() -> Result<String> {
    let entries: String = journey::levels().map_err(Error::msg)?.iter().map(entry).collect();
    Ok(format!(
        "// Written by xtask/src/levels.rs.
/** @type {{{{id: number, chapter: number, kind: 'puzzle' | 'dig' | 'run' | 'garden', tip?: string, start: string}}[]}} */
export const LEVELS = [
{entries}];
"
    ))
}
