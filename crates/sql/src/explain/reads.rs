//! Counts the stored rows that get past a query's filters and into its work.
//!
//! ```sql
//! select day, sum(amount) from orders where loaded_at > (select max(loaded_at) from this) group by day
//! ```
//!
//! Here the work is the grouping, and only the orders that pass `where` reach it. With the filter after a window
//! function, every order would. So would it with `where id not in (select id from this)`: few rows come out, but each
//! one had to be looked at. The count does not depend on how a warehouse stores its tables.

use super::parts::{Part, operators, walk};
use super::{Traced, origins};
use crate::plan::{Comparison, Expr, JoinKind, Kind, Node, Plan, Subquery};
use crate::{Name, Result, exec};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

impl Traced {
    /// How many rows of tables other than `own` reach the result, a subquery's result, a grouping, a window function,
    /// a `distinct`, a `limit`, a set operation or a row-by-row comparison. Each counts once.
    pub fn rows_read(&self, own: &Name) -> Result<usize> {
        let mut worked_on = vec![self.plan.clone()];
        for (plan, _) in operators(&self.plan) {
            worked_on.extend(work_of(plan, own)?);
            worked_on.extend(plan.node.exprs().into_iter().flat_map(Expr::subqueries).cloned());
        }
        let mut read = BTreeMap::<Name, BTreeSet<u32>>::new();
        for plan in worked_on.iter().filter(|plan| !plan.correlated) {
            let frame = exec::run(plan)?;
            for (table, row) in (0..frame.len as u32).flat_map(|row| origins(&frame, row, false)) {
                match read.get_mut(table) {
                    Some(rows) => _ = rows.insert(row),
                    None => _ = read.insert(table.clone(), BTreeSet::from([row])),
                }
            }
        }
        read.remove(own);
        Ok(read.values().map(BTreeSet::len).sum())
    }
}

/// The rows that an operator has to look at one by one, whether or not it passes them on.
fn work_of(plan: &Plan, own: &Name) -> Result<Vec<Rc<Plan>>> {
    let inputs: Vec<&Plan> = plan.node.inputs().into_iter().map(AsRef::as_ref).collect();
    let those = |conditions: &[Expr], keep: &dyn Fn(&Expr) -> bool| -> Vec<Expr> {
        conditions.iter().filter(|condition| keep(condition)).cloned().collect()
    };
    Ok(match &plan.node {
        Node::Filter { input, conditions } => {
            let filters = those(conditions, &|condition| narrows(condition, &inputs, own));
            if filters.len() == conditions.len() { Vec::new() } else { vec![input.clone().filter(filters)?] }
        }
        Node::Join { left, right, kind, conditions } if !plan.correlated && *kind != JoinKind::Anti => {
            let filters = those(conditions, &|condition| is_equality(condition) || narrows(condition, &inputs, own));
            let compared = filters.len() < conditions.len();
            let pairs = compared.then(|| left.clone().join(right.clone(), *kind, filters)).transpose()?;
            pairs.into_iter().chain((*kind == JoinKind::Semi).then(|| right.clone())).collect()
        }
        Node::Project { .. } | Node::Sort { .. } | Node::UnionAll(_) | Node::Shared { .. } if !plan.correlated => {
            Vec::new()
        }
        node => node.inputs().into_iter().cloned().collect(),
    })
}

/// Whether a condition can set rows aside unseen: by values that are the same for all rows, or by a list of keys.
fn narrows(condition: &Expr, inputs: &[&Plan], own: &Name) -> bool {
    match &condition.kind {
        _ if condition.is_correlated() => false,
        Kind::And | Kind::Or => condition.args.iter().all(|part| narrows(part, inputs, own)),
        Kind::Subquery(Subquery::In | Subquery::Exists, keys) => operators(keys)
            .iter()
            .flat_map(|(plan, _)| plan.node.exprs())
            .all(|expr| !expr.is_correlated() || is_equality(expr)),
        _ => !looks_up(condition, inputs, own),
    }
}

/// Whether an expression needs, for each row, an answer from a subquery or a row of `own`.
fn looks_up(expr: &Expr, inputs: &[&Plan], own: &Name) -> bool {
    let mut found = false;
    walk(expr, inputs, &mut |part| match part {
        Part::Stored(table, _) => {
            found |= table == own;
            false
        }
        Part::Expr(Expr { kind: Kind::Subquery(kind, plan), .. }, _) => {
            found |= plan.correlated || *kind == Subquery::In;
            false
        }
        // An aggregate of a whole table, such as a watermark, is one value.
        Part::Aggregate { grouped, .. } => grouped,
        Part::Expr(..) | Part::Window => true,
    });
    found
}

fn is_equality(condition: &Expr) -> bool {
    matches!(condition.kind, Kind::Compare(Comparison::Equal | Comparison::Same))
}
