//! Files as people really have them: with accents or control characters in their names, or in the wrong format.

use std::fs;

use glam::UVec2;
use rebote::pack::{Files, Source, zip_up};

use crate::level_sets::{Reader, loose, picture};
use crate::support::{Cli, assert_contains, base, manifest, pack, start, write_files};

const COMPOSED: &str = "monta\u{f1}a";
const DECOMPOSED: &str = "montan\u{303}a";

/// A pack whose files have one spelling in their names, and whose script has another.
fn accented(on_disk: &str, in_script: &str) -> Files {
    let script = format!(
        "game.mode('m', {{ levels = {{ require('{in_script}.level') }} }}) game.require_all('{in_script}')\n\
        game.brick('b', {{ sprite = '{in_script}' }})"
    );
    let (module, level) = (format!("scripts/{on_disk}/level.lua"), format!("levels/{on_disk}.toml"));
    let returns = format!("return '{in_script}'");
    let mut files =
        pack("t", &[("scripts/init.lua", &script), (&module, &returns), (&level, "bricks = '11'")]);
    files.contents.insert(format!("assets/sprites/{on_disk}.png"), picture(UVec2::ONE, |_, _| [9; 4]).into());
    files
}

#[test]
fn a_name_means_the_same_however_its_accents_are_written() {
    for (on_disk, in_script, id) in [
        (DECOMPOSED, COMPOSED, COMPOSED),
        (COMPOSED, DECOMPOSED, COMPOSED),
        (DECOMPOSED, "monta\\u{f1}a", DECOMPOSED),
        // Release 1 loaded these two, and stored progress under these ids.
        (DECOMPOSED, DECOMPOSED, DECOMPOSED),
        (DECOMPOSED, "montan\\u{303}a", DECOMPOSED),
    ] {
        let (cli, files) = (Cli::new(), accented(on_disk, in_script));
        write_files(&cli.path("t"), &files);
        let zip = zip_up(files.contents.iter().map(|(path, bytes)| (path.as_str(), &bytes[..]))).unwrap();
        fs::write(cli.path("t.zip"), zip).unwrap();
        for path in ["t", "t.zip"] {
            let session = start(&[base(), Source::at(&cli.path(path)).read().unwrap()], "t:m");
            assert_eq!(session.world().plan.id.as_deref(), Some(&*format!("t:{id}")));
        }
    }
}

#[test]
fn a_pack_with_decomposed_names_throughout_is_read_as_it_is_and_passes_check() {
    let (cli, files) = (Cli::new(), accented(DECOMPOSED, DECOMPOSED));
    write_files(&cli.path("t"), &files);
    assert_eq!(Source::at(&cli.path("t")).read().unwrap().contents, files.contents);
    assert_eq!(cli.json(0, "check t --json")[0]["problems"], serde_json::json!([]));
}

const JPEG: &[u8] = b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01";
const MP3: &[u8] = b"ID3\x04\0\0\0\0\0\0\xff\xfb\x90\0";

fn ogg_with(first_packet: &[u8]) -> Vec<u8> {
    [&b"OggS\0\x02"[..], &[0; 20], &[1, first_packet.len() as u8], first_packet].concat()
}

#[test]
fn a_level_in_the_wrong_format_is_named_with_what_to_use() {
    let mut reader = Reader::new();
    for (name, bytes, message) in [
        ("a.jpg", JPEG, "a.jpg error this is not a PNG, but a JPEG picture; save it as a PNG"),
        ("a.png", JPEG, "a.png error this is not a PNG, but a JPEG picture"),
        ("a.gif", b"GIF89a\x01\0\x01\0", "but a GIF picture; save it as a PNG"),
        ("a", b"RIFF\x24\0\0\0WEBPVP8 ", "but a WEBP picture"),
        (
            "a.toml",
            b"{\\rtf1\\ansi bricks = '11'}",
            "this is not a level, but an RTF file; a level is a TOML file",
        ),
        ("levels.js", b"<!DOCTYPE html>\n<html></html>", "but an HTML file"),
        ("a.tmx", b"<?xml version=\"1.0\"?><map/>", "but an XML file"),
        (
            "a.csv",
            b"1,1,0\n0,1,1\n",
            "this is not an LBreakout set, a .js, a .json or a PNG, so it was read as TOML",
        ),
        ("a.toml", b"BMP = 1", "a.toml:1:1 error unknown field `BMP`"),
    ] {
        assert_contains(&reader.read(loose(name, bytes)).1[0], message);
    }
}

#[test]
fn what_pasting_leaves_in_a_file_is_named() {
    let mut reader = Reader::new();
    for (text, cause) in [
        ("bricks =\u{a0}'1'", "U+00A0 is not an ordinary space"),
        ("name = “Hola”\nbricks = '1'", "“ is a curly quote"),
        ("```toml\nbricks = '1'\n```", "which are Markdown"),
        ("\n", "the file is empty"),
    ] {
        assert_contains(&reader.read(loose("a.toml", text)).1[0], cause);
    }
}

#[test]
fn a_sound_or_a_sprite_in_the_wrong_format_is_named_with_what_to_use() {
    let long = |megabytes: usize| [MP3, &vec![0; megabytes << 20]].concat();
    let plays_theme = "game.mode('m', { levels = { 'base:shallows/sunrise' }, \
        on = { level_started = function(ctx) ctx:music('theme') end } })";
    for (status, script, path, bytes, message) in [
        (0, "", "assets/music/theme.mp3", long(5), "but MP3 audio; convert it to Ogg Vorbis (.ogg) or WAV"),
        (1, "", "assets/music/theme.mp3", long(33), "but MP3 audio; convert it to Ogg Vorbis (.ogg) or WAV"),
        (
            1,
            plays_theme,
            "assets/music/theme.mp3",
            long(5),
            "unknown track `theme`; Rebote does not read `assets/music/theme.mp3`",
        ),
        (1, "", "assets/music/a.ogg", ogg_with(b"OpusHead\x01\x02"), "but Ogg Opus audio; convert it"),
        (1, "", "assets/sounds/a.ogg", ogg_with(b"\x7fFLAC\x01\0"), "but Ogg FLAC audio"),
        (1, "", "assets/sounds/a.wav", long(0), "but MP3 audio"),
        (1, "", "assets/sounds/a.wav", b"RIFX\0\0\0\x04WAVE".to_vec(), "it is big-endian (RIFX)"),
        (1, "", "assets/sprites/a.png", JPEG.to_vec(), "but a JPEG picture; save it as a PNG"),
        (0, "", "assets/sprites/a.jpg", JPEG.to_vec(), "but a JPEG picture; save it as a PNG"),
        (0, "", "levels/a.js", b"[]".to_vec(), "which `rebote convert` makes"),
    ] {
        let (cli, mut files) = (Cli::new(), pack("t", &[("scripts/init.lua", script)]));
        files.contents.insert(path.to_owned(), bytes.into());
        write_files(&cli.path("t"), &files);
        assert_contains(&cli.expect(status, "check t").1, message);
    }
}

#[test]
fn a_photograph_converts_to_a_level_that_can_be_read() {
    let cli = Cli::new();
    let color = |x: u32, y: u32| [(x / 2) as u8, (y / 2) as u8, (100 + x % 2 + 2 * (y % 2)) as u8];
    let png = picture(UVec2::new(480, 360), |x, y| [color(x, y)[0], color(x, y)[1], color(x, y)[2], 255]);
    fs::write(cli.path("photo.png"), png).unwrap();
    assert_contains(&cli.expect(0, "convert photo.png --out photo.toml").1, "so they were rounded a little");
    let (plans, problems) = Reader::new().read(Source::Levels(cli.path("photo.toml")).read().unwrap());
    assert_eq!((plans[0].bricks.len(), problems), (480 * 360, vec![]));
    for brick in &plans[0].bricks {
        let (rounded, exact) = (brick.color.unwrap().0, color(brick.column as u32, brick.row as u32));
        assert!(rounded.iter().zip(exact).all(|(rounded, exact)| rounded.abs_diff(exact) <= 2), "{brick:?}");
    }
}

#[test]
fn convert_writes_nothing_that_would_be_too_large_to_read() {
    let cli = Cli::new();
    // Each of these bytes takes two in UTF-8.
    fs::write(cli.path("a.toml"), [&b"bricks = '1' # "[..], &vec![0xe9; 3 << 20]].concat()).unwrap();
    assert_contains(
        &cli.expect(1, "convert a.toml --out out").1,
        "nothing was written, because this would be too large",
    );
    assert!(!cli.path("out").exists());
}

#[test]
#[cfg(unix)]
fn no_name_can_forge_a_line_or_send_a_command_to_the_terminal() {
    const IN_TOML: &str = "a\\nforged\\rforged\\u001b[2J\\u009b2J\\u2028\\u202e";
    const RAW: &str = "a\nforged\rforged\x1b[2J\u{9b}2J\u{2028}\u{202e}";
    let cli = Cli::new();
    let manifest = format!(
        "{}name = \"{IN_TOML}\"\ndescription = \"{IN_TOML}\"\nauthors = [\"{IN_TOML}\"]",
        manifest("t")
    );
    let level = format!("name = \"{IN_TOML}\"\nbricks = '1'");
    let files = [
        ("pack.toml", manifest.as_str()),
        ("levels/a.toml", &level),
        ("scripts/init.lua", "game.mode('m', { levels = { 'a' } })"),
        (&format!("scripts/{RAW}.lua"), ""),
        ("tests/a.lua", "test('a\\nforged\\27[2J', function() end)"),
    ];
    let packs = cli.home().packs();
    write_files(&packs.join(RAW), &pack("t", &files));
    write_files(
        &packs.join("id"),
        &pack("id", &[("pack.toml", &manifest.replace("'t'", &format!("\"{IN_TOML}\"")))]),
    );
    write_files(&packs.join("key"), &pack("key", &[("pack.toml", &format!("\"{IN_TOML}\" = 1 # \u{9b}2J"))]));
    fs::write(packs.join(format!("{RAW}.zip")), "").unwrap();
    std::os::unix::fs::symlink(packs.join(RAW), cli.path("t")).unwrap();
    for line in [
        "list",
        "doctor",
        "check t",
        "test t",
        "check home/packs/id",
        "check home/packs/key",
        "balance --pack t --mode t:m --games 1 --trials 0",
        "remove RAW-",
        "sim --mode RAW",
    ] {
        let output =
            cli.command("").args(line.split(' ').map(|word| word.replace("RAW", RAW))).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_contains(&text, "forged");
        let is_unsafe = |c: char| (c.is_control() && c != '\n') || "\u{2028}\u{202e}".contains(c);
        let is_forged = |line: &str| line.trim_start().starts_with("forged");
        assert!(!text.contains(is_unsafe) && !text.lines().any(is_forged), "{line}: {text:?}");
    }
}

#[test]
fn a_pack_has_thirty_two_backdrops_besides_its_shared_file() {
    for (count, status) in [(32, 0), (33, 1)] {
        let (cli, mut files) =
            (Cli::new(), pack("t", &[("shaders/backdrops/_shared.wgsl", "const A = 1.0;")]));
        let shader = b"fn backdrop(point: vec2f) -> vec3f { return vec3f(A); }";
        files.contents.extend((0..count).map(|n| (format!("shaders/backdrops/{n}.wgsl"), shader[..].into())));
        write_files(&cli.path("t"), &files);
        assert_eq!(cli.expect(status, "check t").1.contains("can have 32 backdrops"), status == 1);
    }
}
