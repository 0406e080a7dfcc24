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
use crate::plan::{Comparison, Expr, JoinKind, Kind, Node, Plan, Subquery};
use crate::{Database, Name, Result, Table, exec};
use std::rc::Rc;

impl Database {
    /// How many rows of tables other than `own` reach a query's result, a subquery's result, a grouping, a window
    /// function, a `distinct`, a `limit`, a set operation or a row-by-row comparison. Each counts once.
    pub fn rows_read(&self, sql: &str, own: &Name) -> Result<usize> {
        let whole = self.plan(sql, true)?.shared()?;
        let mut worked_on = vec![whole.clone()];
        for (plan, _) in operators(&whole) {
            worked_on.extend(work_of(plan, own)?);
            worked_on.extend(plan.node.exprs().into_iter().flat_map(Expr::subqueries).cloned());
        }
        let reads_others = |plan: &&Rc<Plan>| {
            operators(plan).into_iter().any(|(it, _)| matches!(&it.node, Node::Scan { name, .. } if name != own))
        };
        // For each table, whether each of its rows is read.
        let mut read = Vec::<(Name, Vec<bool>)>::new();
        for plan in worked_on.iter().filter(|plan| !plan.correlated && !gives_groups(plan)).filter(reads_others) {
            let frame = exec::run(plan)?;
            // Row after row comes from the same scan, whose name need not be looked up again.
            let (mut scan, mut at) = (std::ptr::null(), 0);
            let mut mark = |table: &Name, row: u32| {
                if !std::ptr::eq(scan, table) {
                    (scan, at) = (table, read.iter().position(|(known, _)| known == table).unwrap_or(read.len()));
                }
                if at == read.len() {
                    read.push((table.clone(), vec![false; self.find_table(table).map_or(0, Table::len)]));
                }
                if let Some(is_read) = read[at].1.get_mut(row as usize) {
                    *is_read = true;
                }
            };
            if let Some(lineage) = &frame.lineage {
                (0..frame.len as u32).for_each(|row| lineage.visit(row, false, &mut mark));
            }
        }
        let others = read.iter().filter(|(table, _)| table != own);
        Ok(others.map(|(_, rows)| lookback_kernels::rows::count(rows)).sum())
    }
}

/// The rows behind a grouping are counted where they enter it, so it need not be run.
fn gives_groups(plan: &Plan) -> bool {
    match &plan.node {
        Node::Aggregate { .. } => true,
        Node::Project { input, .. } | Node::Filter { input, .. } | Node::Sort { input, .. } => gives_groups(input),
        _ => false,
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
