//! Parquet, xlsx and compressed files. The cells of the first two become text, so that everything above reads one kind of row.

pub(crate) mod packing;
mod pages;
pub(crate) mod parquet;
pub(crate) mod workbook;

use crate::record::fault;
use lookback_sql::{Error, Result};
use std::cell::RefCell;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

thread_local! {
    /// What to say of the file that a library is decoding, should the library not come back.
    static DECODING: RefCell<Option<Rc<Error>>> = const { RefCell::new(None) };
}

/// After a trap, the error of the file that was being decoded, if one was.
///
/// The decoders of Parquet and xlsx panic on some damaged files. WebAssembly cannot unwind, so there only the host
/// can catch that; it then asks here whose fault it was.
pub fn interrupted_decoding() -> Option<Error> {
    DECODING.with_borrow(|blame| blame.as_deref().cloned())
}

/// Calls a library's decoder, and blames the file for its errors and its panics.
struct Decoder<'a> {
    file: &'a str,
    format: &'a str,
    blame: Rc<Error>,
}

impl<'a> Decoder<'a> {
    fn new(file: &'a str, format: &'a str) -> Self {
        Self { file, format, blame: Rc::new(damaged(file, format, &"its parts contradict each other")) }
    }

    fn call<T, E: Display>(&self, decode: impl FnOnce() -> Result<T, E>) -> Result<T> {
        DECODING.set(Some(self.blame.clone()));
        let result = catch_unwind(AssertUnwindSafe(decode));
        DECODING.set(None);
        result.map_err(|_| Error::clone(&self.blame))?.map_err(|error| damaged(self.file, self.format, &error))
    }
}

pub(crate) fn damaged(file: &str, format: &str, cause: &dyn Display) -> Error {
    fault(file, 0, 0, &format!("this {format} file is damaged: {cause}")).help("download or export it again")
}
