//! Checks a Lua value against a type, and copies it out as JSON with ids resolved.

use std::cell::RefCell;

use mlua::{Function, Lua, Table, Value};
use serde_json::{Map, json};

use super::{Presence, Shape, Ty};
use crate::pack::suggestion;
use crate::script::names::Names;
use crate::script::plain::{self, NotPlain, Packed};
use crate::script::sandbox::budget;
use crate::script::{Category, Json, locate};
use crate::sim::{Color, Key};

/// Marks the JSON of a patch that edits a list in place of replacing it.
pub const LIST_EDIT: &str = "$edit";

/// What is wrong with a value, and the keys that lead to it.
#[derive(Debug)]
pub struct Fault {
    pub path: Vec<String>,
    problem: Wrong,
}

#[derive(Debug)]
enum Wrong {
    /// Reads on from the value's name: "must be a number".
    Value(String),
    /// A sentence of its own: "unknown field `x`".
    Name(String),
    Data(NotPlain),
}

impl Fault {
    fn value(text: String) -> Self {
        Self { path: Vec::new(), problem: Wrong::Value(text) }
    }

    fn name(text: String) -> Self {
        Self { path: Vec::new(), problem: Wrong::Name(text) }
    }

    fn under(mut self, key: &str) -> Self {
        self.path.insert(0, key.to_owned());
        self
    }

    /// `root` names the checked value itself.
    pub fn describe(&self, root: &str) -> String {
        let name = if self.path.is_empty() { root.to_owned() } else { self.path.join(".") };
        match &self.problem {
            Wrong::Value(text) => format!("`{name}` {text}"),
            Wrong::Name(text) => text.clone(),
            Wrong::Data(data) => data.describe(&name),
        }
    }
}

impl From<mlua::Error> for Fault {
    fn from(error: mlua::Error) -> Self {
        Self::name(locate::cause(&error))
    }
}

pub struct Checker<'a> {
    pub lua: &'a Lua,
    pub names: &'a Names,
    /// The pack whose bare names these are.
    pub pack: &'a str,
    /// Where functions go, each with its pack. The JSON holds their positions.
    pub functions: Option<&'a RefCell<Vec<(Function, String)>>>,
    /// Nothing is required, no default is filled in, and lists can be edited.
    pub patching: bool,
}

impl Checker<'_> {
    pub fn check(&self, ty: &Ty, value: &Value) -> Result<Json, Fault> {
        budget::charge(plain::cost_of(value))?;
        let mismatch = || Fault::value(format!("must be {}, not {}", expectation(ty), show(value)));
        if !takes(ty, value) {
            return Err(mismatch());
        }
        let number = value.as_f64().or(value.as_i64().map(|whole| whole as f64));
        let whole =
            value.as_i64().or(number.filter(|number| number.fract() == 0.0).map(|number| number as i64));
        let text = || value.to_string().map_err(|_| Fault::value("must be valid UTF-8".to_owned()));
        Ok(match (*ty, value) {
            (Ty::Bool, _) => json!(value.as_boolean()),
            (Ty::Integer(min, max), _) => {
                json!(whole.filter(|whole| (min..=max).contains(whole)).ok_or_else(mismatch)?)
            }
            (Ty::Number(min, max), _) => {
                json!(number.filter(|number| (min..=max).contains(number)).ok_or_else(mismatch)?)
            }
            (Ty::Points, _) => {
                let rounded = number.filter(|number| !number.is_nan()).map(|number| number.round() as i64);
                json!(value.as_i64().or(rounded).ok_or_else(mismatch)?)
            }
            (Ty::Handle, _) => json!(whole.filter(|&id| id >= 0).ok_or_else(mismatch)?),
            (Ty::Text(most), _) => {
                json!(Some(text()?).filter(|text| text.chars().count() <= most).ok_or_else(mismatch)?)
            }
            (Ty::Color, _) => json!(text()?.parse::<Color>().map_err(|_| mismatch())?),
            (Ty::Choice(choices), _) => match text()? {
                choice if choices.contains(&choice.as_str()) => json!(choice),
                wrong if choices.len() > 8 => {
                    return Err(Fault::value(format!(
                        "cannot be \"{wrong:.40}\"{}",
                        suggestion(&wrong, choices)
                    )));
                }
                _ => return Err(mismatch()),
            },
            (Ty::Id(category), _) => json!(self.resolve(category, &text()?)?),
            (Ty::Either(options), _) => {
                self.check(options.iter().find(|ty| takes(ty, value)).ok_or_else(mismatch)?, value)?
            }
            (Ty::Function(_), Value::Function(function)) => {
                let mut functions = self.functions.ok_or_else(mismatch)?.borrow_mut();
                functions.push((function.clone(), self.pack.to_owned()));
                json!(functions.len() - 1)
            }
            (Ty::Plain, _) => match plain::capture_strictly(self.lua, value) {
                Ok(data) => budget::charge(data.bytes() as i64 / 2).map(|()| Packed(data).to_json())?,
                Err(data) => return Err(Fault { path: Vec::new(), problem: Wrong::Data(data) }),
            },
            (Ty::Pair(min, max), Value::Table(table)) => {
                let pair = self.list(&Ty::Number(min, max), table)?;
                json!(Some(pair).filter(|pair| pair.len() == 2).ok_or_else(mismatch)?)
            }
            (Ty::List(item), Value::Table(table))
                if self.patching && table.raw_len() == 0 && !table.is_empty() =>
            {
                self.list_edit(item, table)?
            }
            (Ty::List(item), Value::Table(table)) => Json::Array(self.list(item, table)?),
            (Ty::Map(keys, item), Value::Table(table)) => self.map(keys, item, table)?,
            (Ty::Handlers, Value::Table(table)) => {
                self.map(Some(Category::Event), &Ty::Function(""), table)?
            }
            (Ty::Record(shape), Value::Table(table)) => self.record(shape, table)?,
            _ => return Err(mismatch()),
        })
    }

    fn resolve(&self, category: Category, name: &str) -> Result<String, Fault> {
        if let Some(id) = self.names.find(category, self.pack, name) {
            return Ok(id.to_string());
        }
        // Looking for a near name compares with every id.
        budget::charge(200 * self.names.all(category).count() as i64)?;
        self.names.resolve(category, self.pack, name).map(|id| id.to_string()).map_err(Fault::name)
    }

    fn list(&self, item: &Ty, table: &Table) -> Result<Vec<Json>, Fault> {
        let keys = plain::sorted_keys(table)?;
        let items = (1..).zip(keys).map(|(position, key)| match key {
            Key::Integer(found) if found == position => self
                .check(item, &table.raw_get(position)?)
                .map_err(|fault| fault.under(&position.to_string())),
            other => Err(Fault::value(format!(
                "must be a list with no gaps, but has the key `{}`",
                plain::key_text(&other)
            ))),
        });
        items.collect()
    }

    fn list_edit(&self, item: &Ty, table: &Table) -> Result<Json, Fault> {
        const EDITS: [&str; 5] = ["append", "insert", "remove", "before", "after"];
        let edits = self.entries(table, |key, value| {
            Ok((
                key.to_owned(),
                match (key, value) {
                    ("before" | "after", _) => self.check(item, value)?,
                    ("append" | "insert" | "remove", Value::Table(items)) => {
                        Json::Array(self.list(item, items)?)
                    }
                    ("append" | "insert" | "remove", _) => json!([self.check(item, value)?]),
                    _ => {
                        return Err(Fault::name(format!(
                            "a list can be edited with {}, not `{key}`",
                            EDITS.join(", ")
                        )));
                    }
                },
            ))
        })?;
        Ok(json!({ LIST_EDIT: edits }))
    }

    fn map(&self, keys: Option<Category>, item: &Ty, table: &Table) -> Result<Json, Fault> {
        let entries = self.entries(table, |key, value| {
            let key = keys.map_or_else(|| Ok(key.to_owned()), |category| self.resolve(category, key))?;
            // In a patch, `false` takes an entry away.
            let removed = self.patching && value.as_boolean() == Some(false) && !takes(item, value);
            Ok((key, if removed { Json::Null } else { self.check(item, value)? }))
        });
        entries.map(Json::Object)
    }

    fn record(&self, shape: &Shape, table: &Table) -> Result<Json, Fault> {
        let mut record = self.entries(table, |key, value| {
            let unknown = || {
                format!("unknown field `{key}`{}", suggestion(key, shape.fields().map(|field| field.name)))
            };
            let field = shape.field(key).ok_or_else(|| Fault::name(unknown()))?;
            Ok((key.to_owned(), self.check(&field.ty, value)?))
        })?;
        for field in shape.fields().filter(|_| !self.patching) {
            match field.presence {
                _ if record.contains_key(field.name) => {}
                Presence::Optional => {}
                Presence::Required => return Err(Fault::value("is missing".to_owned()).under(field.name)),
                Presence::Default(text) => drop(record.insert(field.name.to_owned(), default_value(text))),
            }
        }
        Ok(Json::Object(record))
    }

    /// Converts each entry of a table whose keys are strings.
    fn entries(
        &self,
        table: &Table,
        convert: impl Fn(&str, &Value) -> Result<(String, Json), Fault>,
    ) -> Result<Map<String, Json>, Fault> {
        let entries = plain::sorted_entries(table)?.into_iter().map(|(key, value)| match key {
            Key::Text(key) => {
                let value = value.map_or_else(|| table.raw_get(key.as_str()), Ok)?;
                convert(&key, &value).map_err(|fault| fault.under(&key))
            }
            other => Err(Fault::value(format!(
                "must have named fields, but has the key {}",
                plain::key_text(&other)
            ))),
        });
        entries.collect()
    }
}

/// What a [`Presence::Default`] stands for.
pub fn default_value(json: &str) -> Json {
    match json {
        "0" => 0.into(),
        "1" => 1.into(),
        "false" => false.into(),
        other => other.parse().unwrap_or_default(),
    }
}

/// Whether `value` is the right type of Lua value, whatever is in it.
fn takes(ty: &Ty, value: &Value) -> bool {
    let numeric = value.is_integer() || value.is_number();
    match ty {
        Ty::Bool => value.is_boolean(),
        Ty::Integer(..) | Ty::Number(..) | Ty::Points | Ty::Handle => numeric,
        Ty::Text(_) => value.is_string() || numeric,
        Ty::Color | Ty::Choice(_) | Ty::Id(_) => value.is_string(),
        Ty::Pair(..) | Ty::List(_) | Ty::Map(..) | Ty::Record(_) | Ty::Handlers => value.is_table(),
        Ty::Either(options) => options.iter().any(|option| takes(option, value)),
        Ty::Function(_) => value.is_function(),
        Ty::Plain => true,
        Ty::Class(_) => false,
    }
}

/// What a value of this type is, in words.
pub(super) fn expectation(ty: &Ty) -> String {
    let range = |min: f64, max: f64| match (min <= -1e5, max >= 1e5) {
        (true, true) => String::new(),
        (false, true) => format!(" from {min}"),
        _ => format!(" from {min} to {max}"),
    };
    match *ty {
        Ty::Bool => "true or false".to_owned(),
        Ty::Integer(min, max) => format!("a whole number{}", range(min as f64, max as f64)),
        Ty::Number(min, max) if max >= 1e5 => format!("a number{} up to {max:e}", range(min, max)),
        Ty::Number(min, max) => format!("a number{}", range(min, max)),
        Ty::Points => "a number".to_owned(),
        Ty::Text(1) => "one character".to_owned(),
        Ty::Text(most) => format!("a string of up to {most} characters"),
        Ty::Color => "a colour like \"#88ccff\"".to_owned(),
        Ty::Choice(choices) => {
            choices.iter().map(|choice| format!("\"{choice}\"")).collect::<Vec<_>>().join(" or ")
        }
        Ty::Id(category) => format!("the id of a {}", category.noun()),
        Ty::Handle => "a handle".to_owned(),
        Ty::Pair(..) => "a list of two numbers".to_owned(),
        Ty::List(_) => "a list".to_owned(),
        Ty::Map(..) | Ty::Record(_) | Ty::Handlers => "a table".to_owned(),
        Ty::Either(options) => options.iter().map(expectation).collect::<Vec<_>>().join(", or "),
        Ty::Function(_) => "a function".to_owned(),
        Ty::Plain => "plain data".to_owned(),
        Ty::Class(name) => name.to_owned(),
    }
}

fn show(value: &Value) -> String {
    match (plain::key_of(value), value) {
        (Some(Key::Text(text)), _) => format!("{:?}", text.chars().take(40).collect::<String>()),
        (Some(key), _) => plain::key_text(&key).chars().take(40).collect(),
        (None, Value::Nil) => "nil".to_owned(),
        (None, Value::Number(_)) => "NaN".to_owned(),
        (None, other) => format!("a {}", other.type_name()),
    }
}
