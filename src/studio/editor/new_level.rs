//! The form that makes a new level's file.

use std::path::PathBuf;

use egui::{Button, Key, RichText, TextEdit, Ui};
use toml_edit::Value;
use unicode_normalization::UnicodeNormalization;

use super::document::check_level;
use super::form::{choose, heading, labelled, note};
use super::joining::{join_after, join_as_toml, join_controls, joinable_levels};
use crate::pack::{Join, LOOSE_LEVELS, Problem, Source, SourceText, write_atomically};
use crate::rules::{Category, Rules, bare, pack_of};
use crate::sim::Name;
use crate::studio::theme::BAD;
use crate::studio::{StudioContext, is_pack};
use crate::system::files;

const FIRST_BRICKS: &str = "bricks = '''\n...111111...\n'''\n";
const MAX_FILE_NAME_CHARS: usize = 40;
/// Windows allows no file of these names, nor of the last two with a digit after them.
const DEVICE_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
const NO_PACK: &str = "No loaded pack is a folder that can be written. `rebote new DIR` makes a pack, and `rebote dev DIR` opens it. With --levels, give a folder.";

pub struct NewLevel {
    name: String,
    pack: Option<String>,
    join: Option<Join>,
    /// The level that was open. The new one goes into its folder, unless it joins beside another.
    open: Option<Name>,
    refusal: Option<String>,
    wants_focus: bool,
}

pub enum Outcome {
    Made(Name),
    Cancelled,
}

/// The id and the source of each pack that can take a new file, starting with the last to load.
fn writable_packs<'a>(cx: &'a StudioContext) -> Vec<(String, &'a Source)> {
    let game = cx.session.game();
    let ids = game.rules.packs.iter().rev().map(|pack| pack.id().to_owned());
    let packs = ids.filter_map(|id| {
        let (source, _) = cx.sources.iter().zip(cx.packs).find(|(_, files)| is_pack(files, &id))?;
        let is_folder = match source {
            Source::Levels(path) => files::is_folder(path),
            other => matches!(other, Source::Folder(_)),
        };
        is_folder.then_some((id, source))
    });
    packs.collect()
}

/// A name that every system allows for a file, and that is easy to type in a script.
fn file_stem(name: &str) -> String {
    let is_kept = |c: &char| !unicode_normalization::char::is_combining_mark(*c) && !['\'', '’'].contains(c);
    let plain: String = name.nfkd().filter(is_kept).collect::<String>().to_ascii_lowercase();
    let words: Vec<_> =
        plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("_").chars().take(MAX_FILE_NAME_CHARS).collect();
    match stem.trim_end_matches('_') {
        "" => "level".to_owned(),
        stem if DEVICE_NAMES.contains(&stem.trim_end_matches(|c: char| c.is_ascii_digit())) => {
            format!("{stem}_level")
        }
        stem => stem.to_owned(),
    }
}

impl NewLevel {
    /// The level joins the mode that is being played, after the level that is open.
    pub fn new(cx: &StudioContext, open: Option<&Name>) -> Self {
        let packs = writable_packs(cx);
        let of_open = packs.iter().find(|(pack, _)| open.is_some_and(|open| pack_of(open) == pack));
        let pack = of_open.or(packs.first()).map(|(pack, _)| pack.clone());
        let mut form = Self {
            name: String::new(),
            pack,
            join: None,
            open: open.cloned(),
            refusal: None,
            wants_focus: true,
        };
        form.join_running_mode(cx);
        form
    }

    fn join_running_mode(&mut self, cx: &StudioContext) {
        let game = cx.session.game();
        let (mode, pack) =
            (&game.mode_definition().id, self.pack.as_deref().filter(|pack| *pack != LOOSE_LEVELS));
        self.join = pack.zip(joinable_levels(&game.rules, mode)).map(|(pack, levels)| {
            join_after(
                &game.rules,
                &format!("{pack}:"),
                mode,
                self.open.as_ref().filter(|open| levels.contains(open)),
            )
        });
    }

    /// The new level's id, and its file's path.
    fn destination(&self, rules: &Rules, pack: &str, source: &Source) -> Option<(Name, PathBuf)> {
        let neighbour = self.join.as_ref().and_then(Join::neighbour);
        let neighbour = neighbour
            .and_then(|name| rules.resolve_in_level(Category::Level, &format!("{pack}:"), name).ok());
        let beside =
            neighbour.iter().chain(&self.open).find(|id| pack_of(id) == pack).map_or("", |id| bare(id));
        let start =
            format!("{}{}", &beside[..beside.rfind('/').map_or(0, |slash| slash + 1)], file_stem(&self.name));
        let names = [start.clone()].into_iter().chain((2..).map(|copy| format!("{start}_{copy}")));
        let mut places = names.map_while(|name| {
            Some((Name::from(format!("{pack}:{name}")), source.path_of(&format!("levels/{name}.toml"))?))
        });
        // Some systems take names that differ only in case for the same file.
        places.find(|(id, path)| {
            !files::exists(path) && !rules.levels.keys().any(|other| other.eq_ignore_ascii_case(id))
        })
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &StudioContext) -> Option<Outcome> {
        let (rules, packs) = (cx.session.game().rules.clone(), writable_packs(cx));
        heading(ui, "A new level");
        let Some((pack, source)) = packs.iter().find(|(pack, _)| Some(pack) == self.pack.as_ref()) else {
            ui.label(NO_PACK);
            return ui.button("Cancel").clicked().then_some(Outcome::Cancelled);
        };
        let field = labelled(ui, "Name", "", |ui| {
            ui.add(
                TextEdit::singleline(&mut self.name)
                    .hint_text("any text")
                    .char_limit(200)
                    .desired_width(f32::INFINITY),
            )
        });
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        let (id, path) = self.destination(&rules, pack, source)?;
        let other_pack = labelled(ui, "Pack", "", |ui| {
            let chosen = choose(ui, "pack", pack, packs.iter().map(|(pack, _)| (pack.clone(), pack)));
            note(ui, format!("Its file is {}.toml.", bare(&id)));
            chosen
        });
        if pack != LOOSE_LEVELS {
            join_controls(ui, cx, &id, &mut self.join);
        }
        if let Some(refusal) = &self.refusal {
            ui.label(RichText::new(refusal).color(BAD));
        }
        let has_name = !self.name.trim().is_empty();
        let (create, cancel) = ui
            .horizontal(|ui| {
                (ui.add_enabled(has_name, Button::new("Create")).clicked(), ui.button("Cancel").clicked())
            })
            .inner;
        let left_by = |key| field.lost_focus() && ui.input(|input| input.key_pressed(key));
        if create || (has_name && left_by(Key::Enter)) {
            match self.write(&id, &path, cx) {
                Ok(()) => return Some(Outcome::Made(id)),
                Err(problem) => {
                    self.refusal = Some(format!("Not made: {}: {}", problem.file, problem.message))
                }
            }
        }
        if let Some(pack) = other_pack {
            self.pack = Some(pack.clone());
            self.join_running_mode(cx);
        }
        (cancel || left_by(Key::Escape)).then_some(Outcome::Cancelled)
    }

    fn write(&self, id: &Name, path: &std::path::Path, cx: &StudioContext) -> Result<(), Problem> {
        let game = cx.session.game();
        let join =
            self.join.as_ref().map(|join| format!("join = {}\n", join_as_toml(join))).unwrap_or_default();
        let text = format!("name = {}\n{join}{FIRST_BRICKS}", Value::from(self.name.trim()));
        let source = SourceText { file: path.display().to_string(), text: text.clone() };
        check_level(&game.rules, &game.rules.read_level(id, source)?, game.mode().field())?;
        if let Some(folder) = path.parent() {
            files::create_folder(folder).map_err(|error| {
                Problem::new(folder.display(), format!("cannot be made: {}", error.kind()))
            })?;
        }
        write_atomically(path, text.as_bytes())
    }
}
