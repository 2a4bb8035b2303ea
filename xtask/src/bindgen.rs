//! Runs wasm-bindgen as a library, so that Cargo.lock pins it and nobody installs its command line.

use crate::{Outcome, panics};

pub fn run(wasm: &str, folder: &str) -> Outcome<()> {
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .generate_output()?;
    panics::strip(output.wasm_mut());
    for linker_notes in ["linking", "reloc.CODE", "reloc.DATA"] {
        output.wasm_mut().customs.remove_raw(linker_notes);
    }
    Ok(output.emit(folder)?)
}
