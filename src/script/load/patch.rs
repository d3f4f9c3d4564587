//! Applies a patch to a definition, both as checked JSON.

use super::typed_json::inner_type;
use crate::rules::schema::{COLLIDER, Ty};
use crate::rules::{FunctionIndex, Json};
use crate::script::api::check::{LIST_EDIT, WRAP};

/// Is told that the function at a path is now a wrapper, and what that wraps.
type Wrap<'a> = dyn FnMut(&[String], FunctionIndex, Option<FunctionIndex>) -> Result<(), String> + 'a;

/// `path` leads to the target. After an error, it leads to the field at fault.
pub fn apply(
    ty: &Ty,
    target: &mut Json,
    changes: Json,
    path: &mut Vec<String>,
    wrap: &mut Wrap,
) -> Result<(), String> {
    match (ty, changes) {
        (Ty::Function(_), Json::Object(changes)) => {
            let position = |json: &Json| json.as_u64().map(|position| position as usize);
            wrap(path, position(&changes[WRAP]).unwrap_or(0), position(target))?;
            *target = changes[WRAP].clone();
        }
        (Ty::List(_), Json::Object(mut changes)) => {
            // A missing list cannot be edited. For `modes` it means every open mode, so treating it as empty and
            // adding one mode would remove all the others.
            let absent =
                "there is no such list to edit; give a whole one (for `modes`, use the mode's `include`)";
            let mut list = target.as_array().cloned().ok_or(absent)?;
            edit_list(&mut list, &changes.remove(LIST_EDIT).unwrap_or_default())?;
            *target = Json::Array(list);
        }
        (Ty::Either(_), Json::Object(changes)) if changes.contains_key(LIST_EDIT) => {
            apply(&Ty::List(&Ty::Plain), target, changes.into(), path, wrap)?;
        }
        (Ty::Either([Ty::Bool, table @ Ty::Record(_)]), changes @ Json::Object(_)) => {
            apply(table, target, changes, path, wrap)?;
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
                    path.push(key.clone());
                    apply(&inner_type(ty, &key), &mut target[&key], change, path, wrap)?;
                    path.pop();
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
        (Ty::Function(_), Json::Object(_)) => vec![format!("{path}()")],
        (_, Json::Object(changes)) if changes.contains_key(LIST_EDIT) => vec![format!("{path}[]")],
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
