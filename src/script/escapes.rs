//! Finds state that scripts keep outside `ctx.state`, where saves and rewind cannot see it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::{CStr, c_void};
use std::hash::{DefaultHasher, Hash, Hasher};

use mlua::{Function, Lua, Table, Value, ffi};

use super::locate::Place;
use super::{Host, plain};
use crate::pack::Problem;

/// A digest of every local and global variable that the handlers can reach, by where it is used.
#[derive(Default)]
pub struct Variables(BTreeMap<(Place, String), u64>);

impl Host {
    pub fn variables(&self) -> Variables {
        let lua = &self.scripts.sandbox.lua;
        let walk = || {
            let mut walk =
                Walk { lua, functions: lua.create_table()?, known: HashSet::new(), digests: HashMap::new() };
            self.scripts.functions.iter().try_for_each(|(function, _)| walk.meet(function))?;
            walk.run()
        };
        // It fails only with the heap full, and the handlers report that themselves.
        walk().unwrap_or_default()
    }

    /// A problem for each variable that is no longer what it was.
    pub fn changed_variables(&self, before: &Variables) -> Vec<Problem> {
        let (packs, mut named) = (&self.scripts.rules.packs, HashSet::new());
        let changed = self
            .variables()
            .0
            .into_iter()
            .filter(|(key, digest)| before.0.get(key).is_some_and(|old| old != digest));
        let problems = changed.filter(|((place, name), _)| {
            named.insert((place.path.clone(), place.pack.clone(), name.clone()))
        });
        let problems = problems.map(|((place, name), _)| {
            let message = format!("`{name}` changes during play, and saves, replays and rewind cannot see it; keep it in `ctx.state`");
            Place { line: 1, ..place }.problem_in(packs, &[name], message)
        });
        problems.collect()
    }
}

struct Walk<'a> {
    lua: &'a Lua,
    /// The scripts' functions that have been met so far, as a Lua list.
    functions: Table,
    known: HashSet<*const c_void>,
    /// Of the tables that variables hold.
    digests: HashMap<*const c_void, u64>,
}

impl Walk<'_> {
    fn meet(&mut self, function: &Function) -> mlua::Result<()> {
        if self.known.insert(function.to_pointer()) && Place::of_function(function).is_some() {
            self.functions.raw_push(function)?;
        }
        Ok(())
    }

    fn run(mut self) -> mlua::Result<Variables> {
        let (mut variables, mut globals_seen, mut next) = (BTreeMap::new(), HashSet::new(), 1);
        while let Some(function) = self.functions.raw_get::<Option<Function>>(next)? {
            next += 1;
            let Some(place) = Place::of_function(&function) else { continue };
            let mut named = upvalues(self.lua, &function)?;
            let environment = named.extract_if(.., |(name, _)| name == "_ENV").next();
            if let Some((_, Value::Table(globals))) = environment
                && globals_seen.insert(globals.to_pointer())
            {
                globals.for_each(|name: Value, value| {
                    named.extend(
                        name.as_string()
                            .map(|name| name.to_string_lossy())
                            .filter(|name| name != "_G")
                            .map(|name| (name, value)),
                    );
                    Ok(())
                })?;
            }
            for (name, value) in named {
                // Closures made by one line of a script share a key, so their digests add up.
                let digest = self.digest(&value)?;
                let total: &mut u64 = variables.entry((place.clone(), name)).or_default();
                *total = total.wrapping_add(digest);
            }
        }
        Ok(Variables(variables))
    }

    /// A sum over all the entries that can be reached, so that their order does not matter.
    fn digest(&mut self, root: &Value) -> mlua::Result<u64> {
        let Value::Table(root) = root else {
            root.as_function().map(|function| self.meet(function)).transpose()?;
            return Ok(hash(identity(root)));
        };
        if let Some(&digest) = self.digests.get(&root.to_pointer()) {
            return Ok(digest);
        }
        let (waiting, mut seen) =
            (self.lua.create_sequence_from([root])?, HashSet::from([root.to_pointer()]));
        let mut digest = hash(root.to_pointer());
        while let Some(table) = waiting.raw_pop::<Option<Table>>()? {
            table.for_each(|key: Value, value: Value| {
                digest = digest.wrapping_add(hash((table.to_pointer(), identity(&key), identity(&value))));
                match &value {
                    Value::Table(inner) if seen.insert(inner.to_pointer()) => waiting.raw_push(inner),
                    Value::Function(function) => self.meet(function),
                    _ => Ok(()),
                }
            })?;
        }
        self.digests.insert(root.to_pointer(), digest);
        Ok(digest)
    }
}

fn identity(value: &Value) -> impl Hash + use<> {
    let scalar = plain::key_of(value);
    (scalar.is_none().then(|| value.to_pointer()), scalar)
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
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
