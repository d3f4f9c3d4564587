//! The title page.

use super::modes::{furthest_open_level, level_count};
use super::standalone::game_options_row;
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::Menu;
use crate::app::menus::rows::pictured;
use crate::app::setup::Players;
use crate::pack::{Files, literal};
use crate::store::SaveSummary;
use crate::system::user::standalone::ENGINE_NAME;
use crate::ui::{Pictogram, Row, Screen, Style, Value, level_text, ui_text, ui_text_of};

pub fn title(data: &MenuData) -> Menu<RowAction> {
    let standalone = data.setup.standalone.as_ref();
    let mut menu = Menu::new(Style::Title, standalone.map_or(ENGINE_NAME, |game| &game.name).to_owned());
    let packs = data.active_packs();
    let (row, action) = quickest_way_to_play(data, &packs);
    menu.add(row, action);
    if let Some((save, missing)) = last_save_lacking_packs(data, &packs) {
        let row = Row::new(ui_text("last-game")).with(Value::Text(ui_text_of("last-game-needs", missing)));
        menu.add(Row { dim: true, ..row }, Action::open_for(Screen::Save, &save.id));
    } else if let Some(save) =
        data.profile.saves.first().filter(|save| data.rules().mode(&save.mode).is_none())
    {
        // Its mode can no longer be chosen, but the save carries the rules that it needs.
        let row = Row::new(ui_text("last-game")).with(game_and_level(
            data,
            &save.mode,
            save.levels.as_ref(),
            save.level,
        ));
        menu.add(row, Action::Resume { save: save.id.clone() });
    }
    match data.offered_modes()[..] {
        [only] if standalone.is_some() => {
            let row = pictured(Pictogram::Tiles, Row::new(ui_text("another-game")));
            menu.add(row, Action::ChooseMode(only.id.to_string()))
        }
        _ => menu.add(Row::new(ui_text("new-game")), Action::open(Screen::Modes)),
    }
    if !data.profile.saves.is_empty() {
        menu.add(Row::new(ui_text("saves")), Action::open(Screen::Saves));
    }
    let row = |name| Row::new(ui_text(name));
    for (row, screen) in [
        (row("scores"), Screen::Scores),
        (row("guide"), Screen::Guide),
        (if standalone.is_some() { game_options_row(data) } else { row("packs") }, Screen::Packs),
        (row("settings"), Screen::Settings),
    ] {
        menu.add(row, Action::open(screen));
    }
    if !data.profile.host.is_browser {
        menu.add(Row::new(ui_text("quit")), Action::Quit);
    }
    menu
}

impl MenuData<'_> {
    /// Whether the player has any save, or has got past the first level of the chosen mode.
    pub fn has_game_to_go_on_with(&self) -> bool {
        !self.profile.saves.is_empty()
            || furthest_open_level(self, level_count(self).saturating_sub(1)).is_some()
    }
}

/// Names a game to go on with. A set of levels stands for its mode, since a row has no room for both.
fn game_and_level(data: &MenuData, mode: &str, levels: Option<&String>, level: u32) -> Value {
    let game = levels.map_or_else(|| data.mode_name(mode), |levels| literal(levels));
    Value::Text(format!("{game}  ·  {}", level_text(data.rules().mode(mode), level)))
}

/// The first row. It goes on from the chosen mode's newest save, or else from its furthest level, or else starts it.
fn quickest_way_to_play(data: &MenuData, packs: &[Files]) -> (Row, Action) {
    let continue_at = |levels, level| {
        Row::new(ui_text("continue")).with(game_and_level(data, data.chosen_mode(), levels, level))
    };
    let first_level = data.setup.options.level;
    let asks_for_seats = matches!(data.setup.players, Players::Together(Some(_)));
    // With `--level`, `--levels` or `--seats`, the player has said what they want to play.
    if first_level <= 1 && !asks_for_seats && !packs.iter().any(|pack| pack.loose) {
        let mut saves = data.profile.saves.iter().filter(|save| save.mode == data.chosen_mode());
        if let Some(save) = saves.find(|save| data.profile.missing_packs(save, packs).is_none()) {
            return (continue_at(save.levels.as_ref(), save.level), Action::Resume { save: save.id.clone() });
        }
        if let Some((level, _)) = furthest_open_level(data, level_count(data).saturating_sub(1)) {
            return (continue_at(None, level), Action::Start { level });
        }
    }
    let row = Row::new(ui_text("play")).with(Value::Text(data.mode_name(data.chosen_mode())));
    (row, Action::Start { level: first_level })
}

/// The newest save, or else the newest of the chosen mode, if it needs packs that are gone or off, with their names.
/// Without a word about it, the player would think that it was lost.
fn last_save_lacking_packs<'a>(data: &MenuData<'a>, packs: &[Files]) -> Option<(&'a SaveSummary, String)> {
    let saves = &data.profile.saves;
    let newest_of_mode = saves.iter().find(|save| save.mode == data.chosen_mode());
    let mut candidates = saves.first().into_iter().chain(newest_of_mode);
    candidates.find_map(|save| Some((save, data.profile.missing_packs(save, packs)?)))
}
