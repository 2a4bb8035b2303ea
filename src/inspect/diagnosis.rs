//! Names what is going wrong with a run, and stays silent when nothing is.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::neighbours::explained_by_neighbours;
use super::{Findings, Health};
use crate::data::Role;
use crate::net::{Activation, Layer};
use crate::statistics::quantile;
use crate::train::{EpochRecord, History, Hyperparameters, OptimizerKind, State, Trainer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Trouble {
    /// The numbers overflowed.
    Diverged,
    /// The error is far above where it began, or leaps about without falling.
    Unstable,
    /// With linear hidden layers or none, the network can only draw straight lines.
    TooSimple,
    /// The perceptron rule settles only if a straight line parts the classes.
    NotSeparable,
    /// Every unit of the first layer has the same weights, and so always will.
    Symmetric,
    /// A step passes no gradient, and only the perceptron rule does without one.
    NoSlope,
    DeadUnits,
    Saturated,
    VanishingGradients,
    /// L1 or L2 holds the weights too close to zero.
    OverRegularised,
    Stuck,
    /// The network does about as well as each point's neighbours do, so the rest is noise.
    Noisy,
    /// A point's neighbours say nothing about it, so any pattern is finer than the gaps between the points.
    NoPattern,
    /// The score is high, but one class is never the answer.
    MissedClass,
    Overfitting,
}

/// Healthy runs often begin on a plateau, so a run is not called stuck before this many epochs and updates.
const PATIENCE_EPOCHS: u32 = 100;
const PATIENCE_STEPS: u32 = 1000;

pub fn diagnose(trainer: &Trainer, history: &History, findings: &Findings) -> Option<Trouble> {
    let progress = trainer.progress();
    if progress.state == State::Diverged {
        return Some(Trouble::Diverged);
    }
    if trainer.hyperparameters().optimizer.kind == OptimizerKind::Perceptron {
        let is_still_wrong = findings.scores.train?.accuracy? < 1.0 && progress.epoch >= PATIENCE_EPOCHS;
        return is_still_wrong.then_some(Trouble::NotSeparable);
    }
    if progress.steps > 0 && trainer.network().activations().contains(&Activation::Step) {
        return Some(Trouble::NoSlope);
    }
    let past =
        &history.records()[..history.records().partition_point(|record| record.epoch <= progress.epoch)];
    // After a change of settings, only what followed it says anything about them.
    let since = history
        .marks()
        .iter()
        .map(|mark| mark.epoch)
        .filter(|&epoch| epoch <= progress.epoch)
        .max()
        .unwrap_or(0);
    let run = &past[past.partition_point(|record| record.epoch < since)..];
    if run.len() < 12 {
        return None;
    }
    let earlier = &run[run.len() / 4..run.len() / 2];
    let recent = &run[run.len() * 3 / 4..];
    let median = |records: &[EpochRecord]| {
        quantile(&mut records.iter().map(|record| f64::from(record.train)).collect::<Vec<_>>(), 0.5)
    };
    let (error_earlier, error_now) = (median(earlier), median(recent));
    let explained = findings.r_squared.train?;
    let fits_badly =
        explained < 0.5 && findings.scores.train?.accuracy.is_none_or(|accuracy| accuracy < 0.76);
    if !fits_badly {
        let is_missed =
            |answers: (usize, &Vec<u32>)| answers.1[answers.0] == 0 && answers.1.iter().sum::<u32>() >= 2;
        let has_settled = progress.state == State::Goal || progress.epoch >= PATIENCE_EPOCHS;
        if has_settled && findings.confusion.iter().enumerate().any(is_missed) {
            return Some(Trouble::MissedClass);
        }
        // Early stopping is a cure already.
        let is_cured = trainer.hyperparameters().stop.patience.is_some() && !progress.past_stop;
        return (!is_cured && overfits(past, findings, recent)?).then_some(Trouble::Overfitting);
    }
    let falling = error_now < 0.95 * error_earlier;
    let rises = recent.windows(2).filter(|pair| pair[1].train > 1.15 * pair[0].train).count();
    let leaping = rises >= 2 && 6 * rises >= recent.len() && error_now > 0.8 * error_earlier;
    if error_now > 2.0 * f64::from(past[0].train) || leaping && explained < 0.0 {
        return Some(Trouble::Unstable);
    }
    let waited = progress.epoch - run[0].epoch >= PATIENCE_EPOCHS && progress.steps >= PATIENCE_STEPS;
    (waited && !falling).then(|| if leaping { Trouble::Unstable } else { cause_of_stall(trainer, findings) })
}

/// Where there are validation rows, the test must not guide the settings.
fn overfits(past: &[EpochRecord], findings: &Findings, recent: &[EpochRecord]) -> Option<bool> {
    let role = if findings.scores.validation.is_some() { Role::Validation } else { Role::Test };
    let held_out = |record: &EpochRecord| if role == Role::Test { record.test } else { record.validation };
    let errors = past.iter().filter_map(|record| Some((held_out(record)?, record.train)));
    let (best, train_at_best) = errors.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let has_risen =
        recent.iter().all(|record| held_out(record) > Some(1.2 * best) && record.train < train_at_best);
    // One confident mistake can raise a healthy run's loss, so the answers must have got worse too.
    let quality = |role| (*findings.scores.of(role))?.accuracy.or(*findings.r_squared.of(role));
    Some(has_risen && quality(Role::Train)? - quality(role)? > 0.1)
}

fn cause_of_stall(trainer: &Trainer, findings: &Findings) -> Trouble {
    let network = trainer.network();
    let layers: Vec<Layer> = network.layers().collect();
    let first = network.parameters.weights[0].view();
    let some_layer_is = |health: Health| {
        findings
            .health
            .iter()
            .any(|units| 2 * units.iter().filter(|&&unit| unit == health).count() >= units.len())
    };
    let Hyperparameters { l1, l2, .. } = *trainer.hyperparameters();
    let reachable = explained_by_neighbours(&trainer.samples().train, network.sizes()[0]);
    let matches_neighbours =
        reachable.is_some_and(|reachable| Some(reachable - 0.05) < findings.r_squared.train);
    let neighbours_fail = reachable.is_some_and(|reachable| reachable < 0.0);
    // Unscaled inputs mislead the neighbours too, so a saturated network is never excused.
    if matches_neighbours && !neighbours_fail && !some_layer_is(Health::Saturated) {
        Trouble::Noisy
    } else if l2 >= 0.02 || l1 >= 0.01 {
        Trouble::OverRegularised
    } else if layers[..layers.len() - 1].iter().all(|layer| layer.activation == Activation::Linear) {
        Trouble::TooSimple
    } else if layers[0].units > 1 && (1..layers[0].units).all(|unit| first.row(unit) == first.row(0)) {
        Trouble::Symmetric
    } else if some_layer_is(Health::Dead) {
        Trouble::DeadUnits
    } else if some_layer_is(Health::Saturated) {
        Trouble::Saturated
    } else if layers.len() > 2 && findings.gradients[0] < 0.02 * findings.gradients[layers.len() - 1] {
        Trouble::VanishingGradients
    } else if neighbours_fail {
        Trouble::NoPattern
    } else {
        Trouble::Stuck
    }
}
