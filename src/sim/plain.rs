//! Scripts' data, as Rust holds it.

/// A script's plain data, held outside Lua. Tables refer to each other by position, so one that
/// is shared or contains itself comes back the same way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plain {
    pub root: Slot,
    /// The entries of each table, sorted by key.
    pub tables: Vec<Vec<(Key, Slot)>>,
}

impl Plain {
    /// The entries of the table in `slot`, or none if it holds no table.
    pub fn entries(&self, slot: &Slot) -> &[(Key, Slot)] {
        let Slot::Table(position) = slot else { return &[] };
        self.tables.get(*position as usize).map_or(&[], Vec::as_slice)
    }

    /// A part of it as Lua would write it, cut short if it is long or deep.
    pub fn describe(&self, slot: &Slot) -> String {
        self.describe_within(slot, 6, &mut 200)
    }

    fn describe_within(&self, slot: &Slot, depth: u32, entries_left: &mut u32) -> String {
        match slot {
            Slot::Nil => return "nil".to_owned(),
            Slot::Scalar(scalar) => return scalar.to_string(),
            Slot::Table(_) => {}
        }
        let mut parts = Vec::new();
        for (position, (key, value)) in (1..).zip(self.entries(slot)) {
            if depth == 0 || *entries_left == 0 {
                parts.push("…".to_owned());
                break;
            }
            *entries_left -= 1;
            let value = self.describe_within(value, depth - 1, entries_left);
            parts.push(match key {
                Key::Integer(index) if *index == position => value,
                Key::Text(name) if name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') => {
                    format!("{name:.80} = {value}")
                }
                key => format!("[{key}] = {value}"),
            });
        }
        if parts.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", parts.join(", ")) }
    }

    /// The same data with each string changed, keys included. It is for showing, as the keys may no longer be sorted.
    pub(crate) fn map_text(mut self, change: impl Fn(&str) -> String) -> Self {
        let change_key = |key: &mut Key| {
            if let Key::Text(text) = key {
                *text = change(text);
            }
        };
        let change_slot = |slot: &mut Slot| {
            if let Slot::Scalar(key) = slot {
                change_key(key);
            }
        };
        change_slot(&mut self.root);
        for (key, slot) in self.tables.iter_mut().flatten() {
            change_key(key);
            change_slot(slot);
        }
        self
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let slot = |slot: &Slot| if let Slot::Scalar(scalar) = slot { scalar.bytes() } else { Key::BYTES };
        slot(&self.root)
            + self.tables.iter().flatten().map(|(name, value)| name.bytes() + slot(value)).sum::<usize>()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Slot {
    #[default]
    Nil,
    Scalar(Key),
    Table(u32),
}

/// A value that can also be a table's key.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    Bool(bool),
    Integer(i64),
    /// The bits of an `f64`, so that keys can be ordered and compared exactly.
    Float(u64),
    Text(String),
    /// A string that is not UTF-8, with a character for each byte.
    Bytes(String),
}

impl Key {
    /// About how much memory a value takes, apart from its text.
    pub(crate) const BYTES: usize = 16;

    pub(crate) fn bytes(&self) -> usize {
        match self {
            Self::Text(text) | Self::Bytes(text) => Self::BYTES + text.len(),
            _ => Self::BYTES,
        }
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Bool(flag) => write!(f, "{flag}"),
            Self::Integer(number) => write!(f, "{number}"),
            // Most of the engine's numbers are `f32`, and would show rounding noise as `f64`.
            Self::Float(bits) => write!(f, "{:?}", f64::from_bits(*bits) as f32),
            Self::Text(text) | Self::Bytes(text) => write!(f, "{:?}", format!("{text:.200}")),
        }
    }
}
