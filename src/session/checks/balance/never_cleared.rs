//! Finds out why the bot never cleared a level: it is hard, the bot does not know how, or it cannot be done.

use super::attempt::{Attempt, BotPlayer, Ending};
use super::flag::{Flag, FlagKind};
use super::workers::{WorkerPool, check_handlers};
use super::{LevelReport, Study};
use crate::session::{LEVEL_TIMEOUT, Skill, StartError};
use crate::sim::{self, Name, World};

/// How many games the expert gets on a level that the chosen bot never cleared.
const EXPERT_GAMES: usize = 3;
/// How many games the expert gets if a script ended all of its first [`EXPERT_GAMES`]. Extra lives are no help against
/// that, so a few such losses may be only bad luck.
const EXPERT_GAMES_IF_LOST: usize = 30;
/// At most this many of the actions that no bot pressed are tried by themselves.
const MAX_ACTIONS_TRIED_ALONE: usize = 6;

pub(super) fn flag_never_cleared(
    pool: &WorkerPool,
    study: &Study,
    levels: &mut [LevelReport],
) -> Result<(), StartError> {
    let mut never_cleared: Vec<_> =
        levels.iter_mut().filter(|level| level.figures.clear_rate == 0.0).collect();
    for games in [EXPERT_GAMES, EXPERT_GAMES_IF_LOST] {
        let jobs: Vec<_> = never_cleared
            .iter()
            .flat_map(|level| (0..games).map(|game| (level.figures.level, game, 0)))
            .collect();
        let played = play_experts(pool, study, &jobs)?;
        for (level, played) in std::mem::take(&mut never_cleared).into_iter().zip(played.chunks(games)) {
            let played: Vec<_> = played.iter().flatten().copied().collect();
            if games == EXPERT_GAMES && played.iter().all(|game| game.end == Ending::Lost) {
                never_cleared.push(level);
                continue;
            }
            let flag = match hard_flag(&played) {
                Some(flag) => flag,
                None => needs_bot_flag(pool, study, level.figures.level, &played)?
                    .unwrap_or_else(|| unclearable_flag(level, &played)),
            };
            level.flags.push(flag);
        }
    }
    Ok(())
}

/// Plays a game for each job, which is a level, the game's place among that level's, and the actions to tap.
fn play_experts(
    pool: &WorkerPool,
    study: &Study,
    jobs: &[(u32, usize, u64)],
) -> Result<Vec<Option<Attempt>>, StartError> {
    pool.run("confirming", jobs.len(), |worker, job| {
        let (level, game, tapped) = jobs[job];
        let Some(session) = worker.start_if_level_exists(&study.options_for(level, game))? else {
            return Ok(None);
        };
        // The expert never runs out of lives, so that a failure is the level's fault and not the bot's.
        let game = BotPlayer::new(session, Skill::Expert, pool.bot_options())
            .tapping(tapped)
            .play(session, |session, _| session.edit_world(top_up_lives));
        // Tapping is only a guess at how to play, so a handler that fails under it does not stop the study.
        if tapped == 0 {
            check_handlers(session, ", as the expert played")?;
        }
        Ok(Some(game))
    })
}

fn top_up_lives(world: &mut World) {
    (0..world.seat_count()).for_each(|seat| world.set_lives(seat, world.lives_of(seat).max(2)));
}

fn hard_flag(experts: &[Attempt]) -> Option<Flag> {
    let message = match experts.iter().filter(|game| game.is_cleared()).map(|game| game.lives_lost).min()? {
        0 => "The bot never cleared it, but the expert did.".to_owned(),
        lives => {
            format!("The bot never cleared it. With endless lives the expert did, losing {lives} at best.")
        }
    };
    Some(Flag { kind: FlagKind::Hard, message })
}

/// The flag for a level that may be sound, although no bot cleared it, because no script tells the bots how to play it.
fn needs_bot_flag(
    pool: &WorkerPool,
    study: &Study,
    level: u32,
    experts: &[Attempt],
) -> Result<Option<Flag>, StartError> {
    let pressed = experts.iter().fold(0, |all, game| all | game.pressed);
    let started = pool.run("confirming", 1, |worker, _| {
        let game = worker.start(&study.options_for(level, 0))?.game();
        let unpressed = game.actions().enumerate().filter(|(bit, _)| pressed >> bit & 1 == 0);
        let unpressed: Vec<(u64, Name)> = unpressed.map(|(bit, (id, _))| (1 << bit, id.clone())).collect();
        Ok((unpressed, game.index.bots.iter().any(|bot| bot.definition == game.index.mode)))
    })?;
    let Some((unpressed, mode_has_bot)) = started.first() else { return Ok(None) };

    let alone = unpressed.iter().take(MAX_ACTIONS_TRIED_ALONE).map(|(bit, _)| *bit);
    let together = (unpressed.len() > 1).then(|| unpressed.iter().map(|(bit, _)| bit).sum());
    let jobs: Vec<_> = alone.chain(together).map(|tapped| (level, 0, tapped)).collect();
    let played = play_experts(pool, study, &jobs)?;
    let clearing = jobs.iter().zip(&played).find(|(_, game)| game.is_some_and(|game| game.is_cleared()));
    let names = |actions: u64| {
        let named = unpressed.iter().filter(|(bit, _)| actions & bit != 0).map(|(_, id)| format!("`{id}`"));
        named.collect::<Vec<_>>().join(", ")
    };
    let advice = match pool.bot_options().uses_actions {
        true => "Tell the bots how to play it with a `bot` function.",
        false => "The bots' actions were off.",
    };
    let left = |games: &mut dyn Iterator<Item = &Attempt>| games.map(|game| game.required_left).min();
    let finding = match clearing {
        Some((&(.., tapped), _)) => {
            format!("The bot never pressed {}, and the expert cleared it by tapping that.", names(tapped))
        }
        None if *mode_has_bot && pool.bot_options().uses_actions => return Ok(None),
        None if experts.iter().all(|game| !game.had_a_ball) => {
            "The bot only follows balls, and it never had one.".to_owned()
        }
        None if !jobs.is_empty() && left(&mut played.iter().flatten()) < left(&mut experts.iter()) => {
            format!("The bot never pressed {}, and the expert got further by tapping that.", names(u64::MAX))
        }
        None => return Ok(None),
    };
    Ok(Some(Flag { kind: FlagKind::NeedsBot, message: format!("{finding} {advice}") }))
}

fn unclearable_flag(level: &LevelReport, experts: &[Attempt]) -> Flag {
    let ended = |end| experts.iter().filter(move |game| game.end == end);
    let why = match ended(Ending::TimedOut).map(|game| game.required_left).min() {
        Some(left) => format!(
            "time ran out after {} minutes with {left} still required",
            sim::seconds(LEVEL_TIMEOUT) / 60.0
        ),
        None if ended(Ending::Skipped).next().is_some() => "it left by a warp".to_owned(),
        None => format!("a script ended all {} of its games", experts.len()),
    };
    let message = format!("No bot cleared it, not even the expert with endless lives: {why}.");
    let message = [message].into_iter().chain(walled_in_message(level)).collect::<Vec<_>>().join(" ");
    Flag { kind: FlagKind::Unclearable, message }
}

pub(super) fn walled_in_message(level: &LevelReport) -> Option<String> {
    match level.maps.walled_in.len() {
        0 => None,
        1 => Some("1 required brick is walled in, and no ball reached it.".to_owned()),
        count => Some(format!("{count} required bricks are walled in, and no ball reached them.")),
    }
}
