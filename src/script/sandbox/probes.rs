//! Tells a script's deliberate read of a missing global from a typo, by the code around it.

use mlua::{Lua, LuaString, Table};

use super::budget;
use super::tokens::code_tokens;
use crate::pack::Pack;
use crate::rules::Place;

/// The questions that the prelude can ask about the file of `pack` that is running. Each takes a global's name.
pub(super) fn questions(lua: &Lua, pack: Option<&Pack>) -> mlua::Result<Table> {
    let ask = |question: fn(&str, u32, &str) -> bool| {
        let files = pack.map(|pack| pack.files.clone());
        lua.create_function(move |lua, name: LuaString| {
            let caller = Place::of_caller(lua)
                .and_then(|place| Some((files.as_ref()?.text(&place.path)?, place.line)));
            let Some((source, line)) = caller else { return Ok(false) };
            budget::charge((source.text.len() + name.as_bytes().len()) as i64 / 2)?;
            Ok(question(&source.text, line, &name.to_string_lossy()))
        })
    };
    lua.create_table_from([
        ("gives_default", ask(gives_default)?),
        ("only_reads_field", ask(only_reads_field)?),
    ])
}

/// Whether the file gives the global a default, as in `Lib = Lib or {}`.
fn gives_default(source: &str, _line: u32, name: &str) -> bool {
    let tokens: Vec<_> = code_tokens(source).map(|(_, token)| token).collect();
    let code = format!(" {} ", tokens.join(" ")).replace(" _G . ", " ");
    let forms = [format!("= {name} or"), format!("then {name} ="), format!("= = nil then {name} =")];
    forms.iter().any(|form| code.contains(&format!(" {name} {form} ")))
}

/// Whether the line reads a field of the global and does not use it, as in `local clock = os.clock`.
fn only_reads_field(source: &str, line: u32, name: &str) -> bool {
    let line = source.lines().nth(line.saturating_sub(1) as usize).unwrap_or_default();
    let tokens: Vec<_> = code_tokens(line).map(|(_, token)| token).chain([";"]).collect();
    let mut reads = tokens.windows(4).filter(|tokens| tokens[..2] == [name, "."]).peekable();
    reads.peek().is_some() && reads.all(|tokens| !tokens[3].starts_with(['(', '{', '"', '\'', '[', ':', '.']))
}
