//! The side of the boundary for a model that someone brings.

use crate::convert::{from_js, to_js};
use crate::lab::{answer, contents};
use js_sys::Object;
use lookback_lab::adopt::{adopt, restate, storable};
use wasm_bindgen::prelude::*;

/// The files that were brought: a dbt project, or only a model.
#[wasm_bindgen]
pub struct Adopter(Vec<(String, Vec<u8>)>);

#[wasm_bindgen]
impl Adopter {
    #[wasm_bindgen(constructor)]
    pub fn new(files: &Object) -> Self {
        Self(contents(files).collect())
    }

    pub fn storable(&self) -> JsValue {
        to_js(&storable(self.0.iter().map(|(path, bytes)| (path, bytes))))
    }

    pub fn adopt(&self, answers: JsValue) -> Result<JsValue, JsValue> {
        answer(adopt(self.0.iter().map(|(path, bytes)| (path, bytes)), &from_js(answers)?))
    }

    /// `repaired` maps the paths of the scenario's files that a repair changes to their new text.
    pub fn restate(&self, answers: JsValue, repaired: JsValue) -> Result<JsValue, JsValue> {
        answer(restate(self.0.iter().map(|(path, bytes)| (path, bytes)), &from_js(answers)?, &from_js(repaired)?))
    }
}
