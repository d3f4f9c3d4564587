//! A pack's file while a tab has it open: saving it, and noticing that somebody else has.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;

use super::theme::BAD;
use super::{READ_ONLY, StudioContext};
use crate::pack::{Problem, SizeBudget, decode, encode_like, read_text_file, write_atomically};
use crate::system::files;

pub(super) struct OpenFile {
    pub pack: String,
    /// The file's path within its pack.
    pub name: String,
    /// The file's path on disk, or `None` if it cannot be written.
    pub path: Option<PathBuf>,
    /// Whether the file has changed while there were unsaved changes here.
    pub in_conflict: bool,
    /// What the file is known to hold.
    known: Arc<[u8]>,
    /// What the loaded packs last said that the file holds. This lags behind a save.
    reported: Arc<[u8]>,
}

/// Which version of a file the designer keeps, when it has changed both on disk and in the studio.
pub(super) enum Kept {
    File,
    Mine,
}

impl OpenFile {
    /// Returns `None` if the pack has no such file.
    pub fn open(pack: &str, name: &str, cx: &StudioContext) -> Option<Self> {
        let (reported, path) = cx.file(pack, name)?;
        let on_disk = path.as_ref().and_then(|path| read_text_file(path).ok());
        Some(Self {
            pack: pack.to_owned(),
            name: name.to_owned(),
            path,
            in_conflict: false,
            known: on_disk.map_or_else(|| reported.clone(), Arc::from),
            reported: reported.clone(),
        })
    }

    /// The bytes as they were opened or last saved.
    pub fn bytes(&self) -> Arc<[u8]> {
        self.known.clone()
    }

    /// The text as it was opened or last saved.
    pub fn text(&self) -> String {
        decode(&self.known)
    }

    /// The bytes of a text, in the file's own encoding and line endings.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        encode_like(text, &self.known)
    }

    /// Whether the packs have brought an edit that was made elsewhere since this was last asked.
    pub fn was_edited_outside(&mut self, cx: &StudioContext) -> bool {
        let Some((bytes, _)) = cx.file(&self.pack, &self.name) else { return false };
        std::mem::replace(&mut self.reported, bytes.clone()) != *bytes && *bytes != self.known
    }

    /// Returns whether it saved. It writes nothing if that would replace an edit from elsewhere, unless
    /// `overwrite` is true.
    pub fn save(&mut self, bytes: Vec<u8>, overwrite: bool) -> Result<bool, Problem> {
        let path = self.path.as_ref().ok_or_else(|| Problem::new(&self.name, READ_ONLY))?;
        // The packs do not report an edit that they could not load, so look at the file itself.
        self.in_conflict =
            read_text_file(path).map_or_else(|_| files::exists(path), |bytes| *bytes != *self.known);
        if overwrite || !self.in_conflict {
            SizeBudget::default()
                .add_file(&self.name, &bytes)
                .map_err(|limit| Problem::new(path.display(), limit))?;
            write_atomically(path, &bytes)?;
            self.known = bytes.into();
            self.in_conflict = false;
        }
        Ok(!self.in_conflict)
    }

    /// If there is a conflict, asks which version to keep.
    pub fn ask_about_conflict(&self, ui: &mut Ui) -> Option<Kept> {
        if !self.in_conflict {
            return None;
        }
        ui.colored_label(BAD, "The file has been edited elsewhere, and there are unsaved changes here.");
        ui.horizontal(|ui| {
            let file = ui.button("Load the file, and drop mine").clicked().then_some(Kept::File);
            let mine = ui.button("Save mine over it").clicked().then_some(Kept::Mine);
            file.or(mine)
        })
        .inner
    }

    /// The file with changes that have not been saved.
    pub fn draft(&self, bytes: Vec<u8>) -> Draft {
        Draft { pack: self.pack.clone(), name: self.name.clone(), path: self.path.clone(), bytes }
    }
}

/// Unsaved changes to a file.
#[derive(Clone, PartialEq)]
pub(crate) struct Draft {
    pub pack: String,
    /// The file's path within its pack.
    pub name: String,
    /// The file's path on disk, or `None` if it cannot be written.
    pub path: Option<PathBuf>,
    pub bytes: Vec<u8>,
}

impl Draft {
    /// Writes the draft beside its file, or else in the temporary folder, and returns where. It is for when the
    /// designer cannot be asked, as in a crash.
    pub fn write_beside_file(&self) -> Result<PathBuf, Problem> {
        let write_beside = |file: &std::path::Path| {
            let extension = file.extension().unwrap_or_default().to_string_lossy();
            // A file whose name ends in `~` is never loaded as part of a pack.
            let path = (1..)
                .map(|copy| file.with_extension(format!("unsaved-{copy}.{extension}~")))
                .find(|path| !files::exists(path))
                .unwrap_or_default();
            write_atomically(&path, &self.bytes).map(|()| path)
        };
        let elsewhere =
            || write_beside(&crate::system::user::temporary_folder().join(self.name.replace('/', "-")));
        self.path.as_deref().map(write_beside).filter(Result::is_ok).unwrap_or_else(elsewhere)
    }
}
