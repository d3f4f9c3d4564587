//! A pack's file while a tab has it open: saving it, and noticing that somebody else has.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Button, Id, Modal, Ui};

use super::theme::BAD;
use super::{READ_ONLY, StudioContext, is_pack};
use crate::pack::{Files, Problem, SizeBudget, decode, read_text_file, write_atomically};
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

    /// Also opens a file that is on disk but not in the loaded pack, as a new one is until it has loaded.
    pub fn open_even_if_not_loaded(pack: &str, name: &str, cx: &StudioContext) -> Option<Self> {
        Self::open(pack, name, cx).or_else(|| {
            let file = Self::missing(pack, name, cx);
            Some(Self { known: read_text_file(file.path.as_ref()?).ok()?.into(), ..file })
        })
    }

    /// A file that is not there, and so holds nothing until it is saved.
    pub fn missing(pack: &str, name: &str, cx: &StudioContext) -> Self {
        Self {
            pack: pack.to_owned(),
            name: name.to_owned(),
            path: cx.path_of(pack, name),
            in_conflict: false,
            known: Arc::default(),
            reported: Arc::default(),
        }
    }

    /// The file as it was opened or last saved.
    pub fn bytes(&self) -> &Arc<[u8]> {
        &self.known
    }

    /// What the file holds now, or `None` if it has gone. `packs` matter only if it is built in or zipped.
    pub fn read_again(&self, packs: &[Files]) -> Option<Arc<[u8]>> {
        let unchanged = || Some(self.known.clone());
        match (&self.path, packs.iter().find(|files| is_pack(files, &self.pack))) {
            (Some(path), _) if !files::exists(path) => None,
            (Some(path), _) => read_text_file(path).ok().map(Arc::from).or_else(unchanged),
            (None, Some(files)) => files.contents.get(&self.name).cloned(),
            (None, None) => unchanged(),
        }
    }

    /// Takes these bytes as what the file holds, so that a save may replace them.
    pub fn accept(&mut self, bytes: Arc<[u8]>) {
        self.known = bytes;
        self.in_conflict = false;
    }

    /// Follows the file to another path within its pack.
    pub fn rename(&mut self, name: &str) {
        let depth = self.name.split('/').count();
        self.path = self.path.as_ref().and_then(|path| Some(path.ancestors().nth(depth)?.join(name)));
        self.name = name.to_owned();
    }

    /// The text as it was opened or last saved.
    pub fn text(&self) -> String {
        decode(&self.known)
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
            // The file may be new, or have been deleted with its folder. If this fails, so does the write.
            let _ = files::create_folder(path.parent().unwrap_or(path));
            write_atomically(path, &bytes)?;
            self.accept(bytes.into());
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

/// What the designer wants done with unsaved changes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unsaved {
    Save,
    Drop,
    GoBack,
}

/// Shows the dialog about files that are about to be closed, and returns the answer once there is one.
pub(super) fn ask_about_unsaved(ui: &Ui, files: &[&OpenFile]) -> Option<Unsaved> {
    let can_save = files.iter().all(|file| file.path.is_some() && !file.in_conflict);
    let modal = Modal::new(Id::unique("unsaved")).show(ui, |ui| {
        for file in files {
            ui.heading(format!("{} has unsaved changes.", file.name));
            if file.path.is_none() {
                ui.weak(READ_ONLY);
            }
        }
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            let save = ui.add_enabled(can_save, Button::new("Save them")).clicked().then_some(Unsaved::Save);
            let drop = ui.button("Drop them").clicked().then_some(Unsaved::Drop);
            let go_back = ui.button("Go back").clicked().then_some(Unsaved::GoBack);
            save.or(drop).or(go_back)
        })
        .inner
    });
    modal.inner.or(modal.should_close().then_some(Unsaved::GoBack))
}

/// Unsaved changes to a file.
#[derive(Clone, PartialEq)]
pub struct Draft {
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
    pub(super) fn write_beside_file(&self) -> Result<PathBuf, Problem> {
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
