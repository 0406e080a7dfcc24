//! Keeps recursion within the stack.
//!
//! A JavaScript engine gives WebAssembly's calls about a megabyte of its own stack, whatever the module was linked
//! with, and running out of it is a trap. Limits on the text cannot rule that out, since a column that is computed on
//! demand nests the expressions of every CTE below it.

use crate::{ErrorKind, Result};
use std::cell::Cell;

const MAX_DEPTH: u32 = 400;

thread_local! {
    static DEPTH: Cell<u32> = const { Cell::new(0) };
}

/// One level of recursion, for as long as it lives.
pub(crate) struct Deeper(());

impl Deeper {
    pub fn go() -> Result<Self> {
        if DEPTH.get() == MAX_DEPTH {
            let error =
                ErrorKind::Unsupported.error(format!("expressions that nest more than {MAX_DEPTH} levels deep"));
            return Err(error.help("compute a part of it in a model that is a table"));
        }
        // Each level of an expression may hold a column.
        crate::limits::check_memory()?;
        DEPTH.set(DEPTH.get() + 1);
        Ok(Self(()))
    }
}

impl Drop for Deeper {
    fn drop(&mut self) {
        DEPTH.set(DEPTH.get() - 1);
    }
}
