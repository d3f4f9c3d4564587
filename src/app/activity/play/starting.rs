//! Gets the players' games ready, new or from a save. Nothing on screen changes, so a failure costs nothing.

use clap::ValueEnum;

use super::save_file::SaveFile;
use super::turns::{Player, Turns};
use crate::app::activity::context::Context;
use crate::app::error::AppError;
use crate::app::input::{Seat, Seating};
use crate::app::menus::ghost_name;
use crate::app::notices::{Notices, describe};
use crate::app::profile::Profile;
use crate::app::stage::Stage;
use crate::rules::{AddedOptions, Profiles};
use crate::session::{Ghost, Options, Replay, Session, Skill, Snapshot};
use crate::store::{self, Fault, FileError, Home, Save, SaveSummary, SavedGhost, SavedPlayer};
use crate::ui::ui_text_of;

/// Games that are ready to be played.
pub struct Ready {
    pub(super) turns: Turns,
    /// The game of the player whose turn it is.
    pub(super) stage: Stage,
    pub(super) save_file: SaveFile,
}

/// A game for each player, of the chosen mode, from this level.
pub fn new_game(level: u32, cx: &mut Context) -> Result<Ready, AppError> {
    let (packs, options) = (cx.active_packs(), options_for(level, cx));
    let mut games = Vec::new();
    let (setup, rules) = (&cx.setup, cx.content.rules());
    let (players, seats) = (setup.turns(&options.mode, rules), setup.seats(&options.mode, rules));
    for _ in 0..players {
        let read = |game: &Session| load_profiles(game, cx.profile, cx.notices);
        let session = Session::start_with_profiles(&packs, &options, seats, read)?;
        let recording = Replay::record(&session, &packs);
        let marks = &setup.marks_for_packs(&session.options().mode, &session.game().rules) | &recording.marks;
        games.push((Player { marks, score: None }, Stage::recorded(session, recording)));
    }
    let (turns, stage) = Turns::new(games, 0);
    Ok(Ready { turns, stage, save_file: SaveFile::new() })
}

/// Migrates the stored profiles for a game's packs, and returns those that a new game of its kind starts with.
pub fn load_profiles(session: &Session, profile: &mut Profile, notices: &mut Notices) -> Profiles {
    let mut problems = Vec::new();
    let profiles = profile.packs.load(session, &mut problems, &mut profile.file_errors);
    notices.warn_of_migrations(&problems);
    profiles
}

fn options_for(level: u32, cx: &Context) -> Options {
    let (setup, rules) = (&cx.setup, cx.content.rules());
    let mode = setup.options.mode.clone();
    let table = setup.score_table(&mode, cx.profile, cx.content);
    let today = rules.is_daily(&mode).then(|| store::daily_seed(store::now_ms()) as u32);
    let options = Options {
        seed: setup.seed(&mode, rules),
        mode,
        level,
        settings: setup.pack_settings(cx.profile, rules),
        best: cx.profile.scores.ranked(&table).first().map_or(0, |best| best.score),
        one_level: false,
    };
    options.with_added(AddedOptions { today, ..setup.options.added() })
}

/// The games of a save. One whose packs differ from today's finishes its level under the rules that it carries.
pub fn saved_game(id: &str, cx: &Context) -> Result<Ready, AppError> {
    let failed = |file_error| AppError::Failed(describe(&file_error));
    let Save { summary, players } = cx.profile.home.read_save(id).map_err(failed)?;
    if let Some(missing) = cx.profile.missing_packs(&summary, &cx.active_packs()) {
        return Err(AppError::Failed(ui_text_of("save-needs", missing)));
    }
    let mut games = Vec::new();
    for (index, saved) in players.iter().enumerate() {
        let (replay, snapshot) = read_player(saved, id, &cx.profile.home).map_err(failed)?;
        let marks = &summary.marks | &replay.marks;
        let mut stage = restore(replay, snapshot, &summary, cx)?;
        if let Some(saved) = &summary.ghost {
            resume_ghost(saved, &mut stage, id, &cx.profile.home)?;
        }
        stage.seat_bots(std::array::from_fn(|seat| {
            Skill::from_str(summary.seats.get(seat)?.bot.as_ref()?, false).ok()
        }));
        stage.paddle_hits =
            std::array::from_fn(|seat| summary.seats.get(seat).map_or(0, |seat| seat.paddle_hits));
        stage.has_had_bot = summary.has_had_bot;
        games.push((Player { marks, score: summary.scores.get(index).cloned().flatten() }, stage));
    }
    let (turns, stage) = Turns::new(games, summary.turn);
    Ok(Ready { save_file: SaveFile::opened(&summary, &turns, &stage), turns, stage })
}

/// The seats of a resumed game. Its bots are back in theirs, and people have yet to take the others.
pub fn seating_of(stage: &Stage) -> Seating {
    Seating(std::array::from_fn(|seat| {
        stage.skills().get(seat).copied().flatten().map_or(Seat::Empty, Seat::Bot)
    }))
}

/// The game of the player whose turn it is in a save, to be looked at. A pack that it needs may be missing.
pub fn preview_of_save(id: &str, cx: &Context) -> Option<Stage> {
    // This only reads. A damaged save is set aside when the player opens it, so that they can be told.
    let home = cx.profile.home.clone().read_only();
    let Save { summary, players } = home.read_save(id).ok()?;
    let (replay, snapshot) = read_player(players.get(summary.turn)?, id, &home).ok()?;
    restore(replay, snapshot, &summary, cx).ok()
}

fn restore(
    mut replay: Replay,
    snapshot: Snapshot,
    summary: &SaveSummary,
    cx: &Context,
) -> Result<Stage, AppError> {
    let levels = replay.last_packs().into_iter().find(|pack| pack.loose);
    let packs = cx.content.packs.active_with(&cx.profile.settings, levels.as_ref());
    let session = match summary.ghost {
        Some(_) => replay.resume_race(snapshot, &packs)?,
        None => replay.resume_with(snapshot, &packs)?,
    };
    replay.marks.clear();
    let mut stage = Stage::recorded(session, replay);
    stage.scene.cut_to(&stage.session.game());
    stage.own_assets = cx.content.own_assets_for(&stage.rules(), cx.assets)?;
    Ok(stage)
}

/// If the ghost's replay cannot be read, the save has been set aside as damaged.
fn resume_ghost(saved: &SavedGhost, stage: &mut Stage, id: &str, home: &Home) -> Result<(), AppError> {
    let replay = Replay::from_bytes(&saved.replay, &home.save_path(id))
        .map_err(|_| AppError::Failed(describe(&home.set_save_aside(id))))?;
    let name = ghost_name(&replay);
    stage.add_ghost(name, Ghost::resume(replay, saved.tick, Snapshot::from_json(&saved.snapshot).ok())?);
    Ok(())
}

/// If this fails, the save has been set aside as damaged, unless a later release wrote it.
fn read_player(saved: &SavedPlayer, id: &str, home: &Home) -> Result<(Replay, Snapshot), FileError> {
    let file = home.save_path(id);
    match (Replay::from_bytes(&saved.replay, &file), Snapshot::from_json(&saved.snapshot)) {
        (Ok(replay), Ok(snapshot)) => Ok((replay, snapshot)),
        _ if Replay::is_newer(&saved.replay) || Snapshot::is_newer(&saved.snapshot) => {
            Err(FileError { file, fault: Fault::Newer })
        }
        _ => Err(home.set_save_aside(id)),
    }
}
