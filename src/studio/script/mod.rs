//! The Script tab: an editor for the packs' text files.

mod choices;
mod code_view;
mod find;
mod focus;
mod picker;
mod problems;
mod rows;
mod syntax;
mod toolbar;
mod typing;

use egui::{Align, Button, Frame, Id, IdMap, Key, Layout, Margin, Panel, Ui};

pub(super) use problems::{first_error, show_refusals};
pub(super) use syntax::highlight;

use super::documents::{Document, Documents};
use super::open_file::OpenFile;
use super::theme::BAD;
use super::{PanelRequests, PlaybackControls, READ_ONLY, StudioContext};
use crate::pack::{Problem, one_line};
use crate::rules::Place;
use code_view::{CodeView, LIMIT, is_within_limit};
use find::{FindBar, query_from};
use focus::{focus, focus_after_click};
use picker::{Picker, Purpose};
use problems::{SyntaxCheck, refused_lines};
use toolbar::{FIND, GO_TO_LINE, OPEN, SAVE, SEARCH, TRY, button, pressed};

#[derive(Default)]
pub(super) struct ScriptPanel {
    /// The document that is shown.
    current: Option<Id>,
    views: IdMap<CodeView>,
    /// The line to go to in the next frame. Line 0 leaves the cursor where it is.
    wanted: Option<Place>,
    /// The picker, while it takes the text's place.
    picker: Option<Picker>,
    /// What was last searched for in every pack.
    last_search: String,
    find: FindBar,
    syntax: SyntaxCheck,
}

/// What the buttons and their keys have asked to be done with the text.
#[derive(Default)]
struct Clicked {
    save: bool,
    overwrite: bool,
    try_out: bool,
}

impl ScriptPanel {
    pub fn go_to(&mut self, place: Place) {
        self.wanted = Some(place);
    }

    /// Handles the keys that work on every tab. Returns whether one was pressed, and so this tab is wanted.
    pub fn handle_global_keys(&mut self, ui: &Ui, documents: &Documents) -> bool {
        let keys = [(OPEN, Purpose::Open), (SEARCH, Purpose::Search)];
        let purpose = keys.into_iter().find(|&(shortcut, _)| pressed(ui, shortcut));
        purpose.inspect(|&(_, purpose)| self.open_picker(ui, purpose, documents)).is_some()
    }

    fn document<'a>(&self, documents: &'a Documents) -> Option<&'a Document> {
        documents.iter().find(|document| Some(document.id) == self.current)
    }

    fn open_picker(&mut self, ui: &Ui, purpose: Purpose, documents: &Documents) {
        let document = self.document(documents);
        let query = match purpose {
            Purpose::Open => None,
            Purpose::Search => document.and_then(query_from).or(Some(self.last_search.clone())),
            // A script beside the open one is likely to be loaded as that one is.
            Purpose::NewScript => document
                .and_then(|document| document.file.name.strip_prefix("scripts/")?.rsplit_once('/'))
                .map(|(folder, _)| format!("{folder}/")),
        };
        self.picker = Some(Picker::new(ui, purpose, query.unwrap_or_default()));
    }

    /// `just_opened` is true in the frame in which the tab is opened.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        documents: &mut Documents,
        playback: &mut PlaybackControls,
        cx: &mut StudioContext,
        requests: &mut PanelRequests,
        just_opened: bool,
    ) {
        focus_after_click(ui);
        if let Some(place) = self.wanted.take() {
            self.open(ui, &place, documents, cx, requests);
        }
        self.choose_what_to_show(ui, documents, just_opened);
        let mut clicked = ui.horizontal_wrapped(|ui| self.buttons(ui, documents, playback, cx)).inner;
        if let Some(place) = toolbar::file_row(ui, documents, self.current) {
            self.open(ui, &place, documents, cx, requests);
        }
        let current = self.document(documents).map(|document| document.place(0));
        if let Some(picker) = &mut self.picker {
            if let Some(place) = picker.show(ui, documents, current.as_ref(), cx) {
                match picker.purpose {
                    Purpose::Open => {}
                    Purpose::Search => self.last_search = picker.query.clone(),
                    Purpose::NewScript => requests.problems.extend(make_script(&place, cx).err()),
                }
                self.open(ui, &place, documents, cx, requests);
            }
        } else if let Some(document) = self.current.and_then(|id| documents.get_mut(id)) {
            clicked.overwrite = toolbar::file_warnings(ui, document, cx);
            self.show_text(ui, document, cx, requests);
        }
        // These come last, so that they take in what was typed in this frame.
        clicked.save |= pressed(ui, SAVE);
        clicked.try_out |= pressed(ui, TRY);
        self.act(ui, &clicked, documents, requests);
    }

    /// Falls back on another open file, or on the picker, and gives the keys to whichever is shown.
    fn choose_what_to_show(&mut self, ui: &Ui, documents: &Documents, just_opened: bool) {
        let before = (self.current, self.picker.is_some());
        self.views.retain(|id, _| documents.iter().any(|document| document.id == *id));
        self.current = self.document(documents).or(documents.iter().last()).map(|document| document.id);
        match self.current {
            None if self.picker.is_none() => self.open_picker(ui, Purpose::Open, documents),
            Some(_) if ui.input(|input| input.key_pressed(Key::Escape)) => self.picker = None,
            Some(_) if pressed(ui, GO_TO_LINE) => {
                self.picker = Some(Picker::new(ui, Purpose::Open, ":".into()))
            }
            _ => {}
        }
        if just_opened || before != (self.current, self.picker.is_some()) {
            self.take_keys(ui);
        }
    }

    fn take_keys(&mut self, ui: &Ui) {
        match (&mut self.picker, self.current) {
            (Some(picker), _) => picker.focus(ui),
            (None, Some(id)) => focus(ui, id),
            (None, None) => {}
        }
    }

    fn open(
        &mut self,
        ui: &Ui,
        place: &Place,
        documents: &mut Documents,
        cx: &StudioContext,
        requests: &mut PanelRequests,
    ) {
        let Some(document) = documents.open(&place.pack, &place.path, cx) else {
            let name = one_line(&Place::chunk_name(&place.pack, &place.path));
            return requests.notices.push(format!("There is no file {name}"));
        };
        document.is_shown = true;
        if place.line > 0 {
            self.views.entry(document.id).or_default().go_to_line(document, place.line);
        }
        self.current = Some(document.id);
        self.picker = None;
        self.take_keys(ui);
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        documents: &mut Documents,
        playback: &mut PlaybackControls,
        cx: &mut StudioContext,
    ) -> Clicked {
        if button(ui, "Open…", "Opens a file or a definition by its name", OPEN, true) {
            self.open_picker(ui, Purpose::Open, documents);
        }
        if button(ui, "Search…", "Finds text in every pack", SEARCH, true) {
            self.open_picker(ui, Purpose::Search, documents);
        }
        if ui.button("New…").on_hover_text("Makes a script").clicked() {
            self.open_picker(ui, Purpose::NewScript, documents);
        }
        let can_try = documents.dirty().next().is_some();
        let Some(document) = self.current.and_then(|id| documents.get_mut(id)) else {
            return Clicked::default();
        };
        if button(ui, "Find", "Finds text in this file", FIND, true) || pressed(ui, FIND) {
            self.picker = None;
            self.find.open(ui, document);
        }
        ui.add_space(10.0);
        let try_out = button(ui, "Try", "Runs every unsaved file, and saves nothing", TRY, can_try);
        let save = match document.file.path {
            Some(_) => button(ui, "Save", "Saves this file, which reloads it", SAVE, needs_saving(document)),
            None => button(ui, "Save", READ_ONLY, SAVE, false),
        };
        let revert = ui.add_enabled(document.is_dirty(), Button::new("Revert"));
        if revert.on_hover_text("Goes back to the saved file. It can be undone").clicked() {
            document.revert(cx.packs);
            self.take_keys(ui);
        }
        toolbar::grant_buttons(ui, document, playback, cx);
        Clicked { save, overwrite: false, try_out }
    }

    fn show_text(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        cx: &StudioContext,
        requests: &mut PanelRequests,
    ) {
        document.is_shown = true;
        let fits = is_within_limit(document.text());
        let view = self.views.entry(document.id).or_default();
        if fits {
            view.reveals_cursor |= self.find.show(ui, document);
        }
        let error = self.syntax.error_in(document);
        let frame = Frame::NONE.inner_margin(Margin::symmetric(0, 4));
        Panel::bottom("status")
            .frame(frame)
            .show_separator_line(false)
            .exact_size(30.0)
            .resizable(false)
            .show(ui, |ui| {
                let layout = Layout::right_to_left(Align::Center);
                ui.with_layout(layout, |ui| toolbar::status_line(ui, document, error, cx, requests));
            });
        if !fits {
            ui.colored_label(BAD, format!("{LIMIT} Open this one in your own editor."));
            return;
        }
        let mut errors = refused_lines(document, cx);
        errors.extend(error.map(|(line, _)| (*line as usize).saturating_sub(1)));
        errors.dedup();
        if !view.show(ui, document, &errors, &mut self.find) {
            requests.notices.push(format!("That was not put in. {LIMIT}"));
        }
        self.syntax.update(ui, document);
    }

    fn act(&mut self, ui: &Ui, clicked: &Clicked, documents: &mut Documents, requests: &mut PanelRequests) {
        if clicked.try_out {
            documents.try_all();
        }
        let saved = self.document(documents).filter(|document| needs_saving(document));
        match saved.filter(|_| clicked.save || clicked.overwrite) {
            Some(document) if document.file.path.is_none() => requests.notices.push(READ_ONLY.to_owned()),
            Some(&Document { id, .. }) => _ = documents.save(id, clicked.overwrite, requests),
            None => {}
        }
        // A click on a button takes the keys from the text, and the next word typed would go to the game.
        let is_acted_on = clicked.try_out || clicked.save || clicked.overwrite;
        if is_acted_on && !ui.egui_wants_keyboard_input() {
            self.take_keys(ui);
        }
    }
}

fn needs_saving(document: &Document) -> bool {
    document.is_dirty() || document.is_missing()
}

/// Writes a new script, unless there is one of that name already.
fn make_script(Place { pack, path: name, .. }: &Place, cx: &StudioContext) -> Result<(), Problem> {
    let module = name.trim_start_matches("scripts/").trim_end_matches(".lua");
    let how = match module.rsplit_once('/') {
        Some((folder, _)) => format!("`game.require_all(\"{folder}\")`"),
        None => format!("`require(\"{module}\")`"),
    };
    let first_line = format!("-- This script runs if init.lua has {how}.\n");
    OpenFile::missing(pack, name, cx).save(first_line.into(), false).map(drop)
}
