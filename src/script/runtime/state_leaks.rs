//! Finds state that scripts keep outside `ctx.state`, where saves and rewind cannot see it.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_void};
use std::rc::Rc;

use mlua::{Function, Lua, Table, Value, ffi};
use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::host::Host;
use crate::pack::Problem;
use crate::rules::{Game, Place};

/// A digest of every local and global variable that the handlers can reach, by where it is used, its name, and
/// the pack that it belongs to. Each borrower of a module has its own.
#[derive(Default)]
pub struct Variables(BTreeMap<(Place, String, Rc<str>), Summary>);

#[derive(Clone, Copy, Default)]
struct Summary {
    digest: u64,
    /// The rough size, not counting what an earlier variable holds too.
    bytes: usize,
}

/// A variable that holds this much is blamed for a full heap, and is not looked into any further.
const OVERSIZED_BYTES: usize = 24 << 20;
const ENTRY_BYTES: usize = 100;

impl Host {
    pub fn variables(&self) -> Variables {
        let lua = &self.scripts.sandbox.lua;
        let walk = || {
            let mut walk = Walk {
                lua,
                functions: lua.create_table()?,
                owners: Vec::new(),
                pack: Rc::default(),
                known: FxHashSet::default(),
                digests: FxHashMap::default(),
            };
            for (function, pack) in &self.scripts.functions {
                walk.pack = pack.clone();
                walk.add_function(function)?;
            }
            walk.run()
        };
        // The walk fails only when the heap is full, and the handlers report that themselves.
        walk().unwrap_or_default()
    }

    /// Finds a pack that is still on and holds much of the heap in a variable. If the pack `running` holds as much
    /// itself, no other pack is blamed.
    pub(super) fn pack_filling_heap(&self, game: &Game, running: &str) -> Option<(String, Problem)> {
        let oversized =
            self.variables().0.into_iter().filter(|(_, summary)| summary.bytes >= OVERSIZED_BYTES);
        let oversized: Vec<_> = oversized
            .map(|(variable, _)| variable)
            .filter(|(.., pack)| !game.is_pack_switched_off(pack))
            .collect();
        let (place, name, pack) =
            oversized.first().filter(|_| oversized.iter().all(|(.., pack)| &**pack != running))?.clone();
        let message = format!(
            "out of memory: `{name}` holds more than {} MB of the heap that all packs share",
            OVERSIZED_BYTES >> 20
        );
        Some((
            pack.to_string(),
            Place { line: 1, ..place }.problem_in(&self.scripts.rules.packs, &[name], message),
        ))
    }

    /// A problem for each variable that is no longer what it was.
    pub fn changed_variables(&self, before: &Variables) -> Vec<Problem> {
        let (packs, mut named) = (&self.scripts.rules.packs, FxHashSet::default());
        let changed = self
            .variables()
            .0
            .into_iter()
            .filter(|(key, now)| before.0.get(key).is_some_and(|old| old.digest != now.digest));
        let problems = changed.filter(|((place, name, _), _)| {
            named.insert((place.path.clone(), place.pack.clone(), name.clone()))
        });
        let problems = problems.map(|((place, name, _), _)| {
            let message = format!("`{name}` changes during play, and saves, replays and rewind cannot see it; keep it in `ctx.state`");
            Place { line: 1, ..place }.problem_in(packs, &[name], message)
        });
        problems.collect()
    }
}

struct Walk<'a> {
    lua: &'a Lua,
    /// The scripts' functions that have been found so far, as a Lua list.
    functions: Table,
    /// The pack that each of those belongs to.
    owners: Vec<Rc<str>>,
    /// The pack whose values are being looked at.
    pack: Rc<str>,
    known: FxHashSet<*const c_void>,
    /// The digest of each table that a variable holds.
    digests: FxHashMap<*const c_void, u64>,
}

impl Walk<'_> {
    fn add_function(&mut self, function: &Function) -> mlua::Result<()> {
        if self.known.insert(function.to_pointer()) && Place::of_function(function).is_some() {
            self.functions.raw_push(function)?;
            self.owners.push(self.pack.clone());
        }
        Ok(())
    }

    fn run(mut self) -> mlua::Result<Variables> {
        let (mut variables, mut globals_seen, mut next) = (BTreeMap::new(), FxHashSet::default(), 1);
        while let Some(function) = self.functions.raw_get::<Option<Function>>(next)? {
            self.pack = self.owners[next - 1].clone();
            next += 1;
            let Some(place) = Place::of_function(&function) else { continue };
            let mut named = upvalues(self.lua, &function)?;
            let environment = named.extract_if(.., |(name, _)| name == "_ENV").next();
            if let Some((_, Value::Table(globals))) = environment
                && globals_seen.insert(globals.to_pointer())
            {
                globals.for_each(|name: Value, value| {
                    if let Some(name) = name.as_string().map(|name| name.to_string_lossy())
                        // These two only lead to what other variables hold.
                        && !["_G", "package"].contains(&name.as_str())
                    {
                        named.push((name, value));
                    }
                    Ok(())
                })?;
            }
            for (name, value) in named {
                // Closures made by one line of a script share a key, so their digests add up.
                let Summary { digest, bytes } = self.summarise(&value)?;
                let total: &mut Summary =
                    variables.entry((place.clone(), name, self.pack.clone())).or_default();
                *total = Summary { digest: total.digest.wrapping_add(digest), bytes: total.bytes + bytes };
            }
        }
        Ok(Variables(variables))
    }

    /// A sum over all the entries that can be reached, so that their order does not matter.
    fn summarise(&mut self, root: &Value) -> mlua::Result<Summary> {
        let Value::Table(root) = root else {
            if let Value::Function(function) = root {
                self.add_function(function)?;
            }
            return Ok(Summary { digest: identity(root), bytes: 0 });
        };
        if let Some(&digest) = self.digests.get(&root.to_pointer()) {
            return Ok(Summary { digest, bytes: 0 });
        }
        let (waiting, mut seen) =
            (self.lua.create_sequence_from([root])?, FxHashSet::from_iter([root.to_pointer()]));
        let (mut digest, mut bytes) = (hash(&[root.to_pointer() as u64]), 0);
        while let Some(table) = waiting.raw_pop::<Option<Table>>()?.filter(|_| bytes < OVERSIZED_BYTES) {
            let address = table.to_pointer() as u64;
            let mut add = |key: Value, value: Value| {
                digest = digest.wrapping_add(hash(&[address, identity(&key), identity(&value)]));
                bytes += ENTRY_BYTES + value.as_string().map_or(0, |text| text.as_bytes().len());
                match &value {
                    // Only an error stops `for_each`. This one is dropped below.
                    _ if bytes >= OVERSIZED_BYTES => Err(mlua::Error::runtime("oversized")),
                    Value::Table(inner) if seen.insert(inner.to_pointer()) => waiting.raw_push(inner),
                    Value::Function(function) => self.add_function(function),
                    _ => Ok(()),
                }
            };
            let walked = table.for_each(&mut add).and_then(|()| {
                table.metatable().map_or(Ok(()), |metatable| add(Value::Nil, Value::Table(metatable)))
            });
            if bytes < OVERSIZED_BYTES {
                walked?;
            }
        }
        self.digests.insert(root.to_pointer(), digest);
        Ok(Summary { digest, bytes })
    }
}

/// Hashes a scalar by its type and value, and anything else by its address. `plain::key_of` would copy each string.
fn identity(value: &Value) -> u64 {
    match value {
        Value::String(text) => xxh3_64_with_seed(&text.as_bytes(), 1),
        Value::Boolean(flag) => hash(&[2, u64::from(*flag)]),
        Value::Integer(number) => hash(&[3, *number as u64]),
        Value::Number(number) => hash(&[4, number.to_bits()]),
        other => hash(&[5, other.to_pointer() as u64]),
    }
}

fn hash(words: &[u64]) -> u64 {
    xxh3_64(bytemuck::cast_slice(words))
}

#[allow(unsafe_code, reason = "mlua offers no way to read a function's upvalues")]
fn upvalues(lua: &Lua, function: &Function) -> mlua::Result<Vec<(String, Value)>> {
    let read = |position: u8| {
        let mut name = String::new();
        // SAFETY: the function is the one value on the stack. `lua_getupvalue` pushes at most one
        // more, for which `exec_raw` leaves room, and returns a C string or null.
        let value: Value = unsafe {
            lua.exec_raw(function, |state| {
                let found = ffi::lua_getupvalue(state, -1, position.into());
                if !found.is_null() {
                    name = CStr::from_ptr(found).to_string_lossy().into_owned();
                    ffi::lua_remove(state, -2);
                }
            })?
        };
        Ok((name, value))
    };
    (1..=function.info().num_upvalues).map(read).collect()
}
