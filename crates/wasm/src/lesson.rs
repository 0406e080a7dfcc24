//! A lesson's and an exercise's side of the boundary.

use crate::Lab;
use crate::convert::from_js;
use crate::lab::answer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Lab {
    pub fn lesson(&self) -> Result<JsValue, JsValue> {
        answer(self.0.lesson())
    }

    #[wasm_bindgen(js_name = checkLesson)]
    pub fn check_lesson(&self, vars: Option<String>) -> Result<JsValue, JsValue> {
        answer(self.0.check_lesson(vars.as_deref()))
    }

    pub fn exercise(&self) -> Result<JsValue, JsValue> {
        answer(self.0.exercise())
    }

    /// `edits` maps paths to their new text, or to null.
    pub fn grade(&self, edits: JsValue) -> Result<JsValue, JsValue> {
        answer(self.0.grade(&from_js(edits)?))
    }
}
