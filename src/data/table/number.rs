//! Numbers as they are typed around the world.
use serde::{Deserialize, Serialize};
use strum::EnumIter;
use tsify::Tsify;

/// The mark before a number's fraction. The other mark then groups thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, EnumIter)]
#[serde(rename_all = "camelCase")]
pub enum Decimal {
    Point,
    Comma,
}

/// What a cell means under each decimal mark. `1,234` means something under both.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Number {
    pub with_point: Option<f64>,
    pub with_comma: Option<f64>,
}

impl Number {
    pub fn parse(cell: &str) -> Self {
        if cell.len() > 400 {
            return Self::default();
        }
        let plain = |byte: u8| byte.is_ascii_digit() || b".,-+eE".contains(&byte);
        if cell.bytes().all(plain) && !cell.ends_with('-') {
            Self::of_plain(cell)
        } else {
            Self::of_plain(&undecorated(cell))
        }
    }

    fn of_plain(text: &str) -> Self {
        Self { with_point: read(text, b'.', b','), with_comma: read(text, b',', b'.') }
    }

    pub fn any(self) -> Option<f64> {
        self.with_point.or(self.with_comma)
    }

    pub fn is_ambiguous(self) -> bool {
        self.with_point.zip(self.with_comma).is_some_and(|(point, comma)| point != comma)
    }

    /// The decimal mark that this cell proves its writer used.
    pub fn proves(self) -> Option<Decimal> {
        match (self.with_point, self.with_comma) {
            (Some(_), None) => Some(Decimal::Point),
            (None, Some(_)) => Some(Decimal::Comma),
            _ => None,
        }
    }
}

pub fn is_number(cell: &str) -> bool {
    Number::parse(cell).any().is_some()
}

pub fn is_missing(cell: &str) -> bool {
    const MARKERS: [&str; 9] = ["", "?", "na", "n/a", "n.a.", "nan", "null", "#n/a", "<na>"];
    MARKERS.iter().any(|marker| cell.eq_ignore_ascii_case(marker))
}

/// Rewrites other minus signs, spaces and full-width characters in ASCII.
pub fn narrowed(letter: char) -> char {
    match letter {
        '−' | '–' | '‐' | '‑' => '-',
        '’' => '\'',
        '！'..='～' => char::from((letter as u32 - 0xFEE0) as u8),
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    }
}

/// Drops currency and percent signs, and puts the minus sign in front.
fn undecorated(cell: &str) -> String {
    let text: String = cell.chars().map(narrowed).filter(|letter| !"$€£¥￥₹%".contains(*letter)).collect();
    let text = text.trim().trim_start_matches('\'');
    // Accountants write a negative amount in brackets, or with the sign after it.
    match text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).or(text.strip_suffix('-')) {
        Some(amount) => format!("-{}", amount.trim()),
        None => text.replace("- ", "-"),
    }
}

fn read(text: &str, decimal: u8, thousands: u8) -> Option<f64> {
    let is_grouping = |byte: u8| byte == thousands || byte == b' ' || byte == b'\'';
    if !text.bytes().any(|byte| is_grouping(byte) || byte == b',') {
        return finite(text);
    }
    let (whole, fraction) =
        text.split_at(text.bytes().position(|byte| byte == decimal).unwrap_or(text.len()));
    let digits = whole.strip_prefix(['-', '+']).unwrap_or(whole).as_bytes();
    if fraction.bytes().any(is_grouping) || !is_well_grouped(digits, is_grouping) {
        return None;
    }
    let kept = text.bytes().filter(|&byte| !is_grouping(byte));
    finite(&kept.map(|byte| if byte == decimal { '.' } else { char::from(byte) }).collect::<String>())
}

fn finite(text: &str) -> Option<f64> {
    text.parse().ok().filter(|value: &f64| value.is_finite())
}

/// Either no groups, or groups of three. India's groups of two before the last count too.
fn is_well_grouped(digits: &[u8], is_grouping: impl Fn(u8) -> bool) -> bool {
    let mut groups = digits.split(|&byte| is_grouping(byte));
    let first = groups.next().unwrap_or_default();
    let last = groups.next_back();
    last.is_none_or(|last| {
        matches!(first, [b'1'..=b'9', ..])
            && first.len() <= 3
            && last.len() == 3
            && last.iter().all(u8::is_ascii_digit)
            && groups.all(|group| matches!(group.len(), 2 | 3))
    })
}
