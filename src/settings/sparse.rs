//! An experiment as it was written, before the fields that it leaves out are filled in.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::experiment::Experiment;
use crate::data::{Pictures, Points};
use crate::json;
use crate::json::given;
use crate::message::Result;

#[derive(Deserialize)]
pub struct Sparse {
    #[serde(default)]
    data: SparseData,
    #[serde(flatten)]
    settings: Map<String, Value>,
}

/// The points go straight into their array. As parsed values they would take many times the memory.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SparseData {
    #[serde(default, deserialize_with = "given")]
    points: Option<Points>,
    #[serde(default, deserialize_with = "given")]
    test_points: Option<Points>,
    #[serde(default, deserialize_with = "given")]
    pictures: Option<Pictures>,
    #[serde(default, deserialize_with = "given")]
    test_pictures: Option<Pictures>,
    #[serde(flatten)]
    settings: Map<String, Value>,
}

impl Sparse {
    /// `prepare` may add to the settings. What is still left out after that takes today's default.
    pub fn into_experiment(self, prepare: impl FnOnce(&mut Value)) -> Result<Experiment> {
        let mut settings = Value::Object(self.settings);
        settings["data"] = Value::Object(self.data.settings);
        prepare(&mut settings);
        let mut experiment: Experiment = json::convert("experiment", &settings)?;
        experiment.data.points = self.data.points;
        experiment.data.test_points = self.data.test_points;
        experiment.data.pictures = self.data.pictures;
        experiment.data.test_pictures = self.data.test_pictures;
        Ok(experiment)
    }
}

impl Experiment {
    pub fn from_json(text: &str) -> Result<Self> {
        json::read::<Sparse>("experiment", text)?.into_experiment(|_| {})
    }
}
