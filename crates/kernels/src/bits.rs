//! One flag per row, packed as Arrow packs them: the first row is the lowest bit of the first byte.

use crate::NO_ROW;

/// Flags to read. Without bytes they are all set, as is the validity of a column that has no null.
#[derive(Clone, Copy)]
pub struct Bits<'a> {
    /// The packed flags.
    pub bytes: Option<&'a [u8]>,
    /// How many there are.
    pub len: usize,
}

impl Bits<'_> {
    fn get(self, row: usize) -> bool {
        self.bytes.is_none_or(|bytes| bytes[row / 8] >> (row % 8) & 1 == 1)
    }
}

fn pack<T>(items: &[T], mut flag: impl FnMut(&T) -> bool) -> Vec<u8> {
    let byte = |eight: &[T]| (0..).zip(eight).fold(0, |byte, (bit, item)| byte | u8::from(flag(item)) << bit);
    items.chunks(8).map(byte).collect()
}

/// These flags, packed.
pub fn of(flags: &[bool]) -> Vec<u8> {
    pack(flags, |&flag| flag)
}

/// The flags at `rows`, where [`NO_ROW`] gives false.
pub fn take(bits: Bits, rows: &[u32]) -> Vec<u8> {
    pack(rows, |&row| row != NO_ROW && bits.get(row as usize))
}

/// Whether each of `rows` is a row, and not [`NO_ROW`].
pub fn real(rows: &[u32]) -> Vec<u8> {
    pack(rows, |&row| row != NO_ROW)
}

/// The opposite of each flag.
pub fn not(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().map(|byte| !byte).collect()
}

/// The flags of each part, end to end.
pub fn concat(parts: &[Bits]) -> Vec<u8> {
    let (mut bytes, mut len) = (Vec::<u8>::new(), 0);
    for part in parts {
        for at in 0..part.len.div_ceil(8) {
            let count = (part.len - at * 8).min(8);
            let byte = part.bytes.map_or(u8::MAX, |bytes| bytes[at]) & u8::MAX >> (8 - count);
            let [low, high] = (u16::from(byte) << (len % 8)).to_le_bytes();
            match bytes.last_mut() {
                Some(last) if len % 8 > 0 => {
                    *last |= low;
                    bytes.push(high);
                }
                _ => bytes.push(low),
            }
            len += count;
            bytes.truncate(len.div_ceil(8));
        }
    }
    bytes
}

/// The rows that are set in both.
pub fn set_rows(bits: Bits, valid: Bits) -> Vec<u32> {
    let mut rows = Vec::new();
    for at in 0..bits.len.div_ceil(8) {
        let byte_of = |bits: Bits| bits.bytes.map_or(u8::MAX, |bytes| bytes[at]);
        let mut byte = byte_of(bits) & byte_of(valid) & u8::MAX >> (8 - (bits.len - at * 8).min(8));
        while byte != 0 {
            rows.push(at as u32 * 8 + byte.trailing_zeros());
            byte &= byte - 1;
        }
    }
    rows
}

/// For each value, the answer for how it compares with `other`: `answers` holds those for less, equal and greater.
pub fn compare(values: &[i64], other: i64, answers: [bool; 3]) -> Vec<u8> {
    pack(values, |&value| answers[usize::from(value >= other) + usize::from(value > other)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_of_any_length_join_without_a_gap() {
        for (first, second) in (0..20).flat_map(|first| (0..20).map(move |second| (first, second))) {
            let flags: Vec<_> = (0..first).map(|row| row % 3 == 0).collect();
            // The bits past a part's end are set here, and must not show.
            let bytes = not(&of(&flags));
            let part = Bits { bytes: Some(&bytes), len: first };
            let opposite: Vec<_> = flags.iter().map(|flag| !flag).collect();
            let expected = [&opposite[..], &vec![true; second], &opposite].concat();
            let joined = concat(&[part, Bits { bytes: None, len: second }, part]);
            assert_eq!(joined, of(&expected));

            let (len, rows) = (expected.len(), (0..).zip(&expected).filter(|(_, set)| **set).map(|(row, _)| row));
            assert_eq!(set_rows(Bits { bytes: Some(&joined), len }, Bits { bytes: None, len }), Vec::from_iter(rows));
        }
    }
}
