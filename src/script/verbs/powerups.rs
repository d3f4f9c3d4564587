use glam::Vec2;
use mlua::Value;
use serde_json::json;

use super::general::charge_for_stats;
use super::{Args, DONE, handle_or_false, made, too_many};
use crate::script::ctx::Call;
use crate::script::marshal::{fields, records};
use crate::script::sandbox::budget;
use crate::script::schema::{ANY_NUMBER, DATA, Field, SECONDS, Shape, Ty, X, Y, optional, required};
use crate::script::{Category, Game, Json};
use crate::sim::{self, Id, Lifetime};

const POWER_UP: Field = required("powerup", Ty::Id(Category::PowerUp), "The power-up.");

const EFFECT: Shape = Shape {
    name: "Effect",
    groups: &[&[
        required("id", Ty::Handle, "The effect."),
        POWER_UP,
        optional("time_left", SECONDS, "Nil if it is not timed."),
        BAD,
    ]],
};

const BAD: Field = required("bad", Ty::Bool, "As its power-up says.");

const CAPSULE: Shape =
    Shape { name: "Capsule", groups: &[&[required("id", Ty::Handle, "The capsule."), POWER_UP, X, Y, BAD]] };

const LISTED: Shape = Shape {
    name: "PowerUp",
    groups: &[&[
        required("id", Ty::Id(Category::PowerUp), "Its full id."),
        BAD,
        required("weight", ANY_NUMBER, "As it says."),
        required("data", DATA, "Likewise."),
    ]],
};

verbs! {
    "Starts a power-up as if it had been caught, whatever its `modes`."
    fn grant(POWER_UP) -> required("granted", Ty::Bool, "False if it is disabled.") => |call, args| {
        charge_for_stats(call)?;
        if call.game.world.effects.len() >= Game::MAX_EFFECTS {
            return Err(too_many("effects", Game::MAX_EFFECTS));
        }
        let granted = call.game.collect(args.name(0)?, None);
        call.reply(granted)
    };

    "Lets a capsule fall, whatever its power-up's `modes`."
    fn drop(POWER_UP, X, Y) -> made("capsule", "False if it is disabled.") => |call, args| {
        if call.game.world.capsules.len() >= Game::MAX_CAPSULES {
            return Err(too_many("capsules", Game::MAX_CAPSULES));
        }
        handle_or_false(call.game.drop_capsule(args.name(0)?, Vec2::new(args.get(1)?, args.get(2)?)))
    };

    "Picks one of this mode's power-ups by `weight`, from this definition's random stream."
    fn random_powerup(optional("among", Ty::Choice(&["good", "bad"]), "Left out: both."))
        -> optional("powerup", Ty::Id(Category::PowerUp), "Nil if there is none.") => random_powerup;

    "Lists the running effects, oldest first."
    fn effects(optional("powerup", Ty::Id(Category::PowerUp), "Only this one's."))
        -> required("effects", Ty::List(&Ty::Record(&EFFECT)), "Copies.") => effects;

    "Changes how long a timed effect has left."
    fn extend(required("effect", Ty::Handle, "The effect."), required("seconds", Ty::Number(-1e6, 1e6), "Can be negative.")) -> DONE
        => extend;

    "Lists the falling capsules."
    fn capsules() -> required("capsules", Ty::List(&Ty::Record(&CAPSULE)), "Copies.") => |call, _| {
        let list = call.game.world.capsules.iter().map(|capsule| {
            let bad = call.game.rules.powerup(&capsule.powerup).is_some_and(|powerup| powerup.bad);
            fields![c"id": capsule.id, c"powerup": &*capsule.powerup, c"x": capsule.position.x, c"y": capsule.position.y, c"bad": bad]
        });
        records(call.lua, list)
    };

    "Sets how fast a capsule drifts sideways as it falls. It stops at the walls."
    fn steer_capsule(required("capsule", Ty::Handle, "The capsule."), required("vx", Ty::Number(-5000.0, 5000.0), "Units a second to the right."))
        -> DONE => |call, args| {
            let (id, drift, capsules): (Id, f32, _) = (args.get(0)?, args.get(1)?, &mut call.game.world.capsules);
            let done = capsules.binary_search_by_key(&id, |capsule| capsule.id).map(|found| capsules[found].drift = drift);
            call.reply(done.is_ok())
        };

    "Lists this mode's power-ups, those with no weight too."
    fn all_powerups() -> required("powerups", Ty::List(&Ty::Record(&LISTED)), "In load order.") => |call, _| {
        budget::charge(4 * call.game.rules.definitions.len() as i64)?;
        let list = call.game.powerups().map(|(definition, powerup)| {
            json!({ "id": definition.id, "bad": powerup.bad, "weight": powerup.weight, "data": definition.data["data"] })
        });
        call.reply(list.collect::<Json>())
    };
}

fn random_powerup(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    budget::charge(4 * call.game.rules.definitions.len() as i64)?;
    let bad = args.get::<Option<&str>>(0)?.map(|among| among == "bad");
    let roll = call.game.world.stream(&call.definition.id).unit();
    let candidates = || call.game.droppable().filter(|(_, powerup)| bad.is_none_or(|bad| powerup.bad == bad));
    let mut remaining = roll * candidates().map(|(_, powerup)| powerup.weight).sum::<f64>();
    let chosen = candidates().find(|(_, powerup)| {
        remaining -= powerup.weight;
        remaining < 0.0
    });
    call.reply(chosen.or(candidates().last()).map(|(definition, _)| &*definition.id))
}

fn effects(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    charge_for_stats(call)?;
    let (only, game) = (args.get::<Option<&str>>(0)?, &call.game);
    let list = game
        .world
        .effects
        .iter()
        .filter(|effect| only.is_none_or(|only| *only == *effect.powerup))
        .map(|effect| {
            let time_left = match effect.lifetime {
                Lifetime::Timed { until, .. } => Some(sim::seconds(until.saturating_sub(game.world.tick))),
                _ => None,
            };
            let bad = game.rules.powerup(&effect.powerup).is_some_and(|powerup| powerup.bad);
            fields![c"id": effect.id, c"powerup": &*effect.powerup, c"time_left": time_left, c"bad": bad]
        });
    records(call.lua, list)
}

fn extend(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    charge_for_stats(call)?;
    let (id, seconds): (Id, f64) = (args.get(0)?, args.get(1)?);
    let Some(effect) = call.game.world.effects.iter_mut().find(|effect| effect.id == id) else {
        return call.reply(false);
    };
    if let Lifetime::Timed { until, .. } = &mut effect.lifetime {
        *until = until.saturating_add_signed(sim::ticks(seconds.abs()) as i64 * seconds.signum() as i64);
    }
    call.reply(true)
}
