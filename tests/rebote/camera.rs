//! The camera: what it shows, and that the pointer works through it.

use glam::Vec2;
use rebote::render::Frame;
use rebote::session::Snapshot;
use rebote::ui::Status;

use crate::drawing::{Camera, changed};
use crate::look::{at_first_tick, staged};
use crate::support::window::{SIZE, TestWindow};
use crate::support::{Cli, arena};

/// The place in the field that is in the middle of the window, and the zoom.
fn view_of(frame: &Frame) -> (Vec2, f32) {
    let center = (SIZE.as_vec2() / 2.0 - frame.offset) / frame.scale;
    (center.round(), (100.0 * frame.scale * 600.0 / 680.0).round() / 100.0)
}

#[test]
fn a_glide_goes_on_from_a_snapshot_and_stops_at_the_fields_edge() {
    let script = at_first_tick("ctx:set_camera{ x = 0, y = 400, zoom = 2, seconds = 1 }");
    let mut stage = staged(arena(&script), 61);
    let halfway = (Vec2::new(300.0, 350.0), 1.33);
    assert_eq!(view_of(&stage.frame(SIZE, &Status::QUIET)), halfway);
    let mut calm = Status::QUIET;
    calm.comfort.shake = 0.0;
    let goal = (Vec2::new(200.0, 400.0), 2.0);
    assert_eq!(view_of(&stage.frame(SIZE, &calm)), goal);

    let stored = serde_json::to_vec(&stage.session.snapshot().unwrap()).unwrap();
    (0..70).for_each(|_| stage.advance_one_tick());
    assert_eq!(view_of(&stage.frame(SIZE, &Status::QUIET)), goal);
    stage.session.restore(Snapshot::from_json(&stored).unwrap()).unwrap();
    assert_eq!(view_of(&stage.frame(SIZE, &Status::QUIET)), halfway);
}

#[test]
fn it_follows_a_ball_and_waits_where_that_was_last_and_the_hash_ignores_it() {
    let script = |camera: &str| {
        let spawn = "ctx.state.ball = ctx:spawn_ball{ x = 300, y = 300, angle = 90, speed = 0.5 }";
        format!(
            "game.rule('r', {{ modes = {{ 'arena' }}, on = {{ tick = function(ctx)
                if ctx.tick == 1 then {spawn} {camera} elseif ctx.tick == 62 then ctx:remove(ctx.state.ball) end
            end }} }})"
        )
    };
    let mut stage =
        staged(arena(&script("ctx:set_camera{ follow = ctx.state.ball, zoom = 4, lag = 0 }")), 61);
    let ball = stage.session.world().balls.iter().last().unwrap().position.round();
    assert!(ball.x > 350.0);
    assert_eq!(view_of(&stage.frame(SIZE, &Status::QUIET)), (ball, 4.0));
    (0..30).for_each(|_| stage.advance_one_tick());
    assert_eq!(view_of(&stage.frame(SIZE, &Status::QUIET)), (ball, 4.0));
    assert_eq!(stage.session.hash(), staged(arena(&script("")), 91).session.hash());
}

#[test]
fn the_paddle_goes_under_the_pointer_through_the_camera_and_a_hidden_hud() {
    let cli = Cli::new().with(&at_first_tick(
        "ctx:set_look{ hud = false, margins = { left = 150 } } ctx:set_camera{ x = 300, y = 600, width = 400, zoom = 1.5 }",
    ));
    let mut window = cli.play("arena");
    window.pass(0.1);
    let pixel_of = |window: &TestWindow, x: f32| {
        let frame = window.frame(SIZE);
        frame.offset + frame.scale * Vec2::new(x, 500.0)
    };
    let pixel = pixel_of(&window, 220.0);
    window.point_at(pixel, SIZE);
    window.pass(0.1);
    assert_eq!(window.paddle().round(), 220.0);
}

#[test]
fn what_the_camera_leaves_out_is_not_drawn_under_the_hud() {
    let shot = |column: u32| {
        let setup = format!("ctx:set_camera{{ zoom = 3 }} ctx:add_brick('two_hit', {column}, 13)");
        let mut camera = Camera::after(&setup, 150);
        camera.shoot_with(|frame| frame.glow = 0.0)
    };
    let far_off = shot(1);
    assert!(changed(&far_off, &shot(9), 8).len() > 1_000);
    // This brick is within the window, but outside the view.
    assert_eq!(changed(&far_off, &shot(5), 8), []);
}
