//! The chosen mode's page: its settings, who plays, and the level to start from.

use super::games::{best_score, level_sets_row};
use super::level_cells::{ListedLevel, add_level_cells};
use super::race::add_race_best_row;
use super::settings::pack_setting_row;
use super::text_entry::add_seed_row;
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::{Menu, next_position};
use crate::app::setup::Players;
use crate::pack::{Format, literal};
use crate::sim::Name;
use crate::store::Save;
use crate::ui::{Arrangement, Gesture, Icon, Row, Screen, Value, level_text, ui_text, ui_text_of};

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
    // A level that only `--unlocked` has opened is not one that the player has got to.
    let is_reached = |level: &ListedLevel| match data.setup.is_unlocked() {
        true => data.profile.progress.of(data.chosen_mode(), &level.id).unlocked,
        false => level.is_open,
    };
    let mut levels = listed_levels(data).into_iter();
    let level = levels.rfind(|level| is_reached(level) && (2..=most).contains(&level.number))?;
    Some((level.number, data.rules().level_name(&data.rules().levels.get(&level.id)?.plan)))
}

/// The level that the player has got to: the one that was asked for, or else the furthest that is open.
pub fn level_reached(data: &MenuData) -> u32 {
    let (asked, mode) = (data.setup.options.level, data.chosen_mode());
    let is_reached = |level: &ListedLevel| data.profile.progress.of(mode, &level.id).unlocked;
    listed_levels(data)
        .into_iter()
        .rfind(is_reached)
        .filter(|_| asked <= 1)
        .map_or(asked, |level| level.number)
}

pub fn levels(data: &MenuData) -> Menu<RowAction> {
    let (rules, mode) = (data.rules(), data.chosen_mode());
    let set = data.content.packs.levels();
    let title = set.map_or_else(|| data.mode_name(mode), |files| literal(&files.set_name()));
    let mut menu = Menu::arranged(Arrangement::Poster, title);
    let description = rules.definition(mode).map(|mode| mode.description.clone()).unwrap_or_default();
    let (levels, first, best) = (listed_levels(data), data.setup.options.level, best_score(data, mode));
    let start = match Row::new(ui_text("start")) {
        row if levels.len() > 1 => {
            row.with(Value::Text(level_text(rules.mode(mode), first))).about(&description)
        }
        row if best.is_empty() => row.about(ui_text("no-scores")),
        row => row,
    };
    menu.add(start.about(best), Action::Start { level: first });
    let plays_sets = rules.mode_for(Format::Lbreakout).is_some_and(|own| **own == *mode);
    if plays_sets && set.is_none() && data.setup.standalone.is_none() {
        menu.add(level_sets_row(), Action::open(Screen::Sets));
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
    // The rows above choose the table, so this one can come and go without moving them under the cursor.
    add_race_best_row(&mut menu, data, &data.score_table(mode));

    if levels.len() > 1 {
        add_level_cells(&mut menu, data, &levels);
    } else {
        let only = levels.into_iter().next().filter(|_| set.is_some());
        menu.page.lines = vec![description];
        // A level on its own, such as a friend's, is known by its name and not by its file's.
        if let Some(level) = only.as_ref().and_then(|level| rules.levels.get(&level.id))
            && set.is_some_and(|files| files.foreign_levels().next().is_none())
            && !level.plan.name.trim().is_empty()
        {
            let [name, description] = rules.level_words(&level.plan);
            let author =
                (!level.plan.author.is_empty()).then(|| ui_text_of("pack-by", literal(&level.plan.author)));
            menu.page.title = name;
            menu.page.lines =
                [description].into_iter().filter(|line| !line.is_empty()).chain(author).collect();
        }
        let mode = Name::from(mode);
        menu.page.poster =
            Some(only.map_or(Icon::Mode(mode.clone()), |level| Icon::Level { mode, level: level.id }));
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
