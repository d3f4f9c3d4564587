//! Changes the keys of a TOML table, and leaves the text of every other key and value as it is.

use toml_edit::{Array, Decor, InlineTable, Item, Key, Value};

use super::lists::{Element, Lines, comments_in, refill, text_of};

/// Makes the changes to `table` that turn `old` into `new`. The comments of a key that goes are added to `comments`.
pub(super) fn update(table: &mut Item, old: &InlineTable, new: &InlineTable, comments: &mut Vec<String>) {
    for (key, _) in old.iter().filter(|(key, _)| !new.contains_key(key)) {
        remove(table, key, comments);
    }
    let mut earlier = Vec::new();
    for (key, value) in new {
        let was = old.get(key);
        if !was.is_some_and(|was| is_same(was, value)) {
            match (table.as_table_like_mut().and_then(|table| table.get_mut(key)), was, value) {
                (Some(inner), Some(Value::InlineTable(was)), Value::InlineTable(value)) => {
                    update(inner, was, value, comments);
                }
                (Some(Item::Value(written)), ..) => replace(written, value),
                _ => insert(table, key, value.clone().into(), &earlier),
            }
        }
        earlier.push(key);
    }
}

fn is_same(a: &Value, b: &Value) -> bool {
    let number = |value: &Value| value.as_float().or(value.as_integer().map(|whole| whole as f64));
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b))
        }
        (Value::InlineTable(a), Value::InlineTable(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| is_same(a, b)))
        }
        _ => (number(a), a.as_str(), a.as_bool()) == (number(b), b.as_str(), b.as_bool()),
    }
}

fn replace(written: &mut Value, new: &Value) {
    match (written, new) {
        (Value::Array(written), Value::Array(new)) if written.len() == new.len() => {
            written.iter_mut().zip(new).for_each(|(written, new)| replace(written, new));
        }
        (Value::Array(written), Value::Array(new)) => splice(written, new),
        (written, _) if !is_same(written, new) => {
            let mut value = with_quotes_of(written, new).unwrap_or_else(|| new.clone());
            *value.decor_mut() = written.decor().clone();
            *written = value;
        }
        _ => {}
    }
}

/// A string in single quotes, if the one that it replaces had them and it can have them.
fn with_quotes_of(written: &Value, new: &Value) -> Option<Value> {
    let has_single_quotes = written.clone().decorated("", "").to_string().starts_with('\'');
    let quoted: Value = format!("'{}'", new.as_str().filter(|_| has_single_quotes)?).parse().ok()?;
    is_same(&quoted, new).then_some(quoted)
}

/// Gives a list another length, and keeps the text of the values at each end that have not changed.
fn splice(written: &mut Array, new: &Array) {
    let mut elements = Lines::of(written).elements;
    let new: Vec<_> = new.iter().collect();
    let matches = |(old, new): &(&Element, &&Value)| old.item.as_value().is_some_and(|old| is_same(old, new));
    let start = elements.iter().zip(&new).take_while(matches).count();
    let end = elements[start..].iter().rev().zip(new[start..].iter().rev()).take_while(matches).count();
    let added = new[start..new.len() - end].iter().map(|&value| Element::new(value.clone().into()));
    elements.splice(start..elements.len() - end, added);
    refill(written, elements, false);
}

/// Adds a key after the last of `earlier` that the table has, or else first.
pub(super) fn insert(table: &mut Item, key: &str, mut item: Item, earlier: &[&str]) {
    let Some(keys) = table.as_table_like() else { return };
    let mut order: Vec<String> = keys.iter().map(|(key, _)| key.to_owned()).collect();
    let previous = earlier.iter().rev().find_map(|earlier| order.iter().position(|key| key == earlier));
    let first = order.first().and_then(|first| keys.key(first));
    let indent = first.and_then(|first| text_of(first.leaf_decor().prefix()).rsplit('\n').next());
    let indent = indent.unwrap_or_default().to_owned();
    order.insert(previous.map_or(0, |previous| previous + 1), key.to_owned());
    let rank = |key: &Key| order.iter().position(|other| other == key.get());
    if let Some(value) = item.as_value_mut() {
        value.decor_mut().clear();
    }
    match (table, item) {
        (Item::Table(table), item) => {
            let decor = if item.is_value() { Decor::new(indent, " ") } else { Decor::default() };
            table.insert_formatted(&Key::new(key).with_leaf_decor(decor), item);
            table.sort_values_by(|a, _, b, _| rank(a).cmp(&rank(b)));
        }
        (Item::Value(Value::InlineTable(table)), Item::Value(value)) => keeping_the_end(table, |table| {
            table.insert(key, value);
            table.sort_values_by(|a, _, b, _| rank(a).cmp(&rank(b)));
        }),
        _ => {}
    }
}

pub(super) fn remove(table: &mut Item, key: &str, comments: &mut Vec<String>) {
    if let Some((key, item)) = table.as_table_like().and_then(|table| table.get_key_value(key)) {
        collect_comments(key, item, comments);
    }
    match table {
        Item::Table(table) => _ = table.remove(key),
        Item::Value(Value::InlineTable(table)) => keeping_the_end(table, |table| _ = table.remove(key)),
        _ => {}
    }
}

/// The space before an inline table's closing brace belongs to its last value, which `change` may replace.
fn keeping_the_end(table: &mut InlineTable, change: impl FnOnce(&mut InlineTable)) {
    let swap_end = |table: &mut InlineTable, end: &str| {
        let (_, last) = table.iter_mut().last()?;
        let old = last.decor().suffix().map(|old| text_of(Some(old)).to_owned());
        last.decor_mut().set_suffix(end);
        old
    };
    let end = swap_end(table, "");
    change(table);
    swap_end(table, end.as_deref().unwrap_or(" "));
}

/// The comments on a key and on its value, but not those of the bricks or the groups that it lists.
fn collect_comments(key: &Key, item: &Item, comments: &mut Vec<String>) {
    let mut add = |decor: &Decor| {
        comments.extend(comments_in(text_of(decor.prefix())).chain(comments_in(text_of(decor.suffix()))));
    };
    add(key.leaf_decor());
    item.as_value().map(Value::decor).into_iter().for_each(&mut add);
    item.as_table().map(|table| table.decor()).into_iter().for_each(&mut add);
    if let Some(array) = item.as_array().filter(|_| !matches!(key.get(), "bricks" | "groups")) {
        array.iter().map(Value::decor).for_each(&mut add);
        comments.extend(comments_in(text_of(Some(array.trailing()))));
    }
    collect_inner_comments(item, comments);
}

/// The comments on each of a table's keys.
fn collect_inner_comments(table: &Item, comments: &mut Vec<String>) {
    let Some(table) = table.as_table_like() else { return };
    for (key, item) in table.iter().filter_map(|(key, _)| table.get_key_value(key)) {
        collect_comments(key, item, comments);
    }
}

/// Every comment that belongs to a brick or a group.
pub(super) fn all_comments(element: &Element) -> Vec<String> {
    let mut comments: Vec<_> = comments_in(&element.before).chain(element.comments.iter().cloned()).collect();
    comments.extend(comments_in(&element.after));
    collect_inner_comments(&element.item, &mut comments);
    comments
}
