//! The report as a terminal shows it.

use super::{Report, formatting, seats};
use crate::app::AppError;
use crate::cli::print;
use crate::session::balance::{
    Changes, LEVEL_METRICS, LevelReport, Metric, POWERUP_METRICS, PerkEffect, PerkFlag, Status, TRIAL_LEVELS,
};

/// A longer name is cut short in a table.
const NAME_CHARS: usize = 26;

pub fn print_report(report: &Report) -> Result<(), AppError> {
    let levels = &report.balance.levels;
    let flags = levels.iter().flat_map(|level| {
        level
            .flags
            .iter()
            .map(|flag| format!("{}: {}. {}", title(level), formatting::flag_name(flag.kind), flag.message))
    });
    let outliers = levels.iter().flat_map(|level| {
        let lines = |outlier| format!("{}: {}", title(level), formatting::outlier(outlier));
        level.outliers.iter().flat_map(move |outlier| [lines(outlier), format!("       {}", outlier.command)])
    });
    let against = format!("Against {}", report.against.as_deref().unwrap_or_default());
    let sections = [
        ("Outliers", outliers.collect()),
        ("Power-ups: caught against missed, with * where the effect is real", powerups(report)),
        ("Flags", flags.collect()),
        (&against, comparison(report)),
    ];
    figures(report).iter().try_for_each(print)?;
    for (heading, lines) in seats::tables(report).into_iter().map(seat_table).chain(sections) {
        if !lines.is_empty() {
            ["", heading].into_iter().chain(lines.iter().map(String::as_str)).try_for_each(print)?;
        }
    }
    Ok(())
}

fn title(level: &LevelReport) -> String {
    format!("{:>4} {}", level.figures.level, formatting::shortened(&level.figures.name))
}

fn figures(report: &Report) -> Vec<String> {
    let rows = report.balance.levels.iter().map(|level| {
        let cells = LEVEL_METRICS.map(|metric| match level.figures.estimate(metric) {
            Some((value, interval)) => [
                formatting::figure(metric, value),
                bracketed(interval.map(|ends| formatting::range(metric, ends))),
            ],
            None => ["-".to_owned(), String::new()],
        });
        (title(level), cells.to_vec())
    });
    table("Level (with 95% intervals)", &LEVEL_METRICS.map(formatting::heading), rows.collect())
}

fn seat_table<'a>(seats::Table { title: heading, headings, rows }: seats::Table) -> (&'a str, Vec<String>) {
    let rows = rows.into_iter().map(|(level, cells)| {
        let cells = cells.into_iter().map(|(figure, interval)| [figure, bracketed(interval)]);
        (level.map_or_else(|| "     All levels".to_owned(), title), cells.collect())
    });
    (heading, table("", &headings, rows.collect()))
}

fn powerups(report: &Report) -> Vec<String> {
    let rows = report.balance.powerups.iter().filter(|effect| effect.trials > 0).map(|effect| {
        let cells =
            [[effect.trials.to_string(), String::new()]].into_iter().chain(change_cells(&effect.changes));
        (format!("     {}", formatting::shortened(&effect.name)), cells.collect())
    });
    let headings: Vec<_> = ["Trials"].into_iter().chain(POWERUP_METRICS.map(formatting::heading)).collect();
    let rows: Vec<_> = rows.collect();
    if rows.is_empty() { Vec::new() } else { table("", &headings, rows) }
}

pub fn print_perks(perks: &[PerkEffect]) -> Result<(), AppError> {
    let rows = perks.iter().map(|perk| {
        let interval = formatting::range(Metric::ClearRate, perk.best_share_interval);
        let best = [formatting::figure(Metric::ClearRate, perk.best_share), bracketed(Some(interval))];
        let cells =
            [[perk.hands.to_string(), String::new()], best].into_iter().chain(change_cells(&perk.changes));
        (formatting::shortened(&perk.name), cells.collect())
    });
    let headings: Vec<_> =
        ["Hands", "Best of its hand"].into_iter().chain(POWERUP_METRICS.map(formatting::heading)).collect();
    print(format!(
        "Perks: taken against none over the next {TRIAL_LEVELS} levels, with * where the effect is real"
    ))?;
    table("", &headings, rows.collect()).iter().try_for_each(print)?;

    let flags = perks.iter().filter_map(|perk| {
        let finding = match perk.flag? {
            PerkFlag::Useless => "Useless. It never did better than taking nothing.",
            PerkFlag::AlwaysBest => "Always best. It beat the rest of most hands that it was in.",
        };
        Some(format!("{}: {finding}", formatting::shortened(&perk.name)))
    });
    let flags: Vec<_> = flags.collect();
    ["", if flags.is_empty() { "No perk is flagged." } else { "Flags" }]
        .into_iter()
        .chain(flags.iter().map(String::as_str))
        .try_for_each(print)
}

/// A cell for each of [`POWERUP_METRICS`].
fn change_cells(changes: &Changes) -> [[String; 2]; POWERUP_METRICS.len()] {
    POWERUP_METRICS.map(|metric| match changes.get(&metric) {
        Some(test) => {
            let interval = bracketed(test.interval.map(|ends| formatting::change_range(metric, ends)));
            [formatting::change(metric, test.change), interval + if test.real { " *" } else { "" }]
        }
        None => ["-".to_owned(), String::new()],
    })
}

fn comparison(report: &Report) -> Vec<String> {
    let levels = report.comparisons().filter_map(|(level, against)| match against.status {
        Status::Changed => Some(format!("{}: {}", title(level), formatting::real_changes(&against.changes))),
        Status::Added => Some(format!("{}: added", title(level))),
        Status::Identical | Status::Unproven => None,
    });
    let removed = report.removed().map(|name| format!("     {}: removed", formatting::shortened(name)));
    let overall =
        Some(formatting::real_changes(&report.balance.overall)).filter(|changes| !changes.is_empty());
    let overall = overall.map(|changes| format!("     Over all levels: {changes}"));
    levels.chain(removed).chain(overall).chain(report.against.as_ref().map(|_| report.verdict())).collect()
}

fn bracketed(interval: Option<String>) -> String {
    interval.map(|interval| format!(" ({interval})")).unwrap_or_default()
}

/// Each cell is a figure, which lines up on the right, and then its interval.
fn table(first_heading: &str, headings: &[&str], rows: Vec<(String, Vec<[String; 2]>)>) -> Vec<String> {
    let widest =
        |column: usize, part: usize| rows.iter().map(|row| row.1[column][part].chars().count()).max();
    let mut lines: Vec<_> = [first_heading]
        .into_iter()
        .chain(rows.iter().map(|row| &*row.0))
        .map(|name| format!("{name:<0$.0$}", NAME_CHARS + 5))
        .collect();
    for (column, heading) in headings.iter().enumerate() {
        let [left, right] = [0, 1].map(|part| widest(column, part).unwrap_or_default());
        let width = heading.len().max(left + right);
        let cells = rows.iter().map(|row| format!("{:>left$}{:<right$}", row.1[column][0], row.1[column][1]));
        for (line, cell) in lines.iter_mut().zip([heading.to_string()].into_iter().chain(cells)) {
            *line += &format!("  {cell:<width$}");
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}
