//! A file as a table, with the names, types and values of DuckDB's `select * from 'file'`.

mod infer;
mod reading;

use crate::limits::Tally;
use crate::reader::{Body, Reader};
use crate::record::{Kind, Record, Role, fault, is_blank};
use infer::Evidence;
use lookback_sql::limits::check_memory;
use lookback_sql::{Column, ErrorKind, Place, Result, Table, Type};
use reading::Reading;
use std::fmt::Write;

/// How many rows DuckDB infers types from.
const SAMPLE_ROWS: usize = 20_480;

/// Reads CSV, TSV, JSON Lines or a JSON array; with the `full` feature, Parquet and xlsx too.
///
/// Columns are typed as DuckDB types them, so `1,5` and `$5` stay text. The table is found as [`Reader`] finds it,
/// which also copes with what DuckDB does not: UTF-16, Windows-1252, and title rows saved by a spreadsheet.
pub fn read_table(file_name: &str, bytes: &[u8]) -> Result<Table> {
    check_memory().map_err(|error| error.placed(Place::whole(file_name)))?;
    let mut reader = Reader::open(file_name, &bytes)?;
    let declared = reader.declared_types();
    // Where DuckDB gives up on a cell that contradicts its sample, we look at every row.
    for sample in [SAMPLE_ROWS, usize::MAX] {
        let readings = match &declared {
            Some(types) => vec![Reading::Text; types.len()],
            None => infer_readings(file_name, &mut reader, sample)?,
        };
        if let Some(mut columns) = read_columns(file_name, &mut reader, &readings)? {
            for (column, &ty) in columns.iter_mut().zip(declared.iter().flatten()) {
                *column = column.cast(ty).map_err(|error| error.placed(Place::whole(file_name)))?;
            }
            return Ok(Table::new(reader.names().into_iter().zip(columns).collect()));
        }
    }
    Err(fault(file_name, 0, 0, "the types of this file's columns cannot be told"))
}

fn infer_readings(file: &str, reader: &mut Reader, mut rows_left: usize) -> Result<Vec<Reading>> {
    let is_json = matches!(reader.body, Body::Json(_));
    let mut columns = Vec::new();
    reader.scan(&mut |row| {
        if row.role == Role::Data {
            columns.resize(columns.len().max(row.width()), Evidence::default());
            for (at, column) in columns.iter_mut().enumerate() {
                column.add(row.text(at), row.kind(at), is_json);
            }
            rows_left -= 1;
        }
        Ok(rows_left > 0)
    })?;
    columns.resize(reader.names().len(), Evidence::default());
    if columns.is_empty() {
        return Err(fault(file, 0, 0, "this file has no columns").help("give it a header, or a first record"));
    }
    Ok(infer::choose(&columns, is_json, !reader.sheets().is_empty()))
}

/// `None` if some cell does not fit its column's reading.
fn read_columns(file: &str, reader: &mut Reader, readings: &[Reading]) -> Result<Option<Vec<Column>>> {
    let is_json = matches!(reader.body, Body::Json(_));
    let mut builders: Vec<_> = readings.iter().map(|&reading| Builder::new(reading)).collect();
    let (mut fits, mut tally) = (true, Tally::default());
    reader.scan(&mut |row| {
        match row.role {
            Role::Remark => return Ok(true),
            Role::Data if is_json || row.texts().skip(readings.len()).all(is_blank) => refuse_nested(file, row)?,
            _ => return Err(Reader::ragged(file, row, readings.len())),
        }
        tally.add(file, readings.len(), row.text.len())?;
        fits = (!is_json || row.width() <= readings.len())
            && builders.iter_mut().enumerate().all(|(at, builder)| builder.push(row.text(at), row.kind(at), is_json));
        Ok(fits)
    })?;
    fits.then(|| builders.into_iter().map(Builder::finish).collect()).transpose()
}

fn refuse_nested(file: &str, row: &Record) -> Result<()> {
    if (0..row.width()).all(|at| row.kind(at) != Kind::Nested) {
        return Ok(());
    }
    let error =
        ErrorKind::Unsupported.error("a nested or binary value, which DuckDB loads as a struct, a list or a blob");
    Err(error.placed(Place { line: row.line, column: 1, ..Place::whole(file) }).help("flatten it, or write it as text"))
}

struct Builder {
    reading: Reading,
    /// Each cell's value, or for text where it ends.
    values: Vec<i64>,
    is_valid: Vec<bool>,
    text: String,
}

impl Builder {
    fn new(reading: Reading) -> Self {
        Self { reading, values: Vec::new(), is_valid: Vec::new(), text: String::new() }
    }

    /// Returns whether the cell fits.
    fn push(&mut self, text: &str, kind: Kind, is_json: bool) -> bool {
        let value = match (self.reading, kind) {
            (Reading::Json, Kind::Text) => {
                push_json_string(text, &mut self.text);
                Some(self.text.len() as i64)
            }
            (Reading::Text | Reading::Json, _) | (_, Kind::Null) => {
                self.text.push_str(text);
                Some(self.text.len() as i64)
            }
            (reading, _) => reading.read(text, kind, is_json),
        };
        self.is_valid.push(kind != Kind::Null);
        self.values.extend(value);
        value.is_some()
    }

    fn finish(self) -> Result<Column> {
        let (ty, len) = (self.reading.ty(), self.values.len());
        let value = |row: usize| self.is_valid[row].then(|| self.values[row]);
        match ty {
            Type::Boolean => Column::build(ty, len, |row| Ok(value(row).map(|flag| flag != 0))),
            Type::HugeInt => Column::build(ty, len, |row| Ok(value(row).map(i128::from))),
            Type::Double => Column::build(ty, len, |row| Ok(value(row).map(|bits| f64::from_bits(bits as u64)))),
            Type::Text => Column::build(ty, len, |row| {
                let start = row.checked_sub(1).map_or(0, |before| self.values[before]);
                Ok(value(row).map(|end| &self.text[start as usize..end as usize]))
            }),
            _ => Ok(Column::from_ints(ty, self.values, &self.is_valid)),
        }
    }
}

fn push_json_string(text: &str, out: &mut String) {
    out.push('"');
    for c in text.chars() {
        match "\"\\\n\r\t".find(c) {
            Some(at) => out.extend(['\\', b"\"\\nrt"[at].into()]),
            None if c < ' ' => write!(out, "\\u{:04X}", u32::from(c)).unwrap_or_default(),
            None => out.push(c),
        }
    }
    out.push('"');
}
