//! Merges a zip of a player's files into those that are here. Nothing that is here is lost, and doing it again changes
//! nothing. A file in it that cannot be used is left out, so that one bad file does not keep a player from the rest.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::archive::{Archive, MAX_BYTES};
use super::{LEVELS, PACKS, REPLAYS, SAVES, SETTINGS};
use crate::app::profile::Profile;
use crate::app::recorder::{first_free, holds};
use crate::pack::{Files, Library, Pack, Problem, decode, literal, zip_up};
use crate::session::{Options, ProfileFile, Replay, Session};
use crate::store::{
    Fault, ProfilePlace, Progress, Record, Save, Scores, Settings, Unusable, Value, over_limit, parse_record,
    setting,
};
use crate::system::files;
use crate::ui::{ui_text, ui_text_of};

/// The most packs that one zip can bring, and the most saves.
const MAX_OF_A_KIND: usize = 256;
/// Well under the limit of the player's own file, which would be set aside if an import took it past that.
const MAX_SETTINGS_BYTES: u64 = 32 << 10;

/// Counts the packs or the saves in a zip. Each is a zip itself, and every later start holds it in memory unpacked.
#[derive(Default)]
struct Unpacked {
    count: usize,
    bytes: u64,
}

impl Unpacked {
    /// Fails if one more of this size takes them past a limit.
    fn add(&mut self, bytes: usize) -> Result<(), String> {
        self.count += 1;
        self.bytes += bytes as u64;
        if self.count > MAX_OF_A_KIND {
            Err(format!("a zip can bring at most {MAX_OF_A_KIND} of these"))
        } else if self.bytes > MAX_BYTES {
            Err(format!("together they are over the limit of {} MB unpacked", MAX_BYTES >> 20))
        } else {
            Ok(())
        }
    }
}

/// What an import has brought.
#[derive(Default)]
pub struct Imported {
    /// The id of each pack that was installed, and where it is.
    pub packs: Vec<(String, PathBuf)>,
    /// Why each thing was left out, as text for the player.
    pub left_out: Vec<String>,
    /// Each kind of thing that came, as text for the player.
    brought: Vec<String>,
}

impl Imported {
    pub fn summary(&self) -> String {
        match self.brought.join(", ") {
            brought if brought.is_empty() => ui_text("imported-nothing"),
            brought => ui_text_of("imported", brought),
        }
    }

    fn count(&mut self, kind: &str, count: usize) {
        self.brought.extend((count > 0).then(|| ui_text_of(&format!("imported-{kind}"), count)));
    }

    fn leave_out(&mut self, problem: &Problem) {
        self.left_out.push(ui_text_of("left-out", literal(&problem.to_string())));
    }

    fn leave_out_the_rest(&mut self, first: &str, cause: String) {
        self.leave_out(&Problem::new(format!("{first} and those after it"), cause));
    }

    /// What a file holds, unless it cannot be used.
    fn usable<T>(&mut self, name: &str, content: Result<T, Unusable>) -> Option<T> {
        let message =
            |why| if matches!(why, Unusable::Newer) { "left-out-newer" } else { "left-out-damaged" };
        content.map_err(|why| self.left_out.push(ui_text_of(message(why), literal(name)))).ok()
    }

    fn record<T: Record>(&mut self, archive: &Archive) -> Option<T> {
        self.usable(T::FILE, parse_record(archive.get(T::FILE)?))
    }
}

impl Profile {
    /// Imports all but the packs' profiles, which need the packs that this installs to be loaded first.
    pub(in crate::app) fn import(&mut self, archive: &Archive) -> Imported {
        self.finish_writes();
        self.refresh();
        let mut imported = Imported::default();
        self.import_scores(archive, &mut imported);
        self.import_saves(archive, &mut imported);
        if let Some(progress) = imported.record::<Progress>(archive) {
            let progress = self.with_gained_levels(progress);
            let is_new = self.merge_into(|own: &mut Progress| own.merge(&progress).into());
            imported.count("progress", is_new);
        }
        self.import_packs(archive, &mut imported);
        self.import_level_sets(archive, &mut imported);
        self.import_settings(archive, &mut imported);
        self.refresh();
        imported
    }

    /// `packs` are all that are installed, whether they are on or off.
    pub(in crate::app) fn import_profiles(
        &mut self,
        archive: &Archive,
        packs: &[Files],
        imported: &mut Imported,
    ) {
        let parsed = archive.get(ProfileFile::FILE).map(|bytes| ProfilePlace::parse(bytes, decode));
        let Some(other) = parsed.and_then(|parsed| imported.usable(ProfileFile::FILE, parsed)) else {
            return;
        };
        let session = || Session::start(packs, &Options::default()).ok();
        let (changed, not_combined) = self.packs.import(other, session, &mut self.file_errors);
        imported.count("profiles", changed);
        imported
            .left_out
            .extend(not_combined.iter().map(|pack| ui_text_of("left-out-profile", literal(pack))));
    }

    /// Changes a stored record. Returns the count that `merge` gives, or 0 if the change could not be stored.
    fn merge_into<T: Record>(&mut self, merge: impl FnOnce(&mut T) -> usize) -> usize {
        let (mut count, mut file_errors) = (0, Vec::new());
        self.home.update(&mut file_errors, |record| {
            count = merge(record);
            count > 0
        });
        let is_stored = file_errors.iter().all(|error| matches!(error.fault, Fault::SetAside(_)));
        self.file_errors.append(&mut file_errors);
        if is_stored { count } else { 0 }
    }

    /// Returns whether that worked.
    fn write_imported(&mut self, path: &Path, bytes: &[u8]) -> bool {
        self.home.write(path, bytes).map_err(|file_error| self.file_errors.push(file_error)).is_ok()
    }

    fn import_scores(&mut self, archive: &Archive, imported: &mut Imported) {
        let Some(scores) = imported.record::<Scores>(archive) else { return };
        let added = self.merge_into(|own: &mut Scores| own.merge(&scores));
        imported.count("scores", added);

        let (stored, mut replays): (Scores, _) = (self.home.read(&mut Vec::new()), 0);
        for score in stored.all() {
            let path = self.home.replay_of(&score.id);
            let name = format!("{REPLAYS}/{}", path.file_name().unwrap_or_default().display());
            if let Some(bytes) = archive.get(&name).filter(|_| !files::exists(&path))
                && imported.usable(&name, check_replay(bytes)).is_some()
            {
                replays += usize::from(self.write_imported(&path, bytes));
            }
        }
        imported.count("replays", replays);
    }

    fn import_saves(&mut self, archive: &Archive, imported: &mut Imported) {
        let mut known: BTreeSet<_> = self.saves.iter().map(|save| save.fingerprint).collect();
        let (mut count, mut unpacked) = (0, Unpacked::default());
        for (name, files) in archive.list(SAVES) {
            let (Some(id), &[("", bytes)]) = (name.strip_suffix(".save"), &files[..]) else { continue };
            let save = Save::parse(bytes).and_then(|save| {
                save.players.iter().try_for_each(|player| check_replay(&player.replay)).map(|()| save)
            });
            let origin = format!("{SAVES}/{name}");
            // Only a save's summary stays in memory.
            let summary = save.as_ref().ok().and_then(|save| serde_json::to_vec(&save.summary).ok());
            if let Err(cause) = unpacked.add(summary.map_or(0, |json| json.len())) {
                imported.leave_out_the_rest(&origin, cause);
                break;
            }
            if let Some(save) = imported.usable(&origin, save)
                && known.insert(save.summary.fingerprint)
            {
                match self.home.add_save_file(id, bytes) {
                    Ok(()) => count += 1,
                    Err(file_error) => self.file_errors.push(file_error),
                }
            }
        }
        imported.count("saves", count);
    }

    fn import_packs(&mut self, archive: &Archive, imported: &mut Imported) {
        let library = Library::at(self.home.packs());
        let mut installed: Vec<_> = library.list().into_iter().flat_map(|installed| installed.pack).collect();
        let mut unpacked = Unpacked::default();
        for (name, files) in archive.list(PACKS) {
            let origin = format!("{PACKS}/{name}");
            let pack = match files[..] {
                [("", _)] if !name.to_lowercase().ends_with(".zip") => continue,
                [("", bytes)] => Pack::from_zip(bytes, &origin),
                _ => zip_up(files)
                    .map_err(|error| Problem::new(&origin, error))
                    .and_then(|bytes| Pack::from_zip(&bytes, &origin)),
            };
            let files = pack.iter().flat_map(|pack| pack.files.contents.values());
            if let Err(cause) = unpacked.add(files.map(|bytes| bytes.len()).sum()) {
                imported.leave_out_the_rest(&origin, cause);
                break;
            }
            let is_as_new = |pack: &Pack, own: &Pack| {
                own.id() == pack.id() && own.manifest.version >= pack.manifest.version
            };
            if pack.as_ref().is_ok_and(|pack| installed.iter().any(|own| is_as_new(pack, own))) {
                continue;
            }
            match pack.and_then(|pack| Ok((library.install(&pack)?, pack))) {
                Ok((path, pack)) => {
                    imported.packs.push((pack.id().to_owned(), path));
                    installed.push(pack);
                }
                Err(problem) => imported.leave_out(&problem),
            }
        }
        imported.count("packs", imported.packs.len());
    }

    fn import_level_sets(&mut self, archive: &Archive, imported: &mut Imported) {
        let mut count = 0;
        for (name, files) in archive.list(LEVELS) {
            let place =
                |set: &Path, inner: &str| if inner.is_empty() { set.to_owned() } else { set.join(inner) };
            let is_same = |set: &Path| files.iter().all(|(inner, bytes)| holds(&place(set, inner), bytes));
            let set = first_free(self.home.levels().join(name), |set| !files::exists(set) || is_same(set));
            if !files::exists(&set) {
                let is_stored =
                    files.iter().all(|(inner, bytes)| self.write_imported(&place(&set, inner), bytes));
                count += usize::from(is_stored);
            }
        }
        imported.count("sets", count);
    }

    fn import_settings(&mut self, archive: &Archive, imported: &mut Imported) {
        let Some(bytes) = archive.get(SETTINGS) else { return };
        if bytes.len() as u64 > MAX_SETTINGS_BYTES {
            return imported.leave_out(&Problem::new(SETTINGS, over_limit(MAX_SETTINGS_BYTES)));
        }
        let Some(other) = imported.usable(SETTINGS, Settings::parse(bytes, decode)) else { return };
        let changes = self.settings.gaps_filled_from(&other);
        imported.count("settings", changes.len());
        changes.into_iter().for_each(|change| self.change(change));

        // A pack that has just come is off if it was off there.
        let mut off = self.settings.list(setting::PACKS_OFF);
        for id in other.list(setting::PACKS_OFF) {
            if imported.packs.iter().any(|(new, _)| *new == id) && !off.contains(&id) {
                off.push(id);
            }
        }
        self.set(setting::PACKS_OFF, Value::List(off));
    }
}

fn check_replay(bytes: &[u8]) -> Result<(), Unusable> {
    let why = |_| if Replay::is_newer(bytes) { Unusable::Newer } else { Unusable::Damaged };
    Replay::from_bytes(bytes, Path::new("")).map(drop).map_err(why)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_zips_of_large_packs_are_counted_unpacked() {
        let mut unpacked = Unpacked::default();
        assert_eq!((0..9).position(|_| unpacked.add(96 << 20).is_err()), Some(5));
    }
}
