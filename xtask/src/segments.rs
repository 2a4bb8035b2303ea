//! Editing the data that a module starts with.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};

/// Hands over each segment's bytes, with their address.
pub fn edit(module: &mut Module, mut change: impl FnMut(&mut [u8], usize)) {
    for id in module.data.iter().map(|segment| segment.id()).collect::<Vec<_>>() {
        let segment = module.data.get_mut(id);
        // wasm-opt names the pieces of a segment after it, and stops if such a name is taken.
        segment.name = None;
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = segment.kind {
            change(&mut segment.value, address as usize);
        }
    }
}

/// Zeros cost next to nothing, and less than cutting a segment up.
pub fn blank(module: &mut Module, is_unwanted: impl Fn(usize) -> bool) {
    edit(module, |bytes, start| {
        (start..).zip(bytes).filter(|(address, _)| is_unwanted(*address)).for_each(|(_, byte)| *byte = 0)
    });
}

/// Cuts the segments down, so that the module writes to no other address.
pub fn keep_only(module: &mut Module, is_wanted: impl Fn(usize) -> bool) -> crate::Outcome<()> {
    let mut kept = Vec::new();
    edit(module, |bytes, start| {
        kept.extend((start..).zip(bytes.to_vec()).filter(|(address, _)| is_wanted(*address)))
    });
    let memory = module.get_memory_id()?;
    module.data = Default::default();
    module.memories.get_mut(memory).data_segments.clear();
    for run in kept.chunk_by(|(before, _), (address, _)| before + 1 == *address) {
        let offset = ConstExpr::Value(Value::I32(run[0].0.try_into()?));
        module.data.add(DataKind::Active { memory, offset }, run.iter().map(|&(_, byte)| byte).collect());
    }
    Ok(())
}
