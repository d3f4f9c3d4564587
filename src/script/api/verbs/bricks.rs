//! The verbs for bricks. Scripts count columns and rows from 1, and the engine from 0.

use glam::{DVec2, IVec2};
use mlua::{Error, Value};

use super::brick_fields::{BRICK, BrickChanges, brick_table, brick_tables, template};
use super::shared::{DONE, HANDLE_OR_FALSE, HITS, NOTHING, handle_or_false, queue_cue, too_many};
use crate::rules::schema::{ANY_NUMBER, CELL, COORDINATE, Field, Ty, Typed, optional, required};
use crate::rules::{Category, Cue};
use crate::script::api::call::Call;
use crate::script::api::macros::{input, output, verbs};
use crate::script::sandbox::marshal::maybe_record;
use crate::script::sandbox::{budget, plain};
use crate::sim::{
    Brick, BrickKind, Bricks, Color, Id, MAX_FREE_BRICKS, Name, Placement, PlannedBrick, Rect, Refusal, Solid,
};

const DISTANCE: Ty = Ty::Number(0.0, 1e5);
/// The work of testing or placing one brick that is not a plain box in a cell.
pub(super) const SHAPE_COST: i64 = 100;
pub(super) const BRICK_LIST: Field = required(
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
    pub(super) struct Area as "Area" {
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
        /// How far the rectangle is turned clockwise about its centre, in degrees.
        angle: f64 [ANY_NUMBER] = 0,
    }
}

impl Area {
    pub(super) fn solid(&self) -> Solid {
        let half_size = DVec2::new(self.width, self.height) / 2.0;
        Solid::round_box(DVec2::new(self.x, self.y), half_size, self.radius, self.angle)
    }
}

verbs! {
    /// Reads a brick.
    query brick(
        call,
        /// The brick to read.
        brick: Id,
    ) -> optional("brick", Ty::Record(&BRICK), "A copy of the brick's values, or nil if it is gone.") => {
        let bricks = &call.game.world.bricks;
        brick_table(call.lua, bricks, bricks.get(brick))
    }

    /// Reads all that is needed to make a brick again, in the same place and with the same shape.
    query brick_template(
        call,
        /// The brick to read.
        brick: Id,
    ) -> optional("with", BrickChanges::TY, "A table for `spawn_brick`, which has its `kind` too, or nil if it is gone.") => {
        let bricks = &call.game.world.bricks;
        let Some(brick) = bricks.get(brick) else { return NOTHING };
        budget::charge(SHAPE_COST)?;
        let collider = bricks.shapes()[brick.kind as usize].collider.as_ref();
        plain::json_to_lua(call.lua, &template(&bricks.kind_of(brick).id, brick, &bricks.placement(brick), collider))
    }

    /// Reads the brick that holds a cell, or else the oldest `free` brick whose centre is over it.
    query brick_at(
        call,
        /// The cell's column, counting from 1 at the left.
        column: i32 [CELL],
        /// The cell's row, counting from 1 at the top.
        row: i32 [CELL],
    ) -> optional("brick", Ty::Record(&BRICK), "A copy of the brick's values, or nil if the cell is empty.") => {
        let bricks = &call.game.world.bricks;
        charge_for_bodies(bricks)?;
        brick_table(call.lua, bricks, bricks.over_cell(column - 1, row - 1))
    }

    /// Reads what the level's file has in a cell, whatever has happened there since.
    query drawn_brick(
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
    query all_bricks(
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

    /// Lists the bricks in the eight cells around one. The cell itself can be empty. A `free` brick is listed if it
    /// reaches into those cells, unless its centre is in the middle one.
    query neighbours(
        call,
        /// The middle cell's column, counting from 1 at the left.
        column: i32 [CELL],
        /// The middle cell's row, counting from 1 at the top.
        row: i32 [CELL],
    ) -> BRICK_LIST => {
        let center = IVec2::new(column - 1, row - 1);
        let around = (0..9).map(|n| center + IVec2::new(n % 3 - 1, n / 3 - 1)).filter(|&cell| cell != center);
        let bricks = &call.game.world.bricks;
        let rect = |cell: IVec2| bricks.layout().rect(cell.x, cell.y);
        let block = Solid::upright(rect(center - 1).union(rect(center + 1)));
        let mut found = touching(bricks, &block, |brick| !brick.has_cell() && IVec2::new(brick.column, brick.row) != center)?;
        found.extend(around.filter_map(|cell| bricks.at(cell.x, cell.y)));
        list(call, found.into_iter())
    }

    /// Lists the bricks that touch a circle or a rectangle.
    query bricks_in(
        call,
        /// The part of the field to look in.
        area: Area,
    ) -> BRICK_LIST => {
        let bricks = &call.game.world.bricks;
        let (center, half_size) = (DVec2::new(area.x, area.y), DVec2::new(area.width, area.height) / 2.0);
        let solid = area.solid();
        let mut found = touching(bricks, &solid, |_| true)?;
        let is_upright = area.angle == 0.0;
        let reach = if is_upright { half_size + area.radius } else { solid.bounds().size() / 2.0 };
        let mut tested = 0;
        bricks.for_each_near(Rect::around(center, reach), |column, row| {
            let rect = bricks.layout().rect(column, row);
            let touches = if is_upright {
                Rect::around(rect.center(), rect.size() / 2.0 + half_size).distance(center) <= area.radius
            } else {
                tested += 1;
                solid.overlaps(&Solid::upright(rect))
            };
            found.extend(bricks.at(column, row).filter(|_| touches));
        });
        budget::charge(bricks.layout().cells_in(reach) as i64 + SHAPE_COST * tested)?;
        list(call, found.into_iter())
    }

    /// Finds where the centre of a brick in a cell is, whether or not one is there.
    query cell_center(
        call,
        /// The cell's column, counting from 1 at the left.
        column: i32 [CELL],
        /// The cell's row, counting from 1 at the top.
        row: i32 [CELL],
    ) -> required("point", Ty::Record(&POINT), "The centre, which can be outside the field.") => {
        let center = call.game.world.bricks.layout().rect(column - 1, row - 1).center();
        maybe_record(call.lua, Some(describe_point(&center)))
    }

    /// Adds a brick in a cell. A ball that is in the way is moved out.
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
        let Some(kind) = call.game.rules.brick_kind(&kind) else { return handle_or_false(None) };
        let world = &mut call.game.world;
        let brick = Brick { column: column - 1, row: row - 1, color, ..world.new_brick(&kind) };
        charge_for_bodies(&world.bricks)?;
        // The cell is as taken as `brick_at` says.
        if world.bricks.over_cell(brick.column, brick.row).is_some_and(|other| !other.has_cell()) {
            return handle_or_false(None);
        }
        add(call, brick, Placement::default())
    }

    /// Adds a brick anywhere, even over others. Unless told otherwise, it is at the centre of its `group`, or of the
    /// field. A ball that is in the way is moved out.
    fn spawn_brick(
        call,
        /// The kind of brick to add.
        kind: Name [Ty::Id(Category::Brick)],
        /// The values that it starts with.
        with: Option<BrickChanges>,
    ) -> required("brick", HANDLE_OR_FALSE, "The new brick's handle, or false if its `group` is gone, or its cell is taken or outside the field.") => {
        let Some(kind) = call.game.rules.brick_kind(&kind) else { return handle_or_false(None) };
        let world = &mut call.game.world;
        let group = with.as_ref().and_then(BrickChanges::new_group);
        let at = if group.is_some() { DVec2::ZERO } else { world.field().as_dvec2() / 2.0 };
        let mut new = (world.new_brick(&kind), Placement { at: Some(at), group, ..Placement::default() });
        if let Some(changes) = with {
            new = changes.applied_to(new, &mut world.bricks, &call.game.rules).map_err(Error::runtime)?;
        }
        let (brick, mut placement) = new;
        let drawn = group.and_then(|id| world.plan.groups.get(world.bricks.group(id)?.planned? as usize));
        budget::charge(SHAPE_COST + drawn.map_or(0, |drawn| drawn.bricks.len() as i64 / 4))?;
        placement.planned = world.planned_place(&placement);
        add(call, brick, placement)
    }

    /// Replaces, heals, recolours, moves, turns or reshapes a brick, without any event. A small move is swept in the
    /// next tick, and pushes balls. After any other change, a ball that is in the way is moved out.
    fn set_brick(
        call,
        /// The brick to change.
        brick: Id,
        /// The new values. Those that are left out stay as they are.
        changes: BrickChanges,
    ) -> required("done", Ty::Bool, "Whether it was done. Nothing is if the brick or its new `group` is gone, or if its new cell is taken or outside the field.") => {
        let world = &mut call.game.world;
        let Some(&old) = world.bricks.get(brick) else { return call.reply(false) };
        let old = (old, world.bricks.placement(&old));
        let (brick, placement) = changes.applied_to(old, &mut world.bricks, &call.game.rules).map_err(Error::runtime)?;
        if placement != Placement::default() {
            budget::charge(SHAPE_COST)?;
        }
        let is_done = was_placed(world.change_brick(brick, placement))?;
        call.reply(is_done)
    }

    /// Moves every brick that holds a cell by whole cells, all at once. A ball that is in the way is moved out.
    fn shift_bricks(
        call,
        /// How many columns to the right they go.
        columns: i32 [CELL],
        /// How many rows down they go.
        rows: i32 [CELL],
    ) -> required("done", Ty::Bool, "Whether it was done. No brick moves if any would leave the field.") => {
        budget::charge(SHAPE_COST / 2 * call.game.world.bricks.all().len() as i64)?;
        let is_done = call.game.world.shift_bricks(IVec2::new(columns, rows));
        call.reply(is_done)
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

fn add(call: &mut Call, brick: Brick, placement: Placement) -> mlua::Result<Value> {
    let added = was_placed(call.game.world.place_brick(brick, placement))?.then_some(brick.id);
    if let Some(id) = added {
        queue_cue(call, Cue::Arrival(id))?;
    }
    handle_or_false(added)
}

fn was_placed<T>(result: Result<T, Refusal>) -> mlua::Result<bool> {
    match result {
        Err(Refusal::TooMany) => Err(too_many("bricks off the grid", MAX_FREE_BRICKS)),
        other => Ok(other.is_ok()),
    }
}

/// Charges for a look at each brick that is not a plain box in a cell.
pub(super) fn charge_for_bodies(bricks: &Bricks) -> mlua::Result<()> {
    budget::charge(bricks.bodies().len() as i64 / 4)
}

/// Of the bricks that are not plain boxes in cells, those that are wanted and touch `area`.
fn touching(bricks: &Bricks, area: &Solid, is_wanted: impl Fn(&Brick) -> bool) -> mlua::Result<Vec<Brick>> {
    charge_for_bodies(bricks)?;
    let (mut found, bounds) = (Vec::new(), area.bounds());
    for (brick, body) in
        bricks.bodies().filter(|(brick, body)| body.bounds.overlaps(bounds) && is_wanted(brick))
    {
        // Most of those in a large area are plainly inside it, which is much quicker to tell.
        let is_inside = [body.bounds.min, body.bounds.max]
            .iter()
            .flat_map(|corner| [corner.with_x(body.bounds.min.x), corner.with_x(body.bounds.max.x)])
            .all(|corner| area.separation(corner).0 <= 0.0);
        budget::charge(if is_inside { SHAPE_COST / 10 } else { SHAPE_COST })?;
        if is_inside || area.overlaps(&body.solid) {
            found.push(*brick);
        }
    }
    Ok(found)
}

pub(super) fn list(call: &Call, found: impl Iterator<Item = Brick>) -> mlua::Result<Value> {
    let mut found: Vec<_> = found.collect();
    budget::charge(100 * found.len() as i64)?;
    found.sort_by_key(|brick| (brick.row, brick.column, brick.id));
    brick_tables(call.lua, &call.game.world.bricks, &found)
}
