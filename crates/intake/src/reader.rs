//! Opens a file of any format, and yields its rows.

#[cfg(feature = "full")]
use crate::binary::{packing::Room, parquet::ParquetFile, workbook::Workbook};
use crate::content::Content;
use crate::csv::{Dialect, unclosed_quote};
use crate::format::Format;
use crate::json::{self, Keys};
use crate::layout::{Layout, sniff};
use crate::limits::check_columns;
use crate::record::{Record, Visit, fault};
use crate::source::Source;
use crate::stream::TextStream;
use lookback_sql::{Error, Result, Type};
use std::rc::Rc;

/// How many JSON records are searched for keys when a file is opened.
const KEY_SAMPLE: usize = 20_480;

pub(crate) enum Body {
    Delimited(Dialect, Layout),
    Json(Keys),
    #[cfg(feature = "full")]
    Parquet(Box<ParquetFile>),
    #[cfg(feature = "full")]
    Workbook(Box<Workbook>),
}

/// Where in a file to look for its table.
#[derive(Clone, Copy, Default)]
pub(crate) struct Search<'a> {
    /// In a workbook, this sheet rather than the one with the largest table.
    #[cfg_attr(not(feature = "full"), expect(dead_code))]
    pub sheet: Option<&'a str>,
    /// Whether an object that holds an array of records stands for those records. To DuckDB it is one record.
    pub unwraps_json: bool,
}

/// A table in a file. It keeps no row, and can be read again and again.
pub struct Reader<'a> {
    pub(crate) file: Rc<str>,
    content: Content<'a>,
    pub(crate) body: Body,
}

impl<'a> Reader<'a> {
    /// Finds the table in `source`. The format is told from the content; `file` names it in errors.
    pub fn open(file: &str, source: &'a dyn Source) -> Result<Self> {
        #[cfg(feature = "full")]
        let content = Content::of(source, &Room::new(crate::limits::MAX_UNPACKED_BYTES))?.held(file)?;
        #[cfg(not(feature = "full"))]
        let content = Content::Stored(source);
        Self::find(file.into(), content, Search::default())
    }

    #[cfg_attr(not(feature = "full"), expect(unused_mut))]
    pub(crate) fn find(file: Rc<str>, mut content: Content<'a>, search: Search) -> Result<Self> {
        let body = match Format::of(&content.head(&file, 4)?) {
            // Without its first bytes it would pass for a table of one strange column.
            Format::Text if file.ends_with(".parquet") && content.head(&file, 4096)?.contains(&0) => {
                let error = fault(&file, 0, 0, "this Parquet file is damaged: its start is missing");
                return Err(error.help("download or export it again"));
            }
            Format::Text => {
                let mut body = None;
                content.read(&file, &mut |chunks| {
                    body = Some(find_in_text(&file, TextStream::open(&file, chunks)?, search)?);
                    Ok(())
                })?;
                body.ok_or_else(|| not_a_table(&file))?
            }
            Format::OldWorkbook => {
                let error = fault(&file, 0, 0, "this is an old or a password-protected Excel workbook");
                return Err(error.help("save it as xlsx without a password, or as CSV"));
            }
            #[cfg(feature = "full")]
            Format::Parquet => Body::Parquet(Box::new(ParquetFile::open(&file, content.seekable(&file)?)?)),
            #[cfg(feature = "full")]
            Format::Zip => Body::Workbook(Box::new(Workbook::open(&file, content.seekable(&file)?, search.sheet)?)),
            #[cfg(feature = "full")]
            Format::Gzip | Format::Zstd => {
                return Err(fault(&file, 0, 0, "this file is compressed twice").help("unpack it first"));
            }
            #[cfg(not(feature = "full"))]
            _ => return Err(crate::format::needs_full_build(&file, "a file that is not text")),
        };
        Ok(Self { file, content, body })
    }

    /// In JSON, goes on with the keys that `other` has found, so that each is in the same column in both.
    pub(crate) fn take_keys(&mut self, other: &Reader) {
        if let (Body::Json(own), Body::Json(found)) = (&mut self.body, &other.body) {
            own.names.clone_from(&found.names);
        }
    }

    /// The columns' names as the file writes them: perhaps empty, or twice the same.
    pub fn written_names(&self) -> Vec<String> {
        match &self.body {
            Body::Delimited(_, layout) => layout.names.clone(),
            Body::Json(keys) => keys.names.clone(),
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
        let (file, content) = (&*self.file, &mut self.content);
        match &mut self.body {
            Body::Delimited(dialect, layout) => content.read(file, &mut |chunks| {
                scan_delimited(file, TextStream::open(file, chunks)?, *dialect, layout, visit)
            }),
            Body::Json(keys) => {
                content.read(file, &mut |chunks| json::scan(file, TextStream::open(file, chunks)?, keys, visit))
            }
            #[cfg(feature = "full")]
            Body::Parquet(parquet) => parquet.scan(file, content.seekable(file)?, visit),
            #[cfg(feature = "full")]
            Body::Workbook(workbook) => workbook.scan(file, visit),
        }
    }
}

fn find_in_text(file: &str, mut stream: TextStream, search: Search) -> Result<Body> {
    let text = stream.unread();
    if json::is_json(text) || is_named_json(file) && text.trim_start().starts_with(['{', '[']) {
        let start = if cfg!(feature = "full") && search.unwraps_json { json::wrapped_records(text) } else { None };
        let (mut keys, mut seen) = (Keys { names: Vec::new(), wrapper_bytes: start }, 0);
        json::scan(file, stream, &mut keys, &mut |_| {
            seen += 1;
            Ok(seen < KEY_SAMPLE)
        })?;
        return Ok(Body::Json(keys));
    }
    let nuls = text.bytes().take(4096).filter(|&byte| byte == 0).count();
    if nuls > 4 && text.lines().next().is_some_and(|line| line.contains('\0')) {
        return Err(not_a_table(file));
    }
    // The header is needed whole, however long it is.
    while !stream.is_last() && !stream.unread().contains(['\n', '\r']) {
        stream.refill()?;
    }
    let (dialect, sample) = sniff(stream.unread(), stream.is_last());
    sample.iter().try_for_each(|row| check_columns(file, row.width()))?;
    Ok(Body::Delimited(dialect, Layout::find(&sample)))
}

fn not_a_table(file: &str) -> Error {
    fault(file, 0, 0, "this is not a table in a format that Lookback reads")
        .help("use CSV, JSON, Parquet or xlsx, as it is or in gzip, zstd or zip")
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
