//! Running other programs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub fn root() -> PathBuf {
    // Read at run time, so that a moved or copied checkout does not build the old one.
    let manifest = env::var("CARGO_MANIFEST_DIR").unwrap_or_else(|_| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&manifest).join("..")
}

pub fn run(command: &mut Command) -> Result<()> {
    let words: Vec<_> =
        [command.get_program()].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    let line = words.join(" ");
    eprintln!("$ {line}");
    let status = command.status().with_context(|| format!("could not start `{line}`; is it installed?"))?;
    ensure!(status.success(), "`{line}` failed");
    Ok(())
}

/// What the command prints, if it succeeds.
pub fn output(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}

pub fn cargo() -> Command {
    Command::new("cargo")
}

pub fn node() -> Command {
    Command::new("node")
}

/// A program from `node_modules`, started through Node so that it works on Windows too.
pub fn npm_tool(script: &str) -> Command {
    let mut command = node();
    command.arg(Path::new("node_modules").join(script));
    command
}

/// Node for work that starts browsers. With `SNOWSTACK_LOOPBACK_ONLY` set (Linux, as root) it gets
/// a network of its own, which keeps the browsers' background traffic on this machine.
pub fn browser_node() -> Result<Command> {
    if env::var_os("SNOWSTACK_LOOPBACK_ONLY").is_none() {
        return Ok(node());
    }
    ensure!(cfg!(target_os = "linux"), "SNOWSTACK_LOOPBACK_ONLY works on Linux only");
    let mut command = Command::new("unshare");
    command.args(["-n", "sh", "-c", "ip link set lo up && exec node \"$@\"", "sh"]);
    Ok(command)
}

pub fn files_in(folder: &str, ending: &str) -> Result<Vec<PathBuf>> {
    let mut files: Vec<_> = std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    files.retain(|file| file.to_string_lossy().ends_with(ending));
    files.sort();
    Ok(files)
}
