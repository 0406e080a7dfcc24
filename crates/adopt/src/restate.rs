//! Carries a repair back from the scenario that was made around a model to the text that the user brought.
//!
//! The two differ wherever an answer or a JSON path was written in. They are lined up word by word, and the repair's
//! edits are moved across. The result is then adopted again, and is given only if that yields the repaired scenario.

use crate::index::{FileIndex, PROJECT_FILE};
use crate::text::is_word;
use crate::{Adoption, best_adoption};
use lookback_changes::{changed_files, unified_diff};
use lookback_dbt::Files;
use lookback_report::adopt::{Answers, NeedKind, Restated};
use lookback_sql::Result;
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};
use std::collections::BTreeMap;

type Texts = BTreeMap<String, String>;

pub(crate) fn restate(files: Files, answers: &Answers, repaired: &Texts) -> Result<Option<Restated>> {
    let (adoption, index) = (best_adoption(files.clone(), answers)?, FileIndex::new(files.clone(), answers)?);
    let Some((texts, needs)) = carry(&index, answers, &adoption, repaired) else { return Ok(None) };

    let (mut edited, mut answered) = (files.clone(), answers.clone());
    texts.iter().for_each(|(path, text)| edited.insert(path, text.as_bytes()));
    answered.needs.extend(needs.clone());
    let again = best_adoption(edited.clone(), &answered)?.files.unwrap_or_default();
    if !repaired.iter().all(|(path, text)| again.get(path) == Some(text)) {
        return Ok(None);
    }
    let (mut after, mut before) = (changed_files(&files, &edited), files);
    for (id, value) in &needs {
        let old = answers.needs.get(id).or(adoption.needs.iter().find(|need| need.id == *id).map(|need| &need.value));
        let name = id.replacen(':', "/", 1);
        before.insert(&name, format!("{}\n", old.map_or("", |old| old.trim_end())).as_bytes());
        after.insert(name, format!("{}\n", value.trim_end()));
    }
    Ok(Some(Restated { diff: unified_diff(&before, &after), files: texts, needs }))
}

/// The user's files and answers that change, if each edit has a place in them.
fn carry(index: &FileIndex, answers: &Answers, adoption: &Adoption, repaired: &Texts) -> Option<(Texts, Texts)> {
    let (mut texts, mut needs) = (Texts::new(), Texts::new());
    for (path, new) in repaired {
        let old = adoption.files.as_ref()?.get(path)?;
        if path == PROJECT_FILE {
            let (name, value) = changed_var(old, new)?;
            match adoption.needs.iter().find(|need| need.kind == NeedKind::Var && need.name == name) {
                Some(need) => needs.insert(need.id.clone(), value),
                None => texts.insert(path.clone(), with_var(index, &name, &value)?),
            };
        } else if let Some(own) = index.files.text(path) {
            texts.insert(path.clone(), moved(old, new, &own)?);
        } else {
            // These macros were supplied, or pasted above the model.
            let mut supplied = answers.needs.iter().filter(|(id, _)| id.starts_with("macro:"));
            if let Some((id, text)) = supplied.find_map(|(id, own)| Some((id, moved(old, new, own)?))) {
                needs.insert(id.clone(), text);
            } else {
                let own = texts.get(&adoption.path).cloned().or(index.files.text(&adoption.path))?;
                texts.insert(adoption.path.clone(), moved(old, new, &own)?);
            }
        }
    }
    Some((texts, needs))
}

/// The first var that has another value in the `new` project file, and that value.
fn changed_var(old: &str, new: &str) -> Option<(String, String)> {
    let (old, new) = (lookback_yaml::parse(PROJECT_FILE, old).ok()?, lookback_yaml::parse(PROJECT_FILE, new).ok()?);
    let was = |name: &lookback_yaml::Node| old.get("vars")?.get(name.key()).map(lookback_yaml::Node::key);
    let (name, value) = new.get("vars")?.entries().ok()?.iter().find(|(name, value)| was(name) != Some(value.key()))?;
    Some((name.key().to_owned(), value.key().to_owned()))
}

/// The user's project file, with another value in the place of a var's.
fn with_var(index: &FileIndex, name: &str, value: &str) -> Option<String> {
    let (_, node) = index.vars().filter(|(own, _)| *own == name).last()?;
    let (mut text, place) = (index.files.text(PROJECT_FILE)?, node.place());
    let line_start: usize = text.split_inclusive('\n').take(place.line - 1).map(str::len).sum();
    let column = line_start + text[line_start..].char_indices().nth(place.column - 1)?.0;
    let start = column + text[column..].find(node.key())?;
    text.replace_range(start..start + node.key().len(), value);
    Some(text)
}

/// `own` with the edits that turn `old` into `new`. None if one of them falls where `own` and `old` differ.
fn moved(old: &str, new: &str, own: &str) -> Option<String> {
    let (old, new, own) = (pieces(old), pieces(new), pieces(own));
    let alike = capture_diff_slices(Algorithm::Patience, &old, &own);
    let own_place = |at: usize, is_end: bool| {
        let holds =
            |op: &&DiffOp| op.tag() == DiffTag::Equal && (op.old_range().start..=op.old_range().end).contains(&at);
        let op = if is_end { alike.iter().rfind(holds) } else { alike.iter().find(holds) }?;
        Some(op.new_range().start + at - op.old_range().start)
    };
    // A word that stands for something else, such as a JSON path, is written as the user wrote that.
    let as_written = |piece: &&str| {
        let stands_for = |op: &&DiffOp| op.tag() == DiffTag::Replace && old[op.old_range()] == [*piece];
        match alike.iter().find(stands_for) {
            _ if own.contains(piece) || !old.contains(piece) => Some((*piece).to_owned()),
            replaced => replaced.map(|op| own[op.new_range()].concat()),
        }
    };
    let (mut text, mut done) = (String::new(), 0);
    for edit in capture_diff_slices(Algorithm::Patience, &old, &new).iter().filter(|op| op.tag() != DiffTag::Equal) {
        let (start, end) = (own_place(edit.old_range().start, false)?, own_place(edit.old_range().end, true)?);
        let end = if edit.old_range().is_empty() { start } else { end };
        text += &own.get(done..start)?.concat();
        text += &new[edit.new_range()].iter().map(as_written).collect::<Option<String>>()?;
        done = end;
    }
    Some(text + &own.get(done..)?.concat())
}

/// Words, and each character between them.
fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let end = if is_word(first) { rest.find(|c| !is_word(c)).unwrap_or(rest.len()) } else { first.len_utf8() };
        pieces.push(&rest[..end]);
        rest = &rest[end..];
    }
    pieces
}
