//! The loops that the engine runs over every row or every name, on plain slices.
//!
//! They have a crate of their own so that they are compiled for speed, while the engine around them is compiled for
//! size. Nothing public is generic: it would be compiled with its caller.
#![warn(missing_docs)]

pub mod bits;
pub mod hash;
pub mod rows;
pub mod take;
pub mod words;

/// A row index that stands for a row of nulls, as on the empty side of an outer join.
pub const NO_ROW: u32 = u32::MAX;
