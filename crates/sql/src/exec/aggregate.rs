//! Hash grouping.

use super::frame::number_column;
use super::lazy::Lazy;
use super::{Frame, evaluate, key_columns, row_order, rows_where};
use crate::plan::{AggregateCall, Expr, Sets};
use crate::{Column, Groups, NO_ROW, Result};
use std::ops::Range;

pub(super) fn aggregate(frame: &Frame, keys: &[Expr], calls: &[AggregateCall]) -> Result<Frame> {
    let (groups, mut output) = if keys.is_empty() {
        // Without keys there is a row even for no input: one for each binding.
        let of_row = frame.outer.as_ref().map_or_else(|| vec![0; frame.len], |(_, of_row)| of_row.to_vec());
        let output =
            frame.outer.as_ref().map_or(Frame::new(Vec::new(), 1), |(bindings, _)| Frame::of_bindings(bindings));
        (Groups { of_row, first_rows: vec![NO_ROW; output.len] }, output)
    } else {
        let columns = key_columns(frame, keys)?;
        let groups = Groups::new(&columns, frame.len);
        let columns = columns[columns.len() - keys.len()..].iter().cloned().map(Lazy::ready).collect();
        let output = Frame { columns, ..frame.clone() }.take(&groups.first_rows);
        (groups, output)
    };
    let members = groups.members();
    let ranges: Vec<_> = members.starts.windows(2).map(|pair| pair[0]..pair[1]).collect();
    for call in calls {
        let mut rows = members.rows.clone();
        let order = row_order(frame, &call.order)?;
        (0..groups.count()).for_each(|group| order.sort(&mut rows[members.range(group)]));
        output.columns.push(Lazy::ready(reduce(call, frame, &groups, rows, &ranges)?));
    }
    Ok(output.derived_from_groups(frame, &groups))
}

/// The call's value for each range of `rows`. `distinct` keeps a value's first row within each of the `groups`.
pub(super) fn reduce(
    call: &AggregateCall,
    frame: &Frame,
    groups: &Groups,
    mut rows: Vec<u32>,
    ranges: &[Range<u32>],
) -> Result<Column> {
    let args = call.args.iter().map(|arg| evaluate(arg, frame)).collect::<Result<Vec<_>>>()?;
    if let Some(filter) = &call.filter {
        let mut passes = vec![false; frame.len];
        rows_where(frame, std::slice::from_ref(filter))?.into_iter().for_each(|row| passes[row as usize] = true);
        rows.iter_mut().filter(|row| !passes[**row as usize]).for_each(|row| *row = NO_ROW);
    }
    if call.distinct {
        let values = Groups::new(&[args.clone(), vec![number_column(&groups.of_row)?]].concat(), frame.len);
        let mut seen = vec![false; values.count()];
        for row in rows.iter_mut().filter(|row| **row != NO_ROW) {
            if std::mem::replace(&mut seen[values.of_row[*row as usize] as usize], true) {
                *row = NO_ROW;
            }
        }
    }
    (call.kernel)(&Sets { args: &args, rows: &rows, ranges, ty: call.ty })
}
