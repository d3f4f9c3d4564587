//! The packs that the studio works on where it has no disk: a copy of each in a folder that can be written to, and
//! the work on those, which lasts from one visit to the next.

mod store;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use crate::pack::{BASE, Contents, Files, Manifest, Pack, Problem, Source, new_pack, to_zip};
use crate::studio::Draft;
use store::{Work, WorkStore, write_all};

pub struct Workspace {
    store: WorkStore,
    packs: Vec<OpenPack>,
    /// What the designer should be told about the work that was found.
    pub notices: Vec<String>,
}

struct OpenPack {
    id: String,
    folder: PathBuf,
    /// The pack before any work on it. One that was made or opened in the studio has none.
    original: Option<Contents>,
    /// The work as it was last stored, or `None` if there is none.
    work: Option<Work>,
    /// Its folder still has the discarded work, which must not be stored again.
    is_discarded: bool,
}

impl Workspace {
    /// Copies each pack to a folder under `scratch`. The work in `store` takes the place of its original, and is
    /// opened even if it has none.
    pub fn open(store: PathBuf, scratch: &Path, originals: Vec<Files>) -> Result<Self, Problem> {
        let store = WorkStore::at(store);
        let mut stored = store.read_all()?;
        let (mut packs, mut notices) = (Vec::new(), Vec::new());
        for files in originals {
            let Pack { manifest, files } = Pack::open(files)?;
            let work = stored.remove(&manifest.id);
            if work.is_some() {
                notices.push(format!("Your earlier work on {} is open", manifest.id));
            }
            let original = Some(editable_files(&manifest.id, files.contents));
            packs.push(OpenPack {
                folder: scratch.join(&manifest.id),
                id: manifest.id,
                original,
                work,
                is_discarded: false,
            });
        }
        let ids: Vec<_> = packs.iter().map(|pack| &pack.id).chain(stored.keys()).cloned().collect();
        for (id, work) in stored {
            let needed = Manifest::read(&files_of(&id, work.loaded.clone()))?.depends;
            match needed.keys().find(|needed| !ids.contains(needed)) {
                Some(missing) => {
                    notices.push(format!("Your work on {id} is kept, but needs the pack {missing}"))
                }
                None => packs.push(OpenPack {
                    folder: scratch.join(&id),
                    id,
                    original: None,
                    work: Some(work),
                    is_discarded: false,
                }),
            }
        }
        for OpenPack { folder, original, work, .. } in &packs {
            let contents = work.as_ref().map(|work| &work.loaded).or(original.as_ref());
            contents.map_or(Ok(()), |contents| write_all(folder, contents))?;
        }
        Ok(Self { store, packs, notices })
    }

    pub fn folders(&self) -> Vec<PathBuf> {
        self.packs.iter().map(|pack| pack.folder.clone()).collect()
    }

    /// What the folders hold now.
    pub fn read(&self) -> Result<Vec<Files>, Problem> {
        self.folders().into_iter().map(|folder| Source::Folder(folder).read()).collect()
    }

    /// Puts back the saved files that did not load, and returns the unsaved ones. Call it once the game has started,
    /// which those files would prevent.
    pub fn restore(&self) -> Result<Vec<Draft>, Problem> {
        let mut drafts = Vec::new();
        for (pack, work) in self.packs.iter().filter_map(|pack| Some((pack, pack.work.as_ref()?))) {
            write_all(&pack.folder, &work.refused)?;
            let id = Manifest::id_of(&files_of(&pack.id, work.loaded.clone()));
            drafts.extend(work.unsaved.iter().map(|(name, bytes)| Draft {
                pack: id.as_ref().unwrap_or(&pack.id).clone(),
                name: name.clone(),
                path: Some(pack.folder.join(name)),
                bytes: bytes.to_vec(),
            }));
        }
        Ok(drafts)
    }

    /// Stores the work. `loaded` has each folder's files as they last loaded, and `saved` has them as they are.
    pub fn store(&mut self, loaded: &[Files], saved: &[Files], drafts: &[Draft]) -> Result<(), Problem> {
        let packs = self.packs.iter_mut().zip(loaded.iter().zip(saved));
        for (pack, (loaded, saved)) in packs.filter(|(pack, _)| !pack.is_discarded) {
            // The designer may have changed the id in the manifest.
            let own_drafts = drafts.iter().filter(|draft| match &draft.path {
                Some(path) => path.starts_with(&pack.folder),
                None => draft.pack == pack.id,
            });
            let work = Work {
                loaded: loaded.contents.clone(),
                refused: differences(&saved.contents, &loaded.contents),
                unsaved: own_drafts.map(|draft| (draft.name.clone(), draft.bytes.clone().into())).collect(),
            };
            let is_untouched = pack.original.as_ref() == Some(&work.loaded)
                && work.refused.is_empty()
                && work.unsaved.is_empty();
            let work = (!is_untouched).then_some(work);
            self.store.replace(&pack.id, pack.work.as_ref(), work.as_ref())?;
            pack.work = work;
        }
        Ok(())
    }

    /// The id of each pack that has work, with how many of its files differ from the original's.
    pub fn changes(&self) -> Vec<(String, Option<usize>)> {
        let count = |pack: &OpenPack, work: &Work| {
            pack.original.as_ref().map(|original| differences(&work.newest(), original).len())
        };
        self.packs
            .iter()
            .filter_map(|pack| Some((pack.id.clone(), count(pack, pack.work.as_ref()?))))
            .collect()
    }

    /// The name and the bytes of a pack's zip, with the stored work on it, whether that is saved or not.
    pub fn zip(&self, id: &str) -> Result<(String, Vec<u8>), Problem> {
        let work = self.packs.iter().find(|pack| pack.id == id).and_then(|pack| pack.work.as_ref());
        let work = work.ok_or_else(|| Problem::new(id, "there is no work on this pack"))?;
        let version = Manifest::read(&files_of(id, work.loaded.clone()))?.version;
        Ok((format!("{id}-{version}.zip"), to_zip(&files_of(id, work.newest()))?))
    }

    /// Deletes the work on a pack, and stores no more of it until the workspace is opened again.
    pub fn discard(&mut self, id: &str) -> Result<(), Problem> {
        let Some(pack) = self.packs.iter_mut().find(|pack| pack.id == id) else { return Ok(()) };
        pack.is_discarded = true;
        self.store.replace(id, pack.work.take().as_ref(), None)
    }

    /// Stores a pack, which is there when the workspace is next opened. It never replaces work.
    pub fn add(&self, pack: Pack) -> Result<(), Problem> {
        if self.store.has(pack.id()) {
            let message = format!("you have work on `{}` here; download it and discard it first", pack.id());
            return Err(Problem::new(pack.files.origin, message));
        }
        let Pack { manifest, files } = pack;
        let work = Work { loaded: editable_files(&manifest.id, files.contents), ..Work::default() };
        self.store.replace(&manifest.id, None, Some(&work))
    }

    /// The template as a pack with this id, unless the id is invalid or taken.
    pub fn new_pack(&self, id: &str) -> Result<Pack, String> {
        if !Manifest::is_valid_id(id) {
            return Err("An id has lower-case letters, digits, _ and -, such as my_pack".to_owned());
        }
        if self.packs.iter().any(|pack| pack.id == id) || self.store.has(id) {
            return Err(format!("There is a pack {id} already"));
        }
        Pack::open(files_of(id, new_pack(id))).map_err(|problem| problem.message)
    }

    pub fn watches(&self) -> Result<Vec<String>, Problem> {
        self.store.watches()
    }

    pub fn store_watches(&self, watches: &[String]) -> Result<(), Problem> {
        self.store.set_watches(watches)
    }
}

fn files_of(id: &str, contents: Contents) -> Files {
    Files { origin: id.to_owned(), contents, loose: false }
}

/// The files of `new` that `old` lacks, or has with other contents.
fn differences(new: &Contents, old: &Contents) -> Contents {
    let differing = new.iter().filter(|&(name, bytes)| old.get(name) != Some(bytes));
    differing.map(|(name, bytes)| (name.clone(), bytes.clone())).collect()
}

/// Leaves the renderer's own shaders out of `base`, since a copy of them would not suit a later renderer.
fn editable_files(id: &str, mut contents: Contents) -> Contents {
    let is_renderers = |path: &str| path.strip_prefix("shaders/").is_some_and(|name| !name.contains('/'));
    contents.retain(|path, _| id != BASE || !is_renderers(path));
    contents
}
