//! A table as a report shows it.

use lookback_report::{Cell, ColumnHeader, Rows};
use lookback_sql::{Result, Table, Value};

pub fn rows(table: &Table) -> Result<Rows> {
    let columns = table.columns()?;
    let row = |row| columns.iter().map(|column| column.value(row).to_cell()).collect();
    Ok(Rows { columns: headers(table), rows: (0..table.len()).map(row).collect() })
}

pub fn headers(table: &Table) -> Vec<ColumnHeader> {
    table
        .fields()
        .iter()
        .map(|field| ColumnHeader { name: field.name.clone(), family: field.ty.family().to_owned() })
        .collect()
}

pub fn cells(table: &Table, row: usize) -> Vec<Cell> {
    table.row(row).iter().map(Value::to_cell).collect()
}
