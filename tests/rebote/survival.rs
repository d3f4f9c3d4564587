//! The soak test, the report of a panic, and a sound device that comes and goes.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rebote::app::{Crash, Live};
use rebote::audio::{Mixer, Offline, Output};
use rebote::session::{Playback, Replay};

use crate::support::studio::TestStudio;
use crate::support::window::SIZE;
use crate::support::{Cli, ROOT, assert_contains, eventually, finished, rule, scripted, write_files};

#[test]
fn a_short_soak_plays_every_mode_with_the_example_packs() {
    let cli = Cli::new();
    let mut soak = cli.command("soak --hours 0.01 --reloads 12 --json");
    for pack in fs::read_dir(format!("{ROOT}/examples/packs")).unwrap() {
        soak.arg("--pack").arg(pack.unwrap().path());
    }
    let figures: serde_json::Value = serde_json::from_str(&finished(0, soak.output().unwrap()).0).unwrap();
    let modes = figures["modes"].as_object().unwrap();
    assert!(figures["ticks"].as_u64() >= Some(4_320) && figures["reloads"] == 12, "{figures}");
    assert!(modes.contains_key("frost:winter") && modes.values().all(|mode| mode["games"] != 0), "{figures}");
}

#[test]
fn a_soak_that_goes_wrong_names_the_seed_and_the_mix_and_leaves_the_replay() {
    for (script, fault) in [
        (rule("tick = function(ctx) assert(ctx.tick < 50, 'too late') end"), "too late"),
        (
            format!("local n = 0 {}", rule("tick = function(ctx) n = n + 1 ctx:add_score(n) end")),
            "played from a snapshot, its replay has drifted",
        ),
    ] {
        let cli = Cli::new();
        write_files(&cli.path("t"), &scripted(&script)[1]);
        let (_, errors) = cli.expect(1, "soak --pack t --mode arena --hours 0.02 --reloads 0 --seed 7");
        [fault, "--seed 7", "t:arena", "The mix was base + t."]
            .iter()
            .for_each(|part| assert_contains(&errors, part));
        assert!(Replay::open(&cli.path("soak.replay")).unwrap().ticks() >= 50);
    }
}

/// Makes the next tick panic. Returns what the player is told, the report, and the replay.
fn crash(live: &mut Live) -> (String, String, Replay) {
    std::mem::forget(live.stage.session.game());
    let crash = Crash::catch(|| live.advance(0.05, SIZE)).err().unwrap();
    let message = live.report_crash(&crash);
    let file = |what: &str| {
        message.lines().find_map(|line| line.strip_prefix(&format!("The {what} is in "))).unwrap()
    };
    assert!(std::path::Path::new(file("report")).starts_with(live.profile.home.crashes()));
    let (report, replay) = (fs::read_to_string(file("report")), Replay::open(file("replay").as_ref()));
    (message, report.unwrap(), replay.unwrap())
}

#[track_caller]
fn assert_leads_to(replay: Replay, live: &Live) {
    let (mut playback, mut session) = Playback::start(replay).unwrap();
    playback.seek(&mut session, live.stage.session.world().tick).unwrap();
    assert_eq!(session.hash(), live.stage.session.hash());
}

#[test]
fn a_panic_leaves_a_report_and_a_replay_that_ends_with_the_fatal_tick() {
    let cli = Cli::new();
    let mut window = cli.play("campaign");
    window.tap("space");
    window.pass(2.0);
    let tick = window.stage.session.world().tick;
    let (_, report, replay) = crash(&mut window);
    for part in ["borrowed", "mod.rs:", "base:campaign", &format!("tick: {tick}")] {
        assert_contains(&report, part);
    }
    // A frame is `12: step_seats` or `12: a::path::step_seats`, depending on the debug information.
    let mut frames = report.lines().filter_map(|line| line.trim_start().split_once(": "));
    let is_step = |name: &str| name.rsplit("::").next() == Some("step_seats");
    assert!(frames.any(|(number, name)| number.parse::<u32>().is_ok() && is_step(name)), "{report}");
    assert_eq!(replay.ticks(), tick + 1);
    assert_leads_to(replay, &window);
}

#[test]
fn a_panic_in_the_studio_leaves_the_replay_and_the_unsaved_level() {
    let mut studio = TestStudio::new();
    studio.pass(1.0);
    studio.click("Level/Ice");
    studio.drag(egui::PointerButton::Primary, &[studio.cell(1, 2)]);
    studio.deck().playing = true;
    let (message, _, replay) = crash(&mut studio.live);
    assert_contains(&message, "The unsaved level is in");
    assert_contains(&studio.read("levels/one.unsaved-1.toml~"), "1ii...i1");
    assert!(replay.ticks() > 100);
    assert_leads_to(replay, &studio.live);
}

#[test]
fn sound_starts_when_a_device_appears_and_again_after_it_has_been_lost() {
    static PLUGGED_IN: AtomicBool = AtomicBool::new(false);
    let (cli, mut now) = (Cli::new(), Instant::now());
    let mut window = cli.title("campaign");
    let mut output = Output::new(|| PLUGGED_IN.load(Ordering::Relaxed).then(Mixer::offline), now);
    // This lets a second pass. It returns `None` if there is no mixer, and otherwise whether there was any sound.
    let mut pass_a_second = |device_takes_samples: bool| {
        now += Duration::from_secs(1);
        let mixer = output.mixer(now)?;
        window.sound(mixer);
        let frames = if device_takes_samples { Offline::RATE as usize / 10 } else { 0 };
        Some(mixer.render(frames).iter().any(|&sample| sample != 0.0))
    };
    for _ in 0..2 {
        assert!((0..10).all(|_| pass_a_second(true).is_none()));
        PLUGGED_IN.store(true, Ordering::Relaxed);
        eventually("the music", || pass_a_second(true).filter(|&heard| heard));
        PLUGGED_IN.store(false, Ordering::Relaxed);
        assert!((0..10).all(|_| pass_a_second(true).is_some()));
        assert!((0..10).any(|_| pass_a_second(false).is_none()));
    }
}
