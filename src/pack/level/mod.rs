//! Turns a level file, or a script's table of the same shape, into a plan.

mod foreign;
mod lbreakout;
mod levels_js;
mod lines;
mod locating;
mod picture;
mod redrawing;
mod set;
mod writing;

use std::collections::BTreeMap;

use glam::Vec2;
use serde::Deserialize;
use serde::de::{self, Deserializer};

pub use foreign::{Format, Import, Importer, read_foreign};
use locating::locate;
pub use redrawing::{Cells, Paint, cells_of};
pub use set::LevelSet;

use super::{Problem, SourceText};
use crate::sim::{Color, Datum, LevelPlan, Name, PlannedBrick};

const MAX_SIDE: usize = 1024;
const MAX_LENGTH: f32 = 8192.0;
/// In characters. More would only make every frame slow.
const MAX_WORDS: usize = 1_000;
const NOTHING: [char; 3] = ['.', '0', ' '];

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelSpec {
    name: Option<String>,
    #[serde(default)]
    description: String,
    #[serde(default)]
    author: String,
    mode: Option<String>,
    cell: Option<[f32; 2]>,
    gap: Option<f32>,
    left: Option<f32>,
    top: Option<f32>,
    bricks: Grid,
    #[serde(default)]
    legend: BTreeMap<String, LegendEntry>,
    #[serde(default)]
    grids: BTreeMap<String, Grid>,
    #[serde(default)]
    data: BTreeMap<String, Datum>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected rows of characters: one string, or a list of strings")]
enum Grid {
    Block(String),
    Rows(Vec<String>),
}

impl Default for Grid {
    fn default() -> Self {
        Self::Rows(Vec::new())
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, remote = "Self")]
struct LegendEntry {
    brick: String,
    color: Option<Color>,
}

/// What is wrong with a level, and where.
#[derive(Debug)]
pub struct LevelFault {
    pub keys: Vec<String>,
    /// The row and column in the grid, from 0.
    pub cell: Option<(usize, usize)>,
    pub message: String,
}

/// Knows the bricks that a level may use.
pub trait BrickNames {
    /// The brick that a character stands for when the legend does not say.
    fn by_symbol(&self, symbol: char) -> Option<Name>;
    /// The full id for a name, or why there is none.
    fn by_name(&self, name: &str) -> Result<Name, String>;
}

/// A level file that has been read, and can still point into its text.
#[derive(Clone, Debug)]
pub struct LevelFile {
    pub plan: std::rc::Rc<LevelPlan>,
    /// The mode that it was made for, as its author wrote that.
    pub mode: Option<String>,
    origin: Origin,
}

#[derive(Clone, Debug)]
enum Origin {
    Own {
        source: SourceText,
    },
    /// Another game's file, with a problem that points at the level's start.
    Foreign {
        spec: Box<LevelSpec>,
        start: Problem,
    },
}

pub fn read_level(source: SourceText, id: Name, names: &impl BrickNames) -> Result<LevelFile, Problem> {
    let spec: LevelSpec = source.parse_toml()?;
    match spec.plan(Some(id), names) {
        Ok(plan) => Ok(LevelFile { plan: plan.into(), mode: spec.mode, origin: Origin::Own { source } }),
        Err(fault) => Err(locate(&source, &fault)),
    }
}

impl LevelFile {
    /// A problem with the field called `key` as a whole.
    pub fn problem(&self, key: &str, message: &str) -> Problem {
        self.located(fault(&[key], message.to_owned()))
    }

    pub fn check_fit(&self, field: Vec2) -> Result<(), Problem> {
        misfit(&self.plan, field).map_or(Ok(()), |fault| Err(self.located(fault)))
    }

    /// As a level file of our own.
    pub fn to_toml(&self) -> String {
        match &self.origin {
            Origin::Own { source } => source.text.clone(),
            Origin::Foreign { spec, .. } => spec.to_toml(),
        }
    }

    fn located(&self, fault: LevelFault) -> Problem {
        match &self.origin {
            Origin::Own { source } => locate(source, &fault),
            Origin::Foreign { start, .. } => Problem { message: fault.message, ..start.clone() },
        }
    }
}

fn misfit(plan: &LevelPlan, field: Vec2) -> Option<LevelFault> {
    let (message, brick) = plan.misfit(field)?;
    let cell = brick.map(|brick| (brick.row as usize, brick.column as usize));
    Some(LevelFault { cell, ..fault(&[if cell.is_some() { "bricks" } else { "cell" }], message) })
}

impl LevelSpec {
    pub fn plan(&self, id: Option<Name>, names: &impl BrickNames) -> Result<LevelPlan, LevelFault> {
        let rows = self.bricks.rows(&["bricks"])?;
        let legend = self.legend(names)?;
        let mut bricks = Vec::new();
        let (mut defaults, legend) =
            (BTreeMap::new(), legend.into_iter().collect::<rustc_hash::FxHashMap<_, _>>());
        for (row, text) in rows.iter().enumerate() {
            for (column, symbol) in text.chars().enumerate() {
                let (kind, color) = match legend.get(&symbol) {
                    Some(entry) => entry.clone(),
                    None if NOTHING.contains(&symbol) => continue,
                    None => match defaults.entry(symbol).or_insert_with(|| names.by_symbol(symbol)) {
                        Some(kind) => (kind.clone(), None),
                        None => {
                            let message = format!("{symbol:?} is not in the legend");
                            return Err(in_cell(&["bricks"], row, column, &message));
                        }
                    },
                };
                bricks.push(PlannedBrick { column: column as i32, row: row as i32, kind, color });
            }
        }

        let endless = |datum: &Datum| matches!(datum, Datum::Number(number) if !number.is_finite());
        if let Some((key, _)) = self.data.iter().find(|(_, datum)| endless(datum)) {
            return Err(fault(&["data", key], format!("`{key}` must be a finite number")));
        }
        let default = LevelPlan::default();
        let file_name = id.as_deref().and_then(|id| id.rsplit([':', '/']).next()).unwrap_or_default();
        let cell = self.cell.map_or(default.cell, Vec2::from);
        cell.to_array().into_iter().try_for_each(|side| within("cell", side, 1.0, MAX_LENGTH).map(drop))?;
        let cut = |text: &str| text.chars().take(MAX_WORDS).collect();
        let default_gap = default.gap.min((cell.min_element() / 6.0).floor());
        let grids = self.grids.iter().map(|(name, grid)| Ok((name.clone(), grid.rows(&["grids", name])?)));
        Ok(LevelPlan {
            name: cut(self.name.as_deref().unwrap_or(file_name)),
            description: cut(&self.description),
            author: cut(&self.author),
            data: self.data.clone(),
            id,
            cell,
            gap: within("gap", self.gap.unwrap_or(default_gap), 0.0, cell.min_element() - 0.5)?,
            left: self.left.map(|left| within("left", left, -MAX_LENGTH, MAX_LENGTH)).transpose()?,
            top: within("top", self.top.unwrap_or(default.top), -MAX_LENGTH, MAX_LENGTH)?,
            columns: rows.iter().map(|row| row.chars().count()).max().unwrap_or(0) as u32,
            bricks,
            grids: grids.collect::<Result<_, _>>()?,
        })
    }

    fn legend(&self, names: &impl BrickNames) -> Result<BTreeMap<char, (Name, Option<Color>)>, LevelFault> {
        let entries = self.legend.iter().map(|(key, entry)| {
            let wrong = |message| fault(&["legend", key], message);
            let symbol = key.parse().ok().filter(|symbol: &char| !symbol.is_whitespace());
            let symbol = symbol
                .ok_or_else(|| wrong(format!("a legend's key is one visible character, not `{key}`")))?;
            Ok((symbol, (names.by_name(&entry.brick).map_err(wrong)?, entry.color)))
        });
        entries.collect()
    }
}

impl Grid {
    /// The indentation that a block's rows share. It is layout, not empty cells.
    fn indent(&self) -> usize {
        let Self::Block(text) = self else { return 0 };
        let mut rows = text
            .lines()
            .filter(|row| !row.trim().is_empty())
            .map(|row| &row.as_bytes()[..row.len() - row.trim_start_matches([' ', '\t']).len()]);
        let first = rows.next().unwrap_or_default();
        rows.fold(first.len(), |shared, row| {
            first.iter().zip(row).take(shared).take_while(|(a, b)| a == b).count()
        })
    }

    fn rows(&self, keys: &[&str]) -> Result<Vec<String>, LevelFault> {
        let indent = self.indent();
        let rows: Vec<&str> = match self {
            Self::Block(text) => {
                text.trim_end().lines().map(|row| row.get(indent..).unwrap_or("").trim_end()).collect()
            }
            Self::Rows(rows) => rows.iter().map(String::as_str).collect(),
        };
        for (row, text) in rows.iter().enumerate() {
            if row >= MAX_SIDE || text.chars().count() > MAX_SIDE {
                let message = format!("a grid can have at most {MAX_SIDE} rows and columns");
                return Err(in_cell(keys, row, 0, &message));
            }
            if let Some(column) = text.chars().position(|symbol| symbol == '\t') {
                return Err(in_cell(
                    keys,
                    row,
                    column,
                    "a tab has no fixed width; write `.` for each empty cell",
                ));
            }
        }
        Ok(rows.into_iter().map(str::to_owned).collect())
    }
}

/// An entry is a brick's id, or a table with `brick` and `color`.
impl<'de> Deserialize<'de> for LegendEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Entry;

        impl<'de> de::Visitor<'de> for Entry {
            type Value = LegendEntry;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("a brick's id, or a table with `brick` and `color`")
            }

            fn visit_str<E>(self, brick: &str) -> Result<LegendEntry, E> {
                Ok(LegendEntry { brick: brick.to_owned(), color: None })
            }

            fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<LegendEntry, A::Error> {
                LegendEntry::deserialize(de::value::MapAccessDeserializer::new(map))
            }
        }
        deserializer.deserialize_any(Entry)
    }
}

fn within(key: &str, value: f32, min: f32, max: f32) -> Result<f32, LevelFault> {
    match (min..=max).contains(&value) {
        true => Ok(value),
        false => Err(fault(&[key], format!("`{key}` must be from {min} to {max}, not {value}"))),
    }
}

fn fault(keys: &[&str], message: String) -> LevelFault {
    LevelFault { keys: keys.iter().map(|&key| key.to_owned()).collect(), cell: None, message }
}

fn in_cell(keys: &[&str], row: usize, column: usize, message: &str) -> LevelFault {
    let message = format!("row {}, column {}: {message}", row + 1, column + 1);
    LevelFault { cell: Some((row, column)), ..fault(keys, message) }
}
