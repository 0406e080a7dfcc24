//! We have no lists. Two uses of them that dbt's own macros make never let the list out, so those we can run.

use super::Binder;
use crate::plan::Expr;
use crate::{Result, Type, Value, functions};
use sqlparser::ast::{self, AccessExpr, Expr as Written, Subscript};

pub(super) const NO_LISTS: &str = "lists, structs, maps and JSON";

/// The call and the subscript of `name(…)[…]`, for one of these names.
fn subscripted<'a>(written: &'a Written, names: &[&str]) -> Option<(&'a ast::Function, &'a Subscript)> {
    let Written::CompoundFieldAccess { root, access_chain } = written else { return None };
    let root = if let Written::Nested(inner) = root.as_ref() { inner } else { root };
    let (Written::Function(function), [AccessExpr::Subscript(subscript)]) = (root.as_ref(), access_chain.as_slice())
    else {
        return None;
    };
    (function.over.is_none() && names.contains(&function.name.to_string().to_ascii_lowercase().as_str()))
        .then_some((function, subscript))
}

impl<'a> Binder<'a> {
    /// `string_split(text, separator)[n]`.
    pub(super) fn split_item(&mut self, written: &'a Written) -> Result<Expr> {
        match subscripted(written, &["string_split", "str_split", "string_to_array", "split"]) {
            Some((function, Subscript::Index { index })) if self.dialect.has_subscripts() => {
                let call = self.gather(String::new(), function)?;
                functions::call("string_split[]", self.exprs(call.args.into_iter().chain([index]))?)
            }
            _ => self.text_slice(written),
        }
    }

    /// `text[2]` or `text[2:4]`.
    fn text_slice(&mut self, written: &'a Written) -> Result<Expr> {
        if let Written::CompoundFieldAccess { root, access_chain } = written
            && let [AccessExpr::Subscript(subscript)] = access_chain.as_slice()
            && self.dialect.has_subscripts()
            && let text @ Expr { ty: Type::Text, .. } = self.expr(root)?
        {
            let mut bound = |written: Option<&'a Written>, end| {
                written.map_or(Ok(Expr::literal(Value::Integer(end))), |written| self.expr(written))
            };
            match subscript {
                Subscript::Index { index } => {
                    return functions::call("substring", vec![text, bound(Some(index), 1)?, bound(None, 1)?]);
                }
                Subscript::Slice { lower_bound, upper_bound, stride: None } => {
                    return functions::call(
                        "slice[]",
                        vec![text, bound(lower_bound.as_ref(), 1)?, bound(upper_bound.as_ref(), -1)?],
                    );
                }
                Subscript::Slice { .. } => {}
            }
        }
        Err(self.unsupported(NO_LISTS))
    }

    /// `list_aggr(array_agg(value order by …)[1:n], 'string_agg', separator)`.
    pub(super) fn joined_slice(&mut self, args: &[&'a Written]) -> Result<Expr> {
        if let [list, how, separator] = args
            && let Some((function, slice)) = subscripted(list, &["array_agg", "list"])
            && let Subscript::Slice { lower_bound: Some(first), upper_bound: Some(last), stride: None } = slice
            && (first.to_string().as_str(), how.to_string().as_str()) == ("1", "'string_agg'")
            && self.count(Some(last), "slice").is_ok()
        {
            let mut call = self.gather("string_agg[]".to_owned(), function)?;
            call.args.extend([*separator, last]);
            return self.aggregate(&call);
        }
        Err(self.unsupported(NO_LISTS))
    }
}
