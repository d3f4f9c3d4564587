//! Tells a script's deliberate read of a missing global from a typo, by the code around it.

use std::rc::Rc;

use mlua::{Lua, LuaString, Table};

use super::budget;
use super::tokens::code_tokens;
use crate::pack::Pack;
use crate::rules::Place;

/// The questions that the prelude can ask about the file of `packs` that is running. Each takes a global's name.
pub(super) fn questions(lua: &Lua, packs: &Rc<[Pack]>) -> mlua::Result<Table> {
    let ask = |question: fn(&str, u32, &str) -> bool| {
        let packs = packs.clone();
        lua.create_function(move |lua, name: LuaString| {
            let caller = Place::of_caller(lua).and_then(|place| Some((place.source(&packs)?, place.line)));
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

/// Whether the line gives the global a default, as in `Lib = Lib or {}`. A field of that name does not count.
fn gives_default(source: &str, line: u32, name: &str) -> bool {
    let forms: [&[&str]; 4] = [
        &["=", name, "or"],
        &["=", "_G", ".", name, "or"],
        &["then", name, "="],
        &["=", "=", "nil", "then", name, "="],
    ];
    uses_on_line(source, line, name).iter().any(|(before, after)| {
        let is_field = matches!(before[..], [.., "{" | "," | "."]) && *before != ["_G", "."];
        !is_field && forms.iter().any(|form| after.starts_with(form))
    })
}

/// Whether the line only reads fields of the global and does not use them, as in `local clock = os.clock`.
fn only_reads_field(source: &str, line: u32, name: &str) -> bool {
    let is_use = |token: &&str| token.starts_with(['(', '{', '"', '\'', '[', ':', '.']);
    let uses = uses_on_line(source, line, name);
    !uses.is_empty()
        && uses.iter().all(|(_, after)| after.first() == Some(&".") && !after.get(2).is_some_and(is_use))
}

/// The few tokens before and after each use of a name on a line.
fn uses_on_line<'a>(source: &'a str, line: u32, name: &str) -> Vec<(Vec<&'a str>, Vec<&'a str>)> {
    let end_of = |line| source.split_inclusive('\n').take(line).map(str::len).sum::<usize>();
    let span = end_of(line.saturating_sub(1) as usize)..end_of(line as usize);
    let (offsets, tokens): (Vec<_>, Vec<_>) = code_tokens(source).unzip();
    let uses = (0..tokens.len()).filter(|&at| tokens[at] == name && span.contains(&offsets[at]));
    uses.map(|at| {
        (tokens[at.saturating_sub(2)..at].to_vec(), tokens[at + 1..].iter().take(6).copied().collect())
    })
    .collect()
}
