//! What is drawn over the level's picture: the grid, paths, pivots, the selection with its handles, and faults.

use egui::{Align2, Color32, CursorIcon, FontId, Pos2, Shape, Stroke, vec2};
use glam::DVec2;

use super::faults::Fault;
use super::model::{Arrangement, Item, PlacedBrick, Refusal};
use super::mouse::Preview;
use super::pointer::{Action, BOX_MARGIN, Gesture, Handle, handles, pivots};
use super::settings::{Settings, Tool};
use crate::pack::GroupId;
use crate::sim::{PathMode, Rect, ticks};
use crate::studio::editor::canvas::{Canvas, is_invisible};
use crate::studio::theme::{ACCENT, BAD, CHANGED, GOOD, INSET, MUTED};

const GUIDE: Color32 = Color32::from_rgb(255, 120, 230);
/// Lines of the grid are left out until they are this many points apart.
const MIN_GRID_SPACING: f64 = 16.0;
/// No more bricks than this are outlined, so that a huge selection stays quick.
const MAX_CONTOURS: usize = 1_500;
/// The selected path has a dot for each time that this many seconds pass, and no more dots than `MAX_DOTS`.
const DOT_SECONDS: f64 = 0.25;
const MAX_DOTS: f64 = 240.0;

pub struct Overlay<'a> {
    pub canvas: &'a Canvas<'a>,
    pub settings: &'a Settings,
    /// The groups as they are shown, and as the document has them.
    pub shown: &'a Arrangement,
    pub kept: &'a Arrangement,
    pub placed: &'a [PlacedBrick],
    pub faults: &'a [(usize, Fault)],
    pub preview: &'a Preview,
    pub gesture: Option<Gesture>,
}

impl Overlay<'_> {
    pub fn draw(&self, refusal: Option<&Refusal>) {
        self.grid();
        for &id in self.shown.tree.groups.keys() {
            self.path(id);
        }
        self.bricks();
        self.pivots();
        self.handles();
        self.pointer();
        self.messages(self.preview.refusal.as_ref().or(refusal));
    }

    fn painter(&self) -> &egui::Painter {
        &self.canvas.field.painter
    }

    fn scale(&self) -> f64 {
        self.canvas.field.scale().into()
    }

    fn point(&self, at: DVec2) -> Pos2 {
        self.canvas.field.point(at.as_vec2())
    }

    fn line(&self, from: DVec2, to: DVec2, width: f32, color: Color32) {
        self.painter().line_segment([self.point(from), self.point(to)], Stroke::new(width, color));
    }

    fn grid(&self) {
        let (field, snapping) = (self.shown.field, self.settings.snapping);
        if snapping.to_grid {
            let lines_apart = (MIN_GRID_SPACING / (snapping.step * self.scale())).ceil().max(1.0) as u32;
            let step = snapping.step * f64::from(lines_apart.next_power_of_two());
            for (along, across) in [(DVec2::X, DVec2::Y), (DVec2::Y, DVec2::X)] {
                for number in 0..=(field.dot(along) / step) as u32 {
                    let start = along * step * f64::from(number);
                    self.line(start, start + field * across, 1.0, MUTED.gamma_multiply(0.09));
                }
            }
        }
        let middle =
            if self.settings.both_sides { CHANGED.gamma_multiply(0.7) } else { MUTED.gamma_multiply(0.25) };
        self.line(field * DVec2::new(0.5, 0.0), field * DVec2::new(0.5, 1.0), 1.0, middle);
    }

    fn path(&self, id: GroupId) {
        let group = &self.shown.tree.groups[&id];
        let Some(path) = &group.path else { return };
        let is_selected = self.shown.selection.contains_key(&Item::Group(id));
        let stroke =
            if is_selected { Stroke::new(2.0, GOOD) } else { Stroke::new(1.0, GOOD.gamma_multiply(0.45)) };
        let mut points: Vec<_> =
            self.shown.path_points(id).into_iter().map(|point| self.point(point)).collect();
        if path.mode == PathMode::Loop && points.len() > 2 {
            points.push(points[0]);
        }
        // Separate segments, since a line that doubles back would be drawn with a long spike.
        for ends in points.windows(2) {
            self.painter().line_segment([ends[0], ends[1]], stroke);
        }
        if let Some(radius) = path.radius {
            let centre = self.point(self.shown.path_frame(id).pose.position);
            self.painter().circle_stroke(centre, (radius * self.scale()) as f32, stroke);
        }
        let Some(lap) =
            group.motion().path.map(|path| path.lap_seconds()).filter(|lap| is_selected && lap.is_finite())
        else {
            return;
        };
        let (parent, mut pose_at) = (self.shown.frame(group.parent), group.poses());
        let one_way = if path.mode == PathMode::ToAndFro && path.phase == 0.0 { lap / 2.0 } else { lap };
        let interval = DOT_SECONDS.max(one_way / MAX_DOTS);
        for dot in 0..(one_way / interval).ceil() as u32 {
            let at = parent.outer(pose_at(ticks(interval * f64::from(dot)))).position;
            self.painter().circle(self.point(at), 2.2, Color32::WHITE, Stroke::new(1.0, INSET));
        }
    }

    fn bricks(&self) {
        let field = self.canvas.field;
        let hovered = if let Some(Action::Move(item, _)) = self.preview.hovered { Some(item) } else { None };

        let stroke_of = |brick: &PlacedBrick| {
            let item = Item::Brick(brick.id);
            match self.shown.selection.get(&item) {
                _ if !self.kept.has(item) && self.gesture.is_none() => Some((1.5, Color32::WHITE)),
                Some(&copy) if copy == brick.copy => Some((2.0, ACCENT)),
                _ if self.shown.is_selected(item) => Some((1.2, ACCENT)),
                _ if hovered.is_some_and(|outer| self.shown.is_within(item, outer)) => {
                    Some((1.5, Color32::WHITE))
                }
                _ => is_invisible(&self.shown.rules, &self.shown.tree.bricks[&brick.id].kind)
                    .then_some((1.0, MUTED)),
            }
        };
        let marked = self.placed.iter().filter_map(|brick| Some((brick, stroke_of(brick)?)));
        for (brick, (width, color)) in marked.take(MAX_CONTOURS) {
            field.contour(&brick.solid, width + 2.0, Color32::from_black_alpha(150));
            field.contour(&brick.solid, width, color);
        }
        for &(position, fault) in self.faults.iter().take(MAX_CONTOURS) {
            field.contour(&self.placed[position].solid, 2.0, color_of(fault));
        }
    }

    fn pivots(&self) {
        let holders: Vec<_> =
            self.shown.selection.keys().filter_map(|&item| self.shown.parent(item)).collect();
        for (id, pivot) in pivots(self.shown) {
            let (centre, item) = (self.point(pivot), Item::Group(id));
            let (radius, color) = match self.shown.selection.contains_key(&item) {
                true => (6.0, ACCENT),
                false if self.preview.hovered == Some(Action::Move(item, 0)) => (6.0, Color32::WHITE),
                false if holders.contains(&id) => (5.0, Color32::WHITE),
                false => (4.0, MUTED),
            };
            self.painter().circle(centre, radius, Color32::from_black_alpha(160), Stroke::new(1.2, color));
            for arm in [vec2(radius + 2.5, 0.0), vec2(0.0, radius + 2.5)] {
                self.painter().line_segment([centre - arm, centre + arm], Stroke::new(1.0, color));
            }
        }
    }

    fn handles(&self) {
        let action = self.gesture.map(|gesture| gesture.action);
        if self.gesture.is_some_and(|gesture| {
            gesture.is_drag && !matches!(gesture.action, Action::Handle(_) | Action::AddPathPoint)
        }) {
            return;
        }
        let handles = handles(self.shown, self.settings.tool, self.scale());
        if let Some(selection) = self.shown.selection_box().filter(|_| self.settings.tool == Tool::Select) {
            let half = selection.half_size + BOX_MARGIN / self.scale();
            let corners = [half, half.with_x(-half.x), -half, half.with_y(-half.y)];
            let stroke = Stroke::new(1.0, ACCENT.gamma_multiply(0.7));
            self.painter().add(Shape::closed_line(
                corners.map(|corner| self.point(selection.point(corner))).into(),
                stroke,
            ));
            for &(_, knob) in handles.iter().filter(|(handle, _)| *handle == Handle::Turn) {
                self.line(selection.point(DVec2::NEG_Y * half.y), knob, 1.0, stroke.color);
            }
        }
        for (handle, at) in handles {
            let is_active = action.or(self.preview.hovered) == Some(Action::Handle(handle));
            let fill = |color| if is_active { Color32::WHITE } else { color };
            let (centre, edge) = (self.point(at), Stroke::new(1.0, INSET));
            let (radius, color) = match handle {
                Handle::Resize(_) => {
                    let square = egui::Rect::from_center_size(centre, vec2(7.0, 7.0));
                    self.painter().rect(square, 0.0, fill(ACCENT), edge, egui::StrokeKind::Outside);
                    continue;
                }
                Handle::Turn => (5.0, ACCENT),
                Handle::Corner(_) | Handle::ArcEnd | Handle::ArcThickness => (4.0, CHANGED),
                Handle::NewCorner(_) => (2.5, CHANGED),
                Handle::PathPoint(_) | Handle::PathRadius => (5.5, GOOD),
                Handle::NewPathPoint(_) => (3.5, GOOD),
            };
            self.painter().circle(centre, radius, fill(color), edge);
            if let Handle::PathPoint(index) = handle {
                self.note(centre + vec2(7.0, -7.0), Align2::LEFT_BOTTOM, &(index + 1).to_string(), GOOD);
            }
        }
    }

    fn pointer(&self) {
        for &[from, to] in &self.preview.feedback.guides {
            self.line(from, to, 1.0, GUIDE);
        }
        if let Some(Gesture { action: Action::Band, from, to, is_drag: true }) = self.gesture {
            let band = Rect::spanning(from, to);
            self.painter().rect_filled(self.canvas.field.rect(band), 0.0, ACCENT.gamma_multiply(0.1));
            self.canvas.field.outline(band, 1.0, ACCENT);
        }
        let context = &self.canvas.response.ctx;
        let action = self.gesture.map(|gesture| gesture.action).or(self.preview.hovered);
        let (Some(action), Some(pointer)) = (action, context.pointer_latest_pos()) else { return };
        context.set_cursor_icon(match action {
            Action::Band => CursorIcon::Default,
            Action::Move(..) => CursorIcon::Move,
            Action::Handle(_) => CursorIcon::Grab,
            _ => CursorIcon::Crosshair,
        });
        if self.preview.hovered == Some(Action::AddPathPoint) {
            let last = self.shown.only_group().and_then(|id| self.shown.path_points(id).pop());
            if let Some(from) = last.or_else(|| Some(self.shown.selection_box()?.pivot)) {
                let stroke = Stroke::new(1.5, GOOD.gamma_multiply(0.7));
                self.painter().extend(Shape::dashed_line(&[self.point(from), pointer], stroke, 5.0, 4.0));
            }
        }
        if !self.preview.feedback.label.is_empty() {
            self.note(
                pointer + vec2(18.0, 20.0),
                Align2::LEFT_TOP,
                &self.preview.feedback.label,
                Color32::WHITE,
            );
        }
    }

    /// Says what was refused, and what each colour of outline means, from the bottom of the view upwards.
    fn messages(&self, refusal: Option<&Refusal>) {
        let mut corner = self.canvas.response.rect.left_bottom() + vec2(10.0, -8.0);
        let mut say =
            |text: String, color| corner.y = self.note(corner, Align2::LEFT_BOTTOM, &text, color).top() - 6.0;
        for fault in [Fault::LeavesField, Fault::OutsideOutline, Fault::NeverInField] {
            match self.faults.iter().filter(|(_, other)| *other == fault).count() {
                0 => {}
                1 => say(format!("1 brick is {}", fault.reason()), color_of(fault)),
                count => say(format!("{count} bricks are {}", fault.reason()), color_of(fault)),
            }
        }
        if let Some(Refusal(reason)) = refusal {
            say(format!("Not done: {}", crate::pack::one_line(reason)), BAD);
        }
    }

    /// Draws text on a dark ground, and returns the room that it took.
    fn note(&self, at: Pos2, anchor: Align2, text: &str, color: Color32) -> egui::Rect {
        let width = self.canvas.response.rect.width() - 20.0;
        let galley = self.painter().layout(text.to_owned(), FontId::proportional(13.0), color, width);
        let rect = anchor.anchor_size(at, galley.size());
        let overhang = (rect.max - self.canvas.response.rect.shrink(5.0).max).max(egui::Vec2::ZERO);
        let rect = rect.translate(-overhang);
        self.painter().rect_filled(rect.expand2(vec2(4.0, 2.0)), 3.0, INSET.gamma_multiply(0.85));
        self.painter().galley(rect.min, galley, color);
        rect
    }
}

fn color_of(fault: Fault) -> Color32 {
    if fault == Fault::NeverInField { BAD } else { CHANGED }
}
