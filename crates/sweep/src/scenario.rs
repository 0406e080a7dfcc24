//! A replay as a scenario: the exports are loaded whole, and each step lets in the rows that have arrived by its clock.

use crate::export::Export;
use crate::history::Runs;
use crate::subject::Subject;
use lookback_dbt::Runner;
use lookback_player::script::FILE;
use lookback_report::FORMAT;
use lookback_report::sweep::ReplayScenario;
use lookback_sql::limits::at_most;
use lookback_sql::{Dialect, Name, Result};
use lookback_yaml::{block_value, quoted};
use std::collections::BTreeMap;
use std::ops::Range;

/// What starts the name of the schemas where the exports are loaded, out of the model's sight.
const SCHEMA: &str = "lookback_export";

/// The longest YAML that is read.
const MOST_BYTES: usize = 2 << 20;

pub struct Writer<'a> {
    pub subject: &'a Subject,
    pub runs: Runs,
    pub amount: Option<&'a str>,
}

impl Writer<'_> {
    /// The first so many `runs`. All are hidden but the `shown` ones and the last.
    pub fn write(&self, runner: &Runner, shown: Range<usize>, runs: usize) -> Result<ReplayScenario> {
        let (own, mut exports) = (runner.files(), BTreeMap::new());
        let mut files: BTreeMap<_, _> =
            own.paths().filter_map(|path| Some((path.to_owned(), own.text(path)?))).collect();
        // A seed's rows are those of its export. Its file stays, for `ref`.
        for (_, text) in files.iter_mut().filter(|(path, _)| path.starts_with("seeds/")) {
            text.truncate(text.find('\n').map_or(text.len(), |end| end + 1));
        }
        for export in &self.subject.exports {
            match &export.rewritten {
                Some(text) => files.insert(path_of(export), text.clone()),
                None => exports.insert(path_of(export), export.file.clone()),
            };
        }
        let model = self.subject.model();
        let vars = runner.vars();
        let vars = if vars.is_empty() {
            String::new()
        } else {
            format!(" --vars '{}'", vars.to_json()?.replace('\'', "\\u0027"))
        };
        let command = block_value(&format!("run --select +{model}{vars}"));
        let mut lines = self.opening(runs);
        for run in 0..runs {
            lines.push(format!("  - name: {}", both(&format!("Run {}", run + 1), &format!("Exécution {}", run + 1))));
            lines.push(format!("    at: {}", self.runs.text_of(run)));
            lines.extend((!shown.contains(&run) && run + 1 < runs).then(|| "    hidden: true".to_owned()));
            if run == 0 {
                lines.push("    load:".to_owned());
                let load = |it: &Export| {
                    format!("      - {{table: {}, from: {}}}", quoted(&loaded_as(it).to_string()), quoted(&path_of(it)))
                };
                lines.extend(self.subject.exports.iter().map(load));
            }
            lines.push("    sql:".to_owned());
            let statements = self.subject.exports.iter().flat_map(|export| self.statements(export, run));
            lines.extend(statements.map(|sql| format!("      - {}", block_value(&sql))));
            lines.push(format!("    dbt: {command}"));
        }
        let script = lines.join("\n") + "\n";
        at_most(script.len(), MOST_BYTES, "the steps of a scenario", "MB", "run less often, or export fewer columns")?;
        files.insert(FILE.to_owned(), script);
        Ok(ReplayScenario { files, exports, first_wrong_run: None, runs, step: shown.len() })
    }

    fn dialect(&self) -> Dialect {
        self.subject.scenario.script.dialect
    }

    fn opening(&self, runs: usize) -> Vec<String> {
        let (model, dialect) = (self.subject.model(), self.dialect());
        let title = both(&format!("{model}, replayed over an export"), &format!("{model}, rejoué sur un export"));
        let mut lines = vec![format!("format: {FORMAT}"), format!("title: {title}")];
        if runs < self.runs.count {
            let count = self.runs.count;
            let en = format!("Only the first {runs} of {count} runs are here. What mends these may not mend the rest.");
            let fr = format!(
                "Seules les {runs} premières exécutions sur {count} sont ici. Ce qui les répare peut ne pas réparer la suite."
            );
            lines.push(format!("description: {}", both(&en, &fr)));
        }
        lines.extend((dialect != Dialect::default()).then(|| format!("adapter: {}", dialect.name())));
        lines.push(format!("focus: {{model: {}}}", quoted(model)));
        let (value, en, fr) = match self.amount {
            Some(name) => (
                format!("round(sum({}), 6)", dialect.spell(name)),
                format!("Sum of {name}"),
                format!("Somme de {name}"),
            ),
            None => ("count(*)".to_owned(), "Rows".to_owned(), "Lignes".to_owned()),
        };
        let sql = |table: &Name| block_value(&format!("select {value} from {}", self.spelled(table)));
        lines.push("figures:".to_owned());
        lines.push(format!("  - label: {}", both(&format!("{en} in the table"), &format!("{fr} dans la table"))));
        lines.push(format!("    sql: {}\n    should_equal: truth", sql(&self.subject.relation)));
        lines.push(format!(
            "  - name: truth\n    label: {}",
            both("After a full refresh", "Après une reconstruction complète")
        ));
        lines.push(format!("    sql: {}\nsteps:", sql(&Name::new("full_refresh", model))));
        lines
    }

    fn statements(&self, export: &Export, run: usize) -> Vec<String> {
        let Some((_, arrival)) = &export.arrival else { return Vec::new() };
        let (dialect, table, loaded) = (self.dialect(), self.spelled(&export.table), self.spelled(&loaded_as(export)));
        let listed =
            |names: &mut dyn Iterator<Item = &String>| names.map(|it| dialect.spell(it)).collect::<Vec<_>>().join(", ");
        let columns = listed(&mut export.rows.fields().iter().map(|field| &field.name));
        let (arrival, time) = (format!("cast({} as timestamp)", dialect.spell(arrival)), |run| {
            format!("timestamp '{}'", self.runs.text_of(run))
        });
        let (now, mut sql) = (time(run), Vec::new());
        sql.extend((run == 0).then(|| format!("create schema if not exists {}", dialect.spell(&export.table.schema))));
        if export.key.is_empty() {
            let arrived = format!("select {columns} from {loaded} where {arrival} <= {now}");
            sql.push(match run {
                0 => format!("create table {table} as {arrived}"),
                _ => format!("insert into {table} {arrived} and {arrival} > {}", time(run - 1)),
            });
            return sql;
        }
        let versions = self.spelled(&Name::new(&loaded_as(export).schema, &format!("{}_versions", export.table.table)));
        if run == 0 {
            let next = format!(
                "lead({arrival}) over (partition by {} order by {arrival}, lookback_line)",
                listed(&mut export.key.iter())
            );
            let numbered =
                format!("select *, row_number() over () as lookback_line from {loaded} where {arrival} is not null");
            sql.push(format!(
                "create table {versions} as select *, {next} as lookback_until from ({numbered}) as numbered"
            ));
        }
        let current = format!("{arrival} <= {now} and (lookback_until is null or lookback_until > {now})");
        sql.push(format!("create or replace table {table} as select {columns} from {versions} where {current}"));
        sql
    }

    fn spelled(&self, name: &Name) -> String {
        format!("{}.{}", self.dialect().spell(&name.schema), self.dialect().spell(&name.table))
    }
}

/// An export without arrivals goes straight to its table. Any other keeps its name, by which a dragged row is found.
fn loaded_as(export: &Export) -> Name {
    let Name { schema, table } = &export.table;
    if export.arrival.is_none() { export.table.clone() } else { Name::new(&format!("{SCHEMA}_{schema}"), table) }
}

/// It keeps the endings of its name, which say how it is read.
fn path_of(export: &Export) -> String {
    let name = export.file.rsplit(['/', '\\']).next().unwrap_or_default();
    let is_ending = |part: &&str| {
        part.len() <= 7
            && part.starts_with(|c: char| c.is_ascii_alphabetic())
            && part.chars().all(|c| c.is_ascii_alphanumeric())
    };
    let mut endings: Vec<_> = name.split('.').skip(1).filter(is_ending).collect();
    if export.rewritten.is_some() || endings.is_empty() {
        endings = vec!["csv"];
    }
    let table = export.table.to_string().replace(|c: char| !c.is_alphanumeric() && c != '_', "-");
    format!("exports/{table}.{}", endings.join("."))
}

fn both(english: &str, french: &str) -> String {
    format!("{{en: {}, fr: {}}}", quoted(english), quoted(french))
}
