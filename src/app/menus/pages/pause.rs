//! The two pages that open over a game that people play: the pause menu and the results.

use super::modes::furthest_open_level;
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::Menu;
use crate::pack::{figure, literal};
use crate::sim::Outcome;
use crate::ui::{Row, Screen, Style, Value, ui_text, ui_text_of, ui_text_with};

/// How one player's game ended.
pub struct Standing {
    pub points: i64,
    pub level: u32,
    /// The id of their high score, if they made one.
    pub score: Option<String>,
}

pub fn pause(player: Option<usize>) -> Menu<RowAction> {
    let mut menu = Menu::new(
        Style::Card,
        player.map_or_else(|| ui_text("paused"), |number| ui_text_of("player", number)),
    );
    menu.add(Row::new(ui_text("go-on")), Action::PlayOn);
    menu.add(Row::new(ui_text("guide")), Action::open(Screen::Guide));
    menu.add(Row::new(ui_text("settings")), Action::open(Screen::Settings));
    menu.add(Row::new(ui_text("save-and-title")), Action::GoToTitle);
    menu.add(Row::new(ui_text("save-and-quit")), Action::Quit);
    menu
}

pub fn results(data: &MenuData, standings: &[Standing]) -> Menu<RowAction> {
    let (session, scores) = (&data.stage.session, &data.profile.scores);
    let world = session.world();
    let is_alone = standings.len() == 1;
    let has_won = session.outcome() == Some(Outcome::Won);
    let title = match &world.ending.title {
        Some(title) if is_alone => title.clone(),
        _ => ui_text(if is_alone && has_won { "won" } else { "lost" }),
    };
    let mut menu = Menu::new(Style::Card, title);
    let mut last_ranked = "";
    for (number, standing) in (1usize..).zip(standings) {
        let player = (!is_alone).then(|| ui_text_of("player", number));
        let score = standing.score.as_ref().and_then(|id| scores.get(id));
        let parts = [
            player.clone(),
            Some(ui_text_of("points", figure(standing.points))),
            Some(ui_text_of("level", standing.level)),
            score.and_then(|score| scores.place_of(&score.id)).map(|place| ui_text_of("place", place)),
        ];
        menu.page.lines.push(parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  "));
        if let Some(score) = score {
            let row =
                Row::new(player.map_or_else(|| ui_text("sign"), |player| ui_text_of("sign-as", player)));
            menu.add(row.with(Value::Text(literal(&score.name))), Action::open_for(Screen::Name, &score.id));
            last_ranked = &score.id;
        }
    }
    menu.page.lines.extend(world.ending.prompt.clone());
    if let Some((level, name)) = furthest_open_level(data, world.level)
        && !has_won
        && level > session.options().level
    {
        let label = ui_text_with("go-on-from", [("level", level.into()), ("name", name.into())]);
        menu.add(Row::new(label), Action::Start { level });
    }
    menu.add(Row::new(ui_text("again")), Action::PlayAgain);
    if is_alone {
        menu.add(Row::new(ui_text("watch")), Action::WatchLastGame);
    }
    menu.add(Row::new(ui_text("scores")), Action::open_for(Screen::Scores, last_ranked));
    menu.add(Row::new(ui_text("title")), Action::GoToTitle);
    menu
}
