//! Turns a TensorFlow Playground link into an ordinary experiment with the same points and starting weights.

mod points;
mod seedrandom;

use std::sync::Arc;

use strum::IntoEnumIterator;

use self::points::Set;
use self::seedrandom::SeedRandom;
use super::packing::hash_in;
use crate::data::{Feature, Scaling, Task};
use crate::message::{Message, Result, message};
use crate::net::{Activation, Init, InitKind, Loss};
use crate::random::fresh_seed;
use crate::settings::{Control, Experiment, Hidden, Output, View, within};
use crate::train::OptimizerKind;

const FEATURES: [(&str, Feature); 7] = [
    ("x", Feature::X),
    ("y", Feature::Y),
    ("xSquared", Feature::XSquared),
    ("ySquared", Feature::YSquared),
    ("xTimesY", Feature::XTimesY),
    ("sinX", Feature::SinX),
    ("sinY", Feature::SinY),
];

/// Its keys, and our control that hiding each one hides.
const CONTROLS: [(&str, Control); 17] = [
    ("playButton", Control::Train),
    ("stepButton", Control::Step),
    ("resetButton", Control::Reset),
    ("activation", Control::Activation),
    ("regularization", Control::Regularization),
    ("problem", Control::Task),
    ("learningRate", Control::LearningRate),
    ("batchSize", Control::BatchSize),
    ("dataset", Control::Dataset),
    ("regDataset", Control::Dataset),
    ("noise", Control::Noise),
    ("percTrainData", Control::TestShare),
    ("networkShape", Control::Layers),
    ("numHiddenLayers", Control::Layers),
    ("numNodes1", Control::Units),
    ("showTestData", Control::TestPoints),
    ("discretize", Control::HardColors),
];

struct Keys(Vec<(String, String)>);

impl Keys {
    fn of(hash: &str) -> Self {
        Self(
            form_urlencoded::parse(without_sentence(hash).replace("&amp;", "&").as_bytes())
                .take(1000)
                .filter(|(key, _)| is_known(key))
                .map(|(key, value)| (key.into(), value.into()))
                .collect(),
        )
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.0.iter().rfind(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    fn flag(&self, key: &str, usual: bool) -> bool {
        self.text(key).filter(|value| !value.is_empty()).map_or(usual, |value| value != "false")
    }

    fn hides(&self, key: &str) -> bool {
        self.text(&format!("{key}_hide")) == Some("true")
    }

    fn word<'a>(&'a self, key: &str, usual: &'a str) -> &'a str {
        self.text(key).filter(|value| !value.is_empty()).unwrap_or(usual)
    }

    /// The key's value if it is one of `known`, and else the first of those, as in the original.
    fn choice<T: Copy>(&self, key: &str, known: &[(&str, T)]) -> T {
        known.iter().find(|(name, _)| self.text(key) == Some(name)).unwrap_or(&known[0]).1
    }

    fn number(&self, key: &str, usual: &str, low: f64, high: f64) -> Result<f64> {
        let value = self.word(key, usual).parse().map_err(|_| self.unreadable(key))?;
        within(key, value, low, high).map(|()| value)
    }

    fn noise(&self) -> Result<f64> {
        self.number("noise", "0", -1e9, 1e9)
    }

    fn unreadable(&self, key: &str) -> Message {
        let value: String = self.word(key, "").chars().take(40).collect();
        message!(
            "The TensorFlow Playground link has {key}={value}, which cannot be used here.",
            key = key,
            value = value
        )
    }
}

pub fn read(hash: &str) -> Result<Experiment> {
    let keys = Keys::of(hash);
    if keys.0.is_empty() {
        return Err(message!(
            "The link holds no playground: nothing that it knows follows a # in the address."
        ));
    }
    let mut experiment = Experiment { view: view(&keys), ..Experiment::default() };
    let task =
        keys.choice("problem", &[("classification", Task::Classification), ("regression", Task::Regression)]);
    let (set, output) = if task == Task::Regression {
        (
            keys.choice("regDataset", &[("reg-plane", Set::Plane), ("reg-gauss", Set::Cones)]),
            Activation::Linear,
        )
    } else {
        let sets =
            [("circle", Set::Circle), ("xor", Set::Xor), ("gauss", Set::Gauss), ("spiral", Set::Spiral)];
        (keys.choice("dataset", &sets), Activation::Tanh)
    };

    let mut random = SeedRandom::new(keys.word("seed", &fresh_seed()?.to_string()));
    let mut train = points::generate(set, usable_noise(keys.noise()?) / 100.0, &mut random);
    let test = train
        .split_off((train.len() as f64 * keys.number("percTrainData", "50", 1.0, 100.0)? / 100.0) as usize);
    let is_on = |(key, _): &&(&str, Feature)| keys.flag(key, matches!(*key, "x" | "y")) && !keys.hides(key);
    let features: Vec<Feature> = FEATURES.iter().filter(is_on).map(|&(_, feature)| feature).collect();
    let mut inputs = features.len();
    let data = &mut experiment.data;
    data.task = Some(task);
    data.scaling = Scaling::None;
    data.test_share = Some(0.0);
    data.features = Some(features);
    data.points = Some(train.into());
    data.test_points = Some(test.into());
    data.classes = vec!["−1".into(), "+1".into()];

    let zero = keys.flag("initZero", false);
    let hidden = hidden_layers(&keys)?;
    experiment.network.hidden = Some(hidden.clone());
    experiment.network.output = Output { units: Some(1), activation: Some(output) };
    experiment.network.init =
        Init { kind: if zero { InitKind::Zero } else { InitKind::Uniform }, ..Init::default() };

    let training = &mut experiment.training;
    training.loss = Some(Loss::HalfSse);
    training.optimizer.kind = OptimizerKind::Sgd;
    training.shuffle = false;
    training.learning_rate = Some(keys.number("learningRate", "0.03", 0.0, 1e9)?);
    training.batch_size = Some(keys.number("batchSize", "10", 1.0, 1e9)? as usize);
    let penalty = keys.number("regularizationRate", "0", 0.0, 1000.0)?;
    match keys.text("regularization") {
        Some("L1") => training.l1 = penalty,
        Some("L2") => training.l2 = Some(penalty),
        _ => {}
    }

    // The shape must be within the limits before its weights are drawn.
    experiment.validate()?;
    if !zero {
        let mut weights = Vec::new();
        for units in hidden.iter().map(|layer| layer.units).chain([1]) {
            weights.extend((0..units * inputs).map(|_| (random.next() - 0.5) as f32));
            weights.extend(vec![0.1; units]);
            inputs = units;
        }
        experiment.network.start_weights = Some(Arc::new(weights));
    }
    Ok(experiment)
}

/// The original stretches its slider up to 80, and past that goes back to the slider's usual end.
fn usable_noise(asked: f64) -> f64 {
    if asked > 80.0 { 50.0 } else { asked.max(0.0) }
}

/// Says so if a link opens with other noise than it asks for.
pub fn remark_on_link(url: &str) -> Option<Message> {
    let asked = Keys::of(hash_in(url)).noise().ok()?;
    let used = usable_noise(asked);
    (used != asked).then(|| {
        message!(
            "The link asks for a noise of {asked}. TensorFlow Playground takes 0 to 80 and would use {used}, so that is used here too.",
            asked = asked,
            used = used
        )
    })
}

/// A sentence may go on after the link, and a link that was edited or wrapped may have spaces inside.
fn without_sentence(hash: &str) -> String {
    let text: String = hash.chars().take(1 << 20).collect();
    let mut link = String::new();
    for word in text.split(|letter: char| !letter.is_ascii_graphic()).filter(|word| !word.is_empty()) {
        let goes_on_a_list = link.ends_with(',') && word.starts_with(|letter: char| letter.is_ascii_digit());
        if !word.contains('=') && !goes_on_a_list {
            break;
        }
        link += word;
    }
    link.trim_end_matches(|letter| ".,;:!?)]>\"'".contains(letter)).into()
}

fn is_known(key: &str) -> bool {
    let key = key.trim_end_matches("_hide");
    let others = ["seed", "regularizationRate", "initZero", "hideText"];
    CONTROLS
        .iter()
        .map(|(name, _)| name)
        .chain(FEATURES.iter().map(|(name, _)| name))
        .chain(&others)
        .any(|name| *name == key)
}

fn hidden_layers(keys: &Keys) -> Result<Vec<Hidden>> {
    let activations = [
        ("tanh", Activation::Tanh),
        ("relu", Activation::Relu),
        ("sigmoid", Activation::Sigmoid),
        ("linear", Activation::Linear),
    ];
    let activation = keys.choice("activation", &activations);
    let widths = keys
        .text("networkShape")
        .unwrap_or("4,2")
        .split(',')
        .map(str::trim)
        .filter(|width| !width.is_empty());
    widths
        .map(|width| {
            Ok(Hidden { units: width.parse().map_err(|_| keys.unreadable("networkShape"))?, activation })
        })
        .collect()
}

fn view(keys: &Keys) -> View {
    let is_hidden = |control| CONTROLS.iter().any(|&(key, ours)| ours == control && keys.hides(key));
    View {
        hide_test_points: !keys.flag("showTestData", false),
        hard_colors: keys.flag("discretize", false),
        hide: Control::iter().filter(|&it| is_hidden(it)).collect(),
        hide_features: FEATURES
            .iter()
            .filter(|(key, _)| keys.hides(key))
            .map(|&(_, feature)| feature)
            .collect(),
        ..View::default()
    }
}
