//! Opens a file of any format, and yields its rows.

#[cfg(feature = "full")]
use crate::binary::{parquet::ParquetFile, workbook::Workbook};
use crate::csv::{Dialect, unclosed_quote};
use crate::json;
use crate::layout::{Layout, sniff};
use crate::limits::check_columns;
use crate::record::{Record, Visit, fault};
use crate::source::{Source, TextStream, read_range};
use lookback_sql::{Error, Result, Type};

/// How many JSON records are searched for keys when a file is opened.
const KEY_SAMPLE: usize = 20_480;

pub(crate) enum Body {
    Delimited(Dialect, Layout),
    Json(Vec<String>),
    #[cfg(feature = "full")]
    Parquet(Box<ParquetFile>),
    #[cfg(feature = "full")]
    Workbook(Box<Workbook>),
}

/// A table in a file. It keeps no row, and can be read again and again.
pub struct Reader<'a> {
    file: &'a str,
    source: &'a dyn Source,
    pub(crate) body: Body,
}

impl<'a> Reader<'a> {
    /// Finds the table in `source`. The format is told from the content; `file` names it in errors.
    pub fn open(file: &'a str, source: &'a dyn Source) -> Result<Self> {
        Self::open_sheet(file, source, None)
    }

    /// Like [`Self::open`], but a workbook is read at `sheet` rather than at the sheet with the largest table.
    pub fn open_sheet(file: &'a str, source: &'a dyn Source, sheet: Option<&str>) -> Result<Self> {
        let head = read_range(source, 0, 4)?;
        if head == b"PAR1" || head == b"PK\x03\x04" {
            return Ok(Self { file, source, body: open_binary(file, source, &head, sheet)? });
        }
        let mut stream = TextStream::open(file, source)?;
        let text = stream.unread();
        let nuls = text.bytes().take(4096).filter(|&byte| byte == 0).count();
        match head[..] {
            [0x1F, 0x8B, ..] => {
                return Err(fault(file, 0, 0, "this file is compressed").help("unpack it first, with gunzip"));
            }
            [0xD0, 0xCF, 0x11, 0xE0] => {
                let error = fault(file, 0, 0, "this is an old or a password-protected Excel workbook");
                return Err(error.help("save it as xlsx without a password, or as CSV"));
            }
            _ if nuls > 4 && !json::is_json(text) && text.lines().next().is_some_and(|line| line.contains('\0')) => {
                return Err(fault(file, 0, 0, "this is not a table").help("use CSV, JSON, Parquet or xlsx"));
            }
            _ => {}
        }
        let body = if json::is_json(text) || is_named_json(file) && text.trim_start().starts_with(['{', '[']) {
            let (mut names, mut seen) = (Vec::new(), 0);
            json::scan(file, stream, &mut names, &mut |_| {
                seen += 1;
                Ok(seen < KEY_SAMPLE)
            })?;
            Body::Json(names)
        } else {
            // The header is needed whole, however long it is.
            while !stream.is_last() && !stream.unread().contains(['\n', '\r']) {
                stream.refill()?;
            }
            let (dialect, sample) = sniff(stream.unread(), stream.is_last());
            sample.iter().try_for_each(|row| check_columns(file, row.width()))?;
            Body::Delimited(dialect, Layout::find(&sample))
        };
        Ok(Self { file, source, body })
    }

    /// The columns' names as the file writes them: perhaps empty, or twice the same.
    pub fn written_names(&self) -> Vec<String> {
        match &self.body {
            Body::Delimited(_, layout) => layout.names.clone(),
            Body::Json(names) => names.clone(),
            #[cfg(feature = "full")]
            Body::Parquet(parquet) => parquet.fields.iter().map(|field| field.name.clone()).collect(),
            #[cfg(feature = "full")]
            Body::Workbook(workbook) => workbook.layout.names.clone(),
        }
    }

    /// The columns' names, made distinct as DuckDB makes them. A scan of JSON may find more.
    pub fn names(&self) -> Vec<String> {
        let written = self.written_names();
        let unnamed = match &self.body {
            Body::Json(_) => "C",
            #[cfg(feature = "full")]
            Body::Parquet(_) => "C",
            _ => "column",
        };
        let digits = if unnamed == "C" { 1 } else { written.len().saturating_sub(1).to_string().len() };
        let mut names: Vec<String> = Vec::new();
        for (at, name) in written.iter().enumerate() {
            let base = if name.is_empty() { format!("{unnamed}{at:0digits$}") } else { name.clone() };
            // Each earlier column of this name has used up a number.
            let mut copies = written[..at].iter().filter(|other| other.eq_ignore_ascii_case(&base)).count();
            let mut name = if copies == 0 { base.clone() } else { format!("{base}_{copies}") };
            while names.iter().any(|taken| taken.eq_ignore_ascii_case(&name)) {
                copies += 1;
                name = format!("{base}_{copies}");
            }
            names.push(name);
        }
        names
    }

    /// The lines above the header that were passed over.
    pub fn title_lines(&self) -> &[usize] {
        match &self.body {
            Body::Delimited(_, layout) => &layout.title_lines,
            #[cfg(feature = "full")]
            Body::Workbook(workbook) => &workbook.layout.title_lines,
            _ => &[],
        }
    }

    /// The sheets of a workbook, starting with the one that is read.
    pub fn sheets(&self) -> &[String] {
        match &self.body {
            #[cfg(feature = "full")]
            Body::Workbook(workbook) => &workbook.sheets,
            _ => &[],
        }
    }

    /// The other sheets that hold something, each with the names of its columns: empty ones, if it has no header.
    pub fn unread_sheets(&self) -> &[(String, Vec<String>)] {
        match &self.body {
            #[cfg(feature = "full")]
            Body::Workbook(workbook) => &workbook.unread,
            _ => &[],
        }
    }

    /// What separates the cells of delimited text.
    pub fn delimiter(&self) -> Option<char> {
        if let Body::Delimited(dialect, _) = &self.body { Some(dialect.delimiter.into()) } else { None }
    }

    /// Lets later scans leave every other column null, in a format where that saves work.
    #[cfg_attr(not(feature = "full"), expect(unused_variables))]
    pub fn narrow(&mut self, columns: &[usize]) {
        #[cfg(feature = "full")]
        if let Body::Parquet(parquet) = &mut self.body {
            parquet.fields.iter_mut().enumerate().for_each(|(at, field)| field.is_wanted = columns.contains(&at));
        }
    }

    /// The columns' types, in a format that declares them.
    pub(crate) fn declared_types(&self) -> Option<Vec<Type>> {
        match &self.body {
            #[cfg(feature = "full")]
            Body::Parquet(parquet) => Some(parquet.fields.iter().map(|field| field.ty.unwrap_or(Type::Text)).collect()),
            _ => None,
        }
    }

    /// The error for a row that is [`Role::Ragged`](crate::Role::Ragged), given the header's width.
    pub fn ragged(file: &str, row: &Record, width: usize) -> Error {
        let plural = if row.width() == 1 { "" } else { "s" };
        let message = format!("this row has {} cell{plural}, and the header has {width}", row.width());
        fault(file, row.line, row.width().min(width) + 1, &message)
            .help("put quotes around a cell that holds the delimiter, and leave no cell out")
    }

    /// Visits the rows below the header, in order.
    pub fn scan(&mut self, visit: &mut Visit) -> Result<()> {
        let stream = || TextStream::open(self.file, self.source);
        match &mut self.body {
            Body::Delimited(dialect, layout) => scan_delimited(self.file, stream()?, *dialect, layout, visit),
            Body::Json(names) => json::scan(self.file, stream()?, names, visit),
            #[cfg(feature = "full")]
            Body::Parquet(parquet) => parquet.scan(self.file, self.source, visit),
            #[cfg(feature = "full")]
            Body::Workbook(workbook) => workbook.scan(self.file, visit),
        }
    }
}

#[cfg(feature = "full")]
fn open_binary(file: &str, source: &dyn Source, head: &[u8], sheet: Option<&str>) -> Result<Body> {
    Ok(match head {
        b"PAR1" => Body::Parquet(Box::new(ParquetFile::open(file, source)?)),
        _ => Body::Workbook(Box::new(Workbook::open(file, source, sheet)?)),
    })
}

#[cfg(not(feature = "full"))]
fn open_binary(file: &str, _: &dyn Source, _: &[u8], _: Option<&str>) -> Result<Body> {
    let error = lookback_sql::ErrorKind::Unsupported.error("Parquet and xlsx files need the full build of the engine");
    Err(error.placed(lookback_sql::Place::whole(file)).help("save the rows as CSV or JSON Lines"))
}

fn is_named_json(file: &str) -> bool {
    let extension = file.rsplit('.').next().unwrap_or_default();
    ["json", "jsonl", "ndjson"].iter().any(|json| json.eq_ignore_ascii_case(extension))
}

fn scan_delimited(
    file: &str,
    mut text: TextStream,
    dialect: Dialect,
    layout: &Layout,
    visit: &mut Visit,
) -> Result<()> {
    let mut record = Record::default();
    while !(text.is_last() && text.unread().is_empty()) {
        let split = match dialect.split(text.unread(), text.is_last(), &mut record) {
            None if !text.is_last() => {
                text.refill()?;
                continue;
            }
            None => return Err(unclosed_quote(file, text.line, &record)),
            // A stray quote that meets another on a later line has swallowed the rows between them.
            Some(split) if split.has_stray_quote && split.lines > 1 => {
                let before = record.texts().take_while(|cell| !cell.contains(['\n', '\r'])).count();
                record.cells.truncate(before);
                return Err(unclosed_quote(file, text.line, &record));
            }
            Some(split) => split,
        };
        check_columns(file, record.width())?;
        record.line = text.line;
        text.consume(split.bytes, split.lines);
        if let Some(role) = layout.role(&record) {
            (record.role, record.progress) = (role, text.progress());
            if !visit(&record)? {
                break;
            }
        }
    }
    Ok(())
}
