//! The workbench's side of the boundary.

use crate::convert::{from_js, to_js};
use crate::lab::{answer, contents};
use js_sys::Object;
use lookback_lab::workbench;
use wasm_bindgen::prelude::*;

/// A scenario's unedited files. Each call is given the reader's edits.
#[wasm_bindgen]
pub struct Workbench(workbench::Workbench);

#[wasm_bindgen]
impl Workbench {
    /// `files` maps paths to their text or bytes.
    #[wasm_bindgen(constructor)]
    pub fn new(files: &Object) -> Self {
        Self(workbench::Workbench::new(contents(files)))
    }

    pub fn outline(&self, moment: JsValue) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.outline(&from_js(moment)?)))
    }

    pub fn inspect(&self, moment: JsValue, path: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.inspect(&from_js(moment)?, path)))
    }

    pub fn change(&self, moment: JsValue, change: JsValue) -> Result<JsValue, JsValue> {
        answer(self.0.change(&from_js(moment)?, &from_js(change)?))
    }

    pub fn restate(&self, settled: JsValue, edits: JsValue) -> Result<JsValue, JsValue> {
        answer(self.0.restate(&from_js(settled)?, &from_js(edits)?))
    }

    pub fn fixes(&self, moment: JsValue) -> Result<JsValue, JsValue> {
        answer(self.0.fixes(&from_js(moment)?))
    }

    pub fn prompt(&mut self, moment: JsValue, earlier: JsValue, line: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.prompt(&from_js(moment)?, &from_js::<Vec<String>>(earlier)?, line)))
    }
}
