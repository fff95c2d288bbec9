//! Builds the site into `dist/`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::setup::{self, WASM};
use crate::shell::{self, cargo, node, npm_tool, run};
use crate::{facts, levels, trim};

/// The page imports the bindings from here, as `#wasm`, `#exchange`, `#facts` and `#levels` (see package.json).
const BINDINGS: &str = "target/bindings";

pub fn site() -> Result<()> {
    setup::wasm_target()?;
    setup::npm_packages()?;
    wasm("snowstack", "")?;
    wasm("exchange", "exchange")?;
    fs::write(Path::new(BINDINGS).join("facts.js"), facts::module())?;
    fs::write(Path::new(BINDINGS).join("levels.js"), levels::module()?)?;
    run(node().arg("xtask/site.js"))
}

fn wasm(name: &str, features: &str) -> Result<()> {
    let keeps_messages = std::env::var_os("SNOWSTACK_PANIC_MESSAGES").is_some();
    // Panic messages name source files. This keeps the builder's folders out of them.
    let cargo_home =
        std::env::var_os("CARGO_HOME").map(PathBuf::from).or(std::env::home_dir().map(|home| home.join(".cargo")));
    let remap = format!("--remap-path-prefix={}=", cargo_home.unwrap_or_else(shell::root).display());
    run(cargo()
        .args(["build", "--release", "--lib", "--target", WASM, "--target-dir", "target", "--features", features])
        .args(keeps_messages.then_some("--features=console_error_panic_hook"))
        .env("CARGO_ENCODED_RUSTFLAGS", remap))?;

    let compiled = format!("target/{WASM}/release/snowstack.wasm");
    let folder = Path::new(BINDINGS);
    let (bound, made_from) = (folder.join(format!("{name}_bg.wasm")), folder.join(format!("{name}_recipe")));
    let mut recipe = fs::read(&compiled)?;
    recipe.extend([include_bytes!("build.rs").as_slice(), include_bytes!("trim.rs")].concat());
    if fs::read(&made_from).is_ok_and(|earlier| earlier == recipe) {
        return Ok(());
    }
    let mut output = Bindgen::new()
        .input_path(&compiled)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    if !keeps_messages {
        trim::trap_on_panic(output.wasm_mut())?;
    }
    output.emit(folder)?;
    run(npm_tool("binaryen/bin/wasm-opt")
        .args(["-Oz", "--converge", "--gufa", "--low-memory-unused", "--merge-similar-functions", "-Oz"])
        .args(["--strip-debug", "--strip-producers"])
        .arg(&bound)
        .arg("-o")
        .arg(&bound))?;
    fs::write(made_from, recipe)?;
    Ok(())
}
