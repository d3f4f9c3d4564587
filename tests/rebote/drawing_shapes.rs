//! Colliders and outlines are drawn where balls hit them.

use glam::Vec2;
use rebote::render::{Frame, Gpu, Image, Quality};
use rebote::scene::Layout;
use rebote::sim::{EventKind, Input};
use rebote::ui::Status;

use crate::drawing::{Camera, SIZE, changed};
use crate::support::{arena, rule};

/// How far the drawn edge may be from a point that a ball touched, in field units. A pixel is 1.2 of them, and
/// a box's sharp corner is drawn a unit short.
const TOLERANCE: f32 = 2.0;
const MIDDLE: Vec2 = Vec2::new(400.0, 280.0);
const COLLIDERS: [&str; 8] = [
    "{ shape = 'circle', radius = 40 }",
    "{ shape = 'box' }",
    "{ shape = 'box', corner = 18 }",
    "{ shape = 'polygon', points = { { -50, 30 }, { 10, -45 }, { 45, 20 } } }",
    "{ shape = 'polygon', points = { { 5, 5 }, { 5, 40 }, { 40, 55 }, { 60, 30 }, { 45, 0 } } }",
    "{ shape = 'polygon', points = (function() local points = {} for n = 1, 16 do
        points[n] = { 55 * math.cos(n * math.pi / 8), 35 * math.sin(n * math.pi / 8) } end return points end)() }",
    "{ shape = 'arc', radius = 70, thickness = 20, span = 80 }",
    "{ shape = 'arc', radius = 30, thickness = 14, span = 250 }",
];

/// Fires a ball across the middle every few ticks, from all sides.
const FIRE: &str = "if ctx.tick > 150 and ctx.tick % 4 == 0 then
    local angle, aside = ctx.tick * 0.7, (ctx.tick * 13) % 120 - 60
    local sin, cos = math.sin(angle), math.cos(angle)
    ctx:spawn_ball{ x = 400 - 130 * sin + aside * cos, y = 280 + 130 * cos + aside * sin, angle = math.deg(angle) % 360 }
end";

/// The mode `arena` with these keys, and a level with these groups.
pub fn mode(keys: &str, groups: &str) -> String {
    format!(
        "game.mode('arena', {{ closed = true, next_level = function() return {{ groups = {{ {groups} }} }} end, {keys} }})
        game.brick('plain', {{ color = '#ffffff', hits = 2 }})"
    )
}

/// A brick that keeps the level going, well away from the middle.
pub const LAST_BRICK: &str =
    "{ at = { 400, 110 }, bricks = { { brick = 'plain', hits = 9999, size = { 12, 12 } } } }";

/// A game with one brick in the middle, which has these keys. `tick` is the body of a handler.
fn with_brick(group: &str, brick: &str, tick: &str) -> String {
    let groups = format!(
        "{LAST_BRICK}, {{ at = {{ 400, 280 }}, {group} bricks = {{ {{ size = {{ 100, 50 }}, {brick} }} }} }}"
    );
    let find = "local function it(ctx) return ctx:all_bricks()[2].id end";
    format!(
        "{find} {} {}",
        mode("stats = { floor = 1 }", &groups),
        rule(&format!("tick = function(ctx) {tick} end"))
    )
}

impl Camera {
    /// The places in the field where `change` makes a difference, with no glow.
    pub fn places_changed_by(&mut self, change: impl FnOnce(&mut Frame)) -> Vec<Vec2> {
        let before = self.shoot_with(|frame| frame.glow = 0.0);
        let after = self.shoot_with(|frame| {
            frame.glow = 0.0;
            change(frame);
        });
        self.in_field(changed(&before, &after, 25))
    }

    fn in_field(&self, pixels: Vec<Vec2>) -> Vec<Vec2> {
        let layout = Layout::new(SIZE, self.stage.session.world().field(), 1.0);
        pixels.into_iter().map(|pixel| (pixel + 0.5 - layout.offset) / layout.scale).collect()
    }

    /// The places near the middle that quads are drawn on.
    fn drawn_in_the_middle(&mut self) -> Vec<Vec2> {
        let places = self.places_changed_by(|frame| (frame.quads, frame.kept) = Default::default());
        places.into_iter().filter(|place| place.distance(MIDDLE) < 140.0).collect()
    }

    /// Where events of a kind happen in the next ticks.
    pub fn places_of(&mut self, kind: EventKind, ticks: u32) -> Vec<Vec2> {
        let mut places = Vec::new();
        for _ in 0..ticks {
            self.wait(1);
            places.extend(
                self.stage
                    .session
                    .game()
                    .events
                    .iter()
                    .filter(|event| event.kind == kind)
                    .map(|event| event.at),
            );
        }
        places
    }
}

pub fn distance_to(places: &[Vec2], point: Vec2) -> f32 {
    places.iter().map(|place| place.distance(point)).fold(f32::INFINITY, f32::min)
}

fn mean(places: &[Vec2]) -> Vec2 {
    places.iter().sum::<Vec2>() / places.len() as f32
}

/// Checks that each hit is on the edge of what was drawn: near a pixel that is drawn, and near one that is not.
fn assert_hits_are_on_the_edge(script: &str, hit: EventKind) {
    let mut camera = Camera::on(arena(script), 150);
    let drawn = camera.drawn_in_the_middle();
    let hits: Vec<_> =
        camera.places_of(hit, 400).into_iter().filter(|at| at.distance(MIDDLE) < 140.0).collect();
    assert!(hits.len() > 25, "{} hits in {script}", hits.len());
    for at in hits {
        let ring =
            (0..24).map(|step| at + Vec2::from_angle(step as f32 / 24.0 * std::f32::consts::TAU) * TOLERANCE);
        let to_blank = ring.map(|point| distance_to(&drawn, point)).fold(0.0, f32::max);
        assert!(distance_to(&drawn, at) < TOLERANCE && to_blank > 0.9, "{at} in {script}");
    }
}

#[test]
fn an_actor_is_drawn_where_balls_hit_it() {
    for collider in COLLIDERS {
        let actor = format!(
            "game.actor('a', {{ width = 100, height = 50, unbreakable = true, collider = {collider} }})"
        );
        let handlers = format!(
            "level_started = function(ctx) ctx:spawn_actor('a', {{ x = 400, y = 280, angle = 35 }}) end,
            tick = function(ctx) {FIRE} end"
        );
        let script = format!("{actor} {} {}", mode("stats = { floor = 1 }", LAST_BRICK), rule(&handlers));
        assert_hits_are_on_the_edge(&script, EventKind::ActorHit);
    }
}

#[test]
fn a_brick_is_drawn_where_balls_hit_it() {
    for collider in COLLIDERS {
        let brick = format!("brick = 'plain', hits = 9999, angle = -110, collider = {collider}");
        assert_hits_are_on_the_edge(&with_brick("", &brick, FIRE), EventKind::BrickHit);
    }
}

#[test]
fn damage_marks_and_art_that_was_made_for_a_box_keep_to_the_shape() {
    for collider in COLLIDERS.into_iter().step_by(3) {
        let drawn = |brick: &str, tick| {
            let script = with_brick("", &format!("{brick}, angle = 20, collider = {collider}"), tick);
            let mut camera = Camera::on(arena(&script), 150);
            (camera.drawn_in_the_middle(), camera.shoot())
        };
        let (whole, undamaged) = drawn("brick = 'plain', hits = 1", "");
        let (cracked, damaged) =
            drawn("brick = 'plain'", "if ctx.tick == 1 then ctx:damage_brick(it(ctx)) end");
        assert!(changed(&undamaged, &damaged, 40).len() > 10, "{collider} has no crack");
        for other in [cracked, drawn("brick = 'base:regenerating'", "").0] {
            // Both lists are in order of row and then of column.
            let row_first = |place: &Vec2| (place.y as i32, place.x as i32);
            let mut extra = other
                .iter()
                .filter(|place| whole.binary_search_by_key(&row_first(place), row_first).is_err());
            assert!(extra.all(|&place| distance_to(&whole, place) < TOLERANCE), "{collider}");
            assert!(other.len() > whole.len() * 9 / 10, "{collider}");
        }
    }
}

#[test]
fn shards_come_from_the_shape_that_broke() {
    let brick = "brick = 'plain', collider = { shape = 'arc', radius = 60, thickness = 12, span = 360 }";
    let script = with_brick("", brick, "if ctx.tick == 151 then ctx:break_brick(it(ctx)) end");
    let camera = Camera::on(arena(&script), 152);
    let center = MIDDLE + Vec2::Y * 60.0;
    let quads = camera.stage.frame(SIZE, &Status::QUIET).quads;
    let offsets =
        quads.iter().filter(|quad| quad.half_size[0] < 10.0).map(|quad| Vec2::from(quad.center) - center);
    let shards: Vec<_> = offsets.filter(|offset| offset.length() < 140.0).collect();
    assert!(
        shards.len() > 20 && shards.iter().all(|offset| (offset.length() - 60.0).abs() < 9.0),
        "{shards:?}"
    );
    assert!(mean(&shards).length() < 10.0);
}

#[test]
fn sparks_are_thrown_along_the_normal() {
    let brick = "brick = 'plain', hits = 9, collider = { shape = 'circle', radius = 40 }";
    // The ball flies up, and meets the circle where that faces right and a little down.
    let script =
        with_brick("", brick, "if ctx.tick == 150 then ctx:spawn_ball{ x = 443, y = 340, angle = 0 } end");
    let mut camera = Camera::on(arena(&script), 150);
    let hit = camera.places_of(EventKind::BrickHit, 28)[0];
    let sparks = camera.places_changed_by(|frame| frame.bursts.clear());
    let normal = (hit - MIDDLE).normalize();
    assert!(
        sparks.len() > 10 && sparks.iter().all(|spark| (spark - hit).dot(normal) > -2.0),
        "{hit} {sparks:?}"
    );
}

#[test]
fn a_spinning_brick_is_drawn_between_its_places_and_is_kept_once_it_stops() {
    let stop = "if ctx.tick == 200 then ctx:set_group(ctx:brick(it(ctx)).group, { spin = 0 }) end";
    let script = with_brick(
        "spin = 1200,",
        "brick = 'plain', at = { 0, -100 }, collider = { shape = 'circle', radius = 12 }",
        stop,
    );
    let mut camera = Camera::on(arena(&script), 150);
    let angle = |camera: &mut Camera| (mean(&camera.drawn_in_the_middle()) - MIDDLE).to_angle().to_degrees();
    let turned = |from: f32, to: f32| (to - from).rem_euclid(360.0);
    // It turns by 10 degrees in a tick.
    camera.stage.advance(0.2 / 120.0, 1.0, |_| Input::NONE);
    let early = angle(&mut camera);
    camera.stage.advance(0.5 / 120.0, 1.0, |_| Input::NONE);
    let late = angle(&mut camera);
    assert!((turned(early, late) - 5.0).abs() < 0.5, "{early} {late}");

    let is_kept = |camera: &Camera| {
        let kept = camera.stage.frame(SIZE, &Status::QUIET).kept;
        kept.iter().any(|quad| (MIDDLE.distance(quad.center.into()) - 100.0).abs() < 1.0)
    };
    assert!(!is_kept(&camera));
    camera.wait(60);
    assert!(is_kept(&camera));
}

#[test]
fn a_kept_brick_follows_a_script_that_moves_or_reshapes_it() {
    let tick = "if ctx.tick == 160 then ctx:set_brick(it(ctx), { x = 460 }) end
        if ctx.tick == 170 then ctx:set_brick(it(ctx), { collider = { shape = 'circle', radius = 10 } }) end";
    let mut camera = Camera::on(arena(&with_brick("", "brick = 'plain'", tick)), 145);
    for (x, half_width) in [(400.0, 50.0), (460.0, 50.0), (460.0, 10.0)] {
        camera.wait(10);
        let drawn = camera.drawn_in_the_middle();
        let right = drawn.iter().map(|place| place.x).fold(0.0, f32::max);
        assert!(
            (mean(&drawn).x - x).abs() < 1.0 && (right - x - half_width).abs() < TOLERANCE,
            "{x} {right}"
        );
    }
}

const OUTLINES: [&str; 2] =
    ["'circle'", "{ { 400, 20 }, { 760, 250 }, { 620, 590 }, { 180, 590 }, { 40, 250 } }"];

#[test]
fn walls_are_drawn_where_balls_hit_an_outline_and_nothing_shows_outside() {
    for outline in OUTLINES {
        let keys = format!(
            "field = {{ outline = {outline}, goals = {{}} }}, paddles = {{ {{ track = 'arc', radius = 60 }} }}"
        );
        let burst = "if ctx.tick == 540 then ctx:sparks{ x = 400, y = 60, count = 500, speed = 900 } ctx:ring(400, 60, 500) end";
        let script = format!(
            "{} {}",
            mode(&keys, LAST_BRICK),
            rule(&format!("tick = function(ctx) {FIRE} {burst} end"))
        );
        let mut camera = Camera::on(arena(&script), 150);
        let walls = camera.places_changed_by(|frame| frame.quads.clear());
        let (outlined, whole) = (
            camera.shoot_with(|frame| frame.glow = 0.0),
            camera.shoot_with(|frame| (frame.glow, frame.outline) = (0.0, None)),
        );
        let light = |x, y| [&outlined, &whole].map(|image| camera.light(image, x, y));
        let ([corner, unshaded], [middle, usual]) = (light(30.0, 30.0), light(400.0, 180.0));
        // Three tenths of the light is about half the level.
        assert!(corner < unshaded * 6 / 10 && middle == usual, "{corner} {unshaded} {middle} {usual}");

        let hits = camera.places_of(EventKind::WallHit, 420);
        assert!(hits.len() > 50 && hits.iter().all(|&at| distance_to(&walls, at) < TOLERANCE), "{outline}");
        let effects = camera.places_changed_by(|frame| (frame.quads, frame.bursts) = Default::default());
        assert!(effects.len() > walls.len() + 2_000);
        assert!(effects.iter().all(|place| (place.x - 400.0).abs() < 270.0 || place.y > 120.0), "{outline}");
    }
}

/// A game with every shape in it, inside an outline.
fn every_shape() -> String {
    let bricks: Vec<_> = (0..)
        .zip(COLLIDERS)
        .map(|(n, collider)| {
            format!(
                "{{ brick = 'plain', at = {{ {}, {} }}, collider = {collider} }}",
                n % 4 * 130,
                n / 4 * 140
            )
        })
        .collect();
    let groups = format!("{{ at = {{ 200, 230 }}, bricks = {{ {} }} }}", bricks.join(", "));
    mode(&format!("field = {{ outline = {} }}", OUTLINES[1]), &groups)
}

#[test]
fn every_tier_and_a_device_without_storage_buffers_draw_the_same_shapes() {
    let usual = Gpu::headless().unwrap();
    let shot = |gpu: &Gpu, quality| -> Image {
        Camera::using(gpu.clone(), arena(&every_shape()), 150)
            .shoot_with(|frame| (frame.quality, frame.time) = (quality, 60.0))
    };
    let (high, limited) = (shot(&usual, Quality::High), usual.without_compute().unwrap());
    for (gpu, quality, tolerance) in
        [(&usual, Quality::Medium, 3), (&usual, Quality::Low, 45), (&limited, Quality::High, 3)]
    {
        let wrong = changed(&high, &shot(gpu, quality), tolerance).len();
        assert!(wrong < high.pixels.len() / 100, "{quality:?}: {wrong}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn opengl_draws_the_same_shapes() {
    use crate::drawing_crowds::{OLD_OPENGL, shot_of_pack};
    let cli = crate::support::Cli::new();
    crate::support::write_files(&cli.path("t"), &crate::support::scripted(&every_shape())[1]);
    let (vulkan, gl) = (shot_of_pack(&cli, &[("WGPU_BACKEND", "vulkan")]), shot_of_pack(&cli, &OLD_OPENGL));
    assert!(changed(&vulkan, &gl, 8).len() < 200);
}
