//! `runs`: what each dbt command of a step read from the model in focus, and what it wrote there.

use lookback_dbt::ModelRun;
use lookback_player::audit::Audit;
use lookback_player::{Playthrough, Scenario};
use lookback_report::pictures::{Drawing, RunLine, RunWrite, Runs};
use lookback_report::{CommandOutcome, NodeStatus, Turn};
use lookback_sql::compare::{Sides, counts};
use lookback_sql::{ErrorKind, Result, Table};

pub(crate) fn draw(scenario: &Scenario, state: &Playthrough, focus: Option<&str>) -> Result<Drawing> {
    let no_model = || ErrorKind::InvalidInput.error("this picture has no model").help("name one under `focus`");
    let (name, project) = (focus.ok_or_else(no_model)?, state.project()?);
    let relation = &project.model(name).ok_or_else(no_model)?.relation;
    let audit = Audit::new(scenario, state, name).ok();
    let writes: Vec<_> = state.writes.iter().filter(|write| write.relation == *relation).collect();
    let mut described = writes.iter().enumerate().map(|(at, run)| {
        let written = &run.written;
        let (inserted, deleted) = (written.inserted.len(), written.deleted.len());
        let grown = if run.incremental { inserted.saturating_sub(deleted) } else { 0 };
        RunWrite {
            cutoff: if run.incremental { audit.as_ref().and_then(|audit| audit.cutoff_of(run)) } else { None },
            rebuilt: !run.incremental,
            selected: run.batch.len(),
            inserted,
            updated: written.updated.len(),
            deleted,
            repeated: repeats(&run.batch, &writes[..at]).min(grown),
            rows_after: written.inserted.end,
        }
    });
    let line = |command: &CommandOutcome| {
        let wrote = command.nodes.iter().any(|node| node.name == name && node.status == NodeStatus::Success);
        RunLine {
            command: command.command.clone(),
            turn: command.overlap.unwrap_or(Turn::First),
            ok: command.ok,
            write: wrote.then(|| described.next()).flatten(),
        }
    };
    let runs = state.commands.iter().filter(|command| !command.command.starts_with("load ")).map(line).collect();
    let at_first = writes.first().map_or(&state.database, |run| &run.before);
    Ok(Drawing::Runs(Runs {
        model: name.to_owned(),
        rows_before: at_first.table(relation).map_or(0, Table::len),
        runs,
    }))
}

/// The most rows of `batch` that any one of the earlier runs selected too.
fn repeats(batch: &Table, earlier: &[&ModelRun]) -> usize {
    let shared = |run: &&ModelRun| {
        let (ours, theirs) =
            (batch.fields() == run.batch.fields()).then(|| Sides::new(batch, &run.batch).ok())??.identities();
        let held = counts(&theirs, ours.len() + theirs.len());
        Some(ours.iter().filter(|&&row| held[row as usize] > 0).count())
    };
    earlier.iter().filter_map(shared).max().unwrap_or(0)
}
