//! A row that was right until the model, a var or the clock changed. The change is undone, and the model rebuilt.

use super::{Case, Inquiry, Sought};
use crate::audit::upstream;
use crate::replay::Run;
use lookback_dbt::{Files, Vars};
use lookback_report::Cause;
use lookback_sql::{Name, Table};

/// How many of the files that changed together are tried alone.
const FILES_TRIED: usize = 4;

/// A full refresh of today's sources, with one change since `run` undone.
pub(super) struct Edition<'a> {
    run: &'a Run,
    change: Cause,
    table: Table,
}

impl<'a> Inquiry<'a> {
    /// The latest changes first.
    fn editions(&self) -> &[Edition<'a>] {
        self.editions.get_or_init(|| {
            let (audit, mut editions) = (self.audit, Vec::new());
            let (files, clock) = (audit.state.runner.files(), audit.state.database.clock());
            let superseded = audit.state.record(&audit.model().name).map_or(&[][..], |record| &record.superseded);
            for run in superseded.iter().chain(self.runs.last()).rev() {
                let mut undo = |change: Cause, files: &Files, vars: &Vars| {
                    editions.extend(self.rebuilt(files, vars, clock).map(|table| Edition { run, change, table }));
                };
                let (earlier, names) = (run.runner.files(), [run.vars.names(), audit.vars.names()].concat());
                let value = |name: &str, vars: &Vars| vars.text(name).or_else(|| audit.project.vars().text(name));
                for (at, name) in names.iter().enumerate() {
                    let (was, now) = (value(name, &run.vars), value(name, &audit.vars));
                    if was != now && !names[..at].contains(name) {
                        undo(
                            Cause::VarChanged { name: name.clone(), was, now },
                            files,
                            &audit.vars.with_that_of(name, &run.vars),
                        );
                    }
                }
                let edited = files.edited_since(earlier);
                for path in edited.iter().take(FILES_TRIED) {
                    let mut reverted = files.clone();
                    match earlier.get(path) {
                        Some(bytes) => reverted.insert(path, bytes.clone()),
                        None => _ = reverted.remove(path),
                    }
                    undo(Cause::ModelEdited { files: vec![(*path).to_owned()] }, &reverted, &audit.vars);
                }
                if edited.len() > 1 {
                    undo(
                        Cause::ModelEdited { files: edited.into_iter().map(str::to_owned).collect() },
                        earlier,
                        &run.vars,
                    );
                }
            }
            editions
        })
    }

    /// A full refresh of today's sources. A fork that does not build shows nothing.
    fn rebuilt(&self, files: &Files, vars: &Vars, clock: i64) -> Option<Table> {
        let (mut runner, mut fork) = (self.audit.state.runner.clone(), self.audit.state.database.clone());
        runner.set_files(files.clone());
        fork.set_clock(clock);
        let project = runner.project(&fork, vars).ok()?;
        let model = project.model(&self.audit.model().name)?;
        for link in upstream(&project, model).into_iter().chain([model]) {
            runner.rebuild(&mut fork, &link.name, vars).ok()?;
        }
        fork.read(&model.relation).ok()
    }
}

impl Case<'_, '_> {
    pub(super) fn edited(&self) -> Option<Cause> {
        let edition = self.inquiry.editions().iter().find(|edition| self.was_right_in(edition.run, &edition.table))?;
        Some(edition.change.clone())
    }

    /// Its source rows are as they were, and only time has passed.
    pub(super) fn aged(&self) -> Option<Cause> {
        let (audit, columns) = (self.audit, self.changed.iter().copied().cloned().collect::<Vec<_>>());
        let is_timed = !columns.is_empty() && columns.iter().all(|name| audit.clock_columns.mixed.contains(name));
        let Some(run) = self.last_right() else { return is_timed.then_some(Cause::Aged { columns }) };
        let clock = run.write.before.clock();
        // The clock also chooses a microbatch model's periods, so there a rebuild at another time shows nothing.
        let may_be_time = audit.strategy() != "microbatch" && self.gone().is_empty() && self.come().is_empty();
        if clock == audit.state.database.clock() || !(is_timed || may_be_time) {
            return None;
        }
        let mut known = self.inquiry.at_clocks.borrow_mut();
        if !known.iter().any(|(known, _)| *known == clock) {
            known.push((clock, self.inquiry.rebuilt(audit.state.runner.files(), &audit.vars, clock)));
        }
        let table = known.iter().find(|(known, _)| *known == clock)?.1.as_ref()?;
        self.was_right_in(run, table).then_some(Cause::Aged { columns })
    }

    /// Whether the table stands as `run` left it, for this row, and `rebuilt` agrees with that.
    fn was_right_in(&self, run: &Run, rebuilt: &Table) -> bool {
        if self.row.found.is_some() {
            let held = self.count(Sought::Found, &self.audit.difference.found);
            return self.count(Sought::Found, run.write.result()) > 0 && self.count(Sought::Found, rebuilt) >= held;
        }
        let held = self.count(Sought::Key, &self.audit.difference.found);
        if self.count(Sought::Expected, rebuilt) > 0 || self.count(Sought::Key, rebuilt) > held {
            return false;
        }
        // A row that reached the sources only later would be missing anyway. The change itself may bring one to a parent.
        let arrived = self.inquiry.sources.altered(&self.origins.own, &self.audit.state.database, &run.write.before);
        let is_parents = |table: &Name| self.audit.project.models().iter().any(|model| model.relation == *table);
        arrived.iter().all(|row| is_parents(&row.table))
    }
}
