//! The names in a column of classes or categories, each with an index.

use std::collections::HashMap;

use super::number::{Number, narrowed};
use crate::limits;
use crate::message::{Message, Result, message};

pub struct Names {
    /// Each with its value if it is a number: `1` and `1.0` are one name.
    names: Vec<(String, Option<f64>)>,
    /// The index of each spelling that has been met.
    spellings: HashMap<String, usize>,
    keeps_apart: bool,
    pub notes: Vec<Message>,
}

/// What is left of a name without its capitals, its full-width letters and a full stop.
pub fn gist(name: &str) -> String {
    name.trim_end_matches(['.', '。']).chars().map(narrowed).flat_map(char::to_lowercase).collect()
}

/// Spreadsheets, and our own export, put an apostrophe before text that looks like a formula.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(cell)
}

impl Names {
    pub fn new(keeps_apart: bool) -> Self {
        Self { names: Vec::new(), spellings: HashMap::new(), keeps_apart, notes: Vec::new() }
    }

    /// Starts with these names, and treats each as it is spelled.
    pub fn of(known: &[String]) -> Self {
        let names = known.iter().map(|name| (name.clone(), Number::parse(name).any())).collect();
        Self { names, spellings: known.iter().cloned().zip(0..).collect(), ..Self::new(false) }
    }

    pub fn count(&self) -> usize {
        self.names.len()
    }

    pub fn index_of(&mut self, cell: &str, line: usize) -> Result<usize> {
        if let Some(&index) = self.spellings.get(cell) {
            return Ok(index);
        }
        let index = self.learn(unguarded(cell), line)?;
        self.spellings.insert(cell.into(), index);
        Ok(index)
    }

    fn learn(&mut self, cell: &str, line: usize) -> Result<usize> {
        if cell.contains(char::REPLACEMENT_CHARACTER) {
            return Err(message!(
                "Line {line} has a label that this encoding cannot read. Choose another, such as GBK.",
                line = line
            ));
        }
        if cell.chars().count() > limits::NAME_LENGTH {
            return Err(message!(
                "Line {line} has a label longer than {limit} characters.",
                line = line,
                limit = limits::NAME_LENGTH
            ));
        }
        let is_bare = !cell.contains(['$', '%', '€', '£', '¥']);
        let value = Number::parse(cell).any().filter(|value| is_bare && value.abs() < 1e15);
        if let Some(index) =
            self.names.iter().position(|(name, known)| name == cell || value.is_some() && *known == value)
        {
            return Ok(index);
        }
        // Single letters are codes, in which a capital counts.
        let word = Some(gist(cell)).filter(|_| !self.keeps_apart && cell.chars().count() > 1);
        if let Some(index) = word.and_then(|word| self.names.iter().position(|(name, _)| gist(name) == word))
        {
            let one = &self.names[index].0;
            self.notes.push(message!(
                "“{one}” and “{other}” were read as one name.",
                one = one,
                other = cell
            ));
            return Ok(index);
        }
        let whole = value.filter(|value| {
            value.fract() == 0.0 && (cell.contains(['.', ',', 'e', 'E', '−', '(']) || cell.ends_with('-'))
        });
        self.names.push((whole.map_or_else(|| cell.into(), |value| (value + 0.0).to_string()), value));
        Ok(self.names.len() - 1)
    }

    /// Numbers go in numerical order, and words in order of appearance. Also gives each old index's new one.
    pub fn in_order(&self) -> (Vec<String>, Vec<usize>) {
        let are_numbers = self.names.iter().all(|(_, value)| value.is_some());
        let rank = |index: usize| {
            if are_numbers {
                self.names.iter().filter(|other| other.1 < self.names[index].1).count()
            } else {
                index
            }
        };
        let ranks: Vec<usize> = (0..self.names.len()).map(rank).collect();
        let mut names = vec![String::new(); ranks.len()];
        self.names.iter().zip(&ranks).for_each(|((name, _), &rank)| names[rank].clone_from(name));
        (names, ranks)
    }
}
