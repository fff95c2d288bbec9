//! Builds the site into `dist/`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::glue::{self, Names};
use crate::setup::{self, WASM};
use crate::shell::{self, cargo, node, npm_tool, run};
use crate::{facts, levels, split, trim};

/// The page imports the bindings from here, as `#wasm`, `#second`, `#facts` and `#levels` (see package.json).
const BINDINGS: &str = "target/bindings";

/// Parts of the names of the exports that only on-demand screens call. They go into `second.wasm` and `#second`.
const LATER: &str = "duel meeting_ playback_ inputsOf fitCell review_ solver_ setupOf dailyPuzzle showSolution \
    encodeLink decodeLink checksum cupStandings Invitation Answer";

fn is_later(name: &str) -> bool {
    LATER.split(' ').any(|part| name.contains(part))
}

pub fn site() -> Result<()> {
    setup::wasm_target()?;
    setup::npm_packages()?;
    wasm()?;
    fs::write(Path::new(BINDINGS).join("facts.js"), facts::module())?;
    fs::write(Path::new(BINDINGS).join("levels.js"), levels::module()?)?;
    run(node().arg("xtask/site.js"))
}

fn wasm() -> Result<()> {
    let keeps_messages = std::env::var_os("SNOWSTACK_PANIC_MESSAGES").is_some();
    // Panic messages name source files. This keeps the builder's folders out of them.
    let cargo_home =
        std::env::var_os("CARGO_HOME").map(PathBuf::from).or(std::env::home_dir().map(|home| home.join(".cargo")));
    let remap = format!("--remap-path-prefix={}=", cargo_home.unwrap_or_else(shell::root).display());
    run(cargo()
        .args(["build", "--release", "--lib", "--target", WASM, "--target-dir", "target"])
        .args(keeps_messages.then_some("--features=console_error_panic_hook"))
        .env("CARGO_ENCODED_RUSTFLAGS", remap))?;

    let compiled = format!("target/{WASM}/release/snowstack.wasm");
    let folder = Path::new(BINDINGS);
    let (bound, made_from) = (folder.join("snowstack_bg.wasm"), folder.join("recipe"));
    let mut recipe = fs::read(&compiled)?;
    recipe.extend(
        [include_str!("build.rs"), include_str!("glue.rs"), include_str!("split.rs"), include_str!("trim.rs")]
            .concat()
            .bytes(),
    );
    if fs::read(&made_from).is_ok_and(|earlier| earlier == recipe) {
        return Ok(());
    }
    let mut output = Bindgen::new()
        .input_path(&compiled)
        .out_name("snowstack")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    if !keeps_messages {
        trim::trap_on_panic(output.wasm_mut())?;
    }
    let names = Names::shorten(output.wasm_mut());
    output.emit(folder)?;
    let [script, types] = ["js", "d.ts"].map(|ending| folder.join(format!("snowstack.{ending}")));
    let [first, second] = glue::in_two(&fs::read_to_string(&script)?, &is_later);
    fs::write(&script, names.apply(&first) + &glue::loaders())?;
    fs::write(folder.join("second.js"), names.apply(&second))?;
    fs::write(folder.join("second.d.ts"), "export * from './snowstack.js';\n")?;
    fs::write(&types, fs::read_to_string(&types)? + glue::LOADER_TYPES)?;
    optimise(&bound, &["--gufa", "--low-memory-unused", "--merge-similar-functions", "-Oz"])?;
    let parts = split::in_two(&fs::read(&bound)?, &|short| names.long(short).is_some_and(is_later))?;
    for (part, bytes) in ["first.wasm", "second.wasm"].into_iter().zip(parts) {
        fs::write(folder.join(part), bytes)?;
        optimise(&folder.join(part), &["--flatten", "--rereloop", "-Oz", "-Oz", "--strip-target-features"])?;
    }
    fs::write(made_from, recipe)?;
    Ok(())
}

fn optimise(module: &Path, passes: &[&str]) -> Result<()> {
    let mut optimiser = npm_tool("binaryen/bin/wasm-opt");
    optimiser.args(["-Oz", "--converge"]).args(passes).args(["--strip-debug", "--strip-producers"]);
    run(optimiser.arg(module).arg("-o").arg(module))
}
