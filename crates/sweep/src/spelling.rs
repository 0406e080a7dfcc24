//! Times and amounts that a spreadsheet has written its own way, such as `31.12.2026` and `1 234,50 €`.

use lookback_intake::{AMOUNT_SCALE, Conventions, Kind, Reader, Unread};
use lookback_sql::{Column, Table, Type, Value};
use std::collections::BTreeMap;

/// The first cell of a column that gives no value.
pub struct BadCell {
    pub row: usize,
    pub is_ambiguous: bool,
}

pub fn times(column: &Column) -> Result<Vec<Value>, BadCell> {
    read_all(column, |conventions, text| Ok(Value::Timestamp(conventions.time(text)?.micros)))
}

/// With no more decimals than some amount has.
pub fn amounts(column: &Column) -> Result<Vec<Value>, BadCell> {
    let read = |conventions: &mut Conventions, text: &str| {
        Ok(Value::Decimal(conventions.amount(text, Kind::Text)?.into(), AMOUNT_SCALE))
    };
    let short = |value: Value| match value.to_cell() {
        Some(text) => Value::Text(text.trim_end_matches('0').trim_end_matches('.').into()),
        None => value,
    };
    Ok(read_all(column, read)?.into_iter().map(short).collect())
}

/// A later cell may settle how an earlier one reads, so the column is gone through twice.
fn read_all(
    column: &Column,
    read: impl Fn(&mut Conventions, &str) -> Result<Value, Unread>,
) -> Result<Vec<Value>, BadCell> {
    let texts = column.cast(Type::Text).map_err(|_| BadCell { row: 0, is_ambiguous: false })?;
    let (mut conventions, cells) = (Conventions::default(), (0..texts.len()).map(|row| texts.text(row)));
    cells.clone().flatten().for_each(|text| _ = read(&mut conventions, text));
    let value = |(row, cell): (usize, Option<&str>)| match cell.map(|text| read(&mut conventions, text)) {
        None | Some(Err(Unread::Null)) => Ok(Value::Null),
        Some(Ok(value)) => Ok(value),
        Some(Err(unread)) => Err(BadCell { row, is_ambiguous: unread == Unread::Ambiguous }),
    };
    cells.enumerate().map(value).collect()
}

/// The columns of dates such as `03/04/2026` in which nothing says whether the day comes first, each with one such
/// cell. A `load` would guess. `rows` are the file's, once loaded.
pub fn guessed_dates(file: &str, bytes: &[u8], rows: &Table) -> Vec<(String, String)> {
    const LOOKED_AT: usize = 200;
    let times: Vec<_> = (0..rows.fields().len()).filter(|&at| rows.fields()[at].ty.is_temporal()).collect();
    let (mut open, mut seen) = (BTreeMap::new(), 0);
    let Ok(mut reader) = Reader::open(file, &bytes) else { return Vec::new() };
    // The file has been read once, so it has no fault to report.
    _ = reader.scan(&mut |row| {
        let is_open = |at: &&usize| Conventions::default().time(row.text(**at)) == Err(Unread::Ambiguous);
        times.iter().filter(is_open).for_each(|&at| _ = open.entry(at).or_insert_with(|| row.text(at).to_owned()));
        seen += 1;
        Ok(seen < LOOKED_AT)
    });
    let shows_order = |at: usize| {
        let days = rows.column(at).and_then(|it| it.cast(Type::Date)?.cast(Type::Text));
        days.is_ok_and(|days| (0..days.len()).any(|row| days.text(row).and_then(|day| day.get(8..)) > Some("12")))
    };
    // Columns of one type are read in one order.
    let settled: Vec<_> = open.keys().filter(|&&at| shows_order(at)).map(|&at| rows.fields()[at].ty).collect();
    let guessed = open.into_iter().filter(|(at, _)| !settled.contains(&rows.fields()[*at].ty));
    guessed.map(|(at, cell)| (rows.fields()[at].name.clone(), cell)).collect()
}
