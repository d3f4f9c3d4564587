//! A level as it is written, and how it becomes a plan that the simulation can build.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::Deserialize;
use serde::de::{self, Deserializer};

use super::actors::{PlacedActor, check_actors};
use super::fault::{LevelFault, cell_fault, fault};
use super::grid::Grid;
use super::groups::{GroupSpec, list_of_groups, plan_groups};
use super::join::Join;
use crate::sim::{
    Color, Datum, GoalPlan, LevelPlan, MAX_SEATS, Name, OutlinePlan, OutlineShape, PaddlePlan, PlannedBrick,
};

/// The limit on a cell's size and on a grid's position, in field units.
const MAX_LENGTH: f32 = 8192.0;
/// A level's name, description and author are cut to this length. Longer text would slow every frame.
const MAX_TEXT_CHARS: usize = 1_000;
/// The characters that mean an empty cell, unless the legend gives them a brick.
pub(super) const EMPTY_SYMBOLS: [char; 3] = ['.', '0', ' '];

/// The fields of a native level file, or of a script's level table.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelSpec {
    pub(super) name: Option<String>,
    #[serde(default)]
    pub(super) description: String,
    #[serde(default)]
    pub(super) author: String,
    pub(super) mode: Option<String>,
    pub(super) join: Option<Join>,
    pub(super) cell: Option<[f32; 2]>,
    pub(super) gap: Option<f32>,
    pub(super) left: Option<f32>,
    pub(super) top: Option<f32>,
    pub(super) bricks: Option<Grid>,
    #[serde(default, deserialize_with = "list_of_groups")]
    pub(super) groups: Vec<GroupSpec>,
    #[serde(default)]
    pub(super) actors: Vec<PlacedActor>,
    pub(super) outline: Option<OutlineShape>,
    pub(super) goals: Option<Vec<GoalPlan>>,
    #[serde(default)]
    pub(super) paddles: Vec<PaddlePlan>,
    #[serde(default)]
    pub(super) legend: BTreeMap<String, LegendEntry>,
    #[serde(default)]
    pub(super) grids: BTreeMap<String, Grid>,
    #[serde(default)]
    pub(super) data: BTreeMap<String, Datum>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, remote = "Self")]
pub(super) struct LegendEntry {
    pub(super) brick: String,
    pub(super) color: Option<Color>,
}

/// Knows the bricks that a level may use.
pub trait BrickNames {
    /// The brick that a character stands for when the legend does not say.
    fn by_symbol(&self, symbol: char) -> Option<Name>;
    /// The full id for a name, or why there is none.
    fn by_name(&self, name: &str) -> Result<Name, String>;
}

impl LevelSpec {
    pub fn plan(&self, id: Option<Name>, names: &impl BrickNames) -> Result<LevelPlan, LevelFault> {
        if self.bricks.is_none() && self.groups.is_empty() {
            return Err(fault(
                &[],
                "missing field `bricks`: a level needs that grid, `groups` or both".to_owned(),
            ));
        }
        let rows = self.grid().rows(&["bricks"])?;
        // With no grid to go by, the cells start at the field's corner, so that every brick's column and row are
        // at least 1.
        let corner = (rows.is_empty() && !self.groups.is_empty()).then_some(0.0);
        let legend: rustc_hash::FxHashMap<_, _> = self.legend(names)?.into_iter().collect();
        let mut defaults = BTreeMap::new();
        let mut bricks = Vec::new();
        for (row, text) in rows.iter().enumerate() {
            for (column, symbol) in text.chars().enumerate() {
                let (kind, color) = match legend.get(&symbol) {
                    Some(entry) => entry.clone(),
                    None if EMPTY_SYMBOLS.contains(&symbol) => continue,
                    None => match defaults.entry(symbol).or_insert_with(|| names.by_symbol(symbol)) {
                        Some(kind) => (kind.clone(), None),
                        None => {
                            let message = format!("{symbol:?} is not in the legend");
                            return Err(cell_fault(&["bricks"], row, column, &message));
                        }
                    },
                };
                bricks.push(PlannedBrick { column: column as i32, row: row as i32, kind, color });
            }
        }

        let is_not_finite = |datum: &Datum| matches!(datum, Datum::Number(number) if !number.is_finite());
        if let Some((key, _)) = self.data.iter().find(|(_, datum)| is_not_finite(datum)) {
            return Err(fault(&["data", key], format!("`{key}` must be a finite number")));
        }
        if let Some(message) = PaddlePlan::error_in(&self.paddles, MAX_SEATS) {
            return Err(fault(&["paddles"], message));
        }
        check_actors(&self.actors)?;
        self.join.iter().try_for_each(Join::check)?;
        let default = LevelPlan::default();
        let file_name = id.as_deref().and_then(|id| id.rsplit([':', '/']).next()).unwrap_or_default();
        let cell = self.cell.map_or(default.cell, Vec2::from);
        for side in cell.to_array() {
            in_range("cell", side, 1.0, MAX_LENGTH)?;
        }
        let truncated = |text: &str| text.chars().take(MAX_TEXT_CHARS).collect();
        let default_gap = default.gap.min((cell.min_element() / 6.0).floor());
        let grids = self.grids.iter().map(|(name, grid)| Ok((name.clone(), grid.rows(&["grids", name])?)));
        Ok(LevelPlan {
            name: truncated(self.name.as_deref().unwrap_or(file_name)),
            description: truncated(&self.description),
            author: truncated(&self.author),
            data: self.data.clone(),
            id,
            cell,
            gap: in_range("gap", self.gap.unwrap_or(default_gap), 0.0, cell.min_element() - 0.5)?,
            left: self
                .left
                .or(corner)
                .map(|left| in_range("left", left, -MAX_LENGTH, MAX_LENGTH))
                .transpose()?,
            top: in_range("top", self.top.or(corner).unwrap_or(default.top), -MAX_LENGTH, MAX_LENGTH)?,
            columns: rows.iter().map(|row| row.chars().count()).max().unwrap_or(0) as u32,
            bricks,
            groups: plan_groups(&self.groups, &|name| names.by_name(name))?,
            outline: OutlinePlan { shape: self.outline.clone(), goals: self.goals.clone() },
            paddles: self.paddles.clone(),
            grids: grids.collect::<Result<_, _>>()?,
        })
    }

    /// The grid of bricks, which is empty if the level has none.
    pub(super) fn grid(&self) -> &Grid {
        const EMPTY: &Grid = &Grid::Rows(Vec::new());
        self.bricks.as_ref().unwrap_or(EMPTY)
    }

    pub(super) fn legend(
        &self,
        names: &impl BrickNames,
    ) -> Result<BTreeMap<char, (Name, Option<Color>)>, LevelFault> {
        let entries = self.legend.iter().map(|(key, entry)| {
            let entry_fault = |message| fault(&["legend", key], message);
            let symbol = key.parse().ok().filter(|symbol: &char| !symbol.is_whitespace());
            let symbol = symbol.ok_or_else(|| {
                entry_fault(format!("a legend's key is one visible character, not `{key}`"))
            })?;
            Ok((symbol, (names.by_name(&entry.brick).map_err(entry_fault)?, entry.color)))
        });
        entries.collect()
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

fn in_range(key: &str, value: f32, min: f32, max: f32) -> Result<f32, LevelFault> {
    if !(min..=max).contains(&value) {
        return Err(fault(&[key], format!("`{key}` must be from {min} to {max}, not {value}")));
    }
    Ok(value)
}
