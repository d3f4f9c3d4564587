//! The chosen mode's levels on its page: a map if it has chapters, and otherwise a picture of each.

use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::Menu;
use crate::rules::ChapterDef;
use crate::sim::Name;
use crate::ui::{Arrangement, Cell, Emblem, Icon, Medal, Row, Section, Value, ui_text, ui_text_of};

/// A level of the chosen mode.
pub(super) struct ListedLevel {
    /// The level's place in the progression, from 1.
    pub number: u32,
    pub id: Name,
    /// Whether a game can start there.
    pub is_open: bool,
}

pub(super) fn add_level_cells(menu: &mut Menu<RowAction>, data: &MenuData, levels: &[ListedLevel]) {
    let (rules, mode) = (data.rules(), data.chosen_mode());
    let chapters = rules.mode(mode).and_then(|mode| mode.chapters.as_deref()).unwrap_or_default();
    let chapter_of =
        |level: &ListedLevel| chapters.iter().position(|chapter| chapter.levels.contains(&level.id));
    // Levels that come before any chapter's are in the first that has one.
    let mut chapter = levels.iter().find_map(chapter_of);
    menu.page.arrangement = if chapter.is_some() { Arrangement::Map } else { Arrangement::Tiles };
    menu.page.sections = chapters.iter().map(|chapter| section_of(data, chapter)).collect();
    menu.page.medals = (rules.medals_of(mode))
        .map(|(_, medal)| Medal {
            emblem: Emblem {
                glyph: medal.glyph.clone(),
                art: Some(medal.art.clone()),
                color: medal.color,
                bad: false,
            },
            name: medal.name.clone(),
            description: medal.description.clone(),
        })
        .collect();
    for level in levels {
        chapter = chapter_of(level).or(chapter);
        let Some(row) = level_row(data, level, &menu.page.medals) else { continue };
        let is_boss = chapter.is_some_and(|chapter| chapters[chapter].bosses.contains(&level.id));
        let row = Row { cell: Some(Cell { section: chapter, level: Some(level.number), is_boss }), ..row };
        if level.is_open {
            menu.add(row, Action::Start { level: level.number });
        } else {
            menu.add(row, RowAction::LockedLevel(level.number));
        }
    }
}

fn section_of(data: &MenuData, chapter: &ChapterDef) -> Section {
    let (mode, [name, _]) = (
        data.rules().mode(data.chosen_mode()),
        data.rules().message_or_text(data.chosen_mode(), &chapter.name),
    );
    Section {
        name,
        background: chapter.background.or(mode.map(|mode| mode.background)),
        accent: chapter.accent.or(mode.map(|mode| mode.accent)),
        art: chapter.art.clone(),
        scenery: chapter.scenery.clone(),
    }
}

fn level_row(data: &MenuData, level: &ListedLevel, medals: &[Medal]) -> Option<Row> {
    let (rules, mode) = (data.rules(), data.chosen_mode());
    let plan = &rules.levels.get(&level.id)?.plan;
    let [name, description] = rules.level_words(plan);
    let mut row = Row::new(format!("{}   {name}", level.number)).about(description);
    if !level.is_open {
        row = Row { dim: true, ..row.about(ui_text("locked")) };
    }
    if !plan.author.is_empty() {
        row = row.about(ui_text_of("pack-by", plan.author.clone()));
    }
    let won = &data.profile.progress.of(mode, &level.id).medals;
    let emblems = rules
        .medals_of(mode)
        .zip(medals)
        .map(|((id, _), medal)| won.contains(&**id).then(|| medal.emblem.clone()));
    let icon = Some(Icon::Level { mode: mode.into(), level: level.id.clone() });
    Some(Row { icon, ..row.with(Value::Emblems(emblems.collect())) })
}
