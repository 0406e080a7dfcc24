//! Reads YAML as dbt does, and writes it. It knows no key of any file.

mod expect;
mod read;
mod write;

pub use expect::{each, one_of, position_among, scalar};
pub use read::{Kind, Node, parse};
pub use write::{Tree, block_value, is_number, quoted};
