//! What a value is made of, as far as an edit of the query needs to know.

use super::super::StoredColumn;
use super::super::parts::{Part, walk};
use crate::plan::{Expr, Kind, Plan};
use crate::time::Unit;
use crate::{Type, Value};

/// A column, or a value that a clause computes.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// Its name; empty for an expression that has none.
    pub name: String,
    /// Its type.
    pub ty: Type,
    /// The stored columns that it is computed from.
    pub reads: Vec<StoredColumn>,
    /// Whether it holds values of those columns as they are: a copy, a cast, a `max` or a `greatest`.
    pub is_plain: bool,
    /// The period that it rounds a time to.
    pub grain: Option<Unit>,
    /// Whether a window function has a part in it.
    pub is_windowed: bool,
}

impl Term {
    pub(super) fn of(expr: &Expr, inputs: &[&Plan]) -> Self {
        let mut fields = inputs.iter().flat_map(|input| &input.fields);
        let field = if let Kind::Column(at) = expr.uncoerced().kind { fields.nth(at) } else { None };
        let mut term = Self {
            name: field.map(|field| field.name.clone()).unwrap_or_default(),
            ty: expr.uncoerced().ty,
            reads: Vec::new(),
            is_plain: true,
            grain: None,
            is_windowed: false,
        };
        // Of the parts of a date, as in `year(t) * 100 + month(t)`, the finest decides; of two roundings, the outer.
        let (mut rounded, mut parts) = (None, Vec::new());
        walk(expr, inputs, &mut |part| {
            match part {
                Part::Stored(table, column) => {
                    let stored = (table.clone(), column.to_owned());
                    if !term.reads.contains(&stored) {
                        term.reads.push(stored);
                    }
                }
                Part::Aggregate { name, .. } => term.is_plain &= name == "max",
                Part::Window => (term.is_plain, term.is_windowed) = (false, true),
                Part::Expr(expr, _) => {
                    rounded = rounded.max(rounding(expr));
                    parts.extend(date_part(expr));
                    term.is_plain &= matches!(
                        expr.kind,
                        Kind::Column(_) | Kind::Cast { .. } | Kind::Coalesce | Kind::Call { name: "greatest", .. }
                    );
                }
            }
            true
        });
        term.grain = parts.into_iter().min().max(rounded);
        term.is_plain &= term.grain.is_none();
        term
    }

    pub(super) fn of_column(plan: &Plan, position: usize) -> Self {
        Self::of(&plan.column(position), &[plan])
    }

    /// Whether it is this stored column, as it is.
    pub fn is(&self, column: &StoredColumn) -> bool {
        self.is_plain && self.reads == std::slice::from_ref(column)
    }

    /// The stored column that it is, as it is.
    pub fn stored(&self) -> Option<&StoredColumn> {
        self.reads.first().filter(|first| self.is(first))
    }
}

/// The period to whose start an expression rounds a time.
pub(super) fn rounding(expr: &Expr) -> Option<Unit> {
    match (&expr.kind, expr.args.first()) {
        (Kind::Cast { .. }, Some(time)) if expr.ty == Type::Date && time.ty.is_temporal() && time.ty != Type::Date => {
            Some(Unit::Day)
        }
        (Kind::Call { name: "date_trunc" | "datetrunc", .. }, Some(unit)) => named_unit(unit),
        (Kind::Call { name: "last_day", .. }, _) => Some(Unit::Month),
        _ => None,
    }
}

/// The finest part of a time that an expression takes out of it.
fn date_part(expr: &Expr) -> Option<Unit> {
    match (&expr.kind, expr.args.as_slice()) {
        (Kind::Call { name: "date_part" | "datepart", .. }, [unit, _]) => named_unit(unit),
        (Kind::Call { name: "strftime", .. }, [_, format]) => {
            let Some(Value::Text(format)) = format.uncoerced().as_literal() else { return None };
            let specifiers = [("%S", None), ("%M", Some(Unit::Minute)), ("%H", Some(Unit::Hour))];
            let dates = [("%d", Some(Unit::Day)), ("%m", Some(Unit::Month)), ("%Y", Some(Unit::Year))];
            specifiers.into_iter().chain(dates).find(|(specifier, _)| format.contains(specifier))?.1
        }
        (Kind::Call { name, .. }, [time]) if time.ty.is_temporal() => Unit::parse(name),
        _ => None,
    }
}

fn named_unit(expr: &Expr) -> Option<Unit> {
    if let Some(Value::Text(name)) = expr.uncoerced().as_literal() { Unit::parse(name) } else { None }
}
