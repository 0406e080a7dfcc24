//! `asof join`: an ordinary join, of which each left row keeps only its nearest match.

use super::Binder;
use super::from::Bound;
use crate::data::order::Direction;
use crate::plan::{self, Comparison, Expr, JoinKind, Kind, Node, Plan, SortKey, WindowCall, WindowFunction, Windowed};
use crate::{ErrorKind, Field, Result, Type};
use sqlparser::ast::JoinConstraint;

impl<'a> Binder<'a> {
    pub(super) fn asof_join(
        &mut self,
        (left, scope): Bound,
        right: Bound,
        kind: JoinKind,
        on: &'a JoinConstraint,
    ) -> Result<Bound> {
        let plain = matches!((kind, on), (JoinKind::Inner | JoinKind::Left, JoinConstraint::On(_)));
        self.refuse(&[(!plain, "this form of `asof join`")])?;
        let (width, function) = (
            left.fields.len(),
            Windowed::Positional { function: WindowFunction::RowNumber, args: Vec::new(), ignore_nulls: false },
        );
        let frame = [plan::Bound::Unbounded, plan::Bound::Unbounded];
        let number = WindowCall { function, partition: Vec::new(), order: Vec::new(), frame, ty: Type::BigInt };
        let fields = [left.fields.clone(), vec![Field::new("", Type::BigInt)]].concat();
        let numbered = Plan::new(Node::Window { input: left, calls: vec![number] }, fields)?;
        let (joined, scope) = self.join((numbered, scope), right, kind, on)?;

        let conditions = joined.node.exprs().into_iter();
        let keys: Vec<_> = conditions.filter_map(|condition| nearest_first(condition, width)).collect();
        if keys.len() != 1 {
            return Err(
                self.error(ErrorKind::Binder, "an ASOF JOIN needs exactly one inequality between its two sides")
            );
        }
        let row = vec![joined.column(width)];
        Ok((joined.then(|input| Node::Sort { input, keys })?.then(|input| Node::Distinct { input, keys: row })?, scope))
    }
}

/// For an inequality between the two sides, the order that puts the nearest right row first.
fn nearest_first(condition: &Expr, left_width: usize) -> Option<SortKey> {
    let (Kind::Compare(comparison), [a, b]) = (&condition.kind, condition.args.as_slice()) else { return None };
    let (greater, less) = match comparison {
        Comparison::Greater | Comparison::GreaterOrEqual => (a, b),
        Comparison::Less | Comparison::LessOrEqual => (b, a),
        _ => return None,
    };
    let sides = |expr: &Expr| (expr.reads(&|column| column < left_width), expr.reads(&|column| column > left_width));
    let (expr, descending) = match (sides(greater), sides(less)) {
        ((true, false), (false, true)) => (less, true),
        ((false, true), (true, false)) => (greater, false),
        _ => return None,
    };
    Some(SortKey { expr: expr.clone(), direction: Direction { descending, nulls_first: false } })
}
