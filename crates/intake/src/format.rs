//! Tells a file's format from its first bytes.

use lookback_sql::{Error, Place, Result};

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// CSV, JSON, or any other text.
    Text,
    /// Parquet.
    Parquet,
    /// A zip, which may be an xlsx workbook.
    Zip,
    /// Compressed with gzip.
    Gzip,
    /// Compressed with Zstandard.
    Zstd,
    /// An xls workbook, or an xlsx one with a password.
    OldWorkbook,
}

impl Format {
    /// The format of a file that starts with `head`.
    pub fn of(head: &[u8]) -> Self {
        match head {
            [b'P', b'A', b'R', b'1', ..] => Self::Parquet,
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Self::Zip,
            [0x1F, 0x8B, ..] => Self::Gzip,
            [0x28, 0xB5, 0x2F, 0xFD, ..] => Self::Zstd,
            [0xD0, 0xCF, 0x11, 0xE0, ..] => Self::OldWorkbook,
            _ => Self::Text,
        }
    }
}

/// In the smaller build, refuses a file that only the `full` one can read: any but text in UTF-8.
pub fn check_build(file: &str, bytes: &[u8]) -> Result<()> {
    let is_utf8 = || str::from_utf8(bytes).is_ok() && !bytes.iter().take(2).any(|&byte| byte == 0);
    if cfg!(feature = "full") || Format::of(bytes) == Format::Text && is_utf8() {
        return Ok(());
    }
    Err(needs_full_build(file, "a file that is not text in UTF-8"))
}

pub(crate) fn needs_full_build(file: &str, what: &str) -> Error {
    Error::beyond_this_build(what).placed(Place::whole(file))
}
