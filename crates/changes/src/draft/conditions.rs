//! Changes that take a condition out of a model.

use super::{Draft, Filter};
use lookback_dbt::{Edit, Runner, Spot};
use lookback_sql::outline::Clause;

/// The two names of one config.
pub(super) const PREDICATES: [&str; 2] = ["incremental_predicates", "predicates"];

impl Draft {
    /// Keeps the rows that are marked as deleted, with their mark, so that a run can overwrite their earlier versions.
    pub(super) fn keeping_flag(&self, name: &str) -> Option<Runner> {
        let test = self.permanent_tests().into_iter().find(|test| test.condition.reads[0].1 == name)?;
        let unfiltered = self.edited(self.removal(test)?)?;
        let draft = self.again(&unfiltered)?;
        let flag = &test.condition.reads[0];
        if draft.output_of(flag).is_some() { Some(unfiltered) } else { Some(draft.carrying(flag)?.runner) }
    }

    /// The conditions of every run that test one stored column, in a model that keeps source rows apart.
    pub(super) fn permanent_tests(&self) -> Vec<Filter<'_>> {
        let incremental: Vec<_> = self.incremental_conditions().iter().map(|it| it.condition.whole.clone()).collect();
        let is_test = |it: &Filter| {
            it.select.is_on_the_way
                && it.condition.clause != Clause::On
                && it.condition.reads.len() == 1
                && !incremental.contains(&it.condition.whole)
                && self.downstream(*it).all(|select| select.groups.is_none())
        };
        self.incremental.conditions().filter(is_test).collect()
    }

    /// The conditions that only incremental runs have, beside a cutoff, and that are none themselves.
    pub(super) fn extra_conditions(&self) -> Vec<Filter<'_>> {
        let (filters, mut found) = (self.filters(), self.incremental_conditions());
        let holds_filter = |it: &Filter| {
            let own = &it.condition.whole;
            filters.iter().any(|filter| own.contains(&filter.condition.whole.start))
        };
        found.retain(|it| it.select.is_on_the_way && it.condition.clause != Clause::On && !holds_filter(it));
        found.retain(|it| !filters.is_empty() && !it.select.tables.iter().all(|table| self.is_own(table)));
        // With no key, a test against the model's own table is all that keeps a row from being written twice.
        let reads_own = |it: &Filter| it.condition.reads.iter().any(|(table, _)| *table == self.model().relation);
        found.retain(|it| self.replaces_by_key() || !reads_own(it));
        found
    }

    fn is_own(&self, table: &lookback_sql::outline::FromTable) -> bool {
        table.columns.iter().flat_map(|column| &column.reads).all(|(read, _)| *read == self.model().relation)
    }

    /// A condition as the user wrote it, on one line.
    pub(super) fn quote(&self, filter: Filter) -> String {
        let (reading, whole) = (&self.incremental, &filter.condition.whole);
        let written = reading.spot(whole).map_or(reading.sql(whole).to_owned(), |spot| spot.text().to_owned());
        written.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub(super) fn without_predicate(&self, sql: &str) -> Option<Runner> {
        let text = &self.incremental.text;
        if let Some(key) = PREDICATES.into_iter().find(|key| text.config(key).as_deref() == Some(sql)) {
            return self.edited(vec![text.unset_config(key, "[]")]);
        }
        self.edited(self.removal(self.extra_conditions().into_iter().find(|it| self.quote(*it) == sql)?)?)
    }

    pub(super) fn removal(&self, unwanted: Filter) -> Option<Vec<Edit>> {
        let (reading, condition) = (&self.incremental, unwanted.condition);
        let siblings: Vec<_> = unwanted.select.conditions.iter().filter(|it| it.clause == condition.clause).collect();
        let whole = reading.spot(&(condition.keyword.start..condition.whole.end))?;
        let removed = (with_its_space(&whole), String::new());
        let next = match siblings[..] {
            [first, next, ..] if first.whole == condition.whole => next,
            _ => return Some(vec![removed]),
        };
        // The next condition becomes the first, and takes over the keyword.
        if reading.text.is_copied(condition.whole.end - 1..next.whole.start)
            && whole.around().1.trim_start().starts_with(reading.sql(&next.keyword))
        {
            return Some(vec![(reading.spot(&(condition.whole.start..next.whole.start))?, String::new())]);
        }
        Some(vec![removed, (reading.spot(&next.keyword)?, reading.sql(&condition.keyword).to_owned())])
    }
}

/// A spot with the white space before it, and with the `{% if %}` block around it if that holds nothing else.
fn with_its_space(spot: &Spot) -> Spot {
    let (before, after) = spot.around();
    let (before, rest) = (before.trim_end(), after.trim_start());
    let is_called = |tag: &str, name: &str| tag.trim_start_matches(['{', '%', '-', ' ']).starts_with(name);
    let opening = before.rfind("{%").filter(|&at| before.ends_with("%}") && is_called(&before[at..], "if "));
    match opening.zip(rest.find("%}")) {
        Some((start, end)) if rest.starts_with("{%") && is_called(rest, "endif") => {
            spot.moved(before[..start].trim_end().len()..spot.range.end + (after.len() - rest.len()) + end + 2)
        }
        _ => spot.moved(before.len()..spot.range.end),
    }
}
