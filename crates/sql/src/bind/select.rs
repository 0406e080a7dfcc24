//! One `select`. Its clauses are bound over the `from` columns first, then moved above the grouping and the windows.

use super::grouping::{KeySet, grouped};
use super::{Binder, BoundSelect, Clause};
use crate::plan::{Expr, Kind, Node, Plan, SortKey};
use crate::{ErrorKind, Field, Result, Type};
use sqlparser::ast;
use std::rc::Rc;

/// The clauses that are evaluated after grouping.
struct Upper {
    outputs: Vec<(String, Expr)>,
    having: Vec<Expr>,
    qualify: Vec<Expr>,
    order: Vec<SortKey>,
    distinct: Option<Vec<Expr>>,
}

impl Upper {
    fn exprs_mut(&mut self) -> Vec<&mut Expr> {
        let (outputs, order) =
            (self.outputs.iter_mut().map(|(_, expr)| expr), self.order.iter_mut().map(|key| &mut key.expr));
        outputs
            .chain(order)
            .chain(&mut self.having)
            .chain(&mut self.qualify)
            .chain(self.distinct.iter_mut().flatten())
            .collect()
    }
}

impl<'a> Binder<'a> {
    pub(super) fn select(&mut self, select: &'a ast::Select, order_by: Option<&'a ast::OrderBy>) -> Result<Rc<Plan>> {
        #[rustfmt::skip]
        let ast::Select {
            select_token, optimizer_hints: _, distinct, select_modifiers, top, top_before_distinct: _, projection, exclude,
            into, from, lateral_views, prewhere, selection, connect_by, group_by, cluster_by, distribute_by, sort_by, having,
            named_window, qualify, window_before_qualify: _, value_table_mode, flavor,
        } = select;
        let keyword = self.place(select_token.0.span).start;
        self.refuse(&[
            (
                select_modifiers.is_some() || top.is_some() || exclude.is_some() || value_table_mode.is_some(),
                "this form of `select`",
            ),
            (into.is_some(), "`select … into`"),
            (!lateral_views.is_empty(), "`lateral view`"),
            (prewhere.is_some() || !connect_by.is_empty(), "`prewhere` or `connect by`"),
            (
                !(cluster_by.is_empty() && distribute_by.is_empty() && sort_by.is_empty()),
                "`cluster by`, `distribute by` or `sort by`",
            ),
        ])?;
        let (input, scope) = self.sources(from)?;
        self.within(scope, Clause::Output, &mut |binder| {
            binder.level().named_windows = named_window;
            let outputs = binder.select_list(projection, *flavor == ast::SelectFlavor::FromFirstNoSelect)?;
            let filtered = input.clone().filter(binder.conditions(selection.as_ref(), Clause::Plain("WHERE"))?)?;
            let mut sets = binder.group_by(group_by, &outputs)?;
            if sets.is_empty() && having.is_some() {
                sets.push(KeySet::new());
            }
            let upper = Upper {
                having: binder.conditions(having.as_ref(), Clause::Having)?,
                qualify: binder.conditions(qualify.as_ref(), Clause::Output)?,
                order: binder.order_by(order_by, &outputs)?,
                distinct: match distinct {
                    None | Some(ast::Distinct::All) => None,
                    Some(ast::Distinct::Distinct) => Some(outputs.iter().map(|(_, expr)| expr.clone()).collect()),
                    Some(ast::Distinct::On(keys)) => {
                        Some(keys.iter().map(|key| binder.output_or_expr(key, &outputs)).collect::<Result<_>>()?)
                    }
                },
                outputs,
            };
            if qualify.is_some() && binder.level().windows.is_empty() {
                return Err(binder.error(
                    ErrorKind::Binder,
                    "at least one window function must appear in the SELECT column or QUALIFY clause",
                ));
            }
            // `from t select a` has its clauses in another order, which an outline does not follow.
            let is_standard = *flavor == ast::SelectFlavor::Standard;
            let record = if is_standard { binder.record(keyword, &filtered, &upper.outputs) } else { None };
            let result = binder.stack(filtered, &sets, upper)?;
            if let Some((selects, record)) = binder.selects.as_mut().zip(record) {
                let is_distinct = matches!(distinct, Some(ast::Distinct::Distinct));
                selects.push(BoundSelect { result: result.clone(), is_distinct, ..record });
            }
            Ok(result)
        })
    }

    pub(super) fn conditions(&mut self, condition: Option<&'a ast::Expr>, clause: Clause) -> Result<Vec<Expr>> {
        condition.map_or(Ok(Vec::new()), |condition| {
            Ok(self.in_clause(clause, condition)?.coerced(Type::Boolean).conjuncts())
        })
    }

    /// Puts the operators on top of the filtered rows, in the order in which SQL evaluates its clauses.
    fn stack(&mut self, mut plan: Rc<Plan>, sets: &[KeySet], mut upper: Upper) -> Result<Rc<Plan>> {
        let level = std::mem::take(self.level());
        let (keys, calls, mut windows) = (level.group_keys, level.aggregates, level.windows);
        if !sets.is_empty() || !calls.is_empty() {
            for expr in upper.exprs_mut().into_iter().chain(windows.iter_mut().flat_map(|call| call.exprs_mut())) {
                lift_over_groups(expr, &keys, &plan.fields)?;
            }
            plan = grouped(plan, keys, calls, sets)?.filter(std::mem::take(&mut upper.having))?;
        }
        if !windows.is_empty() {
            let width = plan.fields.len();
            let to_column = |kind: &mut Kind| {
                if let Kind::Window(call) = kind {
                    *kind = Kind::Column(width + *call);
                }
            };
            upper.exprs_mut().into_iter().for_each(|expr| expr.rewrite(&to_column));
            let fields = plan
                .fields
                .iter()
                .cloned()
                .chain(windows.iter().map(|call| Field::new("… over (…)", call.ty)))
                .collect();
            plan = Plan::new(Node::Window { input: plan, calls: windows }, fields)?.filter(upper.qualify)?;
        }
        if !upper.order.is_empty() {
            plan = plan.then(|input| Node::Sort { input, keys: upper.order })?;
        }
        if let Some(keys) = upper.distinct {
            plan = plan.then(|input| Node::Distinct { input, keys })?;
        }
        plan.project(upper.outputs)
    }
}

/// Makes an expression read the output of the grouping: its keys, then its aggregates.
fn lift_over_groups(expr: &mut Expr, keys: &[Expr], input: &[Field]) -> Result<()> {
    let position = match (keys.iter().position(|key| key == expr), &expr.kind) {
        (Some(key), _) => key,
        (None, Kind::Aggregate(call)) => keys.len() + call,
        (None, Kind::Column(column)) => {
            let name = &input[*column].name;
            let message = format!(
                "column \"{name}\" must appear in the GROUP BY clause or must be part of an aggregate function."
            );
            return Err(ErrorKind::Binder
                .error(message)
                .at(expr.span.clone())
                .help(format!("group by it, or use `any_value({name})`")));
        }
        (None, _) => return expr.args.iter_mut().try_for_each(|arg| lift_over_groups(arg, keys, input)),
    };
    (expr.kind, expr.args) = (Kind::Column(position), Vec::new());
    Ok(())
}
