//! Runs wasm-bindgen as a library, so that Cargo.lock pins it and nobody installs its command line.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [wasm, folder] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: cargo xtask <compiled.wasm> <folder>".into());
    };
    Ok(wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .generate(folder)?)
}
