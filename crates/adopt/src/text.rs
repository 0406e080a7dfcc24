//! Reads a template as text: it may not render yet, so there is no tree to ask.

pub use lookback_jinja::tokens::is_word;

use lookback_jinja::tags;
use lookback_jinja::tokens::{Kind, Tokens};
use std::ops::Range;

/// `name(args)`, in Jinja or in SQL.
pub struct Call<'a> {
    pub range: Range<usize>,
    pub args: Vec<&'a str>,
}

/// Whether `word` is among the space-separated `words`.
pub fn among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|one| one.eq_ignore_ascii_case(word))
}

/// `text` with the tokens of these kinds turned to spaces. Positions and lines are kept.
pub fn blanked(text: &str, kinds: &[Kind]) -> String {
    let mut out = String::new();
    for token in Tokens::of_template(text) {
        if kinds.contains(&token.kind) {
            out.extend(token.text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        } else {
            out.push_str(token.text);
        }
    }
    out
}

/// Where `word` stands on its own, in any case.
pub fn occurrences(text: &str, word: &str) -> Vec<usize> {
    let (text, word) = (text.to_ascii_lowercase(), word.to_ascii_lowercase());
    let alone = |at: &usize| {
        let joined_before = word.starts_with(is_word) && text[..*at].ends_with(is_word);
        let joined_after = word.ends_with(is_word) && text[at + word.len()..].starts_with(is_word);
        !joined_before && !joined_after
    };
    text.match_indices(&word).map(|(at, _)| at).filter(alone).collect()
}

pub fn mentions(text: &str, words: &str) -> bool {
    words.split_whitespace().any(|word| !occurrences(text, word).is_empty())
}

/// The calls of `name`, outside Jinja's comments.
pub fn calls<'a>(text: &'a str, name: &str) -> Vec<Call<'a>> {
    any_calls(text, name).into_iter().filter(|call| !text[..call.range.start].ends_with('.')).collect()
}

/// The calls of an SQL function, each with the schema that it is named by, even one that Jinja writes.
pub fn function_calls<'a>(text: &'a str, name: &str) -> Vec<Call<'a>> {
    let mut found = any_calls(text, name);
    for call in &mut found {
        while let Some(before) = text[..call.range.start].strip_suffix('.') {
            call.range.start = match before.as_bytes().last() {
                Some(b'}') => before.rfind("{{").unwrap_or(before.len()),
                Some(&quote @ (b'`' | b'"')) => {
                    before[..before.len() - 1].rfind(char::from(quote)).unwrap_or(before.len())
                }
                _ => before.trim_end_matches(is_word).len(),
            };
        }
    }
    // dbt's macros of the same name are not meant.
    found.retain(|call| {
        !text[call.range.start..].starts_with("dbt.") && !text[call.range.start..].starts_with("dbt_utils.")
    });
    found
}

fn any_calls<'a>(text: &'a str, name: &str) -> Vec<Call<'a>> {
    let call = |at: usize| {
        let inside = text[at + name.len()..].trim_start().strip_prefix('(')?;
        let (args, length) = arguments(inside)?;
        Some(Call { range: at..text.len() - inside.len() + length, args })
    };
    occurrences(&blanked(text, &[Kind::JinjaComment]), name).into_iter().filter_map(call).collect()
}

/// The arguments that follow an opening bracket, and their length with the closing one.
fn arguments(inside: &str) -> Option<(Vec<&str>, usize)> {
    let (mut args, mut start) = (Vec::new(), 0);
    loop {
        let end = start + argument_length(&inside[start..])?;
        args.extend(Some(inside[start..end].trim()).filter(|arg| !arg.is_empty()));
        start = end + 1;
        if !inside[end..].starts_with(',') {
            return Some((args, start));
        }
    }
}

/// How far it is to the next comma or closing bracket of this level.
fn argument_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    for sign in Tokens::of_sql(text).filter(|token| token.kind == Kind::Sign) {
        match sign.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" | "," if depth == 0 => return Some(sign.at),
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
    }
    None
}

/// The text of `'text'` or `"text"`.
pub fn literal(expression: &str) -> Option<&str> {
    let quote = expression.chars().next().filter(|quote| matches!(quote, '\'' | '"'))?;
    expression[1..].strip_suffix(quote).filter(|inner| !inner.contains(quote))
}

/// Every quoted text in an expression.
pub fn literals(expression: &str) -> Vec<&str> {
    Tokens::of_sql(expression).filter_map(|token| literal(token.text)).collect()
}

/// Where the model's own `config()` gives `key` its value.
pub fn setting(text: &str, key: &str) -> Option<Range<usize>> {
    let within = |call: Call| {
        occurrences(&text[call.range.clone()], key).into_iter().find_map(|at| {
            let after = text[call.range.start + at + key.len()..].trim_start_matches(['\'', '"']).trim_start();
            let start = text.len() - after.strip_prefix(['=', ':'])?.trim_start().len();
            Some(start..start + argument_length(&text[start..])?)
        })
    };
    calls(text, "config").into_iter().find_map(within)
}

/// Each `{% macro %}` block, with its name.
pub fn macros(text: &str) -> Vec<(&str, &str)> {
    let (mut found, mut open) = (Vec::new(), Vec::new());
    for tag in tags(text) {
        if tag.name == "macro" {
            open.push((tag.rest.split(|c| !is_word(c)).next().unwrap_or_default(), tag.range.start));
        } else if tag.name == "endmacro" {
            found.extend(open.pop().map(|(name, start)| (name, &text[start..tag.range.end])));
        }
    }
    found
}

/// `text` with some parts replaced. A part that overlaps an earlier one is left. No line moves, so an error's place
/// and a repair's lines still hold for the text that the user wrote.
pub fn replaced(text: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let (mut out, mut copied) = (String::new(), 0);
    for (range, new) in edits {
        if range.start >= copied {
            let lost = text[range.clone()].matches('\n').count().saturating_sub(new.matches('\n').count());
            out.extend([&text[copied..range.start], &new, &"\n".repeat(lost)]);
            copied = range.end;
        }
    }
    out + &text[copied..]
}

/// A name that needs no quotes.
pub fn plain_name(name: &str) -> String {
    let plain: String = name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect();
    if plain.starts_with(|c: char| !c.is_ascii_digit()) { plain } else { format!("_{plain}") }
}

/// What stands between `before` and the next `after`.
pub fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    Some(text.split_once(before)?.1.split_once(after)?.0)
}

pub fn listed(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
