//! A column: a logical type over one of the few typed Arrow arrays that the engine needs.
//!
//! Arrow's dynamic kernels would link in every Arrow type, so the loops are our own.

use super::copy::{packed, validity};
use crate::time::Interval;
use crate::{Error, ErrorKind, Result, Type, Value};
use arrow::array::{
    Array, ArrowPrimitiveType, BooleanArray, Decimal128Array, Float64Array, Int64Array, IntervalMonthDayNanoArray,
    NullBufferBuilder, PrimitiveArray, StringArray,
};
use arrow::buffer::{BooleanBuffer, NullBuffer, OffsetBuffer};
use arrow::datatypes::IntervalMonthDayNano;
use lookback_kernels::bits;

/// The most bytes of text in one column.
pub(super) const MAX_TEXT_BYTES: usize = 256 << 20;

pub(super) fn too_much_text() -> Error {
    ErrorKind::Unsupported.error(format!("a column with more than {} MB of text", MAX_TEXT_BYTES >> 20))
}

/// An immutable column. A clone shares its buffers.
#[derive(Clone)]
pub struct Column {
    pub(super) ty: Type,
    pub(crate) data: Data,
}

#[derive(Clone)]
pub(crate) enum Data {
    Bool(BooleanArray),
    /// Integers up to 64 bits, dates, timestamps and times; also the nulls of `Type::Null`.
    Int(Int64Array),
    /// `HUGEINT`, and decimals without their point.
    Wide(Decimal128Array),
    Float(Float64Array),
    Text(StringArray),
    /// The third field counts microseconds, as DuckDB's does: nanoseconds would not span the calendar.
    Interval(IntervalMonthDayNanoArray),
}

/// Something that a column stores: `bool`, `i64`, `i128`, `f64`, `Interval`, or text.
pub trait Stored: Sized {
    /// A column of type `ty` whose cells `cell` gives, in order.
    fn collect(ty: Type, len: usize, cell: &mut dyn FnMut(usize) -> Result<Option<Self>>) -> Result<Column>;
}

fn primitive<T: ArrowPrimitiveType>(
    len: usize,
    mut cell: impl FnMut(usize) -> Result<Option<T::Native>>,
) -> Result<PrimitiveArray<T>> {
    let (mut values, mut nulls) = (Vec::with_capacity(len), NullBufferBuilder::new(len));
    for row in 0..len {
        let value = cell(row)?;
        nulls.append(value.is_some());
        values.push(value.unwrap_or_default());
    }
    Ok(PrimitiveArray::new(values.into(), nulls.finish()))
}

macro_rules! stored_as_primitive {
    ($($native:ty => $variant:ident),*) => {$(
        impl Stored for $native {
            fn collect(ty: Type, len: usize, cell: &mut dyn FnMut(usize) -> Result<Option<Self>>) -> Result<Column> {
                Ok(Column { ty, data: Data::$variant(primitive(len, cell)?) })
            }
        }
    )*};
}
stored_as_primitive!(i64 => Int, f64 => Float);

/// Any exact number: it is narrowed when the type is an integer of 64 bits or fewer.
impl Stored for i128 {
    fn collect(ty: Type, len: usize, cell: &mut dyn FnMut(usize) -> Result<Option<Self>>) -> Result<Column> {
        match ty {
            Type::HugeInt | Type::Decimal(..) => Ok(Column { ty, data: Data::Wide(primitive(len, cell)?) }),
            _ => Column::build(ty, len, |row| Ok(cell(row)?.map(|units| units as i64))),
        }
    }
}

impl Stored for Interval {
    fn collect(ty: Type, len: usize, cell: &mut dyn FnMut(usize) -> Result<Option<Self>>) -> Result<Column> {
        let store = |span: Interval| IntervalMonthDayNano::new(span.months, span.days, span.micros);
        Ok(Column { ty, data: Data::Interval(primitive(len, |row| Ok(cell(row)?.map(store)))?) })
    }
}

impl Stored for bool {
    fn collect(_: Type, len: usize, cell: &mut dyn FnMut(usize) -> Result<Option<Self>>) -> Result<Column> {
        let (mut values, mut valid) = (vec![false; len], vec![true; len]);
        for row in 0..len {
            match cell(row)? {
                Some(value) => values[row] = value,
                None => valid[row] = false,
            }
        }
        Ok(Column::from_bits(packed(bits::of(&values), len), validity(bits::of(&valid), len)))
    }
}

impl Stored for &str {
    fn collect(_: Type, len: usize, cell: &mut dyn FnMut(usize) -> Result<Option<Self>>) -> Result<Column> {
        text(len, &mut |row, out| Ok(cell(row)?.map(|text| out.push_str(text)).is_some()))
    }
}

impl Stored for String {
    fn collect(_: Type, len: usize, cell: &mut dyn FnMut(usize) -> Result<Option<Self>>) -> Result<Column> {
        text(len, &mut |row, out| Ok(cell(row)?.map(|text| out.push_str(&text)).is_some()))
    }
}

/// `write` appends a row's text and says whether the row has a value.
fn text(len: usize, write: &mut dyn FnMut(usize, &mut String) -> Result<bool>) -> Result<Column> {
    let (mut bytes, mut offsets, mut nulls) = (String::new(), Vec::with_capacity(len + 1), NullBufferBuilder::new(len));
    offsets.push(0);
    for row in 0..len {
        nulls.append(write(row, &mut bytes)?);
        if bytes.len() > MAX_TEXT_BYTES {
            return Err(too_much_text());
        }
        offsets.push(bytes.len() as i32);
    }
    let array = StringArray::new(OffsetBuffer::new(offsets.into()), bytes.into_bytes().into(), nulls.finish());
    Ok(Column { ty: Type::Text, data: Data::Text(array) })
}

impl Column {
    /// A column of `len` cells. `T` must be the storage of `ty`: `i64` for integers, dates and timestamps,
    /// `i128` for any exact number, `f64` for floats, `&str` or `String` for text.
    pub fn build<T: Stored>(ty: Type, len: usize, mut cell: impl FnMut(usize) -> Result<Option<T>>) -> Result<Self> {
        T::collect(ty, len, &mut cell)
    }

    /// A column of integers up to 64 bits, dates, timestamps or times, which is null where it is not `valid`.
    pub fn from_ints(ty: Type, values: Vec<i64>, valid: &[bool]) -> Self {
        Self { ty, data: Data::Int(PrimitiveArray::new(values.into(), validity(bits::of(valid), valid.len()))) }
    }

    /// A column of type `ty`, with each value cast to it.
    pub fn from_values(ty: Type, values: &[Value]) -> Result<Self> {
        let cells = values.iter().map(|value| Self::single(value.natural_type(), value)?.cast(ty));
        Self::concat(ty, &cells.collect::<Result<Vec<_>>>()?)
    }

    /// One cell, which must already be of type `ty`.
    pub(crate) fn single(ty: Type, value: &Value) -> Result<Self> {
        match value {
            Value::Null => Ok(Self::nulls(ty, 1)),
            Value::Boolean(flag) => Self::build(ty, 1, |_| Ok(Some(*flag))),
            Value::Integer(units) | Value::Decimal(units, _) => Self::build(ty, 1, |_| Ok(Some(*units))),
            Value::Float(x) => Self::build(ty, 1, |_| Ok(Some(f64::from(*x)))),
            Value::Double(x) => Self::build(ty, 1, |_| Ok(Some(*x))),
            Value::Text(text) => Self::build(ty, 1, |_| Ok(Some(text.as_str()))),
            Value::Date(n) | Value::Timestamp(n) | Value::TimestampTz(n) | Value::Time(n) => {
                Self::build(ty, 1, |_| Ok(Some(*n)))
            }
            Value::Interval(interval) => Self::build(ty, 1, |_| Ok(Some(*interval))),
        }
    }

    /// `len` nulls.
    pub fn nulls(ty: Type, len: usize) -> Self {
        let data = match ty {
            Type::Boolean => Data::Bool(BooleanArray::new_null(len)),
            Type::HugeInt | Type::Decimal(..) => Data::Wide(PrimitiveArray::new_null(len)),
            Type::Float | Type::Double => Data::Float(PrimitiveArray::new_null(len)),
            Type::Text => Data::Text(StringArray::new_null(len)),
            Type::Interval => Data::Interval(PrimitiveArray::new_null(len)),
            _ => Data::Int(PrimitiveArray::new_null(len)),
        };
        Self { ty, data }
    }

    pub(crate) fn from_bits(values: BooleanBuffer, nulls: Option<NullBuffer>) -> Self {
        Self { ty: Type::Boolean, data: Data::Bool(BooleanArray::new(values, nulls.filter(|n| n.null_count() > 0))) }
    }

    /// The same storage under another logical type.
    pub(crate) fn retyped(&self, ty: Type) -> Self {
        Self { ty, data: self.data.clone() }
    }

    /// The logical type.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// How many cells there are.
    pub fn len(&self) -> usize {
        match &self.data {
            Data::Bool(array) => array.len(),
            Data::Int(array) => array.len(),
            Data::Wide(array) => array.len(),
            Data::Float(array) => array.len(),
            Data::Text(array) => array.len(),
            Data::Interval(array) => array.len(),
        }
    }

    /// Whether there is no cell.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn validity(&self) -> Option<&NullBuffer> {
        match &self.data {
            Data::Bool(array) => array.nulls(),
            Data::Int(array) => array.nulls(),
            Data::Wide(array) => array.nulls(),
            Data::Float(array) => array.nulls(),
            Data::Text(array) => array.nulls(),
            Data::Interval(array) => array.nulls(),
        }
    }

    /// Whether the cell is null.
    pub fn is_null(&self, row: usize) -> bool {
        self.validity().is_some_and(|nulls| nulls.is_null(row))
    }

    /// A cell of a boolean column. Like the other typed readers, `None` for null or for another storage.
    pub fn bool(&self, row: usize) -> Option<bool> {
        if let Data::Bool(array) = &self.data { array.is_valid(row).then(|| array.value(row)) } else { None }
    }

    /// A cell of a column of integers up to 64 bits, dates (in days), or timestamps or times (in microseconds).
    pub fn int(&self, row: usize) -> Option<i64> {
        if let Data::Int(array) = &self.data { array.is_valid(row).then(|| array.value(row)) } else { None }
    }

    /// A cell of a column of any exact number, without its decimal point.
    pub fn units(&self, row: usize) -> Option<i128> {
        match &self.data {
            Data::Wide(array) => array.is_valid(row).then(|| array.value(row)),
            _ => self.int(row).map(i128::from),
        }
    }

    /// A cell of a floating-point column.
    pub fn float(&self, row: usize) -> Option<f64> {
        if let Data::Float(array) = &self.data { array.is_valid(row).then(|| array.value(row)) } else { None }
    }

    /// A cell of a text column.
    pub fn text(&self, row: usize) -> Option<&str> {
        if let Data::Text(array) = &self.data { array.is_valid(row).then(|| array.value(row)) } else { None }
    }

    /// A cell of an interval column.
    pub fn interval(&self, row: usize) -> Option<Interval> {
        let Data::Interval(array) = &self.data else { return None };
        let stored = array.is_valid(row).then(|| array.value(row))?;
        Some(Interval { months: stored.months, days: stored.days, micros: stored.nanoseconds })
    }

    /// A cell of any type.
    pub fn value(&self, row: usize) -> Value {
        let value = match self.ty {
            Type::Boolean => self.bool(row).map(Value::Boolean),
            Type::Decimal(_, scale) => self.units(row).map(|units| Value::Decimal(units, scale)),
            Type::Float => self.float(row).map(|x| Value::Float(x as f32)),
            Type::Double => self.float(row).map(Value::Double),
            Type::Text => self.text(row).map(|text| Value::Text(text.to_owned())),
            Type::Date => self.int(row).map(Value::Date),
            Type::Timestamp => self.int(row).map(Value::Timestamp),
            Type::TimestampTz => self.int(row).map(Value::TimestampTz),
            Type::Time => self.int(row).map(Value::Time),
            Type::Interval => self.interval(row).map(Value::Interval),
            _ => self.units(row).map(Value::Integer),
        };
        value.unwrap_or(Value::Null)
    }
}
