//! The level editor.

mod document;
mod drawing;
mod panel;
mod tools;

use std::rc::Rc;
use std::sync::Arc;

use egui::{Id, Modal, Response, Ui};

use super::overlay::Glass;
use super::{Desk, Requests, is_pack};
use crate::pack::{Files, Problem, write_atomically};
use crate::scene::Scene;
use crate::script::{Game, pack_of};
use crate::session::Session;
use crate::sim::Name;
use document::Document;

/// What would drop unsaved work.
#[derive(Clone)]
enum Leaving {
    Open(Name),
    Quit,
}

#[derive(Default)]
pub(super) struct Editor {
    document: Option<Document>,
    tools: tools::Tools,
    /// What the designer is being asked about.
    asking: Option<Leaving>,
    /// The unsaved level that the game has in place of the file: its id, its path in its pack and its bytes.
    trial: Option<(Name, String, Arc<[u8]>)>,
    /// Whether to start that once it has loaded.
    to_play: bool,
    /// A level that has been created, and is to be opened once the packs have it.
    expected: Option<Name>,
    /// The drawing as the game would show it, and its version.
    picture: Option<(Game, Scene, u64)>,
    filter: String,
    new_name: String,
}

impl Editor {
    pub fn is_dirty(&self) -> bool {
        self.document.as_ref().is_some_and(Document::is_dirty)
    }

    pub fn is_asking(&self) -> bool {
        self.asking.is_some()
    }

    pub fn may_quit(&mut self) -> bool {
        self.asking = self.is_dirty().then_some(Leaving::Quit);
        self.asking.is_none()
    }

    pub fn rescue(&self, session: &Session) -> Result<Option<String>, Problem> {
        let Some(document) = self.document.as_ref().filter(|document| document.is_dirty()) else {
            return Ok(None);
        };
        let bytes = document.to_bytes(&session.game().rules)?;
        let write_beside = |file: &std::path::Path| {
            // A name that ends so is no part of a pack.
            let path = (1..)
                .map(|copy| file.with_extension(format!("unsaved-{copy}.toml~")))
                .find(|path| !path.exists())
                .unwrap_or_default();
            write_atomically(&path, &bytes)
                .map(|()| Some(format!("The unsaved level is in {}", path.display())))
        };
        let elsewhere = || write_beside(&std::env::temp_dir().join(document.file.replace('/', "-")));
        document.path.as_deref().map(write_beside).filter(Result::is_ok).unwrap_or_else(elsewhere)
    }

    pub fn overlay(&self, packs: &mut [Files]) {
        if let Some((id, file, bytes)) = &self.trial {
            let pack = packs.iter_mut().find(|files| is_pack(files, pack_of(id)));
            pack.and_then(|files| files.contents.get_mut(file))
                .into_iter()
                .for_each(|own| *own = bytes.clone());
        }
    }

    pub fn take_level_to_play(&mut self, loaded: bool) -> Option<Name> {
        if std::mem::take(&mut self.to_play) {
            self.trial.take_if(|_| !loaded);
            return self.document.as_ref().filter(|_| loaded).map(|document| document.id.clone());
        }
        None
    }

    pub fn picture(&self) -> Option<(&Game, &Scene)> {
        self.picture.as_ref().map(|(game, scene, _)| (game, scene))
    }

    /// Keeps up with the files.
    pub fn follow(&mut self, desk: &Desk, requests: &mut Requests) {
        if let Some(id) = self.expected.take_if(|id| desk.session.game().rules.levels.contains_key(id)) {
            self.leave(Leaving::Open(id), desk, requests);
        }
        let Some(document) = &mut self.document else { return };
        // What was being tried has been undone.
        requests.reload |= self.trial.take_if(|_| !document.is_dirty()).is_some();
        if document.was_edited_outside(desk) {
            document.in_conflict = document.is_dirty();
            if !document.in_conflict {
                let id = document.id.clone();
                self.go(Leaving::Open(id), desk, requests);
            }
        }
    }

    fn leave(&mut self, leaving: Leaving, desk: &Desk, requests: &mut Requests) {
        if self.is_dirty() { self.asking = Some(leaving) } else { self.go(leaving, desk, requests) }
    }

    fn go(&mut self, leaving: Leaving, desk: &Desk, requests: &mut Requests) {
        match leaving {
            Leaving::Quit => (self.document, requests.quit) = (None, true),
            Leaving::Open(id) => match Document::open(&id, desk) {
                Ok(document) => {
                    (self.document, self.picture, self.tools.selection) = (Some(document), None, None);
                    requests.reload |= self.trial.take().is_some();
                }
                Err(problem) => requests.problems.push(problem),
            },
        }
    }

    /// Whether it was saved.
    fn save(&mut self, desk: &Desk, overwrite: bool, requests: &mut Requests) -> bool {
        let Some(document) = &mut self.document else { return false };
        let saved = document.save(desk.session, overwrite).map_err(|problem| requests.problems.push(problem))
            == Ok(true);
        if saved {
            self.trial = None;
            requests.notices.push(format!("Saved {}", document.file));
        }
        saved
    }

    fn play(&mut self, desk: &Desk, requests: &mut Requests) {
        let Some(document) = &self.document else { return };
        match document.is_dirty().then(|| document.to_bytes(&desk.session.game().rules)).transpose() {
            Ok(bytes) => {
                self.trial = bytes.map(|bytes| (document.id.clone(), document.file.clone(), bytes.into()));
                (self.to_play, requests.reload) = (true, true);
            }
            Err(problem) => requests.problems.push(problem),
        }
    }

    pub fn canvas(&mut self, response: &Response, glass: &Glass, desk: &Desk) {
        let (Some(document), game) = (&mut self.document, desk.session.game()) else { return };
        if self.asking.is_none() {
            self.tools.use_on(&mut document.drawing, response, glass);
        }
        self.tools.draw_guides(&document.drawing, glass, &game.rules);
        let version = document.drawing.version;
        if self
            .picture
            .as_ref()
            .is_none_or(|(old, _, drawn)| *drawn != version || !Rc::ptr_eq(&old.rules, &game.rules))
        {
            let (game, mut scene) = (game.showing(document.plan().into()), Scene::default());
            scene.sprites = desk.sprites.clone();
            scene.cut_to(&game);
            self.picture = Some((game, scene, version));
            response.ctx.request_repaint();
        }
    }

    /// Asks what to do with unsaved work, if that is in question.
    pub fn ask(&mut self, ui: &Ui, desk: &Desk, requests: &mut Requests) {
        let Some((leaving, document)) = self.asking.clone().zip(self.document.as_ref()) else { return };
        let (question, can_save) = (
            format!("{} has unsaved changes.", document.file),
            document.path.is_some() && !document.in_conflict,
        );
        let modal = Modal::new(Id::unique("unsaved")).show(ui, |ui| {
            ui.heading(question);
            ui.add_space(8.0);
            ui.horizontal(|ui| {
                let saved = ui.add_enabled(can_save, egui::Button::new("Save them")).clicked()
                    && self.save(desk, false, requests);
                let goes = ui.button("Drop them").clicked() || saved;
                if goes {
                    self.go(leaving, desk, requests);
                }
                ui.button("Go back").clicked() || goes
            })
            .inner
        });
        self.asking.take_if(|_| modal.inner || modal.should_close());
    }
}
