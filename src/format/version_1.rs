//! Migrating a run from format version 1, which knew two input columns, one target and no gaps.

use serde::Deserialize;
use serde_json::Value;

use crate::data::{Encoder, Feature, Scale, Task, medians};
use crate::json;
use crate::message::Result;
use crate::playground::damaged_run;
use crate::settings::Experiment;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scaling {
    inputs: Vec<(Feature, Scale)>,
    target: Scale,
}

pub fn migrate_run(run: &mut Value, experiment: &Experiment) -> Result<()> {
    let stored = run.get_mut("scaling").ok_or_else(damaged_run)?;
    let Scaling { inputs, target } = json::convert("run.scaling", &*stored)?;
    let (features, inputs) = inputs.into_iter().unzip();
    experiment.validate()?;
    let dataset = experiment.dataset()?;
    let encoder = Encoder {
        features: Some(features),
        one_hot: Vec::new(),
        fills: medians(dataset.inputs.numbers(dataset.split().train).ok_or_else(damaged_run)?),
        inputs,
        targets: if dataset.task == Task::Classification { Vec::new() } else { vec![target] },
    };
    *stored = serde_json::json!(encoder);
    Ok(())
}
