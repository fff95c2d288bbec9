//! `cargo xtask test`.

use anyhow::Result;

use crate::shell::{self, cargo, node, npm_tool, run};
use crate::{build, relays, releases, setup};

#[derive(clap::Args)]
pub struct Options {
    /// Add the long sweeps and matrices, past releases, the Python relay, network namespaces, Firefox and WebKit. Needs what .ci/run installs
    #[arg(long)]
    all: bool,
    /// Fail on a linter's warning, which is otherwise only shown
    #[arg(long)]
    deny_warnings: bool,
}

pub fn run_all(options: &Options) -> Result<()> {
    build::site()?;
    if options.all {
        releases::build()?;
        setup::python_relay()?;
    }
    lint(options)?;
    rust_tests(options)?;
    run(node().args(["--test", "--test-reporter=spec"]).args(shell::files_in("tests/unit", ".test.js")?))?;
    browser_tests(options)
}

fn lint(options: &Options) -> Result<()> {
    setup::linters()?;
    run(cargo().args(["fmt", "--all", "--check"]))?;
    // The cap is for a later Clippy, whose new lints may be errors by default.
    let level = if options.deny_warnings { ["--deny", "warnings"] } else { ["--cap-lints", "warn"] };
    run(cargo().args(["clippy", "--workspace", "--all-targets", "--"]).args(level))?;
    run(cargo().args(["clippy", "--target", setup::WASM, "--"]).args(level))?;
    run(npm_tool("@biomejs/biome/bin/biome").arg("ci").args(options.deny_warnings.then_some("--error-on-warnings")))?;
    for project in ["tsconfig.json", "tsconfig.worker.json"] {
        run(npm_tool("typescript/bin/tsc").args(["--project", project]))?;
    }
    Ok(())
}

fn rust_tests(options: &Options) -> Result<()> {
    run(cargo().args(["test", "--workspace"]))?;
    if options.all {
        // Only modules of this name: the other ignored tests need outside data.
        run(cargo().args(["test", "--workspace", "--tests", "--", "--ignored", "long_sweeps::"]))?;
    }
    Ok(())
}

fn browser_tests(options: &Options) -> Result<()> {
    setup::chromium()?;
    relays::compile_local()?;
    let mut playwright = shell::browser_node()?;
    playwright.args(["node_modules/@playwright/test/cli.js", "test"]);
    if options.all {
        playwright.env("SNOWSTACK_ALL", "1");
    }
    run(&mut playwright)
}
