//! Cuts the module in two for the page, as a bundler does with JavaScript.
//!
//! The first part has the memory and every export, but those in [`CAN_WAIT`] only jump through an empty slot of its
//! function table. The rest holds the functions that nothing else reaches. It imports whatever else it needs from the
//! first part, and fills the slots when it is instantiated.

use std::collections::HashSet;

use walrus::ir::Value;
use walrus::passes::gc;
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, FunctionBuilder, FunctionId, FunctionKind, GlobalKind,
    ImportKind, ImportedFunction, Module, TableId,
};

use crate::Outcome;

/// Parts of the names of the exports that the first screen never calls. See `www/engine/rest.ts`.
const CAN_WAIT: [&str; 15] = [
    "playground_",
    "preset",
    "readTable",
    "tabledraft_",
    "race_",
    "runEntry",
    "trace_",
    "workbench_trace",
    "workbench_learnFrom",
    "workbench_link",
    "workbench_importTable",
    "workbench_pointsCsv",
    "workbench_historyCsv",
    "workbench_to",
    "workbench_startingSpread",
];

pub fn run(wasm: &str, first_path: &str, rest_path: &str) -> Outcome<()> {
    // A module cannot be cloned, but each reading of the file numbers its items alike.
    let read = || Module::from_file(wasm);

    let mut needed_first = read()?;
    defer_exports(&mut needed_first)?;
    gc::run(&mut needed_first);

    let mut rest = read()?;
    keep_only_deferred(
        &mut rest,
        &needed_first.funcs.iter().map(|function| function.id().index()).collect(),
    )?;

    let mut first = read()?;
    defer_exports(&mut first)?;
    for (name, item) in shareable_items(&first) {
        if rest.imports.find("first", &name).is_some() {
            first.exports.add(&name, item);
        }
    }
    gc::run(&mut first);
    first.emit_wasm_file(first_path)?;
    Ok(rest.emit_wasm_file(rest_path)?)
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
    for export in
        module.exports.iter().filter(|export| CAN_WAIT.iter().any(|part| export.name.contains(part)))
    {
        exports.push((export.name.clone(), module.exports.get_func(&export.name)?));
    }
    let table = module.tables.get_mut(module.tables.main_function_table()?.ok_or("no function table")?);
    let start = table.initial.try_into()?;
    table.initial += exports.len() as u64;
    table.maximum = Some(table.initial);
    Ok(Slots { table: table.id(), start, exports })
}

fn defer_exports(module: &mut Module) -> Outcome<()> {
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

fn keep_only_deferred(module: &mut Module, in_first: &HashSet<usize>) -> Outcome<()> {
    let Slots { table, start, exports } = add_slots(module)?;
    (module.exports, module.imports, module.data, module.elements) = Default::default();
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
            ExportItem::Memory(id) => {
                let memory = module.memories.get_mut(id);
                memory.import = Some(import(id.into()));
                memory.data_segments.clear();
            }
            ExportItem::Tag(_) => {}
        }
    }
    module.elements.add(
        ElementKind::Active { table, offset: ConstExpr::Value(Value::I32(start)) },
        ElementItems::Functions(exports.into_iter().map(|(_, function)| function).collect()),
    );
    gc::run(module);
    Ok(())
}

/// All that the two parts might share, under the names that they share it by.
fn shareable_items(module: &Module) -> Vec<(String, ExportItem)> {
    let functions = module.funcs.iter().map(|item| (format!("f{}", item.id().index()), item.id().into()));
    let globals = module.globals.iter().map(|item| (format!("g{}", item.id().index()), item.id().into()));
    let tables = module.tables.iter().map(|item| (format!("t{}", item.id().index()), item.id().into()));
    let memories = module.memories.iter().map(|item| (format!("m{}", item.id().index()), item.id().into()));
    functions.chain(globals).chain(tables).chain(memories).collect()
}
