//! The methods of Python's strings.

use crate::library::format;
use crate::library::operators::count;
use crate::{Args, Value, budget, fault};
use lookback_sql::Result;

pub fn method(text: &str, name: &str, args: &Args) -> Result<Option<Value>> {
    budget::spend_bytes(text.len())?;
    let all = |test: fn(char) -> bool| Value::Bool(!text.is_empty() && text.chars().all(test));
    Ok(Some(match name {
        "lower" | "casefold" => text.to_lowercase().into(),
        "upper" => text.to_uppercase().into(),
        "title" => capitalize(text, |c| !c.is_alphabetic()).into(),
        "capitalize" => capitalize(text, |_| false).into(),
        "strip" | "lstrip" | "rstrip" => {
            let chars = args.given(0, "chars").map(|chars| chars.to_string());
            budget::spend(text.len().saturating_mul(chars.as_ref().map_or(0, String::len)) / 256)?;
            let stripped = |c: char| chars.as_ref().map_or(c.is_whitespace(), |chars| chars.contains(c));
            let text = if name == "rstrip" { text } else { text.trim_start_matches(stripped) };
            if name == "lstrip" { text } else { text.trim_end_matches(stripped) }.into()
        }
        "removeprefix" => text.strip_prefix(&*args.text(0, "prefix")?).unwrap_or(text).into(),
        "removesuffix" => text.strip_suffix(&*args.text(0, "suffix")?).unwrap_or(text).into(),
        "startswith" | "endswith" => {
            let fits = |end: &str| if name == "startswith" { text.starts_with(end) } else { text.ends_with(end) };
            args.need(0, "prefix")?.one_or_many().iter().any(|end| fits(&end.to_string())).into()
        }
        "replace" => replace(text, &args.text(0, "old")?, &args.text(1, "new")?, args.int_or(2, "count", -1)?)?,
        "split" | "rsplit" => split(text, name == "rsplit", args)?,
        "splitlines" => texts(text.lines().collect())?,
        "partition" | "rpartition" => {
            let separator = &*args.text(0, "sep")?;
            let parts = match if name == "partition" { text.find(separator) } else { text.rfind(separator) } {
                Some(at) => [&text[..at], separator, &text[at + separator.len()..]],
                None if name == "partition" => [text, "", ""],
                None => ["", "", text],
            };
            Value::tuple(parts.map(Value::from).to_vec())
        }
        "join" => {
            let items = args.need(0, "iterable")?.iterate()?;
            if let Some(item) = items.iter().find(|item| item.as_str().is_none()) {
                return Err(item.mismatch("a string to join").help("the `join` filter takes values of any type"));
            }
            join(&items, text)?
        }
        "find" | "index" | "rfind" | "rindex" => {
            let part = &*args.text(0, "sub")?;
            let from = text.char_indices().nth(count(args.int_or(1, "start", 0)?)).map_or(text.len(), |(at, _)| at);
            match if name.starts_with('r') { text[from..].rfind(part) } else { text[from..].find(part) } {
                Some(at) => text[..from + at].chars().count().into(),
                None if name.ends_with("find") => Value::Int(-1),
                None => return Err(fault("substring not found")),
            }
        }
        "count" => text.matches(&*args.text(0, "sub")?).count().into(),
        "format" => format::braces(text, args)?.into(),
        "zfill" => format::pad(text, count(args.int(0, "width")?), '0', '=')?.into(),
        "ljust" | "rjust" | "center" => {
            let fill = args.get(1, "fillchar").and_then(|fill| fill.to_string().chars().next()).unwrap_or(' ');
            let align = match name {
                "ljust" => '<',
                "rjust" => '>',
                _ => '^',
            };
            let width = count(args.int_or(0, "width", 80)?);
            // Unlike a format, `center` gives an odd width's spare character to the left.
            let leans = align == '^'
                && width % 2 == 1
                && width > text.chars().count()
                && text.chars().count().is_multiple_of(2);
            format::pad(&if leans { format!("{fill}{text}") } else { text.to_owned() }, width, fill, align)?.into()
        }
        "isdigit" | "isnumeric" | "isdecimal" => all(char::is_numeric),
        "isalpha" => all(char::is_alphabetic),
        "isalnum" => all(char::is_alphanumeric),
        "isspace" => all(char::is_whitespace),
        "islower" => (text.to_lowercase() == text && text.to_uppercase() != text).into(),
        "isupper" => (text.to_uppercase() == text && text.to_lowercase() != text).into(),
        _ => return Ok(None),
    }))
}

/// Upper case at the start and after each `boundary`, lower case elsewhere.
pub fn capitalize(text: &str, boundary: fn(char) -> bool) -> String {
    let word = |word: &str| {
        let (first, rest) = word.split_at(word.ceil_char_boundary(1));
        first.to_uppercase() + &rest.to_lowercase()
    };
    text.split_inclusive(boundary).map(word).collect()
}

pub fn replace(text: &str, old: &str, new: &str, times: i64) -> Result<Value> {
    budget::spend_bytes(text.matches(old).count().saturating_mul(new.len()))?;
    Ok(text.replacen(old, new, usize::try_from(times).unwrap_or(usize::MAX)).into())
}

pub fn join(items: &[Value], separator: &str) -> Result<Value> {
    let mut text = String::new();
    for (at, item) in items.iter().enumerate() {
        let item = item.to_string();
        budget::spend_bytes(item.len() + separator.len())?;
        text.extend([if at == 0 { "" } else { separator }, &item]);
    }
    Ok(text.into())
}

pub fn texts(parts: Vec<&str>) -> Result<Value> {
    budget::spend_items(parts.len())?;
    Ok(Value::list(parts.into_iter().map(Value::from).collect()))
}

fn split(text: &str, from_right: bool, args: &Args) -> Result<Value> {
    let separator = args.given(0, "sep").map(|separator| separator.to_string());
    if separator.as_deref() == Some("") {
        return Err(fault("cannot split on an empty separator"));
    }
    let (mut rest, mut parts, mut splits) = (text, Vec::new(), args.int_or(1, "maxsplit", -1)?);
    loop {
        budget::spend(1)?;
        let cut = match (separator.as_deref(), from_right) {
            (Some(separator), false) => rest.split_once(separator),
            (Some(separator), true) => rest.rsplit_once(separator),
            (None, false) => {
                rest = rest.trim_start();
                rest.split_once(char::is_whitespace)
            }
            (None, true) => {
                rest = rest.trim_end();
                rest.rsplit_once(char::is_whitespace)
            }
        };
        let (left, right) = match cut {
            Some(sides) if splits != 0 => sides,
            _ => break,
        };
        parts.push(if from_right { right } else { left });
        (rest, splits) = (if from_right { left } else { right }, splits.saturating_sub(1));
    }
    if separator.is_some() || !rest.is_empty() {
        parts.push(rest);
    }
    if from_right {
        parts.reverse();
    }
    texts(parts)
}
