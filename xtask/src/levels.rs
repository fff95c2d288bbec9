//! Writes the journey's levels as a module, `#levels`, and proves and grades them.

use anyhow::{Context, Error, Result};
use snowstack::journey::{self, Grade, Level};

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

/// Prints each level's grade as a row of a table, and writes the replays that prove them.
pub fn prove_and_grade() -> Result<()> {
    let mut proofs = Vec::new();
    for level in journey::levels().map_err(Error::msg)? {
        let Level { id, name, kind, .. } = &level;
        let grade = Grade::of(&level).with_context(|| format!("level {id} cannot be won, or is too open to grade"))?;
        let figures = match grade {
            Grade::Puzzle { pieces, solutions, .. } => format!("{pieces} | {solutions}"),
            Grade::Played { weak, ordinary, good } => {
                let stars = [weak, ordinary, good].map(|tally| tally.by_stars.map(|tries| tries.to_string()).join("/"));
                format!("{} | {}", stars.join(" | "), ordinary.seconds)
            }
        };
        println!("| {id} | {name} | {} | {:.1} | {figures} |", kind.name(), grade.difficulty());
        let proof = journey::proof(&level).with_context(|| format!("found no three-star win of level {id}"))?;
        proofs.push(format!("  \"{id}\": \"{proof}\""));
    }
    Ok(std::fs::write("tests/fixtures/journey.json", format!("{{\n{}\n}}\n", proofs.join(",\n")))?)
}
