//! A command's results in the words of dbt 1.12's log, less the times and the versions, which would be made up.

use lookback_dbt::{Invocation, NodeOutline, NodeResult, Printed, Project};
use lookback_report::NodeStatus;
use lookback_sql::time::Unit;
use lookback_sql::{Database, Error, Table, Value};
use std::collections::BTreeMap;

pub(crate) const NOTHING_TO_DO: &str =
    "[WARNING]: Nothing to do. Try checking your model configs and model specification args";

/// Where dbt's row of dots ends.
const WIDTH: usize = 80;

pub(crate) fn stopped(error: &Error) -> String {
    format!("[ERROR]: Encountered an error:\n{error}")
}

/// The line that counts the project's nodes, then these messages.
pub(crate) fn opening<'a>(project: &Project, printed: impl IntoIterator<Item = &'a Printed>) -> String {
    let outline = project.outline();
    let counts = ["model", "snapshot", "test", "seed", "source", "exposure", "unit_test"]
        .map(|kind| (kind.to_owned(), outline.iter().filter(|node| node.kind == kind).count()));
    let found = format!("Found {}", counted(counts.into_iter().filter(|(_, count)| *count > 0)));
    printed.into_iter().fold(found, |text, message| text + "\n" + &message.text)
}

pub(crate) fn run(project: &Project, invocation: &Invocation, database: &Database) -> String {
    let results = &invocation.nodes;
    let ran_in = |printed: &&Printed| results.iter().any(|result| printed.node.as_ref() == Some(&result.name));
    let mut lines = vec![opening(project, invocation.printed.iter().filter(|it| !ran_in(it))), String::new()];
    if results.is_empty() {
        return format!("{}\n{NOTHING_TO_DO}", lines[0]);
    }
    let outline = project.outline();
    // A result that is no node's is a hook's.
    let node_of = |result: &NodeResult| outline.iter().find(|node| node.name == result.name && node.kind != "source");
    let (total, mut number, mut ran) = (results.iter().filter_map(node_of).count(), 0, BTreeMap::new());
    for result in results {
        let kind = match node_of(result) {
            Some(node) => {
                number += 1;
                lines.extend(progress(node, result, invocation, database, &format!("{number} of {total}")));
                if node.kind == "model" { format!("{} model", node.materialized) } else { node.kind.to_owned() }
            }
            None => {
                let word = if result.status == NodeStatus::Success { "OK".to_owned() } else { shouted(result.status) };
                lines.push(dotted(&format!("{word} hook: {}", result.name), &word, WIDTH));
                "project hook".to_owned()
            }
        };
        *ran.entry(kind).or_insert(0) += 1;
    }
    lines.extend([String::new(), format!("Finished running {}.", counted(ran.into_iter())), String::new()]);

    let count = |statuses: &[NodeStatus]| results.iter().filter(|result| statuses.contains(&result.status)).count();
    let errors = count(&[NodeStatus::Error, NodeStatus::Fail, NodeStatus::Unsupported]);
    let (partial, warnings) = (count(&[NodeStatus::PartialSuccess]), count(&[NodeStatus::Warn]));
    lines.push(match (errors + partial, plural(warnings, "warning")) {
        (0, _) if warnings == 0 => "Completed successfully".to_owned(),
        (0, warnings) => format!("Completed with {warnings}:"),
        (_, warnings) => {
            let (errors, partial) = (plural(errors, "error"), plural(partial, "partial success"));
            format!("Completed with {errors}, {partial}, and {warnings}:")
        }
    });
    for warns in [false, true] {
        for result in results.iter().filter(|result| (result.status == NodeStatus::Warn) == warns) {
            lines.extend(explanation(node_of(result), result));
        }
    }
    lines.push(format!(
        "\nDone. PASS={} WARN={warnings} ERROR={} SKIP={} NO-OP={} REUSED=0 TOTAL={}",
        count(&[NodeStatus::Success, NodeStatus::Pass]),
        errors + partial,
        count(&[NodeStatus::Skipped]),
        count(&[NodeStatus::NoOp]),
        results.len()
    ));
    lines.join("\n")
}

fn progress(
    node: &NodeOutline,
    result: &NodeResult,
    invocation: &Invocation,
    database: &Database,
    rank: &str,
) -> Vec<String> {
    let relation = format!("{}.{}", node.relation.schema, node.relation.table);
    let how = if node.batch_size.is_some() { "microbatch" } else { &node.materialized };
    // What it is, what is said of it at the end, and the verbs for a success and a failure.
    let (what, short, done, doing) = match node.kind {
        "model" => (format!("sql {how} model {relation}"), None, "created ", "creating "),
        "seed" => (format!("seed file {relation}"), None, "loaded ", "loading "),
        "snapshot" => (format!("snapshot {relation}"), Some(relation.clone()), "snapshotted ", "snapshotting "),
        "unit_test" => {
            let name = format!("{}::{}", node.owner, node.name);
            (format!("unit_test {name}"), Some(name), "", "")
        }
        kind => (format!("{kind} {}", node.name), Some(node.name.clone()), "", ""),
    };
    let line = |text: String, status: &str| dotted(&format!("{rank} {text}"), status, WIDTH);
    let (short, word) = (short.as_ref().unwrap_or(&what), shouted(result.status));
    let end = match result.status {
        NodeStatus::Skipped if done.is_empty() => return vec![line(format!("SKIP {what}"), "SKIP")],
        NodeStatus::Skipped => return vec![line(format!("SKIP relation {relation}"), "SKIP")],
        NodeStatus::NoOp => return vec![line(format!("NO-OP {what}"), "NO-OP")],
        NodeStatus::Success if node.kind == "seed" => {
            let rows = database.table(&node.relation).map_or(0, Table::len);
            line(
                format!("OK {done}{short}"),
                &format!("{} {rows}", if invocation.full_refresh { "CREATE" } else { "INSERT" }),
            )
        }
        NodeStatus::Success => {
            line(format!("OK {done}{short}"), if node.batch_size.is_some() { "SUCCESS" } else { "OK" })
        }
        NodeStatus::Fail | NodeStatus::Warn => {
            let word = format!("{word} {}", result.failures.unwrap_or(1));
            line(format!("{word} {short}"), &word)
        }
        NodeStatus::PartialSuccess => line(format!("ERROR {doing}{short}"), &word),
        NodeStatus::Error => line(format!("ERROR {doing}{short}"), &word),
        _ => line(format!("{word} {short}"), &word),
    };
    let printed = invocation.printed.iter().filter(|it| it.node.as_ref() == Some(&node.name)).map(|it| it.text.clone());
    [vec![line(format!("START {what}"), "RUN")], printed.collect(), batches(node, result, &relation), vec![end]]
        .concat()
}

fn batches(node: &NodeOutline, result: &NodeResult, relation: &str) -> Vec<String> {
    let span = result.run.as_ref().and_then(|run| run.periods.as_ref());
    let Some((unit, (_, span))) = node.batch_size.zip(span) else { return Vec::new() };
    let starts = std::iter::successors(Some(span.start), |&start| unit.one().after(start).ok());
    let starts: Vec<_> = starts.take_while(|&start| start < span.end).collect();
    let digits = match unit {
        Unit::Year => "2026".len(),
        Unit::Month => "2026-10".len(),
        Unit::Hour => "2026-10-18T06".len(),
        _ => "2026-10-18".len(),
    };
    let lines = |(at, &start): (usize, &i64)| {
        let name: String = Value::Timestamp(start).to_string().replace(' ', "T").chars().take(digits).collect();
        let text = |verb: &str| format!("Batch {} of {} {verb} batch {name} of {relation}", at + 1, starts.len());
        [dotted(&text("START"), "RUN", WIDTH + 6), dotted(&text("OK created"), "OK", WIDTH + 6)]
    };
    starts.iter().enumerate().flat_map(lines).collect()
}

fn explanation(node: Option<&NodeOutline>, result: &NodeResult) -> Option<String> {
    let error = result.error.as_ref()?;
    let subject = node.map_or(format!("hook {}", result.name), |it| format!("{} {} ({})", it.kind, it.name, it.path));
    let indented = |text: &str| format!("  {}", text.replace('\n', "\n  "));
    Some(match result.status {
        NodeStatus::Warn => format!("\n[WARNING]: in {subject}\n[WARNING]: {}", error.message()),
        NodeStatus::Fail => format!("\n[ERROR]: in {subject}\n{}", indented(error.message())),
        _ => format!("\n[ERROR]: in {subject}\n{}", indented(&error.to_string())),
    })
}

fn dotted(text: &str, status: &str, width: usize) -> String {
    format!("{:.<width$} [{status}]", format!("{text} "))
}

fn shouted(status: NodeStatus) -> String {
    status.as_str().to_uppercase()
}

fn counted(counts: impl Iterator<Item = (String, usize)>) -> String {
    let words = |(kind, count): (String, usize)| match kind.as_str() {
        "test" if count > 1 => plural(count, "data test"),
        kind => plural(count, &kind.replace('_', " ")),
    };
    counts.map(words).collect::<Vec<_>>().join(", ")
}

fn plural(count: usize, noun: &str) -> String {
    let ending = if noun.ends_with('s') { "es" } else { "s" };
    format!("{count} {noun}{}", if count == 1 { "" } else { ending })
}
