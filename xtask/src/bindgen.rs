//! Runs wasm-bindgen as a library, so that Cargo.lock pins it and nobody installs its command line.

use crate::Outcome;

/// In a browser a panic is a bare trap, and nobody sees the message that library functions with these names prepare.
/// Nothing but a panic may use `Debug`, then.
const PANIC_ONLY: [&str; 6] =
    ["::panicking::", "_fail", "::panic_", "raw_vec::handle_error", "array_out_of_bounds", "::Debug>::fmt"];

pub fn run(wasm: &str, folder: &str) -> Outcome<()> {
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .generate_output()?;
    for function in output.wasm_mut().funcs.iter_mut() {
        if function.name.as_deref().is_some_and(only_serves_panics) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    Ok(output.emit(folder)?)
}

fn only_serves_panics(name: &str) -> bool {
    !name.contains("backprop_playground") && PANIC_ONLY.iter().any(|part| name.contains(part))
}
