//! The verbs for groups of bricks.

use std::sync::Arc;

use mlua::{Error, Value};
use serde::Deserialize;
use serde_json::json;

use super::brick_fields::{BrickChanges, template};
use super::bricks::{BRICK_LIST, charge_for_bodies, list};
use super::shared::{DONE, HANDLE_OR_FALSE, NOTHING, handle_or_false, queue_cue, too_many};
use crate::pack::{GroupBrickSpec, plan_bricks};
use crate::rules::schema::{
    ANY_NUMBER, COORDINATE, GROUP_BRICK, GROUP_NAME, GROUP_SPIN, PATH, Ty, Typed, optional, required,
};
use crate::rules::{Cue, Json};
use crate::script::api::call::Call;
use crate::script::api::check::{Checker, Fault, FromScript, OrFalse};
use crate::script::api::macros::{entity, verbs};
use crate::script::sandbox::marshal::{maybe_record, records};
use crate::script::sandbox::{budget, plain};
use crate::sim::{
    Brick, Bricks, Frame, Group, Id, MAX_FREE_BRICKS, MAX_GROUP_DEPTH, MAX_GROUPS, Motion, Path, Pose,
};

/// The work of placing one brick afresh.
const BRICK_COST: i64 = 20;

pub const EXAMPLE: &str = r#"
-- A wheel of bricks turns the other way each time that one of them breaks.
game.brick("vane", { points = 20, collider = { shape = "box", corner = 7 } })

game.rule("wheel", {
  on = {
    level_started = function(ctx)
      ctx:spawn_group({ name = "wheel", x = 400, y = 300, spin = 30 }, {
        { brick = "vane", at = { 0, -70 }, size = { 36, 14 }, ring = 8 },
      })
    end,
    brick_broken = function(ctx, event)
      local group = event.group and ctx:group(event.group)
      if group and group.name == "wheel" then
        ctx:set_group(group.id, { spin = -group.spin })
      end
    end,
  },
})
"#;

entity! {
    const GROUP as "Group";
    fn describe_group(group: &'a Group) {
        let (pose, local) = (group.frame.pose, group.local_pose());
    }
    struct GroupChanges;
    fn apply(group: &mut Group, parent: &Frame);

    /// The group's handle.
    required id [Ty::Handle] { get: group.id; }
    /// The name by which it can be found, or nil if it has none.
    optional name [GROUP_NAME] { get: group.name.as_deref(); set(String): group.name = Some(name); }
    /// The handle of the group that it is inside, or nil.
    optional parent [Ty::Handle] { get: group.parent; }
    /// The x of its centre now, in field units from the left. Changing its place moves its path with it.
    required x [COORDINATE] { get: pose.position.x; set(f64): change_pose(group, parent, |pose| pose.position.x = x); }
    /// The y of its centre now, in field units from the top.
    required y [COORDINATE] { get: pose.position.y; set(f64): change_pose(group, parent, |pose| pose.position.y = y); }
    /// How far it is turned clockwise in the field now, from -180 to 180 degrees.
    required angle [ANY_NUMBER] { get: pose.angle; set(f64): change_pose(group, parent, |pose| pose.angle = angle); }
    /// The x of its centre in its parent's frame. With no parent, this is `x`.
    required local_x [COORDINATE] {
        get: local.position.x;
        set(f64): change_pose(group, &Frame::default(), |pose| pose.position.x = local_x);
    }
    /// The y of its centre in its parent's frame.
    required local_y [COORDINATE] {
        get: local.position.y;
        set(f64): change_pose(group, &Frame::default(), |pose| pose.position.y = local_y);
    }
    /// How far it is turned in its parent's frame.
    required local_angle [ANY_NUMBER] {
        get: local.angle;
        set(f64): change_pose(group, &Frame::default(), |pose| pose.angle = local_angle);
    }
    /// How fast it turns clockwise about its centre, in degrees a second.
    required spin [GROUP_SPIN] { get: group.motion.spin; set(f64): group.set_spin(spin); }
    /// The route that its centre follows, or false to stop it where it is. A new route is measured from where it is
    /// now. If only the pace or a circle's radius changes, it keeps its route and how far round that it is.
    optional path [Ty::Either(&[Ty::Record(&PATH), Ty::Bool])] { set(OrFalse<Arc<Path>>): group.set_path(path.0); }
    /// The share of a lap of its path that it has done, or nil if it has no path.
    optional progress [Ty::Number(0.0, 1.0)] { get: group.progress(); set(f64): group.set_progress(progress); }
}

impl FromScript for Arc<Path> {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        let spec = Deserialize::deserialize(Json::convert(checker, ty, value)?).map_err(Error::runtime)?;
        Ok(Arc::new(Path::new(spec).map_err(|(_, message)| Error::runtime(message))?))
    }
}

/// A group as a script names it.
enum GroupArgument {
    Handle(Id),
    Name(String),
}

impl Typed for GroupArgument {
    const TY: Ty = Ty::Either(&[Ty::Handle, GROUP_NAME]);
}

impl FromScript for GroupArgument {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        match ty {
            Ty::Handle => Id::convert(checker, ty, value).map(Self::Handle),
            _ => String::convert(checker, ty, value).map(Self::Name),
        }
    }
}

impl GroupArgument {
    fn find<'a>(&self, bricks: &'a Bricks) -> mlua::Result<Option<&'a Group>> {
        Ok(match self {
            Self::Handle(id) => bricks.group(*id),
            Self::Name(name) => {
                budget::charge(bricks.groups().len() as i64)?;
                bricks.groups().iter().find(|group| group.name.as_ref() == Some(name))
            }
        })
    }
}

verbs! {
    /// Reads a group.
    query group(
        call,
        /// The group's handle, or its name. Of several with that name, it is the oldest.
        group: GroupArgument,
    ) -> optional("group", Ty::Record(&GROUP), "A copy of the group's values, or nil if there is no such group.") => {
        maybe_record(call.lua, group.find(&call.game.world.bricks)?.map(describe_group))
    }

    /// Lists the groups, oldest first. So a level's are in the order that they are written.
    query all_groups(call) -> required("groups", Ty::List(&Ty::Record(&GROUP)), "A copy of each group's values.") => {
        records(call.lua, call.game.world.bricks.groups().iter().map(describe_group))
    }

    /// Reads the path that a group follows.
    query group_path(
        call,
        /// The group's handle or name.
        group: GroupArgument,
    ) -> optional("path", Ty::Record(&PATH), "A copy of the path, or nil if there is none.") => {
        let path = group.find(&call.game.world.bricks)?.and_then(|group| group.motion.path.as_ref());
        path.map_or(NOTHING, |path| plain::json_to_lua(call.lua, &json!(path.spec())))
    }

    /// Lists a group's bricks.
    query group_bricks(
        call,
        /// The group's handle or name.
        group: GroupArgument,
        /// Whether to list those of the groups inside it too.
        nested: bool = false,
    ) -> BRICK_LIST => {
        let bricks = &call.game.world.bricks;
        charge_for_groups(bricks)?;
        let id = group.find(bricks)?.map(|group| group.id);
        let family = id.filter(|_| nested).map_or_else(|| Vec::from_iter(id), |id| bricks.family_of(id));
        let is_member = |group: Id| family.binary_search(&group).is_ok();
        let members = bricks.bodies().filter(|(_, body)| body.placement.group.is_some_and(is_member));
        list(call, members.map(|(brick, _)| *brick))
    }

    /// Lists the bricks that the level's file has in a group, whatever has happened to them since.
    query drawn_group_bricks(
        call,
        /// The group's handle or name.
        group: GroupArgument,
    ) -> required("bricks", Ty::List(&BrickChanges::TY), "For each brick, the table with which `spawn_brick` makes it. Each copy of a `ring` has its own.") => {
        let (world, rules) = (&call.game.world, &call.game.rules);
        let group = group.find(&world.bricks)?;
        let planned = group.and_then(|group| world.plan.groups.get(group.planned? as usize));
        let drawn = planned.map_or(&[][..], |planned| &planned.bricks);
        budget::charge(100 * drawn.len() as i64)?;
        let templates = drawn.iter().map(|written| {
            let brick = Brick { color: written.color, hits: written.hits, ..Brick::new(0, 0) };
            let placement = written.placement(group.map(|group| group.id), None);
            let shape = rules.brick(&written.kind).map(|kind| kind.shape()).unwrap_or_default();
            template(&written.kind, &brick, &placement, shape.collider.as_ref())
        });
        plain::json_to_lua(call.lua, &templates.collect())
    }

    /// Adds a group. It goes when the level ends. Unless told otherwise, it is at its parent's centre, or at the
    /// field's top left corner.
    fn spawn_group(
        call,
        /// The values that it starts with. Its `path` is measured from the place that these give it.
        with: Option<GroupChanges>,
        /// Its bricks, as a level writes them.
        bricks: Option<Json> [Ty::List(&Ty::Record(&GROUP_BRICK))],
        /// The group to put it inside.
        parent: Option<GroupArgument>,
    ) -> required("group", HANDLE_OR_FALSE, "The new group's handle, or false if `parent` is gone.") => {
        let known = &call.game.world.bricks;
        let parent = match parent.map(|parent| parent.find(known)).transpose()? {
            Some(None) => return handle_or_false(None),
            found => found.flatten().map(|parent| parent.id),
        };
        spawn_group(call, with, bricks, parent).and_then(|id| call.reply(id))
    }

    /// Moves, turns or steers a group, with all that is in it. A small move is swept in the next tick, and pushes
    /// balls. After a large one, a ball that is in the way is moved out.
    fn set_group(
        call,
        /// The group's handle or name.
        group: GroupArgument,
        /// The new values. Those that are left out stay as they are.
        changes: GroupChanges,
    ) -> DONE => {
        let world = &mut call.game.world;
        let Some(mut group) = group.find(&world.bricks)?.cloned() else { return call.reply(false) };
        charge_for_groups(&world.bricks)?;
        let parent = world.bricks.frame_of(group.parent);
        changes.apply(&mut group, &parent);
        budget::charge(BRICK_COST * world.change_group(group) as i64)?;
        call.reply(true)
    }
}

/// Changes a group's pose as it is seen from outside `parent`.
fn change_pose(group: &mut Group, parent: &Frame, change: impl Fn(&mut Pose)) {
    let (local, mut pose) = (group.local_pose(), parent.outer(group.local_pose()));
    let old = pose;
    change(&mut pose);
    // Going through the parent's frame and back rounds a little, which must not disturb what was left alone.
    let new = parent.inner(pose);
    group.set_local_pose(Pose {
        position: if pose.position == old.position { local.position } else { new.position },
        angle: if pose.angle == old.angle { local.angle } else { new.angle },
    });
}

fn spawn_group(
    call: &mut Call,
    with: Option<GroupChanges>,
    bricks: Option<Json>,
    parent: Option<Id>,
) -> mlua::Result<Id> {
    let specs = bricks.map(Vec::<GroupBrickSpec>::deserialize).transpose().map_err(Error::runtime)?;
    let bricks = plan_bricks(&specs.unwrap_or_default()).map_err(|fault| Error::runtime(fault.message))?;
    budget::charge(5 * BRICK_COST * (1 + bricks.len() as i64))?;
    let world = &mut call.game.world;
    if world.bricks.groups().len() >= MAX_GROUPS {
        return Err(too_many("groups", MAX_GROUPS));
    }
    if world.bricks.depth_of(parent) >= MAX_GROUP_DEPTH {
        return Err(too_many("groups inside one another", MAX_GROUP_DEPTH));
    }
    if world.bricks.free_count() + bricks.len() > MAX_FREE_BRICKS {
        return Err(too_many("bricks off the grid", MAX_FREE_BRICKS));
    }
    let id = world.new_id();
    let mut group = Group::new(id, None, parent, Motion::default());
    if let Some(changes) = with {
        changes.apply(&mut group, &world.bricks.frame_of(parent));
    }
    world.bricks.add_group(group);
    for brick in &bricks {
        let kind = call.game.rules.brick_kind(&brick.kind);
        if let Some(added) =
            kind.and_then(|kind| call.game.world.add_group_brick(&kind, brick, Some(id), None))
        {
            queue_cue(call, Cue::Arrival(added))?;
        }
    }
    Ok(id)
}

/// Charges for looking at every group, and at every brick that can be in one.
fn charge_for_groups(bricks: &Bricks) -> mlua::Result<()> {
    budget::charge(bricks.groups().len() as i64)?;
    charge_for_bodies(bricks)
}

/// Removes a group with all that is in it. Returns false if there is no such group.
pub(super) fn remove_group(bricks: &mut Bricks, id: Id) -> mlua::Result<bool> {
    if bricks.group(id).is_none() {
        return Ok(false);
    }
    charge_for_groups(bricks)?;
    let before = bricks.all().len();
    bricks.remove_group(id);
    budget::charge(BRICK_COST * (before - bricks.all().len()) as i64).map(|()| true)
}
