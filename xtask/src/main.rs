//! The build steps that need a Rust library. `scripts/build-module.js` runs them.

mod bindgen;
mod constants;
mod likeness;
mod panics;
mod segments;
mod split;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bindgen", wasm, folder] => bindgen::run(wasm, folder),
        ["split", linked, wasm, folder] => split::run(linked, wasm, folder),
        ["order", ref files @ ..] => files.iter().try_for_each(|wasm| likeness::name_in_order(wasm)),
        _ => Err(
            "usage: cargo xtask bindgen <linked> <folder> | split <linked> <wasm> <folder> | order <wasm>…"
                .into(),
        ),
    }
}
