//! The page's one object: a session, and the commands that change it.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::bridge::{from_js, stringified, to_js, until};
use super::viewport::JsViewport;
use super::views::Views;
use crate::draw::Viewport;
use crate::message::Result;
use crate::playground::Playground;
use crate::session::Session;
use crate::settings::{Experiment, preset};
use crate::train::{History, State};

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

    /// Opens a preset with a merge patch applied to it. It is a new topic, so the pinned runs go.
    #[wasm_bindgen(js_name = openPreset)]
    pub fn open_preset(
        &mut self,
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "object")] patch: &JsValue,
    ) -> Result<()> {
        let experiment = preset(name)?.patched(&stringified("patch", patch)?)?;
        self.session.switch_to(Playground::new(experiment)?, History::default());
        self.views.pins.clear();
        Ok(())
    }
}
