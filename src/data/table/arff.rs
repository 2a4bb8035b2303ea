//! Weka's ARFF, which declares each column's name and type.

use super::kind::Kind;
use super::rows::{Declared, Row};

/// The columns and the rows, if the text is ARFF.
pub fn read(text: &str) -> Option<(Vec<Declared>, impl Iterator<Item = Row>)> {
    let mut lines =
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('%'));
    let (mut columns, mut defaults) = (Vec::new(), Vec::new());
    loop {
        let (_, line) = lines.next()?;
        let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match &*keyword.to_ascii_lowercase() {
            "@relation" => {}
            "@data" if !columns.is_empty() => break,
            "@attribute" => {
                let (name, declared) = first_word(rest);
                let names = declared.strip_prefix('{').map(|names| cells(names.trim_end_matches('}')));
                let kind = match &*declared.to_ascii_lowercase() {
                    _ if names.is_some() => Some(Kind::Category),
                    "numeric" | "real" | "integer" => Some(Kind::Number),
                    _ => None,
                };
                // A sparse row leaves out zeros, and each category's first name.
                defaults.push(names.map_or("0".into(), |mut names| names.swap_remove(0)));
                columns.push(Declared { name: name.into(), kind });
            }
            _ => return None,
        }
    }
    let row = move |(line, text): (usize, &str)| {
        let Some(pairs) = text.strip_prefix('{') else { return Row::new(line, cells(text)) };
        let mut row = defaults.clone();
        for pair in cells(pairs.trim_end_matches('}')).iter().filter(|pair| !pair.is_empty()) {
            let (column, value) = first_word(pair);
            match column.parse().ok().and_then(|column: usize| row.get_mut(column)) {
                Some(cell) => *cell = value.into(),
                // One cell too many, for which the row is skipped.
                None => row.push(pair.clone()),
            }
        }
        Row::new(line, row)
    };
    Some((columns, lines.map(row)))
}

/// It may be in quotes. Also gives the rest.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let end = match text.chars().next() {
        Some(quote @ ('\'' | '"')) => text[1..].split_once(quote),
        _ => text.split_once(char::is_whitespace),
    };
    end.map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// Split at the commas and tabs that stand outside quotes of either kind.
fn cells(line: &str) -> Vec<String> {
    let (mut cells, mut cell, mut open) = (Vec::new(), String::new(), None);
    let mut letters = line.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' if open.is_some() => cell.extend(letters.next()),
            _ if open == Some(letter) => open = None,
            '\'' | '"' if open.is_none() && (cell.is_empty() || cell.ends_with(' ')) => open = Some(letter),
            ',' | '\t' if open.is_none() => cells.push(std::mem::take(&mut cell)),
            _ => cell.push(letter),
        }
    }
    cells.push(cell);
    cells.iter().map(|cell| cell.trim().to_owned()).collect()
}
