//! A brick's fields, as scripts read and change them.

use glam::{DVec2, Vec2};
use mlua::Value;
use serde_json::json;

use crate::rules::schema::{ANY_NUMBER, BOUNCE, BRICK_HITS, CELL, COLLIDER, COORDINATE, LENGTH, Ty};
use crate::rules::{Category, Json, Rules};
use crate::script::api::check::OrFalse;
use crate::script::api::macros::entity;
use crate::script::sandbox::marshal::{Entry, maybe_record, records};
use crate::sim::{Brick, Bricks, Collider, Color, Id, MAX_OFFSET, Name, Placement, Pose};

/// How many fields a brick had in release 1. They come first.
const PLAIN_FIELDS: usize = 11;

entity! {
    pub(super) const BRICK as "Brick";
    fn describe_brick(bricks: &'a Bricks, brick: &Brick) {
        let (kind, pose, size) = (bricks.kind_of(brick), bricks.pose(brick), bricks.size(brick));
        let body = bricks.body(brick);
        let grouped = body.map(|body| &body.placement).filter(|placement| placement.group.is_some());
    }
    struct BrickChanges;
    fn apply(edit: &mut BrickEdit);

    /// The brick's handle.
    required id [Ty::Handle] { get: brick.id; }
    /// The id of its kind. Setting this makes it an undamaged brick of that kind, with the same handle and place.
    required kind [Ty::Id(Category::Brick)] { get: &*kind.id; set(Name): edit.set_kind(&kind); }
    /// Its column in the level's grid, counting from 1 at the left. For a `free` brick, it is that of the cell under
    /// its centre. Setting this or `row` puts it in that cell.
    required column [CELL] { get: brick.column + 1; set(i32): edit.set_cell(column - 1, edit.brick.row); }
    /// Its row in the level's grid, counting from 1 at the top.
    required row [CELL] { get: brick.row + 1; set(i32): edit.set_cell(edit.brick.column, row - 1); }
    /// The x of its centre, in field units from the left. Changing this or `y` takes it out of its cell.
    required x [COORDINATE] { get: pose.position.x; set(f64): edit.move_in_field(0, x); }
    /// The y of its centre, in field units from the top.
    required y [COORDINATE] { get: pose.position.y; set(f64): edit.move_in_field(1, y); }
    /// Its width when it is not turned, in field units. Setting this or `height` scales its shape.
    required width [LENGTH] { get: size.x; set(f32): edit.size[0] = Some(width); }
    /// Its height when it is not turned, in field units.
    required height [LENGTH] { get: size.y; set(f32): edit.size[1] = Some(height); }
    /// How many more hits break it, which is at most its own `hits`, or else its kind's. An unbreakable brick has nil.
    optional hits_left [BRICK_HITS] { get: bricks.hits_left(brick); set(u32): edit.hits_left = Some(hits_left); }
    /// Whether it must go before the level is cleared.
    required required [Ty::Bool] { get: kind.required; }
    /// Its own colour, in place of its kind's colour. It is nil if the brick has none of its own.
    optional color [Ty::Color] { get: brick.color; set(Color): edit.brick.color = Some(color); }
    /// How many hits break it when it is whole, or nil if its kind decides that. Setting this also mends it, and
    /// makes an unbreakable brick breakable.
    optional hits [BRICK_HITS] { get: brick.hits; set(u32): (edit.brick.hits, edit.brick.damage) = (Some(hits), 0); }
    /// It is true if the brick holds no cell, and otherwise nil.
    optional free [Ty::Bool] { get: (!brick.has_cell()).then_some(true); }
    /// What sort of shape it is hit as. It is nil for a plain box that fills its cell.
    optional shape [Ty::Choice(&["circle", "box", "polygon", "arc"])] {
        get: body.map(|body| shape_name(bricks.collider_of(brick, &body.placement)));
    }
    /// The shape that it is hit as, or false for its kind's.
    optional collider [Ty::Either(&[Ty::Record(&COLLIDER), Ty::Bool])] {
        set(OrFalse<Collider>): (edit.placement.shape.collider, edit.is_reshaped) = (collider.0, true);
    }
    /// The share of a ball's speed towards it that the ball leaves with, or nil if the ball keeps its speed. Setting
    /// this to false gives it its kind's.
    optional bounce [Ty::Either(&[BOUNCE, Ty::Bool])] {
        get: body.and_then(|body| body.bounce);
        set(OrFalse<f32>): edit.placement.shape.bounce = bounce.0;
    }
    /// How far it is turned clockwise in the field, from -180 to 180 degrees. It is nil if `shape` is.
    optional angle [ANY_NUMBER] { get: body.map(|_| pose.angle); set(f64): edit.turn_in_field(angle); }
    /// The handle of the group that carries it, or nil. Setting this leaves it where it is in the field. With false,
    /// it leaves its group.
    optional group [Ty::Either(&[Ty::Handle, Ty::Bool])] {
        get: grouped.and_then(|placement| placement.group);
        set(OrFalse<Id>): edit.set_group(group.0);
    }
    /// The x of its centre in its group's frame, or nil if it has no group.
    optional local_x [COORDINATE] {
        get: grouped.and_then(|placement| placement.at).map(|at| at.x);
        set(f64): edit.placement.at = Some(edit.local_pose().position.with_x(local_x));
    }
    /// The y of its centre in its group's frame, or nil if it has no group.
    optional local_y [COORDINATE] {
        get: grouped.and_then(|placement| placement.at).map(|at| at.y);
        set(f64): edit.placement.at = Some(edit.local_pose().position.with_y(local_y));
    }
    /// How far it is turned in its group's frame, or nil if it has no group.
    optional local_angle [ANY_NUMBER] {
        get: grouped.map(|placement| placement.angle);
        set(f64): edit.placement.angle = Pose::wrapped(local_angle);
    }
}

/// Makes a brick's table, or nil from `None`.
pub(super) fn brick_table(lua: &mlua::Lua, bricks: &Bricks, brick: Option<&Brick>) -> mlua::Result<Value> {
    match brick {
        Some(brick) if is_plain(brick) => maybe_record(lua, Some(describe_plain(bricks, brick))),
        _ => maybe_record(lua, brick.map(|brick| describe_brick(bricks, brick))),
    }
}

pub(super) fn brick_tables(lua: &mlua::Lua, bricks: &Bricks, list: &[Brick]) -> mlua::Result<Value> {
    match list.iter().all(is_plain) {
        true => records(lua, list.iter().map(|brick| describe_plain(bricks, brick))),
        false => records(lua, list.iter().map(|brick| describe_brick(bricks, brick))),
    }
}

fn is_plain(brick: &Brick) -> bool {
    brick.is_on_grid() && brick.hits.is_none()
}

/// A table is charged for its nil fields too. Leaving them out keeps a plain brick as cheap as it was in release 1.
fn describe_plain<'a>(bricks: &'a Bricks, brick: &Brick) -> [Entry<'a>; PLAIN_FIELDS] {
    let all = describe_brick(bricks, brick);
    std::array::from_fn(|field| all[field])
}

fn shape_name(collider: Option<&Collider>) -> &'static str {
    match collider {
        None | Some(Collider::Box { .. }) => "box",
        Some(Collider::Circle { .. }) => "circle",
        Some(Collider::Polygon(_)) => "polygon",
        Some(Collider::Arc { .. }) => "arc",
    }
}

/// The changes with which `spawn_brick` makes such a brick. `kind_collider` is that of its kind.
pub(super) fn template(
    kind: &str,
    brick: &Brick,
    placement: &Placement,
    kind_collider: Option<&Collider>,
) -> Json {
    let &Placement { at, group, angle, size, ref shape, .. } = placement;
    let mut fields = match (at, group) {
        (Some(at), Some(_)) => {
            json!({ "group": group, "local_x": at.x, "local_y": at.y, "local_angle": angle })
        }
        (Some(at), None) => json!({ "x": at.x, "y": at.y, "angle": angle }),
        (None, _) => json!({ "column": brick.column + 1, "row": brick.row + 1, "angle": angle }),
    };
    // A size that came without the collider would scale it.
    let collider = shape.collider.as_ref().or(kind_collider.filter(|_| size.is_some()));
    let others = [
        ("kind", json!(kind)),
        ("width", json!(size.map(|size| size.x))),
        ("height", json!(size.map(|size| size.y))),
        ("collider", json!(collider)),
        ("color", json!(brick.color.map(|color| color.to_string()))),
        ("hits", json!(brick.hits)),
        ("bounce", json!(shape.bounce)),
    ];
    for (key, value) in others.into_iter().filter(|(_, value)| !value.is_null()) {
        fields[key] = value;
    }
    fields
}

/// A copy of a brick while a script's changes are made to it.
pub(super) struct BrickEdit<'a> {
    bricks: &'a mut Bricks,
    rules: &'a Rules,
    brick: Brick,
    placement: Placement,
    // These depend on fields that come later, so they are applied last.
    size: [Option<f32>; 2],
    hits_left: Option<u32>,
    is_reshaped: bool,
}

impl BrickChanges {
    /// The group that the brick is to join.
    pub(super) fn new_group(&self) -> Option<Id> {
        self.group.as_ref()?.0
    }

    /// The brick and its placement with these changes made. The error says why they cannot be.
    pub(super) fn applied_to(
        self,
        (brick, placement): (Brick, Placement),
        bricks: &mut Bricks,
        rules: &Rules,
    ) -> Result<(Brick, Placement), String> {
        let leaves_cell = [self.x, self.y, self.local_x, self.local_y].iter().any(Option::is_some);
        if (self.column.is_some() || self.row.is_some()) && (leaves_cell || self.new_group().is_some()) {
            return Err(
                "give a brick either a `column` and a `row`, or a place and a `group`, not both".to_owned()
            );
        }
        let mut edit = BrickEdit {
            bricks,
            rules,
            brick,
            placement,
            size: [None; 2],
            hits_left: None,
            is_reshaped: false,
        };
        self.apply(&mut edit);
        if let Some((hits_left, hits)) = edit.hits_left.zip(edit.bricks.hits_of(&edit.brick)) {
            edit.brick.damage = hits.saturating_sub(hits_left);
        }
        edit.resize()?;
        Ok((edit.brick, edit.placement))
    }
}

impl BrickEdit<'_> {
    fn set_kind(&mut self, id: &Name) {
        if let Some((kind, shape)) = self.rules.brick_kind(id) {
            let kind = self.bricks.register(&kind, &shape);
            self.brick = Brick { kind, damage: 0, color: None, hits: None, ..self.brick };
        }
    }

    fn set_cell(&mut self, column: i32, row: i32) {
        self.set_group(None);
        (self.brick.column, self.brick.row) = (column, row);
        (self.placement.at, self.placement.planned) = (None, None);
    }

    fn set_group(&mut self, group: Option<Id>) {
        if group != self.placement.group {
            let pose = self.bricks.frame_of(group).inner(self.field_pose());
            (self.placement.group, self.placement.angle) = (group, pose.angle);
            self.move_locally(pose.position);
        }
    }

    fn local_pose(&self) -> Pose {
        let in_cell = || self.bricks.layout().rect(self.brick.column, self.brick.row).center();
        Pose { position: self.placement.at.unwrap_or_else(in_cell), angle: self.placement.angle }
    }

    fn field_pose(&self) -> Pose {
        self.bricks.frame_of(self.placement.group).outer(self.local_pose())
    }

    fn move_in_field(&mut self, axis: usize, to: f64) {
        let mut pose = self.field_pose();
        if pose.position[axis] != to {
            pose.position[axis] = to;
            self.move_locally(self.bricks.frame_of(self.placement.group).inner(pose).position);
        }
    }

    fn move_locally(&mut self, to: DVec2) {
        self.placement.at = Some(to.clamp(DVec2::splat(-MAX_OFFSET), DVec2::splat(MAX_OFFSET)));
    }

    fn turn_in_field(&mut self, angle: f64) {
        self.placement.angle = Pose::wrapped(angle - self.bricks.frame_of(self.placement.group).pose.angle);
    }

    /// Gives it the width and the height that were asked for. A collider that came with them is taken as it is.
    fn resize(&mut self) -> Result<(), String> {
        let [width, height] = self.size;
        let Some(first) = width.or(height) else { return Ok(()) };
        let collider = self.bricks.collider_of(&self.brick, &self.placement).cloned();
        let old = self.placement.size.unwrap_or(self.bricks.default_size());
        let mut size = Vec2::new(width.unwrap_or(old.x), height.unwrap_or(old.y));
        match collider {
            Some(Collider::Circle { radius: None }) => size = Vec2::new(first, height.unwrap_or(first)),
            None | Some(Collider::Box { .. }) => {}
            Some(collider) if !self.is_reshaped => {
                let resized = collider.resized(width, height).map_err(|error| error.to_string())?;
                self.placement.shape.collider = Some(resized);
            }
            Some(_) => {}
        }
        let is_usual = self.placement.at.is_none() && size == self.bricks.default_size();
        self.placement.size = Some(size).filter(|_| !is_usual);
        Ok(())
    }
}
