//! Hashes of rows, and a table of the distinct ones.

use crate::NO_ROW;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

/// Room is made in advance for this many keys at most, since many rows may have few keys.
const MOST_RESERVED: usize = 1 << 20;

const SIEVE_BITS_PER_KEY: usize = 32;

/// Adds a word to a hash. From one hash, no two words lead to the same: a lone integer's hash can stand for it.
pub fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash.rotate_left(23) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    product ^ (product >> 32)
}

/// Adds each row's integer to its hash.
pub fn mix_ints(hashes: &mut [u64], values: &[i64]) {
    hashes.iter_mut().zip(values).for_each(|(hash, &value)| *hash = mix(*hash, value as u64));
}

/// The hash of some bytes.
pub fn of_bytes(bytes: &[u8]) -> u64 {
    let (words, rest) = bytes.as_chunks::<8>();
    let last = rest.iter().fold(bytes.len() as u64, |word, &byte| word << 8 | u64::from(byte));
    words.iter().fold(last, |hash, word| mix(hash, u64::from_le_bytes(*word)))
}

/// Whether the indexed row, given first, has the same key as another with its hash. `None` when the hash is enough.
pub type SameKey<'a> = Option<&'a dyn Fn(usize, usize) -> bool>;

/// Distinct keys, numbered in order of their first row.
pub struct Keys {
    table: HashTable<u32>,
    hashes: Vec<u64>,
    /// For each key, its first row.
    pub first_rows: Vec<u32>,
}

impl Keys {
    /// The keys of some rows, and each row's key.
    pub fn new(row_hashes: &[u64], same: SameKey) -> (Self, Vec<u32>) {
        let mut table = HashTable::<u32>::with_capacity(row_hashes.len().min(MOST_RESERVED));
        let (mut hashes, mut first_rows) = (Vec::<u64>::new(), Vec::<u32>::new());
        let key_of = |(row, &hash): (usize, &u64)| {
            let is_it = |&key: &u32| {
                hashes[key as usize] == hash && same.is_none_or(|same| same(first_rows[key as usize] as usize, row))
            };
            match table.entry(hash, is_it, |&key| hashes[key as usize]) {
                Entry::Occupied(entry) => *entry.get(),
                Entry::Vacant(entry) => {
                    hashes.push(hash);
                    first_rows.push(row as u32);
                    *entry.insert(hashes.len() as u32 - 1).get()
                }
            }
        };
        let of_row = row_hashes.iter().enumerate().map(key_of).collect();
        (Self { table, hashes, first_rows }, of_row)
    }

    /// For each of some other rows, the key that it has, or [`NO_ROW`].
    pub fn find(&self, row_hashes: &[u64], same: SameKey) -> Vec<u32> {
        let find = |(row, &hash): (usize, &u64)| {
            let is_it = |&key: &u32| {
                self.hashes[key as usize] == hash
                    && same.is_none_or(|same| same(self.first_rows[key as usize] as usize, row))
            };
            self.table.find(hash, is_it).map_or(NO_ROW, |&key| key)
        };
        if row_hashes.len() / 4 < self.hashes.len() {
            return row_hashes.iter().enumerate().map(find).collect();
        }
        // A batch has the keys of few of a table's rows. One bit tells that of most of the others, far faster.
        let mut sieve = vec![0u8; (self.hashes.len() * SIEVE_BITS_PER_KEY / 8).next_power_of_two()];
        let mask = sieve.len() - 1;
        let place = |hash: u64| ((hash >> 35) as usize & mask, 1 << (hash >> 32 & 7));
        self.hashes.iter().map(|&hash| place(hash)).for_each(|(byte, bit)| sieve[byte] |= bit);
        let sifted = |(row, hash): (usize, &u64)| {
            let (byte, bit) = place(*hash);
            if sieve[byte] & bit == 0 { NO_ROW } else { find((row, hash)) }
        };
        row_hashes.iter().enumerate().map(sifted).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_found_among_few_rows_and_among_many() {
        for (count, rows) in [(0, 10), (100, 300), (100, 5000)] {
            let (keys, _) = Keys::new(&Vec::from_iter((0..count).map(|key| mix(0, key * 7))), None);
            let found = keys.find(&Vec::from_iter((0..rows).map(|row| mix(0, row))), None);
            let key_of = |row: u64| if row.is_multiple_of(7) && row / 7 < count { row as u32 / 7 } else { NO_ROW };
            assert_eq!(found, Vec::from_iter((0..rows).map(key_of)));
        }
    }
}
