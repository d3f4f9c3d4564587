//! Fuzz targets for the files that people write, such as levels, manifests and settings.

use std::cell::RefCell;
use std::fs;

use rebote::pack::{
    Argument, Files, Kind, LOOSE_LEVELS, Pack, Problem, Source, Translations, cells_of, decode, load_order,
    reference, zip_up,
};
use rebote::script::Scripts;
use rebote::session::{Options, Session};
use rebote::store::{Fault, Home, Value};

use super::dice::Dice;
use super::games::{base, play};

const MANIFEST: &str = "id = 'a'\nversion = '1.2.0'\napi = 1\n";

pub fn files(files: &[(&str, &[u8])], loose: bool) -> Files {
    let contents = files.iter().map(|&(path, bytes)| (path.to_owned(), bytes.into())).collect();
    Files { origin: String::new(), contents, loose }
}

/// Formats the first few problems, since quoting a line of source can panic too.
pub fn show<'a>(problems: impl IntoIterator<Item = &'a Problem>) {
    problems.into_iter().take(4).for_each(|problem| drop(problem.report(false)));
}

/// Reads a file of levels, writes them as the editor and `convert` would, and plays the first.
pub fn levels(name: &str, bytes: &[u8]) -> bool {
    thread_local! {
        static SCRIPTS: RefCell<Scripts> = RefCell::new(Scripts::load(&[base()]).ok().unwrap().0);
        static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
    }
    let loose = files(&[(&format!("levels/{name}"), bytes)], true);
    let playable = SCRIPTS.with_borrow_mut(|scripts| {
        scripts.set_loose_levels(Some(loose.clone())).map_err(|problem| show([&problem])).ok()?;
        let rules = &scripts.rules;
        show(&rules.set_problems);
        let level = *rules.levels_of(LOOSE_LEVELS).first()?;
        let field = rules.mode(&rules.suited_mode().unwrap_or("base:campaign".into()))?.field();
        level.check_fit(field).map_err(|problem| show([&problem])).ok()?;
        let mut cells = cells_of(&level.plan);
        cells.insert((1, -1), ("base:one_hit".into(), None));
        drop((level.to_toml(), rules.redraw_level(level, &cells, field)));
        Some(())
    });
    if playable.is_some() {
        let session =
            SESSION.take().unwrap_or_else(|| Session::start(&[base()], &Options::default()).unwrap());
        let started =
            session.start_another_on(Some(loose), &Options { mode: String::new(), ..Options::default() });
        SESSION.set(started.ok().map(|mut session| (play(&mut session, &mut Dice(&[]), 3), session).1));
    }
    playable.is_some()
}

pub fn own_levels() -> Vec<Vec<u8>> {
    let base = base();
    let odd = "cell = [20, 10]\ngap = 1\nleft = 5\ntop = 9\nmode = 'campaign'\nbricks = ['1a', '']\n\
        [legend]\na = { brick = 'one_hit', color = '#123456' }\n[grids]\nb = 'x'\n[data]\nc = ['d']\ne = 1.5";
    base.of(Kind::LEVELS)
        .step_by(8)
        .map(|(path, _)| base.contents[path].to_vec())
        .chain([odd.into()])
        .collect()
}

pub fn sets() -> Vec<Vec<u8>> {
    let level = |bricks: &str, bonus: &str| {
        format!("Level:\nAn author\nA name\nBricks:\n{}Bonus:\n{}", bricks.repeat(18), bonus.repeat(18))
    };
    let set =
        format!("Version: 1.0\n{}{}", level("dEa#@x*!.v....\n", "g+-lb.........\n"), level("d\n", "\n"));
    vec![set.encode_utf16().flat_map(u16::to_le_bytes).collect(), set.into()]
}

pub fn scripts() -> Vec<Vec<u8>> {
    ["// a\nLevels = [ { name: 'é\\n', bricks: ['', \"0110\",], n: 1 }, /* b */ { bricks: ['3'], x: {} } ];\nf()"]
        .map(Vec::from)
        .into()
}

/// A PNG's checksums would reject nearly every change, so bytes that are not a PNG are made into a valid one.
pub fn picture(bytes: &[u8]) -> bool {
    levels(
        "a.png",
        &if bytes.starts_with(b"\x89") { bytes.to_vec() } else { png_of(bytes).unwrap_or_default() },
    )
}

fn png_of(bytes: &[u8]) -> Option<Vec<u8>> {
    let (mut dice, mut png) = (Dice(bytes), Vec::new());
    let (width, height) = (1 + dice.below(1100), 1 + dice.below(16));
    let (width, height) = if dice.one_in(2) { (height, width) } else { (width, height) };
    let color = png::ColorType::from_u8(*dice.pick(&[0, 2, 3, 4, 6]))?;
    let depth = *dice.pick(&[8, 1, 2, 4, 16]);
    let mut encoder = png::Encoder::new(&mut png, width as u32, height as u32);
    encoder.set_color(color);
    encoder.set_depth(png::BitDepth::from_u8(depth)?);
    encoder.set_palette((0..3 * dice.below(20)).map(|n| n as u8).collect::<Vec<_>>());
    if dice.one_in(2) {
        encoder.set_trns(dice.0[..dice.0.len().min(6)].to_vec());
    }
    let length = (width * color.samples() * usize::from(depth)).div_ceil(8) * height;
    let pixels: Vec<_> = dice.0.iter().copied().chain([0]).cycle().take(length).collect();
    encoder.write_header().ok()?.write_image_data(&pixels).ok()?;
    Some(png)
}

pub fn pictures() -> Vec<Vec<u8>> {
    let choices = b"\0\x08\x04\0\x04\0\x01\0some pixels\xff\xff";
    vec![png_of(choices).unwrap(), choices.into()]
}

/// Reads the bytes as a link's code. Its checksum would reject nearly every change, so bytes that start with a zero
/// are made into a valid one.
pub fn level_code(bytes: &[u8]) -> bool {
    let code = match bytes {
        // A length of at most two bytes keeps the text, and so the time, short.
        [0, high, low, rest @ ..] => code_of(&[&[*high, low & 0x7f], rest].concat()),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let read = Source::Levels(format!("https://example.org/?code={code}").into()).read();
    read.map_err(|problem| show([&problem])).is_ok_and(|files| {
        let (path, text) = files.contents.first_key_value().unwrap();
        let name = path.strip_prefix("levels/").unwrap();
        assert!(!name.contains(['/', '\\', ':']) && !Source::ignores(name), "{name:?} is no safe name");
        levels(name, text)
    })
}

/// A code with a right length and checksum round any payload.
pub fn code_of(payload: &[u8]) -> String {
    let symbols: Vec<_> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let digits = |number: u64, count: u32| -> String {
        (0..count).rev().map(|place| symbols[(number / 62_u64.pow(place) % 62) as usize]).collect()
    };
    let block = |block: &[u8]| {
        let number = block.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
        digits(number, (11 * block.len() as u32).div_ceil(8))
    };
    let body: String =
        [&crc32fast::hash(payload).to_be_bytes(), payload].concat().chunks(8).map(block).collect();
    format!("REBOTE1{}{body}", digits(body.len() as u64, 3))
}

pub fn level_codes() -> Vec<Vec<u8>> {
    let stored = include_str!("../../fixtures/level-codes-1/codes.txt").lines().take(2);
    stored.map(|line| line.rsplit(' ').next().unwrap().into()).chain([b"\0\x82\x10any bits".into()]).collect()
}

/// Reads the bytes as several manifests, separated by zero bytes.
pub fn manifests(bytes: &[u8]) -> bool {
    let all: Vec<_> =
        bytes.split(|&byte| byte == 0).take(6).map(|text| files(&[("pack.toml", text)], false)).collect();
    let (packs, problems) = load_order(&all);
    show(&problems);
    !packs.is_empty()
}

pub fn manifest_seeds() -> Vec<Vec<u8>> {
    let (b, c) = (MANIFEST.replace("'a'", "'b'"), MANIFEST.replace("'a'", "'c'"));
    let related = "[depends]\nb = '>=1, <2'\n[optional]\nc = '*'\n[conflicts]\nd = '1.0.0-a'";
    vec![
        format!("{MANIFEST}authors = ['é']\n{related}\0{b}optional.c = '1'\0{c}depends.b = '1'").into(),
        b.into(),
    ]
}

/// Reads the bytes as a zip if they start like one, and otherwise as the names of a zip's entries.
pub fn zip(bytes: &[u8]) -> bool {
    let names = String::from_utf8_lossy(bytes);
    let made = || zip_up(names.lines().map(|name| (name, MANIFEST.as_bytes()))).unwrap_or_default();
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, if bytes.starts_with(b"PK") { bytes.to_vec() } else { made() }).unwrap();
    let pack = Source::Zip(file.path().to_owned()).read().and_then(Pack::open);
    for path in pack.iter().flat_map(|pack| pack.files.contents.keys()) {
        assert!(path.split(['/', '\\']).all(|part| !["", ".."].contains(&part)), "{path:?} leads out");
    }
    pack.map_err(|problem| show([&problem])).is_ok()
}

pub fn zips() -> Vec<Vec<u8>> {
    let zip = zip_up([("pack.toml", MANIFEST.as_bytes()), ("scripts/init.lua", b"print(1)")]).unwrap();
    vec![zip, "a/pack.toml\na/levels/é.toml\na\\scripts\\b.lua\n__MACOSX/c\na/README".into()]
}

pub fn translation(bytes: &[u8]) -> bool {
    let pack = files(&[("pack.toml", MANIFEST.as_bytes()), ("assets/locale/en.ftl", bytes)], false);
    let mut words = Translations::default();
    let Ok(names) = words.add(&Pack::open(pack).unwrap()).map_err(|problem| show([&problem])) else {
        return false;
    };
    // A script can hand over any text to be shown.
    let text = String::from_utf8_lossy(bytes);
    words.localise(&text, "en");
    for (name, number) in names.iter().zip([1.0, -0.5, 1e300, 2e19].into_iter().cycle()) {
        let arguments = [("n".to_owned(), Argument::Number(number)), ("t".to_owned(), name.clone().into())];
        words.localise(&reference(&format!("a:{name}"), "", &arguments), "es");
    }
    true
}

pub fn translations() -> Vec<Vec<u8>> {
    let text = "# \u{e000}a:b\u{e001}\u{e001}n#1.0\u{e002}\n-term = é { $t }\na = { -term(t: \"\\u00e9\") } { b }\n  \
        .more = { NUMBER($n, minimumFractionDigits: 2) } { 1.50 }\nb = { $n ->\n  [one] One\n  [2.0] Two\n *[other] { $n }\n}\n\
        c = { b }{ a.more }\nd = { b }\ne = { b }";
    vec![text.into()]
}

/// Whatever the file held, a change from a menu must be there afterwards.
pub fn settings(bytes: &[u8]) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let (home, mut file_errors, value) = (Home::at(folder.path().to_owned()), Vec::new(), Value::Number(30));
    fs::write(home.settings_path(), bytes).unwrap();
    home.settings(decode, &mut file_errors);
    let accepted = file_errors.is_empty();
    home.store_setting(decode, "sound", "music", Some(&value), &mut file_errors);
    if file_errors.iter().all(|trouble| trouble.fault != Fault::Newer) {
        assert_eq!(home.settings(decode, &mut file_errors).find("sound", "music"), Some(&value));
    }
    accepted
}

pub fn settings_files() -> Vec<Vec<u8>> {
    [
        "format = 1\n[sound]\nmusic = 50 # a\n[keys]\nleft = ['a',\n'b']\n[options]\n'a:b' = 1.5\n[actions]\nc = []",
        "sound = { music = 1 }\ndisplay.vsync = 3\n[player\nname = 'é\n[[keys]]",
    ]
    .map(Vec::from)
    .into()
}
