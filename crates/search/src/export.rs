//! Writes a history as a scenario, which the player opens and real dbt replays.

use crate::shrink::Counterexample;
use crate::source::Source;
use crate::timeline::{Change, Timeline};
use crate::trial::{Failure, Rig};
use crate::{BrokenHistory, HistoryStep, SourceAction, SourceChange, Symptom};
use lookback_dbt::AncestorKind;
use lookback_player::script::FILE;
use lookback_player::{PlayOptions, Scenario};
use lookback_report::{Drift, FORMAT};
use lookback_sql::{Dialect, Field, Name, Result, Value, quote_text};
use std::collections::BTreeMap;

pub(crate) fn describe(rig: &Rig, found: &Counterexample) -> Result<BrokenHistory> {
    let Counterexample { timeline, failure, .. } = found;
    let change = |change: &Change| SourceChange {
        table: rig.world.sources[change.source].name.to_string(),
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
    let rerun = steps.last().filter(|_| failure.is_rerun);
    steps.extend(rerun.map(|last| HistoryStep { at: last.at.clone(), changes: Vec::new() }));
    let mut files = files(rig, timeline, Some(failure))?;
    // This is the folder that gets attached to a bug report.
    let needed = lookback_publish::contributing(&files);
    files.retain(|path, _| needed.contains(path));
    Ok(BrokenHistory {
        faults: timeline.faults.clone(),
        rows: timeline.rows() as u32,
        runs: found.runs() as u32,
        symptom: failure.symptom,
        message: failure.error.as_ref().map(ToString::to_string),
        steps,
        drift: audit(rig, &files),
        files,
    })
}

/// What the ordinary audit says of the model at the end of a scenario.
pub(crate) fn audit(rig: &Rig, files: &BTreeMap<String, String>) -> Option<Drift> {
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
    .remove(&rig.subject.model)
}

pub(crate) fn files(rig: &Rig, timeline: &Timeline, failure: Option<&Failure>) -> Result<BTreeMap<String, String>> {
    let own = rig.subject.runner.files();
    let mut files: BTreeMap<_, _> = own.paths().filter_map(|path| Some((path.to_owned(), own.text(path)?))).collect();
    // A seed's rows give way to the history's, which are inserted with their types. Its file stays, for `ref`.
    let lookups = lookup_seeds(rig);
    for (path, text) in files.iter_mut().filter(|(path, _)| path.ends_with(".csv")) {
        if !lookups.iter().any(|seed| seed.path == *path) {
            text.truncate(text.find('\n').map_or(text.len(), |end| end + 1));
        }
    }
    files.insert(FILE.to_owned(), script(rig, timeline, failure)?);
    Ok(files)
}

fn lookup_seeds(rig: &Rig) -> Vec<&lookback_dbt::Ancestor> {
    let is_given = |name: &Name| rig.world.sources.iter().any(|source| source.name == *name && source.given.is_some());
    rig.subject.ancestry.iter().filter(|it| it.kind == AncestorKind::Seed && is_given(&it.relation)).collect()
}

fn script(rig: &Rig, timeline: &Timeline, failure: Option<&Failure>) -> Result<String> {
    let (model, dialect) = (&rig.subject.model, rig.subject.samples.dialect());
    let mut lines = vec![format!("format: {FORMAT}")];
    lines.push(format!(
        "title: {}",
        both(&format!("A history that breaks {model}"), &format!("Un historique qui fausse {model}"))
    ));
    lines.extend((dialect != Dialect::DuckDb).then(|| format!("adapter: {}", dialect.name())));
    let is_model = !rig.subject.is_snapshot();
    lines.extend(is_model.then(|| format!("focus: {{model: {}}}", quoted(model))));
    lines.extend(rig.subject.keeps_history.then(|| format!("keeps_history: {}", quoted(model))));
    lines.extend(
        failure
            .filter(|failure| is_model && matches!(failure.symptom, Symptom::Differs | Symptom::RerunChanges))
            .map(|failure| figures(rig, failure))
            .unwrap_or_default(),
    );

    let vars = rig.subject.runner.vars();
    let vars =
        if vars.is_empty() { String::new() } else { format!(" --vars '{}'", vars.to_json()?.replace('\'', "\\u0027")) };
    let run = scalar(&format!("{}{vars}", rig.subject.command()));
    lines.push("steps:".to_owned());
    for (index, step) in timeline.steps.iter().enumerate() {
        let (number, mut sql) = (index + 1, if index == 0 { setup(rig)? } else { Vec::new() });
        sql.extend(step.changes.iter().map(|change| statement(&rig.world.sources[change.source], change, dialect)));
        lines.push(format!("  - name: {}", both(&format!("Run {number}"), &format!("Exécution {number}"))));
        lines.push(format!("    at: {}", Value::Timestamp(step.at)));
        lines.extend((!sql.is_empty()).then(|| "    sql:".to_owned()));
        lines.extend(sql.iter().map(|statement| format!("      - {}", scalar(statement))));
        let seeds: Vec<_> = lookup_seeds(rig).iter().filter(|_| index == 0).map(|seed| seed.name.as_str()).collect();
        lines.push(match seeds.as_slice() {
            [] => format!("    dbt: {run}"),
            _ => format!(
                "    dbt:\n      - {}\n      - {run}",
                scalar(&format!("seed --select {}{vars}", seeds.join(" ")))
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
fn figures(rig: &Rig, failure: &Failure) -> Vec<String> {
    let dialect = rig.subject.samples.dialect();
    let columns: Vec<_> =
        rig.compared_columns(&failure.found, &failure.expected).iter().map(|it| dialect.spell(it)).collect();
    let columns = if columns.is_empty() { "1".to_owned() } else { columns.join(", ") };
    let table = relation(&rig.subject.target().relation, dialect);
    let refreshed = relation(&Name::new("full_refresh", &rig.subject.model), dialect);
    let figure = |label: String, ours: &str, theirs: &str| {
        let sql = format!(
            "select count(*) from (select {columns} from {ours} except all select {columns} from {theirs}) as wrong"
        );
        format!("  - label: {label}\n    sql: {}", scalar(&sql))
    };
    vec![
        "figures:".to_owned(),
        figure(both("Right rows that the table lacks", "Lignes justes absentes de la table"), &refreshed, &table),
        figure(both("Wrong rows that it holds", "Lignes fausses qu’elle contient"), &table, &refreshed),
    ]
}

/// The statements that create the tables.
fn setup(rig: &Rig) -> Result<Vec<String>> {
    let (samples, dialect, mut sql) = (&rig.subject.samples, rig.subject.samples.dialect(), Vec::new());
    let mut create = |name: &Name, fields: &[Field]| {
        let schema = format!("create schema if not exists {}", dialect.spell(&name.schema));
        if name.schema != "main" && !sql.contains(&schema) {
            sql.push(schema);
        }
        let column = |field: &Field| format!("{} {}", dialect.spell(&field.name), field.ty.to_string().to_lowercase());
        sql.push(format!("create table {} ({})", relation(name, dialect), listed(fields.iter().map(column))));
    };
    let sources = || rig.world.sources.iter().filter(|source| !(source.is_seed && source.given.is_some()));
    for name in rig.subject.side_tables.iter().filter(|name| !sources().any(|source| source.name == **name)) {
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

/// A command or a statement as YAML, with quotes only if it needs them.
fn scalar(text: &str) -> String {
    let is_plain =
        !text.contains(": ") && !text.contains(" #") && !text.contains(|c: char| c.is_control() || !c.is_ascii());
    if is_plain { text.to_owned() } else { quoted(text) }
}

fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '"' | '\\' => format!("\\{c}"),
        c if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') => format!("\\u{:04x}", u32::from(c)),
        c => c.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
