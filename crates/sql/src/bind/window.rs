//! The `over` clause.

use super::Binder;
use crate::functions::call;
use crate::plan::{Bound, Expr, Kind, SortKey, WindowCall, Windowed};
use crate::{ErrorKind, Result, Type, bail};
use sqlparser::ast::{self, WindowFrameBound, WindowFrameUnits};

/// The clauses of a window, gathered through any named windows that it builds on.
#[derive(Default)]
struct Clauses<'a> {
    partition_by: &'a [ast::Expr],
    order_by: &'a [ast::OrderByExpr],
    frame: Option<&'a ast::WindowFrame>,
}

impl<'a> Binder<'a> {
    pub(super) fn window(&mut self, function: Windowed, ty: Type, over: &'a ast::WindowType) -> Result<WindowCall> {
        let named = self.level().named_windows;
        let clauses = match over {
            ast::WindowType::NamedWindow(name) => named_clauses(name, named)?,
            ast::WindowType::WindowSpec(spec) => clauses(spec, named)?,
        };
        let (partition, order) = (
            self.exprs(clauses.partition_by.iter().flat_map(super::operator::row_items))?,
            self.sort_keys(clauses.order_by, &mut Self::expr)?,
        );
        let frame = match clauses.frame {
            Some(ast::WindowFrame { units, start_bound, end_bound }) => {
                let end_bound = end_bound.as_ref().unwrap_or(&WindowFrameBound::CurrentRow);
                if matches!(start_bound, WindowFrameBound::Following(None))
                    || matches!(end_bound, WindowFrameBound::Preceding(None))
                {
                    bail!(Parser, "a frame cannot start at UNBOUNDED FOLLOWING or end at UNBOUNDED PRECEDING");
                }
                let side = |bound: &WindowFrameBound| match bound {
                    WindowFrameBound::Preceding(_) => -1,
                    WindowFrameBound::CurrentRow => 0,
                    WindowFrameBound::Following(_) => 1,
                };
                if side(start_bound) > side(end_bound) {
                    bail!(Parser, "a frame cannot end on an earlier side of the current row than it starts");
                }
                [self.bound(*units, start_bound, &order)?, self.bound(*units, end_bound, &order)?]
            }
            None if self.dialect.frames_whole_partition() && matches!(function, Windowed::Positional { .. }) => {
                [Bound::Unbounded, Bound::Unbounded]
            }
            None => [Bound::Unbounded, Bound::Groups(0)],
        };
        let distinct = matches!(&function, Windowed::Aggregate(call) if call.distinct);
        self.refuse(&[(distinct && frame[0] != Bound::Unbounded, "`distinct` over a sliding window frame")])?;
        let window = WindowCall { function, partition, order, frame, ty };
        if window.exprs().iter().any(|expr| expr.any(&|kind| matches!(kind, Kind::Window(_)))) {
            bail!(Binder, "window function calls cannot be nested");
        }
        Ok(window)
    }

    fn bound(&mut self, units: WindowFrameUnits, bound: &'a WindowFrameBound, order: &[SortKey]) -> Result<Bound> {
        let (offset, following) = match bound {
            WindowFrameBound::CurrentRow if units == WindowFrameUnits::Rows => return Ok(Bound::Rows(0)),
            WindowFrameBound::CurrentRow => return Ok(Bound::Groups(0)),
            WindowFrameBound::Preceding(None) | WindowFrameBound::Following(None) => return Ok(Bound::Unbounded),
            WindowFrameBound::Preceding(Some(offset)) => (offset, false),
            WindowFrameBound::Following(Some(offset)) => (offset, true),
        };
        if units == WindowFrameUnits::Range {
            let [SortKey { expr: key, direction }] = order else {
                bail!(Binder, "RANGE frames must have only one ORDER BY expression")
            };
            let limit: Expr =
                call(if following == direction.descending { "-" } else { "+" }, vec![key.clone(), self.expr(offset)?])?;
            return Ok(Bound::Range { key: key.clone().coerced(limit.ty), limit });
        }
        let count = self
            .count(Some(offset), "window frame")?
            .ok_or_else(|| ErrorKind::Binder.error("a window frame cannot be null"))?;
        let count = i64::try_from(count).unwrap_or(i64::MAX) * if following { 1 } else { -1 };
        Ok(if units == WindowFrameUnits::Rows { Bound::Rows(count) } else { Bound::Groups(count) })
    }
}

fn clauses<'a>(spec: &'a ast::WindowSpec, named: &'a [ast::NamedWindowDefinition]) -> Result<Clauses<'a>> {
    let ast::WindowSpec { window_name, partition_by, order_by, window_frame } = spec;
    let base = window_name.as_ref().map(|name| named_clauses(name, named)).transpose()?.unwrap_or_default();
    Ok(Clauses {
        partition_by: if partition_by.is_empty() { base.partition_by } else { partition_by },
        order_by: if order_by.is_empty() { base.order_by } else { order_by },
        frame: window_frame.as_ref().or(base.frame),
    })
}

/// A named window can build only on those before it, so this ends.
fn named_clauses<'a>(name: &ast::Ident, named: &'a [ast::NamedWindowDefinition]) -> Result<Clauses<'a>> {
    let Some(at) = named.iter().take(100).position(|definition| definition.0.value.eq_ignore_ascii_case(&name.value))
    else {
        bail!(Parser, "window \"{}\" does not exist", name.value);
    };
    match &named[at].1 {
        ast::NamedWindowExpr::NamedWindow(other) => named_clauses(other, &named[..at]),
        ast::NamedWindowExpr::WindowSpec(spec) => clauses(spec, &named[..at]),
    }
}
