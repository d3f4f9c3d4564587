//! What scripts draw, as the player sees it.

use glam::{UVec2, Vec2};
use rebote::app::Change;
use rebote::pack::Files;
use rebote::render::{Frame, Gpu, Image, Quad, Quality, Renderer};
use rebote::scene::{DisplayOptions, Layout, Scene};
use rebote::ui::{Status, compose};

use crate::drawing::{Camera, SIZE, changed};
use crate::script_drawings::{FRAME_COLORS, MOTH, at_first_tick, with_assets};
use crate::support::{Cli, base, pack, rule, start, write_files};

/// By now the bricks have grown into place.
const SETTLED: u32 = 140;

fn camera(declarations: &str, body: &str, ticks: u32) -> Camera {
    Camera::on(start(&with_assets(&format!("{declarations} {}", at_first_tick(body))), "t:arena"), ticks)
}

fn plain_shot(camera: &mut Camera) -> Image {
    camera.shoot_with(|frame| (frame.glow, frame.backdrop) = (0.0, String::new()))
}

fn color_at(camera: &mut Camera, x: f32, y: f32) -> [u8; 3] {
    let layout = Layout::new(SIZE, camera.stage.session.world().field(), 1.0);
    let pixel = (layout.offset + Vec2::new(x, y) * layout.scale).as_uvec2();
    plain_shot(camera).pixels[(pixel.y * SIZE.x + pixel.x) as usize]
}

/// The frame of `moth` that is shown at a place, counting from 1.
fn frame_at(camera: &mut Camera, x: f32, y: f32) -> usize {
    let seen = color_at(camera, x, y);
    let is_seen = |color: &[u8; 3]| color.iter().zip(seen).all(|(own, seen)| own.abs_diff(seen) < 20);
    FRAME_COLORS.iter().position(is_seen).unwrap_or_else(|| panic!("{seen:?}")) + 1
}

/// The corners of the box round the pure red pixels.
fn red_bounds(image: &Image) -> (Vec2, Vec2) {
    let red = (0..).zip(&image.pixels).filter(|(_, [r, g, b])| *r > 180 && *g < 40 && *b < 60);
    let places =
        red.map(|(index, _): (u32, _)| UVec2::new(index % image.size.x, index / image.size.x).as_vec2());
    places.fold((Vec2::INFINITY, Vec2::NEG_INFINITY), |(min, max), place| {
        (min.min(place), max.max(place + 1.0))
    })
}

fn red_quads(frame: &Frame) -> Vec<Quad> {
    frame.quads.iter().filter(|quad| quad.top.0[0] > 0.1 && quad.top.0[1..3] == [0.0; 2]).copied().collect()
}

#[test]
fn a_number_in_art_or_in_a_drawing_follows_the_hits_and_replaces_the_pips() {
    let kinds =
        "game.brick('art', { hits = 9, art = { { text = '{hits}' } } }) game.brick('bare', { hits = 9 })";
    for (kind, drawing) in [("art", ""), ("bare", "ctx:draw('n', { on = id, text = '{hits}' })")] {
        let script = |hits: u32, damage: u32| {
            let tick = format!(
                "if ctx.tick == 1 then ctx:spawn_brick('{kind}', {{ x = 400, y = 200, width = 120, height = 60, hits = {hits} }}) end
                local id = ctx:all_bricks('{kind}')[1].id
                if ctx.tick == 141 then {drawing} ctx:set_brick(id, {{ hits_left = {hits} - {damage} }}) end"
            );
            format!("{kinds} {}", rule(&format!("tick = function(ctx) {tick} end")))
        };
        let shot = |hits, damage| {
            let mut camera = Camera::on(start(&with_assets(&script(hits, damage)), "t:arena"), SETTLED);
            // This fills the cache of bricks at rest.
            camera.shoot();
            camera.wait(1);
            let frame = camera.stage.frame(SIZE, &Status::QUIET);
            assert_eq!(frame.layers[0].labels, [], "{kind}");
            plain_shot(&mut camera)
        };
        assert_eq!(changed(&shot(480, 3), &shot(477, 0), 2).len(), 0, "{kind}");
        assert!(changed(&shot(480, 0), &shot(477, 0), 60).len() > 100, "{kind}");
        assert_eq!(changed(&shot(5, 4), &shot(1, 0), 2).len(), 0, "{kind} has a crack");
    }
}

#[test]
fn layers_and_orders_decide_what_is_on_top() {
    let things = "game.brick('b', { style = 'flat', color = '#00ff00' }) game.actor('a', { sprite = 'moth', width = 60, height = 60 })
        game.sprite('moth', { frames = 8, columns = 4, from = 3, fps = 0 })";
    for (layer, expected) in [("back", "gb-"), ("bricks", "rb-"), ("actors", "rr-"), ("front", "rrr")] {
        let body = format!(
            "ctx:spawn_brick('b', {{ x = 200, y = 300 }}) ctx:spawn_actor('a', {{ x = 400, y = 300 }})
            ctx:spawn_ball({{ x = 600, y = 300, speed = 0 }})
            local function bar(color, order) return {{ points = {{ {{ 100, 300 }}, {{ 700, 300 }} }}, stroke = 30,
                color = color, brightness = 0.7, layer = '{layer}', order = order }} end
            ctx:draw('over', bar('#f00', 1)) ctx:draw('under', bar('#ff0', 0))"
        );
        let mut camera = camera(things, &body, SETTLED);
        let seen = [200.0, 400.0, 600.0, 300.0].map(|x| {
            match color_at(&mut camera, x, 300.0).map(|light| light > 120) {
                [true, false, false] => 'r',
                [false, true, false] => 'g',
                [false, false, true] => 'b',
                _ => '-',
            }
        });
        assert_eq!(String::from_iter(seen), format!("{expected}r"), "{layer}");
    }
}

#[test]
fn between_ticks_a_drawing_is_between_its_places_on_whatever_it_follows() {
    let dot = "art = { { color = '#f00' } }, width = 4, height = 4";
    for setup in [
        format!("ctx:draw('n', {{ on = ctx:spawn_ball({{ x = 400, y = 300, angle = 90 }}), {dot} }})"),
        format!("ctx:draw('n', {{ on = ctx:spawn_actor('a', {{ x = 400, y = 300, vx = 300 }}), {dot} }})"),
        format!("ctx:draw('n', {{ on = ctx:fire({{ x = 400, y = 400 }}), {dot} }})"),
        format!("ctx:draw('n', {{ on = ctx:drop('wide', 400, 200), {dot} }})"),
        format!(
            "ctx:draw('n', {{ on = ctx:spawn_group({{ x = 400, y = 300, spin = 90 }}), x = 100, {dot} }})"
        ),
        format!(
            "ctx:draw('n', {{ on = ctx:spawn_brick('b', {{ group = ctx:spawn_group({{ x = 400, y = 300, spin = 90 }}) }}), x = 100, {dot} }})"
        ),
        format!("ctx:draw('n', {{ {dot} }}) ctx:tween('n', {{ x = 500, seconds = 2 }})"),
        format!("end do ctx:draw('n', {{ x = 3 * ctx.tick, {dot} }})"),
        "end do ctx:draw('n', { points = { { 0, 0 }, { 3 * ctx.tick, 90 } }, color = '#f00' })".to_owned(),
    ] {
        let mut session = start(
            &with_assets(&format!("game.actor('a', {{}}) game.brick('b', {{}}) {}", at_first_tick(&setup))),
            "t:arena",
        );
        let mut scene = Scene::default();
        let mut places = Vec::new();
        for tick in 1..=21 {
            crate::support::wait(&mut session, 1);
            scene.observe(&session.game());
            scene.advance(1.0);
            let betweens: &[f32] = if tick < 20 {
                &[]
            } else if tick == 20 {
                &[1.0]
            } else {
                &[0.0, 0.5, 1.0]
            };
            for &between in betweens {
                let frame = compose(&session.game(), &scene, between, SIZE, &Status::QUIET);
                places.push(Vec2::from(red_quads(&frame).first().expect(&setup).center));
            }
        }
        let [last, start, middle, end] = places[..] else { panic!() };
        assert!(start.distance(end) > 0.5 && last.distance(start) < 0.02, "{setup}: {places:?}");
        assert!(middle.distance(start.midpoint(end)) < 0.02, "{setup}: {places:?}");
    }
}

#[test]
fn a_drawing_keeps_to_its_corner_of_any_screen() {
    let body =
        "ctx:draw('n', { on = 'screen', anchor = 'bottom_right', x = -10, y = -20, width = 100, height = 50,
        art = { { color = '#f00', fill = 1 } } })";
    let mut camera = camera("", body, 2);
    for (size, text_size, unit) in [((1280, 720), 1.0, 1.0), ((440, 900), 1.0, 0.5), ((1280, 720), 1.5, 1.5)]
    {
        let size = UVec2::from(size);
        let status =
            Status { comfort: DisplayOptions { text_size, ..DisplayOptions::USUAL }, ..Status::QUIET };
        let (min, max) =
            red_bounds(&camera.renderer.capture(&camera.stage.frame(size, &status), size).unwrap());
        let corner = size.as_vec2() - Vec2::new(10.0, 20.0) * unit;
        assert!(
            max.distance(corner) < 1.5 && min.distance(corner - Vec2::new(100.0, 50.0) * unit) < 1.5,
            "{min} {max}"
        );
    }
}

#[test]
fn text_is_aligned_shrunk_wrapped_turned_and_translated() {
    let bounds = |fields: &str, language| {
        let body = format!(
            "ctx:draw('n', {{ x = 400, y = 300, color = '#f00', size = 40, text = 'HHH HHH', {fields} }})"
        );
        let mut camera = camera("", &body, 2);
        let frame = Frame { glow: 0.0, ..camera.stage.frame(SIZE, &Status { language, ..Status::QUIET }) };
        let (min, max) = red_bounds(&camera.renderer.capture(&frame, SIZE).unwrap());
        (
            (min.midpoint(max) - frame.offset) / frame.scale - Vec2::new(400.0, 300.0),
            (max - min) / frame.scale,
        )
    };
    let (middle, size) = bounds("", "en");
    assert!(middle.length() < 2.0 && (27.0..32.0).contains(&size.y), "{middle} {size}");
    assert!((bounds("align = 'right'", "en").0.x + size.x / 2.0).abs() < 5.0);
    assert!((88.0..=100.0).contains(&bounds("width = 100", "en").1.x));
    assert!((bounds("width = 120, wrap = true", "en").1.y - size.y - 48.0).abs() < 2.5);
    assert!(bounds("angle = 90", "en").1.distance(Vec2::new(size.y, size.x)) < 3.0);
    let [english, spanish] =
        ["en", "es"].map(|language| bounds("text = ctx:text('base:ui-score')", language).1.x);
    assert!(spanish > english + 10.0, "{english} {spanish}");
}

#[test]
fn a_packs_font_is_its_own_and_leaves_the_games_text_alone() {
    let shot = |text: &str, font: &str, change: fn(&mut Vec<Files>)| {
        let body = format!(
            "ctx:hud('Count', '12 ẞ') ctx:draw('n', {{ x = 400, y = 300, size = 60, text = '{text}', font = {font} }})"
        );
        let mut packs = with_assets(&at_first_tick(&body));
        change(&mut packs);
        plain_shot(&mut Camera::on(start(&packs, "t:arena"), SETTLED))
    };
    let (own, usual) = (shot("Quiz", "'digits'", |_| {}), shot("Quiz", "false", |_| {}));
    let differences = changed(&own, &usual, 10);
    assert!(
        differences.len() > 500
            && differences.iter().all(|pixel| pixel.distance(SIZE.as_vec2() / 2.0) < 120.0)
    );
    assert!(
        usual == shot("Quiz", "false", |packs| drop(packs[1].contents.remove("assets/fonts/digits.ttf")))
    );
    // The other pack's font is of the same family.
    let beside_another = shot("Quiz", "'digits'", |packs| {
        packs.insert(1, pack("a", &[]));
        packs[1].contents.insert("assets/fonts/digits.ttf".to_owned(), dejavu::serif::bold().into());
    });
    assert!(own == beside_another);
    // DejaVu Serif has no star.
    let (star, usual_star) = (shot("★", "'digits'", |_| {}), shot("★", "false", |_| {}));
    let lit = |image: &Image| changed(image, &shot("", "false", |_| {}), 100).len();
    assert!(lit(&star) > 300 && lit(&star).abs_diff(lit(&usual_star)) < 30);
}

#[test]
fn a_font_that_is_saved_shows_at_once() {
    let script = "game.rule('sign', { on = { tick = function(ctx)
        ctx:draw('n', { x = 400, y = 400, size = 60, color = '#f00', text = 'illi', font = 'digits' }) end } })";
    let (cli, mut files) = (Cli::new(), pack("a", &[("scripts/init.lua", script)]));
    files.contents.insert("assets/fonts/digits.ttf".to_owned(), dejavu::serif::bold().into());
    write_files(&cli.home().packs().join("a"), &files);
    let mut live = cli.play("campaign");
    live.pass(0.1);
    let gpu = Gpu::headless().unwrap();
    let mut renderer =
        Renderer::new(&gpu, Image::FORMAT, &live.assets.shaders, &live.assets.sprites).unwrap();
    let width = |frame: Frame| {
        let letters = red_quads(&frame);
        letters[3].center[0] - letters[0].center[0]
    };
    let before = width(live.frame(SIZE));
    files.contents.insert("assets/fonts/digits.ttf".to_owned(), dejavu::sans_mono::regular().into());
    live.apply(Change::Edited(vec![base(), files]), &mut renderer);
    assert_eq!(live.problems(), []);
    assert!(width(live.frame(SIZE)) > 1.3 * before);
}

#[test]
fn paragraphs_that_run_in_opposite_directions_are_drawn() {
    let body = r"local text = 'abc\u{2029}\u{5d0}\u{5d1}' ctx:banner(text) ctx:draw('n', { text = text, color = '#f00' })";
    let mut camera = camera("", body, 2);
    camera.shoot();
    assert_eq!(red_quads(&camera.stage.frame(SIZE, &Status::QUIET)).len(), 5);
}

#[test]
fn more_new_text_than_a_frame_has_time_for_appears_in_the_next_ones() {
    let body = "for n = 100, 159 do ctx:draw(n, { text = n .. ('x'):rep(397), color = '#f00' }) end";
    let camera = camera("", body, 2);
    let [first, _, third] = [(); 3].map(|()| red_quads(&camera.stage.frame(SIZE, &Status::QUIET)).len());
    assert!((10_000..24_000).contains(&first) && third == 24_000, "{first} {third}");
}

#[test]
fn a_drawing_that_could_cover_a_menu_is_left_out_beside_it() {
    let script = "game.rule('bars', { look = { glow = { strength = 8 } }, on = { tick = function(ctx)
        for name, width in pairs({ small = 800, large = 2000 }) do
            ctx:draw(name, { x = 400, y = 300, width = width, height = 20, art = { { color = '#f00' } } })
        end end } })";
    let cli = Cli::new();
    write_files(&cli.home().packs().join("a"), &pack("a", &[("scripts/init.lua", script)]));
    let shown = [cli.play("campaign"), cli.title("campaign")].map(|mut window| {
        window.pass(0.1);
        let frame = window.frame(SIZE);
        (red_quads(&frame).len(), frame.glow > 1.0)
    });
    assert_eq!(shown, [(2, true), (1, false)]);
}

#[test]
fn a_sprite_plays_its_frames_and_its_named_animations() {
    let tick = "if ctx.tick == 1 then ctx:spawn_brick('b', { x = 200, y = 300 }) ctx:spawn_actor('a', { x = 400, y = 300 }) end
        local brick, actor = ctx:all_bricks('b')[1].id, ctx:all_actors()[1].id
        if ctx.tick == 200 then
            ctx:animate(brick, 'hurt') ctx:animate(actor, 'rest')
            ctx:draw('n', { x = 600, y = 300, width = 50, sprite = 'moth', frame = 7 })
        end";
    let things = "game.brick('b', { sprite = 'moth' }) game.actor('a', { sprite = 'moth' })";
    let script = format!("{MOTH} {things} {}", rule(&format!("tick = function(ctx) {tick} end")));
    let mut camera = Camera::on(start(&with_assets(&script), "t:arena"), 0);
    let mut after = |ticks, places: &[f32]| {
        camera.wait(ticks);
        Vec::from_iter(places.iter().map(|&x| frame_at(&mut camera, x, 300.0)))
    };
    // A frame lasts 12 ticks.
    assert_eq!(
        [after(174, &[200.0, 400.0]), after(12, &[200.0, 400.0]), after(12, &[200.0, 400.0])],
        [[3, 3], [4, 4], [1, 1]]
    );
    let all = [200.0, 400.0, 600.0];
    assert_eq!([after(8, &all), after(12, &all), after(16, &all)], [[5, 8, 7], [6, 7, 7], [4, 7, 7]]);
}

#[test]
fn a_sprite_that_does_not_loop_plays_from_when_its_actor_appears() {
    let script = format!(
        "game.sprite('moth', {{ frames = 8, columns = 4, fps = 2, loop = false }}) game.actor('a', {{ sprite = 'moth' }}) {}",
        rule(
            "tick = function(ctx) if ctx.tick == 300 then ctx:spawn_actor('a', { x = 400, y = 300 }) end end"
        )
    );
    let mut camera = Camera::on(start(&with_assets(&script), "t:arena"), 390);
    assert_eq!(frame_at(&mut camera, 400.0, 300.0), 2);
    camera.wait(500);
    assert_eq!(frame_at(&mut camera, 400.0, 300.0), 8);
}

#[test]
fn a_tween_that_starts_as_the_game_ends_is_seen() {
    let handlers = "tick = function(ctx) ctx:end_game('lost') end, game_over = function(ctx)
        ctx:draw('n', { art = { { color = '#f00' } } }) ctx:tween('n', { x = 100, seconds = 1 }) end";
    let mut camera = Camera::on(start(&with_assets(&rule(handlers)), "t:arena"), 60);
    let x = red_quads(&camera.stage.frame(SIZE, &Status::QUIET))[0].center[0];
    assert!((x - 50.0).abs() < 1.0, "{x}");
    camera.wait(90);
    assert_eq!(red_quads(&camera.stage.frame(SIZE, &Status::QUIET))[0].center[0], 100.0);
}

const SIGN: &str =
    "ctx:draw('n', { x = 400, y = 300, size = 90, text = 'Wave 12', color = '#f00', layer = 'back' })
    ctx:draw('m', { x = 400, y = 400, width = 60, sprite = 'moth', frame = 6 })";

#[test]
fn every_tier_and_a_device_without_compute_shaders_draw_the_same_text() {
    let mut usual = camera(MOTH, SIGN, 2);
    let session = start(&with_assets(&format!("{MOTH} {}", at_first_tick(SIGN))), "t:arena");
    let mut old = Camera::using(usual.gpu.without_compute().unwrap(), session, 2);
    let expected = red_bounds(&usual.shoot());
    assert!(expected.1.x - expected.0.x > 250.0);
    for quality in [Quality::Low, Quality::Medium, Quality::High] {
        let found = red_bounds(&old.shoot_with(|frame| frame.quality = quality));
        assert!(found.0.distance(expected.0) + found.1.distance(expected.1) < 4.0, "{quality:?}: {found:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn opengl_3_3_draws_the_same_text_and_frames() {
    use crate::drawing_crowds::{OLD_OPENGL, shot_of_pack};
    let cli = Cli::new();
    write_files(&cli.path("t"), &with_assets(&format!("{MOTH} {}", at_first_tick(SIGN)))[1]);
    let (vulkan, old) = (shot_of_pack(&cli, &[("WGPU_BACKEND", "vulkan")]), shot_of_pack(&cli, &OLD_OPENGL));
    assert!(red_bounds(&old).0.is_finite() && changed(&vulkan, &old, 40).len() < 300);
}

#[test]
fn the_benchmark_of_numbered_bricks_gives_its_figures() {
    let line = &Cli::new().json(0, "bench numbers")[0];
    for figure in ["art_ms", "art_stepping_ms", "drawn_ms", "drawn_stepping_ms"] {
        assert!(line[figure].as_f64().unwrap() > 0.0, "{figure}");
    }
}
