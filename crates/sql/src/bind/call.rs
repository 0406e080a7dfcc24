//! Function calls: scalar, aggregate, or either kind over a window.

use super::{Binder, Clause};
use crate::functions::{self, macros};
use crate::plan::{AggregateCall, Expr, Kind, SortKey, WindowFunction, Windowed};
use crate::{Dialect, Error, ErrorKind, Missing, Result, Type, bail};
use sqlparser::ast::{self, FunctionArg, FunctionArgExpr, FunctionArgumentClause, FunctionArguments, NullTreatment};

/// A call, with the many places for its modifiers brought together.
pub(super) struct Call<'a> {
    name: String,
    pub args: Vec<&'a ast::Expr>,
    distinct: bool,
    order: &'a [ast::OrderByExpr],
    filter: Option<&'a ast::Expr>,
    ignore_nulls: bool,
    /// Whether the order came from `within group`.
    within_group: bool,
}

impl<'a> Binder<'a> {
    pub(super) fn function(&mut self, function: &'a ast::Function) -> Result<Expr> {
        let name = match self.parts(&function.name)?.as_slice() {
            [name] | ["main", name] => functions::aggregate_name(self.dialect, &name.to_ascii_lowercase()).to_owned(),
            [qualifier, name]
                if self.dialect.is_known_in_full() && !matches!(self.resolve(&[], qualifier), Ok(Some(_))) =>
            {
                return Err(self
                    .error(ErrorKind::Catalog, &format!("Scalar Function with name {qualifier}.{name} does not exist!"))
                    .for_want_of(Missing::Function(format!("{qualifier}.{name}"))));
            }
            _ => {
                return Err(self
                    .unsupported(&format!("the qualified call `{}`", function.name))
                    .for_want_of(Missing::Function(function.name.to_string())));
            }
        };
        let span = self.near.clone();
        let bound = match (&function.args, &function.over) {
            (FunctionArguments::None, _) => match self.resolve(&[], &name)? {
                Some(column) => Ok(column),
                None => self.clock_word(&name).ok_or_else(|| self.unsupported(&format!("`{name}`"))),
            },
            (_, Some(over)) => self.gather(name, function).and_then(|call| self.over_window(&call, over)),
            (_, None) => self.gather(name, function).and_then(|call| {
                if call.within_group || functions::is_aggregate(&call.name) {
                    self.aggregate(&call)
                } else {
                    self.scalar(&call)
                }
            }),
        };
        // Inside a definition the call has no place, and keeps that of its arguments.
        bound.map(|expr| if span.is_empty() { expr } else { expr.at(span.clone()) }).map_err(|error| error.at(span))
    }

    pub(super) fn gather(&mut self, name: String, function: &'a ast::Function) -> Result<Call<'a>> {
        let ast::Function {
            name: _,
            uses_odbc_syntax,
            parameters,
            args,
            within_group,
            filter,
            null_treatment,
            over: _,
        } = function;
        let (
            FunctionArguments::List(ast::FunctionArgumentList { duplicate_treatment, args, clauses }),
            FunctionArguments::None,
            false,
        ) = (args, parameters, uses_odbc_syntax)
        else {
            return Err(self.unsupported("this form of function call"));
        };
        let mut call = Call {
            args: Vec::new(),
            distinct: matches!(duplicate_treatment, Some(ast::DuplicateTreatment::Distinct)),
            order: within_group,
            within_group: !within_group.is_empty(),
            filter: filter.as_deref(),
            ignore_nulls: matches!(null_treatment, Some(NullTreatment::IgnoreNulls)),
            name,
        };
        for arg in args {
            match arg {
                FunctionArg::Unnamed(FunctionArgExpr::Expr(ast::Expr::Tuple(row)))
                    if call.name == "count" && args.len() == 1 =>
                {
                    call.args.extend(row);
                    call.name = "count_rows()".to_owned();
                }
                FunctionArg::Unnamed(FunctionArgExpr::Expr(arg)) => call.args.push(arg),
                FunctionArg::Unnamed(FunctionArgExpr::Wildcard) if call.name == "count" && !call.distinct => {}
                _ => return Err(self.unsupported("a named argument or a `*` in this call")),
            }
        }
        for clause in clauses {
            match clause {
                FunctionArgumentClause::IgnoreOrRespectNulls(treatment) => {
                    call.ignore_nulls = matches!(treatment, NullTreatment::IgnoreNulls)
                }
                FunctionArgumentClause::OrderBy(order) => call.order = order,
                other => return Err(self.unsupported(&format!("`{other}` in a function call"))),
            }
        }
        Ok(call)
    }

    fn scalar(&mut self, call: &Call<'a>) -> Result<Expr> {
        let name = call.name.as_str();
        if WindowFunction::named(name).is_some() {
            return Err(ErrorKind::Binder.error(format!("{name} is a window function")).help("add `over (…)`"));
        }
        if name == "list_aggr" {
            return self.joined_slice(&call.args);
        }
        // Checked before the arguments, which may make sense only to the database that has this function.
        if !self.is_function(name) {
            return Err(functions::unknown(name, self.dialect));
        }
        let bound =
            self.written_call(name, &call.args).map_err(|error| with_adapter_hint(error, self.dialect, call))?;
        if call.distinct || call.filter.is_some() || !call.order.is_empty() || call.ignore_nulls {
            return Err(ErrorKind::Binder
                .error(format!("{name} is a scalar function: DISTINCT, FILTER and ORDER BY are only for aggregates")));
        }
        Ok(bound)
    }

    pub(super) fn aggregate(&mut self, call: &Call<'a>) -> Result<Expr> {
        let (span, around) = (self.near.clone(), std::mem::replace(&mut self.level().clause, Clause::Aggregated));
        let bound = self.aggregate_call(call);
        self.level().clause = around;
        let (bound, ty) = bound.map(|bound| (bound.clone(), bound.ty))?;

        // SQL gives an aggregate of outer columns alone to the outer query, which is rarely what was meant.
        if bound.args.iter().any(Expr::is_correlated) && !bound.args.iter().any(|arg| arg.reads(&|_| true)) {
            let help = "its argument is a column of the outer query only: does the inner table have that column?";
            return Err(match self.captures.last().map(|capture| self.levels[capture.level].clause) {
                Some(Clause::Plain(clause)) => {
                    ErrorKind::Binder.error(format!("{clause} clause cannot contain aggregates!")).help(help)
                }
                _ => ErrorKind::Unsupported.error("an aggregate that belongs to the outer query").help(help),
            });
        }
        let calls = &mut self.level().aggregates;
        let position = calls.iter().position(|known| known.is_same_as(&bound)).unwrap_or(calls.len());
        if position == calls.len() {
            calls.push(bound);
        }
        self.allowed_here(Expr::leaf(Kind::Aggregate(position), ty).at(span))
    }

    fn aggregate_call(&mut self, call: &Call<'a>) -> Result<AggregateCall> {
        if call.ignore_nulls {
            return Err(ErrorKind::Binder.error(format!("IGNORE NULLS is not supported for {}", call.name)));
        }
        let (mut args, mut order) =
            (self.exprs(call.args.iter().copied())?, self.sort_keys(call.order, &mut Self::expr)?);
        let mut name = call.name.as_str();
        if call.within_group && !(self.dialect.has_ordered_listagg() && name.starts_with("listagg")) {
            name = self.ordered_set(name, &mut args, std::mem::take(&mut order))?;
        }
        self.refuse(&[(
            matches!((name, args.len()), ("min" | "max", 2) | ("arg_min" | "arg_max" | "min_by" | "max_by", 3)),
            super::list::NO_LISTS,
        )])?;
        if call.distinct && order.iter().any(|key| !args.contains(&key.expr)) {
            bail!(Binder, "In a DISTINCT aggregate, ORDER BY expressions must appear in the argument list");
        }
        let filter =
            call.filter.map(|filter| self.expr(filter)).transpose()?.map(|filter| filter.coerced(Type::Boolean));
        Ok(AggregateCall { distinct: call.distinct, filter, order, ..functions::aggregate(name, args)? })
    }

    /// Turns `name(fraction) within group (order by value)` into the plain aggregate that it stands for.
    fn ordered_set(&self, name: &str, args: &mut Vec<Expr>, order: Vec<SortKey>) -> Result<&'static str> {
        let (plain, [key]) = (
            match (name, args.len()) {
                ("percentile_cont", 1) => "quantile_cont",
                ("percentile_disc", 1) => "quantile_disc",
                ("mode", 0) => "mode",
                _ => bail!(Parser, "Unknown ordered aggregate \"{name}\"."),
            },
            order.as_slice(),
        ) else {
            bail!(Parser, "Cannot use multiple ORDER BY clauses with WITHIN GROUP");
        };
        if key.direction.descending
            && let Some(fraction) = args.pop()
        {
            // A negative fraction counts from the top, and so does a negative zero.
            args.push(functions::call("-", vec![fraction.coerced(Type::Double)])?);
        }
        let interpolates_finely = plain == "quantile_cont" && self.dialect.interpolates_in_floats();
        args.insert(0, key.expr.clone().coerced(if interpolates_finely { Type::Double } else { key.expr.ty }));
        Ok(plain)
    }

    fn over_window(&mut self, call: &Call<'a>, over: &'a ast::WindowType) -> Result<Expr> {
        let span = self.near.clone();
        self.refuse(&[(!call.order.is_empty(), "`order by` among the arguments of a window function")])?;
        let (function, ty) = match WindowFunction::named(&call.name) {
            Some(_) if call.distinct || call.filter.is_some() => {
                return Err(ErrorKind::Binder
                    .error(format!("DISTINCT and FILTER are only for aggregates, and {} is not one", call.name)));
            }
            Some(function) => {
                let (args, ty) = function.typed(&call.name, self.exprs(call.args.iter().copied())?)?;
                (Windowed::Positional { function, args, ignore_nulls: call.ignore_nulls }, ty)
            }
            None if functions::is_aggregate(&call.name) => {
                self.aggregate_call(call).map(|inner| (Windowed::Aggregate(inner.clone()), inner.ty))?
            }
            None if self.is_function(&call.name) => {
                return Err(ErrorKind::Catalog.error(format!("{} is not an aggregate function", call.name)));
            }
            None => return Err(functions::unknown(&call.name, self.dialect)),
        };
        let window = self.window(function, ty, over)?;
        let windows = &mut self.level().windows;
        let placeholder = Expr::leaf(Kind::Window(windows.len()), ty).at(span);
        windows.push(window);
        self.allowed_here(placeholder)
    }
}

/// Date functions exist in each warehouse, but take their arguments differently.
fn with_adapter_hint(error: Error, dialect: Dialect, call: &Call) -> Error {
    let fits = |dialect| {
        let is_unit = |(at, arg): (usize, &&ast::Expr)| {
            macros::takes_unit(dialect, &call.name, at)
                && matches!(arg, ast::Expr::Identifier(word) if macros::unit_name(dialect, &word.value).is_some())
        };
        call.args.iter().enumerate().any(is_unit)
            || (dialect.has_date_sub_interval() && call.name == "date_sub" && call.args.len() == 2)
    };
    match functions::adapter_hint(&fits) {
        Some(hint) if dialect.is_known_in_full() => error.help(hint),
        _ => error,
    }
}
