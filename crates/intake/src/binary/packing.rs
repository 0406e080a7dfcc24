//! Unpacks a gzip or Zstandard file, or a member of a zip, as it is read.

use super::{Decoder, damaged};
use crate::format::Format;
use crate::record::fault;
use crate::source::{Chunks, Source};
use flate2::bufread::MultiGzDecoder;
use lookback_sql::limits::at_most;
use lookback_sql::{Error, Place, Result};
use ruzstd::decoding::StreamingDecoder;
use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::rc::Rc;
use zip::ZipArchive;
use zip::result::ZipError;

/// The libraries' own words, such as "could not find EOCD", say no more than this.
const CUT_OR_ALTERED: &str = "it was cut short, or some of its bytes have changed";

const BUFFER_BYTES: usize = 1 << 14;

/// Once this much is unpacked, the rest of the file is taken to unpack at the same rate.
const TELLING_BYTES: u64 = 32 << 20;

/// A compressed file, or a member of a zip, which may be compressed in its turn.
#[derive(Clone)]
pub(crate) struct Packed<'a> {
    cursor: Cursor<'a>,
    member: Option<(Archive<'a>, usize)>,
    room: Rc<Room>,
}

/// How much some files may weigh together once unpacked.
pub(crate) struct Room {
    most: u64,
    used: Cell<u64>,
}

impl Room {
    pub fn new(most: u64) -> Rc<Self> {
        Rc::new(Self { most, used: Cell::new(0) })
    }

    /// For a reading that starts over.
    pub fn clear(&self) {
        self.used.set(0);
    }

    pub fn check(&self, file: &str, bytes: u64) -> Result<()> {
        let size = |bytes: u64| usize::try_from(bytes).unwrap_or(usize::MAX);
        at_most(size(bytes), size(self.most), "unpacked data", "MB", "export fewer rows or columns")
            .map_err(|error| error.placed(Place::whole(file)))
    }
}

type Archive<'a> = ZipArchive<Cursor<'a>>;

impl<'a> Packed<'a> {
    pub fn file(source: &'a dyn Source, room: &Rc<Room>) -> Self {
        Self { cursor: Cursor::new(source), member: None, room: room.clone() }
    }

    /// The files of a zip, each with its path there. A workbook is a zip too, and has none.
    pub fn members(file: &str, source: &'a dyn Source, room: &Rc<Room>) -> Result<Option<Vec<(String, Self)>>> {
        let cursor = Cursor::new(source);
        let mut archive =
            Decoder::new(file, "xlsx or zip").call(|| ZipArchive::new(cursor.clone()).map_err(|_| CUT_OR_ALTERED))?;
        if super::workbook::is_workbook(&mut archive) {
            return Ok(None);
        }
        if archive.index_for_name("mimetype").is_some() {
            return Err(fault(file, 0, 0, "this is an OpenDocument file").help("save it as xlsx or as CSV"));
        }
        let (mut members, mut claimed) = (Vec::new(), 0u64);
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(|error| damaged(file, "zip", &error))?;
            let (path, size) = (String::from_utf8_lossy(entry.name_raw()).replace('\\', "/"), entry.size());
            drop(entry);
            claimed = claimed.saturating_add(size);
            room.check(file, claimed)?;
            if size > 0 {
                members.push((
                    path,
                    Self { cursor: cursor.clone(), member: Some((archive.clone(), index)), room: room.clone() },
                ));
            }
        }
        Ok(Some(members))
    }

    /// Hands its bytes to `read`, unpacked.
    pub fn read(&self, file: &str, read: &mut dyn FnMut(&mut dyn Chunks) -> Result<()>) -> Result<()> {
        let mut member = self.member.clone();
        let position = self.cursor.last_read.clone();
        let (stored, start, size): (Box<dyn Read>, _, _) = match &mut member {
            None => (Box::new(self.cursor.clone()), 0, self.cursor.source.size()),
            Some((archive, index)) => {
                let entry = archive.by_index(*index).map_err(|error| unreadable_member(file, &error))?;
                let (start, size) = (entry.header_start(), entry.compressed_size());
                (Box::new(entry), start, size)
            }
        };
        let mut stored = BufReader::with_capacity(BUFFER_BYTES, stored);
        let head = Format::of(stored.fill_buf().map_err(|error| damaged(file, "zip", &error))?);
        let (format, bytes): (_, Box<dyn Read>) = match head {
            Format::Gzip => ("gzip", Box::new(MultiGzDecoder::new(stored))),
            Format::Zstd => ("Zstandard", Box::new(Frames { rest: Some(stored), frame: None })),
            _ => ("zip", Box::new(stored)),
        };
        let progress = move || (position.get().saturating_sub(start) as f32 / size.max(1) as f32).min(1.0);
        read(&mut Unpacking { file, format, bytes, progress: &progress, given: 0, room: &self.room })
    }
}

fn unreadable_member(file: &str, error: &ZipError) -> Error {
    match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) | ZipError::InvalidPassword => {
            fault(file, 0, 0, "this file of the zip has a password, or is packed by a method other than Deflate")
                .help("unpack the zip first")
        }
        _ => damaged(file, "zip", error),
    }
}

struct Unpacking<'a> {
    file: &'a str,
    format: &'a str,
    bytes: Box<dyn Read + 'a>,
    progress: &'a dyn Fn() -> f32,
    given: u64,
    room: &'a Room,
}

impl Chunks for Unpacking<'_> {
    fn next(&mut self, length: usize) -> Result<Vec<u8>> {
        let mut chunk = Vec::new();
        let unpack = || self.bytes.by_ref().take(length as u64).read_to_end(&mut chunk).map_err(|_| CUT_OR_ALTERED);
        let read = Decoder::new(self.file, self.format).call(unpack)? as u64;
        self.given += read;
        self.room.used.update(|used| used + read);
        self.room.check(self.file, self.room.used.get())?;
        if self.given > TELLING_BYTES {
            // Half of the estimate, since some parts of a table pack better than others.
            self.room.check(self.file, (self.given as f32 / self.progress() / 2.0) as u64)?;
        }
        Ok(chunk)
    }

    fn progress(&self) -> f32 {
        (self.progress)()
    }
}

/// A Zstandard file is a row of frames, and the library's decoder ends with the first, and leaves its checksum to us.
struct Frames<R: BufRead> {
    rest: Option<R>,
    frame: Option<StreamingDecoder<R, ruzstd::decoding::FrameDecoder>>,
}

impl<R: BufRead> Read for Frames<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if let Some(frame) = &mut self.frame {
                let read = frame.read(buffer)?;
                if read > 0 {
                    return Ok(read);
                }
                let written = frame.decoder.get_checksum_from_data();
                if written.is_some() && written != frame.decoder.get_calculated_checksum() {
                    return Err(io::Error::other("its checksum is wrong"));
                }
                self.rest = self.frame.take().map(StreamingDecoder::into_inner);
            }
            let Some(mut rest) = self.rest.take() else { return Ok(0) };
            if rest.fill_buf()?.is_empty() {
                return Ok(0);
            }
            self.frame = Some(StreamingDecoder::new(rest).map_err(io::Error::other)?);
        }
    }
}

/// A [`Source`] as the libraries read it.
#[derive(Clone)]
struct Cursor<'a> {
    source: &'a dyn Source,
    offset: u64,
    /// Where this cursor or a clone of it last read to.
    last_read: Rc<Cell<u64>>,
}

impl<'a> Cursor<'a> {
    fn new(source: &'a dyn Source) -> Self {
        Self { source, offset: 0, last_read: Rc::default() }
    }
}

impl Read for Cursor<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.size().saturating_sub(self.offset).min(buffer.len() as u64) as usize;
        if length > 0 {
            let read = self.source.read_at(self.offset, &mut buffer[..length]);
            read.map_err(|error| io::Error::other(error.message().to_owned()))?;
        }
        self.offset += length as u64;
        self.last_read.set(self.offset);
        Ok(length)
    }
}

impl Seek for Cursor<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let offset = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(step) => self.source.size().checked_add_signed(step),
            SeekFrom::Current(step) => self.offset.checked_add_signed(step),
        };
        self.offset = offset.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.offset)
    }
}
