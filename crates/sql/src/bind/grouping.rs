//! `group by`. With `rollup`, `cube` or `grouping sets` it is a union of plain groupings.

use super::operator::row_items;
use super::set_operation::shaped;
use super::{Binder, Clause};
use crate::limits::{MAX_COLUMNS, at_most};
use crate::plan::{AggregateCall, Expr, Kind, Node, Plan};
use crate::{Field, Result, Value, bail};
use sqlparser::ast::{self, Expr as Written};
use std::rc::Rc;

const MAX_SETS: usize = 256;
const TOO_MANY_SETS: &str = "more than 256 grouping sets";

/// The keys of one grouping, by their positions among all the keys.
pub(super) type KeySet = Vec<usize>;

impl<'a> Binder<'a> {
    /// Sets the level's keys, and gives the groupings that the query asks for; none if it asks for none.
    pub(super) fn group_by(
        &mut self,
        group_by: &'a ast::GroupByExpr,
        outputs: &[(String, Expr)],
    ) -> Result<Vec<KeySet>> {
        let (ast::GroupByExpr::All(modifiers) | ast::GroupByExpr::Expressions(_, modifiers)) = group_by;
        self.refuse(&[(!modifiers.is_empty(), "`with rollup`, `with cube` or `with totals`")])?;
        let ast::GroupByExpr::Expressions(written, _) = group_by else {
            let plain = |expr: &&Expr| {
                !expr.is_constant() && !expr.any(&|kind| matches!(kind, Kind::Aggregate(_) | Kind::Window(_)))
            };
            self.level().group_keys = outputs.iter().map(|(_, expr)| expr).filter(plain).cloned().collect();
            let count = self.level().group_keys.len();
            return Ok(Vec::from_iter((count > 0).then(|| (0..count).collect())));
        };
        self.level().clause = Clause::Plain("GROUP BY");
        let mut sets = Vec::from_iter((!written.is_empty()).then(KeySet::new));
        for item in written {
            let choices = self.key_sets(item, outputs)?;
            self.refuse(&[(sets.len() * choices.len() > MAX_SETS, TOO_MANY_SETS)])?;
            sets = sets
                .iter()
                .flat_map(|set| choices.iter().map(move |choice| [set.as_slice(), choice].concat()))
                .collect();
        }
        self.level().clause = Clause::Output;
        Ok(sets)
    }

    fn key_sets(&mut self, item: &'a Written, outputs: &[(String, Expr)]) -> Result<Vec<KeySet>> {
        let (Written::Rollup(groups) | Written::Cube(groups) | Written::GroupingSets(groups)) = item else {
            return Ok(vec![self.keys(row_items(item), outputs)?]);
        };
        self.refuse(&[(groups.len() > MAX_SETS, TOO_MANY_SETS)])?;
        let groups = groups.iter().map(|group| self.keys(group, outputs)).collect::<Result<Vec<_>>>()?;
        Ok(match item {
            Written::Rollup(_) => (0..=groups.len()).map(|count| groups[..count].concat()).collect(),
            Written::Cube(_) => {
                let chosen = |mask: usize| {
                    groups
                        .iter()
                        .take(9)
                        .enumerate()
                        .filter(|(at, _)| mask >> at & 1 == 1)
                        .flat_map(|(_, group)| group.clone())
                        .collect()
                };
                (0..1 << groups.len().min(9)).map(chosen).collect()
            }
            _ => groups,
        })
    }

    fn keys(&mut self, written: &'a [Written], outputs: &[(String, Expr)]) -> Result<KeySet> {
        let position = |key| {
            let bound = self.expr(key)?;
            let bound = self.by_ordinal(key, bound, outputs).and_then(|bound| self.allowed_here(bound))?;
            let keys = &mut self.level().group_keys;
            let position = keys.iter().position(|known| *known == bound).unwrap_or(keys.len());
            if position == keys.len() {
                keys.push(bound);
            }
            at_most(keys.len(), MAX_COLUMNS, "a `group by`", "keys", "group by fewer")?;
            Ok(position)
        };
        written.iter().map(position).collect()
    }
}

fn aggregated(input: Rc<Plan>, keys: Vec<Expr>, calls: Vec<AggregateCall>) -> Result<Rc<Plan>> {
    let fields = fields(&input, &keys, &calls);
    Plan::new(Node::Aggregate { input, keys, calls }, fields)
}

fn fields(input: &Plan, keys: &[Expr], calls: &[AggregateCall]) -> Vec<Field> {
    let call_field = |call: &AggregateCall| {
        let args: Vec<_> = call.args.iter().map(|arg| arg.describe(&input.fields)).collect();
        Field::new(format!("{}({})", call.name, args.join(", ")), call.ty)
    };
    keys.iter().map(|key| Field::new(key.describe(&input.fields), key.ty)).chain(calls.iter().map(call_field)).collect()
}

/// A plan whose columns are the keys, then the calls. A key is null in the groupings that leave it out.
pub(super) fn grouped(
    input: Rc<Plan>,
    keys: Vec<Expr>,
    calls: Vec<AggregateCall>,
    sets: &[KeySet],
) -> Result<Rc<Plan>> {
    if sets.len() <= 1 && calls.iter().all(|call| call.name != "grouping") {
        return aggregated(input, keys, calls);
    }
    let (fields, input) = (fields(&input, &keys, &calls), input.shared()?);
    let grouping = |set: &KeySet| {
        let plan = aggregated(input.clone(), set.iter().map(|&key| keys[key].clone()).collect(), calls.clone())?;
        let key = |key| set.iter().position(|&own| own == key).map_or(Expr::literal(Value::Null), |at| plan.column(at));
        let mut columns: Vec<_> = (0..keys.len()).map(key).collect();
        for (at, call) in calls.iter().enumerate() {
            columns.push(if call.name == "grouping" {
                left_out(&call.args, &keys, set)?
            } else {
                plan.column(set.len() + at)
            });
        }
        shaped(plan, columns, &fields)
    };
    if sets.is_empty() {
        bail!(Binder, "GROUPING statement cannot be used without groups");
    }
    Plan::new(Node::UnionAll(sets.iter().map(grouping).collect::<Result<_>>()?), fields)
}

/// The value of `grouping(args)`: a bit for each argument that the set leaves out.
fn left_out(args: &[Expr], keys: &[Expr], set: &KeySet) -> Result<Expr> {
    let mut bits = 0;
    for arg in args {
        let Some(key) = keys.iter().position(|key| key == arg) else {
            bail!(Binder, "GROUPING child must be a grouping column")
        };
        bits = bits << 1 | i128::from(!set.contains(&key));
    }
    Ok(Expr::literal(Value::Integer(bits)))
}
