//! What the search answers.

use crate::{Cell, Change, Drift, wire};
use std::collections::BTreeMap;

mod plan;

pub use crate::RepairKind;
pub use plan::*;

wire! {
    /// How far the search has come.
    pub struct Progress {
        /// What it is doing.
        pub phase: Phase,
        /// The histories played in this phase; for `repairs`, on the repair that is being tried.
        pub histories: u32,
        /// How many it means to play. It may finish sooner.
        pub total: u32,
        /// Whether a history has broken the model.
        pub broken: bool,
        /// Whether there is nothing left to do.
        pub done: bool,
    }

    /// The stages of a search.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Phase {
        /// Playing histories on the model.
        Search,
        /// Playing them on small changes of it.
        Repairs,
        /// Finished.
        Done,
    }

    /// What the search has found so far.
    pub struct StressReport {
        /// The version of this format.
        pub format: u32,
        /// The verdict on the whole.
        pub status: StressStatus,
        /// For `inconclusive`, why.
        pub doubt: Option<Doubt>,
        /// The distinct histories that put the model to the test.
        pub histories: u32,
        /// Whether the search ran to its end.
        pub complete: bool,
        /// What was searched.
        pub plan: StressPlan,
        /// `ordinary`, each chosen fault, then `combined` if it applies.
        pub verdicts: Vec<FaultVerdict>,
        /// The faults that were not chosen, if they were tried too. They change neither `status` nor `histories`.
        pub other_faults: Vec<FaultVerdict>,
        /// The fault whose verdict has the smallest history.
        pub smallest: Option<Fault>,
        /// Small changes with which the same search finds nothing.
        pub repairs: Vec<Repair>,
        /// Columns left out of the comparison because they come from the clock.
        pub clock_columns: Vec<String>,
        /// Present when the model's result changed with the order of its input rows, with the columns that did if they can be told.
        pub order_dependent: Option<Vec<String>>,
        /// Histories that were played and prove nothing. They are not among `histories`.
        pub set_aside: SetAside,
    }

    /// The verdict on the whole.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum StressStatus {
        /// A history makes the model wrong.
        Broken,
        /// None does, of enough for each chosen fault. This is no proof.
        Survived,
        /// The search was stopped, set most of its histories aside, or left a chosen fault `untested`.
        Inconclusive,
    }

    /// Why a search that found nothing gives no verdict.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Doubt {
        /// It did not run to its end.
        Stopped,
        /// Too often a full refresh failed too.
        Failed,
        /// Too often the result depended on the order of the rows.
        OrderDependent,
        /// Too often the model held no row.
        Empty,
        /// No history with one of the chosen faults could be made up.
        NoHistory,
        /// The model has a `limit`, which a larger batch than any that was played would reach.
        Limit,
    }

    /// Histories that prove nothing, by reason.
    #[derive(Default)]
    pub struct SetAside {
        /// The model held no row.
        pub empty: u32,
        /// The result depended on the order of the rows.
        pub order_dependent: u32,
        /// A full refresh failed too.
        pub failed: u32,
        /// The first such failure, in English.
        pub message: Option<String>,
    }

    /// What one fault did to the model.
    pub struct FaultVerdict {
        /// The fault.
        pub fault: Fault,
        /// The verdict.
        pub status: FaultStatus,
        /// The distinct histories with this fault that were judged.
        pub histories: u32,
        /// Those that were played and prove nothing.
        pub set_aside: SetAside,
        /// For `not-applicable`, what the sources lack.
        pub needs: Option<Need>,
        /// Whether the fault ever changed what a full refresh gives. If not, surviving it says little.
        pub reached: bool,
        /// For `broken`, the smallest history found.
        pub history: Option<BrokenHistory>,
    }

    /// The verdict on one fault.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum FaultStatus {
        /// A history with it makes the model wrong.
        Broken,
        /// None of those played does.
        Survived,
        /// It cannot happen in these sources.
        NotApplicable,
        /// Ordinary rows break the model already, so nothing can be laid at this fault's door.
        Masked,
        /// Too few histories with it could be judged.
        Untested,
    }

    /// A history that makes the model wrong.
    pub struct BrokenHistory {
        /// The faults in it; none for ordinary rows.
        pub faults: Vec<Fault>,
        /// How many source rows it creates.
        pub rows: u32,
        /// How many runs it has.
        pub runs: u32,
        /// What goes wrong in the last run.
        pub symptom: Symptom,
        /// For `run-fails`, the error, in English.
        pub message: Option<String>,
        /// What happens before each run.
        pub steps: Vec<HistoryStep>,
        /// The audit after the last run, with its causes.
        pub drift: Option<Drift>,
        /// The history as a scenario, by path.
        pub files: BTreeMap<String, String>,
    }

    /// How a model goes wrong.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Symptom {
        /// The table differs from a full refresh.
        Differs,
        /// Running again, with nothing new, changes the table.
        RerunChanges,
        /// The run fails where a full refresh succeeds.
        RunFails,
        /// A microbatch model selects a row in one batch that belongs to another, and so loses it. A full refresh does too.
        LosesRows,
        /// A snapshot has two versions of one key that are current, or whose periods overlap.
        VersionsClash,
        /// A row of a snapshot's source is not among its current versions.
        MissesChange,
    }

    /// One run of a history.
    pub struct HistoryStep {
        /// The time of the run, in UTC.
        pub at: String,
        /// What happened in the sources since the run before.
        pub changes: Vec<SourceChange>,
    }

    /// One thing that happens to one row.
    pub struct SourceChange {
        /// The source.
        pub table: String,
        /// What the table undergoes.
        pub action: SourceAction,
        /// The faults that it stands for; none for an ordinary row.
        pub faults: Vec<Fault>,
        /// The row afterwards, or as it was when deleted, in the order of the source's columns.
        pub cells: Vec<Cell>,
    }

    /// What a source table undergoes.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum SourceAction {
        /// It gains a row.
        Insert,
        /// A row is changed in place.
        Update,
        /// It loses a row.
        Delete,
    }

    /// A small change with which the search finds nothing.
    pub struct Repair {
        /// The model that is changed: the one under test, or one that it reads.
        pub model: String,
        /// What is changed.
        pub kinds: Vec<RepairKind>,
        /// The same, with their values.
        pub changes: Vec<Change>,
        /// The change, as a unified diff. It is empty when only `vars` change.
        pub diff: String,
        /// The changed files, whole, by path.
        pub files: BTreeMap<String, String>,
        /// New values for vars that were given from outside the project.
        pub vars: BTreeMap<String, String>,
        /// How many histories the changed model survived.
        pub histories: u32,
        /// The source rows that the model's runs read with the change, over one made-up history.
        pub rows_read: usize,
        /// The same without it.
        pub rows_read_before: usize,
    }
}

impl SetAside {
    /// How many there are, for whatever reason.
    pub fn total(&self) -> u32 {
        self.empty + self.order_dependent + self.failed
    }

    /// The reason that most of them have.
    pub fn main_reason(&self) -> Doubt {
        match self.empty.max(self.order_dependent).max(self.failed) {
            0 => Doubt::NoHistory,
            most if most == self.failed => Doubt::Failed,
            most if most == self.order_dependent => Doubt::OrderDependent,
            _ => Doubt::Empty,
        }
    }

    /// These and those together.
    pub fn plus(self, other: &Self) -> Self {
        Self {
            empty: self.empty + other.empty,
            order_dependent: self.order_dependent + other.order_dependent,
            failed: self.failed + other.failed,
            message: self.message.or_else(|| other.message.clone()),
        }
    }
}
