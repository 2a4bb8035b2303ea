//! Lessons as the page writes them, and as a student goes through them. A lesson crosses as its JSON text.

use wasm_bindgen::prelude::*;

use super::bridge::{from_js, text, to_js, until};
use super::session::JsSession;
use crate::format::{Saved, key_of};
use crate::job::Job;
use crate::lesson::{Attempt, Lesson, Rehearsal};
use crate::message::Result;

#[wasm_bindgen(js_name = Attempt)]
pub struct JsAttempt(Attempt);

#[wasm_bindgen(js_class = Attempt)]
impl JsAttempt {
    #[wasm_bindgen(constructor)]
    pub fn new(lesson: &str) -> Result<Self> {
        Lesson::from_json(lesson).map(Attempt::new).map(Self)
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(#[wasm_bindgen(unchecked_param_type = "string")] url: &JsValue) -> Result<Self> {
        Lesson::from_link(&text("url", url)?).map(Attempt::new).map(Self)
    }

    pub fn load(saved: &str) -> Result<Self> {
        Attempt::from_json(saved).map(Self)
    }

    pub fn save(&self) -> String {
        self.0.to_json()
    }

    pub fn lesson(&self) -> String {
        self.0.lesson().to_json()
    }

    pub fn step(&self) -> usize {
        self.0.step()
    }

    /// The first scene.
    pub fn start(&self) -> Result<JsSession> {
        self.0.open(0).map(JsSession)
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, step: usize, session: &mut JsSession) -> Result<bool> {
        self.0.go_to(step, &mut session.0)
    }

    pub fn answer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Response | undefined")] answer: &JsValue,
    ) -> Result<()> {
        self.0.answer(from_js("answer", answer)?)
    }

    #[wasm_bindgen(js_name = takeHint)]
    pub fn take_hint(&mut self) {
        self.0.take_hint();
    }

    #[wasm_bindgen(js_name = showSolution)]
    pub fn show_solution(&self, session: &mut JsSession) -> Result<()> {
        self.0.show_solution(&mut session.0)
    }

    #[wasm_bindgen(js_name = restoreSettings)]
    pub fn restore_settings(&self, session: &mut JsSession) -> Result<()> {
        self.0.restore_settings(&mut session.0)
    }

    #[wasm_bindgen(unchecked_return_type = "Standing")]
    pub fn standing(&mut self, session: &JsSession) -> Result<JsValue> {
        to_js(&self.0.standing(&session.0)?)
    }

    /// The file, and the text to paste.
    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(&self, name: &str, session: &JsSession) -> Result<Vec<String>> {
        self.0.hand_in(name, &session.0).map(|hand_in| vec![hand_in.to_json(), hand_in.to_text()])
    }
}

#[wasm_bindgen(js_name = keyOf)]
pub fn key_of_text(text: &str) -> String {
    key_of([text.as_bytes()])
}

/// It is refused unless every scene opens and every goal can be measured.
#[wasm_bindgen(js_name = studentsCopy)]
pub fn students_copy(lesson: &str) -> Result<String> {
    let lesson = Lesson::from_json(lesson)?;
    lesson.check().map(|()| lesson.for_students().to_json())
}

#[wasm_bindgen(js_name = tidyDraft)]
pub fn tidy_draft(lesson: &str) -> Result<String> {
    Ok(Lesson::unfinished(lesson)?.to_json())
}

#[wasm_bindgen(js_name = lessonLink)]
pub fn lesson_link(lesson: &str, page_url: &str) -> Result<String> {
    Ok(Lesson::from_json(lesson)?.to_link(page_url))
}

#[wasm_bindgen(js_class = Session)]
impl JsSession {
    #[wasm_bindgen(js_name = asScene)]
    pub fn as_scene(&self) -> String {
        self.0.snapshot().without_defaults()
    }

    /// What a person would set to get from a scene to this work.
    #[wasm_bindgen(js_name = settingsSince, unchecked_return_type = "Setting[]")]
    pub fn settings_since(&self, scene: &str) -> Result<JsValue> {
        to_js(&Saved::from_json(scene)?.experiment.settings_towards(self.0.playground().experiment()))
    }
}

#[wasm_bindgen(js_name = Rehearsal)]
pub struct JsRehearsal(Rehearsal);

#[wasm_bindgen(js_class = Rehearsal)]
impl JsRehearsal {
    #[wasm_bindgen(constructor)]
    pub fn new(lesson: &str, step: usize, seeds: u32) -> Result<Self> {
        Rehearsal::new(Lesson::from_json(lesson)?, step, seeds.into()).map(Self)
    }

    pub fn run(&mut self, deadline: f64) -> bool {
        self.0.run(&mut until(deadline))
    }

    #[wasm_bindgen(unchecked_return_type = "Trial[]")]
    pub fn trials(&mut self) -> Result<JsValue> {
        to_js(self.0.trials())
    }
}
