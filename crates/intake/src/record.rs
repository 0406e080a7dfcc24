//! One row of a file, as text, whatever the format.

use lookback_sql::{Error, ErrorKind, Place, Result};

/// Takes each row in turn, and returns whether to go on.
pub type Visit<'a> = dyn FnMut(&Record) -> Result<bool> + 'a;

/// What the file itself says of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Null, absent, or empty in a format that has no null.
    #[default]
    Null,
    /// Text, which may still spell a number or a time.
    Text,
    /// A number as programs write it: a point, and no thousands separator.
    Number,
    /// `true` or `false`.
    Boolean,
    /// A JSON object or array, as it was written; or a nested or binary Parquet value, with no text.
    Nested,
}

/// What a row is to the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// A row of the table.
    #[default]
    Data,
    /// A comment.
    Remark,
    /// A row whose cells do not line up with the header.
    Ragged,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Cell {
    pub start: usize,
    pub end: usize,
    pub kind: Kind,
}

/// A row. Readers reuse one, so that reading allocates nothing.
#[derive(Clone, Default)]
pub struct Record {
    /// The line on which it starts, from 1; in a workbook or a Parquet file, its row.
    pub line: usize,
    /// Which of the files of a table it is in, from 0.
    pub part: usize,
    /// What it is to the table.
    pub role: Role,
    /// Roughly how much of the file has been read, from 0 to 1.
    pub progress: f32,
    pub(crate) text: String,
    pub(crate) cells: Vec<Cell>,
    pub(crate) keys: Vec<usize>,
}

impl Record {
    /// How many cells it has.
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// The text of a cell: empty for a null, or past the last cell.
    #[inline]
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &self.text[cell.start..cell.end])
    }

    /// What the file says of a cell.
    #[inline]
    pub fn kind(&self, column: usize) -> Kind {
        self.cells.get(column).map_or(Kind::Null, |cell| cell.kind)
    }

    /// The columns that a JSON record names, null or not, in its own order. Other formats have none.
    pub fn keys(&self) -> &[usize] {
        &self.keys
    }

    /// The text of every cell.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.text(column))
    }

    /// Whether it holds nothing but spaces.
    pub fn is_blank(&self) -> bool {
        self.texts().all(is_blank)
    }

    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.cells.clear();
        self.keys.clear();
    }

    /// Makes a cell of what was appended to the text since `start`.
    pub(crate) fn set(&mut self, column: usize, start: usize, kind: Kind) {
        if self.cells.len() <= column {
            self.cells.resize(column + 1, Cell::default());
        }
        self.cells[column] = Cell { start, end: self.text.len(), kind };
    }
}

pub(crate) fn is_blank(text: &str) -> bool {
    text.chars().all(char::is_whitespace)
}

/// Bad input at a line and a column, both from 1.
pub(crate) fn fault(file: &str, line: usize, column: usize, message: &str) -> Error {
    ErrorKind::InvalidInput.error(message).placed(Place { line, column, ..Place::whole(file) })
}
