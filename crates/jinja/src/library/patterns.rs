//! `modules.re`.

use crate::library::strings;
use crate::{Args, Dict, Object, Value, among, budget, fault};
use lookback_sql::{ErrorKind, Result};
use regex_lite::{Captures, Regex};

const FLAGS: [(&str, i64, char); 4] = [
    ("re.I re.IGNORECASE", 2, 'i'),
    ("re.M re.MULTILINE", 8, 'm'),
    ("re.S re.DOTALL", 16, 's'),
    ("re.X re.VERBOSE", 64, 'x'),
];

pub fn flag(path: &str) -> Option<Value> {
    FLAGS.iter().find(|(names, ..)| among(path, names)).map(|(_, bit, _)| Value::Int(*bit))
}

pub fn function(name: &str, args: &Args) -> Result<Option<Value>> {
    let flags_at = match name {
        "escape" => return Ok(Some(regex_lite::escape(&args.text(0, "pattern")?).into())),
        "compile" => 1,
        "match" | "search" | "fullmatch" | "findall" | "finditer" => 2,
        "split" => 3,
        "sub" => 4,
        _ => return Ok(None),
    };
    let flags = args.int_or(flags_at, "flags", 0)?;
    let inline = FLAGS.iter().filter(|(_, bit, _)| flags & bit != 0).map(|(.., letter)| format!("(?{letter})"));
    let pattern = inline.collect::<String>() + &args.need(0, "pattern")?.to_string();
    if name == "compile" {
        return Ok(Some(Value::object("re.Pattern", pattern, &[])));
    }
    apply(&pattern, name, &args.after(1))
}

pub fn method(object: &Object, name: &str, args: &Args) -> Result<Option<Value>> {
    let Some(groups) = &object.items else { return apply(&object.text, name, args) };
    Ok(Some(match name {
        "group" => match args.get(0, "group").unwrap_or(Value::Int(0)) {
            Value::Str(name) => object.fields.get(&name),
            number => usize::try_from(number.int()?).ok().and_then(|at| groups.get(at)),
        }
        .ok_or_else(|| fault("no such group"))?,
        "groups" => Value::tuple(groups.to_vec().split_off(1)),
        "groupdict" => Value::Dict(object.fields.copy()),
        _ => return Ok(None),
    }))
}

fn apply(pattern: &str, name: &str, args: &Args) -> Result<Option<Value>> {
    let text = &*args.text(usize::from(name == "sub"), "string")?;
    let anchored = match name {
        "match" => format!(r"\A(?:{pattern})"),
        "fullmatch" => format!(r"\A(?:{pattern})\z"),
        _ => pattern.to_owned(),
    };
    budget::spend(100 + pattern.len().saturating_mul(text.len() / 8 + 1))?;
    let regex = Regex::new(&anchored)
        .map_err(|error| ErrorKind::Unsupported.error(format!("the regular expression `{pattern}`: {error}")))?;
    let limit = match name {
        "sub" => args.int_or(2, "count", 0)?,
        "split" => args.int_or(1, "maxsplit", 0)?,
        "findall" | "finditer" => 0,
        _ => 1,
    };
    let mut found = Vec::new();
    for captures in regex.captures_iter(text).take(if limit > 0 { limit as usize } else { usize::MAX }) {
        budget::spend_items(captures.len() + text.len() / 256)?;
        found.push(captures);
    }
    let as_match = |captures: &Captures| {
        let named = Dict::default();
        regex
            .capture_names()
            .flatten()
            .for_each(|name| named.set(name, captures.name(name).map(|m| m.as_str()).into()));
        Value::sequence("re.Match", named, captures.iter().map(|group| group.map(|m| m.as_str()).into()).collect())
    };
    let groups = |captures: &Captures| -> Vec<Value> {
        captures.iter().skip(1).map(|group| group.map_or("", |m| m.as_str()).into()).collect()
    };
    Ok(Some(match name {
        "match" | "search" | "fullmatch" => found.first().map(as_match).into(),
        "finditer" => Value::list(found.iter().map(as_match).collect()),
        "findall" => {
            let hit = |captures: &Captures| match captures.len() {
                1 => captures[0].into(),
                2 => groups(captures).remove(0),
                _ => Value::tuple(groups(captures)),
            };
            Value::list(found.iter().map(hit).collect())
        }
        "sub" | "split" => {
            let (mut parts, mut copied) = (Vec::new(), 0);
            for (captures, whole) in found.iter().filter_map(|captures| Some((captures, captures.get(0)?))) {
                parts.push(text[copied..whole.start()].into());
                parts.extend(if name == "sub" {
                    vec![expand(&args.text(0, "repl")?, captures)?]
                } else {
                    groups(captures)
                });
                copied = whole.end();
            }
            parts.push(text[copied..].into());
            if name == "sub" { strings::join(&parts, "")? } else { Value::list(parts) }
        }
        _ => return Ok(None),
    }))
}

/// Fills in a replacement's `\1` and `\g<name>`.
fn expand(replacement: &str, captures: &Captures) -> Result<Value> {
    let (mut text, mut rest) = (String::new(), replacement);
    while let Some((before, after)) = rest.split_once('\\') {
        let named = after.strip_prefix("g<").and_then(|after| after.split_once('>'));
        let key;
        (key, rest) = named.unwrap_or_else(|| after.split_at(after.ceil_char_boundary(1)));
        let piece = match (key.parse(), key) {
            (Ok(number), _) => captures.get(number).map_or("", |group| group.as_str()),
            _ if named.is_some() => captures.name(key).map_or("", |group| group.as_str()),
            (_, "n") => "\n",
            (_, "t") => "\t",
            _ => key,
        };
        budget::spend_bytes(piece.len())?;
        text.extend([before, piece]);
    }
    budget::spend_bytes(replacement.len())?;
    Ok((text + rest).into())
}
