//! Compares a learner's table with the rows that it should hold.

use super::rubric::WantedRows;
use super::stopped;
use lookback_player::audit::{Audit, drift_report, incremental_tables};
use lookback_player::{Playthrough, Scenario, cells};
use lookback_report::lesson::{Fault, WrongRow};
use lookback_report::{Cause, Cell, DriftedRow, Text};
use lookback_sql::compare::{Sides, column_names, counts, named_columns};
use lookback_sql::{Name, Result, Table};
use lookback_yaml::position_among;
use std::collections::BTreeMap;

/// How many rows with one key are listed.
const LISTED_COPIES: usize = 5;

/// An error is a mistake in the exercise. `explain` asks the audit for causes.
pub(super) fn faults(
    scenario: &Scenario,
    answer: &Playthrough,
    wanted: &WantedRows,
    expected: &Table,
    explain: bool,
) -> Result<Vec<Fault>> {
    let (table, columns) = (wanted.table.to_string(), column_names(expected));
    let names: Vec<_> = columns.iter().map(String::as_str).collect();
    let key = wanted.key.iter().map(|column| position_among(column, &names, "column")).collect::<Result<Vec<_>>>()?;
    if let Some(node) = &wanted.row_node {
        let mut used = wanted.row.values().flat_map(|template| placeholders(template));
        if let Some(name) = used.find(|name| expected.position(name).is_none()) {
            let error = node.error(format!("`equals` gives no column `{name}`"));
            return Err(error.help("write one of its columns between braces").suggest(name, names));
        }
    }

    let database = &answer.database;
    if database.relation(&wanted.table).is_none() {
        return Ok(vec![Fault::MissingTable { table }]);
    }
    let found = match wanted.sql.as_ref().map_or_else(|| database.read(&wanted.table), |sql| database.query(sql.key()))
    {
        Ok(found) => found,
        Err(error) => return Ok(vec![stopped(&error)]),
    };
    let absent = columns.iter().filter(|column| found.position(column).is_none());
    let absent: Vec<_> =
        absent.map(|column| Fault::MissingColumn { table: table.clone(), column: column.clone() }).collect();
    if !absent.is_empty() {
        return Ok(absent);
    }

    let found = named_columns(&found, &columns, &table)?;
    let key = if key.is_empty() { (0..columns.len()).collect() } else { key };
    let comparison = Comparison { wanted, found: &found, expected, key };
    let wrong = comparison.wrong_rows()?;
    let audited = if explain && !wrong.is_empty() { audited_rows(scenario, answer, &wanted.table) } else { Vec::new() };
    wrong.iter().map(|row| comparison.fault(row, &audited)).collect()
}

/// Two tables with the same columns.
struct Comparison<'a> {
    wanted: &'a WantedRows,
    found: &'a Table,
    expected: &'a Table,
    /// The positions of the columns that identify a row. Without a key, a row is known by all its values.
    key: Vec<usize>,
}

/// A wrong row, by its position on the sides that have it.
struct Wrong {
    found: Option<u32>,
    expected: Option<u32>,
    /// How many rows of the learner's table have its key.
    copies: u32,
    /// The first of those rows, when there are several.
    repeats: Vec<usize>,
    is_surplus_copy: bool,
}

impl Comparison<'_> {
    fn wrong_rows(&self) -> Result<Vec<Wrong>> {
        let leftovers = Sides::new(self.found, self.expected)?.leftovers();
        let (ours, theirs) = Sides::new(&self.found.select(&self.key), &self.expected.select(&self.key))?.identities();
        let [held, wanted] = [&ours, &theirs].map(|keys| counts(keys, ours.len() + theirs.len()));

        let mut repeats = BTreeMap::<u32, Vec<usize>>::new();
        for (row, &key) in ours.iter().enumerate().filter(|(_, key)| held[**key as usize] > 1) {
            let rows = repeats.entry(key).or_default();
            if rows.len() < LISTED_COPIES {
                rows.push(row);
            }
        }
        let wrong = |key: u32, found, expected, is_surplus_copy| {
            let repeats = repeats.get(&key).cloned().unwrap_or_default();
            Wrong { found, expected, copies: held[key as usize], repeats, is_surplus_copy }
        };

        let (mut rows, mut unpaired) = (Vec::new(), BTreeMap::<u32, Vec<usize>>::new());
        for &row in &leftovers.expected {
            let key = theirs[row as usize];
            unpaired.entry(key).or_default().push(rows.len());
            rows.push(wrong(key, None, Some(row), false));
        }
        let mut repeated = vec![false; held.len()];
        for &row in &leftovers.found {
            let key = ours[row as usize];
            match unpaired.get_mut(&key).and_then(Vec::pop) {
                Some(counterpart) => rows[counterpart].found = Some(row),
                // One fault tells of all the copies.
                None if std::mem::replace(&mut repeated[key as usize], true) => {}
                None => rows.push(wrong(key, Some(row), None, wanted[key as usize] > 0)),
            }
        }
        Ok(rows)
    }

    fn fault(&self, wrong: &Wrong, audited: &[DriftedRow]) -> Result<Fault> {
        let (side, at) = wrong.expected.map_or((self.found, wrong.found), |row| (self.expected, Some(row)));
        let (columns, values) = (column_names(side), cells(side, at.unwrap_or_default() as usize));
        let key: Vec<_> = self.key.iter().map(|&at| (&columns[at], &values[at])).collect();
        let key_text: Vec<_> = key.iter().map(|(column, value)| format!("{column}={}", printed(value))).collect();
        let row = WrongRow {
            table: self.wanted.table.to_string(),
            key: key_text.join(", "),
            label: label(&self.wanted.row, side, &values),
            found: wrong.found.map(|row| cells(self.found, row as usize)),
            expected: wrong.expected.map(|row| cells(self.expected, row as usize)),
            wrong_columns: self.wrong_columns(wrong)?,
            copies: wrong.copies,
            repeats: wrong.repeats.iter().map(|&row| cells(self.found, row)).collect(),
            cause: cause(audited, &key, wrong),
            columns: columns.clone(),
        };
        Ok(match (wrong.found, wrong.expected) {
            (None, _) => Fault::MissingRow(row),
            (_, Some(_)) => Fault::WrongValue(row),
            _ if wrong.is_surplus_copy => Fault::DuplicateRow(row),
            _ => Fault::ExtraRow(row),
        })
    }

    fn wrong_columns(&self, wrong: &Wrong) -> Result<Vec<String>> {
        let Some((found, expected)) = wrong.found.zip(wrong.expected) else { return Ok(Vec::new()) };
        let (found, expected, mut names) = (self.found.take(&[found])?, self.expected.take(&[expected])?, Vec::new());
        for (at, field) in expected.fields().iter().enumerate() {
            if !Sides::new(&found.select(&[at]), &expected.select(&[at]))?.leftovers().is_empty() {
                names.push(field.name.clone());
            }
        }
        Ok(names)
    }
}

/// The rows in which the table differs from a full refresh of the learner's own model.
fn audited_rows(scenario: &Scenario, answer: &Playthrough, table: &Name) -> Vec<DriftedRow> {
    let Ok(project) = answer.project() else { return Vec::new() };
    let builds_it = |name: &String| project.model(name).is_some_and(|model| model.relation == *table);
    let model = incremental_tables(&project, answer).into_iter().find(builds_it);
    model.map(|model| drift_report(&Audit::new(scenario, answer, &model)).rows).unwrap_or_default()
}

/// The cause of an audited row that has this key, on a side where the wrong row is.
fn cause(audited: &[DriftedRow], key: &[(&String, &Cell)], wrong: &Wrong) -> Option<Cause> {
    let is_same = |row: &&DriftedRow| {
        let side = if wrong.expected.is_some() { &row.expected } else { &row.found };
        let cell = |name: &str| side.as_ref()?.get(row.columns.iter().position(|it| it.eq_ignore_ascii_case(name))?);
        key.iter().all(|(column, value)| cell(column) == Some(value))
    };
    audited.iter().filter(is_same).map(|row| row.cause.clone()).find(|cause| *cause != Cause::Unknown)
}

fn placeholders(template: &str) -> impl Iterator<Item = &str> {
    template.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0.trim()))
}

fn label(templates: &Text, table: &Table, values: &[Cell]) -> Text {
    let fill = |template: &str| {
        let mut pieces = template.split('{');
        let head = pieces.next()?.to_owned();
        pieces.try_fold(head, |label, piece| {
            let (column, rest) = piece.split_once('}')?;
            Some(format!("{label}{}{rest}", printed(&values[table.position(column.trim())?])))
        })
    };
    templates.iter().filter_map(|(language, template)| Some((language.clone(), fill(template)?))).collect()
}

fn printed(cell: &Cell) -> &str {
    cell.as_deref().unwrap_or("null")
}
