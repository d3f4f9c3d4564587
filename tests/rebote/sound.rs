//! The mix, rendered offline through kira.

use std::collections::BTreeSet;

use kira::backend::{Backend, Renderer};
use rebote::app::{Assets, Driver, Stage};
use rebote::audio::{Bank, Mixer, Note};
use rebote::session::{Bot, Skill};

use crate::support::{base, start};

const RATE: usize = 48_000;

struct Offline(Option<Renderer>);

impl Backend for Offline {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// Left and right samples in turn.
fn render(mixer: &mut Mixer<Offline>, frames: usize) -> Vec<f32> {
    let (renderer, mut samples) = (mixer.backend().0.as_mut().unwrap(), vec![0.0; 2 * frames]);
    renderer.on_start_processing();
    renderer.process(&mut samples, 2);
    samples
}

fn note(sound: &str) -> Note {
    Note { sound: sound.to_owned(), pan: 0.0, pitch: 0.0, volume: 1.0 }
}

fn mix_notes(bank: &Bank, notes: impl IntoIterator<Item = Note>) -> Vec<f32> {
    let mut mixer = Mixer::<Offline>::with_backend(()).unwrap();
    notes.into_iter().for_each(|note| mixer.play(bank, &note));
    render(&mut mixer, RATE / 2)
}

pub fn mix(bank: &Bank, sounds: &[&str]) -> Vec<f32> {
    mix_notes(bank, sounds.iter().map(|sound| note(sound)))
}

pub fn peak<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f32 {
    samples.into_iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Of the left channel's first tenth of a second, by counting its rises through zero.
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
        let mut stage = Stage::new(start(&[base()], "campaign"), Driver::Bot(Bot::new(skill, 1).into()));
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

/// A quarter of a second at 200 Hz.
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
const OGG: &[u8] = include_bytes!("../fixtures/300-hz.ogg");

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
    let mut mixer = Mixer::<Offline>::with_backend(()).unwrap();
    for (track, pitch) in [("t:theme", 300), ("t:drone", 500)] {
        mixer.set_music(&bank, Some(track));
        // A file is decoded on another thread, so the mix waits for it.
        for _ in 0..30 {
            crate::support::eventually(track, || {
                let samples = render(&mut mixer, RATE / 10);
                (peak(&samples) > 0.02 && hertz(&samples).abs_diff(pitch) <= 10).then_some(())
            });
        }
    }
    mixer.set_music(&bank, None);
    assert_eq!(peak(&render(&mut mixer, 2 * RATE)[2 * RATE..]), 0.0);
}

#[test]
fn a_thousand_hits_at_once_do_not_clip() {
    let (bank, mut mixer) = (bank("", &[]), Mixer::<Offline>::with_backend(()).unwrap());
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
        loudest = loudest.max(peak(&render(&mut mixer, RATE / 60)));
    }
    assert!((0.2..0.95).contains(&loudest), "{loudest}");
}
