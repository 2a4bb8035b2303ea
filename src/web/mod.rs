//! Thin wasm-bindgen wrappers with no logic, and the only place that names `web-sys` or `js-sys`.
//!
//! `playground` is the public module. The rest serves the page.

mod arrays;
mod bridge;
mod canvas;
mod drawing;
mod landscape;
mod layers;
mod lesson;
mod marking;
mod pictures;
mod playground;
mod race;
mod results;
mod saving;
mod session;
mod table;
mod trace;
mod viewport;

use wasm_bindgen::prelude::*;

/// Without this, a panic shows only as "unreachable".
#[wasm_bindgen(start)]
fn log_panics() {
    console_error_panic_hook::set_once();
}
