//! The limits that several layers share. Each of the others stands beside the code that enforces it, and
//! docs/limits.md lists them all.

use crate::{ErrorKind, Result};
use std::cell::Cell;

/// The most columns in a query or a data file.
pub const MAX_COLUMNS: usize = 4000;

/// The most rows in a table, a join or a union.
const MAX_ROWS: usize = 20_000_000;

/// The most cells in the result of a query.
const MAX_CELLS: usize = 100_000_000;

/// A syntax tree takes hundreds of times the memory of its text.
const MAX_SOURCE_BYTES: usize = 2 << 20;

thread_local! {
    static WORK: Cell<u64> = const { Cell::new(0) };
}

/// How much this thread has done so far, counted roughly in rows that went through an operator. It stands in for a
/// clock, and gives the same on every machine.
pub fn work_done() -> u64 {
    WORK.get()
}

/// Adds to [`work_done`].
pub fn count_work(rows: usize) {
    WORK.set(WORK.get() + rows as u64);
}

/// Fails with "`what` of more than `most` `unit`" if `count` is more.
pub fn at_most(count: usize, most: usize, what: &str, unit: &str, help: &str) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    let most = match most {
        _ if unit == "MB" => (most >> 20).to_string(),
        1_000_000.. => format!("{} million", most / 1_000_000),
        _ => most.to_string(),
    };
    Err(ErrorKind::Unsupported.error(format!("{what} of more than {most} {unit}")).help(help))
}

/// Refuses SQL, a template or YAML that is too long to parse.
pub fn check_source(text: &str, what: &str) -> Result<()> {
    check_memory()?;
    at_most(text.len(), MAX_SOURCE_BYTES, what, "MB", "split it, and keep rows in a data file")
}

pub(crate) fn check_rows(rows: usize, what: &str) -> Result<()> {
    at_most(rows, MAX_ROWS, what, "rows", "look for a join that lacks a condition, or use fewer rows")
}

pub(crate) fn check_cells(rows: usize, columns: usize) -> Result<()> {
    at_most(rows.saturating_mul(columns), MAX_CELLS, "a result", "cells", "select fewer rows or columns")
}

/// Refuses to go on when memory is nearly spent. Call it before work whose size the other limits bound.
///
/// WebAssembly has 4 GB, and an allocation that fails there is a trap. Tables that are each within the limits can add
/// up to that, so past the half we make sure that the largest single step would still fit.
pub fn check_memory() -> Result<()> {
    #[cfg(target_arch = "wasm32")]
    {
        const PAGES_IN_2_GB: usize = 1 << 15;
        let has_room = || std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(1 << 30).is_ok();
        if std::arch::wasm32::memory_size::<0>() > PAGES_IN_2_GB && !has_room() {
            return Err(ErrorKind::Unsupported.error("work that holds more than 2 GB at once").help("use fewer rows"));
        }
    }
    Ok(())
}
