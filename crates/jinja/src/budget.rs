//! What one template may spend, so that no project can hang the page or exhaust its memory.
//!
//! The budget belongs to the thread because printing, comparing and dropping a value draw on it too.
//! Those just stop early when it runs out, and the evaluator reports it at its next step.

use crate::fault;
use lookback_sql::Result;
use std::cell::Cell;

const FUEL: usize = 3_000_000;
const BYTES_PER_STEP: usize = 8;
const STEPS_PER_ITEM: usize = 4;
const MAX_DEPTH: usize = 250;

thread_local! {
    static LEFT: Cell<usize> = const { Cell::new(FUEL) };
    static DEPTH: Cell<usize> = const { Cell::new(0) };
}

/// Starts a new budget, unless a template is running.
pub fn refill() {
    if DEPTH.get() == 0 {
        lookback_sql::limits::count_work(FUEL - LEFT.replace(FUEL));
    }
}

/// Pays for `steps` of work.
pub fn spend(steps: usize) -> Result<()> {
    LEFT.set(LEFT.get().saturating_sub(steps));
    if LEFT.get() == 0 {
        return Err(fault("this template does too much work or writes too much text")
            .help("look for a huge range, a value that keeps doubling, or a list that holds itself"));
    }
    Ok(())
}

/// Pays for a text, before it is made.
pub fn spend_bytes(bytes: usize) -> Result<()> {
    spend(bytes / BYTES_PER_STEP)
}

/// Pays for the items of a list, before it is made.
pub fn spend_items(items: usize) -> Result<()> {
    spend(items.saturating_mul(STEPS_PER_ITEM))
}

/// One level of recursion, given back when dropped.
pub struct Level(());

impl Level {
    /// Goes one level down, if the stack has room.
    pub fn enter() -> Option<Self> {
        (DEPTH.get() < MAX_DEPTH).then(|| {
            DEPTH.set(DEPTH.get() + 1);
            Self(())
        })
    }
}

impl Drop for Level {
    fn drop(&mut self) {
        DEPTH.set(DEPTH.get() - 1);
    }
}

/// Pays for one step that recurses.
pub fn descend() -> Result<Level> {
    spend(1)?;
    Level::enter().ok_or_else(|| {
        LEFT.set(0);
        fault("this template is nested too deeply").help("look for a macro that calls itself without end")
    })
}
