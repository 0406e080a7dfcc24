//! What became of the source rows behind a row, since it was last right.

use super::{Case, Sought};
use crate::audit::sources::Altered;
use lookback_report::{Cause, SourceChange};
use lookback_sql::compare::column_names;
use lookback_sql::{Name, Origin, Value};

impl<'a> Case<'_, 'a> {
    /// The stored rows that the table's row came from, as they were when it was last right.
    fn former_origins(&self) -> Vec<Origin<'a>> {
        self.row
            .found
            .and(self.last_right())
            .and_then(|run| self.origins_at(run, Sought::Found))
            .unwrap_or_default()
            .own
    }

    /// Those of them that have changed or gone.
    pub(super) fn gone(&self) -> &[Altered] {
        self.gone.get_or_init(|| {
            let Some(run) = self.last_right() else { return Vec::new() };
            self.inquiry.sources.altered(&self.former_origins(), &run.write.before, &self.audit.state.database)
        })
    }

    /// The stored rows that it should now come from, and that have changed or arrived since.
    pub(super) fn come(&self) -> &[Altered] {
        self.come.get_or_init(|| {
            let Some(run) = self.last_right() else { return Vec::new() };
            self.inquiry.sources.altered(&self.origins.own, &self.audit.state.database, &run.write.before)
        })
    }

    /// A source row has a new value in a column that decides which key, group or period it belongs to.
    fn displacement(&self) -> Option<(&Name, &(String, Value, Value))> {
        let (inquiry, partition) = (self.inquiry, &self.audit.model().partition);
        let mut placing = Vec::from_iter(partition.clone());
        if inquiry.identity.declared {
            placing.extend(column_names(&inquiry.identity.keys[0]));
        } else if inquiry.is_grouped() {
            placing
                .extend(inquiry.ingredients.iter().filter(|(_, parts)| !parts.grouped).map(|(name, _)| name.clone()));
        }
        let changes_period = partition.as_ref().is_some_and(|partition| self.changed.contains(&partition));
        self.gone().iter().find_map(|altered| {
            let has_stayed = self.origins.own.contains(&(&altered.table, altered.counterpart?)) && !changes_period;
            let places = |column: &str| placing.iter().any(|name| inquiry.is_made_from(name, &altered.table, column));
            Some((&altered.table, altered.columns.iter().find(|(column, ..)| !has_stayed && places(column))?))
        })
    }

    pub(super) fn moved(&self) -> Option<Cause> {
        let (table, (column, from, to)) = self.displacement()?;
        if self.row.expected.is_none() && self.inquiry.is_grouped() && !from.natural_type().is_temporal() {
            return Some(Cause::EmptiedGroup);
        }
        Some(Cause::Moved { table: table.to_string(), column: column.clone(), from: from.to_cell(), to: to.to_cell() })
    }

    fn is_filtered(&self, table: &Name) -> bool {
        let mut reads = self.inquiry.judged.iter().flat_map(|it| &it.filters).flat_map(|filter| &filter.cutoff.reads);
        reads.any(|(read, _)| read == table)
    }

    /// The filtered tables have its rows as they were, and another does not.
    pub(super) fn joined_row_changed(&self) -> Option<Cause> {
        let altered = || self.come().iter().chain(self.gone());
        if altered().any(|row| self.is_filtered(&row.table)) {
            return None;
        }
        let wrong = self.inquiry.ingredients.iter().filter(|(name, _)| self.changed.contains(&name));
        let mut feeding = wrong.flat_map(|(_, parts)| &parts.columns).map(|(table, _)| table);
        let blamed = altered().find(|row| feeding.clone().any(|table| *table == row.table)).or(altered().next());
        let Some(row) = blamed else {
            // A subquery that looks a value up leaves no lineage.
            let (then, now) = (&self.last_right()?.write.before, &self.audit.state.database);
            let is_changed =
                |table: &Name| then.find_table(table).zip(now.find_table(table)).is_some_and(|(a, b)| !a.is_same_as(b));
            let is_looked_up =
                |table: &&Name| !self.origins.own.iter().any(|(own, _)| own == table) && is_changed(table);
            // A missing row has no wrong column. Its own rows were there, and something else has let it in.
            let read = if self.row.found.is_none() { self.inquiry.judged.map(|it| it.batch.tables()) } else { None };
            let mut tested = read.into_iter().flatten().map(|(table, _)| table);
            let is_source = |table: &&Name| **table != self.audit.model().relation && is_looked_up(table);
            let table = feeding.find(is_looked_up).or_else(|| tested.find(is_source))?.to_string();
            return Some(Cause::JoinedRowChanged { table, change: SourceChange::Changed });
        };
        let has = |rows: &[Altered]| rows.iter().any(|other| other.table == row.table);
        let change = match (has(self.come()), has(self.gone())) {
            (true, false) if row.counterpart.is_none() => SourceChange::Arrived,
            (false, true) if row.counterpart.is_none() => SourceChange::Deleted,
            _ => SourceChange::Changed,
        };
        Some(Cause::JoinedRowChanged { table: row.table.to_string(), change })
    }

    /// An extra row that was right once. No write removes a row whose key its batch lacks.
    pub(super) fn left_behind(&self) -> Option<Cause> {
        let (inquiry, found) = (self.inquiry, self.row.found?);
        let in_source = inquiry.identity.in_source(found);
        let is_own_key_there = |table: &Name| in_source == Some((table, true)) && !inquiry.identity.is_repeated(found);
        let is_deleted =
            |row: &&Altered| row.counterpart.is_none() && (inquiry.is_grouped() || !is_own_key_there(&row.table));
        if let Some(Altered { table, .. }) = self.gone().iter().find(is_deleted) {
            let remains = |other: &&Name| {
                self.is_filtered(other)
                    && !self.gone().iter().any(|row| row.table == **other && row.counterpart.is_none())
            };
            let parent = self.former_origins().into_iter().map(|(table, _)| table).find(remains);
            return Some(match parent {
                Some(parent) if inquiry.identity.declared => {
                    Cause::LeftParent { table: table.to_string(), parent: parent.to_string(), key: inquiry.key_names() }
                }
                _ => Cause::DeletedAtSource { table: table.to_string() },
            });
        }
        if self.count(Sought::Found, &self.audit.difference.expected) > 0 {
            let was_given_twice = inquiry.runs.iter().any(|run| self.count(Sought::Key, &run.write.batch) > 1);
            return was_given_twice.then_some(Cause::SurplusCopy);
        }
        let shrank = |name: &Name| {
            self.audit.state.rewrites.iter().any(|it| it.table == *name && it.after.len() < it.before.len())
        };
        Some(match in_source {
            Some((table, false)) if inquiry.is_grouped() && !shrank(table) => Cause::EmptiedGroup,
            Some((table, false)) => Cause::DeletedAtSource { table: table.to_string() },
            Some((table, true)) => Cause::NoLongerSelected { table: table.to_string() },
            None => Cause::NoLongerSelected {
                table: self
                    .gone()
                    .first()
                    .map(|row| &row.table)
                    .or(self.former_origins().first().map(|it| it.0))?
                    .to_string(),
            },
        })
    }
}
