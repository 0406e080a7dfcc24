//! Calls to functions that are defined in SQL, which the binder expands in place.

use super::scope::copy_of;
use super::{Binder, Clause, Scope};
use crate::functions::{self, macros};
use crate::parse::Source;
use crate::plan::{Expr, Kind};
use crate::{Dialect, Error, ErrorKind, Missing, Result, Type};
use sqlparser::ast;

/// The definition that a binder is inside.
pub(super) struct Expansion {
    /// The dialect whose helpers it may call.
    dialect: Dialect,
    /// `$0`, `$1` and so on.
    parameters: Vec<Expr>,
}

impl<'a> Binder<'a> {
    /// A call to a function or an operator, as the dialect means it.
    pub(super) fn call(&self, name: &str, args: Vec<Expr>) -> Result<Expr> {
        let foreign_args = (!self.dialect.is_known_in_full()).then(|| functions::described(name, &args));
        let bound = self.expand(name, &args).transpose().unwrap_or_else(|| functions::call(name, args));
        match (bound, foreign_args) {
            // Those warehouses cast more freely than DuckDB, so the call may well be right.
            (Err(error), Some(call)) if error.kind() == ErrorKind::Binder => Err(self.unsupported_call(name, &call)),
            (bound, _) => bound,
        }
    }

    /// The same, for arguments as they were written.
    pub(super) fn written_call(&mut self, name: &str, written: &[&'a ast::Expr]) -> Result<Expr> {
        let mut args = Vec::new();
        for &arg in written {
            let is_unit = macros::takes_unit(self.dialect, name, args.len());
            args.push(if is_unit { self.unit(&arg.to_string())? } else { self.expr(arg)? });
        }
        self.call(name, args)
    }

    /// A unit of time, written as a word or in quotes.
    pub(super) fn unit(&self, written: &str) -> Result<Expr> {
        let written = written.trim_matches(['\'', '"']);
        let unit =
            if self.dialect.units().is_none() { Some(written) } else { macros::unit_name(self.dialect, written) };
        unit.map(Expr::text)
            .ok_or_else(|| self.unsupported(&format!("`{written}` as a unit of time for {}", self.dialect.name())))
    }

    pub(super) fn is_function(&self, name: &str) -> bool {
        let defines = |dialect| macros::defines(dialect, name);
        self.expansion.is_some() || functions::is_built_in(name) || defines(self.dialect) || defines(Dialect::DuckDb)
    }

    /// `None` when no definition applies.
    pub(super) fn expand(&self, name: &str, args: &[Expr]) -> Result<Option<Expr>> {
        let dialect = match &self.expansion {
            Some(inside) if name.starts_with('_') => inside.dialect,
            _ => self.dialect,
        };
        let Some(definition) = macros::find(dialect, name, args).or_else(|| macros::find(Dialect::DuckDb, name, args))
        else {
            return Ok(None);
        };
        let body = Source::new(
            definition.body.ok_or_else(|| self.unsupported_call(name, &functions::described(name, args)))?,
            Dialect::DuckDb,
        )
        .expression()?;
        let bind = |args: &[Expr]| {
            let expansion = Some(Expansion { dialect, parameters: [&[Expr::text(name)], args].concat() });
            let mut inner = Binder { dialect: Dialect::DuckDb, expansion, ..Binder::without_places(self.database) };
            inner.within(Scope::default(), Clause::Output, &mut |binder| binder.expr(&body))
        };
        let (first, further) = args.split_at(definition.arity());
        further.iter().try_fold(bind(first)?, |folded, next| bind(&[folded, next.clone()])).map(Some)
    }

    /// `$1` and its kin.
    pub(super) fn parameter(&self, written: &str) -> Result<Expr> {
        let parameter = || self.expansion.as_ref()?.parameters.get(written.get(1..)?.parse::<usize>().ok()?);
        copy_of(
            parameter().ok_or_else(|| {
                ErrorKind::InvalidInput.error(format!("no value was given for the parameter {written}"))
            })?,
        )
    }

    /// A cast that the user wrote.
    pub(super) fn cast(&self, value: Expr, ty: Type, lenient: bool) -> Result<Expr> {
        let args = [value.clone(), Expr::text(ty.family())];
        let own_rule = lenient && macros::find(self.dialect, "try_cast", &args).is_some();
        let prepared = self.expand(if own_rule { "try_cast" } else { "cast" }, &args)?;
        // Of the casts in a definition, only one to a date does something that a reader would care about.
        let written = self.expansion.is_none() || lenient || ty == Type::Date;
        Ok(Expr::new(Kind::Cast { lenient, written }, vec![prepared.unwrap_or(value)], ty))
    }

    fn unsupported_call(&self, name: &str, call: &str) -> Error {
        ErrorKind::Unsupported
            .error(format!("`{call}` for {}", self.dialect.name()))
            .for_want_of(Missing::Function(name.to_owned()))
    }
}
