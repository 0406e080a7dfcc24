//! The side of the boundary for a scenario's folder.

use crate::convert::{from_js, to_js};
use crate::lab::{answer, contents};
use js_sys::Object;
use lookback_lab::folder;
use wasm_bindgen::prelude::*;

/// The paths of `listing` to read next, given the `files` that have been read.
#[wasm_bindgen(js_name = wantedPaths)]
pub fn wanted_paths(listing: JsValue, files: &Object) -> Result<JsValue, JsValue> {
    Ok(to_js(&folder::wanted(&from_js::<Vec<String>>(listing)?, contents(files))))
}

#[wasm_bindgen(js_name = contributingPaths)]
pub fn contributing_paths(files: &Object) -> JsValue {
    to_js(&folder::contributing(contents(files)))
}

#[wasm_bindgen(js_name = refuseSecrets)]
pub fn refuse_secrets(files: &Object) -> Result<JsValue, JsValue> {
    answer(contents(files).try_for_each(|(path, bytes)| folder::refuse_secrets(&path, &bytes)))
}

#[wasm_bindgen(js_name = firstIgnored)]
pub fn first_ignored(folder: &str, paths: JsValue, gitignores: &Object, excludes: &Object) -> Result<JsValue, JsValue> {
    let [gitignores, excludes] = [gitignores, excludes].map(|files| contents(files).collect::<Vec<_>>());
    Ok(to_js(&folder::first_ignored(folder, &from_js::<Vec<String>>(paths)?, &gitignores, &excludes)))
}
