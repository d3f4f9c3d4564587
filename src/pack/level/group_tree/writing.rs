//! Writes a tree of groups into the TOML that it was read from, in the style of that text.

use toml_edit::{Array, Decor, DocumentMut, InlineTable, Item, Key, Table};

use super::entries::{BrickId, GroupId};
use super::keys::{all_comments, insert, remove, update};
use super::lists::{Element, join_tables, refill, text_of};
use super::tree::{GroupTree, Written};
use crate::sim::Name;

/// The keys of a group that are written before its lists.
const GROUP_KEYS: [&str; 6] = ["name", "at", "angle", "spin", "path", "bricks"];

/// Gives the full id for the name of a brick.
type Resolve<'a> = &'a dyn Fn(&str) -> Option<Name>;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Inline,
    /// Each under a heading with two brackets.
    Tables,
}

impl Style {
    /// The style of a table's list. `usual` is for a list that it does not have yet.
    fn of(table: &Item, key: &str, usual: Self) -> Self {
        match table.get(key) {
            Some(Item::ArrayOfTables(_)) => Self::Tables,
            None if table.is_table() => usual,
            _ => Self::Inline,
        }
    }
}

struct Writer<'a> {
    tree: &'a GroupTree,
    resolve: Resolve<'a>,
    /// How the bricks of a new group are written.
    brick_style: Style,
}

impl GroupTree {
    /// The level that this was read from, with these groups.
    pub fn to_toml(&self, resolve: Resolve) -> DocumentMut {
        let mut own = self.written_bricks.values().filter(|written| !written.is_foreign);
        let uses_tables = own.next().is_some_and(|first| first.element.item.is_table());
        let brick_style = if uses_tables { Style::Tables } else { Style::Inline };
        let writer = Writer { tree: self, resolve, brick_style };

        let mut toml = (*self.toml).clone();
        let style = Style::of(toml.as_item(), "groups", Style::Tables);
        let mut groups: Vec<_> = self.children(None).map(|id| writer.group(id, style)).collect();
        let mut homeless = String::new();
        groups.first_mut().map_or(&mut homeless, |first| &mut first.before).insert_str(0, &self.heading);
        // A level needs a grid or a group.
        if groups.is_empty() && !toml.contains_key("bricks") {
            let key = Key::new("bricks").with_leaf_decor(Decor::new(std::mem::take(&mut homeless), " "));
            toml.insert_formatted(&key, toml_edit::value(""));
        }
        let keys: Vec<String> = toml.iter().map(|(key, _)| key.to_owned()).collect();
        let mut comments = Vec::new();
        let earlier: Vec<_> = keys.iter().map(String::as_str).collect();
        set_list(toml.as_item_mut(), "groups", groups, style, &earlier, &mut comments);
        homeless.extend(comments.into_iter().map(|comment| comment + "\n"));
        let trailing = homeless + text_of(Some(toml.trailing()));
        toml.set_trailing(trailing);
        if let Some(groups) = toml.get_mut("groups") {
            let mut last: Option<isize> = None;
            for_each_table(groups, &mut |table| {
                // A heading belongs to the nearest group above it, so they must be in the order of the tree.
                last = last.max(table.position()).or(Some(isize::MAX));
                table.set_position(last);
            });
        }
        toml
    }
}

impl Writer<'_> {
    fn group(&self, id: GroupId, style: Style) -> Element {
        let (mut element, old) = reuse(self.tree.written_groups.get(&id).map(|written| &**written), style);
        let Element { item, comments, .. } = &mut element;
        update(item, &old.map(|old| old.keys()).unwrap_or_default(), &self.tree.groups[&id].keys(), comments);

        let style = Style::of(item, "bricks", self.brick_style);
        let bricks = self.tree.bricks_of(id).map(|brick| self.brick(brick, style)).collect();
        set_list(item, "bricks", bricks, style, &GROUP_KEYS, comments);
        let style = Style::of(item, "groups", Style::Tables);
        let groups = self.tree.children(Some(id)).map(|group| self.group(group, style)).collect();
        set_list(item, "groups", groups, style, &GROUP_KEYS, comments);
        element
    }

    fn brick(&self, id: BrickId, style: Style) -> Element {
        let (brick, written) = (&self.tree.bricks[&id], self.tree.written_bricks.get(&id));
        let (mut element, old) = reuse(written.map(|written| &**written), style);
        let old_name = element.item.get("brick").and_then(Item::as_str).unwrap_or_default().to_owned();
        let short_name = brick.kind.rsplit(':').next().unwrap_or_default();
        let is_own = written.is_some_and(|written| !written.is_foreign);
        let mut names = is_own.then_some(old_name.as_str()).into_iter().chain([short_name]);
        let name =
            names.find(|name| (self.resolve)(name).as_ref() == Some(&brick.kind)).unwrap_or(&brick.kind);
        let old = old.map(|old| old.keys(&old_name)).unwrap_or_default();
        update(&mut element.item, &old, &brick.keys(name), &mut element.comments);
        element
    }
}

/// The text to start an entry from, and the values that it has. If the entry was written in another style, only its
/// comments are kept.
fn reuse<T>(written: Option<&Written<T>>, style: Style) -> (Element, Option<&T>) {
    if let Some(written) =
        written.filter(|written| written.element.item.is_table() == (style == Style::Tables))
    {
        let mut element = written.element.clone();
        if written.is_foreign && style == Style::Tables {
            for_each_table(&mut element.item, &mut |table| table.set_position(None));
            element.before = format!("\n{}", element.before.trim_start_matches('\n'));
        }
        return (element, Some(&written.values));
    }
    let item = match style {
        Style::Inline => toml_edit::value(InlineTable::new()),
        Style::Tables => toml_edit::table(),
    };
    let comments = written.map(|written| all_comments(&written.element)).unwrap_or_default();
    (Element { comments, ..Element::new(item) }, None)
}

/// Replaces a table's list of bricks or of groups. A new list goes after the keys in `earlier`.
fn set_list(
    table: &mut Item,
    key: &str,
    elements: Vec<Element>,
    style: Style,
    earlier: &[&str],
    comments: &mut Vec<String>,
) {
    match table.as_table_like_mut().and_then(|table| table.get_mut(key)) {
        None if elements.is_empty() => {}
        Some(list) if elements.is_empty() => {
            if !list.as_array().is_some_and(Array::is_empty) {
                remove(table, key, comments);
            }
        }
        Some(Item::Value(toml_edit::Value::Array(array))) => refill(array, elements, true),
        Some(list) => *list = join_tables(elements).into(),
        None if style == Style::Tables => insert(table, key, join_tables(elements).into(), earlier),
        None => {
            let mut array = Array::new();
            refill(&mut array, elements, true);
            insert(table, key, toml_edit::value(array), earlier);
        }
    }
}

/// Visits each table that has a heading, in the order that they must be written in.
fn for_each_table(item: &mut Item, visit: &mut impl FnMut(&mut Table)) {
    let tables: Vec<&mut Table> = match item {
        Item::Table(table) => vec![table],
        Item::ArrayOfTables(tables) => tables.iter_mut().collect(),
        _ => Vec::new(),
    };
    for table in tables {
        visit(table);
        table.iter_mut().for_each(|(_, inner)| for_each_table(inner, visit));
    }
}
