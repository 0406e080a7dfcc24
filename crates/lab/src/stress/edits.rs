//! Small changes of a model's text that might mend it. None is trusted: the search is run on each.

use super::RepairKind;
use super::fill::Fill;
use super::trial::Rig;
use lookback_dbt::Files;
use lookback_sql::Dialect;
use lookback_sql::time::{DAY, HOUR, MINUTE, SECOND};
use std::ops::Range;

const PROJECT_FILE: &str = "dbt_project.yml";
const UNITS: [(&str, i64); 5] =
    [("week", 7 * DAY), ("day", DAY), ("hour", HOUR), ("minute", MINUTE), ("second", SECOND)];

/// Replacements within one file, in order. None adds or removes a line.
type Edit = Vec<(Range<usize>, String)>;

/// A file, and its words and signs where the incremental filter is written.
struct Text {
    path: String,
    text: String,
    tokens: Vec<Range<usize>>,
}

/// What the histories that broke the model suggest.
pub(super) struct Clues {
    /// The columns whose nulls broke it.
    pub nulls: Vec<String>,
    /// The widths of window that are worth a try, the narrowest first.
    pub windows: Vec<i64>,
}

/// Each set of files that one change of this kind gives.
pub(super) fn edited(rig: &Rig, files: &Files, kind: RepairKind, clues: &Clues) -> Vec<Files> {
    let mut found = Vec::new();
    for file in filters(rig, files) {
        let edits = match kind {
            RepairKind::Column => file.columns(rig),
            RepairKind::Operator => file.operators(),
            RepairKind::Window => file.windows(rig, &clues.windows),
            _ => [file.watermark_fallbacks(), file.null_fallbacks(&clues.nulls)].concat(),
        };
        for edit in edits.iter().filter(|edit| !edit.is_empty()) {
            let (mut text, mut changed) = (file.text.clone(), files.clone());
            edit.iter().rev().for_each(|(range, new)| text.replace_range(range.clone(), new));
            changed.insert(&file.path, text.into_bytes());
            found.push(changed);
        }
    }
    found
}

/// The incremental branches of the models, and the project's values for the vars that those read.
fn filters(rig: &Rig, files: &Files) -> Vec<Text> {
    let read = |path: &str, regions: &dyn Fn(&str) -> Vec<Range<usize>>| {
        let text = files.text(path)?;
        let tokens = regions(&text).into_iter().flat_map(|region| tokens(&text, region)).collect();
        Some(Text { path: path.to_owned(), text, tokens })
    };
    let mut found: Vec<_> = rig.subject.incremental_models().filter_map(|model| read(&model.path, &branches)).collect();
    let is_read = |name: &str| {
        found.iter().any(|file| (3..file.tokens.len()).any(|at| file.word(at) == name && file.word(at - 3) == "var"))
    };
    let project = read(PROJECT_FILE, &|text| {
        let values = text
            .match_indices(':')
            .filter(|(at, _)| is_read(text[..*at].rsplit([' ', '\n', '{', ',']).next().unwrap_or_default()));
        values
            .map(|(at, _)| at + 1..text[at..].find(['\n', ',', '}', '#']).map_or(text.len(), |end| at + end))
            .collect()
    });
    found.extend(project);
    found
}

/// What lies between each `{% if is_incremental() %}` and its `else` or `endif`.
fn branches(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut open) = (Vec::new(), Vec::<Option<usize>>::new());
    for (start, _) in text.match_indices("{%") {
        let Some((tag, _)) = text[start + 2..].split_once("%}") else { break };
        let keyword =
            tag.trim_start_matches(['-', '+']).split_whitespace().next().unwrap_or_default().trim_end_matches('-');
        if ["else", "elif", "endif"].contains(&keyword) {
            found.extend(open.pop().flatten().map(|from| from..start.max(from)));
        }
        if ["if", "else", "elif"].contains(&keyword) {
            let is_outermost = open.iter().all(Option::is_none);
            let is_incremental = tag.contains("is_incremental") && !tag.contains("not is_incremental");
            open.push((is_incremental && is_outermost).then_some(start + tag.len() + 4));
        }
    }
    found
}

/// Words, numbers, operators and single signs. Comments and Jinja's statements are passed over.
fn tokens(text: &str, region: Range<usize>) -> Vec<Range<usize>> {
    let (mut found, mut at) = (Vec::new(), region.start);
    while let Some(first) = text.get(at..region.end).and_then(|rest| rest.chars().next()) {
        let rest = &text[at..region.end];
        let run = |fits: &dyn Fn(char) -> bool| rest.find(|c| !fits(c)).unwrap_or(rest.len());
        let skipped = [("--", "\n"), ("/*", "*/"), ("{#", "#}"), ("{%", "%}")]
            .into_iter()
            .find(|(open, _)| rest.starts_with(open));
        let length = match skipped {
            Some((_, close)) => rest.find(close).map_or(rest.len(), |end| end + close.len()),
            None if first.is_alphanumeric() || first == '_' => run(&|c| c.is_alphanumeric() || c == '_'),
            None => run(&|c| "<>=".contains(c)).max(first.len_utf8()),
        };
        found.extend((skipped.is_none() && !first.is_whitespace()).then_some(at..at + length));
        at += length;
    }
    found
}

impl Text {
    fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |range| &self.text[range.clone()])
    }

    fn each(&self, word: &str) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(move |at| self.word(*at).eq_ignore_ascii_case(word))
    }

    fn replacing(&self, old: &str, new: &str) -> Edit {
        self.each(old).map(|at| (self.tokens[at].clone(), new.to_owned())).collect()
    }

    /// The end of the parenthesis that opens at this token.
    fn closing(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        let last = (open..self.tokens.len()).find(|at| {
            depth += i32::from(self.word(*at) == "(") - i32::from(self.word(*at) == ")");
            depth == 0
        });
        last.filter(|last| *last > open).map(|last| self.tokens[last].end)
    }

    fn columns(&self, rig: &Rig) -> Vec<Edit> {
        let mut found = Vec::new();
        for source in &rig.world.sources {
            for better in [source.roles.arrival, source.roles.updated].into_iter().flatten() {
                let times =
                    (0..source.fills.len()).filter(|at| *at != better && matches!(source.fills[*at], Fill::Time(..)));
                found.extend(times.map(|at| self.replacing(&source.fields[at].name, &source.fields[better].name)));
            }
        }
        found
    }

    fn operators(&self) -> Vec<Edit> {
        vec![self.replacing(">", ">="), self.replacing(">=", ">")]
    }

    /// Widens a window to each of these lengths, or adds one after a watermark.
    fn windows(&self, rig: &Rig, lengths: &[i64]) -> Vec<Edit> {
        let mut found = Vec::new();
        for &length in lengths {
            let in_unit = |unit: i64| (length + unit - 1) / unit;
            let is_count = |at: &usize| self.word(*at).parse::<u32>().is_ok() && !self.is_in_date(*at);
            let counts: Vec<_> = (0..self.tokens.len()).filter(is_count).collect();
            for &at in &counts {
                let wider = in_unit(self.unit_near(at));
                if self.word(at).parse().is_ok_and(|count: i64| count < wider) {
                    let same = counts.iter().filter(|other| self.word(**other) == self.word(at));
                    found.push(same.map(|at| (self.tokens[*at].clone(), wider.to_string())).collect());
                }
            }
            let (unit, size) = UNITS[1..].iter().copied().find(|(_, size)| length % size == 0).unwrap_or(UNITS[4]);
            let interval = match (rig.subject.samples.dialect(), in_unit(size)) {
                (Dialect::BigQuery, count) => format!(" - interval {count} {unit}"),
                (_, count) => format!(" - interval '{count} {unit}{}'", if count == 1 { "" } else { "s" }),
            };
            let watermarks =
                (0..self.tokens.len()).filter(|at| self.word(*at).starts_with('>') && self.word(at + 1) == "(");
            let ends =
                watermarks.filter_map(|at| self.closing(at + 1)).filter(|_| self.each("interval").next().is_none());
            let mut added: Edit = ends.map(|end| (end..end, interval.clone())).collect();
            added.sort_by_key(|(range, _)| range.start);
            found.push(added);
        }
        found
    }

    /// Whether a number is part of `1970-01-01 00:00`.
    fn is_in_date(&self, at: usize) -> bool {
        let Range { start, end } = self.tokens[at];
        let joins = |mut side: Vec<char>| {
            side.pop().is_some_and(|c| c.is_ascii_digit()) && side.pop().is_some_and(|c| "-:.".contains(c))
        };
        joins(self.text[end..].chars().take(2).collect()) || joins(self.text[..start].chars().rev().take(2).collect())
    }

    /// The unit of time that is named closest to a token on its line; a day if none is.
    fn unit_near(&self, at: usize) -> i64 {
        let position = self.tokens[at].start;
        let start = self.text[..position].rfind('\n').unwrap_or(0);
        let end = self.text[position..].find('\n').map_or(self.text.len(), |end| position + end);
        let line = self.text[start..end].to_ascii_lowercase();
        let named = UNITS.iter().flat_map(|(name, size)| line.match_indices(name).map(move |(at, _)| (at, *size)));
        named.min_by_key(|(at, _)| (start + at).abs_diff(position)).map_or(DAY, |(_, size)| size)
    }

    /// Gives each `max` a value for an empty table.
    fn watermark_fallbacks(&self) -> Vec<Edit> {
        let is_bare = |at: &usize| !self.word(at.saturating_sub(2)).eq_ignore_ascii_case("coalesce");
        let calls: Vec<_> = self
            .each("max")
            .filter(is_bare)
            .filter_map(|at| Some((self.tokens[at].start, self.closing(at + 1)?)))
            .collect();
        let with = |fallback: &str| {
            let around = |&(start, end): &(usize, usize)| {
                [(start..start, "coalesce(".to_owned()), (end..end, format!(", {fallback})"))]
            };
            let mut edit: Edit = calls.iter().flat_map(around).collect();
            edit.sort_by_key(|(range, _)| range.start);
            edit
        };
        vec![with("'1900-01-01'"), with("-1")]
    }

    /// Gives a value to one mention of a column that may be null, anywhere in the model.
    fn null_fallbacks(&self, nulls: &[String]) -> Vec<Edit> {
        let whole =
            Self { path: String::new(), text: self.text.clone(), tokens: tokens(&self.text, 0..self.text.len()) };
        let mut found = Vec::new();
        for at in nulls.iter().flat_map(|column| whole.each(column)).filter(|_| self.path != PROJECT_FILE) {
            let first = if at > 1 && whole.word(at - 1) == "." { at - 2 } else { at };
            let (range, before) =
                (whole.tokens[first].start..whole.tokens[at].end, whole.word(first.saturating_sub(1)).to_lowercase());
            if ["'", "\"", "as"].contains(&before.as_str()) {
                continue;
            }
            for fallback in ["'(none)'", "-1"] {
                let call = format!("coalesce({}, {fallback})", &self.text[range.clone()]);
                let is_selected = ["select", ","].contains(&before.as_str())
                    && [",", "from"].contains(&whole.word(at + 1).to_lowercase().as_str());
                found.extend(is_selected.then(|| vec![(range.clone(), format!("{call} as {}", whole.word(at)))]));
                found.push(vec![(range.clone(), call)]);
            }
        }
        found
    }
}
