//! Splits a wasm module in two that share one memory, so that what only later screens call can load with them.

use std::collections::HashSet;

use anyhow::Result;
use walrus::ir::{Visitor, dfs_in_order};
use walrus::{ElementItems, ExportItem, FunctionId, FunctionKind, GlobalKind, ImportKind, ImportedFunction, Module};

/// The name under which the second module imports from the first.
pub const FIRST: &str = "first";

/// The first runs alone. The second has the exports that `is_later` picks, and the functions that only they reach.
pub fn in_two(whole: &[u8], is_later: &dyn Fn(&str) -> bool) -> Result<[Vec<u8>; 2]> {
    let (mut first, mut second) = (Module::from_buffer(whole)?, Module::from_buffer(whole)?);
    for (name, item) in shared_items(&first, is_later) {
        first.exports.add(&name, item);
    }
    keep_exports(&mut first, &|name| !is_later(name));

    for (name, item) in shared_items(&second, is_later) {
        import_instead(&mut second, &name, item);
    }
    second.start = None;
    for id in second.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        second.data.delete(id);
    }
    for id in second.elements.iter().map(|element| element.id()).collect::<Vec<_>>() {
        second.elements.delete(id);
    }
    keep_exports(&mut second, is_later);
    Ok([first.emit_wasm(), second.emit_wasm()])
}

fn keep_exports(module: &mut Module, is_kept: &dyn Fn(&str) -> bool) {
    let others: Vec<_> =
        module.exports.iter().filter(|export| !is_kept(&export.name)).map(|export| export.id()).collect();
    others.into_iter().for_each(|id| module.exports.delete(id));
    walrus::passes::gc::run(module);
}

/// What the second module takes from the first, named alike for any copy of the whole.
fn shared_items(module: &Module, is_later: &dyn Fn(&str) -> bool) -> Vec<(String, ExportItem)> {
    let exported = |later: bool| {
        let exports = module.exports.iter().filter(move |export| is_later(&export.name) == later);
        exports.filter_map(|export| if let ExportItem::Function(id) = export.item { Some(id) } else { None })
    };
    // Anything in a table may be called from anywhere.
    let in_tables = module.elements.iter().flat_map(|element| match &element.items {
        ElementItems::Functions(ids) => ids.clone(),
        ElementItems::Expressions(..) => Vec::new(),
    });
    let early = reached(module, exported(false).chain(in_tables).chain(module.start).collect(), &HashSet::new());
    let later = reached(module, exported(true).collect(), &early);
    let functions = module.funcs.iter_local().map(|(id, _)| id).filter(|id| early.contains(id) && later.contains(id));
    let items = (functions.map(ExportItem::Function))
        .chain(module.memories.iter().map(|memory| ExportItem::Memory(memory.id())))
        .chain(module.tables.iter().map(|table| ExportItem::Table(table.id())))
        .chain(module.globals.iter().map(|global| ExportItem::Global(global.id())));
    items.enumerate().map(|(index, item)| (index.to_string(), item)).collect()
}

/// The functions that `waiting` call, directly or not, without looking inside those of `beyond`.
fn reached(module: &Module, waiting: Vec<FunctionId>, beyond: &HashSet<FunctionId>) -> HashSet<FunctionId> {
    struct Calls(Vec<FunctionId>);
    impl Visitor<'_> for Calls {
        fn visit_function_id(&mut self, id: &FunctionId) {
            self.0.push(*id);
        }
    }
    let (mut waiting, mut found) = (Calls(waiting), HashSet::new());
    while let Some(id) = waiting.0.pop() {
        if found.insert(id)
            && !beyond.contains(&id)
            && let FunctionKind::Local(function) = &module.funcs.get(id).kind
        {
            dfs_in_order(&mut waiting, function, function.entry_block());
        }
    }
    found
}

fn import_instead(module: &mut Module, name: &str, item: ExportItem) {
    let mut import = |kind| module.imports.add(FIRST, name, kind);
    match item {
        ExportItem::Function(id) => {
            let function = module.funcs.get_mut(id);
            let imported = ImportedFunction { import: import(ImportKind::Function(id)), ty: function.ty() };
            function.kind = FunctionKind::Import(imported);
        }
        ExportItem::Memory(id) => {
            let memory = module.memories.get_mut(id);
            memory.import = Some(import(ImportKind::Memory(id)));
            memory.data_segments = Default::default();
        }
        ExportItem::Table(id) => {
            let table = module.tables.get_mut(id);
            table.import = Some(import(ImportKind::Table(id)));
            table.elem_segments = Default::default();
        }
        ExportItem::Global(id) => module.globals.get_mut(id).kind = GlobalKind::Import(import(ImportKind::Global(id))),
        ExportItem::Tag(_) => unreachable!("no tag is shared"),
    }
}
