//! Dates, as years with a fraction: 2020.5 is the start of 2 July.

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// What a cell means if the day comes before the month, and if it comes after. `2020-07-02` means one thing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Date {
    pub day_first: Option<f64>,
    pub month_first: Option<f64>,
}

impl Date {
    pub fn parse(cell: &str) -> Self {
        Self::of(cell)
            .filter(|date| date.any().is_some())
            .or_else(|| Self::with_named_month(cell))
            .unwrap_or_default()
    }

    /// `2 July 2020`, `Jul 2, 2020`, `02-Jul-2020` and `July 2020`.
    fn with_named_month(cell: &str) -> Option<Self> {
        let parts = cell.split([' ', ',', '-', '.', '/']).filter(|part| !part.is_empty()).take(4);
        let (words, numbers): (Vec<_>, Vec<_>) =
            parts.partition(|part| part.starts_with(char::is_alphabetic));
        let (word, day, year) = match (&words[..], &numbers[..]) {
            ([word], [year]) => (word, "1", year),
            ([word], [day, year]) => (word, *day, year),
            _ => return None,
        };
        let month =
            MONTHS.iter().position(|month| word.len() >= 3 && month.starts_with(&word.to_lowercase()))?;
        let date = year_of(year.parse().ok().filter(|_| year.len() == 4)?, month + 1, day.parse().ok()?, 0.0);
        Some(Self { day_first: date, month_first: date })
    }

    fn of(cell: &str) -> Option<Self> {
        let (date, time) = cell.split_once(['T', ' ']).unwrap_or((cell, "0"));
        let mark =
            date.chars().find(|letter| !letter.is_ascii_digit()).filter(|mark| "-/.".contains(*mark))?;
        let hours = hours_of(time)?;
        let year = |year: &str, month: &str, day: &str| {
            let is_written_out =
                year.len() == 4 && month.len() <= 2 && day.len() <= 2 && (0.0..=24.0).contains(&hours);
            year_of(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?, hours)
                .filter(|_| is_written_out)
        };
        let (day_first, month_first) = match date.split(mark).collect::<Vec<_>>()[..] {
            // 2020.07 is a number.
            [y, m] if mark != '.' => (year(y, m, "1"), year(y, m, "1")),
            [y, m, d] if y.len() == 4 => (year(y, m, d), year(y, m, d)),
            // A spreadsheet's short form. With dots, 1.2.24 could be a version.
            [a, b, y] if y.len() == 2 && mark == '/' => {
                let y = format!("{}{y}", if y < "50" { 20 } else { 19 });
                (year(&y, b, a), year(&y, a, b))
            }
            // Nobody who writes dots puts the month first.
            [a, b, y] => (year(y, b, a), year(y, a, b).filter(|_| mark != '.')),
            _ => return None,
        };
        Some(Self { day_first, month_first })
    }

    pub fn any(self) -> Option<f64> {
        self.day_first.or(self.month_first)
    }
}

/// `19:30`, `19:30:00Z` or `7:30 PM`.
fn hours_of(time: &str) -> Option<f64> {
    let clock = time.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let parts = clock.trim_end().split(':').zip([1.0, 60.0, 3600.0]);
    let hours =
        parts.map(|(part, per_hour)| Some(part.parse::<f64>().ok()? / per_hour)).sum::<Option<f64>>()?;
    match &time[clock.len()..] {
        "" | "Z" => Some(hours),
        "AM" | "am" => Some(hours % 12.0),
        "PM" | "pm" => Some(hours % 12.0 + 12.0),
        _ => None,
    }
}

fn days_of_months(year: u32) -> [u32; 12] {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

fn year_of(year: u32, month: usize, day: u32, hours: f64) -> Option<f64> {
    let days = days_of_months(year);
    (1..=*days.get(month.checked_sub(1)?)?).contains(&day).then(|| {
        let passed = f64::from(days[..month - 1].iter().sum::<u32>() + day - 1) + hours / 24.0;
        f64::from(year) + passed / f64::from(days.iter().sum::<u32>())
    })
}

/// The way back, to the second: `2020-07-02`, or `2020-07-02 13:30:00`. Only a year of four digits has one.
pub fn date_text(years: f64) -> Option<String> {
    const DAY: u32 = 86_400;
    let year = (0.0..10_000.0).contains(&years).then_some(years as u32)?;
    let months = days_of_months(year);
    let length = months.iter().sum::<u32>() * DAY;
    let seconds = ((years.fract() * f64::from(length)).round() as u32).min(length - 1);
    let (mut month, mut day, clock) = (0, seconds / DAY, seconds % DAY);
    while day >= months[month] {
        day -= months[month];
        month += 1;
    }
    let date = format!("{year:04}-{:02}-{:02}", month + 1, day + 1);
    Some(match clock {
        0 => date,
        _ => format!("{date} {:02}:{:02}:{:02}", clock / 3600, clock / 60 % 60, clock % 60),
    })
}

pub fn is_date(cell: &str) -> bool {
    Date::parse(cell).any().is_some()
}
