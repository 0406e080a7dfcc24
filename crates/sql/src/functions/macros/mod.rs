//! Functions that are defined in SQL: a few of DuckDB's, and all that another warehouse has or means differently.
//!
//! A definition is one line, `name|alias(pattern, …) = body`. The first whose patterns fit the arguments is used; if
//! none fits, the name means what it does in DuckDB. A definition with no body is refused as unsupported.
//!
//! A pattern is a word of [`fits`], or a quoted text that the argument must equal, or several of those between bars.
//! A last pattern of `...` takes any further arguments, and folds them in from the left. A body is DuckDB's SQL, with
//! `$1` for the first argument and `$0` for the name. It can call the definitions whose names start with `_`.

use super::constant;
use crate::index::Index;
use crate::plan::Expr;
use crate::time::{Interval, Unit};
use crate::{Dialect, Type, Value};
use std::sync::OnceLock;

#[derive(Clone, Copy)]
pub(crate) struct Definition {
    names: &'static str,
    patterns: &'static str,
    pub body: Option<&'static str>,
}

fn definitions(dialect: Dialect) -> impl Iterator<Item = Definition> {
    let text = match dialect {
        Dialect::DuckDb => include_str!("duckdb.txt"),
        Dialect::Snowflake => include_str!("snowflake.txt"),
        Dialect::BigQuery => include_str!("bigquery.txt"),
    };
    text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
        let (head, body) = line.split_once(" = ").map_or((line, None), |(head, body)| (head, Some(body)));
        let (names, patterns) = head.strip_suffix(')')?.split_once('(')?;
        Some(Definition { names, patterns, body })
    })
}

/// The names that a dialect defines, without its helpers.
pub(crate) fn names(dialect: Dialect) -> impl Iterator<Item = &'static str> {
    definitions(dialect).flat_map(|definition| definition.names.split('|')).filter(|name| !name.starts_with('_'))
}

fn overloads(dialect: Dialect, name: &str) -> impl Iterator<Item = Definition> {
    static BY_NAME: [OnceLock<Index<Definition>>; Dialect::ALL.len()] = [const { OnceLock::new() }; _];
    let index = || Index::new(&mut definitions(dialect).map(|definition| (definition.names, definition)), '|');
    BY_NAME[dialect as usize].get_or_init(index).find(name)
}

/// Whether a user's SQL may call this name.
pub(crate) fn defines(dialect: Dialect, name: &str) -> bool {
    !name.starts_with('_') && overloads(dialect, name).next().is_some()
}

/// The definition that applies to a call.
pub(crate) fn find(dialect: Dialect, name: &str, args: &[Expr]) -> Option<Definition> {
    overloads(dialect, name).find(|definition| {
        let count =
            if definition.folds() { args.len() >= definition.arity() } else { args.len() == definition.arity() };
        count && definition.patterns().zip(args).all(|(pattern, arg)| pattern.split('|').any(|one| fits(one, arg)))
    })
}

/// Whether an argument names a unit of time, and so may be a bare word that is no column.
pub(crate) fn takes_unit(dialect: Dialect, name: &str, position: usize) -> bool {
    overloads(dialect, name).any(|definition| definition.patterns().nth(position) == Some("unit"))
}

impl Definition {
    fn patterns(&self) -> impl Iterator<Item = &'static str> {
        self.patterns.split(", ").filter(|pattern| !matches!(*pattern, "" | "..."))
    }

    fn folds(&self) -> bool {
        self.patterns.ends_with("...")
    }

    /// How many arguments the body takes.
    pub fn arity(&self) -> usize {
        self.patterns().count()
    }
}

fn fits(pattern: &str, arg: &Expr) -> bool {
    let text = if let Some(Value::Text(text)) = arg.as_literal() { text.as_str() } else { "" };
    match pattern {
        "any" | "unit" => true,
        "unit_of_days" => Unit::parse(text).is_some_and(|unit| unit >= Unit::Day),
        "whole_days" => {
            let days = |expr: &Expr| matches!(constant(expr), Some(Value::Interval(Interval { micros: 0, .. })));
            // `interval n day` is a product.
            days(arg) || matches!(arg.args.as_slice(), [_, unit] if days(unit))
        }
        "naive" => arg.ty == Type::Timestamp,
        "zoned" => arg.ty == Type::TimestampTz,
        "null" => arg.ty == Type::Null,
        _ => pattern
            .strip_prefix('\'')
            .map_or(arg.ty.family() == pattern, |quoted| quoted.strip_suffix('\'') == Some(text)),
    }
}

/// The name that the definitions know a warehouse's unit by.
pub(crate) fn unit_name(dialect: Dialect, written: &str) -> Option<&'static str> {
    let units = dialect.units()?;
    units.split(',').find(|unit| unit.split(' ').any(|name| name.eq_ignore_ascii_case(written)))?.split(' ').next()
}
