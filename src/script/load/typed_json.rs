//! Walks checked JSON together with its type.

use crate::rules::Json;
use crate::rules::schema::{Presence, Ty};
use crate::script::api::check::default_value;

/// Visits a value and then each value inside it. `act` is never given an `Either`.
pub(super) fn visit(ty: &Ty, json: &mut Json, act: &mut dyn FnMut(&Ty, &mut Json)) {
    if let Ty::Either(options) = ty {
        let fits = |option: &&Ty| match option {
            Ty::Record(_) | Ty::Map(..) => json.is_object(),
            Ty::List(_) | Ty::Pair(..) => json.is_array(),
            Ty::Id(_) | Ty::Text(_) | Ty::Choice(_) | Ty::Color => json.is_string(),
            Ty::Bool => json.is_boolean(),
            _ => json.is_number(),
        };
        if let Some(option) = options.iter().find(fits) {
            visit(option, json, act);
        }
        return;
    }
    act(ty, json);
    match (ty, json) {
        (Ty::List(item), Json::Array(items)) => items.iter_mut().for_each(|inner| visit(item, inner, act)),
        (Ty::Record(_) | Ty::Map(..) | Ty::Handlers, Json::Object(entries)) => {
            entries.iter_mut().for_each(|(key, inner)| visit(&inner_type(ty, key), inner, act));
        }
        _ => {}
    }
}

/// The type of what a table holds under a key.
pub(super) fn inner_type(ty: &Ty, key: &str) -> Ty {
    match ty {
        Ty::Record(shape) => shape.field(key).map_or(Ty::Class("unknown"), |field| field.ty),
        Ty::Map(_, item) => **item,
        _ => Ty::Function(""),
    }
}

/// A patch's tables are read without defaults, so one that it has added still lacks them.
pub(super) fn fill_in_defaults(ty: &Ty, json: &mut Json) {
    visit(ty, json, &mut |ty, json| {
        let (Ty::Record(shape), Json::Object(record)) = (ty, json) else { return };
        for field in shape.fields() {
            if let Presence::Default(default) = field.presence
                && !record.contains_key(field.name)
            {
                record.insert(field.name.to_owned(), default_value(default));
            }
        }
    });
}
