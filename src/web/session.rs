//! The piece of work that the page has open.

use wasm_bindgen::prelude::*;

use super::arrays::with_arrays;
use super::bridge::{checked_from_js, experiment_from_js, from_js, to_js, until};
use crate::message::Result;
use crate::playground::Playground;
use crate::session::{Brush, Session};
use crate::train::History;

#[wasm_bindgen(js_name = Session)]
pub struct JsSession(pub(super) Session);

#[wasm_bindgen(js_class = Session)]
impl JsSession {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Experiment")] experiment: &JsValue) -> Result<Self> {
        Ok(Self(Session::new(Playground::new(experiment_from_js(experiment)?)?, History::default())))
    }

    /// New work on a table's rows. `names` has the task, the classes, the categories and a name for each column.
    #[wasm_bindgen(js_name = withTable)]
    pub fn with_table(
        &self,
        points: Vec<f64>,
        test_points: Option<Vec<f64>>,
        #[wasm_bindgen(unchecked_param_type = "Experiment")] names: &JsValue,
    ) -> Result<Self> {
        let table = experiment_from_js(names)?.data.with_rows(points, test_points);
        Ok(Self(Session::new(self.0.playground().with_table(table)?, History::default())))
    }

    /// The same on pictures.
    #[wasm_bindgen(js_name = withPictures)]
    pub fn with_pictures(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Arrays")] arrays: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Experiment")] names: &JsValue,
    ) -> Result<Self> {
        let table = with_arrays(experiment_from_js(names)?.data, arrays)?;
        Ok(Self(Session::new(self.0.playground().with_table(table)?, History::default())))
    }

    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command")] command: &JsValue,
        drag: Option<u32>,
    ) -> Result<()> {
        self.0.apply(checked_from_js("command", command)?, drag)
    }

    pub fn undo(&mut self) -> Result<()> {
        self.0.undo()
    }

    pub fn redo(&mut self) -> Result<()> {
        self.0.redo()
    }

    #[wasm_bindgen(js_name = rewindEpochs)]
    pub fn rewind_epochs(&self) -> Vec<u32> {
        self.0.run().rewind_epochs()
    }

    pub fn rewind(&mut self, epoch: f64) -> Result<()> {
        self.0.rewind(epoch)
    }

    #[wasm_bindgen(js_name = showEveryControl)]
    pub fn show_every_control(&mut self) {
        self.0.show_every_control();
    }

    #[wasm_bindgen(js_name = trainOn)]
    pub fn train_on(&mut self) -> Result<()> {
        self.0.train_on()
    }

    /// Trains until `epoch`, or until `performance.now()` passes the deadline.
    #[wasm_bindgen(js_name = trainUntil)]
    pub fn train_until(&mut self, epoch: f64, deadline: f64) -> Result<()> {
        self.0.train_until(epoch, &mut until(deadline))
    }

    pub fn measure(&mut self, deadline: f64) -> bool {
        self.0.measure(&mut until(deadline))
    }

    #[wasm_bindgen(unchecked_return_type = "Report | null")]
    pub fn report(&mut self, deadline: f64) -> Result<JsValue> {
        to_js(&self.0.report(&mut until(deadline)))
    }

    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&self) -> Result<JsValue> {
        to_js(&self.0.status())
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> Result<JsValue> {
        to_js(&self.0.playground().summary())
    }

    #[wasm_bindgen(js_name = rowUnder)]
    pub fn row_under(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Brush")] brush: &JsValue,
    ) -> Result<Option<usize>> {
        Ok(from_js::<Brush>("brush", brush)?.row_under(self.0.playground()))
    }

    /// Roughly the multiplications in one forward pass, from which the page picks a picture's resolution.
    pub fn cost(&self) -> usize {
        self.0.playground().network().cost()
    }

    /// The weights into one unit, and then its bias.
    #[wasm_bindgen(js_name = unitWeights)]
    pub fn unit_weights(&self, layer: usize, unit: usize) -> Result<Vec<f32>> {
        let network = self.0.playground().network();
        network.of_unit(&network.parameters, layer, unit)
    }

    #[wasm_bindgen(js_name = recordNear, unchecked_return_type = "EpochRecord | null")]
    pub fn record_near(&self, epoch: f64) -> Result<JsValue> {
        to_js(&self.0.run().history().nearest(epoch))
    }

    #[wasm_bindgen(unchecked_return_type = "Mark[]")]
    pub fn marks(&self) -> Result<JsValue> {
        to_js(self.0.run().history().marks())
    }

    #[wasm_bindgen(js_name = pinLabels, unchecked_return_type = "PinLabel[]")]
    pub fn pin_labels(&self) -> Result<JsValue> {
        to_js(&self.0.pin_labels())
    }

    #[wasm_bindgen(unchecked_return_type = "Probe")]
    pub fn probe(&self, x: f64, y: f64) -> Result<JsValue> {
        to_js(&self.0.playground().probe_plane([x, y])?)
    }

    #[wasm_bindgen(unchecked_return_type = "Verdict | null")]
    pub fn verdict(&self, row: usize) -> Result<JsValue> {
        to_js(&self.0.playground().verdict(row))
    }

    #[wasm_bindgen(js_name = startingSpread, unchecked_return_type = "Spread[]")]
    pub fn starting_spread(&self) -> Result<JsValue> {
        to_js(&self.0.playground().starting_spread()?)
    }
}

#[wasm_bindgen(unchecked_return_type = "Catalogue")]
pub fn catalogue() -> Result<JsValue> {
    to_js(&crate::settings::catalogue())
}
