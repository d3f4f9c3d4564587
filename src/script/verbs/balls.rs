use glam::Vec2;
use mlua::Value;
use serde::Deserialize;

use super::general::charge_for_stats;
use super::{Args, DONE, NOTHING, handle_or_false, too_many};
use crate::script::ctx::Call;
use crate::script::marshal::{Entry, fields, maybe_record, records};
use crate::script::sandbox::budget;
use crate::script::schema::{ANY_NUMBER, COORDINATE, Field, Shape, Ty, X, Y, optional, required};
use crate::sim::{Ball, Color, Traits, angle_of, direction_of};

const BALL: Field = required("ball", Ty::Handle, "The ball.");
const FACTOR: Ty = Ty::Number(0.0, Ball::MAX_FACTOR as f64);
const SPEED: &str = "A factor on the stat `ball_speed`.";
const SIZE: &str = "A factor on the stat `ball_radius`.";
const HELD: &str = "Whether it rides the paddle until the player launches it.";

const TRAITS: &[Field] = &[
    optional("pierce", Ty::Bool, "Its own, in place of the stat `ball_pierce`."),
    optional("sticky", Ty::Bool, "Its own, in place of the stat `ball_sticky`."),
    optional("homing", Ty::Number(0.0, 3600.0), "Its own, in place of the stat `ball_homing`."),
    optional("gravity", Ty::Number(-20_000.0, 20_000.0), "Its own, in place of the stat `ball_gravity`."),
    optional("damage", Ty::Integer(0, 1_000_000), "Its own, in place of the stat `ball_damage`."),
];

const BALL_CHANGES: Shape = Shape {
    name: "BallChanges",
    groups: &[
        &[
            optional("x", COORDINATE, "A ball put in a brick or a wall moves to the nearest free place."),
            optional("y", COORDINATE, "Likewise."),
            optional("angle", ANY_NUMBER, "Degrees clockwise from straight up."),
            optional("speed", FACTOR, SPEED),
            optional("size", FACTOR, SIZE),
            optional("color", Ty::Color, "Of its glow and trail."),
            optional("held", Ty::Bool, HELD),
        ],
        TRAITS,
    ],
};

const BALL_INFO: Shape = Shape {
    name: "Ball",
    groups: &[
        &[
            required("id", Ty::Handle, "The ball."),
            X,
            Y,
            required("angle", ANY_NUMBER, "Degrees clockwise from straight up, from -180 to 180."),
            required("speed", ANY_NUMBER, SPEED),
            required("size", ANY_NUMBER, SIZE),
            required("radius", ANY_NUMBER, "In field units."),
            optional("color", Ty::Color, "Nil unless it was given one."),
            required("held", Ty::Bool, HELD),
        ],
        TRAITS,
    ],
};

const PADDLE: Shape = Shape {
    name: "Paddle",
    groups: &[&[
        required("x", COORDINATE, "Of its centre."),
        required("y", COORDINATE, "Of its top."),
        required("width", ANY_NUMBER, "In field units."),
        required("height", ANY_NUMBER, "In field units."),
    ]],
};

verbs! {
    "Adds a ball. Unless told otherwise it starts just above the paddle, going straight up."
    fn spawn_ball(optional("ball", Ty::Record(&BALL_CHANGES), "What it is like."))
        -> required("ball", Ty::Handle, "The new one.") => spawn_ball;

    "Gives each flying ball some copies, however many balls there are. It stops at the stat `max_balls`."
    fn split_balls(
        required("turns", Ty::List(&ANY_NUMBER), "For each copy, the degrees clockwise of its ball that it goes."),
        optional("most", Ty::Integer(0, i64::MAX), "Only the oldest so many are copied."),
        optional("color", Ty::Color, "Of the copies, in place of their balls'.")
    ) -> required("made", Ty::Integer(0, i64::MAX), "How many new balls there are.") => |call, args| {
        charge_for_stats(call)?;
        let (before, limit, turns) = (call.game.world.balls.len(), call.game.stats().max_balls as usize, args.get::<Vec<f64>>(0)?);
        let most = args.get::<Option<usize>>(1)?.unwrap_or(usize::MAX);
        budget::charge((before + 2 * most.min(before).saturating_mul(turns.len()).min(limit.saturating_sub(before))) as i64)?;
        call.game.world.split_balls(&turns, most, limit, args.get(2)?);
        call.reply(call.game.world.balls.len() - before)
    };

    "Reads a ball."
    fn ball(BALL) -> optional("ball", Ty::Record(&BALL_INFO), "A copy, or nil if it is gone.")
        => |call, args| maybe_record(call.lua, call.game.world.balls.find(args.get(0)?).map(describe));

    "Lists the balls, oldest first."
    fn all_balls(optional("most", Ty::Integer(0, i64::MAX), "Only so many."))
        -> required("balls", Ty::List(&Ty::Record(&BALL_INFO)), "Copies.") => |call, args| {
            let count = call.game.world.balls.len().min(args.get::<Option<usize>>(0)?.unwrap_or(usize::MAX));
            budget::charge(100 * count as i64)?;
            records(call.lua, call.game.world.balls.iter().take(count).map(describe))
        };

    "Changes a ball. In a hit's handler, this adjusts the rebound."
    fn set_ball(BALL, required("changes", Ty::Record(&BALL_CHANGES), "What is left out stays.")) -> DONE => set_ball;

    "Takes away a ball's own speed, size, colour and traits, so that it follows the stats again."
    fn reset_ball(BALL) -> DONE => |call, args| {
        charge_for_stats(call)?;
        let Some(old) = call.game.world.balls.find(args.get(0)?) else { return call.reply(false) };
        let (ball, stats) = (Ball { id: old.id, radius: old.radius, held: old.held, ..Ball::new(old.position, old.direction) }, call.game.stats());
        call.game.world.replace_ball(ball, &stats);
        call.reply(true)
    };

    "Reads the paddle. Its size and speed are stats."
    fn paddle() -> required("paddle", Ty::Record(&PADDLE), "A copy.") => |call, _| {
        charge_for_stats(call)?;
        let stats = call.game.stats();
        call.game.world.fit_paddle(&stats);
        let paddle = call.game.world.paddle;
        maybe_record(call.lua, Some(fields![c"x": paddle.center.x, c"y": paddle.top(), c"width": paddle.size.x, c"height": paddle.size.y]))
    };

    "Puts the paddle somewhere at once."
    fn move_paddle(required("x", COORDINATE, "Of its centre. It stays in the field.")) => |call, args| {
        charge_for_stats(call)?;
        let stats = call.game.stats();
        call.game.world.place_paddle(args.get(0)?, &stats);
        NOTHING
    };
}

#[derive(Default, Deserialize)]
struct Changes {
    x: Option<f32>,
    y: Option<f32>,
    angle: Option<f64>,
    speed: Option<f32>,
    size: Option<f32>,
    color: Option<Color>,
    held: Option<bool>,
    #[serde(flatten)]
    traits: Traits,
}

impl Changes {
    fn applied_to(self, ball: Ball, call: &Call) -> Ball {
        let position = Vec2::new(self.x.unwrap_or(ball.position.x), self.y.unwrap_or(ball.position.y));
        let held =
            self.held.unwrap_or(ball.held.is_some()).then(|| call.game.world.paddle.offset_of(position.x));
        Ball {
            position,
            direction: self.angle.map_or(ball.direction, direction_of),
            speed: self.speed.unwrap_or(ball.speed),
            size: self.size.unwrap_or(ball.size),
            color: self.color.or(ball.color),
            held,
            traits: Traits {
                pierce: self.traits.pierce.or(ball.traits.pierce),
                sticky: self.traits.sticky.or(ball.traits.sticky),
                homing: self.traits.homing.or(ball.traits.homing),
                gravity: self.traits.gravity.or(ball.traits.gravity),
                damage: self.traits.damage.or(ball.traits.damage),
            },
            ..ball
        }
    }
}

fn spawn_ball(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    charge_for_stats(call)?;
    let (stats, paddle) = (call.game.stats(), call.game.world.paddle);
    if call.game.world.balls.len() >= stats.max_balls as usize {
        return Err(too_many("balls (see the stat `max_balls`)", stats.max_balls as usize));
    }
    let ball = Ball::new(Vec2::new(paddle.center.x, paddle.top() - stats.ball_radius), Vec2::NEG_Y);
    let ball = args.get::<Option<Changes>>(0)?.unwrap_or_default().applied_to(ball, call);
    let id = call.game.world.add_ball(ball, &stats);
    charge_for_placing(call, Ball { id: id.unwrap_or_default(), ..ball })?;
    handle_or_false(id)
}

fn set_ball(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    charge_for_stats(call)?;
    let Some(ball) = call.game.world.balls.find(args.get(0)?) else { return call.reply(false) };
    let (ball, stats) = (args.get::<Changes>(1)?.applied_to(ball, call), call.game.stats());
    call.game.world.replace_ball(ball, &stats);
    charge_for_placing(call, ball)?;
    call.reply(true)
}

/// Finding room for a ball in a crowded field is work too.
fn charge_for_placing(call: &Call, wanted: Ball) -> mlua::Result<()> {
    let world = &call.game.world;
    let Some(placed) = world.balls.find(wanted.id) else { return Ok(()) };
    let places_tried = 1.0 + (16.0 * placed.position.distance(wanted.position)).min(1000.0);
    let cells = world.bricks.layout().cells_in(glam::DVec2::splat(placed.radius.into()));
    budget::charge(4 * cells as i64 * places_tried as i64)
}

fn describe(ball: Ball) -> [Entry<'static>; 14] {
    fields![
        c"id": ball.id,
        c"x": ball.position.x,
        c"y": ball.position.y,
        c"angle": angle_of(ball.direction),
        c"speed": ball.speed,
        c"size": ball.size,
        c"radius": ball.radius,
        c"color": ball.color,
        c"held": ball.held.is_some(),
        c"pierce": ball.traits.pierce,
        c"sticky": ball.traits.sticky,
        c"homing": ball.traits.homing,
        c"gravity": ball.traits.gravity,
        c"damage": ball.traits.damage,
    ]
}
