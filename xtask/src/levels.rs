//! Writes the journey's levels as a module, `#levels`, and proves and grades them.

use anyhow::{Context, Error, Result};
use serde::Serialize;
use snowstack::journey::{self, Grade, Level, LevelKind, TIPS};
use tsify::Tsify;

use crate::module::Module;

#[derive(Serialize, Tsify)]
struct LevelFacts {
    id: u32,
    chapter: usize,
    #[tsify(type = "LevelKind")]
    kind: &'static str,
    /// The idea that it is the first to show.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Tip")]
    tip: Option<&'static str>,
    /// A replay with no moves.
    start: String,
}

fn describe(level: &Level) -> LevelFacts {
    LevelFacts { id: level.id, chapter: level.chapter, kind: level.kind.name(), tip: level.tip, start: level.start() }
}

pub fn module() -> Result<Module> {
    let levels = journey::levels().map_err(Error::msg)?;
    let mut module = Module::default();
    module.declare_union("LevelKind", &LevelKind::ALL.map(LevelKind::name));
    module.declare_union("Tip", &TIPS);
    module.declare(LevelFacts::DECL);
    module.constant("LEVELS", "LevelFacts[]", Vec::from_iter(levels.iter().map(describe)));
    Ok(module)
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
