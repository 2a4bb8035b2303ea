//! What the error plot, a race's plot and the slice of the loss each show.

use serde::Deserialize;
use tsify::Tsify;

use super::chart::Line;
use super::chart::Stroke::{self, Dashed, Dotted, Solid};
use super::{Chart, Color, Theme};
use crate::inspect::Chain;
use crate::session::{Race, Session};
use crate::statistics::range;
use crate::train::{EpochRecord, History};

/// The words are the page's, in its language.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct ErrorPlot {
    pub log: bool,
    pub x_title: String,
    pub y_title: String,
    pub goal_label: String,
    pub best_label: String,
    pub kept_label: String,
    pub mark_labels: Vec<String>,
    /// The epoch under the pointer, or the one that the run is rewound to.
    pub cursor: Option<f64>,
}

fn line(spots: Vec<(f64, f64)>, color: Color, width: f64, stroke: Stroke) -> Line {
    Line { spots, color, width, stroke, sets_range: true }
}

fn spots(history: &History, error: impl Fn(&EpochRecord) -> Option<f32>) -> Vec<(f64, f64)> {
    history.curve().iter().filter_map(|(epoch, record)| Some((*epoch, error(record)?.into()))).collect()
}

impl ErrorPlot {
    fn chart(&self, last_epoch: f64, goal: Option<f64>) -> Chart {
        Chart {
            x_range: (0.0, last_epoch),
            log: self.log,
            x_title: self.x_title.clone(),
            y_title: self.y_title.clone(),
            level: goal.map(|goal| (goal, self.goal_label.clone())),
            ..Chart::default()
        }
    }
}

pub fn error_plot(look: &ErrorPlot, session: &Session, theme: Theme) -> Chart {
    let (history, goal) = (session.run().history(), session.playground().experiment().training.stop.goal);
    let measure = session.playground().experiment().training.error;
    let pinned: Vec<History> = session.pins().iter().map(|pin| pin.history.in_measure(measure)).collect();
    let last =
        pinned.iter().chain([history]).filter_map(|history| history.curve().pop()).map(|(epoch, _)| epoch);
    // An epoch of pictures is a long way.
    let least = if session.playground().network().reads_pictures() { 1.0 } else { 10.0 };
    let mut chart = look.chart(last.fold(least, f64::max), goal);
    let is_sealed = session.playground().experiment().view.seal_test;
    let train = |record: &EpochRecord| Some(record.train);
    let test = |record: &EpochRecord| record.test.filter(|_| !is_sealed);
    let held_out = |record: &EpochRecord| record.validation.or(test(record));
    for (index, pin) in pinned.iter().enumerate() {
        chart.lines.push(line(spots(pin, train), theme.series(index), 2.0, Solid));
        chart.lines.push(line(spots(pin, held_out), theme.series(index), 1.0, Dashed));
    }
    chart.lines.push(line(spots(history, test), theme.accent(), 2.0, Dashed));
    chart.lines.push(line(spots(history, |record| record.validation), theme.class(1), 2.0, Dotted));
    chart.lines.push(line(spots(history, train), theme.ink(), 2.0, Solid));
    let spot_of =
        |record: &EpochRecord, error: Option<f32>| Some((f64::from(record.epoch), f64::from(error?)));
    chart.uprights = history
        .marks()
        .iter()
        .zip(&look.mark_labels)
        .map(|(mark, label)| (mark.epoch.into(), label.clone()))
        .collect();

    // While the test error is still at its best, the mark would only chase the end of the line.
    let latest = history.records().last().copied();
    let best = history.best_test().filter(|best| {
        latest.is_some_and(|latest| {
            latest.validation.is_none()
                && best.test.map(|best| 1.15 * best) < latest.test
                && best.epoch < latest.epoch / 5 * 4
        })
    });
    if let Some(spot) = best.and_then(|best| spot_of(&best, test(&best))) {
        chart.dots.push((spot, theme.accent(), look.best_label.clone(), false));
    }
    // The curve's last step is the way back to these weights, and no change in the learning.
    let trainer = session.playground().trainer();
    if let Some(best) = trainer.best().filter(|_| trainer.has_stopped_early()) {
        let spot = history.nearest(best.epoch.into()).and_then(|record| spot_of(&record, record.validation));
        chart.dots.extend(spot.map(|spot| (spot, theme.class(1), look.kept_label.clone(), false)));
    }
    let only = latest.filter(|_| history.records().len() == 1);
    if let Some(record) = look.cursor.and_then(|epoch| history.nearest(epoch)).or(only) {
        for (error, color) in [(test(&record), theme.accent()), (train(&record), theme.ink())] {
            chart.dots.extend(spot_of(&record, error).map(|spot| (spot, color, String::new(), false)));
        }
    }
    chart
}

pub fn race_plot(look: &ErrorPlot, race: &Race, theme: Theme) -> Chart {
    let (lanes, goal) = (race.curves(), race.plan().goal);
    let last = lanes.iter().filter_map(|lane| lane.last()).fold(1.0, |last, row| row[0].max(last));
    let lowest = range(lanes.iter().flatten().map(|row| row[1])).map_or(goal, |(lowest, _)| lowest);
    // A goal that is far out of reach, or what happens far below it, would squeeze the race itself into the top of the plot.
    let floor = if look.log { goal / 100.0 } else { 0.8 * lowest };
    let mut chart = Chart {
        floor: Some(floor),
        ..look.chart(last, Some(goal).filter(|&goal| 5.0 * goal > lowest && goal > floor))
    };
    for (index, lane) in lanes.iter().enumerate() {
        let column = |at: usize| lane.iter().map(|row| (row[0], row[at])).collect::<Vec<_>>();
        chart
            .bands
            .push((column(1).into_iter().chain(column(3).into_iter().rev()).collect(), theme.series(index)));
        // Every second lane is dashed, so that neighbours differ in more than colour.
        chart.lines.push(line(column(2), theme.series(index), 2.0, [Solid, Dashed][index % 2]));
    }
    chart
}

/// The loss along one weight, with the tangent and the step. The two labels go on the step's ends.
pub fn slice_plot(chain: &Chain, [x_title, y_title, before, after]: [String; 4], theme: Theme) -> Chart {
    let spots: Vec<(f64, f64)> =
        chain.slice.iter().map(|&(weight, loss)| (weight.into(), loss.into())).collect();
    let now = spots[spots.len() / 2];
    let x_range = (spots[0].0, spots[spots.len() - 1].0);
    let tangent = spots[spots.len() / 6..spots.len() * 5 / 6]
        .iter()
        .map(|&(x, _)| (x, now.1 + f64::from(chain.gradient) * (x - now.0)));
    let (lowest, highest) = range(spots.iter().map(|spot| spot.1)).unwrap_or_default();
    let floor = (lowest - 0.15 * (highest - lowest)).max(0.0);
    let tangent = tangent.filter(|&(_, y)| (floor..=highest).contains(&y)).collect();
    let next = (f64::from(chain.updated), f64::from(chain.loss_after));
    // A label goes on the side where the curve falls away from it.
    let rises_at = |x: f64| {
        chain
            .slice
            .windows(2)
            .find(|pair| f64::from(pair[1].0) >= x)
            .is_some_and(|pair| pair[1].1 > pair[0].1)
    };
    // A short step would put one label on top of the other.
    let is_short = (next.0 - now.0).abs() < 0.15 * (x_range.1 - x_range.0);
    Chart {
        x_range,
        floor: Some(floor),
        x_title,
        y_title,
        lines: vec![
            line(spots, theme.ink(), 2.0, Solid),
            Line { sets_range: false, ..line(tangent, theme.muted(), 1.0, Dashed) },
            line(vec![now, next], theme.accent(), 2.0, Solid),
        ],
        dots: vec![
            (now, theme.ink(), if is_short { String::new() } else { before }, rises_at(now.0)),
            (next, theme.accent(), after, rises_at(next.0)),
        ],
        ..Chart::default()
    }
}
