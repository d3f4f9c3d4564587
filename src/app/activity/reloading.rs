//! Applies a change of packs to the games in progress: to their rules, sounds, sprites and shaders together, or to
//! none of them.

use std::rc::Rc;

use super::context::Context;
use super::{Activity, Play, studio_mode};
use crate::app::content::{Assets, LoadedPacks, play_alike};
use crate::app::error::AppError;
use crate::app::stage::Stage;
use crate::pack::Files;
use crate::render::Renderer;
use crate::rules::Rules;
use crate::script::Scripts;
use crate::session::Reload;

/// New rules, with each game already carried over to them. Dropping it changes nothing.
struct Prepared {
    rules: Rc<Rules>,
    /// One for each game, in the players' order. `None` for a game that goes on under the rules that it has.
    reloads: Vec<Option<Reload>>,
}

impl Activity {
    /// Returns notices for the designer, or `None` if these are the rules that already run.
    pub fn reload(
        &mut self,
        loaded: LoadedPacks,
        renderer: &mut Renderer,
        cx: &mut Context,
    ) -> Result<Option<Vec<String>>, AppError> {
        // A replay has its own packs, and the change is for the game behind it.
        self.stop_watching(cx);
        if let Self::Demo(demo) = self {
            demo.hide_save(cx);
        }
        let mut packs = loaded.active(&cx.profile.settings);
        if let Some(studio) = &mut cx.studio {
            packs = studio.overlay(packs);
            // The packs now on disk are those that the studio was already trying, so there is nothing to reload.
            if packs == studio.deck.timeline.latest_packs() {
                cx.content.packs = loaded;
                cx.notices.clear_refusal();
                return Ok(None);
            }
            studio.deck.expect_new_rules(&mut cx.stage.session);
        }
        let Prepared { rules, reloads } = self.prepare_reload(&packs, cx)?;
        replace_installed_assets(&rules, renderer, cx)?;

        // Nothing can fail from here on.
        let (mut notices, was_over) = (Vec::new(), cx.stage.is_over());
        for (player, reload) in reloads.into_iter().enumerate() {
            if let Some(reload) = reload {
                notices = self.commit_reload(player, reload, &packs, cx);
            }
        }
        cx.content.packs = loaded;
        cx.content.set_rules(rules);
        cx.content.forget_spare_session();
        cx.notices.clear_refusal();
        if cx.content.is_installed(&cx.stage.rules()) {
            cx.use_assets(None);
        }
        match self {
            Self::Demo(demo) => demo.retry_previews(),
            Self::Studio => studio_mode::sync_scene(cx),
            Self::Play(play) => {
                Play::migrate_profiles(cx);
                // An edit ends the game if it takes away the screen that follows the run.
                if cx.stage.is_over() && !was_over {
                    play.record_score(cx);
                }
            }
            Self::Replay(_) => {}
        }
        Ok(Some(notices))
    }

    fn prepare_reload(&self, packs: &[Files], cx: &Context) -> Result<Prepared, AppError> {
        let prepare = |stage: &Stage| stage.session.prepare_reload(packs).map_err(AppError::Content);
        let Self::Play(play) = self else {
            let reload = prepare(cx.stage)?;
            return Ok(Prepared { rules: reload.rules(), reloads: vec![Some(reload)] });
        };
        // A game that is finishing a level under older rules is not disturbed by a pack that takes no part in it.
        let is_outdated = |stage: &Stage| !cx.content.is_installed(&stage.rules());
        if play.stages(cx.stage).any(is_outdated) {
            let (Scripts { rules, .. }, left_out) = Scripts::load(packs).map_err(AppError::Content)?;
            if !left_out.is_empty() && rules.packs.len() < cx.content.rules().packs.len() {
                return Err(AppError::Content(left_out));
            }
            if play_alike(cx.content.rules(), &rules, &cx.stage.session.options().mode) {
                let stages = play.stages(cx.stage);
                let reloads = stages.map(|stage| (!is_outdated(stage)).then(|| prepare(stage)).transpose());
                return Ok(Prepared { rules, reloads: reloads.collect::<Result<_, _>>()? });
            }
        }
        let reloads = play.stages(cx.stage).map(prepare).collect::<Result<Vec<_>, _>>()?;
        Ok(Prepared { rules: reloads[0].rules(), reloads: reloads.into_iter().map(Some).collect() })
    }

    fn commit_reload(
        &mut self,
        player: usize,
        reload: Reload,
        packs: &[Files],
        cx: &mut Context,
    ) -> Vec<String> {
        match (self, &mut cx.studio) {
            (Self::Play(play), _) => play.commit_reload(player, reload, packs, cx.stage),
            (_, Some(studio)) => {
                let notices = studio.commit(&mut cx.stage.session, reload, packs);
                cx.stage.follow_new_rules();
                notices
            }
            (_, None) => cx.stage.commit_reload(reload, packs),
        }
    }
}

/// Loads the assets of the new rules and installs them, unless the change has broken one.
fn replace_installed_assets(
    rules: &Rules,
    renderer: &mut Renderer,
    cx: &mut Context,
) -> Result<(), AppError> {
    let earlier = cx.content.installed_assets(cx.assets);
    let assets = Assets::load_edited(earlier, rules)?;
    // A file that was broken from the start does not hold up edits to the others.
    if assets.problems.iter().any(|problem| !earlier.problems.contains(problem)) {
        return Err(AppError::Content(assets.problems));
    }
    Ok(cx.content.try_installed_assets(cx.assets, assets, renderer)?)
}
