//! Races: the page holds the results, and its workers call `runEntry`.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::bridge::{from_js, to_js};
use super::canvas::{show_chart, theme};
use super::exposure::{Exposure, Shot, Subject, fitting_viewport};
use super::workbench::Workbench;
use crate::data::Task;
use crate::draw::race_plot;
use crate::json;
use crate::message::Result;
use crate::session::RacePlan;
use crate::settings::Experiment;

#[wasm_bindgen]
pub struct Race {
    race: crate::session::Race,
    goal: f64,
}

#[wasm_bindgen]
impl Race {
    #[wasm_bindgen(constructor)]
    pub fn new(
        workbench: &Workbench,
        #[wasm_bindgen(unchecked_param_type = "RacePlan")] plan: &JsValue,
    ) -> Result<Race> {
        let plan: RacePlan = from_js("race", plan)?;
        Ok(Self {
            race: crate::session::Race::new(workbench.session.playground().experiment(), &plan)?,
            goal: plan.goal,
        })
    }

    #[wasm_bindgen(js_name = entryCount)]
    pub fn entry_count(&self) -> usize {
        self.race.entry_count()
    }

    /// What a worker needs in order to run an entry.
    pub fn job(&self, entry: usize) -> Result<String> {
        self.race.experiment(entry).map(json::write)
    }

    pub fn record(&mut self, entry: usize, outcome: &str) -> Result<()> {
        self.race.record(entry, outcome)
    }

    pub fn saved(&self, entry: usize) -> Result<String> {
        Ok(self.race.saved(entry)?.to_json())
    }

    #[wasm_bindgen(unchecked_return_type = "Lane[]")]
    pub fn lanes(&self) -> Result<JsValue> {
        to_js(&self.race.lanes())
    }

    /// A small picture of how an entry ended.
    pub fn expose(&self, entry: usize, side: usize, dark: bool) -> Result<Exposure> {
        let playground = self.race.saved(entry)?.open()?;
        let subject = if playground.dataset().task == Task::Curve { Subject::Curves } else { Subject::Field };
        Ok(Exposure::new(
            &playground,
            Shot { subject, viewport: fitting_viewport(&playground), side, taps: Vec::new(), dark },
        ))
    }

    #[wasm_bindgen(js_name = paintPlot)]
    pub fn paint_plot(
        &self,
        canvas: &HtmlCanvasElement,
        #[wasm_bindgen(unchecked_param_type = "ErrorPlot")] look: &JsValue,
        dark: bool,
        scale: f64,
    ) -> Result<()> {
        show_chart(
            canvas,
            &race_plot(&from_js("look", look)?, &self.race.curves(), self.goal, theme(dark)),
            theme(dark),
            scale,
        )
        .map(drop)
    }
}

/// Runs a race's job to its end. `report` hears the share that is done.
#[wasm_bindgen(js_name = runEntry)]
pub fn run_entry(
    job: &str,
    #[wasm_bindgen(unchecked_param_type = "(share: number) => void")] report: &js_sys::Function,
) -> Result<String> {
    crate::session::run_entry(Experiment::from_json(job)?, &mut |share| {
        drop(report.call1(&JsValue::NULL, &share.into()))
    })
}
