//! Columns made of the cells of others.

use super::column::{Data, MAX_TEXT_BYTES, too_much_text};
use crate::limits::check_memory;
use crate::{Column, NO_ROW, Result, Type};
use arrow::array::{ArrowPrimitiveType, PrimitiveArray, StringArray};
use arrow::buffer::{BooleanBuffer, NullBuffer, OffsetBuffer};
use lookback_kernels::bits::{self, Bits};
use lookback_kernels::take;

pub(crate) fn packed(bytes: Vec<u8>, len: usize) -> BooleanBuffer {
    BooleanBuffer::new(bytes.into(), 0, len)
}

/// No array here is a slice of another, so its flags start at its first byte.
pub(crate) fn flags(buffer: &BooleanBuffer) -> Bits<'_> {
    debug_assert_eq!(buffer.offset(), 0);
    Bits { bytes: Some(buffer.values()), len: buffer.len() }
}

pub(crate) fn validity(bytes: Vec<u8>, len: usize) -> Option<NullBuffer> {
    Some(NullBuffer::new(packed(bytes, len))).filter(|nulls| nulls.null_count() > 0)
}

impl Column {
    fn valid_flags(&self) -> Bits<'_> {
        self.validity().map_or(Bits { bytes: None, len: self.len() }, |nulls| flags(nulls.inner()))
    }

    /// The cells at `rows`, where [`NO_ROW`] gives null.
    pub fn take(&self, rows: &[u32]) -> Result<Self> {
        check_memory()?;
        let has_nulls = self.validity().is_some() || take::has_gap(rows);
        let nulls = if has_nulls { validity(bits::take(self.valid_flags(), rows), rows.len()) } else { None };
        let data = match &self.data {
            Data::Bool(array) => {
                return Ok(Self::from_bits(packed(bits::take(flags(array.values()), rows), rows.len()), nulls));
            }
            Data::Int(array) => Data::Int(PrimitiveArray::new(take::ints(array.values(), rows).into(), nulls)),
            Data::Wide(array) => Data::Wide(PrimitiveArray::new(take::wides(array.values(), rows).into(), nulls)),
            Data::Float(array) => Data::Float(PrimitiveArray::new(take::floats(array.values(), rows).into(), nulls)),
            Data::Text(array) => {
                let taken = take::texts(array.value_offsets(), array.value_data(), rows, MAX_TEXT_BYTES);
                let (offsets, bytes) = taken.ok_or_else(too_much_text)?;
                Data::Text(StringArray::new(OffsetBuffer::new(offsets.into()), bytes.into(), nulls))
            }
            Data::Interval(_) => {
                let mut pick = |at: usize| (rows[at] != NO_ROW).then(|| (self, rows[at] as usize));
                return Self::gather(self.ty, rows.len(), &mut pick);
            }
        };
        Ok(Self { ty: self.ty, data })
    }

    /// The columns, all of type `ty`, end to end.
    pub fn concat(ty: Type, parts: &[Self]) -> Result<Self> {
        if let [only] = parts {
            return Ok(only.clone());
        }
        check_memory()?;
        let len = parts.iter().map(Self::len).sum();
        let nulls = || {
            let valid = parts.iter().any(|part| part.validity().is_some()).then(|| parts.iter().map(Self::valid_flags));
            validity(bits::concat(&Vec::from_iter(valid?)), len)
        };
        macro_rules! arrays {
            ($variant:ident) => {
                parts.iter().map(|part| if let Data::$variant(array) = &part.data { Some(array) } else { None })
            };
        }
        let joined = match parts.first().filter(|first| first.ty == ty).map(|first| &first.data) {
            Some(Data::Int(_)) => end_to_end(&mut arrays!(Int), len, nulls()).map(Data::Int),
            Some(Data::Wide(_)) => end_to_end(&mut arrays!(Wide), len, nulls()).map(Data::Wide),
            Some(Data::Float(_)) => end_to_end(&mut arrays!(Float), len, nulls()).map(Data::Float),
            Some(Data::Bool(_)) => {
                let values: Vec<_> = arrays!(Bool).flatten().map(|array| flags(array.values())).collect();
                (values.len() == parts.len()).then(|| Self::from_bits(packed(bits::concat(&values), len), nulls()).data)
            }
            Some(Data::Text(_)) => texts_end_to_end(&mut arrays!(Text), nulls())?.map(Data::Text),
            _ => None,
        };
        if let Some(data) = joined {
            return Ok(Self { ty, data });
        }
        let mut cells = parts.iter().flat_map(|part| (0..part.len()).map(move |row| (part, row)));
        Self::gather(ty, len, &mut |_| cells.next())
    }

    /// A column of cells picked from columns of type `ty`.
    pub(crate) fn gather<'a>(
        ty: Type,
        len: usize,
        pick: &mut dyn FnMut(usize) -> Option<(&'a Self, usize)>,
    ) -> Result<Self> {
        macro_rules! through {
            ($read:ident) => {
                Self::build(ty, len, |at| Ok(pick(at).and_then(|(column, row)| column.$read(row))))
            };
        }
        match ty {
            Type::Boolean => through!(bool),
            Type::HugeInt | Type::Decimal(..) => through!(units),
            Type::Float | Type::Double => through!(float),
            Type::Text => through!(text),
            Type::Interval => through!(interval),
            _ => through!(int),
        }
    }

    /// The rows where a boolean column is true.
    pub fn true_rows(&self) -> Vec<u32> {
        let Data::Bool(array) = &self.data else { return Vec::new() };
        bits::set_rows(flags(array.values()), self.valid_flags())
    }
}

/// `None` if some part is stored otherwise, as a column of bare nulls may be.
fn end_to_end<T: ArrowPrimitiveType>(
    parts: &mut dyn Iterator<Item = Option<&PrimitiveArray<T>>>,
    len: usize,
    nulls: Option<NullBuffer>,
) -> Option<PrimitiveArray<T>> {
    let mut values = Vec::with_capacity(len);
    for part in parts {
        values.extend_from_slice(part?.values());
    }
    Some(PrimitiveArray::new(values.into(), nulls))
}

fn texts_end_to_end(
    parts: &mut dyn Iterator<Item = Option<&StringArray>>,
    nulls: Option<NullBuffer>,
) -> Result<Option<StringArray>> {
    let (mut ends, mut bytes) = (vec![0], Vec::new());
    for part in parts {
        let Some(part) = part else { return Ok(None) };
        if bytes.len() + part.value_data().len() > MAX_TEXT_BYTES {
            return Err(too_much_text());
        }
        take::append_texts(part.value_offsets(), part.value_data(), &mut ends, &mut bytes);
    }
    Ok(Some(StringArray::new(OffsetBuffer::new(ends.into()), bytes.into(), nulls)))
}
