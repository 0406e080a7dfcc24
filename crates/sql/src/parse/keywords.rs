//! DuckDB's keywords, which are not sqlparser's.

use crate::Dialect;
use crate::index::Index;
use std::sync::LazyLock;

/// Words that are never a bare name.
const RESERVED: &str = "all analyse analyze and anti any array as asc asof asymmetric at authorization binary both by case \
    cast check collate collation column concurrently constraint create cross deferrable desc describe distinct do else \
    end except fetch for foreign freeze from full glob group having ilike in initially inner intersect into is isnull \
    join lambda lateral leading left like limit natural not notnull offset on only or order outer overlaps pivot placing \
    positional primary qualify references returning right select semi show similar some summarize symmetric table \
    tablesample then to trailing union unique unpivot using variadic verbose when where window with";

/// The likelier of the words that may be a name, but an alias only after `as`.
const UNRESERVED: &str = "action after before catalog centuries century class comment comments content cost current data \
    database day days decade decades domain error event first hour hours index key label language last level location \
    method microsecond microseconds millennia millennium millisecond milliseconds minute minutes mode month months name \
    names new next nullif old option owner percent policy position quarter quarters range release repeatable replace role \
    row rows sample schema scope second seconds sequence session share snapshot source start subscription substring system \
    target temp text time timestamp transaction trim type user valid value values version view week weeks year years zone";

/// Each keyword, and whether it is reserved.
static KEYWORDS: LazyLock<Index<bool>> =
    LazyLock::new(|| Index::new(&mut [(RESERVED, true), (UNRESERVED, false)].into_iter(), ' '));

pub(crate) fn is_reserved(word: &str) -> bool {
    KEYWORDS.find(&word.to_ascii_lowercase()).any(|reserved| reserved)
}

pub(crate) fn is_keyword(word: &str) -> bool {
    KEYWORDS.has(&word.to_ascii_lowercase())
}

impl Dialect {
    /// A name as a person would write it: quoted only if it must be.
    pub fn spell(self, name: &str) -> String {
        let is_word = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let is_bare = is_word && name.starts_with(|c: char| !c.is_ascii_digit()) && !is_keyword(name);
        if is_bare { name.to_owned() } else { self.quote(name) }
    }
}
