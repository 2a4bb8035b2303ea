//! Work on its way in and out: saved files, links, tables and exports.
//!
//! Large work takes a while, so reading it and making a link are steps that the page can spread out.

use serde_json::Value;
use wasm_bindgen::prelude::*;

use super::bridge::{from_js, text};
use super::workbench::Workbench;
use crate::data::table::Reading;
use crate::experiment::{Data, LinkInMaking, Playground, Saved, export};
use crate::message::Result;
use crate::train::History;

enum Stage {
    Link(String),
    Text(String),
    Parsed(Value),
    Read(Box<Saved>),
}

/// A saved file or a link that is being read.
#[wasm_bindgen]
pub struct SavedWork(Stage);

#[wasm_bindgen]
impl SavedWork {
    #[wasm_bindgen(js_name = fromJson)]
    pub fn from_json(#[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue) -> Result<Self> {
        Ok(Self(Stage::Text(text("saved", saved)?)))
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(#[wasm_bindgen(unchecked_param_type = "string")] url: &JsValue) -> Result<Self> {
        Ok(Self(Stage::Link(text("url", url)?)))
    }

    /// Takes the next step. The last one returns the work.
    pub fn advance(&mut self) -> Result<Option<ReadyWork>> {
        self.0 = match &self.0 {
            Stage::Link(url) => Stage::Text(Saved::unpack(url)?),
            Stage::Text(text) => Stage::Parsed(Saved::parse(text)?),
            Stage::Parsed(document) => Stage::Read(Box::new(Saved::from_document(document)?)),
            Stage::Read(saved) => {
                let (playground, history) = saved.open_with_history()?;
                return Ok(Some(ReadyWork(playground, history)));
            }
        };
        Ok(None)
    }
}

/// Work that has been checked and built, and only has to be switched to.
#[wasm_bindgen]
pub struct ReadyWork(Playground, History);

#[wasm_bindgen]
pub struct LinkDraft(LinkInMaking);

#[wasm_bindgen]
impl LinkDraft {
    /// Does a few milliseconds' work. Returns the link once it is ready.
    pub fn advance(&mut self) -> Option<String> {
        self.0.advance()
    }
}

#[wasm_bindgen]
impl Workbench {
    /// A draft's points under the current settings. `names` has the task, the classes and the columns.
    #[wasm_bindgen(js_name = withTable)]
    pub fn with_table(
        &self,
        points: &[f64],
        #[wasm_bindgen(unchecked_param_type = "Data")] names: &JsValue,
    ) -> Result<ReadyWork> {
        let names: Data = from_js("names", names)?;
        let task = names.resolved_task();
        let points = points.as_chunks().0.into();
        let reading =
            Reading { points, classes: names.classes, columns: names.columns, ..Reading::default() };
        Ok(ReadyWork(self.session.with_table(reading, task)?, History::default()))
    }

    #[wasm_bindgen(js_name = switchTo)]
    pub fn switch_to(&mut self, work: ReadyWork) {
        self.session.switch_to(work.0, work.1);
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

    /// Begins a link that opens with these view options.
    pub fn link(
        &self,
        page_url: &str,
        weights: bool,
        #[wasm_bindgen(unchecked_param_type = "View")] view: &JsValue,
    ) -> Result<LinkDraft> {
        let playground = self.session.playground();
        let mut saved =
            if weights { playground.saved(false) } else { Saved::of(playground.experiment().clone()) };
        saved.experiment.view = from_js("view", view)?;
        Ok(LinkDraft(LinkInMaking::new(&saved, page_url)))
    }

    #[wasm_bindgen(js_name = pointsCsv)]
    pub fn points_csv(&self) -> String {
        export::points_csv(self.session.dataset())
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
        export::history_csv(self.session.history())
    }

    #[wasm_bindgen(js_name = toNumpy)]
    pub fn to_numpy(&self) -> String {
        export::numpy_script(self.session.playground())
    }

    #[wasm_bindgen(js_name = toPyTorch)]
    pub fn to_pytorch(&self) -> String {
        export::pytorch_script(self.session.playground())
    }
}
