//! The functions that exist only over a window: their names and types. `exec::window` computes them.

use crate::plan::Expr;
use crate::{Result, Type, bail};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum WindowFunction {
    RowNumber,
    Rank,
    DenseRank,
    PercentRank,
    CumeDist,
    Ntile,
    Lag,
    Lead,
    FirstValue,
    LastValue,
    NthValue,
}

impl WindowFunction {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "row_number" => Self::RowNumber,
            "rank" => Self::Rank,
            "dense_rank" | "rank_dense" => Self::DenseRank,
            "percent_rank" => Self::PercentRank,
            "cume_dist" => Self::CumeDist,
            "ntile" => Self::Ntile,
            "lag" => Self::Lag,
            "lead" => Self::Lead,
            "first_value" | "first" => Self::FirstValue,
            "last_value" | "last" => Self::LastValue,
            "nth_value" => Self::NthValue,
            _ => return None,
        })
    }

    /// The arguments cast for the function, and the type of its result.
    pub fn typed(self, name: &str, args: Vec<Expr>) -> Result<(Vec<Expr>, Type)> {
        let value = args.first().map_or(Type::Null, |arg| arg.ty);
        let (required, params, result): (_, &[Type], _) = match self {
            Self::RowNumber | Self::Rank | Self::DenseRank => (0, &[], Type::BigInt),
            Self::PercentRank | Self::CumeDist => (0, &[], Type::Double),
            Self::Ntile => (1, &[Type::BigInt], Type::BigInt),
            Self::Lag | Self::Lead => (1, &[value, Type::BigInt, value], value),
            Self::FirstValue | Self::LastValue => (1, &[value], value),
            Self::NthValue => (2, &[value, Type::BigInt], value),
        };
        if !(required..=params.len()).contains(&args.len()) {
            bail!(Binder, "Incorrect number of parameters for function {name}");
        }
        Ok((args.into_iter().zip(params).map(|(arg, &ty)| arg.coerced(ty)).collect(), result))
    }
}
