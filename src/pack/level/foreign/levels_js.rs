//! Reads `Levels = [ { bricks: ["", "0110"] }, … ];` in JavaScript, and the same list as JSON. The file is
//! parsed, and never run.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use super::indexed_text::{IndexedText, MAX_LEVELS, warn};
use super::raw_level::{RawLevel, Row};
use crate::pack::Problem;
use crate::sim::Datum;

/// The parser recurses, so a list may nest only so deep.
const MAX_DEPTH: usize = 32;

type Map = serde_json::Map<String, Value>;

/// An object in the outermost list.
#[derive(Default)]
struct Object {
    span: Range<usize>,
    /// The starts of the strings in each of its lists.
    lists: Vec<Vec<usize>>,
    /// The first key that is given twice, in it or in an object within it.
    repeated: Option<Range<usize>>,
}

/// What one pass over the text finds, by byte offsets.
#[derive(Default)]
struct Outline {
    /// From the outermost list's opening bracket to just past its closing one.
    list: Option<(usize, usize)>,
    levels: Vec<Object>,
    /// The first character after the list, other than the end of its statement.
    trailing: Option<usize>,
    too_deep: Option<usize>,
}

/// Whether what follows a bracket is strings or numbers, as in a list of colours before the levels.
fn is_plain_list(rest: &str) -> bool {
    rest.trim_start().starts_with(|first: char| first.is_ascii_digit() || ['"', '\''].contains(&first))
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"_$".contains(&byte)
}

impl Outline {
    fn of(text: &str) -> Self {
        let mut outline = Self::default();
        let bytes = text.as_bytes();
        let mut at = 0;
        // The keys that have been seen within each bracket that is still open.
        let mut open = Vec::<BTreeSet<&str>>::new();
        // The last string or word, which is a key if a colon follows.
        let mut word = 0..0;
        let offset_after = |from: usize, end: &str| {
            text[from..].find(end).map_or(text.len(), |found| from + found + end.len())
        };
        while at < bytes.len() && outline.too_deep.is_none() {
            let mut next = at + 1;
            let depth = open.len();
            let is_past_list = outline.list.is_some() && depth == 0;
            match (&bytes[at..], outline.levels.last_mut()) {
                ([b'/', b'/', ..], _) => next = offset_after(at, "\n"),
                ([b'/', b'*', ..], _) => next = offset_after(at + 2, "*/"),
                ([byte, ..], _) if is_past_list && !byte.is_ascii_whitespace() && !b";}".contains(byte) => {
                    outline.trailing.get_or_insert(at);
                }
                ([quote @ (b'"' | b'\''), ..], level) => {
                    while next < bytes.len() && bytes[next] != *quote {
                        next += 1 + usize::from(bytes[next] == b'\\');
                    }
                    word = at + 1..next.min(text.len());
                    next += 1;
                    if depth == 3
                        && let Some(strings) = level.and_then(|level| level.lists.last_mut())
                    {
                        strings.push(at + 1);
                    }
                }
                (rest @ [first, ..], _) if is_in_word(*first) => {
                    next = at + rest.iter().take_while(|&&byte| is_in_word(byte)).count();
                    word = at..next;
                }
                ([b':', ..], Some(level)) if depth > 1 && !open[depth - 1].insert(&text[word.clone()]) => {
                    level.repeated.get_or_insert(word.clone());
                }
                ([bracket @ (b'[' | b'{'), ..], level)
                    if depth > 0 || (*bracket == b'[' && !is_plain_list(&text[next..])) =>
                {
                    open.push(BTreeSet::new());
                    match (depth, level) {
                        (0, _) => outline.list = Some((at, text.len())),
                        (1, _) => outline.levels.push(Object { span: at..text.len(), ..Object::default() }),
                        (2, Some(level)) => level.lists.push(Vec::new()),
                        (MAX_DEPTH, _) => outline.too_deep = Some(at),
                        _ => {}
                    }
                }
                ([b']' | b'}', ..], level) if depth > 0 => {
                    open.pop();
                    match (depth, level, &mut outline.list) {
                        (1, _, Some((_, end))) => *end = next,
                        (2, Some(level), _) => level.span.end = next,
                        _ => {}
                    }
                }
                _ => {}
            }
            at = next;
        }
        outline
    }

    /// The list from `start` to `end`, with each level replaced by an empty object of the same length.
    fn with_levels_emptied(&self, text: &str, (start, end): (usize, usize)) -> String {
        let mut bytes = text.as_bytes()[start..end].to_vec();
        for Object { span, .. } in &self.levels {
            bytes[span.start - start..span.end - start].fill(b' ');
            bytes[span.start - start] = b'{';
            bytes[span.end - start - 1] = b'}';
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

/// Parses JSON5. An error is placed as if `text` started at the byte `from` of the file.
fn parse<T: DeserializeOwned>(source: &IndexedText, text: &str, from: usize) -> Result<T, Problem> {
    json5::from_str(text).map_err(|error| {
        let (line, column) = error.position().map_or((0, 0), |place| (place.line, place.column));
        let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
        let within: usize = text[start..].chars().take(column).map(char::len_utf8).sum();
        let message = error.to_string();
        source.problem_at(from + start + within, message.split(" at line").next().unwrap_or_default())
    })
}

/// Reads every level. The outer error means that the whole file is unusable, and an inner one that one level
/// is.
pub(super) fn read(
    source: &IndexedText,
    problems: &mut Vec<Problem>,
) -> Result<Vec<Result<RawLevel, Problem>>, Problem> {
    let (text, outline) = (&source.text, Outline::of(&source.text));
    let Some((start, end)) = outline.list else {
        return Err(source.problem_on(1, "there is no list like `Levels = [ { bricks: [\"0110\"] } ];` here"));
    };
    if let Some(at) = outline.too_deep {
        return Err(source.problem_at(at, format!("lists can nest {MAX_DEPTH} deep")));
    }
    if outline.levels.len() > MAX_LEVELS {
        return Err(source.too_many_levels());
    }
    if let Some(at) = outline.trailing {
        problems
            .push(source.problem_at(at, "only the first list is read, and this is passed over").warning());
    }
    // A missing bracket or quote hides where the levels end. Parsing the whole list then finds the mistake.
    if let Err(problem) = parse::<Vec<Map>>(source, &outline.with_levels_emptied(text, (start, end)), start) {
        return Err(parse::<IgnoredAny>(source, &text[start..end], start).err().unwrap_or(problem));
    }
    let level = |Object { span, lists, repeated }: &Object| {
        let at = span.start;
        let mut fields: Map = parse(source, &text[span.clone()], at)?;
        if let Some(key) = repeated {
            return Err(source.problem_at(key.start, format!("`{:.40}` is given twice", &text[key.clone()])));
        }
        let rows = fields.remove("bricks").and_then(|rows| Vec::<String>::deserialize(rows).ok());
        let rows = rows.ok_or_else(|| source.problem_at(at, "it needs `bricks`, a list of strings"))?;
        let matches_rows = |list: &&Vec<usize>| {
            list.len() == rows.len() && list.iter().zip(&rows).all(|(&at, row)| text[at..].starts_with(row))
        };
        let row_starts = lists.iter().find(matches_rows);
        let row = |(number, text)| {
            let (line, column) = source.line_and_column(
                row_starts.and_then(|row_starts| row_starts.get(number).copied()).unwrap_or(at),
            );
            Row { text, line, column }
        };
        let mut take_text = |key| {
            let Some(text) = fields.get(key).and_then(Value::as_str).map(str::to_owned) else {
                return String::new();
            };
            fields.remove(key);
            text
        };
        let (name, author) = (take_text("name"), take_text("author"));
        let mut raw = RawLevel {
            name,
            author,
            line: source.line_and_column(at).0,
            bricks: rows.into_iter().enumerate().map(row).collect(),
            ..RawLevel::default()
        };
        for (key, value) in fields {
            match Datum::deserialize(value) {
                Ok(datum) => {
                    raw.data.insert(key, datum);
                }
                Err(_) => warn(problems, || {
                    source.problem_at(at, format!("`{key}` cannot be a level's data, and is passed over"))
                }),
            }
        }
        Ok(raw)
    };
    Ok(outline.levels.iter().map(level).collect())
}
