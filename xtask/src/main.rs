//! The build steps that need a Rust library. `scripts/build-module.js` runs them.

mod bindgen;
mod panics;
mod split;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bindgen", wasm, folder] => bindgen::run(wasm, folder),
        ["split", wasm, first, rest] => split::run(wasm, first, rest),
        _ => Err("usage: cargo xtask bindgen <wasm> <folder> | split <wasm> <first.wasm> <rest.wasm>".into()),
    }
}
