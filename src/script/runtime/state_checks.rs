//! Checks what a function has left in the scripts' state, once it has returned.

use mlua::{Lua, Table, Value};

use super::failures::Failure;
use super::host::Host;
use super::profiles;
use crate::rules::{Definition, MAX_PROFILE_BYTES};
use crate::script::api::call::Shared;
use crate::script::sandbox::{budget, marshal, plain};
use crate::sim::{Key, Owner};

/// The work of checking a table of state, which is spread evenly over its uses.
const CHECK_COST: i64 = 300;
/// A table of state with `n` entries is checked once in `n / ENTRIES_PER_USE` uses, so that a use costs the same at
/// any size.
const ENTRIES_PER_USE: usize = 32;
const MAX_PACK_STATE_BYTES: usize = 16 << 20;
/// An empty table of state counts as this many bytes.
const TABLE_BYTES: usize = 128;

impl Host {
    /// Makes sure that a function that can only read the game left its copies of state as they were.
    pub(super) fn check_nothing_was_written(&self) -> Result<(), Failure> {
        let Some(call) = &self.shared.borrow().read_only else { return Ok(()) };
        let refusal = call.find_write(&self.scripts.sandbox.lua).map_err(Failure::Raised)?;
        refusal.map_or(Ok(()), |message| Err(Failure::BadValue(Vec::new(), message.to_owned())))
    }

    /// Makes sure that the handler left only plain data in the state that it was handed.
    pub(super) fn check_state(&self, definition: &Definition) -> Result<(), Failure> {
        let Shared { states, touched, .. } = &mut *self.shared.borrow_mut();
        for &owner in touched.iter() {
            budget::charge(CHECK_COST).map_err(Failure::Raised)?;
            if !states.is_due_for_check(&definition.id, owner) {
                continue;
            }
            let table = states.existing(&definition.id, owner).map_err(Failure::Raised)?;
            let (lua, is_profile) = (&self.scripts.sandbox.lua, owner == Owner::PROFILE);
            let mut data = match table {
                Some(table) if is_profile => measure_profile(lua, table),
                table => measure_state(lua, table),
            };
            let (entries, bytes) =
                data.as_ref().map_or((0, 0), |(entries, bytes)| (*entries, TABLE_BYTES + bytes));
            let total = states.measure(&definition.id, owner, bytes, entries / ENTRIES_PER_USE);
            if is_profile && total > MAX_PROFILE_BYTES {
                data = Err(plain::NotPlain {
                    path: Vec::new(),
                    what: format!("is too large: {}", profiles::over_limit()),
                });
            } else if total > MAX_PACK_STATE_BYTES {
                let message = format!("a pack can keep {} MB of state in all", MAX_PACK_STATE_BYTES >> 20);
                return Err(Failure::BadValue(Vec::new(), message));
            }
            if let Err(fault) = data {
                // A table that is too large to save is dropped, or every later snapshot would fail.
                if fault.path.is_empty() {
                    states
                        .retain(|id, other| (id, other) != (&definition.id, owner))
                        .map_err(Failure::Raised)?;
                }
                return Err(Failure::BadValue(
                    fault.path.clone(),
                    fault.describe(if is_profile { "profile" } else { "state" }),
                ));
            }
        }
        Ok(())
    }
}

/// The number of entries and the size in bytes of a table of state, if all of it is plain data.
fn measure_state(lua: &Lua, table: Option<Table>) -> Result<(usize, usize), plain::NotPlain> {
    if let Some(size) = table.as_ref().and_then(|table| marshal::size_if_plain(lua, table)) {
        return Ok(size);
    }
    let data = budget::unmetered(|| plain::capture_strictly(lua, &table.map_or(Value::Nil, Value::Table)))?;
    Ok((data.tables.iter().map(Vec::len).sum(), data.bytes()))
}

/// The same for a profile, in which a table counts once for each place that has it.
fn measure_profile(lua: &Lua, table: Table) -> Result<(usize, usize), plain::NotPlain> {
    let bytes = profiles::capture_profile(lua, table)?.bytes();
    Ok((bytes / (2 * Key::BYTES), bytes))
}
