//! The game with the studio beside it. Such a game has no menus, and leaves no save, score or profile.

use glam::UVec2;

use super::context::Context;
use crate::app::error::AppError;
use crate::app::notices::log;
use crate::app::stage::{Driver, Stage};
use crate::pack::{Files, Problem};
use crate::session::{Options, Session};
use crate::store::setting;
use crate::studio::{Studio, StudioContext, Ticked};

/// Puts a new game on screen, and returns the studio for it.
pub fn open(cx: &mut Context) -> Result<Studio, AppError> {
    let packs = cx.active_packs();
    let session = start_game(&packs, &cx.setup.options.clone(), cx)?;
    let studio = Studio::new(&session, &packs);
    cx.show(Stage::new(session, Driver::Person));
    Ok(studio)
}

/// Gives the studio a new game in another mode, under the newest rules.
pub fn switch_mode(mode: String, cx: &mut Context) -> Result<(), AppError> {
    let Some(packs) = cx.studio.as_ref().map(|studio| studio.deck.timeline.latest_packs().to_vec()) else {
        return Ok(());
    };
    let options = Options { mode, level: 1, ..cx.setup.options.clone() };
    let session = start_game(&packs, &options, cx)?;
    cx.setup.options = options;
    if let Some(studio) = &mut cx.studio {
        studio.follow_new_game(&session, &packs);
    }
    cx.show(Stage::new(session, Driver::Person));
    Ok(())
}

fn start_game(packs: &[Files], options: &Options, cx: &mut Context) -> Result<Session, AppError> {
    let seats = cx.setup.seats(&options.mode, cx.content.rules());
    let mut problems = Vec::new();
    let read = |game: &Session| cx.profile.packs.peek(game, &mut problems);
    let session = Session::start_with_profiles(packs, options, seats, read)?;
    cx.notices.warn_of_migrations(&problems);
    Ok(session)
}

pub(super) fn advance(seconds: f64, size: UVec2, cx: &mut Context) {
    let layout = cx.layout(size);
    let Some(Studio { deck: playback, .. }) = &mut cx.studio else { return };
    let (speed, is_playing) = (playback.speed, playback.playing);
    let mut tick = |stage: &mut Stage| {
        let ticked = playback.tick_seats(&mut stage.session, |game, seat| {
            cx.devices.next_input(None, game, seat, &cx.profile.settings, &layout)
        });
        if std::mem::take(&mut playback.jumped) {
            stage.scene.cut_to(&stage.session.game());
        }
        if ticked == Ticked::Stepped {
            stage.scene.observe(&stage.session.game());
        }
    };
    if is_playing {
        cx.stage.run_ticks(seconds, speed, tick);
    } else {
        // The designer may have asked for a single step.
        tick(cx.stage);
        cx.stage.scene.advance(seconds as f32);
        cx.stage.show_end_of_tick();
    }
}

/// Stops the game only if a person is playing it. A loop or a bot goes on while the designer is in their editor.
pub(super) fn pause(cx: &mut Context) {
    if let Some(Studio { deck: playback, .. }) = &mut cx.studio {
        playback.playing &= !playback.needs_a_person(&cx.stage.session);
    }
}

pub fn toggle_playing(cx: &mut Context) {
    if let Some(Studio { deck: playback, .. }) = &mut cx.studio {
        playback.playing = !playback.playing;
    }
}

/// Lets `work` use the studio and what its panels work on. Returns `None` outside the studio.
pub fn with_studio<T>(
    cx: &mut Context,
    work: impl FnOnce(&mut Studio, &mut StudioContext) -> T,
) -> Option<T> {
    let studio = cx.studio.as_mut()?;
    studio.shake = cx.profile.settings.factor(setting::SHAKE);
    let mut cx = StudioContext {
        session: &mut cx.stage.session,
        sources: &cx.content.packs.sources,
        packs: &cx.content.packs.files,
        sprites: &cx.assets.sprites,
        refusal: cx.notices.refusal(),
        exports: (!cx.profile.host.is_browser).then(|| cx.profile.home.exports()),
        site: studio.page_address.clone().unwrap_or_else(|| cx.profile.settings.text(setting::SITE)),
        text_size: cx.profile.settings.factor(setting::TEXT_SIZE),
    };
    Some(work(studio, &mut cx))
}

/// Updates the scene to match what the panels have done to the game.
pub fn sync_scene(cx: &mut Context) {
    let Some(Studio { deck: playback, .. }) = &mut cx.studio else { return };
    let Stage { session, scene, .. } = cx.stage;
    if std::mem::take(&mut playback.jumped) {
        scene.cut_to(&session.game());
    }
    if std::mem::take(&mut playback.ran_command) {
        scene.observe(&session.game());
    }
    if std::mem::take(&mut playback.eases_in) {
        scene.ease_in();
        cx.devices.reset_for_new_game();
    }
}

/// Writes unsaved files beside the saved ones, and the timeline to the file of `--record`.
pub fn close(cx: &mut Context) -> Result<(), Problem> {
    let Some(studio) = &cx.studio else { return Ok(()) };
    if let Some(notice) = studio.write_drafts(&cx.stage.session)? {
        log(&notice);
    }
    match &cx.recorder {
        Some(recorder) => studio.deck.timeline.replay(&cx.stage.session).write(recorder.path()),
        None => Ok(()),
    }
}
