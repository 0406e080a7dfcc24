//! The global functions that need no project: Jinja's own, and those that dbt borrows from Python.

pub(crate) mod collections;
pub(crate) mod datetime;
pub(crate) mod filters;
pub(crate) mod format;
pub(crate) mod from_yaml;
pub(crate) mod operators;
pub(crate) mod patterns;
pub(crate) mod predicates;
pub(crate) mod strings;

use crate::{Args, Dict, Object, Value, among, budget, fault};
use lookback_sql::{ErrorKind, Result};
use std::rc::Rc;

const GLOBALS: &str = "range dict namespace return zip zip_strict set set_strict tojson fromjson fromyaml local_md5 \
                       modules toyaml cycler joiner lipsum diff_of_two_dicts";
const UNSUPPORTED: &str = "cycler joiner lipsum diff_of_two_dicts";
/// The limit of Jinja's sandbox.
const MAX_RANGE: usize = 100_000;

pub fn lookup(path: &str) -> Option<Value> {
    let Some(member) = path.strip_prefix("modules.") else {
        return among(path, GLOBALS).then(|| Value::Native(path.into()));
    };
    let known = among(member.split('.').next()?, "datetime pytz re itertools");
    known.then(|| datetime::constant(member).or_else(|| patterns::flag(member)).unwrap_or(Value::Native(path.into())))
}

/// Calls the function at `path`; `None` when it is not one of these.
pub fn call(path: &str, args: &Args) -> Result<Option<Value>> {
    let lists = || args.positional.iter().map(Value::iterate).collect::<Result<Vec<_>>>();
    let dict = || {
        let dict = args.positional.first().map_or_else(|| Ok(Dict::default()), collections::to_dict);
        dict.inspect(|dict| dict.update(&args.named))
    };
    let or_default = |result: Result<Value>, at: usize| match result {
        Err(_) if !path.ends_with("_strict") => Ok(args.get(at, "default").unwrap_or_default()),
        result => result,
    };
    Ok(Some(match path {
        "range" => range(args)?,
        "dict" => Value::Dict(dict()?),
        "namespace" => Value::Object(Rc::new(Object { class: "namespace", fields: dict()?, ..Object::default() })),
        "zip" | "zip_strict" => or_default(lists().map(|lists| zip(&lists)), usize::MAX)?,
        "set" | "set_strict" => {
            let items = args.need(0, "value")?.iterate();
            or_default(items.and_then(|items| collections::distinct(&items, &items)).map(Value::list), 1)?
        }
        "tojson" => format::json(&args.need(0, "value")?, args.flag(2, "sort_keys"))?.into(),
        "toyaml" => format::yaml(&args.need(0, "value")?, args.flag(2, "sort_keys"))?.into(),
        "fromjson" | "fromyaml" => {
            let text = args.text(0, "string")?;
            budget::spend(text.len())?;
            or_default(lookback_yaml::parse("", &text).map(|node| Value::from_yaml(&node)), 1)?
        }
        "local_md5" => format!("{:x}", md5::compute(&*args.text(0, "value")?)).into(),
        "modules.itertools.chain" => Value::list(lists()?.concat()),
        "modules.itertools.product" => product(&lists()?)?,
        _ if path.starts_with("modules.") || among(path, UNSUPPORTED) => {
            let result = match path.strip_prefix("modules.re.") {
                Some(function) => patterns::function(function, args)?,
                None => datetime::function(path.trim_start_matches("modules."), args)?,
            };
            match result {
                Some(result) => result,
                // The host has the clock.
                None if path.ends_with("now") || path.ends_with("today") => return Ok(None),
                None => return Err(ErrorKind::Unsupported.error(format!("`{path}` in Jinja"))),
            }
        }
        _ => return Ok(None),
    }))
}

fn range(args: &Args) -> Result<Value> {
    let (first, step) = (args.int(0, "stop")?, args.int_or(2, "step", 1)?);
    let (start, stop) = if args.positional.len() > 1 { (first, args.int(1, "stop")?) } else { (0, first) };
    let numbers: Vec<_> = collections::range(start, stop, step).take(MAX_RANGE + 1).map(Value::Int).collect();
    if step == 0 || numbers.len() > MAX_RANGE {
        return Err(fault(format!("Range too big: Jinja's sandbox allows {MAX_RANGE} numbers, and no step of zero")));
    }
    Ok(Value::list(numbers))
}

fn zip(lists: &[Vec<Value>]) -> Value {
    let rows = 0..lists.iter().map(Vec::len).min().unwrap_or(0);
    Value::list(rows.map(|at| Value::tuple(lists.iter().map(|list| list[at].clone()).collect())).collect())
}

fn product(lists: &[Vec<Value>]) -> Result<Value> {
    let mut rows = vec![Vec::new()];
    for list in lists {
        budget::spend_items(rows.len().saturating_mul(list.len()).saturating_mul(lists.len()))?;
        rows = rows
            .iter()
            .flat_map(|row| list.iter().map(move |item| [row, std::slice::from_ref(item)].concat()))
            .collect();
    }
    Ok(Value::list(rows.into_iter().map(Value::tuple).collect()))
}
