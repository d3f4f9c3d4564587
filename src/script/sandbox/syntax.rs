//! Checks a script's syntax without running it.

use mlua::chunk::ChunkMode;

use super::locale::CLocale;
use super::{Sandbox, errors};

/// The line and the message of the first syntax error, if there is one.
pub fn syntax_error(text: &str) -> Option<(u32, String)> {
    let _locale = CLocale::enter();
    // Lua skips a first line such as `#!/usr/bin/env lua`.
    let text = if text.starts_with('#') { format!("-- {text}") } else { text.to_owned() };
    let sandbox = Sandbox::new().ok()?;
    let error = sandbox.lua.load(text).set_name("=").set_mode(ChunkMode::Text).into_function().err()?;
    let message = errors::cause(&error);
    let (line, rest) = message.strip_prefix(':')?.split_once(": ")?;
    Some((line.parse().ok()?, crate::pack::one_line(rest)))
}
