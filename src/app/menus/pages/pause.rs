//! The pages that open over a game that people play: the pause menu, the handover between turns, and the results.

use super::modes::furthest_open_level;
use super::race::{add_race_best_row, race_panels, race_result};
use super::seats::occupant_name;
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::Menu;
use crate::app::setup::table_of;
use crate::pack::{figure, literal};
use crate::sim::Outcome;
use crate::ui::{
    PlayerPanel, Row, Screen, Style, Value, level_text, score_text, ui_text, ui_text_of, ui_text_with,
};

/// How the game of one of the players who take turns stands.
pub struct Standing {
    pub points: i64,
    pub level: u32,
    /// It is `None` once their game is over.
    pub lives: Option<i64>,
    /// The id of their high score, if they made one.
    pub score: Option<String>,
}

/// A game that waits for a press.
pub struct Pause {
    /// One for each player who takes turns.
    pub standings: Vec<Standing>,
    /// Whose turn it is, from 0.
    pub current: usize,
    /// Whether the turn has just passed to them.
    pub is_handover: bool,
    /// Whether any of them has.
    pub has_cleared_a_level: bool,
}

fn panel_of(data: &MenuData, player: usize, standing: &Standing, is_current: bool) -> PlayerPanel {
    PlayerPanel {
        name: ui_text_of("player", player + 1),
        color: None,
        headline: figure(standing.points),
        lines: [
            standing
                .lives
                .map_or_else(|| ui_text("finished"), |lives| ui_text_of("so-many-lives", lives as f64)),
            level_text(Some(data.stage.session.game().mode()), standing.level),
        ],
        is_highlighted: is_current,
    }
}

pub fn pause(data: &MenuData, pause: &Pause) -> Menu<RowAction> {
    let Pause { standings, current, is_handover, has_cleared_a_level } = pause;
    let title = if *is_handover { ui_text_of("turn-of", current + 1) } else { ui_text("paused") };
    let mut menu = Menu::new(Style::Card, title);
    if standings.len() > 1 {
        let panels = standings.iter().enumerate();
        menu.page.panels =
            panels.map(|(player, standing)| panel_of(data, player, standing, player == *current)).collect();
    }
    if let Some(ghost) = &data.stage.ghost {
        menu.page.panels = race_panels(data, ghost, false);
    }
    menu.add(Row::new(ui_text("go-on")), Action::PlayOn);
    if data.stage.is_together() {
        menu.add(Row::new(ui_text("change-seats")), Action::OpenSeats { level: None });
    }
    if !is_handover {
        for (position, screen) in data.stage.session.world().screens.in_pause_menu.iter().enumerate() {
            menu.add(Row::new(&screen.title), RowAction::ReadScreen(position));
        }
        menu.add(Row::new(ui_text("restart")), RowAction::ChooseRestart { keeps_save: *has_cleared_a_level });
        menu.add(Row::new(ui_text("save-clip")), Action::SaveClip);
        menu.add(Row::new(ui_text("guide")), Action::open(Screen::Guide));
        menu.add(Row::new(ui_text("settings")), Action::open(Screen::Settings));
    }
    menu.add(Row::new(ui_text("save-and-title")), Action::GoToTitle);
    if !data.profile.host.is_browser {
        menu.add(Row::new(ui_text("save-and-quit")), Action::Quit);
    }
    menu
}

/// Asks what to restart. Back comes first, so that a second press by mistake loses nothing.
pub fn restart(data: &MenuData, keeps_save: bool) -> Menu<RowAction> {
    let mut menu = Menu::new(Style::Card, ui_text("restart"));
    menu.add(Row::new(ui_text("back")), RowAction::Back);
    if data.stage.session.game().restart_event().is_some() && data.stage.skills().contains(&None) {
        menu.page.lines.push(ui_text("restart-level.description"));
        menu.add(Row::new(ui_text("restart-level")), Action::RestartLevel);
    }
    menu.page.lines.push(ui_text(if keeps_save { "restart-keeps" } else { "restart-drops" }));
    let label = match data.stage.session.options().level {
        _ if data.stage.ghost.is_some() => ui_text("race-again"),
        1 => ui_text("restart-game"),
        level => ui_text_of("restart-game-from", level),
    };
    menu.add(Row::new(label), Action::RestartGame);
    menu
}

/// The player with the most points, unless several have that many.
fn sole_leader(standings: &[Standing]) -> Option<usize> {
    let most = standings.iter().map(|standing| standing.points).max()?;
    let mut leaders = (0..standings.len()).filter(|&player| standings[player].points == most);
    leaders.next().filter(|_| leaders.next().is_none())
}

/// The seat that has won a game that several played together.
fn winning_seat(data: &MenuData) -> Option<usize> {
    data.stage.session.world().seats.winner
}

/// How each seat has done, if there are several.
fn seat_panels(data: &MenuData) -> Vec<PlayerPanel> {
    let game = data.stage.session.game();
    let world = &game.world;
    let panel = |seat: usize| {
        let (hits, has_won) = (data.stage.paddle_hits[seat], winning_seat(data) == Some(seat));
        let note =
            if has_won { ui_text("seat-won") } else { format!("{hits} {}", ui_text_of("returns", hits)) };
        PlayerPanel {
            name: ui_text_of("player", seat + 1),
            color: Some(game.seat_color(seat)),
            headline: figure(world.own_score_of(seat)),
            lines: [note, occupant_name(data.setup.seating.0[seat])],
            is_highlighted: has_won,
        }
    };
    (0..world.seat_count()).filter(|_| data.stage.is_together()).map(panel).collect()
}

/// Asks which of the games of so many players to watch.
pub fn choose_game(players: usize) -> Menu<RowAction> {
    let mut menu = Menu::new(Style::Card, ui_text("watch"));
    for player in 0..players {
        menu.add(Row::new(ui_text_of("player", player + 1)), Action::WatchLastGame { player });
    }
    menu.add(Row::new(ui_text("back")), RowAction::Back);
    menu
}

pub fn results(data: &MenuData, standings: &[Standing]) -> Menu<RowAction> {
    let (session, scores) = (&data.stage.session, &data.profile.scores);
    let world = session.world();
    let is_alone = standings.len() == 1;
    let has_won = session.outcome() == Some(Outcome::Won);
    let is_together = data.stage.is_together();
    let is_versus = session.game().has_rivals();
    let winner = |player: Option<usize>| {
        player.map_or_else(|| ui_text("draw"), |player| ui_text_of("winner", player + 1))
    };
    let title = match &world.ending.title {
        Some(title) if is_alone => title.clone(),
        _ if is_versus || (is_together && winning_seat(data).is_some()) => winner(winning_seat(data)),
        _ if is_together && has_won => ui_text("won-together"),
        _ if is_alone => ui_text(if has_won { "won" } else { "lost" }),
        _ => winner(sole_leader(standings)),
    };
    let mut menu = Menu::new(Style::Card, title);
    menu.page.panels = seat_panels(data);
    let mut last_ranked = "";
    for (number, standing) in (1usize..).zip(standings).filter(|_| !is_versus) {
        let player = (!is_alone).then(|| ui_text_of("player", number));
        let score = standing.score.as_ref().and_then(|id| scores.get(id));
        let points = score_text(Some(session.game().mode()), figure(standing.points));
        if is_alone {
            menu.page.headline.clone_from(&points);
        }
        let parts = [
            player.clone(),
            (!is_alone).then_some(points),
            Some(level_text(Some(data.stage.session.game().mode()), standing.level)),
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
    let is_race = data.stage.ghost.is_some();
    if let Some(ghost) = &data.stage.ghost {
        // The panels have the score.
        menu.page.headline.clear();
        (menu.page.title, menu.page.panels) = (race_result(data, ghost), race_panels(data, ghost, true));
    }
    if let Some((level, name)) = furthest_open_level(data, world.level)
        && !has_won
        && !is_race
        && !is_versus
        && level > session.options().level
    {
        let label = ui_text_with("go-on-from", [("level", level.into()), ("name", name.into())]);
        menu.add(Row::new(label), Action::Start { level });
    }
    menu.add(Row::new(ui_text(if is_race { "race-again" } else { "again" })), Action::PlayAgain);
    if is_alone {
        add_race_best_row(&mut menu, data, &table_of(session));
    }
    if is_together && !is_race {
        menu.add(
            Row::new(ui_text("change-seats")),
            Action::OpenSeats { level: Some(session.options().level) },
        );
    }
    let watch = if is_alone {
        Action::WatchLastGame { player: 0 }.into()
    } else {
        RowAction::ChooseGame(standings.len())
    };
    menu.add(Row::new(ui_text("watch")), watch);
    menu.add(Row::new(ui_text("save-clip")), Action::SaveClip);
    if !is_versus {
        menu.add(Row::new(ui_text("scores")), Action::open_for(Screen::Scores, last_ranked));
    }
    menu.add(Row::new(ui_text("title")), Action::GoToTitle);
    menu
}
