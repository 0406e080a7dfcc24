//! The rows of one table, as a scenario's `load` would read them.

use crate::spelling::{self, BadCell};
use lookback_intake::{csv_line, read_table};
use lookback_player::audit::Position;
use lookback_player::{cells, headers};
use lookback_report::adopt::{ColumnType, Input};
use lookback_report::sweep::{ExportOptions, ExportPlan};
use lookback_sql::{Column, Error, ErrorKind, Name, Place, Result, Table, Type};
use lookback_window::{Advisor, Options};

/// A column of instants, for an arrival column that holds seconds since 1970 or the like.
const ARRIVAL: &str = "lookback_arrival";

pub struct Export {
    pub table: Name,
    pub file: String,
    /// The file as plain CSV, where a `load` would not take it as it is. The rows are read from this.
    pub rewritten: Option<String>,
    pub rows: Table,
    /// The arrival column as it was named, and the column of the file that holds its instants.
    pub arrival: Option<(String, String)>,
    /// For each row, its instant. Empty without an arrival column.
    pub arrivals: Vec<Option<i64>>,
    pub key: Vec<String>,
    /// A cell that keeps a column from being what the model takes it for. The model may cope, as with `try_cast`.
    pub misfit: Option<String>,
}

impl Export {
    /// `input` says what the model takes each column for.
    pub fn read(options: &ExportOptions, bytes: &[u8], input: &Input) -> Result<Self> {
        let file = options.file.as_str();
        let (mut rows, unwrapped) = match read_table(file, bytes) {
            Ok(rows) => (rows, None),
            Err(error) => unwrapped(file, bytes).map(|(rows, text)| (rows, Some(text))).ok_or(error)?,
        };
        let in_file = |error: Error| error.placed(Place::whole(file));
        if rows.is_empty() {
            return Err(in_file(ErrorKind::InvalidInput.error("this export has no row")));
        }
        let name_of = |rows: &Table, name: &String| {
            rows.require(name, file).map(|at| rows.fields()[at].name.clone()).map_err(in_file)
        };
        let key = options.key.iter().flatten().map(|name| name_of(&rows, name)).collect::<Result<Vec<_>>>()?;
        let named = options.arrival.as_ref().map(|name| name_of(&rows, name)).transpose()?;
        if named.is_none() && !key.is_empty() {
            let error =
                ErrorKind::InvalidInput.error("a key needs an arrival column, to tell which version is the latest");
            return Err(in_file(error.help("name that column too, or leave the key out")));
        }
        let is_used = |name: &String| input.columns.iter().any(|it| it.used && it.name.eq_ignore_ascii_case(name));
        let mut guessed = spelling::guessed_dates(
            if unwrapped.is_some() { "export.csv" } else { file },
            unwrapped.as_ref().map_or(bytes, String::as_bytes),
            &rows,
        )
        .into_iter();
        if let Some((name, cell)) = guessed.find(|(name, _)| named.as_ref() == Some(name) || is_used(name)) {
            let message = format!("`{cell}` in column `{name}` can be read with the day or with the month first");
            return Err(in_file(ErrorKind::InvalidInput.error(message).help("export dates as `2026-10-18`")));
        }
        let (mut is_rewritten, mut misfit) = (unwrapped.is_some(), None);
        for wanted in input.columns.iter().filter(|column| column.used) {
            match respelled(&rows, &wanted.name, wanted.ty)? {
                Respelled::Whole(name, column) => (rows, is_rewritten) = (rows.with_column(&name, column)?, true),
                Respelled::Spoilt(why) => misfit = misfit.or(Some(format!("in {file}, {why}"))),
                Respelled::No => {}
            }
        }
        let mut arrival = named.clone();
        if let Some(name) = &named
            && let column = rows.column(rows.require(name, file)?)?
            && !column.ty().is_temporal()
        {
            let times = spelling::times(&column).map_err(|bad| {
                let error = ErrorKind::InvalidInput.error(described(&column, name, &bad, "a time"));
                in_file(error.help("write each arrival as `2026-10-18 06:00:00`"))
            })?;
            let holder = if column.ty() == Type::Text && !is_read_as_text(input, name) { name } else { ARRIVAL };
            rows = rows.with_column(holder, Column::from_values(Type::Timestamp, &times)?)?;
            (arrival, is_rewritten) = (Some(holder.to_owned()), true);
        }
        let rewritten = is_rewritten.then(|| csv(&rows, usize::MAX));
        if let Some(text) = &rewritten {
            rows = read_table("export.csv", text.as_bytes())?;
        }
        let arrivals = arrival.as_ref().map_or(Ok(Vec::new()), |name| instants(&rows, name))?;
        if let Some(name) = named.as_ref().filter(|_| arrivals.iter().all(Option::is_none)) {
            return Err(in_file(ErrorKind::InvalidInput.error(format!("no row has a time in `{name}`"))));
        }
        let own: Vec<_> = (0..rows.fields().len()).filter(|&at| rows.fields()[at].name != ARRIVAL).collect();
        let (schema, table) = input.table.split_once('.').unwrap_or(("main", &input.table));
        let (table, rows, arrival) = (Name::new(schema, table), rows.select(&own), named.zip(arrival));
        Ok(Self { table, file: file.to_owned(), rewritten, rows, arrival, arrivals, key, misfit })
    }

    pub fn plan(&self) -> ExportPlan {
        ExportPlan {
            table: self.table.to_string(),
            file: self.file.clone(),
            columns: headers(&self.rows),
            rows: self.rows.len(),
            without_arrival: self.arrivals.iter().filter(|arrival| arrival.is_none()).count(),
            arrival: self.arrival.as_ref().map(|(named, _)| named.clone()),
            key: self.key.clone(),
        }
    }
}

/// The advisor finds a table in files that no `load` takes: a zip, JSON under one key, a SQL client's print.
fn unwrapped(file: &str, bytes: &[u8]) -> Option<(Table, String)> {
    let text = Advisor::new(file, Box::new(bytes.to_vec())).share_csv(&Options::default(), 100.0, &mut |_| {}).ok()?;
    Some((read_table("export.csv", text.as_bytes()).ok()?, text))
}

fn is_read_as_text(input: &Input, name: &str) -> bool {
    input.columns.iter().any(|it| it.name.eq_ignore_ascii_case(name) && it.used && it.ty == ColumnType::Text)
}

enum Respelled {
    No,
    Whole(String, Column),
    /// What is wrong with its first bad cell.
    Spoilt(String),
}

/// A column of texts that the model takes for times or amounts.
fn respelled(rows: &Table, name: &str, wanted: ColumnType) -> Result<Respelled> {
    let Some(at) = rows.position(name).filter(|&at| rows.fields()[at].ty == Type::Text) else {
        return Ok(Respelled::No);
    };
    let (column, name) = (rows.column(at)?, &rows.fields()[at].name);
    let (values, ty, what) = match wanted {
        ColumnType::Date | ColumnType::Timestamp => (spelling::times(&column), Type::Timestamp, "a time"),
        ColumnType::Integer if lookback_intake::names::is_identifier(name) => return Ok(Respelled::No),
        ColumnType::Integer | ColumnType::Decimal | ColumnType::Double => {
            (spelling::amounts(&column), Type::Text, "a number")
        }
        ColumnType::Boolean | ColumnType::Text => return Ok(Respelled::No),
    };
    Ok(match values {
        Ok(values) => Respelled::Whole(name.clone(), Column::from_values(ty, &values)?),
        Err(bad) => Respelled::Spoilt(described(&column, name, &bad, what)),
    })
}

fn described(column: &Column, name: &str, BadCell { row, is_ambiguous }: &BadCell, what: &str) -> String {
    let text = column.value(*row).to_string();
    let cell = format!("`{}` in row {} of column `{name}`", &text[..text.floor_char_boundary(60)], row + 1);
    if *is_ambiguous { format!("{cell} can be read as {what} in two ways") } else { format!("{cell} is not {what}") }
}

/// Each row's instant in a column of times.
pub fn instants(rows: &Table, name: &str) -> Result<Vec<Option<i64>>> {
    let times = rows.column(rows.require(name, "the export")?)?.cast(Type::Timestamp)?;
    let is_finite = |row: &usize| Position::of(&times.value(*row)).is_some();
    Ok((0..times.len()).map(|row| times.int(Some(row).filter(is_finite)?)).collect())
}

/// The first rows.
pub fn csv(rows: &Table, count: usize) -> String {
    let header = rows.fields().iter().map(|field| field.name.clone()).collect();
    let line = |row| cells(rows, row).into_iter().map(Option::unwrap_or_default).collect();
    let lines = [header].into_iter().chain((0..rows.len().min(count)).map(line));
    lines.map(|line: Vec<String>| csv_line(&line, ',')).collect()
}
