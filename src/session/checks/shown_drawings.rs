//! Drawings and animations as a pack's tests see them.

use serde_json::json;

use crate::pack::DEFAULT_LANGUAGE;
use crate::rules::{Game, Json};
use crate::session::format::Storable;
use crate::sim::{Art, Channel, Drawing, Name, Playing, Target};

/// Every drawing, oldest first.
pub(super) fn drawings(game: &Game) -> Vec<Json> {
    let mut drawings: Vec<_> = game.world.drawings.all().iter().collect();
    drawings.sort_by_key(|drawing| drawing.serial);
    drawings.into_iter().map(|drawing| describe(game, drawing)).collect()
}

/// The oldest drawing of this name, or null. `on` is a handle or a word, or null for anything.
pub(super) fn drawing(game: &Game, name: &Json, on: &Json) -> Json {
    let is_wanted =
        |drawing: &&Drawing| *name == *drawing.name && (on.is_null() || place(drawing.target)["on"] == *on);
    let all = game.world.drawings.all().iter().map(|drawing| &**drawing);
    all.filter(is_wanted).min_by_key(|drawing| drawing.serial).map(|drawing| describe(game, drawing)).into()
}

pub(super) fn animations(game: &Game) -> Vec<Json> {
    let describe = |(target, playing): &(Target, Playing)| {
        with_frame(place(*target), game, game.sprite_of(*target), playing)
    };
    game.world.drawings.animations().iter().map(describe).collect()
}

fn place(target: Target) -> Json {
    match target {
        Target::Field => json!({ "on": "field" }),
        Target::Screen => json!({ "on": "screen" }),
        Target::Paddle { seat, number } => json!({ "on": "paddle", "seat": seat + 1, "paddle": number + 1 }),
        Target::Thing(id) => json!({ "on": id }),
    }
}

fn with_frame(mut table: Json, game: &Game, sprite: Option<&Name>, playing: &Playing) -> Json {
    let sheet = sprite.and_then(|sprite| game.rules.sprite(sprite)?.1);
    let frame = sheet.map(|sheet| sheet.frame_of(playing, game.world.tick as f64));
    table["sprite"] = json!(sprite);
    table["frame"] = json!(frame.map(|(frame, _)| frame + 1));
    table["animation"] = json!(frame.filter(|&(_, is_named)| is_named).and(playing.animation.as_ref()));
    table
}

fn describe(game: &Game, drawing: &Drawing) -> Json {
    let world = &game.world;
    let mut table = with_frame(place(drawing.target), game, drawing.sprite.as_ref(), &drawing.playing);
    let numbers = drawing.numbers_at(world.tick as f64);
    for (channel, name) in Channel::ALL.into_iter().filter(|(channel, _)| !Channel::COLOR.contains(channel)) {
        table[name] = json!(numbers.get(channel));
    }
    let hits_left = drawing.target.handle().and_then(|id| match world.bricks.get(id) {
        Some(brick) => world.bricks.hits_left(brick),
        None => world.actors[world.actor_position(id)?].hits_left(),
    });
    let english = |text| game.rules.translations.localise(&Art::with_hits(text, hits_left), DEFAULT_LANGUAGE);
    let others = [
        ("name", json!(drawing.name)),
        ("definition", json!(drawing.definition)),
        ("text", json!(drawing.text.as_deref().map(english))),
        ("font", json!(drawing.font)),
        ("points", json!(drawing.points)),
        ("art", json!(drawing.art)),
        ("color", json!(numbers.color())),
        ("layer", json!(drawing.layer.to_stored())),
        ("order", json!(drawing.order)),
        ("visible", json!(!drawing.hidden)),
    ];
    others.into_iter().for_each(|(key, value)| table[key] = value);
    table
}
