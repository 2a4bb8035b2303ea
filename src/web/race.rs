//! Races: the session holds the results, and each worker runs one `Entry` after another.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::bridge::{checked_from_js, from_js, to_js, until};
use super::canvas::show_chart;
use super::drawing::JsRendering;
use super::session::JsSession;
use crate::draw::{Rendering, Theme, race_plot};
use crate::job::Job;
use crate::json;
use crate::message::Result;
use crate::session::{Entry, Outcome, Race, no_such_run};
use crate::settings::{Experiment, View};

#[wasm_bindgen(js_class = Session)]
impl JsSession {
    #[wasm_bindgen(js_name = startRace)]
    pub fn start_race(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "RacePlan")] plan: &JsValue,
    ) -> Result<()> {
        self.0.start_race(checked_from_js("race", plan)?)
    }

    /// What a worker needs in order to run an entry.
    pub fn contestant(&self, entry: usize) -> Result<String> {
        self.race()?.contestant(entry).map(|experiment| json::write(&experiment))
    }

    #[wasm_bindgen(js_name = finishEntry)]
    pub fn finish_entry(&mut self, entry: usize, outcome: &str) -> Result<()> {
        self.0.finish_entry(entry, Outcome::from_json(outcome)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Standings | null")]
    pub fn standings(&self) -> Result<JsValue> {
        to_js(&self.0.race().map(Race::standings))
    }

    #[wasm_bindgen(js_name = isRaceOnTheseData)]
    pub fn is_race_on_these_data(&self) -> bool {
        self.0.race().is_some_and(|race| race.is_on_data_of(self.0.playground()))
    }

    /// A small picture of how an entry ended.
    #[wasm_bindgen(js_name = renderEntry)]
    pub fn render_entry(&self, entry: usize, side: usize, dark: bool) -> Result<JsRendering> {
        Ok(JsRendering(Rendering::overview(
            self.race()?.run(entry, &View::default())?.playground(),
            side,
            dark,
        )))
    }

    #[wasm_bindgen(js_name = paintRacePlot)]
    pub fn paint_race_plot(
        &self,
        canvas: &HtmlCanvasElement,
        #[wasm_bindgen(unchecked_param_type = "ErrorPlot")] look: &JsValue,
        dark: bool,
        scale: f64,
    ) -> Result<()> {
        let chart = race_plot(&from_js("look", look)?, self.race()?, Theme::new(dark));
        show_chart(canvas, &chart, Theme::new(dark), scale).map(drop)
    }

    fn race(&self) -> Result<&Race> {
        self.0.race().ok_or_else(no_such_run)
    }
}

#[wasm_bindgen(js_name = Entry)]
pub struct JsEntry(Entry);

#[wasm_bindgen(js_class = Entry)]
impl JsEntry {
    #[wasm_bindgen(constructor)]
    pub fn new(contestant: &str) -> Result<Self> {
        Entry::new(Experiment::from_json(contestant)?).map(Self)
    }

    /// Trains until the deadline, and says whether the run is over.
    pub fn run(&mut self, deadline: f64) -> bool {
        self.0.run(&mut until(deadline))
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// Frees the entry.
    pub fn outcome(self) -> String {
        json::write(&self.0.outcome())
    }
}
