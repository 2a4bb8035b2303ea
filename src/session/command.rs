//! Everything that a person can do to a piece of work, and what each does to the run.

use serde::Deserialize;
use tsify::Tsify;

use super::brush::Brush;
use super::pins::{Pin, with_pin};
use super::race::{Race, no_such_run};
use super::replaced::Loses;
use super::run::Run;
use super::{classes, drawing};
use crate::data::{Generator, Labelled};
use crate::message::{Result, message};
use crate::net::WeightId;
use crate::playground::Playground;
use crate::random::fresh_seed;
use crate::settings::{Data, Experiment, Setting, View};
use crate::train::History;

/// Each is one undo step. In JavaScript that is `"reset"`, or `{ erase: brush }`.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Set(Setting),
    /// Starts again from the same starting weights.
    Reset,
    /// Starts again from new weights, on the same points.
    Reroll,
    /// Draws new points, or a new split of given ones.
    Regenerate,
    SetWeight {
        id: WeightId,
        value: f32,
    },
    /// One real update on the row with this index.
    LearnFrom(usize),
    /// The same on the example that was typed in.
    LearnFromExample,
    /// Starts again from the weights as they are, but with these two changed.
    StartFrom([(WeightId, f32); 2]),
    /// Starts again under these settings.
    Remedy(Vec<Setting>),

    /// A training point at the brush's centre.
    AddPoint {
        brush: Brush,
        label: f64,
    },
    Spray {
        brush: Brush,
        label: f64,
    },
    MovePoint {
        row: usize,
        to: Brush,
    },
    Erase(Brush),
    /// A training picture.
    AddPicture {
        pixels: Vec<u8>,
        label: f64,
    },
    /// Starts on an empty plane that shows this range.
    Clear {
        x: [f64; 2],
        y: [f64; 2],
    },
    AddClass,
    RenameClass {
        class: usize,
        name: String,
    },
    RemoveClass(usize),

    /// Keeps this run's error curve on the plot.
    Pin,
    Unpin(usize),
    /// Goes on from where the race's run with this index ended.
    OpenRaceRun(usize),
}

/// What a command leads to. Nothing has changed yet, so one that is refused leaves all as it was.
pub enum Effect {
    Nothing,
    /// Another run takes this one's place.
    Replace(Box<Run>),
    /// The run goes on, with other settings or weights.
    Alter(Playground),
    /// The run goes on with other points. Undoing this lets the network be.
    Redraw(Playground),
    Show(View),
    Pins(Vec<Pin>),
}

impl Effect {
    pub fn loses(&self, run: &Run) -> Loses {
        let now = run.playground();
        match self {
            Self::Replace(next) => Loses {
                network: true,
                points: !next.playground().experiment.data.lists_the_same_as(&now.experiment.data),
            },
            Self::Alter(next) => {
                Loses { network: run.is_rewound() || next.weights() != now.weights(), points: false }
            }
            Self::Redraw(next) => {
                Loses { network: run.is_rewound(), points: next.dataset.len() < now.dataset.len() }
            }
            Self::Nothing | Self::Show(_) | Self::Pins(_) => Loses::default(),
        }
    }
}

impl Command {
    pub(super) fn effect(self, run: &Run, pins: &[Pin], race: Option<&Race>) -> Result<Effect> {
        let playground = run.playground();
        let experiment = playground.experiment();
        let altered = |alter: &dyn Fn(&mut Playground) -> Result<()>| {
            let mut next = playground.clone();
            alter(&mut next).map(|()| Effect::Alter(next))
        };
        let draws = matches!(
            self,
            Self::AddPoint { .. }
                | Self::Spray { .. }
                | Self::MovePoint { .. }
                | Self::Erase(_)
                | Self::AddClass
                | Self::RemoveClass(_)
        );
        match self {
            _ if draws && !playground.dataset.is_planar() => {
                Err(message!("Points can be drawn only where the plane shows all of their columns."))
            }
            Self::Clear { x, y } if !playground.dataset.is_planar() => {
                let blank = Playground::new(experiment.with(Setting::Generator(Generator::Circle)))?;
                restart(&blank, blank.experiment.with_data(drawing::cleared(&blank, x, y)))
            }
            Self::Set(setting) => change(playground, experiment.with(setting)),
            Self::Reset if run.progress().is_at_start() && !run.is_rewound() => Ok(Effect::Nothing),
            Self::Reset => restart(playground, experiment.clone()),
            Self::Reroll => change(playground, experiment.with(Setting::Seed(fresh_seed()?))),
            Self::Regenerate => change(playground, experiment.with(Setting::DataSeed(fresh_seed()?))),
            Self::SetWeight { id, value } => altered(&|next| next.set_weight(id, value)),
            Self::LearnFrom(row)
                if (playground.dataset.train_count..playground.dataset.len()).contains(&row) =>
            {
                Err(message!("This point is held back to check the network, which must never learn from it."))
            }
            Self::LearnFrom(row) => altered(&|next| next.learn_from(row)),
            Self::LearnFromExample => altered(&|next| {
                let example = next.example().ok_or_else(|| message!("There is no such point."))?;
                next.trainer.learn_from(&example);
                Ok(())
            }),
            Self::Remedy(settings) => restart(
                playground,
                settings.into_iter().fold(experiment.clone(), |next, setting| next.with(setting)),
            ),
            Self::StartFrom(changes) => {
                let (mut moved, mut next) = (playground.clone(), experiment.clone());
                changes.into_iter().try_for_each(|(id, value)| moved.set_weight(id, value))?;
                next.network.start_weights = Some(moved.weights().into());
                restart(playground, next)
            }

            Self::AddPoint { brush, label } => {
                redraw(playground, drawing::with_point(playground, brush, label))
            }
            Self::Spray { brush, label } => redraw(playground, drawing::sprayed(playground, brush, label)?),
            Self::AddPicture { pixels, label } => redraw(
                playground,
                drawing::with_picture(playground, Labelled { pixels: pixels.into(), label }),
            ),
            Self::MovePoint { row, to } => redraw(playground, drawing::moved(playground, row, to)),
            Self::Erase(brush) if brush.row_under(playground).is_none() => Ok(Effect::Nothing),
            Self::Erase(brush) => redraw(playground, drawing::erased(playground, brush)),
            Self::Clear { x, y } => {
                restart(playground, experiment.with_data(drawing::cleared(playground, x, y)))
            }
            Self::AddClass => {
                // A class that is given no name gets a letter.
                let classes = [&playground.dataset.classes[..], &[String::new()]].concat();
                redraw(playground, Data { classes, ..experiment.data.clone() })
            }
            Self::RenameClass { class, name } => {
                redraw(playground, classes::renamed(playground, class, &name)?)
            }
            Self::RemoveClass(class) => {
                let mut next = experiment.with_data(classes::removed(playground, class)?);
                next.network.output.units = None;
                restart(playground, next)
            }

            Self::Pin => with_pin(pins, run).map(Effect::Pins),
            Self::Unpin(index) => {
                let others = pins.iter().enumerate().filter(|&(at, _)| at != index);
                Ok(Effect::Pins(others.map(|(_, pin)| pin.clone()).collect()))
            }
            Self::OpenRaceRun(entry) => race
                .ok_or_else(no_such_run)?
                .run(entry, &experiment.view)
                .map(|run| Effect::Replace(run.into())),
        }
    }
}

/// The network carries on under new settings if it can, and otherwise starts afresh.
fn change(playground: &Playground, next: Experiment) -> Result<Effect> {
    let now = playground.experiment();
    if next == *now {
        Ok(Effect::Nothing)
    } else if next.view != now.view && next.data == now.data {
        Ok(Effect::Show(next.view))
    } else if next.data != now.data || !next.starts_like(now) {
        restart(playground, next)
    } else {
        playground.carried_on(next).map(Effect::Alter)
    }
}

fn restart(playground: &Playground, experiment: Experiment) -> Result<Effect> {
    Ok(Effect::Replace(Run::new(playground.restarted(experiment)?, History::default()).into()))
}

fn redraw(playground: &Playground, data: Data) -> Result<Effect> {
    let next = playground.carried_on(Experiment { data, ..playground.experiment.clone() })?;
    // Outputs that a new class has added could not be taken away again without losing what they learn.
    let keeps_shape = next.network().sizes() == playground.network().sizes();
    Ok(if keeps_shape { Effect::Redraw(next) } else { Effect::Alter(next) })
}
