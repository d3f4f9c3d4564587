//! Gathers a player's files into a zip.

use std::path::PathBuf;

use super::archive::{Archive, MAX_BYTES};
use super::{LEVELS, PACKS, REPLAYS, SAVES, SETTINGS};
use crate::app::profile::Profile;
use crate::pack::{Installed, Library, Problem, Source, to_zip};
use crate::session::ProfileFile;
use crate::store::{Progress, Record, Scores};
use crate::system::files;

impl Profile {
    /// Returns the zip, and why anything was left out of it. The error is why there is none. `game` is the id of
    /// a standalone game.
    pub(in crate::app) fn export(&mut self, game: Option<&str>) -> Result<(Vec<u8>, Vec<Problem>), String> {
        self.finish_writes();
        self.refresh();
        let (mut archive, mut left_out) = (Archive::new(game), Vec::new());
        for (name, path) in self.plain_files() {
            match files::read(&path, MAX_BYTES) {
                Ok(bytes) => archive.add(name, bytes)?,
                Err(_) if !files::exists(&path) => {}
                Err(error) => left_out.push(Problem::new(path.display(), format!("cannot be read: {error}"))),
            }
        }
        for Installed { pack, .. } in Library::at(self.home.packs()).list() {
            match pack.and_then(|pack| Ok((format!("{PACKS}/{}.zip", pack.id()), to_zip(&pack.files)?))) {
                Ok((name, bytes)) => archive.add(name, bytes)?,
                Err(problem) => left_out.push(problem),
            }
        }
        let sets = files::list(&self.home.levels()).unwrap_or_default();
        for set in sets.iter().filter(|set| !Source::ignores(&set.name)) {
            let folder =
                if files::is_folder(&set.path) { format!("{LEVELS}/{}", set.name) } else { LEVELS.into() };
            match Source::Levels(set.path.clone()).read() {
                Ok(levels) => {
                    for (name, bytes) in levels.contents {
                        archive.add(name.replacen(LEVELS, &folder, 1), bytes.to_vec())?;
                    }
                }
                Err(problem) => left_out.push(problem),
            }
        }
        Ok((archive.to_bytes()?, left_out))
    }

    /// The files that are copied as they are, each with its name in the zip.
    fn plain_files(&self) -> Vec<(String, PathBuf)> {
        let home = &self.home;
        let within = |folder: &str, path: PathBuf| {
            (format!("{folder}/{}", path.file_name().unwrap_or_default().display()), path)
        };
        let records = [Scores::FILE, Progress::FILE].map(|name| (name, home.data_folder().join(name)));
        let others = [(SETTINGS, home.settings_path()), (ProfileFile::FILE, self.packs.path().into())];
        (records.into_iter().chain(others).map(|(name, path)| (name.to_owned(), path)))
            .chain(self.scores.all().iter().map(|score| within(REPLAYS, home.replay_of(&score.id))))
            .chain(home.save_files().map(|path| within(SAVES, path)))
            .collect()
    }
}
