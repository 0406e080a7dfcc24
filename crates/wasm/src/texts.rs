//! Bytes as text, for the host: it decodes no file of a user's itself.

use crate::convert::to_js;
use crate::lab::contents;
use js_sys::{Object, Reflect};
use lookback_intake::{Format, check_build, decode_text};
use lookback_lab::report::Problem;
use wasm_bindgen::prelude::*;

/// A worker serves only objects, so this is one.
#[wasm_bindgen]
#[derive(Default)]
pub struct Texts;

#[wasm_bindgen]
impl Texts {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self
    }

    /// The text of each of these files that is one, by path.
    pub fn of(&self, files: &Object) -> Result<Object, JsValue> {
        let texts = Object::new();
        for (path, bytes) in contents(files) {
            check_build(&path, &bytes).map_err(|error| to_js(&Problem::from(error)))?;
            if Format::of(&bytes) == Format::Text {
                Reflect::set(&texts, &path.into(), &(*decode_text(&bytes)).into())?;
            }
        }
        Ok(texts)
    }
}
