//! The rows that steps spell out in SQL: where they are, what their columns are, and changes to them.

use super::change::{Change, RowChange, gone};
use super::grid::Grid;
use super::script::Script;
use super::statement::Statement;
use lookback_dbt::{Files, Vars};
use lookback_player::script::FILE;
use lookback_player::{Scenario, headers};
use lookback_report::ColumnHeader;
use lookback_report::workbench::Arrival;
use lookback_sql::{Database, Result, Table};
use lookback_yaml::Tree;

/// A statement, and its place among the steps.
#[derive(Clone)]
pub struct Spelled {
    pub step: usize,
    pub index: usize,
    pub statement: Statement,
}

impl Spelled {
    pub fn all(script: &Script) -> Vec<Self> {
        let of_step = |step: usize| {
            let read =
                move |(index, sql): (usize, &Tree)| Some(Self { step, index, statement: Statement::read(sql.text())? });
            script.steps[step].all("sql").iter().enumerate().filter_map(read)
        };
        (0..script.steps.len()).flat_map(of_step).collect()
    }

    /// What stands for a file's path in a `Sheet` and a `RowChange`.
    pub fn path(&self) -> String {
        format!("{FILE}#{}.{}", self.step, self.index)
    }

    /// The column of the table that each of the grid's is, if the table is there to say.
    pub fn columns(&self, sources: &Database) -> Vec<Option<ColumnHeader>> {
        let Statement { table, names_columns, grid, .. } = &self.statement;
        let fields = sources.describe(&format!("select * from {table}")).unwrap_or_default();
        let known = headers(&Table::empty(&fields));
        let column = |(at, name): (usize, &String)| {
            if *names_columns {
                known.iter().find(|it| it.name.eq_ignore_ascii_case(name.trim_matches('"'))).cloned()
            } else {
                known.get(at).cloned()
            }
        };
        grid.names.iter().enumerate().map(column).collect()
    }
}

/// The warehouse that the loads and the SQL of the steps up to `last` make. No model runs, so none can hold it up.
pub fn sources(files: &Files, last: usize) -> Result<Database> {
    let scenario = Scenario::from_files(files.clone())?;
    let mut state = scenario.start(Vars::default());
    for mut step in scenario.script.steps.into_iter().take(last + 1) {
        step.dbt.clear();
        // A cell that its column refuses must still be shown, to be mended.
        state.apply(&step).ok();
    }
    Ok(state.database)
}

impl Change<'_> {
    /// Gives the position of the step that it added, if any.
    pub(super) fn rewrite(&mut self, spelled: Spelled, what: &RowChange, position: usize) -> Result<Option<usize>> {
        let Spelled { step, index, mut statement } = spelled;
        let (mut late, grid) = (statement.clone(), &mut statement.grid);
        let mut added = None;
        match what {
            RowChange::Add { .. } if late.arrival == Arrival::Batch => {
                grid.rows.push(grid.on_time(grid.next_row(self.inserted(&late)), self.script.clock(step), 0))
            }
            RowChange::Set { row, column, text, .. } if *row < grid.rows.len() && *column < grid.names.len() => {
                grid.set(*row, *column, text);
            }
            RowChange::Delete { row, .. } if *row < grid.rows.len() => drop(grid.rows.remove(*row)),
            RowChange::Delay { row, days, columns, name, .. } if *row < grid.rows.len() => {
                let (at, clock) = self.slot(position, *days)?;
                late.grid.rows = vec![grid.rows.remove(*row)];
                columns.iter().for_each(|&column| late.grid.rows[0].shift(column, (*days).into()));
                self.insert_step(at, position, name, clock, Vec::new(), late.written());
                added = Some(at);
            }
            _ => return Err(gone()),
        }
        let mut all = self.script.steps[step].all("sql").to_vec();
        all.splice(index..=index, statement.written().map(|sql| Tree::string(&sql)));
        if all.is_empty() {
            self.script.steps[step].remove("sql");
        } else {
            self.script.steps[step].set("sql", Tree::List(all));
        }
        self.from = self.from.min(step);
        Ok(added)
    }

    /// An insert of one more row like the last one inserted by the step at `last`, dated for `clock`.
    pub(super) fn next_insert(&self, last: usize, clock: i64) -> Option<(usize, String)> {
        let is_earlier_insert = |it: &Spelled| it.step <= last && it.statement.arrival == Arrival::Batch;
        let Spelled { step, mut statement, .. } = Spelled::all(&self.script).into_iter().rfind(is_earlier_insert)?;
        let row = statement.grid.next_row(self.inserted(&statement));
        let inserted = self.script.clock(step);
        statement.grid.rows = vec![statement.grid.on_time(row, inserted, clock - inserted)];
        Some((step, statement.written()?))
    }

    pub(super) fn inserted(&self, like: &Statement) -> impl Iterator<Item = Grid> {
        let statements = Spelled::all(&self.script).into_iter().map(|it| it.statement);
        statements.filter(|it| it.table == like.table).map(|it| it.grid)
    }
}
