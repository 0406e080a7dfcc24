//! Chooses each column's type from its cells, as DuckDB does.

use super::reading::{READINGS, Reading};
use crate::record::Kind;
use crate::stamp::{DateOrder, Shape, Stamp};

/// What a column's cells have shown so far.
#[derive(Clone, Default)]
pub(super) struct Evidence {
    /// A bit for each of [`READINGS`] that some cell does not fit.
    refuted: u16,
    first: Option<FirstCell>,
    has_mixed_kinds: bool,
    has_mixed_shapes: bool,
    has_mixed_signs: bool,
}

#[derive(Clone, Copy)]
struct FirstCell {
    kind: Kind,
    shape: Shape,
    is_negative: bool,
    is_date: bool,
}

impl Evidence {
    pub fn add(&mut self, text: &str, kind: Kind, is_json: bool) {
        if kind == Kind::Null {
            return;
        }
        for (bit, reading) in READINGS.iter().enumerate() {
            if self.refuted >> bit & 1 == 0 && reading.read(text, kind, is_json).is_none() {
                self.refuted |= 1 << bit;
            }
        }
        let shape = Stamp::scan(text).map(|stamp| stamp.shape).unwrap_or_default();
        let is_date = self.first.is_none() && self.readings().any(|reading| matches!(reading, Reading::Date(_)));
        let is_negative = text.starts_with('-');
        let first = self.first.get_or_insert(FirstCell { kind, shape, is_negative, is_date });
        self.has_mixed_signs |= is_negative != first.is_negative;
        self.has_mixed_kinds |= kind != first.kind;
        self.has_mixed_shapes |= shape != first.shape;
    }

    pub fn readings(&self) -> impl Iterator<Item = Reading> {
        READINGS.iter().copied().enumerate().filter(|(bit, _)| self.refuted >> bit & 1 == 0).map(|(_, reading)| reading)
    }
}

/// The reading of each column. In CSV, the leftmost column of dates fixes how all dates are spelled; so for timestamps.
pub(super) fn choose(columns: &[Evidence], is_json: bool, is_workbook: bool) -> Vec<Reading> {
    let mut spellings = [None, None];
    let mut choose = |column: &Evidence| {
        let first = column.first?;
        if is_json && column.has_mixed_kinds {
            return Some(Reading::Json);
        }
        if is_json && column.has_mixed_signs && column.readings().next() == Some(Reading::BigInt) {
            return Some(Reading::HugeInt);
        }
        // A column that starts with a date and goes on otherwise is not widened, but a workbook's midnight is a date.
        if !is_workbook && first.is_date && column.has_mixed_shapes {
            return None;
        }
        column.readings().find(|&reading| {
            let (slot, separator) = match reading {
                Reading::Date(_) | Reading::Timestamp(_) if column.has_mixed_shapes => return false,
                Reading::Date(_) => (0, first.shape.separator),
                Reading::Timestamp(_) => (1, first.shape.separator),
                Reading::IsoTimestamp => (1, 0),
                _ => return true,
            };
            let fixed = *spellings[slot].get_or_insert((reading, separator));
            // ISO dates are read by a plain cast, which takes slashes too.
            let is_cast = reading == Reading::Date(DateOrder::YearFirst) && (fixed.1, separator) == (b'-', b'/');
            is_json || fixed.0 == reading && (fixed.1 == separator || is_cast)
        })
    };
    columns.iter().map(|column| choose(column).unwrap_or(Reading::Text)).collect()
}
