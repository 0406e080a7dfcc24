//! A table as a warehouse exports it: one file or many, perhaps compressed, perhaps in a zip.

use crate::binary::packing::{Packed, Room};
use crate::content::Content;
use crate::format::Format;
use crate::paths::partitions;
use crate::reader::{Body, Reader, Search};
use crate::record::{Kind, Record, Role, Visit, fault};
use crate::source::{Source, read_range};
use lookback_sql::limits::at_most;
use lookback_sql::{Error, Place, Result};
use std::rc::Rc;

/// A table of the most rows that the advisor takes, at a hundred bytes each.
const MAX_UNPACKED_BYTES: u64 = 2 << 30;
const MAX_PARTS: usize = 20_000;

/// The parts of a table, read as one. It keeps no row, and can be read again and again.
pub struct Export<'a> {
    parts: Vec<Part<'a>>,
    /// The first part, whose header the others must share.
    first: Reader<'a>,
    /// How many columns `first` had when it was opened. Those of `partitions` follow, then any key that JSON adds.
    width: usize,
    /// The columns that are written in the parts' paths.
    partitions: Vec<String>,
    wanted: Option<Vec<usize>>,
    room: Rc<Room>,
}

struct Part<'a> {
    path: Rc<str>,
    content: Content<'a>,
    size: u64,
}

impl<'a> Export<'a> {
    /// Finds the table in `files`, which are paths and their bytes. `name` stands for them all in errors. A workbook
    /// is read at `sheet`, or else at the sheet with the largest table.
    pub fn open(name: &str, files: &[(&str, &'a dyn Source)], sheet: Option<&str>) -> Result<Self> {
        let room = Room::new(MAX_UNPACKED_BYTES);
        let mut parts = list_parts(name, files, &room)?;
        let mut first = None;
        // A writer with no row to write may leave a part that has not even a header.
        while first.is_none() && !parts.is_empty() {
            let reader = parts[0].open(sheet)?;
            if parts.len() > 1 && reader.written_names().is_empty() {
                parts.remove(0);
            } else {
                first = Some(reader);
            }
        }
        let first = first.ok_or_else(|| {
            fault(name, 0, 0, "there is no data file here").help("give CSV, JSON, Parquet or xlsx files")
        })?;
        let names = first.written_names();
        if names.first().is_some_and(|name| name.starts_with('┌')) {
            let error = fault(&first.file, 0, 0, "this is a table as a terminal draws it, which may leave out rows");
            return Err(error.help("export it as CSV: in DuckDB, with `copy (…) to 'rows.csv'`"));
        }
        let keys = |part: &Part| partitions(&part.path).into_iter().map(|(key, _)| key).collect::<Vec<_>>();
        let mut partitions = keys(&parts[0]);
        partitions.retain(|key| !names.contains(key) && parts.iter().all(|part| keys(part).contains(key)));
        Ok(Self { parts, first, width: names.len(), partitions, wanted: None, room })
    }

    /// The reader of the first part, which knows its title lines, its delimiter and its sheets.
    pub fn first(&self) -> &Reader<'a> {
        &self.first
    }

    /// The paths of the parts, by [`Record::part`].
    pub fn paths(&self) -> Vec<String> {
        self.parts.iter().map(|part| part.path.to_string()).collect()
    }

    /// The columns' names as the files write them: perhaps empty, or twice the same.
    pub fn written_names(&self) -> Vec<String> {
        self.with_partitions(self.first.written_names())
    }

    /// The columns' names, made distinct as DuckDB makes them. A scan of JSON may find more.
    pub fn names(&self) -> Vec<String> {
        self.with_partitions(self.first.names())
    }

    fn with_partitions(&self, mut names: Vec<String>) -> Vec<String> {
        names.splice(self.width..self.width, self.partitions.iter().cloned());
        names
    }

    /// Lets later scans leave every other column null, in a format where that saves work.
    pub fn narrow(&mut self, columns: &[usize]) {
        self.first.narrow(columns);
        self.wanted = Some(columns.to_vec());
    }

    /// Visits each row under the header of each part, in order.
    pub fn scan(&mut self, visit: &mut Visit) -> Result<()> {
        self.room.clear();
        if self.parts.len() == 1 && self.partitions.is_empty() {
            return self.first.scan(visit);
        }
        let total = self.parts.iter().map(|part| part.size).sum::<u64>().max(1) as f32;
        let (mut record, mut before, mut goes_on) = (Record::default(), 0.0, true);
        for (at, part) in self.parts.iter().enumerate() {
            let (mut later, mut order) = (None, None);
            if at > 0 {
                let sheets = self.first.sheets();
                let mut reader = part.open(if sheets.len() > 1 { Some(sheets[0].as_str()) } else { None })?;
                if reader.written_names().is_empty() {
                    continue;
                }
                order = align(&self.first, &mut reader)?;
                if order.is_none()
                    && let Some(wanted) = &self.wanted
                {
                    reader.narrow(wanted);
                }
                later = Some(reader);
            }
            let mut values = partitions(&part.path);
            values.retain(|(key, _)| self.partitions.contains(key));
            let (width, share) = (self.width, part.size as f32 / total);
            later.as_mut().unwrap_or(&mut self.first).scan(&mut |row| {
                record.copy(row, order.as_deref());
                if row.role == Role::Data && !row.is_blank() {
                    values.iter().enumerate().for_each(|(at, (_, value))| record.insert(width + at, value.as_deref()));
                }
                (record.part, record.progress) = (at, before + row.progress * share);
                goes_on = visit(&record)?;
                Ok(goes_on)
            })?;
            if let Some(reader) = later {
                self.first.take_keys(&reader);
            }
            before += share;
            if !goes_on {
                break;
            }
        }
        Ok(())
    }
}

impl<'a> Part<'a> {
    fn open(&self, sheet: Option<&str>) -> Result<Reader<'a>> {
        Reader::find(self.path.clone(), self.content.clone(), Search { sheet, unwraps_json: true })
    }
}

/// The files and the members of zips that hold rows, in the order of their paths.
fn list_parts<'a>(name: &str, files: &[(&str, &'a dyn Source)], room: &Rc<Room>) -> Result<Vec<Part<'a>>> {
    let within = |count: usize| {
        at_most(count, MAX_PARTS, "a table", "files", "export it in larger parts")
            .map_err(|error| error.placed(Place::whole(name)))
    };
    within(files.len())?;
    let mut parts = Vec::new();
    let is_alone = files.len() == 1;
    let shared = shared_folder(files.iter().map(|(path, _)| *path));
    for &(path, source) in files {
        refuse_table_format(name, &path[shared..])?;
        if !is_alone && (source.size() == 0 || is_companion(&path[shared..])) {
            continue;
        }
        let is_zip = Format::of(&read_range(source, 0, 4)?) == Format::Zip;
        let Some(members) = (if is_zip { Packed::members(path, source, room)? } else { None }) else {
            parts.push(Part { path: path.into(), content: Content::of(source, room)?, size: source.size() });
            continue;
        };
        within(parts.len() + members.len())?;
        let (size, is_alone) = (source.size() / members.len().max(1) as u64, members.len() == 1);
        for (member, packed) in members {
            refuse_table_format(path, &member)?;
            if is_alone || !is_companion(&member) {
                parts.push(Part { path: format!("{path}/{member}").into(), content: Content::Packed(packed), size });
            }
        }
    }
    parts.sort_by(|a, b| a.path.cmp(&b.path));
    for part in &parts {
        let unpacked = part.path.strip_suffix(".gz").or(part.path.strip_suffix(".zst"));
        if let Some(path) = unpacked.filter(|&path| parts.binary_search_by(|other| (*other.path).cmp(path)).is_ok()) {
            let error =
                fault(&part.path, 0, 0, &format!("this seems to be {path} again, and its rows would count twice"));
            return Err(error.help("give only one of the two"));
        }
    }
    Ok(parts)
}

/// The length of the folder that all these paths start with. What it is called says nothing of them.
fn shared_folder<'a>(mut paths: impl Iterator<Item = &'a str> + Clone) -> usize {
    let first = paths.next().unwrap_or_default();
    let ends = first.rmatch_indices(['/', '\\']).map(|(slash, _)| slash + 1);
    ends.into_iter().find(|&end| paths.clone().all(|path| path.starts_with(&first[..end]))).unwrap_or(0)
}

/// Whether a file is one that writers, archivers and people leave beside the rows.
fn is_companion(path: &str) -> bool {
    let path = path.to_lowercase();
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    let stem = name.split('.').next().unwrap_or_default();
    let is_hidden = |part: &str| part.starts_with(['.', '_']) && !part.contains('=') && ![".", ".."].contains(&part);
    path.split(['/', '\\']).any(is_hidden)
        || ["readme", "license", "thumbs", "desktop"].contains(&stem)
        || name == "manifest.json"
        || ["manifest", ".metadata", ".crc", ".md", ".pdf"].iter().any(|end| name.ends_with(end))
}

/// Such a folder keeps the files of rows that were since changed or deleted. Only its log says which count.
fn refuse_table_format(name: &str, path: &str) -> Result<()> {
    let has_folder = |folder: &str| path.split(['/', '\\']).any(|part| part == folder);
    let format = match () {
        () if has_folder("_delta_log") => "Delta Lake",
        () if has_folder(".hoodie") => "Hudi",
        () if has_folder("metadata") && path.ends_with(".metadata.json") => "Iceberg",
        () => return Ok(()),
    };
    let message = format!("this is a {format} table, whose files also hold rows that were changed or deleted");
    Err(fault(name, 0, 0, &message).help("export the table as plain Parquet or CSV"))
}

/// Makes a later part's columns those of the first. If they come in another order, gives the place of each in `later`.
fn align(first: &Reader, later: &mut Reader) -> Result<Option<Vec<usize>>> {
    if let (Body::Json(_), Body::Json(_)) = (&first.body, &later.body) {
        if !later.written_names().iter().any(|name| first.written_names().contains(name)) {
            return Err(differs(first, later));
        }
        later.take_keys(first);
        return Ok(None);
    }
    let (names, own) = (first.names(), later.names());
    // `split` leaves the header in the first part alone.
    let has_no_header = later.written_names().iter().all(String::is_empty);
    if own == names || has_no_header && own.len() == names.len() {
        return Ok(None);
    }
    let place = |name: &String| own.iter().position(|other| other.eq_ignore_ascii_case(name));
    match names.iter().map(place).collect::<Option<Vec<_>>>() {
        Some(order) if own.len() == names.len() => Ok(Some(order)),
        _ => Err(differs(first, later)),
    }
}

pub(crate) fn differs(first: &Reader, later: &Reader) -> Error {
    let listed = |reader: &Reader| reader.names().join(", ").chars().take(200).collect::<String>();
    let message = format!("this file has other columns than {}", first.file);
    let help = format!("give the parts of one table alone. This has: {}. That has: {}", listed(later), listed(first));
    fault(&later.file, 0, 0, &message).help(help)
}

impl Record {
    /// Becomes `row`, with the cells of a row of data taken from the places in `order`.
    fn copy(&mut self, row: &Self, order: Option<&[usize]>) {
        (self.line, self.role) = (row.line, row.role);
        self.text.clone_from(&row.text);
        self.cells.clone_from(&row.cells);
        if row.role == Role::Data
            && let Some(order) = order
        {
            self.cells.clear();
            self.cells.extend(order.iter().map(|&at| row.cells.get(at).copied().unwrap_or_default()));
        }
    }

    /// Adds a cell, and moves those after it.
    fn insert(&mut self, column: usize, value: Option<&str>) {
        self.cells.resize(self.width().max(column), Default::default());
        self.cells.insert(column, Default::default());
        let start = self.text.len();
        self.text.push_str(value.unwrap_or_default());
        self.set(column, start, if value.is_some() { Kind::Text } else { Kind::Null });
    }
}
