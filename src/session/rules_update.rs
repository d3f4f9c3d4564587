//! Carries a game over to other rules: at once for a live edit, or as the next level starts for an old save.

use std::collections::BTreeSet;

use super::options::Options;
use crate::pack::{LevelFile, Problem};
use crate::rules::{Game, Rules};
use crate::script::{Host, Scripts};
use crate::sim::{Event, Name, Phase};

/// A copy of a game under other rules. The game that it was made from has not been touched.
pub(super) struct CarriedOver {
    pub game: Game,
    pub host: Host,
    /// What was lost on the way, for the designer or the player to be told.
    pub notices: BTreeSet<String>,
    /// The event `level_edited`, if it is due. It has not been delivered.
    pub edit: Option<Event>,
}

/// What becomes of the level that is being played.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Level {
    /// It goes on, and follows any edit to its file or its bricks.
    GoesOn,
    /// It is over, and another is about to take its place.
    IsOver,
}

pub(super) fn carry_over(
    (old, old_host): (&Game, &Host),
    scripts: Scripts,
    options: &Options,
    level: Level,
) -> Result<CarriedOver, Problem> {
    // A choice that is no longer offered goes back to its default.
    let settings = scripts.rules.valid_settings(&options.settings);
    let mut game =
        Game::new(scripts.rules.clone(), &options.mode, &settings, options.seed, old.world.seat_count())
            .map_err(|message| {
                old.rules.problem_with(
                    old.mode_definition(),
                    format!("the game in progress cannot go on: {message}"),
                )
            })?;
    let mut host = Host::new(scripts)?;
    host.take_over(old_host)?;
    game.world = old.world.clone();
    game.best = old.best;
    follow_renames(&mut game, &old.rules);

    let mut notices = BTreeSet::new();
    let edit = if level == Level::GoesOn { refit_level(&mut game, &old.rules, &mut notices)? } else { None };
    let is_in_play = matches!(game.world.phase, Phase::Playing | Phase::LifeLost { .. });
    // New actors' events are delivered with the edit's, so it is kept for them even if no script listens for it.
    let has_new_actors = edit.is_some() && is_in_play && add_required_actors(&mut game, old);
    let edit = edit.filter(|edit| is_in_play && (has_new_actors || !game.index.listeners(edit).is_empty()));
    // An outline that a script has set lasts until the one that is written changes.
    let outline = game.outline_for(&game.world.plan);
    let is_resized = game.world.field() != old.world.field();
    if level == Level::GoesOn && (is_resized || outline != old.outline_for(&old.world.plan)) {
        game.world.set_outline(outline);
    }
    renumber_level(&mut game);
    refit_actors(&mut game, &old.rules, &mut notices);
    remove_the_undefined(&mut game, &mut notices);
    game.follow_mode_seating();
    let stats = game.seat_stats();
    game.world.make_seat_room(&stats);
    host.remove_ownerless(&mut game.world);
    Ok(CarriedOver { game, host, notices, edit })
}

/// Gives what a renamed definition had started to the definition that has taken its place.
fn follow_renames(Game { rules, world, .. }: &mut Game, old_rules: &Rules) {
    let renames = rules.renames_from(old_rules);
    let ids = (world.timers.iter_mut().map(|timer| &mut timer.definition))
        .chain(world.modifiers.iter_mut().map(|own| &mut own.definition))
        .chain(world.hud.iter_mut().map(|item| &mut item.definition))
        .chain(
            world
                .offers
                .iter_mut()
                .chain(&mut world.screens.in_pause_menu)
                .map(|offer| &mut offer.definition),
        )
        .chain(world.effects.iter_mut().map(|effect| &mut effect.powerup));
    for id in ids {
        if let Some(new) = renames.get(id) {
            id.clone_from(new);
        }
    }
}

/// Keeps the player on the same level, wherever that now comes in the progression.
fn renumber_level(game: &mut Game) {
    let (number, id) = (game.world.level, game.world.plan.id.clone());
    let places =
        (1..).zip(game.progression().unwrap_or_default()).filter(|(_, listed)| Some(listed) == id.as_ref());
    game.world.level =
        places.map(|(place, _)| place).min_by_key(|place| number.abs_diff(*place)).unwrap_or(number);
}

fn refit_level(
    game: &mut Game,
    old_rules: &Rules,
    notices: &mut BTreeSet<String>,
) -> Result<Option<Event>, Problem> {
    let (rules, field) = (game.rules.clone(), game.mode().field());
    let requires_nothing = |level: &LevelFile| {
        rules.required_in(&level.plan) == 0 && rules.required_actors_in(level).next().is_none()
    };
    let plan = match game.world.plan.id.as_ref().and_then(|id| rules.levels.get(id)) {
        // A level with nothing required would be cleared at once, and undoing the edit could not bring it back.
        Some(level) if requires_nothing(level) && old_rules.required_in(&game.world.plan) > 0 => {
            return Err(
                level.problem("bricks", "nothing in the level being played would be required any more")
            );
        }
        Some(level) => level.check_fit(field).map(|()| level.plan.clone())?,
        None => match game.world.plan.fit_error(field) {
            Some((message, _)) => {
                return Err(rules
                    .problem_with(game.mode_definition(), format!("in the level being played, {message}")));
            }
            None => game.world.plan.clone(),
        },
    };
    for (kind, _) in game.world.bricks.remaining_kinds().filter(|(kind, _)| rules.brick(&kind.id).is_none()) {
        notices.insert(format!("`{}` is gone, and so are its bricks", kind.id));
    }
    Ok(game.world.revise_level(plan, field, |kind| rules.brick_kind(kind)))
}

/// If an edit has put required actors in place of the last required bricks, they come at once, or the level would be
/// cleared. Returns whether any came.
fn add_required_actors(game: &mut Game, old: &Game) -> bool {
    let rules = game.rules.clone();
    let Some(level) = game.world.plan.id.as_ref().and_then(|id| rules.levels.get(id)) else { return false };
    if rules.required_in(&level.plan) > 0 || old.rules.required_in(&old.world.plan) == 0 {
        return false;
    }
    let is_missing = |kind: &&Name| old.world.actors.iter().all(|actor| actor.kind.id != **kind);
    let missing: BTreeSet<_> = rules.required_actors_in(level).filter(is_missing).collect();
    game.place_actors_where(level, |kind| missing.contains(kind));
    !missing.is_empty()
}

fn refit_actors(game: &mut Game, old_rules: &Rules, notices: &mut BTreeSet<String>) {
    game.world.actors.retain_mut(|actor| {
        let id = actor.kind.id.clone();
        let Some(new) = game.rules.actor(&id) else {
            notices.insert(format!("`{id}` is gone, and so are its actors"));
            return false;
        };
        actor.kind = new.kind(&id);
        actor.damage = actor.kind.hits.map_or(actor.damage, |hits| actor.damage.min(hits - 1));
        // An actor that a script has resized or reshaped keeps its own size or shape.
        if old_rules.actor(&id).is_some_and(|old| old.size() == actor.size) {
            actor.size = new.size();
        }
        if old_rules.actor(&id).is_some_and(|old| old.collider == actor.collider) {
            actor.collider.clone_from(&new.collider);
        }
        true
    });
}

fn remove_the_undefined(game: &mut Game, notices: &mut BTreeSet<String>) {
    let ids = game.rules.definitions.iter().map(|definition| definition.id.clone());
    let running: BTreeSet<_> = ids.filter(|id| game.runs(id)).collect();
    let (rules, world) = (&game.rules, &mut game.world);
    let mut keep = |defined: bool, notice: &dyn Fn() -> String| {
        notices.extend((!defined).then(notice));
        defined
    };
    let is_powerup = |id: &Name| rules.powerup(id).is_some();
    world.effects.retain(|effect| {
        keep(is_powerup(&effect.powerup), &|| format!("`{}` is gone, so its effect ended", effect.powerup))
    });
    world.timers.retain(|timer| {
        let defined = rules
            .definition(&timer.definition)
            .is_some_and(|definition| definition.has_timer(&timer.handler));
        keep(defined, &|| format!("timer `{}` of `{}` is gone, so it ended", timer.handler, timer.definition))
    });
    world.capsules.retain_mut(|capsule| {
        rules
            .powerup(&capsule.powerup)
            .map(|powerup| (capsule.size, capsule.fall_speed) = (powerup.size(), powerup.fall_speed))
            .is_some()
    });
    world.modifiers.retain(|own| running.contains(&own.definition));
    world.hud.retain(|item| running.contains(&item.definition));
    world.look.retain_set_by(|definition| running.contains(definition));
    world.camera.take_if(|camera| !running.contains(&camera.set_by));
    world.drawings.retain(|drawing| running.contains(&drawing.definition));
    world.offers.retain(|offer| running.contains(&offer.definition));
    world.screens.in_pause_menu.retain(|offer| running.contains(&offer.definition));
    world.timers.retain(|timer| running.contains(&timer.definition));
    world.switched_off.clear();
    world.failures.clear();
}
