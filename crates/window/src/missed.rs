//! Writes some rows of a file again, as CSV.

use crate::failure::Result;
use crate::files::Files;
use crate::{Options, Progress};
use lookback_intake::Kind;

/// The rows at these `ranks`, each after its line, and its file if there are several. The mark at the start makes Excel read UTF-8.
pub(crate) fn csv(files: &Files, options: &Options, mut ranks: Vec<u32>, progress: &mut Progress) -> Result<String> {
    ranks.sort_unstable();
    let mut reader = files.open(options)?;
    let (names, mut out) = (reader.names(), String::from("\u{FEFF}"));
    let paths = Some(reader.paths()).filter(|paths| paths.len() > 1).unwrap_or_default();
    let file_name = paths.first().map(|_| "lookback_file");
    push_row("lookback_line", &mut file_name.into_iter().chain(names.iter().map(String::as_str)), &mut out);
    let (mut wanted, mut rank) = (ranks.into_iter().peekable(), 0u32);
    reader.scan(&mut |row| {
        if wanted.next_if_eq(&rank).is_some() {
            let cell = |column| match (row.kind(column), row.text(column)) {
                (Kind::Nested, "") => "(nested or binary: not copied)",
                (_, text) => text,
            };
            let file = paths.get(row.part).map(String::as_str);
            push_row(&row.line.to_string(), &mut file.into_iter().chain((0..names.len()).map(cell)), &mut out);
        }
        rank += 1;
        if rank.is_multiple_of(1 << 15) {
            progress(row.progress);
        }
        Ok(wanted.peek().is_some())
    })?;
    Ok(out)
}

fn push_row(first: &str, cells: &mut dyn Iterator<Item = &str>, out: &mut String) {
    out.push_str(first);
    for cell in cells {
        // A spreadsheet that parts cells at semicolons would start one after each, quotes or no quotes.
        let mut safe = String::new();
        for part in cell.split_inclusive([';', '\t', '\r', '\n']) {
            if is_formula(part) {
                safe.push('\'');
            }
            safe.push_str(part);
        }
        out.push(',');
        if safe.contains([',', ';', '"', '\t', '\r', '\n']) {
            out.push_str(&format!("\"{}\"", safe.replace('"', "\"\"")));
        } else {
            out.push_str(&safe);
        }
    }
    out.push_str("\r\n");
}

/// Whether a spreadsheet would run the cell. A negative number is left alone.
fn is_formula(cell: &str) -> bool {
    let mut chars = cell.trim_start_matches(|c: char| c.is_whitespace() || c.is_control() || c == '"').chars();
    match chars.next() {
        Some('=' | '@') => true,
        Some('+' | '-') => !chars.all(|c| c.is_ascii_digit() || c.is_whitespace() || ".,€$£".contains(c)),
        _ => false,
    }
}
