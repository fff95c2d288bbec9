//! A JavaScript module of constants, with its TypeScript declarations.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

#[derive(Default)]
pub struct Module {
    code: Vec<String>,
    types: Vec<String>,
}

impl Module {
    /// Adds a statement of TypeScript.
    pub fn declare(&mut self, statement: &str) {
        self.types.push(statement.into());
    }

    /// Adds a type whose values are these strings.
    pub fn declare_union(&mut self, name: &str, members: &[&str]) {
        let literals: Vec<String> = members.iter().map(|member| json!(member).to_string()).collect();
        self.types.push(format!("export type {name} = {};", literals.join(" | ")));
    }

    pub fn constant(&mut self, name: &str, type_name: &str, value: impl Serialize) {
        self.code.push(format!("export const {name} = {};", json!(value)));
        self.types.push(format!("export const {name}: {type_name};"));
    }

    /// `stem` is the path of both files, without an extension.
    pub fn write(&self, stem: &Path) -> Result<()> {
        for (extension, lines) in [("js", &self.code), ("d.ts", &self.types)] {
            fs::write(
                stem.with_extension(extension),
                format!("// Written by `cargo xtask build`.\n{}\n", lines.join("\n")),
            )?;
        }
        Ok(())
    }
}
