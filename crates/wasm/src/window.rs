//! The window advisor's side of the boundary.

use crate::convert::{from_js, to_js};
use js_sys::{Array, Function, Uint8Array};
use lookback_lab::report::Problem;
use lookback_window::{Advisor, Failure, Reason, Source};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A file that JavaScript reads on demand.
    pub type FileReader;

    /// Its path, if it is one of several.
    #[wasm_bindgen(method, getter)]
    fn path(this: &FileReader) -> Option<String>;

    #[wasm_bindgen(method, getter, js_name = size)]
    fn byte_length(this: &FileReader) -> f64;

    #[wasm_bindgen(method, catch)]
    fn read(this: &FileReader, offset: f64, length: usize) -> Result<Uint8Array, JsValue>;
}

struct JsFile(FileReader);

impl Source for JsFile {
    fn size(&self) -> u64 {
        self.0.byte_length() as u64
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> lookback_sql::Result<()> {
        match self.0.read(offset as f64, buffer.len()) {
            Ok(bytes) if bytes.length() as usize == buffer.len() => bytes.copy_to(buffer),
            _ => lookback_sql::bail!(
                InvalidInput,
                "the file was changed or moved while it was being read: open it again"
            ),
        }
        Ok(())
    }
}

/// Answers questions about one table.
#[wasm_bindgen]
pub struct WindowAdvisor(Advisor);

#[wasm_bindgen]
impl WindowAdvisor {
    /// `files` is a `FileReader`, or an array of those that one table is in.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, files: JsValue) -> Self {
        let files = files.dyn_ref::<Array>().map_or_else(|| vec![files.clone()], Array::to_vec);
        let part =
            |file: FileReader| (file.path().unwrap_or(name.to_owned()), Box::new(JsFile(file)) as Box<dyn Source>);
        Self(Advisor::of_parts(name, files.into_iter().map(JsValue::unchecked_into).map(part).collect()))
    }

    pub fn preview(&self, options: JsValue) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.preview(&from_js(options)?).map_err(problem)?))
    }

    pub fn report(&mut self, options: JsValue, progress: &Function) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.report(&from_js(options)?, &mut tell(progress)).map_err(problem)?))
    }

    pub fn missed(&mut self, options: JsValue, progress: &Function) -> Result<Vec<u8>, JsValue> {
        Ok(self.0.missed_csv(&from_js(options)?, &mut tell(progress)).map_err(problem)?.into_bytes())
    }

    pub fn share(&self, options: JsValue, percent: f64, progress: &Function) -> Result<Vec<u8>, JsValue> {
        Ok(self.0.share_csv(&from_js(options)?, percent, &mut tell(progress)).map_err(problem)?.into_bytes())
    }
}

/// Writes what needs no file. A worker serves only objects, so these are methods.
#[wasm_bindgen]
#[derive(Default)]
pub struct WindowWriter;

#[wasm_bindgen]
impl WindowWriter {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self
    }

    pub fn sql(&self, request: JsValue, options: JsValue) -> Result<String, JsValue> {
        lookback_window::write_sql(&from_js(request)?, &from_js(options)?).map_err(problem)
    }

    pub fn sample(&self, shape: JsValue) -> Result<String, JsValue> {
        Ok(lookback_window::sample_csv(from_js(shape)?))
    }
}

fn tell(progress: &Function) -> impl FnMut(f32) {
    // A listener that throws is no reason to lose the answer.
    |done| drop(progress.call1(&JsValue::NULL, &done.into()))
}

/// A scenario's `Problem`, and the reason as a code.
fn problem(Failure { reason, error }: Failure) -> JsValue {
    #[derive(serde::Serialize)]
    struct Refusal<'a> {
        #[serde(flatten)]
        problem: Problem,
        reason: Reason,
        /// The message in its parts, for a host that words the start itself.
        fault: &'a str,
        help: Option<&'a str>,
    }
    to_js(&Refusal { problem: error.clone().into(), reason, fault: error.message(), help: error.advice() })
}
