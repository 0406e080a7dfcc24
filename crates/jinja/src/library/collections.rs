//! Indexing, slicing, and the methods of lists and dictionaries.

use crate::data::containers::Items;
use crate::library::{datetime, operators};
use crate::{Args, Dict, Value, budget, fault};
use lookback_sql::Result;

/// The position that a Python index means in a list of `len` items.
fn position(index: i64, len: usize) -> Option<usize> {
    usize::try_from(if index < 0 { index + len as i64 } else { index }).ok().filter(|at| *at < len)
}

/// An attribute or an item of `owner`.
pub fn member(owner: &Value, key: &Value) -> Option<Value> {
    match (owner, key) {
        (Value::Dict(dict), _) => dict.find(key),
        (Value::Object(object), Value::Str(name)) => object.fields.get(name),
        (Value::Datetime(moment), Value::Str(name)) => datetime::attribute(*moment, name),
        (Value::Str(text), Value::Int(index)) => {
            budget::spend_bytes(text.len()).ok()?;
            text.chars().nth(position(*index, text.chars().count())?).map(|c| c.to_string().into())
        }
        (_, Value::Int(index)) => owner.as_items().and_then(|items| items.get(position(*index, items.len())?)),
        _ => None,
    }
}

/// `owner[start:stop:step]`.
pub fn slice(owner: &Value, [start, stop, step]: [Option<i64>; 3]) -> Result<Value> {
    match owner {
        Value::Undefined { forgiving: true, .. } => return Ok(owner.clone()),
        Value::Undefined { .. } | Value::Dict(_) => return Err(owner.mismatch("a list or a string")),
        _ if step == Some(0) => return Err(fault("the step of a slice cannot be zero")),
        _ => {}
    }
    let (items, step) = (owner.iterate()?, step.unwrap_or(1));
    let len = items.len() as i64;
    let (first, last) = if step > 0 { (0, len) } else { (len - 1, -1) };
    let bound = |index: i64| (if index < 0 { index + len } else { index }).clamp(first.min(last), first.max(last));
    let positions = range(start.map_or(first, bound), stop.map_or(last, bound), step);
    let picked: Vec<_> = positions.map(|at| items[at as usize].clone()).collect();
    Ok(match owner {
        Value::Str(_) => picked.iter().map(Value::to_string).collect::<String>().into(),
        Value::List(_) => Value::list(picked),
        _ => Value::tuple(picked),
    })
}

/// Python's `range`.
pub fn range(start: i64, stop: i64, step: i64) -> impl Iterator<Item = i64> {
    let numbers = std::iter::successors(Some(start), move |n| n.checked_add(step));
    numbers.take_while(move |n| if step > 0 { *n < stop } else { *n > stop })
}

/// Python's `dict(value)`.
pub fn to_dict(value: &Value) -> Result<Dict> {
    if let Value::Dict(dict) = value {
        return Ok(dict.copy());
    }
    let dict = Dict::default();
    for pair in value.iterate()? {
        let [key, value] = &pair.iterate()?[..] else { return Err(pair.mismatch("a key and a value")) };
        dict.insert(key.clone(), value.clone());
    }
    Ok(dict)
}

pub fn pairs(dict: &Dict) -> Vec<Value> {
    dict.entries().into_iter().map(|(key, value)| Value::tuple(vec![key, value])).collect()
}

/// The first of the `items` that share a key.
pub fn distinct(items: &[Value], keys: &[Value]) -> Result<Vec<Value>> {
    let (mut seen, mut kept) = (Vec::new(), Vec::new());
    for (item, key) in items.iter().zip(keys) {
        budget::spend(seen.len() / 8)?;
        if !seen.contains(&key) {
            seen.push(key);
            kept.push(item.clone());
        }
    }
    Ok(kept)
}

pub fn method(owner: &Value, name: &str, args: &Args) -> Result<Option<Value>> {
    match owner {
        Value::Dict(dict) => dict_method(dict, name, args),
        Value::Object(object) if object.class == "loop" && name == "cycle" => {
            let index = object.fields.get("index0").unwrap_or_default().int()? as usize;
            Ok(args.positional.get(index % args.positional.len().max(1)).cloned())
        }
        Value::List(items) => match edit_list(items, name, args)? {
            Some(result) => Ok(Some(result)),
            None => read_list(&items.to_vec(), name, args),
        },
        _ => owner.as_items().map_or(Ok(None), |items| read_list(&items.to_vec(), name, args)),
    }
}

fn index_of(items: &[Value], item: &Value) -> Result<usize> {
    items.iter().position(|known| known == item).ok_or_else(|| fault(format!("{} is not in the list", item.repr())))
}

/// Sets are lists without repeats, so their methods are here too.
fn read_list(items: &[Value], name: &str, args: &Args) -> Result<Option<Value>> {
    Ok(Some(match name {
        "index" => index_of(items, &args.need(0, "value")?)?.into(),
        "count" => {
            let wanted = args.need(0, "value")?;
            items.iter().filter(|item| **item == wanted).count().into()
        }
        "copy" => Value::list(items.to_vec()),
        "union" => {
            let all = [items, &args.need(0, "other")?.iterate()?].concat();
            Value::list(distinct(&all, &all)?)
        }
        "intersection" | "difference" | "issubset" => {
            let other = args.need(0, "other")?.iterate()?;
            budget::spend(items.len().saturating_mul(other.len()) / 8)?;
            let kept: Vec<_> =
                items.iter().filter(|it| other.contains(it) == (name == "intersection")).cloned().collect();
            if name == "issubset" { kept.is_empty().into() } else { Value::list(kept) }
        }
        _ => return Ok(None),
    }))
}

fn edit_list(list: &Items, name: &str, args: &Args) -> Result<Option<Value>> {
    let len = list.len();
    let (replaced, with) = match name {
        "append" => (len..len, vec![args.need(0, "object")?]),
        "add" => (len..len, Vec::from_iter(args.get(0, "element").filter(|item| !list.to_vec().contains(item)))),
        "extend" => (len..len, args.need(0, "iterable")?.iterate()?),
        "insert" => {
            let index = args.int(0, "index")?;
            let at = position(index, len).unwrap_or(if index < 0 { 0 } else { len });
            (at..at, vec![args.need(1, "object")?])
        }
        "remove" => index_of(&list.to_vec(), &args.need(0, "value")?).map(|at| (at..at + 1, Vec::new()))?,
        "pop" => {
            let at = position(args.int_or(0, "index", -1)?, len).ok_or_else(|| fault("pop index out of range"))?;
            (at..at + 1, Vec::new())
        }
        "clear" => (0..len, Vec::new()),
        "reverse" => (0..len, list.to_vec().into_iter().rev().collect()),
        "sort" => (0..len, operators::sorted(&list.to_vec(), &list.to_vec(), args.flag(0, "reverse"))?),
        _ => return Ok(None),
    };
    budget::spend_items(with.len() + (len - replaced.end) / 256)?;
    let mut removed: Vec<_> = list.edit(|items| items.splice(replaced, with).collect());
    Ok(Some(if name == "pop" { removed.pop().unwrap_or_default() } else { Value::default() }))
}

fn dict_method(dict: &Dict, name: &str, args: &Args) -> Result<Option<Value>> {
    let (key, default) = (args.need(0, "key"), args.get(1, "default"));
    Ok(Some(match name {
        "get" => dict.find(&key?).or(default).unwrap_or_default(),
        "keys" => Value::list(dict.keys()),
        "values" => Value::list(dict.entries().into_iter().map(|(_, value)| value).collect()),
        "items" => Value::list(pairs(dict)),
        "copy" => Value::Dict(dict.copy()),
        "update" => {
            if let Some(other) = args.positional.first() {
                dict.update(&to_dict(other)?);
            }
            dict.update(&args.named);
            Value::None
        }
        "setdefault" => {
            let key = key?;
            let value = dict.find(&key).or(default).unwrap_or_default();
            dict.insert(key, value.clone());
            value
        }
        "pop" => {
            let key = key?;
            dict.remove(&key).or(default).ok_or_else(|| fault(format!("there is no key {}", key.repr())))?
        }
        "clear" => {
            dict.keys().iter().for_each(|key| drop(dict.remove(key)));
            Value::None
        }
        _ => return Ok(None),
    }))
}
