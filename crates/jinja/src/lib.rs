//! Jinja as dbt runs it: minijinja parses, and this module evaluates with Python's values.
//!
//! minijinja's own machine has no mutable list, no operator on dates and no early `return`, and dbt
//! projects lean on all three. This module knows nothing of dbt: a [`Host`] supplies `ref` and its kin.

mod args;
pub mod budget;
mod collections;
mod containers;
mod datetime;
mod eval;
mod filters;
mod format;
mod from_yaml;
mod library;
mod operators;
mod patterns;
pub mod places;
mod predicates;
mod render;
mod strings;
mod syntax;
mod tags;
mod template;
mod value;

pub use args::Args;
pub use collections::distinct;
pub use containers::Dict;
pub use datetime::{Moment, parse_iso, strftime, strptime};
pub use format::json;
pub use lookback_kernels::words::among;
pub use operators::sorted;
pub use render::{Rendered, render, render_native};
pub use tags::{only_macros, tags};
pub use template::{Macro, Source, Template};
pub use value::{Object, Value};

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
