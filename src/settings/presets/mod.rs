//! Ready-made experiments: the two tutorials, Matt Mazur's worked example, Michael Nielsen's first network for
//! digits, and each built-in data set with the default settings.

use strum::IntoEnumIterator;

use super::Experiment;
use crate::data::Generator;
use crate::message::{Result, message};

const TUTORIALS: [(&str, &str); 4] = [
    ("first-network", include_str!("first-network.json")),
    ("tuned-perceptron", include_str!("tuned-perceptron.json")),
    ("mazur", include_str!("mazur.json")),
    ("nielsen", include_str!("nielsen.json")),
];

pub fn preset(name: &str) -> Result<Experiment> {
    if let Some((_, text)) = TUTORIALS.iter().find(|(known, _)| *known == name) {
        return Experiment::from_json(text);
    }
    let mut experiment = Experiment::default();
    experiment.data.generator = Generator::iter().find(|&generator| generator.to_string() == name);
    if experiment.data.generator.is_none() {
        let names: Vec<String> = TUTORIALS
            .iter()
            .map(|(name, _)| name.to_string())
            .chain(Generator::iter().map(|choice| choice.to_string()))
            .collect();
        return Err(message!(
            "There is no preset named “{name}”. Choose one of: {names}.",
            name = name,
            names = names.join(", ")
        ));
    }
    // Programs edit a preset's layers in place, so they are listed.
    experiment.network.hidden = Some(experiment.automatic().hidden);
    Ok(experiment)
}
