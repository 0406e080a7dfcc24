//! Which column a name means.

use super::{Binder, Clause, Level};
use crate::catalog::with_distinct_names;
use crate::plan::{Expr, Kind};
use crate::{Error, ErrorKind, Field, Missing, Name, Result, bail};

/// The most parts in an expression that is used more than once. Aliases built on aliases can double at each step.
const MAX_COPIED_SIZE: usize = 1500;

/// The columns of a `from` clause, in the order of `*`.
#[derive(Clone, Default)]
pub(super) struct Scope(pub Vec<Visible>);

#[derive(Clone)]
pub(super) struct Visible {
    /// The table or alias that qualifies it.
    pub table: Option<Name>,
    pub name: String,
    pub expr: Expr,
    /// A column that `using` has merged is still there for `table.column`, but not for `*` or a bare name.
    pub merged: bool,
}

impl Visible {
    pub fn belongs_to(&self, qualifier: &[&str]) -> bool {
        let Some(table) = &self.table else { return false };
        let in_schema = |schema: &str| schema.eq_ignore_ascii_case(&table.schema) || schema == crate::DATABASE;
        match qualifier {
            [name] => name.eq_ignore_ascii_case(&table.table),
            [.., schema, name] => name.eq_ignore_ascii_case(&table.table) && in_schema(schema),
            [] => false,
        }
    }
}

impl Scope {
    pub fn of(table: Option<&Name>, fields: &[Field]) -> Self {
        let visible = |(at, field): (usize, Field)| Visible {
            table: table.cloned(),
            expr: Expr::leaf(Kind::Column(at), field.ty),
            name: field.name,
            merged: false,
        };
        Self(with_distinct_names(fields).into_iter().enumerate().map(visible).collect())
    }

    /// Adds the columns of a table that is joined to the right of `width` others.
    pub fn append(&mut self, right: Self, width: usize) {
        let moved = |column: Visible| Visible { expr: column.expr.with_columns_moved(&|at| at + width), ..column };
        self.0.extend(right.0.into_iter().map(moved));
    }

    /// The position in this scope of `qualifier.name`, or of a bare name.
    pub fn find(&self, qualifier: &[&str], name: &str) -> Result<Option<usize>> {
        let in_sight =
            |column: &Visible| if qualifier.is_empty() { !column.merged } else { column.belongs_to(qualifier) };
        let mut found =
            self.0.iter().enumerate().filter(|(_, column)| column.name.eq_ignore_ascii_case(name) && in_sight(column));
        match (found.next(), found.next()) {
            (Some((_, first)), Some((_, second))) => {
                let path =
                    |column: &Visible| format!("{}.{name}", column.table.as_ref().map_or("", |table| &table.table));
                let error = ErrorKind::Binder.error(format!("Ambiguous reference to column name \"{name}\""));
                Err(error.help(format!("use `{}` or `{}`", path(first), path(second))))
            }
            (first, _) => Ok(first.map(|(at, _)| at)),
        }
    }

    pub fn unknown_table(&self, qualifier: &[&str]) -> Error {
        let (wanted, tables) =
            (qualifier.join("."), self.0.iter().filter_map(|column| Some(column.table.as_ref()?.table.as_str())));
        ErrorKind::Binder
            .error(format!("Referenced table \"{wanted}\" not found!"))
            .for_want_of(Missing::Qualifier(wanted.clone()))
            .suggest(&wanted, tables)
    }

    pub fn unknown_column(&self, qualifier: &[&str], name: &str) -> Error {
        let mut names: Vec<_> = self
            .0
            .iter()
            .filter(|column| qualifier.is_empty() || column.belongs_to(qualifier))
            .map(|column| column.name.as_str())
            .collect();
        let error = match qualifier {
            [] if self.0.iter().any(|column| column.belongs_to(&[name])) => {
                return ErrorKind::Unsupported.error(format!("the table \"{name}\" as a value (a struct)"));
            }
            [] => ErrorKind::Binder
                .error(format!("Referenced column \"{name}\" not found in FROM clause!"))
                .for_want_of(Missing::Column(name.to_owned())),
            _ if names.is_empty() => return self.unknown_table(qualifier),
            _ => ErrorKind::Binder
                .error(format!("Table \"{}\" does not have a column named \"{name}\"", qualifier.join(".")))
                .for_want_of(Missing::QualifiedColumn(name.to_owned())),
        };
        if names.is_empty() {
            return error;
        }
        let all = names.clone();
        if names.len() > 12 {
            names.splice(12.., ["…"]);
        }
        error.help(format!("the columns are {}", names.join(", "))).suggest(name, all)
    }
}

/// A copy of an expression that will be used once more.
pub(super) fn copy_of(expr: &Expr) -> Result<Expr> {
    if expr.size() > MAX_COPIED_SIZE {
        bail!(Unsupported, "reusing an expression of more than {MAX_COPIED_SIZE} parts; compute it in a CTE");
    }
    Ok(expr.clone())
}

impl Level<'_> {
    fn alias(&self, qualifier: &[&str], name: &str) -> Option<&Expr> {
        Some(&self.aliases.iter().rev().find(|(alias, _)| qualifier.is_empty() && alias.eq_ignore_ascii_case(name))?.1)
    }
}

impl Binder<'_> {
    /// A column or an alias of this `select`, or else a column of one around it.
    pub(super) fn resolve(&mut self, qualifier: &[&str], name: &str) -> Result<Option<Expr>> {
        let level = self.level();
        let alias = level.alias(qualifier, name);
        let column = level.scope.find(qualifier, name).map(|found| found.map(|at| &level.scope.0[at].expr));
        let grouped = matches!(column, Ok(Some(column)) if level.group_keys.contains(column));
        match (alias, column) {
            (Some(alias), _) if level.clause == Clause::Having && !grouped => return copy_of(alias).map(Some),
            (_, Err(ambiguous)) => return Err(ambiguous),
            (_, Ok(Some(column))) => return Ok(Some(column.clone())),
            (Some(alias), _) => return copy_of(alias).and_then(|alias| self.allowed_here(alias)).map(Some),
            (None, Ok(None)) => {}
        }
        for outermost in (0..self.captures.len()).rev() {
            let level = &self.levels[self.captures[outermost].level];
            let column = level.scope.find(qualifier, name)?.map(|at| &level.scope.0[at].expr);
            let Some(found) = column.or_else(|| level.alias(qualifier, name)) else { continue };
            // Each subquery on the way in hands the value to the next.
            let mut value = copy_of(found)?;
            for capture in &mut self.captures[outermost..] {
                let position = capture.values.iter().position(|known| *known == value).unwrap_or(capture.values.len());
                let inside = Expr::leaf(Kind::Outer(position), value.ty);
                if position == capture.values.len() {
                    capture.values.push(value.at(self.near.clone()));
                }
                value = inside;
            }
            return Ok(Some(value));
        }
        Ok(None)
    }

    /// The expression, unless it is an aggregate or a window where the clause allows none.
    pub(super) fn allowed_here(&mut self, expr: Expr) -> Result<Expr> {
        let aggregates = expr.any(&|kind| matches!(kind, Kind::Aggregate(_)));
        let windows = expr.any(&|kind| matches!(kind, Kind::Window(_)));
        let (message, help) = match self.level().clause {
            Clause::Plain(clause) if windows => {
                (format!("{clause} clause cannot contain window functions!"), "filter on it with `qualify`")
            }
            Clause::Plain(clause) if aggregates => {
                (format!("{clause} clause cannot contain aggregates!"), "use `having`, or a subquery")
            }
            Clause::Having if windows => {
                ("HAVING clause cannot contain window functions!".to_owned(), "filter on it with `qualify`")
            }
            Clause::Aggregated if aggregates || windows => {
                ("aggregate function calls cannot be nested".to_owned(), "compute the inner one in a CTE")
            }
            _ => return Ok(expr),
        };
        Err(ErrorKind::Binder.error(message).help(help).at(expr.span))
    }
}
