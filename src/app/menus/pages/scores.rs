//! The tables of high scores, the page of one score, and friends' replays.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::files::{about_path, add_open_row};
use super::text_entry::MAX_NAME;
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::{Menu, Sideways, next_position, steps};
use crate::app::verification::Verification;
use crate::pack::{decimal, figure, literal};
use crate::sim::Color;
use crate::store::{self, Mark, Score, Scores, Table};
use crate::ui::{
    Gesture, Icon, Pictogram, Row, Screen, Style, Value, level_text, score_text, ui_text, ui_text_of,
    ui_text_with,
};

/// The colours of the cups for the first three places, and for the rest.
const CUPS: [[u8; 3]; 4] = [[255, 216, 79], [214, 224, 240], [222, 146, 92], [84, 96, 128]];

/// A mark's symbol, and the message that explains it.
fn legend(mark: &Mark) -> (char, &'static str) {
    match mark {
        Mark::Unlocked => ('◇', "mark-unlocked"),
        Mark::Assisted => ('◐', "mark-assisted"),
        Mark::Edited => ('✎', "mark-edited"),
        Mark::Packs => ('✚', "mark-packs"),
        Mark::Retried => ('↻', "mark-retried"),
    }
}

/// A player's name as it is shown, followed by the symbols of their game's marks.
pub fn marked_name(name: &str, marks: &BTreeSet<Mark>) -> String {
    marked_name_or("nameless", name, marks)
}

/// Like [`marked_name`], with this message in place of a blank name.
pub(super) fn marked_name_or(blank: &str, name: &str, marks: &BTreeSet<Mark>) -> String {
    let name = if name.is_empty() { ui_text(blank) } else { literal(name).chars().take(MAX_NAME).collect() };
    marks.iter().fold(name, |name, mark| format!("{name}  {}", legend(mark).0))
}

fn describe(data: &MenuData, score: &Score) -> Vec<String> {
    let levels = match (score.first_level, score.last_level) {
        (first, last) if first == last => level_text(data.rules().mode(&score.table.mode), first),
        (first, last) => ui_text_with("levels-played", [("first", first.into()), ("last", last.into())]),
    };
    let levels = if score.won { ui_text_of("levels-won", levels) } else { levels };
    let marks =
        score.marks.iter().map(legend).map(|(symbol, message)| format!("{symbol} {}", ui_text(message)));
    // A daily run has the date of its levels, even if it ended on a later day.
    let date = score.table.seed().map_or_else(|| store::date_of(score.time), day_name);
    [format!("{levels}  ·  {date}")].into_iter().chain(marks).collect()
}

/// The command line can give a daily mode a seed that is no date.
fn day_name(seed: u64) -> String {
    store::date_of_seed(seed).unwrap_or_else(|| ui_text_of("seed", seed.to_string()))
}

pub fn scores(data: &MenuData, table: &Table) -> Menu<RowAction> {
    let mut menu = Menu { sideways: Sideways::RowOrHeading, ..Menu::new(Style::List, ui_text("scores")) };
    let game = data.game_name(&table.mode, table.levels.as_ref());
    menu.add(Row::new(ui_text("mode")).with(Value::Choice(game)), RowAction::TableMode);
    if let Some(seed) = table.seed() {
        menu.add(Row::new(ui_text("day")).with(Value::Choice(day_name(seed))), RowAction::TableDay);
    }
    if ranked_seats(data, &table.mode).iter().any(|&seats| seats != table.seats()) {
        let players = match table.seats() {
            1 => "1".to_owned(),
            seats => ui_text_of("so-many-together", seats),
        };
        menu.add(Row::new(ui_text("players")).with(Value::Choice(players)), RowAction::TableSeats);
    }
    for (id, setting) in data.rules().ranked_settings(&table.mode) {
        let value = table.settings.get(&**id).cloned().unwrap_or_else(|| setting.default_text());
        menu.add(
            Row::new(&setting.name).with(Value::Choice(decimal(setting.label(&value)))),
            RowAction::TableSetting(id.clone()),
        );
    }
    let ranked = data.profile.scores.ranked(table);
    for (place, score) in (1usize..).zip(&ranked) {
        let row = Row::new(format!("{place}   {}", marked_name(&score.name, &score.marks)))
            .with(Value::Text(figure(score.score)));
        let cup = Icon::Pictogram(Pictogram::Trophy, Some(Color(CUPS[place.min(CUPS.len()) - 1])));
        let row = Row { about: describe(data, score), icon: Some(cup), ..row };
        menu.add(row, Action::open_for(Screen::Score, &score.id));
    }
    if ranked.is_empty() {
        menu.add(Row { dim: true, ..Row::new(ui_text("no-scores")) }, RowAction::Nothing);
    }
    let vacant = (ranked.len() + 1..=Scores::PLACES).map(|place| place.to_string());
    menu.page.vacancies = (menu.page.rows.len(), vacant.collect());
    menu.add(Row::new(ui_text("replays")).about(ui_text("add-replays")), Action::open(Screen::Replays));
    menu
}

/// The table after or before this one, among every mode's and then those of the level sets that have scores.
pub fn next_table(data: &MenuData, current: &Table, gesture: Gesture) -> Table {
    let modes = data.offered_modes().into_iter();
    let modes = modes.filter(|mode| !ranked_seats(data, &mode.id).is_empty());
    let mut tables: Vec<_> = modes.map(|mode| Table { levels: None, ..data.score_table(&mode.id) }).collect();
    for table in data.profile.scores.tables().filter(|table| table.levels.is_some()) {
        if !tables.iter().any(|other| table.is_same_game(other)) {
            tables.push(table.clone());
        }
    }
    let position = tables.iter().position(|table| table.is_same_game(current)).unwrap_or(0);
    tables.get(next_position(position, tables.len(), gesture)).unwrap_or(current).clone()
}

/// The table of the day after or before this one's, among today and the days that have scores.
pub fn next_day(data: &MenuData, current: &Table, gesture: Gesture) -> Table {
    let today = data.score_table(&current.mode);
    let played = data.profile.scores.tables().filter(|table| table.is_same_game(current));
    let seeds: BTreeSet<_> = played.chain([&today, current]).filter_map(Table::seed).collect();
    let position = seeds.iter().position(|&seed| Some(seed) == current.seed()).unwrap_or(0);
    match seeds.iter().nth(next_position(position, seeds.len(), gesture)) {
        Some(&seed) => current.clone().with_seed(seed),
        None => current.clone(),
    }
}

/// Goes to the table for the next number of seats that the mode takes.
pub fn change_table_seats(data: &MenuData, table: &mut Table, gesture: Gesture) {
    let counts = ranked_seats(data, &table.mode);
    let position = counts.iter().position(|&seats| seats == table.seats()).unwrap_or(0);
    if let Some(&seats) = counts.get(next_position(position, counts.len(), gesture)) {
        *table = table.clone().with_seats(seats);
    }
}

/// The numbers of seats for which a mode has a table. Games between rivals have none.
fn ranked_seats(data: &MenuData, mode: &str) -> Vec<usize> {
    let Some(mode) = data.rules().mode(mode) else { return Vec::new() };
    mode.seats().filter(|&seats| seats == 1 || !mode.is_versus()).collect()
}

/// The table that the high scores open on: the chosen mode's, or if that has none, the first mode's that has.
pub fn first_table(data: &MenuData) -> Table {
    let chosen = data.score_table(data.chosen_mode());
    if ranked_seats(data, &chosen.mode).is_empty() {
        next_table(data, &chosen, Gesture::Step(0))
    } else {
        chosen
    }
}

/// Goes to the table for the next value of one of the mode's settings.
pub fn change_table_setting(data: &MenuData, table: &mut Table, id: &str, gesture: Gesture) {
    if let Some(setting) = data.rules().settings.get(id)
        && let value = table.settings.remove(id).unwrap_or_else(|| setting.default_text())
    {
        let next = setting.stepped(&value, steps(gesture)).unwrap_or(value);
        table.settings.extend(setting.in_score_table(&next).map(|next| (id.to_owned(), next)));
    }
}

pub fn score(data: &MenuData, id: &str, verification: Option<&Verification>) -> Menu<RowAction> {
    let mut menu = Menu::new(Style::Card, ui_text("no-scores"));
    if let Some(score) = data.profile.scores.get(id) {
        menu.page.title = marked_name(&score.name, &BTreeSet::new());
        menu.page.headline = score_text(data.rules().mode(&score.table.mode), figure(score.score));
        menu.page.lines = describe(data, score);
        let finding = verification.map_or(Value::None, |verification| Value::Text(verification.text()));
        menu.add(Row::new(ui_text("watch")), Action::WatchScore { score: id.to_owned() });
        menu.add(Row::new(ui_text("race-score")), Action::RaceScore { score: id.to_owned() });
        menu.add(Row::new(ui_text("verify")).with(finding), Action::VerifyScore { score: id.to_owned() });
        menu.add(Row::new(ui_text("sign")), Action::open_for(Screen::Name, id));
        menu.add(Row::new(ui_text("export")), Action::ShareScore { score: id.to_owned() });
    }
    menu.add(Row::new(ui_text("back")), RowAction::Back);
    menu
}

pub fn replays(data: &MenuData, paths: &[PathBuf]) -> Menu<RowAction> {
    let mut menu = Menu::new(Style::List, ui_text("replays"));
    for path in paths {
        let name = literal(&path.file_stem().unwrap_or_default().to_string_lossy());
        menu.add(Row::new(name), Action::WatchFile(path.clone()));
    }
    add_open_row(
        &mut menu,
        "add-replays",
        about_path(data, "replays.description", &data.profile.home.exports()),
    );
    menu
}
