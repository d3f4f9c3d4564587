use serde::{Deserialize, Serialize};

/// A script's plain data, held outside Lua. Tables refer to each other by position, so one that
/// is shared or contains itself comes back the same way.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plain {
    pub root: Slot,
    /// Entries are sorted by key.
    pub tables: Vec<Vec<(Key, Slot)>>,
}

impl Plain {
    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let key = |key: &Key| match key {
            Key::Text(text) | Key::Bytes(text) => 16 + text.len(),
            _ => 16,
        };
        let slot = |slot: &Slot| if let Slot::Scalar(scalar) = slot { key(scalar) } else { 16 };
        slot(&self.root)
            + self.tables.iter().flatten().map(|(name, value)| key(name) + slot(value)).sum::<usize>()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    #[default]
    Nil,
    Scalar(Key),
    Table(u32),
}

/// A value that can also be a table's key.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Bool(bool),
    Integer(i64),
    /// The bits of an `f64`, because JSON cannot write infinity.
    Float(u64),
    Text(String),
    /// A string that is not UTF-8, with a character for each byte.
    Bytes(String),
}
