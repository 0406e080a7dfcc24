//! Turns a node's template into one select.

use crate::context::Context;
use crate::job::{Job, cte_name};
use lookback_jinja::tokens::Tokens;
use lookback_jinja::{Rendered, render};
use lookback_sql::{Database, ErrorKind, Result, Table, bail, limits};

impl<'a> Job<'a> {
    pub fn context(self, database: &'a mut Database) -> Context<'a> {
        Context::new(self, database)
    }

    /// The node's select, with the ephemeral models that it reads put in front as CTEs.
    pub fn compile(self, database: &mut Database) -> Result<Rendered> {
        let (body, mut needed) = self.render(database)?;
        let mut ctes = Vec::new();
        // Parents have lower ids than their children, so going down finds each once, and in reverse order.
        while let Some(id) = needed.iter().copied().max() {
            let node = &self.project.nodes[id];
            let (sql, parents) = Job { node, incremental: false, period: None, ..self }.render(database)?;
            limits::check_source(&sql.text, "SQL")?;
            needed.extend(parents);
            needed.retain(|other| *other < id);
            ctes.push((node, sql));
        }
        if ctes.is_empty() {
            return Ok(body);
        }
        let (mut sql, own_with) = (Rendered::default(), after_with(&body.text));
        match own_with {
            Some(at) => sql.push_part(&body, 0..at),
            None => sql.push_str("with"),
        }
        for (at, (node, cte)) in ctes.iter().rev().enumerate() {
            sql.push_str(&format!("{} {} as (\n", if at == 0 { "" } else { "," }, cte_name(node)));
            sql.push_part(cte, 0..cte.text.len());
            sql.push_str("\n)");
        }
        sql.push_str(if own_with.is_some() { "," } else { " " });
        sql.push_part(&body, own_with.unwrap_or(0)..body.text.len());
        Ok(sql)
    }

    /// The node's own text, and the ephemeral models that it names.
    fn render(self, database: &mut Database) -> Result<(Rendered, Vec<usize>)> {
        if self.node.file.path.ends_with(".py") {
            bail!(Unsupported, "Python models");
        }
        let mut context = self.context(database);
        let sql = self.node.template.as_ref().map(|template| render(template, &mut context)).transpose()?;
        Ok((sql.unwrap_or_default(), context.ephemerals))
    }
}

/// The position after the `with` or `with recursive` that opens a query.
fn after_with(sql: &str) -> Option<usize> {
    let mut tokens = Tokens::of_sql(sql).code();
    let with = tokens.next().filter(|token| token.is("with"))?;
    Some(tokens.next().filter(|token| token.is("recursive")).unwrap_or(with).end())
}

/// Refuses a select that ends in a semicolon, since dbt puts it between parentheses.
pub fn check_subquery(sql: &Rendered) -> Result<()> {
    if sql.text.contains(';')
        && let Some(last) = Tokens::of_sql(&sql.text).code().last()
        && last.is(";")
    {
        let error = ErrorKind::Parser.error("syntax error at or near \";\"").at(last.range());
        return Err(sql.locate(error.help("remove the semicolon: dbt puts this select inside another statement")));
    }
    Ok(())
}

/// Runs a compiled select.
pub fn query(sql: &Rendered, database: &Database) -> Result<Table> {
    check_subquery(sql)?;
    database.query(&sql.text).map_err(|error| sql.locate(error))
}

/// `before`, then `sql`, then `after`.
pub fn wrap(before: &str, sql: &Rendered, after: &str) -> Rendered {
    let mut wrapped = Rendered::default();
    wrapped.push_str(before);
    wrapped.push_part(sql, 0..sql.text.len());
    wrapped.push_str(after);
    wrapped
}
