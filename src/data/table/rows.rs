//! Splits text into rows of cells, after finding out what separates them.

use csv::{ReaderBuilder, StringRecord};

use super::date::is_date;
use super::kind::Kind;
use super::number::is_number;
use crate::limits;
use crate::message::{Result, message};

/// Rows that get skipped are not points, so there is room for more rows than points.
const MOST_ROWS: usize = 2 * limits::POINTS;
const MOST_COLUMNS: usize = 2000;
const LONGEST_LINE: usize = 100_000;

pub struct Row {
    /// Counted from 1, as an editor shows it.
    pub line: usize,
    cells: StringRecord,
}

impl Row {
    pub fn new(line: usize, cells: Vec<String>) -> Self {
        Self { line, cells: cells.into() }
    }

    /// A cell without its padding and quotes, or an empty one past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        let cell = self
            .cells
            .get(column)
            .unwrap_or_default()
            .trim_matches(|c: char| c.is_whitespace() || c == '\u{200B}');
        // The csv crate knows no single quotes.
        let unquoted =
            |quote| cell.strip_prefix(quote)?.strip_suffix(quote).filter(|inside| !inside.contains(quote));
        unquoted('"').or_else(|| unquoted('\'')).unwrap_or(cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.cell(column))
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// The width without empty cells at the end.
    pub fn used_width(&self) -> usize {
        (0..self.width()).rfind(|&column| !self.cell(column).is_empty()).map_or(0, |last| last + 1)
    }

    pub fn has_two_numbers(&self) -> bool {
        self.cells().filter(|cell| is_amount(cell)).nth(1).is_some()
    }
}

pub fn is_amount(cell: &str) -> bool {
    is_number(cell) || is_date(cell)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Byte(u8),
    /// Commas and semicolons as a Chinese keyboard types them, perhaps mixed with plain commas.
    FullWidth,
    /// Any run of tabs, as in text that was lined up by eye.
    Tabs,
    /// Any run of white space.
    Spaces,
}

pub struct Rows {
    pub rows: Vec<Row>,
    pub separator: Separator,
    /// Few rows have two numbers, so the data must be told from the rest by its width alone.
    pub is_wordy: bool,
    /// The columns of an ARFF file.
    pub declared: Vec<Declared>,
}

pub struct Declared {
    pub name: String,
    pub kind: Option<Kind>,
}

impl Rows {
    pub fn declared(declared: Vec<Declared>, rows: impl Iterator<Item = Row>) -> Result<Self> {
        let most = MOST_ROWS.min(limits::CELLS / declared.len());
        if declared.len() > MOST_COLUMNS {
            return Err(limits::too_many_inputs());
        }
        let rows: Vec<Row> = rows.take(most + 1).collect();
        if rows.len() > most {
            return Err(if most == MOST_ROWS { limits::too_many_points() } else { limits::too_many_cells() });
        }
        Ok(Self { rows, separator: Separator::Byte(b','), is_wordy: true, declared })
    }
}

fn opening_of(text: &str) -> &str {
    &text[..(0..=text.len().min(1 << 17)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)]
}

/// With one kind of line ending, once it is known to be a table within the limits.
pub fn cleaned(text: &str) -> Result<String> {
    if text.len() > limits::FILE_BYTES {
        return Err(limits::file_too_large());
    }
    let text = text
        .trim_start_matches('\u{FEFF}')
        .trim_end_matches('\u{1A}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    // Accents get one encoding. On the web, the browser has done that.
    #[cfg(not(target_arch = "wasm32"))]
    let text = if text.is_ascii() {
        text
    } else {
        unicode_normalization::UnicodeNormalization::nfc(&*text).collect()
    };
    refuse_other_formats(opening_of(&text))?;
    if let Some(index) = text.lines().position(|line| line.len() > LONGEST_LINE) {
        return Err(message!(
            "Line {line} is longer than the limit of {limit} bytes.",
            line = index + 1,
            limit = LONGEST_LINE
        ));
    }
    Ok(text)
}

pub fn split(text: &str) -> Result<Rows> {
    let opening = opening_of(text);
    use Separator::{Byte, FullWidth, Spaces, Tabs};
    // Of equally good separators the last wins: one that can be part of a cell must prove itself better.
    let candidates = [Spaces, FullWidth, Byte(b','), Byte(b'|'), Tabs, Byte(b';'), Byte(b'\t')];
    let by_numbers =
        candidates.into_iter().max_by_key(|separator| separator.merit(opening)).unwrap_or(Spaces);
    let by_width = candidates[1..]
        .iter()
        .copied()
        .max_by_key(|separator| separator.agreement(opening))
        .unwrap_or(Spaces);
    let is_wordy = 3 * by_numbers.merit(opening).0 < by_width.agreement(opening);
    let separator = if is_wordy { by_width } else { by_numbers };

    let rows = separator.rows(text, MOST_ROWS + 1);
    if rows.len() > MOST_ROWS {
        return Err(limits::too_many_points());
    }
    if let Some(row) = rows.iter().find(|row| row.width() > MOST_COLUMNS) {
        return Err(message!(
            "Line {line} has more cells than the limit of {limit}.",
            line = row.line,
            limit = MOST_COLUMNS
        ));
    }
    if let Some(row) = rows.iter().find(|row| separator.swallows_rows(row)) {
        return Err(message!("Line {line} opens a quotation mark that it never closes.", line = row.line));
    }
    Ok(Rows { rows, separator, is_wordy, declared: Vec::new() })
}

fn refuse_other_formats(opening: &str) -> Result<()> {
    let start = opening.trim_start();
    let is_libsvm = |line: &str| {
        let is_pair = |word: &str| {
            word.split_once(':')
                .is_some_and(|(index, value)| index.parse::<u32>().is_ok() && is_number(value))
        };
        let mut words = line.split_whitespace();
        words.next().is_some_and(is_number) && words.next().is_some_and(is_pair) && words.all(is_pair)
    };
    let opens = |prefixes: &[&str]| prefixes.iter().any(|prefix| start.starts_with(prefix));
    let format = if opens(&["PK\u{3}\u{4}"]) {
        "zip"
    } else if opens(&["%PDF"]) {
        "PDF"
    } else if opening.contains('\0') {
        return Err(message!(
            "This is not plain text. Choose the encoding UTF-16, or save it as CSV or .xlsx."
        ));
    } else if opens(&["{", "[{", "[[", "[\n", "[ "]) {
        "JSON"
    } else if opens(&["<?xml", "<!", "<html", "<table"]) {
        "HTML/XML"
    } else if start.lines().find(|line| !line.starts_with('#')).is_some_and(is_libsvm) {
        "libsvm"
    } else {
        return Ok(());
    };
    Err(message!(
        "This is a {format} file, which cannot be read here. Save it as CSV with one point in each row.",
        format = format
    ))
}

/// Without the spaces between a separator and an opening quote, after which the csv crate would not see the quote.
fn tightened(text: &str, separator: char) -> String {
    // Every second piece lies outside the quotes.
    let pieces = text.split('"').enumerate().map(|(index, piece)| {
        let trimmed = piece.trim_end_matches(' ');
        if index % 2 == 0 && trimmed.ends_with([separator, '\n']) { trimmed } else { piece }
    });
    pieces.collect::<Vec<_>>().join("\"")
}

impl Separator {
    fn byte(self) -> u8 {
        match self {
            Self::Byte(byte) => byte,
            Self::FullWidth => b',',
            Self::Tabs => b'\t',
            Self::Spaces => b' ',
        }
    }

    /// The first `most` rows that are not empty.
    fn rows(self, text: &str, most: usize) -> Vec<Row> {
        let text: std::borrow::Cow<str> = match self {
            Self::FullWidth => text.replace(['，', '；', '、'], ",").into(),
            Self::Spaces => text.replace(['\t', '\u{3000}'], " ").into(),
            Self::Byte(byte) if text.contains(&format!("{} \"", char::from(byte))) => {
                tightened(text, byte.into()).into()
            }
            _ => text.into(),
        };
        let mut reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(self.byte())
            .from_reader(text.as_bytes());
        let rows = reader.records().map_while(std::result::Result::ok).map(|cells| {
            // A record's position is where the last one ended, before any blank lines.
            let (line, byte) = cells.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
            let line = line + text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count();
            let in_runs = matches!(self, Self::Tabs | Self::Spaces);
            Row {
                line,
                cells: if in_runs { cells.iter().filter(|cell| !cell.is_empty()).collect() } else { cells },
            }
        });
        rows.filter(|row| row.used_width() > 0).take(most).collect()
    }

    /// How many rows of numbers agree on a width, and then how much of them is numbers.
    fn merit(self, text: &str) -> (usize, usize) {
        let mut rows = self.rows(text, 300);
        rows.retain(Row::has_two_numbers);
        let width = most_common(rows.iter().map(Row::used_width));
        rows.retain(|row| row.used_width().min(MOST_COLUMNS + 1) == width);
        let filled = || rows.iter().flat_map(Row::cells).filter(|cell| !cell.is_empty());
        (rows.len(), 1000 * filled().filter(|cell| is_number(cell)).count() / filled().count().max(1))
    }

    /// How many rows agree on a width of two cells or more.
    fn agreement(self, text: &str) -> usize {
        let widths: Vec<usize> =
            self.rows(text, 300).iter().map(Row::width).filter(|&width| width >= 2).collect();
        let usual = most_common(widths.iter().copied());
        widths.iter().filter(|&&width| width == usual).count()
    }

    /// Whether a stray quote has pulled rows of data into one cell.
    fn swallows_rows(self, row: &Row) -> bool {
        let mut later_lines = row.cells.iter().filter_map(|cell| Some(cell.split_once('\n')?.1));
        later_lines.any(|lines| self.rows(lines, 3).iter().any(Row::has_two_numbers))
    }
}

/// The largest of the most frequent widths.
pub fn most_common(widths: impl Iterator<Item = usize>) -> usize {
    let mut counts = vec![0_usize; MOST_COLUMNS + 2];
    widths.for_each(|width| counts[width.min(MOST_COLUMNS + 1)] += 1);
    (0..counts.len()).max_by_key(|&width| counts[width]).unwrap_or(0)
}
