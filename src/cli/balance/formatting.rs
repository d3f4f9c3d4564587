//! Formats figures and findings, for both the terminal and the page.

use super::Report;
use crate::cli::count;
use crate::pack::with_commas;
use crate::session::balance::statistics::{Difference, FEWEST_PAIRS, Interval};
use crate::session::balance::{
    Against, Changes, FlagKind, LevelReport, Metric, Outlier, OutlierKind, Status,
};

pub fn heading(metric: Metric) -> &'static str {
    match metric {
        Metric::ClearRate => "Clear rate",
        Metric::Seconds => "Time",
        Metric::LivesLost => "Lives lost",
        Metric::LivesLeft => "Lives left",
        Metric::Score => "Score",
        Metric::LastBricksSeconds => "Last bricks",
    }
}

/// A metric's value without its unit.
fn number(metric: Metric, value: f64) -> String {
    match metric {
        Metric::ClearRate => with_commas((100.0 * value).round() as i64),
        Metric::LivesLost | Metric::LivesLeft => decimals(value, 2),
        Metric::Seconds | Metric::LastBricksSeconds if value.abs() < 9.95 => decimals(value, 1),
        _ => with_commas(value.round() as i64),
    }
}

fn decimals(value: f64, places: usize) -> String {
    let digits = format!("{:.places$}", value.abs());
    let is_zero = digits.chars().all(|digit| matches!(digit, '0' | '.'));
    if value < 0.0 && !is_zero { format!("−{digits}") } else { digits }
}

fn signed(metric: Metric, value: f64) -> String {
    let number = number(metric, value);
    if number.contains(|digit| matches!(digit, '1'..='9')) && value > 0.0 {
        format!("+{number}")
    } else {
        number
    }
}

fn unit(metric: Metric) -> &'static str {
    match metric {
        Metric::ClearRate => "%",
        Metric::Seconds | Metric::LastBricksSeconds => " s",
        _ => "",
    }
}

pub fn figure(metric: Metric, value: f64) -> String {
    number(metric, value) + unit(metric)
}

pub fn range(metric: Metric, [low, high]: Interval) -> String {
    format!("{}–{}", number(metric, low), number(metric, high))
}

pub fn change(metric: Metric, value: f64) -> String {
    signed(metric, value) + if metric == Metric::ClearRate { " pp" } else { unit(metric) }
}

pub fn change_range(metric: Metric, [low, high]: Interval) -> String {
    format!("{} to {}", signed(metric, low), signed(metric, high))
}

/// Lists the significant changes, each like "time +12 s (+8.1 to +16)".
pub fn real_changes(changes: &Changes) -> String {
    let phrase = |(&metric, test): (&Metric, &Difference)| {
        let interval =
            test.interval.map(|ends| format!(" ({})", change_range(metric, ends))).unwrap_or_default();
        format!("{} {}{interval}", heading(metric).to_lowercase(), change(metric, test.change))
    };
    changes.iter().filter(|(_, test)| test.real).map(phrase).collect::<Vec<_>>().join(", ")
}

pub fn flag_name(kind: FlagKind) -> &'static str {
    match kind {
        FlagKind::Unclearable => "Cannot be cleared",
        FlagKind::Spike => "Spike",
        FlagKind::Hard => "Hard",
        FlagKind::WalledIn => "Walled in",
        FlagKind::Endless => "Endless",
        FlagKind::Unfair => "Unfair",
        FlagKind::NeedsBot => "Needs a bot",
    }
}

pub fn outlier(&Outlier { kind, seed, seconds, score, lives_lost, .. }: &Outlier) -> String {
    let what = match kind {
        OutlierKind::Escape => "A ball left the field",
        OutlierKind::Timeout => "Ran out of time",
        OutlierKind::RareLoss => "A rare loss",
        OutlierKind::RareClear => "A rare clear",
        OutlierKind::Closest => "The closest try",
        OutlierKind::Long => "Unusually long",
        OutlierKind::Short => "Unusually short",
        OutlierKind::HighScore => "Unusually high score",
        OutlierKind::LowScore => "Unusually low score",
    };
    let time = figure(Metric::Seconds, seconds);
    let lives = if lives_lost == 1 { "life" } else { "lives" };
    format!("{what}: seed {seed}, {time}, {} points, {lives_lost} {lives} lost", with_commas(score))
}

/// A name on one line, and cut short if it is very long.
pub fn shortened(name: &str) -> String {
    const MAX_CHARS: usize = 120;
    let shown = name.chars().take(MAX_CHARS).map(|c| if c.is_control() { ' ' } else { c });
    shown.chain(name.chars().nth(MAX_CHARS).map(|_| '…')).collect()
}

/// Quotes text if need be, so that a shell takes it as one word.
pub fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-.:=+".contains(c) || std::path::is_separator(c);
    match word {
        _ if word.chars().all(is_plain) => word.to_owned(),
        _ if cfg!(windows) => format!("\"{word}\""),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

/// Writes options for a shell, with a space before each.
pub fn command_line(options: &[(&str, String)]) -> String {
    options.iter().map(|(option, value)| format!(" {option} {}", quoted(value))).collect()
}

impl Report {
    pub(super) fn comparisons(&self) -> impl Iterator<Item = (&LevelReport, &Against)> {
        self.balance.levels.iter().filter_map(|level| Some((level, level.against.as_ref()?)))
    }

    pub(super) fn removed(&self) -> impl Iterator<Item = &String> {
        self.comparisons().flat_map(|(_, against)| &against.removed)
    }

    /// How the comparison came out, in a sentence or two.
    pub(super) fn verdict(&self) -> String {
        let levels_with = |status| self.comparisons().filter(|(_, against)| against.status == status).count();
        let tallies = [
            (levels_with(Status::Changed), "really changed"),
            (levels_with(Status::Unproven), "differed, but not provably by more than chance"),
            (levels_with(Status::Identical), "played identically"),
            (levels_with(Status::Added), "added"),
            (self.removed().count(), "removed"),
        ];
        let tallies = tallies.iter().filter(|(levels, _)| *levels > 0);
        let tallies: Vec<_> =
            tallies.map(|&(levels, what)| format!("{} {what}", count(levels, "level"))).collect();
        let too_few = levels_with(Status::Unproven) > 0 && self.study.games < 3 * FEWEST_PAIRS as u64;
        let advice = if too_few { " So few games can prove very little; try --games 50." } else { "" };
        format!("{}.{advice}", tallies.join(", "))
    }
}
