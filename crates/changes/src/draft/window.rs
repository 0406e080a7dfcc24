//! The window of a filter, however it is spelled.
//!
//! It may be `interval '3 days'`, a var, a macro's argument or a `timedelta` in Jinja. So each number that the cutoff is
//! made from is raised in turn, and the model compiled again: a number that moves the cutoff back is the window, and the
//! distance moved tells its unit.

use super::Draft;
use super::cutoff::period_name;
use super::exact_window::main_dial;
use lookback_dbt::{Edit, Runner, Spot};
use lookback_player::audit::{Position, time_window, unit_size};
use lookback_report::{Window, WindowUnit};
use lookback_sql::outline::LowerBound;
use lookback_sql::time::{DAY, HOUR, MINUTE, SECOND, Unit};
use lookback_sql::{Anchor, Type};

/// Enough hours to move a cutoff that is rounded to its month, and few enough years to stay in the calendar.
const NUDGE: u64 = 1_000;
/// How many numbers are tried for one cutoff.
const MOST_NUMBERS: usize = 16;
/// What one more of a window's number can add. A month and what is made of months count at their shortest.
const STEPS: [i64; 9] = [SECOND / 1_000, SECOND, MINUTE, HOUR, DAY, 7 * DAY, 28 * DAY, 89 * DAY, 365 * DAY];

/// A number in the project that sets a window.
pub(super) struct Dial {
    pub spot: Spot,
    pub count: u64,
    /// What one more adds: microseconds, or a plain number if the filtered column is one. Negative if it takes away.
    pub step: f64,
}

impl Draft {
    /// Widens each filter whose window is narrower than this. It gives the window that the narrowest then has.
    pub fn widened(&self, wanted: Window) -> Option<(Runner, Window)> {
        let length = wanted.amount * unit_size(wanted.unit);
        let in_unit = |length: f64| match wanted.unit {
            WindowUnit::Number => Window { amount: length, ..wanted },
            unit => time_window(length, unit),
        };
        if let Some(batches) = self.project.ancestry(&self.name).pop()?.batches {
            let step = batches.size.one().total_micros() as f64;
            let count = (length / step).ceil();
            let edit = self.incremental.text.set_config("lookback", &count.to_string());
            return Some((
                self.edited(Vec::from_iter((count > batches.lookback as f64).then_some(edit)))?,
                in_unit(count * step),
            ));
        }
        let bounds = self.bounds();
        let dials: Vec<_> = (0..bounds.len()).map(|at| self.dials(at, bounds[at].1)).collect();
        let current = |at: usize| dials[at].iter().map(|dial| dial.count as f64 * dial.step).sum::<f64>();
        let (mut edits, mut reached) = (Vec::new(), f64::INFINITY);
        for (at, (_, bound)) in bounds.iter().enumerate() {
            // Two filters on one column, as around a window function, keep their distance.
            let on_column = (0..bounds.len()).filter(|&other| bounds[other].1.value.reads == bound.value.reads);
            let narrowest = on_column.map(current).fold(f64::INFINITY, f64::min);
            if length > narrowest && bound.value.ty.is_number() == (wanted.unit == WindowUnit::Number) {
                let (edit, added) = self.widen(bound, &dials[at], length - narrowest)?;
                edits.push(edit);
                reached = reached.min(narrowest + added);
            }
        }
        Some((self.edited(edits)?, in_unit(reached)))
    }

    /// Adds a length to the windows of the first so many bounds.
    pub(super) fn widened_by(&self, length: f64, count: usize) -> Option<Runner> {
        let bounds = self.bounds().into_iter().take(count).enumerate();
        let edits = bounds.map(|(at, (_, bound))| Some(self.widen(bound, &self.dials(at, bound), length)?.0));
        self.edited(edits.collect::<Option<_>>()?)
    }

    /// The edit, and the length that it adds.
    pub(super) fn widen(&self, bound: &LowerBound, dials: &[Dial], length: f64) -> Option<(Edit, f64)> {
        if let Some(dial) = main_dial(dials) {
            let more = (length / dial.step).ceil();
            return Some((recounted(&dial.spot, dial.count.checked_add(more as u64)?), more * dial.step));
        }
        let whole = bound.bound_at.as_ref()?;
        let is_fixed = bound.anchor == Anchor::Literal && self.incremental.text.is_copied(whole.clone());
        if bound.is_shifted || is_fixed {
            return None;
        }
        self.moved_back(bound, length)
    }

    /// The edit that takes a length from a bound as a whole, and that length once it is rounded up to the bound's period.
    pub(super) fn moved_back(&self, bound: &LowerBound, length: f64) -> Option<(Edit, f64)> {
        let spot = self.incremental.spot(bound.bound_at.as_ref()?)?;
        if bound.value.ty.is_number() {
            let lowered = format!("{} - {}", spot.text(), length.ceil());
            return Some(((spot, lowered), length.ceil()));
        }
        let unit = self.unit_for(bound, length);
        let step = shortest(unit)? as f64;
        let (count, name) = ((length / step).ceil(), period_name(unit));
        let interval = if self.dialect().needs_interval_unit() {
            format!("interval {count} {name}")
        } else {
            format!("interval '{count} {name}{}'", plural(count as u64))
        };
        let earlier = format!("{} - {interval}", self.typed_bound(bound, spot.text()));
        Some(((spot, earlier), count * step))
    }

    /// The period on whose starts a cutoff falls, by its rounding or by what it is made from.
    pub(super) fn cutoff_grain(&self, bound: &LowerBound) -> Option<Unit> {
        let watermark = bound.watermark.as_ref().and_then(|watermark| self.output(&watermark.column.1));
        let is_dated = bound.value.ty == Type::Date || watermark.is_some_and(|it| it.ty == Type::Date);
        let rounding = bound.rounding.as_ref().map(|(unit, _)| *unit);
        rounding.max(watermark.and_then(|it| it.grain)).max(is_dated.then_some(Unit::Day))
    }

    /// A cutoff that falls on the start of a period stays on one.
    fn unit_for(&self, bound: &LowerBound, length: f64) -> Unit {
        let period = self.cutoff_grain(bound);
        let divides = |unit: &Unit| length % unit.one().total_micros() as f64 == 0.0;
        let whole = [Unit::Day, Unit::Hour, Unit::Minute].into_iter().find(divides).unwrap_or(Unit::Second);
        period.map_or(whole, |period| period.max(whole))
    }

    /// `at` is the position of the bound among the model's.
    pub(super) fn dials(&self, at: usize, bound: &LowerBound) -> Vec<Dial> {
        let Some(before) = Position::of(&bound.bound) else { return Vec::new() };
        let mut numbers = Vec::<(Spot, u64)>::new();
        for spot in bound.literals.iter().flat_map(|literal| self.incremental.text.ingredients(literal.clone())) {
            let new: Vec<_> = numbers_in(&spot).into_iter().filter(|number| !numbers.contains(number)).collect();
            numbers.extend(new);
        }
        let dial = |(spot, count): (Spot, u64)| {
            let runner = self.edited(vec![recounted(&spot, count.checked_add(NUDGE)?)])?;
            let moved = self.with_runner(&runner).ok()?;
            let step = (before.at - Position::of(&moved.bounds().get(at)?.1.bound)?.at) / NUDGE as f64;
            // A rounded cutoff moves by jumps, so the step is only near its unit.
            let near = STEPS.into_iter().map(|it| it as f64).find(|unit| (0.7..1.5).contains(&(step.abs() / unit)));
            let step = if before.is_time { near?.copysign(step) } else { step };
            (step != 0.0).then_some(Dial { spot, count, step })
        };
        numbers.into_iter().take(MOST_NUMBERS).filter_map(dial).collect()
    }
}

/// The least that one of a unit can last.
pub(super) fn shortest(unit: Unit) -> Option<i64> {
    // An interval counts a year as 360 days.
    STEPS.into_iter().rfind(|step| i128::from(*step) <= unit.one().total_micros() * 31 / 30)
}

/// The whole numbers that stand on their own in a literal or a constant: not those of a date or of a name.
fn numbers_in(spot: &Spot) -> Vec<(Spot, u64)> {
    let is_part = |c: char| c.is_alphanumeric() || "_-:.".contains(c);
    let mut found = Vec::new();
    let mut start = spot.range.start;
    for word in spot.text().split_inclusive(|c| !is_part(c)) {
        let digits = word.trim_end_matches(|c| !is_part(c)).trim_start_matches('-');
        let at = start + word.len() - word.trim_start_matches('-').len();
        found.extend(digits.parse().ok().map(|count| (spot.moved(at..at + digits.len()), count)));
        start += word.len();
    }
    found
}

/// Puts another count in the place of one, so that `'1 day'` becomes `'3 days'`.
pub(super) fn recounted(number: &Spot, count: u64) -> Edit {
    let (before, after) = number.around();
    let unit = after.strip_prefix(' ').and_then(|rest| rest.split_once('\'')).map(|(unit, _)| unit);
    let is_unit = |unit: &str| unit.len() > 2 && Unit::parse(&format!("{unit}s")).is_some();
    match unit.filter(|unit| before.ends_with('\'') && is_unit(unit.trim_end_matches('s'))) {
        Some(unit) => (
            number.moved(number.range.start..number.range.end + 1 + unit.len()),
            format!("{count} {}{}", unit.trim_end_matches('s'), plural(count)),
        ),
        None => (number.clone(), count.to_string()),
    }
}

fn plural(count: u64) -> &'static str {
    if count == 1 { "" } else { "s" }
}
