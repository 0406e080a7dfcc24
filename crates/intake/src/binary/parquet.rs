//! Reads the flat columns of a Parquet file, one column chunk in memory at a time for each.

use super::pages::Pages;
use super::{Decoder, damaged};
use crate::limits::{check_columns, within};
use crate::record::{Kind, Record, Visit};
use crate::source::{Source, read_range};
use bytes::Bytes;
use lookback_sql::limits::at_most;
use lookback_sql::{ErrorKind, Place, Result, Type, Value};
use parquet::basic::{Compression, ConvertedType, LogicalType, TimeUnit, Type as Physical};
use parquet::column::reader::{ColumnReader, ColumnReaderImpl, get_column_reader};
use parquet::data_type::DataType;
use parquet::errors::{ParquetError, Result as ParquetResult};
use parquet::file::metadata::{ColumnChunkMetaData, ParquetMetaData, ParquetMetaDataReader};
use parquet::file::serialized_reader::SerializedPageReader;
use parquet::schema::types::ColumnDescriptor;
use std::cell::Cell;
use std::fmt::Write;
use std::sync::Arc;

const BATCH_ROWS: usize = 4096;

/// The most that the columns of a row group may weigh in the file, and the most text in a batch of its rows.
const MAX_HELD_BYTES: usize = 512 << 20;

/// The widest decimal, such as BigQuery's `bignumeric`, and the bytes that it takes.
const MAX_DIGITS: i32 = 77;
const MAX_DECIMAL_BYTES: usize = 33;

pub(crate) struct ParquetFile {
    metadata: ParquetMetaData,
    pub fields: Vec<ParquetField>,
}

pub(crate) struct ParquetField {
    pub name: String,
    /// The type that DuckDB gives it; none for a nested or a binary column.
    pub ty: Option<Type>,
    /// Whether a scan decodes it.
    pub is_wanted: bool,
    leaf: usize,
}

impl ParquetFile {
    pub fn open(file: &str, source: &dyn Source) -> Result<Self> {
        let footer_start = source.size().saturating_sub(8);
        let [a, b, c, d, b'P', b'A', b'R', b'1'] = read_range(source, footer_start, 8)?[..] else {
            return Err(damaged(file, "Parquet", &"its end is missing"));
        };
        let length = u32::from_le_bytes([a, b, c, d]);
        let footer = read_range(source, footer_start.saturating_sub(length.into()), length as usize)?;
        let metadata = Decoder::new(file, "Parquet").call(|| ParquetMetaDataReader::decode_metadata(&footer))?;
        let schema = metadata.file_metadata().schema_descr();
        let mut fields: Vec<ParquetField> = Vec::new();
        for (leaf, column) in schema.columns().iter().enumerate() {
            let root = schema.get_column_root(leaf);
            if root.is_primitive() || fields.last().is_none_or(|field| field.name != root.name()) {
                let ty = if root.is_primitive() && column.max_rep_level() == 0 { type_of(column) } else { None };
                fields.push(ParquetField { name: root.name().to_owned(), ty, is_wanted: true, leaf });
            }
        }
        check_columns(file, fields.len())?;
        Ok(Self { metadata, fields })
    }

    pub fn scan(&self, file: &str, source: &dyn Source, visit: &mut Visit) -> Result<()> {
        let decoder = Decoder::new(file, "Parquet");
        let total = self.metadata.file_metadata().num_rows().max(1) as f32;
        let mut record = Record::default();
        for group in self.metadata.row_groups() {
            let (mut columns, mut rows_left) = (Vec::new(), group.num_rows().max(0) as usize);
            let mut held = 0;
            for (at, field) in self.fields.iter().enumerate().filter(|(_, field)| field.is_wanted) {
                let (Some(ty), Some(chunk)) = (field.ty, group.columns().get(field.leaf)) else { continue };
                if let codec @ (Compression::BROTLI(_) | Compression::LZO) = chunk.compression() {
                    let name = if codec == Compression::LZO { "LZO" } else { "Brotli" };
                    let error = ErrorKind::Unsupported.error(format!("Parquet compressed with {name}"));
                    return Err(error.placed(Place::whole(file)).help("export it with snappy, gzip, zstd or LZ4"));
                }
                let start = chunk.dictionary_page_offset().filter(|&at| at > 0).unwrap_or(chunk.data_page_offset());
                let size = (chunk.compressed_size() as u64).min(source.size()).min(MAX_HELD_BYTES as u64 + 1) as usize;
                held += size;
                at_most(held, MAX_HELD_BYTES, "a row group", "MB", "write the file with smaller row groups")
                    .map_err(|error| error.placed(Place::whole(file)))?;
                let bytes = read_range(source, start as u64, size)?;
                let reader = decoder.call(|| open_chunk(chunk, bytes.into(), rows_left))?;
                columns.push((at, ty, chunk.column_descr(), reader, Vec::new()));
            }
            while rows_left > 0 {
                let (rows, text_bytes) = (rows_left.min(BATCH_ROWS), Cell::new(0usize));
                for (_, ty, column, reader, values) in &mut columns {
                    *values = decoder.call(|| read_values(reader, column, *ty, rows, &text_bytes))?;
                    within(file, text_bytes.get(), MAX_HELD_BYTES, "MB")?;
                }
                for row in 0..rows {
                    record.clear();
                    for (at, field) in self.fields.iter().enumerate() {
                        record.set(at, record.text.len(), if field.ty.is_some() { Kind::Null } else { Kind::Nested });
                    }
                    columns.iter().for_each(|(at, ty, .., values)| put(&mut record, *at, *ty, &values[row]));
                    record.line += 1;
                    record.progress = record.line as f32 / total;
                    if !visit(&record)? {
                        return Ok(());
                    }
                }
                rows_left -= rows;
            }
        }
        Ok(())
    }
}

fn put(record: &mut Record, column: usize, ty: Type, value: &Value) {
    let kind = match value {
        Value::Null => return,
        Value::Boolean(_) => Kind::Boolean,
        Value::Integer(_) | Value::Decimal(..) | Value::Float(_) | Value::Double(_) => Kind::Number,
        _ if ty == Type::Double => Kind::Number,
        _ => Kind::Text,
    };
    let start = record.text.len();
    write!(record.text, "{value}").unwrap_or_default();
    record.set(column, start, kind);
}

fn type_of(column: &ColumnDescriptor) -> Option<Type> {
    use ConvertedType as Converted;
    Some(match (column.logical_type_ref(), column.converted_type(), column.physical_type()) {
        (Some(LogicalType::Timestamp(time)), ..) if time.is_adjusted_to_u_t_c => Type::TimestampTz,
        (Some(LogicalType::Timestamp(_)), ..) | (.., Physical::INT96) => Type::Timestamp,
        (_, Converted::TIMESTAMP_MILLIS | Converted::TIMESTAMP_MICROS, _) => Type::Timestamp,
        (Some(LogicalType::Time(_)), ..) | (_, Converted::TIME_MILLIS | Converted::TIME_MICROS, _) => Type::Time,
        (_, Converted::DATE, _) => Type::Date,
        (_, Converted::DECIMAL, _) if column.type_precision() <= 38 => {
            Type::Decimal(column.type_precision() as u8, column.type_scale() as u8)
        }
        (_, Converted::DECIMAL, _) if column.type_precision() <= MAX_DIGITS => Type::Double,
        (Some(LogicalType::Uuid), ..) | (_, Converted::UTF8 | Converted::ENUM | Converted::JSON, _) => Type::Text,
        (_, Converted::INT_8, _) => Type::TinyInt,
        (_, Converted::INT_16, _) => Type::SmallInt,
        (_, Converted::UINT_64, _) => Type::HugeInt,
        (_, Converted::UINT_32, _) | (.., Physical::INT64) => Type::BigInt,
        (.., Physical::INT32) => Type::Integer,
        (.., Physical::BOOLEAN) => Type::Boolean,
        (.., Physical::FLOAT) => Type::Float,
        (.., Physical::DOUBLE) => Type::Double,
        _ => return None,
    })
}

fn open_chunk(chunk: &ColumnChunkMetaData, bytes: Bytes, rows: usize) -> ParquetResult<ColumnReader> {
    let alone = ColumnChunkMetaData::builder(chunk.column_descr_ptr())
        .set_compression(Compression::UNCOMPRESSED)
        .set_total_compressed_size(bytes.len() as i64)
        .build()?;
    let stored = Box::new(SerializedPageReader::new(Arc::new(bytes), &alone, rows, None)?);
    Ok(get_column_reader(chunk.column_descr_ptr(), Box::new(Pages { stored, codec: chunk.compression() })))
}

/// Adds to `text_bytes`, and copies no more once that is too many: a dictionary can give each row the same long text.
fn read_values(
    reader: &mut ColumnReader,
    column: &ColumnDescriptor,
    ty: Type,
    rows: usize,
    text_bytes: &Cell<usize>,
) -> ParquetResult<Vec<Value>> {
    let unit = match (column.logical_type_ref(), column.converted_type()) {
        (Some(LogicalType::Timestamp(time) | LogicalType::Time(time)), _) => time.unit,
        (_, ConvertedType::TIMESTAMP_MILLIS | ConvertedType::TIME_MILLIS) => TimeUnit::MILLIS,
        _ => TimeUnit::MICROS,
    };
    let micros = |count: i64| match unit {
        TimeUnit::MILLIS => count.saturating_mul(1000),
        TimeUnit::MICROS => count,
        TimeUnit::NANOS => count.div_euclid(1000),
    };
    let integer = |n: i64| match (ty, column.converted_type()) {
        (Type::Date, _) => Value::Date(n),
        (Type::Time, _) => Value::Time(micros(n)),
        (Type::Timestamp, _) => Value::Timestamp(micros(n)),
        (Type::TimestampTz, _) => Value::TimestampTz(micros(n)),
        (Type::Decimal(_, scale), _) => Value::Decimal(n.into(), scale),
        (_, ConvertedType::UINT_32) => Value::Integer((n as u32).into()),
        (_, ConvertedType::UINT_64) => Value::Integer((n as u64).into()),
        _ => Value::Integer(n.into()),
    };
    let binary = |bytes: &[u8]| {
        text_bytes.set(text_bytes.get().saturating_add(bytes.len()));
        if text_bytes.get() > MAX_HELD_BYTES {
            return Value::Null;
        }
        let sign = -i128::from(bytes.first().is_some_and(|&first| first >= 0x80));
        let number = || bytes.iter().fold(sign, |number, &byte| number << 8 | i128::from(byte));
        match (ty, column.logical_type_ref()) {
            (Type::Decimal(_, scale), _) => Value::Decimal(number(), scale),
            (Type::Double, _) => Value::Text(wide_decimal(bytes, column.type_scale().clamp(0, MAX_DIGITS) as usize)),
            (_, Some(LogicalType::Uuid)) => {
                let mut text = format!("{:032x}", number());
                [20, 16, 12, 8].into_iter().for_each(|at| text.insert(at, '-'));
                Value::Text(text)
            }
            _ => Value::Text(String::from_utf8_lossy(bytes).into_owned()),
        }
    };
    match reader {
        ColumnReader::BoolColumnReader(reader) => read(reader, rows, &|&flag| Value::Boolean(flag)),
        ColumnReader::Int32ColumnReader(reader) => read(reader, rows, &|&n| integer(n.into())),
        ColumnReader::Int64ColumnReader(reader) => read(reader, rows, &|&n| integer(n)),
        ColumnReader::Int96ColumnReader(reader) => read(reader, rows, &|time| Value::Timestamp(time.to_micros())),
        ColumnReader::FloatColumnReader(reader) => read(reader, rows, &|&x| Value::Float(x)),
        ColumnReader::DoubleColumnReader(reader) => read(reader, rows, &|&x| Value::Double(x)),
        ColumnReader::ByteArrayColumnReader(reader) => read(reader, rows, &|bytes| binary(bytes.data())),
        ColumnReader::FixedLenByteArrayColumnReader(reader) => read(reader, rows, &|bytes| binary(bytes.data())),
    }
}

/// The exact text of a decimal of over 38 digits, from its two's complement.
fn wide_decimal(bytes: &[u8], scale: usize) -> String {
    let bytes = &bytes[bytes.len().saturating_sub(MAX_DECIMAL_BYTES)..];
    let is_negative = bytes.first().is_some_and(|&first| first >= 0x80);
    // From the last digit.
    let mut digits = vec![0; scale + 1];
    let mut multiply_and_add = |factor: u32, mut carry: u32| {
        for digit in &mut digits {
            let sum = *digit * factor + carry;
            (*digit, carry) = (sum % 10, sum / 10);
        }
        while carry > 0 {
            digits.push(carry % 10);
            carry /= 10;
        }
    };
    bytes.iter().for_each(|&byte| multiply_and_add(256, u32::from(if is_negative { !byte } else { byte })));
    multiply_and_add(1, is_negative.into());
    let text: String = digits.iter().rev().filter_map(|&digit| char::from_digit(digit, 10)).collect();
    let (whole, fraction) = text.split_at(text.len() - scale);
    let number = format!("{}{whole}.{fraction}", if is_negative { "-" } else { "" });
    number.trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn read<T: DataType>(
    reader: &mut ColumnReaderImpl<T>,
    rows: usize,
    convert: &dyn Fn(&T::T) -> Value,
) -> ParquetResult<Vec<Value>> {
    let (mut levels, mut values) = (Vec::new(), Vec::new());
    if reader.read_records(rows, Some(&mut levels), None, &mut values)?.0 < rows {
        return Err(ParquetError::EOF("a column is shorter than its table".into()));
    }
    // Only the rows that are not null have a value; a column that cannot be null has no levels.
    let mut values = values.iter().map(convert);
    let cell = |row| if levels.get(row) == Some(&0) { None } else { values.next() };
    Ok((0..rows).map(cell).map(|value| value.unwrap_or(Value::Null)).collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_wide_decimal_keeps_its_sign_and_its_digits() {
        let text = |number: i128, scale| super::wide_decimal(&number.to_be_bytes(), scale);
        assert_eq!([text(-725, 2), text(5, 3), text(0, 4), text(-100, 0)], ["-7.25", "0.005", "0", "-100"]);
        assert_eq!(text(i128::MIN, 38), "-1.70141183460469231731687303715884105728");
    }
}
