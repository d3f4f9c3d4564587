//! Carries a game in progress over to new rules, all or nothing.

use std::collections::BTreeSet;

use super::Session;
use crate::pack::{Files, Problem};
use crate::script::{Game, Host, Rules, Scripts};
use crate::sim::Name;

/// New rules with the game already carried over to them. Dropping it changes nothing.
pub struct Reload {
    host: Host,
    left_out: Vec<Problem>,
    notices: Vec<String>,
}

impl Reload {
    pub fn rules(&self) -> std::rc::Rc<Rules> {
        self.host.game().rules.clone()
    }
}

impl Session {
    /// Swaps in edited packs and returns what the designer should know. On an error the old rules
    /// keep running.
    pub fn reload(&mut self, packs: &[Files]) -> Result<Vec<String>, Vec<Problem>> {
        let reload = self.prepare_reload(packs)?;
        Ok(self.commit_reload(reload))
    }

    /// Builds the new rules aside. Commit it before the next step, or that step is lost.
    pub fn prepare_reload(&self, packs: &[Files]) -> Result<Reload, Vec<Problem>> {
        let (scripts, left_out) = Scripts::load(packs)?;
        // A pack that was broken from the start does not hold up edits to the others.
        if left_out.iter().any(|problem| !self.left_out.contains(problem)) {
            return Err(left_out);
        }
        let old = self.game();
        let refused =
            |message| {
                vec![old.rules.problem_with(
                    old.mode_definition(),
                    format!("the game in progress cannot go on: {message}"),
                )]
            };
        // A choice that is no longer offered goes back to its default.
        let settings = scripts.rules.valid_settings(&self.options.settings);
        let mut host =
            Host::new(scripts, &self.options.mode, &settings, self.options.seed).map_err(refused)?;
        let carry_state = |host: &mut Host| host.restore_states(&self.host.save_states()?, &old.rules);
        carry_state(&mut host).map_err(|problem| vec![problem])?;

        let mut game = host.game_mut();
        (game.world, game.best) = (old.world.clone(), old.best);
        let mut notices = BTreeSet::new();
        refit_level(&mut game, &old.rules, &mut notices).map_err(|problem| vec![problem])?;
        refit_actors(&mut game, &old.rules, &mut notices);
        drop_the_undefined(&mut game, &mut notices);
        let stats = game.stats();
        game.world.fit_paddle(&stats);
        game.world.make_room(&stats);
        drop(game);
        host.forget_the_dead();
        Ok(Reload { host, left_out, notices: notices.into_iter().collect() })
    }

    pub fn commit_reload(&mut self, reload: Reload) -> Vec<String> {
        self.swap_rules(reload).0
    }

    /// Likewise, and hands back the game as it was under the old rules.
    pub(super) fn swap_rules(&mut self, Reload { host, left_out, notices }: Reload) -> (Vec<String>, Self) {
        let problems = [&self.problems[..], &left_out].concat();
        let new = Self {
            host,
            options: self.options.clone(),
            current_from: self.problems.len(),
            problems,
            left_out,
            caught: Vec::new(),
        };
        (notices, std::mem::replace(self, new))
    }
}

fn refit_level(game: &mut Game, old_rules: &Rules, notices: &mut BTreeSet<String>) -> Result<(), Problem> {
    let (rules, field) = (game.rules.clone(), game.mode().field());
    let plan = match game.world.plan.id.as_ref().and_then(|id| rules.levels.get(id)) {
        // It would be cleared at once, and undoing the edit could not bring it back.
        Some(level) if rules.required_in(&level.plan) == 0 && old_rules.required_in(&game.world.plan) > 0 => {
            return Err(
                level.problem("bricks", "nothing in the level being played would be required any more")
            );
        }
        Some(level) => level.check_fit(field).map(|()| level.plan.clone())?,
        None => match game.world.plan.misfit(field) {
            Some((message, _)) => {
                return Err(rules
                    .problem_with(game.mode_definition(), format!("in the level being played, {message}")));
            }
            None => game.world.plan.clone(),
        },
    };
    for (kind, _) in game.world.bricks.standing().filter(|(kind, _)| rules.brick(&kind.id).is_none()) {
        notices.insert(format!("`{}` is gone, and so are its bricks", kind.id));
    }
    // The player's place is the level that they are on, wherever that now comes.
    let places =
        (1..).zip(game.progression().unwrap_or_default()).filter(|(_, id)| Some(id) == plan.id.as_ref());
    let number = game.world.level;
    game.world.level =
        places.map(|(place, _)| place).min_by_key(|place| number.abs_diff(*place)).unwrap_or(number);
    game.world.revise_level(plan, field, |kind| rules.brick_kind(kind));
    Ok(())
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
        // One that a script has resized keeps its own size.
        if old_rules.actor(&id).is_some_and(|old| old.size() == actor.size) {
            actor.size = new.size();
        }
        true
    });
}

fn drop_the_undefined(game: &mut Game, notices: &mut BTreeSet<String>) {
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
    world.offers.retain(|offer| running.contains(&offer.definition));
    world.timers.retain(|timer| running.contains(&timer.definition));
    world.switched_off.clear();
    world.failures.clear();
}
