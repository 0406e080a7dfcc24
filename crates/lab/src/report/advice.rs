//! What would put a table right.

use super::wire;

wire! {
    /// The changes that were tried on a wrong table, and that worked.
    #[derive(Default)]
    pub struct Advice {
        /// Each leaves the whole table right at every step.
        pub fixes: Vec<Fix>,
    }

    /// A change to a model.
    pub struct Fix {
        /// What it changes.
        pub kinds: Vec<String>,
    }
}
