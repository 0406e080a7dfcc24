//! What a reviewer would object to in a model, however one history happens to come out.

use super::{Draft, Filter};
use lookback_player::audit::Position;
use lookback_sql::Anchor;
use lookback_sql::outline::{LowerBound, Term, Window};
use lookback_sql::time::{SECOND, Unit};

impl Draft {
    /// Whether a filter compares one time of the sources with the watermark of another.
    pub fn mixes_clocks(&self) -> bool {
        self.bounds().into_iter().any(|(_, bound)| {
            let watermark = bound.watermark.as_ref().filter(|it| it.column.0 == self.model().relation);
            let reads = watermark.and_then(|it| self.output(&it.column.1)).map_or(&[][..], |it| &it.reads);
            // The tables of a union can share a column's name and its clock.
            let is_tested = |name: &String| bound.value.reads.iter().any(|(_, tested)| tested == name);
            !reads.is_empty() && !reads.iter().any(|(_, name)| is_tested(name))
        })
    }

    /// Whether a cutoff falls inside a period whose rows are taken together. Rows that agree then do so by luck.
    pub fn cuts_a_period(&self) -> bool {
        self.cuts_a_period_now() || self.cuts_a_period_if_late()
    }

    /// No job starts on the dot. A cutoff that follows the clock falls on the start of a day only if it is rounded.
    pub fn cuts_a_period_if_late(&self) -> bool {
        if !self.bounds_on_the_way().any(|(_, bound)| bound.anchor == Anchor::Clock) {
            return false;
        }
        let mut database = self.database.clone();
        database.set_clock(database.clock() + SECOND);
        Self::read(&self.runner, &database, &self.name).is_ok_and(|late| late.cuts_a_period_now())
    }

    fn cuts_a_period_now(&self) -> bool {
        self.bounds_on_the_way().any(|(filter, bound)| {
            let Some(period) = self.period_of(filter, bound).filter(|period| bound.value.grain < Some(*period)) else {
                return false;
            };
            let is_start = |at: i64| period.truncate(at) == Ok(at);
            // A cutoff that moves by days falls on the first of a month once, and not the day after.
            let stays_on_starts = match bound.anchor {
                Anchor::Greatest => self.cutoff_grain(bound) >= Some(period),
                Anchor::Clock => period <= Unit::Day || self.cutoff_grain(bound) >= Some(period),
                _ => true,
            };
            bound.is_strict
                || !stays_on_starts
                || Position::of(&bound.bound).is_some_and(|cutoff| !is_start(cutoff.at as i64))
        })
    }

    /// Whether a filter may let only some of the rows of a group through, as the group is not told by the filtered time.
    /// The lines of an order that is filtered on its own time do all get through, but nothing here can know it.
    pub fn may_split_groups(&self) -> bool {
        let looks_back = self.bounds().iter().any(|(filter, _)| self.follows_windows(*filter));
        let mut conditions = self.incremental_conditions().into_iter().filter(|it| it.select.is_on_the_way);
        if !looks_back && conditions.any(|it| self.has_endless_window(it)) {
            return true;
        }
        self.bounds_on_the_way().any(|(filter, bound)| {
            let is_on_time = |term: &Term| term.reads.iter().any(|read| bound.value.reads.contains(read));
            let is_harmless = |terms: &Vec<Term>| {
                let mut windows = self.downstream(filter).flat_map(|select| &select.windows);
                windows.any(|window| window.partition == *terms && self.needs_no_earlier_rows(window, bound))
            };
            self.groupings(filter).iter().any(|terms| !terms.iter().any(is_on_time) && !is_harmless(terms))
        })
    }

    /// Whether the rows that pass a filter go into a window function with no partition, such as a running total.
    pub(super) fn has_endless_window(&self, filter: Filter) -> bool {
        self.downstream(filter).flat_map(|select| &select.windows).any(|window| window.partition.is_empty())
    }

    fn needs_no_earlier_rows(&self, window: &Window, bound: &LowerBound) -> bool {
        if self.full.outline.outputs.iter().any(|output| output.is_windowed) {
            return window.reach.is_some() && self.bounds().iter().any(|(filter, _)| self.follows_windows(*filter));
        }
        // It picks one version of a key, and the newest is the one that passes the filter or wins the merge.
        window.order.first().is_some_and(|order| order.reads == bound.value.reads)
            || self.incremental.text.config("merge_update_condition").is_some()
    }

    fn bounds_on_the_way(&self) -> impl Iterator<Item = (Filter<'_>, &LowerBound)> {
        self.bounds().into_iter().filter(|(filter, _)| filter.select.is_on_the_way)
    }
}
