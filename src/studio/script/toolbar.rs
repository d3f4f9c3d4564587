//! The Script tab's rows of buttons and of open files, and its status line.

use egui::{Align, Button, Id, Key, KeyboardShortcut, Label, Layout, Modifiers, RichText, Ui};

use super::problems::message_link;
use crate::pack::one_line;
use crate::rules::{Body, Place};
use crate::studio::documents::{Document, Documents, line_at};
use crate::studio::open_file::Kept;
use crate::studio::theme::{BAD, CHANGED, GOOD};
use crate::studio::{PanelRequests, PlaybackControls, READ_ONLY, StudioContext};
use crate::system::files;

pub const OPEN: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::P);
pub const SEARCH: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::F);
pub const FIND: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::F);
pub const GO_TO_LINE: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::G);
pub const SAVE: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::S);
pub const TRY: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Enter);

/// The most power-ups of one script that get a button.
const MAX_GRANTS: usize = 3;

pub fn pressed(ui: &Ui, shortcut: KeyboardShortcut) -> bool {
    ui.input_mut(|input| input.consume_shortcut(&shortcut))
}

/// Shows a button whose help names its shortcut, and returns whether it was clicked.
pub fn button(ui: &mut Ui, label: &str, help: &str, shortcut: KeyboardShortcut, enabled: bool) -> bool {
    let help = format!("{help} ({})", ui.format_shortcut(&shortcut));
    ui.add_enabled(enabled, Button::new(label)).on_hover_text(&help).on_disabled_hover_text(help).clicked()
}

/// Offers each power-up that a script defines, so that a change to it can be seen at once.
pub fn grant_buttons(
    ui: &mut Ui,
    document: &Document,
    playback: &mut PlaybackControls,
    cx: &mut StudioContext,
) {
    let rules = cx.session.game().rules.clone();
    let own = rules.definitions.iter().filter(|definition| {
        matches!(definition.body, Body::PowerUp(_))
            && document.is(&definition.place.pack, &definition.place.path)
    });
    for powerup in own.take(MAX_GRANTS) {
        let name = powerup.id.rsplit(':').next().unwrap_or_default();
        if ui.button(format!("Grant {name}")).on_hover_text("Gives the paddle this power-up").clicked() {
            playback.grant(cx.session, &powerup.id);
        }
    }
}

/// Lists the open files, and returns the one that was clicked.
pub fn file_row(ui: &mut Ui, documents: &mut Documents, current: Option<Id>) -> Option<Place> {
    let (mut chosen, mut closed) = (None, None);
    let file_name = |document: &Document| one_line(document.file.name.rsplit('/').next().unwrap_or_default());
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        for document in documents.iter() {
            let (name, path) =
                (file_name(document), Place::chunk_name(&document.file.pack, &document.file.name));
            let is_ambiguous = documents.iter().filter(|other| file_name(other) == name).count() > 1;
            let name = if is_ambiguous { path.replace("/scripts/", "/") } else { name };
            let label = match document.is_dirty() {
                true => RichText::new(format!("{name} •")).color(CHANGED),
                false => RichText::new(name),
            };
            let is_current = current == Some(document.id);
            let tab = ui.selectable_label(is_current, label).on_hover_text(path);
            if tab.clicked() {
                chosen = Some(document.place(0));
            }
            if tab.middle_clicked() || (is_current && ui.button("×").on_hover_text("Close it").clicked()) {
                closed = Some(document.id);
            }
        }
    });
    if let Some(id) = closed {
        documents.request_close(id);
    }
    chosen
}

/// Says what has happened to the file elsewhere, and asks what to do. Returns whether to save over it.
pub fn file_warnings(ui: &mut Ui, document: &mut Document, cx: &StudioContext) -> bool {
    if document.is_missing() {
        ui.colored_label(BAD, "The file has been deleted or moved. Saving writes it again.");
    } else if !document.is_text() {
        ui.colored_label(BAD, "This file is damaged or is not text, so it can only be read.");
    } else if document.is_locked {
        ui.colored_label(
            CHANGED,
            "This level has unsaved changes in the Level tab. Save or undo them first.",
        );
    }
    let kept = document.file.ask_about_conflict(ui);
    if matches!(kept, Some(Kept::File)) {
        document.revert(cx.packs);
    }
    matches!(kept, Some(Kept::Mine))
}

/// Shows where the cursor is, and the syntax error or else whether the text is saved.
pub fn status_line(
    ui: &mut Ui,
    document: &Document,
    error: Option<&(u32, String)>,
    cx: &StudioContext,
    requests: &mut PanelRequests,
) {
    let line = line_at(document.text(), document.selection.cursor) + 1;
    let copy = ui.button("Copy path").on_hover_text("Copies path:line, to open in your own editor");
    if copy.clicked() {
        let place = format!("{}:{line}", full_path(document, cx));
        requests.notices.push(format!("Copied {place}"));
        ui.copy_text(place);
    }
    ui.weak(format!("line {line}"));
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        let status = match error {
            Some((line, message)) => {
                if message_link(ui, &format!("Line {line}: {message}")) {
                    requests.show_script(document.place(*line));
                }
                return;
            }
            None if document.is_dirty() && document.is_being_tried() => {
                RichText::new("In the game, and not saved").color(GOOD)
            }
            None if document.is_dirty() => {
                RichText::new(format!("Not in the game yet: {} tries it", ui.format_shortcut(&TRY)))
                    .color(CHANGED)
            }
            None if document.file.path.is_none() => RichText::new(READ_ONLY).weak(),
            None => RichText::new(Place::chunk_name(&document.file.pack, &document.file.name)).weak(),
        };
        ui.add(Label::new(status));
    });
}

/// The file's path from the root, or as messages give it if it is not on disk.
fn full_path(Document { file, .. }: &Document, cx: &StudioContext) -> String {
    match &file.path {
        Some(path) => files::real_path(path).as_ref().unwrap_or(path).display().to_string(),
        None => cx.pack(&file.pack).map_or_else(|| file.name.clone(), |(_, files)| files.display(&file.name)),
    }
}
