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

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
