//! The report as one HTML page, with no script and nothing to fetch.
//!
//! Every word that a pack or the command line supplied goes through [`escaped`].

mod cards;
mod curve;
mod heat_maps;
mod tables;

use super::{Report, formatting};
use crate::cli::count;
use crate::pack::with_commas;
use crate::rules::AddedOptions;
use crate::session::balance::statistics::mean;
use crate::session::balance::{FlagKind, LevelReport, Metric};

const STYLE: &str = include_str!("style.css");
const METHOD: &str = include_str!("method.html");
/// With this policy, a name that was not escaped still could not run or fetch anything.
const SECURITY_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// Escapes text for HTML, so that it is safe both as content and inside a quoted attribute.
fn escaped(text: &str) -> String {
    // maud quotes its own attributes with double quotes, so it leaves the apostrophe alone.
    maud::html! { (crate::pack::printable(text)) }.into_string().replace('\'', "&#39;")
}

/// A name as HTML. It is isolated, so that its direction of writing cannot spill into the sentence around it.
fn name(text: &str) -> String {
    format!("<bdi>{}</bdi>", escaped(&formatting::shortened(text)))
}

fn level_link(level: &LevelReport) -> String {
    let (number, name) = (level.figures.level, name(&level.figures.name));
    format!("<a href=\"#level-{number}\"><span class=\"number\">{number}</span> {name}</a>")
}

/// The CSS class that gives a flag its colour.
fn color_class(kind: FlagKind) -> &'static str {
    match kind {
        FlagKind::Unclearable | FlagKind::Endless => "grave",
        FlagKind::Spike | FlagKind::Unfair | FlagKind::NeedsBot => "warn",
        FlagKind::Hard | FlagKind::WalledIn => "note",
    }
}

fn badge(kind: FlagKind) -> String {
    format!("<span class=\"badge {}\">{}</span>", color_class(kind), formatting::flag_name(kind))
}

pub fn html(report: &Report) -> String {
    let cards = cards::Cards::choose(&report.balance.levels);
    let sections = [
        ("flags", "Needs a look", flags(report)),
        ("curve", "Difficulty curve", curve::charts(report)),
        ("against", "Comparison", tables::comparison(report)),
        ("figures", "Figures", tables::levels(report, |level| cards.has(level))),
        ("seats", "Seats", tables::seats(report)),
        ("powerups", "Power-ups", tables::all_powerups(report)),
        ("maps", "Heat maps and outliers", cards.html()),
        ("method", "Method", METHOD.replace("{command}", &escaped(&report.command_to_watch("N", "SEED")))),
    ];
    let sections = sections.iter().filter(|(.., body)| !body.is_empty());
    let links: String =
        sections.clone().map(|(id, heading, _)| format!("<a href=\"#{id}\">{heading}</a>")).collect();
    let body: String = sections
        .map(|(id, heading, body)| format!("<section id=\"{id}\"><h2>{heading}</h2>\n{body}</section>\n"))
        .collect();
    format!(
        r#"<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{SECURITY_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}: balance report</title>
<style>
{STYLE}</style>
</head>
<body>
<header>{header}<nav>{links}</nav></header>
<main>
{body}</main>
</body>
</html>
"#,
        title = escaped(&formatting::shortened(&report.title)),
        header = header(report),
    )
}

fn header(report: &Report) -> String {
    let Report { balance, study, bot, .. } = report;
    let figures = || balance.levels.iter().map(|level| &level.figures);
    let average = |metric| {
        let values: Vec<_> = figures().filter_map(|figures| Some(figures.estimate(metric)?.0)).collect();
        if values.is_empty() { "–".to_owned() } else { formatting::figure(metric, mean(&values)) }
    };
    let flagged = balance.levels.iter().filter(|level| !level.flags.is_empty()).count();
    let tiles = [
        ("Games", with_commas(figures().map(|figures| figures.games as i64).sum())),
        ("Cleared", average(Metric::ClearRate)),
        ("Time a level", average(Metric::Seconds)),
        ("Lives lost a level", average(Metric::LivesLost)),
        ("Levels flagged", flagged.to_string()),
    ];
    let tiles: String =
        tiles.iter().map(|(label, value)| format!("<div><dt>{label}</dt><dd>{value}</dd></div>")).collect();
    let settings = study
        .options
        .settings
        .iter()
        .filter(|(key, _)| !AddedOptions::has_key(key))
        .map(|(key, value)| format!("{key}={value}"));
    let chosen: Vec<_> = report.packs.iter().cloned().chain(settings).map(|text| name(&text)).collect();
    format!(
        "<p class=\"eyebrow\">Rebote balance report</p><h1>{}</h1>\
         <p class=\"lead\">{}, {} on each by the {bot} bot, from seed {} · {}</p><dl class=\"tiles\">{tiles}</dl>",
        name(&report.title),
        count(balance.levels.len(), "level"),
        count(study.games as usize, "game"),
        study.options.seed,
        chosen.join(" · "),
    )
}

fn flags(report: &Report) -> String {
    let mut flags: Vec<_> = report
        .balance
        .levels
        .iter()
        .flat_map(|level| level.flags.iter().map(move |flag| (level, flag)))
        .collect();
    flags.sort_by_key(|(_, flag)| flag.kind);
    let items = flags.iter().map(|(level, flag)| {
        format!(
            "<li><span>{}</span>{}<p>{}</p></li>",
            badge(flag.kind),
            level_link(level),
            escaped(&flag.message)
        )
    });
    if flags.is_empty() {
        let has_rivals = report.balance.seat_figures.as_ref().is_some_and(|figures| figures.rounds.is_some());
        let calm = match has_rivals {
            true => "Every round ended, and these games show no favoured seat.",
            false => "Every level was cleared, and these games show no spike.",
        };
        return format!("<p class=\"panel calm\">{calm}</p>");
    }
    format!("<ul class=\"panel flags\">{}</ul>", items.collect::<String>())
}
