//! Window functions.

use super::lazy::Lazy;
use super::lineage::Lineage;
use super::window_frame::Layout;
use super::{Frame, aggregate, evaluate};
use crate::plan::{WindowCall, WindowFunction, Windowed};
use crate::{Column, Result, Type, bail};
use lookback_kernels::rows;
use std::ops::Range;
use std::rc::Rc;

/// The frame with one more column for each call.
pub(super) fn add_windows(mut frame: Frame, calls: &[WindowCall]) -> Result<Frame> {
    for call in calls {
        let layout = Layout::new(&frame, call)?;
        let by_position = match &call.function {
            Windowed::Aggregate(inner) => aggregate::reduce(
                inner,
                &frame,
                &layout.partitions,
                layout.rows.clone(),
                &layout.frames(&frame, call)?,
            )?,
            Windowed::Positional { function, args, ignore_nulls } => {
                let args =
                    args.iter().map(|arg| evaluate(arg, &frame)?.take(&layout.rows)).collect::<Result<Vec<_>>>()?;
                positional(*function, &args, *ignore_nulls, &layout, &|| layout.frames(&frame, call))?
            }
        };
        frame.columns.push(Lazy::ready(by_position.take(&rows::positions(&layout.rows))?));
        if let Some(lineage) = frame.lineage.take() {
            let members = layout.partitions.members();
            frame.lineage = Some(Rc::new(Lineage::Windowed(lineage, layout.partitions, members)));
        }
    }
    Ok(frame)
}

/// Arguments and result are both in the layout's order.
fn positional(
    function: WindowFunction,
    args: &[Column],
    ignore_nulls: bool,
    layout: &Layout,
    frames: &dyn Fn() -> Result<Vec<Range<u32>>>,
) -> Result<Column> {
    use WindowFunction::*;
    let len = layout.rows.len();
    let number = |cell: &dyn Fn(usize, Range<usize>) -> usize| {
        Column::build(Type::BigInt, len, |at| Ok(Some(cell(at, layout.partition(at)) as i64)))
    };
    let ratio = |cell: &dyn Fn(usize, Range<usize>) -> (usize, usize)| {
        Column::build(Type::Double, len, |at| {
            Ok(Some(cell(at, layout.partition(at))).map(|(part, whole)| part as f64 / whole.max(1) as f64))
        })
    };
    match function {
        RowNumber => number(&|at, partition| at - partition.start + 1),
        Rank => number(&|at, partition| layout.peers(at).start - partition.start + 1),
        DenseRank => number(&|at, partition| (layout.tie_of[at] - layout.tie_of[partition.start]) as usize + 1),
        PercentRank => ratio(&|at, partition| (layout.peers(at).start - partition.start, partition.len() - 1)),
        CumeDist => ratio(&|at, partition| (layout.peers(at).end - partition.start, partition.len())),
        Ntile => Column::build(Type::BigInt, len, |at| {
            args[0].int(at).map(|tiles| tile(tiles, at, layout.partition(at))).transpose()
        }),
        Lag | Lead => {
            let candidates = Candidates::new(&args[0], ignore_nulls);
            Column::gather(args[0].ty(), len, &mut |at| {
                let offset = args.get(1).map_or(Some(1), |offsets| offsets.int(at))?;
                let (partition, steps) = (layout.partition(at), offset.unsigned_abs());
                let found = match offset {
                    0 => Some(at),
                    _ if (offset > 0) == (function == Lead) => candidates.nth(at + 1..partition.end, steps),
                    _ => candidates.nth_last(partition.start..at, steps),
                };
                found.map(|found| (&args[0], found)).or_else(|| Some((args.get(2)?, at)))
            })
        }
        FirstValue | LastValue | NthValue => {
            let (candidates, frames) = (Candidates::new(&args[0], ignore_nulls), frames()?);
            Column::gather(args[0].ty(), len, &mut |at| {
                let frame = frames[at].start as usize..frames[at].end as usize;
                let nth = args.get(1).map_or(Some(1), |nth| u64::try_from(nth.int(at)?).ok())?;
                Some((
                    &args[0],
                    if function == LastValue { candidates.nth_last(frame, 1) } else { candidates.nth(frame, nth) }?,
                ))
            })
        }
    }
}

/// The first tiles take one row more when the partition does not divide evenly.
fn tile(tiles: i64, at: usize, partition: Range<usize>) -> Result<i64> {
    if tiles < 1 {
        bail!(InvalidInput, "Argument for ntile must be greater than zero");
    }
    let (index, rows) = ((at - partition.start) as i64, partition.len() as i64);
    let (size, larger) = (rows / tiles, rows % tiles);
    Ok(1 + if index < larger * (size + 1) { index / (size + 1) } else { (index - larger) / size })
}

/// The positions that a function may land on: all of them, or those that are not null.
struct Candidates(Vec<usize>);

impl Candidates {
    fn new(values: &Column, ignore_nulls: bool) -> Self {
        Self((0..values.len()).filter(|&at| !(ignore_nulls && values.is_null(at))).collect())
    }

    fn within(&self, range: Range<usize>) -> &[usize] {
        &self.0[self.0.partition_point(|&at| at < range.start)..self.0.partition_point(|&at| at < range.end)]
    }

    /// Counts from one.
    fn nth(&self, range: Range<usize>, nth: u64) -> Option<usize> {
        self.within(range).get(usize::try_from(nth.checked_sub(1)?).ok()?).copied()
    }

    fn nth_last(&self, range: Range<usize>, nth: u64) -> Option<usize> {
        self.within(range).iter().rev().nth(usize::try_from(nth.checked_sub(1)?).ok()?).copied()
    }
}
