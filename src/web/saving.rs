//! Work on its way in and out: saved files, links, tables and exports.

use wasm_bindgen::prelude::*;

use super::bridge::{from_js, text};
use super::workbench::Workbench;
use crate::data::table::Reading;
use crate::format::Saved;
use crate::message::Result;
use crate::settings::Data;
use crate::train::History;

#[wasm_bindgen]
impl Workbench {
    /// A draft's points under the current settings. `names` has the task, the classes and the columns.
    #[wasm_bindgen(js_name = openTable)]
    pub fn open_table(
        &mut self,
        points: &[f64],
        #[wasm_bindgen(unchecked_param_type = "Data")] names: &JsValue,
    ) -> Result<()> {
        let names: Data = from_js("names", names)?;
        let task = names.resolved_task();
        let points = points.as_chunks().0.into();
        let reading =
            Reading { points, classes: names.classes, columns: names.columns, ..Reading::default() };
        self.session.switch_to(self.session.with_table(reading, task)?, History::default());
        Ok(())
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    ) -> Result<()> {
        self.open(Saved::from_json(&text("saved", saved)?)?)
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] url: &JsValue,
    ) -> Result<()> {
        self.open(Saved::from_link(&text("url", url)?)?)
    }

    fn open(&mut self, saved: Saved) -> Result<()> {
        let (playground, history) = saved.open_with_history()?;
        self.session.switch_to(playground, history);
        Ok(())
    }

    /// `run` and `memory` say whether the weights, and the optimiser's memory, go in with the settings and points.
    pub fn save(&self, run: bool, memory: bool) -> String {
        if run {
            self.session.saved(memory)
        } else {
            Saved::of(self.session.playground().experiment().clone())
        }
        .to_json()
    }

    /// A link that opens with these view options.
    pub fn link(
        &self,
        page_url: &str,
        weights: bool,
        #[wasm_bindgen(unchecked_param_type = "View")] view: &JsValue,
    ) -> Result<String> {
        let playground = self.session.playground();
        let mut saved =
            if weights { playground.saved(false) } else { Saved::of(playground.experiment().clone()) };
        saved.experiment.view = from_js("view", view)?;
        Ok(saved.to_link(page_url))
    }

    #[wasm_bindgen(js_name = pointsCsv)]
    pub fn points_csv(&self) -> String {
        crate::format::points_csv(self.session.dataset())
    }

    /// Equal for equal points and class names, so that the autosaves need not hold them twice.
    #[wasm_bindgen(js_name = pointsFingerprint)]
    pub fn points_fingerprint(&self) -> String {
        use std::hash::{DefaultHasher, Hash, Hasher};
        let dataset = self.session.dataset();
        let mut hasher = DefaultHasher::new();
        (
            bytemuck::cast_slice::<_, u8>(&dataset.train),
            bytemuck::cast_slice::<_, u8>(&dataset.test),
            &dataset.classes,
        )
            .hash(&mut hasher);
        hasher.finish().to_string()
    }

    #[wasm_bindgen(js_name = historyCsv)]
    pub fn history_csv(&self) -> String {
        crate::format::history_csv(self.session.history())
    }

    #[wasm_bindgen(js_name = toNumpy)]
    pub fn to_numpy(&self) -> String {
        crate::format::numpy_script(self.session.playground())
    }

    #[wasm_bindgen(js_name = toPyTorch)]
    pub fn to_pytorch(&self) -> String {
        crate::format::pytorch_script(self.session.playground())
    }
}
