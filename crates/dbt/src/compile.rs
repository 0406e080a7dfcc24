//! Turns a node's template into one select.

use crate::command::Flags;
use crate::context::Context;
use crate::overlap::Unseen;
use crate::project::{Kind, Node};
use crate::testing::Mocks;
use crate::transaction::Transaction;
use crate::{Files, Project};
use lookback_jinja::{Rendered, render};
use lookback_sql::time::Unit;
use lookback_sql::{Database, ErrorKind, Relation, Result, Table, bail, limits};

/// One node, and all that its templates may ask about.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub project: &'a Project,
    pub files: &'a Files,
    pub flags: &'a Flags,
    pub node: &'a Node,
    /// False while the project is being parsed.
    pub execute: bool,
    /// What `is_incremental()` gives.
    pub incremental: bool,
    /// Whether this run creates the node's relation, which dbt's own hooks then do not find.
    pub is_new: bool,
    pub period: Option<Period>,
    pub mocks: Option<&'a Mocks>,
    /// `None` where the database is a fork that is dropped on failure.
    pub transaction: Option<&'a Transaction>,
    /// For a command that overlaps others.
    pub unseen: Option<&'a Unseen>,
    /// A config that the strategy is to do without, to see what it changes.
    pub without_config: Option<&'a str>,
}

/// The time that one batch of a microbatch model covers; the end is not in it.
#[derive(Clone, Copy)]
pub struct Period {
    pub start: i64,
    pub end: i64,
    pub unit: Unit,
}

impl Period {
    /// The SQL condition that `column` falls in this period.
    pub fn condition(self, column: &str) -> String {
        let [start, end] = [self.start, self.end].map(lookback_jinja::Moment::Utc);
        format!("{column} >= '{start}' and {column} < '{end}'")
    }
}

/// The name under which an ephemeral model or a unit test's input appears in SQL.
pub fn cte_name(node: &Node) -> String {
    let source = if node.kind == Kind::Source { format!("{}__", node.source_name) } else { String::new() };
    format!("__dbt__cte__{source}{}", node.relation.table)
}

impl<'a> Job<'a> {
    pub fn new(project: &'a Project, files: &'a Files, flags: &'a Flags, node: &'a Node) -> Self {
        Self {
            project,
            files,
            flags,
            node,
            execute: true,
            is_new: false,
            incremental: false,
            period: None,
            mocks: None,
            transaction: None,
            unseen: None,
            without_config: None,
        }
    }

    pub fn context(self, database: &'a mut Database) -> Context<'a> {
        Context::new(self, database)
    }

    /// The node's `full_refresh` config, or else the flag.
    pub fn full_refresh(self) -> bool {
        self.node.config.get("full_refresh").map_or(self.flags.full_refresh, |config| config.is_true())
    }

    /// Whether this is an incremental model with a table to add to.
    pub fn finds_target(self, database: &Database) -> bool {
        let has_table = matches!(database.relation(&self.node.relation), Some(Relation::Table { .. }));
        has_table && self.node.materialized() == "incremental" && !self.full_refresh()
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
    fn after<'a>(keyword: &str, sql: &'a str) -> Option<&'a str> {
        let (word, rest) = skip_comments(sql).split_at_checked(keyword.len())?;
        (word.eq_ignore_ascii_case(keyword) && !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
            .then_some(rest)
    }
    let rest = after("with", sql)?;
    Some(sql.len() - after("recursive", rest).unwrap_or(rest).len())
}

/// `sql` from its first token on.
pub fn skip_comments(mut sql: &str) -> &str {
    loop {
        sql = sql.trim_start();
        let end = match sql.get(..2) {
            Some("--") => "\n",
            Some("/*") => "*/",
            _ => return sql,
        };
        sql = sql[2..].split_once(end).map_or("", |(_, rest)| rest);
    }
}

/// Refuses a select that ends in a semicolon, since dbt puts it between parentheses.
pub fn check_subquery(sql: &Rendered) -> Result<()> {
    let mut rest = if sql.text.contains(';') { skip_comments(&sql.text) } else { "" };
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        if first == ';' && skip_comments(after).is_empty() {
            let at = sql.text.len() - rest.len();
            let error = ErrorKind::Parser.error("syntax error at or near \";\"").at(at..at + 1);
            return Err(sql.locate(error.help("remove the semicolon: dbt puts this select inside another statement")));
        }
        let quoted = after.split_once(first).filter(|_| matches!(first, '\'' | '"'));
        rest = skip_comments(quoted.map_or(after, |(_, rest)| rest));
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
