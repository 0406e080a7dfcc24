//! Subqueries in expressions: a value, `exists` and `in`.

use super::frame::{Bindings, number_column};
use super::{Frame, eval, run_bound};
use crate::data::copy::packed;
use crate::plan::{Expr, Plan, Subquery};
use crate::{Column, ErrorKind, Groups, KeyIndex, NO_ROW, Result, Type};
use lookback_kernels::bits;
use std::rc::Rc;

pub(super) fn evaluate(kind: Subquery, plan: &Plan, args: &[Expr], frame: &Frame) -> Result<Column> {
    let args = args.iter().map(|arg| eval::evaluate(arg, frame)).collect::<Result<Vec<_>>>()?;
    let (outer, tested) = args.split_at(args.len() - if kind == Subquery::In { plan.fields.len() } else { 0 });

    // For each outer row, its binding; a single entry when the subquery is the same for all.
    let (result, asking) = if plan.correlated {
        let groups = Groups::new(outer, frame.len);
        let values = outer.iter().map(|column| column.take(&groups.first_rows)).collect::<Result<_>>()?;
        (run_bound(plan, Some(&Rc::new(Bindings { values, count: groups.count() })))?, groups.of_row)
    } else {
        (run_bound(plan, None)?, vec![0; if kind == Subquery::In { frame.len } else { 1 }])
    };
    let mut answers = vec![Vec::new(); result.binding_count()];
    (0..result.len).for_each(|row| answers[result.binding(row) as usize].push(row as u32));

    match kind {
        Subquery::Exists => {
            Column::build(Type::Boolean, asking.len(), |row| Ok(Some(!answers[asking[row] as usize].is_empty())))
        }
        Subquery::Scalar if answers.iter().any(|rows| rows.len() > 1) => Err(ErrorKind::InvalidInput
            .error("More than one row returned by a subquery used as an expression")
            .help("reduce it to one row, with an aggregate such as max() or with `limit 1`")),
        Subquery::Scalar => {
            let answer = |&binding: &u32| answers[binding as usize].first().copied().unwrap_or(NO_ROW);
            result.column(0)?.take(&asking.iter().map(answer).collect::<Vec<_>>())
        }
        Subquery::In => membership(tested, &asking, &result, &answers),
    }
}

/// True when the subquery has the tested values; else null when it has rows, and a null is among them or the values.
fn membership(tested: &[Column], asking: &[u32], result: &Frame, answers: &[Vec<u32>]) -> Result<Column> {
    let set = (0..tested.len()).map(|at| result.column(at)).collect::<Result<Vec<_>>>()?;
    let (mut set_key, mut tested_key) = (set.clone(), tested.to_vec());
    if let Some(bindings) = result.binding_column() {
        set_key.push(bindings?);
        tested_key.push(number_column(asking)?);
    }
    let found = KeyIndex::new(&set_key, result.len).find(&tested_key, asking.len());
    if set.iter().chain(tested).all(|column| column.validity().is_none()) {
        return Ok(Column::from_bits(packed(bits::real(&found), found.len()), None));
    }

    let has_null = |columns: &[Column], row: usize| columns.iter().any(|column| column.is_null(row));
    let with_null = |rows: &Vec<u32>| rows.iter().copied().filter(|&row| has_null(&set, row as usize)).collect();
    let answers_with_null: Vec<Vec<u32>> = answers.iter().map(with_null).collect();
    Column::build(Type::Boolean, asking.len(), |row| {
        let candidates = if has_null(tested, row) {
            &answers[asking[row] as usize]
        } else if found[row] == NO_ROW {
            &answers_with_null[asking[row] as usize]
        } else {
            return Ok(Some(true));
        };
        Ok(candidates.is_empty().then_some(false))
    })
}
