use glam::{DVec2, IVec2};
use mlua::Value;
use serde::Deserialize;

use super::show::cue;
use super::{Args, DONE, handle_or_false, made};
use crate::script::ctx::Call;
use crate::script::marshal::{Entry, fields, maybe_record, records};
use crate::script::sandbox::budget;
use crate::script::schema::{
    ANY_NUMBER, COLUMN, COORDINATE, Field, ROW, Shape, Ty, X, Y, default, optional, required,
};
use crate::script::{Category, Cue};
use crate::sim::{Brick, Bricks, Color, Name, Rect};

const BRICK: Field = required("brick", Ty::Handle, "The brick.");
const KIND: Field = required("kind", Ty::Id(Category::Brick), "A kind of brick.");
const HITS: Ty = Ty::Integer(0, 1_000_000);
const LISTED: Field = required("bricks", Ty::List(&Ty::Record(&BRICK_INFO)), "Copies, in reading order.");

const BRICK_INFO: Shape = Shape {
    name: "Brick",
    groups: &[&[
        required("id", Ty::Handle, "The brick."),
        KIND,
        COLUMN,
        ROW,
        required("x", COORDINATE, "Of its centre."),
        required("y", COORDINATE, "Of its centre."),
        required("width", ANY_NUMBER, "In field units."),
        required("height", ANY_NUMBER, "In field units."),
        optional("hits_left", HITS, "Nil if it is unbreakable."),
        required("required", Ty::Bool, "Whether it must go before the level is cleared."),
        optional("color", Ty::Color, "Nil unless it has one of its own."),
    ]],
};

const BRICK_CHANGES: Shape = Shape {
    name: "BrickChanges",
    groups: &[&[
        optional(
            "kind",
            Ty::Id(Category::Brick),
            "Replaces it with an undamaged one of this kind. The handle stays.",
        ),
        optional("hits_left", Ty::Integer(1, 1_000_000), "At most its kind's `hits`."),
        optional("color", Ty::Color, "In place of its kind's."),
    ]],
};

const POINT: Shape = Shape { name: "Point", groups: &[&[X, Y]] };

const AREA: Shape = Shape {
    name: "Area",
    groups: &[&[
        required("x", COORDINATE, "Of its centre."),
        required("y", COORDINATE, "Of its centre."),
        default("width", Ty::Number(0.0, 1e5), "0", "Of a rectangle."),
        default("height", Ty::Number(0.0, 1e5), "0", "Of a rectangle."),
        default("radius", Ty::Number(0.0, 1e5), "0", "Reaches this far beyond that."),
    ]],
};

verbs! {
    "Reads a brick."
    fn brick(BRICK) -> optional("brick", Ty::Record(&BRICK_INFO), "A copy, or nil if it is gone.") => |call, args| {
        let bricks = &call.game.world.bricks;
        maybe_record(call.lua, bricks.get(args.get(0)?).map(|brick| describe(bricks, brick)))
    };

    "Reads the brick in a cell."
    fn brick_at(COLUMN, ROW) -> optional("brick", Ty::Record(&BRICK_INFO), "A copy, or nil if there is none.") => |call, args| {
        let (bricks, cell) = (&call.game.world.bricks, cell(args, 0)?);
        maybe_record(call.lua, bricks.at(cell.x, cell.y).map(|brick| describe(bricks, brick)))
    };

    "Lists the bricks."
    fn all_bricks(
        optional("kind", Ty::Id(Category::Brick), "Only this kind."),
        optional("most", Ty::Integer(1, 1_000_000), "Of more than this many, an even sample.")
    ) -> LISTED => |call, args| {
        let (bricks, only) = (&call.game.world.bricks, args.get::<Option<&str>>(0)?);
        let wanted: Vec<_> = bricks.kinds().iter().map(|kind| only.is_none_or(|only| *only == *kind.id)).collect();
        let count: usize = bricks.standing().filter(|(kind, _)| only.is_none_or(|only| *only == *kind.id)).map(|(_, count)| count).sum();
        let stride = args.get::<Option<usize>>(1)?.map_or(1, |most| count.div_ceil(most).max(1));
        budget::charge(bricks.all().len() as i64 / 2)?;
        list(call, bricks.all().iter().filter(|brick| wanted[brick.kind as usize]).take(count).step_by(stride).copied())
    };

    "Lists the bricks in the eight cells around one. The cell itself can be empty."
    fn neighbours(COLUMN, ROW) -> LISTED => |call, args| {
        let center = cell(args, 0)?;
        let around = (0..9).map(|n| center + IVec2::new(n % 3 - 1, n / 3 - 1)).filter(|&cell| cell != center);
        list(call, around.filter_map(|cell| call.game.world.bricks.at(cell.x, cell.y).copied()))
    };

    "Lists the bricks that touch a circle or a rectangle."
    fn bricks_in(required("area", Ty::Record(&AREA), "Where to look.")) -> LISTED => bricks_in;

    "Finds where the centre of a brick in a cell is, whether or not one is there."
    fn cell_center(COLUMN, ROW) -> required("point", Ty::Record(&POINT), "It can be outside the field.") => |call, args| {
        let cell = cell(args, 0)?;
        let center = call.game.world.bricks.layout().rect(cell.x, cell.y).center();
        maybe_record(call.lua, Some(fields![c"x": center.x, c"y": center.y]))
    };

    "Adds a brick. A ball that is in the way is moved out."
    fn add_brick(KIND, COLUMN, ROW, optional("color", Ty::Color, "In place of its kind's."))
        -> made("brick", "False if the cell is taken or outside the field.") => |call, args| {
            let (kind, cell, color) = (call.game.rules.brick_kind(&args.name(0)?), cell(args, 1)?, args.get(3)?);
            let added = kind.and_then(|kind| call.game.world.add_brick(&kind, cell.x, cell.y, color));
            added.map(|id| cue(call, Cue::Arrival(id))).transpose()?;
            handle_or_false(added)
        };

    "Replaces, heals or recolours a brick, without any event."
    fn set_brick(BRICK, required("changes", Ty::Record(&BRICK_CHANGES), "What is left out stays.")) -> DONE => set_brick;

    "Hits a brick as a ball would, with the same events and points."
    fn damage_brick(BRICK, default("hits", HITS, "1", "Left out: 1.")) -> DONE => |call, args| {
        let (brick, hits) = (call.game.world.bricks.get(args.get(0)?).copied(), args.get(1)?);
        let done = brick.map(|brick| call.game.world.hit_brick(brick, hits, None));
        call.reply(done.is_some())
    };

    "Breaks a brick, even an unbreakable one, with `brick_broken` and its points."
    fn break_brick(BRICK) -> DONE => |call, args| {
        let brick = call.game.world.bricks.get(args.get(0)?).copied();
        let done = brick.map(|brick| call.game.world.break_brick(brick, None));
        call.reply(done.is_some())
    };
}

/// Scripts count columns and rows from 1.
fn cell(args: &Args, first: usize) -> mlua::Result<IVec2> {
    Ok(IVec2::new(args.get(first)?, args.get(first + 1)?) - 1)
}

fn bricks_in(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    #[derive(Deserialize)]
    struct Area {
        x: f64,
        y: f64,
        width: f64,
        height: f64,
        radius: f64,
    }
    let Area { x, y, width, height, radius } = args.get(0)?;
    let (bricks, center, half_size) =
        (&call.game.world.bricks, DVec2::new(x, y), DVec2::new(width, height) / 2.0);
    let mut found = Vec::new();
    bricks.for_each_near(Rect::around(center, half_size + radius), |column, row| {
        let rect = bricks.layout().rect(column, row);
        if Rect::around(rect.center(), rect.size() / 2.0 + half_size).distance(center) <= radius {
            found.extend(bricks.at(column, row));
        }
    });
    budget::charge(bricks.layout().cells_in(half_size + radius) as i64)?;
    list(call, found.into_iter())
}

fn set_brick(call: &mut Call, args: &Args) -> mlua::Result<Value> {
    #[derive(Deserialize)]
    struct Changes {
        kind: Option<Name>,
        hits_left: Option<u32>,
        color: Option<Color>,
    }
    let (changes, bricks): (Changes, _) = (args.get(1)?, &mut call.game.world.bricks);
    let Some(mut brick) = bricks.get(args.get(0)?).copied() else { return call.reply(false) };
    if let Some(kind) = changes.kind.and_then(|id| call.game.rules.brick_kind(&id)) {
        brick = Brick { kind: bricks.register(&kind), damage: 0, color: None, ..brick };
    }
    if let Some((hits_left, hits)) = changes.hits_left.zip(bricks.kind_of(&brick).hits) {
        brick.damage = hits.saturating_sub(hits_left);
    }
    bricks.update(Brick { color: changes.color.or(brick.color), ..brick });
    call.reply(true)
}

fn list(call: &Call, found: impl Iterator<Item = Brick>) -> mlua::Result<Value> {
    let mut found: Vec<_> = found.collect();
    budget::charge(100 * found.len() as i64)?;
    found.sort_by_key(|brick| (brick.row, brick.column));
    records(call.lua, found.iter().map(|brick| describe(&call.game.world.bricks, brick)))
}

fn describe<'a>(bricks: &'a Bricks, brick: &Brick) -> [Entry<'a>; 11] {
    let (kind, rect) = (bricks.kind_of(brick), bricks.rect(brick));
    fields![
        c"id": brick.id,
        c"kind": &*kind.id,
        c"column": brick.column + 1,
        c"row": brick.row + 1,
        c"x": rect.center().x,
        c"y": rect.center().y,
        c"width": rect.size().x,
        c"height": rect.size().y,
        c"hits_left": bricks.hits_left(brick),
        c"required": kind.required,
        c"color": brick.color,
    ]
}
