//! A level while it is open in the editor.

use super::grid::BrickGrid;
use crate::pack::{Cells, Kind, LevelFile, Problem, SourceText, cells_of};
use crate::rules::{Rules, pack_of};
use crate::session::Session;
use crate::sim::{LevelPlan, Name, PlannedBrick};
use crate::studio::StudioContext;
use crate::studio::open_file::OpenFile;

pub struct Document {
    pub id: Name,
    pub file: OpenFile,
    pub grid: BrickGrid,
    /// The level as it was opened. Every save starts from this, so the cells keep their places.
    level: LevelFile,
    saved: Cells,
}

impl Document {
    pub fn open(id: &Name, cx: &StudioContext) -> Result<Self, Problem> {
        let game = cx.session.game();
        let pack = pack_of(id);
        let pack_files = game.rules.packs.iter().find(|own| own.id() == pack).map(|pack| &pack.files);
        let only_file = pack_files
            .filter(|files| files.loose && files.foreign_levels().next().is_none())
            .and_then(|files| files.contents.keys().next());
        let file = pack_files
            .and_then(|files| files.of(Kind::LEVELS).find(|(_, name)| *name == &id[pack.len() + 1..]))
            .map(|(file, _)| file);
        let file = file.or(only_file.map(String::as_str)).unwrap_or_default();
        let foreign = || {
            Problem::new(id, "this is in another game's file; `rebote convert` makes one that can be edited")
        };
        let file = OpenFile::open(pack, file, cx).ok_or_else(foreign)?;
        let name = pack_files.map(|files| files.display(&file.name)).unwrap_or_default();
        let level = game.rules.read_level(id, SourceText { file: name, text: file.text() })?;
        level.check_fit(game.mode().field())?;
        let saved = cells_of(&level.plan);
        let floor = game.world.paddle.top() - 4.0 * game.stats().ball_radius;
        let grid = BrickGrid::new(saved.clone(), level.plan.layout(game.mode().field()), floor);
        Ok(Self { id: id.clone(), file, grid, level, saved })
    }

    /// The kind of each brick that the level had when it was opened. A kind can come many times.
    pub fn original_kinds(&self) -> impl Iterator<Item = &Name> {
        self.level.plan.brick_kinds()
    }

    pub fn is_dirty(&self) -> bool {
        self.saved != *self.grid.cells()
    }

    pub fn plan(&self) -> LevelPlan {
        let bricks = self.grid.cells().iter().map(|(&(row, column), (kind, color))| PlannedBrick {
            column,
            row,
            kind: kind.clone(),
            color: *color,
        });
        LevelPlan { bricks: bricks.collect(), ..(*self.level.plan).clone() }
    }

    pub fn to_bytes(&self, rules: &Rules) -> Result<Vec<u8>, Problem> {
        Ok(self.file.encode(&rules.redraw_level(&self.level, self.grid.cells(), self.grid.layout.field)?))
    }

    /// Returns whether it saved, as [`OpenFile::save`] does.
    pub fn save(&mut self, session: &Session, overwrite: bool) -> Result<bool, Problem> {
        let saved = self.file.save(self.to_bytes(&session.game().rules)?, overwrite)?;
        if saved {
            self.saved = self.grid.cells().clone();
        }
        Ok(saved)
    }
}
