//! The Level tab: the level editor.

mod actors;
mod bot_trial;
mod canvas;
mod data;
mod details;
mod document;
mod field;
mod form;
mod grid;
mod grid_page;
mod joining;
mod labels;
mod layers;
mod legend;
mod new_level;
mod other_mode;
mod outline_tool;
mod palette;
mod panel;
mod pictures;
mod shapes;
mod sharing;
mod tools;

use std::rc::Rc;
use std::sync::Arc;

use egui::{Id, Response, Ui};

use super::field_painter::FieldPainter;
use super::open_file::{Draft, OpenFile, Unsaved, ask_about_unsaved};
use super::{PanelRequests, StudioContext};
use crate::pack::Problem;
use crate::rules::{Game, pack_of};
use crate::scene::Scene;
use crate::session::{Session, Timeline};
use crate::sim::Name;
use canvas::Canvas;
use document::Document;
use form::Form;
use other_mode::fits_only_another_mode;

/// An action that closes the open level, and so would drop any unsaved changes to it.
#[derive(Clone)]
enum CloseAction {
    Open(Name),
    /// Opens a level in a new game of the mode that has this id.
    OpenInMode(Name, String),
    Quit,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Grid,
    Shapes,
    Actors,
    Field,
    Details,
}

#[derive(Default)]
pub(super) struct Editor {
    document: Option<Document>,
    /// Whether the level can only be looked at, because the Script tab has unsaved changes to its file.
    pub is_locked: bool,
    page: Page,
    shapes: shapes::ShapeTools,
    /// The control that had the keyboard's focus in the last frame.
    focus: Option<Id>,
    /// Whether a popup was open as this frame began.
    popup_was_open: bool,
    tools: tools::Tools,
    bot_trial: bot_trial::BotTrial,
    /// The action that the designer is being asked to confirm.
    confirming: Option<CloseAction>,
    /// The unsaved level that the game has in place of the file: its id, its path in its pack and its bytes.
    trial: Option<(Name, String, Arc<[u8]>)>,
    /// Whether to start the open level after the next reload.
    to_play: bool,
    /// A level that is to be opened in a later frame, once the packs have it.
    awaited_level: Option<Name>,
    /// A level that was chosen, but that is too large for the field of the mode that is running.
    misfit: Option<Name>,
    /// The grid as the game would show it, and the version of the grid that it shows.
    picture: Option<(Game, Scene, (u64, Option<u64>))>,
    /// The values that the open level has refused, which their controls still show.
    refusals: Vec<form::Refusal>,
    palette: palette::Palette,
    layers: layers::Layers,
    actors: actors::ActorTool,
    outline: outline_tool::OutlineTool,
    new_key: data::NewKey,
    /// The form for a new level, while it is shown.
    new_level: Option<new_level::NewLevel>,
}

impl Editor {
    pub fn is_dirty(&self) -> bool {
        self.document.as_ref().is_some_and(Document::is_dirty)
    }

    pub fn file(&self) -> Option<&OpenFile> {
        self.document.as_ref().map(|document| &document.file)
    }

    pub fn is_confirming(&self) -> bool {
        self.confirming.is_some()
    }

    pub fn may_quit(&mut self) -> bool {
        self.confirming = self.is_dirty().then_some(CloseAction::Quit);
        self.confirming.is_none()
    }

    /// The open level, if it has unsaved changes.
    pub fn draft(&self, _session: &Session) -> Result<Option<Draft>, Problem> {
        let document = self.document.as_ref().filter(|document| document.is_dirty());
        Ok(document.map(|open| open.file.draft(open.to_bytes())))
    }

    /// Opens a level with a draft as its unsaved changes.
    pub fn restore_draft(&mut self, draft: &Draft, cx: &StudioContext) -> Result<(), Problem> {
        let rules = cx.session.game().rules.clone();
        let pack = rules.packs.iter().find(|pack| pack.id() == draft.pack);
        let level =
            pack.and_then(|pack| pack.files.level_paths().into_iter().find(|(path, _)| *path == draft.name));
        let (_, name) = level.ok_or_else(|| Problem::new(&draft.name, "this level is no longer there"))?;
        let mut document = Document::open(&format!("{}:{name}", draft.pack).into(), cx)?;
        document.set_text(&rules, crate::pack::decode(&draft.bytes))?;
        document.finish_step();
        if document.to_bytes() != draft.bytes {
            return Err(Problem::new(
                &draft.name,
                "the level editor would not keep these changes as they are",
            ));
        }
        self.take_document(document);
        Ok(())
    }

    fn take_document(&mut self, document: Document) {
        self.document = Some(document);
        (self.picture, self.misfit) = (None, None);
        self.tools.selection = None;
        self.shapes.forget_level();
        self.refusals.clear();
    }

    /// The file that the game is to have in place of the saved one: its pack, its path and its bytes.
    pub fn trial(&self) -> Option<(&str, &str, &Arc<[u8]>)> {
        self.trial.as_ref().map(|(id, file, bytes)| (pack_of(id), &**file, bytes))
    }

    /// The level to start after a reload, if one was asked for. `loaded` says whether the reload worked.
    pub fn take_level_to_play(&mut self, loaded: bool) -> Option<Name> {
        if !std::mem::take(&mut self.to_play) {
            return None;
        }
        if !loaded {
            self.trial = None;
            return None;
        }
        self.document.as_ref().map(|document| document.id.clone())
    }

    pub fn picture(&self) -> Option<(&Game, &Scene)> {
        self.picture.as_ref().map(|(game, scene, _)| (game, scene))
    }

    pub fn take_pictures(&mut self) -> Option<(crate::render::Frame, glam::UVec2)> {
        self.palette.pictures.take_changes()
    }

    /// Opens a new level once it has loaded, and notices edits that were made outside the editor.
    pub fn follow_files(&mut self, cx: &StudioContext, requests: &mut PanelRequests) {
        if let Some(id) = self.awaited_level.take_if(|id| cx.session.game().rules.levels.contains_key(id)) {
            self.request_close(CloseAction::Open(id), cx, requests);
        }
        let Some(document) = &mut self.document else { return };
        document.rules = cx.session.game().rules.clone();
        requests.problems.extend(document.refusal.take());
        // If the changes that were being tried have been undone, the game goes back to the file.
        requests.reload |= self.trial.take_if(|_| !document.is_dirty()).is_some();
        if document.file.was_edited_outside(cx) {
            document.file.in_conflict = document.is_dirty();
            if !document.file.in_conflict {
                let id = document.id.clone();
                self.close(CloseAction::Open(id), cx, requests);
            }
        }
    }

    /// Closes the open level, or asks first if it has unsaved changes.
    fn request_close(&mut self, action: CloseAction, cx: &StudioContext, requests: &mut PanelRequests) {
        if self.is_dirty() { self.confirming = Some(action) } else { self.close(action, cx, requests) }
    }

    fn close(&mut self, action: CloseAction, cx: &StudioContext, requests: &mut PanelRequests) {
        match action {
            CloseAction::Quit => {
                self.document = None;
                requests.quit = true;
            }
            CloseAction::OpenInMode(id, mode) => {
                (self.document, self.picture, self.misfit) = (None, None, None);
                (self.awaited_level, requests.mode) = (Some(id), Some(mode));
                requests.reload |= self.trial.take().is_some();
                self.palette.pictures.forget();
            }
            CloseAction::Open(id) if fits_only_another_mode(&id, cx) => {
                (self.document, self.picture, self.misfit) = (None, None, Some(id));
                requests.reload |= self.trial.take().is_some();
            }
            CloseAction::Open(id) => match Document::open(&id, cx) {
                Ok(document) => {
                    self.take_document(document);
                    requests.reload |= self.trial.take().is_some();
                }
                Err(problem) => requests.problems.push(problem),
            },
        }
    }

    /// Saves the open level, and returns whether that worked.
    fn save(&mut self, overwrite: bool, requests: &mut PanelRequests) -> bool {
        let Some(document) = &mut self.document else { return false };
        let saved = document.save(overwrite).unwrap_or_else(|problem| {
            requests.problems.push(problem);
            false
        });
        if saved {
            self.trial = None;
            requests.notices.push(format!("Saved {}", document.file.name));
        }
        saved
    }

    fn play(&mut self, requests: &mut PanelRequests) {
        let Some(document) = &mut self.document else { return };
        document.finish_step();
        self.trial = (document.is_dirty())
            .then(|| (document.id.clone(), document.file.name.clone(), document.to_bytes().into()));
        self.to_play = true;
        requests.reload = true;
    }

    /// Applies the tools to the field, and draws the guides over it.
    pub fn canvas(&mut self, response: &Response, field: &FieldPainter, cx: &StudioContext) {
        let Some(document) = &mut self.document else { return };
        let game = cx.session.game();
        let canvas = Canvas::new(response, field, self.popup_was_open || self.confirming.is_some());
        let form = &mut Form { document, refusals: &mut self.refusals };
        match (self.page, &mut self.tools.paint) {
            _ if self.is_locked => {}
            (Page::Grid, _) => {
                self.tools.handle_pointer(form.document, &canvas);
                self.tools.draw_guides(form.document, field);
            }
            (Page::Shapes, Some(paint)) => self.shapes.canvas(&canvas, form.document, paint, cx),
            (Page::Actors, _) => {
                self.actors.handle_pointer(form, &canvas);
                self.actors.draw_guides(form, field);
            }
            (Page::Field, _) => {
                self.outline.handle_pointer(form, &canvas);
                if let Some((preview, ..)) = &self.picture {
                    outline_tool::draw_guides(form, field, preview);
                }
            }
            (Page::Shapes | Page::Details, _) => {}
        }
        layers::draw_symbols(document, field);
        // A drag is one step, and so is all that is typed into one field.
        let (is_held, was_released) =
            response.ctx.input(|input| (input.pointer.any_down(), input.pointer.any_released()));
        if !is_held && (was_released || !response.ctx.text_edit_focused()) {
            document.finish_step();
        }
        let version =
            (document.version(), (self.page == Page::Shapes).then(|| self.shapes.picture_version()));
        if self
            .picture
            .as_ref()
            .is_none_or(|(old, _, drawn)| *drawn != version || !Rc::ptr_eq(&old.rules, &game.rules))
        {
            let plan = document.plan();
            let mut game =
                game.level_preview(if self.page == Page::Shapes { self.shapes.picture(&plan) } else { plan });
            game.place_actors(document.level(), &document.level().actors);
            let mut scene = Scene::default();
            scene.sprites = cx.sprites.clone();
            scene.cut_to(&game);
            self.picture = Some((game, scene, version));
            response.ctx.request_repaint();
        }
        if let Some((preview, ..)) = &mut self.picture {
            preview.world.camera = self.shapes.camera().filter(|_| self.page == Page::Shapes);
        }
    }

    /// Shows the Shapes page's clock and snapping under the level, while that page is open.
    pub fn show_shapes_bar(&mut self, ui: &mut Ui) {
        if self.page == Page::Shapes && self.document.is_some() {
            egui::Panel::bottom("shapes").resizable(false).show(ui, |ui| self.shapes.bar(ui));
        }
    }

    /// Shows the panel under the level, from which the bots play it.
    pub fn show_bots(
        &mut self,
        ui: &mut Ui,
        timeline: &Timeline,
        cx: &StudioContext,
        requests: &mut PanelRequests,
    ) {
        if let Some(document) = &self.document {
            self.bot_trial.show(ui, document, (cx.session, timeline), requests);
        }
    }

    /// Draws the map of the bots' games, if there is one.
    pub fn draw_bots_map(&mut self, field: &FieldPainter) {
        if let Some((game, ..)) = &self.picture {
            self.bot_trial.draw_map(field, game.world.field());
        }
    }

    /// Shows the dialog about unsaved changes, if an action is waiting for it.
    pub fn confirm_close(&mut self, ui: &Ui, cx: &StudioContext, requests: &mut PanelRequests) {
        let Some((action, document)) = self.confirming.clone().zip(self.document.as_ref()) else { return };
        let Some(answer) = ask_about_unsaved(ui, &[&document.file]) else { return };
        self.confirming = None;
        if answer == Unsaved::Drop || (answer == Unsaved::Save && self.save(false, requests)) {
            self.close(action, cx, requests);
        }
    }
}
