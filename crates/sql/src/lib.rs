//! A small columnar SQL engine that follows DuckDB. It knows nothing of dbt, does no I/O and reads no clock.
//!
//! A query goes through four layers:
//!
//! 1. `parse` turns its text into sqlparser's syntax tree.
//! 2. `bind` resolves its names against the [`Database`], works out types, and builds a `plan`.
//! 3. `exec` runs the plan over whole [`Column`]s, calling the kernels in `functions`.
//! 4. `explain`, on request, reads the same plan for its cutoffs and for where each row came from.
//!
//! ```
//! use lookback_sql::{Database, Dialect};
//!
//! let mut database = Database::new(Dialect::DuckDb, 0);
//! database.execute("create table orders as select * from (values (1, 120.00), (3, 50.00)) t (id, amount)")?;
//! let total = database.query("select sum(amount) from orders")?;
//! assert_eq!(total.row(0)[0].to_string(), "170.00");
//! # Ok::<(), lookback_sql::Error>(())
//! ```
#![warn(missing_docs)]

mod bind;
mod catalog;
mod coerce;
pub mod compare;
mod data;
mod database;
mod depth;
mod dialect;
mod error;
mod exec;
mod explain;
mod functions;
mod index;
pub mod limits;
mod parse;
mod plan;
mod suggest;
pub mod time;

pub use catalog::{Constraint, DATABASE, Database, Name, Relation, quote_identifier, quote_text};
pub use data::column::{Column, Stored};
pub use data::keys::{Groups, KeyIndex, Members};
pub use data::order::sorted_rows;
pub use data::table::{Field, Table};
pub use data::types::Type;
pub use data::value::Value;
pub use database::{Change, Update, Written};
pub use dialect::Dialect;
pub use error::{Error, ErrorKind, Missing, Place, Result};
pub use explain::outline;
pub use explain::{Anchor, Compared, Cutoff, Ingredients, Origin, Requirement, Shift, StoredColumn, Traced, Usage};
pub use lookback_kernels::NO_ROW;
pub use lookback_kernels::rows::outside as rows_outside;
pub use parse::{parse_query, same_words};
pub use sqlparser::ast;
pub use suggest::closest;
