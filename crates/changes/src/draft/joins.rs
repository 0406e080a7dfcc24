//! Makes a filter notice the changes of a joined table too.

use super::{Draft, Filter, columns_in_sight, indent_at};
use lookback_dbt::{Runner, Spot};
use lookback_sql::outline::LowerBound;
use lookback_sql::{Anchor, StoredColumn};

impl Draft {
    pub(super) fn filtered_on_both_sides(&self, table: &str, column: &str) -> Option<Runner> {
        if let Some((filters, _)) = self.second_side().filter(|(_, it)| it.0.to_string() == table && it.1 == column) {
            return self.with_either(filters);
        }
        let time = self.joined_columns().into_iter().find(|(own, name)| own.to_string() == table && name == column)?;
        let carried = if self.serves_both(self.bounds().first()?.1, time) { None } else { self.carrying(time) };
        let draft = carried.as_ref().unwrap_or(self);
        let (filter, bound) = *draft.bounds().first()?;
        let spot = draft.incremental.spot(&filter.condition.whole)?;
        let cutoff = if draft.serves_both(bound, time) {
            draft.incremental.written(bound.bound_at.as_ref()?, &spot)?
        } else {
            draft.fresh_watermark(draft.output_of(time)?)
        };
        let test = format!("{} {cutoff}", if bound.is_strict { ">" } else { ">=" });
        let changed = match draft.spell_stored(filter.select, time) {
            Some(column) => format!("{column} {test}"),
            None => draft.through_join(filter, time, &test, &spot)?,
        };
        let indent = indent_at(&spot);
        let either = format!("({}\n{indent}    or {changed})", spot.text());
        draft.edited(vec![(spot, either)])
    }

    /// Two filters in a row on two tables, which a row must both pass, and the time that the second tests.
    pub(super) fn second_side(&self) -> Option<([Filter<'_>; 2], &StoredColumn)> {
        let [(first, ours), (second, theirs)] = *self.bounds().as_slice() else { return None };
        let between = self.incremental.text.sql().get(first.condition.whole.end..second.condition.keyword.start)?;
        let (own, time) = (ours.value.stored()?, theirs.value.stored()?);
        let are_neighbours = first.condition.clause == second.condition.clause && between.trim().is_empty();
        (are_neighbours && own.0 != time.0).then_some(([first, second], time))
    }

    fn with_either(&self, [first, second]: [Filter; 2]) -> Option<Runner> {
        let [first, keyword, second] = [&first.condition.whole, &second.condition.keyword, &second.condition.whole]
            .map(|bytes| self.incremental.spot(bytes));
        let (first, keyword, second) = (first?, keyword?, second?);
        let or = if keyword.text() == "AND" { "OR" } else { "or" };
        let (opened, closed) = (format!("({}", first.text()), format!("{})", second.text()));
        self.edited(vec![(first, opened), (keyword, or.to_owned()), (second, closed)])
    }

    /// The stored columns of the joined tables that no filter tests.
    pub(super) fn joined_columns(&self) -> Vec<&StoredColumn> {
        let (selects, bounds) = (self.full.outline.selects.iter().filter(|it| it.is_on_the_way), self.bounds());
        let is_tested = |table| bounds.iter().flat_map(|(_, bound)| &bound.value.reads).any(|(read, _)| read == table);
        let joined: Vec<_> = selects.clone().flat_map(|it| &it.joins).flatten().flat_map(|it| &it.reads).collect();
        let stored = selects.flat_map(columns_in_sight).filter(|(table, _)| table.relation.is_some());
        let columns = stored.filter_map(|(_, column)| column.stored());
        columns.filter(|(table, _)| !is_tested(table) && joined.iter().any(|(other, _)| other == table)).collect()
    }

    /// Whether a cutoff is on the clock of this column too. Otherwise the column needs a watermark of its own.
    fn serves_both(&self, bound: &LowerBound, time: &StoredColumn) -> bool {
        let watermark = bound.watermark.as_ref().and_then(|watermark| self.output(&watermark.column.1));
        bound.anchor == Anchor::Clock || watermark.is_some_and(|watermark| watermark.reads.contains(time))
    }

    /// For a filter that comes before the join: `customer_id in (select id from customers where …)`.
    fn through_join(&self, filter: Filter, time: &StoredColumn, test: &str, target: &Spot) -> Option<String> {
        let selects = &self.incremental.outline.selects;
        let mut tables = selects.iter().flat_map(|select| &select.tables).filter(|table| table.relation.is_some());
        let table = tables.find(|table| table.columns.iter().any(|column| column.is(time)))?;
        let name = |stored| Some(self.dialect().spell(&table.columns.iter().find(|column| column.is(stored))?.name));
        let pairs = selects.iter().flat_map(|select| &select.joins).flat_map(|[a, b]| [(a, b), (b, a)]);
        let (ours, theirs) = pairs
            .filter_map(|(ours, theirs)| {
                Some((self.spell_stored(filter.select, ours.stored()?)?, name(theirs.stored()?)?))
            })
            .next()?;
        let relation = self.incremental.written(table.relation.as_ref()?, target)?;
        Some(format!("{ours} in (select {theirs} from {relation} where {} {test})", name(time)?))
    }
}
