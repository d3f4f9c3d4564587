//! A race: the game of a replay, played again against its ghost.

use std::collections::BTreeSet;

use super::save_file::SaveFile;
use super::scoring::uses_what_is_locked;
use super::starting::Ready;
use super::turns::{Player, Turns};
use super::{Play, seat_bots};
use crate::app::activity::context::Context;
use crate::app::error::AppError;
use crate::app::menus::ghost_name;
use crate::app::setup::table_of;
use crate::app::stage::Stage;
use crate::app::verification::in_slice;
use crate::pack::Files;
use crate::session::{Ghost, Replay, Session};
use crate::store::Mark;
use crate::ui::ui_text;

/// A race that is ready to be played.
pub struct Race(Ready);

impl Race {
    /// Does all that can fail in starting a race, and changes nothing.
    pub fn load(replay: Replay, cx: &Context) -> Result<Self, AppError> {
        cx.setup.refuse_foreign(|game| game.offers_mode(replay.mode()))?;
        let levels = replay.first_packs().into_iter().find(|pack| pack.loose);
        let todays_packs = cx.content.packs.active_with(&cx.profile.settings, levels.as_ref());
        let best =
            |game: &Session| cx.profile.scores.ranked(&table_of(game)).first().map_or(0, |best| best.score);
        let session = replay.start_race(&todays_packs, best)?;
        if !session.can_be_raced() {
            return Err(AppError::Failed(ui_text("race-no-single-score")));
        }
        let rules = session.game().rules.clone();
        let packs: Vec<_> = rules.packs.iter().map(|pack| pack.files.clone()).collect();
        let recording = Replay::record(&session, &packs);
        let marks = &marks_of_race(&session, &packs, &todays_packs, cx) | &recording.marks;
        let mut stage = Stage::recorded(session, recording);
        stage.own_assets = cx.content.own_assets_for(&rules, cx.assets)?;
        stage.add_ghost(ghost_name(&replay), Ghost::start(replay)?);
        let (turns, stage) = Turns::new(vec![(Player { marks, score: None }, stage)], 0);
        Ok(Self(Ready { turns, stage, save_file: SaveFile::new() }))
    }
}

/// The marks for the ways in which a race differs from a game that the player could have started.
fn marks_of_race(session: &Session, packs: &[Files], todays_packs: &[Files], cx: &Context) -> BTreeSet<Mark> {
    let (rules, mode) = (session.game().rules.clone(), &session.options().mode);
    let mut marks = cx.setup.marks_for_packs(mode, &rules);
    let is_installed = |pack: &Files| todays_packs.iter().any(|own| own.plays_like(pack));
    // The mode's table may be shared with another version of its pack.
    if cx.content.rules().mode(mode).is_some()
        && !marks.contains(&Mark::Packs)
        && !packs.iter().all(is_installed)
    {
        marks.insert(Mark::Edited);
    }
    if uses_what_is_locked(session, cx) {
        marks.insert(Mark::Unlocked);
    }
    marks
}

impl Play {
    /// Puts a race on screen, in place of `previous` if people were playing a game.
    pub fn race(Race(ready): Race, previous: Option<&mut Self>, cx: &mut Context) -> Self {
        // Those who have just played together keep their seats.
        let seats = ready.stage.session.seat_count();
        let seating =
            (previous.is_some() && cx.stage.session.seat_count() == seats).then_some(cx.setup.seating);
        if let Some(previous) = previous {
            previous.store_profiles(cx);
            previous.leave(cx);
        }
        cx.profile.delete_empty_saves(&cx.active_packs());
        // Those who go from one race to the next have been told already.
        let tells_of_profiles = ready.stage.session.has_profiles() && cx.stage.ghost.is_none();
        let notes = [
            ready.stage.own_assets.is_some().then(|| ui_text("race-other-rules")),
            tells_of_profiles.then(|| ui_text("race-not-kept")),
        ];
        let notes = Vec::from_iter(notes.into_iter().flatten());
        if !notes.is_empty() {
            cx.notices.explain(notes.join(" "));
        }
        let mut play = Self::show_as_chosen(ready, cx);
        cx.setup.seating = seating.unwrap_or(cx.setup.seating);
        seat_bots(cx);
        play.ask_for_seats(cx);
        play
    }

    /// Plays some more of the ghost's run once the player's is over, to learn whether its score is true.
    pub(super) fn verify_ghost(seconds: f64, on_screen: &mut Stage) {
        if on_screen.is_verifying_ghost()
            && let Some(ghost) = &mut on_screen.ghost
        {
            in_slice(seconds, || ghost.step());
        }
    }
}
