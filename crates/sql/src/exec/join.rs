//! Hash joins. Equalities between the two sides find the candidates, and the other conditions sift them.

use super::{Frame, evaluate, rows_where};
use crate::limits::check_rows;
use crate::plan::{Comparison, Expr, JoinKind, Kind};
use crate::{Column, KeyIndex, NO_ROW, Result, bail};
use lookback_kernels::bits::{self, Bits};
use lookback_kernels::rows;

/// Candidates are sifted this many at a time, which bounds the memory of a join without an equality.
const BLOCK: usize = 1 << 16;

/// The most pairs that a join may examine.
const MAX_CANDIDATES: u64 = 200_000_000;

pub(super) fn join(left: &Frame, right: &Frame, kind: JoinKind, conditions: &[Expr]) -> Result<Frame> {
    let (mut lefts, mut rights) = matching_pairs(left, right, conditions)?;
    match kind {
        JoinKind::Semi => return Ok(left.take(&rows::among(left.len, &lefts))),
        JoinKind::Anti => return Ok(left.take(&rows::outside(left.len, &lefts))),
        _ => {}
    }
    if matches!(kind, JoinKind::Left | JoinKind::Full) {
        lefts.extend(rows::outside(left.len, &lefts));
        rights.resize(lefts.len(), NO_ROW);
    }
    if matches!(kind, JoinKind::Right | JoinKind::Full) {
        rights.extend(rows::outside(right.len, &rights));
        lefts.resize(rights.len(), NO_ROW);
    }
    Ok(left.take(&lefts).beside(right.take(&rights)))
}

/// The left and right rows of each pair that meets all the conditions, in the order of the left rows.
pub(crate) fn matching_pairs(left: &Frame, right: &Frame, conditions: &[Expr]) -> Result<(Vec<u32>, Vec<u32>)> {
    let (groups, index, others) = look_up(left, right, conditions)?;
    let members = index.groups().members();
    let every_row = Bits { bytes: None, len: left.len };
    let found = bits::set_rows(Bits { bytes: Some(&bits::real(&groups)), ..every_row }, every_row);
    let partners = |row: u32| members.of(groups[row as usize]);
    let candidates: u64 = found.iter().map(|&row| partners(row).len() as u64).sum();
    if candidates > MAX_CANDIDATES {
        bail!(
            Unsupported,
            "a join that compares more than {} million pairs of rows; join on an equality",
            MAX_CANDIDATES / 1_000_000
        );
    }
    if others.is_empty() {
        check_rows(candidates as usize, "a join")?;
    }

    let (mut lefts, mut rights, mut sifted) = (Vec::new(), Vec::new(), 0);
    for &row in &found {
        rights.extend_from_slice(partners(row));
        lefts.resize(rights.len(), row);
        if !others.is_empty() && (lefts.len() - sifted >= BLOCK || found.last() == Some(&row)) {
            let (block_lefts, block_rights) = (lefts.split_off(sifted), rights.split_off(sifted));
            for pair in rows_where(&left.take(&block_lefts).beside(right.take(&block_rights)), &others)? {
                lefts.push(block_lefts[pair as usize]);
                rights.push(block_rights[pair as usize]);
            }
            sifted = lefts.len();
            check_rows(sifted, "a join")?;
        }
    }
    Ok((lefts, rights))
}

/// Indexes the right side by the equalities. Gives each left row's group, the index, and the other conditions.
fn look_up(left: &Frame, right: &Frame, conditions: &[Expr]) -> Result<(Vec<u32>, KeyIndex, Vec<Expr>)> {
    let width = left.columns.len();
    let reads_left = |expr: &Expr| expr.is_correlated() || expr.reads(&|column| column < width);
    let reads_right = |expr: &Expr| expr.reads(&|column| column >= width);
    let opposed = |a: &Expr, b: &Expr| reads_left(a) && !reads_right(a) && reads_right(b) && !reads_left(b);

    let (mut left_key, mut right_key, mut never_null, mut others) =
        (Vec::new(), Vec::new(), Vec::<Column>::new(), Vec::new());
    if let (Some(ours), Some(theirs)) = (left.binding_column(), right.binding_column()) {
        left_key.push(ours?);
        right_key.push(theirs?);
    }
    for condition in conditions {
        let sides = match (&condition.kind, condition.args.as_slice()) {
            (Kind::Compare(Comparison::Equal | Comparison::Same), [a, b]) => {
                [(a, b), (b, a)].into_iter().find(|(a, b)| opposed(a, b))
            }
            _ => None,
        };
        let Some((ours, theirs)) = sides else {
            others.push(condition.clone());
            continue;
        };
        let column = evaluate(ours, left)?;
        if let Kind::Compare(Comparison::Equal) = condition.kind {
            never_null.push(column.clone());
        }
        left_key.push(column);
        right_key.push(evaluate(&theirs.clone().with_columns_moved(&|column| column - width), right)?);
    }

    let index = KeyIndex::new(&right_key, right.len);
    let mut groups = index.find(&left_key, left.len);
    for column in never_null.iter().filter(|column| column.validity().is_some()) {
        (0..left.len).filter(|&row| column.is_null(row)).for_each(|row| groups[row] = NO_ROW);
    }
    Ok((groups, index, others))
}
