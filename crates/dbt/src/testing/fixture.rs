//! The rows of a unit test, from dictionaries, CSV or SQL.

use crate::job::Job;
use crate::project::{Config, Kind, Node, dicts};
use lookback_intake::read_csv;
use lookback_jinja::{Dict, Value};
use lookback_sql::{Column, ErrorKind, Field, Result, Table, Value as Cell, bail};

pub enum Fixture {
    Rows(Vec<Dict>),
    Sql(String),
}

impl Fixture {
    /// Reads an input or an expectation. An input without rows takes those of its `seed`.
    pub fn read(job: Job, entry: &Config, seed: Option<&Node>) -> Result<Self> {
        let from_file = entry.text("fixture").and_then(|name| {
            let folders = job.project.folders("test-paths", "tests");
            let is_fixture = |path: &&str| {
                let stem = path.rsplit('/').next().and_then(|file| file.rsplit_once('.')).map(|(stem, _)| stem);
                stem == Some(&name) && folders.iter().any(|folder| path.starts_with(&format!("{folder}fixtures/")))
            };
            job.files.text(job.files.paths().find(is_fixture)?)
        });
        let text = || from_file.or_else(|| entry.text("rows")).unwrap_or_default();
        let mut rows = match (entry.text("format").as_deref(), seed.filter(|seed| seed.kind == Kind::Seed)) {
            (Some("sql"), _) => return Ok(Self::Sql(text())),
            (Some("csv"), _) => csv_rows(&text(), true)?,
            _ if entry.get("rows").is_some() => dicts(&entry.0, "rows"),
            (_, Some(seed)) => csv_rows(&job.files.text(&seed.file.path).unwrap_or_default(), false)?,
            (_, None) => bail!(Compilation, "a fixture needs `rows`, unless its input is a seed"),
        };
        // dbt brings a row without nulls to the top, and the top row decides which columns are expected.
        if let Some(full) = rows.iter().position(|row| row.entries().iter().all(|(_, value)| !value.is_none())) {
            rows.swap(0, full);
        }
        Ok(Self::Rows(rows))
    }
}

/// dbt takes an empty cell for null in a fixture, but for an empty string in a seed that stands in for one.
fn csv_rows(text: &str, blank_is_null: bool) -> Result<Vec<Dict>> {
    let csv = read_csv("the fixture", text, ',')?;
    let mut rows = Vec::new();
    for cells in csv.rows.iter().map(|row| &row.cells).filter(|cells| !cells.is_empty()) {
        if cells.len() > csv.header.len() {
            bail!(Compilation, "a row of a fixture has more values than its header: {}", cells.join(","));
        }
        let value =
            |at: usize| cells.get(at).map(String::as_str).filter(|cell| !(blank_is_null && cell.is_empty())).into();
        rows.push(Dict::of(
            &csv.header.iter().enumerate().map(|(at, name)| (name.as_str(), value(at))).collect::<Vec<_>>(),
        ));
    }
    Ok(rows)
}

/// The field that a fixture calls `key`.
pub fn field<'a>(fields: &'a [Field], key: &Value) -> Result<&'a Field> {
    let name = key.to_string();
    fields.iter().find(|field| field.name.eq_ignore_ascii_case(&name)).ok_or_else(|| {
        let known: Vec<_> = fields.iter().map(|field| field.name.as_str()).collect();
        let error = ErrorKind::Compilation.error(format!("Invalid column name: '{name}' in a unit test's fixture"));
        error.help(format!("the columns are {}", known.join(", "))).suggest(&name, known)
    })
}

/// The values as a column of `field`, each cast as its SQL literal would be.
pub fn column(field: &Field, values: &[Value]) -> Result<Column> {
    let cell = |value: &Value| match value {
        Value::None => Cell::Null,
        Value::Bool(flag) => Cell::Boolean(*flag),
        Value::Int(n) => Cell::Integer((*n).into()),
        other => Cell::Text(other.to_string()),
    };
    let column = Column::from_values(field.ty, &values.iter().map(cell).collect::<Vec<_>>());
    column.map_err(|error| error.context(&format!("in the fixture's column \"{}\"", field.name)))
}

/// The rows as a table of `fields`. What a row leaves out is null.
pub fn table(rows: &[Dict], fields: &[Field]) -> Result<Table> {
    let mut values = vec![vec![Value::None; rows.len()]; fields.len()];
    for (at, row) in rows.iter().enumerate() {
        for (key, value) in row.entries() {
            let field = field(fields, &key)?;
            values[fields.iter().position(|known| known == field).unwrap_or_default()][at] = value;
        }
    }
    let named = |(field, values): (&Field, &Vec<Value>)| Ok((field.name.clone(), column(field, values)?));
    Ok(Table::new(fields.iter().zip(&values).map(named).collect::<Result<_>>()?))
}
