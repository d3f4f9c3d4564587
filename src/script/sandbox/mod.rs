//! A Lua state in which untrusted scripts can run safely, and run the same way every time.

pub mod budget;
pub mod errors;
mod locale;
pub mod marshal;
mod natives;
mod operators;
mod patterns;
pub mod plain;
pub mod printing;

pub use operators::lua_tokens;

use mlua::chunk::ChunkMode;
use mlua::state::{GcGenParams, GcMode};
use mlua::{Function, Lua, LuaOptions, StdLib, Table};

use self::locale::CLocale;
use self::natives::natives;

/// The name under which the prelude shows in Lua's messages.
pub const PRELUDE: &str = "prelude";

pub struct Sandbox {
    pub lua: Lua,
    prelude: Table,
}

impl Sandbox {
    pub fn new() -> mlua::Result<Self> {
        let _locale = CLocale::enter();
        let lua =
            Lua::new_with(StdLib::STRING | StdLib::TABLE | StdLib::MATH | StdLib::UTF8, LuaOptions::new())?;
        budget::meter_allocations(&lua)?;
        let chunk = lua.load(include_str!("prelude.lua")).set_name(format!("={PRELUDE}"));
        let prelude: Table = chunk.call(natives(&lua)?)?;
        lua.set_type_metatable::<bool>(prelude.get("operators")?);
        Ok(Self { lua, prelude })
    }

    /// Fresh globals with their own copy of the library, so that no pack can change another's.
    pub fn environment(&self) -> mlua::Result<Table> {
        self.prelude.get::<Function>("environment")?.call(())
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
pub fn compile(lua: &Lua, chunk_name: &str, text: &str, environment: Table) -> mlua::Result<Function> {
    let _locale = CLocale::enter();
    let compile = |text: &str| {
        let chunk = lua.load(text).set_name(format!("@{chunk_name}")).set_mode(ChunkMode::Text);
        chunk.set_environment(environment.clone()).into_function()
    };
    // A syntax error is taken from the original text, so that it quotes what its author typed.
    compile(&operators::rewrite(text)).or_else(|error| compile(text).and(Err(error)))
}
