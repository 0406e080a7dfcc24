//! DuckDB's casts, a column at a time.

use super::column::{Data, Stored};
use super::number::{parse_exact, parse_float, parse_integer, shifted, to_float};
use crate::time::{self, DAY, Interval};
use crate::{Column, Error, ErrorKind, Result, Type, Value, bail};
use arrow::array::{Array, Int64Array};

impl Column {
    /// The column as another type, or the error for its first value that does not fit.
    pub fn cast(&self, to: Type) -> Result<Self> {
        Cast { from: self, to, lenient: false }.run()
    }

    /// 1 for the date or timestamp `infinity`, and -1 for `-infinity`.
    pub(crate) fn infinite_sign(&self, row: usize) -> Option<i64> {
        self.ty().infinite_sign(self.int(row)?)
    }

    /// The column as another type, with null for each value that does not fit.
    pub fn try_cast(&self, to: Type) -> Result<Self> {
        Cast { from: self, to, lenient: true }.run()
    }
}

struct Cast<'a> {
    from: &'a Column,
    to: Type,
    lenient: bool,
}

impl Cast<'_> {
    fn run(&self) -> Result<Column> {
        use Type::{Boolean, Date, Decimal, Null, Text, Time, Timestamp, TimestampTz};
        let (column, from, to) = (self.from, self.from.ty(), self.to);
        let widens = from.is_integer() && to.is_integer() && from.integer_bits() <= to.integer_bits();
        match (from, to) {
            _ if from == to => Ok(column.clone()),
            (Null, _) => Ok(Column::nulls(to, column.len())),
            _ if widens && to != Type::HugeInt => Ok(column.retyped(to)),
            (Timestamp, TimestampTz) | (TimestampTz, Timestamp) | (Type::Float, Type::Double) => Ok(column.retyped(to)),
            // A decimal with no room for a whole part prints as `.50`.
            (Decimal(precision, scale), Text) if precision == scale => {
                self.each(&|row| Some(column.value(row).to_string().replacen("0.", ".", 1)))
            }
            (_, Text) => self.each(&|row| Some(column.value(row).to_string())),
            (Text, _) => self.parse_text(),
            _ if (from.is_number() || from == Boolean) && (to.is_number() || to == Boolean) => self.convert_number(),
            (Date, Timestamp | TimestampTz) => self.each_time(&|row| time::midnight(column.int(row)?).ok()),
            (Timestamp | TimestampTz, Date) => match &column.data {
                Data::Int(times) => {
                    let days =
                        lookback_kernels::rows::days(times.values(), DAY, column.ty().infinity(), Date.infinity());
                    Ok(Column { ty: Date, data: Data::Int(Int64Array::new(days.into(), times.nulls().cloned())) })
                }
                _ => Ok(Column::nulls(Date, column.len())),
            },
            (Timestamp, Time) => self.each(&|row| {
                if column.infinite_sign(row).is_some() { None } else { Some(column.int(row)?.rem_euclid(DAY)) }
            }),
            _ if self.lenient || (0..column.len()).all(|row| column.is_null(row)) => {
                Ok(Column::nulls(to, column.len()))
            }
            _ => bail!(Conversion, "Unimplemented type for cast ({from} -> {to})"),
        }
    }

    /// `convert` is called for the cells that are not null, and gives `None` for one that does not fit.
    fn each<T: Stored>(&self, convert: &dyn Fn(usize) -> Option<T>) -> Result<Column> {
        Column::build(self.to, self.from.len(), |row| {
            if self.from.is_null(row) {
                return Ok(None);
            }
            match convert(row) {
                None if !self.lenient => Err(self.misfit(row)),
                converted => Ok(converted),
            }
        })
    }

    /// The same for a date or a timestamp, where an infinity stays one.
    fn each_time(&self, convert: &dyn Fn(usize) -> Option<i64>) -> Result<Column> {
        let spelled = |text: &str| {
            [(1, "infinity"), (-1, "-infinity")]
                .into_iter()
                .find(|(_, word)| text.trim_ascii().eq_ignore_ascii_case(word))
        };
        let sign = |row| self.from.infinite_sign(row).or_else(|| Some(spelled(self.from.text(row)?)?.0));
        self.each(&|row| sign(row).map_or_else(|| convert(row), |sign| Some(sign * self.to.infinity())))
    }

    fn misfit(&self, row: usize) -> Error {
        let (value, to) = (self.from.value(row), self.to);
        let Value::Text(text) = &value else {
            return ErrorKind::Conversion.error(format!("Could not cast value {value} to {to}"));
        };
        let shown = &text[..text.floor_char_boundary(200)];
        let zoned = text.rsplit_once(' ').is_some_and(|(stamp, zone)| {
            zone.starts_with(char::is_alphabetic) && stamp.contains(':') && time::parse_timestamp(stamp).is_some()
        });
        if to == Type::TimestampTz && zoned {
            let error = ErrorKind::Unsupported.error(format!("the {to} '{shown}'"));
            return error.help("write the time in UTC, or with an offset such as +02:00");
        }
        let error = ErrorKind::Conversion.error(format!("Could not convert string '{shown}' to {to}"));
        match to {
            Type::Date => error.help("the expected format is YYYY-MM-DD"),
            Type::Timestamp | Type::TimestampTz => error.help("the expected format is YYYY-MM-DD HH:MM:SS"),
            _ => error,
        }
    }

    fn parse_text(&self) -> Result<Column> {
        let (text, to) = (|row| self.from.text(row), self.to);
        match to {
            Type::Boolean => self.each(&|row| match text(row)?.to_ascii_lowercase().as_str() {
                "true" | "t" | "yes" | "y" | "1" => Some(true),
                "false" | "f" | "no" | "n" | "0" => Some(false),
                _ => None,
            }),
            Type::Float | Type::Double => self.each(&|row| parse_float(text(row)?).map(|x| narrowed(x, to))),
            Type::Decimal(..) | Type::HugeInt => {
                self.each(&|row| parse_exact(text(row)?, to.scale()).filter(|&n| to.holds(n)))
            }
            Type::Date => self.each_time(&|row| time::parse_date(text(row)?)),
            Type::Timestamp => self.each_time(&|row| time::parse_timestamp(text(row)?)),
            Type::TimestampTz => self.each_time(&|row| time::parse_instant(text(row)?)),
            Type::Time => self.each(&|row| time::parse_time(text(row)?)),
            Type::Interval => self.each(&|row| Interval::parse(text(row)?)),
            _ => self.each(&|row| parse_integer(text(row)?).filter(|&n| to.holds(n))),
        }
    }

    fn convert_number(&self) -> Result<Column> {
        let (column, scale, to) = (self.from, self.from.ty().scale(), self.to);
        let units = |row| column.units(row).or_else(|| column.bool(row).map(i128::from));
        let float = |row| column.float(row).or_else(|| Some(to_float(units(row)?, scale)));
        match (&column.data, to) {
            (_, Type::Boolean) => self.each(&|row| Some(float(row)? != 0.0)),
            (_, Type::Float | Type::Double) => self.each(&|row| {
                float(row).map(|x| (x, narrowed(x, to))).filter(|(x, y)| x.is_finite() == y.is_finite()).map(|(_, y)| y)
            }),
            (Data::Float(_), _) => self.each(&|row| {
                // Halves go to the even integer, but away from zero for a decimal.
                let scaled = float(row)? * 10f64.powf(to.scale().into());
                let rounded = if to.is_integer() { scaled.round_ties_even() } else { scaled.round() };
                (rounded.abs() < i128::MAX as f64).then_some(rounded as i128).filter(|&n| to.holds(n))
            }),
            _ => self
                .each(&|row| shifted(units(row)?, i32::from(to.scale()) - i32::from(scale)).filter(|&n| to.holds(n))),
        }
    }
}

/// A `FLOAT` is stored as a double that has been through 32 bits.
pub(crate) fn narrowed(x: f64, ty: Type) -> f64 {
    if ty == Type::Float { f64::from(x as f32) } else { x }
}
