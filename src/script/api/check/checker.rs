//! Walks a Lua value and its type together, and charges the budget for each value that it looks at.

use mlua::{Lua, Table, Value};

use super::advice;
use super::fault::Fault;
use crate::rules::schema::{Field, Ty};
use crate::rules::{Category, Names, Place};
use crate::script::sandbox::{budget, plain};
use crate::sim::{Key, Name};

/// A Rust value that a script can give.
pub trait FromScript: Sized {
    /// Finishes the check that [`Checker::read`] has begun: `value` is the right type of Lua value, and `ty` is
    /// never an `Either`.
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault>;

    /// The value of a field that was left out and has no default, if it may be left out.
    fn when_absent() -> Option<Self> {
        None
    }
}

pub struct Checker<'a> {
    pub lua: &'a Lua,
    pub names: &'a Names,
    /// The pack in which bare names are looked up.
    pub pack: &'a str,
    /// The pack whose file has the value, which is another in a borrowed module. With `None`, it is the file that is
    /// running.
    pub file_pack: Option<&'a str>,
}

impl Checker<'_> {
    pub fn read<T: FromScript>(&self, ty: &Ty, value: &Value) -> Result<T, Fault> {
        T::convert(self, matching_type(ty, value)?, value)
    }

    /// The full id that `name` stands for.
    pub(super) fn resolve(&self, category: Category, name: &str) -> Result<Name, Fault> {
        // Finding the running file is slow, and seldom makes a difference.
        let is_needed = self.file_pack.is_none() && self.names.may_be_borrowed(category, self.pack, name);
        let running = is_needed.then(|| Place::of_caller(self.lua)).flatten();
        let file_pack = running.as_ref().map(|place| &*place.pack).or(self.file_pack).unwrap_or(self.pack);
        if let Some(id) = self.names.find_from(category, self.pack, file_pack, name) {
            return Ok(id.clone());
        }
        if let Some(id) = self.names.yet_to_come(self.pack, name) {
            return Ok(id);
        }
        // Looking for a similar name to suggest compares with every id.
        budget::charge(200 * self.names.charged_count(category) as i64)?;
        self.names.resolve(category, self.pack, name).map_err(Fault::sentence)
    }

    /// Visits each field that a record has, in order of name. A field that its shape lacks is a fault.
    pub fn for_each_field(
        &self,
        ty: &Ty,
        value: &Value,
        visit: &mut dyn FnMut(&Field, &Value) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let (Ty::Record(shape), Value::Table(table)) = (ty, value) else {
            return Err(Fault::mismatch(ty, value));
        };
        for_each_entry(table, |key, value| match shape.field(key) {
            Some(field) => visit(field, value),
            None => Err(Fault::sentence(format!("unknown field `{key}`{}", advice::for_field(shape, key)))),
        })
    }
}

/// Charges for looking at `value`, and makes sure that it is the right type of Lua value. Returns `ty`, or for an
/// `Either` the option that takes the value.
pub(super) fn matching_type<'t>(ty: &'t Ty, value: &Value) -> Result<&'t Ty, Fault> {
    budget::charge(plain::cost_of(value))?;
    match ty {
        Ty::Either(options) => match options.iter().find(|option| takes(option, value)) {
            Some(option) => matching_type(option, value),
            None => Err(Fault::mismatch(ty, value)),
        },
        _ if takes(ty, value) => Ok(ty),
        _ => Err(Fault::mismatch(ty, value)),
    }
}

/// Converts each item of a table that must be a list.
pub(super) fn read_list<T>(
    table: &Table,
    read: impl Fn(&Value) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    let items = (1..).zip(plain::sorted_keys(table)?).map(|(position, key)| {
        if key != Key::Integer(position) {
            let key = plain::key_text(&key);
            return Err(Fault::value(format!("must be a list with no gaps, but has the key `{key}`")));
        }
        read(&table.raw_get(position)?).map_err(|fault| fault.under(&position.to_string()))
    });
    items.collect()
}

/// Visits each entry of a table whose keys must be strings, in order of key.
pub(super) fn for_each_entry(
    table: &Table,
    mut visit: impl FnMut(&str, &Value) -> Result<(), Fault>,
) -> Result<(), Fault> {
    for (key, value) in plain::sorted_entries(table)? {
        let Key::Text(key) = key else {
            return Err(Fault::value(format!(
                "must have named fields, but has the key {}",
                plain::key_text(&key)
            )));
        };
        let value = value.map_or_else(|| table.raw_get(key.as_str()), Ok)?;
        visit(&key, &value).map_err(|fault| fault.under(&key))?;
    }
    Ok(())
}

/// Whether `value` is the right type of Lua value, whatever is in it.
pub(super) fn takes(ty: &Ty, value: &Value) -> bool {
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
