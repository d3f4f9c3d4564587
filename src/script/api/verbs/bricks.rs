//! The verbs for bricks. Scripts count columns and rows from 1, and the engine from 0.

use glam::{DVec2, IVec2};
use mlua::Value;

use super::shared::{DONE, HANDLE_OR_FALSE, HITS, handle_or_false, queue_cue};
use crate::rules::schema::{ANY_NUMBER, CELL, COORDINATE, Field, Ty, optional, required};
use crate::rules::{Category, Cue, Rules};
use crate::script::api::call::Call;
use crate::script::api::macros::{entity, input, output, verbs};
use crate::script::sandbox::budget;
use crate::script::sandbox::marshal::{maybe_record, records};
use crate::sim::{Brick, BrickKind, Bricks, Color, Id, Name, Placement, PlannedBrick, Rect, ShapedKind};

const DISTANCE: Ty = Ty::Number(0.0, 1e5);
const BRICK_LIST: Field = required(
    "bricks",
    Ty::List(&Ty::Record(&BRICK)),
    "A copy of each brick's values, row by row from the top left.",
);

pub const EXAMPLE: &str = r#"
-- A brick that a ball breaks damages the bricks around it.
game.rule("splinters", {
  on = {
    brick_broken = function(ctx, event)
      if event.ball then
        for _, brick in ipairs(ctx:neighbours(event.column, event.row)) do
          ctx:damage_brick(brick.id)
        end
      end
    end,
  },
})
"#;

entity! {
    const BRICK as "Brick";
    fn describe_brick(bricks: &'a Bricks, brick: &Brick) {
        let (kind, rect) = (bricks.kind_of(brick), bricks.rect(brick));
    }
    struct BrickChanges;
    fn apply(brick: &mut Brick, bricks: &mut Bricks, rules: &Rules);

    /// The brick's handle.
    required id [Ty::Handle] { get: brick.id; }
    /// The id of its kind. Setting this makes it an undamaged brick of that kind, with the same handle.
    required kind [Ty::Id(Category::Brick)] {
        get: &*kind.id;
        set(Name): change_kind(brick, bricks, rules.brick_kind(&kind));
    }
    /// Its column in the level's grid, counting from 1 at the left.
    required column [CELL] { get: brick.column + 1; }
    /// Its row in the level's grid, counting from 1 at the top.
    required row [CELL] { get: brick.row + 1; }
    /// The x of its centre, in field units from the left.
    required x [COORDINATE] { get: rect.center().x; }
    /// The y of its centre, in field units from the top.
    required y [COORDINATE] { get: rect.center().y; }
    /// Its width, in field units.
    required width [ANY_NUMBER] { get: rect.size().x; }
    /// Its height, in field units.
    required height [ANY_NUMBER] { get: rect.size().y; }
    /// How many more hits break it, which is at most its kind's `hits`. An unbreakable brick has nil.
    optional hits_left [Ty::Integer(1, 1_000_000)] {
        get: bricks.hits_left(brick);
        set(u32): brick.damage = bricks.kind_of(brick).hits.map_or(brick.damage, |hits| hits.saturating_sub(hits_left));
    }
    /// Whether it must go before the level is cleared.
    required required [Ty::Bool] { get: kind.required; }
    /// Its own colour, in place of its kind's colour. It is nil if the brick has none of its own.
    optional color [Ty::Color] { get: brick.color; set(Color): brick.color = Some(color); }
}

output! {
    const POINT as "Point";
    fn describe_point(point: &'a DVec2) {}

    /// The point's x, in field units from the left.
    required x [COORDINATE] = point.x;
    /// The point's y, in field units from the top.
    required y [COORDINATE] = point.y;
}

output! {
    const DRAWN_BRICK as "DrawnBrick";
    fn describe_drawn_brick(brick: &'a PlannedBrick) {}

    /// The id of its kind.
    required kind [Ty::Id(Category::Brick)] = &*brick.kind;
    /// The colour that the level's legend gives it, or nil if there is none.
    optional color [Ty::Color] = brick.color;
}

input! {
    struct Area as "Area" {
        /// The x of the area's centre, in field units from the left.
        x: f64 [COORDINATE],
        /// The y of the area's centre, in field units from the top.
        y: f64 [COORDINATE],
        /// The width of a rectangle around the centre, in field units.
        width: f64 [DISTANCE] = 0,
        /// The height of that rectangle, in field units.
        height: f64 [DISTANCE] = 0,
        /// How far the area reaches beyond its rectangle, in field units. With no rectangle, it is a circle.
        radius: f64 [DISTANCE] = 0,
    }
}

verbs! {
    /// Reads a brick.
    fn brick(
        call,
        /// The brick to read.
        brick: Id,
    ) -> optional("brick", Ty::Record(&BRICK), "A copy of the brick's values, or nil if it is gone.") => {
        let bricks = &call.game.world.bricks;
        maybe_record(call.lua, bricks.get(brick).map(|brick| describe_brick(bricks, brick)))
    }

    /// Reads the brick in a cell.
    fn brick_at(
        call,
        /// The cell's column, counting from 1 at the left.
        column: i32 [CELL],
        /// The cell's row, counting from 1 at the top.
        row: i32 [CELL],
    ) -> optional("brick", Ty::Record(&BRICK), "A copy of the brick's values, or nil if the cell is empty.") => {
        let bricks = &call.game.world.bricks;
        maybe_record(call.lua, bricks.at(column - 1, row - 1).map(|brick| describe_brick(bricks, brick)))
    }

    /// Reads what the level's file has in a cell, whatever has happened there since.
    fn drawn_brick(
        call,
        /// The cell's column, counting from 1 at the left.
        column: i32 [CELL],
        /// The cell's row, counting from 1 at the top.
        row: i32 [CELL],
    ) -> optional("brick", Ty::Record(&DRAWN_BRICK), "The brick that is drawn there, or nil if none is.") => {
        let drawn = &call.game.world.plan.bricks;
        let found = drawn.binary_search_by_key(&(row - 1, column - 1), |brick| (brick.row, brick.column));
        maybe_record(call.lua, found.ok().map(|position| describe_drawn_brick(&drawn[position])))
    }

    /// Lists the bricks.
    fn all_bricks(
        call,
        /// With this, only bricks of this kind are listed.
        kind: Option<Name> [Ty::Id(Category::Brick)],
        /// The list has at most this many bricks. If there are more, it is an even sample of them, which can be as
        /// little as half this long.
        most: Option<usize> [Ty::Integer(1, 1_000_000)],
    ) -> BRICK_LIST => {
        let bricks = &call.game.world.bricks;
        let is_wanted = |known: &BrickKind| kind.as_ref().is_none_or(|kind| *kind == known.id);
        let wanted: Vec<_> = bricks.kinds().iter().map(is_wanted).collect();
        let count: usize = bricks.remaining_kinds().filter(|(known, _)| is_wanted(known)).map(|(_, count)| count).sum();
        let stride = most.map_or(1, |most| count.div_ceil(most).max(1));
        budget::charge(bricks.all().len() as i64 / 2)?;
        list(call, bricks.all().iter().filter(|brick| wanted[brick.kind as usize]).take(count).step_by(stride).copied())
    }

    /// Lists the bricks in the eight cells around one. The cell itself can be empty.
    fn neighbours(
        call,
        /// The middle cell's column, counting from 1 at the left.
        column: i32 [CELL],
        /// The middle cell's row, counting from 1 at the top.
        row: i32 [CELL],
    ) -> BRICK_LIST => {
        let center = IVec2::new(column - 1, row - 1);
        let around = (0..9).map(|n| center + IVec2::new(n % 3 - 1, n / 3 - 1)).filter(|&cell| cell != center);
        list(call, around.filter_map(|cell| call.game.world.bricks.at(cell.x, cell.y).copied()))
    }

    /// Lists the bricks that touch a circle or a rectangle.
    fn bricks_in(
        call,
        /// The part of the field to look in.
        area: Area,
    ) -> BRICK_LIST => {
        let bricks = &call.game.world.bricks;
        let (center, half_size) = (DVec2::new(area.x, area.y), DVec2::new(area.width, area.height) / 2.0);
        let mut found = Vec::new();
        bricks.for_each_near(Rect::around(center, half_size + area.radius), |column, row| {
            let rect = bricks.layout().rect(column, row);
            if Rect::around(rect.center(), rect.size() / 2.0 + half_size).distance(center) <= area.radius {
                found.extend(bricks.at(column, row));
            }
        });
        budget::charge(bricks.layout().cells_in(half_size + area.radius) as i64)?;
        list(call, found.into_iter())
    }

    /// Finds where the centre of a brick in a cell is, whether or not one is there.
    fn cell_center(
        call,
        /// The cell's column, counting from 1 at the left.
        column: i32 [CELL],
        /// The cell's row, counting from 1 at the top.
        row: i32 [CELL],
    ) -> required("point", Ty::Record(&POINT), "The centre, which can be outside the field.") => {
        let center = call.game.world.bricks.layout().rect(column - 1, row - 1).center();
        maybe_record(call.lua, Some(describe_point(&center)))
    }

    /// Adds a brick. A ball that is in the way is moved out.
    fn add_brick(
        call,
        /// The kind of brick to add.
        kind: Name [Ty::Id(Category::Brick)],
        /// The column to put it in, counting from 1 at the left.
        column: i32 [CELL],
        /// The row to put it in, counting from 1 at the top.
        row: i32 [CELL],
        /// Its own colour, in place of its kind's colour.
        color: Option<Color>,
    ) -> required("brick", HANDLE_OR_FALSE, "The new brick's handle, or false if the cell is taken or outside the field.") => {
        let kind = call.game.rules.brick_kind(&kind);
        let world = &mut call.game.world;
        let added = kind.and_then(|kind| {
            let brick = Brick { column: column - 1, row: row - 1, color, ..world.new_brick(&kind) };
            world.place_brick(brick, Placement::default()).ok()
        });
        if let Some(id) = added {
            queue_cue(call, Cue::Arrival(id))?;
        }
        handle_or_false(added)
    }

    /// Replaces, heals or recolours a brick, without any event.
    fn set_brick(
        call,
        /// The brick to change.
        brick: Id,
        /// The new values. Those that are left out stay as they are.
        changes: BrickChanges,
    ) -> DONE => {
        let bricks = &mut call.game.world.bricks;
        let Some(mut brick) = bricks.get(brick).copied() else { return call.reply(false) };
        changes.apply(&mut brick, bricks, &call.game.rules);
        bricks.update(brick);
        call.reply(true)
    }

    /// Hits a brick as a ball would, with the same events and points.
    fn damage_brick(
        call,
        /// The brick to hit.
        brick: Id,
        /// How many hits to take from it.
        hits: u32 [HITS] = 1,
    ) -> DONE => {
        let Some(&brick) = call.game.world.bricks.get(brick) else { return call.reply(false) };
        call.game.world.hit_brick(brick, hits, None);
        call.reply(true)
    }

    /// Breaks a brick, even an unbreakable one, with `brick_broken` and its points.
    fn break_brick(
        call,
        /// The brick to break.
        brick: Id,
    ) -> DONE => {
        let Some(&brick) = call.game.world.bricks.get(brick) else { return call.reply(false) };
        call.game.world.break_brick(brick, None);
        call.reply(true)
    }
}

fn change_kind(brick: &mut Brick, bricks: &mut Bricks, kind: Option<ShapedKind>) {
    if let Some((kind, shape)) = kind {
        *brick = Brick { kind: bricks.register(&kind, &shape), damage: 0, color: None, ..*brick };
    }
}

fn list(call: &Call, found: impl Iterator<Item = Brick>) -> mlua::Result<Value> {
    let mut found: Vec<_> = found.collect();
    budget::charge(100 * found.len() as i64)?;
    found.sort_by_key(|brick| (brick.row, brick.column));
    records(call.lua, found.iter().map(|brick| describe_brick(&call.game.world.bricks, brick)))
}
