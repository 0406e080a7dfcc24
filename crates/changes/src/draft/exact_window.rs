//! A window of exactly the length that is asked for, narrower or wider than the model's own.

use super::Draft;
use super::window::{Dial, recounted, shortest};
use lookback_dbt::{Batches, Runner};
use lookback_sql::outline::LowerBound;
use lookback_sql::time::DAY;

/// The window that a model has. Lengths are in microseconds.
#[derive(Clone, Copy)]
pub struct OwnWindow {
    pub length: i64,
    /// The unit that the model counts it in. It is `None` if it has none, and any length would do.
    pub unit: Option<i64>,
}

impl OwnWindow {
    /// Whether the unit is a month or longer, and so counts at its shortest.
    pub fn counts_months(self) -> bool {
        self.unit >= Some(28 * DAY)
    }

    /// What such a unit counts a month as.
    pub fn month(self) -> i64 {
        let unit = self.unit.unwrap_or_default();
        unit / (unit / (28 * DAY)).clamp(1, 12)
    }
}

impl Draft {
    /// `None` if no filter on a time has a window, or can be given one.
    pub fn own_window(&self) -> Option<OwnWindow> {
        if let Some(batches) = self.batches() {
            let unit = batches.size.one().total_micros() as i64;
            return Some(OwnWindow { length: batches.lookback * unit, unit: Some(unit) });
        }
        let windows = self.windows();
        let (bound, dials) = windows.iter().min_by_key(|(_, dials)| length_of(dials))?;
        let grain = || self.cutoff_grain(bound).and_then(shortest);
        Some(OwnWindow { length: length_of(dials), unit: main_dial(dials).map(|it| it.step as i64).or_else(grain) })
    }

    /// The narrowest filter gets this window, and the others keep their distance from it.
    /// `None` if the model cannot count it: hours, for a cutoff that is rounded to its day.
    pub(super) fn with_window(&self, length: i64) -> Option<Runner> {
        let own = self.own_window()?;
        if length == own.length {
            return Some(self.runner.clone());
        }
        if self.batches().is_some() {
            let count = own.unit.filter(|unit| length % unit == 0).map(|unit| length / unit)?;
            return self.edited(vec![self.incremental.text.set_config("lookback", &count.to_string())]);
        }
        let (mut edits, more) = (Vec::new(), length - own.length);
        for (bound, dials) in self.windows() {
            let Some(dial) = main_dial(&dials) else {
                edits.push(self.moved_back(bound, more as f64).filter(|(_, added)| *added == more as f64)?.0);
                continue;
            };
            let (count, rest) = (more.div_euclid(dial.step as i64), more.rem_euclid(dial.step as i64));
            if rest != 0 {
                return self.with_window_and_rest(length - rest, rest).filter(|_| !own.counts_months());
            }
            edits.push(recounted(&dial.spot, dial.count.checked_add_signed(count)?));
        }
        self.edited(edits)
    }

    /// For a length that is no whole number of the model's unit: the rest is taken from the cutoff as a whole.
    fn with_window_and_rest(&self, whole: i64, rest: i64) -> Option<Runner> {
        let units = self.windows().into_iter().filter_map(|(_, dials)| Some(main_dial(&dials)?.step as i64));
        let own = self.own_window()?.length;
        if units.into_iter().any(|unit| (whole - own) % unit != 0) {
            return None;
        }
        let draft = self.with_runner(&self.with_window(whole)?).ok()?;
        let edit = |(bound, _): (&LowerBound, _)| {
            Some(draft.moved_back(bound, rest as f64).filter(|(_, added)| *added == rest as f64)?.0)
        };
        draft.edited(draft.windows().into_iter().map(edit).collect::<Option<_>>()?)
    }

    fn batches(&self) -> Option<Batches> {
        self.project.ancestry(&self.name).pop()?.batches
    }

    /// The filters on a time whose window can be changed, each with the numbers that set it.
    fn windows(&self) -> Vec<(&LowerBound, Vec<Dial>)> {
        let bounds = self.bounds().into_iter().enumerate().filter(|(_, (_, bound))| !bound.value.ty.is_number());
        let dialled = bounds.map(|(at, (_, bound))| (bound, self.dials(at, bound)));
        dialled.filter(|(bound, dials)| self.widen(bound, dials, DAY as f64).is_some()).collect()
    }
}

/// Of `7 days - 2 hours`, the days are the window.
pub(super) fn main_dial(dials: &[Dial]) -> Option<&Dial> {
    dials.iter().filter(|dial| dial.step > 0.0).max_by(|a, b| a.step.total_cmp(&b.step))
}

fn length_of(dials: &[Dial]) -> i64 {
    dials.iter().map(|dial| dial.count as f64 * dial.step).sum::<f64>() as i64
}
