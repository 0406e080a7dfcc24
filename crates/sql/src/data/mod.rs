//! Types, columns and tables, and the loops over them that need no SQL.

pub(crate) mod cast;
pub(crate) mod column;
pub(crate) mod copy;
pub(crate) mod keys;
pub(crate) mod number;
pub(crate) mod order;
pub(crate) mod table;
pub(crate) mod types;
pub(crate) mod value;
