//! Heat maps over a level's bricks. However large the level, a map is a few kilobytes.

use glam::{DVec2, Vec2};

use crate::pack::with_commas;
use crate::session::balance::{Heat, Maps, Piece};
use crate::sim::{Outline, Solid};

/// With more bricks than this, the map draws the bins that they fill instead.
const MAX_PIECES: usize = 600;
/// A map is drawn in units of a tenth of a bin.
const UNITS_PER_BIN: f64 = 10.0;
/// How many bins wide a bar of deaths is.
const BAR_BINS: usize = 2;
const TALLEST_BAR: f64 = 110.0;

pub fn legend() -> String {
    format!(
        "<p class=\"legend\"><span>fewer <i class=\"key ramp\" style=\"background:linear-gradient(90deg,{})\"></i> more</span>\
         <span><i class=\"key tile\"></i>breakable</span><span><i class=\"key tile solid\"></i>unbreakable</span>\
         <span><i class=\"key tile walled\"></i>walled in</span></p>\
         <svg class=\"filters\" aria-hidden=\"true\"><filter id=\"soft\" filterUnits=\"userSpaceOnUse\" x=\"-20\" y=\"-20\" \
         width=\"680\" height=\"680\" color-interpolation-filters=\"sRGB\"><feGaussianBlur stdDeviation=\"5\"/></filter></svg>",
        Heat::COLORS.map(|color| color.to_string()).join(",")
    )
}

/// A level's maps of hits and of deaths, side by side.
pub fn maps(level: u32, maps: &Maps) -> String {
    let size = maps.field.as_dvec2() * UNITS_PER_BIN / f64::from(maps.hits.bin);
    let figure = |title: &str, total: u64, shared: String, heat: &Heat, extra: String| {
        format!(
            "<figure><svg viewBox=\"0 0 {:.0} {:.0}\" role=\"img\" aria-label=\"Heat map of {} on level {level}\">{shared}\
             <use href=\"#bricks-{level}\"/><g class=\"heat\" filter=\"url(#soft)\">{}</g><use class=\"edges\" href=\"#bricks-{level}\"/>{extra}</svg>\
             <figcaption>{title} <small>{}</small></figcaption></figure>",
            size.x.max(1.0),
            size.y.max(1.0),
            title.to_lowercase(),
            contours(heat),
            with_commas(total as i64),
        )
    };
    let edge = maps.outline.as_ref().map(|outline| edge(outline, maps)).unwrap_or_default();
    let bricks = format!("<defs><g id=\"bricks-{level}\">{}{edge}</g></defs>", bricks(maps));
    let deaths = if maps.outline.is_some() { dots(&maps.deaths) } else { bars(&maps.deaths, size.y) };
    format!(
        "<div class=\"maps\">{}{}</div>",
        figure("Hits", maps.hits.total(), bricks, &maps.hits, String::new()),
        figure("Deaths", maps.deaths.total(), String::new(), &maps.fatal_bounces, deaths),
    )
}

fn bricks(maps: &Maps) -> String {
    let of = |wanted| {
        maps.pieces.iter().filter(|(piece, _)| *piece == wanted).map(|(_, solid)| solid.clone()).collect()
    };
    let layers: [(_, Vec<Solid>); 4] = [
        ("tile", of(Piece::Breakable)),
        ("tile solid", of(Piece::Unbreakable)),
        ("tile mover", of(Piece::Actor)),
        ("tile walled", maps.walled_in.values().copied().map(Solid::upright).collect()),
    ];
    let scale = UNITS_PER_BIN / f64::from(maps.hits.bin);
    let outline = |solid: &Solid| {
        let rect = solid.bounds();
        if *solid != Solid::upright(rect) {
            return path_round(solid, maps);
        }
        let DVec2 { x, y } = rect.min * scale;
        let size = (rect.size() * scale).max(DVec2::ONE).round();
        format!("M{x:.0} {y:.0}h{0}v{1}h-{0}z", size.x, size.y)
    };
    let layer = |(class, solids): &(&str, Vec<Solid>)| {
        if maps.pieces.len() <= MAX_PIECES {
            return format!(
                "<path class=\"{class}\" d=\"{}\"/>",
                solids.iter().map(outline).collect::<String>()
            );
        }
        let mut filled = Heat::over(maps.field);
        for rect in solids.iter().map(Solid::bounds) {
            let bin_of = |point: DVec2| (point.as_vec2().min(maps.field) / filled.bin).as_uvec2();
            let (first, last, bin) = (bin_of(rect.min), bin_of(rect.max), filled.bin);
            let bins = (first.y..=last.y)
                .flat_map(|y| (first.x..=last.x).map(move |x| Vec2::new(x as f32, y as f32)));
            bins.for_each(|corner| filled.add((corner + 0.5) * bin));
        }
        let shape = runs(filled.size.x as usize, filled.counts.iter().map(|&count| count > 0).collect());
        format!(
            "<path class=\"{class} mass\" transform=\"scale({UNITS_PER_BIN})translate(0 .5)\" d=\"{shape}\"/>"
        )
    };
    layers.iter().filter(|(_, solids)| !solids.is_empty()).map(layer).collect()
}

/// A closed path along a shape's edge.
fn path_round(solid: &Solid, maps: &Maps) -> String {
    let scale = UNITS_PER_BIN / f64::from(maps.hits.bin);
    let points: Vec<_> = solid
        .contour()
        .iter()
        .map(|point| format!("{:.0} {:.0}", point.x * scale, point.y * scale))
        .collect();
    format!("M{}z", points.join(" "))
}

/// The walls and the goals of a field that has an outline.
fn edge(outline: &Outline, maps: &Maps) -> String {
    let paths = outline.stretches().iter().map(|stretch| {
        let class = if stretch.goal.is_some() { "wall goal" } else { "wall" };
        format!("<path class=\"{class}\" d=\"{}\"/>", path_round(&stretch.solid, maps))
    });
    paths.collect()
}

/// A path whose stroke, one bin wide, covers the bins that are on.
fn runs(columns: usize, on: Vec<bool>) -> String {
    let mut path = String::new();
    for (y, row) in on.chunks(columns).enumerate().filter(|(_, row)| row.contains(&true)) {
        let mut runs: Vec<_> = row.chunk_by(bool::eq).collect();
        runs.pop_if(|run| !run[0]);
        path += &format!("M0 {y}");
        path.extend(
            runs.iter()
                .map(|run| if run[0] { format!("h{}", run.len()) } else { format!("m{} 0", run.len()) }),
        );
    }
    path
}

/// Draws a layer for each colour, which covers every bin that is at least that hot. Hotter layers go on top.
fn contours(heat: &Heat) -> String {
    let Some(smoothed) = heat.smoothed() else { return String::new() };
    let layers = Heat::COLORS.iter().enumerate().map(|(step, color)| {
        let least = ((step as f64 + 0.4) / Heat::COLORS.len() as f64).powf(1.25);
        format!(
            "<path stroke=\"{color}\" d=\"{}\"/>",
            runs(heat.size.x as usize, smoothed.iter().map(|&value| value >= least).collect())
        )
    });
    format!("<g transform=\"scale({UNITS_PER_BIN})translate(0 .5)\">{}</g>", layers.collect::<String>())
}

/// Bars that show where lives were lost. They stand on the line `y = floor`.
fn bars(deaths: &Heat, floor: f64) -> String {
    let columns = deaths.size.x as usize;
    let mut totals = vec![0; columns.div_ceil(BAR_BINS)];
    for (bin, count) in deaths.counts.iter().enumerate() {
        totals[bin % columns / BAR_BINS] += count;
    }
    let most = totals.iter().copied().fold(4, u64::max) as f64;
    let width = UNITS_PER_BIN * BAR_BINS as f64;
    let bars = totals.iter().enumerate().filter(|(_, total)| **total > 0).map(|(bar, &total)| {
        let height = (TALLEST_BAR.min(floor / 4.0) * total as f64 / most).max(4.0);
        format!("M{} {floor:.0}v-{height:.0}", (bar as f64 + 0.5) * width)
    });
    format!("<path class=\"deaths\" stroke-width=\"{}\" d=\"{}\"/>", 0.8 * width, bars.collect::<String>())
}

/// Dots that show where lives were lost, for a field whose goals can be on any side. A dot's area is its count.
fn dots(deaths: &Heat) -> String {
    let columns = deaths.size.x as usize;
    let most = deaths.counts.iter().copied().fold(4, u64::max) as f64;
    let dots = deaths.counts.iter().enumerate().filter(|(_, count)| **count > 0).map(|(bin, &count)| {
        let [x, y] = [bin % columns, bin / columns].map(|place| (place as f64 + 0.5) * UNITS_PER_BIN);
        let radius = 1.4 * UNITS_PER_BIN * (count as f64 / most).sqrt();
        format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius:.0}\"/>")
    });
    format!("<g class=\"deaths dots\">{}</g>", dots.collect::<String>())
}
