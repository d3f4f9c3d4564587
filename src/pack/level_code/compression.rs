//! Compresses text with a binary arithmetic coder. This is part of version 1 of the format, and must never change.
//!
//! A general compressor is of little use on a few hundred bytes, as it knows nothing of rows or of symmetry.

use super::model::{Model, ONE};

/// The numbers that the bits so far could be written as. Both ends are included.
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last number that means a set bit.
    fn middle(&self, probability: i32) -> u32 {
        self.low + (u64::from(self.high - self.low) * probability as u64 / ONE as u64) as u32
    }

    /// Keeps a bit's part, and passes on each leading byte that is then settled.
    fn narrow(&mut self, probability: i32, bit: bool, mut settled: impl FnMut(u8)) {
        let middle = self.middle(probability);
        (self.low, self.high) = if bit { (self.low, middle) } else { (middle + 1, self.high) };
        while self.low >> 24 == self.high >> 24 {
            settled((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
    }
}

pub fn compress(text: &[u8]) -> Vec<u8> {
    let (mut model, mut interval, mut packed) = (Model::primed(), Interval::WHOLE, Vec::new());
    for byte in text {
        model.next_byte(|position, probability| {
            let bit = byte >> position & 1 == 1;
            interval.narrow(probability, bit, |settled| packed.push(settled));
            bit
        });
    }
    // The reader goes on with zeros, which makes this a number within the interval.
    packed.push((interval.high >> 24) as u8);
    packed
}

/// Any bytes give some text of this `length`.
pub fn decompress(packed: &[u8], length: usize) -> Vec<u8> {
    let (mut model, mut interval, mut bytes) = (Model::primed(), Interval::WHOLE, packed.iter().copied());
    let mut shift_in = |number: u32| number << 8 | u32::from(bytes.next().unwrap_or(0));
    let mut number = (0..4).fold(0, |number, _| shift_in(number));
    let next_byte = |_| {
        model.next_byte(|_, probability| {
            let bit = number <= interval.middle(probability);
            interval.narrow(probability, bit, |_| number = shift_in(number));
            bit
        })
    };
    (0..length).map(next_byte).collect()
}
