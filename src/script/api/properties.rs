//! The values that a handler reads as fields of `ctx`.

use mlua::{IntoLua, Value};

use super::call::Call;
use crate::rules::schema::{COUNT, DATA, Field, LABEL, Ty, optional, required};
use crate::rules::{Category, SEAT};
use crate::script::sandbox::plain;
use crate::sim::{self, Owner};

pub struct Property {
    pub field: Field,
    pub(super) read: fn(&mut Call) -> mlua::Result<Value>,
}

const AMOUNT: Ty = Ty::Number(0.0, 1e9);
const STATE: Ty = Ty::Map(None, &Ty::Plain);

/// The fields are written as in an `output!`.
macro_rules! properties {
    (|$call:ident| $($(#[doc = $doc:literal])+ $presence:ident $name:ident [$ty:expr] = $value:expr;)+) => {
        &[$(Property {
            field: $presence(stringify!($name), $ty, concat!($($doc),+).trim_ascii()),
            read: |$call| {
                let lua = $call.lua;
                $value.into_lua(lua)
            },
        }),+]
    };
}

pub static PROPERTIES: &[Property] = properties! {
    |call|
    /// This definition's own table of state, which lasts the whole run.
    required state [STATE] = call.state(Owner::Run)?;
    /// This definition's own table of state for the level, which is empty as each level starts.
    required level_state [STATE] = call.state(Owner::Handle(call.game.world.level_handle))?;
    /// This definition's own table of what it remembers from run to run.
    required profile [STATE] = call.state(Owner::PROFILE)?;
    /// How many ticks have passed since the game began. There are 120 in a second.
    required tick [COUNT] = call.game.world.ticks_played();
    /// How many seconds have passed since the game began.
    required time [AMOUNT] = sim::seconds(call.game.world.ticks_played());
    /// How many seconds have passed since the level began.
    required level_time [AMOUNT] = sim::seconds(call.game.world.tick.saturating_sub(call.game.world.level_started));
    /// The score of `ctx.seat`, in points.
    required score [COUNT] = call.game.world.score_of(call.own_seat());
    /// The best score in this mode before this game.
    required best [COUNT] = call.game.best;
    /// How many lives `ctx.seat` has left, including the one in play.
    required lives [COUNT] = call.game.world.lives_of(call.own_seat());
    /// How many balls there are.
    required balls [COUNT] = call.game.world.balls.len();
    /// How many required bricks stand.
    required bricks_left [COUNT] = call.game.world.bricks.required();
    /// How many required bricks and actors there are.
    required required_left [COUNT] = call.game.world.required();
    /// The level's place in the progression, counting from 1.
    required level [COUNT] = call.game.world.level;
    /// How many levels the mode has, or nil if `next_level` chooses them.
    optional level_count [COUNT] = call.game.progression().map(|levels| levels.len());
    /// The direction of the movement keys of `ctx.seat`, from -1 for left to 1 for right. It is 0 while the mouse steers.
    required axis [Ty::Number(-1.0, 1.0)] = match call.own_seat() {
        0 => call.game.world.axis,
        seat => call.game.world.seats.inputs[seat].input.axis.clamp(-1.0, 1.0),
    };
    /// The seat that the handler acts for: its event's, its effect's or its actor's, or else the first.
    required seat [SEAT] = call.own_seat() + 1;
    /// How many seats are playing.
    required seat_count [SEAT] = call.game.world.seat_count();
    /// The seat that has won the game, or nil if none has.
    optional winner [SEAT] = call.game.world.seats.winner.map(|seat| seat + 1);
    /// The name of the level being played.
    required level_name [LABEL] = call.game.world.plan.name.as_str();
    /// The line that tells the player about the level. It can be empty.
    required level_description [LABEL] = call.game.world.plan.description.as_str();
    /// The name of whoever made the level. It can be empty.
    required level_author [LABEL] = call.game.world.plan.author.as_str();
    /// The level's full id, or nil for a generated level.
    optional level_id [Ty::Id(Category::Level)] = call.game.world.plan.id.as_deref();
    /// A copy of the level's `data`.
    required level_data [DATA] = plain::json_to_lua(call.lua, &serde_json::json!(call.game.world.plan.data))?;
    /// The number that decides all that is random in this game.
    required seed [COUNT] = call.game.world.seed as i64;
    /// Whether all that opens through play should be open, as `--unlocked on` asks.
    required unlocked [Ty::Bool] = call.game.added_options.unlocked;
    /// In a daily mode in a window, the date in UTC on which the game began, like 20261225. Otherwise it is nil. The
    /// seed differs from it if the player has asked for another day's game.
    optional today [COUNT] = call.game.added_options.today;
    /// The full id of the mode being played.
    required mode [Ty::Id(Category::Mode)] = &*call.game.mode_definition().id;
    /// The width of the field, in field units.
    required width [AMOUNT] = call.game.world.field().x;
    /// The height of the field, in field units.
    required height [AMOUNT] = call.game.world.field().y;
    /// In a power-up's or an actor's handler, the effect or the actor that the handler runs for.
    optional this [Ty::Handle] = call.running.subject;
};
