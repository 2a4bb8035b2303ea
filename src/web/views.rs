//! What the page reads from a workbench. Reading never changes the run.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::bridge::{from_js, to_js, until};
use super::canvas::{show_chart, show_picture, theme};
use super::exposure::{Exposure, fitting_viewport, paint_of};
use super::trace::row_of;
use super::viewport::JsViewport;
use super::workbench::Workbench;
use crate::draw::{self, Marker, Picture, Stamps};
use crate::inspect::{Difference, Findings, Setup, Survey, Trouble, diagnose};
use crate::job::Job;
use crate::message::{Result, message};
use crate::net::WeightId;
use crate::train::History;

#[derive(Default)]
pub struct Views {
    /// The survey under way, with the edition at which it began.
    survey: Option<(Survey, u32)>,
    findings: Findings,
    /// Counts the times that the set of misclassified points has changed.
    mistakes_version: u32,
    point_layer: Picture,
    pub(super) pins: Vec<(Setup, History)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Report<'a> {
    findings: &'a Findings,
    #[tsify(type = "Trouble | null")]
    trouble: Option<Trouble>,
    /// The state of the run that the findings describe.
    edition: u32,
    mistakes_version: u32,
}

#[derive(Serialize, Tsify)]
struct Pin {
    /// What the pinned run had, where the current one differs.
    differences: Vec<Difference>,
    /// What the current run has in their place.
    current: Vec<Difference>,
}

const MOST_PINS: usize = 4;

#[wasm_bindgen]
impl Workbench {
    /// Surveys the run until the deadline. Returns a report once one is ready, and otherwise nothing.
    ///
    /// A survey that only training has outdated is still finished, or a large network would never get one.
    #[wasm_bindgen(unchecked_return_type = "Report | undefined")]
    pub fn survey(&mut self, deadline: f64) -> Result<JsValue> {
        let session = &self.session;
        let views = &mut self.views;
        let has_time = &mut until(deadline);
        let trainer = session.playground().trainer();
        let edition = session.edition();
        let mut survey = match views.survey.take() {
            Some((survey, begun)) if begun == edition => survey,
            _ => Survey::new(trainer, session.dataset().classes.len()),
        };
        if !survey.run(has_time) {
            views.survey = Some((survey, edition));
            return Ok(JsValue::UNDEFINED);
        }
        let findings = survey.findings();
        views.mistakes_version += u32::from(findings.wrong != views.findings.wrong);
        views.findings = findings;
        to_js(&Report {
            findings: &views.findings,
            trouble: diagnose(trainer, session.history(), &views.findings),
            edition,
            mistakes_version: views.mistakes_version,
        })
    }

    /// Measures what the error plot is waiting for, and says whether that is done.
    pub fn settle(&mut self, deadline: f64) -> bool {
        self.session.settle(&mut until(deadline))
    }

    pub fn expose(&self, #[wasm_bindgen(unchecked_param_type = "Shot")] shot: &JsValue) -> Result<Exposure> {
        Ok(Exposure::new(self.session.playground(), from_js("shot", shot)?))
    }

    /// Roughly the multiplications in one forward pass, from which the page picks a picture's resolution.
    pub fn cost(&self) -> usize {
        self.session.playground().network().cost()
    }

    #[wasm_bindgen(js_name = fittingViewport, unchecked_return_type = "Viewport")]
    pub fn fitting_viewport(&self) -> Result<JsValue> {
        to_js(&fitting_viewport(self.session.playground()))
    }

    #[wasm_bindgen(js_name = paintPoints)]
    pub fn paint_points(
        &mut self,
        canvas: &HtmlCanvasElement,
        viewport: &JsViewport,
        side: usize,
        dark: bool,
    ) -> Result<()> {
        let viewport = viewport.read()?;
        let playground = self.session.playground();
        let dataset = playground.dataset();
        let experiment = playground.experiment();
        let side = side.min(4096);
        let shown = playground.visible_points();
        // An untrained network's mistakes mean nothing, and findings from before an edit fit other points.
        let wrong = &self.views.findings.wrong;
        let picture = &mut self.views.point_layer;
        let marks_mistakes = !playground.trainer().progress().is_at_start() && wrong.len() == dataset.len();
        let mut stamps = Stamps::new(
            theme(dark),
            paint_of(dataset, experiment.data.frame),
            Stamps::radius_for(shown, side),
        );
        picture.clear(side, side);
        // Test points go underneath, so that a point which was just added is on top.
        let tests = dataset.points().enumerate().take(shown).skip(dataset.train.len());
        for (index, &point) in tests.chain(dataset.train.iter().enumerate()) {
            stamps.draw(
                picture,
                viewport,
                point,
                Marker { test: index >= dataset.train.len(), wrong: marks_mistakes && wrong[index] },
            );
        }
        show_picture(canvas, picture)
    }

    #[wasm_bindgen(js_name = paintMatrix)]
    pub fn paint_matrix(&self, canvas: &HtmlCanvasElement, layer: usize, dark: bool) -> Result<()> {
        let network = self.session.playground().network();
        network.check_id(WeightId { layer, unit: 0, input: 0 })?;
        show_picture(canvas, &draw::weight_matrix(&network.parameters.weights[layer], theme(dark)))
    }

    /// The weights into one unit, and then its bias.
    #[wasm_bindgen(js_name = unitWeights)]
    pub fn unit_weights(&self, layer: usize, unit: usize) -> Result<Vec<f32>> {
        let network = self.session.playground().network();
        row_of(network, &network.parameters, layer, unit)
    }

    #[wasm_bindgen(js_name = paintErrorPlot, unchecked_return_type = "PlotArea")]
    pub fn paint_error_plot(
        &self,
        canvas: &HtmlCanvasElement,
        #[wasm_bindgen(unchecked_param_type = "ErrorPlot")] look: &JsValue,
        dark: bool,
        scale: f64,
    ) -> Result<JsValue> {
        let pinned: Vec<&History> = self.views.pins.iter().map(|(_, history)| history).collect();
        let goal = self.session.playground().trainer().hyperparameters().stop.goal;
        show_chart(
            canvas,
            &draw::error_plot(&from_js("look", look)?, self.session.history(), &pinned, goal, theme(dark)),
            theme(dark),
            scale,
        )
    }

    #[wasm_bindgen(js_name = recordNear, unchecked_return_type = "EpochRecord | null")]
    pub fn record_near(&self, epoch: f64) -> Result<JsValue> {
        to_js(&self.session.history().nearest(epoch))
    }

    #[wasm_bindgen(unchecked_return_type = "Mark[]")]
    pub fn marks(&self) -> Result<JsValue> {
        to_js(self.session.history().marks())
    }

    /// Keeps this run's error curve on the plot.
    pub fn pin(&mut self) -> Result<()> {
        if self.views.pins.len() == MOST_PINS {
            return Err(message!("At most {limit} runs can be pinned. Remove one first.", limit = MOST_PINS));
        }
        self.views.pins.push((self.session.playground().setup(), self.session.history().clone()));
        Ok(())
    }

    pub fn unpin(&mut self, index: usize) {
        if index < self.views.pins.len() {
            self.views.pins.remove(index);
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Pin[]")]
    pub fn pins(&self) -> Result<JsValue> {
        let now = self.session.playground().setup();
        let describe = |(setup, _): &(Setup, _)| Pin {
            differences: setup.differences_from(&now),
            current: now.differences_from(setup),
        };
        to_js(&self.views.pins.iter().map(describe).collect::<Vec<_>>())
    }

    #[wasm_bindgen(unchecked_return_type = "Probe")]
    pub fn probe(&mut self, x: f64, y: f64) -> Result<JsValue> {
        to_js(&self.session.probe(x, y)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Verdict | null")]
    pub fn verdict(&mut self, index: usize) -> Result<JsValue> {
        to_js(&self.session.verdict(index))
    }

    #[wasm_bindgen(js_name = startingSpread, unchecked_return_type = "Spread[]")]
    pub fn starting_spread(&self) -> Result<JsValue> {
        to_js(&self.session.playground().starting_spread()?)
    }
}
