//! Makes each panic a bare trap, and drops the code and data that would have described it.
//!
//! The crash screen shows the game's replay. A build with `SNOWSTACK_PANIC_MESSAGES` set gives the message.

use anyhow::{Result, ensure};
use walrus::ir::{Instr, InstrLocId, InstrSeq, Unreachable, Value, VisitorMut, dfs_pre_order_mut};
use walrus::{ConstExpr, DataKind, FunctionId, Module};

/// Parts of the names of the standard library's functions that panic, and never return.
const PANICS: [&str; 10] = [
    "core::panicking::",
    "::panic_already_",
    "::panic_access_error",
    "::unwrap_failed",
    "::expect_failed",
    "::assert_failed",
    "::slice_index_fail",
    "::capacity_overflow",
    "::handle_alloc_error",
    "raw_vec::handle_error",
];

/// These only word a panic, but the optimiser cannot tell, since they are called through tables.
const WORDINGS: [&str; 2] = [" as core::fmt::", "std::panicking::"];

/// Their texts, which nothing reads any more. One that a later Rust words differently only stays in.
const TEXTS: &str = "slice index starts at | but ends at | index out of bounds: the len is | but the index is |\
    range start index |range end index | out of range for slice of length |insertion index (is |removal index (is |\
    ) should be <= len (is |) should be < len (is |Tried to shrink to a larger capacity|Hash table capacity overflow|\
    cannot access a Thread Local Storage value during or after destruction: |RefCell already mutably borrowed|\
    Attempted to initialize thread-local while it is being dropped|RefCell already borrowed|attempt to divide by zero|\
    attempt to divide with overflow|attempt to calculate the remainder with overflow|dest is out of bounds|\
    attempt to calculate the remainder with a divisor of zero";

pub fn trap_on_panic(module: &mut Module) -> Result<()> {
    let (mut trapper, wordings) = (Trapper(named(module, &PANICS)), named(module, &WORDINGS));
    for (id, function) in module.funcs.iter_local_mut() {
        let entry = function.entry_block();
        if wordings.contains(&id) {
            function.block_mut(entry).instrs = vec![(Unreachable {}.into(), InstrLocId::default())];
        }
        dfs_pre_order_mut(&mut trapper, function, entry);
    }
    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = data.kind {
            blank_locations(&mut data.value, address as usize);
            blank_texts(&mut data.value);
        }
    }
    walrus::passes::gc::run(module);
    let formats = !named(module, &["core::fmt::write", "alloc::fmt::format", "ToString", "Formatter>::pad"]).is_empty();
    ensure!(!formats, "the wasm must not use format!, write! or to_string: the build removes what they need");
    Ok(())
}

fn named(module: &Module, parts: &[&str]) -> Vec<FunctionId> {
    let matches = |name: &str| parts.iter().any(|part| without_hashes(name).contains(part));
    let functions = module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(matches));
    functions.map(|function| function.id()).collect()
}

struct Trapper(Vec<FunctionId>);

impl VisitorMut for Trapper {
    fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        for (instruction, _) in &mut sequence.instrs {
            if matches!(instruction, Instr::Call(call) if self.0.contains(&call.func)) {
                *instruction = Unreachable {}.into();
            }
        }
    }
}

/// `core[1a2b]::fmt` as `core::fmt`.
fn without_hashes(name: &str) -> String {
    name.split(['[', ']']).step_by(2).collect()
}

fn blank_texts(bytes: &mut [u8]) {
    let digit_pairs: String = (0..100).map(|number| format!("{number:02}")).collect();
    for text in TEXTS.split('|').chain([digit_pairs.as_str()]) {
        while let Some(start) = bytes.windows(text.len()).position(|window| window == text.as_bytes()) {
            bytes[start..start + text.len()].fill(0);
        }
    }
}

/// A panic's location is four words: the address and length of a source file's name, a line and a column.
fn blank_locations(bytes: &mut [u8], address: usize) {
    let word = |at: usize| u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]]) as usize;
    let name_at = |at: usize| {
        let start = word(at).checked_sub(address)?;
        let name = start..start.checked_add(word(at + 4))?;
        let text = bytes.get(name.clone())?;
        (text.ends_with(b".rs") && text.iter().all(u8::is_ascii_graphic)).then_some(name)
    };
    let places = (0..bytes.len().saturating_sub(15)).step_by(4);
    let unused: Vec<_> = places.filter_map(|at| Some([at..at + 16, name_at(at)?])).flatten().collect();
    for range in unused {
        bytes[range].fill(0);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_locations_and_their_file_names_are_blanked() {
        let data = |name: &[u8; 4], location: [u32; 4]| {
            let other_text = [104, 4, 7, 9];
            let words = location.into_iter().chain(other_text).flat_map(u32::to_le_bytes);
            name.iter().chain(b"hold").copied().chain(words).collect::<Vec<u8>>()
        };
        let mut bytes = data(b"a.rs", [100, 4, 12, 5]);
        super::blank_locations(&mut bytes, 100);
        assert_eq!(bytes, data(&[0; 4], [0; 4]));
    }
}
