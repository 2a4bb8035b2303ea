//! Tells the header and the data from titles and comments.

use super::number::{Number, is_missing, is_number};
use super::rows::{Row, Rows, Separator, most_common};
use crate::limits;
use crate::message::{Message, Result, message};

const COMMENT_MARKS: [char; 4] = ['#', '%', '@', '/'];

pub struct Layout {
    pub names: Vec<String>,
    /// Every row below the header, except comments.
    pub rows: Vec<Row>,
    /// A row with fewer cells than this has lost one, and nobody can say which.
    pub least_width: usize,
    pub separator: Separator,
    pub notes: Vec<Message>,
}

/// What the rows of numbers have in common.
struct Body<'a> {
    sample: Vec<&'a Row>,
    numeric_columns: Vec<usize>,
    used_width: usize,
}

impl Layout {
    pub fn find(Rows { mut rows, separator, declared_names }: Rows) -> Result<Self> {
        let is_marked = |row: &Row| row.cell(0).starts_with(COMMENT_MARKS) && !is_missing(row.cell(0));
        let marks_are_data = !rows.iter().any(|row| !is_marked(row) && row.has_two_numbers());
        let is_comment = |row: &Row| is_marked(row) && !(marks_are_data && row.has_two_numbers());

        let body = Body::of(rows.iter().filter(|row| !is_comment(row)))?;
        let used_width = body.used_width;
        let width = most_common(body.sample.iter().map(|row| row.width()));
        let mut start = rows.iter().position(|row| !is_comment(row) && body.admits(row)).unwrap_or(0);
        let mut notes = Vec::new();

        let mut header =
            (0..start).rev().take(3).filter_map(|at| Some((at, body.names_in(&rows[at])?))).max_by_key(
                |(at, names)| {
                    (
                        !is_marked(&rows[*at]),
                        rows[*at].width() >= used_width,
                        names.iter().filter(|name| !name.is_empty()).count(),
                    )
                },
            );
        if header.is_none() && body.is_numbered_header(&rows[start]) {
            notes.push(message!(
                "Line {line} was taken as column numbers, not as a point.",
                line = rows[start].line
            ));
            header = Some((start, Vec::new()));
        }
        if let Some(above) =
            rows[..start].last().filter(|row| separator == Separator::Byte(b',') && !is_marked(row))
        {
            body.refuse_split_decimals(above)?;
        }
        let mut names = declared_names;
        if let Some((at, found)) = header.filter(|_| names.is_empty()) {
            (start, names) = (at + 1, found);
        }
        // scikit-learn opens with the number of rows and the classes, which name no column.
        if names.first().is_some_and(|first| first.parse() == Ok(rows.len() - start)) {
            names.clear();
        }
        names.resize(names.len().max(width), String::new());
        let names = names.iter().map(|name| name.chars().take(limits::NAME_LENGTH).collect()).collect();

        rows.drain(..start);
        rows.retain(|row| !is_comment(row));
        Ok(Self { names, rows, least_width: used_width, separator, notes })
    }
}

impl<'a> Body<'a> {
    fn of(rows: impl Iterator<Item = &'a Row>) -> Result<Self> {
        let mut sample: Vec<&Row> = rows.filter(|row| row.has_two_numbers()).take(300).collect();
        if sample.is_empty() {
            return Err(message!(
                "No row has two numbers in it. Each row needs an x, a y and usually a label."
            ));
        }
        let used_width = most_common(sample.iter().map(|row| row.used_width()));
        sample.retain(|row| row.used_width() == used_width);
        let is_numeric = |&column: &usize| {
            2 * sample.iter().filter(|row| is_number(row.cell(column))).count() > sample.len()
        };
        Ok(Self { numeric_columns: (0..used_width).filter(is_numeric).collect(), sample, used_width })
    }

    /// Whether a row is data, though perhaps with a gap or a slip in it.
    fn admits(&self, row: &Row) -> bool {
        let count = |test: fn(&str) -> bool| {
            self.numeric_columns.iter().filter(|&&column| test(row.cell(column))).count()
        };
        let numbers = count(is_number);
        let words = count(|cell| !is_number(cell) && !is_missing(cell));
        let shares_a_label =
            (0..self.used_width).filter(|column| !self.numeric_columns.contains(column)).any(|column| {
                let same = |other: &&Row| other.line != row.line && other.cell(column) == row.cell(column);
                !row.cell(column).is_empty() && self.sample.iter().any(same)
            });
        let is_title = row.used_width() < self.used_width && (words > 0 || numbers < 2);
        !is_title && (numbers > words || shares_a_label)
    }

    fn names_in(&self, row: &Row) -> Option<Vec<String>> {
        let mut names: Vec<String> =
            row.cells().map(|cell| cell.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
        // numpy writes its header as a comment.
        if let Some(name) = names[0].strip_prefix('#') {
            names[0] = name.trim().into();
            if names[0].is_empty() && names.len() > self.used_width {
                names.remove(0);
            }
        }
        // R leaves out the heading of its row names.
        let first_cells_differ = self.sample.windows(2).all(|pair| pair[0].cell(0) != pair[1].cell(0));
        let first_is_whole = self.sample.iter().all(|row| !row.cell(0).contains(['.', ',']));
        if names.len() + 1 == self.used_width && names.len() > 2 && first_cells_differ && first_is_whole {
            names.insert(0, String::new());
        }
        let is_sentence = names.len() > self.used_width
            && self.sample.iter().all(|row| row.width() < names.len())
            && row.cell(0).starts_with(COMMENT_MARKS);
        let filled = names.iter().filter(|name| !name.is_empty()).count();
        (filled >= 2 && names.len() + 1 >= self.used_width && !is_sentence).then_some(names)
    }

    /// pandas heads unnamed columns 0, 1, 2, which only a body of fractions tells from a point.
    fn is_numbered_header(&self, row: &Row) -> bool {
        let counts_up = row
            .cells()
            .skip_while(|cell| cell.is_empty())
            .enumerate()
            .all(|(index, cell)| cell.parse() == Ok(index));
        let is_fraction = |cell: &str| Number::parse(cell).any().is_some_and(|value| value.fract() != 0.0);
        let fractional = self
            .sample
            .iter()
            .filter(|row| row.cells().filter(|cell| is_fraction(cell)).count() >= 2)
            .count();
        counts_up && row.width() >= 3 && fractional >= 3 && 2 * fractional > self.sample.len()
    }

    /// `1,5,2,5,a` under a header of three names.
    fn refuse_split_decimals(&self, header: &Row) -> Result<()> {
        let no_points = self
            .sample
            .iter()
            .flat_map(|row| row.cells())
            .all(|cell| !is_number(cell) || !cell.contains('.'));
        if header.used_width() >= 2 && header.used_width() < self.used_width && no_points {
            return Err(message!(
                "Line {line} has {cells} cells under {names} headings. If commas also mark decimals, save the file with semicolons or tabs.",
                line = self.sample[0].line,
                cells = self.used_width,
                names = header.used_width(),
            ));
        }
        Ok(())
    }
}
