//! Plays a model over an export of its sources, run by run, once for each of several windows. It knows nothing of where
//! the files came from, or of how a curve is drawn.
//!
//! `subject` makes a project of the model, and `export` reads the rows of each table. A `history` says which rows each
//! run finds, and a `pass` plays it with one text of the model. [`Replay`] orders the passes: one for each of the
//! `windows`, one that looks for the first fault, and those that try `fixes`. The windows
//! come to a `verdict`, and `scenario` writes the same history as files.

mod export;
mod fixes;
mod history;
mod pass;
mod replay;
mod scenario;
mod spelling;
mod subject;
mod verdict;
mod windows;

pub use lookback_report::sweep::*;
pub use replay::Replay;
