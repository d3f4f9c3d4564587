//! The guide, which is built from whatever definitions are loaded.

use std::collections::BTreeSet;

use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::{Menu, next_position};
use crate::app::stage::Driver;
use crate::pack::{BASE, figure};
use crate::rules::{Body, Breakable, Definition, Rules, pack_of};
use crate::sim::Name;
use crate::ui::{Arrangement, Cell, Emblem, Gesture, Icon, Row, Section, Value, ui_text, ui_text_of};

/// The message that names each chapter.
const CHAPTERS: [&str; 4] = ["guide-bricks", "guide-powerups", "guide-perks", "guide-actors"];
const BRICKS: usize = 0;
const POWERUPS: usize = 1;
const PERKS: usize = 2;
const ACTORS: usize = 3;

pub struct Guide {
    /// During a game, the definitions that its mode does not have. `None` on Rebote's title, where all
    /// are listed.
    left_out: Option<BTreeSet<Name>>,
}

impl Guide {
    pub fn new(data: &MenuData) -> Self {
        let is_in_game = matches!(data.stage.driver, Driver::Person);
        // A standalone game has most of `base` loaded without ever using it.
        let hides_base = data.setup.standalone.as_ref().is_some_and(|game| game.own_pack() != BASE);
        Self { left_out: (is_in_game || hides_base).then(|| data.stage.session.game().foreign_definitions()) }
    }

    pub fn menu(&self, data: &MenuData) -> Menu<RowAction> {
        // An entry's picture is drawn by the game behind the menus, so the entries are that game's own.
        let rules = data.stage.rules();
        let mut title = ui_text("guide");
        if self.left_out.is_some() {
            title = format!("{title}  ·  {}", data.stage.session.game().mode_definition().name);
        }
        let mut menu = Menu::arranged(Arrangement::Gallery, title);
        let (chapters, open) = self.chapters(data);
        let (chapter, language) = (chapters[open], data.profile.language());
        let entries = self.entries(&rules).filter(|(own, _)| *own == chapter).map(|(_, entry)| entry);
        // Headings of one rank are in the order that their first entries were declared.
        let mut headings = Vec::new();
        let mut entries: Vec<_> = entries.map(|entry| (self.heading_of(entry, &rules), entry)).collect();
        for (heading, _) in &entries {
            if !headings.contains(heading) {
                headings.push(heading.clone());
            }
        }
        entries.sort_by_cached_key(|(heading, entry)| {
            (
                heading.0,
                headings.iter().position(|other| other == heading),
                rules.translations.localise(&entry.name, &language),
            )
        });

        let chapter_names = chapter_names(&rules);
        let names: Vec<_> = chapters.iter().map(|&chapter| chapter_names[chapter].clone()).collect();
        let tabs = Row::new(ui_text("chapter")).with(Value::Choice(names[open].clone()));
        menu.add(Row { tabs: Some((names, open)), ..tabs }, RowAction::GuideChapter);
        for ((_, name), entry) in entries {
            let sections = &mut menu.page.sections;
            if sections.last().is_none_or(|section| section.name != name) {
                let powerup = rules.powerup(&entry.id).filter(|powerup| powerup.section.is_some());
                sections.push(Section {
                    name,
                    accent: powerup.map(|powerup| powerup.color),
                    ..Section::default()
                });
            }
            let cell = Some(Cell { section: Some(sections.len() - 1), ..Cell::default() });
            let modes = modes_listed_by(entry, &rules).filter(|_| self.left_out.is_none());
            let row =
                row_of(entry).about(modes.map(|modes| ui_text_of("only-in", modes)).unwrap_or_default());
            menu.add(Row { cell, ..row }, RowAction::Nothing);
        }
        // While the tabs are selected, the first entry is shown.
        if let [tabs, first, ..] = &mut menu.page.rows[..] {
            (tabs.preview, tabs.about) = (first.preview.clone(), first.about.clone());
        }
        menu
    }

    /// The heading that an entry is listed under, which can be empty, after a rank that puts headings in order.
    fn heading_of(&self, entry: &Definition, rules: &Rules) -> (u8, String) {
        let powerup = rules.powerup(&entry.id);
        if let Some(section) = powerup.and_then(|powerup| powerup.section.as_ref()) {
            let [name, _] = rules.message_or_text(&entry.id, section);
            return (1, name);
        }
        // With every mode's entries in one list, several can have the same name.
        let is_closed = |mode: &Definition| rules.mode(&mode.id).is_some_and(|mode| mode.closed);
        let mut modes = rules.modes().filter(|mode| entry.lists_mode(&mode.id));
        match modes.next().filter(|first| self.left_out.is_none() && is_closed(first) && modes.all(is_closed))
        {
            Some(mode) => (3, mode.name.clone()),
            None if powerup.is_some_and(|powerup| powerup.bad) => (2, ui_text("harmful")),
            None => (0, String::new()),
        }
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
        let names = chapter_names(rules);
        listed.filter_map(move |definition| {
            let own =
                own_chapter(definition, rules).and_then(|own| names.iter().position(|name| *name == own));
            Some((chapter_of(definition).map(|usual| own.unwrap_or(usual))?, definition))
        })
    }
}

/// The name of the chapter that a power-up asks to be in.
fn own_chapter(definition: &Definition, rules: &Rules) -> Option<String> {
    let [name, _] = rules.message_or_text(&definition.id, rules.powerup(&definition.id)?.chapter.as_ref()?);
    Some(name)
}

/// The names of the usual chapters, and then of those that power-ups ask for.
fn chapter_names(rules: &Rules) -> Vec<String> {
    let own: BTreeSet<_> =
        rules.definitions.iter().filter_map(|definition| own_chapter(definition, rules)).collect();
    CHAPTERS.into_iter().map(ui_text).chain(own).collect()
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
