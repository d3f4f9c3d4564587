//! The designer's panels beside a running game: a timeline, sliders, an inspector and a level editor.

mod console;
mod costs;
mod deck;
mod editor;
mod inspector;
mod literal;
mod log;
mod overlay;
mod theme;
mod transport;
mod tuning;

use std::path::PathBuf;
use std::rc::Rc;

use egui::{CentralPanel, Frame, Key, Panel, ScrollArea, Sense, Ui};
use glam::UVec2;

pub use deck::Deck;
pub(crate) use deck::{Pilot, Ticked};
pub use theme::context;

use crate::pack::{DEFAULT_LANGUAGE, Files, Manifest, Problem, Source};
use crate::render::Atlas;
use crate::scene::{Layout, Scene};
use crate::script::Game;
use crate::session::{Reload, Session};
use editor::Editor;
use overlay::Glass;

/// What the panels work on.
pub struct Desk<'a> {
    pub session: &'a mut Session,
    pub sources: &'a [Source],
    /// What each of those holds on disk.
    pub packs: &'a [Files],
    pub sprites: &'a Rc<Atlas>,
    /// Where a replay is saved.
    pub(crate) exports: PathBuf,
    pub text_size: f32,
}

impl Desk<'_> {
    /// A pack's file as it was last read, and where it is unless it cannot be written.
    fn file(&self, pack: &str, path: &str) -> Option<(&std::sync::Arc<[u8]>, Option<PathBuf>)> {
        let (source, files) = self.sources.iter().zip(self.packs).find(|(_, files)| is_pack(files, pack))?;
        Some((files.contents.get(path)?, source.path_of(path)))
    }

    /// A name or a description, in English.
    fn words(&self, text: &str) -> String {
        self.session.game().rules.translations.localise(text, DEFAULT_LANGUAGE)
    }
}

fn is_pack(files: &Files, id: &str) -> bool {
    if files.loose {
        id == crate::pack::LOOSE_LEVELS
    } else {
        Manifest::id_of(files).is_some_and(|own| own == id)
    }
}

const READ_ONLY: &str =
    "This file is built in or zipped. `rebote new DIR --base` writes the game's own files out.";

/// What the panels ask of whoever shows them.
#[derive(Default)]
pub struct Requests {
    /// Reload, with [`Studio::overlay`] over the packs.
    pub reload: bool,
    pub quit: bool,
    pub notices: Vec<String>,
    pub problems: Vec<Problem>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Tune,
    Inspect,
    Log,
    Console,
    Level,
}

const TABS: [(Tab, &str, Key); 5] = [
    (Tab::Tune, "Tune", Key::F2),
    (Tab::Inspect, "Inspect", Key::F3),
    (Tab::Log, "Log", Key::F4),
    (Tab::Console, "Console", Key::F5),
    (Tab::Level, "Level", Key::F6),
];

pub struct Studio {
    pub deck: Deck,
    /// The pixels that are left for the game, from the window's top-left corner.
    pub viewport: UVec2,
    /// Whether the pointer is the game's just now, and whether the keys are.
    pub(crate) lends_pointer: bool,
    pub lends_keys: bool,
    tab: Tab,
    transport: transport::Transport,
    tuning: tuning::Sliders,
    inspector: inspector::Inspector,
    log: log::Log,
    console: console::Console,
    editor: Editor,
}

impl Studio {
    /// For a session that has not been stepped yet.
    pub fn new(session: &Session, packs: &[Files]) -> Self {
        Self {
            deck: Deck::new(session, packs),
            viewport: UVec2::ONE,
            lends_pointer: false,
            lends_keys: true,
            tab: Tab::Tune,
            transport: Default::default(),
            tuning: Default::default(),
            inspector: Default::default(),
            log: Default::default(),
            console: Default::default(),
            editor: Editor::default(),
        }
    }

    /// The packs as they are on disk, with the values and the level that are being tried.
    pub(crate) fn overlay(&mut self, mut packs: Vec<Files>) -> Vec<Files> {
        self.tuning.overlay(&mut packs);
        self.editor.overlay(&mut packs);
        packs
    }

    /// Puts new rules in force. Returns what the designer should know.
    pub(crate) fn commit(&mut self, session: &mut Session, reload: Reload, packs: &[Files]) -> Vec<String> {
        self.deck.change_rules(session, reload, packs)
    }

    /// Call it after the reload that [`Requests::reload`] asked for, with whether that worked.
    pub fn reloaded(&mut self, session: &mut Session, worked: bool) {
        if let Some(level) = self.editor.take_level_to_play(worked) {
            self.tab = Tab::Tune;
            self.deck.start(session, &crate::session::Command::Play(level));
        }
    }

    /// What to draw in place of the game, while a level is being edited.
    pub fn picture(&self) -> Option<(&Game, &Scene)> {
        self.editor.picture().filter(|_| self.tab == Tab::Level)
    }

    /// False if there is unsaved work, about which the designer is then asked.
    pub(crate) fn may_quit(&mut self) -> bool {
        if !self.tuning.may_quit() {
            self.tab = Tab::Tune;
            return false;
        }
        self.editor.may_quit()
    }

    /// For when nobody can be asked. Writes unsaved work beside its file, and says so.
    pub(crate) fn rescue(&self, session: &Session) -> Result<Option<String>, Problem> {
        self.editor.rescue(session)
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Requests {
        let mut requests = Requests::default();
        self.inspector.costs.count(desk.session);
        self.editor.follow(desk, &mut requests);
        let side = Panel::right("tabs").default_size(372.0).size_range(280.0..=720.0);
        side.show(ui, |ui| self.side(ui, desk, &mut requests));
        let editing = self.tab == Tab::Level;
        self.deck.playing &= !editing && !self.editor.is_asking();
        if !editing {
            Panel::bottom("timeline")
                .resizable(false)
                .show(ui, |ui| self.transport.show(ui, &mut self.deck, desk, &mut requests));
        }
        CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
            let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::drag());
            let size = response.rect.max.to_vec2() * ui.pixels_per_point();
            self.viewport = UVec2::new(size.x as u32, size.y as u32).max(UVec2::ONE);
            let layout = Layout::new(self.viewport, desk.session.world().field(), desk.text_size);
            let glass = Glass::new(painter, layout);
            self.lends_pointer = !editing && response.hovered();
            if editing {
                self.editor.canvas(&response, &glass, desk);
            } else {
                glass.paths(&self.deck, desk.session.world().tick);
                if self.inspector.shows_shapes {
                    glass.shapes(&desk.session.game());
                }
            }
        });
        self.editor.ask(ui, desk, &mut requests);
        let wants_keys = ui.egui_wants_keyboard_input() || egui::Popup::is_any_open(ui.ctx());
        self.lends_keys = !editing && !self.editor.is_asking() && !wants_keys;
        requests.problems.append(&mut self.deck.problems);
        requests
    }

    fn side(&mut self, ui: &mut Ui, desk: &mut Desk, requests: &mut Requests) {
        let before = self.tab;
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            for (tab, name, key) in TABS {
                let name = if tab == Tab::Level && self.editor.is_dirty() {
                    format!("{name} •")
                } else {
                    name.to_owned()
                };
                ui.selectable_value(&mut self.tab, tab, name).on_hover_text(key.name());
                self.tab = if ui.input(|input| input.key_pressed(key)) { tab } else { self.tab };
            }
        });
        ui.separator();
        let (arrived, list) = (self.tab != before, ScrollArea::vertical().auto_shrink(false));
        ui.push_id(self.tab as u8, |ui| match self.tab {
            Tab::Tune => self.tuning.show(ui, desk, requests),
            Tab::Inspect => _ = list.show(ui, |ui| self.inspector.show(ui, &mut self.deck, desk)),
            Tab::Log => self.log.show(ui, &mut self.deck, desk),
            Tab::Console => self.console.show(ui, &mut self.deck, desk, arrived),
            Tab::Level => self.editor.show(ui, desk, requests, arrived),
        });
    }
}

/// Like `1:07.25`.
fn clock(tick: u64) -> String {
    let hundredths = 100 * tick / u64::from(crate::sim::TICK_RATE);
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

/// A box to type a filter in. The result says whether a text passes it.
fn filter_box(ui: &mut Ui, filter: &mut String, hint: &str) -> impl Fn(&str) -> bool + use<> {
    ui.add(egui::TextEdit::singleline(filter).hint_text(hint).desired_width(f32::INFINITY));
    let words = filter.to_lowercase();
    move |text| words.split_whitespace().all(|word| text.to_lowercase().contains(word))
}
