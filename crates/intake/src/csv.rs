//! Splits delimited text into cells.
//!
//! The `csv` crate cannot say that a quote was never closed, nor see a quote that follows a space. Both lose rows or
//! cells in silence, so the splitter is our own.

use crate::limits::{Tally, check_columns};
use crate::record::{Cell, Kind, Record, fault};
use crate::stream::ends_line;
use lookback_sql::limits::MAX_COLUMNS;
use lookback_sql::{Error, Result};

/// A CSV file as it was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Csv {
    /// The cells of the first row; none for an empty file.
    pub header: Vec<String>,
    /// The other rows, which may be of any length.
    pub rows: Vec<CsvRow>,
}

/// A row of a [`Csv`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CsvRow {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Its cells, unquoted and otherwise untouched. An empty line has none.
    pub cells: Vec<String>,
}

/// Splits `text` at `delimiter` as Python's `csv` module does, guessing nothing. `file` names it in errors.
pub fn read_csv(file: &str, mut text: &str, delimiter: char) -> Result<Csv> {
    if !delimiter.is_ascii() || matches!(delimiter, '"' | '\r' | '\n') {
        return Err(
            fault(file, 0, 0, &format!("`{delimiter}` cannot separate cells")).help("use `,`, `;`, `|` or a tab")
        );
    }
    let dialect = Dialect { padded_quotes: false, ..Dialect::new(delimiter as u8) };
    let (mut csv, mut record, mut line) = (Csv::default(), Record::default(), 1);
    let mut tally = Tally::default();
    while !text.is_empty() {
        let Some(row) = dialect.split(text, true, &mut record) else {
            return Err(unclosed_quote(file, line, &record));
        };
        check_columns(file, record.width())?;
        if line > 1 {
            tally.add(file, record.width(), record.text.len())?;
        }
        let is_empty = text.starts_with(['\r', '\n']);
        let cells = if is_empty { Vec::new() } else { record.texts().map(str::to_owned).collect() };
        if line == 1 {
            csv.header = cells;
        } else {
            csv.rows.push(CsvRow { line, cells });
        }
        (text, line) = (&text[row.bytes..], line + row.lines);
    }
    Ok(csv)
}

/// `record` holds the cells before the quote.
pub(crate) fn unclosed_quote(file: &str, line: usize, record: &Record) -> Error {
    fault(file, line, record.width() + 1, "a quote opens here and is not closed where its cell ends")
        .help("close it; inside a quoted cell, write a quote twice")
}

#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    pub delimiter: u8,
    pub quote: u8,
    /// What comes before a quote inside a quoted cell: another quote, or a backslash.
    pub escape: u8,
    /// Whether spaces may surround a quoted cell.
    pub padded_quotes: bool,
}

/// What splitting a row found.
#[derive(Default)]
pub(crate) struct Split {
    pub bytes: usize,
    pub lines: usize,
    pub has_quotes: bool,
    /// Whether text follows a closing quote, which suggests another dialect or a stray quote.
    pub has_stray_quote: bool,
}

impl Dialect {
    pub fn new(delimiter: u8) -> Self {
        Self { delimiter, quote: b'"', escape: b'"', padded_quotes: true }
    }

    /// Reads the first row of `text`. `None` means that it does not end there: in the last chunk, that a quote is open.
    pub fn split(self, text: &str, is_last: bool, record: &mut Record) -> Option<Split> {
        let (bytes, mut split, mut at, mut copied) = (text.as_bytes(), Split::default(), 0, 0);
        record.clear();
        // Runs of plain cells are copied at once: `text[copied..]` will land at the end of the record's text.
        loop {
            let mut opening = at;
            while self.padded_quotes && bytes.get(opening) == Some(&b' ') {
                opening += 1;
            }
            let (start, end);
            if bytes.get(opening) == Some(&self.quote) {
                record.text.push_str(&text[copied..at]);
                start = record.text.len();
                at = self.unquote(text, opening + 1, &mut record.text, &mut split)?;
                (end, copied) = (record.text.len(), at);
            } else {
                start = record.text.len() + at - copied;
                at = self.cell_end(bytes, at);
                end = record.text.len() + at - copied;
            }
            // A row this wide is refused by whoever reads it.
            if record.cells.len() <= MAX_COLUMNS {
                record.cells.push(Cell { start, end, kind: if start == end { Kind::Null } else { Kind::Text } });
            }
            if bytes.get(at) != Some(&self.delimiter) {
                break;
            }
            at += 1;
        }
        if !is_last && at + 1 >= bytes.len() {
            return None;
        }
        record.text.push_str(&text[copied..at]);
        split.bytes = bytes.len().min(at + if bytes[at..].starts_with(b"\r\n") { 2 } else { 1 });
        split.lines += 1;
        Some(split)
    }

    fn cell_end(self, bytes: &[u8], mut at: usize) -> usize {
        // Eight bytes at a time: `x - 1` borrows into the top bit of a byte that is zero, and is exact for the first.
        const ONES: u64 = u64::MAX / 255;
        while let Some(&word) = bytes[at..].first_chunk() {
            let matches = |byte: u8| {
                let x = u64::from_le_bytes(word) ^ (ONES * u64::from(byte));
                x.wrapping_sub(ONES) & !x & (ONES << 7)
            };
            let found = matches(self.delimiter) | matches(b'\n') | matches(b'\r');
            if found != 0 {
                return at + found.trailing_zeros() as usize / 8;
            }
            at += 8;
        }
        at + bytes[at..].iter().take_while(|&&byte| byte != self.delimiter && byte != b'\n' && byte != b'\r').count()
    }

    /// Appends the quoted cell whose content starts at `at`, and returns where the cell ends.
    fn unquote(self, text: &str, mut at: usize, cell: &mut String, split: &mut Split) -> Option<usize> {
        let (bytes, mut copied) = (text.as_bytes(), at);
        loop {
            let byte = *bytes.get(at)?;
            if byte == self.escape && bytes.get(at + 1).is_some_and(|&next| next == self.quote || next == self.escape) {
                cell.push_str(&text[copied..at]);
                copied = at + 1;
                at += 1;
            } else if byte == self.quote {
                break;
            } else if ends_line(bytes, at) {
                split.lines += 1;
            }
            at += 1;
        }
        cell.push_str(&text[copied..at]);
        let end = self.cell_end(bytes, at + 1);
        let rest = &text[at + 1..end];
        if !self.padded_quotes || rest.bytes().any(|byte| byte != b' ') {
            cell.push_str(rest);
            split.has_stray_quote |= !rest.is_empty();
        }
        split.has_quotes = true;
        Some(end)
    }
}

/// One row, with its line break.
pub fn csv_line(cells: &[String], delimiter: char) -> String {
    let cell = |text: &String| {
        // A line that is empty, or that starts with `#`, would not be read as a row.
        let is_lost = text.starts_with('#') || (cells.len() == 1 && text.is_empty());
        let needs_quotes = is_lost || text.contains([delimiter, ',', '"', '\n', '\r']);
        if needs_quotes { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.clone() }
    };
    cells.iter().map(cell).collect::<Vec<_>>().join(&delimiter.to_string()) + "\n"
}
