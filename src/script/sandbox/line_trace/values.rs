//! Copies of Lua values as they were at one step.

use std::fmt;

use crate::rules::Place;
use crate::script::sandbox::literals::{float_text, is_lua_name, quoted};

#[derive(Default)]
pub struct StepValues {
    pub locals: Vec<Variable>,
    pub upvalues: Vec<Variable>,
    /// The tables that are shown in every function, such as the event.
    pub watched: Vec<Variable>,
    /// What the function returns, if the step is its return.
    pub results: Vec<TracedValue>,
}

pub struct Variable {
    pub name: String,
    pub value: TracedValue,
}

#[derive(Clone, PartialEq)]
pub enum TracedValue {
    Nil,
    Bool(bool),
    Integer(i64),
    /// A float's bits, so that NaN equals itself.
    Float(u64),
    /// A string's start, and the length in bytes of all of it if that is more.
    Text(String, Option<usize>),
    Table(TracedTable),
    /// A table that is inside itself.
    OuterTable,
    /// A function, with its first line if a script defines it.
    Function(Option<Box<Place>>),
    /// Any other value, by the name of its type.
    Other(&'static str),
}

#[derive(Clone, Default, PartialEq)]
pub struct TracedTable {
    /// Its keys and their values, with numbers first.
    pub entries: Vec<(TracedValue, TracedValue)>,
    /// Whether a limit has left some or all of the entries out.
    pub is_cut: bool,
}

impl TracedTable {
    pub fn get(&self, key: &TracedValue) -> Option<&TracedValue> {
        let position = self.entries.binary_search_by(|(own, _)| own.compare_keys(key)).ok()?;
        Some(&self.entries[position].1)
    }
}

impl TracedValue {
    /// The text of a key that can follow a dot.
    pub fn as_name(&self) -> Option<&str> {
        let Self::Text(text, None) = self else { return None };
        is_lua_name(text).then_some(text)
    }

    /// Puts keys in an order that does not depend on how their table lies in memory.
    pub(super) fn compare_keys(&self, other: &Self) -> std::cmp::Ordering {
        match (self, other) {
            (Self::Integer(a), Self::Integer(b)) => a.cmp(b),
            (Self::Text(a, _), Self::Text(b, _)) => a.cmp(b),
            _ => {
                let rank = |key: &Self| match key {
                    Self::Integer(_) => (0, String::new()),
                    Self::Text(..) => (1, String::new()),
                    key => (2, key.to_string()),
                };
                rank(self).cmp(&rank(other))
            }
        }
    }
}

/// One line, much as Lua would write it. Of a table it gives only the first few entries.
impl fmt::Display for TracedValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const SHOWN_ENTRIES: usize = 6;
        match self {
            Self::Nil => f.write_str("nil"),
            Self::Bool(flag) => write!(f, "{flag}"),
            Self::Integer(number) => write!(f, "{number}"),
            Self::Float(bits) => f.write_str(&float_text(f64::from_bits(*bits))),
            Self::Text(text, None) => f.write_str(&quoted(text)),
            Self::Text(text, Some(bytes)) => write!(f, "{}… ({bytes} bytes)", quoted(text)),
            Self::Table(TracedTable { entries, is_cut }) => {
                let shown = (1..).zip(entries.iter().take(SHOWN_ENTRIES)).map(|(position, (key, value))| {
                    let value =
                        if let Self::Table(_) = value { "{…}".to_owned() } else { value.to_string() };
                    match (key, key.as_name()) {
                        (Self::Integer(index), _) if *index == position => value,
                        (_, Some(name)) => format!("{name} = {value}"),
                        _ => format!("[{key}] = {value}"),
                    }
                });
                let more = (*is_cut || entries.len() > SHOWN_ENTRIES).then(|| "…".to_owned());
                let parts: Vec<_> = shown.chain(more).collect();
                if parts.is_empty() { f.write_str("{}") } else { write!(f, "{{ {} }}", parts.join(", ")) }
            }
            Self::OuterTable => f.write_str("(a table that it is in)"),
            Self::Function(_) => f.write_str("function"),
            Self::Other(name) => f.write_str(name),
        }
    }
}
