//! Changing an experiment one setting at a time, as the page, its lessons and its races do.

use std::sync::Arc;

use super::resolve::suitable_losses;
use super::{Experiment, Output};
use crate::json;
use crate::message::{Result, message};
use crate::net::Activation;
use crate::train::OptimizerKind;

impl Experiment {
    pub fn from_json(text: &str) -> Result<Self> {
        // serde would take an array for the fields in their order.
        if !text.trim_start().starts_with('{') {
            return Err(message!("{field} must be an object.", field = "experiment"));
        }
        json::read("experiment", text)
    }

    /// The settings alone, which are small enough to pass around on every edit.
    pub fn without_bulk(&self) -> Self {
        let mut light = self.clone();
        light.data.points = None;
        light.data.test_points = None;
        light.network.start_weights = None;
        light
    }

    /// Applies a JSON merge patch (RFC 7386), in which `null` restores a default.
    /// Settings that the change has made meaningless go back to their defaults too.
    pub fn patched(&self, patch: &str) -> Result<Self> {
        let patch = json::read::<serde_json::Value>("patch", patch)?;
        let mut document = json::read::<serde_json::Value>("experiment", &json::write(&self.without_bulk()))?;
        json_patch::merge(&mut document, &patch);
        let mut new = json::convert::<Self>("experiment", &document)?;
        let mentions = |section: &str, field: &str| patch[section].get(field).is_some();

        if mentions("data", "generator") || mentions("data", "points") {
            new.data.generator = new.data.generator.filter(|_| mentions("data", "generator"));
            new.forget_old_data(|field| mentions("data", field));
        } else {
            new.data.points = self.data.points.clone();
            new.data.test_points = self.data.test_points.clone();
        }
        if mentions("data", "testShare") && !mentions("data", "testPoints") {
            new.pool_test_points();
        }
        if !mentions("network", "startWeights")
            && new.starts_like(self)
            && new.network.output == self.network.output
        {
            new.network.start_weights = self.network.start_weights.clone();
        }
        if !mentions("training", "layerRates") && mentions("training", "learningRate") {
            new.training.layer_rates = None;
        }
        if !mentions("training", "layerMomenta") && patch["training"]["optimizer"].get("momentum").is_some() {
            new.training.layer_momenta = None;
        }
        new.adapt_to_changes_since(self);
        Ok(new)
    }

    /// Clears what described the previous points, except for fields that `is_new` names.
    pub(crate) fn forget_old_data(&mut self, is_new: impl Fn(&str) -> bool) {
        let data = &mut self.data;
        data.task = data.task.filter(|_| is_new("task"));
        data.count = data.count.filter(|_| is_new("count"));
        data.test_share = data.test_share.filter(|_| is_new("testShare"));
        data.frame = data.frame.filter(|_| is_new("frame"));
        if !is_new("classes") {
            data.classes.clear();
        }
        if !is_new("columns") {
            data.columns = Default::default();
        }
    }

    /// A new test share is drawn from all the points.
    fn pool_test_points(&mut self) {
        if let Some(points) = &mut self.data.points {
            Arc::make_mut(points).extend(self.data.test_points.take().iter().flat_map(|tests| tests.iter()));
        }
    }

    /// Whether a trained network of `other` still makes sense here, the points apart.
    pub(crate) fn starts_like(&self, other: &Self) -> bool {
        let widths =
            |experiment: &Self| experiment.network.hidden.iter().map(|layer| layer.units).collect::<Vec<_>>();
        (self.seed, self.network.init, self.network.bias)
            == (other.seed, other.network.init, other.network.bias)
            && (&self.data.features, self.data.resolved_task())
                == (&other.data.features, other.data.resolved_task())
            && widths(self) == widths(other)
    }

    pub(crate) fn adapt_to_changes_since(&mut self, old: &Self) {
        let task = self.data.resolved_task();
        let training = &mut self.training;
        if task != old.data.resolved_task() {
            if self.network.output == old.network.output {
                self.network.output = Output::default();
            }
            if self.data.features == old.data.features {
                self.data.features = None;
            }
        }
        let output = self.network.output.activation;
        // An output that is left to the default suits the same losses as a sigmoid.
        let suitable = suitable_losses(task, output.unwrap_or(Activation::Sigmoid));
        if training.loss == old.training.loss && training.loss.is_some_and(|loss| !suitable.contains(&loss)) {
            training.loss = None;
        }
        if output == Some(Activation::Softmax)
            && self.network.output.units == Some(1)
            && old.network.output.units == Some(1)
        {
            self.network.output.units = None;
        }
        if training.optimizer.kind != OptimizerKind::Sgd && old.training.optimizer.kind == OptimizerKind::Sgd
        {
            training.optimizer.momentum = 0.0;
            training.optimizer.nesterov = false;
            training.layer_momenta = None;
        }
        let layers = self.network.hidden.len() + 1;
        for (list, before) in [
            (&mut training.layer_rates, &old.training.layer_rates),
            (&mut training.layer_momenta, &old.training.layer_momenta),
        ] {
            if let Some(list) =
                list.as_mut().filter(|list| Some(&**list) == before.as_ref() && list.len() != layers)
            {
                let for_output = list.pop().unwrap_or_default();
                list.resize(layers - 1, list.last().copied().unwrap_or(for_output));
                list.push(for_output);
            }
        }
    }

    /// Lets the output layer grow, and drops starting weights that no longer fit, when the classes change.
    pub(crate) fn make_room_for(&mut self, classes: usize, old_classes: usize) {
        if classes == old_classes {
            return;
        }
        self.network.start_weights = None;
        if self.output_layer(classes).is_err() {
            self.network.output.units = None;
        }
    }
}
