//! The verbs for power-ups, their capsules and their effects.

use glam::Vec2;
use mlua::Value;

use super::shared::{DONE, HANDLE_OR_FALSE, SeatChoice, charge_for_stats, handle_or_false, too_many};
use crate::rules::schema::{ANY_NUMBER, COORDINATE, DATA, Field, SECONDS, Shape, Ty, optional, required};
use crate::rules::{Category, Game, PowerUpDef, SEAT};
use crate::script::api::macros::{output, verbs};
use crate::script::sandbox::marshal::{added, record, records};
use crate::script::sandbox::{budget, plain};
use crate::sim::{self, Capsule, Effect, Id, Lifetime, Name, angle_of, direction_of};

const POWER_UP_ID: Ty = Ty::Id(Category::PowerUp);

pub const EXAMPLE: &str = r#"
-- The paddle is broad for the first ten seconds of each level, and every broken brick adds a second.
game.powerup("head_start", { duration = 10, weight = 0, modifiers = { paddle_width = { mul = 1.5 } } })

game.rule("warm_up", {
  on = {
    level_started = function(ctx)
      ctx:grant("head_start")
    end,
    brick_broken = function(ctx)
      for _, effect in ipairs(ctx:effects("head_start")) do
        ctx:extend(effect.id, 1)
      end
    end,
  },
})
"#;

output! {
    const EFFECT as "Effect";
    fn describe_effect(game: &Game, effect: &'a Effect) {}

    /// The effect's handle.
    required id [Ty::Handle] = effect.id;
    /// The full id of the power-up that started it.
    required powerup [POWER_UP_ID] = &*effect.powerup;
    /// How many seconds it has left, or nil if it is not timed.
    optional time_left [SECONDS] = match effect.lifetime {
        Lifetime::Timed { until, .. } => Some(sim::seconds(until.saturating_sub(game.world.tick))),
        _ => None,
    };
    /// Whether its power-up is declared `bad`.
    required bad [Ty::Bool] = is_bad(game, &effect.powerup);
    /// The seat that has it. It is nil in a mode for one seat.
    optional seat [SEAT] = added(game.takes_several_seats().then_some(effect.seat + 1));
}

output! {
    const CAPSULE as "Capsule";
    fn describe_capsule(game: &Game, capsule: &'a Capsule) {}

    /// The capsule's handle.
    required id [Ty::Handle] = capsule.id;
    /// The full id of the power-up that it holds.
    required powerup [POWER_UP_ID] = &*capsule.powerup;
    /// The x of its centre, in field units from the left.
    required x [COORDINATE] = capsule.position.x;
    /// The y of its centre, in field units from the top.
    required y [COORDINATE] = capsule.position.y;
    /// Whether its power-up is declared `bad`.
    required bad [Ty::Bool] = is_bad(game, &capsule.powerup);
    /// The seat that it falls for. It is nil in a mode for one seat.
    optional seat [SEAT] = added(game.takes_several_seats().then_some(capsule.seat + 1));
    /// The way that it falls, in degrees clockwise from straight up. It is nil if that is straight down.
    optional angle [ANY_NUMBER] = added((capsule.direction != Vec2::Y).then(|| angle_of(capsule.direction)));
}

output! {
    const POWER_UP_SCALARS as "PowerUp";
    fn describe_powerup(id: &'a str, powerup: &PowerUpDef) {}

    /// The power-up's full id.
    required id [POWER_UP_ID] = id;
    /// Whether it is declared `bad`.
    required bad [Ty::Bool] = powerup.bad;
    /// How often `ctx:random_powerup()` picks it, relative to the other power-ups.
    required weight [ANY_NUMBER] = powerup.weight;
}

/// This field is a table, which an `output!` cannot hold.
const POWER_UP_DATA: Field = required("data", DATA, "A copy of its definition's `data`.");
const POWER_UP: Shape = Shape { groups: &[POWER_UP_SCALARS.groups[0], &[POWER_UP_DATA]], ..POWER_UP_SCALARS };

verbs! {
    /// Starts a power-up as if it had been caught, whatever its `modes`.
    fn grant(
        call,
        /// The power-up to start.
        powerup: Name [POWER_UP_ID],
        /// The seat that gets it. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
    ) -> required("granted", Ty::Bool, "Whether it started. It is false if the power-up is disabled.") => {
        charge_for_stats(call)?;
        if call.game.world.effects.len() >= Game::MAX_EFFECTS {
            return Err(too_many("effects", Game::MAX_EFFECTS));
        }
        let seat = call.seat(seat)?;
        let granted = call.game.collect_for(seat, powerup, None);
        call.reply(granted)
    }

    /// Lets a capsule fall, whatever its power-up's `modes`.
    fn drop(
        call,
        /// The power-up that the capsule holds.
        powerup: Name [POWER_UP_ID],
        /// The x that it falls from, in field units from the left.
        x: f32 [COORDINATE],
        /// The y that it falls from, in field units from the top.
        y: f32 [COORDINATE],
        /// The seat towards whose paddle it falls, though any can catch it. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
    ) -> required("capsule", HANDLE_OR_FALSE, "The capsule's handle, or false if the power-up is disabled.") => {
        if call.game.world.capsules.len() >= Game::MAX_CAPSULES {
            return Err(too_many("capsules", Game::MAX_CAPSULES));
        }
        let seat = call.seat(seat)?;
        handle_or_false(call.game.drop_capsule(powerup, Vec2::new(x, y), seat))
    }

    /// Picks one of this mode's power-ups by `weight`, from this definition's random stream.
    query random_powerup(
        call,
        /// Whether to pick among only the good power-ups or only the bad ones. If left out, it picks among all.
        among: Option<&str> [Ty::Choice(&["good", "bad"])],
    ) -> optional("powerup", POWER_UP_ID, "The full id of the power-up, or nil if there is none to pick.") => {
        charge_for_definitions(call.game)?;
        let bad = among.map(|among| among == "bad");
        let roll = call.random_stream().unit();
        let candidates = || call.game.droppable().filter(|(_, powerup)| bad.is_none_or(|bad| powerup.bad == bad));
        let mut remaining = roll * candidates().map(|(_, powerup)| powerup.weight).sum::<f64>();
        let chosen = candidates().find(|(_, powerup)| {
            remaining -= powerup.weight;
            remaining < 0.0
        });
        call.reply(chosen.or(candidates().last()).map(|(definition, _)| &*definition.id))
    }

    /// Lists a seat's running effects, oldest first.
    query effects(
        call,
        /// With this, only the effects of this power-up are listed.
        powerup: Option<Name> [POWER_UP_ID],
        /// The seat whose effects to list, or "all". If left out, it is `ctx.seat`.
        seat: Option<SeatChoice>,
    ) -> required("effects", Ty::List(&Ty::Record(&EFFECT)), "A copy of each effect's values.") => {
        charge_for_stats(call)?;
        let seat = SeatChoice::resolve(seat, call)?;
        let effects = call.game.world.effects.iter().filter(|effect| seat.is_none_or(|seat| seat == effect.seat));
        let wanted = effects.filter(|effect| powerup.as_ref().is_none_or(|powerup| *powerup == effect.powerup));
        records(call.lua, wanted.map(|effect| describe_effect(call.game, effect)))
    }

    /// Changes how long a timed effect has left.
    fn extend(
        call,
        /// The effect to lengthen or shorten.
        effect: Id,
        /// The seconds to add. A negative number takes time away.
        seconds: f64 [Ty::Number(-1e6, 1e6)],
    ) -> DONE => {
        charge_for_stats(call)?;
        let Some(effect) = call.game.world.effects.iter_mut().find(|running| running.id == effect) else {
            return call.reply(false);
        };
        if let Lifetime::Timed { until, .. } = &mut effect.lifetime {
            *until = until.saturating_add_signed(sim::ticks(seconds.abs()) as i64 * seconds.signum() as i64);
        }
        call.reply(true)
    }

    /// Lists the falling capsules.
    query capsules(call) -> required("capsules", Ty::List(&Ty::Record(&CAPSULE)), "A copy of each capsule's values.") => {
        records(call.lua, call.game.world.capsules.iter().map(|capsule| describe_capsule(call.game, capsule)))
    }

    /// Sets how fast a capsule drifts sideways as it falls. It stops at the walls.
    fn steer_capsule(
        call,
        /// The capsule to steer.
        capsule: Id,
        /// Its speed to the right, in field units a second. If it falls left or right, this is its speed down.
        vx: f32 [Ty::Number(-5000.0, 5000.0)],
        /// With this, it falls this way from now on, in degrees clockwise from straight up.
        angle: Option<f64> [ANY_NUMBER],
    ) -> DONE => {
        let capsules = &mut call.game.world.capsules;
        let Ok(position) = capsules.binary_search_by_key(&capsule, |falling| falling.id) else {
            return call.reply(false);
        };
        capsules[position].drift = vx;
        if let Some(direction) = angle.map(direction_of) {
            // A right angle gives an exact direction, so that the capsule falls along the walls.
            capsules[position].direction = Vec2::select(direction.abs().cmplt(Vec2::splat(1e-6)), Vec2::ZERO, direction);
        }
        call.reply(true)
    }

    /// Lists this mode's power-ups, including those with no weight.
    query all_powerups(
        call,
        /// With this, only those that have a weight are listed, which is much quicker in a mode with many perks.
        among: Option<&str> [Ty::Choice(&["weighted"])],
    ) -> required("powerups", Ty::List(&Ty::Record(&POWER_UP)), "The power-ups, in load order.") => {
        charge_for_definitions(call.game)?;
        budget::charge(plain::ENTRY_COST)?;
        let list = call.lua.create_table()?;
        for (definition, powerup) in call.game.powerups().filter(|(_, powerup)| among.is_none() || powerup.weight > 0.0) {
            let table = record(call.lua, &describe_powerup(&definition.id, powerup))?;
            table.raw_set(POWER_UP_DATA.name, plain::json_to_lua(call.lua, &definition.behaviour.data)?)?;
            list.raw_push(table)?;
        }
        Ok(Value::Table(list))
    }
}

fn is_bad(game: &Game, powerup: &str) -> bool {
    game.rules.powerup(powerup).is_some_and(|powerup| powerup.bad)
}

/// Charges for a search through all the definitions.
fn charge_for_definitions(game: &Game) -> mlua::Result<()> {
    budget::charge(4 * game.rules.definitions.len() as i64)
}
