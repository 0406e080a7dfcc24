//! What the conditions of a query or of a `delete` compare.

use super::Traced;
use super::parts::{Part, operators, walk};
use crate::bind::{Binder, Bound, Write};
use crate::parse::{Source, Statement, statements};
use crate::plan::{Comparison, Expr, Kind, Node, Plan};
use crate::{Database, Name, Result};
use std::ops::Range;
use std::rc::Rc;

/// One comparison in a filter or a join.
pub struct Compared {
    /// Whether it tests for equality, and not for an order.
    pub is_equality: bool,
    /// The stored columns that each side is computed from.
    pub sides: [Vec<(Name, String)>; 2],
}

impl Database {
    /// The bytes of each condition of a query that can be replaced with `true`, to see what the query gives without it.
    pub fn conditions(&self, sql: &str) -> Result<Vec<Range<usize>>> {
        Source::new(sql, self.dialect()).conditions()
    }

    /// The comparisons by which the `delete`s among these statements choose their rows. Nothing is run.
    pub fn compared_by_deletes(&self, sql: &str) -> Vec<Compared> {
        let (source, mut found) = (Source::new(sql, self.dialect()), Vec::new());
        for statement in &statements(&source).unwrap_or_default() {
            if let Statement::Query(query) = statement
                && let Ok(Bound::Write(Write { deleted: Some(plan), .. })) =
                    Binder::new(self, &source).query_or_write(query)
            {
                found.extend(compared(&plan));
            }
        }
        found
    }
}

impl Traced {
    /// The comparisons of all its filters and joins.
    pub fn compared(&self) -> Vec<Compared> {
        compared(&self.plan)
    }
}

fn compared(root: &Rc<Plan>) -> Vec<Compared> {
    let mut found = Vec::new();
    for (plan, _) in operators(root) {
        let (Node::Filter { conditions, .. } | Node::Join { conditions, .. }) = &plan.node else { continue };
        let inputs: Vec<&Plan> = plan.node.inputs().into_iter().map(AsRef::as_ref).collect();
        let mut open: Vec<&Expr> = conditions.iter().collect();
        while let Some(expr) = open.pop() {
            match (&expr.kind, expr.args.as_slice()) {
                (Kind::Compare(kind), [left, right]) => found.push(Compared {
                    is_equality: matches!(kind, Comparison::Equal | Comparison::NotEqual | Comparison::Same),
                    sides: [stored_columns(left, &inputs), stored_columns(right, &inputs)],
                }),
                (_, args) => open.extend(args),
            }
        }
    }
    found
}

fn stored_columns(expr: &Expr, inputs: &[&Plan]) -> Vec<(Name, String)> {
    let mut columns = Vec::new();
    walk(expr, inputs, &mut |part| {
        if let Part::Stored(table, column) = part {
            columns.push((table.clone(), column.to_owned()));
        }
        true
    });
    columns
}
