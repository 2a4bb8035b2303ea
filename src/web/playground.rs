//! The public JavaScript interface. See docs/module.md.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::arrays::{bytes, with_arrays};
use super::bridge::{experiment_from_js, numbers, text, to_js};
use crate::message::{Result, message};
use crate::playground::{Cases, Playground};
use crate::settings::Experiment;

/// One call blocks its thread, so a count beyond this is taken for a mistake.
const MOST_EPOCHS: f64 = 1e7;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Experiment")]
    pub type JsExperiment;
    #[wasm_bindgen(typescript_type = "number")]
    pub type JsCount;
}

/// A network with its data and training settings.
#[wasm_bindgen(js_name = Playground)]
pub struct JsPlayground(Playground);

#[wasm_bindgen(js_class = Playground)]
impl JsPlayground {
    /// A field that is left out takes its default, and an unknown field is an error.
    #[wasm_bindgen(constructor)]
    pub fn new(experiment: Option<JsExperiment>) -> Result<Self> {
        let experiment = experiment.map_or(Ok(Experiment::default()), |given| experiment_from_js(&given))?;
        Playground::new(experiment).map(Self)
    }

    /// For large data: typed arrays, row after row. The width of a row follows from the lengths.
    #[wasm_bindgen(js_name = fromArrays)]
    pub fn from_arrays(
        experiment: Option<JsExperiment>,
        #[wasm_bindgen(unchecked_param_type = "Arrays")] arrays: &JsValue,
    ) -> Result<Self> {
        let mut experiment =
            experiment.map_or(Ok(Experiment::default()), |given| experiment_from_js(&given))?;
        experiment.data = with_arrays(experiment.data, arrays)?;
        Playground::new(experiment).map(Self)
    }

    /// Trains for some epochs, 1 by default, and measures. It ends early at a stop rule or on divergence.
    #[wasm_bindgen(js_name = trainStep, unchecked_return_type = "Metrics")]
    pub fn train_step(&mut self, epochs: Option<JsCount>) -> Result<JsValue> {
        let count = epochs.map_or(Some(1.0), |epochs| epochs.as_f64());
        let count = count.filter(|count| count.fract() == 0.0 && (0.0..=MOST_EPOCHS).contains(count));
        let count = count.ok_or_else(|| {
            message!("epochs must be a whole number from 0 to {limit}.", limit = MOST_EPOCHS)
        })?;
        to_js(&self.0.train_step(count as u32)?)
    }

    /// The outputs, row after row. A row has a number for each input column, with NaN for a gap.
    pub fn predict(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Numbers")] inputs: &JsValue,
    ) -> Result<Vec<f32>> {
        self.answer(inputs, Playground::predict_cases)
    }

    /// Class indices, with -1 where the hard limiter names no class, or several.
    pub fn classify(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Numbers")] inputs: &JsValue,
    ) -> Result<Vec<i32>> {
        self.answer(inputs, Playground::classify_cases)
    }

    /// The bytes of pictures stay bytes.
    fn answer<T>(&mut self, inputs: &JsValue, ask: fn(&mut Playground, Cases) -> Result<T>) -> Result<T> {
        if self.0.network().reads_pictures() && inputs.has_type::<Uint8Array>() {
            ask(&mut self.0, Cases::Pixels(&bytes("inputs", inputs)?))
        } else {
            ask(&mut self.0, Cases::Numbers(&numbers("inputs", inputs)?))
        }
    }

    /// Layer by layer: `W[out][in]` by rows, then the biases.
    #[wasm_bindgen(js_name = getWeights)]
    pub fn get_weights(&self) -> Vec<f32> {
        self.0.weights()
    }

    #[wasm_bindgen(js_name = setWeights)]
    pub fn set_weights(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Float32Array | number[]")] weights: &JsValue,
    ) -> Result<()> {
        self.0.set_weights(
            &numbers("weights", weights)?.into_iter().map(|weight| weight as f32).collect::<Vec<_>>(),
        )
    }

    /// Everything, so that training resumes bit for bit.
    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue) -> Result<Self> {
        Playground::load(&text("saved", saved)?).map(Self)
    }

    /// The page's address, with the settings, points and current weights in its hash.
    #[wasm_bindgen(js_name = toLink)]
    pub fn to_link(
        &self,
        #[wasm_bindgen(js_name = pageUrl, unchecked_param_type = "string")] page_url: &JsValue,
    ) -> Result<String> {
        Ok(self.0.to_link(&text("pageUrl", page_url)?))
    }

    /// Opens one of our links, or one of TensorFlow Playground's.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(#[wasm_bindgen(unchecked_param_type = "string")] url: &JsValue) -> Result<Self> {
        Playground::from_link(&text("url", url)?).map(Self)
    }

    /// A Python script that predicts, scores and trains on with numpy alone.
    #[wasm_bindgen(js_name = toNumpy)]
    pub fn to_numpy(&self) -> String {
        self.0.to_numpy()
    }

    /// The numpy script as a Jupyter notebook.
    #[wasm_bindgen(js_name = toNotebook)]
    pub fn to_notebook(&self) -> String {
        self.0.to_notebook()
    }

    /// A Python script that rebuilds the network in PyTorch and trains on.
    #[wasm_bindgen(js_name = toPyTorch)]
    pub fn to_pytorch(&self) -> String {
        self.0.to_pytorch()
    }
}

/// "first-network", "tuned-perceptron", "mazur", "nielsen", or the name of a built-in data set.
#[wasm_bindgen(unchecked_return_type = "Experiment")]
pub fn preset(#[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue) -> Result<JsValue> {
    to_js(&crate::preset(&text("name", name)?)?)
}
