//! Builds past releases from the git history, for the tests that meet them in a browser.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::shell::{cargo, output, run};

/// Each release that brought a format version: its name in `target/releases/`, and its commit.
const RELEASES: [(&str, &str); 1] = [("first", "2a9cc94")];

pub fn build() -> Result<()> {
    for (name, commit) in RELEASES {
        let site = Path::new("target/releases").join(name);
        if site.is_dir() {
            continue;
        }
        if output(git().args(["cat-file", "-e", &format!("{commit}^{{commit}}")])).is_none() {
            let lack = format!("this copy lacks commit {commit}, so the {name} release cannot be built");
            ensure!(std::env::var_os("SNOWSTACK_NEEDS_HISTORY").is_none(), lack);
            eprintln!("Skipping its tests: {lack}.");
            continue;
        }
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
