//! A level as its author drew it.

use std::collections::BTreeMap;

use glam::{DVec2, IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::groups::{PlannedGroup, brick_ranges};
use super::{Bricks, Color, Layout, Name, Outline, OutlinePlan, PaddlePlan, Rect, Solid};

/// A level as its author drew it, before any brick is hit.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelPlan {
    /// The level's id, or `None` if a script generated the level.
    pub id: Option<Name>,
    pub name: String,
    pub description: String,
    pub author: String,
    pub cell: Vec2,
    pub gap: f32,
    /// The x of the first column's left edge. `None` centres the grid.
    pub left: Option<f32>,
    pub top: f32,
    pub columns: u32,
    pub bricks: Vec<PlannedBrick>,
    /// The groups of bricks that are off the grid. A group comes before those inside it.
    pub groups: Vec<PlannedGroup>,
    /// The outline and the goals that it has in place of the mode's.
    pub outline: OutlinePlan,
    /// The paddles that it has in place of the mode's, unless this is empty.
    pub paddles: Vec<PaddlePlan>,
    /// Extra named grids for scripts to read, as rows of characters.
    pub grids: BTreeMap<String, Vec<String>>,
    /// The level file's `[data]`, which only scripts read.
    pub data: BTreeMap<String, Datum>,
}

/// A value in a level file's `[data]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected true or false, a number, a string or a list of strings")]
pub enum Datum {
    Flag(bool),
    Whole(i64),
    Number(f64),
    Text(String),
    List(Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlannedBrick {
    pub column: i32,
    pub row: i32,
    pub kind: Name,
    pub color: Option<Color>,
}

/// The part of a level that does not fit its field.
pub(crate) enum Misfit<'a> {
    /// The level's key with this name.
    Key(&'static str),
    Brick(&'a PlannedBrick),
    /// The position of a group, and which of its `bricks` it is.
    GroupBrick(usize, u32),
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
            groups: Vec::new(),
            outline: OutlinePlan::default(),
            paddles: Vec::new(),
            grids: BTreeMap::new(),
            data: BTreeMap::new(),
        }
    }
}

impl LevelPlan {
    /// Where its grid lies in a field of this size.
    pub fn layout(&self, field: Vec2) -> Layout {
        let width = self.columns as f32 * self.cell.x - self.gap;
        let left = self.left.unwrap_or((field.x - width) / 2.0);
        Layout { field, origin: Vec2::new(left, self.top), cell: self.cell, gap: self.gap }
    }

    /// The kind of each brick, in the grid and then in the groups.
    pub(crate) fn brick_kinds(&self) -> impl Iterator<Item = &Name> {
        let grouped = self.groups.iter().flat_map(|group| &group.bricks).map(|brick| &brick.kind);
        self.bricks.iter().map(|brick| &brick.kind).chain(grouped)
    }

    /// How many bricks it has, in the grid and in the groups.
    pub(crate) fn brick_count(&self) -> usize {
        self.bricks.len() + self.groups.iter().map(|group| group.bricks.len()).sum::<usize>()
    }

    pub(super) fn by_cell(&self, shift: IVec2) -> BTreeMap<(i32, i32), &PlannedBrick> {
        self.bricks.iter().map(|brick| ((brick.column + shift.x, brick.row + shift.y), brick)).collect()
    }

    /// How many columns and rows the whole drawing has moved in an edit, as when a row is put in above it.
    /// It is zero unless a shift makes more bricks match.
    pub(super) fn shift_to(&self, edited: &Self) -> IVec2 {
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

    /// The bricks that never come inside an outline, each with its kind.
    pub(crate) fn bricks_outside<'a>(
        &'a self,
        outline: &'a Outline,
    ) -> impl Iterator<Item = (&'a Name, Misfit<'a>)> {
        let layout = self.layout(outline.field());
        let in_grid = (self.bricks.iter())
            .map(move |brick| (&brick.kind, Misfit::Brick(brick), layout.rect(brick.column, brick.row)));
        let grouped = brick_ranges(&self.groups, self.cell - self.gap)
            .map(|(group, brick, range)| (&brick.kind, Misfit::GroupBrick(group, brick.entry), range));
        (in_grid.chain(grouped))
            .filter(move |(.., range)| !outline.reaches(&Solid::upright(*range)))
            .map(|(kind, place, _)| (kind, place))
    }

    /// Why the level cannot be played in `field`, and the part that is at fault.
    pub(crate) fn fit_error(&self, field: Vec2) -> Option<(String, Misfit<'_>)> {
        let layout = self.layout(field);
        let size = format!("{} × {} field", field.x, field.y);
        if layout.cell_count() > Bricks::MAX_CELLS {
            let limit = Bricks::MAX_CELLS;
            return Some((
                format!("cells this small cut the {size} into more than {limit}"),
                Misfit::Key("cell"),
            ));
        }
        if let Err(error) = self.outline.check(field) {
            return Some((error.to_string(), Misfit::Key(error.key())));
        }
        let area = Rect::spanning(DVec2::ZERO, field.as_dvec2());
        let mut ranges = brick_ranges(&self.groups, self.cell - self.gap);
        if let Some((group, brick, _)) = ranges.find(|(.., range)| !range.overlaps(area)) {
            let hint = "its `at` is measured from its group's `at`";
            let message = format!("this `{}` never comes into the {size}; {hint}", brick.kind);
            return Some((message, Misfit::GroupBrick(group, brick.entry)));
        }
        let outside = self.bricks.iter().find(|brick| !layout.holds(brick.column, brick.row))?;
        let (column, row) = (outside.column + 1, outside.row + 1);
        Some((
            format!("the brick in row {row}, column {column} is outside the {size}"),
            Misfit::Brick(outside),
        ))
    }
}
