//! Reads data files, as people save them, into tables. It runs no SQL, and knows nothing of dbt.
//!
//! A [`Reader`] finds a file's format, encoding, delimiter and header, then yields its rows as text, a chunk at a
//! time; an `Export` does so for the many files of one table. What a cell means is decided above it, in one of two ways: [`read_table`] types columns as DuckDB does, and
//! [`Conventions`] reads times and amounts however they were spelled. [`read_csv`] guesses nothing.
#![warn(missing_docs)]

#[cfg(feature = "full")]
mod binary;
mod content;
mod csv;
#[cfg(feature = "full")]
mod export;
mod format;
mod json;
mod layout;
mod limits;
mod load;
pub mod names;
#[cfg(feature = "full")]
mod paths;
mod reader;
mod record;
mod source;
mod spelling;
mod stamp;
mod stream;
mod text;
#[cfg(feature = "full")]
mod zone;

pub use csv::{Csv, CsvRow, csv_line, read_csv};
pub use format::{Format, check_build};
pub use load::read_table;
pub use reader::Reader;
pub use record::{Kind, Record, Role, Visit};
pub use source::Source;
pub use spelling::{AMOUNT_SCALE, Conventions, Time, TimeForm, Unread};
pub use stamp::DateOrder;
pub use text::decode_text;
#[cfg(feature = "full")]
pub use {
    binary::interrupted_decoding,
    export::Export,
    load::read_parts,
    paths::{IgnoreRule, IgnoreRules, parts_named},
    zone::TimeZone,
};
