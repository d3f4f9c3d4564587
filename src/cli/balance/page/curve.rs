//! The difficulty curve. Its text is placed in percentages, so it fills any width without being scaled.

use super::{Report, color_class, escaped, formatting};
use crate::session::balance::statistics::Interval;
use crate::session::balance::{LevelFigures, Metric};

const MAX_LABELS: usize = 12;
/// With more levels than this, only the flagged ones get a dot.
const MAX_DOTS: usize = 120;

type Estimate = Option<(f64, Option<Interval>)>;

pub fn charts(report: &Report) -> String {
    let charts = [
        (Metric::LivesLost, "Lives lost", "mean of a game"),
        (Metric::ClearRate, "Clear rate", "share of games"),
        (Metric::Seconds, "Time to clear", "median"),
    ];
    let charts = charts.map(|(metric, title, detail)| {
        format!(
            "<figure><figcaption>{title} <small>{detail}</small></figcaption>{}</figure>",
            chart(report, metric, title)
        )
    });
    let other =
        report.against.as_ref().map_or("", |_| "<span><i class=\"key other\"></i>other version</span>");
    format!(
        "<div class=\"panel curve\">{}<p class=\"legend\"><span><i class=\"key band\"></i>95% interval</span>{other}\
         <span><i class=\"key warn\"></i>spike</span><span><i class=\"key grave\"></i>cannot be cleared</span>\
         <span><i class=\"key note\"></i>hard or walled in</span></p></div>",
        charts.concat()
    )
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
fn round_step(least: f64) -> f64 {
    let decade = 10f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|step| step * decade).find(|&step| step >= least).unwrap_or(10.0 * decade)
}

fn chart(report: &Report, metric: Metric, title: &str) -> String {
    let levels = &report.balance.levels;
    let estimate = |figures: &LevelFigures| figures.estimate(metric);
    let own: Vec<Estimate> = levels.iter().map(|level| estimate(&level.figures)).collect();
    let other: Vec<Estimate> =
        levels.iter().map(|level| estimate(level.against.as_ref()?.other.as_ref()?)).collect();

    // An interval counts only up to 1.5 times its value, so that one wide interval cannot flatten the curve.
    let highest = own
        .iter()
        .chain(&other)
        .flatten()
        .map(|&(value, interval)| interval.map_or(value, |[_, high]| high.min(1.5 * value)));
    let highest = highest.fold(1.0, f64::max);
    let step = if metric == Metric::ClearRate { 0.5 } else { round_step(highest / 5.0) };
    let steps = (highest / step).ceil();
    let x = |at: usize| 100.0 * (at as f64 + 0.5) / levels.len() as f64;
    let y = |value: f64| 100.0 * (1.0 - value / (steps * step)).clamp(0.0, 1.0);

    let mut svg = format!(
        "<svg role=\"img\" aria-label=\"{title} on each level; the figures are in the table below\">"
    );
    for value in (0..=steps as usize).map(|line| line as f64 * step) {
        let label = if metric == Metric::LivesLost {
            value.to_string()
        } else {
            formatting::figure(metric, value).replace(".0", "")
        };
        svg += &format!(
            "<line class=\"grid\" x2=\"100%\" y1=\"{0:.1}%\" y2=\"{0:.1}%\"/><text x=\"-8\" y=\"{0:.1}%\" dy=\"4\">{label}</text>",
            y(value)
        );
    }
    let every = round_step((levels.len() as f64 / MAX_LABELS as f64).max(1.0)) as u32;
    for (at, level) in levels.iter().enumerate().filter(|(_, level)| level.figures.level % every == 0) {
        svg += &format!(
            "<text class=\"level\" x=\"{:.2}%\" y=\"100%\" dy=\"19\">{}</text>",
            x(at),
            level.figures.level
        );
    }

    let half_column = (30.0 / levels.len() as f64).min(1.5);
    let intervals = own.iter().enumerate().filter_map(|(at, estimate)| {
        let [low, high] = estimate.as_ref()?.1?;
        let (left, width) = (x(at) - half_column, 2.0 * half_column);
        Some(format!("M{left:.2} {:.1}h{width:.2}V{:.1}h-{width:.2}z", y(high), y(low)))
    });
    // A level with no figure leaves a gap.
    let line = |estimates: &[Estimate]| {
        let points = estimates.iter().enumerate().filter_map(|(at, estimate)| {
            let joins = at > 0 && estimates[at - 1].is_some();
            let point = format!("{:.2} {:.1}", x(at), y(estimate.as_ref()?.0));
            Some(format!("{}{point}", if joins { "L" } else { "M" }))
        });
        points.collect::<String>()
    };
    svg += &format!(
        "<svg viewBox=\"0 0 100 100\" preserveAspectRatio=\"none\"><path class=\"band\" d=\"{}\"/>\
         <path class=\"line other\" d=\"{}\"/><path class=\"line\" d=\"{}\"/></svg>",
        intervals.collect::<String>(),
        line(&other),
        line(&own),
    );

    for (at, level) in levels.iter().enumerate() {
        if let Some((value, _)) = other[at].filter(|_| levels.len() <= MAX_DOTS) {
            svg +=
                &format!("<circle class=\"other\" cx=\"{:.2}%\" cy=\"{:.1}%\" r=\"2.5\"/>", x(at), y(value));
        }
        let flag = level.flags.first();
        let Some((value, _)) = own[at].filter(|_| flag.is_some() || levels.len() <= MAX_DOTS) else {
            continue;
        };
        let (class, radius) = flag.map_or(("plain", 3.5), |flag| (color_class(flag.kind), 5.5));
        let number = level.figures.level;
        let name = escaped(&formatting::shortened(&level.figures.name));
        svg += &format!(
            "<a href=\"#level-{number}\" tabindex=\"-1\"><circle class=\"{class}\" cx=\"{:.2}%\" cy=\"{:.1}%\" r=\"{radius}\">\
             <title>{number} {name}: {}</title></circle></a>",
            x(at),
            y(value),
            formatting::figure(metric, value),
        );
    }
    svg + "</svg>"
}
