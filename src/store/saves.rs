//! Games in progress. A save is a zip: `save.json`, then a replay and a snapshot for each player.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{Fault, Home, MAX_TEXT_BYTES, Mark, Trouble, Unusable, Versioned, from_json, open_file, over};

const FORMAT: u32 = 1;
const INDEX: &str = "save.json";
const EXTENSION: &str = "save";
/// Unpacked, with all its players.
const MAX_BYTES: u64 = 512 << 20;

/// What a list of saves shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SaveSummary {
    /// The name of its file.
    #[serde(skip)]
    pub id: String,
    pub mode: String,
    /// The name of each pack that it needs, by id.
    pub packs: BTreeMap<String, String>,
    pub players: usize,
    /// Whose turn it is, from 0. The level and the score are theirs.
    pub turn: usize,
    pub level: u32,
    pub score: i64,
    /// Milliseconds since 1970.
    pub time: u64,
    pub marks: BTreeSet<Mark>,
    /// The name of the set of levels that is played in place of the mode's own.
    #[serde(default)]
    pub levels: Option<String>,
    /// For each player who has finished, the id of their high score.
    #[serde(default)]
    pub scores: Vec<Option<String>>,
}

pub struct Save {
    pub summary: SaveSummary,
    pub players: Vec<SavedPlayer>,
}

pub struct SavedPlayer {
    pub replay: Vec<u8>,
    pub snapshot: Vec<u8>,
}

impl Save {
    pub(crate) const MAX_PLAYERS: usize = 4;

    fn zipped(&self) -> Result<Vec<u8>, Box<dyn Error>> {
        let bytes = self.players.iter().map(|player| player.replay.len() + player.snapshot.len());
        if bytes.sum::<usize>() as u64 > MAX_BYTES - MAX_TEXT_BYTES {
            return Err(over(MAX_BYTES).into());
        }
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(INDEX, SimpleFileOptions::default())?;
        serde_json::to_writer_pretty(&mut zip, &Versioned { format: FORMAT, content: &self.summary })?;
        for (number, player) in (1..).zip(&self.players) {
            let as_it_is = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
            zip.start_file(format!("player-{number}.replay"), as_it_is)?;
            zip.write_all(&player.replay)?;
            zip.start_file(format!("player-{number}.json"), SimpleFileOptions::default())?;
            zip.write_all(&player.snapshot)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

type Zip = ZipArchive<BufReader<File>>;

/// No more of it than the zip says that it has, nor than `limit`.
fn entry(zip: &mut Zip, name: &str, limit: u64) -> Result<Vec<u8>, Unusable> {
    let (entry, mut bytes) = (zip.by_name(name).map_err(|_| Unusable::Damaged)?, Vec::new());
    let limit = limit.min(entry.size().saturating_add(1));
    entry.take(limit).read_to_end(&mut bytes).map_err(|_| Unusable::Damaged)?;
    Ok(bytes)
}

impl Home {
    pub fn save_path(&self, id: &str) -> PathBuf {
        self.data.join("saves").join(format!("{id}.{EXTENSION}"))
    }

    /// Newest first.
    pub fn saves(&self, troubles: &mut Vec<Trouble>) -> Vec<SaveSummary> {
        let paths =
            fs::read_dir(self.data.join("saves")).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut saves: Vec<_> = paths
            .filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION))
            .filter_map(|path| {
                self.open_save(&path, |_, summary| Ok(summary)).map_err(|trouble| troubles.push(trouble)).ok()
            })
            .collect();
        saves.sort_by(|a, b| (b.time, &b.id).cmp(&(a.time, &a.id)));
        saves
    }

    pub fn read_save(&self, id: &str) -> Result<Save, Trouble> {
        self.open_save(&self.save_path(id), |zip, summary| {
            let players = (1..=summary.players).map(|number| {
                let mut part = |extension| entry(zip, &format!("player-{number}.{extension}"), MAX_BYTES);
                Ok(SavedPlayer { replay: part("replay")?, snapshot: part("json")? })
            });
            Ok(Save { players: players.collect::<Result<_, _>>()?, summary })
        })
    }

    fn open_save<T>(
        &self,
        path: &Path,
        read: impl FnOnce(&mut Zip, SaveSummary) -> Result<T, Unusable>,
    ) -> Result<T, Trouble> {
        let trouble = |fault| Trouble { file: path.to_owned(), fault };
        let file = open_file(path)
            .map_err(|error: io::Error| trouble(Fault::Unreadable(error.kind().to_string())))?;
        let zip = ZipArchive::new(BufReader::new(file)).map_err(|_| Unusable::Damaged);
        if zip.as_ref().is_ok_and(|zip| zip.decompressed_size().is_none_or(|size| size > MAX_BYTES.into())) {
            return Err(trouble(Fault::Unreadable(over(MAX_BYTES))));
        }
        let opened = zip.and_then(|mut zip| {
            let id = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let summary = SaveSummary { id, ..from_json(&entry(&mut zip, INDEX, MAX_TEXT_BYTES)?, FORMAT)? };
            let sane = summary.turn < summary.players && summary.players <= Save::MAX_PLAYERS;
            if sane { read(&mut zip, summary) } else { Err(Unusable::Damaged) }
        });
        opened.map_err(|why| trouble(self.put_by(path, why)))
    }

    /// For a save whose parts turn out to make no sense.
    pub(crate) fn set_save_aside(&self, id: &str) -> Trouble {
        let file = self.save_path(id);
        Trouble { fault: self.put_by(&file, Unusable::Damaged), file }
    }

    pub fn write_save(&self, save: &Save) -> Result<(), Trouble> {
        let path = self.save_path(&save.summary.id);
        self.write(&path, &save.zipped().map_err(|error| Trouble::unwritable(&path, error))?)
    }

    pub(crate) fn delete_save(&self, id: &str) -> Result<(), Trouble> {
        self.remove(&self.save_path(id))
    }
}
