//! A level's file while it is open: saving it, and noticing that somebody else has.

use std::path::PathBuf;
use std::sync::Arc;

use super::grid::BrickGrid;
use crate::pack::{
    Cells, Kind, LevelFile, Problem, SizeBudget, SourceText, cells_of, decode, encode_like, read_text_file,
    write_atomically,
};
use crate::rules::{Rules, pack_of};
use crate::session::Session;
use crate::sim::{LevelPlan, Name, PlannedBrick};
use crate::studio::{READ_ONLY, StudioContext};
use crate::system::files;

pub struct Document {
    pub id: Name,
    /// The file's path within its pack.
    pub file: String,
    /// The file's path on disk, or `None` if it cannot be written.
    pub path: Option<PathBuf>,
    pub grid: BrickGrid,
    /// Whether the file has changed while there were unsaved changes here.
    pub in_conflict: bool,
    /// The level as it was opened. Every save starts from this, so the cells keep their places.
    level: LevelFile,
    saved: Cells,
    /// What the file is known to hold.
    known: Arc<[u8]>,
    /// What the loaded packs last said that the file holds. This lags behind a save.
    reported: Arc<[u8]>,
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
        let (reported, path) = cx.file(pack, file).ok_or_else(foreign)?;
        let known = path
            .as_ref()
            .and_then(|path| read_text_file(path).ok())
            .map_or_else(|| reported.clone(), Arc::from);
        let name = pack_files.map(|files| files.display(file)).unwrap_or_default();
        let level = game.rules.read_level(id, SourceText { file: name, text: decode(&known) })?;
        level.check_fit(game.mode().field())?;
        let saved = cells_of(&level.plan);
        let floor = game.world.paddle.top() - 4.0 * game.stats().ball_radius;
        let grid = BrickGrid::new(saved.clone(), level.plan.layout(game.mode().field()), floor);
        Ok(Self {
            id: id.clone(),
            file: file.to_owned(),
            path,
            grid,
            in_conflict: false,
            level,
            saved,
            known,
            reported: reported.clone(),
        })
    }

    /// The kind of each brick that the level had when it was opened. A kind can come many times.
    pub fn original_kinds(&self) -> impl Iterator<Item = &Name> {
        self.level.plan.brick_kinds()
    }

    pub fn is_dirty(&self) -> bool {
        self.saved != *self.grid.cells()
    }

    /// Whether the packs have brought an edit that was made elsewhere since this was last asked.
    pub fn was_edited_outside(&mut self, cx: &StudioContext) -> bool {
        let Some((bytes, _)) = cx.file(pack_of(&self.id), &self.file) else { return false };
        std::mem::replace(&mut self.reported, bytes.clone()) != *bytes && *bytes != self.known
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
        Ok(encode_like(
            &rules.redraw_level(&self.level, self.grid.cells(), self.grid.layout.field)?,
            &self.known,
        ))
    }

    /// Returns whether it saved. It writes nothing if that would replace an edit from elsewhere, unless
    /// `overwrite` is true.
    pub fn save(&mut self, session: &Session, overwrite: bool) -> Result<bool, Problem> {
        let path = self.path.as_ref().ok_or_else(|| Problem::new(&self.file, READ_ONLY))?;
        // The packs do not report an edit that they could not load, so look at the file itself.
        self.in_conflict =
            read_text_file(path).map_or_else(|_| files::exists(path), |bytes| *bytes != *self.known);
        if overwrite || !self.in_conflict {
            let bytes = self.to_bytes(&session.game().rules)?;
            SizeBudget::default()
                .add_file(&self.file, &bytes)
                .map_err(|limit| Problem::new(path.display(), limit))?;
            write_atomically(path, &bytes)?;
            self.known = bytes.into();
            self.saved = self.grid.cells().clone();
            self.in_conflict = false;
        }
        Ok(!self.in_conflict)
    }
}
