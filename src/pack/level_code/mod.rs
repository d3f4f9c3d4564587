//! Level codes: a level as one word of letters and digits. `docs/level-codes.md` describes the format.
//!
//! A code holds a level file's name and its text, so it can hold whatever a file can, now or later. People keep their
//! codes, so what a code is read as must never change.

mod compression;
mod contexts;
mod envelope;
mod model;

use std::fmt;
use std::path::Path;

use crate::pack::{Files, decode};
use crate::system::files;

/// The most text that a code can hold. The largest of `base`'s levels has 34 KB.
const MAX_TEXT_BYTES: usize = 512 << 10;
const MAX_NAME_CHARS: usize = 48;
/// A word this long is more likely a code that has lost its start than the name of a file.
const LONG_WORD: usize = 48;

/// Why a text gives no level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CodeError {
    NoCode,
    Cut,
    Damaged,
    Newer,
    TooLarge,
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoCode => {
                write!(f, "this is no file, and has no level code: one starts with {}", envelope::PREFIX)
            }
            Self::Cut => f.write_str("this level code is cut short; copy the whole of it"),
            Self::Damaged => f.write_str("this level code is damaged: some of it has been changed or lost"),
            Self::Newer => {
                f.write_str("this level code is from a newer version of Rebote; update to play it")
            }
            Self::TooLarge => write!(
                f,
                "too large for a level code: the limits are {} KB of level and {} characters of code",
                MAX_TEXT_BYTES >> 10,
                envelope::MAX_CHARS,
            ),
        }
    }
}

/// A code that is whole, and whose checksum is right.
#[derive(Clone, Debug)]
pub(crate) struct LevelCode {
    text_bytes: usize,
    compressed: Vec<u8>,
}

impl LevelCode {
    /// The code for a level's text. `name` is its file's, without the extension.
    pub fn new(name: &str, level: &str) -> Result<Self, CodeError> {
        let text = format!("{}\n{level}", safe_name(name));
        let code = (text.len() <= MAX_TEXT_BYTES)
            .then(|| Self { text_bytes: text.len(), compressed: compression::compress(text.as_bytes()) });
        code.filter(|code| code.to_string().len() <= envelope::MAX_CHARS).ok_or(CodeError::TooLarge)
    }

    /// The first whole code in a text, which may be a link or a message.
    pub fn find(text: &str) -> Result<Self, CodeError> {
        let payload = envelope::open(text)?;
        // The text's length comes first, seven bits to a byte. The top bit says that more follow.
        let last = payload.iter().take(4).position(|&byte| byte < 0x80).ok_or(CodeError::Damaged)?;
        let (length, compressed) = payload.split_at(last + 1);
        match length.iter().fold(0, |sum, &byte| sum << 7 | usize::from(byte & 0x7f)) {
            text_bytes @ ..=MAX_TEXT_BYTES => Ok(Self { text_bytes, compressed: compressed.to_vec() }),
            _ => Err(CodeError::TooLarge),
        }
    }

    /// The code that stands in place of a path, or that is in the `.txt` file there. `None` if the path is only a path.
    pub fn at(path: &Path) -> Option<Result<Self, CodeError>> {
        if files::exists(path) { Self::in_file(path) } else { Self::in_argument(path.to_str()?) }
    }

    /// A file that can be read as levels is never a code, whatever words it has.
    fn in_file(path: &Path) -> Option<Result<Self, CodeError>> {
        path.extension().filter(|extension| extension.eq_ignore_ascii_case("txt"))?;
        let text = decode(&files::read(path, envelope::MAX_SEARCHED as u64).ok()?);
        let starts_lbreakout_grid = |line: &str| {
            line.split_once(':').is_some_and(|(word, _)| word.trim().eq_ignore_ascii_case("bricks"))
        };
        match Self::find(&text) {
            Err(CodeError::NoCode) => None,
            _ if text.parse::<toml::Table>().is_ok() || text.lines().any(starts_lbreakout_grid) => None,
            // A level with a slip in it may only mention the game, and its author needs to hear of the slip.
            Err(_) if text.contains("bricks") && text.contains('=') => None,
            found => Some(found),
        }
    }

    /// An argument that has no whole code is a missing file, if it is written like one.
    fn in_argument(text: &str) -> Option<Result<Self, CodeError>> {
        let is_word = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let is_like_a_path = text.contains(['/', '\\'])
            || text.rsplit_once('.').is_some_and(|(_, extension)| is_word(extension));
        match Self::find(text) {
            found if text.contains("://") || text.contains("code=") => Some(found),
            Err(_) if is_like_a_path => None,
            Err(CodeError::NoCode) if text.len() < LONG_WORD || !is_word(text.trim()) => None,
            found => Some(found),
        }
    }

    /// What messages call the levels at a path. A code is too long to be shown whole.
    pub fn label(path: &Path) -> String {
        let shown = path.display().to_string();
        match Self::at(path) {
            Some(_) if !files::exists(path) && shown.chars().count() > LONG_WORD => {
                format!("{:.20}…", &shown[shown.find(envelope::PREFIX).unwrap_or(0)..])
            }
            _ => shown,
        }
    }

    /// The level as a loose file. Its text has yet to be checked, as any file's has.
    pub fn to_files(&self) -> Files {
        let bytes = compression::decompress(&self.compressed, self.text_bytes);
        let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
        let name = safe_name(&String::from_utf8_lossy(parts.next().unwrap_or_default()));
        let file = (format!("levels/{name}.toml"), parts.next().unwrap_or_default().into());
        Files { origin: String::new(), contents: [file].into(), loose: true }
    }

    /// The address at which the browser build at `site` starts the level.
    pub fn link(&self, site: &str) -> String {
        let page = site.split('#').next().unwrap_or_default().trim().replace(' ', "%20");
        let scheme = if page.contains("://") { "" } else { "https://" };
        let separator = if page.contains('?') { '&' } else { '?' };
        format!("{scheme}{page}{separator}code={self}&play")
    }

    fn payload(&self) -> Vec<u8> {
        let leading = [21, 14, 7].map(|shift| self.text_bytes >> shift).into_iter().filter(|&part| part > 0);
        let length = leading.map(|part| part as u8 | 0x80).chain([self.text_bytes as u8 & 0x7f]);
        length.chain(self.compressed.iter().copied()).collect()
    }
}

impl fmt::Display for LevelCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&envelope::seal(&self.payload()))
    }
}

/// A name that any system can give a file, and that cannot lead out of its folder.
fn safe_name(name: &str) -> String {
    let is_safe = |c: char| c.is_alphanumeric() || " _-.,'()".contains(c);
    let name: String = name.chars().take(MAX_NAME_CHARS).map(|c| if is_safe(c) { c } else { '_' }).collect();
    let name = name.trim_matches([' ', '.']);
    let first_part = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    match first_part.trim_end_matches(char::is_numeric) {
        _ if name.is_empty() => "level".to_owned(),
        // These are devices on Windows.
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => format!("level {name}"),
        _ => name.to_owned(),
    }
}
