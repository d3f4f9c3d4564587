//! What the picker offers for a query: files and definitions by name, lines by their text, or a new script.

use std::sync::Arc;

use super::code_view::is_within_limit;
use super::find::matches_in;
use super::syntax::Language;
use crate::pack::{Files, Kind, Source, decode, one_line};
use crate::rules::{Body, Place, pack_of};
use crate::studio::documents::{Documents, line_at, line_start};
use crate::studio::{StudioContext, id_of_pack};

pub const MAX_CHOICES: usize = 200;
/// A search goes through about this many bytes in a frame.
const BYTES_PER_FRAME: usize = 256 << 10;
const MAX_EXCERPT_CHARS: usize = 120;
const MAX_NAME_BYTES: usize = 100;

#[derive(Clone)]
pub struct Choice {
    /// Its line is 0 for a whole file.
    pub place: Place,
    pub title: String,
    pub detail: String,
}

/// Each pack with its id. The pack that is being worked on loads last, so that comes first.
fn packs<'a>(cx: &'a StudioContext) -> impl Iterator<Item = (String, &'a Files, &'a Source)> {
    let packs = cx.packs.iter().zip(cx.sources).rev();
    packs.filter_map(|(files, source)| Some((id_of_pack(files)?, files, source)))
}

fn is_script(path: &str) -> bool {
    path.starts_with(Kind::SCRIPTS.0)
}

/// Every text file, with the scripts first.
fn text_files(cx: &StudioContext) -> Vec<(Place, Arc<[u8]>)> {
    let mut found = Vec::new();
    for (pack, files, _) in packs(cx) {
        let texts = files.contents.iter().filter(|(path, _)| Language::of(path).is_some());
        let place = |path: &String| Place { pack: pack.clone(), path: path.clone(), line: 0 };
        found.extend(texts.map(|(path, bytes)| (place(path), bytes.clone())));
    }
    found.sort_by_key(|(place, _)| !is_script(&place.path));
    found
}

/// The definitions and the files, to be looked up by name.
pub struct Index(Vec<Entry>);

struct Entry {
    choice: Choice,
    /// What it is called, in lower case.
    names: [String; 2],
    /// All that a query's words may be found in, in lower case.
    words: String,
}

impl Index {
    pub fn of(cx: &StudioContext) -> Self {
        let entry = |choice: Choice, names: [&str; 2]| Entry {
            words: format!("{} {} {}", choice.title, choice.detail, names[1]).to_lowercase(),
            names: names.map(str::to_lowercase),
            choice,
        };
        let rules = cx.session.game().rules.clone();
        let mut definitions: Vec<_> = rules.definitions.iter().collect();
        definitions
            .sort_by_key(|own| rules.packs.iter().rev().position(|pack| pack.id() == pack_of(&own.id)));
        let definitions = definitions.into_iter().map(|definition| {
            let kind = match definition.body {
                Body::Brick(_) => "brick",
                Body::PowerUp(_) => "power-up",
                Body::Actor(_) => "actor",
                Body::Rule => "rule",
                Body::Mode(_) => "mode",
            };
            let (id, place) = (&definition.id, definition.place.clone());
            let detail = format!("{kind} in {}:{}", place.path, place.line);
            let bare = id.rsplit(':').next().unwrap_or(id);
            entry(Choice { place, title: id.to_string(), detail }, [bare, &cx.in_english(&definition.name)])
        });
        let files = text_files(cx).into_iter().map(|(place, _)| {
            let name = place.path.rsplit('/').next().unwrap_or_default().to_owned();
            let detail = Place::chunk_name(&place.pack, &place.path);
            let stem = name.split('.').next().unwrap_or_default();
            entry(Choice { place, title: name.clone(), detail }, [stem, &name])
        });
        Self(definitions.chain(files).collect())
    }

    /// What has all the words of a query, best first. A query can end in `:` and a line's number, and with nothing
    /// before that it means a line of the `current` file.
    pub fn look_up(&self, query: &str, current: Option<&Place>) -> Vec<Choice> {
        let query = query.trim().to_lowercase();
        let (query, line) = match query.rsplit_once(':') {
            Some((before, digits)) if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                (before, Some(digits.parse().unwrap_or(0)))
            }
            _ => (&*query, None),
        };
        if let (Some(line), Some(current), "") = (line, current, query) {
            let title = if line == 0 { "Type a line's number".to_owned() } else { format!("Line {line}") };
            return vec![Choice {
                place: Place { line, ..current.clone() },
                title,
                detail: current.path.clone(),
            }];
        }
        let wants_definitions = !query.is_empty() && line.is_none_or(|line| line == 0);
        let mut found: Vec<_> = (self.0.iter())
            .filter(|entry| wants_definitions || entry.choice.place.line == 0)
            .filter(|entry| query.split_whitespace().all(|word| entry.words.contains(word)))
            .collect();
        found.sort_by_cached_key(|Entry { names, choice, .. }| {
            let has = |test: fn(&str, &str) -> bool| names.iter().any(|name| test(name, query));
            let likeness = [has(|a, b| a == b), has(|a, b| a.starts_with(b)), has(|a, b| a.contains(b))];
            (std::cmp::Reverse(likeness), choice.place.line == 0 && !is_script(&choice.place.path))
        });
        let at_line = |Entry { choice, .. }: &Entry| {
            let line = line.filter(|&line| line > 0).unwrap_or(choice.place.line);
            Choice { place: Place { line, ..choice.place.clone() }, ..choice.clone() }
        };
        found.into_iter().take(MAX_CHOICES).map(at_line).collect()
    }
}

/// A search through every pack's text. It takes several frames, since packs can be large.
#[derive(Default)]
pub struct Search {
    /// The files that are left, with the next one last.
    files: Vec<(Place, Arc<[u8]>)>,
}

impl Search {
    pub fn start(query: &str, cx: &StudioContext) -> Self {
        let files = if query.trim().is_empty() { Vec::new() } else { text_files(cx) };
        Self { files: files.into_iter().rev().collect() }
    }

    pub fn files_left(&self) -> usize {
        self.files.len()
    }

    /// Does one frame's work. A file that is open is searched with its unsaved changes.
    pub fn go_on(&mut self, query: &str, documents: &Documents, found: &mut Vec<Choice>) {
        let mut searched = 0;
        while let Some((place, bytes)) = self.files.pop_if(|_| searched < BYTES_PER_FRAME) {
            searched += bytes.len();
            let open = documents.find(&place.pack, &place.path);
            let text = open.map_or_else(|| decode(&bytes), |document| document.text().to_owned());
            let matches = if is_within_limit(&text) { matches_in(&text, query) } else { Vec::new() };
            let mut starts: Vec<_> = matches.iter().map(|found| line_start(&text, found.start)).collect();
            starts.dedup();
            for start in starts.into_iter().take(MAX_CHOICES - found.len()) {
                let line = line_at(&text, start) as u32 + 1;
                let excerpt = text[start..].lines().next().unwrap_or_default().trim();
                found.push(Choice {
                    title: one_line(&format!("{excerpt:.MAX_EXCERPT_CHARS$}")),
                    detail: format!("{}/{}:{line}", place.pack, place.path.trim_start_matches("scripts/")),
                    place: Place { line, ..place.clone() },
                });
            }
            if found.len() == MAX_CHOICES {
                self.files.clear();
            }
        }
    }
}

/// The places where a script of this name can be made, or else why there are none.
pub fn new_scripts(name: &str, cx: &StudioContext) -> Result<Vec<Choice>, &'static str> {
    let folders = packs(cx).filter(|(.., source)| matches!(source, Source::Folder(_)));
    let folders: Vec<_> = folders.map(|(pack, ..)| pack).collect();
    if folders.is_empty() {
        return Err("Every pack is built in or zipped. `rebote new DIR` makes one that can be added to.");
    }
    let name = name.trim().trim_start_matches("scripts/").trim_end_matches(".lua");
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
    if name.len() > MAX_NAME_BYTES
        || name.split('/').any(|part| part.is_empty() || !part.chars().all(is_allowed))
    {
        return Err("Give it a name of up to 100 letters, digits, _ and -, with / after a folder.");
    }
    let path = format!("scripts/{name}.lua");
    let choice = |pack: String| Choice {
        title: format!("Make {path}"),
        detail: format!("in {pack}"),
        place: Place { pack, path: path.clone(), line: 0 },
    };
    Ok(folders.into_iter().map(choice).collect())
}
