//! Changes one value in a level's text, and leaves every other line as it is.

use std::ops::Range;

use toml_edit::{Array, Document, DocumentMut, Item, Key, Table, Value};

use super::path::{Step, find};

/// A new key at the top of a file goes after the last of the keys that come before it here.
const KEY_ORDER: [&str; 14] = [
    "name",
    "description",
    "author",
    "mode",
    "join",
    "cell",
    "gap",
    "top",
    "left",
    "outline",
    "goals",
    "paddles",
    "bricks",
    "actors",
];

pub enum Change {
    Set(Value),
    /// Puts a value into a list, before the item that has the path's position.
    Insert(Value),
    Rename(String),
    Remove,
}

/// A part of the text, and what takes its place.
type Splice = (Range<usize>, String);

/// The text with a change made at a path. A table or a list that the path needs is added.
pub fn changed(text: &str, steps: &[Step], change: &Change) -> String {
    let (Ok(document), Some((last, outer))) = (Document::parse(text), steps.split_last()) else {
        return text.to_owned();
    };
    let parent = find(document.as_item(), outer);
    let old = parent.and_then(|parent| find(parent, std::slice::from_ref(last)));
    let splice = match (change, parent, old, last) {
        (Change::Remove | Change::Rename(_), _, None, _) => return text.to_owned(),
        (Change::Insert(new), None, ..) => {
            let list = format!("[\n  {new},\n]").parse().unwrap_or_else(|_| Array::new().into());
            return changed(text, outer, &Change::Set(list));
        }
        (Change::Set(new), None, _, Step::Key(name)) => match outer {
            [Step::Key(table)] => Some((
                text.len()..text.len(),
                format!("\n[{}]\n{} = {new}\n", Key::new(table), Key::new(name)),
            )),
            _ => None,
        },
        (Change::Set(new), _, Some(Item::Value(old)), _) => {
            old.span().map(|span| (span.clone(), quoted_like(new, &text[span])))
        }
        (Change::Set(new), Some(parent), None, Step::Key(name)) => {
            add_key(text, parent, outer.is_empty(), name, new)
        }
        (Change::Insert(new), Some(list), _, &Step::Index(position)) => {
            insert_item(text, list, position, new)
        }
        (Change::Rename(new), Some(parent), _, Step::Key(name)) => {
            key_span(parent, name).map(|span| (span, Key::new(new).to_string()))
        }
        (Change::Remove, Some(Item::Table(table)), Some(Item::Value(old)), Step::Key(name)) => {
            remove_key(text, table, outer.is_empty(), name, old)
        }
        (Change::Remove, _, Some(Item::Value(old)), Step::Index(_)) => {
            old.span().and_then(|span| own_lines(text, span)).map(|lines| (lines, String::new()))
        }
        _ => None,
    };
    match splice {
        Some((range, new)) => [&text[..range.start], &new, &text[range.end..]].concat(),
        None => changed_as_tree(document.into_mut(), outer, last, change).unwrap_or_else(|| text.to_owned()),
    }
}

/// A value as it is written, in single quotes if the old one was and it can be.
fn quoted_like(new: &Value, old: &str) -> String {
    let is_plain = |text: &&str| !text.contains(|c: char| c == '\'' || c.is_control());
    let text = new.as_str().filter(is_plain).filter(|_| old.starts_with('\''));
    text.map_or_else(|| new.to_string(), |text| format!("'{text}'"))
}

fn key_span(table: &Item, name: &str) -> Option<Range<usize>> {
    table.as_table_like()?.key(name)?.span()
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |end| end + 1)
}

fn next_line(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |end| offset + end + 1)
}

/// The whole lines that an item of a list is on, if it has them to itself.
fn own_lines(text: &str, item: Range<usize>) -> Option<Range<usize>> {
    let lines = line_start(text, item.start)..next_line(text, item.end);
    let rest = text[item.end..lines.end].trim().strip_prefix(',')?.trim_start();
    let is_alone =
        text[lines.start..item.start].trim().is_empty() && (rest.is_empty() || rest.starts_with('#'));
    is_alone.then_some(lines)
}

fn add_key(text: &str, parent: &Item, is_top: bool, name: &str, new: &Value) -> Option<Splice> {
    let table = parent.as_table_like().filter(|table| !table.is_dotted())?;
    let values: Vec<_> =
        table.iter().filter_map(|(key, item)| Some((key, item.as_value()?.span()?))).collect();
    let entry = format!("{} = {new}", Key::new(name));
    if parent.is_inline_table() {
        let end = values.last()?.1.end;
        return Some((end..end, format!(", {entry}")));
    }
    let rank = |key: &str| KEY_ORDER.iter().position(|known| *known == key).unwrap_or(KEY_ORDER.len());
    let earlier = values.iter().filter(|(key, _)| !is_top || rank(key) <= rank(name));
    let offset = match (earlier.map(|(_, span)| span.end).max(), values.first()) {
        (Some(end), _) => next_line(text, end),
        (None, Some((_, first))) => line_start(text, first.start),
        (None, None) if is_top => 0,
        (None, None) => {
            next_line(text, parent.as_table().filter(|table| !table.is_implicit())?.span()?.start)
        }
    };
    Some((offset..offset, entry + "\n"))
}

fn remove_key(text: &str, table: &Table, is_top: bool, name: &str, old: &Value) -> Option<Splice> {
    let lines = line_start(text, table.key(name)?.span()?.start)..next_line(text, old.span()?.end);
    // A heading goes with its last key, unless it has a comment.
    let above = &text[..lines.start];
    let heading = line_start(text, lines.start.saturating_sub(1));
    let is_bare_heading =
        above[heading..].starts_with('[') && !above[heading..].starts_with("[[") && above.ends_with("]\n");
    let start = match !is_top && table.len() == 1 && !table.is_dotted() && is_bare_heading {
        true if text[..heading].ends_with("\n\n") => heading - 1,
        true => heading,
        false => lines.start,
    };
    Some((start..lines.end, String::new()))
}

fn insert_item(text: &str, list: &Item, position: usize, new: &Value) -> Option<Splice> {
    let list = list.as_array()?;
    let is_last = position >= list.len();
    let neighbour = list.get(position.min(list.len().checked_sub(1)?))?.span()?;
    Some(match own_lines(text, neighbour.clone()) {
        Some(lines) => {
            let offset = if is_last { lines.end } else { lines.start };
            (offset..offset, format!("{}{new},\n", &text[lines.start..neighbour.start]))
        }
        None if is_last => (neighbour.end..neighbour.end, format!(", {new}")),
        None => (neighbour.start..neighbour.start, format!("{new}, ")),
    })
}

/// Makes a change that is not a matter of whole lines, such as one in a list of tables under headings.
fn changed_as_tree(
    mut document: DocumentMut,
    outer: &[Step],
    last: &Step,
    change: &Change,
) -> Option<String> {
    let parent = outer.iter().try_fold(document.as_item_mut(), |item, step| match step {
        Step::Key(name) => item.get_mut(name),
        Step::Index(position) => item.get_mut(position),
    })?;
    match (change, last, parent) {
        (Change::Remove, &Step::Index(position), Item::ArrayOfTables(list)) => _ = list.remove(position),
        (Change::Remove, &Step::Index(position), Item::Value(Value::Array(list))) => {
            let removed = list.remove(position);
            // The next item takes its place, with any comment that came before it.
            if let Some((next, prefix)) = list.get_mut(position).zip(removed.decor().prefix()) {
                next.decor_mut().set_prefix(prefix.clone());
            }
        }
        (Change::Remove, Step::Key(name), Item::Value(Value::InlineTable(table))) => {
            let removed = table.remove(name)?;
            // The space before the closing brace belongs to the last value.
            if let Some(((_, last), space)) = table.iter_mut().last().zip(removed.decor().suffix())
                && space.as_str() == Some(" ")
            {
                last.decor_mut().set_suffix(" ");
            }
        }
        (Change::Remove, Step::Key(name), table) => _ = table.as_table_like_mut()?.remove(name),
        (Change::Insert(new), _, Item::ArrayOfTables(list)) => {
            list.push(new.as_inline_table()?.clone().into_table())
        }
        (Change::Insert(new), _, list) => list.as_array_mut()?.push(new.clone()),
        (Change::Set(new), step, parent) => {
            let item = match step {
                Step::Key(name) => parent.get_mut(name),
                Step::Index(position) => parent.get_mut(position),
            }?;
            match (item, new) {
                (Item::Table(table), Value::InlineTable(new)) => {
                    table.retain(|key, _| new.contains_key(key));
                    for (key, value) in new.iter() {
                        table[key] = value.clone().decorated(" ", "").into();
                    }
                }
                (item, _) => *item = new.clone().into(),
            }
        }
        _ => return None,
    }
    Some(document.to_string())
}
