//! The query that reduces a table, where it lives, to some dozens of lines. [`super::summary`] reads them.
//!
//! It is the one-pass model in SQL, with rows grouped by the narrowest usual window that catches them. All
//! arithmetic is on whole microseconds, and every division is exact or floored, because warehouses round differently.

use super::summary::{MARKER, PERIODS, fixed, hex};
use super::{Dialect, column};
use crate::advice::usual_windows;
use crate::failure::Result;
use crate::options::LONG_AGO;
use crate::profile::{BUSIEST_DAYS, DELAY_STEPS};
use crate::units::OLD;
use crate::warnings::future_margin;
use crate::{Anchor, Options};
use lookback_sql::time::DAY;

/// The summary query for `table`, whose times without a zone are in `zone`.
///
/// The summary fixes the columns, the schedule, the operator, the anchor and the zone. It has no key.
pub(super) fn summary_query(dialect: Dialect, table: &str, zone: &str, options: &Options) -> Result<String> {
    if options.key.as_ref().is_some_and(|key| !key.is_empty()) {
        return Err(fixed("key", "a key needs a replay of the rows, which a summary cannot do"));
    }
    if options.arrival_zone.is_some() {
        return Err(
            fixed("arrival_zone", "a query has one zone, for both columns").help("convert one of them in a view")
        );
    }
    let (rule, current) = (options.rule()?, options.question()?.current);
    let (every, shift, strictness) = (rule.every, rule.shift, rule.strictness());
    let filter = dialect.micros(&column(dialect, "filter", options.filter.as_ref())?);
    let arrival = dialect.micros(&column(dialect, "arrival", options.arrival.as_ref())?);
    let amount = options.amount.as_ref().map(|name| dialect.identifier("amount", name)).transpose()?;
    let amount = amount.map_or_else(|| "0".to_owned(), |amount| dialect.millionths(&amount));
    let day = format!("a - mod(mod(a, {DAY}) + {DAY}, {DAY})");
    let left_out = match join(options.days_left_out()?.iter().map(i64::to_string), ", ") {
        days if days.is_empty() => days,
        days => format!("\n    and (t is null or a - t <= {OLD} or {day} not in ({days}))"),
    };
    let (anchor_code, anchor) = match rule.anchor {
        Anchor::Max => (0, "case when first_newest is not null then watermark end".to_owned()),
        Anchor::Clock => (1, "run_at".to_owned()),
        Anchor::Past => (2, format!("coalesce(watermark, {LONG_AGO})")),
    };
    let counted = match rule.anchor {
        // A future date counts as if the last run before it had read it.
        Anchor::Past => format!(
            "(
    select run_at, cast(null as bigint) as t from arrived
    union all
    select greatest(run_at, t + mod(mod({shift} - t, {every}) + {every}, {every}) - {every}), t from arrived
    where t <= (select max(run_at) from arrived)
  ) as counted"
        ),
        _ => "arrived".to_owned(),
    };
    let mut windows: Vec<_> = usual_windows().chain(current).collect();
    windows.sort_unstable();
    windows.dedup();
    let periods = (0..PERIODS).map(|period| count(&format!("stretch = {period}")));
    let line = |kind: &str, fields: &mut dyn Iterator<Item = String>| {
        let fields =
            fields.map(|field| format!("\n  || coalesce(cast({field} as {}), '') || '/'", dialect.text_type()));
        format!("select '{MARKER}{kind}/'{} || 'end' as line", join(fields, ""))
    };
    let named = |fields: &[&str]| fields.iter().map(|&field| field.to_owned()).collect::<Vec<_>>().into_iter();
    let has_amount = u8::from(options.amount.is_some());
    let names = [options.filter.as_deref(), options.arrival.as_deref(), options.amount.as_deref(), Some(zone)];
    let names = names.map(|name| format!("'{}'", hex(name.unwrap_or_default().trim())));
    let setup = line(
        &format!("setup/{every}/{shift}/{strictness}/{anchor_code}/{has_amount}"),
        &mut named(&["count(*)"]).chain(names),
    );
    let totals = [
        "count(*)",
        "min(a)",
        "max(a)",
        "count(distinct day_at)",
        "count(distinct run_at)",
        "sum(runs - greatest(run, 1))",
        &count("run = 0"),
        &count("t is null"),
        &count("a <> t"),
        &count(&format!("t - a > {}", future_margin(every))),
        &count("t > a"),
        "max(t)",
        &count("run = 0 and t is not null"),
    ];
    // However far in the future a row is, only the runs that are left can read it again.
    let mean_need = format!("cast(round(avg(greatest(need, (run - runs) * {every}))) as bigint)");
    let late = ["count(*)", "max(need)", &mean_need, "sum(amount)", "sum(abs(amount))"];
    Ok(format!(
        "\
{caveat}-- Run both statements in one session, and paste the whole result into Lookback.
-- It fixes the columns, the schedule, the operator, the anchor and the zone.
-- It holds their names, counts, sums and times, and no row.
{zone}
with source_rows as (
  select {filter} as t,
    {arrival} as a,
    {amount} as amount
  from {table}
), arrived as (
  select t, a, amount, {day} as day_at,
    a + mod(mod({shift} - a, {every}) + {every}, {every}) as run_at
  from source_rows
  where a is not null{left_out}
), by_run as (
  select run_at, max(t) as newest from {counted} group by run_at
), marks as (
  select run_at,
    max(newest) over (order by run_at rows between unbounded preceding and 1 preceding) as watermark,
    first_value(newest) over (order by run_at rows between unbounded preceding and current row) as first_newest,
    cast((run_at - min(run_at) over ()) / {every} as bigint) as run,
    cast((max(run_at) over () - min(run_at) over ()) / {every} as bigint) + 1 as runs
  from by_run
), judged as (
  select t, a, amount, day_at, run_at, run, runs, floor(run / floor((runs + {PERIODS} - 1) / {PERIODS})) as stretch,
    {anchor} + {strictness} - t as need
  from arrived join marks using (run_at)
), busiest as (
  select day_at, {old} as old_rows
  from arrived group by day_at order by old_rows desc, day_at desc limit {BUSIEST_DAYS}
)
{setup}
from source_rows where a is null
union all
{totals}
from judged
union all
{late}
from judged where run > 0
group by {need_steps}
union all
{delay}
from arrived where t is not null
group by {delay_steps}
union all
{busiest}
from busiest;
",
        caveat = dialect.caveat(),
        zone = dialect.set_zone(zone)?,
        table = dialect.relation("table", table)?,
        old = count(&format!("a - t > {OLD}")),
        totals = line("totals", &mut named(&totals)),
        late = line("late", &mut named(&late).chain(periods)),
        need_steps = steps("need", &windows),
        delay = line("delay", &mut named(&["count(*)", "max(a - t)"])),
        delay_steps = steps("a - t", &DELAY_STEPS),
        busiest = line("day", &mut named(&["old_rows", "day_at"])),
    ))
}

fn count(condition: &str) -> String {
    format!("count(case when {condition} then 1 end)")
}

/// An expression that is the same for the values between two bounds, and null for null.
fn steps(value: &str, bounds: &[i64]) -> String {
    let arm = |(at, bound): (usize, &i64)| {
        format!("{}when {value} <= {bound} then {at}", if at % 3 == 0 { "\n  " } else { " " })
    };
    format!(
        "case{}\n  when {value} is not null then {} end",
        join(bounds.iter().enumerate().map(arm), ""),
        bounds.len()
    )
}

fn join(parts: impl Iterator<Item = String>, joint: &str) -> String {
    parts.collect::<Vec<_>>().join(joint)
}
