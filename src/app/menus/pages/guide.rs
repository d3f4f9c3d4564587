//! The guide, which is built from whatever definitions are loaded.

use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::{Menu, Sideways, next_position};
use crate::pack::{BASE, figure};
use crate::rules::{Body, Breakable, Definition, Rules, pack_of};
use crate::ui::{Emblem, Gesture, Row, Style, Value, ui_text, ui_text_of};

/// The row after the one that chooses the chapter.
pub const FIRST_GUIDE_ENTRY: usize = 1;

/// The message that names each chapter.
const CHAPTERS: [&str; 4] = ["guide-bricks", "guide-powerups", "guide-perks", "guide-actors"];
const BRICKS: usize = 0;
const POWERUPS: usize = 1;
const PERKS: usize = 2;
const ACTORS: usize = 3;

/// The definition's chapter and its row, if it belongs in the guide.
fn entry(definition: &Definition, rules: &Rules) -> Option<(usize, Row)> {
    let points = |points: i64| (points != 0).then(|| ui_text_of("points", figure(points)));
    let toughness = |kind: &Breakable| {
        [
            kind.show_hits.then(|| {
                kind.hits().map_or_else(|| ui_text("unbreakable-fact"), |hits| ui_text_of("hits", hits))
            }),
            points(kind.points),
        ]
    };
    let (chapter, facts, emblem) = match &definition.body {
        Body::Brick(brick) => (BRICKS, toughness(&brick.breakable).to_vec(), None),
        Body::Actor(actor) => (ACTORS, toughness(&actor.breakable).to_vec(), None),
        Body::PowerUp(powerup) => {
            let facts = vec![
                powerup.bad.then(|| ui_text("harmful")),
                powerup.seconds().map(|seconds| ui_text_of("lasts", seconds)),
                points(powerup.points),
            ];
            let emblem = Emblem { glyph: powerup.glyph.clone(), color: powerup.color, bad: powerup.bad };
            (if powerup.lasts_the_run() { PERKS } else { POWERUPS }, facts, Some(emblem))
        }
        Body::Rule | Body::Mode(_) => return None,
    };
    // A definition with no description is taken to be a part of another, unless it is a pack's brick or power-up.
    let is_part = definition.description.is_empty() && (chapter == ACTORS || pack_of(&definition.id) == BASE);
    let row = Row { emblem, preview: Some(definition.id.clone()), ..Row::new(&definition.name) };
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ");
    let modes: Vec<_> =
        rules.modes().filter(|mode| definition.lists_mode(&mode.id)).map(|mode| mode.name.as_str()).collect();
    let only = if modes.is_empty() { String::new() } else { ui_text_of("only-in", modes.join(", ")) };
    (!is_part && !definition.is_disabled())
        .then(|| (chapter, row.about(&definition.description).about(facts).about(only)))
}

pub fn guide(data: &MenuData) -> Menu<RowAction> {
    let mut menu = Menu { sideways: Sideways::RowOrHeading, ..Menu::new(Style::List, ui_text("guide")) };
    // An entry's picture is drawn by the game behind the menus, so the entries are that game's own.
    let rules = data.stage.rules();
    let chapter = data.profile.guide_chapter;
    let entries = rules.definitions.iter().filter_map(|definition| entry(definition, &rules));
    let mut rows: Vec<_> = entries.filter(|(own, _)| *own == chapter).map(|(_, row)| row).collect();
    let language = data.profile.language();
    rows.sort_by_cached_key(|row| {
        let is_harmful = row.emblem.as_ref().is_some_and(|emblem| emblem.bad);
        (is_harmful, data.rules().translations.localise(&row.label, &language))
    });
    let heading = Row::new(ui_text("chapter")).with(Value::Choice(ui_text(CHAPTERS[chapter])));
    let preview = rows.first().and_then(|row| row.preview.clone());
    menu.add(Row { preview, ..heading }, RowAction::GuideChapter);
    for row in rows {
        menu.add(row, RowAction::Nothing);
    }
    menu
}

pub fn change_chapter(data: &MenuData, gesture: Gesture) -> Action {
    Action::SetGuideChapter(next_position(data.profile.guide_chapter, CHAPTERS.len(), gesture))
}
