//! Formats figures and findings, for both the terminal and the page.

use super::Report;
use crate::cli::count;
use crate::pack::with_commas;
use crate::session::balance::statistics::FEWEST_PAIRS;
pub use crate::session::balance::wording::{change, change_range, figure, heading, range, real_changes};
use crate::session::balance::{Against, FlagKind, LevelReport, Metric, Outlier, OutlierKind, Status};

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
