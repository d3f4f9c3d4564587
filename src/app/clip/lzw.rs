//! Follows the dictionary that a GIF's compressor will build, so that pixels can be given indices that it has seen in
//! that order before. Gifsicle's lossy mode has the same idea. Only the file's size depends on it being exact.

/// A GIF's codes have at most 12 bits.
const MAX_CODES: usize = 4096;
/// No string has this code, so it marks the end of a list.
const NONE: u16 = 0;

/// A string of indices. Those that are one longer form a linked list.
#[derive(Clone, Copy, Default)]
struct Entry {
    last_index: u8,
    first_longer: u16,
    next_alike: u16,
}

pub struct Dictionary {
    /// By code.
    entries: Vec<Entry>,
    /// How many codes an empty dictionary has: one for each index, and two for control.
    fixed_codes: usize,
    /// The string that the last indices have matched.
    current: Option<u16>,
}

impl Dictionary {
    pub fn new(colors: usize) -> Self {
        let fixed_codes = colors.max(4).next_power_of_two() + 2;
        Self { entries: vec![Entry::default(); fixed_codes], fixed_codes, current: None }
    }

    /// Adds an index, and returns it. It is the one with the least `rank_of` among those that go on with the current
    /// string, which cost no bits. If `rank_of` refuses them all, it is `otherwise`, which it must not refuse.
    pub fn push(&mut self, otherwise: u8, rank_of: impl Fn(u8) -> Option<u8>) -> u8 {
        let Some(current) = self.current.replace(otherwise.into()) else { return otherwise };
        let first_longer = self.entries[current as usize].first_longer;
        let (mut code, mut best) = (first_longer, None);
        while code != NONE {
            let entry = self.entries[code as usize];
            if let Some(rank) = rank_of(entry.last_index)
                && best.is_none_or(|(least, _)| rank < least)
            {
                best = Some((rank, code));
            }
            code = entry.next_alike;
        }
        if let Some((_, code)) = best {
            self.current = Some(code);
            return self.entries[code as usize].last_index;
        }
        self.entries[current as usize].first_longer = self.entries.len() as u16;
        self.entries.push(Entry { last_index: otherwise, first_longer: NONE, next_alike: first_longer });
        if self.entries.len() > MAX_CODES {
            self.entries.clear();
            self.entries.resize(self.fixed_codes, Entry::default());
        }
        otherwise
    }
}
