//! Faults of the full refresh itself. The table is not blamed for what differs because of them.

use super::difference::Wrong;
use super::setback::OrNote;
use super::sightings::look_up;
use super::{Audit, Position};
use lookback_dbt::ModelRun;
use lookback_report::Cause;
use lookback_sql::compare::named_columns;
use lookback_sql::{Groups, Result, Table, Value};

impl Audit<'_> {
    /// Notes each fault, and takes the rows that it accounts for out of the difference. `refresh` is the rebuild.
    pub(super) fn examine_refresh(&mut self, refresh: &ModelRun) {
        for examine in [Self::lost_between_batches, Self::repeated_by_refresh] {
            let Some((cause, excused)) = examine(self, refresh) else { continue };
            for (row, is_excused) in std::mem::take(&mut self.difference.rows).into_iter().zip(excused) {
                if is_excused { &mut self.excused } else { &mut self.difference.rows }.push(row);
            }
            self.refresh_faults.push(cause);
        }
    }

    /// `merge` keeps one row for a key, and a full refresh merges nothing.
    pub(super) fn refresh_repeats_merged_key(&self) -> bool {
        let difference = &self.difference;
        let Some([_, keys]) = &difference.keys else { return false };
        let is_repeated = |row: usize| difference.sharing_key[1][row] > 1 && !keys.row(row).contains(&Value::Null);
        difference.duplicate_keys[1] > 0 && self.strategy() == "merge" && (0..keys.len()).any(is_repeated)
    }

    /// A batch selects by its parents' `event_time`, and keeps only the rows whose own falls in its period.
    fn lost_between_batches(&self, refresh: &ModelRun) -> Option<(Cause, Vec<bool>)> {
        let ((column, _), selected) = (refresh.periods.as_ref()?, &refresh.batch);
        if selected.len() == refresh.left.len() {
            return None;
        }
        let lost = unwritten_rows(refresh, selected).or_note(self)??;
        let value = lost.row(0).get(lost.position(column)?)?.to_string();

        let ingredients = refresh.before.ingredients(&refresh.sql).or_note(self).unwrap_or_default();
        let zone = ingredients.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(column)).and_then(|it| it.1.zone);
        let cutoffs =
            refresh.before.trace(&refresh.sql).or_note(self).map(|traced| traced.cutoffs()).unwrap_or_default();
        // The batch's own filter stands right above its table.
        let selected_by = cutoffs.last().map(|cutoff| cutoff.column.clone());
        let held = self.look_up(&self.difference.compared[0], &lost);
        let is_held = |row: &Wrong| row.expected.is_none() && row.found.is_some_and(|at| held[at as usize].count > 0);
        let cause = Cause::LostBetweenBatches { rows: lost.len(), column: column.clone(), value, selected_by, zone };
        Some((cause, self.difference.rows.iter().map(is_held).collect()))
    }

    /// A source that holds a record twice gives a full refresh two equal rows, where the runs took it once.
    fn repeated_by_refresh(&self, refresh: &ModelRun) -> Option<(Cause, Vec<bool>)> {
        let difference = &self.difference;
        if difference.rows.iter().all(|row| row.found.is_some()) {
            return None;
        }
        let rows = &difference.compared[1];
        // Without a time or a key, equal rows may well be two events.
        if difference.keys.is_none() && !rows.fields().iter().any(|field| field.ty.is_temporal()) {
            return None;
        }
        let equals = Groups::new(&rows.columns().or_note(self)?, rows.len());
        let is_copy = |row: u32| equals.first_rows[equals.of_row[row as usize] as usize] != row;
        let excused: Vec<_> =
            difference.rows.iter().map(|row| row.found.is_none() && row.expected.is_some_and(is_copy)).collect();
        let first = difference.rows[excused.iter().position(|&excused| excused)?].expected?;

        // The record is known by a column that leads its source, and that tells all other rows apart.
        refresh.before.ingredients(&refresh.sql).or_note(self)?.into_iter().find_map(|(name, parts)| {
            let (table, column) = if parts.copied { parts.columns.first()? } else { return None };
            // Until a run has met the copy, there is no telling that the runs leave it out.
            let (source, ids) = (
                self.state.latest_run(&self.model().name)?.write.before.find_table(table)?,
                named_columns(rows, &[name], "").or_note(self)?,
            );
            let leading = source.fields().iter().find(|field| !field.name.starts_with('_'))?;
            let is_key = difference.keys.as_ref().is_some_and(|[_, keys]| keys.fields() == ids.fields());
            let is_id = Groups::new(&ids.columns().or_note(self)?, ids.len()).count() == equals.count();
            let id = ids.take(&[first]).or_note(self)?;
            if !is_id
                || !(is_key || leading.name == *column)
                || self.look_up(&id.renamed([column.as_str()]), source)[0].count < 2
            {
                return None;
            }
            let (key, rows) =
                (format!("{column}={}", id.row(0)[0]), excused.iter().filter(|&&excused| excused).count());
            Some((Cause::RepeatedByRefresh { table: table.to_string(), key, rows }, excused.clone()))
        })
    }
}

/// Those of `rows` that fall in the periods of a microbatch run, and that it did not write.
pub fn unwritten_rows(run: &ModelRun, rows: &Table) -> Result<Option<Table>> {
    let Some((column, covered)) = &run.periods else { return Ok(None) };
    let Some(position) = rows.position(column) else { return Ok(None) };
    let (times, written) = (rows.column(position)?, look_up(rows, &run.left)?);
    let is_due = |row: usize| Position::of(&times.value(row)).is_some_and(|it| covered.contains(&(it.at as i64)));
    let lost = (0..rows.len()).filter(|&row| written[row].count == 0 && is_due(row));
    rows.take(&lost.map(|row| row as u32).collect::<Vec<_>>()).map(Some)
}
