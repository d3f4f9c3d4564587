//! Many bricks, balls and sparks: what is uploaded, and that each way of drawing them agrees.

use glam::{UVec2, Vec2};
use rebote::app::{Driver, Stage};
use rebote::render::{Burst, Frame, Gpu, Image, Quad, Sprite};
use rebote::scene::{DisplayOptions, Palette, Scene};
use rebote::session::Session;
use rebote::ui::Status;

use crate::drawing::{Camera, SIZE, changed};
use crate::support::{Cli, arena, edited, finished, rule, scripted};

/// The ticks after which a level's bricks have all arrived.
const ARRIVAL_TICKS: u32 = 130;
/// Lua for a tick handler, which adds 3,000 small balls.
const SPAWN_MANY_BALLS: &str = "if ctx.tick <= 20 then for _ = 1, 150 do ctx:spawn_ball{ x = 50 + 700 * ctx:random(), \
    y = 330 + 200 * ctx:random(), angle = 360 * ctx:random(), size = 0.3 } end end";

/// A script for a wall from the top-left corner to (800, 300), made of square bricks with this side. `tick` is
/// the body of a tick handler.
fn wall_script(side: u32, symbol: char, tick: &str) -> String {
    format!(
        "game.mode('arena', {{ closed = true, stats = {{ floor = 1 }}, next_level = function() return {{ \
         cell = {{ {side}, {side} }}, gap = 0, left = 0, top = 0, bricks = (('{symbol}'):rep({}) .. '\\n'):rep({}) }} end }})\n{}",
        800 / side,
        300 / side,
        rule(&format!("tick = function(ctx) {tick} end"))
    )
}

fn wall(side: u32, tick: &str) -> Session {
    arena(&wall_script(side, '1', tick))
}

/// Removes all but the bricks at rest from a frame.
fn only_bricks(frame: &mut Frame) {
    (frame.bursts, frame.embers, frame.quads, frame.layers) = Default::default();
}

#[test]
fn bricks_that_do_not_change_are_not_uploaded_again() {
    // One wall has 600 bricks of two quads each, and the other has 15,000 of one four-byte tile each.
    for (side, count, bytes) in [(20, 600, 2 * size_of::<Quad>() as u64), (4, 15_000, 4)] {
        let script = "if ctx.tick == 200 then ctx:break_brick(ctx:brick_at(7, 7).id) end";
        let mut camera = Camera::on(wall(side, script), ARRIVAL_TICKS);
        let mut uploaded = |ticks| {
            camera.wait(ticks);
            let before = camera.gpu.bytes_uploaded();
            camera.shoot_with(only_bricks);
            camera.gpu.bytes_uploaded() - before
        };
        let (first, idle, broken) = (uploaded(0), uploaded(10), uploaded(120));
        assert!(first >= count * bytes && idle < 100, "{first} {idle}");
        assert_eq!(broken, idle + bytes);
    }
}

#[test]
fn bricks_at_rest_are_not_made_again() {
    let mut stage = Stage::new(wall(20, ""), Driver::Person);
    let mut frame = || {
        (0..ARRIVAL_TICKS).for_each(|_| stage.advance_one_tick());
        stage.frame(SIZE, &Status::QUIET)
    };
    let (first, second) = (frame(), frame());
    assert!(std::sync::Arc::ptr_eq(&first.kept, &second.kept));
    assert!(second.kept.len() == 1_200 && second.quads.len() < 20);
}

#[test]
fn kept_bricks_look_like_new_ones_after_hits_breaks_additions_a_reload_and_a_new_palette() {
    let churn = "if ctx.tick < 200 then local column, row = 1 + ctx.tick * 7 % 30, 1 + ctx.tick % 17 \
        local brick = ctx:brick_at(column, row) if not brick then ctx:add_brick('three_hit', column, row) \
        elseif ctx.tick % 3 == 0 then ctx:break_brick(brick.id) else ctx:damage_brick(brick.id) end \
        if ctx.tick == 170 then ctx:add_brick('one_hit', 3, 80) end end";
    for side in [20, 5] {
        let script = wall_script(side, '2', churn);
        let mut camera = Camera::on(arena(&script), ARRIVAL_TICKS);
        let untouched = camera.shoot_with(only_bricks);
        for _ in 0..12 {
            camera.wait(9);
            camera.shoot_with(only_bricks);
        }
        camera.wait(ARRIVAL_TICKS);
        let mut pictures = vec![untouched];
        for step in ["played", "reloaded", "recoloured"] {
            if step == "reloaded" {
                let mut packs = scripted(&script);
                let patch = "game.patch('base:two_hit', { colors = { '#00ff00' } }) game.mode(";
                packs[1] = edited(&packs[1], "scripts/init.lua", "game.mode(", patch);
                let reload = camera.stage.session.prepare_reload(&packs).unwrap();
                camera.stage.session.commit_reload(reload);
            }
            let palette = if step == "recoloured" { Palette::Deutan } else { Palette::Standard };
            let status =
                Status { comfort: DisplayOptions { palette, ..DisplayOptions::USUAL }, ..Status::QUIET };
            let mut fresh = Scene::default();
            fresh.cut_to(&camera.stage.session.game());
            let [kept, new] = [&camera.stage.scene, &fresh].map(|scene| {
                let frame = rebote::ui::compose(&camera.stage.session.game(), scene, 1.0, SIZE, &status);
                let (offset, _) = frame.resting.unwrap();
                let mut frame = Frame { time: 0.0, offset, ..frame };
                only_bricks(&mut frame);
                camera.renderer.capture(&frame, SIZE).unwrap()
            });
            // The tolerance is wide because, where two bricks share a pixel, its colour depends on which was
            // drawn first.
            assert_eq!(changed(&kept, &new, 90), [], "{side} {step}");
            assert!(changed(&kept, pictures.last().unwrap(), 40).len() > 300, "{side} {step}");
            pictures.push(kept);
        }
    }
}

#[test]
fn each_tiny_brick_is_drawn_in_its_place_and_colour() {
    let script = "if ctx.tick == 1 then ctx:break_brick(ctx:brick_at(101, 31).id) \
        ctx:set_brick(ctx:brick_at(51, 21).id, { color = '#ffffff' }) end";
    let mut camera = Camera::on(wall(4, script), ARRIVAL_TICKS);
    let image = camera.shoot_with(|frame| frame.glow = 0.0);
    let [hole, beside, white, below] = [(402.0, 122.0), (406.0, 122.0), (202.0, 82.0), (402.0, 304.0)]
        .map(|(x, y)| camera.light(&image, x, y));
    assert!(hole < 80 && below < 80 && beside > 150 && white > 200, "{hole} {beside} {white} {below}");
    let whites = image.pixels[..960 * 250].chunks(960).flat_map(|row| &row[160..800]);
    assert!((4..=16).contains(&whites.filter(|pixel| pixel.iter().all(|&channel| channel > 200)).count()));
}

#[test]
fn a_storm_keeps_its_quads_words_and_sounds_few() {
    let mut stage = Stage::new(wall(3, SPAWN_MANY_BALLS), Driver::Person);
    let mut notes = 0;
    for _ in 0..240 {
        stage.advance_one_tick();
        notes += stage.scene.notes.drain(..).count();
    }
    let (frame, world) = (stage.frame(SIZE, &Status::QUIET), stage.session.world());
    assert!(world.bricks.all().len() < 24_000, "thousands should have broken");
    assert!(frame.dots.len() == world.balls.len() && frame.dots.len() > 3_000 && frame.embers.len() > 1_000);
    assert!(frame.quads.len() < 50 && frame.kept.is_empty() && frame.bursts.len() < 10);
    assert!((1..5).contains(&frame.layers[0].labels.len()) && (10..100).contains(&notes), "{notes}");
}

#[test]
fn tiny_bricks_show_their_points_as_one_sum_with_what_a_batch_adds() {
    let script = "if ctx.tick == 130 then for column = 1, 100 do ctx:break_brick(ctx:brick_at(column, 1).id) end end \
        end, bricks_broken = function(ctx, event) event.points = event.points + 7";
    let mut stage = Stage::new(wall(4, script), Driver::Person);
    (0..140).for_each(|_| stage.advance_one_tick());
    let words = stage.frame(SIZE, &Status::QUIET).layers.swap_remove(0).labels;
    assert_eq!(words.iter().map(|label| label.text.as_str()).collect::<Vec<_>>(), ["1,007"]);
}

#[test]
fn a_million_sparks_fly_at_once_and_none_is_uploaded() {
    let script = "if ctx.tick <= 10 then for _ = 1, 100 do \
        ctx:sparks{ x = 800 * ctx:random(), y = 400, count = 1000, color = '#ffffff' } end end";
    let mut camera = Camera::on(wall(100, script), 20);
    let (frame, before) = (camera.stage.frame(SIZE, &Status::QUIET), camera.gpu.bytes_uploaded());
    let bursts = || frame.bursts.iter().chain(&frame.embers);
    assert_eq!(bursts().map(|burst| burst.count).sum::<u32>(), 1_000_000);
    assert!(bursts().all(|burst| burst.age < Burst::SHORTEST_LIFE));
    let image = camera.shoot();
    assert!(camera.gpu.bytes_uploaded() - before < 100_000);
    assert!((1..8).all(|step| camera.light(&image, 100.0 * step as f32, 400.0) > 200));
}

/// The share of pixels that differ by more than `tolerance`.
fn difference(a: &Image, b: &Image, tolerance: u8) -> f32 {
    changed(a, b, tolerance).len() as f32 / a.pixels.len() as f32
}

#[test]
fn a_device_without_compute_shaders_draws_the_same_balls_and_sparks() {
    let usual = Gpu::headless().unwrap();
    let old = usual.without_compute().unwrap();
    assert!(usual.has_compute() && !old.has_compute());
    let mut cameras = [usual, old].map(|gpu| Camera::using(gpu, wall(3, SPAWN_MANY_BALLS), ARRIVAL_TICKS));
    let removals: [fn(&mut Frame); 3] = [
        |frame| frame.dots.clear(),
        |frame| frame.embers.clear(),
        |frame| (frame.dots, frame.embers) = Default::default(),
    ];
    let [embers, dots, neither] =
        removals.map(|hide| cameras.each_mut().map(|camera| camera.shoot_with(hide)));
    assert_eq!(difference(&neither[0], &neither[1], 1), 0.0);
    for [computed, fallback] in [embers, dots] {
        // The two pictures differ only where two colours overlap.
        let (drawn, wrong) = (difference(&computed, &neither[0], 30), difference(&computed, &fallback, 30));
        assert!(drawn > 0.01 && wrong < drawn / 8.0, "{wrong} of {drawn}");
    }
}

/// The variables that make Mesa offer only OpenGL 3.3.
#[cfg(target_os = "linux")]
pub const OLD_OPENGL: [(&str, &str); 4] = [
    ("WGPU_BACKEND", "gl"),
    ("MESA_GL_VERSION_OVERRIDE", "3.3"),
    ("MESA_GLES_VERSION_OVERRIDE", "3.0"),
    ("MESA_EXTENSION_OVERRIDE", "-GL_ARB_compute_shader -GL_ARB_shader_storage_buffer_object"),
];

/// Runs `rebote shot` on the arena of the pack in the folder `t`, with these environment variables.
#[cfg(target_os = "linux")]
pub fn shot_of_pack(cli: &Cli, variables: &[(&str, &str)]) -> Image {
    let mut command = cli.command("shot --pack t --mode t:arena --ticks 130 --size 640x360 --out a.png");
    let (_, stderr) = finished(0, command.envs(variables.iter().copied()).output().unwrap());
    assert!(!stderr.contains("graphics error"), "{stderr}");
    let Sprite { size, pixels } = Sprite::decode(&std::fs::read(cli.path("a.png")).unwrap()).unwrap();
    Image { size, pixels: pixels.into_iter().map(|[r, g, b, _]| [r, g, b]).collect() }
}

#[cfg(target_os = "linux")]
#[test]
fn opengl_draws_what_vulkan_does_even_at_version_3_3() {
    let cli = Cli::new();
    crate::support::write_files(&cli.path("t"), &scripted(&wall_script(3, '1', SPAWN_MANY_BALLS))[1]);
    let [vulkan, gl] = ["vulkan", "gl"].map(|backend| shot_of_pack(&cli, &[("WGPU_BACKEND", backend)]));
    let old = shot_of_pack(&cli, &OLD_OPENGL);
    assert!(difference(&vulkan, &gl, 4) < 0.001, "{}", difference(&vulkan, &gl, 4));
    assert!(old != gl && difference(&gl, &old, 40) < 0.02, "{}", difference(&gl, &old, 40));
}

#[test]
fn a_crowd_is_drawn_at_any_size_of_picture() {
    let mut camera = Camera::on(
        wall(
            3,
            &format!(
                "{SPAWN_MANY_BALLS} if ctx.tick == 1 then ctx:spawn_ball{{ x = 400, y = 500, speed = 0, size = 6 }} end"
            ),
        ),
        30,
    );
    for size in [(1, 1), (333, 777), (1001, 601)].map(UVec2::from) {
        let frame = camera.stage.frame(size, &Status::QUIET);
        let image = camera.renderer.capture(&frame, size).unwrap();
        let bare =
            camera.renderer.capture(&Frame { dots: Vec::new(), glow: 0.0, ..frame.clone() }, size).unwrap();
        let dotted = camera.renderer.capture(&Frame { glow: 0.0, ..frame.clone() }, size).unwrap();
        let places: Vec<_> =
            changed(&dotted, &bare, 20).iter().map(|pixel| (pixel - frame.offset) / frame.scale).collect();
        if size.x > 1 {
            assert!(camera.light(&image, 400.0, 500.0) > 150 && places.len() > 2_000, "{size}");
            assert!(
                places.iter().all(|place| place.cmpgt(Vec2::new(-5.0, 250.0)).all() && place.x < 805.0),
                "{size}"
            );
        }
    }
}

#[test]
fn the_drawing_benchmarks_give_their_figures() {
    for scene in ["quads", "particles"] {
        let line = &Cli::new().json(0, &format!("bench {scene} 300"))[0];
        assert_eq!((line["scene"].as_str(), line["count"].as_u64()), (Some(scene), Some(300)));
        assert!(line["ms_per_frame"].as_f64().unwrap() > 0.0);
    }
}
