//! Numbers the distinct keys. Keys are compared whole, so no two are ever taken for one.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use std::hash::{DefaultHasher, Hasher};

#[derive(Default)]
pub(crate) struct Keys {
    /// The key of each row.
    pub of_row: Vec<u32>,
    text: String,
    ends: Vec<usize>,
    numbers: HashTable<u32>,
}

/// Joins the parts of a key. No export has it in a cell.
pub(super) const JOINT: char = '\u{1F}';

impl Keys {
    pub fn count(&self) -> usize {
        self.ends.len()
    }

    pub fn parts(&self, key: u32) -> impl Iterator<Item = &str> {
        text_of(&self.text, &self.ends, key).split_terminator(JOINT)
    }

    /// The key that has no part, if a row has it.
    pub fn empty(&self) -> Option<u32> {
        self.numbers.find(hash(""), |&number| text_of(&self.text, &self.ends, number).is_empty()).copied()
    }

    /// Adds a row with this key.
    pub(super) fn push(&mut self, key: &str) {
        let known = |number: &u32| text_of(&self.text, &self.ends, *number);
        let number = match self.numbers.entry(hash(key), |number| known(number) == key, |number| hash(known(number))) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                self.text.push_str(key);
                self.ends.push(self.text.len());
                *entry.insert(self.ends.len() as u32 - 1).get()
            }
        };
        self.of_row.push(number);
    }
}

fn text_of<'a>(text: &'a str, ends: &[usize], key: u32) -> &'a str {
    let key = key as usize;
    &text[key.checked_sub(1).map_or(0, |before| ends[before])..ends[key]]
}

fn hash(key: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(key.as_bytes());
    hasher.finish()
}
