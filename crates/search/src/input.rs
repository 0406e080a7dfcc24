//! A source as the scenario and the project show it.

use crate::names;
use crate::uses::ColumnUse;
use lookback_dbt::{Ancestor, AncestorKind};
use lookback_sql::time::{self, SECOND};
use lookback_sql::{Name, Table, Type, Value};

pub(crate) struct Input<'a> {
    pub name: Name,
    pub sample: Table,
    pub declared: Option<&'a Ancestor>,
    pub uses: Vec<ColumnUse>,
}

/// How a column holds a time.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Encoding {
    Date,
    Timestamp,
    /// A count of this many microseconds since 1970.
    Epoch(i64),
    /// A number such as 20261018.
    DateNumber,
}

impl Input<'_> {
    pub fn column(&self, at: usize) -> &str {
        &self.sample.fields()[at].name
    }

    pub fn ty(&self, at: usize) -> Type {
        self.sample.fields()[at].ty
    }

    pub fn columns(&self) -> std::ops::Range<usize> {
        0..self.uses.len()
    }

    pub fn is_seed(&self) -> bool {
        self.declared.is_some_and(|declared| declared.kind == AncestorKind::Seed)
    }

    /// The first distinct values that the sample has in a column.
    pub fn examples(&self, at: usize) -> Vec<Value> {
        let mut found = Vec::new();
        for value in (0..self.sample.len().min(50)).map(|row| self.sample.row(row).swap_remove(at)) {
            if value != Value::Null && !found.contains(&value) && found.len() < 4 {
                found.push(value);
            }
        }
        found
    }

    /// How the column holds a time, if it seems to hold one.
    pub fn encoding(&self, at: usize) -> Option<Encoding> {
        let (name, ty, used) = (self.column(at), self.ty(at), &self.uses[at]);
        let of_type = |ty: Type| if ty == Type::Date { Encoding::Date } else { Encoding::Timestamp };
        if ty.is_temporal() {
            return Some(of_type(ty));
        }
        let example = self.examples(at).first().map(Value::to_string);
        if ty == Type::Text {
            let cast = used.casts.iter().filter(|ty| ty.is_temporal()).max_by_key(|ty| **ty != Type::Date);
            let is_compact = example.as_ref().is_some_and(|text| text.len() == 8 && text.parse::<u32>().is_ok());
            if is_compact && (cast.is_some() || names::is_time(name)) {
                return Some(Encoding::DateNumber);
            }
            let by_name = || (names::is_time(name) && used.watermarked).then_some(Encoding::Timestamp);
            let spelt = |text: &String| {
                time::parse_instant(text).map(|_| if text.len() <= 10 { Encoding::Date } else { Encoding::Timestamp })
            };
            return example.as_ref().map_or_else(by_name, spelt).or(cast.copied().map(of_type));
        }
        let converted = used.calls.iter().find_map(|(function, _)| match *function {
            "to_timestamp" => Some(Encoding::Epoch(SECOND)),
            "epoch_ms" | "make_timestamp_ms" => Some(Encoding::Epoch(1_000)),
            "make_timestamp" => Some(Encoding::Epoch(1)),
            _ => None,
        });
        let by_digits = match example.map_or(0, |it| it.len()) {
            _ if !names::is_time(name) && !name.ends_with("date_key") => None,
            8 => Some(Encoding::DateNumber),
            10 => Some(Encoding::Epoch(SECOND)),
            13 => Some(Encoding::Epoch(1_000)),
            16 => Some(Encoding::Epoch(1)),
            _ => None,
        };
        if ty.is_number() { by_digits.or(converted) } else { None }
    }
}
