//! Writes a history as a scenario, which the player opens and real dbt replays.

use crate::history::Change;
use crate::shrink::Counterexample;
use crate::source::Source;
use crate::timeline::Timeline;
use crate::trial::{Failure, TrialRunner};
use crate::{BrokenHistory, HistoryStep, SourceAction, SourceChange, Symptom};
use lookback_dbt::AncestorKind;
use lookback_player::script::FILE;
use lookback_player::{PlayOptions, Scenario};
use lookback_report::{Drift, FORMAT};
use lookback_sql::{Dialect, Field, Name, Result, Value, quote_text};
use lookback_yaml::{block_value, quoted};
use std::collections::BTreeMap;

pub(crate) fn describe(trials: &TrialRunner, found: &Counterexample) -> Result<BrokenHistory> {
    let Counterexample { timeline, failure, .. } = found;
    let change = |change: &Change| SourceChange {
        table: trials.space.sources[change.source].name.to_string(),
        action: change.action,
        faults: change.faults.clone(),
        cells: change.row.iter().map(Value::to_cell).collect(),
    };
    let mut steps: Vec<_> = (timeline.steps.iter())
        .map(|step| HistoryStep {
            at: Value::Timestamp(step.at).to_string(),
            changes: step.changes.iter().map(change).collect(),
        })
        .collect();
    if failure.is_rerun
        && let Some(last) = steps.last()
    {
        steps.push(HistoryStep { at: last.at.clone(), changes: Vec::new() });
    }
    let files = to_hand_out(trials, timeline, Some(failure))?;
    Ok(BrokenHistory {
        faults: timeline.faults.clone(),
        rows: timeline.rows() as u32,
        runs: found.runs() as u32,
        symptom: failure.symptom,
        message: failure.error.as_ref().map(ToString::to_string),
        steps,
        drift: audit(trials, &files),
        files,
    })
}

/// Only the files that the history needs: this is the folder that gets attached to a bug report.
pub(crate) fn to_hand_out(
    trials: &TrialRunner,
    timeline: &Timeline,
    failure: Option<&Failure>,
) -> Result<BTreeMap<String, String>> {
    let mut files = files(trials, timeline, failure)?;
    let needed = lookback_publish::contributing(&files);
    files.retain(|path, _| needed.contains(path));
    Ok(files)
}

/// What the ordinary audit says of the model at the end of a scenario.
pub(crate) fn audit(trials: &TrialRunner, files: &BTreeMap<String, String>) -> Option<Drift> {
    lookback_player::outcome::play(
        &Scenario::new(files).ok()?,
        Default::default(),
        &PlayOptions::audit_only(),
        lookback_changes::prove_windows,
    )
    .ok()?
    .steps
    .pop()?
    .drift?
    .remove(&trials.subject.model)
}

pub(crate) fn files(
    trials: &TrialRunner,
    timeline: &Timeline,
    failure: Option<&Failure>,
) -> Result<BTreeMap<String, String>> {
    let own = trials.subject.runner.files();
    let mut files: BTreeMap<_, _> = own.paths().filter_map(|path| Some((path.to_owned(), own.text(path)?))).collect();
    // A seed's rows give way to the history's, which are inserted with their types. Its file stays, for `ref`.
    let lookups = lookup_seeds(trials);
    for (path, text) in files.iter_mut().filter(|(path, _)| path.ends_with(".csv")) {
        if !lookups.iter().any(|seed| seed.path == *path) {
            text.truncate(text.find('\n').map_or(text.len(), |end| end + 1));
        }
    }
    files.insert(FILE.to_owned(), script(trials, timeline, failure)?);
    Ok(files)
}

fn lookup_seeds(trials: &TrialRunner) -> Vec<&lookback_dbt::Ancestor> {
    let is_given =
        |name: &Name| trials.space.sources.iter().any(|source| source.name == *name && source.given.is_some());
    trials.subject.ancestry.iter().filter(|it| it.kind == AncestorKind::Seed && is_given(&it.relation)).collect()
}

fn script(trials: &TrialRunner, timeline: &Timeline, failure: Option<&Failure>) -> Result<String> {
    let (model, dialect) = (&trials.subject.model, trials.subject.samples.dialect());
    let mut lines = vec![format!("format: {FORMAT}")];
    let title = match failure {
        Some(_) => both(&format!("A history that breaks {model}"), &format!("Un historique qui fausse {model}")),
        None => both(&format!("A history of {model}"), &format!("Un historique de {model}")),
    };
    lines.push(format!("title: {title}"));
    if dialect != Dialect::default() {
        lines.push(format!("adapter: {}", dialect.name()));
    }
    let is_model = !trials.subject.is_snapshot();
    if is_model {
        lines.push(format!("focus: {{model: {}}}", quoted(model)));
    }
    if trials.subject.keeps_history {
        lines.push(format!("keeps_history: {}", quoted(model)));
    }
    lines.extend(
        failure
            .filter(|failure| is_model && matches!(failure.symptom, Symptom::Differs | Symptom::RerunChanges))
            .map(|failure| figures(trials, failure))
            .unwrap_or_default(),
    );

    let vars = trials.subject.runner.vars();
    let vars =
        if vars.is_empty() { String::new() } else { format!(" --vars '{}'", vars.to_json()?.replace('\'', "\\u0027")) };
    let run = block_value(&format!("{}{vars}", trials.subject.command()));
    lines.push("steps:".to_owned());
    for (index, step) in timeline.steps.iter().enumerate() {
        let (number, mut sql) = (index + 1, if index == 0 { setup(trials)? } else { Vec::new() });
        sql.extend(step.changes.iter().map(|change| statement(&trials.space.sources[change.source], change, dialect)));
        lines.push(format!("  - name: {}", both(&format!("Run {number}"), &format!("Exécution {number}"))));
        lines.push(format!("    at: {}", Value::Timestamp(step.at)));
        if !sql.is_empty() {
            lines.push("    sql:".to_owned());
        }
        lines.extend(sql.iter().map(|statement| format!("      - {}", block_value(statement))));
        let seeds = if index == 0 { lookup_seeds(trials) } else { Default::default() };
        let seeds: Vec<_> = seeds.iter().map(|seed| seed.name.as_str()).collect();
        lines.push(match seeds.as_slice() {
            [] => format!("    dbt: {run}"),
            _ => format!(
                "    dbt:\n      - {}\n      - {run}",
                block_value(&format!("seed --select {}{vars}", seeds.join(" ")))
            ),
        });
    }
    if failure.is_some_and(|failure| failure.is_rerun) {
        lines.push(format!(
            "  - name: {}\n    dbt: {run}",
            both("Again, with nothing new", "À nouveau, sans rien de neuf")
        ));
    }
    Ok(lines.join("\n") + "\n")
}

/// The replay on real dbt has no audit, and shows the damage through these.
fn figures(trials: &TrialRunner, failure: &Failure) -> Vec<String> {
    let dialect = trials.subject.samples.dialect();
    let columns: Vec<_> =
        trials.compared_columns(&failure.found, &failure.expected).iter().map(|it| dialect.spell(it)).collect();
    let columns = if columns.is_empty() { "1".to_owned() } else { columns.join(", ") };
    let table = relation(&trials.subject.target().relation, dialect);
    let refreshed = relation(&Name::new("full_refresh", &trials.subject.model), dialect);
    let figure = |label: String, ours: &str, theirs: &str| {
        let sql = format!(
            "select count(*) from (select {columns} from {ours} except all select {columns} from {theirs}) as wrong"
        );
        format!("  - label: {label}\n    sql: {}", block_value(&sql))
    };
    vec![
        "figures:".to_owned(),
        figure(both("Right rows that the table lacks", "Lignes justes absentes de la table"), &refreshed, &table),
        figure(both("Wrong rows that it holds", "Lignes fausses qu’elle contient"), &table, &refreshed),
    ]
}

/// The statements that create the tables.
fn setup(trials: &TrialRunner) -> Result<Vec<String>> {
    let (samples, dialect, mut sql) = (&trials.subject.samples, trials.subject.samples.dialect(), Vec::new());
    let mut create = |name: &Name, fields: &[Field]| {
        let schema = format!("create schema if not exists {}", dialect.spell(&name.schema));
        if name.schema != "main" && !sql.contains(&schema) {
            sql.push(schema);
        }
        let column = |field: &Field| format!("{} {}", dialect.spell(&field.name), field.ty.to_string().to_lowercase());
        sql.push(format!("create table {} ({})", relation(name, dialect), listed(fields.iter().map(column))));
    };
    let sources = || trials.space.sources.iter().filter(|source| !(source.is_seed && source.given.is_some()));
    for name in trials.subject.side_tables.iter().filter(|name| !sources().any(|source| source.name == **name)) {
        create(name, samples.table(name)?.fields());
    }
    sources().for_each(|source| create(&source.name, &source.fields));
    for (source, rows) in sources().filter_map(|source| Some((source, source.given.as_ref()?))) {
        let rows = (0..rows.len()).map(|row| format!("({})", listed(rows.row(row).iter().map(literal))));
        sql.push(format!("insert into {} values {}", relation(&source.name, dialect), listed(rows)));
    }
    Ok(sql)
}

fn statement(source: &Source, change: &Change, dialect: Dialect) -> String {
    let (table, row) = (relation(&source.name, dialect), &change.row);
    let equal = |at: usize| format!("{} = {}", dialect.spell(&source.fields[at].name), literal(&row[at]));
    let key = source.roles.key.iter().copied().map(equal).collect::<Vec<_>>().join(" and ");
    match change.action {
        SourceAction::Insert => format!("insert into {table} values ({})", listed(row.iter().map(literal))),
        SourceAction::Delete => format!("delete from {table} where {key}"),
        SourceAction::Update => {
            let changed =
                (0..row.len()).filter(|at| change.before.as_ref().is_none_or(|before| before[*at] != row[*at]));
            format!("update {table} set {} where {key}", listed(changed.map(equal)))
        }
    }
}

fn listed(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

fn relation(name: &Name, dialect: Dialect) -> String {
    match name.schema.as_str() {
        "main" => dialect.spell(&name.table),
        schema => format!("{}.{}", dialect.spell(schema), dialect.spell(&name.table)),
    }
}

fn literal(value: &Value) -> String {
    match value {
        Value::Null => "null".to_owned(),
        Value::Boolean(_) | Value::Integer(_) | Value::Decimal(..) => value.to_string(),
        _ => quote_text(&value.to_string()),
    }
}

fn both(english: &str, french: &str) -> String {
    format!("{{en: {}, fr: {}}}", quoted(english), quoted(french))
}
