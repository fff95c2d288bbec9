//! The project's commands: `cargo xtask serve | test | build | bench | levels`.

mod build;
mod facts;
mod levels;
mod module;
mod releases;
mod serve;
mod setup;
mod shell;

use anyhow::{Context, Result, bail};
use shell::{cargo, node, npm_tool, run};

const USAGE: &str = "usage: cargo xtask serve [--port N] [--host H] | test | build | bench | levels";

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    if let Err(error) = dispatch(&arguments) {
        eprintln!("error: {error:#}");
        std::process::exit(1);
    }
}

fn dispatch(arguments: &[&str]) -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    match arguments {
        ["serve", options @ ..] => {
            let (host, port) = address(options)?;
            build::site()?;
            serve::folder("dist".as_ref(), host, port)
        }
        ["build"] => build::site(),
        ["test"] => test(),
        ["bench"] => bench(),
        ["levels"] => levels::prove_and_grade(),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!(USAGE),
    }
}

fn address<'a>(mut options: &[&'a str]) -> Result<(&'a str, u16)> {
    let (mut host, mut port) = ("127.0.0.1", 8080);
    loop {
        options = match options {
            [] => return Ok((host, port)),
            ["--host", value, rest @ ..] => {
                host = value;
                rest
            }
            ["--port", value, rest @ ..] => {
                port = value
                    .parse()
                    .ok()
                    .with_context(|| format!("--port needs a number from 0 to 65535, not {value}"))?;
                rest
            }
            [other, ..] => bail!("unknown or incomplete option {other}\n{USAGE}"),
        }
    }
}

fn test() -> Result<()> {
    build::site()?;
    setup::linters()?;
    run(cargo().args(["fmt", "--all", "--check"]))?;
    run(cargo().args(["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]))?;
    run(cargo().args(["clippy", "--target", setup::WASM, "--", "-D", "warnings"]))?;
    run(npm_tool("@biomejs/biome/bin/biome").args(["ci", "--error-on-warnings"]))?;
    for project in ["tsconfig.json", "tsconfig.worker.json"] {
        run(npm_tool("typescript/bin/tsc").args(["--project", project]))?;
    }
    run(cargo().args(["test", "--workspace"]))?;
    run(node().args(["--test", "--test-reporter=spec"]).args(shell::files_in("tests/unit", ".test.js")?))?;
    releases::build()?;
    run(node().arg("tests/browser/support/find-chromium.js"))?;
    run(shell::browser_node()?.args(["node_modules/@playwright/test/cli.js", "test"]))
}

fn bench() -> Result<()> {
    build::site()?;
    run(node().arg("tests/browser/support/find-chromium.js"))?;
    run(shell::browser_node()?.arg("bench/run.js"))?;
    run(node().arg("bench/hints.js"))?;
    run(cargo().args(["run", "--quiet", "--example", "coach_bench"]))?;
    run(cargo().args(["run", "--quiet", "--example", "ladder_bench"]))
}
