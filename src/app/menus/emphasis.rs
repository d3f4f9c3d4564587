//! Gives each row a drawing that says what it does, and picks the page's main action. So the same action looks the
//! same on every page.

use super::action::{Action, RowAction};
use super::catalogue_action::CatalogueAction;
use super::menu::Menu;
use crate::ui::{Icon, Pictogram, Screen, Style};

pub fn emphasise(menu: &mut Menu<RowAction>) {
    if menu.page.style == Style::Keyboard {
        return;
    }
    let mut has_primary = false;
    for (row, action) in menu.page.rows.iter_mut().zip(&menu.actions).filter(|(row, _)| row.cell.is_none()) {
        row.icon = row.icon.take().or_else(|| Some(Icon::Pictogram(pictogram_of(action)?, None)));
        row.is_primary = !has_primary && !row.dim && (is_way_to_play(action) || is_way_to_new_pack(action));
        has_primary |= row.is_primary;
    }
}

fn is_way_to_play(action: &RowAction) -> bool {
    use Action::{PlayAgain, PlayOn, Resume, Start, StartSeated, WatchScore};
    matches!(
        action,
        RowAction::Do(
            Start { .. } | StartSeated { .. } | Resume { .. } | PlayOn | PlayAgain | WatchScore { .. }
        )
    )
}

fn is_way_to_new_pack(action: &RowAction) -> bool {
    matches!(action, RowAction::Do(Action::Catalogue(CatalogueAction::Start) | Action::PlayMode(_)))
}

fn pictogram_of(action: &RowAction) -> Option<Pictogram> {
    Some(match action {
        RowAction::Do(action) => match action {
            Action::Open { screen, .. } => return pictogram_of_screen(*screen),
            Action::Start { .. }
            | Action::StartSeated { .. }
            | Action::Resume { .. }
            | Action::PlayOn
            | Action::Explain(_) => Pictogram::Play,
            Action::PlayAgain | Action::RestartLevel | Action::RestartGame => Pictogram::Again,
            Action::GoToTitle => Pictogram::Home,
            Action::Quit => Pictogram::Power,
            Action::OpenSeats { .. } => Pictogram::Person,
            Action::ChooseLevelSet(_) | Action::PickFiles => Pictogram::Folder,
            Action::ExportFiles | Action::ShareScore { .. } | Action::SaveClip => Pictogram::Export,
            Action::WatchScore { .. } | Action::WatchFile(_) | Action::WatchLastGame { .. } => {
                Pictogram::Film
            }
            Action::Paste => Pictogram::Import,
            Action::RaceScore { .. } => Pictogram::Ghost,
            Action::VerifyScore { .. } => Pictogram::Tick,
            _ => return None,
        },
        RowAction::Back => Pictogram::Back,
        RowAction::Players | RowAction::TableSeats => Pictogram::Person,
        RowAction::ChooseGame(_) => Pictogram::Film,
        RowAction::ReadScreen(_) | RowAction::TableMode => Pictogram::Tiles,
        RowAction::DeleteSave | RowAction::Confirm(Action::RemovePack(_) | Action::Catalogue(_)) => {
            Pictogram::Bin
        }
        RowAction::Confirm(_) | RowAction::ResetKeys | RowAction::ChooseRestart { .. } => Pictogram::Again,
        RowAction::Language => Pictogram::Globe,
        RowAction::PackSetting(_) | RowAction::TableSetting(_) => Pictogram::Sliders,
        RowAction::TableDay => Pictogram::Bookmark,
        RowAction::Rebind(_) => Pictogram::Keys,
        _ => return None,
    })
}

fn pictogram_of_screen(screen: Screen) -> Option<Pictogram> {
    Some(match screen {
        Screen::Modes => Pictogram::Tiles,
        Screen::Sets => Pictogram::Folder,
        Screen::Saves | Screen::Save => Pictogram::Bookmark,
        Screen::Name | Screen::Seed => Pictogram::Pencil,
        Screen::Scores => Pictogram::Trophy,
        Screen::Replays => Pictogram::Film,
        Screen::Guide => Pictogram::Book,
        Screen::Packs => Pictogram::Box,
        Screen::Settings => Pictogram::Gear,
        Screen::Display => Pictogram::Screen,
        Screen::Sound => Pictogram::Speaker,
        Screen::Controls => Pictogram::Gamepad,
        Screen::Accessibility => Pictogram::Person,
        _ => return None,
    })
}
