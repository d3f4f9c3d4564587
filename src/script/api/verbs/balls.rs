//! The verbs for balls.

use glam::DVec2;

use super::shared::{DONE, HITS, charge_for_stats, handle_or_false, too_many};
use crate::rules::SEAT;
use crate::rules::schema::{ANY_NUMBER, COORDINATE, COUNT, Ty, optional, required};
use crate::script::api::call::Call;
use crate::script::api::macros::{entity, verbs};
use crate::script::sandbox::budget;
use crate::script::sandbox::marshal::{added, maybe_record, records};
use crate::sim::{Ball, Color, Id, angle_of, direction_of};

const FACTOR: Ty = Ty::Number(0.0, Ball::MAX_FACTOR as f64);

pub const EXAMPLE: &str = r##"
-- A ball speeds up each time that the paddle returns it, and a lone ball gains a twin.
game.rule("twins", {
  on = {
    paddle_hit = function(ctx, event)
      local ball = ctx:ball(event.ball)
      ctx:set_ball(ball.id, { speed = math.min(ball.speed * 1.05, 2) })
      if ctx.balls == 1 then
        ctx:spawn_ball({ angle = -ball.angle, color = "#ffcc66" })
      end
    end,
  },
})
"##;

entity! {
    const BALL as "Ball";
    fn describe_ball(ball: Ball, names_seat: bool) {}
    struct BallChanges;
    fn apply(ball: &mut Ball);

    /// The ball's handle.
    required id [Ty::Handle] { get: ball.id; }
    /// The x of its centre, in field units from the left. A ball that is put in a brick or a wall moves to the
    /// nearest free place.
    required x [COORDINATE] { get: ball.position.x; set(f32): ball.position.x = x; }
    /// The y of its centre, in field units from the top.
    required y [COORDINATE] { get: ball.position.y; set(f32): ball.position.y = y; }
    /// The direction that it flies, in degrees clockwise from straight up. It is read as from -180 to 180.
    required angle [ANY_NUMBER] { get: angle_of(ball.direction); set(f64): ball.direction = direction_of(angle); }
    /// Its speed, as a factor on the stat `ball_speed`.
    required speed [FACTOR] { get: ball.speed; set(f32): ball.speed = speed; }
    /// Its size, as a factor on the stat `ball_radius`.
    required size [FACTOR] { get: ball.size; set(f32): ball.size = size; }
    /// Its radius at the moment, in field units.
    required radius [ANY_NUMBER] { get: ball.radius; }
    /// The colour of its glow and trail. It is nil until the ball is given one.
    optional color [Ty::Color] { get: ball.color; set(Color): ball.color = Some(color); }
    /// Whether it rides the paddle until the player launches it.
    required held [Ty::Bool] { get: ball.held.is_some(); set(bool): ball.held = held.then_some(0.0); }
    /// Whether this ball goes through bricks, in place of the stat `ball_pierce`.
    optional pierce [Ty::Bool] { get: ball.traits.pierce; set(bool): ball.traits.pierce = Some(pierce); }
    /// Whether this ball stays on the paddle when it meets it, in place of the stat `ball_sticky`.
    optional sticky [Ty::Bool] { get: ball.traits.sticky; set(bool): ball.traits.sticky = Some(sticky); }
    /// How fast this ball turns towards what is required, in degrees a second, in place of the stat `ball_homing`.
    optional homing [Ty::Number(0.0, 3600.0)] { get: ball.traits.homing; set(f32): ball.traits.homing = Some(homing); }
    /// This ball's downward acceleration, in field units a second squared, in place of the stat `ball_gravity`.
    optional gravity [Ty::Number(-20_000.0, 20_000.0)] {
        get: ball.traits.gravity;
        set(f32): ball.traits.gravity = Some(gravity);
    }
    /// How many hits this ball takes from a brick, in place of the stat `ball_damage`.
    optional damage [HITS] { get: ball.traits.damage; set(u32): ball.traits.damage = Some(damage); }
    /// The seat that last hit or served it, which has its points and gives it its stats. It is nil in a mode for one
    /// seat.
    optional seat [SEAT] { get: added(names_seat.then_some(usize::from(ball.seat) + 1)); set(usize): ball.seat = seat as u8 - 1; }
}

verbs! {
    /// Adds a ball. Unless told otherwise it starts just in front of the paddle of `ctx.seat`, going the way
    /// that the paddle faces.
    fn spawn_ball(
        call,
        /// The values that it starts with.
        ball: Option<BallChanges>,
    ) -> required("ball", Ty::Handle, "The new ball's handle.") => {
        charge_for_stats(call)?;
        let (stats, paddle) = (call.game.seat_stats(), call.paddle(ball.as_ref().and_then(|ball| ball.seat), None)?);
        if call.game.world.balls.len() >= stats[0].max_balls as usize {
            return Err(too_many("balls (see the stat `max_balls`)", stats[0].max_balls as usize));
        }
        let position = paddle.point_at(0.0, stats[paddle.seat].ball_radius);
        let mut new = Ball::new(position, paddle.facing()).belonging_to(&paddle);
        if let Some(changes) = ball {
            change_ball(call, &mut new, changes)?;
        }
        let id = call.game.world.add_seat_ball(new, &stats);
        charge_for_placing(call, Ball { id: id.unwrap_or_default(), ..new })?;
        handle_or_false(id)
    }

    /// Gives each flying ball some copies, however many balls there are. It stops at the stat `max_balls`. The
    /// copies belong to the seat that the handler acts for, if it acts for one.
    fn split_balls(
        call,
        /// An angle for each copy: how many degrees clockwise of its ball's direction the copy flies.
        turns: Vec<f64> [Ty::List(&ANY_NUMBER)],
        /// With this, only this many of the oldest balls are copied.
        most: Option<usize> [COUNT],
        /// The colour of the copies. If left out, each has its ball's colour.
        color: Option<Color>,
    ) -> required("made", COUNT, "How many new balls there are.") => {
        charge_for_stats(call)?;
        let (before, limit) = (call.game.world.balls.len(), call.game.stats().max_balls as usize);
        let most = most.unwrap_or(usize::MAX);
        let copies = most.min(before).saturating_mul(turns.len()).min(limit.saturating_sub(before));
        budget::charge((before + 2 * copies) as i64)?;
        call.game.world.split_balls(&turns, most, limit, color);
        if let Some(seat) = call.seat_among_several() {
            call.game.world.give_balls_from(before, seat);
        }
        call.reply(call.game.world.balls.len() - before)
    }

    /// Reads a ball.
    query ball(
        call,
        /// The ball to read.
        ball: Id,
    ) -> optional("ball", Ty::Record(&BALL), "A copy of the ball's values, or nil if it is gone.") => {
        let names_seat = call.game.takes_several_seats();
        maybe_record(call.lua, call.game.world.balls.find(ball).map(|ball| describe_ball(ball, names_seat)))
    }

    /// Lists the balls, oldest first.
    query all_balls(
        call,
        /// With this, at most this many balls are listed.
        most: Option<usize> [COUNT],
        /// With this, only this seat's balls are listed.
        seat: Option<usize> [SEAT],
    ) -> required("balls", Ty::List(&Ty::Record(&BALL)), "A copy of each ball's values.") => {
        let count = call.game.world.balls.len().min(most.unwrap_or(usize::MAX));
        budget::charge(100 * count as i64)?;
        let (seat, names_seat) = (seat.map(|seat| call.seat(Some(seat))).transpose()?, call.game.takes_several_seats());
        budget::charge(seat.map_or(0, |_| call.game.world.balls.len() as i64))?;
        let wanted = call.game.world.balls.iter().filter(|ball| seat.is_none_or(|seat| seat == usize::from(ball.seat)));
        records(call.lua, wanted.take(count).map(|ball| describe_ball(ball, names_seat)))
    }

    /// Changes a ball. In a hit's handler, this adjusts the rebound.
    fn set_ball(
        call,
        /// The ball to change.
        ball: Id,
        /// The new values. Those that are left out stay as they are.
        changes: BallChanges,
    ) -> DONE => {
        charge_for_stats(call)?;
        let Some(mut ball) = call.game.world.balls.find(ball) else { return call.reply(false) };
        change_ball(call, &mut ball, changes)?;
        let stats = call.game.seat_stats();
        call.game.world.replace_ball(ball, &stats);
        charge_for_placing(call, ball)?;
        call.reply(true)
    }

    /// Takes away a ball's own speed, size, colour and traits, so that it follows the stats again.
    fn reset_ball(
        call,
        /// The ball to reset.
        ball: Id,
    ) -> DONE => {
        charge_for_stats(call)?;
        let Some(old) = call.game.world.balls.find(ball) else { return call.reply(false) };
        let Ball { id, radius, held, seat, paddle, .. } = old;
        let reset = Ball { id, radius, held, seat, paddle, ..Ball::new(old.position, old.direction) };
        let stats = call.game.seat_stats();
        call.game.world.replace_ball(reset, &stats);
        call.reply(true)
    }
}

fn change_ball(call: &Call, ball: &mut Ball, changes: BallChanges) -> mlua::Result<()> {
    let world = &call.game.world;
    if changes.seat.is_some() {
        *ball = world.passed_to(call.seat(changes.seat)?, *ball);
    }
    changes.apply(ball);
    // A held ball's place on the paddle follows from its position, whichever of the two was changed.
    ball.held =
        ball.held.map(|_| world.paddle_of(ball.seat.into(), ball.paddle.into()).offset_at(ball.position));
    Ok(())
}

/// Charges for the search for a free place, which is long in a crowded field.
fn charge_for_placing(call: &Call, wanted: Ball) -> mlua::Result<()> {
    let world = &call.game.world;
    let Some(placed) = world.balls.find(wanted.id) else { return Ok(()) };
    let places_tried = 1.0 + (16.0 * placed.position.distance(wanted.position)).min(1000.0);
    let cells = world.bricks.layout().cells_in(DVec2::splat(placed.radius.into()));
    budget::charge(4 * cells as i64 * places_tried as i64)
}
