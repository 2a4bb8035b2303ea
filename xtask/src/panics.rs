//! Takes out what only a panic's message needs. In a browser a panic is a bare trap, and nobody sees that message.

use walrus::Module;

use crate::segments;

/// Parts of the names of library functions. Nothing but a panic may use `Debug`, then.
const MESSAGE_MAKERS: [&str; 8] = [
    "::panicking::",
    "_fail",
    "::panic_",
    "raw_vec::handle_error",
    "array_out_of_bounds",
    "::Debug>::fmt",
    "::PadAdapter",
    "::index::Type",
];

pub fn makes_message(function: &str) -> bool {
    !function.contains("backprop_playground") && MESSAGE_MAKERS.iter().any(|part| function.contains(part))
}

pub fn strip(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        if function.name.as_deref().is_some_and(makes_message) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    segments::edit(module, blank_locations);
}

/// A location is four words: the address and length of a name that ends in `.rs`, a line and a column.
fn blank_locations(bytes: &mut [u8], address: usize) {
    let before = bytes.to_vec();
    let word = |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|byte| before[at + byte])) as usize;
    for at in (0..bytes.len().saturating_sub(15)).step_by(4) {
        let Some(start) = word(at).checked_sub(address) else { continue };
        let name = start..start + word(at + 4);
        if before
            .get(name.clone())
            .is_some_and(|name| name.ends_with(b".rs") && name.iter().all(u8::is_ascii_graphic))
        {
            bytes[at..at + 16].fill(0);
            bytes[name].fill(0);
        }
    }
}
