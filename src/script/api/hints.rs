//! Advice for the mistakes that people new to the API make. Each hint starts with "; ", or is empty.

use super::properties::PROPERTIES;
use super::schema::{EventSpec, PLAY_METHODS, event_spec};
use super::verbs;
use crate::pack::{name_list, suggestion};
use crate::rules::schema::Shape;
use crate::rules::{Category, is_reserved};
use crate::sim::EventKind;

pub(super) const HANDLER: &str = "a handler is `function(ctx, event)`";

/// Names that people guess, and the member of `ctx` that does that job.
const OTHER_NAMES: &[(&str, &str)] = &[
    ("set_stat add_modifier modify set_paddle", ":set_modifier"),
    ("spawn_powerup add_powerup spawn_capsule", ":drop"),
    ("spawn_brick", ":add_brick"),
    ("add_ball", ":spawn_ball"),
    ("remove_ball remove_brick remove_actor cancel", ":remove"),
    ("timer set_timeout delay schedule", ":after"),
    ("game_over win lose", ":end_game"),
    ("data", ".level_data"),
];

pub fn is_verb(name: &str) -> bool {
    verbs::all().any(|verb| verb.signature.name == name)
}

pub fn is_property(name: &str) -> bool {
    PROPERTIES.iter().any(|property| property.field.name == name)
}

/// The names of all the fields that this kind of event has.
pub fn event_fields(kind: EventKind) -> impl Iterator<Item = &'static str> {
    event_spec(kind).shape.fields().chain(EventSpec::ADJUSTABLE).map(|field| field.name)
}

fn is_event_field(name: &str) -> bool {
    EventKind::BUILT_IN
        .iter()
        .chain(&[EventKind::Custom])
        .flat_map(|&kind| event_fields(kind))
        .any(|it| it == name)
}

/// The message for a field that an event lacks. `carried` has the keys of the event's `data` or `value`.
pub fn unknown_event_field(kind: EventKind, event: &str, name: &str, carried: &[String]) -> String {
    let holder = ["data", "value"].into_iter().find(|holder| event_spec(kind).shape.field(holder).is_some());
    let own = suggestion(name, event_fields(kind));
    let inside = holder.map(|holder| (holder, suggestion(name, carried)));
    let hint = match inside {
        Some((holder, near)) if !near.is_empty() => near.replacen('`', &format!("`event.{holder}."), 1),
        _ if is_verb(name) && !is_event_field(name) => format!("; that is a verb of `ctx`, and {HANDLER}"),
        // Any two names of one letter are one edit apart.
        _ if !own.is_empty() && (name.len() > 1 || own.contains(&format!("`{name}"))) => own,
        Some((holder, _)) => format!("; did you mean `event.{holder}.{name}`?"),
        None if is_property(name) => format!("; did you mean `ctx.{name}`?"),
        None => format!("; it has {}", name_list(event_fields(kind))),
    };
    format!("`{event}` has no field `{name}`{hint}")
}

/// The message for reading something that `ctx` lacks. In a test, the same object is called `play`.
pub fn unknown_member(name: &str, in_test: bool) -> String {
    let receiver = if in_test { "play" } else { "ctx" };
    let known = PROPERTIES.iter().map(|property| property.field.name);
    let known = known.chain(verbs::all().map(|verb| verb.signature.name));
    let near =
        suggestion(name, known.chain(PLAY_METHODS.iter().filter(|_| in_test).map(|method| method.name)));
    let all = format!("all_{name}");
    let meant = OTHER_NAMES.iter().find(|(others, _)| others.split(' ').any(|other| other == name));
    let hint = match name {
        _ if let Some((_, own)) = meant => format!("; use `{receiver}{own}`"),
        _ if is_reserved(Category::Stat, name) => {
            format!("; it is a stat, which `{receiver}:stat(\"{name}\")` reads")
        }
        _ if name.strip_prefix("get_").is_some_and(|rest| is_property(rest) || is_verb(rest)) => {
            format!("; did you mean `{}`?", &name["get_".len()..])
        }
        _ if is_verb(&all) => format!("; did you mean `{all}`?"),
        _ if !in_test && is_event_field(name) => {
            format!("; did you mean `event.{name}`? A handler is `function(ctx, event)`")
        }
        _ if near.is_empty() => verbs_like(name),
        _ => near,
    };
    format!("unknown field `{receiver}.{name}`{hint}")
}

/// Offers the verbs that share a word with a name such as `play_sound`.
fn verbs_like(name: &str) -> String {
    let words: Vec<_> =
        name.split('_').filter(|word| !["get", "set", "add", "all", "is"].contains(word)).collect();
    let names = verbs::all().map(|verb| verb.signature.name);
    let alike: Vec<_> = names.filter(|verb| verb.split('_').any(|word| words.contains(&word))).collect();
    if alike.is_empty() { String::new() } else { format!("; similar verbs: {}", name_list(alike)) }
}

/// The message for assigning to a field of `ctx`, or of a test's `play`.
pub fn cannot_set(receiver: &str, name: &str) -> String {
    let adder = format!("add_{name}");
    let advice = match name {
        "state" | "level_state" | "profile" => format!("set its fields, as in `ctx.{name}.count = 0`"),
        _ if is_verb(&adder) => format!("use `{receiver}:{adder}`"),
        _ if is_reserved(Category::Stat, name) => {
            format!("it is a stat, which `{receiver}:set_modifier` changes")
        }
        _ if EventSpec::ADJUSTABLE.iter().any(|field| field.name == name) => {
            format!("did you mean `event.{name}`? A handler is `function(ctx, event)`")
        }
        _ => "use a verb, or a field of `ctx.state`".to_owned(),
    };
    format!("`{receiver}.{name}` cannot be set; {advice}")
}

/// Says which verb changes the thing that a table of this shape is a copy of.
pub fn verb_that_changes(shape: &Shape) -> String {
    let setter = format!("set_{}", shape.name.to_lowercase());
    match shape.name {
        "Paddle" => "; use `ctx:move_paddle`, or a modifier on a stat such as `paddle_width`".to_owned(),
        "Effect" => "; use `ctx:extend`".to_owned(),
        "Capsule" => "; use `ctx:steer_capsule`".to_owned(),
        _ if is_verb(&setter) => format!("; use `ctx:{setter}`"),
        _ => String::new(),
    }
}
