//! Turns a project's files into a `Project`. Each template is rendered once with `execute` false, to find its config
//! and its refs.

mod cache;
mod generic_tests;
mod graph;
mod load;
mod properties;
mod settle;
mod used;

pub(crate) use cache::Cache;
pub use load::IGNORE_FILE;
pub use used::Contribution;
pub(crate) use used::contributions;
