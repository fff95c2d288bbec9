//! Builds past releases from the git history, for the tests that meet them in a browser.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::shell::{cargo, output, run};

/// Each release's commit, which also names its folder in `target/releases/`.
const RELEASES: [&str; 2] = ["2a9cc94", "73a41e0"];

pub fn build() -> Result<()> {
    for commit in RELEASES {
        let site = Path::new("target/releases").join(commit);
        if site.is_dir() {
            continue;
        }
        let is_in_history = output(git().args(["cat-file", "-e", &format!("{commit}^{{commit}}")])).is_some();
        ensure!(is_in_history, "this copy lacks commit {commit}, a past release: --all needs the whole git history");
        let source = site.with_extension("source");
        let _ = fs::remove_dir_all(&source);
        run(git().args(["clone", "--quiet", "--shared", "--no-checkout", "."]).arg(&source))?;
        run(git().args(["checkout", "--quiet", "--detach", commit]).current_dir(&source))?;
        run(cargo().args(["xtask", "build"]).current_dir(&source).env_remove("CARGO_TARGET_DIR"))?;
        fs::rename(source.join("dist"), site)?;
        fs::remove_dir_all(source)?;
    }
    Ok(())
}

fn git() -> Command {
    Command::new("git")
}
