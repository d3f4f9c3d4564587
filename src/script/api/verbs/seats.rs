//! The verbs for seats, their paddles and their inputs.

use mlua::{Error, Value};

use super::shared::{DONE, NOTHING, SeatChoice, charge_for_stats, handle_or_false, too_many};
use crate::rules::schema::{ANY_NUMBER, COORDINATE, COUNT, Ty, optional, required};
use crate::rules::{Category, Game, SEAT};
use crate::script::api::macros::{output, verbs};
use crate::script::sandbox::budget;
use crate::script::sandbox::marshal::{added, maybe_record, records};
use crate::sim::{Color, Id, MAX_PADDLES, Name, Paddle, PaddlePlan, SeatInput, Track, angle_of};

const PADDLE_NUMBER: Ty = Ty::Integer(1, MAX_PADDLES as i64);

pub const EXAMPLE: &str = r#"
-- Each hit on a brick scores a point for every seat, and whoever breaks one makes the others' paddles smaller.
game.powerup("pinched", { duration = 5, weight = 0, modifiers = { paddle_width = { mul = 0.7 } } })

game.rule("rivalry", {
  on = {
    brick_hit = function(ctx)
      for _, each in ipairs(ctx:seats()) do
        ctx:add_score(1, each.seat)
      end
    end,
    brick_broken = function(ctx, event)
      for seat = 1, ctx.seat_count do
        if seat ~= event.seat then
          ctx:grant("pinched", seat)
        end
      end
    end,
  },
})
"#;

output! {
    const SEAT_VALUES as "Seat";
    fn describe_seat(game: &Game, seat: usize) {}

    /// The seat's number, counting from 1.
    required seat [SEAT] = seat + 1;
    /// Its score, which is the team's if the mode has `shared_score`.
    required score [COUNT] = game.world.score_of(seat);
    /// The points that it has scored itself. With `shared_score`, points that no seat scored are split evenly.
    required own_score [COUNT] = game.world.own_score_of(seat);
    /// Its lives, which are the team's if the mode has `shared_lives`.
    required lives [COUNT] = game.world.lives_of(seat);
    /// Whether it has run out of lives while the game goes on.
    required out [Ty::Bool] = game.world.is_out(seat);
    /// Whether its goals are open, which they are unless it is out or has the stat `floor`.
    required open [Ty::Bool] = game.world.is_goal_open(Some(seat), &game.stats());
    /// The colour that stands for it.
    required color [Ty::Color] = game.seat_color(seat);
}

output! {
    const PADDLE as "Paddle";
    fn describe_paddle(paddle: &Paddle, in_full: bool) {
        let face = paddle.point_at(0.0, 0.0);
    }

    /// The x of the middle of its face, in field units from the left.
    required x [COORDINATE] = face.x;
    /// The y of the middle of its face, in field units from the top. At the bottom, that is its top edge.
    required y [COORDINATE] = face.y;
    /// Its width along its track, in field units.
    required width [ANY_NUMBER] = paddle.size.x;
    /// Its thickness, in field units.
    required height [ANY_NUMBER] = paddle.size.y;
    /// The way that it faces, in degrees clockwise from straight up. `ctx:paddle` leaves out this and the fields
    /// below in a mode for one seat whose one paddle is at the bottom.
    optional angle [ANY_NUMBER] = added(in_full.then(|| paddle.angle()));
    /// The seat that steers it.
    optional seat [SEAT] = added(in_full.then_some(paddle.seat + 1));
    /// Its place among its seat's paddles, counting from 1.
    optional number [PADDLE_NUMBER] = added(in_full.then_some(paddle.number + 1));
    /// What it runs on.
    optional track [Ty::Choice(&["bottom", "top", "left", "right", "line", "arc"])] =
        added(in_full.then(|| paddle.track.name()));
}

output! {
    const PADDLE_POINT as "PaddlePoint";
    fn describe_point(paddle: &Paddle, offset: f32, height: f32) {
        let point = paddle.point_at(offset, height);
    }

    /// The point's x, in field units from the left.
    required x [COORDINATE] = point.x;
    /// The point's y, in field units from the top.
    required y [COORDINATE] = point.y;
    /// The way that the paddle faces there, in degrees clockwise from straight up.
    required angle [ANY_NUMBER] = angle_of(paddle.normal_at(point.as_dvec2()).as_vec2());
}

output! {
    const INPUT as "Controls";
    fn describe_input(input: &SeatInput) {}

    /// The pointer's x, in field units from the left, or nil unless the pointer steers.
    optional x [COORDINATE] = input.input.pointer;
    /// The pointer's y, in field units from the top, or nil unless the pointer steers.
    optional y [COORDINATE] = input.pointer_y;
    /// The direction of the movement keys, from -1 for left to 1 for right.
    required axis [ANY_NUMBER] = input.input.axis.clamp(-1.0, 1.0);
    /// The direction of the movement keys, from -1 for up to 1 for down.
    required axis_y [ANY_NUMBER] = input.axis_y.clamp(-1.0, 1.0);
    /// Whether the seat is launching its balls.
    required launch [Ty::Bool] = input.input.launch;
}

verbs! {
    /// Lists the seats, in order.
    query seats(call) -> required("seats", Ty::List(&Ty::Record(&SEAT_VALUES)), "A copy of each seat's values.") => {
        let seats = 0..call.game.world.seat_count();
        seats.clone().try_for_each(|_| charge_for_stats(call))?;
        records(call.lua, seats.map(|seat| describe_seat(call.game, seat)))
    }

    /// Makes the rest of this handler act for a seat, as if its event were that seat's. The event's own points still
    /// go where they would have gone.
    query act_for(
        call,
        /// The seat to act for. Nil acts for none, as in a `tick`.
        seat: Option<usize> [SEAT],
    ) => {
        let seat = seat.map(|seat| call.seat(Some(seat))).transpose()?;
        call.running.seat.set(seat);
        call.running.paddle.set(None);
        NOTHING
    }

    /// Tells whose a ball, a capsule, an effect, an actor or a shot is.
    query seat_of(
        call,
        /// The thing to ask about.
        handle: Id,
    ) -> optional("seat", SEAT, "Its seat, or nil if it is gone, or is an actor or a shot that has none.") => {
        let world = &call.game.world;
        let has_the_only_seat = || world.seat_count() == 1 && world.is_actor_or_shot(handle);
        call.reply(world.seat_of(handle).or_else(|| has_the_only_seat().then_some(0)).map(|seat| seat + 1))
    }

    /// Gives a ball, a capsule, an actor or a shot to a seat. A capsule turns to fall towards that seat, and a held
    /// ball goes to its paddle.
    fn set_seat_of(
        call,
        /// The thing to give.
        handle: Id,
        /// The seat that gets it.
        seat: usize [SEAT],
    ) -> DONE => {
        charge_for_stats(call)?;
        let (seat, stats) = (call.seat(Some(seat))?, call.game.seat_stats());
        let done = call.game.world.give_to_seat(handle, seat, &stats);
        call.reply(done)
    }

    /// Changes the colour that stands for a seat.
    fn set_seat_color(
        call,
        /// The new colour. Nil goes back to the mode's.
        color: Option<Color>,
        /// The seat to colour. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
    ) => {
        let (seat, colors) = (call.seat(seat)?, &mut call.game.world.seats.colors);
        match color {
            Some(color) => colors.insert(seat, color),
            None => colors.remove(&seat),
        };
        NOTHING
    }

    /// Reads a paddle. Its size and speed are stats.
    query paddle(
        call,
        /// The seat that it belongs to. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
        /// Which of the seat's paddles. If left out, it is the event's paddle, or else the seat's first.
        number: Option<usize> [PADDLE_NUMBER],
    ) -> required("paddle", Ty::Record(&PADDLE), "A copy of the paddle's place and size.") => {
        charge_for_stats(call)?;
        call.fit_seats();
        let world = &call.game.world;
        let is_ordinary = world.seats.paddles.is_empty() && world.paddle.track == Track::default();
        let in_full = call.game.takes_several_seats() || !is_ordinary;
        maybe_record(call.lua, Some(describe_paddle(&call.paddle(seat, number)?, in_full)))
    }

    /// Lists paddles, with all their fields.
    query paddles(
        call,
        /// The seat whose paddles to list, or "all". If left out, it is `ctx.seat`.
        seat: Option<SeatChoice>,
    ) -> required("paddles", Ty::List(&Ty::Record(&PADDLE)), "A copy of each paddle's values, in order of seat.") => {
        charge_for_stats(call)?;
        call.fit_seats();
        let wanted = SeatChoice::resolve(seat, call)?;
        let paddles = call.game.world.paddles().filter(|&(seat, _)| wanted.is_none_or(|wanted| wanted == seat));
        records(call.lua, paddles.map(|(_, paddle)| describe_paddle(paddle, true)))
    }

    /// Finds a point in front of a paddle, whatever its track.
    query paddle_point(
        call,
        /// How far along the paddle it is, from -1 at the left tip to 1 at the right, as seen from behind.
        offset: f32 [Ty::Number(-1000.0, 1000.0)] = 0,
        /// How far in front of the paddle's face it is, in field units.
        height: f32 [COORDINATE] = 0,
        /// The seat that the paddle belongs to. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
        /// Which of the seat's paddles. If left out, it is the event's paddle, or else the seat's first.
        number: Option<usize> [PADDLE_NUMBER],
    ) -> required("point", Ty::Record(&PADDLE_POINT), "The point, and the way that the paddle faces there.") => {
        charge_for_stats(call)?;
        call.fit_seats();
        maybe_record(call.lua, Some(describe_point(&call.paddle(seat, number)?, offset, height)))
    }

    /// Finds how far a paddle can go each way. Both ends of a whole circle are the point that is opposite the paddle.
    query track_ends(
        call,
        /// The seat that the paddle belongs to. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
        /// Which of the seat's paddles. If left out, it is the event's paddle, or else the seat's first.
        number: Option<usize> [PADDLE_NUMBER],
    ) -> required("ends", Ty::List(&Ty::Record(&PADDLE_POINT)), "The left end and then the right, as seen from behind, level with the paddle's face.") => {
        charge_for_stats(call)?;
        call.fit_seats();
        let paddle = call.paddle(seat, number)?;
        let ends = paddle.at_ends(call.game.world.field());
        records(call.lua, ends.iter().map(|there| describe_point(there, 0.0, 0.0)))
    }

    /// Puts a seat's paddles at once where a pointer at this place would take them. They stay on their tracks.
    fn move_paddle(
        call,
        /// The x to go to, in field units from the left. A paddle on the left or the right side needs none.
        x: Option<f32> [COORDINATE],
        /// The y to go to, in field units from the top. A paddle at the top or the bottom needs none.
        y: Option<f32> [COORDINATE],
        /// The seat whose paddles move. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
        /// With this, only this one of the seat's paddles moves.
        number: Option<usize> [PADDLE_NUMBER],
    ) => {
        if x.or(y).is_none() {
            return Err(Error::runtime("ctx:move_paddle: it needs an `x` or a `y`"));
        }
        charge_for_stats(call)?;
        let chosen = call.paddle(seat, number)?;
        let (stats, field) = (call.game.stats_of(chosen.seat), call.game.world.field());
        for paddle in call.game.world.paddles_mut() {
            if paddle.seat == chosen.seat && (number.is_none() || paddle.number == chosen.number) {
                paddle.move_near([x, y], field, &stats);
            }
        }
        NOTHING
    }

    /// Gives the seats other paddles, from now until they are changed again. A paddle whose track stays the same does
    /// not move.
    fn set_paddles(
        call,
        /// The paddles, as a mode writes them. Nil goes back to the level's or the mode's.
        paddles: Option<Vec<PaddlePlan>>,
    ) => {
        charge_for_stats(call)?;
        budget::charge(500 + call.game.world.balls.len() as i64)?;
        let most_seats = *call.game.mode().seats().end();
        if let Some(message) = paddles.as_ref().and_then(|paddles| PaddlePlan::error_in(paddles, most_seats)) {
            return Err(Error::runtime(format!("ctx:set_paddles: {message}")));
        }
        call.game.world.seats.scripted_tracks = paddles.is_some();
        match paddles {
            Some(paddles) => call.game.lay_tracks(&paddles),
            None => call.game.follow_mode_seating(),
        }
        NOTHING
    }

    /// Puts a new ball on a paddle, with `ball_served`, as the engine does after a lost life.
    fn serve(
        call,
        /// The seat that serves. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
        /// Which of the seat's paddles. If left out, it is the event's paddle, or else the seat's first.
        number: Option<usize> [PADDLE_NUMBER],
    ) -> required("ball", Ty::Handle, "The new ball's handle.") => {
        charge_for_stats(call)?;
        budget::charge(500)?;
        call.fit_seats();
        let (paddle, stats) = (call.paddle(seat, number)?, call.game.seat_stats());
        if call.game.world.balls.len() >= stats[0].max_balls as usize {
            return Err(too_many("balls (see the stat `max_balls`)", stats[0].max_balls as usize));
        }
        handle_or_false(call.game.world.serve_from(paddle.seat, paddle.number, &stats))
    }

    /// Reads what a seat's player is doing in this tick.
    query input(
        call,
        /// The seat to read. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
    ) -> required("input", Ty::Record(&INPUT), "A copy of its pointer and its movement keys.") => {
        maybe_record(call.lua, Some(describe_input(&call.game.world.seats.inputs[call.seat(seat)?])))
    }

    /// Reads how far an action is pressed. Unless it is `analogue` and on a trigger, that is 1 while it is held.
    query action_value(
        call,
        /// The action to read.
        action: Name [Ty::Id(Category::Action)],
        /// The seat to read. If left out, it is `ctx.seat`.
        seat: Option<usize> [SEAT],
    ) -> required("value", Ty::Number(0.0, 1.0), "Its value in this tick, from 0 to 1.") => {
        let (seat, world) = (call.seat(seat)?, &call.game.world);
        let mut values = call.game.analogue_actions().zip(world.seats.inputs[seat].analogue);
        let value = values.find(|&(id, value)| *id == action && value > 0.0).map(|(_, value)| value.min(1.0));
        Ok(Value::Number(value.unwrap_or(world.held_actions_of(seat).contains(&action).into()).into()))
    }
}
