//! What a page may say of a step. It chooses the words, and decides nothing.

use crate::wire;

wire! {
    /// The sign beside a step.
    #[derive(Copy, Eq, Default)]
    #[serde(rename_all = "kebab-case")]
    pub enum Mark {
        /// Every command succeeded, and every table, figure and picture is right.
        Right,
        /// The model in focus is right, and something beside it is not.
        Partly,
        /// The model in focus is wrong, or a figure differs from the one that it should equal.
        Wrong,
        /// A command failed.
        Failed,
        /// It is neither right nor known to be wrong.
        Doubtful,
        /// There is nothing to judge.
        #[default]
        Blank,
    }

    /// The worst that can be said of a step.
    pub struct Headline {
        /// Its colour.
        pub tone: Tone,
        /// What it says.
        #[serde(flatten)]
        pub claim: Claim,
    }

    /// The colour of a headline.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Tone { Right, Wrong, Warning, Neutral }

    /// What a headline says. Steps and figures count from 0.
    #[serde(tag = "code", rename_all = "kebab-case")]
    pub enum Claim {
        /// From this step on, the tables may differ from real dbt's through no fault of the project.
        Unsupported {
            /// The step that Lookback cannot run in full.
            step: usize,
        },
        /// A figure differs from the one that it should equal.
        Gap {
            /// Which.
            figure: usize,
        },
        /// A table lacks columns that it should have.
        LacksColumns {
            /// The table.
            table: String,
            /// The columns.
            columns: Vec<String>,
        },
        /// The model in focus has wrong rows.
        RowsWrong,
        /// Tables that are not in focus are wrong, or the one in focus does not exist.
        TablesWrong {
            /// Which.
            tables: Vec<String>,
        },
        /// A command failed.
        Failed,
        /// The model in focus is not known to hold wrong rows, and its `standing` is not right either. If that is
        /// `wrong`, it is so only in columns that the reference leaves out.
        Doubtful,
        /// The model in focus has no row, and should have none.
        Empty,
        /// No model is in focus, and the figures agree.
        NoGap,
        /// The model in focus is right.
        Right {
            /// Whether it is so at every step.
            throughout: bool,
            /// Its name, when the claim does not hold of all that the figure shows.
            only: Option<String>,
            /// What the claim leaves out.
            but: Option<Reservation>,
        },
        /// In an exercise's preview: the step does what the task asks.
        AsAsked {
            /// The command that fails, as the task asks.
            stopped: Option<String>,
            /// Whether something is wrong that the task lets be.
            tolerated: bool,
            /// Another step that does not do what the task asks.
            but: Option<Reservation>,
        },
        /// In an exercise's preview: a command succeeds that the task wants to fail.
        ShouldFail {
            /// The command line, without `dbt`.
            command: String,
        },
    }

    /// What is not right, beside a table that is.
    #[serde(tag = "code", rename_all = "kebab-case")]
    pub enum Reservation {
        /// Other tables are wrong at this step.
        TablesWrong {
            /// Which.
            tables: Vec<String>,
        },
        /// Other tables are not known to be right at this step.
        TablesDoubtful {
            /// Which.
            tables: Vec<String>,
        },
        /// A picture of this step marks something as wrong.
        Picture,
        /// A figure cannot be computed at this step.
        Figure {
            /// Which.
            figure: usize,
        },
        /// Another step is wrong, has failed or is in doubt.
        Step {
            /// Which.
            step: usize,
        },
    }
}
