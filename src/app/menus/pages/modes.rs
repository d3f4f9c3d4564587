//! Choosing a mode, and then its settings and the level to start from.

use super::settings::pack_setting_row;
use super::text_entry::add_seed_row;
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::{Menu, next_position};
use crate::app::setup::Players;
use crate::pack::{Format, figure, literal};
use crate::sim::Name;
use crate::store::Save;
use crate::ui::{Emblem, Gesture, Row, Screen, Style, Value, ui_text, ui_text_of};

/// A level of the chosen mode.
struct ListedLevel {
    /// The level's place in the progression, from 1.
    number: u32,
    id: Name,
    /// Whether a game can start there.
    is_open: bool,
}

fn listed_levels(data: &MenuData) -> Vec<ListedLevel> {
    let mode = data.chosen_mode();
    let are_all_open = data.content.packs.levels().is_some() || data.setup.is_unlocked();
    let list = |(number, id): (u32, Name)| {
        let is_start = number == 1 || number == data.setup.options.level;
        ListedLevel {
            number,
            is_open: are_all_open || is_start || data.profile.progress.of(mode, &id).unlocked,
            id,
        }
    };
    (1..).zip(data.rules().progression(mode).unwrap_or_default()).map(list).collect()
}

pub(super) fn level_count(data: &MenuData) -> u32 {
    listed_levels(data).len() as u32
}

/// The number and the name of the chosen mode's furthest open level, from the second up to `most`.
pub(super) fn furthest_open_level(data: &MenuData, most: u32) -> Option<(u32, String)> {
    let mut levels = listed_levels(data).into_iter();
    let level = levels.rfind(|level| level.is_open && (2..=most).contains(&level.number))?;
    Some((level.number, data.rules().level_name(&data.rules().levels.get(&level.id)?.plan)))
}

fn add_level_sets_row(menu: &mut Menu<RowAction>) {
    menu.add(Row::new(ui_text("sets")).about(ui_text("sets.description")), Action::open(Screen::Sets));
}

pub fn modes(data: &MenuData) -> Menu<RowAction> {
    let mut menu = Menu::new(Style::List, ui_text("new-game"));
    for mode in data.rules().modes_in_order() {
        let mut row = Row::new(&mode.name).about(&mode.description);
        if let Some(best) = data.profile.scores.ranked(&data.score_table(&mode.id)).first() {
            row = row.about(ui_text_of("best", figure(best.score)));
        }
        menu.add(row, Action::ChooseMode(mode.id.to_string()));
    }
    add_level_sets_row(&mut menu);
    menu
}

pub fn levels(data: &MenuData) -> Menu<RowAction> {
    let (rules, mode) = (data.rules(), data.chosen_mode());
    let set = data.content.packs.levels();
    let title = set.map_or_else(|| data.mode_name(mode), |files| literal(&files.title()));
    let mut menu = Menu::new(Style::List, title);
    let description = rules.definition(mode).map(|mode| mode.description.clone()).unwrap_or_default();
    menu.add(
        Row::new(ui_text("start")).about(description),
        Action::Start { level: data.setup.options.level },
    );
    if set.is_none() && rules.mode_for(Format::Lbreakout).is_some_and(|own| **own == *mode) {
        add_level_sets_row(&mut menu);
    }
    for (id, setting) in rules.ranked_settings(mode) {
        menu.add(pack_setting_row(data, id, setting), RowAction::PackSetting(id.clone()));
    }
    add_seed_row(&mut menu, data);
    let ways = ways_to_play(data);
    if ways.len() > 1 {
        let way = match ways[chosen_way(data, &ways)] {
            Players::InTurns(1) => "1".to_owned(),
            Players::InTurns(players) => ui_text_of("players-in-turns", players),
            Players::Together(_) => ui_text("players-together"),
        };
        let mut row = Row::new(ui_text("players")).with(Value::Choice(way));
        if ways.contains(&Players::Together(None)) {
            row = row.about(ui_text("players-together.description"));
        }
        menu.add(row.about(ui_text("players.description")), RowAction::Players);
    }

    let levels = listed_levels(data);
    for level in levels.iter().filter(|_| levels.len() > 1) {
        let Some(row) = level_row(data, level) else { continue };
        if level.is_open {
            menu.add(row, Action::Start { level: level.number });
        } else {
            menu.add(row, RowAction::LockedLevel(level.number));
        }
    }
    menu
}

/// The ways in which the chosen mode can be played: alone, together and in turns.
fn ways_to_play(data: &MenuData) -> Vec<Players> {
    let (fewest, most) =
        data.rules().mode(data.chosen_mode()).map_or((1, 1), |mode| mode.seats().into_inner());
    let mut ways: Vec<_> = (1..=Save::MAX_PLAYERS).filter(|_| fewest == 1).map(Players::InTurns).collect();
    if most > 1 {
        ways.insert(ways.len().min(1), Players::Together(None));
    }
    ways
}

/// The position among `ways` of the one that is chosen.
fn chosen_way(data: &MenuData, ways: &[Players]) -> usize {
    let chosen = match data.setup.players {
        Players::Together(_) => Players::Together(None),
        in_turns => in_turns,
    };
    ways.iter().position(|&way| way == chosen).unwrap_or(0)
}

pub fn change_players(data: &MenuData, gesture: Gesture) -> Action {
    let ways = ways_to_play(data);
    Action::SetPlayers(ways[next_position(chosen_way(data, &ways), ways.len(), gesture)])
}

fn level_row(data: &MenuData, level: &ListedLevel) -> Option<Row> {
    let plan = &data.rules().levels.get(&level.id)?.plan;
    let [name, description] = data.rules().level_words(plan);
    let mut row = Row::new(format!("{}   {name}", level.number)).about(description);
    if !level.is_open {
        row = Row { dim: true, ..row.about(ui_text("locked")) };
    }
    if !plan.author.is_empty() {
        row = row.about(ui_text_of("pack-by", plan.author.clone()));
    }
    let won = &data.profile.progress.of(data.chosen_mode(), &level.id).medals;
    let mut emblems = Vec::new();
    for (id, medal) in data.rules().medals_of(data.chosen_mode()) {
        let is_won = won.contains(&**id);
        row = row.about(format!("{} {}: {}", if is_won { "✓" } else { "○" }, medal.name, medal.description));
        emblems.push(is_won.then(|| Emblem {
            glyph: medal.glyph.clone(),
            art: Some(medal.art.clone()),
            color: medal.color,
            bad: false,
        }));
    }
    let shows_medals = level.is_open || !won.is_empty();
    Some(row.with(if shows_medals { Value::Emblems(emblems) } else { Value::Text(ui_text("locked-short")) }))
}
