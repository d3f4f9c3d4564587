//! The Field page's controls: where the grid lies, the outline, its goals and the paddles.

use egui::Ui;
use glam::Vec2;
use toml_edit::Value;

use super::form::{Form, Number, Path, choose, heading, key, note, number, point, small_cross, table, words};
use crate::rules::Game;
use crate::sim::{LevelPlan, MAX_SEATS, Name, OutlineShape};
use crate::studio::theme::CHANGED;

const SIDES: [&str; 4] = ["bottom", "top", "left", "right"];
const MODES_OWN: &str = "the mode's";
/// A new polygon's corners, as shares of the field's width and height.
const NEW_POLYGON: [[f32; 2]; 6] = [[0.2, 0.0], [0.8, 0.0], [1.0, 0.25], [1.0, 1.0], [0.0, 1.0], [0.0, 0.25]];

pub fn field_page(ui: &mut Ui, form: &mut Form, game: &Game) {
    let plan = form.document.plan();
    grid_rows(ui, form, &plan);
    heading(ui, "Outline");
    outline_rows(ui, form, &plan);
    let is_required = |kind: &Name| game.rules.brick(kind).is_some_and(|brick| brick.is_required());
    let unreachable = game
        .outline_for(&plan)
        .map_or(0, |outline| plan.bricks_outside(&outline).filter(|(kind, _)| is_required(kind)).count());
    // The ids of the controls below must not depend on whether this is shown.
    ui.scope(|ui| {
        if unreachable > 0 {
            ui.colored_label(
                CHANGED,
                format!("Required bricks outside the outline, which no ball can reach: {unreachable}"),
            );
        }
    });
    heading(ui, "Goals");
    let new_goal = table([("side", "bottom".into())]);
    list(ui, form, ("goals", "Goal"), new_goal, goal_controls);
    let has_goals = form.written(&key("goals")).is_some();
    if form.count(&key("goals")) == 0 {
        let mut is_closed = has_goals;
        if ui.checkbox(&mut is_closed, "Walls all round").changed() {
            if is_closed {
                form.set(&key("goals"), toml_edit::Array::new())
            } else {
                form.remove(&key("goals"))
            };
        }
    }
    if !has_goals {
        note(ui, "With none here, the mode's apply, or else each paddle has one behind it.");
    }
    heading(ui, "Paddles");
    list(ui, form, ("paddles", "Paddle"), table([("track", "bottom".into())]), paddle_controls);
    if plan.paddles.is_empty() {
        note(ui, "With none here, the mode's apply.");
    }
}

fn grid_rows(ui: &mut Ui, form: &mut Form, plan: &LevelPlan) {
    let (path, usual) = (key("cell"), LevelPlan::default().cell);
    form.row(ui, ("Cell", "The grid's pitch"), &path, |form, ui| {
        let side = |default: f32, name| Number::or(default).named(name).within(1.0..=f64::MAX);
        form.pair(ui, &path, [side(usual.x, "width "), side(usual.y, "height ")]);
        form.remove_button(ui, &path);
    });
    let left = plan.layout(form.document.field()).origin.x.round();
    let left = if plan.left.is_none() { Number::or(left).unset("centred") } else { Number::or(left) };
    let gap =
        Number { speed: 0.2, ..Number::or(plan.gap).within(0.0..=f64::from(plan.cell.min_element() - 0.5)) };
    for (name, words, kind) in [
        ("gap", ("Gap", "A brick is this much smaller than its cell"), gap),
        ("top", ("Top", "The first row's top edge"), Number::or(plan.top)),
        ("left", ("Left", "The first column's left edge"), left),
    ] {
        let path = key(name);
        form.row(ui, words, &path, |form, ui| form.optional_number(ui, &path, &kind));
    }
}

fn outline_rows(ui: &mut Ui, form: &mut Form, plan: &LevelPlan) {
    let (path, field) = (key("outline"), form.document.field());
    let shown = match &plan.outline.shape {
        None => MODES_OWN,
        Some(OutlineShape::Rectangle) => "rectangle",
        Some(OutlineShape::Circle) => "circle",
        Some(OutlineShape::Polygon(_)) => "polygon",
    };
    form.row(ui, ("Shape", "The edge of the field"), &path, |form, ui| {
        let options = [MODES_OWN, "rectangle", "circle", "polygon"].map(|word| (word.to_owned(), word));
        let corners = NEW_POLYGON.map(|corner| point((Vec2::from(corner) * field).round()));
        _ = match choose(ui, "shape", shown, options).filter(|chosen| *chosen != shown) {
            Some(MODES_OWN) => form.remove(&path),
            Some("polygon") => form.set(&path, Value::from_iter(corners)),
            Some(word) => form.set(&path, word),
            None => false,
        };
    });
    if form.count(&path) > 0 {
        note(
            ui,
            "Drag a corner on the field, or a dot on an edge to add one. The right button removes a corner. Alt turns snapping off.",
        );
        ui.collapsing("Corners", |ui| {
            for position in 0..form.count(&path) {
                let (label, corner) = (format!("Corner {}", position + 1), path.at(position));
                form.row(ui, (&label, ""), &corner, |form, ui| form.point(ui, &corner, Vec2::ZERO));
            }
        });
    }
}

/// Shows a row for each table in a list, and a button that adds one.
fn list(
    ui: &mut Ui,
    form: &mut Form,
    (name, noun): (&str, &str),
    new: Value,
    controls: fn(&mut Ui, &mut Form, &Path),
) {
    let (path, mut removed) = (key(name), None);
    let count = form.count(&path);
    for position in 0..count {
        let item = path.at(position);
        form.row(ui, (&format!("{noun} {}", position + 1), ""), &item, |form, ui| {
            if small_cross(ui, &format!("Removes this {}", noun.to_lowercase())) {
                removed = Some(position);
            }
            controls(ui, form, &item);
        });
    }
    if let Some(position) = removed {
        form.remove_item(&path, position);
    }
    if ui.button(format!("Add a {}", noun.to_lowercase())).clicked() {
        form.push(&path, new);
    }
    form.show_refusals(ui, &path.at(count));
}

/// Replaces a goal or a paddle with another kind, which keeps its seats.
fn change_kind(form: &mut Form, item: &Path, mut new: Value) {
    for name in ["seat", "seat_count"] {
        if let Some((table, seat)) = new.as_inline_table_mut().zip(form.number_at(&item.key(name))) {
            table.insert(name, number(seat));
        }
    }
    form.set(item, new);
}

/// Shows a list of the seats' numbers. `label` gives each one's words.
fn seat_list(ui: &mut Ui, form: &mut Form, path: &Path, unset: &str, label: fn(i64) -> String) {
    let shown = form.number_at(path).map_or(unset.to_owned(), |seat| label(seat as i64));
    let seats = (1..=MAX_SEATS as i64).map(|seat| (label(seat), Some(seat)));
    match choose(ui, unset, &shown, [(unset.to_owned(), None)].into_iter().chain(seats)) {
        Some(Some(seat)) => _ = form.set(path, seat),
        Some(None) => _ = form.remove(path),
        None => {}
    }
}

fn goal_controls(ui: &mut Ui, form: &mut Form, goal: &Path) {
    let is_edge = form.written(&goal.key("edge")).is_some();
    let side = form.text_at(&goal.key("side"));
    let shown = side.as_deref().unwrap_or(if is_edge { "an edge" } else { "between angles" });
    let sides = SIDES.map(|side| (side.to_owned(), table([("side", side.into())])));
    let others = [
        ("an edge".to_owned(), table([("edge", 1.into())])),
        ("between angles".to_owned(), table([("from", 150.into()), ("to", 210.into())])),
    ];
    if let Some(new) = choose(ui, "place", shown, sides.into_iter().chain(others)) {
        change_kind(form, goal, new);
    }
    seat_list(ui, form, &goal.key("seat"), "nobody's", |seat| format!("seat {seat}"));
    if is_edge {
        let edges = form.count(&key("outline")) as f64;
        if let Some(edge) = form.number_control(
            ui,
            &goal.key("edge"),
            &Number { speed: 0.05, ..Number::or(1).named("edge ").within(1.0..=edges) },
        ) {
            form.set(&goal.key("edge"), number(edge.round()));
        }
    } else if side.is_none() {
        ui.end_row();
        form.number(ui, &goal.key("from"), &Number::or(0).named("from "));
        form.number(ui, &goal.key("to"), &Number::or(0).named("to "));
    }
}

fn paddle_controls(ui: &mut Ui, form: &mut Form, paddle: &Path) {
    let (track, field) = (form.text_at(&paddle.key("track")).unwrap_or_default(), form.document.field());
    let [from, to, center] = ["from", "to", "center"].map(|name| paddle.key(name));
    let options = SIDES.into_iter().chain(["line", "arc"]).map(|word| (word.to_owned(), word));
    if let Some(chosen) = choose(ui, "track", &track, options).filter(|chosen| *chosen != track) {
        let end = |x: f32| point((field * Vec2::new(x, 0.85)).round());
        let new = match chosen {
            "line" => table([("track", chosen.into()), ("from", end(0.25)), ("to", end(0.75))]),
            _ => table([("track", chosen.into())]),
        };
        return change_kind(form, paddle, new);
    }
    seat_list(ui, form, &paddle.key("seat"), "seats in turn", |seat| format!("seat {seat}"));
    ui.end_row();
    let facings: &[_] = match track.as_str() {
        "line" => {
            for (label, end) in [("from", &from), ("to", &to)] {
                ui.label(label);
                form.point(ui, end, Vec2::ZERO);
                ui.end_row();
            }
            &["up", "down", "left", "right", "in", "out"]
        }
        "arc" => {
            arc_ends(ui, form, &from, &to);
            ui.label("centre");
            form.point(ui, &center, field / 2.0);
            form.remove_button(ui, &center);
            ui.end_row();
            let radius = Number::or((0.4 * field.min_element()).round()).named("radius ").unset("to fit");
            form.optional_number(ui, &paddle.key("radius"), &radius.within(4.0..=f64::MAX));
            &["in", "out"]
        }
        side => {
            let length = if ["left", "right"].contains(&side) { field.y } else { field.x };
            form.optional_number(ui, &from, &Number::or(0).named("from "));
            form.optional_number(ui, &to, &Number::or(length).named("to "));
            ui.end_row();
            form.optional_number(ui, &paddle.key("inset"), &Number::or(0).named("inset "));
            &[]
        }
    };
    ui.end_row();
    if !facings.is_empty() {
        form.choice(ui, &paddle.key("facing"), Some("faces the middle"), words(facings));
        ui.end_row();
    }
    seat_list(ui, form, &paddle.key("seat_count"), "in every game", |seats| format!("in games of {seats}"));
}

/// An arc has both of its ends or neither.
fn arc_ends(ui: &mut Ui, form: &mut Form, from: &Path, to: &Path) {
    use super::form::Change::{Remove, Set};

    let mut is_whole = form.written(from).is_none();
    if ui.checkbox(&mut is_whole, "whole circle").changed() {
        let [start, end] = if is_whole { [Remove, Remove] } else { [Set(120.into()), Set(240.into())] };
        form.apply(&[(from.clone(), start), (to.clone(), end)]);
    }
    ui.end_row();
    if !is_whole {
        form.number(ui, from, &Number::or(0).named("from "));
        form.number(ui, to, &Number::or(0).named("to "));
        ui.end_row();
    }
}
