//! A value as it is written, with its place in the file.

use std::collections::BTreeMap;

pub struct Node {
    /// The byte offset of its first character.
    pub at: usize,
    pub value: Value,
    /// The mistake that cut a list or an object short. It has the items that came before that.
    pub fault: Option<Box<Fault>>,
}

pub enum Value {
    Scalar(serde_json::Value),
    /// The parts of a name such as `Game.Palettes.dusk`.
    Name(Vec<String>),
    List(Vec<Node>),
    Object(BTreeMap<String, Node>),
    /// Something that would have to be run, such as a call or a sum.
    Code,
}

pub struct Fault {
    pub at: usize,
    pub message: String,
}

impl Fault {
    pub fn new(at: usize, message: impl Into<String>) -> Self {
        Self { at, message: message.into() }
    }
}

impl Node {
    pub fn as_str(&self) -> Option<&str> {
        if let Value::Scalar(scalar) = &self.value { scalar.as_str() } else { None }
    }

    pub fn as_list(&self) -> Option<&[Self]> {
        if let Value::List(items) = &self.value { Some(items) } else { None }
    }

    pub fn as_object(&self) -> Option<&BTreeMap<String, Self>> {
        if let Value::Object(fields) = &self.value { Some(fields) } else { None }
    }

    /// An object's field, or a list's item if `key` is a number.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.as_object()
            .map_or_else(|| self.as_list()?.get(key.parse::<usize>().ok()?), |fields| fields.get(key))
    }

    /// A list's items or an object's fields, in the order in which they are written.
    pub fn children(&self) -> Vec<&Self> {
        let fields = self.as_object().into_iter().flat_map(BTreeMap::values);
        let mut children: Vec<_> = self.as_list().into_iter().flatten().chain(fields).collect();
        children.sort_by_key(|child| child.at);
        children
    }

    /// The first mistake in it, at any depth.
    pub fn first_fault(&self) -> Option<&Fault> {
        let inner = self.children().into_iter().find_map(Self::first_fault);
        inner.into_iter().chain(self.fault.as_deref()).min_by_key(|fault| fault.at)
    }

    /// About how many characters it takes to write.
    pub fn size(&self) -> usize {
        let keys: usize = self.as_object().into_iter().flat_map(BTreeMap::keys).map(String::len).sum();
        let text = self.as_str().map_or(0, |text| text.chars().count());
        2 + keys + text + self.children().into_iter().map(Self::size).sum::<usize>()
    }

    pub(super) fn has_code(&self) -> bool {
        matches!(self.value, Value::Code) || self.children().into_iter().any(Self::has_code)
    }
}
