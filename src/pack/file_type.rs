//! Recognises a file in a format that Rebote does not read, so that a message can name it and say what to use.

use infer::MatcherType;

use super::{Files, Kind, Problem};

/// A format that a file's first bytes give away.
#[derive(Clone, Copy)]
pub(super) struct FileType {
    /// The usual extension, or for an Ogg file the codec in it.
    name: &'static str,
    class: MatcherType,
}

/// How the first packet of an Ogg file starts, for each codec.
const OGG_CODECS: [(&[u8], &str); 5] = [
    (b"\x01vorbis", "ogg"),
    (b"OpusHead", "Ogg Opus"),
    (b"\x7fFLAC", "Ogg FLAC"),
    (b"Speex", "Ogg Speex"),
    (b"\x80theora", "Ogg Theora"),
];

impl FileType {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        if let Some(header) = bytes.strip_prefix(b"OggS") {
            let packet = header.get(23 + usize::from(*header.get(22)?)..)?;
            let (_, name) = OGG_CODECS.iter().find(|(start, _)| packet.starts_with(start))?;
            return Some(Self { name, class: MatcherType::Audio });
        }
        let found = infer::get(bytes)?;
        // Some signatures are only two letters, which a text could start with by chance.
        let is_binary =
            bytes.iter().take(64).any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
        let is_certain = is_binary || ["gif", "rtf", "pdf", "html", "xml"].contains(&found.extension());
        is_certain.then(|| Self { name: found.extension(), class: found.matcher_type() })
    }

    pub fn is_media(self) -> bool {
        matches!(self.class, MatcherType::Image | MatcherType::Audio | MatcherType::Video | MatcherType::Font)
    }

    /// Such as "JPEG picture".
    fn describe(self) -> String {
        let name = match self.name {
            "tif" => "TIFF".to_owned(),
            "jpg" => "JPEG".to_owned(),
            "ogg" => "Ogg Vorbis".to_owned(),
            codec if codec.starts_with("Ogg") => codec.to_owned(),
            extension => extension.to_uppercase(),
        };
        let class = match self.class {
            MatcherType::Image => "picture",
            MatcherType::Audio => "audio",
            MatcherType::Video => "video",
            MatcherType::Font => "font",
            _ => "file",
        };
        format!("{name} {class}")
    }

    /// The complaint, if a file of this type cannot be used at this path in a pack.
    fn complaint(self, path: &str) -> Option<String> {
        let is_in =
            |Kind(folder, _): Kind| path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'));
        let is_picture = self.class == MatcherType::Image;
        let (fits, wanted, advice) = if is_in(Kind::SOUNDS) || is_in(Kind::MUSIC) {
            let fits = Kind::SOUNDS.1.contains(&self.name);
            (fits, "a WAV or Ogg Vorbis sound", "convert it to Ogg Vorbis (.ogg) or WAV (.wav)")
        } else if is_in(Kind::SPRITES) || (is_in(Kind::LEVELS) && is_picture && !is_toml(path)) {
            (self.name == "png", "a PNG", "save it as a PNG (.png)")
        } else if is_in(Kind::FONTS) {
            let fits = Kind::FONTS.1.contains(&self.name);
            (fits, "a TrueType or OpenType font", "convert it to TrueType (.ttf) or OpenType (.otf)")
        } else if is_in(Kind::LEVELS) {
            (false, "a level", "a level is a TOML file, an LBreakout set, a levels.js or a .png")
        } else {
            (false, "plain text", "save it as plain text")
        };
        let found = self.describe();
        // The article goes by how the name is said, which for most of these is letter by letter.
        let article = match self.class {
            MatcherType::Audio | MatcherType::Video => "",
            _ if found.starts_with(['A', 'E', 'H', 'I', 'O', 'X']) || found.starts_with("RTF") => "an ",
            _ => "a ",
        };
        (!fits).then(|| format!("this is not {wanted}, but {article}{found}; {advice}"))
    }
}

pub(super) fn is_toml(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("toml"))
}

/// Names the format of a file that cannot be used at this path in a pack, and says what to use instead.
pub(super) fn wrong_format(path: &str, bytes: &[u8]) -> Option<String> {
    FileType::of(bytes)?.complaint(path)
}

impl Files {
    /// Names a file's format and says what to use instead, if it is in one that cannot be used where it is.
    pub(crate) fn wrong_format(&self, path: &str) -> Option<String> {
        wrong_format(path, self.contents.get(path)?)
    }

    /// Why a file could not be read: its format if that is the cause, and otherwise the reader's own `problem`.
    pub(crate) fn explain(&self, path: &str, problem: Problem) -> Problem {
        self.wrong_format(path).map_or(problem, |message| Problem::new(self.display(path), message))
    }

    /// Each file in a kind's folder that is not read because of its extension: its path, its name as
    /// [`Self::of`] would give it, and what to do about it.
    pub(crate) fn unread_of(&self, kind: Kind) -> impl Iterator<Item = (&str, &str, String)> {
        let Kind(folder, extensions) = kind;
        self.contents.keys().filter_map(move |path| {
            let file = path.strip_prefix(folder)?.strip_prefix('/')?;
            let (name, extension) = file.rsplit_once('.').unwrap_or((file, ""));
            if extensions.iter().any(|own| own.eq_ignore_ascii_case(extension)) {
                return None;
            }
            let holds = format!("`{folder}` holds .{} files", extensions.join(" and ."));
            let advice = match self.wrong_format(path) {
                _ if folder == Kind::LEVELS.0 => {
                    format!("{holds}, which `rebote convert` makes from a set, a levels.js or a PNG")
                }
                Some(complaint) if folder.starts_with("assets") => complaint,
                _ => holds,
            };
            Some((path.as_str(), name, advice))
        })
    }
}
