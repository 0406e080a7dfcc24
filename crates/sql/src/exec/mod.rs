//! Runs a plan, one operator at a time, over whole columns.
//!
//! A correlated subquery is not run once per outer row. It runs once for all the distinct outer values together:
//! each of its rows knows which of them it belongs to, and every operator adds that to its keys.

mod aggregate;
mod eval;
mod frame;
mod join;
mod lazy;
mod lineage;
mod subquery;
mod window;
mod window_frame;

pub(crate) use eval::{evaluate, evaluate_constant, rows_where};
pub(crate) use frame::Frame;
pub(crate) use join::matching_pairs;

use crate::data::order::RowOrder;
use crate::plan::{Expr, JoinKind, Node, Plan, SortKey};
use crate::{Column, Groups, KeyIndex, NO_ROW, Result, Table, limits};
use frame::Bindings;
use lazy::Lazy;
use std::rc::Rc;

/// The rows of a plan that is not correlated.
pub(crate) fn run(plan: &Plan) -> Result<Frame> {
    run_node(plan, None).and_then(accounted)
}

fn accounted(frame: Frame) -> Result<Frame> {
    /// An operator with no rows still costs about as much as this many.
    const OVERHEAD: usize = 100;
    limits::count_work(OVERHEAD + frame.len);
    limits::check_memory().map(|()| frame)
}

/// The same, with every column computed.
pub(crate) fn run_to_table(plan: &Plan) -> Result<Table> {
    let frame = run(plan)?;
    limits::check_cells(frame.len, plan.fields.len())?;
    let column = |(at, field): (usize, &crate::Field)| Ok((field.name.clone(), frame.column(at)?));
    Ok(Table::new(plan.fields.iter().enumerate().map(column).collect::<Result<_>>()?))
}

/// The rows of a plan for each binding, or just its rows when there are no bindings.
fn run_bound(plan: &Plan, bindings: Option<&Rc<Bindings>>) -> Result<Frame> {
    match bindings {
        Some(bindings) if !plan.correlated => {
            join::join(&Frame::of_bindings(bindings), &run(plan)?, JoinKind::Inner, &[])
        }
        _ => run_node(plan, bindings),
    }
}

fn run_node(plan: &Plan, bindings: Option<&Rc<Bindings>>) -> Result<Frame> {
    let rows_of = |input: &Plan| run_bound(input, bindings).and_then(accounted);
    match &plan.node {
        Node::Scan { table, name, traced } => Ok(Frame::scan(table, traced.then_some(name))),
        Node::OneRow => Ok(Frame::new(Vec::new(), 1)),
        Node::Filter { input, conditions } => match bindings {
            // The usual correlated subquery, `where inner.id = outer.id`, is a hash join with the outer values.
            Some(bindings) if !input.correlated => {
                join::join(&Frame::of_bindings(bindings), &run(input)?, JoinKind::Inner, conditions)
            }
            _ => filter(&rows_of(input)?, conditions),
        },
        Node::Project { input, exprs } => Ok(project(rows_of(input)?, exprs)),
        Node::Join { left, right, kind, conditions } => {
            let needs_bindings = right.correlated || matches!(kind, JoinKind::Right | JoinKind::Full);
            let bindings = if needs_bindings { bindings } else { None };
            join::join(&rows_of(left)?, &run_bound(right, bindings)?, *kind, conditions)
        }
        Node::Aggregate { input, keys, calls } => aggregate::aggregate(&rows_of(input)?, keys, calls),
        Node::Window { input, calls } => window::add_windows(rows_of(input)?, calls),
        Node::Distinct { input, keys } => distinct(&rows_of(input)?, keys),
        Node::Sort { input, keys } => sort(&rows_of(input)?, keys),
        Node::Limit { input, offset, count } => Ok(limit(&rows_of(input)?, *offset, *count)),
        Node::UnionAll(inputs) => {
            Frame::concat(&inputs.iter().map(|input| rows_of(input)).collect::<Result<Vec<_>>>()?)
        }
        Node::Compare { left, right, keep_matched, all } => {
            compare_sets(&rows_of(left)?, &rows_of(right)?, *keep_matched, *all)
        }
        Node::Shared { input, .. } if plan.correlated => rows_of(input),
        Node::Shared { input, result } => {
            let kept = result.get_or_init(|| Box::new(run(input)));
            kept.downcast_ref::<Result<Frame>>().expect("only the executor keeps results").clone()
        }
    }
}

fn filter(frame: &Frame, conditions: &[Expr]) -> Result<Frame> {
    let rows = rows_where(frame, conditions)?;
    Ok(if rows.len() == frame.len { frame.clone() } else { frame.take(&rows) })
}

fn project(frame: Frame, exprs: &[Rc<Expr>]) -> Frame {
    let input = Rc::new(frame.clone());
    Frame { columns: exprs.iter().map(|expr| Lazy::computed(expr, &input)).collect(), ..frame }
}

/// The columns to group a frame by: its binding, if it has any, then `keys`.
fn key_columns(frame: &Frame, keys: &[Expr]) -> Result<Vec<Column>> {
    frame.binding_column().into_iter().chain(keys.iter().map(|key| evaluate(key, frame))).collect()
}

fn row_order(frame: &Frame, keys: &[SortKey]) -> Result<RowOrder> {
    keys.iter().map(|key| Ok((evaluate(&key.expr, frame)?, key.direction))).collect::<Result<_>>().map(RowOrder)
}

fn distinct(frame: &Frame, keys: &[Expr]) -> Result<Frame> {
    let groups = Groups::new(&key_columns(frame, keys)?, frame.len);
    Ok(frame.take(&groups.first_rows).derived_from_groups(frame, &groups))
}

fn sort(frame: &Frame, keys: &[SortKey]) -> Result<Frame> {
    let mut rows: Vec<u32> = (0..frame.len as u32).collect();
    row_order(frame, keys)?.sort(&mut rows);
    Ok(frame.take(&rows))
}

fn limit(frame: &Frame, offset: usize, count: usize) -> Frame {
    let mut seen = vec![0; frame.binding_count()];
    let within = |&row: &u32| {
        let seen = &mut seen[frame.binding(row as usize) as usize];
        *seen += 1;
        *seen > offset && *seen - offset <= count
    };
    frame.take(&(0..frame.len as u32).filter(within).collect::<Vec<_>>())
}

/// `intersect` or `except`. With `all`, a right row can match only once.
fn compare_sets(left: &Frame, right: &Frame, keep_matched: bool, all: bool) -> Result<Frame> {
    let whole_rows = |frame: &Frame| {
        frame.binding_column().into_iter().chain(frame.columns.iter().map(Lazy::get)).collect::<Result<Vec<_>>>()
    };
    let index = KeyIndex::new(&whole_rows(right)?, right.len);
    let mut unmatched = vec![0u32; index.groups().count()];
    index.groups().of_row.iter().for_each(|&group| unmatched[group as usize] += 1);
    let mut kept = Vec::new();
    for (row, group) in (0..).zip(index.find(&whole_rows(left)?, left.len)) {
        let matched = group != NO_ROW && unmatched[group as usize] > 0;
        if matched && all {
            unmatched[group as usize] -= 1;
        }
        if matched == keep_matched {
            kept.push(row);
        }
    }
    Ok(left.take(&kept))
}
