use glam::Vec2;
use mlua::Value;
use serde::Deserialize;
use serde_json::json;

use super::general::charge_for_stats;
use super::{Args, DONE, NOTHING, handle_or_false, made};
use crate::script::Json;
use crate::script::ctx::Call;
use crate::script::sandbox::budget;
use crate::script::schema::{ANY_NUMBER, COORDINATE, Field, Shape, Ty, X, Y, optional, required};
use crate::sim::{Ball, Color, angle_of, direction_of};

const BALL: Field = required("ball", Ty::Handle, "The ball.");
const FACTOR: Ty = Ty::Number(0.0, 1000.0);
const SPEED: &str = "A factor on the stat `ball_speed`.";
const SIZE: &str = "A factor on the stat `ball_radius`.";
const HELD: &str = "Whether it rides the paddle until the player launches it.";

const BALL_CHANGES: Shape = Shape {
    name: "BallChanges",
    groups: &[&[
        optional("x", COORDINATE, "A ball put in a brick or a wall moves to the nearest free place."),
        optional("y", COORDINATE, "Likewise."),
        optional("angle", ANY_NUMBER, "Degrees clockwise from straight up."),
        optional("speed", FACTOR, SPEED),
        optional("size", FACTOR, SIZE),
        optional("color", Ty::Color, "Of its glow and trail."),
        optional("held", Ty::Bool, HELD),
    ]],
};

const BALL_INFO: Shape = Shape {
    name: "Ball",
    groups: &[&[
        required("id", Ty::Handle, "The ball."),
        X,
        Y,
        required("angle", ANY_NUMBER, "Degrees clockwise from straight up, from -180 to 180."),
        required("speed", ANY_NUMBER, SPEED),
        required("size", ANY_NUMBER, SIZE),
        required("radius", ANY_NUMBER, "In field units."),
        optional("color", Ty::Color, "Nil unless it was given one."),
        required("held", Ty::Bool, HELD),
    ]],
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
        -> made("ball", "False if there are 2,000,000 already.") => spawn_ball;

    "Reads a ball."
    fn ball(BALL) -> optional("ball", Ty::Record(&BALL_INFO), "A copy, or nil if it is gone.")
        => |call, args| call.reply(call.game.world.balls.find(args.get(0)?).map(describe));

    "Lists the balls, oldest first."
    fn all_balls(optional("most", Ty::Integer(0, i64::MAX), "Only so many."))
        -> required("balls", Ty::List(&Ty::Record(&BALL_INFO)), "Copies.") => |call, args| {
            let count = call.game.world.balls.len().min(args.get::<Option<usize>>(0)?.unwrap_or(usize::MAX));
            budget::charge(100 * count as i64)?;
            call.reply(call.game.world.balls.iter().take(count).map(describe).collect::<Json>())
        };

    "Changes a ball. In a hit's handler, this adjusts the rebound."
    fn set_ball(BALL, required("changes", Ty::Record(&BALL_CHANGES), "What is left out stays.")) -> DONE => set_ball;

    "Reads the paddle. Its size and speed are stats."
    fn paddle() -> required("paddle", Ty::Record(&PADDLE), "A copy.") => |call, _| {
        charge_for_stats(call)?;
        let stats = call.game.stats();
        call.game.world.fit_paddle(&stats);
        let paddle = call.game.world.paddle;
        call.reply(json!({ "x": paddle.center.x, "y": paddle.top(), "width": paddle.size.x, "height": paddle.size.y }))
    };

    "Puts the paddle somewhere at once."
    fn move_paddle(required("x", COORDINATE, "Of its centre. It stays in the field.")) => |call, args| {
        call.game.world.place_paddle(args.get(0)?);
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
            ..ball
        }
    }
}

fn spawn_ball(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    charge_for_stats(call)?;
    let (stats, paddle) = (call.game.stats(), call.game.world.paddle);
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

fn describe(ball: Ball) -> Json {
    json!({
        "id": ball.id,
        "x": ball.position.x,
        "y": ball.position.y,
        "angle": angle_of(ball.direction),
        "speed": ball.speed,
        "size": ball.size,
        "radius": ball.radius,
        "color": ball.color,
        "held": ball.held.is_some(),
    })
}
