//! The editor's side panel: the file's buttons, and the pages under them.

use egui::{Button, ComboBox, Key, Modifiers, RichText, ScrollArea, Ui};

use super::details::details_page;
use super::document::Document;
use super::field::field_page;
use super::form::Form;
use super::grid_page::{recolor_button, tool_buttons};
use super::legend::legend_rows;
use super::new_level::{NewLevel, Outcome};
use super::other_mode::offer_switch;
use super::palette::{color_controls, kinds_of};
use super::sharing::share_buttons;
use super::tools::Tool;
use super::{CloseAction, Editor, Page};
use crate::rules::Category;
use crate::studio::open_file::Kept;
use crate::studio::theme::CHANGED;
use crate::studio::{PanelRequests, READ_ONLY, StudioContext};

const PAGES: [(Page, &str, &str); 5] = [
    (Page::Grid, "Grid", "Bricks in cells, their colours, and extra grids"),
    (Page::Shapes, "Shapes", "Bricks anywhere, in groups that move"),
    (Page::Actors, "Actors", "Actors that are there from the start"),
    (Page::Field, "Field", "The cells' size, the outline, goals and paddles"),
    (Page::Details, "Details", "The name, the mode and the data"),
];
/// What an extra grid is first painted with.
const FIRST_SYMBOL: &str = "x";

/// Shows a button with a Ctrl shortcut, and returns whether either was pressed. It works while typing too.
fn shortcut_button(ui: &mut Ui, label: &str, enabled: bool, key: Key) -> bool {
    let clicked =
        ui.add_enabled(enabled, Button::new(label)).on_hover_text(format!("Ctrl+{}", key.name())).clicked();
    (ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key)) && enabled) || clicked
}

impl Editor {
    /// `just_opened` is true in the frame in which the tab is opened.
    pub fn show(&mut self, ui: &mut Ui, cx: &StudioContext, requests: &mut PanelRequests, just_opened: bool) {
        self.popup_was_open = egui::Popup::is_any_open(ui.ctx());
        let focus = ui.memory(|memory| memory.focused());
        let has_left_a_field =
            std::mem::replace(&mut self.focus, focus).is_some_and(|old| Some(old) != focus);
        if has_left_a_field || ui.input(|input| input.pointer.any_pressed()) {
            self.document.iter_mut().for_each(Document::finish_step);
        }
        if just_opened {
            self.palette.pictures.forget();
        }
        self.level_list(ui, cx, requests, just_opened);
        if let Some(form) = &mut self.new_level {
            match form.show(ui, cx) {
                Some(Outcome::Made(id)) => (self.awaited_level, self.new_level) = (Some(id), None),
                Some(Outcome::Cancelled) => self.new_level = None,
                None => {}
            }
            return;
        }
        if self.is_locked {
            ui.colored_label(
                CHANGED,
                "This level has unsaved changes in the Script tab. Save or revert them first.",
            );
            return;
        }
        // What comes and goes here must not change the ids of the controls below, or they would lose the focus.
        ui.push_id("file", |ui| {
            self.mode_row(ui, cx, requests);
            self.file_buttons(ui, cx, requests);
        });
        if self.document.is_some() {
            ui.separator();
            ui.horizontal_wrapped(|ui| {
                for (page, name, help) in PAGES {
                    ui.selectable_value(&mut self.page, page, name).on_hover_text(help);
                }
            });
            ui.separator();
            ui.push_id(self.page as u8, |ui| self.show_page(ui, cx));
        }
    }

    fn level_list(
        &mut self,
        ui: &mut Ui,
        cx: &StudioContext,
        requests: &mut PanelRequests,
        just_opened: bool,
    ) {
        let rules = cx.session.game().rules.clone();
        let playing = cx.session.world().plan.id.clone();
        let open = self.document.as_ref().map(|document| document.id.clone());
        let mut wanted = playing.filter(|id| just_opened && !self.is_dirty() && open.as_ref() != Some(id));
        ui.horizontal(|ui| {
            if shortcut_button(ui, "New level", true, Key::N) {
                self.new_level = Some(NewLevel::new(cx, open.as_ref()));
            }
            let list = ComboBox::from_id_salt("file").width(ui.available_width()).height(480.0).truncate();
            let shown = open.clone().or(self.misfit.clone());
            list.selected_text(shown.as_deref().unwrap_or("Choose a level")).show_ui(ui, |ui| {
                let levels = rules.packs.iter().rev().flat_map(|pack| rules.levels_of(pack.id()));
                for id in levels.filter_map(|level| level.plan.id.as_ref()) {
                    if ui.selectable_label(open.as_ref() == Some(id), &**id).clicked() {
                        wanted = Some(id.clone());
                    }
                }
            });
        });
        if let Some(id) = wanted {
            self.request_close(CloseAction::Open(id), cx, requests);
        }
    }

    fn mode_row(&mut self, ui: &mut Ui, cx: &StudioContext, requests: &mut PanelRequests) {
        let open = self.document.as_ref().map(|document| &document.id);
        let Some(id) = open.or(self.misfit.as_ref()).cloned() else { return };
        if self.misfit.is_some() {
            ui.label("This level does not fit the field of the mode that is running.");
        }
        if let Some(mode) = offer_switch(ui, &id, cx) {
            self.request_close(CloseAction::OpenInMode(id, mode), cx, requests);
            ui.request_repaint();
        }
    }

    fn file_buttons(&mut self, ui: &mut Ui, cx: &StudioContext, requests: &mut PanelRequests) {
        let Some(document) = &self.document else { return };
        let (id, plan) = (document.id.clone(), document.plan());
        let (writable, dirty) = (document.file.path.is_some(), document.is_dirty());
        let mut summary =
            format!("{} bricks, {} required", plan.brick_count(), document.rules.required_in(&plan));
        let (level, rules) = (document.level(), &document.rules);
        if !level.actors.is_empty() {
            let (count, required) = (level.actors.len(), rules.required_actors_in(level).count());
            summary += &format!("; {count} actor{}, {required} required", if count == 1 { "" } else { "s" });
        }
        ui.horizontal_wrapped(|ui| {
            if shortcut_button(ui, "Save", writable && dirty, Key::S) {
                self.save(false, requests);
            }
            if shortcut_button(ui, "Play from here", true, Key::Enter) {
                self.play(requests);
            }
            self.undo_buttons(ui);
        });
        ui.horizontal_wrapped(|ui| {
            self.document.iter_mut().for_each(|document| share_buttons(ui, document, cx, requests));
            ui.label(if dirty {
                RichText::new(summary).color(CHANGED)
            } else {
                RichText::new(summary).weak()
            });
        });
        if !writable {
            ui.weak(READ_ONLY);
        }
        match self.document.as_ref().and_then(|document| document.file.ask_about_conflict(ui)) {
            Some(Kept::File) => self.close(CloseAction::Open(id), cx, requests),
            Some(Kept::Mine) => _ = self.save(true, requests),
            None => {}
        }
    }

    fn undo_buttons(&mut self, ui: &mut Ui) {
        let Some(document) = &mut self.document else { return };
        let (can_undo, can_redo) = document.can_undo_and_redo();
        let redo_key = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z));
        let undo = shortcut_button(ui, "Undo", can_undo, Key::Z);
        let redo = shortcut_button(ui, "Redo", can_redo, Key::Y) || redo_key;
        if undo || redo {
            if undo {
                document.undo()
            } else {
                document.redo()
            }
            self.tools.selection = None;
            self.refusals.clear();
        }
    }

    fn show_page(&mut self, ui: &mut Ui, cx: &StudioContext) {
        let Some(document) = &mut self.document else { return };
        if self.page != Page::Grid {
            document.set_layer(None);
        }
        self.tools.follow_grid(document);
        let (rules, id) = (document.rules.clone(), document.id.clone());
        let first_of = |category| kinds_of(&rules, category, &id).first().map(|first| first.id.clone());
        if self.tools.paint.as_ref().is_none_or(|(kind, _)| rules.brick(kind).is_none()) {
            self.tools.paint = first_of(Category::Brick).map(|kind| (kind, None));
        }
        let form = &mut Form { document, refusals: &mut self.refusals };
        let scrolled = ScrollArea::vertical().auto_shrink(false);
        match self.page {
            Page::Grid => self.grid_page(ui, cx),
            Page::Shapes => {
                let Some(paint) = &mut self.tools.paint else { return };
                self.shapes.panel(ui, form.document, paint, cx);
                ui.separator();
                ui.horizontal(|ui| color_controls(ui, &rules, paint));
                self.palette.show(ui, Category::Brick, &mut paint.0, form.document, cx);
            }
            Page::Actors => {
                let chosen = self.actors.kind.take().filter(|kind| rules.actor(kind).is_some());
                self.actors.kind = chosen.or_else(|| first_of(Category::Actor));
                ui.push_id("selected", |ui| self.actors.panel(ui, form, cx));
                ui.separator();
                match &mut self.actors.kind {
                    Some(kind) => _ = self.palette.show(ui, Category::Actor, kind, form.document, cx),
                    None => _ = ui.weak("No loaded pack declares an actor."),
                }
            }
            Page::Field => _ = scrolled.show(ui, |ui| field_page(ui, form, &cx.session.game())),
            Page::Details => _ = scrolled.show(ui, |ui| details_page(ui, form, &mut self.new_key, cx)),
        }
    }

    fn grid_page(&mut self, ui: &mut Ui, cx: &StudioContext) {
        let Some(document) = &mut self.document else { return };
        let (form, tools) = (&mut Form { document, refusals: &mut self.refusals }, &mut self.tools);
        tool_buttons(ui, tools, &mut form.document.grid);
        if tools.symbol.is_empty() {
            FIRST_SYMBOL.clone_into(&mut tools.symbol);
        }
        self.layers.panel(ui, form, &mut tools.symbol);
        if form.document.layer().is_some() {
            return;
        }
        ui.push_id("legend", |ui| legend_rows(ui, form, cx));
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            if let Some(paint) = &mut tools.paint {
                color_controls(ui, &form.document.rules, paint);
            }
            recolor_button(ui, tools, &mut form.document.grid);
        });
        if let Some((kind, _)) = &mut tools.paint
            && self.palette.show(ui, Category::Brick, kind, form.document, cx)
            && tools.tool != Tool::Fill
        {
            tools.tool = Tool::Paint;
        }
    }
}
