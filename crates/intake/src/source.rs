//! Where bytes come from.

use lookback_sql::Result;

/// A file that can be read at any offset, so that it never has to be in memory whole.
pub trait Source {
    /// The length in bytes.
    fn size(&self) -> u64;

    /// Fills `buffer` from `offset`. Callers stay within [`Source::size`].
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<()>;
}

impl<T: AsRef<[u8]>> Source for T {
    fn size(&self) -> u64 {
        self.as_ref().len() as u64
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<()> {
        buffer.copy_from_slice(&self.as_ref()[offset as usize..][..buffer.len()]);
        Ok(())
    }
}

/// Up to `length` bytes from `offset`.
pub(crate) fn read_range(source: &dyn Source, offset: u64, length: usize) -> Result<Vec<u8>> {
    let offset = offset.min(source.size());
    let mut bytes = vec![0; (source.size() - offset).min(length as u64) as usize];
    source.read_at(offset, &mut bytes)?;
    Ok(bytes)
}

/// The bytes of a table, from first to last.
pub(crate) trait Chunks {
    /// The next `length` bytes, or fewer at the end.
    fn next(&mut self, length: usize) -> Result<Vec<u8>>;

    /// Roughly how much has been given, from 0 to 1.
    fn progress(&self) -> f32;
}

/// A file as it is stored.
pub(crate) struct Stored<'a> {
    pub source: &'a dyn Source,
    pub offset: u64,
}

impl Chunks for Stored<'_> {
    fn next(&mut self, length: usize) -> Result<Vec<u8>> {
        let bytes = read_range(self.source, self.offset, length)?;
        self.offset += bytes.len() as u64;
        Ok(bytes)
    }

    fn progress(&self) -> f32 {
        self.offset as f32 / self.source.size().max(1) as f32
    }
}
