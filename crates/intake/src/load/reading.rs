//! The ways in which DuckDB tries to read a cell, in the order in which it prefers them.

use crate::record::Kind;
use crate::stamp::DateOrder::{self, DayFirst, MonthFirst, YearFirst};
use crate::stamp::{Shape, Stamp, Zone};
use lookback_sql::Type;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    Boolean,
    BigInt,
    /// What DuckDB makes of JSON integers of both signs, having taken the positive ones as unsigned.
    HugeInt,
    Double,
    Time,
    Date(DateOrder),
    /// Whatever a cast to a timestamp takes, without an offset.
    IsoTimestamp,
    /// One of a few fixed patterns.
    Timestamp(DateOrder),
    Instant,
    /// With a zone's name in every cell. Where one has none, DuckDB keeps the zone of the row before; we keep text.
    InNamedZone,
    Text,
    /// The cell as JSON, for a column of mixed kinds.
    Json,
}

pub(super) const READINGS: [Reading; 13] = [
    Reading::Boolean,
    Reading::BigInt,
    Reading::Double,
    Reading::Time,
    Reading::Date(YearFirst),
    Reading::Date(DayFirst),
    Reading::Date(MonthFirst),
    Reading::IsoTimestamp,
    Reading::Timestamp(YearFirst),
    Reading::Timestamp(DayFirst),
    Reading::Timestamp(MonthFirst),
    Reading::Instant,
    Reading::InNamedZone,
];

impl Reading {
    pub fn ty(self) -> Type {
        match self {
            Self::Boolean => Type::Boolean,
            Self::BigInt => Type::BigInt,
            Self::HugeInt => Type::HugeInt,
            Self::Double => Type::Double,
            Self::Time => Type::Time,
            Self::Date(_) => Type::Date,
            Self::IsoTimestamp | Self::Timestamp(_) => Type::Timestamp,
            Self::Instant | Self::InNamedZone => Type::TimestampTz,
            Self::Text | Self::Json => Type::Text,
        }
    }

    /// The cell's value, as its bits for a double. In JSON, a string is never a number or a boolean.
    pub fn read(self, text: &str, kind: Kind, is_json: bool) -> Option<i64> {
        let may_be = |wanted: Kind| kind == wanted || !is_json && kind == Kind::Text;
        match self {
            Self::Boolean if may_be(Kind::Boolean) => boolean(text).map(i64::from),
            Self::BigInt | Self::HugeInt if may_be(Kind::Number) => integer(text),
            Self::Double if may_be(Kind::Number) => double(text).map(|x| x.to_bits() as i64),
            Self::Time if kind == Kind::Text => {
                let mut stamp = Stamp::default();
                stamp.scan_time(text.as_bytes())?;
                (stamp.shape.zone == Zone::None && !stamp.shape.has_meridiem).then_some(stamp.time)
            }
            Self::Date(_) | Self::IsoTimestamp | Self::Timestamp(_) | Self::Instant | Self::InNamedZone
                if kind == Kind::Text =>
            {
                self.read_stamp(&Stamp::scan(text)?, is_json)
            }
            _ => None,
        }
    }

    fn read_stamp(self, stamp: &Stamp, is_json: bool) -> Option<i64> {
        let shape = stamp.shape;
        if is_json && (shape.separator != b'-' || stamp.fraction_digits > 6) {
            return None;
        }
        let is_castable = !is_json && stamp.numbers[0].1 == 4 && shape.separator != b'.' && shape.joint != b',';
        let is_castable = is_castable
            && !shape.has_meridiem
            && shape.has_space_before_zone == matches!(shape.zone, Zone::Utc | Zone::Named);
        match self {
            Self::Date(order) if shape.joint == 0 => stamp.days(order),
            Self::IsoTimestamp if is_castable && matches!(shape.zone, Zone::None | Zone::Utc) => {
                stamp.instant(YearFirst)
            }
            Self::Instant if is_castable && !matches!(shape.zone, Zone::Named | Zone::Informal) => {
                stamp.instant(YearFirst)
            }
            Self::InNamedZone if is_castable && shape.has_seconds && matches!(shape.zone, Zone::Named | Zone::Utc) => {
                stamp.instant(YearFirst)
            }
            Self::Timestamp(order) if is_pattern(shape, order, is_json) => stamp.instant(order),
            _ => None,
        }
    }
}

/// Whether DuckDB has a pattern for timestamps of this shape.
fn is_pattern(shape: Shape, order: DateOrder, is_json: bool) -> bool {
    let is_iso = order == YearFirst && shape.has_long_year;
    let fits = match (shape.joint, shape.zone) {
        (b' ', Zone::None) => is_iso || !shape.has_fraction,
        (b'T', Zone::None) => is_json && is_iso && !shape.has_fraction,
        (b'T', Zone::Z | Zone::Offset) => is_json && is_iso && !shape.has_space_before_zone,
        _ => false,
    };
    fits && shape.has_seconds && shape.has_meridiem == (order == MonthFirst)
}

fn boolean(text: &str) -> Option<bool> {
    let is_any = |words: [&str; 3]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    if is_any(["true", "t", "yes"]) { Some(true) } else { is_any(["false", "f", "no"]).then_some(false) }
}

/// A plus sign or a leading zero marks a code, such as a telephone number, which stays text.
fn is_code(text: &str) -> bool {
    matches!(text.as_bytes(), [b'+', ..] | [b'0', b'0'..=b'9', ..])
}

fn integer(text: &str) -> Option<i64> {
    let text = text.trim_ascii();
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', b'0'..=b'f', ..] => (&text[2..], 16),
        [b'0', b'b' | b'B', b'0'..=b'f', ..] => (&text[2..], 2),
        _ if is_code(text) => return None,
        _ => (text, 10),
    };
    i64::from_str_radix(digits, radix).ok()
}

fn double(text: &str) -> Option<f64> {
    let text = text.trim_ascii_start();
    if is_code(text) { None } else { text.parse().ok() }
}
