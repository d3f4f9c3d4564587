//! A profile's data, and its JSON.
//!
//! A list is an array, and any other table is an object. A key that is not text is written in brackets, like `"[3]"`,
//! and so text that starts with a bracket gets a second one. A value that JSON lacks is written as such a key, under
//! the key `"[]"`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::Json;
use crate::sim::{Key, Plain, Slot};

/// The most that one pack's profiles can take together. It is about 30,000 numbers.
pub(crate) const MAX_PROFILE_BYTES: usize = 1 << 20;
const MAX_DEPTH: usize = 16;
const SCALAR: &str = "[]";

/// A table of plain data in which no part is shared, so that each value has one path.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "Json", try_from = "Json")]
pub(crate) struct Tree(pub BTreeMap<Key, Data>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Data {
    Scalar(Key),
    Table(Tree),
}

/// Why some data cannot be a profile. Each message follows the data's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum TreeError {
    #[error("has tables more than {MAX_DEPTH} deep, or one that holds itself")]
    TooDeep,
    #[error("is over the limit of {} MB", MAX_PROFILE_BYTES >> 20)]
    TooLarge,
    #[error("must be a table")]
    NotATable,
}

impl Tree {
    /// Copies a table. A part that it has in two places becomes two.
    pub fn of(plain: &Plain) -> Result<Self, TreeError> {
        Data::of(plain, &plain.root, 0, &mut { MAX_PROFILE_BYTES })?.into_table()
    }

    /// Makes a table with these fields.
    pub fn of_fields<'a>(fields: impl Iterator<Item = (&'a String, &'a Plain)>) -> Result<Self, TreeError> {
        let mut room = MAX_PROFILE_BYTES;
        let entries = fields
            .map(|(name, plain)| Ok((Key::Text(name.clone()), Data::of(plain, &plain.root, 1, &mut room)?)));
        entries.collect::<Result<_, _>>().map(Self)
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let value = |data: &Data| match data {
            Data::Scalar(scalar) => scalar.bytes(),
            Data::Table(tree) => tree.bytes(),
        };
        Key::BYTES + self.0.iter().map(|(key, data)| key.bytes() + value(data)).sum::<usize>()
    }

    /// The number that it has under this name.
    pub fn number(&self, name: &str) -> Option<f64> {
        match self.0.get(&Key::Text(name.to_owned()))? {
            Data::Scalar(Key::Integer(integer)) => Some(*integer as f64),
            Data::Scalar(Key::Float(bits)) => Some(f64::from_bits(*bits)),
            _ => None,
        }
    }

    /// Adds each named field that `declared` has and this lacks, at every depth.
    pub fn fill_from(&mut self, declared: &Self) {
        for (key, fresh) in declared.0.iter().filter(|(key, _)| matches!(key, Key::Text(_))) {
            let own = self.0.entry(key.clone()).or_insert_with(|| fresh.clone());
            if let (Data::Table(own), Data::Table(fresh)) = (own, fresh) {
                own.fill_from(fresh);
            }
        }
    }

    /// Whether its keys are 1, 2, 3 and so on, or it has none.
    pub(super) fn is_list(&self) -> bool {
        (1..).zip(self.0.keys()).all(|(index, key)| *key == Key::Integer(index))
    }

    pub(super) fn of_list(items: impl Iterator<Item = Data>) -> Self {
        Self((1..).map(Key::Integer).zip(items).collect())
    }
}

impl Data {
    fn of(plain: &Plain, slot: &Slot, depth: usize, room: &mut usize) -> Result<Self, TreeError> {
        let spend = |room: &mut usize, bytes| {
            room.checked_sub(bytes).map(|left| *room = left).ok_or(TreeError::TooLarge)
        };
        match slot {
            Slot::Nil => Err(TreeError::NotATable),
            Slot::Scalar(scalar) => spend(room, scalar.bytes()).map(|()| Self::Scalar(scalar.clone())),
            Slot::Table(_) if depth >= MAX_DEPTH => Err(TreeError::TooDeep),
            Slot::Table(_) => {
                spend(room, Key::BYTES)?;
                let entries = plain.entries(slot).iter().map(|(key, value)| {
                    spend(room, key.bytes())?;
                    Ok((key.clone(), Self::of(plain, value, depth + 1, room)?))
                });
                Ok(Self::Table(Tree(entries.collect::<Result<_, _>>()?)))
            }
        }
    }

    fn into_table(self) -> Result<Tree, TreeError> {
        if let Self::Table(tree) = self { Ok(tree) } else { Err(TreeError::NotATable) }
    }

    /// JSON's `null` is Lua's `nil`.
    fn from_json(json: Json, depth: usize) -> Result<Option<Self>, TreeError> {
        let scalar = |key| Ok(Some(Self::Scalar(key)));
        let entries: Vec<_> = match json {
            Json::Null => return Ok(None),
            Json::Bool(flag) => return scalar(Key::Bool(flag)),
            Json::Number(number) => {
                let float = || Key::Float(number.as_f64().unwrap_or_default().to_bits());
                return scalar(number.as_i64().map_or_else(float, Key::Integer));
            }
            Json::String(text) => return scalar(Key::Text(text)),
            Json::Array(items) => (1..).map(Key::Integer).zip(items).collect(),
            Json::Object(fields) => match fields.get(SCALAR).and_then(Json::as_str) {
                Some(text) => return scalar(read_key(text)),
                None => fields.into_iter().map(|(key, value)| (read_key(&key), value)).collect(),
            },
        };
        if depth >= MAX_DEPTH {
            return Err(TreeError::TooDeep);
        }
        let mut tree = Tree::default();
        for (key, value) in entries {
            tree.0.extend(Self::from_json(value, depth + 1)?.map(|value| (key, value)));
        }
        Ok(Some(Self::Table(tree)))
    }

    fn into_json(self) -> Json {
        match self {
            Self::Table(tree) => tree.into(),
            Self::Scalar(Key::Bool(flag)) => flag.into(),
            Self::Scalar(Key::Integer(number)) => number.into(),
            Self::Scalar(Key::Float(bits)) if f64::from_bits(bits).is_finite() => f64::from_bits(bits).into(),
            Self::Scalar(Key::Text(text)) => text.into(),
            Self::Scalar(other) => serde_json::json!({ SCALAR: write_key(other) }),
        }
    }
}

impl From<Tree> for Json {
    fn from(tree: Tree) -> Self {
        if tree.is_list() && !tree.0.is_empty() {
            tree.0.into_values().map(Data::into_json).collect()
        } else {
            tree.0.into_iter().map(|(key, value)| (write_key(key), value.into_json())).collect()
        }
    }
}

impl TryFrom<Json> for Tree {
    type Error = String;

    fn try_from(json: Json) -> Result<Self, String> {
        let tree = Data::from_json(json, 0).and_then(|data| data.ok_or(TreeError::NotATable)?.into_table());
        tree.map_err(|error| format!("a profile {error}"))
    }
}

fn write_key(key: Key) -> String {
    match key {
        Key::Bool(flag) => format!("[{flag}]"),
        Key::Integer(number) => format!("[{number}]"),
        Key::Float(bits) => format!("[{:?}]", f64::from_bits(bits)),
        Key::Bytes(bytes) => format!("[bytes {bytes}]"),
        Key::Text(text) if text.starts_with('[') => format!("[{text}"),
        Key::Text(text) => text,
    }
}

fn read_key(text: &str) -> Key {
    let bracketed = || {
        let rest = text.strip_prefix('[')?;
        if rest.starts_with('[') {
            return Some(Key::Text(rest.to_owned()));
        }
        let inside = rest.strip_suffix(']')?;
        let float = || inside.parse().ok().filter(|number: &f64| !number.is_nan()).map(f64::to_bits);
        (inside.parse().ok().map(Key::Bool))
            .or_else(|| inside.parse().ok().map(Key::Integer))
            .or_else(|| float().map(Key::Float))
            .or_else(|| inside.strip_prefix("bytes ").map(|bytes| Key::Bytes(bytes.to_owned())))
    };
    bracketed().unwrap_or_else(|| Key::Text(text.to_owned()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn key() -> impl Strategy<Value = Key> {
        let float = prop_oneof![any::<f64>(), Just(f64::INFINITY), Just(f64::NEG_INFINITY), Just(2.0)];
        prop_oneof![
            any::<bool>().prop_map(Key::Bool),
            prop_oneof![any::<i64>(), 0..4_i64].prop_map(Key::Integer),
            float.prop_map(|number| Key::Float(number.to_bits())),
            "[\\[\\]1.aé]{0,4}".prop_map(Key::Text),
            "[\u{ff}\\]]{1,3}".prop_map(Key::Bytes),
        ]
    }

    proptest! {
        #[test]
        fn any_data_comes_back_from_its_json(
            data in key().prop_map(Data::Scalar).prop_recursive(4, 30, 4, |inner| {
                prop::collection::btree_map(key(), inner, 0..4).prop_map(|entries| Data::Table(Tree(entries)))
            })
        ) {
            let tree = Tree::of_list([data].into_iter());
            let json = serde_json::to_string(&tree).unwrap();
            prop_assert_eq!(serde_json::from_str::<Tree>(&json).unwrap(), tree);
        }
    }
}
