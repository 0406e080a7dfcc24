//! Puts rows in window order, and finds each row's partition, peers and frame.

use super::{Frame, evaluate, key_columns, row_order};
use crate::data::order::{Direction, compare_cells};
use crate::plan::{Bound, WindowCall};
use crate::{Groups, Result, bail};
use std::ops::Range;

/// The most rows that the frames of one call may feed to an aggregate.
const MAX_FRAME_WORK: u64 = 1_000_000_000;

/// Rows by partition, then by the window's order. A position is an index into `rows`.
pub(super) struct Layout {
    pub rows: Vec<u32>,
    pub partitions: Groups,
    partition_starts: Vec<u32>,
    /// For each position, its run of tied rows; runs are numbered across all partitions.
    pub tie_of: Vec<u32>,
    tie_starts: Vec<u32>,
}

impl Layout {
    pub fn new(frame: &Frame, call: &WindowCall) -> Result<Self> {
        let partitions = Groups::new(&key_columns(frame, &call.partition)?, frame.len);
        let (mut members, order) = (partitions.members(), row_order(frame, &call.order)?);
        let (mut tie_of, mut tie_starts) = (Vec::with_capacity(frame.len), Vec::new());
        for partition in 0..partitions.count() {
            let range = members.range(partition);
            order.sort(&mut members.rows[range.clone()]);
            for at in range.clone() {
                if at == range.start || order.compare(members.rows[at - 1], members.rows[at]).is_ne() {
                    tie_starts.push(at as u32);
                }
                tie_of.push(tie_starts.len() as u32 - 1);
            }
        }
        tie_starts.push(frame.len as u32);
        Ok(Self { rows: members.rows, partitions, partition_starts: members.starts, tie_of, tie_starts })
    }

    pub fn partition(&self, at: usize) -> Range<usize> {
        let partition = self.partitions.of_row[self.rows[at] as usize] as usize;
        self.partition_starts[partition] as usize..self.partition_starts[partition + 1] as usize
    }

    /// The positions that tie with `at`.
    pub fn peers(&self, at: usize) -> Range<usize> {
        let tie = self.tie_of[at] as usize;
        self.tie_starts[tie] as usize..self.tie_starts[tie + 1] as usize
    }

    /// The frame of each position.
    pub fn frames(&self, frame: &Frame, call: &WindowCall) -> Result<Vec<Range<u32>>> {
        let direction = call.order.first().map(|key| key.direction).unwrap_or_default();
        let starts = self.edges(frame, &call.frame[0], direction, false)?;
        let ends = self.edges(frame, &call.frame[1], direction, true)?;
        let frames: Vec<_> = starts.into_iter().zip(ends).map(|(start, end)| start..end.max(start)).collect();
        let restarted = frames.windows(2).filter(|pair| pair[0].start != pair[1].start);
        if restarted.map(|pair| pair[1].len() as u64).sum::<u64>() > MAX_FRAME_WORK {
            bail!(Unsupported, "a sliding window frame this wide over this many rows");
        }
        Ok(frames)
    }

    /// For each position, the first position of its frame; or, with `end`, the one after the last.
    fn edges(&self, frame: &Frame, bound: &Bound, direction: Direction, end: bool) -> Result<Vec<u32>> {
        let each = |edge: &dyn Fn(usize, Range<usize>) -> i64| {
            let clamped =
                |at| edge(at, self.partition(at)).clamp(self.partition(at).start as i64, self.partition(at).end as i64);
            (0..self.rows.len()).map(|at| clamped(at) as u32).collect()
        };
        let after = i64::from(end);
        Ok(match bound {
            Bound::Unbounded => each(&|_, _| if end { i64::MAX } else { 0 }),
            Bound::Rows(offset) => each(&|at, _| offset.saturating_add(at as i64 + after)),
            Bound::Groups(offset) => each(&|at, _| {
                let tie = offset.saturating_add(i64::from(self.tie_of[at]) + after);
                self.tie_starts[tie.clamp(0, self.tie_starts.len() as i64 - 1) as usize].into()
            }),
            Bound::Range { key, limit } => {
                let (key, limit) = (evaluate(key, frame)?, evaluate(limit, frame)?);
                each(&|at, partition| {
                    let row = self.rows[at] as usize;
                    if limit.is_null(row) {
                        return if end { self.peers(at).end } else { self.peers(at).start } as i64;
                    }
                    let comes_before = |&other: &u32| {
                        if key.is_null(other as usize) {
                            return direction.nulls_first;
                        }
                        let order = compare_cells(&key, other as usize, &limit, row);
                        (if direction.descending { order.is_gt() } else { order.is_lt() }) || (end && order.is_eq())
                    };
                    (partition.start + self.rows[partition].partition_point(comes_before)) as i64
                })
            }
        })
    }
}
