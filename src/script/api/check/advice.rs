//! Advice for a field or a choice that a table cannot have. Each hint starts with "; ", or is empty.

use crate::pack::{name_list, suggestion};
use crate::rules::schema::{Shape, Ty};
use crate::rules::{Category, KEYS, is_reserved};

/// With more names than this, a message does not list them all.
const MOST_LISTED: usize = 14;

/// Names that people bring from other engines, and the fields that do that job here. The first entry whose fields the
/// table has is used.
const OTHER_NAMES: &[(&str, &[&str])] = &[
    ("speed velocity direction dx dy", &["vx", "vy"]),
    ("vx vy dx dy velocity direction dir", &["angle", "speed"]),
    ("speed", &["fall_speed"]),
    ("radius scale width height", &["size"]),
    ("size radius w h", &["width", "height"]),
    ("position pos at", &["x", "y"]),
    ("x1 y1 x2 y2 from to", &["x", "y", "to_x", "to_y"]),
    ("hp health life lives strength hits_left", &["hits"]),
    ("hp health life lives strength hits", &["hits_left"]),
    ("score value worth", &["points"]),
    ("time seconds length", &["duration"]),
    ("time duration length", &["seconds"]),
    ("chance probability rarity drop_chance", &["weight"]),
    ("multiply multiplier factor scale times plus set value", &["add", "mul"]),
    ("image texture picture icon", &["sprite"]),
    ("icon letter", &["glyph"]),
    ("title label", &["name"]),
    ("description desc", &["text"]),
    ("desc text", &["description"]),
    ("indestructible solid", &["unbreakable"]),
    ("handlers events hooks", &["on"]),
    ("stats effects", &["modifiers"]),
    ("sound", &["hit_sound", "break_sound"]),
];

/// The keys that the game keeps for itself, and what they do.
const RESERVED_KEYS: &[(&str, &str)] = &[
    ("p", "pauses"),
    ("escape", "pauses"),
    ("esc", "pauses"),
    ("m", "turns the sound off"),
    ("q", "quits"),
    ("f1", "hides an error"),
    ("f11", "fills the screen"),
];

pub(super) fn for_field(shape: &Shape, name: &str) -> String {
    let has = |field: &str| shape.field(field).is_some();
    let known = || shape.fields().map(|field| field.name);
    let is_meant = |(others, own): &&(&str, &[&str])| {
        others.split(' ').any(|other| other == name) && own.iter().all(|field| has(field))
    };
    if let Some((_, own)) = OTHER_NAMES.iter().find(is_meant) {
        return format!("; use {}", name_list(own.iter().copied()));
    }
    let event = name.strip_prefix("on_").unwrap_or(name);
    match suggestion(name, known()) {
        _ if name == "id" && shape.name.ends_with("Changes") => {
            "; give only the fields that change, not the whole table that was read".to_owned()
        }
        _ if has("on") && (event != name || is_reserved(Category::Event, name)) => {
            let example = if is_reserved(Category::Event, event) { event } else { "brick_hit" };
            format!("; handlers go in `on`, as in `on = {{ {example} = function(ctx, event) end }}`")
        }
        _ if has("stats") && is_reserved(Category::Stat, name) => {
            "; it is a stat, so it goes in `stats`".to_owned()
        }
        _ if has("modifiers") && is_reserved(Category::Stat, name) => {
            format!("; it is a stat, so write `modifiers = {{ {name} = {{ mul = 2 }} }}`")
        }
        near if near.is_empty() && known().count() <= MOST_LISTED => {
            format!("; the fields are {}", name_list(known()))
        }
        near if near.is_empty() && has("data") => "; values of your own go in `data` or `state`".to_owned(),
        near => near,
    }
}

/// The rest of a sentence about a word that is not one of `choices`, if there are too many of them to list.
pub(super) fn for_choice(choices: &[&str], word: &str) -> Option<String> {
    const MOST_CHOICES_LISTED: usize = 8;
    let hint = if choices == KEYS { for_key(word) } else { suggestion(word, choices) };
    (choices.len() > MOST_CHOICES_LISTED).then(|| format!("cannot be \"{word:.40}\"{hint}"))
}

fn for_key(key: &str) -> String {
    let lower = key.to_lowercase();
    if let Some((_, job)) = RESERVED_KEYS.iter().find(|(reserved, _)| *reserved == lower) {
        return format!("; that key is reserved, because it {job}");
    }
    if lower.strip_prefix('f').is_some_and(|number| number.parse::<u8>().is_ok()) {
        return "; the function keys are reserved for the game".to_owned();
    }
    let named = || KEYS.iter().copied().filter(|known| known.len() > 1);
    match suggestion(key, KEYS.iter().filter(|known| known.len() > 1 || **known == lower)) {
        near if near.is_empty() => {
            format!("; the keys are the letters and digits that are not reserved, {}", name_list(named()))
        }
        near => near,
    }
}

/// Advice for an argument that is the wrong type of Lua value altogether.
pub(super) fn for_argument(name: &str, ty: &Ty, value: &mlua::Value) -> Option<&'static str> {
    match (ty, value) {
        (Ty::Handle, mlua::Value::Table(_)) => Some("; give the table's `id`"),
        (Ty::Text(_), mlua::Value::Function(_)) if name == "name" => {
            Some("; put the function in the definition's `timers`, and give its name there")
        }
        _ => None,
    }
}
