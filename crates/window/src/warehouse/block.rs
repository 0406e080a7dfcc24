//! The `is_incremental()` block, which is not the same for each grain.
//!
//! A batch replaces rows of the table, so it must hold all that each of them stands for. `where filter >= cutoff` does
//! that for single rows, and cuts a day or a customer in two.

use super::{Dialect, column};
use crate::failure::{Failure, Result};
use crate::units::UNITS;
use crate::zone::Zone;
use crate::{Anchor, Grain, Operator, Options};
use lookback_sql::time::DAY;

pub(super) fn incremental_block(dialect: Dialect, source: Option<&str>, options: &Options) -> Result<String> {
    // dbt renders the block as a template, in which a brace could open a tag.
    let name = |option: &str, name: Option<&String>| Ok(column(dialect, option, name)?.replace('{', "{{ '{' }}"));
    let (grain, rule) = (options.stated_grain()?.unwrap_or(Grain::Row), options.rule()?);
    let filter = name("filter", options.filter.as_ref())?;
    let time = name("period_of", options.period_of.as_ref().or(options.filter.as_ref()))?;
    let group_by = options.group_columns().iter().map(|column| name("group_by", Some(column)));
    let group_by = group_by.collect::<Result<Vec<_>>>()?;
    let operator = if rule.operator == Operator::After { ">" } else { ">=" };
    let cutoff = Cutoff { dialect, filter: &filter, anchor: rule.anchor, window: window(options)? };

    let changed = |values: &dyn Fn(&str) -> Vec<String>| -> Result<String> {
        let (outer, inner) = dialect.sides_of_in(&values(""), &values("changed."));
        let (source, cutoff) = (relation(source)?, cutoff.sql(None).replace('\n', "\n  "));
        // The unique_key matches no null, so no null may be read, however structs are compared.
        let guarded = if dialect == Dialect::Bigquery && group_by.len() > 1 { &group_by[..] } else { &[] };
        let guards: String = guarded.iter().map(|column| format!("\n  and changed.{column} is not null")).collect();
        Ok(format!(
            "{outer} in (\n  select {inner}\n  from {source} as changed\n  where changed.{filter} {operator} {cutoff}{guards}\n)"
        ))
    };
    let condition = match grain.period() {
        None if grain == Grain::Row => format!("{filter} {operator} {}", cutoff.sql(None)),
        None => changed(&|prefix| group_by.iter().map(|column| format!("{prefix}{column}")).collect())?,
        Some((_, period)) if time != filter => {
            changed(&|prefix| vec![dialect.truncated(&format!("{prefix}{time}"), period)])?
        }
        Some((_, period)) if rule.operator == Operator::After => {
            format!("{} > {}", dialect.truncated(&filter, period), cutoff.sql(Some(period)))
        }
        Some((_, period)) => format!("{filter} >= {}", cutoff.sql(Some(period))),
    };

    let mut notes = match grain.period() {
        None if grain == Grain::Row => vec![
            "Only for a model that keeps one row for each source row, with a unique_key.".to_owned(),
            "In a model that groups rows, this filter loses some of them.".to_owned(),
        ],
        None => vec![format!("For a model with one row for each {}, which is never null.", group_by.join(", "))],
        Some((_, "week")) => vec![format!("For a model that groups by the week of {time}, from Monday.")],
        Some((_, period)) => vec![format!("For a model that groups by the {period} of {time}.")],
    };
    if grain != Grain::Row {
        notes.push("Its unique_key must be what it groups by, and rows must not leave their group.".to_owned());
    }
    if grain != Grain::Row && rule.anchor != Anchor::Clock {
        notes.push(format!("It must also select max({filter}) as {filter}."));
    }
    if let Some(zone) = zone_name(options)?
        && (rule.anchor != Anchor::Max || grain.period().is_some())
    {
        notes.push(format!("The session's time zone must be {zone}."));
    }
    let notes: String = notes.iter().map(|note| format!("-- {note}\n")).collect();
    Ok(format!("{{% if is_incremental() %}}\n{}{notes}where {condition}\n{{% endif %}}\n", dialect.caveat()))
}

struct Cutoff<'a> {
    dialect: Dialect,
    filter: &'a str,
    anchor: Anchor,
    /// A count and its unit.
    window: Option<(i64, &'static str)>,
}

impl Cutoff<'_> {
    /// The anchor less the window, rounded down to a `period` if one is given.
    fn sql(&self, period: Option<&str>) -> String {
        let Self { dialect, filter, .. } = *self;
        let from = |anchor: &str| {
            let time = self.window.map_or(anchor.to_owned(), |(count, unit)| dialect.before(anchor, count, unit));
            period.map_or(time.clone(), |period| dialect.truncated(&time, period))
        };
        let guard = match self.anchor {
            Anchor::Clock => return from("current_timestamp"),
            Anchor::Max => String::new(),
            Anchor::Past => format!("\n  where {filter} <= current_timestamp"),
        };
        let cutoff = from(&format!("coalesce(max({filter}), '1900-01-01')"));
        format!("(\n  select {cutoff}\n  from {{{{ this }}}}{guard}\n)")
    }
}

/// The window in the largest unit that is whole; in hours at most where the clocks change, and a day may not have 24.
fn window(options: &Options) -> Result<Option<(i64, &'static str)>> {
    let window = options.question()?.current.unwrap_or(0);
    let days_vary =
        zone_name(options)?.is_some_and(|zone| Zone::parse("zone", zone).map_or(true, Zone::has_summer_time));
    let unit = UNITS.iter().find(|&&(size, _)| window > 0 && window % size == 0 && !(size == DAY && days_vary));
    Ok(unit.map(|&(size, unit)| (window / size, unit)))
}

/// The zone, if it is not UTC. A warehouse knows more of them than we do.
fn zone_name(options: &Options) -> Result<Option<&str>> {
    match options.zone.as_deref().map(str::trim) {
        Some(zone) if !zone.chars().all(|c| c.is_ascii_alphanumeric() || "/_+-:".contains(c)) => {
            Err(Failure::option("zone", zone, "a time zone such as UTC or Europe/Paris"))
        }
        zone => Ok(zone.filter(|zone| !zone.eq_ignore_ascii_case("UTC"))),
    }
}

/// What the model reads, as dbt names it. With no name, dbt stops at a reference that says what is missing.
fn relation(source: Option<&str>) -> Result<String> {
    let source = source.unwrap_or("what_this_model_reads").trim();
    let is_name = |part: &&str| !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    match source.split('.').collect::<Vec<_>>()[..] {
        [model] if is_name(&model) => Ok(format!("{{{{ ref('{model}') }}}}")),
        [schema, table] if [schema, table].iter().all(is_name) => {
            Ok(format!("{{{{ source('{schema}', '{table}') }}}}"))
        }
        _ => Err(Failure::option("source", source, "a model such as stg_orders, or a source such as raw.orders")),
    }
}
