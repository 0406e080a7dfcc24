//! A few rows for each input: those of its sample, or made up so that the model's filters let them through.

use crate::index::Reference;
use crate::text::listed;
use crate::usage::{Kind, Use};
use lookback_intake::names;
use lookback_intake::names::words;
use lookback_report::Cell;
use lookback_report::adopt::{ColumnType, InputColumn};
use lookback_sql::time::{DAY, HOUR};
use lookback_sql::{Database, Dialect, Error, Name, Table, Value, quote_text};

const MADE_UP_ROWS: usize = 4;
/// A sample is written out in the scenario.
const SAMPLE_ROWS: usize = 200;

pub struct InputTable {
    pub name: Name,
    /// A table that the SQL names outright has none.
    pub reference: Option<Reference>,
    pub columns: Vec<InputColumn>,
    pub rows: Vec<Vec<Cell>>,
    pub sample: Option<String>,
    /// Why the sample cannot be read.
    pub error: Option<Error>,
    /// Whether some values must have a form that their type does not tell, as a date in a text.
    pub has_forms: bool,
    pub event_time: Option<String>,
}

impl InputTable {
    /// Whether the search has something to learn from the rows. Otherwise it makes up its own.
    pub fn teaches(&self) -> bool {
        self.sample.is_some() || self.has_forms
    }

    pub fn statements(&self, dialect: Dialect, with_rows: bool) -> Vec<String> {
        let schema = dialect.spell(&self.name.schema);
        let table = format!("{schema}.{}", dialect.spell(&self.name.table));
        let columns = listed(self.columns.iter().map(|it| format!("{} {}", dialect.spell(&it.name), it.ty.sql())));
        let mut sql =
            vec![format!("create schema if not exists {schema}"), format!("create table {table} ({columns})")];
        if with_rows && !self.rows.is_empty() {
            let row =
                |row: &Vec<Cell>| listed(row.iter().map(|cell| cell.as_deref().map_or("null".to_owned(), quote_text)));
            sql.push(format!(
                "insert into {table} values {}",
                listed(self.rows.iter().map(|it| format!("({})", row(it))))
            ));
        }
        sql
    }

    pub fn csv(&self) -> String {
        let field = |text: &str| {
            if text.contains([',', '"', '\n', '\r']) {
                format!("\"{}\"", text.replace('"', "\"\""))
            } else {
                text.to_owned()
            }
        };
        let header = self.columns.iter().map(|column| Some(column.name.clone())).collect();
        let line = |row: &Vec<Cell>| {
            row.iter().map(|it| field(it.as_deref().unwrap_or_default())).collect::<Vec<_>>().join(",") + "\n"
        };
        let rows = if self.teaches() { &self.rows[..] } else { &[] };
        [&header].into_iter().chain(rows).map(line).collect()
    }
}

pub fn has_form(column: &InputColumn, peers: &[&Use]) -> bool {
    column.ty == ColumnType::Text && peers.iter().any(|peer| peer.spelling.is_some() || held(peer).is_some())
}

/// What a text is read as.
fn held(column: &Use) -> Option<Kind> {
    column.holds.or(column.clues.iter().map(|(_, kind)| *kind).find(|kind| *kind != Kind::Text))
}

/// Each column comes with those that share its values. One that the sample lacks is made up.
pub fn fill(
    columns: &[(InputColumn, Vec<&Use>)],
    sample: Option<&Table>,
    dialect: Dialect,
    clock: i64,
) -> Vec<Vec<Cell>> {
    let row = |row: usize| {
        let given = sample.map(|sample| (sample, sample.row(row)));
        let cell = |(column, peers): &(InputColumn, Vec<&Use>)| {
            let sampled =
                given.as_ref().and_then(|(sample, values)| Some(values[sample.position(&column.name)?].to_cell()));
            sampled.unwrap_or_else(|| Some(made_up(column, peers, row, dialect, clock)))
        };
        columns.iter().map(cell).collect()
    };
    (0..sample.map_or(MADE_UP_ROWS, |sample| sample.len().min(SAMPLE_ROWS))).map(row).collect()
}

fn made_up(column: &InputColumn, peers: &[&Use], row: usize, dialect: Dialect, clock: i64) -> String {
    let at = clock - [49 * HOUR, 25 * HOUR, 3 * HOUR, HOUR][row % MADE_UP_ROWS];
    let (day, moment) = (Value::Date(at.div_euclid(DAY)).to_string(), Value::Timestamp(at).to_string());
    let fits = |value: &&String| match column.ty {
        ColumnType::Text => true,
        ColumnType::Boolean => value.parse::<bool>().is_ok(),
        ColumnType::Integer | ColumnType::Decimal | ColumnType::Double => value.parse::<i32>().is_ok(),
        ColumnType::Date | ColumnType::Timestamp => false,
    };
    let is_key = names::is_key(&column.name) || peers.iter().any(|peer| names::is_key(&peer.name));
    let is_shunned = |value: &str| peers.iter().any(|peer| peer.shunned.iter().any(|it| it == value));
    let sought: Vec<_> = peers.iter().flat_map(|peer| &peer.sought).filter(fits).filter(|it| !is_shunned(it)).collect();
    if !sought.is_empty() && (!is_key || row == 0) {
        return sought[row % sought.len()].clone();
    }
    match column.ty {
        ColumnType::Boolean => (!is_shunned("true") && !column.name.to_lowercase().contains("delet")).to_string(),
        ColumnType::Integer if is_key => (row + 1).to_string(),
        ColumnType::Integer | ColumnType::Decimal | ColumnType::Double => (10 * (row + 1)).to_string(),
        ColumnType::Date => day,
        ColumnType::Timestamp => moment,
        ColumnType::Text => {
            let spelt = peers.iter().find_map(|peer| {
                let sql =
                    format!("select {}", peer.spelling.as_ref()?.replacen('$', &format!("timestamp '{moment}'"), 1));
                Database::new(dialect, clock).query(&sql).ok()?.row(0)[0].to_cell()
            });
            spelt.unwrap_or_else(|| match peers.iter().find_map(|peer| held(peer)) {
                Some(Kind::Date) => day,
                Some(Kind::Time | Kind::Timestamp) => moment,
                Some(Kind::Boolean) => "true".to_owned(),
                Some(_) => (row + 1).to_string(),
                None => format!(
                    "{}-{}",
                    words(&peers.first().map_or(&column.name, |it| &it.name)[..]).pop().unwrap_or_default(),
                    row + 1
                ),
            })
        }
    }
}
