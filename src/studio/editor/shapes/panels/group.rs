//! The keys of the selected group, and of its path.

use egui::{TextEdit, Ui};
use glam::DVec2;

use super::controls::{degrees, number, point, row};
use crate::pack::GroupId;
use crate::sim::{MAX_GROUP_NAME_CHARS, MAX_OFFSET, MAX_SPIN, Path, PathMode, PathSpec};
use crate::studio::editor::shapes::model::{points_of, round_length};
use crate::studio::editor::shapes::page::Page;
use crate::studio::editor::shapes::settings::Tool;

/// The radius of a new circle, and the length of a new line, in field units.
const NEW_PATH_SIZE: f64 = 60.0;

#[derive(Clone, Copy, PartialEq)]
enum Route {
    None,
    Points,
    Circle,
}

pub fn group_controls(ui: &mut Ui, page: &mut Page, id: GroupId) {
    let old = page.arrangement().tree.groups[&id].clone();
    let mut new = old.clone();
    row(ui, "Name", |ui| name_field(ui, &mut new.name));
    row(ui, "Pivot", |ui| {
        point(ui, &mut new.at);
        degrees(ui, &mut new.angle);
        ui.add(number(&mut new.spin, -MAX_SPIN..=MAX_SPIN, 1.0).prefix("spin "))
            .on_hover_text("Degrees a second, clockwise");
    });
    let was = old
        .path
        .as_ref()
        .map_or(Route::None, |path| if path.radius.is_some() { Route::Circle } else { Route::Points });
    let mut route = was;
    row(ui, "Route", |ui| {
        for (choice, name) in [(Route::None, "None"), (Route::Points, "Points"), (Route::Circle, "Circle")] {
            ui.selectable_value(&mut route, choice, name);
        }
        if let Some(radius) = new.path.as_mut().and_then(|path| path.radius.as_mut()) {
            ui.add(number(radius, 1.0..=MAX_OFFSET, 1.0).prefix("radius "));
        }
    });
    if let Some(path) = &mut new.path {
        timing(ui, path, old.motion().path.map_or(f64::INFINITY, |path| path.lap_seconds()));
        point_list(ui, path);
    }
    if new == old && route == was {
        return;
    }
    page.change(|arrangement| {
        *arrangement.group_mut(id) = new;
        match route {
            _ if route == was => {}
            Route::None => arrangement.group_mut(id).path = None,
            Route::Circle => arrangement.set_path_radius(id, NEW_PATH_SIZE),
            Route::Points => {
                let end = arrangement.path_frame(id).pose.position + DVec2::X * NEW_PATH_SIZE;
                arrangement.insert_path_point(id, 1, end);
            }
        }
        Ok(())
    });
    if route != was && route == Route::Points {
        page.settings.tool = Tool::Path;
    }
}

/// What is typed is kept while the field has the focus, since a name can be refused on the way to one that is not.
fn name_field(ui: &mut Ui, name: &mut Option<String>) {
    let id = ui.make_persistent_id("name");
    let typed =
        ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut text = typed.or_else(|| name.clone()).unwrap_or_default();
    let field =
        TextEdit::singleline(&mut text).id(id).char_limit(MAX_GROUP_NAME_CHARS).hint_text("for scripts");
    if ui.add(field.desired_width(200.0)).changed() {
        *name = Some(text.clone()).filter(|text| !text.is_empty());
    }
    ui.data_mut(|data| _ = data.insert_temp(id, text));
}

/// `lap` is how many seconds a lap takes now.
fn timing(ui: &mut Ui, path: &mut PathSpec, lap: f64) {
    row(ui, "Timing", |ui| {
        // Whichever of the two is changed becomes the one that the file has.
        let unit_speed = Path::new(PathSpec { speed: Some(1.0), period: None, ..path.clone() });
        let length = unit_speed.map_or(0.0, |path| path.lap_seconds());
        let direction = path.speed.or(path.period).unwrap_or(1.0).signum();
        let mut speed = path.speed.unwrap_or(round_length(direction * length / lap));
        let mut period =
            path.period.unwrap_or(if lap.is_finite() { round_length(direction * lap) } else { 0.0 });
        let speed_field = number(&mut speed, -Path::MAX_SPEED..=Path::MAX_SPEED, 1.0).prefix("speed ");
        if ui.add(speed_field).on_hover_text("Field units a second. Below 0, it goes the other way").changed()
        {
            (path.speed, path.period) = (Some(speed), None);
        }
        let period_field = number(&mut period, -Path::MAX_PERIOD..=Path::MAX_PERIOD, 0.1).prefix("period ");
        if ui.add(period_field).on_hover_text("The seconds that a lap takes").changed() {
            (path.speed, path.period) = (None, Some(period));
        }
        ui.add(number(&mut path.phase, 0.0..=1.0, 0.01).prefix("phase "))
            .on_hover_text("The share of a lap that it has done at the start");
    });
    row(ui, "", |ui| {
        for (mode, name) in
            [(PathMode::Loop, "Loop"), (PathMode::ToAndFro, "To and fro"), (PathMode::Once, "Once")]
        {
            ui.selectable_value(&mut path.mode, mode, name);
        }
        ui.checkbox(&mut path.ease, "Ease").on_hover_text("Slows it to a stop at each end");
    });
}

fn point_list(ui: &mut Ui, path: &mut PathSpec) {
    let corners = points_of(path);
    let Some(points) = &mut path.points else { return };
    egui::CollapsingHeader::new(format!("Its {} points", points.len())).id_salt("points").show(ui, |ui| {
        for (index, mut corner) in corners.into_iter().enumerate() {
            row(ui, &(index + 1).to_string(), |ui| point(ui, &mut corner));
            points[index] = corner.to_array().into();
        }
    });
}
