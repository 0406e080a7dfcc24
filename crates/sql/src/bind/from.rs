//! The `from` clause: tables, views, subqueries and joins.

use super::scope::Visible;
use super::{Binder, Clause, Scope, build};
use crate::parse::Source;
use crate::plan::{Comparison, Expr, JoinKind, Node, Plan};
use crate::{DATABASE, ErrorKind, Missing, Name, Relation, Result};
use sqlparser::ast::{self, JoinConstraint, JoinOperator, TableFactor};
use std::rc::Rc;

/// How many views may rest on one another.
const MAX_VIEW_DEPTH: usize = 64;

pub(super) type Bound = (Rc<Plan>, Scope);

impl<'a> Binder<'a> {
    pub(super) fn sources(&mut self, from: &'a [ast::TableWithJoins]) -> Result<Bound> {
        let Some((first, rest)) = from.split_first() else {
            return Ok((Plan::new(Node::OneRow, Vec::new())?, Scope::default()));
        };
        let first = self.joined(first)?;
        self.cross(first, rest)
    }

    /// Adds the tables that follow commas.
    pub(super) fn cross(&mut self, first: Bound, rest: &'a [ast::TableWithJoins]) -> Result<Bound> {
        rest.iter().try_fold(first, |left, next| {
            let right = self.joined(next).map_err(|error| lateral_if(&left.1, error))?;
            self.join(left, right, JoinKind::Inner, &JoinConstraint::None)
        })
    }

    fn joined(&mut self, ast::TableWithJoins { relation, joins }: &'a ast::TableWithJoins) -> Result<Bound> {
        let mut left = self.factor(relation)?;
        for ast::Join { relation, global: asof, join_operator } in joins {
            let right = self.factor(relation).map_err(|error| lateral_if(&left.1, error))?;
            let (kind, constraint) = match join_operator {
                JoinOperator::Join(on) | JoinOperator::Inner(on) | JoinOperator::CrossJoin(on) => (JoinKind::Inner, on),
                JoinOperator::Left(on) | JoinOperator::LeftOuter(on) => (JoinKind::Left, on),
                JoinOperator::Right(on) | JoinOperator::RightOuter(on) => (JoinKind::Right, on),
                JoinOperator::FullOuter(on) => (JoinKind::Full, on),
                JoinOperator::Semi(on) => (JoinKind::Semi, on),
                JoinOperator::Anti(on) => (JoinKind::Anti, on),
                _ => return Err(self.unsupported("this kind of join")),
            };
            let needs_condition =
                !matches!(join_operator, JoinOperator::CrossJoin(_)) && !self.dialect.has_join_without_condition();
            if needs_condition && matches!(constraint, JoinConstraint::None) {
                return Err(self
                    .error(ErrorKind::Parser, "this join has no `on` or `using`")
                    .help("write `cross join` to pair every row"));
            }
            left = if *asof {
                self.asof_join(left, right, kind, constraint)?
            } else {
                self.join(left, right, kind, constraint)?
            };
        }
        Ok(left)
    }

    pub(super) fn join(
        &mut self,
        (left, mut scope): Bound,
        (right, right_scope): Bound,
        kind: JoinKind,
        constraint: &'a JoinConstraint,
    ) -> Result<Bound> {
        let (left_scope, mut added) = (scope.clone(), Scope::default());
        added.append(right_scope, left.fields.len());
        let shared: Vec<String> = match constraint {
            JoinConstraint::On(_) | JoinConstraint::None => Vec::new(),
            JoinConstraint::Using(names) => {
                names.iter().map(|name| self.last_part(name).map(str::to_owned)).collect::<Result<_>>()?
            }
            JoinConstraint::Natural => {
                let on_both =
                    |column: &&Visible| !column.merged && matches!(added.find(&[], &column.name), Ok(Some(_)));
                scope.0.iter().filter(on_both).map(|column| column.name.clone()).collect()
            }
            JoinConstraint::UsingAlias(..) => return Err(self.unsupported("an alias after `using`")),
        };
        if shared.is_empty() && matches!(constraint, JoinConstraint::Natural) {
            return Err(self.error(ErrorKind::Binder, "No columns found to join on in NATURAL JOIN."));
        }
        let merge = |name: &String| {
            merge_column(&mut scope, &mut added, name, kind).map_err(|error| error.at(self.near.clone()))
        };
        let mut conditions = shared.iter().map(merge).collect::<Result<Vec<_>>>()?;
        scope.0.append(&mut added.0);
        if let JoinConstraint::On(on) = constraint {
            conditions = self.within(scope.clone(), Clause::Output, &mut |binder| {
                binder.conditions(Some(on), Clause::Plain("JOIN"))
            })?;
        }
        Ok((
            left.join(right, kind, conditions)?,
            if matches!(kind, JoinKind::Semi | JoinKind::Anti) { left_scope } else { scope },
        ))
    }

    pub(super) fn factor(&mut self, factor: &'a TableFactor) -> Result<Bound> {
        let (plan, name, alias) = match factor {
            TableFactor::Table { name, alias, args: Some(args), with_ordinality: false, .. }
                if let function @ ("generate_series" | "range") =
                    self.last_part(name)?.to_ascii_lowercase().as_str() =>
            {
                (self.series(function, &args.args)?, Some(Name::in_main(function)), alias.as_ref())
            }
            TableFactor::Table { .. } => {
                let (path, alias) = self.plain_table(factor)?;
                let name = self.name(&path)?;
                let cte = if path.len() == 1 { self.cte(&name.table) } else { None };
                (cte.unwrap_or_else(|| self.relation(&name))?, Some(name), alias)
            }
            TableFactor::Derived { lateral, subquery, alias, sample } => {
                self.refuse(&[(*lateral, "a lateral join"), (sample.is_some(), "sampling")])?;
                (self.query(subquery)?, Some(Name::in_main("unnamed_subquery")), alias.as_ref())
            }
            TableFactor::NestedJoin { table_with_joins, alias: None } => return self.joined(table_with_joins),
            TableFactor::UNNEST { .. } => return Err(self.unsupported("`unnest`")),
            TableFactor::Pivot { .. } | TableFactor::Unpivot { .. } => {
                return Err(self.unsupported("`pivot` or `unpivot`"));
            }
            _ => return Err(self.unsupported("this kind of table in `from`")),
        };
        let Some(alias) = alias else { return Ok((plan.clone(), Scope::of(name.as_ref(), &plan.fields))) };
        let word = alias.name.value.to_ascii_lowercase();
        // sqlparser takes this join word of DuckDB's for an alias.
        self.refuse(&[(!alias.explicit && word == "positional", "this kind of join")])?;
        if alias.columns.len() > plan.fields.len() {
            return Err(
                self.error(ErrorKind::Binder, &format!("table \"{word}\" has fewer columns than its alias names"))
            );
        }
        let plan = self.rename_columns(plan, alias)?;
        Ok((plan.clone(), Scope::of(Some(&Name::in_main(&alias.name.value)), &plan.fields)))
    }

    /// The name and alias of a table that has nothing else attached.
    pub(super) fn plain_table(
        &mut self,
        factor: &'a TableFactor,
    ) -> Result<(Vec<&'a str>, Option<&'a ast::TableAlias>)> {
        let TableFactor::Table {
            name,
            alias,
            args,
            with_hints,
            version,
            with_ordinality,
            partitions,
            json_path,
            sample,
            index_directives,
            inheritance,
        } = factor
        else {
            return Err(self.unsupported("a write to something other than a table"));
        };
        let path = self.parts(name)?;
        let quoted_file =
            name.0.iter().any(|part| part.as_ident().is_some_and(|ident| ident.quote_style == Some('\'')));
        let hinted = !(with_hints.is_empty() && partitions.is_empty() && index_directives.is_empty());
        self.refuse(&[
            (args.is_some() || *with_ordinality, &format!("the table function `{}`", path.join("."))),
            (quoted_file, "reading a file from SQL; use a seed, or a `load` in the scenario"),
            (path.iter().any(|part| part.eq_ignore_ascii_case("information_schema")), "`information_schema`"),
            (sample.is_some(), "sampling"),
            (
                hinted || version.is_some() || json_path.is_some() || inheritance.is_some(),
                "this clause after a table's name",
            ),
        ])?;
        Ok((path, alias.as_ref()))
    }

    pub fn name(&self, path: &[&str]) -> Result<Name> {
        let ours = |database: &str| database.eq_ignore_ascii_case(DATABASE);
        match path {
            [table] | ["main", table] => Ok(self.database.unqualified(table)),
            [database, table] if ours(database) && self.database.schema(database).is_none() => Ok(Name::in_main(table)),
            [schema, table] => Ok(Name::new(schema, table)),
            // Models written for a warehouse name its projects or databases; here they are all the one database.
            [database, schema, table] if ours(database) || self.dialect.takes_any_database() => {
                Ok(Name::new(schema, table))
            }
            _ => {
                let database = path.first().copied().unwrap_or_default();
                let error = self.error(ErrorKind::Binder, &format!("Catalog \"{database}\" does not exist!"));
                Err(error
                    .for_want_of(Missing::Database(database.to_owned()))
                    .help(format!("the only database is `{DATABASE}`")))
            }
        }
    }

    pub fn relation(&mut self, name: &Name) -> Result<Rc<Plan>> {
        match self.database.relation(name) {
            Some(Relation::Table { rows, .. }) => Plan::new(
                Node::Scan { table: rows.clone(), name: name.clone(), traced: self.traced },
                rows.fields().to_vec(),
            ),
            Some(Relation::View { sql }) => {
                self.view(name, sql).map_err(|error| error.without_span().at(self.near.clone()))
            }
            None => Err(self.database.unknown_table(name).at(self.near.clone())),
        }
    }

    fn view(&mut self, name: &Name, sql: &str) -> Result<Rc<Plan>> {
        if let Some((_, known)) = self.views.iter().find(|(view, _)| view == name) {
            return known.clone().ok_or_else(|| {
                ErrorKind::Binder.error(format!("infinite recursion detected: the view {name} reads itself"))
            });
        }
        let open = self.views.iter().filter(|(_, plan)| plan.is_none()).count();
        self.refuse(&[(open >= MAX_VIEW_DEPTH, "more than 64 views on top of one another")])?;
        let query = Source::new(sql, self.dialect).query()?;
        let mut inner =
            Binder { traced: self.traced, views: self.views.clone(), ..Binder::without_places(self.database) };
        inner.views.push((name.clone(), None));
        let plan = inner
            .query(&query)
            .map_err(|error| if open == 0 { error.context(&format!("in the view {name}")) } else { error })?
            .shared()?;
        inner.views[self.views.len()].1 = Some(plan.clone());
        self.views = inner.views;
        Ok(plan)
    }
}

/// DuckDB lets a subquery in `from` read the tables before it, with no keyword. A name that only they have says so.
fn lateral_if(earlier: &Scope, error: crate::Error) -> crate::Error {
    match error.missing() {
        Some(Missing::Column(name) | Missing::Qualifier(name))
            if earlier.0.iter().any(|column| column.name.eq_ignore_ascii_case(name) || column.belongs_to(&[name])) =>
        {
            ErrorKind::Unsupported
                .error("a lateral join: a subquery in `from` that reads an earlier table")
                .at(error.span().unwrap_or_default())
        }
        _ => error,
    }
}

/// Makes the two columns of `using (name)` one, and gives their equality.
fn merge_column(left: &mut Scope, right: &mut Scope, name: &str, kind: JoinKind) -> Result<Expr> {
    let merged = |scope: &mut Scope, side: &str| {
        let missing = || ErrorKind::Binder.error(format!("Column \"{name}\" does not exist on {side} side of join!"));
        let at = scope.find(&[], name)?.ok_or_else(missing)?;
        scope.0[at].merged = true;
        Ok((at, scope.0[at].expr.clone()))
    };
    let ((at, ours), (_, theirs)) = (merged(left, "left")?, merged(right, "right")?);
    let expr = match kind {
        JoinKind::Right => theirs.clone(),
        JoinKind::Full => crate::functions::coalesce(vec![ours.clone(), theirs.clone()])?,
        _ => ours.clone(),
    };
    left.0.insert(at, Visible { table: None, name: left.0[at].name.clone(), expr, merged: false });
    build::compare(Comparison::Equal, ours, theirs)
}
