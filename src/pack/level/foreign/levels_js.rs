//! Reads `Levels = [ { bricks: ["", "0110"] }, … ];` in JavaScript, and the same list as JSON. The file is
//! parsed, and never run.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::indexed_text::{IndexedText, MAX_LEVELS, warn};
use super::javascript::{Fault, Node, Script, Value};
use super::raw_level::{Palette, RawLevel, Row};
use crate::pack::level::grid::Grid;
use crate::pack::{MAX_TEXT_BYTES, Problem};
use crate::sim::{Color, Datum};

/// Levels can share one long value by its name, so what they all come to has a limit too.
const MAX_CHARS: usize = 2 * MAX_TEXT_BYTES as usize;

/// Reads every level. The outer error means that the whole file is unusable, and an inner one that one level
/// is.
pub(super) fn read(
    source: &IndexedText,
    problems: &mut Vec<Problem>,
) -> Result<Vec<Result<RawLevel, Problem>>, Problem> {
    let script = Script::read(&source.text, has_bricks);
    let mut reader = Reader { source, script: &script, problems, chars: 0 };
    let nodes = reader.find_levels()?;
    if nodes.len() > MAX_LEVELS {
        return Err(source.too_many_levels());
    }
    let levels = nodes.into_iter().map(|node| reader.level(script.resolve(node))).collect();
    if reader.chars > MAX_CHARS {
        return Err(too_long(source));
    }
    Ok(levels)
}

fn too_long(source: &IndexedText) -> Problem {
    let message =
        format!("the levels of a file can come to {} MB, with each name written out", MAX_CHARS >> 20);
    Problem::new(&source.file, message)
}

fn has_bricks(node: &Node) -> bool {
    node.get("bricks").is_some()
}

/// The outermost of these nodes and those within them that `is_wanted` is true of. It looks inside lists only if
/// `in_lists` is true.
fn search<'a>(nodes: Vec<&'a Node>, in_lists: bool, is_wanted: &impl Fn(&Node) -> bool) -> Vec<&'a Node> {
    let within = |node: &'a Node| match node.as_list() {
        _ if is_wanted(node) => vec![node],
        Some(_) if !in_lists => Vec::new(),
        _ => search(node.children(), in_lists, is_wanted),
    };
    nodes.into_iter().flat_map(within).collect()
}

struct Reader<'a> {
    source: &'a IndexedText,
    script: &'a Script,
    problems: &'a mut Vec<Problem>,
    /// How much text the levels have taken so far.
    chars: usize,
}

impl<'a> Reader<'a> {
    fn problem(&self, fault: &Fault) -> Problem {
        self.source.problem_at(fault.at, &fault.message)
    }

    fn warn(&mut self, at: usize, message: &str) {
        warn(self.problems, || self.source.problem_at(at, message));
    }

    /// The items of the first list of levels, or else each level wherever it is, as in `Levels.push({ … })`.
    fn find_levels(&mut self) -> Result<Vec<&'a Node>, Problem> {
        let (script, all) = (self.script, || self.script.values.iter().collect());
        let lists = search(all(), false, &|node| node.as_list().is_some());
        let first_list_with = |is_wanted: &dyn Fn(&Node) -> bool| {
            let has_one =
                |list: &&Node| list.children().into_iter().any(|item| is_wanted(script.resolve(item)));
            lists.iter().copied().find(has_one)
        };
        let is_grid = |node: &Node| {
            let first_row = node.as_list().and_then(<[_]>::first);
            first_row.is_some_and(|row| row.as_str().is_some() || row.as_list().is_some())
        };
        let objects = search(all(), true, &has_bricks);
        let list = match first_list_with(&has_bricks) {
            None if !objects.is_empty() => {
                let cut_short = search(all(), true, &|node| has_bricks(node) || node.fault.is_some());
                let fault = cut_short.into_iter().find(|node| !has_bricks(node)).and_then(Node::first_fault);
                return fault.map_or(Ok(objects), |fault| Err(self.problem(fault)));
            }
            list => list.or_else(|| first_list_with(&is_grid)),
        };
        let list = list.or_else(|| first_list_with(&|item| item.as_object().is_some())).ok_or_else(|| {
            self.source.problem_on(1, "there is no list like `Levels = [ { bricks: [\"0110\"] } ];` here")
        })?;

        let items = list.children();
        if let Some(fault) = &list.fault {
            // A lost bracket or quote in a level hides where it ends, and so shows as a mistake in the list.
            return Err(self.problem(items.last().and_then(|last| last.first_fault()).unwrap_or(fault)));
        }
        if let Some(stray) = items.iter().find(|item| matches!(item.value, Value::Scalar(_))) {
            return Err(self.source.problem_at(stray.at, "expected opening brace"));
        }
        let listed: BTreeSet<_> = items.iter().map(|item| script.resolve(item).at).collect();
        if let Some(other) = objects.iter().find(|object| !listed.contains(&object.at)) {
            self.warn(other.at, "only the first list is read, and this is passed over");
        }
        Ok(items)
    }

    /// Reads a level, which is an object or only its rows.
    fn level(&mut self, node: &'a Node) -> Result<RawLevel, Problem> {
        if self.chars > MAX_CHARS {
            return Err(too_long(self.source));
        }
        self.chars += node.size();
        if let Some(fault) = node.first_fault() {
            return Err(self.problem(fault));
        }
        let rows = if node.as_object().is_some() { node.get("bricks") } else { Some(node) };
        let rows =
            rows.ok_or_else(|| self.source.problem_at(node.at, "it needs `bricks`, a list of strings"))?;
        let line = self.source.line_and_column(node.at).0;
        let mut raw = RawLevel { line, bricks: self.rows(rows)?, ..RawLevel::default() };
        for (key, written) in node.as_object().into_iter().flatten().filter(|(key, _)| *key != "bricks") {
            let value = self.resolve(written)?;
            match (key.as_str(), value.as_str(), &value.value) {
                ("name", Some(name), _) => raw.name = name.to_owned(),
                ("author", Some(author), _) => raw.author = author.to_owned(),
                ("colors" | "colours" | "palette", _, Value::Object(_) | Value::Name(_) | Value::Code) => {
                    raw.palette = Some(self.palette(value));
                }
                _ => match datum(value) {
                    Some(datum) => drop(raw.data.insert(key.clone(), datum)),
                    None => {
                        self.warn(node.at, &format!("`{key}` cannot be a level's data, and is passed over"))
                    }
                },
            }
        }
        Ok(raw)
    }

    /// The value that a node stands for. One that is reached by its name counts towards the limit.
    fn resolve(&mut self, node: &'a Node) -> Result<&'a Node, Problem> {
        let value = self.script.resolve(node);
        if std::ptr::eq(node, value) {
            return Ok(node);
        }
        self.chars += value.size();
        match value.first_fault() {
            _ if self.chars > MAX_CHARS => Err(too_long(self.source)),
            Some(fault) => Err(self.problem(fault)),
            None => Ok(value),
        }
    }

    /// Reads a list of rows, or one string with a line for each.
    fn rows(&mut self, node: &'a Node) -> Result<Vec<Row>, Problem> {
        let node = self.resolve(node)?;
        if let Some(block) = node.as_str() {
            let rest = block.strip_prefix('\n');
            let first_line = self.source.line_and_column(node.at).0 + u32::from(rest.is_some());
            let grid = Grid::Block(rest.unwrap_or(block).to_owned());
            let rows = grid.rows(&[]).map_err(|fault| self.source.problem_at(node.at, fault.message))?;
            // Only a string in backticks has its rows on lines of their own.
            let (column, step) =
                (grid.indent() as u32 + 1, u32::from(self.source.text[node.at..].starts_with('`')));
            let row = |(text, number): (_, u32)| Row { text, line: first_line + step * number, column };
            return Ok(rows.into_iter().zip(0..).map(row).collect());
        }
        let rows = node
            .as_list()
            .ok_or_else(|| self.not_written_out(node, "it needs `bricks`, a list of strings"))?;
        rows.iter().map(|row| self.row(row)).collect()
    }

    /// Reads a string, or a list with a digit or a character for each cell.
    fn row(&mut self, node: &'a Node) -> Result<Row, Problem> {
        const WANTED: &str = "it needs `bricks`, a list of strings or of lists of single digits";
        let node = self.resolve(node)?;
        let text = match (node.as_str(), node.as_list()) {
            (Some(text), _) => text.to_owned(),
            (_, Some(cells)) => {
                let symbol = |cell| {
                    symbol(self.script.resolve(cell)).ok_or_else(|| self.not_written_out(cell, WANTED))
                };
                cells.iter().map(symbol).collect::<Result<_, _>>()?
            }
            _ => return Err(self.not_written_out(node, WANTED)),
        };
        let (line, column) = self.source.line_and_column(node.at + 1);
        Ok(Row { text, line, column })
    }

    /// Says that a value is code or an unknown name, or else what was `wanted`.
    fn not_written_out(&self, node: &Node, wanted: &str) -> Problem {
        let message = match &self.script.resolve(node).value {
            Value::Code => "this is code, and the file is never run; write the value out".to_owned(),
            Value::Name(name) => format!("`{:.80}` is not written out in this file", name.join(".")),
            _ => wanted.to_owned(),
        };
        self.source.problem_at(node.at, message)
    }

    fn palette(&self, node: &Node) -> Palette {
        let fields = node.as_object().ok_or_else(|| self.not_written_out(node, ""))?;
        let entry =
            |(key, value): (&String, &Node)| Some((key.parse().ok()?, color(self.script.resolve(value))?));
        Ok(fields.iter().filter_map(entry).collect::<BTreeMap<_, _>>())
    }
}

/// A cell of a row that is written as a list.
fn symbol(cell: &Node) -> Option<char> {
    let Value::Scalar(scalar) = &cell.value else { return None };
    match scalar {
        serde_json::Value::Null => Some('.'),
        serde_json::Value::String(text) if text.is_empty() => Some('.'),
        serde_json::Value::String(text) => text.parse().ok(),
        number => char::from_digit(number.as_u64()?.try_into().ok()?, 10),
    }
}

/// Any colour that CSS can name, or a number such as `0xaa66ff`.
fn color(node: &Node) -> Option<Color> {
    let Value::Scalar(scalar) = &node.value else { return None };
    if let Some(number) = scalar.as_u64() {
        let [.., red, green, blue] = number.to_be_bytes();
        return Some(Color([red, green, blue]));
    }
    let parsed = color::parse_color(scalar.as_str().filter(|text| text.len() < 100)?).ok()?;
    let color::Rgba8 { r, g, b, .. } = parsed.to_alpha_color::<color::Srgb>().to_rgba8();
    Some(Color([r, g, b]))
}

fn datum(node: &Node) -> Option<Datum> {
    match &node.value {
        Value::Scalar(scalar) => Datum::deserialize(scalar).ok(),
        _ => node
            .as_list()?
            .iter()
            .map(|item| item.as_str().map(str::to_owned))
            .collect::<Option<_>>()
            .map(Datum::List),
    }
}
