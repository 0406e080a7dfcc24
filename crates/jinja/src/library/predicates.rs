//! Jinja's tests: `x is none`.

use crate::library::{operators, strings};
use crate::{Args, Value, fault};
use lookback_sql::Result;

const NAMES: &str = "defined undefined none true false boolean integer float number string mapping sequence iterable \
                     callable odd even divisibleby lower upper sameas equalto in";

pub fn holds(name: &str, args: &Args) -> Result<bool> {
    let value = args.need(0, "value")?;
    let against = |operator: &str| operators::binary(operator, &value, &args.need(1, "other")?);
    Ok(match name {
        "defined" => !value.is_undefined(),
        "undefined" => value.is_undefined(),
        "none" => value.is_none(),
        "true" => matches!(value, Value::Bool(true)),
        "false" => matches!(value, Value::Bool(false)),
        "boolean" => matches!(value, Value::Bool(_)),
        "integer" => matches!(value, Value::Int(_)),
        "float" => matches!(value, Value::Float(_)),
        "number" => value.as_f64().is_some(),
        "string" => value.as_str().is_some(),
        "mapping" => value.as_dict().is_some(),
        "sequence" | "iterable" => value.iterate().is_ok(),
        "callable" => matches!(value, Value::Macro(_) | Value::Native(_)),
        "odd" => value.int()? % 2 != 0,
        "even" => value.int()? % 2 == 0,
        "divisibleby" => !against("%")?.is_true(),
        "lower" | "upper" => strings::method(&value.to_string(), &format!("is{name}"), args)? == Some(true.into()),
        "sameas" => against("==")?.is_true() && value.type_name() == args.need(1, "other")?.type_name(),
        "eq" | "equalto" => against("==")?.is_true(),
        "ne" => against("!=")?.is_true(),
        "lt" | "lessthan" => against("<")?.is_true(),
        "le" => against("<=")?.is_true(),
        "gt" | "greaterthan" => against(">")?.is_true(),
        "ge" => against(">=")?.is_true(),
        "in" | "==" | "!=" | "<" | "<=" | ">" | ">=" => against(name)?.is_true(),
        _ => return Err(fault(format!("No test named '{name}'")).suggest(name, NAMES.split(' '))),
    })
}
