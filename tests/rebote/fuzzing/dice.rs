/// Makes choices from a fuzzer's bytes. Once they run out, it always takes the first.
pub struct Dice<'a>(pub &'a [u8]);

impl Dice<'_> {
    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    pub fn below(&mut self, count: usize) -> usize {
        let high = if count > 256 { usize::from(self.byte()) << 8 } else { 0 };
        (high | usize::from(self.byte())) % count.max(1)
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len())]
    }

    /// A number from `low` to `high`, which is often at or near either end.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        let number = match self.below(8) {
            0 | 1 => f64::from(self.byte()) * 3.0,
            2 => f64::from(self.byte()) / 64.0,
            3 => f64::from(self.byte()) - 128.0,
            4 => low,
            5 => high,
            6 => *self.pick(&[0.0, 1e-30, -1e-30, 1e-6, 0.5, 90.0, 600.0, 800.0]),
            _ => low + (high - low) * f64::from(self.byte()) / 255.0,
        };
        number.clamp(low, high)
    }
}
