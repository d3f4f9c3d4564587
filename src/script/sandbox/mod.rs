//! A Lua state in which untrusted scripts can run safely, and run the same way every time.
//!
//! `lua_config.h` makes the interpreter repeatable, `library` adapts the standard library, and `prelude.lua` decides
//! what of that a pack can see.

pub mod budget;
pub mod call_stack;
mod environment;
pub mod errors;
mod key_order;
mod key_ranks;
mod library;
pub mod line_trace;
pub mod literals;
mod locale;
pub mod marshal;
pub mod plain;
pub mod print_function;
pub mod printing;
mod probes;
pub mod syntax;
mod time_limit;
pub mod tokens;
pub mod value_text;

pub use environment::Environment;
pub(super) use library::as_builtin;

use std::rc::Rc;

use mlua::chunk::ChunkMode;
use mlua::state::{GcGenParams, GcMode};
use mlua::{Function, Lua, LuaOptions, LuaString, StdLib, Table};

use self::locale::CLocale;
use crate::pack::{Pack, suggestion};

/// The name under which the engine's own Lua code shows in Lua's messages.
pub const PRELUDE: &str = "prelude";

pub struct Sandbox {
    pub lua: Lua,
    prelude: Table,
}

impl Sandbox {
    pub fn new() -> mlua::Result<Self> {
        let _locale = CLocale::enter();
        let libraries = StdLib::STRING | StdLib::TABLE | StdLib::MATH | StdLib::UTF8 | StdLib::COROUTINE;
        let lua = Lua::new_with(libraries, LuaOptions::new())?;
        budget::meter_allocations(&lua)?;
        let unordered_next: Function = lua.globals().get("next")?;
        library::adapt(&lua)?;
        print_function::renew_time_for_tables();
        let print = lua.create_function(print_function::print_line)?;
        let suggest = lua.create_function(|_, (wrong, known): (LuaString, Vec<LuaString>)| {
            budget::charge(1_000 + 20 * known.len() as i64)?;
            Ok(suggestion(&wrong.to_string_lossy(), known.iter().map(LuaString::to_string_lossy)))
        })?;
        let chunk = lua.load(include_str!("prelude.lua")).set_name(format!("={PRELUDE}"));
        let prelude: Table = chunk.call((print, suggest, unordered_next))?;
        Ok(Self { lua, prelude })
    }

    /// Fresh globals with their own copy of the library, so that no pack can change another's. `packs` have the
    /// files that will use them.
    pub fn environment(&self, packs: &Rc<[Pack]>) -> mlua::Result<Environment> {
        let questions = probes::questions(&self.lua, packs)?;
        let (globals, string_metatable) = self.prelude.get::<Function>("environment")?.call(questions)?;
        Environment::new(&self.lua, globals, string_metatable)
    }

    /// Makes it an error to create a global.
    pub fn finish_loading(&self) -> mlua::Result<()> {
        self.prelude.get::<Function>("finish_loading")?.call(())
    }

    /// Switches to the generational collector. It suits a heap that is nearly all rules, where nearly all garbage
    /// dies with the handler that made it. Switching takes a full collection, so it is not done during a reload.
    pub fn collect_by_generation(&self) {
        self.lua.gc_set_mode(GcMode::Generational(GcGenParams::default()));
    }

    /// A function that copies a table and all the tables in it.
    pub fn deep_copy(&self) -> mlua::Result<Function> {
        self.prelude.get("deep_copy")
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        budget::stop_metering_allocations(&self.lua);
    }
}

/// Compiles source text. Bytecode is refused, since it can break out of the interpreter.
pub fn compile(lua: &Lua, chunk_name: &str, text: &str, globals: Table) -> mlua::Result<Function> {
    let _locale = CLocale::enter();
    budget::charge(budget::COMPILE_COST_PER_BYTE * text.len() as i64)?;
    let chunk = lua.load(text).set_name(format!("@{chunk_name}")).set_mode(ChunkMode::Text);
    chunk.set_environment(globals).into_function()
}
