//! Syntax trees to plans: resolves names, works out types, and keeps the place of each part.
//!
//! sqlparser accepts the SQL of many databases. Its structures are taken apart field by field here, with no `..`
//! over a field that has a meaning, so that a clause which we do not implement is refused and never ignored.

mod asof;
pub(crate) mod build;
mod call;
mod expand;
mod expr;
mod from;
mod grouping;
mod list;
mod literal;
mod merge;
mod naming;
mod operator;
mod quantified;
mod query;
mod record;
mod scope;
mod select;
mod select_list;
mod series;
mod set_operation;
mod types;
mod window;
mod write;

pub(crate) use record::BoundSelect;
pub(crate) use write::{Bound, Write};

use crate::parse::Source;
use crate::plan::{AggregateCall, Expr, Plan, WindowCall};
use crate::{Database, Dialect, Error, ErrorKind, Name, Result, Table};
use scope::Scope;
use sqlparser::ast;
use sqlparser::tokenizer::Span;
use std::ops::Range;
use std::rc::Rc;

pub(crate) struct Binder<'a> {
    database: &'a Database,
    /// The database's, except inside the definition of a function.
    dialect: Dialect,
    expansion: Option<expand::Expansion>,
    /// `None` inside a view, whose places mean nothing in the caller's text.
    source: Option<&'a Source<'a>>,
    /// Whether the plan's rows should carry their lineage.
    traced: bool,
    /// Whether a CTE under `with recursive` is being bound.
    recursing: bool,
    /// The item of a select list, if any, that is a row whose parts stand for columns.
    unpacked_row: Option<&'a ast::SelectItem>,
    /// The CTEs in sight, the innermost last.
    ctes: Vec<query::Cte>,
    /// The views bound so far, so that one read twice runs once. `None` while a view is being bound.
    views: Vec<(Name, Option<Rc<Plan>>)>,
    /// The `select`s being bound, the innermost last.
    levels: Vec<Level<'a>>,
    /// The subqueries in expressions that are being bound, the innermost last.
    captures: Vec<Capture>,
    /// The last thing read that has a place, for errors about things that sqlparser gives none.
    near: Range<usize>,
    /// The `select`s bound so far, if they are wanted.
    selects: Option<Vec<BoundSelect>>,
}

/// What the expressions of one `select` can see, and the calls that they have made.
#[derive(Default)]
struct Level<'a> {
    scope: Scope,
    aliases: Vec<(String, Expr)>,
    group_keys: Vec<Expr>,
    aggregates: Vec<AggregateCall>,
    windows: Vec<WindowCall>,
    named_windows: &'a [ast::NamedWindowDefinition],
    clause: Clause,
}

/// Where an expression stands, which decides what it may contain.
#[derive(Clone, Copy, Default, PartialEq)]
enum Clause {
    /// Neither aggregates nor windows. Holds the clause's name.
    Plain(&'static str),
    /// Aggregates, but no windows; and an alias wins over a column that is not grouped.
    Having,
    /// The select list, `qualify` and `order by`.
    #[default]
    Output,
    /// The arguments of an aggregate.
    Aggregated,
}

/// The values that a subquery takes from the `select` around it.
struct Capture {
    level: usize,
    values: Vec<Expr>,
}

impl<'a> Binder<'a> {
    pub fn new(database: &'a Database, source: &'a Source<'a>) -> Self {
        Self { source: Some(source), ..Self::without_places(database) }
    }

    fn without_places(database: &'a Database) -> Self {
        let (ctes, views, levels, captures) = Default::default();
        Self {
            database,
            dialect: database.dialect(),
            expansion: None,
            source: None,
            traced: false,
            recursing: false,
            unpacked_row: None,
            ctes,
            views,
            levels,
            captures,
            near: 0..0,
            selects: None,
        }
    }

    pub fn traced(self) -> Self {
        Self { traced: true, ..self }
    }

    /// Binds an expression over the columns of these tables, side by side, each under its alias.
    pub fn over_tables(&mut self, tables: &[(&str, &Table)], expr: &'a ast::Expr) -> Result<Expr> {
        let (mut scope, mut width) = (Scope::default(), 0);
        for (alias, table) in tables {
            scope.append(Scope::of(Some(&Name::in_main(alias)), table.fields()), width);
            width += table.fields().len();
        }
        self.within(scope, Clause::Plain("WHERE"), &mut |binder| binder.expr(expr))
    }

    /// Binds something in a level of its own.
    fn within<T>(&mut self, scope: Scope, clause: Clause, bind: &mut dyn FnMut(&mut Self) -> Result<T>) -> Result<T> {
        self.levels.push(Level { scope, clause, ..Level::default() });
        let bound = bind(self);
        self.levels.pop();
        bound
    }

    /// The innermost `select`. Expressions are only bound inside one.
    fn level(&mut self) -> &mut Level<'a> {
        let last = self.levels.len() - 1;
        &mut self.levels[last]
    }

    fn in_clause(&mut self, clause: Clause, expr: &'a ast::Expr) -> Result<Expr> {
        let around = std::mem::replace(&mut self.level().clause, clause);
        let bound = self.expr(expr);
        self.level().clause = around;
        bound
    }

    /// The bytes of a span, which also becomes the place for errors that have none.
    fn place(&mut self, span: Span) -> Range<usize> {
        self.near = self.source.map_or(0..0, |source| source.bytes(span));
        self.near.clone()
    }

    fn error(&self, kind: ErrorKind, message: &str) -> Error {
        kind.error(message).at(self.near.clone())
    }

    fn unsupported(&self, what: &str) -> Error {
        self.error(ErrorKind::Unsupported, what)
    }

    /// Refuses the first of these clauses that is present.
    fn refuse(&self, clauses: &[(bool, &str)]) -> Result<()> {
        clauses.iter().find(|(present, _)| *present).map_or(Ok(()), |(_, what)| Err(self.unsupported(what)))
    }

    /// The parts of a dotted name, which becomes the place for errors.
    pub fn parts(&mut self, name: &'a ast::ObjectName) -> Result<Vec<&'a str>> {
        let idents: Option<Vec<_>> = name.0.iter().map(ast::ObjectNamePart::as_ident).collect();
        let idents = idents.ok_or_else(|| self.unsupported("a computed name"))?;
        self.place(Span::union_iter(idents.iter().map(|ident| ident.span)));
        // BigQuery quotes a whole path at once.
        let split = |ident: &'a ast::Ident| ident.value.splitn(if ident.quote_style == Some('`') { 3 } else { 1 }, '.');
        Ok(idents.into_iter().flat_map(split).collect())
    }

    /// The last part of a name that should have only one.
    fn last_part(&mut self, name: &'a ast::ObjectName) -> Result<&'a str> {
        Ok(self.parts(name)?.pop().unwrap_or_default())
    }
}
