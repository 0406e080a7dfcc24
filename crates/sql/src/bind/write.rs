//! `insert`, `update` and `delete`, each as a query whose rows say what to change.

use super::{Binder, Clause, Scope};
use crate::plan::{Expr, Node, Plan};
use crate::{Column, Constraint, Error, ErrorKind, Field, Name, Result, Type};
use sqlparser::ast::{self, SetExpr, Statement};
use std::rc::Rc;

/// A bound query or write.
pub(crate) enum Bound {
    Query(Rc<Plan>),
    Write(Write),
}

/// The queries whose rows make up a change to a table.
pub(crate) struct Write {
    pub name: Name,
    /// Gives a row's position.
    pub deleted: Option<Rc<Plan>>,
    /// Gives a row's position, then its new values under their columns' names.
    pub updated: Option<Rc<Plan>>,
    /// Its columns are named after those of the table.
    pub inserted: Option<Rc<Plan>>,
}

impl Write {
    fn to(name: Name) -> Self {
        Self { name, deleted: None, updated: None, inserted: None }
    }
}

impl<'a> Binder<'a> {
    pub fn query_or_write(&mut self, query: &'a ast::Query) -> Result<Bound> {
        let (SetExpr::Insert(write) | SetExpr::Update(write) | SetExpr::Delete(write) | SetExpr::Merge(write)) =
            query.body.as_ref()
        else {
            return self.query(query).map(Bound::Query);
        };
        self.with(query.with.as_ref())?;
        match write {
            Statement::Insert(insert) => self.insert(insert),
            Statement::Update(update) => self.update(update),
            Statement::Delete(delete) => self.delete(delete),
            Statement::Merge(merge) => self.merge(merge),
            _ => Err(self.unsupported("this statement")),
        }
    }

    fn insert(&mut self, insert: &'a ast::Insert) -> Result<Bound> {
        #[rustfmt::skip]
        let ast::Insert {
            insert_token, optimizer_hints: _, or: None, ignore: false, into: true, table: ast::TableObject::TableName(table),
            table_alias: _, columns, by_name, overwrite: false, source: Some(source), assignments: _, partitioned: None,
            after_columns: _, overriding: None, has_table_keyword: false, on: None, returning: None, output: None,
            replace_into: false, priority: None, insert_alias: None, settings: None, format_clause: None,
            multi_table_insert_type: None, multi_table_into_clauses: _, multi_table_when_clauses: _, multi_table_else_clause: None,
        } = insert else {
            self.place(insert.insert_token.0.span);
            return Err(self.unsupported("this form of `insert`"));
        };
        let name = self.parts(table).and_then(|path| self.name(&path))?;
        let fields = self.listed_fields(&name, columns)?;
        let plan = match source.body.as_ref() {
            SetExpr::Values(values) if source.with.is_none() && source.limit_clause.is_none() => {
                self.values(values, Some((&name, &fields)))?
            }
            _ => self.query(source)?,
        };
        if *by_name {
            return Ok(Bound::Write(Write { inserted: Some(plan), ..Write::to(name) }));
        }
        if plan.fields.len() != fields.len() {
            self.place(insert_token.0.span);
            let message = format!(
                "the insert into {name} has {} columns but {} values were supplied",
                fields.len(),
                plan.fields.len()
            );
            return Err(self.error(ErrorKind::Binder, &message));
        }
        let named = fields.into_iter().map(|field| field.name).zip(plan.columns()).collect();
        Ok(Bound::Write(Write { inserted: Some(plan.project(named)?), ..Write::to(name) }))
    }

    /// The columns that an `insert` lists, or else all the table's.
    pub(super) fn listed_fields(&mut self, table: &Name, columns: &'a [ast::ObjectName]) -> Result<Vec<Field>> {
        let target = self.database.table(table).map_err(|error| error.at(self.near.clone()))?;
        let mut fields = if columns.is_empty() { target.fields().to_vec() } else { Vec::new() };
        for column in columns {
            let field = self.field(table, column)?;
            if fields.contains(field) {
                return Err(self.error(ErrorKind::Binder, &format!("Duplicate column name \"{column}\" in INSERT")));
            }
            fields.push(field.clone());
        }
        Ok(fields)
    }

    fn field(&mut self, table: &Name, column: &'a ast::ObjectName) -> Result<&'a Field> {
        let stored = self.database.table(table)?;
        let position = stored.require(self.last_part(column)?, &table.table);
        Ok(&stored.fields()[position.map_err(|error| error.at(self.near.clone()))?])
    }

    /// A value for a column, where `default` stands for the column's default.
    pub(super) fn assigned(&mut self, value: &'a ast::Expr, table: &Name, field: &Field) -> Result<Expr> {
        if !matches!(value, ast::Expr::Identifier(word) if word.quote_style.is_none() && word.value.eq_ignore_ascii_case("default"))
        {
            return Ok(self.expr(value)?.coerced(field.ty));
        }
        self.default_of(table, field)
    }

    pub(super) fn default_of(&self, table: &Name, field: &Field) -> Result<Expr> {
        let default = self.database.stored(table)?.1.iter().find_map(|constraint| match constraint {
            Constraint::Default(column, sql) if column.eq_ignore_ascii_case(&field.name) => Some(sql.as_str()),
            _ => None,
        });
        let rows =
            self.database.query(&format!("select {}", default.unwrap_or("null"))).map_err(Error::without_span)?;
        Ok(Expr::literal(rows.column(0)?.value(0)).coerced(field.ty))
    }

    fn update(&mut self, update: &'a ast::Update) -> Result<Bound> {
        let ast::Update {
            update_token,
            optimizer_hints: _,
            table,
            on_cluster,
            assignments,
            from,
            selection,
            returning,
            output,
            or,
            order_by,
            limit,
            settings,
        } = update;
        self.place(update_token.0.span);
        let decorated =
            on_cluster.is_some() || returning.is_some() || output.is_some() || or.is_some() || settings.is_some();
        self.refuse(&[(decorated || !order_by.is_empty() || limit.is_some(), "this form of `update`")])?;
        let others = from.as_ref().map(
            |(ast::UpdateTableFromKind::AfterSet(tables) | ast::UpdateTableFromKind::BeforeSet(tables))| {
                tables.as_slice()
            },
        );
        let (name, plan) = self.chosen_rows(table, others.unwrap_or_default(), selection.as_ref(), assignments)?;
        Ok(Bound::Write(Write { updated: Some(plan), ..Write::to(name) }))
    }

    fn delete(&mut self, delete: &'a ast::Delete) -> Result<Bound> {
        let ast::Delete {
            delete_token,
            optimizer_hints: _,
            tables,
            from,
            on_cluster,
            using,
            selection,
            returning,
            output,
            order_by,
            limit,
            settings,
        } = delete;
        self.place(delete_token.0.span);
        let (ast::FromTable::WithFromKeyword(from) | ast::FromTable::WithoutKeyword(from)) = from;
        let decorated =
            on_cluster.is_some() || returning.is_some() || output.is_some() || settings.is_some() || limit.is_some();
        self.refuse(&[(
            decorated || !order_by.is_empty() || !tables.is_empty() || from.len() != 1,
            "this form of `delete`",
        )])?;
        let (name, plan) = self.chosen_rows(&from[0], using.as_deref().unwrap_or_default(), selection.as_ref(), &[])?;
        Ok(Bound::Write(Write { deleted: Some(plan), ..Write::to(name) }))
    }

    /// The positions of the target's rows that meet the condition, each with the values to assign.
    fn chosen_rows(
        &mut self,
        target: &'a ast::TableWithJoins,
        others: &'a [ast::TableWithJoins],
        condition: Option<&'a ast::Expr>,
        assignments: &'a [ast::Assignment],
    ) -> Result<(Name, Rc<Plan>)> {
        self.refuse(&[(!target.joins.is_empty(), "a join in the target of a write")])?;
        let (name, target) = self.numbered(&target.relation)?;
        let position = (String::new(), target.0.column(target.0.fields.len() - 1));
        let (input, scope) = self.cross(target, others)?;
        let plan = self.within(scope, Clause::Plain("UPDATE"), &mut |binder| {
            let outputs = [vec![position.clone()], binder.assignments(&name, assignments)?].concat();
            input.clone().filter(binder.conditions(condition, Clause::Plain("WHERE"))?)?.project(outputs)
        })?;
        Ok((name, plan))
    }

    /// The target of a write, with each row's position as a last column that the scope does not show.
    pub(super) fn numbered(&mut self, target: &'a ast::TableFactor) -> Result<(Name, (Rc<Plan>, Scope))> {
        let (path, alias) = self.plain_table(target)?;
        let name = self.name(&path)?;
        let stored = self.database.table(&name).map_err(|error| error.at(self.near.clone()))?;
        let scope =
            Scope::of(Some(&alias.map_or(name.clone(), |alias| Name::in_main(&alias.name.value))), stored.fields());
        // No column of a table has an empty name.
        let table = stored.with_column("", Column::build(Type::BigInt, stored.len(), |row| Ok(Some(row as i64)))?)?;
        let fields = table.fields().to_vec();
        Ok((name.clone(), (Plan::new(Node::Scan { table, name, traced: false }, fields)?, scope)))
    }

    /// The new values of `set`, under their columns' names.
    pub(super) fn assignments(
        &mut self,
        table: &Name,
        assignments: &'a [ast::Assignment],
    ) -> Result<Vec<(String, Expr)>> {
        let mut values = Vec::<(String, Expr)>::new();
        for ast::Assignment { target, value } in assignments {
            let ast::AssignmentTarget::ColumnName(column) = target else {
                return Err(self.unsupported("assigning to several columns at once"));
            };
            let field = self.field(table, column)?;
            if values.iter().any(|(earlier, _)| *earlier == field.name)
                || (column.0.len() > 1 && !self.dialect.has_qualified_set())
            {
                return Err(self.error(ErrorKind::Binder, "SET takes each column once, and without its table"));
            }
            values.push((field.name.clone(), self.assigned(value, table, field)?));
        }
        Ok(values)
    }
}
