//! A level's file while it is open: saving it, and noticing that somebody else has.

use std::path::PathBuf;
use std::sync::Arc;

use super::drawing::Drawing;
use crate::pack::{
    Cells, Kind, LevelFile, Problem, SourceText, cells_of, decode, encode_like, write_atomically,
};
use crate::script::{Rules, pack_of};
use crate::session::Session;
use crate::sim::{LevelPlan, Name, PlannedBrick};
use crate::studio::{Desk, READ_ONLY};

pub struct Document {
    pub id: Name,
    /// Within its pack.
    pub file: String,
    /// `None` if it cannot be written.
    pub path: Option<PathBuf>,
    pub drawing: Drawing,
    /// Whether the file has changed while there were unsaved changes here.
    pub in_conflict: bool,
    /// As it was opened. Every save starts from this, so the cells keep their places.
    level: LevelFile,
    saved: Cells,
    /// What the file is known to hold, and what the packs last said that it does. They lag behind a save.
    known: Arc<[u8]>,
    reported: Arc<[u8]>,
}

impl Document {
    pub fn open(id: &Name, desk: &Desk) -> Result<Self, Problem> {
        let (game, pack) = (desk.session.game(), pack_of(id));
        let files = game.rules.packs.iter().find(|own| own.id() == pack).map(|pack| &pack.files);
        let lone = files
            .filter(|files| files.loose && files.foreign_levels().next().is_none())
            .and_then(|files| files.contents.keys().next());
        let file = files
            .and_then(|files| files.of(Kind::LEVELS).find(|(_, name)| *name == &id[pack.len() + 1..]))
            .map(|(file, _)| file);
        let file = file.or(lone.map(String::as_str)).unwrap_or_default();
        let foreign = || {
            Problem::new(id, "this is in another game's file; `rebote convert` makes one that can be edited")
        };
        let (reported, path) = desk.file(pack, file).ok_or_else(foreign)?;
        let known = path
            .as_ref()
            .and_then(|path| std::fs::read(path).ok())
            .map_or_else(|| reported.clone(), Arc::from);
        let name = files.map(|files| files.display(file)).unwrap_or_default();
        let level = game.rules.read_level(id, SourceText { file: name, text: decode(&known) })?;
        level.check_fit(game.mode().field())?;
        let (saved, floor) =
            (cells_of(&level.plan), game.world.paddle.top() - 4.0 * game.stats().ball_radius);
        let drawing = Drawing::new(saved.clone(), level.plan.layout(game.mode().field()), floor);
        Ok(Self {
            id: id.clone(),
            file: file.to_owned(),
            path,
            drawing,
            in_conflict: false,
            level,
            saved,
            known,
            reported: reported.clone(),
        })
    }

    /// The kinds of brick that it had when it was opened, some many times.
    pub fn first_kinds(&self) -> impl Iterator<Item = &Name> {
        self.level.plan.bricks.iter().map(|brick| &brick.kind)
    }

    pub fn is_dirty(&self) -> bool {
        self.saved != *self.drawing.cells()
    }

    /// Whether the packs have brought an edit that was made elsewhere since this was last asked.
    pub fn was_edited_outside(&mut self, desk: &Desk) -> bool {
        let Some((bytes, _)) = desk.file(pack_of(&self.id), &self.file) else { return false };
        std::mem::replace(&mut self.reported, bytes.clone()) != *bytes && *bytes != self.known
    }

    pub fn plan(&self) -> LevelPlan {
        let bricks = self.drawing.cells().iter().map(|(&(row, column), (kind, color))| PlannedBrick {
            column,
            row,
            kind: kind.clone(),
            color: *color,
        });
        LevelPlan { bricks: bricks.collect(), ..(*self.level.plan).clone() }
    }

    pub fn to_bytes(&self, rules: &Rules) -> Result<Vec<u8>, Problem> {
        Ok(encode_like(
            &rules.redraw_level(&self.level, self.drawing.cells(), self.drawing.layout.field)?,
            &self.known,
        ))
    }

    /// False, with nothing written, if that would replace somebody's edit and `overwrite` does not allow it.
    pub fn save(&mut self, session: &Session, overwrite: bool) -> Result<bool, Problem> {
        let path = self.path.as_ref().ok_or_else(|| Problem::new(&self.file, READ_ONLY))?;
        // The packs do not report an edit that they could not load, so look at the file itself.
        self.in_conflict = std::fs::read(path).is_ok_and(|bytes| *bytes != *self.known);
        if overwrite || !self.in_conflict {
            let bytes = self.to_bytes(&session.game().rules)?;
            write_atomically(path, &bytes)?;
            (self.known, self.saved, self.in_conflict) = (bytes.into(), self.drawing.cells().clone(), false);
        }
        Ok(!self.in_conflict)
    }
}
