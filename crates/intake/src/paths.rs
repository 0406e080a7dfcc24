//! Patterns of paths: those of a `.gitignore` or a `.dbtignore`, and those that name the parts of a table.

use crate::text::decode_text;
use gix_ignore::glob::pattern::Case;
use gix_ignore::glob::wildmatch::Mode;
use gix_ignore::glob::{Pattern, wildmatch};

/// The rules of one file in the syntax of `.gitignore`.
pub struct IgnoreRules(Vec<(Pattern, usize)>);

/// The last rule that matches a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IgnoreRule {
    /// Its line, from 1.
    pub line: usize,
    /// False for a rule that starts with `!`.
    pub ignores: bool,
}

impl IgnoreRules {
    /// Reads the bytes of such a file.
    pub fn read(bytes: &[u8]) -> Self {
        let text = decode_text(bytes);
        Self(gix_ignore::parse(text.as_bytes(), false).map(|(pattern, line, _)| (pattern, line)).collect())
    }

    /// The last rule for `path` itself, which starts at the folder of the rules.
    pub fn rule_for(&self, path: &str, is_folder: bool) -> Option<IgnoreRule> {
        let name_start = path.rfind('/').map(|slash| slash + 1);
        let (pattern, line) = self.0.iter().rev().find(|(pattern, _)| {
            let mode = Mode::NO_MATCH_SLASH_LITERAL;
            pattern.matches_repo_relative_path(path.into(), name_start, Some(is_folder), Case::Sensitive, mode)
        })?;
        Some(IgnoreRule { line: *line, ignores: !pattern.is_negative() })
    }

    /// Whether dbt passes over a file. Unlike git, it lets a later `!` take a file back from an ignored folder.
    pub fn hide_from_dbt(&self, path: &str) -> bool {
        let folders = path.match_indices('/').map(|(slash, _)| self.rule_for(&path[..slash], true));
        let last = folders.chain([self.rule_for(path, false)]).flatten().max_by_key(|rule| rule.line);
        last.is_some_and(|rule| rule.ignores)
    }
}

/// The files that DuckDB reads for `from` when it names no file: those that match it, if it is a pattern; or, if it
/// is a folder such as `orders.parquet`, those in it that have its extension. `paths` are in order.
pub fn parts_named<'a>(from: &str, paths: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let name = from.rsplit('/').next().unwrap_or_default();
    let Some((_, extension)) = name.rsplit_once('.') else { return Vec::new() };
    let pattern = if from.contains(['*', '?', '[']) { from.to_owned() } else { format!("{from}/**/*.{extension}") };
    paths.filter(|&path| wildmatch(pattern.as_str().into(), path.into(), Mode::NO_MATCH_SLASH_LITERAL)).collect()
}

/// The columns that Hive, Spark and DuckDB write in a part's path, as in `orders/day=2026-01-02/part-0.parquet`, by name.
pub(crate) fn partitions(path: &str) -> Vec<(String, Option<String>)> {
    let folders = path.rsplit(['/', '\\']).skip(1);
    let mut columns: Vec<_> = folders
        .filter_map(|folder| folder.split_once('=').filter(|(name, value)| !name.is_empty() && !value.contains('=')))
        .map(|(name, value)| {
            let is_null = ["__HIVE_DEFAULT_PARTITION__", "NULL"].contains(&value);
            let value = percent_encoding::percent_decode_str(value).decode_utf8_lossy();
            (name.to_owned(), (!is_null).then(|| value.into_owned()))
        })
        .collect();
    columns.sort_by(|a, b| a.0.cmp(&b.0));
    columns.dedup_by(|a, b| a.0 == b.0);
    columns
}
