//! The verbs for actors and shots.

use glam::Vec2;

use super::bricks::{Area, SHAPE_COST};
use super::shared::{DONE, HITS, NOTHING, too_many};
use crate::rules::schema::{ANY_NUMBER, COLLIDER, COORDINATE, LABEL, LENGTH, Ty, optional, required};
use crate::rules::{Category, Rules};
use crate::script::api::macros::{entity, input, verbs};
use crate::script::sandbox::budget;
use crate::script::sandbox::marshal::{added, maybe_record, records};
use crate::sim::{Actor, Collider, Color, Id, Name, Shot, angle_of, direction_of};

const MAX_ACTORS: usize = 1_000;
const MAX_SHOTS: usize = 2_000;
const MAX_SHOT_SPEED: f32 = 50_000.0;
const SHOT_SPEED: Ty = Ty::Number(1.0, MAX_SHOT_SPEED as f64);
const VELOCITY: Ty = Ty::Number(-50_000.0, 50_000.0);
const SPIN: Ty = Ty::Number(-Actor::MAX_SPIN as f64, Actor::MAX_SPIN as f64);

pub const EXAMPLE: &str = r#"
-- A kite crosses the field, and the paddle fires straight up whenever it returns a ball.
game.actor("kite", { width = 40, height = 20, hits = 3, points = 100 })

game.rule("kite_hunt", {
  on = {
    level_started = function(ctx)
      ctx:spawn_actor("kite", { y = 40, vx = 120 })
    end,
    paddle_hit = function(ctx, event)
      ctx:fire({ x = event.x, y = event.y - 20 })
    end,
  },
})
"#;

entity! {
    const ACTOR as "Actor";
    fn describe_actor(actor: &'a Actor) {}
    struct ActorChanges;
    fn apply(actor: &mut Actor);

    /// The actor's handle.
    required id [Ty::Handle] { get: actor.id; }
    /// The full id of the actor's kind.
    required kind [Ty::Id(Category::Actor)] { get: &*actor.kind.id; }
    /// The x of its centre, in field units from the left.
    required x [COORDINATE] { get: actor.position.x; set(f32): actor.position.x = x; }
    /// The y of its centre, in field units from the top.
    required y [COORDINATE] { get: actor.position.y; set(f32): actor.position.y = y; }
    /// Its speed to the right, in field units a second.
    required vx [VELOCITY] { get: actor.velocity.x; set(f32): actor.velocity.x = vx; }
    /// Its speed downwards, in field units a second.
    required vy [VELOCITY] { get: actor.velocity.y; set(f32): actor.velocity.y = vy; }
    /// The width of its box, in field units.
    required width [LENGTH] { get: actor.size.x; set(f32): actor.size.x = width; }
    /// The height of its box, in field units.
    required height [LENGTH] { get: actor.size.y; set(f32): actor.size.y = height; }
    /// How far it is turned clockwise, in degrees. With no `collider`, only its picture turns.
    required angle [ANY_NUMBER] { get: actor.angle; set(f32): actor.angle = angle; }
    /// How fast it turns clockwise, in degrees a second. While it spins, its `angle` stays from -180 to 180. An actor
    /// with no `collider` has nil in place of 0.
    optional spin [SPIN] { get: added((actor.collider.is_some() || actor.spin != 0.0).then_some(actor.spin)); set(f32): actor.spin = spin; }
    /// The shape that is hit, in place of its kind's.
    optional collider [Ty::Record(&COLLIDER)] { set(Collider): actor.collider = Some(collider); }
    /// How many more hits destroy it, which is at most its kind's `hits`. An unbreakable actor has nil.
    optional hits_left [Ty::Integer(1, 1_000_000)] {
        get: actor.hits_left();
        set(u32): actor.damage = actor.kind.hits.map_or(actor.damage, |hits| hits.saturating_sub(hits_left));
    }
    /// Whether it must go before the level is cleared.
    required required [Ty::Bool] { get: actor.kind.required; }
    /// Its colour, in place of its kind's colour.
    optional color [Ty::Color] { set(Color): actor.color = Some(color); }
    /// Its picture, in place of its kind's sprite.
    optional sprite [Ty::Id(Category::Sprite)] { set(Name): actor.sprite = Some(sprite); }
    /// Its pose, which shows the parts of its `art` that have the same one. It starts as "".
    required pose [LABEL] { get: &*actor.pose; set(String): actor.pose = pose; }
    /// How solid its picture is, from 0 for invisible to 1.
    optional opacity [Ty::Number(0.0, 1.0)] { set(f32): actor.opacity = opacity; }
    /// Whether it is shielded, so that hits do it no damage.
    required shielded [Ty::Bool] { get: actor.shielded; set(bool): actor.shielded = shielded; }
}

input! {
    struct ShotOptions as "ShotOptions" {
        /// The x where it starts, in field units from the left.
        x: f32 [COORDINATE],
        /// The y where it starts, in field units from the top.
        y: f32 [COORDINATE],
        /// The direction that it flies, in degrees clockwise from straight up. If left out, it is the way that the
        /// paddle of `ctx.seat` faces, or straight up for a hostile shot.
        angle: Option<f64> [ANY_NUMBER],
        /// Its speed, in field units a second.
        speed: f32 [SHOT_SPEED] = 700,
        /// Its radius, in field units.
        radius: f32 [Ty::Number(0.5, 100.0)] = 2.5,
        /// How many hits it takes from the brick or actor that it strikes.
        damage: u32 [HITS] = 1,
        /// Whether it is aimed at the player. A hostile shot hits the paddle, with `paddle_shot`, and no actor.
        hostile: bool = false,
        /// Whether it hits bricks. If left out, it does unless it is hostile.
        hits_bricks: Option<bool>,
        /// Its colour. If left out, it has the mode's accent colour, or red if it is hostile.
        color: Option<Color>,
        /// A picture to draw in place of a streak of light.
        sprite: Option<Name> [Ty::Id(Category::Sprite)],
    }
}

entity! {
    const SHOT as "Shot";
    fn describe_shot(shot: &'a Shot, rules: &Rules) {}
    struct ShotChanges;
    fn apply(shot: &mut Shot);

    /// The shot's handle.
    required id [Ty::Handle] { get: shot.id; }
    /// The x of its centre, in field units from the left.
    required x [COORDINATE] { get: shot.position.x; set(f32): shot.position.x = x; }
    /// The y of its centre, in field units from the top.
    required y [COORDINATE] { get: shot.position.y; set(f32): shot.position.y = y; }
    /// The direction that it flies, in degrees clockwise from straight up.
    required angle [ANY_NUMBER] {
        get: added((!rules.is_release_1).then(|| angle_of(shot.velocity)));
        set(f64): shot.velocity = direction_of(angle) * shot.velocity.length().min(MAX_SHOT_SPEED);
    }
    /// Its speed, in field units a second.
    required speed [SHOT_SPEED] {
        get: added((!rules.is_release_1).then(|| shot.velocity.length()));
        set(f32): shot.velocity = shot.velocity.normalize_or(Vec2::NEG_Y) * speed;
    }
    /// Whether it is aimed at the player.
    required hostile [Ty::Bool] { get: shot.hostile; set(bool): shot.hostile = hostile; }
    /// Whether it hits bricks.
    optional hits_bricks [Ty::Bool] { set(bool): shot.hits_bricks = hits_bricks; }
    /// How many hits it takes from the brick or actor that it strikes.
    optional damage [HITS] { set(u32): shot.damage = damage; }
    /// Its colour.
    optional color [Ty::Color] { set(Color): shot.color = Some(color); }
}

verbs! {
    /// Adds an actor, at rest in the middle of the field unless told otherwise. It goes when the level ends.
    fn spawn_actor(
        call,
        /// The kind of actor to add.
        kind: Name [Ty::Id(Category::Actor)],
        /// The values that it starts with.
        with: Option<ActorChanges>,
    ) -> required("actor", Ty::Handle, "The new actor's handle.") => {
        let world = &mut call.game.world;
        let Some(definition) = call.game.rules.actor(&kind) else { return NOTHING };
        if world.actors.len() >= MAX_ACTORS {
            return Err(too_many("actors", MAX_ACTORS));
        }
        let id = world.new_id();
        let mut actor = definition.new_actor(&kind, id, world.field() / 2.0);
        if let Some(changes) = with {
            changes.apply(&mut actor);
        }
        world.add_actor(actor);
        call.reply(id)
    }

    /// Reads an actor.
    query actor(
        call,
        /// The actor to read. If left out, it is the one whose handler is running.
        actor: Option<Id>,
    ) -> optional("actor", Ty::Record(&ACTOR), "A copy of the actor's values, or nil if it is gone.") => {
        let world = &call.game.world;
        let position = actor.or(call.running.subject).and_then(|id| world.actor_position(id));
        maybe_record(call.lua, position.map(|position| describe_actor(&world.actors[position])))
    }

    /// Lists the actors, oldest first.
    query all_actors(
        call,
        /// With this, only actors of this kind are listed.
        kind: Option<Name> [Ty::Id(Category::Actor)],
    ) -> required("actors", Ty::List(&Ty::Record(&ACTOR)), "A copy of each actor's values.") => {
        let actors = &call.game.world.actors;
        budget::charge(actors.len() as i64)?;
        let wanted = actors.iter().filter(|actor| kind.as_ref().is_none_or(|kind| *kind == actor.kind.id));
        records(call.lua, wanted.map(describe_actor))
    }

    /// Lists the actors that touch a circle or a rectangle, oldest first. Each is taken as the shape that it is hit as.
    query actors_in(
        call,
        /// The part of the field to look in.
        area: Area,
    ) -> required("actors", Ty::List(&Ty::Record(&ACTOR)), "A copy of each actor's values.") => {
        let (actors, area) = (&call.game.world.actors, area.solid());
        let bounds = area.bounds();
        let near: Vec<_> = actors.iter().filter(|actor| actor.rect().overlaps(bounds)).collect();
        budget::charge(actors.len() as i64 + SHAPE_COST * near.len() as i64)?;
        records(call.lua, near.into_iter().filter(|actor| area.overlaps(&actor.solid())).map(describe_actor))
    }

    /// Changes an actor. Steer it by its velocity and its spin, because a change of `x`, `y` or `angle` is a jump,
    /// which hits no ball on the way. One with a `collider` moves aside any ball that it lands on.
    fn set_actor(
        call,
        /// The actor to change.
        actor: Id,
        /// The new values. Those that are left out stay as they are.
        changes: ActorChanges,
    ) -> DONE => {
        let Some(position) = call.game.world.actor_position(actor) else { return call.reply(false) };
        let actor = &mut call.game.world.actors[position];
        let shape_of = |actor: &Actor| actor.collider.as_ref().map(|_| actor.solid());
        let before = shape_of(actor);
        changes.apply(actor);
        call.game.world.scratch.shapes_placed |= shape_of(actor) != before;
        call.reply(true)
    }

    /// Hits an actor as a ball would, with the same events and points.
    fn damage_actor(
        call,
        /// The actor to hit.
        actor: Id,
        /// How many hits to take from it.
        hits: u32 [HITS] = 1,
    ) -> DONE => {
        let done = call.game.world.hit_actor(actor, hits, None);
        call.reply(done.is_some())
    }

    /// Destroys an actor, even an unbreakable one, with `actor_destroyed` and its points.
    fn destroy_actor(
        call,
        /// The actor to destroy.
        actor: Id,
    ) -> DONE => {
        let done = call.game.world.destroy_actor(actor, None);
        call.reply(done.is_some())
    }

    /// Fires a shot. It flies straight, unless `ctx:set_shot` steers it, and ends at the first thing that it hits.
    fn fire(
        call,
        /// Where the shot starts, and what it is like.
        shot: ShotOptions,
    ) -> required("shot", Ty::Handle, "The new shot's handle, which the events that it causes carry.") => {
        let (seat, world) = (call.own_seat(), &mut call.game.world);
        let facing = || world.nearest_paddle(seat, Vec2::new(shot.x, shot.y)).angle();
        let angle = shot.angle.unwrap_or_else(|| if shot.hostile { 0.0 } else { facing() });
        if world.shots.len() >= MAX_SHOTS {
            return Err(too_many("shots", MAX_SHOTS));
        }
        let id = world.new_id();
        world.shots.push(Shot {
            id,
            position: Vec2::new(shot.x, shot.y),
            velocity: direction_of(angle) * shot.speed,
            radius: shot.radius,
            damage: shot.damage,
            hostile: shot.hostile,
            hits_bricks: shot.hits_bricks.unwrap_or(!shot.hostile),
            color: shot.color,
            sprite: shot.sprite,
        });
        call.reply(id)
    }

    /// Reads a shot.
    query shot(
        call,
        /// The shot to read.
        shot: Id,
    ) -> optional("shot", Ty::Record(&SHOT), "A copy of the shot's values, or nil if it is gone.") => {
        let world = &call.game.world;
        maybe_record(call.lua, world.shot_position(shot).map(|position| describe_shot(&world.shots[position], &call.game.rules)))
    }

    /// Steers or changes a shot.
    fn set_shot(
        call,
        /// The shot to change.
        shot: Id,
        /// The new values. Those that are left out stay as they are.
        changes: ShotChanges,
    ) -> DONE => {
        let world = &mut call.game.world;
        let done = world.shot_position(shot).map(|position| changes.apply(&mut world.shots[position]));
        call.reply(done.is_some())
    }

    /// Takes a shot away, with no event.
    fn remove_shot(
        call,
        /// The shot to remove.
        shot: Id,
    ) -> DONE => {
        let world = &mut call.game.world;
        let done = world.shot_position(shot).map(|position| world.shots.remove(position));
        call.reply(done.is_some())
    }

    /// Lists the shots in flight.
    query all_shots(call) -> required("shots", Ty::List(&Ty::Record(&SHOT)), "A copy of each shot's values.") => {
        records(call.lua, call.game.world.shots.iter().map(|shot| describe_shot(shot, &call.game.rules)))
    }
}
