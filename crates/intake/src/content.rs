//! The bytes of one table: in a file as it is, or packed inside one.

#[cfg(feature = "full")]
use crate::binary::packing::{Packed, Room};
use crate::source::{Chunks, Source, Stored};
use lookback_sql::Result;
#[cfg(feature = "full")]
use {crate::format::Format, crate::source::read_range, std::rc::Rc};

/// Parquet and xlsx are not read from first to last, so a packed one is unpacked into memory.
#[cfg(feature = "full")]
const MAX_HELD_BYTES: usize = 256 << 20;

#[derive(Clone)]
pub(crate) enum Content<'a> {
    Stored(&'a dyn Source),
    #[cfg(feature = "full")]
    Packed(Packed<'a>),
    #[cfg(feature = "full")]
    Held(Rc<Vec<u8>>),
}

impl<'a> Content<'a> {
    /// A file, to be unpacked into `room` if it is compressed.
    #[cfg(feature = "full")]
    pub fn of(source: &'a dyn Source, room: &Rc<Room>) -> Result<Self> {
        Ok(match Format::of(&read_range(source, 0, 4)?) {
            Format::Gzip | Format::Zstd => Self::Packed(Packed::file(source, room)),
            _ => Self::Stored(source),
        })
    }

    /// Hands its bytes to `read`, from the first.
    #[cfg_attr(not(feature = "full"), expect(unused_variables))]
    pub fn read(&self, file: &str, read: &mut dyn FnMut(&mut dyn Chunks) -> Result<()>) -> Result<()> {
        match self {
            Self::Stored(source) => read(&mut Stored { source: *source, offset: 0 }),
            #[cfg(feature = "full")]
            Self::Packed(packed) => packed.read(file, read),
            #[cfg(feature = "full")]
            Self::Held(bytes) => read(&mut Stored { source: &**bytes, offset: 0 }),
        }
    }

    /// Its first bytes, up to `length`.
    pub fn head(&self, file: &str, length: usize) -> Result<Vec<u8>> {
        let mut head = Vec::new();
        self.read(file, &mut |chunks| chunks.next(length).map(|bytes| head = bytes))?;
        Ok(head)
    }

    /// The same bytes, to be read at any offset.
    #[cfg(feature = "full")]
    pub fn seekable(&mut self, file: &str) -> Result<&dyn Source> {
        match self {
            Self::Stored(source) => Ok(*source),
            Self::Held(bytes) => Ok(&**bytes),
            Self::Packed(_) => {
                *self = self.clone().held(file)?;
                self.seekable(file)
            }
        }
    }

    /// The same bytes, unpacked into memory if they are packed.
    #[cfg(feature = "full")]
    pub fn held(self, file: &str) -> Result<Self> {
        let Self::Packed(_) = self else { return Ok(self) };
        let bytes = self.head(file, MAX_HELD_BYTES + 1)?;
        lookback_sql::limits::at_most(
            bytes.len(),
            MAX_HELD_BYTES,
            "unpacked data",
            "MB",
            "unpack it first, or keep a sample",
        )
        .map_err(|error| error.placed(lookback_sql::Place::whole(file)))?;
        Ok(Self::Held(Rc::new(bytes)))
    }
}
