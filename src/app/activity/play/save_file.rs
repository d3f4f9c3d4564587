//! Keeps a game's save up to date, in the background, without overwriting what another window has played.

use std::collections::BTreeMap;
use std::sync::Arc;

use clap::ValueEnum;

use super::turns::Turns;
use crate::app::notices::Notices;
use crate::app::profile::Profile;
use crate::app::stage::Stage;
use crate::pack::Files;
use crate::session::{Replay, Skill};
use crate::store::{
    self, FileError, Fingerprint, Home, Save, SaveSummary, SavedGhost, SavedPlayer, SavedSeat, WriteOutcome,
};
use crate::system::background::Task;
use crate::ui::ui_text;

pub struct SaveFile {
    stored: Stored,
    writing: Option<Task<Result<Stored, FileError>>>,
}

/// The file as this window last read or wrote it.
#[derive(Clone)]
struct Stored {
    id: String,
    /// The file's fingerprint, or `None` until there is a file.
    fingerprint: Option<Fingerprint>,
    /// The ticks of all the players' games together. If they have more now, the file is out of date.
    ticks: u64,
    /// The file of the replay that the game is a race against. It never changes, so it is packed only once.
    ghost_replay: Option<Arc<[u8]>>,
}

/// A save that is still to be packed, which is the slow part.
struct Unpacked {
    summary: SaveSummary,
    /// Each player's replay, and their snapshot as JSON.
    players: Vec<(Replay, Vec<u8>)>,
    /// The replay of a race's ghost, unless it has been packed before.
    ghost_replay: Option<Replay>,
    ticks: u64,
}

impl SaveFile {
    /// The save of a new game, which has no file yet.
    pub fn new() -> Self {
        Self {
            stored: Stored { id: store::fresh_id(), fingerprint: None, ticks: 0, ghost_replay: None },
            writing: None,
        }
    }

    /// The save that these games have just been read from.
    pub fn opened(summary: &SaveSummary, turns: &Turns, on_screen: &Stage) -> Self {
        let ticks = ticks_played(turns, on_screen);
        Self {
            stored: Stored {
                id: summary.id.clone(),
                fingerprint: Some(summary.fingerprint),
                ticks,
                ghost_replay: summary.ghost.as_ref().map(|ghost| ghost.replay.clone()),
            },
            writing: None,
        }
    }

    /// Starts to write the save, once any earlier write has ended. If every game is over, deletes it instead.
    pub fn save(
        &mut self,
        turns: &mut Turns,
        on_screen: &mut Stage,
        profile: &mut Profile,
        notices: &mut Notices,
    ) {
        self.wait(profile, notices);
        turns.collect_profile_changes(on_screen, profile);
        if turns.are_all_over(on_screen) {
            return self.retire(profile);
        }
        let (home, stored) = (profile.home.clone(), self.stored.clone());
        match self.gather(turns, on_screen) {
            Ok(mut save) => {
                // The profiles are written after the save, which carries their changes. So a crash between the two
                // neither loses those nor leaves an earlier save in which to gain them again.
                save.summary.profile_writes = profile.packs.to_carry();
                self.writing = Some(Task::start(move || write(&home, save, stored)));
            }
            Err(cause) => {
                profile.file_errors.push(FileError::unwritable(&home.save_path(&stored.id), cause));
                profile.packs.store(&mut profile.file_errors);
            }
        }
    }

    /// Deletes the file, once the profiles are stored. No write may be under way.
    pub fn retire(&mut self, profile: &mut Profile) {
        match self.stored.fingerprint.take() {
            Some(fingerprint) => profile.retire_save(self.stored.id.clone(), fingerprint),
            None => _ = profile.packs.store(&mut profile.file_errors),
        }
    }

    /// Whether the games have gone on since the last write that has been taken in.
    pub fn is_behind(&self, turns: &Turns, on_screen: &Stage) -> bool {
        ticks_played(turns, on_screen) != self.stored.ticks
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// Takes in the result of the write, if that has ended.
    pub fn poll(&mut self, profile: &mut Profile, notices: &mut Notices) {
        if self.writing.as_ref().is_some_and(Task::is_finished) {
            self.wait(profile, notices);
        }
    }

    /// Waits for the write that is under way, and takes in its result.
    pub fn wait(&mut self, profile: &mut Profile, notices: &mut Notices) {
        let Some(task) = self.writing.take() else { return };
        match task.wait() {
            Some(Ok(stored)) => {
                if stored.id != self.stored.id {
                    notices.warn(ui_text("save-split"));
                }
                self.stored = stored;
            }
            Some(Err(file_error)) => profile.file_errors.push(file_error),
            None => {
                profile.file_errors.push(FileError::interrupted(&profile.home.save_path(&self.stored.id)))
            }
        }
        profile.packs.store(&mut profile.file_errors);
    }

    pub fn summary(&self, turns: &Turns, on_screen: &Stage) -> SaveSummary {
        let (game, mode) = (on_screen.session.game(), &on_screen.session.options().mode);
        let mut packs = BTreeMap::new();
        // A race keeps the rules that it carries, so it needs no pack to be installed.
        for rules in turns.stages(on_screen).filter(|stage| stage.ghost.is_none()).map(Stage::rules) {
            let needed = rules.packs_in_game(mode).into_iter().filter(|pack| !pack.files.loose);
            packs.extend(needed.map(|pack| (pack.id().to_owned(), pack.manifest.name.clone())));
        }
        // Each player's own marks are in their replay. These are the ones that they all have.
        let marks = turns.players().iter().map(|player| player.marks.clone());
        SaveSummary {
            id: self.stored.id.clone(),
            mode: mode.clone(),
            packs,
            players: turns.players().len(),
            turn: turns.current(),
            level: game.world.level_number(),
            score: on_screen.total_score(),
            time: store::now_ms(),
            marks: marks.reduce(|common, own| &common & &own).unwrap_or_default(),
            levels: game.rules.loose_levels().map(Files::set_name),
            scores: turns.players().iter().map(|player| player.score.clone()).collect(),
            seats: if on_screen.is_together() { saved_seats(on_screen) } else { Vec::new() },
            has_had_bot: on_screen.has_had_bot,
            ghost: on_screen.ghost.as_ref().map(|ghost| SavedGhost {
                player: ghost.replay().player.chars().take(SavedGhost::MAX_NAME).collect(),
                tick: ghost.tick(),
                ..SavedGhost::default()
            }),
            profile_writes: Vec::new(),
            lists_unused_packs: false,
            fingerprint: self.stored.fingerprint.unwrap_or_default(),
        }
    }

    /// Copies what a save holds out of the games, which cannot leave this thread. The error is why one has no snapshot.
    fn gather(&self, turns: &mut Turns, on_screen: &mut Stage) -> Result<Unpacked, String> {
        let mut players = Vec::new();
        for player in 0..turns.players().len() {
            let marks = turns.players()[player].marks.clone();
            let stage = turns.stage_mut(player, on_screen);
            let snapshot = stage.session.snapshot().map_err(|problem| problem.message)?;
            let snapshot = serde_json::to_vec(&snapshot).map_err(|error| error.to_string())?;
            let mut replay = stage.replay_so_far().ok_or("the game is not being recorded")?;
            replay.marks = marks;
            players.push((replay, snapshot));
        }
        let (mut summary, mut ghost_replay) = (self.summary(turns, on_screen), None);
        if let (Some(saved), Some(ghost)) = (&mut summary.ghost, &on_screen.ghost) {
            let snapshot = ghost.snapshot().and_then(|snapshot| serde_json::to_vec(&snapshot).ok());
            saved.snapshot = snapshot.unwrap_or_default();
            match &self.stored.ghost_replay {
                Some(packed) => saved.replay = packed.clone(),
                None => ghost_replay = Some(ghost.replay().clone()),
            }
        }
        Ok(Unpacked { summary, players, ghost_replay, ticks: ticks_played(turns, on_screen) })
    }
}

fn saved_seats(stage: &Stage) -> Vec<SavedSeat> {
    let name_of = |skill: Skill| Some(skill.to_possible_value()?.get_name().to_owned());
    let saved = |(seat, skill): (usize, &Option<Skill>)| SavedSeat {
        bot: skill.and_then(name_of),
        paddle_hits: stage.paddle_hits[seat],
        score: stage.session.world().own_score_of(seat),
    };
    stage.skills().iter().enumerate().map(saved).collect()
}

fn ticks_played(turns: &Turns, on_screen: &Stage) -> u64 {
    turns.stages(on_screen).fold(0, |ticks, stage| ticks.saturating_add(stage.session.world().tick))
}

/// Packs and writes a save in place of the `stored` one. If another window has changed that, any play since goes into
/// a new file. Returns what is stored afterwards.
fn write(
    home: &Home,
    Unpacked { mut summary, players, ghost_replay, ticks }: Unpacked,
    stored: Stored,
) -> Result<Stored, FileError> {
    let path = home.save_path(&stored.id);
    let pack = |replay: Replay| replay.to_bytes().map_err(|error| FileError::unwritable(&path, error));
    if let (Some(saved), Some(replay)) = (&mut summary.ghost, ghost_replay) {
        saved.replay = pack(replay)?.into();
    }
    let ghost_replay = summary.ghost.as_ref().map(|ghost| ghost.replay.clone());
    let players =
        players.into_iter().map(|(replay, snapshot)| Ok(SavedPlayer { replay: pack(replay)?, snapshot }));
    let mut save = Save { summary, players: players.collect::<Result<_, _>>()? };
    let mut expected = stored.fingerprint;
    loop {
        match home.replace_save(&save, expected)? {
            WriteOutcome::Done(fingerprint) => {
                return Ok(Stored { id: save.summary.id, fingerprint, ticks, ghost_replay });
            }
            WriteOutcome::ChangedElsewhere if ticks == stored.ticks => return Ok(stored),
            WriteOutcome::ChangedElsewhere => {
                save.summary.id = store::fresh_id();
                expected = None;
            }
        }
    }
}
