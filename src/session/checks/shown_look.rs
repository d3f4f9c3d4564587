//! Describes the look and the camera for a pack's tests, in the words that scripts use to set them.

use serde_json::json;

use crate::pack::DEFAULT_LANGUAGE;
use crate::rules::{Game, Json};
use crate::sim::{CameraTarget, LookPart, Style, World};

pub(super) fn shown_look(game: &Game) -> Json {
    let look = game.look();
    let written = |style: &Style| {
        let Style { color, label, label_color, font, sprite, art, scale, length, strength, .. } = style;
        let label = label.as_ref().map(|label| game.rules.translations.localise(label, DEFAULT_LANGUAGE));
        let fields = json!({
            "color": color, "label": label, "label_color": label_color, "font": font, "sprite": sprite,
            "art": art.as_ref().map(|_| true), "scale": scale, "length": length, "strength": strength,
        });
        let has_any = fields.as_object().into_iter().flatten().any(|(_, value)| !value.is_null());
        if style.is_shown() && has_any { fields } else { style.is_shown().into() }
    };
    let mut shown = json!(look);
    if let Some(fields) = shown.as_object_mut() {
        fields.remove("parts");
    }
    let inherited = LookPart::OF_HUD.into_iter().filter(|_| look.parts.contains_key(&LookPart::Hud));
    for part in look.parts.keys().copied().chain(inherited) {
        let style = if LookPart::OF_HUD.contains(&part) { &look.hud_part(part) } else { look.part(part) };
        shown[json!(part).as_str().unwrap_or_default()] = written(style);
    }
    for definition in look.items_of.keys() {
        shown["items_of"][&**definition] = written(&look.items_of(definition));
    }
    for id in look.effects.keys() {
        shown["effects"][&**id] = false.into();
    }
    for (id, numbers) in game.screen_effects(&look) {
        shown["effects"][&**id] = if numbers.is_empty() { true.into() } else { numbers.into() };
    }
    shown
}

pub(super) fn shown_camera(world: &World) -> Json {
    let (camera, field, size) = (world.camera.as_ref(), world.field(), world.view_size());
    let view = camera.map(|camera| camera.view(field, world.tick, 1.0));
    let (center, zoom) = view.map_or((field / 2.0, 1.0), |view| (view.center, view.zoom));
    let follow = camera.and_then(|camera| camera.follows).map(|target| match target {
        CameraTarget::Ball => json!("ball"),
        CameraTarget::Paddle(_) => json!("paddle"),
        CameraTarget::Handle(id) => json!(id),
    });
    json!({ "x": center.x, "y": center.y, "zoom": zoom, "width": size.x, "height": size.y, "follow": follow })
}
