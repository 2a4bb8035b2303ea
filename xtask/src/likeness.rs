//! Puts functions that are alike side by side, as gzip only finds repeats within 32 kB.

use std::collections::{HashMap, HashSet};

use walrus::Module;
use wasmparser::{Parser, Payload};

use crate::Outcome;

/// The length of the runs of bytes that functions are compared by.
const RUN: usize = 7;
/// A run that is in more functions than this says nothing about any of them.
const MOST_SHARERS: usize = 20;
/// Roughly how many bytes back a repeat is still cheap.
const REACH: f64 = 14_000.0;

/// Names each function by its place, for wasm-opt's `--reorder-functions-by-name`.
pub fn name_in_order(wasm: &str) -> Outcome<()> {
    let bytes = std::fs::read(wasm)?;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(&bytes) {
        if let Payload::CodeSectionEntry(body) = payload? {
            bodies.push(body.as_bytes());
        }
    }
    let mut module = Module::from_buffer(&bytes)?;
    let functions: Vec<_> = module.funcs.iter_local().map(|(id, _)| id).collect();
    for (place, index) in order(&bodies).into_iter().enumerate() {
        module.funcs.get_mut(functions[index]).name = Some(format!("{place:05}"));
    }
    Ok(module.emit_wasm_file(wasm)?)
}

/// Each next function is the one that has the most in common with the last few, for its size.
fn order(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<HashSet<&[u8]>> = bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    let mut sharers: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (index, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| sharers.entry(run).or_default().push(index));
    }
    let mut likeness = vec![0_u64; bodies.len()];
    let mut left: Vec<usize> = (0..bodies.len()).collect();
    let mut order = Vec::new();
    while let Some(at) =
        (0..left.len()).max_by_key(|&at| likeness[left[at]] / (bodies[left[at]].len() as u64 + 20))
    {
        let next = left.remove(at);
        order.push(next);
        let fading = (-(bodies[next].len() as f64) / REACH).exp();
        likeness.iter_mut().for_each(|score| *score = (*score as f64 * fading) as u64);
        // Scores are whole numbers, so that the order of a hash set cannot change their sums.
        for others in runs[next].iter().map(|run| &sharers[run]).filter(|others| others.len() <= MOST_SHARERS)
        {
            others.iter().for_each(|&other| likeness[other] += (1 << 30) / others.len() as u64);
        }
    }
    order
}
