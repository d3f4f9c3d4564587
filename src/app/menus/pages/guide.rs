//! The guide, which is built from whatever definitions are loaded.

use std::collections::BTreeSet;

use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::{Menu, Sideways, next_position};
use crate::app::stage::Driver;
use crate::pack::{BASE, figure};
use crate::rules::{Body, Breakable, Definition, Rules, pack_of};
use crate::sim::Name;
use crate::ui::{Emblem, Gesture, Icon, Row, Style, Value, ui_text, ui_text_of};

/// The row after the one that chooses the chapter.
pub const FIRST_GUIDE_ENTRY: usize = 1;

/// The message that names each chapter.
const CHAPTERS: [&str; 4] = ["guide-bricks", "guide-powerups", "guide-perks", "guide-actors"];
const BRICKS: usize = 0;
const POWERUPS: usize = 1;
const PERKS: usize = 2;
const ACTORS: usize = 3;

pub struct Guide {
    /// During a game, the definitions that its mode does not have. `None` on the title, where all are listed.
    left_out: Option<BTreeSet<Name>>,
}

impl Guide {
    pub fn new(data: &MenuData) -> Self {
        let is_in_game = matches!(data.stage.driver, Driver::Person);
        Self { left_out: is_in_game.then(|| data.stage.session.game().foreign_definitions()) }
    }

    pub fn menu(&self, data: &MenuData) -> Menu<RowAction> {
        // An entry's picture is drawn by the game behind the menus, so the entries are that game's own.
        let rules = data.stage.rules();
        let mut title = ui_text("guide");
        if self.left_out.is_some() {
            title = format!("{title}  ·  {}", data.stage.session.game().mode_definition().name);
        }
        let mut menu = Menu { sideways: Sideways::RowOrHeading, ..Menu::new(Style::List, title) };
        let (chapters, open) = self.chapters(data);
        let (chapter, language) = (chapters[open], data.profile.language());
        let entries = self.entries(&rules).filter(|(own, _)| *own == chapter);
        let mut entries: Vec<_> =
            entries.map(|(_, entry)| (rules.translations.localise(&entry.name, &language), entry)).collect();
        entries.sort_by_cached_key(|(name, entry)| {
            (rules.powerup(&entry.id).is_some_and(|powerup| powerup.bad), name.clone())
        });

        let heading = Row::new(ui_text("chapter")).with(Value::Choice(ui_text(CHAPTERS[chapter])));
        let preview = entries.first().map(|(_, entry)| entry.id.clone());
        menu.add(Row { preview, ..heading }, RowAction::GuideChapter);
        for (_, entry) in entries {
            let mut row = row_of(entry);
            // With every mode's entries in one list, several can have the same name.
            if let Some(modes) = modes_listed_by(entry, &rules).filter(|_| self.left_out.is_none()) {
                row = row.about(ui_text_of("only-in", modes.clone()));
                row.value = if chapter == PERKS { Value::None } else { Value::Text(modes) };
            }
            menu.add(row, RowAction::Nothing);
        }
        menu
    }

    pub fn change_chapter(&self, data: &MenuData, gesture: Gesture) -> Action {
        let (chapters, open) = self.chapters(data);
        Action::SetGuideChapter(chapters[next_position(open, chapters.len(), gesture)])
    }

    /// The chapters that have entries, or else only the first, and the position of the open one among them.
    fn chapters(&self, data: &MenuData) -> (Vec<usize>, usize) {
        let rules = data.stage.rules();
        let chapters: BTreeSet<_> = self.entries(&rules).map(|(chapter, _)| chapter).collect();
        let open = chapters.iter().position(|&chapter| chapter == data.profile.guide_chapter);
        (if chapters.is_empty() { vec![BRICKS] } else { Vec::from_iter(chapters) }, open.unwrap_or(0))
    }

    /// Each definition that is listed, after its chapter.
    fn entries<'a>(&self, rules: &'a Rules) -> impl Iterator<Item = (usize, &'a Definition)> {
        let is_left_out = |id| self.left_out.as_ref().is_some_and(|left_out| left_out.contains(id));
        let listed = rules.definitions.iter().filter(move |definition| !is_left_out(&definition.id));
        listed.filter_map(|definition| Some((chapter_of(definition)?, definition)))
    }
}

/// `None` for a definition that does not belong in the guide.
fn chapter_of(definition: &Definition) -> Option<usize> {
    let chapter = match &definition.body {
        Body::Brick(_) => BRICKS,
        Body::Actor(_) => ACTORS,
        Body::PowerUp(powerup) if powerup.lasts_the_run() => PERKS,
        Body::PowerUp(_) => POWERUPS,
        Body::Rule | Body::Mode(_) => return None,
    };
    // A definition with no description is taken to be a part of another, unless it is a pack's brick or power-up.
    let is_part = definition.description.is_empty() && (chapter == ACTORS || pack_of(&definition.id) == BASE);
    (!is_part && !definition.is_disabled()).then_some(chapter)
}

/// The names of the modes that a definition is limited to, if it is.
fn modes_listed_by(definition: &Definition, rules: &Rules) -> Option<String> {
    let modes = rules.modes().filter(|mode| definition.lists_mode(&mode.id));
    let names: Vec<_> = modes.map(|mode| mode.name.as_str()).collect();
    (!names.is_empty()).then(|| names.join(", "))
}

fn row_of(definition: &Definition) -> Row {
    let points = |points: i64| (points != 0).then(|| ui_text_of("points", figure(points)));
    let toughness = |kind: &Breakable| {
        [
            kind.show_hits.then(|| {
                kind.hits().map_or_else(|| ui_text("unbreakable-fact"), |hits| ui_text_of("hits", hits))
            }),
            points(kind.points),
        ]
    };
    let mut icon = Icon::Picture(definition.id.clone());
    let facts = match &definition.body {
        Body::Brick(brick) => toughness(&brick.breakable).to_vec(),
        Body::Actor(actor) => toughness(&actor.breakable).to_vec(),
        Body::PowerUp(powerup) => {
            // A player knows a perk from its card and from the HUD, and not from a capsule.
            if powerup.lasts_the_run() {
                icon = Icon::Emblem(Emblem {
                    glyph: powerup.glyph.clone(),
                    art: Some(powerup.art.clone()),
                    color: powerup.color,
                    bad: powerup.bad,
                });
            }
            vec![
                powerup.bad.then(|| ui_text("harmful")),
                powerup.seconds().map(|seconds| ui_text_of("lasts", seconds)),
                points(powerup.points),
            ]
        }
        Body::Rule | Body::Mode(_) => Vec::new(),
    };
    let row = Row { icon: Some(icon), preview: Some(definition.id.clone()), ..Row::new(&definition.name) };
    row.about(&definition.description).about(facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  "))
}
