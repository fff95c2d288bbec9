//! Makes wasm-bindgen's JavaScript smaller, and gives it loaders of our own.

use std::collections::HashMap;

use walrus::Module;

use crate::split::FIRST;

/// Short names, by the long ones that they replace.
pub struct Names(HashMap<String, String>);

impl Names {
    /// Renames a module's imports and exports, whose hashes do not compress.
    pub fn shorten(module: &mut Module) -> Self {
        let mut names = HashMap::new();
        let exports = module.exports.iter_mut().map(|export| &mut export.name).filter(|name| *name != "memory");
        for (index, name) in module.imports.iter_mut().map(|import| &mut import.name).chain(exports).enumerate() {
            let short: String = [index / 26, index % 26].map(|letter| char::from(b'a' + letter as u8)).iter().collect();
            names.insert(std::mem::replace(name, short.clone()), short);
        }
        Self(names)
    }

    pub fn long(&self, short: &str) -> Option<&str> {
        self.0.iter().find(|(_, known)| *known == short).map(|(long, _)| long.as_str())
    }

    /// An export is a property of `wasm`, and an import's name starts with `__wb`.
    pub fn apply(&self, script: &str) -> String {
        let is_separator = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
        let mut renamed = String::new();
        for piece in script.split_inclusive(is_separator) {
            let word = piece.trim_end_matches(is_separator);
            let is_ours = renamed.ends_with("wasm.") || (word.starts_with("__wb") && piece.ends_with(':'));
            renamed += self.0.get(word).filter(|_| is_ours).map_or(word, String::as_str);
            renamed += &piece[word.len()..];
        }
        renamed
    }
}

/// With these the bundler drops wasm-bindgen's own loader, which is mostly advice.
pub fn loaders() -> String {
    format!(
        "
export async function load(module) {{
    __wbg_finalize_init(await WebAssembly.instantiate(await module, __wbg_get_imports()));
}}

export async function loadSecond(module) {{
    const {{ exports }} = await WebAssembly.instantiate(await module, {{ ...__wbg_get_imports(), {FIRST}: wasm }});
    wasm = {{ ...wasm, ...exports }};
}}
"
    )
}

pub const LOADER_TYPES: &str = "
export function load(module: Promise<WebAssembly.Module>): Promise<void>;
export function loadSecond(module: Promise<WebAssembly.Module>): Promise<void>;
";
