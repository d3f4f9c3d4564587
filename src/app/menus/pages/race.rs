//! What the pages show of a race against a ghost, and the row that starts one.

use std::cmp::Ordering;

use super::scores::marked_name_or;
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::Menu;
use crate::pack::figure;
use crate::session::{Ghost, Replay, Verdict};
use crate::store::{Mark, Table};
use crate::ui::{PlayerPanel, Row, Value, level_text, ui_text, ui_text_of, ui_text_with};

/// What a replay's ghost is called, with the symbols of its game's marks.
pub fn ghost_name(replay: &Replay) -> String {
    let mut marks = replay.marks.clone();
    marks.extend(replay.has_edits().then_some(Mark::Edited));
    marked_name_or("ghost", &replay.player, &marks)
}

/// Adds a row for racing the best score of a table, if it has any.
pub(super) fn add_race_best_row(menu: &mut Menu<RowAction>, data: &MenuData, table: &Table) {
    if let Some(best) = data.profile.scores.ranked(table).first() {
        let row = Row::new(ui_text("race-best")).with(Value::Text(figure(best.score)));
        menu.add(row.about(ui_text("race-best.description")), Action::RaceScore { score: best.id.clone() });
    }
}

/// Says who has won a race that is over, and by how much.
pub(super) fn race_result(data: &MenuData, ghost: &Ghost) -> String {
    let lead = data.stage.total_score().saturating_sub(ghost.final_score());
    let margin = figure(lead.saturating_abs());
    match lead.cmp(&0) {
        Ordering::Greater => ui_text_of("race-won", margin),
        Ordering::Equal => ui_text("race-tied"),
        Ordering::Less => {
            let name = marked_name_or("ghost", &ghost.replay().player, &Default::default());
            ui_text_with("race-lost", [("name", name.into()), ("value", margin.into())])
        }
    }
}

/// How the player and the ghost stand. Once the race `is_over`, the ghost has the score of its whole run.
pub(super) fn race_panels(data: &MenuData, ghost: &Ghost, is_over: bool) -> Vec<PlayerPanel> {
    let game = data.stage.session.game();
    let level = |number| level_text(Some(game.mode()), number);
    let own_score = data.stage.total_score();
    let score = if is_over { ghost.final_score() } else { ghost.world().total_score() };
    let state = match ghost.verdict() {
        _ if ghost.has_differed() => ui_text("check-differs"),
        _ if !is_over && ghost.is_finished() => ui_text("finished"),
        _ if !is_over => ui_text_of("race-ends-with", figure(ghost.final_score())),
        None => ui_text("check-running"),
        Some(Verdict::Verified) => ui_text("check-verified"),
        Some(_) => ui_text("check-other-version"),
    };
    // Until the rest of its run has been played, the level that it ends on is not known.
    let knows_level = !is_over || ghost.verdict().is_some();
    // Scripts announce achievements in a race as in any other game.
    let own_note = data.stage.session.has_profiles().then(|| ui_text("race-not-kept.short"));
    let own = PlayerPanel {
        name: ui_text(if data.stage.is_together() { "team-score" } else { "race-you" }),
        color: None,
        headline: figure(own_score),
        lines: [level(game.world.level_number()), own_note.unwrap_or_default()],
        is_highlighted: own_score > score,
    };
    let ghost = PlayerPanel {
        name: ghost_name(ghost.replay()),
        color: None,
        headline: figure(score),
        lines: [if knows_level { level(ghost.world().level_number()) } else { String::new() }, state],
        is_highlighted: score > own_score,
    };
    vec![own, ghost]
}
