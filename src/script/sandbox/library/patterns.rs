//! Counts the steps of a pattern search before Lua's matcher runs it, because the matcher cannot be interrupted.
//!
//! It makes the same search, as the Lua 5.4 manual describes it.

/// Lua's own limit on the matcher's recursion.
const MAX_DEPTH: u32 = 200;
/// The matcher takes this many steps in the time of one instruction.
const STEPS_PER_UNIT: i64 = 4;

/// How far a search has got through its text.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub at: usize,
    /// Where the last match ended. An empty match there does not count.
    pub last_end: Option<usize>,
}

impl Cursor {
    pub fn starting_at(at: usize) -> Self {
        Self { at, last_end: None }
    }
}

pub(super) struct Search<'a> {
    text: &'a [u8],
    pattern: &'a [u8],
    is_anchored: bool,
    captures: Vec<Capture>,
    steps: i64,
    allowed: i64,
}

impl<'a> Search<'a> {
    /// A search as `gmatch` makes it, in which `^` is an ordinary character. It gives up once it has done more work
    /// than `allowed`.
    pub fn new(text: &'a [u8], pattern: &'a [u8], allowed: i64) -> Self {
        let allowed = allowed.saturating_add(1).saturating_mul(STEPS_PER_UNIT);
        Self { text, pattern, is_anchored: false, captures: Vec::new(), steps: 0, allowed }
    }

    /// Makes a leading `^` an anchor.
    pub fn with_anchor(self) -> Self {
        match self.pattern {
            [b'^', pattern @ ..] => Self { pattern, is_anchored: true, ..self },
            _ => self,
        }
    }

    /// Looks for up to `most` matches, and moves the cursor past them. Returns how many there are.
    pub fn run(&mut self, cursor: &mut Cursor, most: i64) -> i64 {
        let (mut at, mut found) = (cursor.at, 0);
        while at <= self.text.len() && found < most {
            match self.attempt(at, 0, 0) {
                Ok(Some(end)) if cursor.last_end != Some(end) => {
                    *cursor = Cursor { at: end, last_end: Some(end) };
                    (at, found) = (end, found + 1);
                }
                Ok(_) => at += 1,
                Err(Stop) => break,
            }
            self.captures.clear();
            if self.is_anchored {
                break;
            }
        }
        found
    }

    /// The work done so far, in the budget's unit.
    pub fn work(&self) -> i64 {
        self.steps / STEPS_PER_UNIT
    }
}

/// The budget ran out, or the pattern is malformed and Lua will say so at this same point.
struct Stop;

#[derive(Clone, Copy)]
enum Capture {
    Open(usize),
    Closed(usize, usize),
    Position,
}

impl Search<'_> {
    fn step(&mut self, count: usize) -> Result<(), Stop> {
        self.steps += count as i64;
        if self.steps > self.allowed { Err(Stop) } else { Ok(()) }
    }

    /// Where a match of the pattern from `item` on ends, if the text from `at` has one.
    fn attempt(&mut self, mut at: usize, mut item: usize, depth: u32) -> Result<Option<usize>, Stop> {
        if depth > MAX_DEPTH {
            return Err(Stop);
        }
        loop {
            self.step(2)?;
            let advanced = match self.pattern[item..] {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == self.text.len()).then_some(at)),
                [b'(', b')', ..] => return self.open(Capture::Position, at, item + 2, depth),
                [b'(', ..] => return self.open(Capture::Open(at), at, item + 1, depth),
                [b')', ..] => return self.close(at, item + 1, depth),
                [b'%', b'b', open, close, ..] => self.balanced(at, open, close)?.map(|end| (end, item + 4)),
                [b'%', b'f', b'[', ..] => {
                    let set = self.class_at(item + 2)?;
                    let byte = |at: Option<usize>| at.and_then(|at| self.text.get(at)).copied().unwrap_or(0);
                    let edge = !accepts(set, byte(at.checked_sub(1))) && accepts(set, byte(Some(at)));
                    let length = set.len();
                    self.step(length)?;
                    edge.then_some((at, item + 2 + length))
                }
                [b'%', b'b' | b'f', ..] => return Err(Stop),
                [b'%', digit @ b'0'..=b'9', ..] => self.repeated(at, digit)?.map(|end| (end, item + 2)),
                _ => {
                    let after = item + self.class_at(item)?.len();
                    match self.pattern.get(after) {
                        Some(b'*' | b'+' | b'-' | b'?') if !self.accepts_at(at, item, after)? => {
                            (self.pattern[after] != b'+').then_some((at, after + 1))
                        }
                        Some(b'?') => match self.attempt(at + 1, after + 1, depth + 1)? {
                            None => Some((at, after + 1)),
                            found => return Ok(found),
                        },
                        Some(b'*') => return self.greedy(at, item, after, depth),
                        Some(b'+') => return self.greedy(at + 1, item, after, depth),
                        Some(b'-') => return self.lazy(at, item, after, depth),
                        _ => self.accepts_at(at, item, after)?.then_some((at + 1, after)),
                    }
                }
            };
            let Some(next) = advanced else { return Ok(None) };
            (at, item) = next;
        }
    }

    fn greedy(&mut self, from: usize, item: usize, after: usize, depth: u32) -> Result<Option<usize>, Stop> {
        let mut end = from;
        while self.accepts_at(end, item, after)? {
            end += 1;
        }
        (from..=end).rev().find_map(|at| self.attempt(at, after + 1, depth + 1).transpose()).transpose()
    }

    fn lazy(&mut self, mut at: usize, item: usize, after: usize, depth: u32) -> Result<Option<usize>, Stop> {
        loop {
            let found = self.attempt(at, after + 1, depth + 1)?;
            if found.is_some() || !self.accepts_at(at, item, after)? {
                return Ok(found);
            }
            at += 1;
        }
    }

    fn open(&mut self, capture: Capture, at: usize, item: usize, depth: u32) -> Result<Option<usize>, Stop> {
        self.captures.push(capture);
        let found = self.attempt(at, item, depth + 1)?;
        if found.is_none() {
            self.captures.pop();
        }
        Ok(found)
    }

    fn close(&mut self, at: usize, item: usize, depth: u32) -> Result<Option<usize>, Stop> {
        let mut captures = self.captures.iter().enumerate().rev();
        let (index, start) = captures
            .find_map(
                |(index, capture)| {
                    if let Capture::Open(start) = capture { Some((index, *start)) } else { None }
                },
            )
            .ok_or(Stop)?;
        self.captures[index] = Capture::Closed(start, at);
        let found = self.attempt(at, item, depth + 1)?;
        if found.is_none() {
            self.captures[index] = Capture::Open(start);
        }
        Ok(found)
    }

    /// Matches a back-reference such as `%1`, which is the same text as an earlier capture.
    fn repeated(&mut self, at: usize, digit: u8) -> Result<Option<usize>, Stop> {
        match self.captures.get(usize::from(digit.wrapping_sub(b'1'))).copied() {
            Some(Capture::Closed(start, end)) => {
                self.step((end - start) / 16)?;
                Ok(self.text[at..].starts_with(&self.text[start..end]).then_some(at + end - start))
            }
            Some(Capture::Position) => Ok(None),
            _ => Err(Stop),
        }
    }

    fn balanced(&mut self, at: usize, open: u8, close: u8) -> Result<Option<usize>, Stop> {
        if self.text.get(at) != Some(&open) {
            return Ok(None);
        }
        let mut unclosed = 1;
        for end in at + 1..self.text.len() {
            self.step(1)?;
            unclosed += if self.text[end] == close { -1 } else { i64::from(self.text[end] == open) };
            if unclosed == 0 {
                return Ok(Some(end + 1));
            }
        }
        Ok(None)
    }

    /// The single-character class that starts at `item`.
    fn class_at(&self, item: usize) -> Result<&[u8], Stop> {
        let rest = &self.pattern[item..];
        let length = match rest {
            [b'%', ..] => 2,
            [b'[', ..] => {
                let mut end = if rest.get(1) == Some(&b'^') { 2 } else { 1 };
                loop {
                    end += if *rest.get(end).ok_or(Stop)? == b'%' { 2 } else { 1 };
                    if rest.get(end) == Some(&b']') {
                        break end + 1;
                    }
                }
            }
            _ => 1,
        };
        rest.get(..length).ok_or(Stop)
    }

    fn accepts_at(&mut self, at: usize, item: usize, after: usize) -> Result<bool, Stop> {
        self.step(1 + (after - item) / 2)?;
        Ok(self.text.get(at).is_some_and(|&byte| accepts(&self.pattern[item..after], byte)))
    }
}

fn accepts(class: &[u8], byte: u8) -> bool {
    match class {
        [b'.'] => true,
        [b'%', letter] => in_named_class(*letter, byte),
        [b'[', b'^', set @ .., b']'] => !in_set(set, byte),
        [b'[', set @ .., b']'] => in_set(set, byte),
        _ => class == [byte],
    }
}

fn in_set(mut set: &[u8], byte: u8) -> bool {
    loop {
        let (found, rest) = match set {
            [] => return false,
            [b'%', letter, rest @ ..] => (in_named_class(*letter, byte), rest),
            [low, b'-', high, rest @ ..] => ((*low..=*high).contains(&byte), rest),
            [single, rest @ ..] => (*single == byte, rest),
        };
        if found {
            return true;
        }
        set = rest;
    }
}

fn in_named_class(letter: u8, byte: u8) -> bool {
    let found = match letter.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => byte.is_ascii_whitespace() || byte == 0x0b,
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return letter == byte,
    };
    found != letter.is_ascii_uppercase()
}

#[cfg(test)]
mod tests {
    use mlua::{Function, Lua, Value};
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn joined(parts: &'static str, most: usize) -> impl Strategy<Value = String> {
        vec(select(parts.split('|').collect::<Vec<_>>()), 0..most).prop_map(|parts| parts.concat())
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        /// A search that went another way than Lua's could be charged little for one that never ends.
        #[test]
        fn the_counted_search_finds_what_lua_finds(
            text in joined("a|b|1| |(|)|]|^", 12),
            pattern in joined("a|b|.|*|+|-|?|%d|%S|[a-c]|[^a]|[]a]|(|)|()|%1|%b()|%f[%w]|^|$", 6),
        ) {
            thread_local!(static LUA: Lua = Lua::new());
            let by_lua = LUA.with(|lua| {
                let gsub: Function = lua.load("string.gsub").eval().unwrap();
                gsub.call::<(Value, i64)>((&*text, &*pattern, "")).map(|(_, matches)| matches)
            });
            if let Ok(matches) = by_lua {
                let mut search = Search::new(text.as_bytes(), pattern.as_bytes(), i64::MAX).with_anchor();
                prop_assert_eq!(search.run(&mut Cursor::starting_at(0), i64::MAX), matches);
            }
        }
    }
}
