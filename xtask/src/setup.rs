//! Installs what a new machine lacks.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::shell::{cargo, node, output, run};

pub const WASM: &str = "wasm32-unknown-unknown";

pub fn wasm_target() -> Result<()> {
    let folder = output(Command::new("rustc").args(["--print", "target-libdir", "--target", WASM]));
    if folder.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(());
    }
    run(Command::new("rustup").args(["target", "add", WASM])).with_context(|| {
        format!("Rust's {WASM} target is missing. Without rustup, install it as you installed Rust (in conda-forge it is rust-std-{WASM})")
    })
}

pub fn linters() -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if output(cargo().args([command, "--version"])).is_none() {
            run(Command::new("rustup").args(["component", "add", component]))?;
        }
    }
    Ok(())
}

pub fn chromium() -> Result<()> {
    run(node().arg("tests/browser/support/find-chromium.js"))
}

pub fn python_relay() -> Result<()> {
    run(node().arg("tests/browser/support/install-python-relay.js"))
}

pub fn npm_packages() -> Result<()> {
    const INSTALLED_FROM: &str = "node_modules/.snowstack-lock";
    let version = output(node().arg("--version")).context("Node is missing: install Node 20.19 or later")?;
    ensure!(is_new_enough(&version), "Node {version} is too old: install Node 20.19 or later");
    let lock = fs::read("package-lock.json")?;
    if fs::read(INSTALLED_FROM).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    run(Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" }).args(["ci", "--include=dev", "--ignore-scripts"]))?;
    Ok(fs::write(INSTALLED_FROM, lock)?)
}

/// The `qr` package needs 20.19. `version` is as Node prints it, such as `v20.19.1`.
fn is_new_enough(version: &str) -> bool {
    let numbers: Vec<u32> = version.trim_start_matches('v').split('.').map_while(|part| part.parse().ok()).collect();
    numbers[..] >= [20, 19][..]
}

#[cfg(test)]
mod tests {
    #[test]
    fn node_versions_compare_as_numbers() {
        let versions = ["v18.20.4", "v20.0.0", "v20.9.0", "v20.19.0", "v100.0.0"];
        assert_eq!(versions.map(super::is_new_enough), [false, false, false, true, true]);
    }
}
