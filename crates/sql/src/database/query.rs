//! The ways to read a database with SQL. An error's span refers to the SQL text that was passed in.

use crate::bind::Binder;
use crate::exec::{self, Frame};
use crate::parse::Source;
use crate::plan::{Expr, Plan};
use crate::{Column, Database, Field, Name, Relation, Result, Table, Type};
use std::rc::Rc;

impl Database {
    /// Runs one query.
    pub fn query(&self, sql: &str) -> Result<Table> {
        exec::run_to_table(&*self.plan(sql, false)?)
    }

    /// The columns that a table made from this query would have. No row is read.
    pub fn describe(&self, sql: &str) -> Result<Vec<Field>> {
        Ok(super::storable_fields(&self.plan(sql, false)?.fields))
    }

    pub(crate) fn plan(&self, sql: &str, traced: bool) -> Result<Rc<Plan>> {
        let source = Source::new(sql, self.dialect());
        let (query, binder) = (source.query()?, Binder::new(self, &source));
        let mut binder = if traced { binder.traced() } else { binder };
        binder.query(&query)
    }

    /// The rows of a table or a view.
    pub fn read(&self, name: &Name) -> Result<Table> {
        match self.relation(name) {
            Some(Relation::View { sql }) => super::storable(&self.query(sql).map_err(|error| error.without_span())?),
            _ => self.table(name).cloned(),
        }
    }

    /// The value of an SQL expression for each row of `table`, which the expression may call `alias`.
    pub fn evaluate(&self, alias: &str, table: &Table, expression: &str) -> Result<Column> {
        exec::evaluate(&self.bind_over(&[(alias, table)], expression)?, &Frame::scan(table, None))
    }

    /// The rows of `table` where an SQL condition is true. Its subqueries see this database.
    pub fn rows_where(&self, alias: &str, table: &Table, condition: &str) -> Result<Vec<u32>> {
        let conditions = self.bind_over(&[(alias, table)], condition)?.coerced(Type::Boolean).conjuncts();
        exec::rows_where(&Frame::scan(table, None), &conditions)
    }

    /// The pairs of rows that an inner join of two aliased tables on an SQL condition gives, as two lists of equal
    /// length. Equalities in the condition make it a hash join.
    pub fn pairs_where(&self, left: (&str, &Table), right: (&str, &Table), on: &str) -> Result<(Vec<u32>, Vec<u32>)> {
        let conditions = self.bind_over(&[left, right], on)?.coerced(Type::Boolean).conjuncts();
        exec::matching_pairs(&Frame::scan(left.1, None), &Frame::scan(right.1, None), &conditions)
    }

    fn bind_over(&self, tables: &[(&str, &Table)], expression: &str) -> Result<Expr> {
        let source = Source::new(expression, self.dialect());
        let written = source.expression()?;
        Binder::new(self, &source).over_tables(tables, &written)
    }

    /// The type that SQL calls `name`, such as `decimal(5, 2)`.
    pub fn parse_type(&self, name: &str) -> Result<Type> {
        let source = Source::new(name, self.dialect());
        Binder::new(self, &source).data_type(&source.data_type()?)
    }
}
