//! Builds the site into `dist/`: cargo, wasm-bindgen, wasm-opt, then esbuild.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::setup::{self, WASM};
use crate::shell::{self, cargo, node, npm_tool, run};
use crate::{facts, levels};

/// The page imports these as `#wasm`, `#facts` and `#levels` (see package.json).
const BINDINGS: &str = "target/bindings";

/// These aim at the compressed size, which is what a player downloads. Code that repeats close by compresses to little, so
/// the copies of a generic function are kept alike, and side by side.
const OPTIMISING: [&str; 4] =
    ["-Oz", "--skip-pass=inlining-optimizing", "--skip-pass=merge-similar-functions", "--reorder-functions-by-name"];

/// The site in `dist/`, with the default relays.
pub fn site() -> Result<()> {
    bindings()?;
    bundle("dist", &[], None)
}

/// Everything that the page takes from Rust.
pub fn bindings() -> Result<()> {
    setup::wasm_target()?;
    setup::npm_packages()?;
    bind(&compile()?)?;
    facts::module().write(&Path::new(BINDINGS).join("facts"))?;
    levels::module()?.write(&Path::new(BINDINGS).join("levels"))
}

/// An empty list of relays means the default ones. `address` is where the site will be, if that is known.
pub fn bundle(folder: &str, relays: &[String], address: Option<&str>) -> Result<()> {
    let relays = relays.iter().flat_map(|relay| ["--relay", relay]);
    let address = address.into_iter().flat_map(|address| ["--address", address]);
    run(node().args(["xtask/site.js", folder]).args(relays).args(address))
}

fn compile() -> Result<PathBuf> {
    // Panic messages name source files. This keeps the builder's folders out of them.
    let cargo_home =
        std::env::var_os("CARGO_HOME").map(PathBuf::from).or(std::env::home_dir().map(|home| home.join(".cargo")));
    let remap = format!("--remap-path-prefix={}=", cargo_home.unwrap_or_else(shell::root).display());
    run(cargo()
        .args(["build", "--release", "--lib", "--target", WASM, "--target-dir", "target"])
        .env("CARGO_ENCODED_RUSTFLAGS", remap))?;
    Ok(format!("target/{WASM}/release/snowstack.wasm").into())
}

fn bind(compiled: &Path) -> Result<()> {
    let optimised = Path::new(BINDINGS).join("game.wasm");
    let changed_at = |file: &Path| fs::metadata(file).and_then(|about| about.modified()).ok();
    if changed_at(&optimised) > changed_at(compiled) {
        return Ok(());
    }
    Bindgen::new()
        .input_path(compiled)
        .out_name("snowstack")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(BINDINGS)?;
    let bound = Path::new(BINDINGS).join("snowstack_bg.wasm");
    run(npm_tool("binaryen/bin/wasm-opt").args(OPTIMISING).arg(bound).arg("-o").arg(optimised))
}
