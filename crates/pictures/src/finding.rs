//! What became of a model in one step, in a word.

use lookback_player::Playthrough;
use lookback_player::audit::{Audit, rows_as_shown};
use lookback_player::view::{absent_columns, assess};
use lookback_report::pictures::Finding;
use lookback_report::{Cause, DriftKind, NodeStatus, Standing};
use lookback_sql::{Field, Result, Table};

pub(crate) fn finding(state: &Playthrough, name: &str, audit: &Result<Audit>, in_focus: bool) -> Finding {
    if let Some(stopped) = stopped(state, name) {
        return stopped;
    }
    let assessment = assess(state, name, audit, in_focus);
    let Ok(audit) = audit else {
        let relation = state.project().ok().and_then(|project| Some(project.model(name)?.relation.clone()));
        let exists = relation.is_some_and(|relation| state.database.relation(&relation).is_some());
        return if exists { Finding::Unknown } else { Finding::Absent };
    };
    match assessment.standing {
        Standing::Right => right(state, name, audit),
        _ if assessment.matches == Some(false) => {
            let of_reference = assessment.mismatch.and_then(|mismatch| mismatch.lacking.into_iter().next());
            let column = lacking(&audit.difference.found, &audit.difference.expected).or(of_reference);
            column.map_or_else(|| wrong_rows(audit), |column| Finding::ColumnMissing { column })
        }
        standing => Finding::Doubtful { standing },
    }
}

/// What there is to say of a table that is right.
fn right(state: &Playthrough, name: &str, audit: &Audit) -> Finding {
    let (found, expected) = (&audit.difference.found, &audit.difference.expected);
    let has_run = state.commands.iter().flat_map(|command| &command.nodes).any(|node| node.name == name);
    if !has_run && state.commands.iter().any(|command| !command.ok) {
        return Finding::NotRun;
    }
    if found.is_empty() {
        return Finding::Empty;
    }
    if let Some(column) = lacking(expected, found) {
        return Finding::ColumnLeftOver { column };
    }
    let before = state.run_in_this_step(name).and_then(|run| run.write.before.table(&run.write.relation).ok());
    before.and_then(|before| lacking(found, before)).map_or(Finding::Right, |column| Finding::ColumnRemoved { column })
}

/// Why the model's latest run in this step came to nothing, if it did.
fn stopped(state: &Playthrough, name: &str) -> Option<Finding> {
    state.commands.iter().rev().find_map(|command| {
        let (message, unsupported) = match command.nodes.iter().find(|node| node.name == name) {
            Some(node) if node.status == NodeStatus::Success => return Some(None),
            Some(node) => {
                (node.message.as_deref().unwrap_or(node.status.as_str()), node.status == NodeStatus::Unsupported)
            }
            // A load that is refused leaves the rest of its step to run.
            None if command.is_load => return None,
            None => (command.message.as_deref()?, command.unsupported.is_some()),
        };
        Some(Some(if unsupported { Finding::Unknown } else { Finding::Failed { message: message.to_owned() } }))
    })?
}

/// The first column of `other` that `table` does not have.
fn lacking(table: &Table, other: &Table) -> Option<String> {
    absent_columns(table, other).into_iter().next()
}

/// A column is blamed only when it accounts for every wrong row.
fn wrong_rows(audit: &Audit) -> Finding {
    let difference = &audit.difference;
    let findings = if difference.rows.is_empty() { &[][..] } else { &audit.evidence().findings };
    if let Some(Cause::NotBackfilled { column }) = findings.first().map(|finding| &finding.cause)
        && findings.iter().all(|finding| matches!(finding.cause, Cause::NotBackfilled { .. }))
    {
        return Finding::NotBackfilled { column: column.clone() };
    }
    let retyped = |field: &&Field| {
        let is_other = |at: usize| difference.expected.fields()[at].ty != field.ty;
        difference.expected.position(&field.name).is_some_and(is_other)
            && !difference.rows.is_empty()
            && difference.rows.iter().all(|&row| difference.changed_columns(row) == [&field.name])
    };
    if let Some(field) = difference.found.fields().iter().find(retyped) {
        return Finding::OldType { column: field.name.clone() };
    }
    let rows = rows_as_shown(audit);
    let [missing, stale, extra] = [DriftKind::Missing, DriftKind::Stale, DriftKind::Extra]
        .map(|kind| rows.iter().filter(|row| row.kind() == kind).count());
    Finding::RowsWrong { missing, stale, extra }
}
