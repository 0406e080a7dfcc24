//! Writes. Every statement and every incremental strategy comes down to one [`Change`].

use crate::{Constraint, Database, Groups, Name, Relation, Result, Table, bail, quote_identifier};
use lookback_kernels::rows;
use std::ops::Range;

/// What to do to a table's rows. Positions refer to the table before the change.
#[derive(Clone, Default)]
pub struct Change {
    /// The rows to delete, in any order.
    pub deleted: Vec<u32>,
    /// New values for some columns of some rows.
    pub updated: Option<Update>,
    /// The rows to add. Columns are matched by name and cast; one that is left out gets its default, or null.
    pub inserted: Option<Table>,
}

/// New values for some rows.
#[derive(Clone)]
pub struct Update {
    /// The rows to update. If one is listed twice, its first values win.
    pub rows: Vec<u32>,
    /// One row of values for each. Columns are matched by name and cast.
    pub values: Table,
}

/// What a write did to each row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Written {
    /// The deleted rows, by their ascending positions before the write.
    pub deleted: Vec<u32>,
    /// The updated rows, by their ascending positions after it.
    pub updated: Vec<u32>,
    /// The inserted rows, by their positions after it.
    pub inserted: Range<usize>,
}

impl Database {
    /// Applies a change to a table, whole or not at all.
    pub fn apply(&mut self, name: &Name, change: &Change) -> Result<Written> {
        let (before, constraints) = self.stored(name)?;
        let (deleted, mut updated) = (rows::among(before.len(), &change.deleted), Vec::new());
        let mut rows = before.clone();
        if let Some(update) = &change.updated {
            let position_after = |row: u32| Some(row - deleted.binary_search(&row).err()? as u32);
            updated.extend(rows::among(before.len(), &update.rows).into_iter().filter_map(position_after));
            rows = with_update(name, &rows, update)?;
        }
        rows = rows.without(&deleted)?;
        let kept = rows.len();
        if let Some(inserted) = &change.inserted {
            rows = rows.append(&self.with_defaults(name, inserted)?)?;
        }
        self.enforce(name, &rows, constraints)?;

        let written = Written { deleted, updated, inserted: kept..rows.len() };
        self.put(name, Relation::Table { rows, constraints: constraints.to_vec() })?;
        Ok(written)
    }

    /// Replaces a table's rows and columns but keeps its constraints, as `alter table` does.
    pub fn reshape(&mut self, name: &Name, rows: &Table) -> Result<()> {
        if !rows.fields().starts_with(self.table(name)?.fields()) {
            self.expect_no_index(name)?;
        }
        let mut constraints = self.stored(name)?.1.to_vec();
        constraints.retain(|constraint| match constraint {
            Constraint::NotNull(column) | Constraint::Default(column, _) => rows.position(column).is_some(),
            _ => true,
        });
        self.put_constrained(name, rows, constraints)
    }

    /// DuckDB refuses most changes to a table with an index, by rules that we do not follow.
    pub(super) fn expect_no_index(&self, name: &Name) -> Result<()> {
        if self.stored(name).is_ok_and(|(_, own)| own.iter().any(|own| matches!(own, Constraint::Index(..)))) {
            bail!(Unsupported, "altering the table {name}, which has an index");
        }
        Ok(())
    }

    fn with_defaults(&self, name: &Name, inserted: &Table) -> Result<Table> {
        let (target, constraints) = self.stored(name)?;
        for field in inserted.fields() {
            target.require(&field.name, &name.table)?;
        }
        let mut rows = inserted.clone();
        for constraint in constraints {
            if let Constraint::Default(column, sql) = constraint
                && rows.position(column).is_none()
            {
                rows = rows.with_column(column, self.evaluate(&name.table, inserted, sql)?)?;
            }
        }
        Ok(rows)
    }

    pub(super) fn enforce(&self, name: &Name, rows: &Table, constraints: &[Constraint]) -> Result<()> {
        let table = &name.table;
        let column = |column: &String| rows.column(rows.require(column, table)?);
        let not_null = |name: &String| match column(name)?.validity() {
            Some(nulls) if nulls.null_count() > 0 => bail!(Constraint, "NOT NULL constraint failed: {table}.{name}"),
            _ => Ok(()),
        };
        let unique = |names: &[String], kind: &str| {
            let key = names.iter().map(column).collect::<Result<Vec<_>>>()?;
            let groups = Groups::new(&key, rows.len());
            let repeats = |&row: &usize| groups.first_rows[groups.of_row[row] as usize] as usize != row;
            let Some(row) = (0..rows.len()).filter(repeats).find(|&row| !key.iter().any(|part| part.is_null(row)))
            else {
                return Ok(());
            };
            let parts: Vec<_> =
                names.iter().zip(&key).map(|(name, part)| format!("{name}: {}", part.value(row))).collect();
            bail!(Constraint, "Duplicate key {} violates {kind} constraint.", quote_identifier(&parts.join(", ")))
        };
        constraints.iter().try_for_each(|constraint| match constraint {
            Constraint::NotNull(name) => not_null(name),
            Constraint::Unique(names) => unique(names, "unique"),
            Constraint::PrimaryKey(names) => {
                names.iter().try_for_each(not_null).and_then(|()| unique(names, "primary key"))
            }
            Constraint::Check(sql) => {
                let broken = self.rows_where(table, rows, &format!("not ({sql})")).map_err(|e| e.without_span())?;
                if broken.is_empty() {
                    return Ok(());
                }
                bail!(Constraint, "CHECK constraint failed on table {table} with expression CHECK({sql})")
            }
            Constraint::Index(_, names) => names.iter().try_for_each(|name| rows.require(name, table).map(drop)),
            Constraint::Default(..) => Ok(()),
        })
    }
}

fn with_update(name: &Name, table: &Table, update: &Update) -> Result<Table> {
    // Each row's place among the old values followed by the new.
    let mut sources = rows::all(table.len());
    update.rows.iter().enumerate().rev().for_each(|(from, &row)| sources[row as usize] = (table.len() + from) as u32);
    let mut updated = table.clone();
    for field in update.values.fields() {
        let position = table.require(&field.name, &name.table)?;
        let new = update.values.conform(&table.fields()[position..=position])?;
        let both = table.select(&[position]).append(&new)?.column(0)?;
        updated = updated.with_column(&field.name, both.take(&sources)?)?;
    }
    Ok(updated)
}
