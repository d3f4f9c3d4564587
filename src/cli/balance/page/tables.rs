//! The tables of levels, power-ups and differences.

use super::{Report, badge, formatting, level_link, name};
use crate::cli::balance::seats;
use crate::cli::count;
use crate::session::balance::statistics::Difference;
use crate::session::balance::{
    Changes, LEVEL_METRICS, LevelFigures, LevelReport, Metric, POWERUP_METRICS, PowerUpEffect, Status,
};

const REAL_MARKER: &str = "<span class=\"real\">Marked</span>";

/// Each of `rows` is a whole `<tr>`, with a heading and then a cell for each of `metrics`.
fn table(first_heading: &str, metrics: &[Metric], rows: impl Iterator<Item = String>) -> String {
    table_with(first_heading, metrics.iter().copied().map(formatting::heading), rows)
}

fn table_with(
    first_heading: &str,
    headings: impl Iterator<Item = &'static str>,
    rows: impl Iterator<Item = String>,
) -> String {
    let headings: String = headings.map(|heading| format!("<th>{heading}</th>")).collect();
    format!(
        "<table><thead><tr><th>{first_heading}</th>{headings}</tr></thead><tbody>\n{}</tbody></table>",
        rows.collect::<String>()
    )
}

/// A figure with its interval under it.
pub fn estimate(figures: &LevelFigures, metric: Metric) -> String {
    let Some((value, interval)) = figures.estimate(metric) else { return "– <small></small>".to_owned() };
    let interval = interval.map(|ends| formatting::range(metric, ends)).unwrap_or_default();
    format!("{} <small>{interval}</small>", formatting::figure(metric, value))
}

pub fn levels(report: &Report, has_card: impl Fn(&LevelReport) -> bool) -> String {
    let rows = report.balance.levels.iter().map(|level| {
        // Links lead here if the level has no card.
        let anchor =
            if has_card(level) { String::new() } else { format!(" id=\"level-{}\"", level.figures.level) };
        let badges: String = level.flags.iter().map(|flag| badge(flag.kind)).collect();
        let cells = LEVEL_METRICS.map(|metric| format!("<td>{}</td>", estimate(&level.figures, metric)));
        format!("<tr{anchor}><th>{} {badges}</th>{}</tr>\n", level_link(level), cells.concat())
    });
    format!("<div class=\"panel roomy\">{}</div>", table("Level", &LEVEL_METRICS, rows))
}

pub fn seats(report: &Report) -> String {
    let panels = seats::tables(report).into_iter().map(|seats::Table { title, headings, rows }| {
        let rows = rows.into_iter().map(|(level, cells)| {
            let cells = cells.into_iter().map(|(figure, interval)| {
                format!("<td>{figure} <small>{}</small></td>", interval.unwrap_or_default())
            });
            let heading = level.map_or_else(|| "All levels".to_owned(), level_link);
            format!("<tr><th>{heading}</th>{}</tr>\n", cells.collect::<String>())
        });
        format!("<div class=\"panel\">{}</div>", table_with(title, headings.into_iter(), rows))
    });
    panels.collect()
}

fn change_cells(metrics: &[Metric], changes: &Changes) -> String {
    let cell = |&metric: &Metric| {
        let Some(&Difference { change, interval, real, .. }) = changes.get(&metric) else {
            return "<td>–</td>".to_owned();
        };
        let interval = interval.map(|ends| formatting::change_range(metric, ends)).unwrap_or_default();
        let change = formatting::change(metric, change);
        let change = if real { format!("<strong class=\"real\">{change}</strong>") } else { change };
        format!("<td>{change} <small>{interval}</small></td>")
    };
    metrics.iter().map(cell).collect()
}

pub fn all_powerups(report: &Report) -> String {
    let effects = &report.balance.powerups;
    if effects.iter().all(|effect| effect.trials == 0) {
        return String::new();
    }
    format!(
        "<p class=\"intro\">Each trial plays one game on twice from the moment a capsule lands: caught, and missed. \
         This is what catching it changed by the end of the level. {REAL_MARKER} effects are real; the rest could be chance.</p>\
         <div class=\"panel\">{}</div>",
        powerups(effects, true)
    )
}

pub fn powerups(effects: &[PowerUpEffect], with_bars: bool) -> String {
    let tried = || effects.iter().filter(|effect| effect.trials > 0);
    let times = || tried().filter_map(|effect| effect.changes.get(&Metric::Seconds));
    let extent = 1.5
        * times().filter(|time| time.interval.is_some()).map(|time| time.change.abs()).fold(1.0, f64::max);
    let rows = tried().map(|effect| {
        let bad = if effect.bad { ", meant to harm" } else { "" };
        let time = effect.changes.get(&Metric::Seconds).filter(|_| with_bars);
        format!(
            "<tr><th>{}{} <small>{}{bad}</small></th>{}</tr>\n",
            time.map(|time| bar(time, extent)).unwrap_or_default(),
            name(&effect.name),
            count(effect.trials, "trial"),
            change_cells(&POWERUP_METRICS, &effect.changes),
        )
    });
    let first_heading =
        if with_bars { "<span class=\"bar\">← quicker · longer →</span>Power-up" } else { "Power-up" };
    table(first_heading, &POWERUP_METRICS, rows)
}

/// A change and its interval, on a scale from `-extent` to `extent`.
fn bar(test: &Difference, extent: f64) -> String {
    let [low, high] = test.interval.unwrap_or([f64::MIN, f64::MAX]);
    let [low, middle, high] =
        [low, test.change, high].map(|value| 50.0 + 50.0 * (value / extent).clamp(-1.0, 1.0));
    format!(
        "<svg class=\"bar{}\" aria-hidden=\"true\"><line class=\"zero\" x1=\"50%\" x2=\"50%\" y1=\"-8\" y2=\"48\"/>\
         <line x1=\"{low:.1}%\" x2=\"{high:.1}%\" y1=\"50%\" y2=\"50%\"/><circle cx=\"{middle:.1}%\" cy=\"50%\" r=\"4\"/></svg>",
        if test.real { " sure" } else { "" }
    )
}

pub fn comparison(report: &Report) -> String {
    let Some(path) = &report.against else { return String::new() };
    let row = |heading: String, changes| {
        format!("<tr><th>{heading}</th>{}</tr>\n", change_cells(&LEVEL_METRICS, changes))
    };
    let rows = |status| {
        let matching = report.comparisons().filter(move |(_, against)| against.status == status);
        matching.map(|(level, against)| row(level_link(level), &against.changes)).collect::<Vec<_>>()
    };
    let overall = &report.balance.overall;
    let differs = overall.values().any(|test| test.pairs_that_differ > 0);
    let overall = differs.then(|| row("Over all levels".to_owned(), overall));
    let changed: Vec<_> = overall.into_iter().chain(rows(Status::Changed)).collect();
    let unproven = rows(Status::Unproven);

    let mut html = format!(
        "<p class=\"intro\">This version minus <code>{}</code>, as means over the same seeds. \
         {REAL_MARKER} differences are real; the rest could be chance.</p><div class=\"panel\"><p class=\"verdict\">{}</p>",
        name(path),
        report.verdict()
    );
    let added = report.comparisons().filter(|(_, against)| against.status == Status::Added);
    let added: Vec<_> = added.map(|(level, _)| level_link(level)).collect();
    for (label, names) in [("Added", added), ("Removed", report.removed().map(|text| name(text)).collect())] {
        if !names.is_empty() {
            html += &format!(
                "<p class=\"moves\"><span class=\"badge note\">{label}</span> {}</p>",
                names.join(", ")
            );
        }
    }
    if !changed.is_empty() {
        html += &table("Level", &LEVEL_METRICS, changed.into_iter());
    }
    if !unproven.is_empty() {
        let table = table("Level", &LEVEL_METRICS, unproven.into_iter());
        html += &format!("<details><summary>Differences that could be chance</summary>{table}</details>");
    }
    html + "</div>"
}
