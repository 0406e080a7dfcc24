//! A file as a table, with the names, types and values of DuckDB's `select * from 'file'`.

mod infer;
#[cfg(feature = "full")]
mod parts;
mod reading;

#[cfg(feature = "full")]
pub use parts::read_parts;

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

/// Reads CSV, TSV, JSON Lines or a JSON array; with the `full` feature, also compressed, and Parquet and xlsx.
///
/// Columns are typed as DuckDB types them, so `1,5` and `$5` stay text. The table is found as [`Reader`] finds it,
/// which also copes with what DuckDB does not: other encodings than UTF-8, and title rows saved by a spreadsheet.
pub fn read_table(file_name: &str, bytes: &[u8]) -> Result<Table> {
    #[cfg(feature = "full")]
    return read_parts(&[(file_name, bytes)]);
    #[cfg(not(feature = "full"))]
    read_plain(file_name, bytes)
}

#[cfg(not(feature = "full"))]
fn read_plain(file_name: &str, bytes: &[u8]) -> Result<Table> {
    crate::check_build(file_name, bytes)?;
    if file_name.contains('=') {
        return Err(crate::format::needs_full_build(file_name, "a column that is written in a path"));
    }
    Ok(Table::new(read_rows(file_name, &mut [Reader::open(file_name, &bytes)?])?.0))
}

type Columns = Vec<(String, Column)>;

/// The columns of the rows of all `readers`, of which there is at least one, and how many rows each gave.
fn read_rows(file: &str, readers: &mut [Reader]) -> Result<(Columns, Vec<usize>)> {
    check_memory().map_err(|error| error.placed(Place::whole(file)))?;
    let declared = readers[0].declared_types();
    // Where DuckDB gives up on a cell that contradicts its sample, we look at every row.
    for sample in [SAMPLE_ROWS, usize::MAX] {
        let readings = match &declared {
            Some(types) => vec![Reading::Text; types.len()],
            None => infer_readings(file, readers, sample)?,
        };
        let mut counts = vec![0; readers.len()];
        if let Some(mut columns) = read_columns(readers, &readings, &mut counts)? {
            for (column, &ty) in columns.iter_mut().zip(declared.iter().flatten()) {
                *column = column.cast(ty).map_err(|error| {
                    error.placed(Place::whole(file)).help("the file is damaged, or its parts differ in a column's type")
                })?;
            }
            return Ok((readers[0].names().into_iter().zip(columns).collect(), counts));
        }
    }
    Err(fault(file, 0, 0, "the types of this file's columns cannot be told"))
}

/// Visits the rows of each reader, with its place and its file, until `visit` says to go on to the next.
fn scan_each(readers: &mut [Reader], visit: &mut dyn FnMut(usize, &str, &Record) -> Result<bool>) -> Result<()> {
    let [first, later @ ..] = readers else { return Ok(()) };
    let file = first.file.clone();
    first.scan(&mut |row| visit(0, &file, row))?;
    for (at, reader) in (1..).zip(later) {
        let file = reader.file.clone();
        reader.take_keys(first);
        reader.scan(&mut |row| visit(at, &file, row))?;
        first.take_keys(reader);
    }
    Ok(())
}

fn infer_readings(file: &str, readers: &mut [Reader], sample: usize) -> Result<Vec<Reading>> {
    let is_json = matches!(readers[0].body, Body::Json(_));
    let (mut columns, mut rows_left) = (Vec::new(), vec![sample; readers.len()]);
    scan_each(readers, &mut |part, _, row| {
        if row.role == Role::Data {
            columns.resize(columns.len().max(row.width()), Evidence::default());
            for (at, column) in columns.iter_mut().enumerate() {
                column.add(row.text(at), row.kind(at), is_json);
            }
            rows_left[part] -= 1;
        }
        Ok(rows_left[part] > 0)
    })?;
    columns.resize(readers[0].names().len(), Evidence::default());
    if columns.is_empty() {
        return Err(fault(file, 0, 0, "this file has no columns").help("give it a header, or a first record"));
    }
    let readings = infer::choose(&columns, is_json, !readers[0].sheets().is_empty());
    if !cfg!(feature = "full") && readings.contains(&Reading::InNamedZone) {
        return Err(crate::format::needs_full_build(file, "a time with the name of a zone"));
    }
    Ok(readings)
}

/// `None` if some cell does not fit its column's reading. Adds the rows of each reader to `counts`.
fn read_columns(readers: &mut [Reader], readings: &[Reading], counts: &mut [usize]) -> Result<Option<Vec<Column>>> {
    let is_json = matches!(readers[0].body, Body::Json(_));
    let mut builders: Vec<_> = readings.iter().map(|&reading| Builder::new(reading)).collect();
    let (mut fits, mut tally) = (true, Tally::default());
    scan_each(readers, &mut |part, file, row| {
        match row.role {
            Role::Remark => return Ok(true),
            Role::Data if is_json || row.texts().skip(readings.len()).all(is_blank) => refuse_nested(file, row)?,
            _ => return Err(Reader::ragged(file, row, readings.len())),
        }
        tally.add(file, readings.len(), row.text.len())?;
        counts[part] += 1;
        fits = fits
            && (!is_json || row.width() <= readings.len())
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
