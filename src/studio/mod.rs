//! The designer's panels beside a running game: a timeline, sliders, an inspector, and editors for levels and scripts.

mod console;
mod documents;
mod editor;
mod error_alerts;
mod error_panel;
mod event_log;
mod field_painter;
mod handler_costs;
mod inspector;
mod open_file;
mod playback;
mod requests;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser keeps work in progress"))]
mod restoring;
mod script;
mod side_panel;
mod switched_off;
mod theme;
mod time_slice;
mod timeline_panel;
mod timeline_status;
mod trace;
mod tuning;
mod watch;
mod widgets;

use std::path::PathBuf;
use std::rc::Rc;

use egui::{CentralPanel, Frame, Panel, Sense, Ui};
use glam::UVec2;

#[doc(hidden)]
pub use open_file::Draft;
pub use playback::PlaybackControls;
pub(crate) use playback::{Controller, Ticked};
pub(crate) use requests::PanelRequests;
pub use requests::Requests;
pub use theme::context;

use crate::pack::{DEFAULT_LANGUAGE, Files, Manifest, Problem, Source};
use crate::render::Atlas;
use crate::rules::Game;
use crate::scene::{Layout, Scene};
use crate::session::{Reload, Session};
use documents::Documents;
use editor::Editor;
use field_painter::FieldPainter;

/// What the panels work on.
pub struct StudioContext<'a> {
    pub session: &'a mut Session,
    pub sources: &'a [Source],
    /// The files of each source, as they are on disk.
    pub packs: &'a [Files],
    pub sprites: &'a Rc<Atlas>,
    /// Why the last edit was not applied.
    pub(crate) refusal: &'a [Problem],
    /// Where a replay is saved. A browser has no such folder, and downloads it.
    pub(crate) exports: Option<PathBuf>,
    /// The address of the browser build, for links. It is empty if there is none.
    pub(crate) site: String,
    pub text_size: f32,
}

impl StudioContext<'_> {
    fn pack(&self, id: &str) -> Option<(&Source, &Files)> {
        self.sources.iter().zip(self.packs).find(|(_, files)| is_pack(files, id))
    }

    /// Where a file would be on disk, whether or not it is there. It is `None` if the pack is not a folder, or if the
    /// name leads out of it.
    fn path_of(&self, pack: &str, name: &str) -> Option<PathBuf> {
        let is_plain = |part: &str| !part.is_empty() && !Source::ignores(part) && !part.contains(['\\', ':']);
        let (source, _) = self.pack(pack).filter(|(source, _)| matches!(source, Source::Folder(_)))?;
        source.path_of(name).filter(|_| name.split('/').all(is_plain))
    }

    /// A pack's file as it was last read, and its path on disk. The path is `None` if the file cannot be
    /// written.
    fn file(&self, pack: &str, path: &str) -> Option<(&std::sync::Arc<[u8]>, Option<PathBuf>)> {
        let (source, files) = self.pack(pack)?;
        Some((files.contents.get(path)?, source.path_of(path)))
    }

    /// Translates a name or a description into English.
    fn in_english(&self, text: &str) -> String {
        self.session.game().rules.translations.localise(text, DEFAULT_LANGUAGE)
    }
}

fn id_of_pack(files: &Files) -> Option<String> {
    if files.loose { Some(crate::pack::LOOSE_LEVELS.to_owned()) } else { Manifest::id_of(files) }
}

fn is_pack(files: &Files, id: &str) -> bool {
    id_of_pack(files).is_some_and(|own| own == id)
}

const READ_ONLY: &str =
    "This file is built in or zipped. `rebote new DIR --base` writes the game's own files out.";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tab {
    Tune,
    Inspect,
    Log,
    Console,
    Level,
    Watch,
    Trace,
    Script,
}

pub struct Studio {
    /// The controls that play, pause, seek and loop the game.
    pub deck: PlaybackControls,
    /// The pixels that are left for the game, from the window's top-left corner.
    pub viewport: UVec2,
    /// Whether pointer events should go to the game just now, and not to the panels.
    pub(crate) game_has_pointer: bool,
    /// Whether key presses should go to the game just now, and not to the panels.
    pub lends_keys: bool,
    /// The player's setting for shake, on which the camera's glides depend.
    pub(crate) shake: f32,
    /// In a browser, the page's own address, which links use in place of the setting `site`.
    pub(crate) page_address: Option<String>,
    tab: Tab,
    /// The tab that the last frame showed.
    shown_tab: Tab,
    timeline_panel: timeline_panel::TimelinePanel,
    tuning: tuning::TuningPanel,
    inspector: inspector::Inspector,
    log: event_log::EventLog,
    console: console::Console,
    editor: Editor,
    documents: Documents,
    watch: watch::WatchPanel,
    trace: trace::TracePanel,
    script: script::ScriptPanel,
}

impl Studio {
    /// Makes a studio for a session that has not been stepped yet.
    pub fn new(session: &Session, packs: &[Files]) -> Self {
        Self {
            deck: PlaybackControls::new(session, packs),
            viewport: UVec2::ONE,
            game_has_pointer: false,
            lends_keys: true,
            shake: 1.0,
            page_address: None,
            tab: Tab::Tune,
            shown_tab: Tab::Tune,
            timeline_panel: Default::default(),
            tuning: Default::default(),
            inspector: Default::default(),
            log: Default::default(),
            console: Default::default(),
            editor: Editor::default(),
            documents: Documents::default(),
            watch: Default::default(),
            trace: Default::default(),
            script: Default::default(),
        }
    }

    /// Takes the packs as they are on disk, and applies the unsaved changes that are being tried.
    pub(crate) fn overlay(&mut self, mut packs: Vec<Files>) -> Vec<Files> {
        self.documents.follow_files(&packs, self.deck.timeline.latest_packs());
        for (pack, name, bytes) in self.documents.trials().chain(self.editor.trial()) {
            if let Some(files) = packs.iter_mut().find(|files| is_pack(files, pack)) {
                files.contents.insert(name.to_owned(), bytes.clone());
            }
        }
        packs
    }

    /// Puts new rules in force. Returns notices for the designer.
    pub(crate) fn commit(&mut self, session: &mut Session, reload: Reload, packs: &[Files]) -> Vec<String> {
        self.deck.change_rules(session, reload, packs)
    }

    /// Call it after the reload that [`Requests::reload`] asked for, with whether that worked.
    pub fn reloaded(&mut self, session: &mut Session, worked: bool) {
        self.documents.reloaded(worked);
        if let Some(level) = self.editor.take_level_to_play(worked) {
            self.tab = Tab::Tune;
            self.deck.start(session, &crate::session::Command::Play(level));
        }
    }

    /// What to draw in place of the game, while a level is being edited.
    pub fn picture(&self) -> Option<(&Game, &Scene)> {
        self.editor.picture().filter(|_| self.tab == Tab::Level)
    }

    /// The palette's pictures and their size in pixels, if they are to be drawn again.
    pub(crate) fn take_pictures(&mut self) -> Option<(crate::render::Frame, UVec2)> {
        self.editor.take_pictures()
    }

    /// Returns false if there is unsaved work. The designer is then asked about it.
    pub(crate) fn may_quit(&mut self) -> bool {
        self.documents.may_quit() && self.editor.may_quit()
    }

    /// The files that have unsaved changes.
    pub(crate) fn drafts(&self, session: &Session) -> Result<Vec<Draft>, Problem> {
        let texts = self.documents.dirty().map(|document| document.draft());
        Ok(self.editor.draft(session)?.into_iter().chain(texts).collect())
    }

    /// Writes each unsaved file beside the saved one, and returns a message that says where. It is for when the
    /// designer cannot be asked, as in a crash.
    pub(crate) fn write_drafts(&self, session: &Session) -> Result<Option<String>, Problem> {
        let mut lines = Vec::new();
        for draft in self.drafts(session)? {
            let what = match draft.name.split('/').next() {
                Some("scripts") => "script",
                Some("levels") => "level",
                _ => "file",
            };
            lines.push(format!("The unsaved {what} is in {}", draft.write_beside_file()?.display()));
        }
        Ok((!lines.is_empty()).then(|| lines.join("\n")))
    }

    /// Lets only one tab have unsaved changes to a level, since one set of changes would replace the other.
    fn lock_shared_level(&mut self) {
        let (level, is_drawn_on) = (self.editor.file(), self.editor.is_dirty());
        self.documents.lock(level.filter(|_| is_drawn_on));
        let text = level.and_then(|file| self.documents.find(&file.pack, &file.name));
        self.editor.is_locked = !is_drawn_on && text.is_some_and(|text| text.is_dirty());
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut StudioContext) -> Requests {
        self.show_panels(ui, cx).into()
    }

    pub(crate) fn show_panels(&mut self, ui: &mut Ui, cx: &mut StudioContext) -> PanelRequests {
        let mut requests = PanelRequests::default();
        self.inspector.costs.collect(cx.session);
        self.editor.follow_files(cx, &mut requests);
        self.lock_shared_level();
        self.watch.work(ui, &mut self.deck, cx.session);
        let is_confirming = self.editor.is_confirming() || self.documents.is_confirming();
        if !is_confirming {
            self.handle_tab_keys(ui);
        }
        self.show_side_panel(ui, cx, &mut requests);
        let editing = self.tab == Tab::Level;
        self.deck.playing &= !editing && !is_confirming;
        if editing {
            Panel::bottom("bots")
                .resizable(false)
                .show(ui, |ui| self.editor.show_bots(ui, &self.deck.timeline, cx, &mut requests));
            self.editor.show_shapes_bar(ui);
        } else {
            Panel::bottom("timeline").resizable(false).show(ui, |ui| {
                self.timeline_panel.show(ui, &mut self.watch, &mut self.deck, cx, &mut requests)
            });
            error_panel::show(ui, &mut self.deck, cx, &mut requests);
        }
        CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
            let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::drag());
            let size = response.rect.max.to_vec2() * ui.pixels_per_point();
            self.viewport = UVec2::new(size.x as u32, size.y as u32).max(UVec2::ONE);
            let layout_of = |game: &Game| {
                Layout::of(self.viewport, game, cx.text_size).through_camera(&game.world, 1.0, self.shake)
            };
            let layout =
                self.picture().map_or_else(|| layout_of(&cx.session.game()), |(game, _)| layout_of(game));
            let field = FieldPainter::new(painter, layout);
            self.game_has_pointer = !editing && response.hovered();
            if editing {
                self.editor.draw_bots_map(&field);
                self.editor.canvas(&response, &field, cx);
            } else {
                field.paths(&self.deck, cx.session.world().tick);
                if self.inspector.shows_shapes {
                    field.shapes(&cx.session.game());
                }
            }
        });
        self.editor.confirm_close(ui, cx, &mut requests);
        if self.documents.confirm_close(ui, &mut requests) {
            requests.quit |= self.editor.may_quit();
        }
        self.documents.update(cx, &mut requests);
        if let Some(place) = requests.show_script.take() {
            self.script.go_to(place);
            ui.request_repaint();
            self.tab = Tab::Script;
        }
        if let Some(error) = requests.show_failing_call.take() {
            self.trace.open(trace::Target::Failure(error));
            self.tab = Tab::Trace;
            ui.request_repaint();
        }
        self.tab = requests.show_tab.take().unwrap_or(self.tab);
        if self.tab != self.shown_tab || requests.reload {
            ui.request_repaint();
        }
        let wants_keys = ui.egui_wants_keyboard_input() || egui::Popup::is_any_open(ui.ctx());
        self.lends_keys = !editing && !is_confirming && !wants_keys;
        requests.problems.append(&mut self.deck.problems);
        requests
    }
}

#[deprecated = "use `PlaybackControls`"]
pub type Deck = PlaybackControls;

#[deprecated = "use `StudioContext`"]
pub type Desk<'a> = StudioContext<'a>;
