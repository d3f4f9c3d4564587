//! Choosing a mode from a grid of pictures. The modes of one group share a tile, which opens a page of them.

use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::Menu;
use crate::pack::figure;
use crate::rules::Definition;
use crate::ui::{Arrangement, Cell, Icon, Row, Screen, ui_text, ui_text_of, ui_text_with};

/// The name and the description of a mode's group, if it has one. The name is also what tells groups apart.
fn group_of(data: &MenuData, mode: &Definition) -> Option<[String; 2]> {
    let group = data.rules().mode(&mode.id)?.group.as_ref().filter(|group| !group.is_empty())?;
    Some(data.rules().message_or_text(&mode.id, group))
}

/// The modes of the group that has this name, in order.
pub fn modes_in_group<'a>(data: &MenuData<'a>, group: &str) -> Vec<&'a Definition> {
    let mut modes = data.offered_modes();
    modes.retain(|mode| group_of(data, mode).is_some_and(|[name, _]| name == group));
    modes
}

/// The best score in the table that a mode's next game would be ranked in. It is empty if there is none.
pub(super) fn best_score(data: &MenuData, mode: &str) -> String {
    let ranked = data.profile.scores.ranked(&data.score_table(mode));
    ranked.first().map(|best| ui_text_of("best", figure(best.score))).unwrap_or_default()
}

pub(super) fn level_sets_row() -> Row {
    Row::new(ui_text("sets")).about(ui_text("sets.description"))
}

/// How many levels a mode has, how many of its medals have been won, and how many can play it at once.
fn facts(data: &MenuData, id: &str) -> String {
    let (rules, progress) = (data.rules(), &data.profile.progress);
    let Some(mode) = rules.mode(id) else { return String::new() };
    let levels = mode.levels.as_deref().filter(|_| mode.next_level.is_none()).unwrap_or_default();
    let medals = rules.medals_of(id).flat_map(|(medal, _)| {
        levels.iter().map(move |level| progress.of(id, level).medals.contains(&**medal))
    });
    let (won, all) = medals.fold((0usize, 0usize), |(won, all), is_won| (won + usize::from(is_won), all + 1));
    let most = *mode.seats().end();
    let facts = [
        (!levels.is_empty()).then(|| ui_text_of("so-many-levels", levels.len())),
        (all > 0).then(|| ui_text_with("medals-won", [("won", won.into()), ("all", all.into())])),
        (most > 1).then(|| ui_text_of("up-to-players", most)),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn tile(row: Row, icon: Icon) -> Row {
    Row { cell: Some(Cell::default()), icon: Some(icon), ..row }
}

fn add_mode(menu: &mut Menu<RowAction>, data: &MenuData, mode: &Definition) {
    let row = Row::new(&mode.name)
        .about(&mode.description)
        .about(facts(data, &mode.id))
        .about(best_score(data, &mode.id));
    menu.add(tile(row, Icon::Mode(mode.id.clone())), Action::ChooseMode(mode.id.to_string()));
}

pub fn games(data: &MenuData) -> Menu<RowAction> {
    let mut menu = Menu::arranged(Arrangement::Tiles, ui_text("new-game"));
    for mode in data.offered_modes() {
        let Some([name, description]) = group_of(data, mode) else {
            add_mode(&mut menu, data, mode);
            continue;
        };
        match &modes_in_group(data, &name)[..] {
            [] | [_] => add_mode(&mut menu, data, mode),
            members if members[0].id == mode.id => {
                let names: Vec<_> = members.iter().map(|mode| mode.name.as_str()).collect();
                let row = Row::new(&name).about(description).about(names.join("  ·  "));
                let icon = Icon::Modes(members.iter().map(|mode| mode.id.clone()).collect());
                menu.add(tile(row, icon), RowAction::OpenGroup(name));
            }
            _ => {}
        }
    }
    if data.setup.standalone.is_none() {
        menu.add(tile(level_sets_row(), Icon::Sheaf), Action::open(Screen::Sets));
    }
    menu
}

pub fn group(data: &MenuData, name: &str) -> Menu<RowAction> {
    let mut menu = Menu::arranged(Arrangement::Tiles, name.to_owned());
    modes_in_group(data, name).into_iter().for_each(|mode| add_mode(&mut menu, data, mode));
    menu
}

/// Whether a row leads to the mode of the next game.
pub fn leads_to_chosen_mode(data: &MenuData, action: &RowAction) -> bool {
    match action {
        RowAction::Do(Action::ChooseMode(mode)) => mode == data.chosen_mode(),
        RowAction::OpenGroup(name) => {
            modes_in_group(data, name).iter().any(|mode| *mode.id == *data.chosen_mode())
        }
        _ => false,
    }
}
