//! What templates are made of, and what they work on. The two go together: a macro is a value, and so is a constant.

pub mod args;
pub mod containers;
pub mod scope;
pub mod syntax;
pub mod tags;
pub mod template;
pub mod time;
pub mod value;
