//! The search's side of the boundary.

use crate::Lab;
use crate::convert::{from_js, to_js};
use crate::lab::answer;
use js_sys::Object;
use lookback_lab::stress::Search;
use wasm_bindgen::prelude::*;

/// A search for a history that breaks a model. Bad input throws a `Problem`.
#[wasm_bindgen]
pub struct Stress(Search);

#[wasm_bindgen]
impl Stress {
    /// `files` are those of a scenario, as for a `Lab`.
    #[wasm_bindgen(constructor)]
    pub fn new(files: &Object, options: JsValue) -> Result<Self, JsValue> {
        Search::new(&Lab::new(files, None)?.0, &from_js(options)?).map(Self).map_err(|problem| to_js(&problem))
    }

    pub fn plan(&self) -> JsValue {
        to_js(&self.0.plan())
    }

    pub fn advance(&mut self, histories: u32) -> Result<JsValue, JsValue> {
        answer(self.0.advance(histories))
    }

    pub fn example(&self) -> Result<JsValue, JsValue> {
        answer(self.0.example())
    }

    pub fn report(&self) -> Result<JsValue, JsValue> {
        answer(self.0.report())
    }
}
