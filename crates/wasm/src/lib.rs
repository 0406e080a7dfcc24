//! The boundary between JavaScript and the Lookback engine: convert, call, convert back. It holds no logic.

#[cfg(feature = "full")]
mod adopt;
mod convert;
#[cfg(feature = "full")]
mod folder;
mod lab;
#[cfg(feature = "full")]
mod lesson;
#[cfg(feature = "full")]
mod replay;
#[cfg(feature = "full")]
mod stress;
mod texts;
#[cfg(feature = "full")]
mod window;
#[cfg(feature = "full")]
mod workbench;

pub use lab::Lab;

use js_sys::Function;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

/// A replay is mostly small allocations, which this serves faster than the default does.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    static PANIC_REPORT: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// After a trap: the `Problem` of the damaged file that caused it, if one did.
#[wasm_bindgen(js_name = blameForTrap)]
pub fn blame_for_trap() -> JsValue {
    #[cfg(feature = "full")]
    if let Some(error) = lookback_intake::interrupted_decoding() {
        return convert::to_js(&lookback_lab::report::Problem::from(error));
    }
    JsValue::UNDEFINED
}

/// Has `report` called with the message of a panic. The trap that follows carries none, and leaves the module unusable.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(report: Function) {
    PANIC_REPORT.set(Some(report));
    std::panic::set_hook(Box::new(|panic| {
        if blame_for_trap().is_undefined() {
            console_error_panic_hook::hook(panic);
        }
        let reported = PANIC_REPORT.with_borrow(|report| {
            report.as_ref().map(|report| report.call1(&JsValue::NULL, &panic.to_string().into()))
        });
        if let Some(Err(error)) = reported {
            web_sys::console::error_1(&error);
        }
    }));
}
