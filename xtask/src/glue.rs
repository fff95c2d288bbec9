//! Makes wasm-bindgen's JavaScript smaller, splits it as the wasm is split, and gives it loaders of our own.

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

/// The bindings as two modules. The second has each function and class that calls only later exports, and imports
/// the rest from the first.
pub fn in_two(script: &str, is_later: &dyn Fn(&str) -> bool) -> [String; 2] {
    let (mut first, mut second) = (String::new(), String::new());
    // `wasm` is not the first name of its declaration.
    let (mut public, mut private) = (Vec::new(), vec!["wasm"]);
    for item in declarations(script) {
        let calls = item.split("wasm.").skip(1).filter_map(|rest| rest.split(is_separator).next());
        let calls: Vec<_> =
            calls.filter(|name| !name.starts_with("__wbindgen") && !name.starts_with("__externref")).collect();
        if !calls.is_empty() && calls.into_iter().all(is_later) {
            second += item;
        } else {
            first += item;
            let names = if item.starts_with("export ") { &mut public } else { &mut private };
            names.extend(name_of(item));
        }
    }
    let [public, private] = [public, private].map(|mut names| {
        names.retain(|name| second.split(is_separator).any(|word| word == *name));
        names.join(", ")
    });
    [
        format!("{first}export {{ {private} }};\n"),
        format!("import {{ {public}, {private} }} from './snowstack.js';\n{second}"),
    ]
}

/// What a text declares, if it starts with a declaration.
fn name_of(text: &str) -> Option<&str> {
    let text = text.trim_start_matches("export ").trim_start_matches("async ");
    let rest = ["function ", "class ", "const ", "let "].into_iter().find_map(|word| text.strip_prefix(word))?;
    rest.split(is_separator).next()
}

/// Each declaration at the top level, with whatever follows it.
fn declarations(script: &str) -> Vec<&str> {
    let starts = script.match_indices('\n').map(|(at, _)| at + 1).filter(|&at| name_of(&script[at..]).is_some());
    let bounds: Vec<_> = [0].into_iter().chain(starts).chain([script.len()]).collect();
    bounds.windows(2).map(|pair| &script[pair[0]..pair[1]]).collect()
}

fn is_separator(letter: char) -> bool {
    !letter.is_ascii_alphanumeric() && letter != '_'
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
