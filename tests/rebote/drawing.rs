//! Tests that draw real frames on the software driver. Tolerances are in levels of an 8-bit channel.

use glam::{UVec2, Vec2};
use rebote::app::{Assets, Driver, Stage};
use rebote::render::{Frame, Gpu, Image, Quad, Renderer, Rgba};
use rebote::scene::Layout;
use rebote::session::{Bot, Session, Skill};
use rebote::ui::Status;

use crate::support::{arena, base, rule, scripted, start};

/// A size at which a field unit is a little under a pixel.
pub const SIZE: UVec2 = UVec2::new(960, 540);

/// A game with a renderer, which takes pictures of it.
pub struct Camera {
    pub gpu: Gpu,
    pub renderer: Renderer,
    pub stage: Stage,
}

impl Camera {
    /// The arena after this many ticks, with the Lua in `setup` run in the first.
    pub fn after(setup: &str, ticks: u32) -> Self {
        Self::on(arena(&rule(&format!("tick = function(ctx) if ctx.tick == 1 then {setup} end end"))), ticks)
    }

    pub fn on(session: Session, ticks: u32) -> Self {
        Self::using(Gpu::headless().unwrap(), session, ticks)
    }

    pub fn using(gpu: Gpu, session: Session, ticks: u32) -> Self {
        let assets = Assets::load(&session.game().rules, &base()).unwrap();
        assert_eq!(assets.problems, []);
        let renderer = Renderer::new(&gpu, Image::FORMAT, &assets.shaders, &assets.sprites).unwrap();
        let mut camera = Self { gpu, renderer, stage: Stage::new(session, Driver::Person) };
        camera.stage.scene.sprites = assets.sprites;
        camera.wait(ticks);
        camera
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.stage.advance_one_tick());
        assert_eq!(self.stage.session.problems(), []);
    }

    /// Takes a picture after `change` has altered the frame.
    pub fn shoot_with(&mut self, change: impl FnOnce(&mut Frame)) -> Image {
        let mut frame = self.stage.frame(SIZE, &Status::QUIET);
        change(&mut frame);
        self.renderer.capture(&frame, SIZE).unwrap()
    }

    pub fn shoot(&mut self) -> Image {
        self.shoot_with(|_| {})
    }

    /// The brightest channel at a place in the field.
    pub fn light(&self, image: &Image, x: f32, y: f32) -> i32 {
        let layout = Layout::new(image.size, self.stage.session.world().field(), 1.0);
        let pixel = (layout.offset + Vec2::new(x, y) * layout.scale).as_uvec2();
        image.pixels[(pixel.y * image.size.x + pixel.x) as usize].into_iter().max().unwrap().into()
    }
}

/// The pixels that differ by more than `tolerance`.
pub fn changed(a: &Image, b: &Image, tolerance: u8) -> Vec<Vec2> {
    let differs = |index: &usize| {
        (0..3).any(|channel| a.pixels[*index][channel].abs_diff(b.pixels[*index][channel]) > tolerance)
    };
    (0..a.pixels.len())
        .filter(differs)
        .map(|index| UVec2::new(index as u32 % a.size.x, index as u32 / a.size.x).as_vec2())
        .collect()
}

#[test]
fn an_actor_covers_those_before_it_unless_it_goes_behind() {
    let light_with = |keys: &str| {
        let kinds = format!(
            "game.actor('lamp', {{ color = '#ffffff', shape = 'box', width = 80, height = 80 }})
            game.actor('cloth', {{ color = '#000000', shape = 'box', width = 160, height = 160, {keys} }})"
        );
        let spawn =
            "for _, kind in ipairs({ 'lamp', 'cloth' }) do ctx:spawn_actor(kind, { x = 400, y = 320 }) end";
        let spawner = rule(&format!("tick = function(ctx) if ctx.tick == 1 then {spawn} end end"));
        let mut camera = Camera::on(arena(&format!("{kinds}\n{spawner}")), 120);
        let image = camera.shoot();
        camera.light(&image, 400.0, 320.0)
    };
    let (covered, uncovered) = (light_with(""), light_with("behind = true"));
    assert!(uncovered > covered + 60, "{uncovered} against {covered}");
}

#[test]
fn the_ball_glows() {
    let mut camera = Camera::after("ctx:spawn_ball{ x = 400, y = 320, speed = 0 }", 120);
    let (lit, unlit) = (camera.shoot(), camera.shoot_with(|frame| frame.glow = 0.0));
    let halo = |distance: f32| {
        camera.light(&lit, 400.0 + distance, 320.0) - camera.light(&unlit, 400.0 + distance, 320.0)
    };
    assert!(
        halo(12.0) > 40 && halo(12.0) > halo(30.0) && halo(30.0) > 6 && halo(250.0) < 3,
        "{:?}",
        [12.0, 30.0, 250.0].map(halo)
    );
    assert!(camera.light(&lit, 400.0, 320.0) >= 245);
}

#[test]
fn a_broken_brick_throws_sparks_that_spread_fall_and_die() {
    let mut camera = Camera::after("ctx:break_brick(ctx:add_brick('one_hit', 9, 9))", 0);
    let mut sparks = |ticks| {
        camera.wait(ticks);
        let without = camera.shoot_with(|frame| frame.bursts.clear());
        let pixels = changed(&camera.shoot(), &without, 40);
        let middle = pixels.iter().sum::<Vec2>() / pixels.len() as f32;
        (pixels.len(), middle.y, pixels.iter().map(|pixel| pixel.distance(middle)).fold(0.0, f32::max))
    };
    let (early, late, gone) = (sparks(10), sparks(45), sparks(70));
    assert!(early.0 > 100 && late.0 > 30 && gone.0 == 0, "{early:?} {late:?} {gone:?}");
    assert!(late.1 > early.1 + 10.0 && late.2 > 2.0 * early.2, "{early:?} {late:?}");
}

#[test]
fn a_moving_ball_leaves_a_trail_behind_it() {
    let mut camera = Camera::after("ctx:spawn_ball{ x = 200, y = 320, angle = 90 }", 61);
    let image = camera.shoot();
    assert!(camera.light(&image, 375.0, 320.0) > camera.light(&image, 425.0, 320.0) + 50);
}

#[test]
fn a_shake_moves_the_field_and_dies_away() {
    let mut camera = Camera::after("ctx:shake(20)", 3);
    let rest = Layout::new(SIZE, camera.stage.session.world().field(), 1.0).offset;
    let shaken = camera.shoot();
    assert!(changed(&shaken, &camera.shoot_with(|frame| frame.offset = rest), 60).len() > 2_000);
    camera.wait(120);
    assert!(camera.stage.frame(SIZE, &Status::QUIET).offset.distance(rest) < 0.01);
}

#[test]
fn between_ticks_the_ball_is_drawn_between_its_places() {
    let mut camera = Camera::after("ctx:spawn_ball{ x = 100, y = 320, angle = 90, speed = 12 }", 0);
    camera.stage.advance(5.5 / 120.0, 1.0, |_| rebote::sim::Input::NONE);
    // The last two ticks left the ball at x = 220 and x = 260.
    let image = camera.shoot();
    assert!(camera.light(&image, 244.0, 320.0) > 240 && camera.light(&image, 260.0, 320.0) < 150);
}

#[test]
fn shapes_have_round_corners_and_smooth_edges() {
    let quads = vec![Quad::new(Vec2::splat(50.0), Vec2::splat(80.0), Rgba::WHITE.lit(0.5)).rounded(30.0)];
    let image = Camera::after("", 0)
        .renderer
        .capture(&Frame { scale: 1.0, stage: Vec2::ONE, quads, ..Frame::default() }, UVec2::splat(100))
        .unwrap();
    let red = |x: usize, y: usize| image.pixels[100 * y + x][0];
    assert!(red(50, 50).abs_diff(188) <= 2 && red(50, 11).abs_diff(188) <= 2);
    assert_eq!((red(12, 12), red(50, 8)), (0, 0));
    assert!(image.pixels.iter().filter(|pixel| (30..160).contains(&pixel[0])).count() > 80);
}

#[test]
fn the_score_and_an_error_are_written_on_screen() {
    let (mut none, mut many) = (Camera::after("", 5), Camera::after("ctx:add_score(888888)", 5));
    let digits = changed(&none.shoot(), &many.shoot(), 100);
    assert!(digits.len() > 300 && digits.iter().all(|pixel| pixel.x < 140.0 && pixel.y < 70.0));

    let mut with_error = |message: &str| {
        let problems = [rebote::pack::Problem::new("scripts/a.lua", message)];
        none.renderer
            .capture(&none.stage.frame(SIZE, &Status { problems: &problems, ..Status::QUIET }), SIZE)
            .unwrap()
    };
    assert!(changed(&with_error("unknown field"), &with_error("over budget"), 100).len() > 100);
}

#[test]
fn any_size_and_aspect_shows_the_whole_field() {
    let mut camera = Camera::after("ctx:spawn_ball{ x = 785, y = 585, speed = 0 }", 0);
    camera.stage.driver = Driver::Bot(Bot::new(Skill::Idle, 1).into());
    camera.wait(100);
    for size in [(1, 1), (3, 700), (333, 777), (800, 600), (2560, 1080)].map(UVec2::from) {
        let image = camera.renderer.capture(&camera.stage.frame(size, &Status::QUIET), size).unwrap();
        assert_eq!(image.pixels.len(), size.element_product() as usize);
        if size.min_element() > 100 {
            assert!(
                camera.light(&image, 22.0, 10.0) > 150 && camera.light(&image, 785.0, 585.0) > 240,
                "{size}"
            );
        }
    }
}

#[test]
fn a_packs_sprite_and_backdrop_are_drawn() {
    // The sprite is red on the left, and clear on the right.
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, 2, 1);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&[200, 0, 0, 255, 255, 255, 255, 0]).unwrap();
    let mut packs = scripted(&format!(
        "game.actor('a', {{ sprite = 'half', width = 200, height = 100 }}) {}",
        rule("level_started = function(ctx) ctx:spawn_actor('a') ctx:set_look{ backdrop = 'green' } end")
    ));
    packs[1].contents.insert("assets/sprites/half.png".to_owned(), png.into());
    let backdrop =
        "fn backdrop(point: vec2f) -> vec3f { return vec3f(0.0, 0.2 * step(400.0, point.x), 0.0); }";
    packs[1].contents.insert("shaders/backdrops/green.wgsl".to_owned(), backdrop.as_bytes().into());
    let image = Camera::on(start(&packs, "arena"), 60).shoot_with(|frame| frame.glow = 0.0);
    for (x, expected) in [(300, [0, 0, 0]), (440, [190, 0, 0]), (520, [0, 124, 0]), (700, [0, 124, 0])] {
        let pixel = image.pixels[270 * 960 + x];
        assert!(
            pixel.iter().zip(expected).all(|(found, wanted)| found.abs_diff(wanted) <= 3),
            "{pixel:?} at {x}"
        );
    }
}

#[test]
fn art_is_drawn_with_its_copies_and_only_in_its_pose() {
    let art = "{ { x = 0.4, size = 0.1, fill = 0.8, copies = 4 }, { shape = 'triangle', size = 0.4, fill = 0.8, pose = 'angry' } }";
    let script = |pose| {
        let spawn =
            rule(&format!("level_started = function(ctx) ctx:spawn_actor('a', {{ pose = '{pose}' }}) end"));
        format!(
            "game.actor('a', {{ shape = 'none', width = 200, height = 200, color = '#ffffff', art = {art} }}) {spawn}"
        )
    };
    for (pose, tip) in [("", false), ("angry", true)] {
        let mut camera = Camera::on(arena(&script(pose)), 60);
        let image = camera.shoot_with(|frame| frame.glow = 0.0);
        let places = [(480, 300), (400, 380), (320, 300), (400, 220), (400, 275), (372, 335), (372, 275)];
        assert_eq!(
            places.map(|(x, y)| camera.light(&image, x as f32, y as f32) > 200),
            [true, true, true, true, tip, tip, false]
        );
    }
}

#[test]
fn the_ball_is_the_brightest_thing_in_every_world_and_boss_fight() {
    for level in [9, 10, 19, 20, 29, 30, 39, 40, 49, 50, 59, 60] {
        let session =
            Session::start(&[base()], &rebote::session::Options { level, ..Default::default() }).unwrap();
        let mut stage = Stage::new(session, Driver::Bot(Bot::new(Skill::Expert, 1).into()));
        for _ in 0..20 {
            (0..60).for_each(|_| stage.advance_one_tick());
            let (frame, world) = (stage.frame(SIZE, &Status::QUIET), stage.session.world());
            let light = |quad: &&Quad| {
                [quad.top, quad.bottom, quad.rim].iter().flat_map(|color| color.0).fold(0.0, f32::max)
            };
            let brightest = frame
                .quads
                .iter()
                .chain(frame.kept.iter())
                .max_by(|a, b| light(a).total_cmp(&light(b)))
                .unwrap();
            assert!(
                world.balls.iter().any(|ball| ball.position.distance(brightest.center.into()) < 0.1),
                "level {level}: {brightest:?}"
            );
        }
    }
}

#[test]
fn a_lost_device_is_noticed_and_a_new_one_draws_the_same_picture() {
    let (mut window, gpu) = (crate::support::Cli::new().play("campaign"), Gpu::headless().unwrap());
    let frame = window.frame(SIZE);
    let mut draw =
        |gpu: &Gpu| window.assets.renderer(gpu, Image::FORMAT).unwrap().capture(&frame, SIZE).unwrap();
    let before = draw(&gpu);
    assert!(!gpu.is_lost());
    gpu.destroy();
    assert!(gpu.is_lost() && draw(&Gpu::headless().unwrap()) == before);
}

#[test]
fn a_fault_in_what_backdrops_share_is_named_in_that_file() {
    let (cli, backdrop) =
        (crate::support::Cli::new(), "fn backdrop(point: vec2f) -> vec3f { return vec3f(dim()); }");
    for (status, body, said) in [(0, "return 0.1;", "0 errors"), (1, "return dark;", "_shared.wgsl:2")] {
        let shared = format!("fn dim() -> f32 {{\n{body}\n}}");
        let files =
            [("shaders/backdrops/_shared.wgsl", shared.as_str()), ("shaders/backdrops/A.wgsl", backdrop)];
        crate::support::write_files(&cli.path("t"), &crate::support::pack("t", &files));
        let (out, errors) = cli.expect(status, "check t");
        crate::support::assert_contains(&(out + &errors), said);
    }
}
