//! The wasm-bindgen surface: the only place that names `web-sys` or `js-sys`.
//!
//! `playground` is the public module. The rest serves the page.

mod bridge;
mod canvas;
mod catalogue;
mod exposure;
mod playground;
mod race;
mod table;
mod trace;
mod views;
mod workbench;
