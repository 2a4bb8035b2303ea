//! The wasm-bindgen surface: the only place that names `web-sys` or `js-sys`.
//!
//! `playground` is the public module. The rest serves the page.

mod bridge;
mod canvas;
mod catalogue;
mod exposure;
mod playground;
mod race;
mod saving;
mod table;
mod trace;
mod viewport;
mod views;
mod workbench;

use wasm_bindgen::prelude::*;

/// Without this, a panic shows only as "unreachable".
#[wasm_bindgen(start)]
fn log_panics() {
    console_error_panic_hook::set_once();
}
