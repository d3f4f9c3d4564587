//! Applies a patch to a definition, both as checked JSON.

use crate::rules::Json;
use crate::rules::schema::{COLLIDER, Ty};
use crate::script::api::check::LIST_EDIT;

pub fn apply(ty: &Ty, target: &mut Json, changes: Json) -> Result<(), String> {
    match (ty, changes) {
        (Ty::List(_), Json::Object(mut changes)) => {
            // A missing list cannot be edited. For `modes` it means every open mode, so treating it as empty and
            // adding one mode would remove all the others.
            let absent =
                "there is no such list to edit; give a whole one (for `modes`, use the mode's `include`)";
            let mut list = target.as_array().cloned().ok_or(absent)?;
            edit_list(&mut list, &changes.remove(LIST_EDIT).unwrap_or_default())?;
            *target = Json::Array(list);
        }
        (Ty::Either(_), Json::Object(changes)) if changes.contains_key(LIST_EDIT) && target.is_array() => {
            apply(&Ty::List(&Ty::Plain), target, changes.into())?;
        }
        (Ty::Record(_) | Ty::Map(..) | Ty::Handlers, Json::Object(changes)) => {
            // One shape's sizes mean nothing to another.
            let is_another_shape = matches!(ty, Ty::Record(record) if record.name == COLLIDER.name)
                && changes.get("shape").is_some_and(|shape| *shape != target["shape"]);
            if !target.is_object() || is_another_shape {
                *target = Json::Object(Default::default());
            }
            for (key, change) in changes {
                if !change.is_null() {
                    apply(&inner_type(ty, &key), &mut target[&key], change)?;
                } else if let Some(entries) = target.as_object_mut() {
                    entries.remove(&key);
                }
            }
        }
        (_, replacement) => *target = replacement,
    }
    Ok(())
}

fn edit_list(list: &mut Vec<Json>, edit: &Json) -> Result<(), String> {
    let items = |key: &str| edit[key].as_array().cloned().unwrap_or_default();
    let position = |anchor: &Json| {
        list.iter().position(|item| item == anchor).ok_or_else(|| format!("{anchor} is not in the list"))
    };
    let at = match (&edit["before"], &edit["after"]) {
        (Json::Null, Json::Null) => 0,
        (before, Json::Null) => position(before)?,
        (Json::Null, after) => position(after)? + 1,
        _ => return Err("give `before` or `after`, not both".to_owned()),
    };
    list.splice(at..at, items("insert"));
    // Removing what is already gone is fine: two packs may both want it gone.
    let unwanted = items("remove");
    list.retain(|item| !unwanted.contains(item));
    list.extend(items("append"));
    Ok(())
}

/// The fields that a patch sets, each as its path.
pub fn changed_fields(ty: &Ty, changes: &Json, path: &str) -> Vec<String> {
    match (ty, changes) {
        (Ty::List(_), Json::Object(_)) => vec![format!("{path}[]")],
        (Ty::Record(_) | Ty::Map(..) | Ty::Handlers, Json::Object(changes)) => {
            let within = |key: &str| if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") };
            changes
                .iter()
                .flat_map(|(key, change)| changed_fields(&inner_type(ty, key), change, &within(key)))
                .collect()
        }
        _ => vec![path.to_owned()],
    }
}

fn inner_type(ty: &Ty, key: &str) -> Ty {
    match ty {
        Ty::Record(shape) => shape.field(key).map_or(Ty::Plain, |field| field.ty),
        Ty::Map(_, item) => **item,
        _ => Ty::Plain,
    }
}
