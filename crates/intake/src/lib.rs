//! Reads data files, as people save them, into tables.
//!
//! A [`Reader`] finds a file's format, encoding, delimiter and header, then yields its rows as text, a chunk at a
//! time. What a cell means is decided above it, in one of two ways: [`read_table`] types columns as DuckDB does, and
//! [`Conventions`] reads times and amounts however they were spelled. [`read_csv`] guesses nothing.
#![warn(missing_docs)]

#[cfg(feature = "full")]
mod binary;
mod csv;
mod encoding;
mod json;
mod layout;
mod limits;
mod load;
mod reader;
mod record;
mod source;
mod spelling;
mod stamp;

#[cfg(feature = "full")]
pub use binary::interrupted_decoding;
pub use csv::{Csv, CsvRow, read_csv};
pub use encoding::decode_text;
pub use load::read_table;
pub use reader::Reader;
pub use record::{Kind, Record, Role, Visit};
pub use source::Source;
pub use spelling::{AMOUNT_SCALE, Conventions, Time, TimeForm, Unread};
pub use stamp::DateOrder;
