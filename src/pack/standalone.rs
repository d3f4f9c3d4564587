//! The description of a standalone game, `rebote-game.json`, and the packs that lie beside it.

use std::io::ErrorKind;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{BASE, Manifest, Problem, Source, SourceText, decode, literal, printable};
use crate::system::files;
use crate::system::user::standalone::Standalone;

const FORMAT: u32 = 1;
const MAX_BYTES: u64 = 64 << 10;
const MAX_PACKS: usize = 256;
const MAX_NAME_LETTERS: usize = 100;

/// Unknown keys are ignored, so that a later release can add some. `web/page/standalone.js` reads `packs` too.
#[derive(Serialize, Deserialize)]
struct Description {
    format: u32,
    id: String,
    name: String,
    version: String,
    mode: String,
    packs: Vec<String>,
}

impl Standalone {
    pub const FILE: &str = "rebote-game.json";
    pub const PACKS_FOLDER: &str = "packs";

    /// Reads the description in a folder. `None` if it has none.
    pub fn find_in(folder: &Path) -> Result<Option<Self>, Problem> {
        let path = folder.join(Self::FILE);
        let bytes = match files::read(&path, MAX_BYTES) {
            Ok(bytes) => bytes,
            Err(_) if !files::exists(&path) => return Ok(None),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                let message = format!("too large: the limit is {} KB", MAX_BYTES >> 10);
                return Err(Problem::new(path.display(), message));
            }
            Err(error) => return Err(Problem::new(path.display(), format!("cannot be read: {error}"))),
        };
        Self::parse(&SourceText { file: path.display().to_string(), text: decode(&bytes) }, folder).map(Some)
    }

    fn parse(source: &SourceText, folder: &Path) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }

        let unreadable = |error: serde_json::Error| {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
            let line = error.line().min(source.text.lines().count()).max(1);
            source.problem_on(line as u32, format!("this is not a game's description: {cause}"))
        };
        let at_key = |key: &str, message: String| {
            let line = source.text.lines().position(|line| line.contains(&format!("\"{key}\"")));
            source.problem_on(line.unwrap_or(0) as u32 + 1, message)
        };
        let Header { format } = serde_json::from_str(&source.text).map_err(unreadable)?;
        if format != FORMAT {
            let message = format!("this game has format {format}, and its program reads format {FORMAT}");
            return Err(at_key("format", message));
        }
        let Description { id, name, version, mode, packs, .. } =
            serde_json::from_str(&source.text).map_err(unreadable)?;
        let name = Self::tidy_name(&name).map_err(|message| at_key("name", message))?;
        let game = Self { id, name, version: literal(&version), mode, packs, folder: folder.to_owned() };
        game.fault().map_or(Ok(game), |(key, message)| Err(at_key(key, message)))
    }

    /// The key that is wrong, and why.
    pub fn fault(&self) -> Option<(&'static str, String)> {
        let Self { id, mode, packs, .. } = self;
        let not_an_id =
            |id| format!("`{id}` cannot be an id; use up to 64 lower-case letters, digits, `_` and `-`");
        let repeated = || packs.iter().enumerate().find(|(at, pack)| packs[..*at].contains(pack));
        Some(if !Manifest::is_valid_id(id) {
            ("id", not_an_id(id))
        } else if packs.len() > MAX_PACKS {
            ("packs", format!("a game can have {MAX_PACKS} packs at most"))
        } else if let Some(pack) = packs.iter().find(|pack| !Manifest::is_valid_id(pack)) {
            ("packs", not_an_id(pack))
        } else if let Some((_, pack)) = repeated() {
            ("packs", format!("`{pack}` is listed twice"))
        } else if !self.offers_mode(mode) || !packs.iter().any(|pack| pack == self.own_pack()) {
            ("mode", format!("`{mode}` is not a mode of one of the `packs`; write it as PACK:MODE"))
        } else {
            return None;
        })
    }

    /// A name as one line of plain text, or why it cannot be a game's.
    pub fn tidy_name(name: &str) -> Result<String, String> {
        let words: Vec<_> = name.split_whitespace().map(|word| printable(&literal(word))).collect();
        let name = words.join(" ").trim().to_owned();
        match name.chars().count() {
            1..=MAX_NAME_LETTERS => Ok(name),
            _ => Err(format!("a game's name must have from 1 to {MAX_NAME_LETTERS} characters")),
        }
    }

    pub fn to_json(&self) -> String {
        let Self { id, name, version, mode, packs, .. } = self.clone();
        let description = Description { format: FORMAT, id, name, version, mode, packs };
        serde_json::to_string_pretty(&description).expect("a description has only text for keys") + "\n"
    }

    /// The path of a pack's zip, from the description's folder.
    pub fn zip_path(pack: &str) -> String {
        format!("{}/{pack}.zip", Self::PACKS_FOLDER)
    }

    /// Where all its packs are, with `base` first.
    pub fn sources(&self) -> Vec<Source> {
        let zip = |pack: &String| Source::Zip(self.folder.join(Self::zip_path(pack)));
        let base = self.packs.iter().find(|pack| *pack == BASE).map_or(Source::Embedded, zip);
        [base].into_iter().chain(self.packs.iter().filter(|pack| *pack != BASE).map(zip)).collect()
    }
}
