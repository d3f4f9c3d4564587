//! `Levels = [ { bricks: ["", "0110"] }, … ];` in JavaScript, and the same list as JSON. It is read, never run.

use serde::Deserialize;
use serde_json::Value;

use super::foreign::{Found, Row};
use super::lines::{Lines, MAX_LEVELS, warn};
use crate::pack::Problem;
use crate::sim::Datum;

/// The parser recurses, so a list may nest only so deep.
const MAX_DEPTH: usize = 32;

/// The start of an object, and those of the strings in each of its lists.
type Spans = (usize, Vec<Vec<usize>>);

/// What one pass over the text finds, by byte offsets.
#[derive(Default)]
struct Outline {
    /// From the outermost list's opening bracket to just past its closing one.
    list: Option<(usize, usize)>,
    /// For each object in it.
    levels: Vec<Spans>,
    /// The first thing after the list that is not its statement's end.
    trailing: Option<usize>,
    too_deep: Option<usize>,
}

/// Whether what follows a bracket is strings or numbers, as in a list of colours before the levels.
fn is_plain_list(rest: &str) -> bool {
    rest.trim_start().starts_with(|first: char| first.is_ascii_digit() || ['"', '\''].contains(&first))
}

impl Outline {
    fn of(text: &str) -> Self {
        let (mut outline, bytes, mut at, mut depth) = (Self::default(), text.as_bytes(), 0, 0);
        let past = |from: usize, end: &str| {
            text[from..].find(end).map_or(text.len(), |found| from + found + end.len())
        };
        while at < bytes.len() {
            let (mut next, done) = (at + 1, outline.list.is_some() && depth == 0);
            match bytes[at..] {
                [b'/', b'/', ..] => next = past(at, "\n"),
                [b'/', b'*', ..] => next = past(at + 2, "*/"),
                [byte, ..] if done && !byte.is_ascii_whitespace() && !b";}".contains(&byte) => {
                    _ = outline.trailing.get_or_insert(at)
                }
                [quote @ (b'"' | b'\''), ..] => {
                    while next < bytes.len() && bytes[next] != quote {
                        next += 1 + usize::from(bytes[next] == b'\\');
                    }
                    next += 1;
                    let list = outline.levels.last_mut().and_then(|(_, lists)| lists.last_mut());
                    list.filter(|_| depth == 3).into_iter().for_each(|strings| strings.push(at + 1));
                }
                [open @ (b'[' | b'{'), ..]
                    if depth > 0 || (open == b'[' && !is_plain_list(&text[next..])) =>
                {
                    depth += 1;
                    match (depth, open) {
                        (1, _) => outline.list = Some((at, text.len())),
                        (2, _) => outline.levels.push((at, Vec::new())),
                        (3, _) => outline
                            .levels
                            .last_mut()
                            .into_iter()
                            .for_each(|(_, lists)| lists.push(Vec::new())),
                        _ if depth > MAX_DEPTH => _ = outline.too_deep.get_or_insert(at),
                        _ => {}
                    }
                }
                [b']' | b'}', ..] if depth > 0 => {
                    depth -= 1;
                    outline.list.iter_mut().filter(|_| depth == 0).for_each(|(_, end)| *end = next);
                }
                _ => {}
            }
            at = next;
        }
        outline
    }
}

/// The outer error is one that spoils the whole file.
pub(super) fn read(
    source: &Lines,
    problems: &mut Vec<Problem>,
) -> Result<Vec<Result<Found, Problem>>, Problem> {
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
    problems.extend(
        outline.trailing.map(|at| {
            source.problem_at(at, "only the first list is read, and this is passed over").warning()
        }),
    );
    // Blanked and not cut, so that the parser's lines and columns are the file's.
    let list = text[..start].replace(|c| c != '\n', " ") + &text[start..end];
    let levels: Vec<serde_json::Map<String, Value>> = match json5::from_str(&list) {
        Ok(levels) => levels,
        Err(error) => {
            let (line, column) =
                error.position().map_or((0, 0), |place| (place.line as u32, place.column as u32));
            let message = error.to_string();
            let problem = source.problem_on(line + 1, message.split(" at line").next().unwrap_or_default());
            return Err(Problem { column: Some(column + 1), ..problem });
        }
    };
    let level = |(mut fields, (at, lists)): (serde_json::Map<String, Value>, &Spans)| {
        let rows = fields.remove("bricks").and_then(|rows| Vec::<String>::deserialize(rows).ok());
        let rows = rows.ok_or_else(|| source.problem_at(*at, "it needs `bricks`, a list of strings"))?;
        let is_theirs = |list: &&Vec<usize>| {
            list.len() == rows.len() && list.iter().zip(&rows).all(|(&at, row)| text[at..].starts_with(row))
        };
        let places = lists.iter().find(is_theirs);
        let row = |(number, text)| {
            let (line, column) =
                source.place(places.and_then(|places| places.get(number).copied()).unwrap_or(*at));
            Row { text, line, column }
        };
        let mut words = |key| {
            fields
                .get(key)
                .and_then(Value::as_str)
                .map(str::to_owned)
                .inspect(|_| drop(fields.remove(key)))
                .unwrap_or_default()
        };
        let (name, author) = (words("name"), words("author"));
        let mut found = Found {
            name,
            author,
            line: source.place(*at).0,
            bricks: rows.into_iter().enumerate().map(row).collect(),
            ..Found::default()
        };
        for (key, value) in fields {
            match Datum::deserialize(value) {
                Ok(datum) => drop(found.data.insert(key, datum)),
                Err(_) => warn(problems, || {
                    source.problem_at(*at, format!("`{key}` cannot be a level's data, and is passed over"))
                }),
            }
        }
        Ok(found)
    };
    Ok(levels.into_iter().zip(&outline.levels).map(level).collect())
}
