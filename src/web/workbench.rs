//! The page's one object: a session, and the commands that change it.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::bridge::{from_js, stringified, text, to_js, until};
use super::viewport::JsViewport;
use super::views::Views;
use crate::data::table::Reading;
use crate::draw::Viewport;
use crate::experiment::{Data, Experiment, Playground, Saved, Session, export, preset};
use crate::message::Result;
use crate::train::State;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Status {
    epoch: u32,
    /// With the fraction of the epoch that is under way.
    exact_epoch: f64,
    /// The epoch is over, but has not yet been held against the goal.
    judging: bool,
    state: State,
    at_start: bool,
    revision: u32,
    edition: u32,
    can_undo: bool,
    can_redo: bool,
}

#[wasm_bindgen]
pub struct Workbench {
    pub(super) session: Session,
    pub(super) views: Views,
}

#[wasm_bindgen]
impl Workbench {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Workbench> {
        Ok(Self { session: Session::new(Playground::new(Experiment::default())?), views: Views::default() })
    }

    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&self) -> Result<JsValue> {
        let session = &self.session;
        let trainer = self.session.playground().trainer();
        let progress = trainer.progress();
        to_js(&Status {
            epoch: progress.epoch,
            exact_epoch: trainer.exact_epoch(),
            judging: progress.judging,
            state: progress.state,
            at_start: progress.is_at_start(),
            revision: session.revision(),
            edition: session.edition(),
            can_undo: session.can_undo(),
            can_redo: session.can_redo(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Setup")]
    pub fn setup(&self) -> Result<JsValue> {
        to_js(&self.session.playground().setup())
    }

    /// Trains until `epoch`, or until `performance.now()` passes the deadline.
    #[wasm_bindgen(js_name = trainUntil)]
    pub fn train_until(&mut self, epoch: f64, deadline: f64) -> Result<()> {
        self.session.train_until(epoch, &mut until(deadline))
    }

    #[wasm_bindgen(js_name = trainOn)]
    pub fn train_on(&mut self) {
        self.session.train_on();
    }

    pub fn edit(&mut self, #[wasm_bindgen(unchecked_param_type = "object")] patch: &JsValue) -> Result<()> {
        self.session.edit(&stringified("patch", patch)?)
    }

    pub fn reset(&mut self) -> Result<()> {
        self.session.reset()
    }

    pub fn reroll(&mut self) -> Result<()> {
        self.session.reroll()
    }

    pub fn regenerate(&mut self) -> Result<()> {
        self.session.regenerate()
    }

    #[wasm_bindgen(js_name = setWeight)]
    pub fn set_weight(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "WeightId")] id: &JsValue,
        value: f32,
    ) -> Result<()> {
        self.session.set_weight(from_js("weight", id)?, value)
    }

    pub fn moments(&self) -> Vec<u32> {
        self.session.moments()
    }

    pub fn rewind(&mut self, epoch: f64) -> Result<()> {
        self.session.rewind(epoch)
    }

    pub fn undo(&mut self) -> Result<()> {
        self.session.undo()
    }

    pub fn redo(&mut self) -> Result<()> {
        self.session.redo()
    }

    #[wasm_bindgen(js_name = nextStepIsWhole)]
    pub fn next_step_is_whole(&self, redo: bool) -> bool {
        self.session.next_step_is_whole(redo)
    }

    #[wasm_bindgen(js_name = endGesture)]
    pub fn end_gesture(&mut self) {
        self.session.end_gesture();
    }

    #[wasm_bindgen(js_name = addPoint)]
    pub fn add_point(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Brush")] brush: &JsValue,
        label: f64,
    ) -> Result<()> {
        self.session.add_point(from_js("brush", brush)?, label)
    }

    pub fn spray(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Brush")] brush: &JsValue,
        label: f64,
    ) -> Result<()> {
        self.session.spray(from_js("brush", brush)?, label)
    }

    pub fn erase(&mut self, #[wasm_bindgen(unchecked_param_type = "Brush")] brush: &JsValue) -> Result<()> {
        self.session.erase(from_js("brush", brush)?)
    }

    #[wasm_bindgen(js_name = pointUnder)]
    pub fn point_under(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Brush")] brush: &JsValue,
    ) -> Result<Option<usize>> {
        Ok(self.session.point_under(from_js("brush", brush)?))
    }

    #[wasm_bindgen(js_name = movePoint)]
    pub fn move_point(
        &mut self,
        index: usize,
        #[wasm_bindgen(unchecked_param_type = "Brush")] brush: &JsValue,
    ) -> Result<()> {
        self.session.move_point(index, from_js("brush", brush)?)
    }

    pub fn clear(&mut self, viewport: &JsViewport) -> Result<()> {
        let Viewport { x, y } = viewport.read()?;
        self.session.clear(x, y)
    }

    /// Takes a draft's points. `names` has the task, the classes and the columns.
    #[wasm_bindgen(js_name = importTable)]
    pub fn import_table(
        &mut self,
        points: &[f64],
        #[wasm_bindgen(unchecked_param_type = "Data")] names: &JsValue,
    ) -> Result<()> {
        let names: Data = from_js("names", names)?;
        let task = names.resolved_task();
        let points = points.as_chunks().0.into();
        self.session.import(
            Reading { points, classes: names.classes, columns: names.columns, ..Reading::default() },
            task,
        )
    }

    /// Opens a preset with a merge patch applied to it. It is a new topic, so the pinned runs go.
    #[wasm_bindgen(js_name = openPreset)]
    pub fn open_preset(
        &mut self,
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "object")] patch: &JsValue,
    ) -> Result<()> {
        self.session.open(&Saved::of(preset(name)?.patched(&stringified("patch", patch)?)?))?;
        self.views.pins.clear();
        Ok(())
    }

    #[wasm_bindgen(js_name = openSaved)]
    pub fn open_saved(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    ) -> Result<()> {
        self.session.open(&Saved::from_json(&text("saved", saved)?)?)
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] url: &JsValue,
    ) -> Result<()> {
        self.session.open(&Saved::from_link(&text("url", url)?)?)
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
