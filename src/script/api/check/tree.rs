//! Checks a Lua value and copies it out as a JSON tree, with ids resolved and defaults filled in.
//!
//! A definition takes this form until every patch has been applied to it. So do a generated level and a test's
//! options, which code outside `script` reads.

use std::cell::RefCell;
use std::collections::BTreeMap;

use mlua::{Function, Table, Value};
use serde::de::DeserializeOwned;
use serde_json::{Map, json};

use super::checker::{Checker, FromScript, for_each_entry, matching_type, read_list, takes};
use super::fault::Fault;
use crate::rules::schema::{COLLIDER, Presence, Shape, Ty};
use crate::rules::{Category, FunctionIndex, Json, PADDLE_TRACK, read_look};
use crate::sim::{Art, Collider, Color, Look, Name, PaddlePlan, Plain};

/// Marks the JSON of a patch that edits a list in place of replacing it.
pub const LIST_EDIT: &str = "$edit";
/// Marks the JSON of a patch that wraps a function in place of replacing it.
pub const WRAP: &str = "$wrap";

/// The values of definitions that JSON cannot hold. The tree has their positions in these lists.
#[derive(Default)]
pub struct Attachments {
    /// Each function, with the pack that wrote it.
    pub functions: Vec<(Function, String)>,
    pub data: Vec<Plain>,
    /// Which of the functions wrap others.
    pub wrappings: BTreeMap<FunctionIndex, Wrapping>,
}

pub struct Wrapping {
    /// The function that is wrapped, if there was one.
    pub original: Option<FunctionIndex>,
    /// The definition's field that has it, such as `on` or `next_level`.
    pub field: String,
}

pub struct TreeReader<'a> {
    pub checker: &'a Checker<'a>,
    /// Without this, functions and plain data are refused.
    pub attachments: Option<&'a RefCell<Attachments>>,
    /// In a patch nothing is required, no default is filled in, and lists can be edited.
    pub patching: bool,
    /// How many records the value is inside.
    pub depth: u32,
}

impl FromScript for Json {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        TreeReader { checker, attachments: None, patching: false, depth: 0 }.convert(ty, value)
    }
}

impl FromScript for Collider {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        parsed(&Json::convert(checker, ty, value)?)
    }
}

impl FromScript for Art {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        parsed(&Json::convert(checker, ty, value)?)
    }
}

impl FromScript for Look {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        read_look(&Json::convert(checker, ty, value)?).map_err(|error| Fault::sentence(error.to_string()))
    }
}

impl FromScript for PaddlePlan {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        parsed(&Json::convert(checker, ty, value)?)
    }
}

fn parsed<T: DeserializeOwned>(tree: &Json) -> Result<T, Fault> {
    T::deserialize(tree).map_err(|error| Fault::sentence(error.to_string()))
}

impl TreeReader<'_> {
    pub fn read(&self, ty: &Ty, value: &Value) -> Result<Json, Fault> {
        match (ty, value) {
            (Ty::Function(_), Value::Table(table)) if !table.raw_get::<Value>("wrap")?.is_nil() => {
                self.wrapper(ty, table)
            }
            _ => self.convert(matching_type(ty, value)?, value),
        }
    }

    fn wrapper(&self, ty: &Ty, table: &Table) -> Result<Json, Fault> {
        if !self.patching {
            let message =
                "there is nothing to wrap here; `wrap` is for a patch, or a definition with `extends`";
            return Err(Fault::sentence(message.to_owned()));
        }
        let mut wrapper = Json::Null;
        for_each_entry(table, |key, value| match key {
            "wrap" => self.convert(matching_type(ty, value)?, value).map(|position| wrapper = position),
            _ => Err(Fault::sentence(format!("a wrapper has only `wrap`, not `{key}`"))),
        })?;
        Ok(json!({ WRAP: wrapper }))
    }

    fn convert(&self, ty: &Ty, value: &Value) -> Result<Json, Fault> {
        let checker = self.checker;
        let mismatch = || Fault::mismatch(ty, value);
        Ok(match (*ty, value) {
            (Ty::Bool, _) => bool::convert(checker, ty, value)?.into(),
            (Ty::Integer(..) | Ty::Points | Ty::Handle, _) => i64::convert(checker, ty, value)?.into(),
            (Ty::Number(..), _) => f64::convert(checker, ty, value)?.into(),
            (Ty::Text(_), _) => String::convert(checker, ty, value)?.into(),
            (Ty::Color, _) => Color::convert(checker, ty, value)?.to_string().into(),
            (Ty::Choice(_), _) => <&str>::convert(checker, ty, value)?.into(),
            (Ty::Id(_), _) => Name::convert(checker, ty, value)?.to_string().into(),
            (Ty::Function(_), Value::Function(function)) => {
                let functions = &mut self.attachments.ok_or_else(mismatch)?.borrow_mut().functions;
                functions.push((function.clone(), checker.pack.to_owned()));
                (functions.len() - 1).into()
            }
            (Ty::Plain, _) => {
                let data = &mut self.attachments.ok_or_else(mismatch)?.borrow_mut().data;
                data.push(Plain::convert(checker, ty, value)?);
                (data.len() - 1).into()
            }
            (Ty::Pair(min, max), Value::Table(table)) => match self.list(&Ty::Number(min, max), table)? {
                pair if pair.len() == 2 => pair.into(),
                _ => return Err(mismatch()),
            },
            (Ty::List(item), Value::Table(table))
                if self.patching && table.raw_len() == 0 && !table.is_empty() =>
            {
                self.list_edit(item, table)?
            }
            (Ty::List(item), Value::Table(table)) => self.list(item, table)?.into(),
            (Ty::Map(keys, item), Value::Table(table)) => self.map(keys, item, table)?,
            (Ty::Handlers, Value::Table(table)) => {
                self.map(Some(Category::Event), &Ty::Function(""), table)?
            }
            (Ty::Record(shape), _) => self.record(shape, value)?,
            _ => return Err(mismatch()),
        })
    }

    fn list(&self, item: &Ty, table: &Table) -> Result<Vec<Json>, Fault> {
        read_list(table, |value| self.read(item, value))
    }

    fn list_edit(&self, item: &Ty, table: &Table) -> Result<Json, Fault> {
        let mut edits = Map::new();
        for_each_entry(table, |key, value| {
            let edit = match (key, value) {
                ("before" | "after", _) => self.read(item, value)?,
                ("append" | "insert" | "remove", Value::Table(items)) => self.list(item, items)?.into(),
                ("append" | "insert" | "remove", _) => vec![self.read(item, value)?].into(),
                _ => {
                    return Err(Fault::sentence(format!(
                        "a list can be edited with append, insert, remove, before, after, not `{key}`"
                    )));
                }
            };
            edits.insert(key.to_owned(), edit);
            Ok(())
        })?;
        Ok(json!({ LIST_EDIT: edits }))
    }

    fn map(&self, keys: Option<Category>, item: &Ty, table: &Table) -> Result<Json, Fault> {
        let mut map = Map::new();
        for_each_entry(table, |key, value| {
            let key = match keys {
                Some(category) => self.checker.resolve(category, key)?.to_string(),
                None => key.to_owned(),
            };
            // In a patch, `false` takes an entry away.
            let removed = self.patching && value.as_boolean() == Some(false) && !takes(item, value);
            map.insert(key, if removed { Json::Null } else { self.read(item, value)? });
            Ok(())
        })?;
        Ok(map.into())
    }

    fn record(&self, shape: &'static Shape, value: &Value) -> Result<Json, Fault> {
        // Groups nest, so without a limit one that holds itself would be read for ever.
        const MAX_DEPTH: u32 = 16;
        if self.depth >= MAX_DEPTH {
            return Err(Fault::sentence("these tables nest too deeply; does one hold itself?".to_owned()));
        }
        let (mut record, inner) = (Map::new(), Self { depth: self.depth + 1, ..*self });
        self.checker.for_each_field(&Ty::Record(shape), value, &mut |field, value| {
            record.insert(field.name.to_owned(), inner.read(&field.ty, value)?);
            Ok(())
        })?;
        if self.patching {
            return Ok(record.into());
        }
        for field in shape.fields() {
            if record.contains_key(field.name) {
                continue;
            }
            match field.presence {
                Presence::Optional => {}
                Presence::Required => return Err(Fault::missing(field.name)),
                Presence::Default(json) => _ = record.insert(field.name.to_owned(), default_value(json)),
            }
        }
        let record = record.into();
        // A collider's or a track's fields depend on each other. Checking that here gives a mistake its own line.
        if shape.name == COLLIDER.name {
            parsed::<Collider>(&record)?;
        } else if shape.name == PADDLE_TRACK.name {
            parsed::<PaddlePlan>(&record)?;
        }
        Ok(record)
    }
}

/// The value of a [`Presence::Default`].
pub fn default_value(json: &str) -> Json {
    // The commonest defaults skip the parser.
    match json {
        "0" => 0.into(),
        "1" => 1.into(),
        "false" => false.into(),
        other => other.parse().unwrap_or_default(),
    }
}
