//! Writes the schema as annotations for lua-language-server.

use super::shapes::{all_shapes, description};
use crate::rules::schema::{Field, Presence, Ty};
use crate::script::api::check::Signature;
use crate::script::api::properties::PROPERTIES;
use crate::script::api::schema::{
    DECLARATIONS, EventSpec, GAME_FUNCTIONS, PLAY_METHODS, TEST_GLOBALS, event_spec,
};
use crate::script::api::verbs;
use crate::sim::EventKind;

const WRAPPER: &str = "\n---@class Wrapper\n---@field wrap fun(ctx: Ctx, argument: any, original: function): any \
    In a patch or an extension, it is called in place of the function that was there, and gets that one as `original`.";

/// A `---@meta` file that gives an editor completion and type checks for the whole API.
pub fn completion_file() -> String {
    let mut lines =
        vec!["---@meta\n-- Generated from Rebote's schema. `rebote api --lua` writes it again.".to_owned()];
    for shape in all_shapes() {
        lines.push(class(shape.name, shape.fields()));
    }

    lines.push(WRAPPER.to_owned());
    lines.push(class("Event", EventSpec::ADJUSTABLE));
    let mut handlers =
        String::from("\n---@class Handlers\n---@field [string] fun(ctx: Ctx, event: any)|Wrapper");
    for &kind in EventKind::BUILT_IN.iter().chain(&[EventKind::Custom]) {
        let EventSpec { shape, doc } = event_spec(kind);
        lines.push(class(&format!("{}Event: Event", shape.name), shape.fields()));
        if kind != EventKind::Custom {
            handlers += &format!(
                "\n---@field {}? fun(ctx: Ctx, event: {}Event)|Wrapper {doc}",
                kind.name(),
                shape.name
            );
        }
    }
    lines.push(handlers);

    lines.push(class("Ctx", PROPERTIES.iter().map(|property| &property.field)) + "\nlocal Ctx = {}");
    lines.extend(verbs::all().map(|verb| function("Ctx:", &verb.signature)));

    lines.push("\n---@class Game\ngame = {}".to_owned());
    for declaration in DECLARATIONS {
        let (name, class, doc) = (declaration.function, declaration.shape.name, declaration.doc);
        let optional = if declaration.shape.fields().any(|field| field.presence == Presence::Required) {
            ""
        } else {
            "?"
        };
        lines.push(format!(
            "\n---{doc}\n---@param id string\n---@param definition{optional} {class}\nfunction game.{name}(id, definition) end"
        ));
    }
    lines.extend(GAME_FUNCTIONS.iter().map(|signature| function("game.", signature)));

    lines.push("\n---A game in a test.\n---@class Play: Ctx\nlocal Play = {}".to_owned());
    lines.extend(PLAY_METHODS.iter().map(|method| function("Play:", method)));
    lines.extend(TEST_GLOBALS.iter().map(|global| function("", global)));
    lines.join("\n") + "\n"
}

fn class<'a>(name: &str, fields: impl IntoIterator<Item = &'a Field>) -> String {
    let fields: Vec<_> = fields.into_iter().collect();
    // What extends another can leave out any field.
    let can_extend = fields.iter().any(|field| field.name == "extends");
    let line = |field: &&Field| {
        let presence = if can_extend { Presence::Optional } else { field.presence };
        format!("\n---@field {} {}", typed(&Field { presence, ..**field }), description(field))
    };
    let lines = fields.iter().map(line);
    format!("\n---@class {name}{}", lines.collect::<String>())
}

fn function(prefix: &str, signature: &Signature) -> String {
    let Signature { name, params, returns, doc } = signature;
    let mut text = format!("\n---{doc}\n");
    for param in *params {
        text += &format!("---@param {} {}\n", typed(param), description(param));
    }
    if let Some(result) = returns {
        let maybe = if result.presence == Presence::Optional { "|nil" } else { "" };
        text += &format!("---@return {}{maybe} {} {}\n", lua_type(&result.ty), result.name, result.doc);
    }
    let names: Vec<_> = params.iter().map(|param| param.name).collect();
    text + &format!("function {prefix}{name}({}) end", names.join(", "))
}

fn typed(field: &Field) -> String {
    let optional = if field.presence == Presence::Required { "" } else { "?" };
    let ty = match field.ty {
        Ty::Function(_) => lua_type(&field.ty) + "|Wrapper",
        Ty::Map(_, item @ Ty::Function(_)) => format!("table<string, {}|Wrapper>", lua_type(item)),
        _ => lua_type(&field.ty),
    };
    format!("{}{optional} {ty}", field.name)
}

pub(super) fn lua_type(ty: &Ty) -> String {
    let union = |options: Vec<String>| options.join("|");
    match *ty {
        Ty::Bool => "boolean".to_owned(),
        Ty::Integer(..) | Ty::Handle => "integer".to_owned(),
        Ty::Number(..) | Ty::Points => "number".to_owned(),
        Ty::Text(_) | Ty::Color | Ty::Id(_) => "string".to_owned(),
        Ty::Choice(choices) => union(choices.iter().map(|choice| format!("\"{choice}\"")).collect()),
        Ty::Pair(..) => "[number, number]".to_owned(),
        Ty::List(item @ Ty::Choice(_)) => format!("({})[]", lua_type(item)),
        Ty::List(item) => format!("{}[]", lua_type(item)),
        Ty::Map(_, item) => format!("table<string, {}>", lua_type(item)),
        Ty::Record(shape) => shape.name.to_owned(),
        Ty::Either(options) => union(options.iter().map(lua_type).collect()),
        Ty::Function(signature) => format!("({signature})"),
        Ty::Handlers => "Handlers".to_owned(),
        Ty::Plain => "any".to_owned(),
        Ty::Class(name) => name.to_owned(),
    }
}
