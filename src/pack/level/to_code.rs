//! Writes a level as a code. Its text is written afresh, in the layout of `level_code/primer.txt`, which compresses
//! best. This is no part of the format, and is free to change.

use toml::{Table, Value};
use toml_edit::Key;

use super::file::{LevelFile, Origin};
use super::grid::Grid;
use crate::pack::{LevelCode, Problem};

/// Keys are written in this order, and any others after them.
const KEY_ORDER: &str = "name description author mode cell gap left top brick actor shape seat seat_count track edge \
    at velocity size angle spin ring hits bounce color collider points radius thickness span corner from to path \
    speed period ease phase par goal bricks outline goals paddles actors legend grids data groups";

/// The full ids that a code has in place of a level's names, which could mean another pack's things elsewhere.
pub(crate) struct Naming<'a> {
    /// The mode that is to play it. With none, that is the default one.
    pub mode: Option<&'a str>,
    pub brick: &'a dyn Fn(&str) -> Result<String, String>,
    pub actor: &'a dyn Fn(&str) -> Result<String, String>,
}

impl LevelFile {
    pub(crate) fn to_code(&self, naming: &Naming) -> Result<LevelCode, Problem> {
        let id = self.plan.id.as_deref().unwrap_or_default();
        // The file's name is part of the level's id, and so of the game's hash.
        let name = match self.origin {
            Origin::Foreign { .. } => &self.plan.name,
            _ => id.rsplit([':', '/']).next().unwrap_or_default(),
        };
        tidy(&self.to_toml(), name, naming)
            .and_then(|text| LevelCode::new(name, &text).map_err(|error| error.to_string()))
            .map_err(|message| self.problem_in(&[], &message))
    }
}

/// `text` must be a level that can be read. It is called `file_name` unless it has a name.
fn tidy(text: &str, file_name: &str, naming: &Naming) -> Result<String, String> {
    let mut level: Table = text.parse().map_err(|error: toml::de::Error| error.message().to_owned())?;
    level.entry("name").or_insert(file_name.into());
    // A level on its own joins no mode.
    level.retain(|key, _| key != "join" && key != "mode");
    level.extend(naming.mode.map(|mode| ("mode".to_owned(), mode.into())));
    let symbols = level.get("bricks").and_then(rows_of).unwrap_or_default().concat();
    let symbols: std::collections::BTreeSet<_> = symbols.chars().collect();
    if let Some(Value::Table(legend)) = level.get_mut("legend") {
        legend.retain(|key, _| key.chars().all(|symbol| symbols.contains(&symbol)));
    }

    let (mut head, mut sections) = (String::new(), String::new());
    for (key, value) in in_order(&level) {
        match (key, value) {
            ("bricks", _) => head += &grid_line(key, value)?,
            ("legend" | "grids" | "data", Value::Table(table)) if table.is_empty() => {}
            ("legend" | "grids" | "data", Value::Table(table)) => {
                sections += &format!("\n[{key}]\n");
                for (name, value) in in_order(table) {
                    sections += &match key {
                        "legend" => {
                            format!("{} = {}\n", Key::new(name), inline("brick", value, Some(naming))?)
                        }
                        "grids" => grid_line(name, value)?,
                        _ => line(name, value, None)?,
                    };
                }
            }
            ("groups", Value::Array(groups)) => sections += &group_sections(key, groups, naming)?,
            _ => head += &line(key, value, Some(naming))?,
        }
    }
    Ok(head + &sections)
}

fn in_order(table: &Table) -> Vec<(&str, &Value)> {
    let mut entries: Vec<_> = table.iter().map(|(key, value)| (key.as_str(), value)).collect();
    let rank = |key| KEY_ORDER.split(' ').position(|known| known == key).unwrap_or(usize::MAX);
    entries.sort_by_cached_key(|&(key, _)| (rank(key), key));
    entries
}

fn group_sections(heading: &str, groups: &[Value], naming: &Naming) -> Result<String, String> {
    let mut text = String::new();
    for group in groups {
        let group = group.as_table().ok_or("write each group as a table")?;
        text += &format!("\n[[{heading}]]\n");
        for (key, value) in in_order(group) {
            text += &match (key, value) {
                ("groups", Value::Array(inner)) => {
                    group_sections(&format!("{heading}.groups"), inner, naming)?
                }
                _ => line(key, value, Some(naming))?,
            };
        }
    }
    Ok(text)
}

fn rows_of(grid: &Value) -> Option<Vec<String>> {
    grid.clone().try_into::<Grid>().ok()?.rows(&[]).ok()
}

/// Writes a grid as a block, unless that would not be read as the same rows.
fn grid_line(key: &str, grid: &Value) -> Result<String, String> {
    let rows = rows_of(grid).ok_or("a grid cannot be read")?;
    let block = format!("'''\n{}\n'''", rows.join("\n"));
    match block.parse().ok().as_ref().and_then(rows_of).as_ref() == Some(&rows) {
        true => Ok(format!("{} = {block}\n", Key::new(key))),
        false => line(key, &rows.into(), None),
    }
}

/// A list of tables gets a line for each.
fn line(key: &str, value: &Value, naming: Option<&Naming>) -> Result<String, String> {
    let written = match value {
        Value::Array(items) if items.first().is_some_and(Value::is_table) => {
            let lines = items.iter().map(|item| Ok(format!("  {},\n", inline(key, item, naming)?)));
            format!("[\n{}]", lines.collect::<Result<String, String>>()?)
        }
        _ => inline(key, value, naming)?,
    };
    Ok(format!("{} = {written}\n", Key::new(key)))
}

/// Writes the value of `key` on one line. Without `naming`, its strings are only text.
fn inline(key: &str, value: &Value, naming: Option<&Naming>) -> Result<String, String> {
    Ok(match (value, naming) {
        (Value::String(name), Some(naming)) if key == "brick" => {
            Value::from((naming.brick)(name)?).to_string()
        }
        (Value::String(name), Some(naming)) if key == "actor" => {
            Value::from((naming.actor)(name)?).to_string()
        }
        (Value::Array(items), _) => {
            let items: Result<Vec<_>, _> = items.iter().map(|item| inline("", item, naming)).collect();
            format!("[{}]", items?.join(", "))
        }
        (Value::Table(table), _) => {
            let entry = |(key, value)| Ok(format!("{} = {}", Key::new(key), inline(key, value, naming)?));
            let entries: Result<Vec<_>, String> = in_order(table).into_iter().map(entry).collect();
            format!("{{ {} }}", entries?.join(", "))
        }
        _ => value.to_string(),
    })
}
