//! The select list: expressions, their names, and stars.

use super::{Binder, naming};
use crate::limits::MAX_COLUMNS;
use crate::plan::{Expr, Kind};
use crate::{ErrorKind, Result};
use sqlparser::ast::{self, SelectItem};

impl<'a> Binder<'a> {
    /// `implied_star` is for `from t` on its own.
    pub(super) fn select_list(&mut self, items: &'a [SelectItem], implied_star: bool) -> Result<Vec<(String, Expr)>> {
        let mut outputs = if implied_star { self.star_columns(&[])? } else { Vec::new() };
        for item in items {
            match item {
                SelectItem::UnnamedExpr(ast::Expr::Tuple(parts))
                    if self.unpacked_row.is_some_and(|row| std::ptr::eq(row, item)) =>
                {
                    outputs.extend(self.exprs(parts)?.into_iter().map(|part| (String::new(), part)));
                }
                SelectItem::UnnamedExpr(expr) => {
                    let bound = self.expr(expr)?;
                    outputs.push((self.output_name(expr, &bound), bound));
                }
                SelectItem::ExprWithAlias { expr, alias } => {
                    let output = (alias.value.clone(), self.expr(expr)?);
                    self.level().aliases.push(output.clone());
                    outputs.push(output);
                }
                SelectItem::Wildcard(options) => outputs.extend(self.star(&[], options)?),
                SelectItem::QualifiedWildcard(ast::SelectItemQualifiedWildcardKind::ObjectName(table), options) => {
                    let qualifier = self.parts(table)?;
                    outputs.extend(self.star(&qualifier, options)?);
                }
                SelectItem::QualifiedWildcard(..) | SelectItem::ExprWithAliases { .. } => {
                    return Err(self.unsupported("unpacking a struct"));
                }
            }
            self.refuse(&[(outputs.len() > MAX_COLUMNS, "a select of more than 4,000 columns")])?;
        }
        if outputs.is_empty() {
            return Err(self.error(ErrorKind::Binder, "SELECT list is empty"));
        }
        Ok(outputs)
    }

    /// A bare column keeps the spelling that it has in its table.
    fn output_name(&mut self, written: &ast::Expr, bound: &Expr) -> String {
        let name = naming::default_name(written);
        let same = |column: &&super::scope::Visible| column.expr == *bound && column.name.eq_ignore_ascii_case(&name);
        match self.level().scope.0.iter().find(same) {
            Some(column) if matches!(bound.kind, Kind::Column(_) | Kind::Coalesce) => column.name.clone(),
            _ => name,
        }
    }

    fn star_columns(&mut self, qualifier: &[&str]) -> Result<Vec<(String, Expr)>> {
        let (near, self_joined) =
            (self.near.clone(), self.error(ErrorKind::Binder, "Ambiguous reference to a table that is in FROM twice"));
        let scope = &self.level().scope;
        let twins = |(at, column): (usize, &super::scope::Visible)| {
            let named = column.table.as_ref().is_some_and(|table| table.table != "unnamed_subquery");
            named
                && !column.merged
                && scope.0[..at]
                    .iter()
                    .any(|other| !other.merged && other.name == column.name && other.table == column.table)
        };
        if scope.0.iter().enumerate().any(twins) {
            return Err(self_joined.help("give each an alias of its own"));
        }
        let in_sight = scope
            .0
            .iter()
            .filter(|column| if qualifier.is_empty() { !column.merged } else { column.belongs_to(qualifier) });
        let columns: Vec<_> =
            in_sight.map(|column| (column.name.clone(), column.expr.clone().at(near.clone()))).collect();
        match qualifier {
            _ if !columns.is_empty() => Ok(columns),
            [] => Err(self.error(ErrorKind::Binder, "* expression without FROM clause!")),
            _ => Err(scope.unknown_table(qualifier).at(near)),
        }
    }

    fn star(&mut self, qualifier: &[&str], options: &'a ast::WildcardAdditionalOptions) -> Result<Vec<(String, Expr)>> {
        let ast::WildcardAdditionalOptions {
            wildcard_token,
            opt_ilike,
            opt_exclude,
            opt_except,
            opt_replace,
            opt_rename,
            opt_alias,
        } = options;
        if qualifier.is_empty() {
            self.place(wildcard_token.0.span);
        }
        self.refuse(&[(opt_ilike.is_some() || opt_alias.is_some(), "this form of `*`")])?;
        let mut columns = self.star_columns(qualifier)?;

        let excluded = match opt_exclude {
            Some(ast::ExcludeSelectItem::Single(name)) => std::slice::from_ref(name),
            Some(ast::ExcludeSelectItem::Multiple(names)) => names,
            None => &[],
        };
        for name in excluded {
            let mut path = self.parts(name)?;
            let name = path.pop().unwrap_or_default();
            let scope = &self.level().scope;
            let only = if path.is_empty() { None } else { scope.find(&path, name)?.map(|at| scope.0[at].expr.clone()) };
            self.position_in_star(&columns, name, "EXCLUDE")?;
            columns.retain(|(own, expr)| {
                !own.eq_ignore_ascii_case(name) || only.as_ref().is_some_and(|only| only != expr)
            });
        }
        for name in
            opt_except.iter().flat_map(|except| [&except.first_element].into_iter().chain(&except.additional_elements))
        {
            self.place(name.span);
            self.position_in_star(&columns, &name.value, "EXCEPT")?;
            columns.retain(|(own, _)| !own.eq_ignore_ascii_case(&name.value));
        }
        for item in opt_replace.iter().flat_map(|replace| &replace.items) {
            self.place(item.column_name.span);
            let at = self.position_in_star(&columns, &item.column_name.value, "REPLACE")?;
            columns[at] = (item.column_name.value.clone(), self.expr(&item.expr)?);
        }
        let renamed = match opt_rename {
            Some(ast::RenameSelectItem::Single(item)) => std::slice::from_ref(item),
            Some(ast::RenameSelectItem::Multiple(items)) => items,
            None => &[],
        };
        for ast::IdentWithAlias { ident, alias } in renamed {
            columns
                .iter_mut()
                .filter(|(name, _)| name.eq_ignore_ascii_case(&ident.value))
                .for_each(|(name, _)| name.clone_from(&alias.value));
        }
        Ok(columns)
    }

    fn position_in_star(&self, columns: &[(String, Expr)], name: &str, list: &str) -> Result<usize> {
        columns.iter().position(|(own, _)| own.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let error =
                self.error(ErrorKind::Binder, &format!("Column \"{name}\" in {list} list not found in FROM clause"));
            error.suggest(name, columns.iter().map(|(own, _)| own.as_str()))
        })
    }
}
