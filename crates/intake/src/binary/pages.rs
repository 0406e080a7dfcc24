//! Parquet pages on their way to the decoder: they are unpacked, and a size that the page cannot hold is refused.

use bytes::Bytes;
use flate2::read::MultiGzDecoder;
use lz4_flex::block::DecompressError;
use parquet::basic::Compression;
use parquet::column::page::{Page, PageMetadata, PageReader};
use parquet::errors::{ParquetError, Result};
use ruzstd::decoding::StreamingDecoder;
use std::io::Read;

/// Writers aim at a megabyte a page.
const MAX_PAGE_BYTES: usize = 256 << 20;

pub(super) struct Pages {
    /// The pages, read as if they were not compressed.
    pub stored: Box<dyn PageReader>,
    pub codec: Compression,
}

impl Iterator for Pages {
    type Item = Result<Page>;

    fn next(&mut self) -> Option<Self::Item> {
        self.get_next_page().transpose()
    }
}

impl PageReader for Pages {
    fn get_next_page(&mut self) -> Result<Option<Page>> {
        let mut page = self.stored.get_next_page()?;
        match &mut page {
            Some(Page::DataPage { buf, .. } | Page::DictionaryPage { buf, .. }) => *buf = inflate(self.codec, buf, 0)?,
            Some(Page::DataPageV2 { buf, is_compressed: true, def_levels_byte_len, rep_levels_byte_len, .. }) => {
                *buf = inflate(self.codec, buf, def_levels_byte_len.saturating_add(*rep_levels_byte_len) as usize)?;
            }
            _ => {}
        }
        match &page {
            // The decoder makes room for a dictionary before it reads it. No value takes less than a bit.
            Some(Page::DictionaryPage { buf, num_values, .. }) if *num_values as usize / 8 > buf.len() => {
                Err(ParquetError::EOF("a dictionary is cut".into()))
            }
            _ => Ok(page),
        }
    }

    fn peek_next_page(&mut self) -> Result<Option<PageMetadata>> {
        self.stored.peek_next_page()
    }

    fn skip_next_page(&mut self) -> Result<()> {
        self.stored.skip_next_page()
    }
}

/// The first `plain` bytes of a page are never compressed.
fn inflate(codec: Compression, page: &Bytes, plain: usize) -> Result<Bytes> {
    let (levels, packed) = page.split_at_checked(plain).ok_or_else(|| ParquetError::EOF("a page is cut".into()))?;
    let mut bytes = levels.to_vec();
    let stream: Box<dyn Read> = match codec {
        _ if packed.is_empty() => return Ok(page.clone()),
        Compression::UNCOMPRESSED => return Ok(page.clone()),
        Compression::GZIP(_) => Box::new(MultiGzDecoder::new(packed)),
        Compression::ZSTD(_) => Box::new(StreamingDecoder::new(packed).map_err(general)?),
        Compression::SNAPPY => {
            let size = snap::raw::decompress_len(packed).map_err(general)?;
            if size > MAX_PAGE_BYTES {
                return Err(too_large());
            }
            bytes.resize(plain + size, 0);
            snap::raw::Decoder::new().decompress(packed, &mut bytes[plain..]).map_err(general)?;
            return Ok(bytes.into());
        }
        Compression::LZ4_RAW | Compression::LZ4 => {
            // Under the older name, Hadoop writes blocks with their sizes, and others have written one bare block.
            let blocks = if codec == Compression::LZ4 { hadoop_blocks(packed) } else { None };
            for block in blocks.unwrap_or_else(|| vec![packed]) {
                push_lz4(block, &mut bytes)?;
            }
            return Ok(bytes.into());
        }
        _ => return Err(general(format!("it is compressed with {codec}"))),
    };
    if stream.take(MAX_PAGE_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_PAGE_BYTES {
        return Err(too_large());
    }
    Ok(bytes.into())
}

/// Each block follows two sizes, of which the second is its own.
fn hadoop_blocks(mut page: &[u8]) -> Option<Vec<&[u8]>> {
    let mut blocks = Vec::new();
    while !page.is_empty() {
        let (size, rest) = page.get(4..)?.split_first_chunk()?;
        let (block, rest) = rest.split_at_checked(u32::from_be_bytes(*size) as usize)?;
        blocks.push(block);
        page = rest;
    }
    Some(blocks)
}

/// A block does not say how large it is, so it is given more room until it fits.
fn push_lz4(block: &[u8], bytes: &mut Vec<u8>) -> Result<()> {
    let (start, mut room) = (bytes.len(), block.len().saturating_mul(4));
    loop {
        bytes.resize(start.saturating_add(room).min(MAX_PAGE_BYTES).max(start), 0);
        match lz4_flex::block::decompress_into(block, &mut bytes[start..]) {
            Ok(size) => {
                bytes.truncate(start + size);
                return Ok(());
            }
            Err(DecompressError::OutputTooSmall { .. }) if bytes.len() < MAX_PAGE_BYTES => room = room * 4 + 16,
            Err(DecompressError::OutputTooSmall { .. }) => return Err(too_large()),
            Err(error) => return Err(general(error)),
        }
    }
}

fn too_large() -> ParquetError {
    ParquetError::General(format!("a page is over {} MB", MAX_PAGE_BYTES >> 20))
}

fn general(cause: impl ToString) -> ParquetError {
    ParquetError::General(cause.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lz4_is_read_bare_or_in_the_blocks_of_hadoop() {
        let text = b"late ".repeat(4000);
        let block = lz4_flex::block::compress(&text);
        let framed = [&(text.len() as u32).to_be_bytes()[..], &(block.len() as u32).to_be_bytes(), &block].concat();
        assert_eq!(inflate(Compression::LZ4, &framed.repeat(2).into(), 0).unwrap(), text.repeat(2));
        assert_eq!(inflate(Compression::LZ4, &block.into(), 0).unwrap(), text);
    }
}
