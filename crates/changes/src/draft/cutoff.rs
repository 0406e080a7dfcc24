//! Changes of a filter's comparison: its column, its operator, its rounding and what it does with nulls.

use super::{Draft, Filter, columns_in_sight};
use lookback_dbt::{Edit, Runner};
use lookback_report::NullPlace;
use lookback_sql::outline::{LowerBound, Term};
use lookback_sql::time::Unit;
use lookback_sql::{Anchor, StoredColumn, Type};

impl Draft {
    /// Filters on another column, and takes the watermark from that same column.
    /// With `afresh`, the cutoff becomes the bare watermark, whatever it was.
    pub(super) fn filtered_on(&self, name: &str, afresh: bool) -> Option<Runner> {
        let bounds = self.bounds();
        let needs_watermark = |bound: &LowerBound| afresh || bound.anchor != Anchor::Clock;
        let mut carried = None;
        for (filter, bound) in bounds.iter().filter(|(_, bound)| needs_watermark(bound)) {
            let Some(column) = counterpart(*filter, bound, name) else { continue };
            carried = carried.as_ref().unwrap_or(self).carrying(column).or(carried);
        }
        let draft = carried.as_ref().unwrap_or(self);
        let mut edits = Vec::new();
        for (filter, bound) in draft.bounds() {
            let Some(column) = counterpart(filter, bound, name) else { continue };
            if !bound.value.is(column) {
                edits.extend(draft.incremental.replace(&bound.value_at, &draft.spell_stored(filter.select, column)?)?);
            }
            if needs_watermark(bound) {
                edits.extend(draft.watermark_on(bound, draft.output_of(column)?, afresh)?);
            }
        }
        if edits.is_empty() { carried.map(|draft| draft.runner) } else { draft.edited(edits) }
    }

    fn watermark_on(&self, bound: &LowerBound, column: &Term, afresh: bool) -> Option<Vec<Edit>> {
        let (reading, name) = (&self.incremental, self.dialect().spell(&column.name));
        let old =
            bound.watermark.as_ref().map_or(Some(&bound.value), |it| self.output(&it.column.1).or(Some(column)))?;
        if old.ty.is_number() == column.ty.is_number() && !afresh {
            if let Some(edits) = bound.watermark.as_ref().and_then(|it| reading.replace(&it.argument, &name)) {
                return Some(edits);
            }
            let in_jinja = reading.rename(bound.bound_at.as_ref()?, &bound.value.name, &name);
            if !in_jinja.is_empty() {
                return Some(in_jinja);
            }
        }
        Some(vec![(reading.spot(bound.bound_at.as_ref()?)?, self.fresh_watermark(column))])
    }

    pub(super) fn fresh_watermark(&self, column: &Term) -> String {
        let (name, fallback) = (self.dialect().spell(&column.name), least(column.ty));
        format!("(select coalesce(max({name}), {fallback}) from {{{{ this }}}})")
    }

    pub(super) fn with_operator(&self, operator: &str) -> Option<Runner> {
        let mut edits = Vec::new();
        for (_, bound) in self.bounds() {
            let Some(written) = &bound.operator else { continue };
            let is_reversed = self.incremental.sql(written).starts_with('<');
            let new = if is_reversed { operator.replace('>', "<") } else { operator.to_owned() };
            edits.extend(self.incremental.replace(written, &new)?);
        }
        self.edited(edits)
    }

    pub(super) fn rounded(&self, period: &str) -> Option<Runner> {
        let (reading, unit, mut edits) = (&self.incremental, Unit::parse(period)?, Vec::new());
        for (_, bound) in self.bounds().into_iter().filter(|(filter, _)| filter.select.is_on_the_way) {
            match &bound.rounding {
                Some((own, name)) if *own != unit && !name.is_empty() && reading.text.is_copied(name.clone()) => {
                    edits.push((reading.spot(name)?, format!("'{period}'")));
                }
                Some((own, _)) if *own == unit && !bound.is_shifted => {}
                _ => {
                    let spot = reading.spot(bound.bound_at.as_ref()?)?;
                    let rounded =
                        self.truncated(&self.typed_bound(bound, spot.text()), bound.bound.natural_type(), unit);
                    edits.push((spot, rounded));
                }
            }
        }
        self.edited(edits)
    }

    /// A time, rounded down to a period, in the warehouse's own SQL.
    pub(super) fn truncated(&self, time: &str, ty: Type, unit: Unit) -> String {
        let [of_date, of_timestamp] = self.dialect().truncations();
        let form = if ty == Type::Date { of_date } else { of_timestamp };
        form.replace("{period}", &period_name(unit)).replace("{time}", time)
    }

    /// A bound that is a bare string takes its type from the column beside it, and needs one before it is computed with.
    pub(super) fn typed_bound(&self, bound: &LowerBound, written: &str) -> String {
        let is_string = bound.bound_at.as_ref().is_some_and(|whole| bound.literals == std::slice::from_ref(whole));
        match bound.value.ty {
            Type::Date if is_string => format!("cast({written} as date)"),
            ty if is_string && ty.is_temporal() => format!("cast({written} as timestamp)"),
            _ => written.to_owned(),
        }
    }

    pub(super) fn with_fallback(&self, column: &str, place: NullPlace) -> Option<Runner> {
        let (reading, mut edits) = (&self.incremental, Vec::new());
        for (_, bound) in self.bounds() {
            match (place, &bound.watermark) {
                (NullPlace::Key, _) => break,
                (NullPlace::Watermark, Some(watermark)) if !watermark.has_fallback => {
                    let is_copied = reading.text.is_copied(watermark.call.clone());
                    let call = if is_copied { reading.spot(&watermark.call) } else { None };
                    let spot = call.or_else(|| reading.spot(bound.bound_at.as_ref()?))?;
                    let covered = format!("coalesce({}, {})", spot.text(), least(bound.value.ty));
                    edits.push((spot, covered));
                }
                (NullPlace::Filter, _) if bound.value.reads.iter().any(|(_, read)| read == column) => {
                    let spot = reading.spot(&bound.whole)?;
                    let either = format!("({} or {} is null)", spot.text(), reading.written(&bound.value_at, &spot)?);
                    edits.push((spot, either));
                }
                _ => {}
            }
        }
        if place == NullPlace::Key { self.with_null_named(column) } else { self.edited(edits) }
    }
}

/// The stored column of this name in a table that the bound tests, if the filter has it in sight.
fn counterpart<'a>(filter: Filter<'a>, bound: &LowerBound, name: &str) -> Option<&'a StoredColumn> {
    let is_tested = |table| bound.value.reads.iter().any(|(tested, _)| tested == table);
    let mut stored = columns_in_sight(filter.select).filter_map(|(_, column)| column.stored());
    stored.find(|(table, column)| column == name && is_tested(table))
}

/// A value below any that a column of this type will hold.
fn least(ty: Type) -> &'static str {
    if ty.is_number() { "-1" } else { "'1900-01-01'" }
}

pub(super) fn period_name(unit: Unit) -> String {
    format!("{unit:?}").to_lowercase()
}
