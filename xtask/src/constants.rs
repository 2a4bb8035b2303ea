//! Which constants an export can read. Code only holds their addresses, so this follows the linker's relocations.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use wasmparser::{
    DataKind, ExternalKind, KnownCustom, Linking, Operator, Parser, Payload, RelocationType, SymbolInfo,
};

use crate::{Outcome, panics};

/// Where in the file a function's body or a piece of data lies.
type Place = Range<usize>;

#[derive(Default)]
pub struct References {
    /// The imports come first. They are all functions, and have no place.
    functions: Vec<Place>,
    /// Each data segment, with its address in memory.
    segments: Vec<(Place, usize)>,
    /// A function that [`panics::strip`] empties has no place, and so leads nowhere.
    symbols: Vec<Place>,
    exports: Vec<(String, usize)>,
    /// The symbol that is referred to at each position in the file.
    mentions: BTreeMap<usize, usize>,
}

impl References {
    /// Reads a module that was linked with `--emit-relocs`.
    pub fn read(wasm: &[u8]) -> Outcome<Self> {
        let mut this = Self::default();
        let mut section_starts = Vec::new();
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            section_starts.extend(payload.as_section().map(|(_, section)| section.start));
            match payload {
                Payload::ImportSection(imports) => {
                    this.functions = vec![0..0; imports.into_imports().count()]
                }
                Payload::CodeSectionEntry(body) => this.functions.push(body.range()),
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        let place = segment.range.end - segment.data.len()..segment.range.end;
                        this.segments
                            .push((place, address_of(segment.kind).ok_or("a segment has no address")?));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        if export.kind == ExternalKind::Func {
                            this.exports.push((export.name.into(), export.index as usize));
                        }
                    }
                }
                Payload::CustomSection(section) => {
                    this.read_linker_notes(section.as_known(), &section_starts)?
                }
                _ => {}
            }
        }
        if this.mentions.is_empty() { Err("the module has no relocations".into()) } else { Ok(this) }
    }

    fn read_linker_notes(&mut self, notes: KnownCustom, section_starts: &[usize]) -> Outcome<()> {
        match notes {
            KnownCustom::Linking(parts) => {
                for part in parts.subsections() {
                    let Linking::SymbolTable(symbols) = part? else { continue };
                    for symbol in symbols {
                        self.symbols.push(self.place_of(symbol?).unwrap_or_default());
                    }
                }
            }
            KnownCustom::Reloc(relocations) => {
                let start = section_starts[relocations.section_index() as usize];
                for relocation in relocations.entries() {
                    let relocation = relocation?;
                    if relocation.ty != RelocationType::TypeIndexLeb {
                        self.mentions.insert(start + relocation.offset as usize, relocation.index as usize);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn place_of(&self, symbol: SymbolInfo) -> Option<Place> {
        match symbol {
            SymbolInfo::Func { index, name, .. } => {
                let is_stripped = panics::makes_message(&rustc_demangle::demangle(name?).to_string());
                (!is_stripped).then(|| self.functions[index as usize].clone())
            }
            SymbolInfo::Data { symbol: Some(data), .. } => {
                let start = self.segments.get(data.index as usize)?.0.start + data.offset as usize;
                Some(start..start + data.size as usize)
            }
            _ => None,
        }
    }

    /// The addresses in the read-only data, which is the first segment, that none of these exports can read.
    pub fn unread_by(&self, is_chosen: impl Fn(&str) -> bool) -> HashSet<usize> {
        let chosen = self.exports.iter().filter(|(name, _)| is_chosen(name));
        let mut waiting: Vec<&Place> = chosen.map(|&(_, function)| &self.functions[function]).collect();
        let mut reached = HashSet::new();
        while let Some(place) = waiting.pop() {
            if reached.insert(place) {
                waiting.extend(self.mentions.range(place.clone()).map(|(_, &symbol)| &self.symbols[symbol]));
            }
        }
        let (read_only, address) = &self.segments[0];
        let mut unread: HashSet<usize> = read_only.clone().collect();
        for at in reached.into_iter().filter(|place| read_only.contains(&place.start)).flat_map(Range::clone)
        {
            unread.remove(&at);
        }
        unread.into_iter().map(|at| at - read_only.start + address).collect()
    }
}

fn address_of(segment: DataKind) -> Option<usize> {
    let DataKind::Active { offset_expr, .. } = segment else { return None };
    let Operator::I32Const { value } = offset_expr.get_operators_reader().read().ok()? else { return None };
    Some(value as usize)
}
