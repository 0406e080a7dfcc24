//! Jinja as dbt runs it: minijinja parses, and this crate evaluates with Python's values.
//!
//! minijinja's own machine has no mutable list, no operator on dates and no early `return`, and dbt
//! projects lean on all three. This crate knows no project and no warehouse: a [`Host`] supplies `ref` and its kin.
//! `data` has the syntax and the values, `library` what can be done with a value, and `eval` runs a template.

pub mod budget;
mod data;
mod eval;
mod library;
pub mod tokens;

pub use data::args::Args;
pub use data::containers::Dict;
pub use data::tags::{only_macros, tags};
pub use data::template::{Macro, Source, Template};
pub use data::time::Datetime;
pub use data::value::{Object, Undefined, Value};
pub use eval::places;
pub use eval::render::{Rendered, render, render_native};
pub use library::collections::distinct;
pub use library::datetime::{parse_iso, strftime, strptime};
pub use library::format::json;
pub use library::operators::sorted;
pub use lookback_kernels::words::among;

use lookback_sql::{Error, ErrorKind, Result};

/// The world outside a template.
pub trait Host {
    /// The global called `path`, which has dots for the members of a [`Value::Native`].
    fn lookup(&mut self, path: &str) -> Result<Option<Value>>;

    /// Calls a [`Value::Native`] that `lookup` gave out.
    fn call(&mut self, path: &str, args: &Args) -> Result<Value>;

    /// Calls a method of an object that the host made; `None` when it has no such method.
    fn method(&mut self, object: &Object, name: &str, args: &Args) -> Result<Option<Value>>;

    /// The globals, from which a misspelt one is suggested.
    fn names(&self) -> Vec<String>;

    /// Whether an unknown name may be called or indexed, as while dbt looks for a model's dependencies.
    fn forgives_undefined(&self) -> bool;
}

/// What Python would raise.
fn fault(message: impl Into<String>) -> Error {
    ErrorKind::Compilation.error(message)
}

fn overflow() -> Error {
    ErrorKind::Unsupported.error("an integer of more than 18 digits in Jinja")
}
