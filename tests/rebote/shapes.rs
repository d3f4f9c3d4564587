//! Each shape that a script can ask for has the size and the angle that it is given.

use glam::Vec2;
use rebote::scene::Layout;

use crate::drawing::{Camera, SIZE, changed};
use crate::support::{arena, rule};

/// The size of what is drawn for an actor of 100 × 24 with these fields, and the share of that box which it fills.
fn drawn(fields: &str, angle: f32) -> (Vec2, f32) {
    let spawn = format!(
        "level_started = function(ctx) ctx:spawn_actor('a', {{ x = 400, y = 300, angle = {angle} }}) end"
    );
    let script = format!(
        "game.actor('a', {{ width = 100, height = 24, color = '#ffffff', {fields} }}) {}",
        rule(&spawn)
    );
    let mut camera = Camera::on(arena(&script), 150);
    let with = camera.shoot_with(|frame| frame.glow = 0.0);
    camera.stage.session.edit_world(|world| world.actors.clear());
    let pixels = changed(&with, &camera.shoot_with(|frame| frame.glow = 0.0), 30);
    let bound = |pick: fn(Vec2, Vec2) -> Vec2| pixels.iter().copied().reduce(pick).unwrap();
    let size = bound(Vec2::max) - bound(Vec2::min) + 1.0;
    let scale = Layout::new(SIZE, camera.stage.session.world().field(), 1.0).scale;
    (size / scale, pixels.len() as f32 / size.element_product())
}

#[test]
fn every_shape_fills_its_box_and_turns_with_its_actor() {
    let art = |shape| format!("shape = 'none', art = {{ {{ shape = '{shape}', fill = 1 }} }}");
    let own = |shape| format!("shape = '{shape}'");
    for (fields, share) in [
        (own("box"), 1.0),
        (own("round"), 0.95),
        (own("gem"), 1.0),
        (own("diamond"), 0.55),
        (art("box"), 1.0),
        (art("round"), 0.95),
        (art("diamond"), 0.55),
        (art("triangle"), 0.55),
    ] {
        for (angle, expected) in [(0.0, Vec2::new(100.0, 24.0)), (90.0, Vec2::new(24.0, 100.0))] {
            let (size, filled) = drawn(&fields, angle);
            let is_right = (size / expected).abs_diff_eq(Vec2::ONE, 0.13) && (filled - share).abs() < 0.12;
            assert!(is_right, "{fields} at {angle}°: {size}, {filled}");
        }
    }
}

#[test]
fn a_line_has_the_outline_that_it_is_given() {
    let line = "shape = 'none', art = { { shape = 'line', x = -0.5, to = { 0.5, 0 }, stroke = 20, fill = 0, rim = 1 } }";
    let (size, filled) = drawn(line, 0.0);
    assert!(
        size.abs_diff_eq(Vec2::new(100.0, 20.0), 3.0) && (0.3..0.7).contains(&filled),
        "{size}, {filled}"
    );
}
