//! Plain data to and from JavaScript.

use lookback_lab::report::Problem;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

/// The value as `JSON.parse` would give it: objects for maps, and null for what is absent.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_or_else(JsValue::from)
}

/// Options from a caller. Wrong ones are a `Problem`, like any other bad input.
pub fn from_js<T: DeserializeOwned>(options: JsValue) -> Result<T, JsValue> {
    serde_wasm_bindgen::from_value(options).map_err(|error| {
        to_js(&Problem {
            message: format!("the options are not valid: {error}"),
            file: None,
            line: None,
            unsupported: false,
            needs_full_build: false,
        })
    })
}
