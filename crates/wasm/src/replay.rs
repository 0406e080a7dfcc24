//! The side of the boundary for a model over its exports.

use crate::convert::{from_js, to_js};
use crate::lab::{answer, contents};
use js_sys::Object;
use lookback_lab::replay;
use wasm_bindgen::prelude::*;

/// Bad input throws a `Problem`.
#[wasm_bindgen]
pub struct Replay(replay::Replay);

#[wasm_bindgen]
impl Replay {
    /// `files` are a dbt project, or only a model, with the exports among them.
    #[wasm_bindgen(constructor)]
    pub fn new(files: &Object, options: JsValue) -> Result<Self, JsValue> {
        replay::Replay::new(contents(files), &from_js(options)?).map(Self).map_err(|problem| to_js(&problem))
    }

    pub fn plan(&self) -> JsValue {
        to_js(self.0.plan())
    }

    pub fn advance(&mut self) -> Result<JsValue, JsValue> {
        answer(self.0.advance())
    }

    pub fn open(&self, window_seconds: Option<f64>) -> Result<JsValue, JsValue> {
        answer(self.0.open(window_seconds.map(|seconds| seconds as i64)))
    }

    pub fn scenario(&self) -> Result<JsValue, JsValue> {
        answer(self.0.scenario())
    }
}
