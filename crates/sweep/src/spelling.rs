//! Times and amounts that a spreadsheet has written its own way, such as `31.12.2026` and `1 234,50 €`.

use lookback_intake::{AMOUNT_SCALE, Conventions, Kind, Unread};
use lookback_sql::{Column, Type, Value};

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
