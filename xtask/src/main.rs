//! The project's commands: `cargo xtask serve | test | build | bench | levels`.

mod build;
mod checks;
mod facts;
mod levels;
mod module;
mod relays;
mod releases;
mod serve;
mod setup;
mod shell;

use anyhow::Result;
use clap::Parser;
use shell::{cargo, node, run};

/// Snowstack's commands.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the site and serve it, with a relay on loopback for the live board
    Serve {
        /// The address to listen on
        #[arg(long, default_value = "127.0.0.1")]
        host: String,
        /// The port to listen on, or 0 for any free one
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
    /// Build the site, then run the linters and the tests
    Test(checks::Options),
    /// Build the site into dist/
    Build {
        /// A relay for the live board, in place of the three public ones; repeat it for more. `none` leaves the board out
        #[arg(long = "relay", value_name = "URL")]
        relays: Vec<String>,
        /// Where the site will be. Chat apps need this to show a picture with a link
        #[arg(long, value_name = "URL")]
        address: Option<String>,
    },
    /// Measure sizes and speed
    Bench,
    /// Prove and grade the journey's levels
    Levels,
}

fn main() {
    if let Err(error) = perform(Task::parse()) {
        eprintln!("error: {error:#}");
        std::process::exit(1);
    }
}

fn perform(task: Task) -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    match task {
        Task::Serve { host, port } => serve::site(&host, port),
        Task::Test(options) => checks::run_all(&options),
        Task::Build { relays, address } => {
            let relays = relays::checked(&relays)?;
            build::bindings()?;
            build::bundle("dist", &relays, address.as_deref())
        }
        Task::Bench => bench(),
        Task::Levels => levels::prove_and_grade(),
    }
}

fn bench() -> Result<()> {
    build::site()?;
    setup::chromium()?;
    run(shell::browser_node()?.arg("bench/run.js"))?;
    run(shell::browser_node()?.arg("bench/live.js"))?;
    run(node().arg("bench/hints.js"))?;
    run(cargo().args(["run", "--quiet", "--example", "coach_bench"]))?;
    run(cargo().args(["run", "--quiet", "--example", "ladder_bench"]))
}
