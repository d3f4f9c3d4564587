//! The mix, rendered offline through kira.

use std::collections::BTreeSet;

use rebote::app::{Assets, Driver, Stage};
use rebote::audio::{Bank, Mixer, Note, Offline, Volumes};
use rebote::session::{Bot, Options, Session, Skill};

use crate::support::{Cli, base, start};

const RATE: usize = Offline::RATE as usize;

fn note(sound: &str) -> Note {
    Note { sound: sound.to_owned(), pan: 0.0, pitch: 0.0, volume: 1.0 }
}

fn mix_notes(bank: &Bank, notes: impl IntoIterator<Item = Note>) -> Vec<f32> {
    let mut mixer = Mixer::offline();
    notes.into_iter().for_each(|note| mixer.play(bank, &note));
    mixer.render(RATE / 2)
}

pub fn mix(bank: &Bank, sounds: &[&str]) -> Vec<f32> {
    mix_notes(bank, sounds.iter().map(|sound| note(sound)))
}

pub fn peak<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f32 {
    samples.into_iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The frequency of the left channel's first tenth of a second, found by counting its rises through zero.
fn hertz(samples: &[f32]) -> usize {
    let left: Vec<_> = samples.iter().step_by(2).take(RATE / 10).collect();
    10 * left.windows(2).filter(|pair| *pair[0] <= 0.0 && *pair[1] > 0.0).count()
}

fn bank(script: &str, files: &[(&str, Vec<u8>)]) -> Bank {
    let mut packs = crate::support::scripted(script);
    packs[1].contents.extend(files.iter().map(|(path, bytes)| ((*path).to_owned(), bytes.as_slice().into())));
    let assets = Assets::load(&start(&packs, "arena").game().rules, &packs[0]).unwrap();
    assert_eq!(assets.problems, []);
    assets.sounds
}

#[test]
fn a_won_and_a_lost_game_make_each_of_their_sounds() {
    let mut heard = BTreeSet::new();
    for skill in [Skill::Expert, Skill::Idle] {
        let options = Options { level: 3, one_level: true, ..Options::default() };
        let mut stage =
            Stage::new(Session::start(&[base()], &options).unwrap(), Driver::Bot(Bot::new(skill, 1).into()));
        while stage.session.outcome().is_none() {
            stage.advance_one_tick();
            heard.extend(stage.scene.notes.drain(..).map(|note| note.sound));
        }
    }
    let (bank, mut mixes) = (bank("", &[]), Vec::new());
    for name in [
        "paddle_hit",
        "wall_hit",
        "brick_hit",
        "brick_broken",
        "collected",
        "life_lost",
        "level_cleared",
        "game_won",
        "game_over",
    ] {
        let id = format!("base:{name}");
        assert!(heard.contains(&id), "{id} never played");
        let samples = mix(&bank, &[&id]);
        assert!((0.1..0.6).contains(&peak(&samples)), "{id} peaks at {}", peak(&samples));
        assert!(!mixes.contains(&samples), "{id} sounds like another");
        mixes.push(samples);
    }
    assert_eq!(peak(&mix(&bank, &[])), 0.0);
}

#[test]
fn a_note_has_its_pitch_its_side_and_its_end() {
    let bank = bank("game.sound('a', { tones = { { pitch = 440, length = 0.2 } } })", &[]);
    let plain = mix(&bank, &["t:a"]);
    assert_eq!(hertz(&plain), 440);
    assert_eq!(peak(&plain[RATE / 2..]), 0.0);
    let high_left = mix_notes(&bank, [Note { pitch: 12.0, pan: -0.8, ..note("t:a") }]);
    assert_eq!(hertz(&high_left), 880);
    assert!(peak(high_left.iter().step_by(2)) > 2.0 * peak(high_left.iter().skip(1).step_by(2)));
}

/// A WAV file with a quarter of a second at 200 Hz.
fn wav() -> Vec<u8> {
    let mut wav = std::io::Cursor::new(Vec::new());
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 8_000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::new(&mut wav, spec).unwrap();
    (0..2_000).for_each(|n| {
        writer.write_sample((8_000.0 * (f64::from(n) * std::f64::consts::TAU / 40.0).sin()) as i16).unwrap()
    });
    writer.finalize().unwrap();
    wav.into_inner()
}

/// A second of a sine at 300 Hz.
pub const OGG: &[u8] = include_bytes!("../fixtures/300-hz.ogg");

#[test]
fn wav_and_ogg_files_play_and_take_the_place_of_a_synthesised_sound() {
    let files = [("assets/sounds/a.wav", wav()), ("assets/sounds/b.ogg", OGG.to_vec())];
    let bank = bank("game.sound('a', { tones = { { pitch = 440 } } })", &files);
    assert_eq!(hertz(&mix(&bank, &["t:a"])), 200);
    assert!(hertz(&mix(&bank, &["t:b"])[RATE / 5..]).abs_diff(300) <= 10);
}

#[test]
fn music_loops_until_it_is_changed_or_stopped() {
    let bank = bank(
        "game.sound('drone', { tones = { { pitch = 500, length = 0.2 } } })",
        &[("assets/music/theme.ogg", OGG.to_vec())],
    );
    let mut mixer = Mixer::offline();
    for (track, pitch) in [("t:theme", 300), ("t:drone", 500)] {
        mixer.set_music(&bank, Some(track));
        // A file is decoded on another thread, so the mix waits for it.
        for _ in 0..30 {
            crate::support::eventually(track, || {
                let samples = mixer.render(RATE / 10);
                (peak(&samples) > 0.02 && hertz(&samples).abs_diff(pitch) <= 10).then_some(())
            });
        }
    }
    mixer.set_music(&bank, None);
    assert_eq!(peak(&mixer.render(2 * RATE)[2 * RATE..]), 0.0);
}

#[test]
fn a_thousand_hits_at_once_do_not_clip() {
    let (bank, mut mixer) = (bank("", &[]), Mixer::offline());
    let sounds = [
        "brick_broken",
        "brick_hit",
        "paddle_hit",
        "wall_hit",
        "clank",
        "life_lost",
        "collected",
        "game_won",
    ];
    let mut loudest: f32 = 0.0;
    for _frame in 0..60 {
        sounds.iter().cycle().take(1000).for_each(|sound| mixer.play(&bank, &note(&format!("base:{sound}"))));
        loudest = loudest.max(peak(&mixer.render(RATE / 60)));
    }
    assert!((0.2..0.95).contains(&loudest), "{loudest}");
}

#[test]
fn a_score_plays_its_notes_in_time_and_loops() {
    let part = "{ notes = 'A4 . | E5 .', step = 1, sustain = 1, release = 0.01 }";
    let (bank, mut mixer) =
        (bank(&format!("game.track('tune', {{ tempo = 60, parts = {{ {part} }} }})"), &[]), Mixer::offline());
    mixer.set_music(&bank, Some("t:tune"));
    for expected in [Some(440), None, Some(660), None, Some(440)] {
        let second = mixer.render(RATE);
        let end = &second[2 * RATE * 8 / 10..];
        assert!(
            expected.map_or(peak(end) < 0.02, |pitch| peak(end) > 0.08 && hertz(end).abs_diff(pitch) <= 10),
            "{expected:?}: {}",
            peak(end)
        );
    }
}

#[test]
fn a_wrong_note_is_named_with_its_line() {
    let packs = crate::support::scripted(
        "game.track('tune', { tempo = 60,\n parts = { { notes = 'C4' }, { notes = 'C4 H4' } } })",
    );
    let problem = crate::support::first_problem(&packs, "campaign");
    assert_eq!(problem.line, Some(2));
    crate::support::assert_contains(&problem.message, "part 2, step 2: `H4` is not a note");
}

#[test]
fn each_track_is_its_own_and_all_are_about_as_loud_and_leave_room_for_the_effects() {
    let (cli, mut lengths) = (Cli::new(), BTreeSet::new());
    for track in ["shallows", "foundry", "grove", "clockwork", "rift", "carnival", "boss", "menu"] {
        let levels = &cli.json(0, &format!("mix {track} --seconds 20 --out a.wav"))[0];
        assert!(
            (-32.0..-24.0).contains(&levels["rms_db"].as_f64().unwrap())
                && levels["peak_db"].as_f64().unwrap() < -8.0,
            "{track}: {levels}"
        );
        assert!(lengths.insert(std::fs::read(cli.path("a.wav")).unwrap()), "{track} sounds like another");
    }
}

#[test]
fn a_combo_rises_in_pitch_and_a_break_is_heard_on_its_own_side() {
    let script = "game.rule('r', { on = { tick = function(ctx)
        ctx:break_brick(ctx:add_brick('one_hit', ctx.tick % 2 == 0 and 1 or 12, 10)) end } })";
    let packs = [base(), crate::support::pack("t", &[("scripts/init.lua", script)])];
    let mut stage = Stage::new(start(&packs, "campaign"), Driver::Person);
    let notes = [(); 4].map(|()| {
        stage.advance_one_tick();
        stage
            .scene
            .notes
            .drain(..)
            .find(|note| note.sound == "base:brick_broken")
            .map(|note| (note.pitch, note.pan > 0.0))
            .unwrap()
    });
    assert_eq!(notes, [(0.0, true), (2.0, false), (4.0, true), (7.0, false)]);
}

#[test]
fn the_volumes_are_separate_and_a_paused_game_is_silent() {
    let bank = bank("", &[]);
    let heard = |music, effects, track: Option<&str>| {
        let mut mixer = Mixer::offline();
        mixer.set_volumes(Volumes { music, effects });
        mixer.render(RATE / 4);
        mixer.set_music(&bank, track);
        track.is_none().then(|| mixer.play(&bank, &note("base:paddle_hit")));
        peak(&mixer.render(2 * RATE))
    };
    let music = Some("base:boss");
    assert!(heard(1.0, 0.0, music) > 0.05 && heard(0.0, 1.0, music) == 0.0 && heard(1.0, 0.0, None) < 1e-6);
    assert!((heard(0.0, 0.5, None) / heard(0.0, 1.0, None) - 0.25).abs() < 0.01);

    let (mut window, mut mixer) = (Cli::new().title("campaign"), Mixer::offline());
    for (keys, audible) in
        [("down up", true), ("enter", true), ("escape", false), ("escape", true), ("m", false)]
    {
        window.tap(keys);
        window.sound(&mut mixer);
        assert_eq!(peak(&mixer.render(3 * RATE)[4 * RATE..]) > 0.01, audible, "{keys}");
    }
}
