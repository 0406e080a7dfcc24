//! A change as `patch -p1` takes it.

use lookback_dbt::{Files, Runner};
use lookback_report::what_if::{PartState, TextPart};
use std::collections::BTreeMap;

const CONTEXT_LINES: usize = 2;

/// What turns one project into another.
pub struct Patch {
    pub files: BTreeMap<String, String>,
    pub diff: String,
    /// The vars that are given from outside the project, and have another value.
    pub vars: BTreeMap<String, String>,
}

impl Patch {
    pub fn between(before: &Runner, after: &Runner) -> Self {
        let (files, vars) = (changed_files(before.files(), after.files()), after.vars().differing_from(before.vars()));
        Self {
            diff: unified_diff(before.files(), &files),
            files,
            vars: vars.names().into_iter().filter_map(|name| Some((name.clone(), vars.text(&name)?))).collect(),
        }
    }
}

/// The files that differ, with their new texts. Each keeps the line endings and the byte-order mark that it had.
pub fn changed_files(before: &Files, after: &Files) -> BTreeMap<String, String> {
    let changed = after.paths().filter(|path| before.get(path) != after.get(path));
    let as_saved = |path: &str| {
        let (old, new) = (saved(before, path), after.text(path).unwrap_or_default());
        let mark = if old.starts_with('\u{feff}') { "\u{feff}" } else { "" };
        format!("{mark}{}", if old.contains("\r\n") { new.replace('\n', "\r\n") } else { new })
    };
    changed.map(|path| (path.to_owned(), as_saved(path))).collect()
}

pub fn unified_diff(before: &Files, changed: &BTreeMap<String, String>) -> String {
    let of_file = |(path, new): (&String, &String)| {
        // `patch` reads a name up to a space, unless a tab ends it.
        let end = if path.contains(' ') { "\t" } else { "" };
        let (old, names) = (saved(before, path), ["a", "b"].map(|side| format!("{side}/{path}{end}")));
        let lines = similar::TextDiff::from_lines(&old, new);
        lines.unified_diff().context_radius(CONTEXT_LINES).header(&names[0], &names[1]).to_string()
    };
    changed.iter().map(of_file).collect()
}

/// Both texts in one, word by word.
pub fn marked_words(old: &str, new: &str) -> Vec<TextPart> {
    let (old, new, mut parts) = (words(old), words(new), Vec::<TextPart>::new());
    for change in similar::TextDiff::from_slices(&old, &new).iter_all_changes() {
        let state = match change.tag() {
            similar::ChangeTag::Equal => PartState::Same,
            similar::ChangeTag::Insert => PartState::Added,
            similar::ChangeTag::Delete => PartState::Removed,
        };
        match parts.last_mut().filter(|last| last.state == state) {
            Some(last) => last.text += change.value(),
            None => parts.push(TextPart { text: change.value().to_owned(), state }),
        }
    }
    parts
}

/// `'2 days'`, `order_id` and `>=` are each one word, and so is any other character that is no letter.
fn words(mut text: &str) -> Vec<&str> {
    let is_joined = |c: char| c.is_alphanumeric() || c == '_';
    let is_sign = |c: char| "<>=".contains(c);
    let mut words = Vec::new();
    while let Some(first) = text.chars().next() {
        let ends = |c: char| !(is_joined(first) && is_joined(c) || is_sign(first) && is_sign(c));
        let line = text.lines().next().unwrap_or_default();
        let quoted = line.strip_prefix('\'').and_then(|rest| rest.find('\'')).map(|length| length + 2);
        let (word, rest) = text.split_at(quoted.or(text.find(ends)).unwrap_or(text.len()).max(first.len_utf8()));
        words.push(word);
        text = rest;
    }
    words
}

/// A file in UTF-8 byte for byte, and any other as the engine reads it.
fn saved(files: &Files, path: &str) -> String {
    let exact = files.get(path).and_then(|bytes| String::from_utf8(bytes.to_vec()).ok());
    exact.or_else(|| files.text(path)).unwrap_or_default()
}
