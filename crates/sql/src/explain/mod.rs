//! What a query's plan says about its result: where each row came from, what each column is made of, and which
//! cutoffs its filters apply. None of this costs anything unless it is asked for.

mod age;
mod conditions;
mod cutoff;
pub mod outline;
mod parts;
mod reads;
mod usage;

pub use conditions::Compared;
pub use cutoff::{Anchor, Cutoff, Shift};
pub use usage::{Requirement, StoredColumn, Usage};

use crate::exec::{self, Frame};
use crate::plan::{Kind, Node, Plan};
use crate::{Database, Name, Result, Table, Value};
use parts::Part;
use std::rc::Rc;

/// A row of a stored table. Views and CTEs are seen through.
pub type Origin<'a> = (&'a Name, u32);

/// A query whose rows remember the stored rows that they came from.
pub struct Traced {
    plan: Rc<Plan>,
    frame: Frame,
}

/// What the values of one output column are computed from. Filters and join conditions do not count.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ingredients {
    /// Stored columns, with their tables.
    pub columns: Vec<(Name, String)>,
    /// Literals, in the order of the query.
    pub literals: Vec<Value>,
    /// Whether it reads the clock.
    pub clock: bool,
    /// Whether it is one stored column, with nothing done to it.
    pub copied: bool,
    /// Whether a window function has a part in it, so that it depends on other rows.
    pub windowed: bool,
    /// Whether an aggregate of a `group by` has.
    pub grouped: bool,
    /// The time zone that it is last converted with, if it is.
    pub zone: Option<String>,
}

impl Database {
    /// Runs a query with row lineage.
    pub fn trace(&self, sql: &str) -> Result<Traced> {
        let plan = self.plan(sql, true)?.shared()?;
        Ok(Traced { frame: exec::run(&plan)?, plan })
    }

    /// The stored tables that a query reads, through any views. No row is read.
    pub fn tables_read(&self, sql: &str) -> Result<Vec<Name>> {
        Ok(scans(&self.plan(sql, false)?).into_iter().map(|(name, _)| name.clone()).collect())
    }

    /// Each output column of a query, with what it is computed from. No row is read.
    pub fn ingredients(&self, sql: &str) -> Result<Vec<(String, Ingredients)>> {
        let plan = self.plan(sql, false)?;
        let of_column = |position| {
            let mut found = Ingredients { copied: true, ..Ingredients::default() };
            parts::walk(&plan.column(position), &[&plan], &mut |part| {
                match part {
                    Part::Stored(table, column) => found.columns.push((table.clone(), column.to_owned())),
                    Part::Expr(expr, _) => {
                        found.copied &= matches!(expr.kind, Kind::Column(_));
                        found.clock |= matches!(expr.kind, Kind::Clock(_));
                        found.literals.extend(expr.as_literal().cloned());
                        if found.zone.is_none() && matches!(expr.kind, Kind::Call { name: "timezone", .. }) {
                            found.zone = expr.args[0].uncoerced().as_literal().map(Value::to_string);
                        }
                    }
                    Part::Aggregate { grouped, .. } => {
                        (found.copied, found.grouped) = (false, found.grouped || grouped)
                    }
                    Part::Window => (found.copied, found.windowed) = (false, true),
                }
                true
            });
            Ingredients { copied: found.copied && found.columns.len() == 1, ..found }
        };
        Ok(plan.fields.iter().enumerate().map(|(position, field)| (field.name.clone(), of_column(position))).collect())
    }
}

impl Traced {
    /// The result.
    pub fn rows(&self) -> Result<Table> {
        exec::run_to_table(&self.plan)
    }

    /// The stored rows behind the whole result, as [`Self::origins`] gives them for each row.
    pub fn all_origins(&self) -> impl Iterator<Item = Origin<'_>> {
        (0..self.frame.len as u32).flat_map(|row| self.origins(row))
    }

    /// The stored rows behind a row of the result, through filters, joins and groups.
    pub fn origins(&self, row: u32) -> Vec<Origin<'_>> {
        origins(&self.frame, row, false)
    }

    /// The same, with the rows that its window functions saw.
    pub fn origins_with_neighbours(&self, row: u32) -> Vec<Origin<'_>> {
        origins(&self.frame, row, true)
    }

    /// The stored tables that the query reads, as it read them.
    pub fn tables(&self) -> Vec<(&Name, &Table)> {
        scans(&self.plan)
    }

    /// Each comparison of a column with a lower bound, anywhere in the query: in CTEs, views and subqueries too.
    pub fn cutoffs(&self) -> Vec<Cutoff> {
        cutoff::find_all(&self.plan)
    }
}

fn scans(root: &Rc<Plan>) -> Vec<(&Name, &Table)> {
    let nodes = parts::operators(root).into_iter().map(|(plan, _)| &plan.node);
    nodes
        .filter_map(|node| if let Node::Scan { name, table, .. } = node { Some((name, table)) } else { None })
        .collect()
}

fn origins(frame: &Frame, row: u32, neighbours: bool) -> Vec<Origin<'_>> {
    let mut found = Vec::new();
    frame.lineage.iter().for_each(|lineage| lineage.visit(row, neighbours, &mut |table, row| found.push((table, row))));
    found
}
