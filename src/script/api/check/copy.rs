//! Copies a screen for another pack, which can then change it and mean the same things by its ids.

use mlua::{IntoLua, Value};

use super::checker::{Checker, FromScript, matching_type, read_list};
use super::fault::Fault;
use crate::rules::schema::Ty;
use crate::script::sandbox::plain;
use crate::sim::Plain;

/// This is above any type's own limit. It stops a table that holds itself.
const MAX_DEPTH: u32 = 64;

impl Checker<'_> {
    /// A copy that shares no table with `value`, and in which every id is a full one.
    pub fn copy(&self, ty: &Ty, value: &Value) -> Result<Value, Fault> {
        self.copy_at(0, ty, value)
    }

    fn copy_at(&self, depth: u32, ty: &Ty, value: &Value) -> Result<Value, Fault> {
        if depth > MAX_DEPTH {
            return Err(Fault::sentence("these tables nest too deeply; does one hold itself?".to_owned()));
        }
        let (lua, ty) = (self.lua, matching_type(ty, value)?);
        let inner = |ty: &Ty, value: &Value| self.copy_at(depth + 1, ty, value);
        let table = match (*ty, value) {
            (Ty::Id(category), Value::String(name)) => {
                return Ok(self.resolve(category, &name.to_string_lossy())?.to_string().into_lua(lua)?);
            }
            (Ty::Plain, _) => return Ok(plain::restore(lua, &Plain::convert(self, ty, value)?)?),
            (Ty::List(item), Value::Table(list)) => {
                lua.create_sequence_from(read_list(list, |value| inner(item, value))?)?
            }
            (Ty::Pair(min, max), Value::Table(pair)) => {
                lua.create_sequence_from(read_list(pair, |value| inner(&Ty::Number(min, max), value))?)?
            }
            (Ty::Record(_), _) => {
                let copy = lua.create_table()?;
                self.for_each_field(ty, value, &mut |field, value| {
                    Ok(copy.raw_set(field.name, inner(&field.ty, value)?)?)
                })?;
                copy
            }
            (_, Value::Table(_)) => return Err(Fault::mismatch(ty, value)),
            _ => return Ok(value.clone()),
        };
        Ok(Value::Table(table))
    }
}
