//! Random numbers that are the same on every machine.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

/// One named stream of random numbers. Drawing from it leaves every other stream as it was.
#[derive(Clone, Debug)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64, stream: &str) -> Self {
        let seed = xxhash_rust::xxh3::xxh3_64_with_seed(stream.as_bytes(), seed);
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// The generator's state, as four words. [`Self::from_state`] continues the stream from them.
    pub(crate) fn state(&self) -> [u64; 4] {
        let bytes = self.0.state();
        std::array::from_fn(|word| u64::from_le_bytes(bytes.as_chunks().0[word]))
    }

    pub(crate) fn from_state(words: [u64; 4]) -> Self {
        Self(Xoshiro256PlusPlus::from_seed(bytemuck::cast(words.map(u64::to_le_bytes))))
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// An integer from `low` to `high`, both included.
    pub fn integer(&mut self, low: i64, high: i64) -> i64 {
        let span = u128::from(high.abs_diff(low)) + 1;
        low.wrapping_add(((u128::from(self.0.next_u64()) * span) >> 64) as i64)
    }
}
