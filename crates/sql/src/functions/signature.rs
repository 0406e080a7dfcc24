//! Choosing among the overloads of a function, as DuckDB does: by the cost of the casts that each needs.

use crate::coerce::{cast_cost, is_text_literal};
use crate::index::Index;
use crate::plan::Expr;
use crate::{ErrorKind, Result, Type};

/// One overload.
pub(super) struct Function<K> {
    /// Its name, then any others, between spaces.
    pub names: &'static str,
    signature: Signature,
    pub kernel: K,
}

/// The types to cast the arguments to, and the type of the result.
pub(super) type Typing = (Vec<Type>, Type);

/// Works out a typing from the arguments; `None` when the overload does not apply.
pub(super) type Rule = fn(&[Expr]) -> Option<Typing>;

enum Signature {
    Fixed(&'static [Type], Type),
    Rule(Rule),
}

/// An overload with these parameters and this result.
pub(super) const fn fixed<K>(names: &'static str, params: &'static [Type], result: Type, kernel: K) -> Function<K> {
    Function { names, signature: Signature::Fixed(params, result), kernel }
}

/// An overload whose types depend on its arguments. Where it applies, it wins over the fixed ones.
pub(super) const fn ruled<K>(names: &'static str, rule: Rule, kernel: K) -> Function<K> {
    Function { names, signature: Signature::Rule(rule), kernel }
}

impl<K> Function<K> {
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.names.split(' ')
    }

    pub fn name(&self) -> &'static str {
        self.names().next().unwrap_or_default()
    }
}

/// The best overload of `name`, the arguments cast for it, and the type of its result.
pub(super) fn choose<K>(
    name: &str,
    functions: &Index<&'static Function<K>>,
    args: Vec<Expr>,
) -> Result<(&'static Function<K>, Vec<Expr>, Type)> {
    let overloads: Vec<_> = functions.find(name).collect();
    let signatures: Vec<_> = overloads.iter().map(|function| &function.signature).collect();
    let (best, (params, result)) = cheapest(name, &signatures, &args)?;
    Ok((overloads[best], args.into_iter().zip(params).map(|(arg, ty)| arg.coerced(ty)).collect(), result))
}

fn cheapest(name: &str, signatures: &[&Signature], args: &[Expr]) -> Result<(usize, Typing)> {
    let price = |signature: &Signature| match signature {
        Signature::Rule(rule) => Some((0, rule(args)?)),
        Signature::Fixed(params, _) if params.len() != args.len() => None,
        Signature::Fixed(params, result) => {
            let cost: Option<u32> = args.iter().zip(*params).map(|(arg, &ty)| cast_cost(arg, ty)).sum();
            Some((1 + cost?, (params.to_vec(), *result)))
        }
    };
    let priced: Vec<_> =
        signatures.iter().enumerate().filter_map(|(at, signature)| Some((at, price(signature)?))).collect();
    let call = || described(name, args);
    let Some((best, (cost, typing))) = priced.iter().min_by_key(|(_, (cost, _))| *cost) else {
        let message = format!("No function matches the given name and argument types '{}'", call());
        return Err(ErrorKind::Binder.error(message).help("you might need to add explicit type casts"));
    };
    let tied = priced.iter().filter(|(_, (other, _))| other == cost).count() > 1;
    if tied && *cost > 0 && args.iter().any(|arg| is_text_literal(arg) || arg.ty == Type::Null) {
        let message = format!("Could not choose a best candidate function for the function call \"{}\"", call());
        return Err(ErrorKind::Binder
            .error(message)
            .help("give the string a type, as in `date '2026-01-31'` or `interval '1 day'`"));
    }
    Ok((*best, typing.clone()))
}

/// A call with the types of its arguments, for an error.
pub(crate) fn described(name: &str, args: &[Expr]) -> String {
    format!("{name}({})", args.iter().map(|arg| arg.ty.to_string()).collect::<Vec<_>>().join(", "))
}
