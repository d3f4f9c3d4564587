//! An event as a handler sees it. Each handler gets a table of its own, so that one pack cannot
//! leave anything in it for the next.

use mlua::{Error, Lua, LuaString, Table, Value};

use super::schema::{Checker, EventSpec, event_spec};
use super::{Game, plain};
use crate::pack::suggestion;
use crate::sim::{Event, EventKind, Obstacle, Outcome, Side, Subject};

/// For each kind of event, a metatable that makes a mistyped field an error.
pub struct EventTables(Vec<Table>);

impl EventTables {
    pub fn new(lua: &Lua) -> mlua::Result<Self> {
        let strict = |&kind: &EventKind| {
            let guard = move |_: &Lua, (_, name): (Value, LuaString)| {
                let (name, shape) = (name.to_string_lossy(), &event_spec(kind).shape);
                let known = || shape.fields().chain(EventSpec::ADJUSTABLE).map(|field| field.name);
                match known().any(|field| field == name) {
                    true => Ok(()),
                    false => Err(Error::runtime(format!(
                        "`{}` has no field `{name}`{}",
                        kind.name(),
                        suggestion(&name, known())
                    ))),
                }
            };
            let guard = lua.create_function(guard)?;
            let metatable = lua.create_table_from([("__index", &guard), ("__newindex", &guard)])?;
            metatable.raw_set("__metatable", false)?;
            Ok(metatable)
        };
        EventKind::BUILT_IN
            .iter()
            .chain(&[EventKind::Custom])
            .map(strict)
            .collect::<mlua::Result<_>>()
            .map(Self)
    }

    pub fn build(&self, lua: &Lua, game: &Game, event: &Event) -> mlua::Result<Table> {
        let (table, world) = (lua.create_table_with_capacity(0, 12)?, &game.world);
        table.raw_set("points", event.points)?;
        table.raw_set("sparks", event.feedback.sparks)?;
        table.raw_set("shake", event.feedback.shake)?;
        table.raw_set("pitch", event.feedback.pitch)?;
        let shape = &event_spec(event.kind).shape;
        if shape.field("x").is_some() {
            table.raw_set("x", event.at.x)?;
            table.raw_set("y", event.at.y)?;
            table.raw_set("ball", event.ball)?;
            table.raw_set("shot", event.shot)?;
        }
        if shape.field("level").is_some() {
            table.raw_set("level", world.level)?;
            table.raw_set("name", world.plan.name.as_str())?;
            table.raw_set("id", world.plan.id.as_deref())?;
        }
        match &event.subject {
            Subject::None => {}
            Subject::Brick(brick) => {
                table.raw_set("brick", brick.id)?;
                table.raw_set("kind", &*brick.kind)?;
                table.raw_set("column", brick.column + 1)?;
                table.raw_set("row", brick.row + 1)?;
                table.raw_set("hits_left", brick.hits_left)?;
            }
            Subject::Actor { actor, obstacle } => {
                table.raw_set("actor", actor.id)?;
                table.raw_set("kind", &*actor.kind.id)?;
                table.raw_set("hits_left", actor.hits_left())?;
                match *obstacle {
                    Some(Obstacle::Edge(side)) => table.raw_set("side", side_name(side))?,
                    Some(Obstacle::Brick(brick)) => table.raw_set("brick", brick)?,
                    None => {}
                }
            }
            Subject::Action(action) => table.raw_set("action", &**action)?,
            Subject::Card { number, value, .. } => {
                table.raw_set("card", *number)?;
                table.raw_set("value", plain::restore(lua, value)?)?;
            }
            Subject::Wall(side) => table.raw_set("side", side_name(*side))?,
            Subject::Paddle { offset } => table.raw_set("offset", *offset)?,
            Subject::PowerUp { id, effect, caught } => {
                table.raw_set("powerup", &**id)?;
                table.raw_set("effect", *effect)?;
                table.raw_set("caught", (event.kind == EventKind::Collected).then_some(*caught))?;
            }
            Subject::Outcome(outcome) => table.raw_set("won", *outcome == Outcome::Won)?,
            Subject::Batch(batch) => {
                let each = || batch.occurrences.iter();
                super::sandbox::budget::charge(4 * each().len() as i64)?;
                table.raw_set("count", each().len())?;
                table.raw_set("xs", lua.create_sequence_from(each().map(|one| one.at.x))?)?;
                table.raw_set("ys", lua.create_sequence_from(each().map(|one| one.at.y))?)?;
                let handle =
                    |id: Option<u64>| id.map_or(Value::Boolean(false), |id| Value::Integer(id as i64));
                table.raw_set("balls", lua.create_sequence_from(each().map(|one| handle(one.ball)))?)?;
                if shape.field("bricks").is_some() {
                    let bricks = || each().flat_map(|one| &one.brick);
                    table.raw_set("bricks", lua.create_sequence_from(bricks().map(|(id, _)| *id))?)?;
                    table.raw_set("kinds", lua.create_sequence_from(bricks().map(|(_, kind)| &**kind))?)?;
                    table.raw_set("worths", lua.create_sequence_from(each().map(|one| one.points))?)?;
                }
            }
            Subject::Custom { data, .. } => table.raw_set("data", plain::restore(lua, data)?)?,
        }
        table.set_metatable(Some(self.0[event.kind as usize].clone()))?;
        Ok(table)
    }
}

/// Takes over what a handler changed. The error has the field's name and what is wrong with it.
pub fn read_back(checker: &Checker, table: &Table, event: &mut Event) -> Result<(), (&'static str, String)> {
    for field in EventSpec::ADJUSTABLE {
        let value = table.raw_get(field.name).unwrap_or(Value::Nil);
        let checked = checker.check(&field.ty, &value);
        let checked =
            checked.map_err(|fault| (field.name, fault.describe(&format!("event.{}", field.name))))?;
        let number = checked.as_f64().unwrap_or_default() as f32;
        match field.name {
            "points" => event.points = checked.as_i64().unwrap_or_default(),
            "sparks" => event.feedback.sparks = number as u32,
            "shake" => event.feedback.shake = number,
            _ => event.feedback.pitch = number,
        }
    }
    Ok(())
}

fn side_name(side: Side) -> &'static str {
    match side {
        Side::Left => "left",
        Side::Right => "right",
        Side::Top => "top",
        Side::Floor => "floor",
    }
}
