//! Settings as short texts, for labelling runs by what differs between them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::playground::Playground;
use crate::settings::Experiment;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Fact {
    pub setting: String,
    pub value: String,
}

/// Those of our facts that do not hold of theirs.
pub fn differences(ours: &[Fact], theirs: &[Fact]) -> Vec<Fact> {
    ours.iter().filter(|fact| !theirs.contains(fact)).cloned().collect()
}

impl Playground {
    pub fn facts(&self) -> Vec<Fact> {
        let summary = self.summary();
        let Experiment { seed, data, network, training, .. } = &summary.experiment;
        let list = |mut items: Vec<String>| {
            if items.iter().all(|item| *item == items[0]) {
                items.truncate(1);
            }
            items.join(", ")
        };
        let numbers = |values: &[f64]| list(values.iter().map(f64::to_string).collect());
        let (output, hidden) = summary.activations.split_last().expect("a network has an output layer");
        // The weightiest come first, as a label has room for only a few.
        let facts = [
            ("dataset", summary.generator.map_or("own".into(), |name| name.to_string())),
            ("optimizer", training.optimizer.kind.to_string()),
            ("learningRate", numbers(&summary.rates)),
            ("momentum", numbers(&summary.momenta)),
            ("nesterov", training.optimizer.nesterov.to_string()),
            ("activation", list(hidden.iter().map(ToString::to_string).collect())),
            ("output", output.to_string()),
            ("shape", summary.sizes.iter().map(usize::to_string).collect::<Vec<_>>().join("-")),
            ("init", network.init.kind.to_string()),
            ("initScale", network.init.scale.to_string()),
            ("bias", network.bias.to_string()),
            ("holdBiases", training.hold_biases.to_string()),
            ("loss", summary.loss.to_string()),
            ("batchSize", summary.batch_size.to_string()),
            ("shuffle", training.shuffle.to_string()),
            ("schedule", training.schedule.kind.to_string()),
            ("l1", training.l1.to_string()),
            ("l2", summary.l2.to_string()),
            ("dropout", training.dropout.to_string()),
            ("scaling", data.scaling.to_string()),
            ("features", list(summary.features.iter().map(ToString::to_string).collect())),
            ("noise", data.noise.to_string()),
            ("points", summary.train_count.to_string()),
            ("seed", seed.to_string()),
        ];
        facts.into_iter().map(|(setting, value)| Fact { setting: setting.into(), value }).collect()
    }
}
