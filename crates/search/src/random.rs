//! Seeded choices, the same on every machine.

/// SplitMix64.
pub(crate) struct Random(pub u64);

impl Random {
    /// A number from 0 up to `limit`, which is not among them unless it is 0.
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % limit.max(1) as u64) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// A multiple of `step`, from `step` to `limit`.
    pub fn multiple(&mut self, step: i64, limit: i64) -> i64 {
        step * (1 + self.below((limit / step).clamp(0, i32::MAX.into()) as usize) as i64)
    }
}
