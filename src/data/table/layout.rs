//! Tells the header and the data from titles and comments.

use super::kind::Kind;
use super::number::{Number, is_missing, is_number};
use super::rows::{Row, Rows, Separator, is_amount, most_common};
use crate::limits;
use crate::message::{Message, Result, message};

const COMMENT_MARKS: [char; 4] = ['#', '%', '@', '/'];

pub struct Layout {
    pub names: Vec<String>,
    /// For each column, the kind that the file declares.
    pub kinds: Vec<Option<Kind>>,
    pub is_declared: bool,
    /// Every row below the header.
    pub rows: Vec<Row>,
    /// The lines among them that are comments.
    pub comments: Vec<usize>,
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
    pub fn find(
        Rows { mut rows, separator, is_wordy, declared }: Rows,
        has_header: Option<bool>,
    ) -> Result<Self> {
        if !declared.is_empty() {
            let (names, kinds): (Vec<_>, _) =
                declared.into_iter().map(|column| (shortened(&column.name), column.kind)).unzip();
            let (comments, notes) = Default::default();
            return Ok(Self {
                least_width: names.len(),
                names,
                kinds,
                is_declared: true,
                rows,
                comments,
                separator,
                notes,
            });
        }
        let is_marked = |row: &Row| row.cell(0).starts_with(COMMENT_MARKS) && !is_missing(row.cell(0));
        let is_full = |row: &&Row| if is_wordy { row.used_width() >= 2 } else { row.has_two_numbers() };
        // A mark that stands apart opens a comment. Where the first column holds words, #1, @ann and /home are words.
        let is_remark = |row: &Row| {
            is_marked(row) && row.cell(0).chars().nth(1).is_none_or(|second| " /#".contains(second))
        };
        let body = Body::of(rows.iter().filter(is_full).filter(|row| !is_remark(row)))?;
        if body.numeric_columns.is_empty() && body.sample.len() < 2 {
            return Err(message!("The table has a header, but no rows under it."));
        }
        let fits = |row: &Row| {
            !body.numeric_columns.contains(&0) && row.width() >= body.used_width && body.admits(row)
        };
        let is_comment = |row: &Row| is_remark(row) || is_marked(row) && !fits(row);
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
        if header.is_none() && (has_header == Some(true) || body.is_headed_by_years(&rows[start])) {
            header = Some((start, rows[start].cells().map(String::from).collect()));
        }
        if has_header == Some(false) {
            start = header.take().map_or(start, |(at, _)| at);
        }
        if let Some(above) =
            rows[..start].last().filter(|row| separator == Separator::Byte(b',') && !is_marked(row))
        {
            body.refuse_split_decimals(above)?;
        }
        let mut names = Vec::new();
        if let Some((at, found)) = header {
            (start, names) = (at + 1, found);
        }
        // scikit-learn opens with the number of rows and the classes, which name no column.
        if names.first().is_some_and(|first| first.parse() == Ok(rows.len() - start)) {
            names.clear();
        }
        names.resize(names.len().max(width), String::new());
        let names: Vec<String> = names.iter().map(|name| shortened(name)).collect();

        let comments = rows[start..].iter().filter(|row| is_comment(row)).map(|row| row.line).collect();
        rows.drain(..start);
        let kinds = vec![None; names.len()];
        Ok(Self {
            names,
            kinds,
            is_declared: false,
            rows,
            comments,
            least_width: used_width,
            separator,
            notes,
        })
    }
}

fn shortened(name: &str) -> String {
    name.chars().take(limits::NAME_LENGTH).collect()
}

impl<'a> Body<'a> {
    fn of(rows: impl Iterator<Item = &'a Row>) -> Result<Self> {
        let mut sample: Vec<&Row> = rows.take(300).collect();
        if sample.is_empty() {
            return Err(message!(
                "No row has two cells in it. Each row needs something to learn from, and something to predict."
            ));
        }
        let used_width = most_common(sample.iter().map(|row| row.used_width()));
        sample.retain(|row| row.used_width() == used_width);
        let is_numeric = |&column: &usize| {
            2 * sample.iter().filter(|row| is_amount(row.cell(column))).count() > sample.len()
        };
        Ok(Self { numeric_columns: (0..used_width).filter(is_numeric).collect(), sample, used_width })
    }

    /// Whether a row is data, though perhaps with a gap or a slip in it.
    fn admits(&self, row: &Row) -> bool {
        let count = |test: fn(&str) -> bool| {
            self.numeric_columns.iter().filter(|&&column| test(row.cell(column))).count()
        };
        let numbers = count(is_amount);
        let words = count(|cell| !is_amount(cell) && !is_missing(cell));
        let shares_a_label =
            (0..self.used_width).filter(|column| !self.numeric_columns.contains(column)).any(|column| {
                let same = |other: &&Row| other.line != row.line && other.cell(column) == row.cell(column);
                !row.cell(column).is_empty() && self.sample.iter().any(same)
            });
        let is_title = row.used_width() < self.used_width && (words > 0 || numbers < 2 && !shares_a_label);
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

    /// `country,2019,2020,group`: rising years, over columns that hold none.
    fn is_headed_by_years(&self, row: &Row) -> bool {
        let year = |row: &Row, column: usize| {
            row.cell(column).parse().ok().filter(|year: &u32| (1700..2200).contains(year))
        };
        let years: Option<Vec<u32>> = self.numeric_columns.iter().map(|&column| year(row, column)).collect();
        let rows_with_years = self
            .sample
            .iter()
            .filter(|row| self.numeric_columns.iter().any(|&column| year(row, column).is_some()));
        years.is_some_and(|years| years.len() >= 2 && years.is_sorted_by(|a, b| a < b))
            && 2 * rows_with_years.count() <= self.sample.len()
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
