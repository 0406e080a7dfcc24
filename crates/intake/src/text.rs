//! The one place where bytes become text.
//!
//! The smaller build takes UTF-8 alone, since the tables of the other encodings would add a tenth to its download.

use std::borrow::Cow;

/// The text of a file, without its byte-order mark.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    #[cfg(feature = "full")]
    return encoding_of(bytes, true).decode(bytes).0;
    #[cfg(not(feature = "full"))]
    String::from_utf8_lossy(bytes.strip_prefix(MARK.as_bytes()).unwrap_or(bytes))
}

#[cfg(not(feature = "full"))]
const MARK: &str = "\u{FEFF}";

/// How many bytes the detector is shown, from just before the first that is not ASCII. It is slow.
#[cfg(feature = "full")]
const SAMPLE_BYTES: usize = 2048;

/// A byte-order mark overrides this guess.
#[cfg(feature = "full")]
fn encoding_of(bytes: &[u8], is_last: bool) -> &'static encoding_rs::Encoding {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
    // The detector is made for the web, where UTF-16 always has a mark. Some database clients write none.
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => return encoding_rs::UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => return encoding_rs::UTF_16BE,
        _ => {}
    }
    let sample = &bytes[encoding_rs::Encoding::ascii_valid_up_to(bytes).saturating_sub(16)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample[..sample.len().min(SAMPLE_BYTES)], is_last && sample.len() <= SAMPLE_BYTES);
    // A Western domain makes Windows-1252 the answer wherever the bytes leave a doubt.
    detector.guess(Some(b"fr"), Utf8Detection::Allow)
}

/// Decodes a file a chunk at a time.
#[derive(Default)]
pub(crate) struct ChunkDecoder {
    /// None while every byte has been ASCII, which tells nothing of the encoding.
    #[cfg(feature = "full")]
    decoder: Option<encoding_rs::Decoder>,
    /// The start of a character that the last chunk cut in two.
    #[cfg(not(feature = "full"))]
    cut: Vec<u8>,
}

impl ChunkDecoder {
    /// Appends the text of the next chunk.
    #[cfg(feature = "full")]
    pub fn decode(&mut self, bytes: &[u8], is_last: bool, text: &mut String) {
        if self.decoder.is_none() && bytes.is_ascii() && encoding_of(bytes, is_last) == encoding_rs::UTF_8 {
            return text.push_str(&String::from_utf8_lossy(bytes));
        }
        let decoder = self.decoder.get_or_insert_with(|| encoding_of(bytes, is_last).new_decoder());
        text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        _ = decoder.decode_to_string(bytes, text, is_last);
    }

    /// Appends the text of the next chunk.
    #[cfg(not(feature = "full"))]
    pub fn decode(&mut self, bytes: &[u8], _is_last: bool, text: &mut String) {
        self.cut.extend(bytes);
        let whole = str::from_utf8(&self.cut).map_or_else(|error| error.valid_up_to(), str::len);
        text.push_str(&decode_text(&self.cut[..whole]));
        self.cut.drain(..whole);
    }
}
