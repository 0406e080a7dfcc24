//! Reads a path into JSON or a struct as a column of its own: `payload:user.id` becomes `payload__user_id`.
//!
//! The engine has no such types. To an incremental model, a field is one more value that arrives with its row.

use crate::text::{between, blanked, calls, is_word, literal, occurrences, plain_name, replaced};
use lookback_jinja::tokens::Kind;
use std::ops::Range;

const EXTRACTORS: &str = "json_extract_scalar json_value json_extract_string json_extract_path_text jsonb_extract_path_text \
    json_extract json_query get_path";

/// The text without its paths, and the paths as they were written. `fields` are the dotted names that are no table's.
pub fn flattened(text: &str, fields: &[String]) -> (String, Vec<String>) {
    let mut sql = blanked(text, &[Kind::JinjaComment, Kind::Expression, Kind::Tag, Kind::Comment, Kind::Text]);
    // These macros take SQL in strings.
    for call in
        ["dbt_utils.generate_surrogate_key", "dbt_utils.surrogate_key"].iter().flat_map(|name| calls(text, name))
    {
        sql.replace_range(call.range.clone(), &text[call.range]);
    }
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    for (at, _) in sql.match_indices(':').chain(sql.match_indices("->")).chain(sql.match_indices('[')) {
        let head = sql[..at].trim_end();
        let head = ["::jsonb", "::json", "::variant"].iter().find_map(|cast| head.strip_suffix(cast)).unwrap_or(head);
        let start = head.trim_end_matches(is_word).len();
        let (steps, end) = steps(text, at);
        if !steps.is_empty() && head[start..].starts_with(|c: char| c.is_alphabetic() || c == '_') {
            edits.push((start..end, column(&head[start..], &steps)));
        }
    }
    for call in EXTRACTORS.split_whitespace().flat_map(|name| calls(text, name)) {
        let Some((root, path)) = call.args.split_first() else { continue };
        let root = root.split("::").next().unwrap_or(root);
        let steps = path.iter().map(|step| literal(step)).collect::<Option<Vec<_>>>();
        if let Some(steps) = steps
            && root.chars().all(|c| is_word(c) || c == '.')
        {
            edits.push((call.range, column(root, &steps)));
        }
    }
    for field in fields {
        let (root, rest) = field.split_once('.').unwrap_or((field, ""));
        let whole = occurrences(&sql, field).into_iter().filter(|at| !sql[at + field.len()..].starts_with(['.', '(']));
        edits.extend(whole.map(|at| (at..at + field.len(), column(root, &[rest]))));
    }
    edits.sort_by_key(|(range, _)| range.start);
    edits.dedup_by(|later, earlier| later.0.start < earlier.0.end);
    let written = edits.iter().map(|(range, _)| text[range.clone()].to_owned()).collect();
    (replaced(text, edits), written)
}

/// The steps of a path that starts at `at`, in Snowflake's spelling or in Postgres's, and where it ends.
fn steps(text: &str, at: usize) -> (Vec<&str>, usize) {
    let (mut found, mut rest) = (Vec::new(), &text[at..]);
    while let Some((step, after)) = step(rest, found.is_empty()) {
        found.push(step);
        rest = after;
    }
    (found, text.len() - rest.len())
}

fn step(text: &str, is_first: bool) -> Option<(&str, &str)> {
    if let Some(arrow) = text.trim_start().strip_prefix("->") {
        return arrow.trim_start_matches('>').trim_start().strip_prefix('\'')?.split_once('\'');
    }
    if let Some(inside) = text.strip_prefix('[') {
        let (key, after) = inside.split_once(']')?;
        // A bare position at the start may be one in a text, which the engine reads.
        let position = between(key, "(", ")").or((!is_first).then_some(key)).filter(|it| it.parse::<u32>().is_ok());
        return Some((literal(key).or(position)?, after));
    }
    let name = text.strip_prefix(if is_first { &[':'][..] } else { &[':', '.'] })?;
    match name.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"'),
        None if name.starts_with(|c: char| c.is_alphabetic() || c == '_') => {
            Some(name.split_at(name.find(|c| !is_word(c)).unwrap_or(name.len())))
        }
        None => None,
    }
}

fn column(root: &str, steps: &[&str]) -> String {
    format!("{root}__{}", plain_name(&steps.join("_")).trim_matches('_'))
}
