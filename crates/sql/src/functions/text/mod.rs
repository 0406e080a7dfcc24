//! Functions on text. Positions and lengths count characters, from 1.

pub(super) mod digest;
pub(super) mod like;
pub(super) mod printf;
pub(super) mod regex;
mod regex_syntax;
pub(super) mod slice;

use super::signature::{Typing, fixed, ruled};
use super::{Args, Scalar};
use crate::Type::{BigInt, Boolean, Integer, Null, Text};
use crate::plan::Expr;
use crate::{Column, ErrorKind, Result, bail};

pub(super) const FUNCTIONS: &[Scalar] = &[
    ruled("||", |args| all_text(args, 2), |args| args.map(&|row| joined(args, 0, row, ""))),
    ruled(
        "concat",
        |args| all_text(args, 1),
        |args| Column::build(Text, args.len, |row| joined(args, 0, row, "").map(Some)),
    ),
    ruled(
        "concat_ws",
        |args| if matches!(args.first()?.ty, Text | Null) { all_text(args, 2) } else { None },
        concat_ws,
    ),
    fixed("lower lcase", &[Text], Text, |args| args.map(&|row| Ok(lower(args.text(0, row))))),
    fixed("upper ucase", &[Text], Text, |args| args.map(&|row| Ok(upper(args.text(0, row))))),
    fixed("length len char_length character_length", &[Text], BigInt, |args| {
        args.map(&|row| Ok(length(args.text(0, row))))
    }),
    fixed("strlen", &[Text], BigInt, |args| args.map(&|row| Ok(args.text(0, row).len() as i64))),
    fixed("instr strpos position", &[Text, Text], BigInt, position),
    fixed("contains", &[Text, Text], Boolean, |args| test(args, |text, part| text.contains(part))),
    fixed("starts_with prefix", &[Text, Text], Boolean, |args| test(args, |text, part| text.starts_with(part))),
    fixed("ends_with suffix", &[Text, Text], Boolean, |args| test(args, |text, part| text.ends_with(part))),
    fixed("replace", &[Text, Text, Text], Text, replace),
    fixed("translate", &[Text, Text, Text], Text, translate),
    fixed("repeat", &[Text, BigInt], Text, repeat),
    fixed("reverse", &[Text], Text, reverse),
    fixed("ascii", &[Text], Integer, |args| first_code_point(args, 0)),
    fixed("unicode ord", &[Text], Integer, |args| first_code_point(args, -1)),
    fixed("chr", &[Integer], Text, character),
    fixed("levenshtein editdist3", &[Text, Text], BigInt, levenshtein),
];

/// The most bytes in one value that a function makes, so that a nested `repeat` cannot exhaust memory.
const MAX_BYTES: usize = 1 << 26;

pub(super) fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        bail!(Unsupported, "a text of more than {} MB", MAX_BYTES >> 20);
    }
    Ok(())
}

fn all_text(args: &[Expr], fewest: usize) -> Option<Typing> {
    (args.len() >= fewest).then(|| (vec![Text; args.len()], Text))
}

fn length(text: &str) -> i64 {
    text.chars().count() as i64
}

/// The arguments from `first` on that are not null, with a separator between them.
fn joined(args: &Args, first: usize, row: usize, separator: &str) -> Result<String> {
    let mut text = String::new();
    for (count, arg) in (first..args.columns.len()).filter(|&arg| !args.is_null(arg, row)).enumerate() {
        text.push_str(if count > 0 { separator } else { "" });
        text.push_str(args.text(arg, row));
        check_size(text.len())?;
    }
    Ok(text)
}

fn concat_ws(args: &Args) -> Result<Column> {
    Column::build(Text, args.len, |row| {
        (!args.is_null(0, row)).then(|| joined(args, 1, row, args.text(0, row))).transpose()
    })
}

/// DuckDB changes case one character to one character, whatever stands around it.
fn lower(text: &str) -> String {
    text.chars().map(|c| c.to_lowercase().next().unwrap_or(c)).collect()
}

fn upper(text: &str) -> String {
    let single = |c: char| match c.to_uppercase() {
        _ if c == 'ß' => 'ẞ',
        mut upper if upper.len() == 1 => upper.next().unwrap_or(c),
        _ => c,
    };
    text.chars().map(single).collect()
}

fn position(args: &Args) -> Result<Column> {
    args.map(&|row| Ok(args.text(0, row).split_once(args.text(1, row)).map_or(0, |(before, _)| length(before) + 1)))
}

fn test(args: &Args, holds: fn(&str, &str) -> bool) -> Result<Column> {
    args.map(&|row| Ok(holds(args.text(0, row), args.text(1, row))))
}

fn replace(args: &Args) -> Result<Column> {
    args.map(&|row| {
        let (text, old, new) = (args.text(0, row), args.text(1, row), args.text(2, row));
        if old.is_empty() {
            return Ok(text.to_owned());
        }
        check_size(text.matches(old).count().saturating_mul(new.len()))?;
        Ok(text.replace(old, new))
    })
}

fn translate(args: &Args) -> Result<Column> {
    args.map(&|row| {
        let (old, new) = (args.text(1, row), args.text(2, row));
        let swap = |c| old.chars().position(|listed| listed == c).map_or(Some(c), |at| new.chars().nth(at));
        Ok(args.text(0, row).chars().filter_map(swap).collect::<String>())
    })
}

fn repeat(args: &Args) -> Result<Column> {
    args.map(&|row| {
        let (text, count) = (args.text(0, row), args.int(1, row).clamp(0, i32::MAX.into()) as usize);
        check_size(text.len().saturating_mul(count)).map(|()| text.repeat(count))
    })
}

/// DuckDB keeps a letter together with its marks. We carry no table of those, so we take only the scripts without any.
fn reverse(args: &Args) -> Result<Column> {
    let stands_alone = |c: char| matches!(u32::from(c), ..0x300 | 0x370..0x483 | 0x1E00..0x2000 | 0x2010..0x20D0 | 0x3041..0x3099 | 0x30A0..0xA000);
    args.map(&|row| match args.text(0, row).chars().find(|&c| !stands_alone(c)) {
        Some(c) => bail!(Unsupported, "`reverse` of a text with the character {c}"),
        None => Ok(args.text(0, row).chars().rev().collect::<String>()),
    })
}

fn first_code_point(args: &Args, when_empty: i64) -> Result<Column> {
    args.map(&|row| Ok(args.text(0, row).chars().next().map_or(when_empty, |c| u32::from(c).into())))
}

fn character(args: &Args) -> Result<Column> {
    args.map(&|row| {
        let code = args.int(0, row);
        let character = char::from_u32(code as u32).map(String::from);
        character.ok_or_else(|| ErrorKind::InvalidInput.error(format!("Invalid UTF8 Codepoint {code}")))
    })
}

/// DuckDB counts edits of bytes, not of characters.
fn levenshtein(args: &Args) -> Result<Column> {
    args.map(&|row| {
        let (from, to) = (args.text(0, row).as_bytes(), args.text(1, row).as_bytes());
        check_size(from.len().saturating_mul(to.len()))?;
        let mut edits: Vec<i64> = (0..=to.len() as i64).collect();
        for old in from {
            let mut diagonal = edits[0];
            edits[0] += 1;
            for (at, new) in to.iter().enumerate() {
                let best = (diagonal + i64::from(old != new)).min(edits[at] + 1).min(edits[at + 1] + 1);
                diagonal = std::mem::replace(&mut edits[at + 1], best);
            }
        }
        Ok(edits[to.len()])
    })
}
