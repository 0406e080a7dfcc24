//! Jinja's filters, and dbt's `as_bool` and its kin.

use crate::library::operators::{binary, compare, count, negate, sorted};
use crate::library::{collections, format, predicates, strings};
use crate::{Args, Value, among, budget, fault, overflow};
use lookback_sql::{ErrorKind, Result};

const ON_LISTS: &str = "list first last reverse join sum min max sort unique batch groupby map select reject \
                        selectattr rejectattr";
const OTHERS: &str = "default length count string lower upper title capitalize trim replace format indent center \
                      wordcount int float abs round items dictsort attr tojson as_bool as_number as_native as_text";
const UNSUPPORTED: &str = "e escape forceescape filesizeformat random slice striptags urlencode urlize \
                           wordwrap xmlattr";

/// Applies a filter to its first argument. `native` is true in YAML files.
pub fn apply(name: &str, args: &Args, native: bool) -> Result<Value> {
    let _level = budget::descend()?;
    let (value, args) = (args.need(0, "value")?, &args.after(1));
    budget::spend(value.as_str().map_or(0, str::len) / 64)?;
    if among(name, ON_LISTS) {
        return on_list(name, &value, args);
    }
    let as_method = |name: &str| Ok(strings::method(&value.to_string(), name, args)?.unwrap_or_default());
    let text_of = |at: usize, name: &str| args.need(at, name).map(|value| value.to_string());
    Ok(match name {
        "default" | "d" if value.is_undefined() || (args.flag(1, "boolean") && !value.is_true()) => {
            args.get(0, "default_value").unwrap_or_else(|| "".into())
        }
        "as_bool" | "as_number" | "as_native" if native => convert(name, value)?,
        "as_text" if native => value.to_string().into(),
        "default" | "d" | "as_bool" | "as_number" | "as_native" | "as_text" => value,
        "is_list" => matches!(value, Value::List(_)).into(),
        "length" | "count" => match (&value, value.as_items()) {
            (_, Some(items)) => items.len().into(),
            (Value::Str(text), _) => budget::spend_bytes(text.len()).map(|()| text.chars().count().into())?,
            _ => value.iterate()?.len().into(),
        },
        "string" | "safe" => value.to_string().into(),
        "pprint" => value.repr().into(),
        "lower" | "upper" | "capitalize" | "center" => return as_method(name),
        "trim" => return as_method("strip"),
        "title" => strings::capitalize(&value.to_string(), |c| c.is_whitespace() || "-({[<".contains(c)).into(),
        "wordcount" => {
            let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
            value.to_string().split(is_gap).filter(|word| !word.is_empty()).count().into()
        }
        "replace" => strings::replace(
            &value.to_string(),
            &text_of(0, "old")?,
            &text_of(1, "new")?,
            args.int_or(2, "count", -1)?,
        )?,
        "format" if args.named.is_empty() => {
            format::percent(&value.to_string(), &Value::tuple(args.positional.clone()))?.into()
        }
        "format" => format::percent(&value.to_string(), &Value::Dict(args.named.clone()))?.into(),
        "truncate" => truncate(&value.to_string(), args)?,
        "indent" => indent(&value.to_string(), args)?,
        "int" => to_int(&value)?.or_else(|| args.get(0, "default")).unwrap_or(Value::Int(0)),
        "float" => to_float(&value)?.map(Value::Float).or_else(|| args.get(0, "default")).unwrap_or(Value::Float(0.0)),
        "abs" if compare(&value, &Value::Int(0))?.is_lt() => negate(&value)?,
        "abs" => value,
        "round" => round(&value, args)?,
        "items" | "dictsort" => {
            let pairs = collections::pairs(&collections::to_dict(&value)?);
            let by = Value::Int((args.get(1, "by") == Some("value".into())).into());
            let keys = sort_keys(&pairs, Some(by), args.flag(0, "case_sensitive"));
            Value::list(if name == "items" { pairs } else { sorted(&pairs, &keys, args.flag(2, "reverse"))? })
        }
        "attr" => attribute(&value, &args.need(0, "name")?),
        "tojson" if args.given(0, "indent").is_some() => {
            return Err(ErrorKind::Unsupported.error("`indent` in `tojson`"));
        }
        "tojson" => {
            let escape = |text: String, c: char| text.replace(c, &format!("\\u{:04x}", u32::from(c)));
            "<>&'".chars().fold(format::json(&value, true)?, escape).into()
        }
        _ if among(name, UNSUPPORTED) => return Err(ErrorKind::Unsupported.error(format!("the Jinja filter `{name}`"))),
        _ => {
            let known = ON_LISTS.split(' ').chain(OTHERS.split(' '));
            return Err(fault(format!("No filter named '{name}'")).suggest(name, known));
        }
    })
}

fn on_list(name: &str, value: &Value, args: &Args) -> Result<Value> {
    let items = value.iterate()?;
    let picked = |at: usize| sort_keys(&items, args.given(at, "attribute"), true);
    let keys = |at: usize| sort_keys(&items, args.given(at + 1, "attribute"), args.flag(at, "case_sensitive"));
    let or_empty = |item: Option<&Value>| item.cloned().unwrap_or_else(|| Value::undefined("the list is empty"));
    Ok(Value::list(match name {
        "list" => items,
        "first" => return Ok(or_empty(items.first())),
        "last" => return Ok(or_empty(items.last())),
        "reverse" if value.as_str().is_some() => return collections::slice(value, [None, None, Some(-1)]),
        "reverse" => items.into_iter().rev().collect(),
        "join" => return strings::join(&picked(1), &args.get(0, "d").map(|d| d.to_string()).unwrap_or_default()),
        "sum" => {
            let start = args.get(1, "start").unwrap_or(Value::Int(0));
            return picked(0).iter().try_fold(start, |total, item| binary("+", &total, item));
        }
        "min" | "max" => return Ok(or_empty(sorted(&items, &keys(0), name == "max")?.first())),
        "sort" => sorted(&items, &keys(1), args.flag(0, "reverse"))?,
        "unique" => collections::distinct(&items, &keys(0))?,
        "batch" => {
            let (size, fill) = (count(args.int(0, "linecount")?).max(1), args.given(1, "fill_with"));
            budget::spend_items(size)?;
            let filled = |chunk: &[Value]| chunk.iter().chain(fill.iter().cycle()).take(size).cloned().collect();
            items.chunks(size).map(|chunk| Value::list(filled(chunk))).collect()
        }
        "groupby" => {
            let by = args.need(0, "attribute")?;
            let items = sorted(&items, &sort_keys(&items, Some(by.clone()), false), false)?;
            let group = |members: &[Value]| {
                let fields = [("grouper", attribute(&members[0], &by)), ("list", Value::list(members.to_vec()))];
                Value::sequence("group", crate::Dict::of(&fields), fields.map(|(_, value)| value).to_vec())
            };
            items.chunk_by(|a, b| folded(attribute(a, &by)) == folded(attribute(b, &by))).map(group).collect()
        }
        "map" if args.positional.is_empty() => {
            let or_default =
                |item: Value| if item.is_undefined() { args.named.get("default").unwrap_or(item) } else { item };
            picked(0).into_iter().map(or_default).collect()
        }
        "map" => {
            let filter = args.text(0, "name")?;
            items.into_iter().map(|item| apply(&filter, &on(item, args), false)).collect::<Result<_>>()?
        }
        _ => {
            let by_attribute = name.ends_with("attr");
            let (subjects, args) =
                if by_attribute { (picked(0), args.after(1)) } else { (items.clone(), args.clone()) };
            let mut kept = Vec::new();
            for (item, subject) in items.into_iter().zip(subjects) {
                let holds = match args.positional.first() {
                    Some(test) => predicates::holds(&test.to_string(), &on(subject, &args))?,
                    None => subject.is_true(),
                };
                if holds == name.starts_with("select") {
                    kept.push(item);
                }
            }
            kept
        }
    }))
}

/// `args` with its first, the name of a filter or a test, replaced by the `subject` to apply it to.
fn on(subject: Value, args: &Args) -> Args {
    let mut args = args.clone();
    args.positional[0] = subject;
    args
}

/// Follows a path such as `a.0.b`.
fn attribute(item: &Value, path: &Value) -> Value {
    let step = |owner: Value, key: &str| collections::member(&owner, &key.parse().map_or(key.into(), Value::Int));
    let found = path.to_string().split('.').try_fold(item.clone(), step);
    found.unwrap_or_else(|| Value::undefined(&format!("an item has no attribute {}", path.repr())))
}

fn folded(value: Value) -> Value {
    value.as_str().map(|text| text.to_lowercase().into()).unwrap_or(value)
}

fn sort_keys(items: &[Value], path: Option<Value>, case_sensitive: bool) -> Vec<Value> {
    let key = |item: &Value| {
        let key = path.as_ref().map_or_else(|| item.clone(), |path| attribute(item, path));
        budget::spend(1).map(|()| if case_sensitive { key } else { folded(key) }).unwrap_or_default()
    };
    items.iter().map(key).collect()
}

fn truncate(text: &str, args: &Args) -> Result<Value> {
    let (length, end) = (count(args.int_or(0, "length", 255)?), args.get(2, "end").unwrap_or("...".into()).to_string());
    if text.chars().count() <= length.saturating_add(count(args.int_or(3, "leeway", 5)?)) {
        return Ok(text.into());
    }
    let kept: String = text.chars().take(length.saturating_sub(end.chars().count())).collect();
    let words = match kept.rsplit_once(' ') {
        Some((words, _)) if !args.flag(1, "killwords") => words,
        _ => &kept,
    };
    Ok(format!("{words}{end}").into())
}

fn indent(text: &str, args: &Args) -> Result<Value> {
    let margin = match args.get(0, "width").unwrap_or(Value::Int(4)) {
        Value::Str(margin) => margin.to_string(),
        width => format::pad("", count(width.int()?), ' ', '<')?,
    };
    let (first, blank) = (args.flag(1, "first"), args.flag(2, "blank"));
    budget::spend_bytes(margin.len().saturating_mul(text.matches('\n').count()))?;
    let line = |(at, line): (usize, &str)| {
        let indented = if at == 0 { first } else { blank || !line.is_empty() };
        format!("{}{line}", if indented { &margin } else { "" })
    };
    Ok(text.split('\n').enumerate().map(line).collect::<Vec<_>>().join("\n").into())
}

fn to_float(value: &Value) -> Result<Option<f64>> {
    match value {
        Value::Undefined { .. } => Err(value.mismatch("a number")),
        Value::Str(text) => Ok(text.trim().replace('_', "").parse().ok()),
        _ => Ok(value.as_f64()),
    }
}

fn to_int(value: &Value) -> Result<Option<Value>> {
    if let Some(n) = value.int().ok().or_else(|| value.as_str()?.trim().parse().ok()) {
        return Ok(Some(Value::Int(n)));
    }
    match to_float(value)?.filter(|x| x.is_finite()) {
        Some(x) if x.abs() >= i64::MAX as f64 => Err(overflow()),
        whole => Ok(whole.map(|x| Value::Int(x as i64))),
    }
}

fn round(value: &Value, args: &Args) -> Result<Value> {
    let digits = args.int_or(0, "precision", 0)?.clamp(-18, 18);
    let (x, shift) = (value.as_f64().ok_or_else(|| value.mismatch("a number"))?, 10f64.powi(digits as i32));
    Ok(match (args.get(1, "method").unwrap_or_default().as_str(), value) {
        (Some("ceil"), _) => Value::Float((x * shift).ceil() / shift),
        (Some("floor"), _) => Value::Float((x * shift).floor() / shift),
        (_, Value::Int(_)) if digits >= 0 => value.clone(),
        (_, Value::Int(_)) => Value::Int(((x * shift).round_ties_even() / shift).round() as i64),
        (_, Value::Decimal(..)) if digits >= 0 => Value::Decimal((x * shift).round_ties_even() as i64, digits as u8),
        // Through text, since 2.675 is stored as a little less and must round down.
        _ if digits >= 0 => Value::Float(format!("{x:.0$}", digits as usize).parse().unwrap_or(x)),
        _ => Value::Float((x * shift).round_ties_even() / shift),
    })
}

/// Reads text as a Python literal, for `as_bool`, `as_number` and `as_native`.
fn convert(filter: &str, value: Value) -> Result<Value> {
    let literal = match value.as_str() {
        None => value.clone(),
        Some("True") => true.into(),
        Some("False") => false.into(),
        Some("None") => Value::None,
        Some(text) => match lookback_yaml::parse("", text).map(|node| Value::from_yaml(&node)) {
            Ok(parsed @ (Value::Int(_) | Value::Float(_) | Value::List(_) | Value::Dict(_))) => parsed,
            _ => value.clone(),
        },
    };
    match (filter, &literal) {
        ("as_bool", Value::Bool(_)) | ("as_number", Value::Int(_) | Value::Float(_)) | ("as_native", _) => Ok(literal),
        _ => Err(fault(format!("Could not convert value {} with `{filter}`", value.repr()))),
    }
}
