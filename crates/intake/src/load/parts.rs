//! Several files as one table, as DuckDB reads a pattern or a folder.

use super::infer::Evidence;
use super::reading::Reading;
use super::{Builder, read_rows};
use crate::DateOrder::YearFirst;
use crate::binary::packing::Room;
use crate::content::Content;
use crate::export::differs;
use crate::limits::MAX_UNPACKED_BYTES;
use crate::paths::partitions;
use crate::reader::{Body, Reader, Search};
use crate::record::{Kind, fault};
use lookback_sql::{Column, Result, Table};

/// Reads files that have the same columns in the same order, or JSON records, as [`read_table`](super::read_table)
/// reads one. A folder called `day=2026-01-02` in each of their paths adds the column `day`.
pub fn read_parts(files: &[(&str, &[u8])]) -> Result<Table> {
    let room = Room::new(MAX_UNPACKED_BYTES);
    let mut readers: Vec<Reader> = Vec::new();
    for (path, bytes) in files {
        // A scenario is in memory anyway, and each file is read twice or more.
        let content = Content::of(bytes, &room)?.held(path)?;
        let reader = Reader::find((*path).into(), content, Search::default())?;
        if let Some(first) = readers.first() {
            let are_json = matches!((&first.body, &reader.body), (Body::Json(_), Body::Json(_)));
            if !are_json && reader.names() != first.names() {
                return Err(differs(first, &reader));
            }
        }
        readers.push(reader);
    }
    let Some(first) = files.first() else { return Err(fault("", 0, 0, "there is no file to read")) };
    let (mut columns, counts) = read_rows(first.0, &mut readers)?;
    let values: Vec<_> = files.iter().map(|(path, _)| partitions(path)).collect();
    let has_the_same_keys =
        |other: &Vec<(String, _)>| other.iter().map(|it| &it.0).eq(values[0].iter().map(|it| &it.0));
    if values.iter().all(has_the_same_keys) {
        for (at, (name, _)) in values[0].iter().enumerate() {
            let column = partition(&values.iter().map(|part| part[at].1.as_deref()).collect::<Vec<_>>(), &counts)?;
            match columns.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
                Some((_, written)) => *written = column,
                None => columns.push((name.clone(), column)),
            }
        }
    }
    Ok(Table::new(columns))
}

/// A column that repeats each part's value for each of its rows.
fn partition(values: &[Option<&str>], counts: &[usize]) -> Result<Column> {
    let mut evidence = Evidence::default();
    values.iter().flatten().for_each(|value| evidence.add(value, Kind::Text, false));
    let is_tried =
        |reading: &Reading| matches!(reading, Reading::BigInt | Reading::Date(YearFirst) | Reading::IsoTimestamp);
    let reading = evidence.readings().find(is_tried);
    let mut builder = Builder::new(reading.unwrap_or(Reading::Text));
    for (value, &count) in values.iter().zip(counts) {
        let kind = if value.is_some() { Kind::Text } else { Kind::Null };
        (0..count).for_each(|_| _ = builder.push(value.unwrap_or_default(), kind, false));
    }
    builder.finish()
}
