//! Reads one sheet of an xlsx workbook, a row at a time.

use super::Decoder;
use crate::layout::{Layout, SAMPLE_ROWS};
use crate::limits::check_columns;
use crate::record::{Kind, Record, Visit, fault};
use crate::source::{Source, read_range};
use calamine::{DataRef, ExcelDateTime, Reader as _, Xlsx, XlsxError};
use lookback_sql::limits::at_most;
use lookback_sql::{Place, Result};
use std::fmt::Write;
use std::io::{self, Cursor, Read, Seek};
use zip::ZipArchive;
use zip::result::ZipResult;

/// A full sheet, of a million rows, is smaller than this; and a zip is read from memory.
const MAX_BYTES: usize = 256 << 20;

/// Sheets are read as they are unpacked. The other parts are kept, and so count several times.
const MAX_UNPACKED_BYTES: u64 = 1 << 30;
const KEPT_PART_WEIGHT: u64 = 4;

/// Each cell of a row can name the same long text.
const MAX_ROW_BYTES: usize = 2 << 20;

pub(crate) struct Workbook {
    xlsx: Xlsx<Cursor<Vec<u8>>>,
    /// The sheet that is read, then the others.
    pub sheets: Vec<String>,
    pub layout: Layout,
    /// The other sheets that hold something, each with the names of its columns.
    pub unread: Vec<(String, Vec<String>)>,
}

impl Workbook {
    /// Opens the sheet called `wanted`, or else the first of those that start with the largest table.
    pub fn open(file: &str, source: &dyn Source, wanted: Option<&str>) -> Result<Self> {
        check_size(file, source.size(), MAX_BYTES, "a workbook")?;
        let bytes = read_range(source, 0, source.size() as usize)?;
        let decoder = Decoder::new(file, "xlsx");
        check_size(file, decoder.call(|| unpacked_size(&bytes))?, MAX_UNPACKED_BYTES as usize, "an unpacked workbook")?;
        if !is_workbook(&mut decoder.call(|| ZipArchive::new(Cursor::new(&bytes[..])))?) {
            let error = fault(file, 0, 0, "this is a zip, which DuckDB cannot load");
            return Err(error.help("unpack it, or compress the file with gzip instead"));
        }
        let mut xlsx = decoder.call(|| Xlsx::new(Cursor::new(bytes)))?;
        let mut sheets = xlsx.sheet_names();
        let (mut best, mut unread) = (None::<(usize, usize, Layout)>, Vec::new());
        for (at, sheet) in sheets.iter().enumerate() {
            let (cells, layout) = sample_sheet(file, &mut xlsx, sheet)?;
            if cells > 0 {
                unread.push((sheet.clone(), layout.names.clone()));
            }
            if wanted.is_none_or(|name| name == sheet) && best.as_ref().is_none_or(|(most, ..)| cells > *most) {
                best = Some((cells, at, layout));
            }
        }
        let Some((_, at, layout)) = best else {
            let message = format!("there is no sheet called `{}`", wanted.unwrap_or_default());
            return Err(fault(file, 0, 0, &message).help(format!("its sheets are: {}", sheets.join(", "))));
        };
        sheets[..=at].rotate_right(1);
        unread.retain(|(name, _)| *name != sheets[0]);
        Ok(Self { xlsx, sheets, layout, unread })
    }

    pub fn scan(&mut self, file: &str, visit: &mut Visit) -> Result<()> {
        let first_line = self.layout.first_line;
        scan_sheet(file, &mut self.xlsx, &self.sheets[0], &mut |row| Ok(row.line < first_line || visit(row)?))
    }
}

pub(super) fn is_workbook(archive: &mut ZipArchive<impl Read + Seek>) -> bool {
    let is_its_part = |name: &[u8]| matches!(name.to_ascii_lowercase()[..], [b'x', b'l', b'/' | b'\\', ..]);
    (0..archive.len()).any(|at| archive.by_index_raw(at).is_ok_and(|part| is_its_part(part.name_raw())))
}

/// How many cells the first rows of a sheet fill, and where its table starts.
fn sample_sheet(file: &str, xlsx: &mut Xlsx<Cursor<Vec<u8>>>, sheet: &str) -> Result<(usize, Layout)> {
    let mut sample = Vec::new();
    scan_sheet(file, xlsx, sheet, &mut |row| {
        sample.push(row.clone());
        Ok(sample.len() < SAMPLE_ROWS)
    })?;
    let cells = sample.iter().flat_map(Record::texts).filter(|text| !text.is_empty()).count();
    let width = sample.iter().map(Record::width).max().unwrap_or(0);
    sample.iter_mut().for_each(|row| row.cells.resize(width, Default::default()));
    Ok((cells, Layout::find(&sample)))
}

fn check_size(file: &str, bytes: u64, most: usize, what: &str) -> Result<()> {
    at_most(bytes.try_into().unwrap_or(usize::MAX), most, what, "MB", "save the sheet as CSV")
        .map_err(|error| error.placed(Place::whole(file)))
}

/// The weight of a zip's parts, or of enough of them to be too much. A part may lie about its size, so it is measured.
fn unpacked_size(bytes: &[u8]) -> ZipResult<u64> {
    let (mut archive, mut total) = (ZipArchive::new(Cursor::new(bytes))?, 0u64);
    for at in 0..archive.len() {
        let part = archive.by_index(at)?;
        let is_kept = ["sharedstrings.xml", "styles.xml"]
            .iter()
            .any(|kept| part.name_raw().to_ascii_lowercase().ends_with(kept.as_bytes()));
        let (claimed, weight) = (part.size(), if is_kept { KEPT_PART_WEIGHT } else { 1 });
        total = total.saturating_add(claimed.saturating_mul(weight));
        if total > MAX_UNPACKED_BYTES {
            break;
        }
        if io::copy(&mut part.take(claimed + 1), &mut io::sink())? > claimed {
            return Err(io::Error::other("a part is larger than it says").into());
        }
    }
    Ok(total)
}

/// Visits the rows that hold something.
fn scan_sheet(file: &str, xlsx: &mut Xlsx<Cursor<Vec<u8>>>, sheet: &str, visit: &mut Visit) -> Result<()> {
    let decoder = Decoder::new(file, "xlsx");
    let cells = decoder.call(|| match xlsx.worksheet_cells_reader(sheet) {
        Err(XlsxError::NotAWorksheet(_)) => Ok(None),
        other => other.map(Some),
    });
    let Some(mut cells) = cells? else { return Ok(()) };
    let (last_row, mut record) = (cells.dimensions().end.0, Record::default());
    while let Some(cell) = decoder.call(|| cells.next_cell())? {
        let (row, column) = cell.get_position();
        let line = (row as usize).saturating_add(1);
        if line != record.line {
            if record.width() > 0 && !visit(&record)? {
                return Ok(());
            }
            record.clear();
            // Some writers leave out the sheet's size, and then nothing tells how far we are.
            (record.line, record.progress) = (line, if row < last_row { row as f32 / last_row as f32 } else { 1.0 });
        }
        let start = record.text.len();
        let kind = write_cell(cell.get_value(), &mut record.text).unwrap_or_default();
        if record.text.len() > start {
            check_columns(file, (column as usize).saturating_add(1))?;
            check_size(file, record.text.len() as u64, MAX_ROW_BYTES, "a row")?;
            record.set(column as usize, start, kind);
        }
    }
    if record.width() > 0 {
        visit(&record)?;
    }
    Ok(())
}

fn write_cell(cell: &DataRef, out: &mut String) -> Result<Kind, std::fmt::Error> {
    let (written, kind) = match cell {
        DataRef::Empty => (Ok(()), Kind::Null),
        DataRef::Int(n) => (write!(out, "{n}"), Kind::Number),
        DataRef::Float(x) => (write!(out, "{x}"), Kind::Number),
        DataRef::Bool(flag) => (write!(out, "{flag}"), Kind::Boolean),
        DataRef::SharedString(text) => (out.write_str(text), Kind::Text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            (out.write_str(text), Kind::Text)
        }
        DataRef::DateTime(time) if time.is_duration() || !(0.0..3e6).contains(&time.as_f64()) => {
            (write!(out, "{}", time.as_f64()), Kind::Number)
        }
        DataRef::DateTime(time) => (write_time(time, out), Kind::Text),
        DataRef::Error(error) => (write!(out, "{error}"), Kind::Text),
    };
    written.map(|()| kind)
}

/// A date, a time of day, or both.
fn write_time(time: &ExcelDateTime, out: &mut String) -> std::fmt::Result {
    let (year, month, day, hour, minute, second, milli) = time.to_ymd_hms_milli();
    if time.as_f64() >= 1.0 {
        write!(out, "{year:04}-{month:02}-{day:02}")?;
        if (hour, minute, second, milli) == (0, 0, 0, 0) {
            return Ok(());
        }
        out.push(' ');
    }
    write!(out, "{hour:02}:{minute:02}:{second:02}")?;
    if milli == 0 { Ok(()) } else { write!(out, ".{milli:03}") }
}
