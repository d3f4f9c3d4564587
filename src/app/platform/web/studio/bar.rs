//! The bar under the studio in a page. It does what the command line and the file manager do on a desktop.

use egui::{Align, Button, ComboBox, Id, Key, Layout, Modal, Panel, TextEdit, Ui};

use super::work::WorkInProgress;
use crate::app::live::Live;
use crate::app::platform::web::page;
use crate::pack::DEFAULT_LANGUAGE;

#[derive(Default)]
pub(super) struct Bar {
    dialog: Option<Dialog>,
}

enum Dialog {
    /// Asks before it discards the work on the pack with this id.
    Discard(String),
    NewPack {
        id: String,
        refusal: String,
    },
}

impl Bar {
    pub fn show(&mut self, ui: &mut Ui, work: &mut WorkInProgress, live: &mut Live) {
        Panel::bottom("work").resizable(false).show(ui, |ui| {
            ui.horizontal(|ui| {
                self.changed_packs(ui, work, live);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if ui.button("Back to the game").clicked() {
                        work.leave(live);
                    }
                    if ui.button("Open a pack").on_hover_text("Or drop its zip or its folder here").clicked()
                    {
                        page::pick_files();
                    }
                    let about = "A small pack of your own, which players can install beside others";
                    if ui.button("New pack").on_hover_text(about).clicked() {
                        self.dialog = Some(Dialog::NewPack { id: String::new(), refusal: String::new() });
                    }
                    mode_list(ui, work, live);
                });
            });
        });
        if let Some(dialog) = &mut self.dialog {
            let modal = Modal::new(Id::unique("work dialog")).show(ui, |ui| dialog.show(ui, work, live));
            if modal.inner || modal.should_close() {
                self.dialog = None;
            }
        }
    }

    fn changed_packs(&mut self, ui: &mut Ui, work: &mut WorkInProgress, live: &mut Live) {
        if work.changes.is_empty() {
            ui.add_enabled(false, Button::new("Download"));
            ui.weak("Move a slider, or press Ctrl+P for a script. Your work is kept in this browser.");
        }
        for (id, files) in work.changes.clone() {
            if ui
                .button(format!("Download {id}"))
                .on_hover_text("As a pack, with any unsaved changes")
                .clicked()
            {
                work.download(&id, live);
            }
            match files {
                Some(1) => _ = ui.weak("1 file changed"),
                Some(count) => _ = ui.weak(format!("{count} files changed")),
                None => {}
            }
            if ui.button("Discard").clicked() {
                self.dialog = Some(Dialog::Discard(id));
            }
            ui.separator();
        }
    }
}

fn mode_list(ui: &mut Ui, work: &mut WorkInProgress, live: &mut Live) {
    let (rules, current) = (live.stage.rules(), live.stage.session.options().mode.clone());
    let list = ComboBox::from_id_salt("mode").selected_text(&current).height(480.0).show_ui(ui, |ui| {
        for mode in rules.modes_in_order() {
            let name = rules.translations.localise(&mode.name, DEFAULT_LANGUAGE);
            if ui.selectable_label(*mode.id == current, format!("{name}  ({})", mode.id)).clicked() {
                work.reopen(Some(&mode.id), live);
            }
        }
    });
    list.response.on_hover_text("Starts again in another mode");
}

impl Dialog {
    /// Returns whether it is done.
    fn show(&mut self, ui: &mut Ui, work: &mut WorkInProgress, live: &mut Live) -> bool {
        let mut is_done = false;
        match self {
            Self::Discard(id) => {
                ui.heading(format!("Discard all your work on {id}?"));
                ui.label("This cannot be undone.");
                ui.horizontal(|ui| {
                    if ui.button("Download it first").clicked() {
                        work.download(id, live);
                    }
                    if ui.button("Discard it").clicked() {
                        work.discard(id, live);
                        is_done = true;
                    }
                    is_done |= ui.button("Go back").clicked();
                });
            }
            Self::NewPack { id, refusal } => {
                ui.heading("A new pack");
                ui.label("It starts with a mode, a level, a brick and some power-ups to change.");
                let entered = ui.input(|input| input.key_pressed(Key::Enter));
                ui.add(TextEdit::singleline(id).hint_text("its id, such as my_pack")).request_focus();
                ui.colored_label(ui.visuals().error_fg_color, &*refusal);
                ui.horizontal(|ui| {
                    if ui.button("Make it").clicked() || entered {
                        match work.new_pack(id.trim()) {
                            Ok(pack) => {
                                work.add(pack, live);
                                is_done = true;
                            }
                            Err(message) => *refusal = message,
                        }
                    }
                    is_done |= ui.button("Go back").clicked();
                });
            }
        }
        is_done
    }
}
