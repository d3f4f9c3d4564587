//! Each seat's paddles, goal, balls and points can be told from the others'.

use glam::Vec2;
use rebote::render::Image;
use rebote::scene::{DisplayOptions, Layout};
use rebote::sim::EventKind;
use rebote::ui::Status;

use crate::drawing::{Camera, SIZE};
use crate::drawing_shapes::{LAST_BRICK, distance_to, mode};
use crate::support::{arena, rule};

const CENTER: Vec2 = Vec2::new(400.0, 300.0);
/// Three seats in a circle. They are red, green and blue, so each has its own channel of the picture.
const SEATS: &str = "seats = 3, seat_colors = { '#ff0000', '#00ff00', '#0000ff' }, backdrop = 'base:flat', background = '#000000',
    field = { outline = 'circle', goals = {
        { from = 150, to = 210, seat = 1 }, { from = 270, to = 330, seat = 2 }, { from = 30, to = 90, seat = 3 } } },
    paddles = { { track = 'arc', from = 130, to = 230, radius = 250 },
        { track = 'line', from = { 160, 290 }, to = { 260, 110 } },
        { track = 'arc', center = { 540, 240 }, from = 200, to = 340, radius = 60, facing = 'out' } }";

fn seated(tick: &str, ticks: u32) -> Camera {
    Camera::on(
        arena(&format!("{} {}", mode(SEATS, LAST_BRICK), rule(&format!("tick = function(ctx) {tick} end")))),
        ticks,
    )
}

fn color_at(camera: &Camera, image: &Image, place: Vec2) -> [u8; 3] {
    let layout = Layout::new(SIZE, camera.stage.session.world().field(), 1.0);
    let pixel = (layout.offset + place * layout.scale).as_uvec2();
    image.pixels[(pixel.y * SIZE.x + pixel.x) as usize]
}

/// The seat whose channel is clearly the brightest, if any is.
fn seat_shown(color: [u8; 3]) -> Option<usize> {
    (0..3).find(|&seat| (0..3).all(|other| other == seat || color[seat] > color[other].saturating_add(30)))
}

fn at_angle(degrees: f32, radius: f32) -> Vec2 {
    CENTER + Vec2::from_angle(degrees.to_radians()).rotate(Vec2::NEG_Y) * radius
}

#[test]
fn each_paddle_is_drawn_in_its_seats_colour_where_balls_hit_it() {
    let fire = "if ctx.tick > 150 then ctx:spawn_ball{ x = 400, y = 300, angle = ctx.tick * 37 % 360 } end";
    let mut camera = seated(fire, 150);
    let image = camera.shoot_with(|frame| frame.glow = 0.0);
    let drawn = camera.places_changed_by(|frame| frame.quads.clear());
    let is_bright = |place: &Vec2| color_at(&camera, &image, *place).into_iter().max() > Some(150);
    let drawn: Vec<_> = drawn.into_iter().filter(is_bright).collect();
    let middles: Vec<_> = camera.stage.session.world().paddles().map(|(_, paddle)| paddle.center).collect();
    let hits = camera.places_of(EventKind::PaddleHit, 170);
    for (seat, middle) in middles.into_iter().enumerate() {
        // A straight paddle is hit as a box, but drawn with round ends.
        let own: Vec<_> = hits.iter().filter(|at| (20.0..40.0).contains(&at.distance(middle))).collect();
        assert!(!own.is_empty(), "seat {seat}");
        for &at in own {
            let nearest = drawn.iter().min_by(|a, b| a.distance(at).total_cmp(&b.distance(at))).unwrap();
            assert!(nearest.distance(at) < 2.0, "{at}");
            assert_eq!(seat_shown(color_at(&camera, &image, *nearest)), Some(seat), "{at}");
        }
    }
}

#[test]
fn a_paddle_has_a_pip_for_each_of_its_seats_number() {
    let camera = seated("", 10);
    let quads = camera.stage.frame(SIZE, &Status::QUIET).quads;
    for (seat, paddle) in camera.stage.session.world().paddles() {
        let pips = quads
            .iter()
            .filter(|quad| quad.half_size[0] < 4.0 && paddle.center.distance(quad.center.into()) < 14.0);
        assert_eq!(pips.count(), seat + 1);
    }
}

#[test]
fn a_ball_shows_the_seat_that_it_came_from() {
    let mut camera = seated("", 10);
    let image = camera.shoot_with(|frame| frame.glow = 0.0);
    let world = camera.stage.session.world();
    assert_eq!(world.balls.len(), 3);
    for ball in world.balls.iter() {
        let (seat, paddle) =
            world.paddles().find(|(_, paddle)| paddle.center.distance(ball.position) < 30.0).unwrap();
        let ring = ball.position + (ball.position - paddle.center).normalize() * (ball.radius + 2.7);
        assert_eq!(seat_shown(color_at(&camera, &image, ring)), Some(seat));
    }
}

#[test]
fn an_open_goal_is_lit_in_its_seats_colour_and_a_shut_one_is_a_wall() {
    let mut camera = seated("if ctx.tick == 20 then ctx:add_lives(-9, 2) end", 10);
    let goals = |camera: &mut Camera| {
        let image = camera.shoot_with(|frame| frame.glow = 0.0);
        [180.0, 300.0, 60.0].map(|middle| {
            let edge =
                (-40..40).map(|step| color_at(camera, &image, at_angle(middle + step as f32 / 2.0, 301.5)));
            let is_unbroken = edge.into_iter().all(|color| color.into_iter().max() > Some(120));
            (seat_shown(color_at(camera, &image, at_angle(middle, 296.0))), is_unbroken)
        })
    };
    assert_eq!(goals(&mut camera), [(Some(0), false), (Some(1), false), (Some(2), false)]);
    camera.wait(200);
    assert_eq!(goals(&mut camera), [(Some(0), false), (None, true), (Some(2), false)]);
}

#[test]
fn every_seats_held_ball_has_an_aim_guide_that_shows_where_it_goes() {
    let mut camera = seated("", 10);
    let guided =
        Status { comfort: DisplayOptions { aim_guide: true, ..DisplayOptions::USUAL }, ..Status::QUIET };
    let quads = camera.stage.frame(SIZE, &guided).quads;
    let dots = camera.places_changed_by(|frame| frame.quads = quads);
    for ball in camera.stage.session.world().balls.iter() {
        assert!(
            [30.0, 60.0, 90.0]
                .iter()
                .all(|&far| distance_to(&dots, ball.position + ball.direction * far) < 7.0)
        );
    }
    assert!(dots.iter().all(|dot| dot.distance(CENTER) < 302.0));
}

#[test]
fn points_pop_up_in_the_colour_of_the_seat_that_scored() {
    let tick = "if ctx.tick == 5 then
        ctx:spawn_ball{ x = 400, y = 360, angle = 0, seat = 2 }
        ctx:spawn_brick('base:one_hit', { x = 400, y = 300 })
    end";
    let camera = seated(tick, 30);
    let labels = &camera.stage.frame(SIZE, &Status::QUIET).layers[0].labels;
    let [red, green, blue, _] = labels.iter().find(|label| label.text != "9999").unwrap().color.0;
    assert!(green > red + 0.3 && red == blue, "{labels:?}");
}
