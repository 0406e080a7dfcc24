//! Runs statements: writes, and changes to the catalog.

use crate::bind::{Binder, Bound, Write};
use crate::exec::{self, Frame, run_to_table};
use crate::parse::{Alteration, ColumnDefinition, Source, Statement, statements};
use crate::plan::Plan;
use crate::{Change, Column, Constraint, Database, Field, KeyIndex, Name, Relation, Result, Table, Update, bail};
use sqlparser::ast::ObjectName;
use std::rc::Rc;

impl Database {
    /// Runs statements separated by semicolons, all or none. Gives the rows of the last, if it is a query.
    pub fn execute(&mut self, sql: &str) -> Result<Option<Table>> {
        let (source, mut transaction, mut rows) = (Source::new(sql, self.dialect()), self.clone(), None);
        for statement in statements(&source)? {
            let before = transaction.clone();
            rows = transaction.run(&statement, &mut Binder::new(&before, &source))?;
        }
        *self = transaction;
        Ok(rows)
    }

    fn run<'a>(&mut self, statement: &'a Statement, binder: &mut Binder<'a>) -> Result<Option<Table>> {
        let mut name_of = |name: &'a ObjectName| binder.parts(name).and_then(|path| binder.name(&path));
        match statement {
            Statement::Query(query) => return self.write(binder.query_or_write(query)?),
            Statement::CreateSchema { name, if_missing } => {
                let schema = name_of(name)?.table;
                if self.schema(&schema).is_some() && !if_missing {
                    bail!(Catalog, "Schema with name \"{schema}\" already exists!");
                }
                self.ensure_schema(&schema);
            }
            Statement::DropSchema { name, if_exists, cascade } => match name_of(name)?.table {
                schema if self.schema(&schema).is_none() && !if_exists => {
                    bail!(Catalog, "Schema with name {schema} does not exist!")
                }
                schema if !cascade && self.names().any(|name| name.schema.eq_ignore_ascii_case(&schema)) => {
                    bail!(Catalog, "Cannot drop the schema {schema} while it holds tables or views; add `cascade`")
                }
                schema => self.drop_schema(&schema),
            },
            Statement::CreateTable { name, temporary, if_missing, replace, columns, constraints, query } => {
                let name = name_of(name)?.to_create(*temporary);
                if self.may_create(&name, false, *if_missing, *replace)? {
                    let rows = match query {
                        Some(query) => run_to_table(&*binder.query(query)?)?,
                        None => empty_table(columns, binder)?,
                    };
                    let constraints = columns.iter().flat_map(|column| &column.constraints).chain(constraints);
                    self.put_constrained(&name, &rows, constraints.cloned().collect())?;
                }
            }
            Statement::CreateView { name, temporary, if_missing, replace, sql } => {
                let name = name_of(name)?.to_create(*temporary);
                if self.may_create(&name, true, *if_missing, *replace)? {
                    self.put_view(&name, sql).map_err(|error| error.without_span())?;
                }
            }
            Statement::Drop { name, if_exists, view } => {
                let name = name_of(name)?;
                self.expect_kind(&name, *view)?;
                if !self.remove(&name) && !if_exists {
                    return Err(self.unknown_table(&name));
                }
            }
            Statement::CreateIndex { name, if_missing, table, constraints } => {
                self.create_index(&name_of(table)?, &name.value, *if_missing, constraints)?;
            }
            Statement::Truncate(name) => {
                let name = name_of(name)?;
                self.reshape(&name, &Table::empty(self.table(&name)?.fields()))?;
            }
            Statement::Alter { name, if_exists, alteration } => {
                let name = name_of(name)?;
                if !if_exists || self.relation(&name).is_some() {
                    self.alter(&name, alteration, binder)?;
                }
            }
            Statement::Annotate(name) => _ = name_of(name).and_then(|name| binder.relation(&name))?,
            Statement::Housekeeping => {}
        }
        Ok(None)
    }

    fn write(&mut self, bound: Bound) -> Result<Option<Table>> {
        let positions = |rows: &Table| {
            let column = rows.column(0)?;
            Ok((0..column.len()).filter_map(|row| column.int(row)).map(|position| position as u32).collect())
        };
        let Write { name, deleted, updated, inserted } = match bound {
            Bound::Query(plan) => return run_to_table(&plan).map(Some),
            Bound::Write(write) => write,
        };
        let run = |plan: Option<Rc<Plan>>| plan.map(|plan| run_to_table(&plan)).transpose();
        let mut change = Change { inserted: run(inserted)?, ..Change::default() };
        if let Some(rows) = run(deleted)? {
            change.deleted = positions(&rows)?;
        }
        if let Some(rows) = run(updated)? {
            if self.dialect().refuses_ambiguous_merge()
                && KeyIndex::new(&[rows.column(0)?], rows.len()).groups().count() < rows.len()
            {
                bail!(InvalidInput, "A row of {name} matches more than one row to update it from");
            }
            let values = rows.select(&(1..rows.fields().len()).collect::<Vec<_>>());
            change.updated = Some(Update { rows: positions(&rows)?, values });
        }
        self.apply(&name, &change).map(|_| None)
    }

    /// False when there is nothing to do.
    fn may_create(&self, name: &Name, view: bool, if_missing: bool, replace: bool) -> Result<bool> {
        match self.relation(name) {
            None => Ok(true),
            Some(_) if if_missing => Ok(false),
            Some(_) if replace => self.expect_kind(name, view).map(|()| true),
            Some(_) => bail!(Catalog, "Table with name \"{name}\" already exists!"),
        }
    }

    fn create_index(&mut self, table: &Name, index: &str, if_missing: bool, added: &[Constraint]) -> Result<()> {
        let has_it = |name: &Name| {
            let is_it = |own: &Constraint| matches!(own, Constraint::Index(own, _) if own.eq_ignore_ascii_case(index));
            name.schema.eq_ignore_ascii_case(&table.schema)
                && self.stored(name).is_ok_and(|(_, own)| own.iter().any(is_it))
        };
        let (rows, constraints) = self.stored(table).map(|(rows, own)| (rows.clone(), [own, added].concat()))?;
        if !self.names().any(has_it) {
            return self.put_constrained(table, &rows, constraints);
        }
        if if_missing { Ok(()) } else { bail!(Catalog, "Index with name \"{index}\" already exists!") }
    }

    fn expect_kind(&self, name: &Name, view: bool) -> Result<()> {
        match self.relation(name) {
            Some(Relation::View { .. }) if !view => bail!(Catalog, "Existing object {name} is a view, not a table"),
            Some(Relation::Table { .. }) if view => bail!(Catalog, "Existing object {name} is a table, not a view"),
            _ => Ok(()),
        }
    }

    fn alter<'a>(&mut self, name: &Name, alteration: &'a Alteration, binder: &mut Binder<'a>) -> Result<()> {
        if !matches!(alteration, Alteration::AddColumn { .. }) {
            self.expect_no_index(name)?;
        }
        if let Alteration::Rename(to) = alteration {
            let to = Name::new(&name.schema, &to.value);
            return self.may_create(&to, false, false, false).and_then(|_| self.rename(name, &to));
        }
        let (table, constraints) = self.stored(name)?;
        let (mut rows, mut constraints) = (table.clone(), constraints.to_vec());
        match alteration {
            Alteration::Rename(_) => {}
            Alteration::AddColumn { column, if_missing: true } if rows.position(&column.name.value).is_some() => {}
            Alteration::AddColumn { column: ColumnDefinition { name: added, data_type, constraints: own }, .. } => {
                expect_no_column(&rows, &added.value)?;
                let ty = binder.data_type(data_type)?;
                let values = match own.as_slice() {
                    [] => Column::nulls(ty, rows.len()),
                    [Constraint::Default(_, sql)] => {
                        self.evaluate(&name.table, &rows, sql).map_err(|error| error.without_span())?.cast(ty)?
                    }
                    _ => bail!(Parser, "Adding columns with constraints not yet supported"),
                };
                rows = rows.with_column(&added.value, values)?;
                constraints.extend_from_slice(own);
            }
            Alteration::DropColumn { name: column, if_exists: true } if rows.position(&column.value).is_none() => {}
            Alteration::DropColumn { name: column, .. } => {
                let dropped = rows.require(&column.value, &name.table)?;
                let kept: Vec<_> = (0..rows.fields().len()).filter(|&at| at != dropped).collect();
                if kept.is_empty() {
                    bail!(Catalog, "Cannot drop column: table only has one column remaining!");
                }
                return self.reshape(name, &rows.select(&kept));
            }
            Alteration::RenameColumn { name: column, to } => {
                let position = rows.require(&column.value, &name.table)?;
                if !to.value.eq_ignore_ascii_case(&column.value) {
                    expect_no_column(&rows, &to.value)?;
                }
                rows = table.renamed(
                    table
                        .fields()
                        .iter()
                        .enumerate()
                        .map(|(at, field)| if at == position { &to.value } else { &field.name }.as_str()),
                );
                let named = constraints.iter_mut().flat_map(Constraint::columns_mut);
                named.filter(|own| own.eq_ignore_ascii_case(&column.value)).for_each(|own| own.clone_from(&to.value));
            }
            Alteration::Retype { name: column, data_type, using } => {
                let old = rows.column(rows.require(&column.value, &name.table)?)?;
                let values = match using {
                    Some(using) => {
                        exec::evaluate(&binder.over_tables(&[(&name.table, table)], using)?, &Frame::scan(table, None))?
                    }
                    None => old,
                };
                rows = rows.with_column(&column.value, values.cast(binder.data_type(data_type)?)?)?;
            }
            Alteration::Constrain(constraint) | Alteration::Unconstrain(constraint) => {
                constraints.retain(|own| !own.is_replaced_by(constraint));
                if matches!(alteration, Alteration::Constrain(_)) {
                    constraints.push(constraint.clone());
                }
            }
        }
        self.put_constrained(name, &rows, constraints)
    }
}

impl Constraint {
    fn columns_mut(&mut self) -> &mut [String] {
        match self {
            Self::NotNull(column) | Self::Default(column, _) => std::slice::from_mut(column),
            Self::Unique(columns) | Self::PrimaryKey(columns) | Self::Index(_, columns) => columns,
            Self::Check(_) => &mut [],
        }
    }

    fn is_replaced_by(&self, other: &Self) -> bool {
        matches!((self, other), (Self::NotNull(a), Self::NotNull(b)) | (Self::Default(a, _), Self::Default(b, _)) if a.eq_ignore_ascii_case(b))
    }
}

fn expect_no_column(table: &Table, name: &str) -> Result<()> {
    if table.position(name).is_some() {
        bail!(Catalog, "Column with name {name} already exists!");
    }
    Ok(())
}

fn empty_table(columns: &[ColumnDefinition], binder: &Binder) -> Result<Table> {
    let mut fields = Vec::new();
    for column in columns {
        expect_no_column(&Table::empty(&fields), &column.name.value)?;
        fields.push(Field::new(&column.name.value, binder.data_type(&column.data_type)?));
    }
    if fields.is_empty() {
        bail!(Parser, "Table must have at least one column!");
    }
    Ok(Table::empty(&fields))
}
