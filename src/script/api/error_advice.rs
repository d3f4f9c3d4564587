//! Adds advice to Lua's own errors.

use super::hints::{HANDLER, is_property, is_verb};
use crate::pack::{Problem, pasting_hint};

/// The fields of events that hold a handle, each of which is also the verb that reads such a thing.
const HANDLES: [&str; 3] = ["ball", "brick", "actor"];

/// Adds advice to one of Lua's own errors, where its words and its line of source show what was meant.
pub fn with_advice(problem: Problem) -> Problem {
    match advice(&problem.message, problem.excerpt.as_deref().unwrap_or_default()) {
        Some(advice) => {
            let message = format!("{}; {advice}", problem.message);
            problem.reworded(message)
        }
        None => problem,
    }
}

fn advice(message: &str, line: &str) -> Option<String> {
    // Lua names a character that is not ASCII by its first byte, as in `<\194>`.
    if message.contains(" near '<\\") || message.contains(" near '`'") {
        return (1..=line.chars().count().min(1_000)).find_map(|column| pasting_hint(line, column));
    }
    if message.contains(" near ") {
        return syntax_advice(message, line).map(str::to_owned);
    }
    if let Some(rest) = message.strip_prefix("undefined global `") {
        return global_advice(rest.split('`').next()?).filter(|_| !rest.contains("did you mean"));
    }
    if message.starts_with("a destructed callback") {
        return Some("a wrapper's `original` works only until the wrapper returns".to_owned());
    }
    if message.starts_with("game.") && line.contains("game:") {
        return Some("call it with a dot, not a colon".to_owned());
    }
    if let Some(rest) = message.strip_prefix("unknown function `game.") {
        let name = rest.split('`').next().filter(|name| is_verb(name) && !rest.contains("did you mean"))?;
        return Some(format!("a handler calls it as `ctx:{name}`"));
    }
    if !message.starts_with("attempt to") && !message.starts_with("bad argument") {
        return None;
    }
    let name = message.strip_suffix("')").and_then(|rest| rest.rsplit('\'').next()).unwrap_or_default();
    let has = |words: &str| message.contains(words);
    let receiver = if line.contains("play.") || line.contains("play:") { "play" } else { "ctx" };
    let is_used_as_list =
        ["pairs(", "#"].iter().any(|start| line.contains(&format!("{start}{receiver}.balls")));
    Some(match name {
        _ if has("a function value") && is_verb(name) => {
            format!("`{name}` is a verb, so call it: `{receiver}:{name}()`")
        }
        _ if has("number") && (name == "balls" || is_used_as_list) => {
            format!("`{receiver}.balls` counts the balls, and `{receiver}:all_balls()` lists them")
        }
        _ if has("to call") && !has("nil value") && is_property(name) => {
            format!("`{name}` is a field, so write `{receiver}.{name}` with no call")
        }
        _ if has("index a number") && has("(field") && HANDLES.contains(&name) => {
            format!("`{name}` is a handle, which `{receiver}:{name}(event.{name})` reads")
        }
        _ if has("index a number value (local") => {
            format!("if it is a handle, a verb such as `{receiver}:ball({name})` reads its fields")
        }
        _ if !has("nil value") => return None,
        _ if has("(global") => global_advice(name)?,
        _ if line.contains(&format!("ctx.state.{name}")) && has("(field") => {
            format!("give `{name}` its first value in the definition's `state`")
        }
        _ if line.contains(&format!("ctx.profile.{name}")) && has("(field") => {
            format!(
                "give `{name}` its first value in this definition's `profile`, or read another's with `ctx:profile_of`"
            )
        }
        _ if line.contains(&format!("ctx.level_state.{name}")) && has("(field") => {
            "`ctx.level_state` is empty as each level starts".to_owned()
        }
        "vx" | "vy" | "dx" | "dy" if line.contains("ball") => "a ball has `angle` and `speed`".to_owned(),
        "data" if line.contains("event.data") => "`ctx:emit` was given no data".to_owned(),
        "play" => "a test gets its game from `start()`".to_owned(),
        _ => return None,
    })
}

fn global_advice(name: &str) -> Option<String> {
    Some(match name {
        "ctx" | "event" => format!("only a handler has it: {HANDLER}"),
        "self" | "this" => {
            "a handler has its state in `ctx.state`, and its actor or effect in `ctx.this`".to_owned()
        }
        "play" => "a test gets its game with `local play = start()`".to_owned(),
        "debug" | "dofile" | "io" | "loadfile" | "os" => format!("`{name}` is not available to packs"),
        "unpack" => "in Lua 5.4 it is `table.unpack`".to_owned(),
        "loadstring" => "in Lua 5.4 it is `load`".to_owned(),
        "getfenv" | "setfenv" | "module" => "Lua 5.4 has `_ENV` instead".to_owned(),
        "bit" | "bit32" => "Lua 5.4 has operators such as `&` and `>>` instead".to_owned(),
        "null" | "None" => "Lua calls it `nil`".to_owned(),
        "True" | "False" => format!("Lua calls it `{}`", name.to_lowercase()),
        _ if is_verb(name) => format!("did you mean `ctx:{name}`?"),
        _ if is_property(name) => format!("did you mean `ctx.{name}`?"),
        _ => return None,
    })
}

/// Names Lua's way of writing an operator of another language.
fn syntax_advice(message: &str, line: &str) -> Option<&'static str> {
    let is_near = |token: &str| message.contains(&format!("near '{token}"));
    let habits = [
        ("!=", "Lua writes `!=` as `~=`"),
        ("!", "Lua writes `!` as `not`"),
        ("&&", "Lua writes `&&` as `and`"),
        ("||", "Lua writes `||` as `or`"),
        ("//", "a comment in Lua starts with `--`"),
    ];
    let compound =
        ["+=", "-=", "*=", "/=", "++", "..="].map(|token| (token, "Lua has only `=`, as in `n = n + 1`"));
    let found =
        compound.into_iter().chain(habits).find(|(token, _)| line.contains(token) && is_near(&token[..1]));
    found.map(|(_, advice)| advice)
}
