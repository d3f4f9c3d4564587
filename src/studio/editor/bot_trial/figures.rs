//! The table of the bots' figures, with those of the run before.

use egui::{Color32, Grid, Label, RichText, ScrollArea, Ui};

use super::Results;
use crate::session::Skill;
use crate::session::balance::statistics::FEWEST_PAIRS;
use crate::session::balance::wording::{figure, heading, range, real_changes};
use crate::session::balance::{Changes, LevelTally, Metric};
use crate::studio::theme::{ACCENT, MUTED};

const COLUMNS: [(Metric, &str); 5] = [
    (Metric::ClearRate, "The share of the games that cleared the level"),
    (Metric::Seconds, "The median over the games that cleared the level"),
    (Metric::LivesLost, "The mean over all the games"),
    (Metric::LastBricksSeconds, "The median time from three required things left to the end"),
    (Metric::Score, "The median over the games that cleared the level"),
];

pub fn show(ui: &mut Ui, latest: &Results, previous: Option<&Results>) {
    ScrollArea::horizontal().show(ui, |ui| {
        Grid::new("figures").spacing([18.0, 1.0]).min_row_height(16.0).show(ui, |ui| {
            ui.weak("The bots' figures")
                .on_hover_text("People may find the level easier or harder than the bots do");
            for (metric, help) in COLUMNS {
                ui.weak(heading(metric)).on_hover_text(format!("{help}, with its 95% interval in brackets"));
                if metric == Metric::Seconds {
                    ui.weak("Spread").on_hover_text("The middle 80% of those times");
                }
            }
            ui.end_row();
            row(ui, "Now", latest, ACCENT);
            if let Some(previous) = previous {
                row(ui, "Before", previous, MUTED);
            }
        });
    });
    let notes = notes(&latest.tally, previous.map(|previous| &previous.tally));
    // The line is there even if it is empty, so that the level does not move under the brush as results come in.
    ui.add(Label::new(notes.join("   ")).truncate());
}

fn row(ui: &mut Ui, name: &str, Results { games, tally }: &Results, color: Color32) {
    let figures = tally.figures();
    let bot = if games.skill == Skill::Expert { "expert" } else { "casual" };
    let count = figures.as_ref().map_or(0, |figures| figures.games);
    ui.label(format!("{name}: {count} {bot} game{}", if count == 1 { "" } else { "s" }));
    for (metric, _) in COLUMNS {
        let text = match figures.as_ref().and_then(|figures| figures.estimate(metric)) {
            Some((value, Some(interval))) => {
                format!("{} ({})", figure(metric, value), range(metric, interval))
            }
            Some((value, None)) => figure(metric, value),
            None => "–".to_owned(),
        };
        ui.label(RichText::new(text).color(color));
        if metric == Metric::Seconds {
            let spread = tally.usual_seconds().map(|ends| format!("{} s", range(metric, ends)));
            ui.label(RichText::new(spread.unwrap_or_else(|| "–".to_owned())).color(color));
        }
    }
    ui.end_row();
}

/// Sentences about the level's targets, odd endings, and the change from the run before.
fn notes(tally: &LevelTally, previous: Option<&LevelTally>) -> Vec<String> {
    let (Some(figures), Some(maps)) = (tally.figures(), &tally.maps) else { return Vec::new() };
    let targets = maps.setting.targets.iter().map(|(metric, key, value)| {
        let met = tally.games_that_meet(*metric, *value);
        format!("Its {key} of {} was met in {met} of {}.", figure(*metric, *value), figures.games)
    });
    let endings = [
        (figures.timeouts, "ran out of time"),
        (figures.skips, "left by a warp"),
        (figures.escapes, "had a ball outside the walls"),
    ];
    let endings =
        endings.into_iter().filter(|(count, _)| *count > 0).map(|(count, how)| format!("{count} {how}."));
    let seats = figures.seats.iter().flat_map(|seats| &seats.seats);
    let wins: Vec<_> = seats.filter_map(|seat| Some(seat.wins.as_ref()?.wins.to_string())).collect();
    let wins = (!wins.is_empty()).then(|| format!("Wins by seat: {}.", wins.join(", ")));
    let change = previous.map(|previous| verdict(&tally.changes_from(previous)));
    targets.chain(endings).chain(wins).chain(change).collect()
}

fn verdict(changes: &Changes) -> String {
    match real_changes(changes) {
        real if !real.is_empty() => format!("Changed beyond chance: {real}."),
        _ if changes.values().all(|change| change.pairs < FEWEST_PAIRS) => {
            format!("Telling a change from chance takes {FEWEST_PAIRS} games or more in each run.")
        }
        _ => "No change from before beyond chance.".to_owned(),
    }
}
