//! Sound files as programs really write them, and the limit on their length.

use std::fs;

use rebote::app::Assets;
use rebote::pack::Files;
use rebote::script::Scripts;

use crate::sound::{OGG, mix, peak};
use crate::support::{Cli, assert_contains, base, pack, write_files};

/// A WAV file of 8-bit samples, in which each channel has a square wave.
fn wav(rate: u32, channels: u16, frames: usize) -> Vec<u8> {
    let samples: Vec<u8> =
        (0..frames * usize::from(channels)).map(|n| if n / 60 % 2 == 0 { 64 } else { 192 }).collect();
    let (length, frame) = (samples.len() as u32, channels.to_le_bytes());
    let format = [
        &[1, 0],
        &frame[..],
        &rate.to_le_bytes(),
        &(rate * u32::from(channels)).to_le_bytes(),
        &frame,
        &[8, 0],
    ];
    [
        &b"RIFF"[..],
        &(36 + length).to_le_bytes(),
        b"WAVEfmt \x10\0\0\0",
        &format.concat(),
        b"data",
        &length.to_le_bytes(),
        &samples,
    ]
    .concat()
}

fn with_files(mut pack: Files, files: &[(&str, &[u8])]) -> Files {
    pack.contents.extend(files.iter().map(|&(path, bytes)| (path.to_owned(), bytes.into())));
    pack
}

fn assets(packs: impl IntoIterator<Item = Files>) -> Assets {
    let packs: Vec<_> = [base()].into_iter().chain(packs).collect();
    let (scripts, problems) = Scripts::load(&packs).ok().unwrap();
    assert_eq!(problems, []);
    Assets::load(&scripts.rules, &packs[0]).unwrap()
}

#[test]
fn a_wav_that_was_written_to_a_pipe_plays_like_any_other() {
    let clean = wav(8_000, 1, 2_000);
    let piped = |start: &[u8], whole: u32, data: u32, end: &[u8]| {
        [start, &whole.to_le_bytes(), &clean[8..40], &data.to_le_bytes(), &clean[44..], end].concat()
    };
    let forms = [
        ("clean", clean.clone()),
        ("sox", piped(b"RIFF", 0x7fff_f024, 0x7fff_f000, b"")),
        ("ffmpeg", piped(b"RIFF", u32::MAX, u32::MAX, b"")),
        ("arecord", piped(b"RIFF", 0x8000_0024, 0x8000_0000, b"")),
        ("gstreamer", piped(b"RIFF", 0x7fff_0024, 0x7fff_0000, b"LIST\x04\0\0\0INFO")),
        ("zeros", piped(b"RIFF", 0, 0, b"")),
        ("header_only", piped(b"RIFF", 36, 0, b"")),
        ("rf64", piped(b"RF64", u32::MAX, u32::MAX, b"")),
    ];
    let mut files = pack("t", &[]);
    for (name, bytes) in &forms {
        let (sound, track) = (format!("assets/sounds/{name}.wav"), format!("assets/music/{name}_track.wav"));
        files = with_files(files, &[(&sound, bytes), (&track, bytes)]);
    }
    let Assets { sounds, problems, .. } = assets([files]);
    assert_eq!(problems, []);
    let expected = mix(&sounds, &["t:clean"]);
    assert!(peak(&expected) > 0.1);
    for (name, _) in forms {
        assert!(mix(&sounds, &[&format!("t:{name}")]) == expected, "{name}");
        assert_eq!(sounds.seconds(&format!("t:{name}_track")), Some(0.25), "{name}");
    }
}

#[test]
fn each_pack_has_five_minutes_of_sounds_at_any_sample_rate() {
    let with_sound = |id, rate: u32, seconds: u32| {
        with_files(pack(id, &[]), &[("assets/sounds/a.wav", &wav(rate, 1, (rate * seconds) as usize))])
    };
    let chords = "for n = 1, 15 do local tone = { pitch = 99, length = 4, wave = 'saw' } \
        game.sound('s' .. n, { tones = { tone, tone, tone, tone, tone, tone } }) end";
    let packs =
        [with_sound("full", 48_000, 300), with_sound("studio", 96_000, 160), with_sound("over", 48_000, 301)];
    let Assets { sounds, problems, .. } =
        assets(packs.into_iter().chain([pack("chords", &[("scripts/init.lua", chords)])]));
    assert_eq!(
        ["full:a", "studio:a", "over:a"].map(|id| sounds.seconds(id)),
        [Some(300.0), Some(160.0), None]
    );
    assert_eq!(problems.len(), 1, "{problems:?}");
    assert_contains(
        &problems[0].to_string(),
        "over/assets/sounds/a.wav: a pack's sounds can last five minutes",
    );
}

#[test]
fn a_compressed_wav_is_named_by_its_codec() {
    let mut adpcm = wav(8_000, 1, 100);
    adpcm[20] = 0x11;
    let problems = assets([with_files(pack("t", &[]), &[("assets/sounds/a.wav", &adpcm)])]).problems;
    assert_contains(&problems[0].message, "compressed with ADPCM; save it as a PCM WAV");
}

#[test]
fn mix_measures_a_music_file_alone_and_in_a_game() {
    let cli = Cli::new();
    let script = "game.mode('quiet', { closed = true, levels = { 'base:shallows/sunrise' }, \
        on = { level_started = function(ctx) ctx:music('theme') end } })";
    let files = [("assets/music/theme.ogg", OGG), ("assets/music/surround.wav", &wav(8_000, 6, 4_000))];
    write_files(&cli.path("t"), &with_files(pack("t", &[("scripts/init.lua", script)]), &files));
    let measure = |what: &str| {
        let line = cli.json(0, &format!("mix {what} --pack t")).remove(0);
        ["seconds", "rms_db"].map(|key| line[key].as_f64().unwrap())
    };
    let ([once, _], [_, looped]) = (measure("theme"), measure("theme --seconds 8 --out a.wav"));
    assert!((once - 1.0).abs() < 0.05 && looped > -40.0, "{once} {looped}");
    assert_eq!(fs::metadata(cli.path("a.wav")).unwrap().len(), 44 + 8 * 48_000 * 4);
    assert_eq!(measure("surround")[0], 0.5);
    assert!(measure("--mode t:quiet --seconds 8")[1] >= looped);
}
