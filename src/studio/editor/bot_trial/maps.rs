//! The heat maps that lie over the level, and their legend.

use egui::{Color32, Label, Mesh, Rect, RichText, Sense, Shape, Stroke, Ui, vec2};
use glam::{DVec2, Vec2};

use crate::pack::with_commas;
use crate::session::balance::{BreakTimes, Heat, LevelTally};
use crate::sim::{self, Geometry, Solid};
use crate::studio::field_painter::FieldPainter;
use crate::studio::theme::{self, ACCENT, BAD, INSET};

/// How much the level is darkened under a map, and how much of a map shows once it is out of date.
const SHADE: f32 = 0.5;
const OUTDATED_OPACITY: f32 = 0.35;
/// The radius of the largest dot for lost lives, in bins.
const LARGEST_DOT: f32 = 1.1;
/// Each half of an arc is drawn as this many straight lines.
const ARC_STEPS: i32 = 12;

#[derive(Clone, Copy, Default, PartialEq)]
enum Map {
    None,
    Balls,
    Hits,
    #[default]
    BreakTimes,
    Losses,
}

const MAPS: [(Map, &str, &str); 5] = [
    (Map::None, "No map", "Shows the level alone"),
    (Map::Balls, "Balls", "Where balls spent their time"),
    (Map::Hits, "Hits", "Where balls and shots struck bricks and actors"),
    (Map::BreakTimes, "Break times", "How far into a game each brick went, shown where it starts"),
    (Map::Losses, "Losses", "Where lives were lost, and what the ball last bounced off"),
];

#[derive(Default)]
pub struct MapView {
    map: Map,
    /// What there is to say of the map as it was last drawn, such as the figures of the brick under the pointer.
    remark: String,
}

impl MapView {
    /// Shows the choice of map, and the chosen one's legend.
    pub fn controls(&mut self, ui: &mut Ui, tally: &LevelTally) {
        for (map, name, help) in MAPS {
            ui.selectable_value(&mut self.map, map, name).on_hover_text(help);
        }
        let Some(maps) = tally.maps.as_ref().filter(|_| self.map != Map::None) else { return };
        ui.separator();
        let ends = match self.map {
            Map::Balls => ["seldom", "often"],
            Map::BreakTimes => ["first", "last"],
            Map::Losses => ["last bounces: few", "many"],
            _ => ["few", "many"],
        };
        ui.weak(ends[0]);
        ramp(ui);
        ui.weak(ends[1]);
        match self.map {
            Map::BreakTimes => _ = ui.colored_label(ACCENT, "× mostly never"),
            Map::Hits => _ = ui.weak(format!("({} in all)", with_commas(maps.hits.total() as i64))),
            Map::Losses => _ = ui.colored_label(BAD, format!("● {} lost", maps.deaths.total())),
            _ => {}
        }
        ui.add(Label::new(RichText::new(&self.remark)).truncate());
    }

    pub fn draw(&mut self, field: &FieldPainter, size: Vec2, tally: &LevelTally, is_outdated: bool) {
        let Some(maps) = tally.maps.as_ref().filter(|_| self.map != Map::None) else { return };
        let mut remark = String::new();
        let opacity = if is_outdated { OUTDATED_OPACITY } else { 1.0 };
        if maps.setting.field != size {
            remark = "The map is of another mode's field. Switch mode to see it.".to_owned();
        } else {
            let whole = field.rect(sim::Rect { min: DVec2::ZERO, max: size.as_dvec2() });
            field.painter.rect_filled(whole, 0.0, INSET.gamma_multiply(SHADE * opacity));
            match self.map {
                Map::Balls => draw_heat(field, size, &maps.balls, opacity),
                Map::Hits => draw_heat(field, size, &maps.hits, opacity),
                Map::Losses => {
                    draw_heat(field, size, &maps.fatal_bounces, opacity);
                    draw_dots(field, &maps.deaths, opacity);
                }
                _ => {
                    draw_bricks(field, tally, opacity);
                    remark = brick_under_pointer(field, tally).map(describe).unwrap_or_default();
                }
            }
        }
        if std::mem::replace(&mut self.remark, remark) != self.remark {
            field.painter.ctx().request_repaint();
        }
    }
}

/// The colour for a share of the scale, from 0 to 1.
fn color_at(share: f32) -> Color32 {
    let place = share.clamp(0.0, 1.0) * (Heat::COLORS.len() - 1) as f32;
    let [below, above] = [place.floor(), place.ceil()].map(|step| theme::color(Heat::COLORS[step as usize]));
    below.lerp_to_gamma(above, place.fract())
}

fn ramp(ui: &mut Ui) {
    const STEPS: u16 = 24;
    let (rect, _) = ui.allocate_exact_size(vec2(72.0, 10.0), Sense::hover());
    let mut mesh = Mesh::default();
    for step in 0..STEPS {
        let [from, to] = [step, step + 1].map(|step| f32::from(step) / f32::from(STEPS));
        let part = Rect::from_min_max(rect.lerp_inside([from, 0.0]), rect.lerp_inside([to, 1.0]));
        mesh.add_colored_rect(part, color_at((from + to) / 2.0));
    }
    ui.painter().add(mesh);
}

/// Draws a mesh with a corner in the middle of each bin, so that the colours blend from one to the next.
fn draw_heat(field: &FieldPainter, size: Vec2, heat: &Heat, opacity: f32) {
    let Some(shares) = heat.smoothed() else { return };
    let (mut mesh, columns, last) = (Mesh::default(), heat.size.x, heat.size - 1);
    for (position, share) in (0..).zip(shares) {
        let (column, row, share) = (position % columns, position / columns, share as f32);
        // The outer corners move out to the edge of the field.
        let along = |bin: u32, last: u32, middle: f32, edge: f32| match bin {
            0 => 0.0,
            _ if bin == last => edge,
            _ => middle,
        };
        let middle = heat.center_of(position as usize);
        let at = Vec2::new(along(column, last.x, middle.x, size.x), along(row, last.y, middle.y, size.y));
        // A cool bin is nearly clear, so that the level shows through it.
        let cover = (4.0 * share).min(0.42) + 0.28 * share.min(1.0);
        mesh.colored_vertex(field.point(at), color_at(share).gamma_multiply(cover * opacity));
        if column > 0 && row > 0 {
            mesh.add_triangle(position - columns - 1, position - columns, position);
            mesh.add_triangle(position - columns - 1, position - 1, position);
        }
    }
    field.painter.add(mesh);
}

/// A dot's area is its count.
fn draw_dots(field: &FieldPainter, deaths: &Heat, opacity: f32) {
    let most = deaths.counts.iter().copied().fold(4, u64::max) as f32;
    for (position, &count) in deaths.counts.iter().enumerate().filter(|(_, count)| **count > 0) {
        let radius = LARGEST_DOT * deaths.bin * field.scale() * (count as f32 / most).sqrt();
        let edge = Stroke::new(1.0, Color32::WHITE.gamma_multiply(opacity));
        field.painter.circle(
            field.point(deaths.center_of(position)),
            radius,
            BAD.gamma_multiply(opacity),
            edge,
        );
    }
}

/// The scale runs from the earliest brick to the latest, since averages keep well away from a game's two ends.
fn draw_bricks(field: &FieldPainter, tally: &LevelTally, opacity: f32) {
    let times = || tally.break_times().filter(|brick| !brick.mostly_stands()).map(BreakTimes::lateness);
    let (earliest, latest) = (times().fold(1.0, f64::min), times().fold(0.0, f64::max));
    for brick in tally.break_times() {
        let share = if earliest < latest { (brick.lateness() - earliest) / (latest - earliest) } else { 1.0 };
        draw_brick(field, brick, share as f32, opacity);
    }
}

fn draw_brick(field: &FieldPainter, brick: &BreakTimes, share: f32, opacity: f32) {
    let color = if brick.mostly_stands() { INSET } else { color_at(share) }.gamma_multiply(opacity);
    fill(field, &brick.solid, color);
    if brick.mostly_stands() {
        let stroke = Stroke::new(1.5, ACCENT.gamma_multiply(opacity));
        let (center, bounds) =
            (field.point(brick.solid.center().as_vec2()), field.rect(brick.solid.bounds()));
        let arm = (0.25 * bounds.size().min_elem()).min(5.0);
        field.contour(&brick.solid, 1.0, stroke.color);
        for reach in [vec2(arm, arm), vec2(arm, -arm)] {
            field.painter.line_segment([center - reach, center + reach], stroke);
        }
    }
}

fn fill(field: &FieldPainter, solid: &Solid, color: Color32) {
    let Geometry::Arc { radius, half_thickness, end } = *solid.geometry() else {
        let points = solid.contour().into_iter().map(|point| field.point(point.as_vec2()));
        field.painter.add(Shape::convex_polygon(points.collect(), color, Stroke::NONE));
        return;
    };
    // Only a convex shape can be filled, so an arc is a thick line with round ends.
    let (half_span, rotation) = (end.x.abs().atan2(-end.y), DVec2::from_angle(solid.angle().to_radians()));
    let point_at = |step: i32| {
        let (sin, cos) = (half_span * f64::from(step) / f64::from(ARC_STEPS)).sin_cos();
        field.point((solid.center() + rotation.rotate(radius * DVec2::new(sin, 1.0 - cos))).as_vec2())
    };
    let half_width = half_thickness as f32 * field.scale();
    field
        .painter
        .line((-ARC_STEPS..=ARC_STEPS).map(point_at).collect(), Stroke::new(2.0 * half_width, color));
    for step in [-ARC_STEPS, ARC_STEPS] {
        field.painter.circle_filled(point_at(step), half_width, color);
    }
}

fn brick_under_pointer<'a>(field: &FieldPainter, tally: &'a LevelTally) -> Option<&'a BreakTimes> {
    let pointer = field.in_field(field.painter.ctx().pointer_hover_pos()?).as_dvec2();
    tally.break_times().find(|brick| brick.solid.separation(pointer).0 <= 0.0)
}

fn describe(brick: &BreakTimes) -> String {
    let (games, broken) = (brick.games, brick.games - brick.survivals);
    match brick.mean_seconds() {
        Some(seconds) => format!("This one went in {broken} of {games}, at {seconds:.1} s on average"),
        None => format!("This one never went in {games} games"),
    }
}
