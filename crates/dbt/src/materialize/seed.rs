//! Seeds. dbt chooses each column's type, and DuckDB then reads the file into those columns by position.

use super::{ALL_HOOKS, contract, transaction};
use crate::job::Job;
use crate::{Adapter, NodeResult};
use lookback_intake::{Csv, CsvRow, decode_text, read_csv, read_table};
use lookback_jinja::strptime;
use lookback_report::NodeStatus;
use lookback_sql::{
    Change, Column, Database, Error, ErrorKind, Field, Place, Relation, Result, Table, Type, bail, time,
};

pub fn seed(job: Job, database: &mut Database) -> Result<NodeResult> {
    let (node, name) = (job.node, &job.node.relation);
    let text = decode_text(job.files.get(&node.file.path).map_or(&[], |bytes| bytes));
    let delimiter = node.config.text("delimiter").and_then(|text| text.chars().next()).unwrap_or(',');
    let mut csv = read_csv(&node.file.path, &text, delimiter)?;
    if csv.header.is_empty() {
        bail!(InvalidInput, "this seed is empty: its first line must name the columns");
    }
    // In a file of one column, an empty line is a null.
    let width = csv.header.len();
    csv.rows.retain(|row| !job.flags.empty && (width == 1 || !row.cells.is_empty()));
    let seed = Seed { path: &node.file.path, text: &text, csv };
    transaction(job, database, ALL_HOOKS, &mut |draft| match draft.relation(name) {
        Some(Relation::View { .. }) => bail!(Compilation, "Cannot seed to '{name}', it is a view"),
        Some(Relation::Table { rows, .. }) if !job.full_refresh() => {
            let help = "a seed keeps its first columns and types: run `dbt seed --full-refresh` to change them";
            let inserted = seed.rows(rows.fields()).map_err(|error| error.help(help))?;
            let change = Change { deleted: (0..rows.len() as u32).collect(), updated: None, inserted: Some(inserted) };
            draft.apply(name, &change).map(drop)
        }
        _ => contract::create_table(node, &seed.rows(&seed.fields(job, draft)?)?, draft),
    })?;
    Ok(NodeResult::new(&node.name, NodeStatus::Success))
}

struct Seed<'a> {
    path: &'a str,
    text: &'a str,
    csv: Csv,
}

fn cell(row: &CsvRow, at: usize) -> Option<&str> {
    row.cells.get(at).map(String::as_str).filter(|cell| !cell.is_empty())
}

impl Seed<'_> {
    fn fields(&self, job: Job, database: &Database) -> Result<Vec<Field>> {
        let (declared, mut fields) = (job.node.config.section("column_types"), Vec::<Field>::new());
        for (at, header) in self.csv.header.iter().enumerate() {
            let ty = match declared.text(header) {
                Some(name) => database.parse_type(&name).map_err(|error| error.context("in column_types"))?,
                None => infer(
                    &self.csv.rows.iter().filter_map(|row| cell(row, at)).collect::<Vec<_>>(),
                    Adapter::of(database),
                ),
            };
            let letter = || char::from(b'a' + (at % 26) as u8).to_string().repeat(at / 26 + 1);
            let name = match self.csv.header[..at].iter().filter(|earlier| *earlier == header).count() {
                _ if header.is_empty() => letter(),
                0 => header.clone(),
                repeats => format!("{header}_{}", repeats + 1),
            };
            fields.push(Field::new(name, ty));
        }
        Ok(fields)
    }

    fn rows(&self, fields: &[Field]) -> Result<Table> {
        let rows = &self.csv.rows;
        let misfit = |row: &&CsvRow| row.cells.len().max(1) != fields.len();
        if let Some(row) = rows.iter().find(misfit) {
            let message =
                format!("expected {} values, as the table has columns, but found {}", fields.len(), row.cells.len());
            return Err(self
                .at(row, ErrorKind::InvalidInput.error(message).help("put quotes around a value that holds a comma")));
        }
        let column = |(at, Field { name, ty }): (usize, &Field)| {
            let texts = Column::build(Type::Text, rows.len(), |row| Ok(cell(&rows[row], at)))?;
            texts
                .cast(*ty)
                .or_else(|error| self.sniffed(at, *ty).ok_or(error))
                .map(|column| (name.clone(), column))
                .map_err(|error| {
                    let error =
                        error.context(&format!("column \"{name}\"")).help("set the column's type under `column_types`");
                    let lenient = texts.try_cast(*ty).unwrap_or_else(|_| texts.clone());
                    let culprit = (0..rows.len()).find(|row| lenient.is_null(*row) && !texts.is_null(*row));
                    culprit.map_or(error.clone(), |row| self.at(&rows[row], error))
                })
        };
        Ok(Table::new(fields.iter().enumerate().map(column).collect::<Result<_>>()?))
    }

    /// A column of dates such as `25/12/2026`, whose format DuckDB works out as it reads.
    fn sniffed(&self, at: usize, ty: Type) -> Option<Column> {
        let table = read_table(self.path, self.text.as_bytes()).ok().filter(|it| it.len() == self.csv.rows.len())?;
        let fits = ty.is_temporal() && table.fields().get(at)?.ty.is_temporal();
        if fits { table.column(at).ok()?.cast(ty).ok() } else { None }
    }

    fn at(&self, row: &CsvRow, error: Error) -> Error {
        let excerpt = self.text.lines().nth(row.line.saturating_sub(1)).unwrap_or_default().to_owned();
        error.placed(Place {
            file: self.path.to_owned(),
            line: row.line,
            column: 1,
            length: excerpt.chars().count(),
            excerpt,
        })
    }
}

/// The first of dbt's types that fits every cell.
fn infer(cells: &[&str], adapter: Adapter) -> Type {
    let all = |fits: &dyn Fn(&str) -> bool| {
        cells
            .iter()
            .map(|cell| cell.trim())
            .all(|cell| cell.is_empty() || cell.eq_ignore_ascii_case("null") || fits(cell))
    };
    if all(&|cell| number(cell).is_some_and(|x| !x.is_finite() || x.fract() == 0.0)) {
        adapter.seed_integer()
    } else if all(&|cell| number(cell).is_some()) {
        Type::Double
    } else if all(&|cell| strptime(cell, "%Y-%m-%d").is_ok()) {
        Type::Date
    } else if all(&|cell| strptime(cell, "%Y-%m-%d %H:%M:%S").is_ok())
        || all(&|cell| cell.contains('T') && !cell.contains(' ') && time::parse_timestamp(cell).is_some())
    {
        Type::Timestamp
    } else if all(&|cell| cell.eq_ignore_ascii_case("true") || cell.eq_ignore_ascii_case("false")) {
        Type::Boolean
    } else {
        Type::Text
    }
}

/// dbt takes `$1,200` and `15%` for numbers, although DuckDB then fails to read them.
fn number(cell: &str) -> Option<f64> {
    let bare = cell.trim_matches('%');
    bare.strip_prefix('-')
        .unwrap_or(bare)
        .trim_matches(['$', '€', '£', '¥'])
        .replace([',', '_'], "")
        .trim()
        .parse()
        .ok()
}
