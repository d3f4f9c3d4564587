//! The strip above the timeline's bar, with a lane for each watch.

use std::ops::{Range, RangeInclusive};

use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Rangef, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::list::Watch;
use super::series::{Reading, Run, Series};
use crate::studio::theme::{ACCENT, BAD, CHANGED, GOOD, INSET, MUTED};
use crate::studio::widgets::clock;

/// The lanes share this height, as far as the limits on one lane's height allow.
const STRIP_HEIGHT: f32 = 160.0;
const LANE_HEIGHTS: [f32; 2] = [28.0, 52.0];
/// The top of a lane has its title.
const TITLE_HEIGHT: f32 = 13.0;
/// The timeline's bar leaves this much at each end.
const MARGIN: f32 = 6.0;
const FONT: FontId = FontId::monospace(10.0);
const LINE_WIDTH: f32 = 1.5;
/// The length of the old run's dashes, and of the gaps between them.
const DASH: u32 = 4;
/// How far from the pointer a spike or a change is picked in place of the tick under it.
const SNAP: f32 = 3.0;
/// A band this wide has its value written in it.
const NARROWEST_LABELLED_BAND: f32 = 36.0;
const COLORS: [Color32; 6] = [
    ACCENT,
    Color32::from_rgb(196, 160, 255),
    GOOD,
    Color32::from_rgb(255, 226, 110),
    Color32::from_rgb(110, 170, 255),
    Color32::from_rgb(255, 150, 220),
];

pub fn color_of(position: usize) -> Color32 {
    COLORS[position % COLORS.len()]
}

/// Where ticks are along the strip.
struct Scale {
    ticks: Range<u64>,
    x: Rangef,
}

impl Scale {
    fn x_of(&self, tick: u64) -> f32 {
        let share = (tick as f64 - self.ticks.start as f64) / (self.ticks.end - self.ticks.start) as f64;
        self.x.min + self.x.span() * share.clamp(0.0, 1.0) as f32
    }

    fn tick_at(&self, x: f32) -> u64 {
        let share = f64::from((x - self.x.min) / self.x.span()).clamp(0.0, 1.0);
        self.ticks.start + (share * (self.ticks.end - self.ticks.start) as f64).round() as u64
    }

    /// The left edge and the ticks of each column of points. Neighbours share a tick, which joins their lines.
    fn columns(&self) -> impl Iterator<Item = (f32, RangeInclusive<u64>)> {
        let lefts = (0..self.x.span().ceil() as u32).map(|column| self.x.min + column as f32);
        lefts.map(|x| (x, self.tick_at(x)..=self.tick_at(x + 1.0)))
    }
}

/// All that a series does within one column, so that a value that lasts one tick still shows.
struct Column<'a> {
    x: f32,
    /// The lowest and the highest number.
    numbers: Option<[f64; 2]>,
    /// The briefest of its other values.
    band: Option<Run<'a>>,
}

fn columns<'a>(series: &'a Series, scale: &Scale, from: u64) -> Vec<Column<'a>> {
    let column = |(x, ticks): (f32, RangeInclusive<u64>)| {
        let mut column = Column { x, numbers: None, band: None };
        for run in series.runs(ticks) {
            if let Some(number) = run.value.number() {
                column.numbers = Some(widened(column.numbers, [number; 2]));
            } else if column.band.as_ref().is_none_or(|band| run.ticks < band.ticks) {
                column.band = Some(run);
            }
        }
        column
    };
    scale.columns().filter(|(_, ticks)| *ticks.end() >= from).map(column).collect()
}

fn widened(range: Option<[f64; 2]>, more: [f64; 2]) -> [f64; 2] {
    range.map_or(more, |[low, high]| [low.min(more[0]), high.max(more[1])])
}

/// Where the game is, and what the timeline has.
pub struct Times {
    /// The ticks at the two ends of the timeline's bar.
    pub shown: Range<u64>,
    pub now: u64,
    pub end: u64,
    /// The tick from which a what-if differs from the old run.
    pub old_run_from: u64,
}

/// Returns the tick that the designer has clicked or dragged to.
pub fn show(ui: &mut Ui, watches: &[Watch], times: Times) -> Option<u64> {
    let count = watches.len() as f32;
    let height = (STRIP_HEIGHT / count).clamp(LANE_HEIGHTS[0], LANE_HEIGHTS[1]).floor();
    let (response, painter) =
        ui.allocate_painter(vec2(ui.available_width(), count * height), Sense::click_and_drag());
    let rect = response.rect;
    let scale = Scale { ticks: times.shown, x: rect.x_range().shrink(MARGIN) };
    for (position, watch) in watches.iter().enumerate() {
        let corner = rect.min + vec2(0.0, position as f32 * height);
        let lane = Rect::from_min_size(corner, vec2(rect.width(), height - 1.0));
        draw_lane(&painter.with_clip_rect(lane), lane, watch, color_of(position), &scale, times.old_run_from);
    }
    painter.vline(scale.x_of(times.now), rect.y_range(), Stroke::new(1.0, Color32::WHITE));

    let tick_under = |pointer: Pos2| {
        let lane = (((pointer.y - rect.top()) / height) as usize).min(watches.len() - 1);
        snapped(&watches[lane].series, &scale, pointer.x).min(times.end)
    };
    let picked = response.interact_pointer_pos().map(tick_under);
    if let Some(tick) = response.hover_pos().map(tick_under) {
        painter.vline(scale.x_of(tick), rect.y_range(), Stroke::new(1.0, MUTED));
        response.on_hover_ui_at_pointer(|ui| values_at(ui, watches, tick));
    }
    picked
}

fn draw_lane(painter: &Painter, lane: Rect, watch: &Watch, color: Color32, scale: &Scale, old_from: u64) {
    painter.rect_filled(lane, 3.0, INSET);
    let new = columns(&watch.series, scale, 0);
    let old = watch.old.as_ref().map(|old| columns(old, scale, old_from)).unwrap_or_default();
    let numbers = new.iter().chain(&old).filter_map(|column| column.numbers);
    let range = numbers.fold(None, |range, more| Some(widened(range, more)));
    let inner = Rangef::new(lane.top() + TITLE_HEIGHT, lane.bottom() - 2.0);
    let y_of = |number: f64| match range {
        // Halves keep the difference of the largest numbers finite.
        Some([low, high]) if low < high => {
            inner.max - inner.span() * ((number / 2.0 - low / 2.0) / (high / 2.0 - low / 2.0)) as f32
        }
        _ => inner.center(),
    };

    let mut mesh = Mesh::default();
    let mut fill =
        |x: f32, y: Rangef, color| mesh.add_colored_rect(Rect::from_x_y_ranges(x..=x + 1.0, y), color);
    let line = |[low, high]: [f64; 2]| Rangef::new(y_of(high), y_of(low)).expand(LINE_WIDTH / 2.0);
    let foot = Rangef::new(inner.max - 2.0, inner.max);
    let mut last_start = None;
    for (x, run) in new.iter().filter_map(|column| Some((column.x, column.band.as_ref()?))) {
        // Two texts can get the same colour, so each band begins with a bright edge.
        let is_edge = last_start.replace(run.start) != Some(run.start);
        match run.value {
            Reading::Flag(true) => fill(x, inner, color.gamma_multiply(if is_edge { 1.0 } else { 0.5 })),
            Reading::Flag(false) => fill(x, foot, color.gamma_multiply(0.5)),
            Reading::Text(_, digest) => {
                fill(x, inner, color_of(*digest as usize).gamma_multiply(if is_edge { 1.0 } else { 0.35 }))
            }
            Reading::Error(_) => fill(x, foot, BAD),
            _ => fill(x, foot, MUTED.gamma_multiply(0.5)),
        }
    }
    for Column { x, numbers, band } in &old {
        let is_true = band.as_ref().is_some_and(|run| matches!(run.value, Reading::Flag(true)));
        let Some(y) = numbers.map(line).or(is_true.then(|| Rangef::new(inner.min, inner.min + 2.0))) else {
            continue;
        };
        // A steep part is drawn even in a gap, since it may be a spike.
        if (*x as u32 / DASH).is_multiple_of(2) || y.span() > inner.span() / 3.0 {
            fill(*x, y, CHANGED.gamma_multiply(0.8));
        }
    }
    for Column { x, numbers, band } in &new {
        // A number that stands alone among other values would be a mere dot.
        let extra = if band.is_some() { LINE_WIDTH } else { 0.0 };
        numbers.iter().for_each(|&numbers| fill(*x, line(numbers).expand(extra), color));
    }
    painter.add(mesh);

    label_bands(painter, lane, &new);
    let value = watch.now.as_ref().map_or("error", String::as_str);
    let (title, row) = (format!("{:.50}  {value:.40}", watch.code), lane.shrink2(vec2(MARGIN, 0.0)));
    painter.text(row.left_top(), Align2::LEFT_TOP, title, FONT, color);
    if let Some([low, high]) = range.filter(|[low, high]| low < high) {
        painter.text(
            row.right_top(),
            Align2::RIGHT_TOP,
            format!("{} to {}", short(low), short(high)),
            FONT,
            MUTED,
        );
    }
}

fn short(number: f64) -> String {
    match number.abs() {
        0.0 => "0".to_owned(),
        1e12.. | ..0.01 => format!("{number:.2e}"),
        _ => ((number * 100.0).round() / 100.0).to_string(),
    }
}

fn label_bands(painter: &Painter, lane: Rect, columns: &[Column]) {
    let start_of = |column: &Column| column.band.as_ref().map(|run| run.start);
    for band in columns.chunk_by(|one, next| start_of(one) == start_of(next)) {
        let x = Rangef::new(band[0].x, band[band.len() - 1].x);
        if let Some(Run { value: Reading::Text(text, _), .. }) = &band[0].band
            && x.span() >= NARROWEST_LABELLED_BAND
        {
            let (painter, at) =
                (painter.with_clip_rect(Rect::from_x_y_ranges(x, lane.y_range())), x.min + 3.0);
            painter.text(pos2(at, lane.bottom() - 2.0), Align2::LEFT_BOTTOM, text, FONT, Color32::WHITE);
        }
    }
}

/// The tick that a pointer means. A point of the strip covers many ticks, so a peak or a change nearby comes first.
fn snapped(series: &Series, scale: &Scale, x: f32) -> u64 {
    /// A value that changes more often than this near the pointer is taken to change all the time.
    const FEW_CHANGES: usize = 4;
    let runs: Vec<_> = series.runs(scale.tick_at(x - SNAP)..=scale.tick_at(x + SNAP)).collect();
    let [first, changes @ ..] = &runs[..] else { return scale.tick_at(x) };
    let ends = first.value.number().zip(changes.last().and_then(|last| last.value.number()));
    let overshoot = |run: &Run| {
        let ((one, other), number) = (ends?, run.value.number()?);
        Some((number - one.max(other)).max(one.min(other) - number)).filter(|&beyond| beyond > 0.0)
    };
    let peaks = changes.iter().filter_map(|run| Some((overshoot(run)?, run.start)));
    let peak = peaks.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, tick)| tick);
    let change = changes.first().filter(|_| changes.len() <= FEW_CHANGES).map(|run| run.start);
    peak.or(change).unwrap_or_else(|| scale.tick_at(x))
}

fn values_at(ui: &mut Ui, watches: &[Watch], tick: u64) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.weak(format!("{} (tick {tick})", clock(tick)));
    for (position, watch) in watches.iter().enumerate() {
        let new = watch.series.at(tick);
        let old = watch.old.as_ref().and_then(|old| old.at(tick)).filter(|&old| Some(old) != new);
        let was = old.map(|old| format!(", was {old:.40}")).unwrap_or_default();
        let value = new.map_or_else(|| "–".to_owned(), |value| format!("{value:.70}"));
        let line = egui::RichText::new(format!("{:.40} = {value}{was}", watch.code));
        ui.label(line.monospace().color(color_of(position)));
    }
}
