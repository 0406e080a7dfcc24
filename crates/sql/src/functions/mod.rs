//! The functions that SQL can call: tables of signatures, each with a kernel that works on whole columns.

mod aggregate;
mod arithmetic;
mod collect;
pub(crate) mod dates;
mod foreign;
mod logic;
pub(crate) mod macros;
mod maths;
mod rounding;
mod signature;
mod statistics;
mod text;
mod unknown;

pub(crate) use foreign::aggregate_name;
pub(crate) use signature::described;
pub(crate) use unknown::{adapter_hint, unknown};

use crate::coerce::unify;
use crate::exec::evaluate_constant;
use crate::index::Index;
use crate::plan::{AggregateCall, AggregateKernel, Args, Expr, Kernel, Kind};
use crate::{ErrorKind, Result, Type, Value};
use signature::{Function, choose};
use std::sync::LazyLock;

type Scalar = Function<Kernel>;

const SCALARS: &[&[Scalar]] = &[
    arithmetic::FUNCTIONS,
    logic::FUNCTIONS,
    maths::FUNCTIONS,
    rounding::FUNCTIONS,
    text::FUNCTIONS,
    text::digest::FUNCTIONS,
    text::like::FUNCTIONS,
    text::printf::FUNCTIONS,
    text::regex::FUNCTIONS,
    text::slice::FUNCTIONS,
    dates::FUNCTIONS,
    dates::format::FUNCTIONS,
    dates::make::FUNCTIONS,
    dates::zone::FUNCTIONS,
    foreign::FUNCTIONS,
];

const AGGREGATES: &[&[Function<AggregateKernel>]] = &[aggregate::FUNCTIONS, collect::FUNCTIONS, statistics::FUNCTIONS];

static SCALARS_BY_NAME: LazyLock<Index<&Scalar>> =
    LazyLock::new(|| Index::new(&mut scalars().map(|function| (function.names, function)), ' '));

static AGGREGATES_BY_NAME: LazyLock<Index<&Function<AggregateKernel>>> =
    LazyLock::new(|| Index::new(&mut aggregates().map(|function| (function.names, function)), ' '));

/// The functions that [`call`] builds itself.
const UNTABLED: [&str; 3] = ["coalesce", "ifnull", "typeof"];

fn scalars() -> impl Iterator<Item = &'static Scalar> {
    SCALARS.iter().copied().flatten()
}

fn aggregates() -> impl Iterator<Item = &'static Function<AggregateKernel>> {
    AGGREGATES.iter().copied().flatten()
}

fn names() -> impl Iterator<Item = &'static str> {
    let tabled = scalars().flat_map(Function::names).chain(aggregates().flat_map(Function::names));
    tabled.chain(UNTABLED)
}

/// A call to DuckDB's scalar function or operator `name`, which must be in lower case.
pub(crate) fn call(name: &str, args: Vec<Expr>) -> Result<Expr> {
    match (name, args.as_slice()) {
        ("coalesce", [_, ..]) | ("ifnull", [_, _]) => return coalesce(args),
        ("typeof", [Expr { ty: Type::Null, .. }]) => return Ok(Expr::text("\"NULL\"").typed_text()),
        ("typeof", [arg]) => return Ok(Expr::text(&arg.ty.to_string()).typed_text()),
        _ => {}
    }
    let (function, args, ty) = choose(name, &SCALARS_BY_NAME, args)?;
    let name = function.name();
    require_constants(name, &args)?;
    // DuckDB computes nothing beside a constant null, and for some functions does not even work out the type.
    let takes_nulls = matches!(name, "concat" | "concat_ws" | "greatest" | "least" | "in()" | "is_null()")
        || name.starts_with("regexp");
    if !takes_nulls && args.iter().any(|arg| constant(arg) == Some(Value::Null)) {
        let untyped = matches!(name, "||" | "string_split[]") || matches!(ty, Type::Decimal(..));
        return Ok(Expr::leaf(Kind::Literal(Value::Null), if untyped { Type::Null } else { ty }));
    }
    Ok(Expr::new(Kind::Call { name, kernel: function.kernel }, args, ty))
}

pub(crate) fn coalesce(values: Vec<Expr>) -> Result<Expr> {
    let (values, ty) = unify(values, "COALESCE operator")?;
    Ok(Expr::new(Kind::Coalesce, values, ty))
}

/// Whether a scalar function is in the tables, as opposed to defined in SQL or unknown.
pub(crate) fn is_built_in(name: &str) -> bool {
    !is_aggregate(name) && (SCALARS_BY_NAME.has(name) || UNTABLED.contains(&name))
}

pub(crate) fn is_aggregate(name: &str) -> bool {
    AGGREGATES_BY_NAME.has(name)
}

/// A plain call to the aggregate `name`.
pub(crate) fn aggregate(name: &str, args: Vec<Expr>) -> Result<AggregateCall> {
    let (function, args, ty) = choose(name, &AGGREGATES_BY_NAME, args)?;
    let (name, kernel) = (function.name(), function.kernel);
    require_constants(name, &args)?;
    Ok(AggregateCall { name, kernel, args, distinct: false, filter: None, order: Vec::new(), ty })
}

fn is_foldable(expr: &Expr) -> bool {
    expr.is_constant() && !expr.any(&|kind| matches!(kind, Kind::Subquery(..)))
}

/// The value of an expression that is known before any row is read.
fn constant(expr: &Expr) -> Option<Value> {
    is_foldable(expr).then(|| evaluate_constant(expr).ok())?
}

/// Formats, options and the like may not change from row to row.
fn require_constants(name: &str, args: &[Expr]) -> Result<()> {
    let first = match name {
        "strftime" if args[1].ty != Type::Text => 0,
        "strftime" | "strptime" | "try_strptime" | "string_agg" | "quantile_cont" | "quantile_disc" => 1,
        "regexp_matches" | "regexp_full_match" | "regexp_extract" => 2,
        "regexp_replace" => 3,
        _ => return Ok(()),
    };
    match args.iter().skip(first).take(if first == 0 { 1 } else { 2 }).find(|arg| !is_foldable(arg)) {
        Some(arg) => {
            Err(ErrorKind::Binder.error(format!("This argument of {name} must be a constant")).at(arg.span.clone()))
        }
        None => Ok(()),
    }
}
