//! An event as a handler sees it. Each handler gets a table of its own, so that one pack cannot
//! leave anything in it for the next.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::{Error, Lua, LuaString, Table, Value};

use super::check::{Checker, Fault};
use super::hints::{event_fields, unknown_event_field};
use super::schema::{EventSpec, event_spec};
use crate::rules::Game;
use crate::script::sandbox::marshal::{added, fields, record};
use crate::script::sandbox::{budget, plain};
use crate::sim::{Event, EventKind, Feedback, Name, Obstacle, Outcome, Side, Subject, angle_of};

pub struct EventTables {
    /// How to build each kind of event's table, indexed by the kind's discriminant.
    kinds: Vec<KindInfo>,
    /// The names of [`EventSpec::ADJUSTABLE`].
    adjustable: Vec<LuaString>,
    /// The last of the packs' own events that a table was built for. They all share one metatable.
    custom_name: Rc<RefCell<Name>>,
}

struct KindInfo {
    /// Makes reading or writing a mistyped field an error.
    metatable: Table,
    has_place: bool,
    has_level: bool,
}

impl KindInfo {
    fn new(lua: &Lua, kind: EventKind, custom_name: Rc<RefCell<Name>>) -> mlua::Result<Self> {
        let shape = &event_spec(kind).shape;
        let guard = lua.create_function(move |_, (event, name): (Table, LuaString)| {
            let name = name.to_string_lossy();
            if event_fields(kind).any(|field| field == name) {
                return Ok(());
            }
            let custom_name = custom_name.borrow();
            let event_name = if kind == EventKind::Custom { &custom_name } else { kind.name() };
            Err(Error::runtime(unknown_event_field(kind, event_name, &name, &carried_keys(&event))))
        })?;
        let metatable = lua.create_table_from([("__index", &guard), ("__newindex", &guard)])?;
        metatable.raw_set("__metatable", false)?;
        Ok(Self {
            metatable,
            has_place: shape.field("x").is_some(),
            has_level: shape.field("level").is_some(),
        })
    }
}

impl EventTables {
    pub fn new(lua: &Lua) -> mlua::Result<Self> {
        let kinds = EventKind::BUILT_IN.iter().chain(&[EventKind::Custom]);
        let custom_name = Rc::<RefCell<Name>>::default();
        Ok(Self {
            custom_name: custom_name.clone(),
            kinds: kinds
                .map(|&kind| KindInfo::new(lua, kind, custom_name.clone()))
                .collect::<mlua::Result<_>>()?,
            adjustable: EventSpec::ADJUSTABLE
                .iter()
                .map(|field| lua.create_string(field.name))
                .collect::<mlua::Result<_>>()?,
        })
    }

    pub fn build(&self, lua: &Lua, game: &Game, event: &Event) -> mlua::Result<Table> {
        let KindInfo { metatable, has_place, has_level } = &self.kinds[event.kind as usize];
        let world = &game.world;
        let Event { points, feedback: Feedback { sparks, shake, pitch }, at, ball, shot, .. } = *event;
        let mut all = Vec::with_capacity(16);
        all.extend(fields![c"points": points, c"sparks": sparks, c"shake": shake, c"pitch": pitch]);
        if *has_place {
            all.extend(fields![c"x": at.x, c"y": at.y, c"ball": ball, c"shot": shot]);
        }
        let has_later_fields = !game.rules.is_release_1;
        if has_later_fields {
            all.extend(event.normal.map(|normal| (c"normal", angle_of(normal).into())));
            all.extend(event.seat.map(|seat| (c"seat", (seat + 1).into())));
            all.extend(event.paddle.map(|paddle| (c"paddle", (paddle + 1).into())));
        }
        if *has_level {
            all.extend(
                fields![c"level": world.level, c"name": &*world.plan.name, c"id": world.plan.id.as_deref()],
            );
        }
        match &event.subject {
            Subject::Brick(brick) => {
                all.extend(fields![c"brick": brick.id, c"kind": &*brick.kind, c"hits_left": brick.hits_left]);
                all.extend(fields![c"column": brick.column + 1, c"row": brick.row + 1]);
                if !brick.is_on_grid {
                    all.extend(fields![c"free": (!brick.has_cell).then_some(true), c"group": brick.group]);
                    all.extend(fields![c"width": brick.size.x, c"height": brick.size.y, c"angle": brick.solid.angle()]);
                }
            }
            Subject::Actor { actor, obstacle } => {
                all.extend(
                    fields![c"actor": actor.id, c"kind": &*actor.kind.id, c"hits_left": actor.hits_left()],
                );
                match obstacle {
                    Some(Obstacle::Edge(side)) => all.extend(fields![c"side": side_name(*side)]),
                    Some(Obstacle::Brick(brick)) => all.extend(fields![c"brick": *brick]),
                    Some(Obstacle::Actor(other, kind)) => {
                        all.extend(fields![c"other": *other, c"other_kind": &**kind])
                    }
                    None => {}
                }
            }
            Subject::Action(action) => all.extend(fields![c"action": &**action]),
            Subject::Card { number, price, .. } => {
                all.extend(fields![c"card": *number]);
                all.extend(price.map(|price| (c"price", price.into())));
            }
            Subject::Wall(side) => all.extend(fields![c"side": side_name(*side)]),
            Subject::ShutGoal(goal) => {
                all.extend(fields![c"side": side_name(Side::Floor), c"goal": goal + 1])
            }
            Subject::Paddle { offset } => all.extend(fields![c"offset": *offset]),
            Subject::PowerUp { id, effect, caught } => {
                let caught = (event.kind == EventKind::Collected).then_some(*caught);
                all.extend(fields![c"powerup": &**id, c"effect": *effect, c"caught": caught]);
            }
            Subject::LostBall { last_seat, goal } if has_later_fields => {
                all.extend(fields![c"last_seat": last_seat + 1, c"goal": goal.map(|goal| goal + 1)])
            }
            Subject::Outcome(outcome) => all.extend(
                fields![c"won": *outcome == Outcome::Won, c"winner": added(world.seats.winner.map(|seat| seat + 1))],
            ),
            Subject::Shift(shift) => all.extend(fields![c"columns_moved": shift.x, c"rows_moved": shift.y]),
            Subject::None | Subject::LostBall { .. } | Subject::Batch(_) | Subject::Custom { .. } => {}
        }
        let table = record(lua, &all)?;
        match &event.subject {
            Subject::Card { value, .. } => table.raw_set("value", plain::restore(lua, value)?)?,
            Subject::Batch(batch) => {
                let each = || batch.occurrences.iter();
                budget::charge(4 * each().len() as i64)?;
                table.raw_set("count", each().len())?;
                table.raw_set("xs", lua.create_sequence_from(each().map(|one| one.at.x))?)?;
                table.raw_set("ys", lua.create_sequence_from(each().map(|one| one.at.y))?)?;
                let handle =
                    |id: Option<u64>| id.map_or(Value::Boolean(false), |id| Value::Integer(id as i64));
                table.raw_set("balls", lua.create_sequence_from(each().map(|one| handle(one.ball)))?)?;
                if has_later_fields && event_spec(event.kind).shape.field("normals").is_some() {
                    let angle = |normal| Value::Number(angle_of(normal));
                    let normals = each().map(|one| one.normal.map_or(Value::Boolean(false), angle));
                    table.raw_set("normals", lua.create_sequence_from(normals)?)?;
                }
                if event_spec(event.kind).shape.field("bricks").is_some() {
                    let bricks = || each().flat_map(|one| &one.brick);
                    table.raw_set("bricks", lua.create_sequence_from(bricks().map(|(id, _)| *id))?)?;
                    table.raw_set("kinds", lua.create_sequence_from(bricks().map(|(_, kind)| &**kind))?)?;
                    table.raw_set("worths", lua.create_sequence_from(each().map(|one| one.points))?)?;
                }
            }
            Subject::Custom { name, data } => {
                self.custom_name.replace(name.clone());
                table.raw_set("data", plain::restore(lua, data)?)?;
            }
            _ => {}
        }
        table.set_metatable(Some(metatable.clone()))?;
        Ok(table)
    }

    /// Copies what a handler changed in the table to the event. The error has the field's name and what is wrong with it.
    pub fn read_back(
        &self,
        checker: &Checker,
        table: &Table,
        event: &mut Event,
    ) -> Result<(), (&'static str, String)> {
        let Feedback { sparks, shake, pitch } = event.feedback;
        let before = [
            Value::Integer(event.points),
            Value::Integer(sparks.into()),
            Value::Number(shake.into()),
            Value::Number(pitch.into()),
        ];
        for ((field, name), before) in EventSpec::ADJUSTABLE.iter().zip(&self.adjustable).zip(before) {
            let value = table.raw_get(name).unwrap_or(Value::Nil);
            if value == before {
                continue;
            }
            let mut copy = || {
                match field.name {
                    "points" => event.points = checker.read(&field.ty, &value)?,
                    "sparks" => event.feedback.sparks = checker.read::<f32>(&field.ty, &value)? as u32,
                    "shake" => event.feedback.shake = checker.read(&field.ty, &value)?,
                    _ => event.feedback.pitch = checker.read(&field.ty, &value)?,
                }
                Ok(())
            };
            copy().map_err(|fault: Fault| (field.name, fault.describe(&format!("event.{}", field.name))))?;
        }
        Ok(())
    }
}

/// The names in the table that an event carries as its `data` or its `value`.
fn carried_keys(event: &Table) -> Vec<String> {
    let carried = ["data", "value"].into_iter().find_map(|field| event.raw_get::<Table>(field).ok());
    let keys = carried.and_then(|table| plain::sorted_keys(&table).ok()).unwrap_or_default();
    keys.iter().map(plain::key_text).collect()
}

fn side_name(side: Side) -> &'static str {
    match side {
        Side::Left => "left",
        Side::Right => "right",
        Side::Top => "top",
        Side::Floor => "floor",
    }
}
