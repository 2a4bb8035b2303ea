//! Cuts the module into parts for the page, as a bundler does with JavaScript.
//!
//! The first part has the memory and every export that the page calls, but those that can wait only jump through an
//! empty slot of its function table. A later part holds the functions and constants that its exports reach and the
//! first part lacks. It imports whatever else it needs from the first part, and fills its slots when it is instantiated.

use std::collections::HashSet;

use walrus::ir::Value;
use walrus::passes::gc;
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, FunctionBuilder, FunctionId, FunctionKind, GlobalKind,
    ImportKind, ImportedFunction, Module, TableId,
};

use crate::constants::References;
use crate::{Outcome, segments};

/// The later parts, each with pieces of the names of its exports. See `www/engine/later.ts`.
const LATER_PARTS: [(&str, &[&str]); 5] = [
    ("open", &["savedwork_"]),
    ("inspect", &["trace_", "workbench_trace", "workbench_learnFrom", "workbench_startingSpread"]),
    ("race", &["race_", "runEntry"]),
    ("table", &["tabledraft_", "workbench_withTable"]),
    (
        "share",
        &["linkdraft_", "workbench_link", "workbench_pointsCsv", "workbench_historyCsv", "workbench_to"],
    ),
];
/// The page never calls these, so no part has them.
const LEFT_OUT: &[&str] = &["playground_", "preset", "readTable"];

fn is_among(export: &str, pieces: &[&str]) -> bool {
    pieces.iter().any(|piece| export.contains(piece))
}

fn can_wait(export: &str) -> bool {
    LATER_PARTS.iter().any(|(_, pieces)| is_among(export, pieces))
}

/// `linked` is the module as the linker wrote it, and `wasm` what has been made of that since.
pub fn run(linked: &str, wasm: &str, folder: &str) -> Outcome<()> {
    let references = References::read(&std::fs::read(linked)?)?;
    let unread_first = references.unread_by(|export| !can_wait(export) && !is_among(export, LEFT_OUT));
    // A module cannot be cloned, but each reading of the file numbers its items alike.
    let read = || Module::from_file(wasm);

    let mut needed_first = read()?;
    defer_exports(&mut needed_first)?;
    gc::run(&mut needed_first);
    let in_first = needed_first.funcs.iter().map(|function| function.id().index()).collect();

    let mut imported = HashSet::new();
    for (name, pieces) in LATER_PARTS {
        let mut part = read()?;
        let unread_here = references.unread_by(|export| is_among(export, pieces));
        segments::keep_only(&mut part, |address| {
            unread_first.contains(&address) && !unread_here.contains(&address)
        })?;
        keep_functions(&mut part, pieces, &in_first)?;
        imported.extend(part.imports.iter().map(|import| import.name.clone()));
        part.emit_wasm_file(format!("{folder}/{name}.wasm"))?;
    }

    let mut first = read()?;
    defer_exports(&mut first)?;
    for (name, item) in shareable_items(&first) {
        if imported.contains(&name) {
            first.exports.add(&name, item);
        }
    }
    segments::blank(&mut first, |address| unread_first.contains(&address));
    gc::run(&mut first);
    Ok(first.emit_wasm_file(format!("{folder}/first.wasm"))?)
}

struct Slots {
    table: TableId,
    start: i32,
    /// The export that each slot serves.
    exports: Vec<(String, FunctionId)>,
}

/// Grows the function table by a slot for each export that can wait.
fn add_slots(module: &mut Module) -> Outcome<Slots> {
    let mut exports = Vec::new();
    for export in module.exports.iter().filter(|export| can_wait(&export.name)) {
        exports.push((export.name.clone(), module.exports.get_func(&export.name)?));
    }
    let table = module.tables.get_mut(module.tables.main_function_table()?.ok_or("no function table")?);
    let start = table.initial.try_into()?;
    table.initial += exports.len() as u64;
    table.maximum = Some(table.initial);
    Ok(Slots { table: table.id(), start, exports })
}

fn defer_exports(module: &mut Module) -> Outcome<()> {
    let left_out = module.exports.iter().filter(|export| is_among(&export.name, LEFT_OUT));
    for id in left_out.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(id);
    }
    let Slots { table, start, exports } = add_slots(module)?;
    for (slot, (name, function)) in (start..).zip(exports) {
        let signature = module.types.get(module.funcs.get(function).ty()).clone();
        let arguments: Vec<_> = signature.params().iter().map(|&kind| module.locals.add(kind)).collect();
        let mut jump = FunctionBuilder::new(&mut module.types, signature.params(), signature.results());
        for &argument in &arguments {
            jump.func_body().local_get(argument);
        }
        jump.func_body().i32_const(slot).call_indirect(signature.id(), table);
        module.exports.remove(&name)?;
        module.exports.add(&name, jump.finish(arguments, &mut module.funcs));
    }
    Ok(())
}

fn keep_functions(module: &mut Module, pieces: &[&str], in_first: &HashSet<usize>) -> Outcome<()> {
    let Slots { table, start, exports } = add_slots(module)?;
    (module.exports, module.imports, module.elements) = Default::default();
    for (name, item) in shareable_items(module) {
        let mut import = |kind: ImportKind| module.imports.add("first", &name, kind);
        match item {
            ExportItem::Function(id) => {
                let function = module.funcs.get_mut(id);
                if in_first.contains(&id.index()) || matches!(function.kind, FunctionKind::Import(_)) {
                    function.kind = FunctionKind::Import(ImportedFunction {
                        import: import(id.into()),
                        ty: function.ty(),
                    });
                }
            }
            ExportItem::Global(id) => module.globals.get_mut(id).kind = GlobalKind::Import(import(id.into())),
            ExportItem::Table(id) => {
                let table = module.tables.get_mut(id);
                table.import = Some(import(id.into()));
                table.elem_segments.clear();
            }
            ExportItem::Memory(id) => module.memories.get_mut(id).import = Some(import(id.into())),
            ExportItem::Tag(_) => {}
        }
    }
    for (slot, (_, function)) in (start..).zip(exports).filter(|(_, (name, _))| is_among(name, pieces)) {
        module.elements.add(
            ElementKind::Active { table, offset: ConstExpr::Value(Value::I32(slot)) },
            ElementItems::Functions(vec![function]),
        );
    }
    gc::run(module);
    Ok(())
}

/// All that the parts might share, under the names that they share it by.
fn shareable_items(module: &Module) -> Vec<(String, ExportItem)> {
    let functions = module.funcs.iter().map(|item| (format!("f{}", item.id().index()), item.id().into()));
    let globals = module.globals.iter().map(|item| (format!("g{}", item.id().index()), item.id().into()));
    let tables = module.tables.iter().map(|item| (format!("t{}", item.id().index()), item.id().into()));
    let memories = module.memories.iter().map(|item| (format!("m{}", item.id().index()), item.id().into()));
    functions.chain(globals).chain(tables).chain(memories).collect()
}
