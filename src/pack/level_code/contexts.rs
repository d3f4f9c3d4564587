//! What the text so far says about its next bit. This is part of version 1 of the format, and must never change.

/// How many contexts each bit has.
pub const CONTEXTS: usize = 15;
/// An earlier stretch of text counts as a repeat once this many bytes agree.
const MIN_REPEAT: usize = 4;
const MAX_REPEAT: usize = 32;
const REPEAT_SLOTS: usize = 1 << 16;

/// The bytes so far, and what is worked out from them once for each byte.
pub struct History {
    bytes: Vec<u8>,
    /// Where this line and the one above it start.
    line: usize,
    line_above: usize,
    /// Whether this is between a pair of `'''`.
    is_in_grid: bool,
    /// Hashes of the word so far, the word before it, and the last word that came before a `=`.
    word: u32,
    last_word: u32,
    key: u32,
    /// Where the text went on after it last had the bytes that it now ends in, by their hash.
    repeats: Vec<usize>,
    /// Where the earlier stretch that is being repeated goes on, and how many of its bytes have agreed.
    repeat: usize,
    repeat_length: usize,
    /// A bit for each of the last cells, which is set if it differed from its mirror image.
    mirror_misses: u32,
}

impl History {
    pub fn new() -> Self {
        Self {
            bytes: Vec::new(),
            line: 0,
            line_above: 0,
            is_in_grid: false,
            word: 0,
            last_word: 0,
            key: 0,
            repeats: vec![0; REPEAT_SLOTS],
            repeat: 0,
            repeat_length: 0,
            mirror_misses: 0,
        }
    }

    pub fn is_in_grid(&self) -> bool {
        self.is_in_grid
    }

    pub fn push(&mut self, byte: u8) {
        if let Some(mirrored) = self.mirrored() {
            self.mirror_misses = self.mirror_misses << 1 | u32::from(mirrored != byte);
        }
        let is_repeated = self.repeated() == Some(byte);
        self.bytes.push(byte);
        let end = self.bytes.len();
        if byte == b'\n' {
            (self.line_above, self.line) = (self.line, end);
        }
        self.is_in_grid ^= self.bytes.ends_with(b"'''");
        if byte.is_ascii_alphanumeric() {
            self.word = hash(&[self.word, byte.to_ascii_lowercase().into()]);
        } else if self.word != 0 {
            self.last_word = std::mem::take(&mut self.word);
        }
        if byte == b'=' {
            self.key = self.last_word;
        }

        let slot = self.last(MIN_REPEAT) as usize % REPEAT_SLOTS;
        let earlier = std::mem::replace(&mut self.repeats[slot], end);
        let pairs = self.bytes[..earlier].iter().rev().zip(self.bytes.iter().rev());
        let length = pairs.take(MAX_REPEAT).take_while(|(then, now)| then == now).count();
        (self.repeat, self.repeat_length) = match is_repeated {
            true if self.repeat_length >= length => (self.repeat + 1, MAX_REPEAT.min(self.repeat_length + 1)),
            _ if length >= MIN_REPEAT => (earlier, length),
            _ => (0, 0),
        };
    }

    /// A hash of the last few bytes.
    fn last(&self, count: usize) -> u32 {
        self.bytes.iter().rev().take(count).fold(0, |sum, &byte| hash(&[sum, byte.into()]))
    }

    /// The byte that is this far back.
    fn back(&self, distance: usize) -> Option<u8> {
        Some(self.bytes[self.bytes.len().checked_sub(distance)?])
    }

    fn column(&self) -> usize {
        self.bytes.len() - self.line
    }

    /// The byte in the line above, so many columns to the right.
    fn above(&self, offset: isize) -> Option<u8> {
        self.bytes[self.line_above..self.line].get(self.column().checked_add_signed(offset)?).copied()
    }

    /// The cell on the other side of a grid's middle, if that has come already. The row above gives the width.
    fn mirrored(&self) -> Option<u8> {
        let column = (self.line - self.line_above).checked_sub(self.column() + 2)?;
        self.bytes[self.line..].get(column).copied().filter(|_| self.is_in_grid)
    }

    fn repeated(&self) -> Option<u8> {
        (self.repeat_length > 0).then(|| self.bytes[self.repeat])
    }

    /// All that the contexts of the next byte's bits are made from.
    pub fn surroundings(&self) -> Surroundings {
        let number = |byte: Option<u8>| byte.map_or(256, u32::from);
        let (left, above, mirrored) = (self.back(1), self.above(0), self.mirrored());
        let [first, second, third] = match self.is_in_grid {
            true => [
                hash(&[number(above)]),
                hash(&[number(above), number(left)]),
                hash(&[number(above), number(left), number(self.above(-1)), number(self.above(1))]),
            ],
            false => [
                hash(&[self.word, self.key]),
                hash(&[self.word, self.last_word, number(left.map(|byte| byte.to_ascii_lowercase()))]),
                hash(&[
                    self.key,
                    self.bytes.iter().rev().take(8).fold(0, |sum, &byte| hash(&[sum, class_of(byte)])),
                ]),
            ],
        };
        let grid = u32::from(self.is_in_grid);
        Surroundings {
            hashes: [
                grid,
                self.last(1),
                self.last(2),
                self.last(3),
                self.last(4),
                self.last(6),
                self.word,
                first,
                second,
                third,
            ],
            guesses: [left, above, self.above(-1), self.above(1), self.back(2), mirrored, self.repeated()],
            grid,
            mirror_misses: self.mirror_misses,
            repeat_length: self.repeat_length as u32,
        }
    }
}

pub struct Surroundings {
    hashes: [u32; 10],
    /// Bytes that the next may well equal. Counting how often they are right holds for any choice of symbols.
    guesses: [Option<u8>; 7],
    grid: u32,
    mirror_misses: u32,
    repeat_length: u32,
}

impl Surroundings {
    /// The contexts of the next bit. `partial` is a 1 followed by the byte's bits so far.
    pub fn contexts(&self, partial: u32) -> [u32; CONTEXTS] {
        let shift = 7 - partial.ilog2();
        // Each is the bit that the guess expects, or 2 if there is no guess or it has failed already.
        let [left, above, above_left, above_right, second_left, mirrored, repeated] =
            self.guesses.map(|guess| {
                let bits = guess.map_or(0, |byte| (u32::from(byte) | 256) >> shift);
                if bits >> 1 == partial { bits & 1 } else { 2 }
            });
        let grid = self.grid;
        let guessed = [
            hash(&[grid, repeated, self.repeat_length / 4]),
            hash(&[grid, mirrored, self.mirror_misses.trailing_zeros().min(24) / 3]),
            hash(&[grid, left, above, mirrored, self.mirror_misses & 3]),
            hash(&[grid, left, above, above_left, above_right]),
            hash(&[grid, left, above, second_left, repeated]),
        ];
        std::array::from_fn(|number| match self.hashes.get(number) {
            Some(&context) => hash(&[number as u32, grid, context, partial]),
            None => hash(&[number as u32, guessed[number - self.hashes.len()]]),
        })
    }
}

/// Tells only letters and digits from each other mark, which shows the form of a number or a colour.
fn class_of(byte: u8) -> u32 {
    if byte.is_ascii_alphanumeric() { 0 } else { byte.into() }
}

fn hash(parts: &[u32]) -> u32 {
    let mut sum = 0x811c_9dc5_u32;
    for part in parts {
        sum = (sum ^ part).wrapping_mul(0x2c1b_3c6d);
        sum ^= sum >> 15;
    }
    sum
}
