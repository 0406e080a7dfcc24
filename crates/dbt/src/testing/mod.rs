//! Data tests and unit tests.

mod data;
mod fixture;
mod unit;

pub use data::data_test;
pub use unit::unit_test;
