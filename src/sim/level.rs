use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::{Brick, BrickKind, Bricks, Color, Layout, Name, World};

/// A level as its author drew it, before any brick is hit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelPlan {
    /// `None` for a level that a script generated.
    pub id: Option<Name>,
    pub name: String,
    pub description: String,
    #[serde(default)]
    pub author: String,
    pub cell: Vec2,
    pub gap: f32,
    /// `None` centres the grid.
    pub left: Option<f32>,
    pub top: f32,
    pub columns: u32,
    pub bricks: Vec<PlannedBrick>,
    /// Extra named grids for scripts to read, as rows of characters.
    pub grids: BTreeMap<String, Vec<String>>,
    /// Anything else for scripts to read.
    pub data: BTreeMap<String, Datum>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected true or false, a number, a string or a list of strings")]
pub enum Datum {
    Flag(bool),
    Whole(i64),
    Number(f64),
    Text(String),
    List(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlannedBrick {
    pub column: i32,
    pub row: i32,
    pub kind: Name,
    pub color: Option<Color>,
}

impl Default for LevelPlan {
    fn default() -> Self {
        Self {
            id: None,
            name: String::new(),
            description: String::new(),
            author: String::new(),
            cell: Vec2::new(48.0, 24.0),
            gap: 4.0,
            left: None,
            top: 64.0,
            columns: 0,
            bricks: Vec::new(),
            grids: BTreeMap::new(),
            data: BTreeMap::new(),
        }
    }
}

impl LevelPlan {
    pub fn layout(&self, field: Vec2) -> Layout {
        let width = self.columns as f32 * self.cell.x - self.gap;
        let left = self.left.unwrap_or((field.x - width) / 2.0);
        Layout { field, origin: Vec2::new(left, self.top), cell: self.cell, gap: self.gap }
    }

    fn by_cell(&self, shift: IVec2) -> BTreeMap<(i32, i32), &PlannedBrick> {
        self.bricks.iter().map(|brick| ((brick.column + shift.x, brick.row + shift.y), brick)).collect()
    }

    /// How many columns and rows the whole drawing has moved in an edit, as when a row is put in
    /// above it. None, unless that matches better.
    fn shift_to(&self, edited: &Self) -> IVec2 {
        let corner = |plan: &Self| {
            plan.bricks.iter().map(|brick| IVec2::new(brick.column, brick.row)).reduce(IVec2::min)
        };
        let moved = corner(edited).zip(corner(self)).map_or(IVec2::ZERO, |(new, old)| new - old);
        let cells = edited.by_cell(IVec2::ZERO);
        let matches = |shift: IVec2| {
            let same = |old: &&PlannedBrick| {
                cells
                    .get(&(old.column + shift.x, old.row + shift.y))
                    .is_some_and(|new| (&new.kind, new.color) == (&old.kind, old.color))
            };
            self.bricks.iter().filter(same).count()
        };
        let near = (-2..=2).flat_map(|x| (-2..=2).map(move |y| IVec2::new(x, y)));
        let candidates = near.chain([moved]).filter(|_| self.bricks != edited.bricks).chain([IVec2::ZERO]);
        candidates.max_by_key(|&shift| (matches(shift), -shift.abs().element_sum())).unwrap_or_default()
    }

    /// Why the level cannot be played in `field`, and the brick at fault if there is one.
    pub(crate) fn misfit(&self, field: Vec2) -> Option<(String, Option<&PlannedBrick>)> {
        let layout = self.layout(field);
        let size = format!("{} × {} field", field.x, field.y);
        if layout.cell_count() > Bricks::MAX_CELLS {
            let limit = Bricks::MAX_CELLS;
            return Some((format!("cells this small cut the {size} into more than {limit}"), None));
        }
        let outside = self.bricks.iter().find(|brick| !layout.holds(brick.column, brick.row))?;
        let (column, row) = (outside.column + 1, outside.row + 1);
        Some((format!("the brick in row {row}, column {column} is outside the {size}"), Some(outside)))
    }
}

impl World {
    /// Builds the next level. It must fit `field`.
    pub(crate) fn start_level(
        &mut self,
        plan: Rc<LevelPlan>,
        field: Vec2,
        kinds: impl Fn(&Name) -> Option<BrickKind>,
    ) {
        self.replace_bricks(Bricks::new(plan.layout(field)));
        self.add_planned(plan.bricks.iter(), kinds);
        self.plan = plan;
        self.level = self.level.saturating_add(1);
        self.level_handle = self.new_id();
        self.level_started = self.tick;
    }

    /// Follows an edit to the level or to its kinds of brick. A cell that the edit left alone keeps
    /// its damage, or stays empty if its brick was broken.
    pub(crate) fn revise_level(
        &mut self,
        plan: Rc<LevelPlan>,
        field: Vec2,
        kinds: impl Fn(&Name) -> Option<BrickKind>,
    ) {
        let old_plan = std::mem::replace(&mut self.plan, plan.clone());
        let (after, shift) = (plan.by_cell(IVec2::ZERO), old_plan.shift_to(&plan));
        let before = old_plan.by_cell(shift);
        let redrawn = |cell| before.get(&cell).map(|old| &old.kind) != after.get(&cell).map(|new| &new.kind);

        let mut bricks = Bricks::new(plan.layout(field));
        let revised: Vec<_> =
            self.bricks.kinds().iter().map(|old| kinds(&old.id).map(|new| bricks.register(&new))).collect();
        for old in self.bricks.all() {
            let cell @ (column, row) = (old.column + shift.x, old.row + shift.y);
            let Some(kind) = revised[old.kind as usize].filter(|_| !redrawn(cell)) else { continue };
            let color = match (before.get(&cell), after.get(&cell)) {
                (Some(was), Some(is)) if was.color != is.color => is.color,
                _ => old.color,
            };
            // An edit breaks nothing: a weakened brick keeps its last hit.
            let damage =
                bricks.kinds()[kind as usize].hits.map_or(old.damage, |hits| old.damage.min(hits - 1));
            bricks.insert(Brick { id: old.id, column, row, kind, color, damage });
        }
        self.replace_bricks(bricks);
        self.add_planned(plan.bricks.iter().filter(|new| redrawn((new.column, new.row))), kinds);
    }

    fn add_planned<'a>(
        &mut self,
        planned: impl Iterator<Item = &'a PlannedBrick>,
        kinds: impl Fn(&Name) -> Option<BrickKind>,
    ) {
        for brick in planned {
            if let Some(kind) = kinds(&brick.kind) {
                self.add_brick(&kind, brick.column, brick.row, brick.color);
            }
        }
    }

    /// Takes away everything that moves.
    pub(crate) fn clear_the_air(&mut self) {
        self.balls.clear();
        self.capsules.clear();
        self.actors.clear();
        self.shots.clear();
    }
}
