//! The text of a file, seen through a window that slides forward.

use crate::record::fault;
use crate::source::Chunks;
use crate::text::ChunkDecoder;
use lookback_sql::Result;

const CHUNK_BYTES: usize = 1 << 18;

/// A row longer than this is a quote that was never closed; waiting for its end would read the whole file.
const MAX_ROW_BYTES: usize = 1 << 24;

pub(crate) struct TextStream<'a> {
    file: &'a str,
    chunks: &'a mut dyn Chunks,
    decoder: ChunkDecoder,
    text: String,
    start: usize,
    /// How much text has left the window.
    dropped: u64,
    /// The progress of `chunks` for each byte of text.
    progress_per_byte: f32,
    is_last: bool,
    /// The line on which the unread text starts, from 1.
    pub line: usize,
}

impl<'a> TextStream<'a> {
    pub fn open(file: &'a str, chunks: &'a mut dyn Chunks) -> Result<Self> {
        let (decoder, text) = Default::default();
        let mut stream =
            Self { file, chunks, decoder, text, start: 0, dropped: 0, progress_per_byte: 0.0, is_last: false, line: 1 };
        stream.refill()?;
        Ok(stream)
    }

    /// The text that has been decoded and not yet consumed.
    pub fn unread(&self) -> &str {
        &self.text[self.start..]
    }

    /// Whether [`Self::unread`] runs to the end of the file.
    pub fn is_last(&self) -> bool {
        self.is_last
    }

    /// Roughly how much of the file has been consumed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.dropped + self.start as u64) as f32 * self.progress_per_byte
    }

    pub fn consume(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.line += lines;
    }

    /// Decodes one more chunk.
    pub fn refill(&mut self) -> Result<()> {
        if self.unread().len() > MAX_ROW_BYTES {
            let error = fault(self.file, self.line, 1, "this row never ends");
            return Err(error.help("look for a quote or a bracket that is not closed"));
        }
        self.text.drain(..self.start);
        self.dropped += std::mem::take(&mut self.start) as u64;
        let wanted = CHUNK_BYTES.max(self.text.len());
        let bytes = self.chunks.next(wanted)?;
        self.is_last = bytes.len() < wanted;
        self.decoder.decode(&bytes, self.is_last, &mut self.text);
        self.progress_per_byte = self.chunks.progress() / (self.dropped + self.text.len() as u64).max(1) as f32;
        Ok(())
    }
}

/// Whether a line ends at `at`: LF, or a CR that no LF follows.
pub(crate) fn ends_line(bytes: &[u8], at: usize) -> bool {
    bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
}
