//! Clips: `rebote clip`, and the key that saves the last ten seconds.

use std::fs;
use std::path::PathBuf;

use glam::UVec2;
use rebote::app::Request;
use rebote::render::{Gpu, Image};
use rebote::session::Skill;
use rebote::ui::Screen;

use crate::support::studio::TestStudio;
use crate::support::window::{CHEATS, SIZE, TestWindow};
use crate::support::{Cli, ROOT, assert_contains, pack, rule, scripted, write_files};

/// A GIF as a viewer shows it.
struct Gif {
    bytes: usize,
    pictures: Vec<Image>,
    /// How long each picture stays, in hundredths of a second.
    delays: Vec<u32>,
}

impl Gif {
    fn decode(bytes: &[u8]) -> Self {
        assert_eq!(bytes.last(), Some(&b';'), "the file is cut short");
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(bytes).unwrap();
        assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
        let size = UVec2::new(decoder.width().into(), decoder.height().into());
        let mut shown = Image { size, pixels: vec![[255, 0, 255]; size.element_product() as usize] };
        let (mut pictures, mut delays) = (Vec::new(), Vec::new());
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
                let position = (top + index / width) * size.x as usize + left + index % width;
                shown.pixels[position].copy_from_slice(&pixel[..3]);
            }
            pictures.push(shown.clone());
            delays.push(frame.delay.into());
        }
        Self { bytes: bytes.len(), pictures, delays }
    }

    fn open(path: PathBuf) -> Self {
        Self::decode(&fs::read(path).unwrap())
    }

    /// In hundredths of a second.
    fn length(&self) -> u32 {
        self.delays.iter().sum()
    }

    /// The picture that shows after so many hundredths of a second.
    fn at(&self, time: u32) -> &Image {
        let ends = self.delays.iter().scan(0, |end, delay| Some(*end + delay).inspect(|next| *end = *next));
        &self.pictures[ends.take_while(|&end| end <= time).count()]
    }
}

/// How many pixels plainly differ.
fn differences(one: &Image, other: &Image) -> usize {
    let differs =
        |(one, other): &(&[u8; 3], &[u8; 3])| (0..3).any(|part| one[part].abs_diff(other[part]) > 40);
    one.pixels.iter().zip(&other.pixels).filter(differs).count()
}

fn green_pixels(picture: &Image) -> usize {
    picture.pixels.iter().filter(|[red, green, blue]| *green > 180 && *red < 110 && *blue < 110).count()
}

/// A script that shows a green square once a condition holds.
fn green_when(condition: &str) -> String {
    rule(&format!(
        "tick = function(ctx) if {condition} then print('green') \
         ctx:draw('g', {{ art = {{ {{ fill = 1, color = '#00ff00' }} }}, x = 400, y = 300, width = 200, height = 200 }}) \
         end end"
    ))
}

fn small_clip(cli: &Cli, arguments: &str) -> Gif {
    cli.expect(0, &format!("clip {arguments} --width 320 --out small.gif"));
    Gif::open(cli.path("small.gif"))
}

fn saved_clips(cli: &Cli) -> Vec<PathBuf> {
    let files = fs::read_dir(cli.path("home/shared")).into_iter().flatten();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort_by_key(|path| path.as_os_str().len());
    paths
}

/// A game on the cheapest tier, which keeps these tests short.
fn play(cli: &Cli) -> TestWindow {
    cli.write_settings("display.quality = 'low'");
    cli.play("arena")
}

#[test]
fn a_clip_plays_at_real_speed_and_starts_with_the_sparks_that_are_in_flight() {
    let cli = Cli::new();
    cli.expect(0, "sim --ticks 2200 --record a.replay");
    // The first starts from the game's start, and the second from the snapshot at ten seconds.
    let early = small_clip(&cli, "a.replay --from 14 --seconds 2.4");
    let late = small_clip(&cli, "a.replay --from 0:16 --seconds 0.4");
    assert_eq!((early.length(), late.length()), (240, 40));
    assert_eq!(late.pictures[0].size, UVec2::new(320, 240));
    assert!(early.delays.iter().all(|&delay| delay == 4), "{:?}", early.delays);
    assert!(differences(early.at(0), early.at(200)) > 100);
    for time in [0, 20, 36] {
        assert!(differences(late.at(time), early.at(200 + time)) < 10, "at {time}");
    }
}

#[test]
fn by_default_a_clip_has_the_last_ten_seconds_under_the_packs_that_the_replay_carries() {
    let cli = Cli::new();
    write_files(&cli.path("t"), &scripted(&green_when("ctx.tick == 12 * 120"))[1]);
    cli.expect(0, "sim --pack t --mode t:arena --bot idle --ticks 1680 --record a.replay");
    fs::remove_dir_all(cli.path("t")).unwrap();
    fs::write(cli.path("a.gif"), "mine").unwrap();
    let (out, err) = cli.expect(0, "clip a.replay --width 320");
    assert_contains(&out, "Wrote a-2.gif: 4.0 s to 14.0 s, 320 × 240");
    assert!(!err.contains("green"), "{err}");
    let clip = Gif::open(cli.path("a-2.gif"));
    assert_eq!((clip.length(), green_pixels(clip.at(796))), (1000, 0));
    assert!(green_pixels(clip.at(804)) > 2000);
}

#[test]
fn two_clips_that_are_drawn_at_once_get_a_file_each() {
    let cli = Cli::new();
    cli.expect(0, "sim --ticks 120 --record a.replay");
    let runs = ["0.2", "0.4"].map(|seconds| {
        cli.command(&format!("clip a.replay --width 320 --seconds {seconds}")).spawn().unwrap()
    });
    assert_eq!(runs.map(|mut run| run.wait().unwrap().success()), [true; 2]);
    let mut lengths = ["a.gif", "a-2.gif"].map(|name| Gif::open(cli.path(name)).length());
    lengths.sort_unstable();
    assert_eq!(lengths, [20, 40]);
}

#[test]
fn old_replays_and_those_with_several_seats_are_drawn() {
    let cli = Cli::new();
    fs::copy(format!("{ROOT}/tests/fixtures/format-1.replay"), cli.path("old.replay")).unwrap();
    cli.expect(0, "sim --mode duel --seats 4 --ticks 600 --record four.replay");
    for replay in ["old.replay", "four.replay"] {
        let clip = small_clip(&cli, &format!("{replay} --seconds 0.6"));
        assert_eq!(clip.length(), 60);
        assert!(differences(clip.at(0), clip.at(56)) > 10, "{replay}");
    }
}

#[test]
fn ten_seconds_of_noise_stay_under_the_limit_and_keep_moving_to_the_end() {
    let cli = Cli::new();
    let noise = "fn effect(pixel: vec2f) -> vec3f {
        var bits = (u32(pixel.x) + 4096u * u32(pixel.y)) ^ (bitcast<u32>(view.time) * 2654435769u);
        for (var round = 0; round < 3; round++) { bits = (bits ^ (bits >> 15u)) * 2246822519u; }
        return pow(unpack4x8unorm(bits).yzw, vec3f(2.2));
    }";
    let script = "game.rule('fx', { look = { effects = { noise = {} } } })";
    let files = [("scripts/init.lua", script), ("shaders/effects/noise.wgsl", noise)];
    write_files(&cli.path("n"), &pack("n", &files));
    cli.expect(0, "sim --pack n --ticks 1200 --record a.replay");
    for (arguments, limit) in [("", 8_000_000), ("--megabytes 1", 1_000_000)] {
        cli.expect(0, &format!("clip a.replay {arguments} --out a.gif"));
        let clip = Gif::open(cli.path("a.gif"));
        assert!((limit / 2..limit).contains(&clip.bytes), "{} bytes", clip.bytes);
        assert_eq!(clip.length(), 1000);
        assert!(differences(clip.at(600), clip.at(999)) > 100_000, "{:?}", clip.delays);
    }
}

#[test]
fn a_stretch_or_a_file_that_will_not_do_is_refused_and_nothing_is_lost() {
    let cli = Cli::new();
    cli.expect(0, "sim --ticks 120 --record a.replay");
    let replay = fs::read(cli.path("a.replay")).unwrap();
    fs::write(cli.path("cut.replay"), &replay[..replay.len() / 2]).unwrap();
    for (status, arguments, message) in [
        (2, "a.replay --from 1", "--from 1 is past the end of a.replay, which lasts 1.0 s"),
        (2, "a.replay --from -1", "like 95, 95.5 or 1:35"),
        (2, "a.replay --from nan", "like 95, 95.5 or 1:35"),
        (2, "a.replay --seconds 0", "from 0.1 to 60"),
        (2, "a.replay --seconds 61", "from 0.1 to 60"),
        (2, "a.replay --width 9000", "320..=1920"),
        (1, "a.replay --out a.replay", "not a GIF, so it is not replaced"),
        (1, "a.replay --out .", "this is a folder"),
        (1, "a.replay --out missing/a.gif", "cannot be written"),
        (1, "cut.replay", "cut.replay"),
        (1, "missing.replay", "missing.replay"),
    ] {
        assert_contains(&cli.expect(status, &format!("clip {arguments}")).1, message);
    }
    assert!(fs::read(cli.path("a.replay")).unwrap() == replay && !cli.path("a.gif").exists());
    let (_, told) = cli.expect(0, "clip a.replay --from 0.8 --width 320");
    assert_contains(&told, "stops at the end of a.replay");
    assert_eq!(Gif::open(cli.path("a.gif")).length(), 20);
}

#[test]
fn the_key_saves_a_clip_while_the_game_goes_on_unchanged() {
    let cli = Cli::new().with(&green_when("ctx.tick == 100"));
    let [mut window, mut twin] = [play(&cli), play(&cli)];
    for (window, key) in [(&mut window, "g"), (&mut twin, "h")] {
        window.tap("space");
        window.pass(1.0);
        window.tap(key);
    }
    assert_contains(&window.text(), "Saving a clip… ");
    for (window, key) in [(&mut window, "g"), (&mut twin, "h")] {
        window.tap(key);
        window.pass(0.5);
    }
    assert_contains(&window.text(), "That clip is being saved already.");
    window.wait_for_text("The clip is in");
    assert_eq!(window.stage.session.hash(), twin.stage.session.hash());
    let [path] = saved_clips(&cli).try_into().unwrap();
    assert_contains(&window.text(), &path.file_name().unwrap().to_string_lossy());
    let clip = Gif::open(path);
    assert_eq!((clip.length(), green_pixels(clip.at(0))), (104, 0));
    assert!(green_pixels(clip.at(103)) > 10_000);
}

#[test]
fn a_clip_starts_from_a_recent_snapshot_even_if_the_game_is_too_large_for_its_replay_to_have_one() {
    let heavy = "game.rule('heavy', { modes = { 'arena' }, state = { list = {} }, on = { tick = function(ctx)
        if ctx.tick <= 200 then ctx.state.list[ctx.tick] = ('x'):rep(3000) end end } })";
    let cli = Cli::new().with(&format!("{heavy}\n{}", green_when("ctx.score == 7")));
    let mut window = play(&cli);
    window.pass(15.0);
    // A replay does not record this, so only a clip that starts from a later snapshot has it.
    window.stage.session.edit_world(|world| world.score = 7);
    window.pass(22.0);
    window.tap("g");
    window.quit();
    assert!(green_pixels(Gif::open(saved_clips(&cli).remove(0)).at(0)) > 10_000);
}

#[test]
fn quitting_finishes_every_clip_and_none_replaces_another() {
    let cli = Cli::new().with("");
    let mut window = play(&cli);
    window.pass(0.6);
    window.tap("g");
    window.pass(1.2);
    window.tap("escape");
    window.choose("Save a clip");
    assert_eq!(window.screen(), Screen::Pause);
    window.quit();
    let lengths: Vec<_> = saved_clips(&cli).into_iter().map(|path| Gif::open(path).length()).collect();
    assert_eq!(lengths, [60, 184]);
}

#[test]
fn the_results_the_replay_viewer_and_the_studio_have_clips_and_the_title_has_none() {
    let cli = Cli::new().with(CHEATS);
    let mut title = cli.title("arena");
    title.pass(1.0);
    title.tap("g");
    assert_contains(&title.text(), "Play a little first.");

    let mut window = play(&cli);
    window.finish_with(0);
    window.choose("Save a clip/Watch");
    window.pass(1.0);
    window.tap("g");
    window.quit();
    let [whole, watched] = saved_clips(&cli).try_into().map(|paths: [_; 2]| paths.map(Gif::open)).unwrap();
    assert!(whole.length() > 200 && watched.length() == 104, "{} {}", whole.length(), watched.length());

    let mut studio = TestStudio::new();
    studio.live.studio.as_mut().unwrap().deck.playing = true;
    (0..6).for_each(|_| studio.live.advance(0.1, SIZE));
    studio.live.press("g", SIZE);
    studio.live.close().unwrap();
    assert!(Gif::open(saved_clips(&studio.cli).remove(0)).length() >= 50);
}

#[test]
fn a_browser_makes_its_clip_over_many_frames_and_downloads_it() {
    let cli = Cli::new().with(&green_when("ctx.tick == 24 * 120"));
    cli.write_settings("display.quality = 'low'");
    let mut window = cli.title("arena");
    window.profile.host.is_browser = true;
    window.choose("Play");
    window.let_a_bot_play(Skill::Idle, 26 * 120, false);
    window.tap("escape g");
    let hash = window.stage.session.hash();
    let mut renderer = window.assets.renderer(&Gpu::headless().unwrap(), Image::FORMAT).unwrap();
    window.refresh(&mut renderer);
    // The browser takes the graphics away, and gives others.
    let mut renderer = window.assets.renderer(&Gpu::headless().unwrap(), Image::FORMAT).unwrap();
    let mut frames = 0;
    while window.text().contains("Saving a clip… ") {
        assert!(window.is_moving());
        window.refresh(&mut renderer);
        frames += 1;
    }
    assert!(frames > 10, "{frames}");
    let [request] = window.take_requests().try_into().unwrap();
    let Request::Download { name, bytes } = request else { panic!("{request:?}") };
    assert_contains(&window.text(), &format!("Downloading {name}"));
    let clip = Gif::decode(&bytes);
    assert_eq!((clip.length(), green_pixels(clip.at(788))), (1000, 0));
    assert!(green_pixels(clip.at(804)) > 10_000);
    assert_eq!((window.stage.session.hash(), saved_clips(&cli)), (hash, Vec::new()));
}

#[test]
fn the_key_can_be_rebound_and_gives_way_to_stored_keys_and_to_actions() {
    let starts_a_clip = |window: &mut TestWindow, key| {
        window.tap(key);
        window.text().contains("Play a little first.")
    };
    let cli = Cli::new().with("");
    for settings in ["keys.left = ['g']", "left_keys.up = ['g']"] {
        cli.write_settings(settings);
        let mut window = cli.play("arena");
        assert!(!starts_a_clip(&mut window, "g") && !window.text().contains("is set for both"), "{settings}");
    }
    cli.write_settings("keys.left = ['g']");
    let mut window = cli.title("arena");
    window.choose("Settings/Controls/Save a clip");
    window.tap("f9");
    assert!(starts_a_clip(&mut cli.play("arena"), "f9"));

    let cli = Cli::new().with(&CHEATS.replace("'x'", "'g'"));
    let mut window = cli.play("arena");
    assert!(!starts_a_clip(&mut window, "g"));
    assert_eq!(window.score(), 100);
}
