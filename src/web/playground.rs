//! The public JavaScript interface. See docs/module.md.

use js_sys::{Float32Array, Float64Array};
use wasm_bindgen::prelude::*;

use super::bridge::{check_list, stringified, text, to_js};
use crate::message::{Result, message};
use crate::settings::Experiment;

/// One call blocks its thread, so a count beyond this is taken for a mistake.
const MOST_EPOCHS: f64 = 1e7;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Float64Array, js_name = from)]
    fn doubles_from(list: &JsValue) -> std::result::Result<Float64Array, JsValue>;

    #[wasm_bindgen(typescript_type = "Experiment")]
    pub type JsExperiment;
    #[wasm_bindgen(typescript_type = "number")]
    pub type JsCount;
}

fn doubles(name: &str, list: &JsValue) -> Result<Vec<f64>> {
    if let Some(doubles) =
        list.dyn_ref::<Float64Array>().filter(|doubles| (1..10_000_000).contains(&doubles.length()))
    {
        return Ok(doubles.to_vec());
    }
    check_list(name, list)?;
    // Converting a plain array in JavaScript would quietly make 0 of a null.
    if let Some(array) = list.dyn_ref::<js_sys::Array>() {
        return Ok(array.iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect());
    }
    doubles_from(list)
        .map(|doubles| doubles.to_vec())
        .map_err(|_| message!("{field} must be a flat array of numbers.", field = name))
}

/// A network with its data and training settings.
#[wasm_bindgen]
pub struct Playground(crate::Playground);

#[wasm_bindgen]
impl Playground {
    /// A field that is left out takes its default, and an unknown field is an error.
    #[wasm_bindgen(constructor)]
    pub fn new(experiment: Option<JsExperiment>) -> Result<Playground> {
        let text = experiment.map_or(Ok("{}".into()), |experiment| stringified("experiment", &experiment))?;
        crate::Playground::new(Experiment::from_json(&text)?).map(Self)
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

    /// The outputs, point by point, for x0, y0, x1, y1… in the user's units.
    pub fn predict(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Float64Array | number[]")] xy: &JsValue,
    ) -> Result<Vec<f32>> {
        self.0.predict(&doubles("xy", xy)?)
    }

    /// Class indices, with -1 where the hard limiter names no class, or several.
    pub fn classify(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Float64Array | number[]")] xy: &JsValue,
    ) -> Result<Vec<i32>> {
        self.0.classify(&doubles("xy", xy)?)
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
        check_list("weights", weights)?;
        match weights.dyn_ref::<Float32Array>().filter(|floats| floats.length() > 0) {
            Some(floats) => self.0.set_weights(&floats.to_vec()),
            None => self.0.set_weights(
                &doubles("weights", weights)?.into_iter().map(|weight| weight as f32).collect::<Vec<_>>(),
            ),
        }
    }

    /// Everything, so that training resumes bit for bit.
    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue) -> Result<Playground> {
        crate::Playground::load(&text("saved", saved)?).map(Self)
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
    pub fn from_link(#[wasm_bindgen(unchecked_param_type = "string")] url: &JsValue) -> Result<Playground> {
        crate::Playground::from_link(&text("url", url)?).map(Self)
    }

    /// A Python script that predicts with numpy alone.
    #[wasm_bindgen(js_name = toNumpy)]
    pub fn to_numpy(&self) -> String {
        crate::format::numpy_script(&self.0)
    }

    /// A Python script that rebuilds the network in PyTorch and trains on.
    #[wasm_bindgen(js_name = toPyTorch)]
    pub fn to_pytorch(&self) -> String {
        crate::format::pytorch_script(&self.0)
    }
}

/// "first-network", "tuned-perceptron", or the name of a built-in data set.
#[wasm_bindgen(unchecked_return_type = "Experiment")]
pub fn preset(#[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue) -> Result<JsValue> {
    to_js(&crate::preset(&text("name", name)?)?)
}
