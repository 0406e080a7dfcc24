//! A row that no successful run has had before it yet. The next run is replayed, to see what it does.

use super::{Case, Inquiry};
use crate::audit::upstream;
use lookback_report::{Cause, NodeStatus};
use lookback_sql::{Error, Table};

/// A plain run of the model and of all that is upstream of it, on a fork.
pub(super) struct NextRun {
    /// The table that it leaves, if the model is built.
    table: Option<Table>,
    failure: Option<(String, Error)>,
}

impl Inquiry<'_> {
    fn next_run(&self) -> &NextRun {
        self.next_run.get_or_init(|| {
            let (state, model) = (self.audit.state, self.audit.model());
            let (runner, mut fork) = (state.runner.with_vars(self.audit.vars.clone()), state.database.clone());
            let nodes = runner.invoke(&mut fork, &format!("run --select '+{}'", model.name)).nodes;
            let is_built = nodes.iter().any(|node| node.name == model.name && node.status == NodeStatus::Success);
            let mut failed = nodes.into_iter().filter(|node| !is_built && node.status != NodeStatus::Unsupported);
            NextRun {
                table: if is_built { fork.find_table(&model.relation).cloned() } else { None },
                failure: failed.find_map(|node| Some((node.name, node.error?))),
            }
        })
    }

    /// The model, or else one upstream of it, whose latest run failed.
    fn failed_run(&self, own_too: bool) -> Option<Cause> {
        let (state, model) = (self.audit.state, self.audit.model());
        let mut suspects = own_too.then_some(model).into_iter().chain(upstream(&self.audit.project, model));
        suspects
            .find_map(|model| Some(run_failed(&model.name, &state.record(&model.name)?.failures.last()?.error, false)))
    }
}

pub(super) fn run_failed(model: &str, error: &Error, upcoming: bool) -> Cause {
    Cause::RunFailed { model: model.to_owned(), message: error.message().to_owned(), upcoming }
}

impl Case<'_, '_> {
    pub(super) fn pending(&self) -> Option<Cause> {
        if self.onset().is_some() { None } else { self.left_to_next_run(true) }
    }

    /// The same for a row that is wrong in a parent, unless the model has just been run on that parent.
    pub(super) fn pending_upstream(&self) -> Option<Cause> {
        let has_run = self.audit.state.run_in_this_step(&self.audit.model().name).is_some();
        if has_run && self.inquiry.failed_run(false).is_none() { None } else { self.left_to_next_run(false) }
    }

    /// `None` when the next run succeeds and leaves the row wrong: then the delay is not the cause.
    pub(super) fn left_to_next_run(&self, is_own_fault: bool) -> Option<Cause> {
        let next = self.inquiry.next_run();
        let failed = self.inquiry.failed_run(is_own_fault);
        match (&next.table, &next.failure) {
            (Some(table), _) if self.is_worse_in(&self.audit.difference.found, table) => {
                failed.or(Some(Cause::AwaitingRun))
            }
            (None, Some((model, error))) if is_own_fault => failed.or_else(|| Some(run_failed(model, error, true))),
            (None, _) => failed,
            (Some(_), _) => None,
        }
    }

    pub(super) fn missed_by_next_run(&self) -> Option<Cause> {
        let is_new = self.onset().is_none() && self.audit.state.run_in_this_step(&self.audit.model().name).is_none();
        (is_new && self.inquiry.next_run().table.is_some()).then_some(Cause::MissedByNextRun)
    }
}
