//! Saving a game in progress, and going on from a save.

use super::party::{Party, marks_of};
use super::shelf::same_game;
use super::{AppError, Driver, Live, Stage};
use crate::pack::{Files, Manifest, literal};
use crate::session::{Replay, Session, Snapshot};
use crate::store::{self, Fault, Mark, Save, SaveSummary, SavedPlayer, Trouble};
use crate::ui::{Screen, say_of};

impl Live {
    /// Writes the save on another thread, and waits for that only if `now`. The save of a game that is
    /// over is deleted.
    pub(super) fn save_game(&mut self, now: bool) {
        let stage = self.theatre.as_mut().map_or(&mut self.stage, |theatre| &mut theatre.interrupted);
        let (Some(party), home) = (&mut self.party, self.profile.home.clone()) else { return };
        self.profile.troubles.extend(party.finish_saving());
        if party.stages(stage).all(|stage| stage.session.outcome().is_some()) {
            self.profile.backlog.finished.push(party.id.clone());
            return self.profile.store_backlog();
        }
        let summary = party.summary(&stage.session);
        let file = home.save_path(&summary.id);
        let unwritable = move |cause: String| Trouble { file: file.clone(), fault: Fault::Unwritable(cause) };
        let parts = party.stages_mut(stage).map(|Stage { session, recording, .. }| {
            let snapshot = session.snapshot().map_err(|problem| problem.message)?;
            let replay = recording.as_mut().map(|replay| replay.catch_up(session).clone());
            Ok((
                replay.ok_or_else(String::new)?,
                serde_json::to_vec(&snapshot).map_err(|error| error.to_string())?,
            ))
        });
        let parts: Result<Vec<_>, String> = parts.collect();
        party.saving = Some(std::thread::spawn(move || {
            let players = parts.map_err(&unwritable)?.into_iter().map(|(replay, snapshot)| {
                Ok(SavedPlayer {
                    replay: replay.to_bytes().map_err(|error| unwritable(error.to_string()))?,
                    snapshot,
                })
            });
            home.write_save(&Save { summary, players: players.collect::<Result<_, _>>()? })
        }));
        if now {
            self.profile.troubles.extend(party.finish_saving());
        }
    }

    /// Saves before the player leaves. False, the first time that this fails, so that they can put it right.
    pub(super) fn may_leave(&mut self) -> bool {
        let before = self.profile.troubles.len();
        self.save_game(true);
        let failed = self.profile.troubles.len() > before;
        let warned =
            self.party.as_mut().is_none_or(|party| std::mem::replace(&mut party.save_failed, failed));
        !failed || warned
    }

    pub(super) fn hear_from_saving(&mut self) {
        if let Some(party) = self
            .party
            .as_mut()
            .filter(|party| party.saving.as_ref().is_some_and(|thread| thread.is_finished()))
        {
            self.profile.troubles.extend(party.finish_saving());
        }
    }

    /// A game that was left with nothing gained would only clutter the list.
    pub(super) fn forget_empty_saves(&mut self) {
        self.profile.refresh();
        let (packs, home) = (self.packs(), &self.profile.home);
        let is_empty = |save: &&SaveSummary| {
            (save.score, save.level, save.players) == (0, 1, 1) && missing_packs(save, &packs).is_none()
        };
        self.profile.troubles.extend(
            self.profile.saves.iter().filter(is_empty).filter_map(|save| home.delete_save(&save.id).err()),
        );
    }

    /// Goes on from a save, under the packs as they are now. If it cannot, the save stays as it is.
    pub(super) fn resume(&mut self, id: &str) -> Result<(), AppError> {
        let failed = |trouble| AppError::Failed(super::notices::describe(&trouble));
        let Save { summary, players } = self.profile.home.read_save(id).map_err(failed)?;
        let (active, path) = (self.packs(), self.profile.home.save_path(id));
        if let Some(complaint) = missing_packs(&summary, &active) {
            return Err(AppError::Failed(complaint));
        }
        let (mut stages, mut marks, mut levels) = (Vec::new(), summary.marks, None);
        for SavedPlayer { replay, snapshot } in players {
            let (Ok(mut replay), Ok(snapshot)) =
                (Replay::from_bytes(&replay, &path), Snapshot::from_json(&snapshot))
            else {
                return Err(failed(self.profile.home.set_save_aside(id)));
            };
            let (mut session, old) = (replay.resume(snapshot)?, replay.last_packs());
            levels = old.iter().find(|pack| pack.loose).cloned();
            let packs = self.shelf.active_with(&self.profile.settings, levels.clone());
            if !same_game(&old, &packs) {
                session
                    .reload(&packs)
                    .map_err(AppError::Content)?
                    .into_iter()
                    .for_each(|notice| self.warn(notice));
                replay.add_packs(&session, &packs);
                marks.extend(marks_of(&session).chain([Mark::Edited]));
            }
            let mut stage = Stage { recording: Some(replay), ..Stage::new(session, Driver::Person) };
            stage.scene.cut_to(&stage.session.game());
            stages.push(stage);
        }
        self.leave_game();
        self.menus.players = stages.len();
        self.recorder.iter_mut().for_each(super::recorder::Recorder::next_game);
        let mut seated = Party::seat(id.to_owned(), stages, summary.turn, marks);
        let players = seated.iter_mut().flat_map(|(party, _)| &mut party.players);
        players.zip(summary.scores).for_each(|(player, score)| player.score = score);
        self.shelf.other_levels = Some(levels);
        self.seat(seated, Screen::Pause);
        Ok(())
    }
}

impl Party {
    fn finish_saving(&mut self) -> Option<Trouble> {
        self.saving.take()?.join().ok()?.err()
    }

    pub fn summary(&self, session: &Session) -> SaveSummary {
        let game = session.game();
        let packs = game.rules.packs.iter().filter(|pack| !pack.files.loose);
        SaveSummary {
            id: self.id.clone(),
            mode: session.options().mode.clone(),
            packs: packs.map(|pack| (pack.id().to_owned(), pack.manifest.name.clone())).collect(),
            players: self.players.len(),
            turn: self.turn,
            level: game.world.level,
            score: game.world.score,
            time: store::now_ms(),
            marks: self.marks.clone(),
            levels: game.rules.loose_levels().map(Files::title),
            scores: self.players.iter().map(|player| player.score.clone()).collect(),
        }
    }
}

/// Says which packs a save needs that are gone or off, if there are any.
pub(super) fn missing_packs(save: &SaveSummary, active: &[Files]) -> Option<String> {
    let ids: Vec<_> = active.iter().filter_map(Manifest::id_of).collect();
    let missing: Vec<_> =
        save.packs.iter().filter(|(id, _)| !ids.contains(id)).map(|(_, name)| literal(name)).collect();
    (!missing.is_empty()).then(|| say_of("save-needs", missing.join(", ")))
}
