//! The keys of the selected bricks. It shows the first one's, and a change to a key is made to them all.

use egui::{ComboBox, Ui};
use glam::Vec2;

use super::controls::{degrees, number, optional, point, row};
use crate::pack::{BrickEntry, BrickId, MAX_RING};
use crate::rules::Body;
use crate::sim::{Brick, Collider, ColliderFields, Color};
use crate::studio::StudioContext;
use crate::studio::editor::shapes::commands::Command;
use crate::studio::editor::shapes::model::{Arrangement, Refusal, round_length, tidy_point};
use crate::studio::editor::shapes::page::Page;
use crate::studio::editor::shapes::presets::{Preset, takes_size};
use crate::studio::editor::shapes::settings::USUAL_RING;

pub fn brick_controls(ui: &mut Ui, page: &mut Page, bricks: &[BrickId], cx: &StudioContext) {
    let Some(old) = bricks.first().map(|id| page.arrangement().tree.bricks[id].clone()) else { return };
    let mut new = old.clone();
    row(ui, "Kind", |ui| kind_list(ui, &mut new, page.arrangement(), cx));
    row(ui, "Place", |ui| {
        point(ui, &mut new.at);
        degrees(ui, &mut new.angle);
    });
    shape_controls(ui, page, bricks, &mut new);
    ring_controls(ui, page, bricks, &old);
    row(ui, "Its own", |ui| own_values(ui, &mut new, page.arrangement()));
    if new != old {
        let old_size = page.arrangement().size(&old);
        change_each(page, bricks, |arrangement, id| {
            let size = arrangement.size(&arrangement.tree.bricks[&id]);
            let brick = arrangement.brick_mut(id);
            // Several bricks keep their distances, since one place for them all would pile them up.
            brick.at =
                if id == bricks[0] { new.at } else { tidy_point(brick.at, brick.at + new.at - old.at) };
            if new.size != old.size {
                brick.size = new.size.map(|new| Vec2::select(new.cmpeq(old_size), size, new));
            }
            pass_on(&mut brick.kind, &old.kind, &new.kind);
            pass_on(&mut brick.angle, &old.angle, &new.angle);
            pass_on(&mut brick.color, &old.color, &new.color);
            pass_on(&mut brick.hits, &old.hits, &new.hits);
            pass_on(&mut brick.bounce, &old.bounce, &new.bounce);
            Ok(())
        });
    }
}

fn pass_on<T: Clone + PartialEq>(value: &mut T, old: &T, new: &T) {
    if old != new {
        value.clone_from(new);
    }
}

fn change_each(
    page: &mut Page,
    bricks: &[BrickId],
    change: impl Fn(&mut Arrangement, BrickId) -> Result<(), Refusal>,
) {
    page.change(|arrangement| bricks.iter().try_for_each(|&id| change(arrangement, id)));
}

fn kind_list(ui: &mut Ui, brick: &mut BrickEntry, arrangement: &Arrangement, cx: &StudioContext) {
    let list = ComboBox::from_id_salt("kind").width(200.0).height(400.0).selected_text(&*brick.kind);
    list.show_ui(ui, |ui| {
        for kind in arrangement.rules.definitions.iter().filter(|kind| matches!(kind.body, Body::Brick(_))) {
            ui.selectable_value(&mut brick.kind, kind.id.clone(), &*kind.id)
                .on_hover_text(cx.in_english(&kind.name));
        }
    });
}

fn shape_controls(ui: &mut Ui, page: &mut Page, bricks: &[BrickId], brick: &mut BrickEntry) {
    let collider = page.arrangement().collider(brick);
    let old = ColliderFields::from(collider.clone());
    let (mut new, mut preset) = (old.clone(), None);
    let mut size = page.arrangement().size(brick);
    row(ui, "Shape", |ui| {
        let name =
            if brick.collider.is_some() { format!("{:?}", old.shape) } else { "Its kind's".to_owned() };
        ComboBox::from_id_salt("shape").width(84.0).height(400.0).selected_text(name).show_ui(ui, |ui| {
            for (choice, name) in Preset::ALL {
                ui.selectable_value(&mut preset, Some(choice), name);
            }
        });
        if takes_size(&collider) || brick.size.is_some() {
            let width = ui.add(number(&mut size.x, 1.0..=Brick::MAX_SIZE, 1.0).prefix("w "));
            let height = ui.add(number(&mut size.y, 1.0..=Brick::MAX_SIZE, 1.0).prefix("h "));
            if width.changed() || height.changed() {
                brick.size = (size != page.arrangement().default_size).then_some(size);
            }
        }
    });
    if new.points.is_none() {
        row(ui, "", |ui| collider_numbers(ui, &mut new, &collider, size));
    }
    if let Some(points) = &mut new.points {
        ui.collapsing(format!("Its {} corners", points.len()), |ui| {
            for (corner, at) in (1..).zip(points) {
                row(ui, &corner.to_string(), |ui| {
                    let mut wide = at.as_dvec2();
                    point(ui, &mut wide);
                    *at = wide.as_vec2();
                });
            }
        });
    }
    let numbers = |fields: &ColliderFields| [fields.radius, fields.corner, fields.thickness, fields.span];
    if let Some(preset) = preset {
        change_each(page, bricks, |arrangement, id| {
            give_shape(arrangement, id, preset);
            Ok(())
        });
    } else if numbers(&new) != numbers(&old) || new.points != old.points {
        change_each(page, bricks, |arrangement, id| {
            arrangement.reshape(id, |fields| {
                if fields.shape == old.shape {
                    pass_on(&mut fields.radius, &old.radius, &new.radius);
                    pass_on(&mut fields.corner, &old.corner, &new.corner);
                    pass_on(&mut fields.thickness, &old.thickness, &new.thickness);
                    pass_on(&mut fields.span, &old.span, &new.span);
                    pass_on(&mut fields.points, &old.points, &new.points);
                }
            })
        });
    }
}

fn collider_numbers(ui: &mut Ui, fields: &mut ColliderFields, collider: &Collider, size: Vec2) {
    let longest = Collider::MAX_RADIUS;
    if let Collider::Circle { .. } = collider {
        return optional(
            ui,
            "A radius of its own",
            &mut fields.radius,
            size.min_element() / 2.0,
            |ui, radius| {
                ui.add(number(radius, 0.5..=longest, 0.5));
            },
        );
    }
    let keys = [
        ("corner ", &mut fields.corner, 0.0..=longest),
        ("radius ", &mut fields.radius, 0.5..=longest),
        ("thickness ", &mut fields.thickness, 1.0..=2.0 * longest),
        ("span ", &mut fields.span, 1.0..=360.0),
    ];
    for (label, value, range) in keys {
        if let Some(value) = value {
            ui.add(number(value, range, 0.5).prefix(label));
        }
    }
}

/// Gives a brick another shape, about as large as it was.
fn give_shape(arrangement: &mut Arrangement, id: BrickId, preset: Preset) {
    let size = arrangement.outline(&arrangement.tree.bricks[&id]).bounds().size();
    let size = size.map(round_length).as_vec2().max(Vec2::splat(2.0));
    arrangement.brick_mut(id).collider = preset.collider(size);
    let needs_size =
        takes_size(&arrangement.collider(&arrangement.tree.bricks[&id])) && size != arrangement.default_size;
    arrangement.brick_mut(id).size = needs_size.then_some(size);
}

fn ring_controls(ui: &mut Ui, page: &mut Page, bricks: &[BrickId], first: &BrickEntry) {
    let (mut count, mut radius) = (first.ring, round_length(first.at.length()));
    row(ui, "Ring", |ui| {
        let typed = ui
            .add(number(&mut count, 1..=MAX_RING as u32, 0.1).prefix("of "))
            .on_hover_text("[ and ]")
            .changed();
        let asked = first.ring == 1 && ui.button("Make a ring").clicked();
        if typed || asked {
            change_each(page, bricks, |arrangement, id| {
                arrangement.set_ring_count(id, if asked { USUAL_RING } else { count })
            });
        }
        if first.ring == 1 {
            return;
        }
        if ui.add(number(&mut radius, 0.0..=f64::from(Collider::MAX_RADIUS), 1.0).prefix("radius ")).changed()
        {
            page.change(|arrangement| {
                arrangement
                    .selected_rings()
                    .into_iter()
                    .try_for_each(|id| arrangement.move_ring(id, radius, 0.0))
            });
        }
        if ui.button("Fit arcs").on_hover_text("Makes it arcs that meet end to end").clicked() {
            page.run(Command::FitArcs);
        }
        if ui.button("Break up").on_hover_text("Makes each copy a brick of its own").clicked() {
            page.run(Command::BreakRings);
        }
    });
}

fn own_values(ui: &mut Ui, brick: &mut BrickEntry, arrangement: &Arrangement) {
    let kind = arrangement.rules.brick(&brick.kind);
    let color = kind.map_or(Color([255; 3]), |kind| kind.breakable.color_at(kind.breakable.hits()));
    optional(ui, "colour", &mut brick.color, color, |ui, Color(channels)| {
        let mut picked = *channels;
        if ui.color_edit_button_srgb(&mut picked).changed() {
            *channels = picked;
        }
    });
    optional(ui, "hits", &mut brick.hits, 2, |ui, hits| _ = ui.add(number(hits, 1..=Brick::MAX_HITS, 0.05)));
    let bounce = kind.and_then(|kind| kind.shape().bounce).unwrap_or(1.0);
    optional(ui, "bounce", &mut brick.bounce, bounce, |ui, bounce| {
        ui.add(number(bounce, 0.0..=Collider::MAX_BOUNCE, 0.01));
    });
}
