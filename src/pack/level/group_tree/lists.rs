//! Takes a TOML list apart and puts it together again, so that each comment stays with what it is about.

use toml_edit::{Array, ArrayOfTables, Decor, Item, RawString, Value};

/// The indent of a list that had no lines of its own before.
const INDENT: &str = "  ";

/// One value of an array, or one table under a heading with two brackets.
#[derive(Clone, Debug, Default)]
pub(super) struct Element {
    pub item: Item,
    /// The space and the comments that lead up to it.
    pub before: String,
    /// The rest of its line.
    pub after: String,
    /// Comments that have lost their place, and are to go above it.
    pub comments: Vec<String>,
}

impl Element {
    pub fn new(item: Item) -> Self {
        let before = if item.is_table() { "\n" } else { "" };
        Self { item, before: before.to_owned(), ..Self::default() }
    }

    /// `before`, with the displaced comments as its last lines.
    fn lead(&self) -> String {
        let (lines, indent) = self.before.split_at(self.before.rfind('\n').map_or(0, |end| end + 1));
        let comments: String = self.comments.iter().map(|comment| format!("{indent}{comment}\n")).collect();
        format!("{lines}{comments}{indent}")
    }
}

pub(super) fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// The comments in a stretch of text that has only comments and space.
pub(super) fn comments_in(space: &str) -> impl Iterator<Item = String> {
    space.lines().map(str::trim).filter(|line| line.starts_with('#')).map(str::to_owned)
}

pub(super) fn elements_of(list: Option<&Item>) -> Vec<Element> {
    match list {
        Some(Item::Value(Value::Array(array))) => Lines::of(array).elements,
        Some(Item::ArrayOfTables(tables)) => (tables.iter())
            .map(|table| Element {
                item: table.clone().into(),
                before: text_of(table.decor().prefix()).to_owned(),
                after: text_of(table.decor().suffix()).to_owned(),
                comments: Vec::new(),
            })
            .collect(),
        _ => Vec::new(),
    }
}

pub(super) fn join_tables(elements: Vec<Element>) -> ArrayOfTables {
    let tables = elements.into_iter().filter_map(|element| {
        let decor = Decor::new(element.lead(), element.after);
        let mut table = element.item.into_table().ok()?;
        *table.decor_mut() = decor;
        Some(table)
    });
    tables.collect()
}

/// An array, cut at the ends of its lines. TOML's parser gives a comment after a comma to the next value.
#[derive(Default)]
pub(super) struct Lines {
    /// The rest of the line of the opening bracket.
    opening: String,
    pub elements: Vec<Element>,
    /// What leads up to the closing bracket.
    closing: String,
}

impl Lines {
    pub fn of(array: &Array) -> Self {
        let mut lines = Self::default();
        let mut tail = text_of(Some(array.trailing())).to_owned();
        for (position, value) in array.iter().enumerate() {
            let before = lines.end_line(text_of(value.decor().prefix()));
            let mut value = value.clone();
            if position + 1 == array.len() && !array.trailing_comma() {
                tail.insert_str(0, text_of(value.decor().suffix()));
                value.decor_mut().set_suffix("");
            }
            lines.elements.push(Element { item: value.into(), before, ..Element::default() });
        }
        lines.closing = lines.end_line(&tail);
        lines
    }

    /// Gives the start of `space` to the line that it ends, and returns the rest.
    fn end_line(&mut self, space: &str) -> String {
        let (ending, rest) = space.split_at(space.find('\n').unwrap_or(0));
        self.elements.last_mut().map_or(&mut self.opening, |last| &mut last.after).push_str(ending);
        rest.to_owned()
    }
}

/// Gives an array other elements, laid out as its own were. With `one_to_a_line`, an array that was all on one line
/// gets a line for each element when it grows.
pub(super) fn refill(array: &mut Array, elements: Vec<Element>, one_to_a_line: bool) {
    let Lines { opening: mut line_end, elements: old, mut closing } = Lines::of(array);
    let old_indent = old.iter().find_map(|element| Some(element.before.rsplit_once('\n')?.1));
    let new_line = format!("\n{}", old_indent.unwrap_or(INDENT));
    let shares_lines = old_indent.is_some() && old.iter().any(|element| !element.before.contains('\n'));
    let has_comment = |element: &Element| element.lead().contains('#') || element.after.contains('#');
    let gains_lines = old_indent.is_none()
        && (elements.iter().any(has_comment) || (one_to_a_line && elements.len() > old.len().max(1)));
    if gains_lines {
        array.set_trailing_comma(true);
    }
    array.clear();
    for (position, mut element) in elements.into_iter().enumerate() {
        let is_new = element.before.is_empty() && position > 0;
        if old_indent.is_none() && !gains_lines {
            let usual = if position == 0 { "" } else { " " };
            element.before = old.get(position).map_or(usual, |old| &old.before).to_owned();
            element.after.clear();
        }
        let wants_line =
            gains_lines || (old_indent.is_some() && (!shares_lines || (is_new && one_to_a_line)));
        let needs_line = line_end.contains('#') || !element.comments.is_empty();
        if !element.before.contains('\n') && (wants_line || needs_line) {
            element.before.clone_from(&new_line);
        } else if is_new && shares_lines {
            element.before.push(' ');
        }
        let prefix = line_end + &element.lead();
        line_end = element.after;
        if let Item::Value(mut value) = element.item {
            let suffix = text_of(value.decor().suffix()).to_owned();
            *value.decor_mut() = Decor::new(prefix, suffix);
            array.push_formatted(value);
        }
    }
    if !closing.contains('\n') && (gains_lines || line_end.contains('#')) {
        closing = "\n".to_owned();
    }
    array.set_trailing(line_end + &closing);
}
