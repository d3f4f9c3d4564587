//! The quality tiers: how each looks, and how one is chosen.

use std::time::Duration;

use rebote::app::AutoQuality;
use rebote::render::{Frame, Gpu, Quality};
use rebote::session::{Options, Session};

use crate::drawing::{Camera, SIZE, changed};
use crate::support::{Cli, base};

#[test]
fn the_lower_tiers_look_like_the_high_one_with_its_backdrop_still() {
    let mut camera =
        Camera::on(Session::start(&[base()], &Options { level: 9, ..Options::default() }).unwrap(), 400);
    let mut shot = |quality, time, backdrop: bool| {
        camera.shoot_with(|frame| {
            (frame.quality, frame.time) = (quality, time);
            frame.backdrop.retain(|_| backdrop);
        })
    };
    // The lower tiers show the backdrop as it is at 60 seconds.
    let high = shot(Quality::High, 60.0, true);
    assert!(changed(&high, &shot(Quality::High, 65.0, true), 4).len() > 10_000);
    for (quality, tolerance) in [(Quality::Medium, 3), (Quality::Low, 30)] {
        let image = shot(quality, 60.0, true);
        let wrong = changed(&image, &high, tolerance).len();
        assert!(wrong < image.pixels.len() / 50, "{quality:?}: {wrong}");
        assert!(image == shot(quality, 65.0, true));
        assert!(changed(&image, &shot(quality, 60.0, false), 8).len() > 50_000, "{quality:?}");
    }
}

#[test]
fn on_the_low_tier_the_ball_glows_and_the_backdrop_follows_a_shake_and_a_new_colour() {
    let mut camera = Camera::after("ctx:spawn_ball{ x = 400, y = 320, speed = 0 }", 130);
    let mut shot = |change: fn(&mut Frame)| {
        camera.shoot_with(|frame| {
            frame.quality = Quality::Low;
            change(frame);
        })
    };
    let (lit, unlit) = (shot(|_| {}), shot(|frame| frame.glow = 0.0));
    let shaken = shot(|frame| (frame.glow, frame.offset.x) = (0.0, frame.offset.x + 7.0));
    let red = shot(|frame| frame.background.0[0] = 0.5);
    let halo = |distance: f32| {
        camera.light(&lit, 400.0 + distance, 320.0) - camera.light(&unlit, 400.0 + distance, 320.0)
    };
    assert!(
        halo(12.0) > 20 && halo(12.0) > halo(30.0) && halo(250.0) < 3,
        "{:?}",
        [12.0, 30.0, 250.0].map(halo)
    );
    for row in 200..240 {
        assert_eq!(unlit.pixels[960 * row..][200..700], shaken.pixels[960 * row..][207..707]);
    }
    assert!(red.pixels[960 * 200 + 300][0] > lit.pixels[960 * 200 + 300][0] + 50);
}

#[test]
fn a_device_that_keeps_falling_behind_gets_a_lower_tier() {
    // The tier after this many frames, whose lengths in milliseconds repeat `pattern`. `pace` is the time
    // between frames that the display allows.
    let after = |frames: usize, pattern: &[u64], pace: u64| {
        let mut tier = AutoQuality::for_device(false);
        let lengths = pattern.iter().cycle().take(frames).map(|&length| Duration::from_millis(length));
        lengths.for_each(|length| tier.observe(length, Duration::from_millis(pace)));
        tier.quality
    };
    assert_eq!(
        [30, 40, 80, 900].map(|frames| after(frames, &[40], 16)),
        [Quality::High, Quality::Medium, Quality::Low, Quality::Low]
    );
    assert_eq!(after(900, &[16], 4), Quality::High, "60 a second is enough for any display");
    assert_eq!(after(900, &[33], 33), Quality::High, "it only waits for a slow display");
    assert_eq!(after(900, &[2_000, 5, 5, 5], 16), Quality::High, "hitches");
}

#[test]
fn a_software_driver_gets_the_low_tier_unless_the_player_has_chosen() {
    let gpu = Gpu::headless().unwrap();
    let software = ["llvmpipe", "SwiftShader", "Microsoft Basic Render Driver"];
    assert_eq!(gpu.is_software(), software.iter().any(|name| gpu.name().contains(name)), "{}", gpu.name());
    for (settings, expected) in [("", Quality::Low), ("display = { quality = 'high' }", Quality::High)] {
        let cli = Cli::new();
        cli.write_settings(settings);
        let mut window = cli.play("campaign");
        window.profile.tier = AutoQuality::for_device(true);
        assert_eq!(window.frame(SIZE).quality, expected);
    }
}
