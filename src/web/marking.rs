//! Marking hand-ins.

use wasm_bindgen::prelude::*;

use super::bridge::to_js;
use super::session::JsSession;
use crate::lesson::{Gradebook, HandIn, Lesson};
use crate::message::Result;

#[wasm_bindgen(js_name = Gradebook)]
pub struct JsGradebook(Gradebook);

#[wasm_bindgen(js_class = Gradebook)]
impl JsGradebook {
    #[wasm_bindgen(constructor)]
    pub fn new(lesson: &str) -> Result<Self> {
        Gradebook::new(Lesson::from_json(lesson)?).map(Self)
    }

    pub fn add(&mut self, file: &str, text: &str) {
        self.0.add(file, text);
    }

    #[wasm_bindgen(unchecked_return_type = "Sheet")]
    pub fn sheet(&self) -> Result<JsValue> {
        to_js(&self.0.sheet())
    }

    pub fn csv(&self) -> String {
        self.0.csv()
    }
}

#[wasm_bindgen(js_name = handInsIn)]
pub fn hand_ins_in(text: &str) -> Vec<String> {
    HandIn::texts_in(text)
}

/// The id and the edition of the lesson that a hand-in is for, unless it is none.
#[wasm_bindgen(js_name = lessonOf)]
pub fn lesson_of(hand_in: &str) -> Option<Vec<String>> {
    HandIn::read(hand_in).ok().map(|hand_in| vec![hand_in.lesson, hand_in.edition])
}

#[wasm_bindgen(js_name = editionOf)]
pub fn edition_of(lesson: &str) -> Option<String> {
    Lesson::from_json(lesson).ok().map(|lesson| lesson.edition())
}

#[wasm_bindgen(js_name = workIn)]
pub fn work_in(hand_in: &str, step: usize) -> Result<Option<JsSession>> {
    HandIn::read(hand_in)?.work(step).map(|work| work?.open_session().map(JsSession)).transpose()
}
