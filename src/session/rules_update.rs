//! Carries a game over to other rules: at once for a live edit, or as the next level starts for an old save.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2};

use super::options::Options;
use crate::pack::{PlacedActor, Problem};
use crate::rules::{Game, Rules};
use crate::script::{Host, Scripts};
use crate::sim::{Event, EventKind, Name, Phase, Subject};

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
    let has_edited_actors = level == Level::GoesOn && is_in_play && follow_placed_actors(&mut game, old);
    let edit = if has_edited_actors {
        // New actors' events are delivered with the edit's, so there is one even if no script listens for it.
        edit.or_else(|| Some(Event::new(EventKind::LevelEdited, Vec2::ZERO, Subject::Shift(IVec2::ZERO))))
    } else {
        edit.filter(|edit| is_in_play && !game.index.listeners(edit).is_empty())
    };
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
    let id = game.world.plan.id.as_ref();
    let requires_actors = |rules: &Rules| {
        let level = id.and_then(|id| rules.levels.get(id));
        level.is_some_and(|level| rules.required_actors_in(level).next().is_some())
    };
    let required_something = old_rules.required_in(&game.world.plan) > 0 || requires_actors(old_rules);
    let plan = match id.and_then(|id| rules.levels.get(id)) {
        // A level with nothing required would be cleared at once, and undoing the edit could not bring it back.
        Some(level)
            if required_something && rules.required_in(&level.plan) == 0 && !requires_actors(&rules) =>
        {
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

/// Follows an edit to the level's `actors`, and returns whether there was one. A new entry adds its actor. An actor
/// does not know which entry it came from, so an entry that is changed or removed starts its whole kind again.
fn follow_placed_actors(game: &mut Game, old: &Game) -> bool {
    let rules = game.rules.clone();
    let files = old.world.plan.id.as_ref().and_then(|id| old.rules.levels.get(id).zip(rules.levels.get(id)));
    let Some((before, after)) = files else { return false };
    let (mut added, mut restarted) = (Vec::from_iter(&after.actors), BTreeSet::new());
    for placed in &before.actors {
        match added.iter().position(|new| *new == placed) {
            Some(position) => _ = added.remove(position),
            None => restarted.extend(old.rules.kind_of_placed(before, placed)),
        }
    }
    let has_changed = !added.is_empty() || !restarted.is_empty();
    let restarts = |placed: &PlacedActor| {
        rules.kind_of_placed(after, placed).is_some_and(|kind| restarted.contains(kind))
    };
    game.world.actors.retain(|actor| !restarted.contains(&actor.kind.id));
    game.place_actors(after, after.actors.iter().filter(|placed| restarts(placed)));
    game.place_actors(after, added.into_iter().filter(|placed| !restarts(placed)));
    has_changed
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
