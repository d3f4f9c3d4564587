//! A card for each level: its heat maps, outliers and power-ups.

use super::{badge, escaped, formatting, heat_maps, name, tables};
use crate::cli::count;
use crate::session::balance::{LEVEL_METRICS, LevelReport, Status};

/// This bounds the page's size. The tables and the curve still have every level.
const MAX_CARDS: usize = 100;

pub struct Cards<'a> {
    shown: Vec<&'a LevelReport>,
    left_out: usize,
}

impl<'a> Cards<'a> {
    /// Chooses the levels that get a card. Those that were flagged or have changed are chosen first.
    pub fn choose(levels: &'a [LevelReport]) -> Self {
        let mut shown: Vec<_> = levels.iter().collect();
        let changed =
            |level: &LevelReport| level.against.iter().any(|against| against.status == Status::Changed);
        shown.sort_by_key(|level| level.flags.is_empty() && !changed(level));
        shown.truncate(MAX_CARDS);
        shown.sort_by_key(|level| level.figures.level);
        Self { left_out: levels.len() - shown.len(), shown }
    }

    pub fn has(&self, level: &LevelReport) -> bool {
        self.shown.iter().any(|shown| shown.figures.level == level.figures.level)
    }

    pub fn html(&self) -> String {
        let left_out = match self.left_out {
            0 => String::new(),
            more => format!(
                " Another {more} have no maps here; narrow the run with <code>--level</code> and <code>--count</code>."
            ),
        };
        format!(
            "<p class=\"intro\">Hits are where balls and shots struck. For deaths, the bars are where lives were lost, and \
             the glow is what the ball last bounced off. Each map has its own scale.{left_out}</p>{}\
             <div class=\"cards\">\n{}</div>",
            heat_maps::legend(),
            self.shown.iter().map(|level| card(level)).collect::<String>()
        )
    }
}

fn card(level: &LevelReport) -> String {
    let (figures, number) = (&level.figures, level.figures.level);
    let estimates = LEVEL_METRICS.map(|metric| {
        format!(
            "<div><dt>{}</dt><dd>{}</dd></div>",
            formatting::heading(metric),
            tables::estimate(figures, metric)
        )
    });
    let mut html = format!(
        "<article class=\"panel\" id=\"level-{number}\"><h3><span class=\"number\">{number}</span> {}</h3>{}<dl>{}</dl>",
        name(&figures.name),
        heat_maps::maps(number, &level.maps),
        estimates.concat(),
    );
    for flag in &level.flags {
        html += &format!("<p>{} {}</p>", badge(flag.kind), escaped(&flag.message));
    }
    if let Some(against) = level.against.as_ref().filter(|against| against.status == Status::Changed) {
        html += &format!(
            "<p><span class=\"badge accent\">Changed</span> {}</p>",
            formatting::real_changes(&against.changes)
        );
    }
    if level.maps.varies {
        html += "<p>Its bricks differ from seed to seed. The maps show the first seed's.</p>";
    }
    if !level.outliers.is_empty() {
        let items = level.outliers.iter().map(|outlier| {
            format!("<li>{}<code>{}</code></li>", formatting::outlier(outlier), escaped(&outlier.command))
        });
        html += &format!(
            "<details><summary>{} to watch</summary><ul class=\"outliers\">{}</ul></details>",
            count(level.outliers.len(), "outlier"),
            items.collect::<String>()
        );
    }
    if level.powerups.iter().any(|effect| effect.trials > 0) {
        html += &format!(
            "<details><summary>Power-ups on this level</summary>{}</details>",
            tables::powerups(&level.powerups, false)
        );
    }
    html + "</article>\n"
}
