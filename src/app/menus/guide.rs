//! The guide, which is built from whatever definitions are loaded.

use super::actions::turned;
use super::{Action, Menu};
use crate::app::Live;
use crate::pack::{BASE, figure};
use crate::script::{Body, Breakable, Definition, Rules, pack_of};
use crate::ui::{Emblem, Gesture, Row, Style, Value, say, say_of};

const CHAPTERS: [&str; 4] = ["guide-bricks", "guide-powerups", "guide-perks", "guide-actors"];

/// The definition's chapter and its row, if it belongs in the guide.
fn entry(definition: &Definition, rules: &Rules) -> Option<(usize, Row)> {
    let points = |points: i64| (points != 0).then(|| say_of("points", figure(points)));
    let toughness = |kind: &Breakable| {
        [
            kind.show_hits
                .then(|| kind.hits().map_or_else(|| say("unbreakable-fact"), |hits| say_of("hits", hits))),
            points(kind.points),
        ]
    };
    let (chapter, facts, emblem) = match &definition.body {
        Body::Brick(brick) => (0, toughness(&brick.breakable).to_vec(), None),
        Body::Actor(actor) => (3, toughness(&actor.breakable).to_vec(), None),
        Body::PowerUp(powerup) => {
            let facts = vec![
                powerup.bad.then(|| say("harmful")),
                powerup.seconds().map(|seconds| say_of("lasts", seconds)),
                points(powerup.points),
            ];
            let emblem = Emblem { glyph: powerup.glyph.clone(), color: powerup.color, bad: powerup.bad };
            (if powerup.lasts_the_run() { 2 } else { 1 }, facts, Some(emblem))
        }
        Body::Rule | Body::Mode(_) => return None,
    };
    // What has no description is a part of something else, unless it is a pack's brick or power-up.
    let is_part = definition.description.is_empty() && (chapter == 3 || pack_of(&definition.id) == BASE);
    let row = Row { emblem, specimen: Some(definition.id.clone()), ..Row::new(&definition.name) };
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ");
    let modes: Vec<_> =
        rules.modes().filter(|mode| definition.lists_mode(&mode.id)).map(|mode| mode.name.as_str()).collect();
    let only = if modes.is_empty() { String::new() } else { say_of("only-in", modes.join(", ")) };
    (!is_part && !definition.is_disabled())
        .then(|| (chapter, row.about(&definition.description).about(facts).about(only)))
}

impl Live {
    pub(super) fn guide_menu(&self) -> Menu {
        let (mut menu, rules, chapter) =
            (Menu::new(Style::List, say("guide")), self.rules(), self.menus.chapter);
        let mut rows: Vec<_> = rules
            .definitions
            .iter()
            .filter_map(|definition| entry(definition, &rules))
            .filter(|(own, _)| *own == chapter)
            .map(|(_, row)| row)
            .collect();
        let language = self.language();
        rows.sort_by_cached_key(|row| {
            (
                row.emblem.as_ref().is_some_and(|emblem| emblem.bad),
                rules.translations.localise(&row.label, &language),
            )
        });
        let heading = Row::new(say("chapter")).with(Value::Choice(say(CHAPTERS[chapter])));
        menu.add(
            Row { specimen: rows.first().and_then(|row| row.specimen.clone()), ..heading },
            Action::Chapter,
        );
        rows.into_iter().for_each(|row| menu.add(row, Action::None));
        menu
    }

    pub(super) fn turn_chapter(&mut self, gesture: Gesture) {
        self.menus.chapter = turned(self.menus.chapter, CHAPTERS.len(), gesture);
        let visit = self.menus.visit_mut();
        (visit.selected, visit.scroll) = (visit.selected.min(1), 0);
    }
}
