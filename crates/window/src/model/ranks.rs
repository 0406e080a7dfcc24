//! A set of ranks that changes in constant time, and is counted or searched a block at a time.

const BLOCK_WORDS: usize = 64;

pub(super) struct Ranks {
    words: Vec<u64>,
    /// How many members each block of words has.
    counts: Vec<u32>,
    /// No member is in this block or above it.
    ceiling: usize,
}

impl Ranks {
    /// An empty set, for ranks up to `limit`.
    pub fn new(limit: usize) -> Self {
        let blocks = limit / 64 / BLOCK_WORDS + 1;
        Self { words: vec![0; blocks * BLOCK_WORDS], counts: vec![0; blocks], ceiling: 0 }
    }

    /// `rank` must not be a member.
    pub fn insert(&mut self, rank: usize) {
        let block = rank / 64 / BLOCK_WORDS;
        self.words[rank / 64] |= 1 << (rank % 64);
        self.counts[block] += 1;
        self.ceiling = self.ceiling.max(block + 1);
    }

    pub fn remove(&mut self, rank: usize) {
        let word = &mut self.words[rank / 64];
        self.counts[rank / 64 / BLOCK_WORDS] -= (*word >> (rank % 64) & 1) as u32;
        *word &= !(1 << (rank % 64));
    }

    pub fn greatest(&mut self) -> Option<usize> {
        self.ceiling = self.counts[..self.ceiling].iter().rposition(|&count| count > 0).map_or(0, |block| block + 1);
        let word = self.words[..self.ceiling * BLOCK_WORDS].iter().rposition(|&word| word != 0)?;
        Some(word * 64 + self.words[word].ilog2() as usize)
    }

    pub fn greatest_below(&self, limit: usize) -> Option<usize> {
        let in_word = |word: usize, mask: u64| Some(word * 64 + (self.words[word] & mask).checked_ilog2()? as usize);
        let in_words = |words: std::ops::Range<usize>| words.rev().find_map(|word| in_word(word, u64::MAX));
        let (word, block) = (limit / 64, limit / 64 / BLOCK_WORDS);
        in_word(word, (1 << (limit % 64)) - 1).or_else(|| in_words(block * BLOCK_WORDS..word)).or_else(|| {
            let block = self.counts[..block].iter().rposition(|&count| count > 0)?;
            in_words(block * BLOCK_WORDS..(block + 1) * BLOCK_WORDS)
        })
    }

    /// How many members are `least` or more.
    pub fn count_from(&self, least: usize) -> u64 {
        let (word, next_block) = (least / 64, least / 64 / BLOCK_WORDS + 1);
        let near: u32 = self.words[word + 1..next_block * BLOCK_WORDS].iter().map(|word| word.count_ones()).sum();
        let far: u32 = self.counts.get(next_block..self.ceiling).unwrap_or_default().iter().sum();
        ((self.words[word] >> (least % 64)).count_ones() + near + far).into()
    }

    /// Removes the members that are `least` or more, and hands each to `take`.
    pub fn drain_from(&mut self, least: usize, mut take: impl FnMut(usize)) {
        for block in least / 64 / BLOCK_WORDS..self.ceiling {
            if self.counts[block] == 0 {
                continue;
            }
            for word in (block * BLOCK_WORDS).max(least / 64)..(block + 1) * BLOCK_WORDS {
                let mut bits = self.words[word] & if word == least / 64 { u64::MAX << (least % 64) } else { u64::MAX };
                self.words[word] ^= bits;
                self.counts[block] -= bits.count_ones();
                while bits != 0 {
                    take(word * 64 + bits.trailing_zeros() as usize);
                    bits &= bits - 1;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Ranks;
    use std::collections::BTreeSet;

    #[test]
    fn agrees_with_a_sorted_set_across_blocks() {
        const LIMIT: usize = 3 * 4096;
        let (mut ranks, mut set) = (Ranks::new(LIMIT), BTreeSet::new());
        for step in 0..20_000 {
            let rank = step * step * 31 % 12_281;
            if set.remove(&rank) {
                ranks.remove(rank);
            } else {
                set.insert(rank);
                ranks.insert(rank);
            }
            if step % 97 == 0 {
                let least = [rank, rank / 64 * 64, rank / 4096 * 4096, LIMIT][step % 4];
                assert_eq!(ranks.count_from(least), set.range(least..).count() as u64);
                assert_eq!(ranks.greatest_below(least), set.range(..least).next_back().copied());
                let mut drained = BTreeSet::new();
                ranks.drain_from(least, |rank| assert!(drained.insert(rank)));
                assert_eq!(drained, set.split_off(&least));
            }
            assert_eq!(ranks.greatest(), set.last().copied());
        }
    }
}
