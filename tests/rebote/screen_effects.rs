//! Packs' full-screen effects.

use rebote::pack::Files;
use rebote::render::{Gpu, Image, Quality, Renderer};
use rebote::ui::Screen;

use crate::drawing::{Camera, changed};
use crate::support::window::SIZE;
use crate::support::{Cli, assert_contains, base, pack, start, write_files};

/// A pack with a rule in the campaign, which turns on one effect with this body and these numbers.
fn effect_pack(id: &str, body: &str, numbers: &str) -> Files {
    let script = format!("game.rule('fx', {{ look = {{ effects = {{ fx = {{ {numbers} }} }} }} }})");
    let shader = format!("fn effect(pixel: vec2f) -> vec3f {{\n{body}\n}}");
    pack(id, &[("scripts/init.lua", &script), ("shaders/effects/fx.wgsl", &shader)])
}

#[test]
fn an_effect_reads_the_finished_picture_with_the_hud_on_every_tier_and_without_compute_shaders() {
    let packs = [base(), effect_pack("a", "return picture(pixel).bgr;", "")];
    let gpu = Gpu::headless().unwrap().without_compute().unwrap();
    let mut camera = Camera::using(gpu, start(&packs, "campaign"), 150);
    for quality in [Quality::High, Quality::Medium, Quality::Low] {
        let mut swapped = camera.shoot_with(|frame| {
            frame.quality = quality;
            frame.effects.clear();
        });
        swapped.pixels.iter_mut().for_each(|pixel| pixel.reverse());
        let image = camera.shoot_with(|frame| frame.quality = quality);
        assert_eq!(changed(&image, &swapped, 2), [], "{quality:?}");
    }
}

#[test]
fn the_first_four_effects_apply_in_load_order_with_their_numbers() {
    let add_green =
        |id| effect_pack(id, "return picture(pixel) + vec3f(param(9), param(2), param(3));", "9, 0.1");
    let red = effect_pack("a", "return vec3f(param(1), 0.0, 0.0);", "1");
    let packs = Vec::from_iter([base(), red].into_iter().chain(["b", "c", "d", "e"].map(add_green)));
    let image = Camera::on(start(&packs, "campaign"), 1).shoot();
    // A linear 0.3 is 149 in sRGB.
    let expected = Image { size: image.size, pixels: vec![[255, 149, 0]; image.pixels.len()] };
    assert_eq!(changed(&image, &expected, 2), []);
}

#[test]
fn check_warns_of_a_fifth_effect() {
    let cli = Cli::new();
    let mut files = effect_pack("a", "return picture(pixel);", "");
    let shader = files.contents.remove("shaders/effects/fx.wgsl").unwrap();
    let names = ["a", "b", "c", "d", "e"];
    files.contents.extend(names.map(|name| (format!("shaders/effects/{name}.wgsl"), shader.clone())));
    let script =
        format!("game.rule('fx', {{ look = {{ effects = {{ {} = true }} }} }})", names.join(" = true, "));
    files.contents.insert("scripts/init.lua".into(), script.as_bytes().into());
    write_files(&cli.path("a"), &files);
    let (_, said) = cli.expect(0, "check a");
    assert_contains(&said, "the screen effect `a:e` is left out, because only 4 can apply at once");
    assert_contains(&said, "init.lua:1");
}

#[test]
fn wild_output_covers_no_menu_and_the_player_can_turn_effects_off() {
    let cli = Cli::new();
    let wild = "return vec3f(bitcast<f32>(0x7fc00000u + u32(param(1))), -1e30, -1.0 / param(1));";
    write_files(&cli.home().packs().join("a"), &effect_pack("a", wild, ""));
    let gpu = Gpu::headless().unwrap();
    let lit_pixels = |pause: bool| {
        let mut window = cli.play("campaign");
        if pause {
            window.tap("escape");
            assert_eq!(window.screen(), Screen::Pause);
        }
        let mut renderer =
            Renderer::new(&gpu, Image::FORMAT, &window.assets.shaders, &window.assets.sprites).unwrap();
        let image = renderer.capture(&window.frame(SIZE), SIZE).unwrap();
        image.pixels.iter().filter(|pixel| pixel.iter().any(|&channel| channel > 100)).count()
    };
    assert_eq!(lit_pixels(false), 0);
    assert!(cli.title("campaign").frame(SIZE).effects.is_empty());
    assert!(lit_pixels(true) > 1_000);
    cli.write_settings("accessibility = { no_screen_effects = true }");
    assert!(lit_pixels(false) > 1_000);
}

#[test]
fn check_names_the_line_of_a_mistake_and_an_effect_that_nothing_uses() {
    let cli = Cli::new();
    let mut files = effect_pack("a", "return pictur(pixel);", "");
    files.contents.insert("shaders/effects/idle.wgsl".into(), b"fn other() {}".as_slice().into());
    write_files(&cli.path("a"), &files);
    let (out, err) = cli.expect(1, "check a");
    let said = out + &err;
    assert_contains(&said, "fx.wgsl:2");
    assert_contains(&said, "it must define `fn effect(pixel: vec2f) -> vec3f`");
    assert_contains(&said, "nothing uses the screen effect `idle`");
}
