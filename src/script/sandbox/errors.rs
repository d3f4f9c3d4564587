//! Finds the pack, file and line behind a Lua error.

use mlua::{Function, Lua};

use super::{PRELUDE, budget};
use crate::pack::Pack;
use crate::rules::Place;

impl Place {
    pub(super) fn in_chunk(source: &str, line: usize) -> Option<Self> {
        let (pack, path) = source.strip_prefix('@')?.split_once('/')?;
        Some(Self { pack: pack.to_owned(), path: path.to_owned(), line: line as u32 })
    }

    pub(crate) fn of_function(function: &Function) -> Option<Self> {
        let info = function.info();
        Self::in_chunk(&info.source?, info.line_defined?)
    }

    /// The script line that is running now.
    pub(crate) fn of_caller(lua: &Lua) -> Option<Self> {
        let frame = |level| {
            lua.inspect_stack(level, |frame| Self::in_chunk(&frame.source().source?, frame.current_line()?))
        };
        (0..).map_while(frame).flatten().next()
    }
}

/// An error's own words, without the traceback or the layers that it passed through.
pub fn cause(error: &mlua::Error) -> String {
    use mlua::Error::*;
    match error {
        CallbackError { cause: inner, .. } | WithContext { cause: inner, .. } => cause(inner),
        BadArgument { pos, cause: inner, .. } => format!("bad argument #{pos}: {}", cause(inner)),
        RuntimeError(text) if is_address(without_traceback(text)) => {
            "a table or a function was raised as an error; raise a string".to_owned()
        }
        RuntimeError(text) | SyntaxError { message: text, .. } => without_traceback(text).to_owned(),
        MemoryError(_) => budget::OUT_OF_MEMORY.to_string_lossy().into_owned(),
        other => other.to_string(),
    }
}

fn without_traceback(text: &str) -> &str {
    text.split("\nstack traceback:").next().unwrap_or_default()
}

/// Whether this is how Lua shows an object: a name and an address, which differs from run to run.
fn is_address(text: &str) -> bool {
    text.rsplit_once(": ").is_some_and(|(name, address)| {
        let digits = address.trim_start_matches("0x");
        !name.contains(".lua:")
            && address.starts_with('0')
            && digits.len() > 3
            && digits.chars().all(|c| c.is_ascii_hexdigit())
    })
}

/// Where an error was raised, if Lua said, and its message with that part taken off.
pub fn explain(error: &mlua::Error, packs: &[Pack]) -> (Option<Place>, String) {
    let message = cause(error);
    if let Some((place, rest)) = split_place(&message, packs) {
        return (Some(place), rest.trim().to_owned());
    }
    let message = match message.strip_prefix(PRELUDE).and_then(|rest| rest.split_once(": ")) {
        Some((_line, rest)) => rest.to_owned(),
        None => message,
    };
    (traceback_place(error, packs), message)
}

fn traceback_place(error: &mlua::Error, packs: &[Pack]) -> Option<Place> {
    let first_frame = |text: &str| text.lines().find_map(|frame| Some(split_place(frame.trim(), packs)?.0));
    match error {
        mlua::Error::CallbackError { traceback, cause } => {
            traceback_place(cause, packs).or_else(|| first_frame(traceback))
        }
        mlua::Error::RuntimeError(text) => first_frame(text),
        _ => None,
    }
}

/// Reads `chunk:line:` from the start of `text`.
fn split_place<'a>(text: &'a str, packs: &[Pack]) -> Option<(Place, &'a str)> {
    let (stem, rest) = text.split_once(".lua:")?;
    let (line, rest) = rest.split_once(':')?;
    let (line, chunk) = (line.parse().ok()?, format!("{stem}.lua"));
    let mut scripts =
        packs.iter().flat_map(|pack| pack.files.contents.keys().map(move |path| (pack.id(), path)));
    let (pack, path) = scripts.find(|(pack, path)| {
        let name = Place::chunk_name(pack, path);
        // Lua shortens a long name to its end.
        chunk.strip_prefix("...").map_or(name == chunk, |end| name.ends_with(end))
    })?;
    Some((Place { pack: pack.to_owned(), path: path.clone(), line }, rest))
}
