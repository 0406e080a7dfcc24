//! Python's two ways to format a string, `%` and `str.format`, and JSON and YAML.

use crate::library::{collections, datetime, operators};
use crate::{Args, Value, budget, fault};
use lookback_sql::{ErrorKind, Result};

/// Pads `text` to `width`. `align` is Python's: `<`, `>`, `^`, or `=` to pad after the sign.
pub fn pad(text: &str, width: usize, fill: char, align: char) -> Result<String> {
    budget::spend_bytes(width)?;
    let missing = width.saturating_sub(text.chars().count());
    let before = match align {
        '<' => 0,
        '^' => missing / 2,
        _ => missing,
    };
    let (sign, text) = text.split_at(usize::from(align == '=' && text.starts_with(['-', '+'])));
    Ok(format!("{sign}{}{text}{}", fill.to_string().repeat(before), fill.to_string().repeat(missing - before)))
}

/// Formats by `[[fill]align][+][0][width][,][.precision][type]`.
fn with_spec(value: &Value, spec: &str) -> Result<String> {
    if let (Value::Datetime(moment), false) = (value, spec.is_empty()) {
        return datetime::strftime(*moment, spec);
    }
    let aligned = spec.char_indices().take(2).filter(|(_, c)| "<>^=".contains(*c)).last();
    let mut rest = &spec[aligned.map_or(0, |(at, _)| at + 1)..];
    let mut take = |wanted: fn(char) -> bool| {
        let taken;
        (taken, rest) = rest.split_at(rest.find(|c| !wanted(c)).unwrap_or(rest.len()));
        taken
    };
    let (plus, width, commas) = (take(|c| c == '+'), take(|c| c.is_ascii_digit()), take(|c| c == ','));
    let precision = take(|c| c == '.' || c.is_ascii_digit()).strip_prefix('.').and_then(|n| n.parse::<u8>().ok());
    let digits = usize::from(precision.unwrap_or(6));
    let number = || value.as_f64().ok_or_else(|| value.mismatch("a number to format"));
    let mut text = match (rest, precision) {
        ("" | "s", None) => value.to_string(),
        ("" | "s", Some(_)) if value.as_str().is_some() => value.to_string().chars().take(digits).collect(),
        ("d", _) => value.int()?.to_string(),
        ("x", _) => format!("{:x}", value.int()?),
        ("f", _) => format!("{:.digits$}", number()?),
        ("%", _) => format!("{:.digits$}%", number()? * 100.0),
        _ => return Err(ErrorKind::Unsupported.error(format!("the format `{spec}` in Jinja"))),
    };
    if !commas.is_empty() && number()?.is_finite() {
        let (start, mut at) = (usize::from(text.starts_with('-')), text.find(['.', '%']).unwrap_or(text.len()));
        while at > start + 3 {
            at -= 3;
            text.insert(at, ',');
        }
    }
    if !plus.is_empty() && !text.starts_with('-') {
        text.insert(0, '+');
    }
    let zeros = width.starts_with('0');
    let fill = if aligned.is_some_and(|(at, _)| at > 0) { spec.chars().next() } else { None };
    let align = match (aligned, value.as_f64()) {
        (Some((_, align)), _) => align,
        (None, Some(_)) if zeros => '=',
        (None, Some(_)) => '>',
        (None, None) => '<',
    };
    budget::spend_bytes(text.len())?;
    pad(&text, width.parse().unwrap_or(0), fill.unwrap_or(if zeros { '0' } else { ' ' }), align)
}

/// `pattern % values`.
pub fn percent(pattern: &str, values: &Value) -> Result<String> {
    let mut queue = if let Value::Tuple(items) = values { items.to_vec() } else { vec![values.clone()] }.into_iter();
    let (mut text, mut rest) = (String::new(), pattern);
    while let Some((before, field)) = rest.split_once('%') {
        let keyed = field.strip_prefix('(').and_then(|field| field.split_once(')'));
        let field = keyed.map_or(field, |(_, field)| field);
        let end =
            field.find(|c: char| c.is_ascii_alphabetic() || c == '%').ok_or_else(|| fault("incomplete format"))?;
        let (flags, kind) = (&field[..end], &field[end..=end]);
        text.push_str(before);
        rest = &field[end + 1..];
        if kind == "%" {
            text.push('%');
            continue;
        }
        let value = keyed.map_or_else(|| queue.next(), |(key, _)| collections::member(values, &key.into()));
        let value = value.ok_or_else(|| fault("not enough arguments for format string"))?;
        let (value, kind) = match (kind, &value) {
            ("s", _) => (value.to_string().into(), "s"),
            ("r", _) => (value.repr().into(), "s"),
            ("d" | "i", Value::Float(_) | Value::Decimal(..)) => {
                (Value::Int(value.as_f64().unwrap_or(0.0) as i64), "d")
            }
            ("i", _) => (value, "d"),
            _ => (value, kind),
        };
        let align = if kind == "s" && !flags.starts_with('-') { ">" } else { "" };
        text += &with_spec(&value, &format!("{align}{}{kind}", flags.replace('-', "<")))?;
    }
    if queue.next().is_some() && values.as_dict().is_none() {
        return Err(fault("not all arguments converted during string formatting"));
    }
    Ok(text + rest)
}

/// `pattern.format(args)`.
pub fn braces(pattern: &str, args: &Args) -> Result<String> {
    let (mut text, mut rest, mut next) = (String::new(), pattern, 0..);
    while let Some(at) = rest.find(['{', '}']) {
        let (brace, after) = rest[at..].split_at(1);
        text.push_str(&rest[..at]);
        if let Some(after) = after.strip_prefix(brace) {
            text.push_str(brace);
            rest = after;
            continue;
        }
        let field;
        (field, rest) = match after.split_once('}') {
            Some(parts) if brace == "{" => parts,
            _ => return Err(fault("a lone brace in a format")),
        };
        let (field, spec) = field.split_once(':').unwrap_or((field, ""));
        let mut path = field.trim_end_matches("!r").trim_end_matches("!s").split('.');
        let name = path.next().unwrap_or_default();
        let position = if name.is_empty() { next.next() } else { name.parse().ok() };
        let value = args.get(position.unwrap_or(usize::MAX), name);
        let value = path.fold(value, |owner, key| collections::member(&owner?, &key.into()));
        let value = value.ok_or_else(|| fault(format!("no argument for `{{{field}}}` in this format")))?;
        text += &with_spec(&if field.ends_with("!r") { value.repr().into() } else { value }, spec)?;
    }
    Ok(text + rest)
}

/// What Python's `json.dumps` gives.
pub fn json(value: &Value, sort_keys: bool) -> Result<String> {
    let _level = budget::descend()?;
    let text = match value {
        Value::None => "null".to_owned(),
        Value::Bool(flag) => flag.to_string(),
        Value::Int(_) | Value::Float(_) => value.to_string(),
        Value::Str(text) => {
            let escape = |unit: u16| match u8::try_from(unit).map(char::from) {
                Ok(c @ ('"' | '\\' | '\n' | '\r' | '\t')) => c.escape_default().to_string(),
                Ok(c @ ' '..='~') => c.to_string(),
                _ => format!("\\u{unit:04x}"),
            };
            format!("\"{}\"", text.encode_utf16().map(escape).collect::<String>())
        }
        Value::List(items) | Value::Tuple(items) => {
            let items: Result<Vec<_>> = items.to_vec().iter().map(|item| json(item, sort_keys)).collect();
            format!("[{}]", items?.join(", "))
        }
        Value::Dict(dict) => {
            let (keys, mut entries) = (dict.keys(), Vec::new());
            for key in if sort_keys { operators::sorted(&keys, &keys, false)? } else { keys } {
                let value = json(&dict.find(&key).unwrap_or_default(), sort_keys)?;
                entries.push(format!("{}: {value}", json(&key.to_string().into(), false)?));
            }
            format!("{{{}}}", entries.join(", "))
        }
        _ => return Err(value.mismatch("a value that JSON can hold")),
    };
    budget::spend_bytes(text.len()).map(|()| text)
}

/// What PyYAML's `safe_dump` gives for a list or a dictionary of short, one-line values.
pub fn yaml(value: &Value, sort_keys: bool) -> Result<String> {
    let _level = budget::descend()?;
    let entries: Vec<_> = match value {
        Value::Dict(dict) if !dict.is_empty() => {
            let keys = if sort_keys { operators::sorted(&dict.keys(), &dict.keys(), false)? } else { dict.keys() };
            keys.into_iter().map(|key| (dict.find(&key).unwrap_or_default(), Some(key))).collect()
        }
        Value::List(items) if items.len() > 0 => items.to_vec().into_iter().map(|item| (item, None)).collect(),
        Value::Dict(_) | Value::List(_) => return Ok(format!("{value}\n")),
        _ => return Ok(yaml_scalar(value)? + "\n...\n"),
    };
    let mut text = String::new();
    for (item, key) in entries {
        let is_block = item.is_true() && matches!(item, Value::Dict(_) | Value::List(_));
        let body = if is_block { yaml(&item, sort_keys)? } else { yaml_scalar(&item)? };
        let (body, indented) = (body.trim_end(), body.trim_end().replace('\n', "\n  "));
        budget::spend_bytes(indented.len())?;
        text += &match key.as_ref().map(yaml_scalar).transpose()? {
            None => format!("- {indented}\n"),
            Some(key) if !is_block => format!("{key}: {body}\n"),
            Some(key) if item.as_dict().is_some() => format!("{key}:\n  {indented}\n"),
            Some(key) => format!("{key}:\n{body}\n"),
        };
    }
    Ok(text)
}

fn yaml_scalar(value: &Value) -> Result<String> {
    let Value::Str(text) = value else { return json(value, false) };
    if text.len() > 60 || !text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return Err(ErrorKind::Unsupported.error("`toyaml` of long or non-ASCII text"));
    }
    let reads_back = lookback_yaml::parse("", text).is_ok_and(|node| Value::from_yaml(&node) == *value);
    Ok(if reads_back { text.to_string() } else { format!("'{}'", text.replace('\'', "''")) })
}
