//! Queries, `from` clauses and select lists.

use super::{Relation, Scope, Term, Usage, named};
use lookback_sql::ast::{self, JoinConstraint, JoinOperator as Join, SelectItem, SetExpr, SetQuantifier, TableFactor};
use lookback_sql::{DATABASE, Name};

impl Usage {
    pub(super) fn query(&mut self, query: &ast::Query) -> Relation {
        let outer = self.ctes.len();
        for cte in query.with.iter().flat_map(|with| &with.cte_tables) {
            // A recursive CTE must not take itself for an input.
            if query.with.as_ref().is_some_and(|with| with.recursive) {
                self.ctes.push((cte.alias.name.value.clone(), Relation::default()));
            }
            let relation = renamed(self.query(&cte.query), Some(&cte.alias));
            self.ctes.push((cte.alias.name.value.clone(), relation));
        }
        let order = match query.order_by.as_ref().map(|order| &order.kind) {
            Some(ast::OrderByKind::Expressions(order)) => &order[..],
            _ => &[],
        };
        let output = self.body(&query.body, order);
        self.ctes.truncate(outer);
        output
    }

    fn body(&mut self, body: &SetExpr, order: &[ast::OrderByExpr]) -> Relation {
        match body {
            SetExpr::Select(select) => self.select(select, order),
            SetExpr::Query(query) => self.query(query),
            SetExpr::SetOperation { left, right, set_quantifier, .. } => {
                let by_name = matches!(set_quantifier, SetQuantifier::ByName | SetQuantifier::AllByName);
                let (left, right) = (self.body(left, &[]), self.body(right, &[]));
                self.union(left, &right, by_name)
            }
            _ => Relation::default(),
        }
    }

    fn union(&mut self, mut left: Relation, right: &Relation, by_name: bool) -> Relation {
        self.twins.extend(left.open.iter().copied().zip(right.open.iter().copied()).filter(|(a, b)| a != b));
        if !left.open.is_empty() && right.open.is_empty() {
            right.names().for_each(|name| drop(self.lookup(&[&left], name)));
        }
        let by_name = by_name || left.open.is_empty() != right.open.is_empty();
        for (at, (name, term)) in left.columns.iter_mut().enumerate() {
            let other =
                if by_name { self.lookup(&[right], name) } else { right.columns.get(at).map(|it| it.1.clone()) };
            *term = self.unite(&[term.clone(), other.unwrap_or_default()]);
        }
        left
    }

    fn select(&mut self, select: &ast::Select, order: &[ast::OrderByExpr]) -> Relation {
        self.scopes.push(Scope::default());
        select.from.iter().for_each(|from| self.joined(from));
        let mut output = Relation::default();
        select.projection.iter().for_each(|item| self.item(item, &mut output));
        let unseen = (!self.dialect.filters_on_aliases()).then(|| std::mem::take(&mut self.scope().aliases));
        select.selection.iter().for_each(|condition| self.condition(condition));
        self.scope().aliases.extend(unseen.into_iter().flatten());
        select.having.iter().chain(&select.qualify).for_each(|condition| self.condition(condition));
        if let ast::GroupByExpr::Expressions(groups, _) = &select.group_by {
            self.all(groups);
        }
        if let Some(ast::Distinct::On(keys)) = &select.distinct {
            self.all(keys);
        }
        for ast::NamedWindowDefinition(_, window) in &select.named_window {
            if let ast::NamedWindowExpr::WindowSpec(window) = window {
                self.window(window);
            }
        }
        self.all(order.iter().map(|key| &key.expr));
        self.scopes.pop();
        output
    }

    fn scope(&mut self) -> &mut Scope {
        self.scopes.last_mut().expect("only called inside a select")
    }

    fn item(&mut self, item: &SelectItem, output: &mut Relation) {
        match item {
            SelectItem::UnnamedExpr(expr) => {
                let name = match expr {
                    ast::Expr::Identifier(name) => Some(name),
                    ast::Expr::CompoundIdentifier(path) => path.last(),
                    _ => None,
                };
                output.columns.push((name.map(|name| name.value.clone()).unwrap_or_default(), self.expr(expr)));
            }
            SelectItem::ExprWithAlias { expr, alias } => {
                let term = self.expr(expr);
                term.columns.iter().for_each(|column| self.columns[*column].aliases.push(alias.value.clone()));
                self.scope().aliases.push((alias.value.clone(), term.clone()));
                output.columns.push((alias.value.clone(), term));
            }
            SelectItem::Wildcard(options) => {
                let all = self.scope().relations.iter().map(|(_, relation)| relation.clone()).collect();
                self.star(all, options, output);
            }
            SelectItem::QualifiedWildcard(ast::SelectItemQualifiedWildcardKind::ObjectName(name), options) => {
                let one = parts(name).last().and_then(|name| named(&self.scope().relations, name));
                self.star(one.into_iter().collect(), options, output);
            }
            _ => {}
        }
    }

    fn star(&mut self, relations: Vec<Relation>, options: &ast::WildcardAdditionalOptions, output: &mut Relation) {
        let mut dropped: Vec<String> = match &options.opt_exclude {
            Some(ast::ExcludeSelectItem::Single(name)) => parts(name).pop().into_iter().collect(),
            Some(ast::ExcludeSelectItem::Multiple(names)) => names.iter().filter_map(|it| parts(it).pop()).collect(),
            None => Vec::new(),
        };
        let excepted =
            options.opt_except.iter().flat_map(|it| [&it.first_element].into_iter().chain(&it.additional_elements));
        dropped.extend(excepted.map(|name| name.value.clone()));
        let sources: Vec<_> = relations.iter().collect();
        dropped.iter().for_each(|name| drop(self.lookup(&sources, name)));
        let mut added = Vec::new();
        for replaced in options.opt_replace.iter().flat_map(|it| &it.items) {
            self.lookup(&sources, &replaced.column_name.value);
            dropped.push(replaced.column_name.value.clone());
            added.push((replaced.column_name.value.clone(), self.expr(&replaced.expr)));
        }
        let renames = match &options.opt_rename {
            Some(ast::RenameSelectItem::Single(one)) => std::slice::from_ref(one),
            Some(ast::RenameSelectItem::Multiple(many)) => many,
            None => &[],
        };
        for ast::IdentWithAlias { ident, alias } in renames {
            added.push((alias.value.clone(), self.lookup(&sources, &ident.value).unwrap_or_default()));
        }
        for Relation { columns, open } in relations {
            let kept = |(name, _): &(String, Term)| dropped.iter().all(|other| !other.eq_ignore_ascii_case(name));
            output.columns.extend(columns.into_iter().filter(kept));
            output.open.extend(open);
        }
        output.columns.extend(added);
    }

    fn joined(&mut self, from: &ast::TableWithJoins) {
        self.factor(&from.relation);
        for join in &from.joins {
            self.factor(&join.relation);
            let (Join::Join(on)
            | Join::Inner(on)
            | Join::Left(on)
            | Join::LeftOuter(on)
            | Join::Right(on)
            | Join::RightOuter(on)
            | Join::FullOuter(on)
            | Join::Semi(on)
            | Join::Anti(on)) = &join.join_operator
            else {
                continue;
            };
            match on {
                JoinConstraint::On(condition) => self.condition(condition),
                JoinConstraint::Using(names) => names.iter().flat_map(parts).for_each(|name| self.using(&name)),
                _ => {}
            }
        }
    }

    fn using(&mut self, name: &str) {
        let relations = self.scope().relations.clone();
        let relations: Vec<_> = relations.iter().map(|(_, relation)| relation).collect();
        let (left, right) = relations.split_at(relations.len().saturating_sub(1));
        let sides = [left, right].map(|side| self.lookup(side, name).unwrap_or_default());
        self.unite(&sides);
    }

    fn factor(&mut self, factor: &TableFactor) {
        let (name, relation, alias) = match factor {
            TableFactor::Table { name, alias, args: None, .. } => {
                let path = parts(name);
                (path.last().cloned(), self.relation(&path), alias)
            }
            TableFactor::Table { name, alias, .. } => (parts(name).pop(), Relation::default(), alias),
            TableFactor::Derived { subquery, alias, .. } => (None, self.query(subquery), alias),
            TableFactor::NestedJoin { table_with_joins, .. } => return self.joined(table_with_joins),
            TableFactor::UNNEST { alias, .. } | TableFactor::Function { alias, .. } => {
                (None, Relation::default(), alias)
            }
            _ => return,
        };
        let name = alias.as_ref().map(|alias| alias.name.value.clone()).or(name).unwrap_or_default();
        self.scope().relations.push((name, renamed(relation, alias.as_ref())));
    }

    fn relation(&mut self, path: &[String]) -> Relation {
        let name = match path {
            [only] if let Some(cte) = named(&self.ctes, only) => return cte,
            [database, table] if database == DATABASE => Name::in_main(table),
            [.., schema, table] => Name::new(schema, table),
            _ => Name::in_main(&path.concat()),
        };
        let model = self.output(&name).cloned();
        model.unwrap_or_else(|| Relation { columns: Vec::new(), open: vec![self.table(&name)] })
    }
}

/// BigQuery quotes a whole path at once.
pub(super) fn parts(name: &ast::ObjectName) -> Vec<String> {
    let split = |part: &ast::Ident| -> Vec<String> {
        part.value.split(|c| c == '.' && part.quote_style == Some('`')).map(str::to_owned).collect()
    };
    name.0.iter().filter_map(ast::ObjectNamePart::as_ident).flat_map(split).collect()
}

fn renamed(mut relation: Relation, alias: Option<&ast::TableAlias>) -> Relation {
    for (at, column) in alias.iter().flat_map(|alias| &alias.columns).enumerate() {
        match relation.columns.get_mut(at) {
            Some((name, _)) => name.clone_from(&column.name.value),
            None => relation.columns.push((column.name.value.clone(), Term::default())),
        }
    }
    relation
}
