use glam::Vec2;
use mlua::Value;
use serde::Deserialize;

use super::{Args, DONE, too_many};
use crate::script::Category;
use crate::script::ctx::Call;
use crate::script::marshal::{Entry, fields, maybe_record, records};
use crate::script::sandbox::budget;
use crate::script::schema::{
    ANY_NUMBER, COORDINATE, Field, LABEL, LENGTH, Shape, Ty, X, Y, default, optional, required,
};
use crate::sim::{Actor, Color, EventKind, Name, Shot, direction_of};

const MAX_ACTORS: usize = 1_000;
const MAX_SHOTS: usize = 2_000;

const ACTOR: Field = required("actor", Ty::Handle, "The actor.");
const KIND: Field = required("kind", Ty::Id(Category::Actor), "A kind of actor.");
const VELOCITY: Ty = Ty::Number(-50_000.0, 50_000.0);
const HITS: Ty = Ty::Integer(0, 1_000_000);

const ACTOR_CHANGES: Shape = Shape {
    name: "ActorChanges",
    groups: &[&[
        optional("x", COORDINATE, "Of its centre."),
        optional("y", COORDINATE, "Of its centre."),
        optional("vx", VELOCITY, "Units a second to the right."),
        optional("vy", VELOCITY, "Units a second downwards."),
        optional("width", LENGTH, "In field units."),
        optional("height", LENGTH, "In field units."),
        optional("angle", ANY_NUMBER, "Turns its picture, not the box that is hit."),
        optional("hits_left", Ty::Integer(1, 1_000_000), "At most its kind's `hits`."),
        optional("color", Ty::Color, "In place of its kind's."),
        optional("sprite", Ty::Id(Category::Sprite), "In place of its kind's."),
        optional("pose", LABEL, "Shows the parts of its `art` that have this pose. It starts with \"\"."),
        optional("opacity", Ty::Number(0.0, 1.0), "Of its picture."),
        optional("shielded", Ty::Bool, "While it is, hits do it no damage."),
    ]],
};

const ACTOR_INFO: Shape = Shape {
    name: "Actor",
    groups: &[&[
        required("id", Ty::Handle, "The actor."),
        KIND,
        X,
        Y,
        required("vx", ANY_NUMBER, "Units a second to the right."),
        required("vy", ANY_NUMBER, "Units a second downwards."),
        required("width", ANY_NUMBER, "In field units."),
        required("height", ANY_NUMBER, "In field units."),
        required("angle", ANY_NUMBER, "Of its picture."),
        optional("hits_left", HITS, "Nil if it is unbreakable."),
        required("required", Ty::Bool, "Whether it must go before the level is cleared."),
        required("pose", LABEL, "As it was last set."),
        required("shielded", Ty::Bool, "Likewise."),
    ]],
};

const SHOT: Shape = Shape {
    name: "ShotOptions",
    groups: &[&[
        X,
        Y,
        default("angle", ANY_NUMBER, "0", "Degrees clockwise from straight up."),
        default("speed", Ty::Number(1.0, 50_000.0), "700", "Units a second."),
        default("radius", Ty::Number(0.5, 100.0), "2.5", "In field units."),
        default("damage", HITS, "1", "Hits that it takes from a brick or an actor."),
        default("hostile", Ty::Bool, "false", "It then hits the paddle, with `paddle_shot`, and no actor."),
        optional("hits_bricks", Ty::Bool, "Left out: unless it is hostile."),
        optional("color", Ty::Color, "Left out: the mode's accent, or red if it is hostile."),
        optional("sprite", Ty::Id(Category::Sprite), "In place of a streak of light."),
    ]],
};

const SHOT_INFO: Shape = Shape {
    name: "Shot",
    groups: &[&[
        required("id", Ty::Handle, "The shot."),
        X,
        Y,
        required("hostile", Ty::Bool, "As it was fired."),
    ]],
};

verbs! {
    "Adds an actor, at rest in the middle of the field unless told otherwise. It goes when the level ends."
    fn spawn_actor(KIND, optional("with", Ty::Record(&ACTOR_CHANGES), "What it is like.")) -> required("actor", Ty::Handle, "The new one.")
        => spawn_actor;

    "Reads an actor."
    fn actor(optional("actor", Ty::Handle, "Left out: the one whose handler is running."))
        -> optional("actor", Ty::Record(&ACTOR_INFO), "A copy, or nil if it is gone.") => |call, args| {
            let (world, id) = (&call.game.world, args.get::<Option<_>>(0)?.or(call.running.subject));
            maybe_record(call.lua, id.and_then(|id| world.actor_position(id)).map(|position| describe(&world.actors[position])))
        };

    "Lists the actors, oldest first."
    fn all_actors(optional("kind", Ty::Id(Category::Actor), "Only this kind."))
        -> required("actors", Ty::List(&Ty::Record(&ACTOR_INFO)), "Copies.") => |call, args| {
            let (actors, only) = (&call.game.world.actors, args.get::<Option<&str>>(0)?);
            budget::charge(actors.len() as i64)?;
            records(call.lua, actors.iter().filter(|actor| only.is_none_or(|only| *only == *actor.kind.id)).map(describe))
        };

    "Changes an actor. Steer it by its velocity: a jump in place is not swept against balls."
    fn set_actor(ACTOR, required("changes", Ty::Record(&ACTOR_CHANGES), "What is left out stays.")) -> DONE => |call, args| {
        let (position, changes) = (call.game.world.actor_position(args.get(0)?), args.get::<Changes>(1)?);
        let done = position.map(|position| changes.apply(&mut call.game.world.actors[position]));
        call.reply(done.is_some())
    };

    "Hits an actor as a ball would, with the same events and points."
    fn damage_actor(ACTOR, default("hits", HITS, "1", "Left out: 1.")) -> DONE => |call, args| {
        let done = call.game.world.hit_actor(args.get(0)?, args.get(1)?, None);
        call.reply(done.is_some())
    };

    "Destroys an actor, even an unbreakable one, with `actor_destroyed` and its points."
    fn destroy_actor(ACTOR) -> DONE => |call, args| {
        let done = call.game.world.destroy_actor(args.get(0)?, None);
        call.reply(done.is_some())
    };

    "Fires a shot. It flies straight and ends at the first thing that it hits."
    fn fire(required("shot", Ty::Record(&SHOT), "What it is like.")) -> required("shot", Ty::Handle, "Events that it causes carry this.")
        => fire;

    "Lists the shots in flight."
    fn all_shots() -> required("shots", Ty::List(&Ty::Record(&SHOT_INFO)), "Copies.") => |call, _| {
        let describe = |shot: &Shot| fields![c"id": shot.id, c"x": shot.position.x, c"y": shot.position.y, c"hostile": shot.hostile];
        records(call.lua, call.game.world.shots.iter().map(describe))
    };
}

#[derive(Default, Deserialize)]
struct Changes {
    x: Option<f32>,
    y: Option<f32>,
    vx: Option<f32>,
    vy: Option<f32>,
    width: Option<f32>,
    height: Option<f32>,
    angle: Option<f32>,
    hits_left: Option<u32>,
    color: Option<Color>,
    sprite: Option<Name>,
    pose: Option<String>,
    opacity: Option<f32>,
    shielded: Option<bool>,
}

impl Changes {
    fn apply(self, actor: &mut Actor) {
        let merged =
            |x: Option<f32>, y: Option<f32>, old: Vec2| Vec2::new(x.unwrap_or(old.x), y.unwrap_or(old.y));
        actor.position = merged(self.x, self.y, actor.position);
        actor.velocity = merged(self.vx, self.vy, actor.velocity);
        actor.size = merged(self.width, self.height, actor.size);
        actor.angle = self.angle.unwrap_or(actor.angle);
        actor.color = self.color.or(actor.color);
        actor.sprite = self.sprite.or(actor.sprite.take());
        actor.pose = self.pose.unwrap_or_else(|| std::mem::take(&mut actor.pose));
        actor.opacity = self.opacity.unwrap_or(actor.opacity);
        actor.shielded = self.shielded.unwrap_or(actor.shielded);
        if let Some((hits_left, hits)) = self.hits_left.zip(actor.kind.hits) {
            actor.damage = hits.saturating_sub(hits_left);
        }
    }
}

fn spawn_actor(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    let (kind, world) = (args.name(0)?, &mut call.game.world);
    let Some(definition) = call.game.rules.actor(&kind) else { return super::NOTHING };
    if world.actors.len() >= MAX_ACTORS {
        return Err(too_many("actors", MAX_ACTORS));
    }
    let mut actor = Actor {
        id: world.new_id(),
        kind: definition.kind(&kind),
        position: world.field() / 2.0,
        velocity: Vec2::ZERO,
        size: definition.size(),
        damage: 0,
        color: None,
        sprite: None,
        angle: 0.0,
        pose: String::new(),
        opacity: 1.0,
        shielded: false,
        travel: Vec2::ZERO,
        on_paddle: false,
    };
    args.get::<Option<Changes>>(1)?.unwrap_or_default().apply(&mut actor);
    world.queue.push_back(actor.event(EventKind::ActorSpawned, actor.position, None));
    let id = actor.id;
    world.actors.push(actor);
    call.reply(id)
}

fn fire(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    #[derive(Deserialize)]
    struct Options {
        x: f32,
        y: f32,
        angle: f64,
        speed: f32,
        radius: f32,
        damage: u32,
        hostile: bool,
        hits_bricks: Option<bool>,
        color: Option<Color>,
        sprite: Option<Name>,
    }
    let (Options { x, y, angle, speed, radius, damage, hostile, hits_bricks, color, sprite }, world) =
        (args.get(0)?, &mut call.game.world);
    if world.shots.len() >= MAX_SHOTS {
        return Err(too_many("shots", MAX_SHOTS));
    }
    let id = world.new_id();
    world.shots.push(Shot {
        id,
        position: Vec2::new(x, y),
        velocity: direction_of(angle) * speed,
        radius,
        damage,
        hostile,
        hits_bricks: hits_bricks.unwrap_or(!hostile),
        color,
        sprite,
    });
    call.reply(id)
}

fn describe(actor: &Actor) -> [Entry<'_>; 13] {
    fields![
        c"id": actor.id,
        c"kind": &*actor.kind.id,
        c"x": actor.position.x,
        c"y": actor.position.y,
        c"vx": actor.velocity.x,
        c"vy": actor.velocity.y,
        c"width": actor.size.x,
        c"height": actor.size.y,
        c"angle": actor.angle,
        c"hits_left": actor.hits_left(),
        c"required": actor.kind.required,
        c"pose": &*actor.pose,
        c"shielded": actor.shielded,
    ]
}
