//! Exporting a player's files, and importing them on another machine.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use rebote::app::Request;
use rebote::pack::{Library, Source, zip_up};
use rebote::store::{Progress, Score, Scores, Table, Value, setting};
use rebote::ui::Screen;
use serde_json::json;

use crate::support::window::{CHEATS, TestWindow};
use crate::support::{Cli, ROOT, assert_contains, manifest, pack, write_files};

/// Each X earns a coin too.
const PURSE: &str =
    "game.rule('purse', { modes = { 'arena' }, profile = { coins = 0, fastest = 0, hats = {} },
    profile_merge = { fastest = 'min' }, on = { action_pressed = function(ctx, event)
        if event.action == 't:earn' then ctx.profile.coins = ctx.profile.coins + 1 end end } })";
const EVERYTHING: &str = "Imported one score, one replay, one saved game, your progress, 2 packs, 2 level sets, \
    4 settings, ";

type Entries = BTreeMap<String, Vec<u8>>;

fn fixture() -> PathBuf {
    Path::new(ROOT).join("tests/fixtures/exported-1.zip")
}

fn entries_of(zip: &[u8]) -> Entries {
    crate::fuzzing::games::unzipped(zip).into_iter().collect()
}

fn write_zip(path: PathBuf, entries: &Entries) -> PathBuf {
    fs::write(&path, zip_up(entries.iter().map(|(name, bytes)| (name.as_str(), &bytes[..]))).unwrap())
        .unwrap();
    path
}

/// Every file in a folder, by its path there.
fn files_in(folder: &Path) -> Entries {
    let mut files = Entries::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            files.extend(
                files_in(&entry.path()).into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)),
            );
        } else if !name.starts_with('.') {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

fn put(cli: &Cli, name: &str, text: impl ToString) {
    cli.home().write(&cli.path("home").join(name), text.to_string().as_bytes()).unwrap();
}

fn purse(cli: &Cli) -> serde_json::Value {
    let file: serde_json::Value =
        serde_json::from_slice(&fs::read(cli.path("home/profile.json")).unwrap()).unwrap();
    file["packs"]["t"]["profiles"]["purse"].clone()
}

fn put_purse(cli: &Cli, version: &str, purse: serde_json::Value) {
    let pack = json!({ "version": version, "profiles": { "purse": purse } });
    put(cli, "profile.json", json!({ "format": 1, "packs": { "t": pack } }));
}

fn arena_scores(window: &TestWindow) -> Vec<i64> {
    let table = Table { mode: "t:arena".to_owned(), ..Table::default() };
    window.profile.scores.ranked(&table).iter().map(|score| score.score).collect()
}

/// A player who has one of everything, and is paused in a game that has not been saved since its points were earned.
fn player_with_everything() -> (Cli, TestWindow) {
    let cli = Cli::new().with(&format!("{CHEATS} {PURSE}"));
    write_files(&cli.home().packs().join("off"), &pack("off", &[]));
    cli.write_settings(
        "player = { name = 'Ana', mode = 't:arena', packs_off = ['off'] }
        sound.music = 30\nkeys.mute = ['n']\ndisplay.quality = 'low'",
    );
    put(&cli, "progress.json", include_str!("../fixtures/home-1/progress.json"));
    put(&cli, "levels/año.toml", "bricks = '11'");
    put(&cli, "levels/two/a.toml", "bricks = '1'");
    put(&cli, "levels/two/b.toml", "bricks = '111'");
    put_purse(&cli, "1.0.0", json!({ "coins": 0, "fastest": 40, "hats": ["fez"] }));
    let mut window = cli.play("arena");
    window.finish_with(3);
    window.choose("Play again");
    window.tap("x x escape");
    (cli, window)
}

/// Whether a player who had nothing now has all of [`player_with_everything`], with no restart.
fn assert_has_everything(cli: &Cli, mut window: TestWindow, profiles: &str) {
    assert_contains(&window.text(), &format!("{EVERYTHING}{profiles}."));
    let settings = &window.profile.settings;
    assert_eq!((settings.text(setting::NAME), settings.number(setting::MUSIC)), ("Ana".to_owned(), 30));
    assert_eq!([setting::MUTE, setting::PACKS_OFF].map(|list| settings.list(list)), [["n"], ["off"]]);
    assert_eq!(settings.text(setting::QUALITY), "auto");
    assert!(window.profile.progress.of("base:campaign", "base:shallows/sunrise").unlocked);
    assert_eq!(purse(cli), json!({ "coins": 5, "fastest": 40, "hats": ["fez"] }));
    assert_eq!(
        Vec::from_iter(files_in(&cli.home().levels()).keys()),
        ["año.toml", "two/a.toml", "two/b.toml"]
    );
    window.choose("High scores/Ana/Verify");
    window.wait_for_text("✓ Verified");
    window.tap("t");
    window.choose("Continue");
    assert_eq!((window.screen(), window.score()), (Screen::Pause, 200));
}

#[test]
fn everything_goes_from_a_desktop_to_a_browser_and_back() {
    let (cli, mut window) = player_with_everything();
    window.choose("Settings/Export my files");
    let zip = fs::read_dir(cli.path("home/shared")).unwrap().next().unwrap().unwrap().path();
    assert_eq!(window.take_requests(), []);

    let browser = Cli::new();
    let mut page = browser.title("base:campaign");
    page.profile.host.is_browser = true;
    page.open_file(&zip);
    page.choose("Settings/Export my files");
    let [Request::Download { name, bytes }] = &page.take_requests()[..] else { panic!("no download") };
    assert!(name.starts_with("rebote-files-") && !browser.path("home/shared").exists());

    let other = Cli::new();
    fs::write(other.path(name), bytes).unwrap();
    let mut window = other.title("base:campaign");
    window.open_file(&other.path(name));
    assert_has_everything(&other, window, "2 packs' profiles");
}

#[test]
fn the_first_format_imports_whole_and_a_second_import_changes_nothing() {
    let cli = Cli::new();
    let mut window = cli.title("base:campaign");
    window.open_file(&fixture());
    let (before, mut second) = (files_in(&cli.path("home")), cli.title("base:campaign"));
    second.open_file(&fixture());
    assert_contains(&second.text(), "There was nothing new to import.");
    assert!(files_in(&cli.path("home")) == before);
    assert_has_everything(&cli, window, "one pack's profile");
}

#[test]
fn an_unpacked_export_is_a_home_and_a_home_that_was_zipped_by_hand_imports() {
    let cli = Cli::new();
    for (name, bytes) in entries_of(&fs::read(fixture()).unwrap()) {
        cli.home().write(&cli.path("home").join(name), &bytes).unwrap();
    }
    let window = cli.title("arena");
    assert_eq!((arena_scores(&window), window.profile.saves.len()), (vec![300], 1));

    // Such a zip has no index, and can have a pack as a folder.
    write_files(&cli.home().packs().join("t"), &Source::at(&cli.path("home/packs/t.zip")).read().unwrap());
    for name in ["home/packs/t.zip", "home/rebote-files.json"] {
        fs::remove_file(cli.path(name)).unwrap();
    }
    let wrapped = |(name, bytes): (String, Vec<u8>)| {
        [
            (format!("__MACOSX/My files/._{name}"), vec![0; 4]),
            (format!("My files/{name}").replace('/', "\\"), bytes),
        ]
    };
    let other = Cli::new();
    let zip =
        write_zip(other.path("a.zip"), &files_in(&cli.path("home")).into_iter().flat_map(wrapped).collect());
    let mut window = other.title("base:campaign");
    window.open_file(&zip);
    assert_has_everything(&other, window, "one pack's profile");
}

#[test]
fn a_clash_keeps_both_or_the_better() {
    let cli = Cli::new().with(&format!("{CHEATS} {PURSE} -- edited"));
    cli.write_settings("sound.music = 70\nkeys.left = ['n']");
    put(&cli, "levels/año.toml", "bricks = '2'");
    put_purse(&cli, "1.0.0", json!({ "coins": 2, "fastest": 30, "hats": ["cap"] }));
    let theirs = entries_of(&fs::read(fixture()).unwrap());
    let (save, _) = theirs.iter().find(|(name, _)| name.ends_with(".save")).unwrap();
    cli.home().write(&cli.path("home").join(save), include_bytes!("../fixtures/format-1/boss.save")).unwrap();
    let scores: Scores = serde_json::from_slice(&theirs["scores.json"]).unwrap();
    let sample = scores.ranked(scores.tables().next().unwrap())[0];
    for points in 1..=10 {
        let score = Score { id: format!("own-{points}"), score: points, ..sample.clone() };
        cli.home().put_score(score, Some(b"replay"), &mut Vec::new());
    }
    cli.home().update(&mut Vec::new(), |progress: &mut Progress| {
        progress.of_mut("base:campaign", "base:shallows/sunrise").medals.insert("base:swift".to_owned())
    });
    let before = files_in(&cli.path("home"));

    let mut window = cli.play("arena");
    window.open_file(&fixture());
    assert_eq!(arena_scores(&window), [300, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
    assert_eq!(purse(&cli), json!({ "coins": 5, "fastest": 30, "hats": ["fez", "cap"] }));
    assert_eq!(window.profile.progress.of("base:campaign", "base:shallows/sunrise").medals.len(), 2);
    assert!(
        [200, cli.home().read_save(&save[6..save.len() - 5]).unwrap().summary.score]
            .iter()
            .all(|score| window.profile.saves.iter().any(|save| save.score == *score))
    );
    let settings = &window.profile.settings;
    assert_eq!((settings.number(setting::MUSIC), settings.text(setting::NAME)), (70, "Ana".to_owned()));
    assert_eq!(settings.get(setting::MUTE), Value::List(vec!["m".to_owned()]));
    let after = files_in(&cli.path("home"));
    assert_eq!(after["levels/año-2.toml"], theirs["levels/año.toml"]);
    assert!(before.iter().filter(|(name, _)| name.contains('/')).all(|(name, bytes)| after[name] == *bytes));

    window.open_file(&fixture());
    assert_contains(&window.text(), "nothing new");
    assert_eq!(window.screen(), Screen::Game);
}

#[test]
fn a_later_version_replaces_a_pack_and_a_profile_waits_for_its_version() {
    let cli = Cli::new();
    let version = |id: &str, version: &str| {
        zip_up([("pack.toml", manifest(id).replace("1.0.0", version).as_bytes())]).unwrap()
    };
    cli.home().write(&cli.path("home/packs/t.zip"), &version("t", "0.9.0")).unwrap();
    cli.home().write(&cli.path("home/packs/off.zip"), &version("off", "2.0.0")).unwrap();
    put_purse(&cli, "3.0.0", json!({ "coins": 1 }));
    let mut window = cli.title("base:campaign");
    window.open_file(&fixture());
    let installed = Library::at(cli.home().packs()).list().into_iter();
    let versions: Vec<_> = installed.map(|pack| pack.pack.unwrap().manifest.version.to_string()).collect();
    assert_eq!(
        (versions, purse(&cli)),
        (vec!["2.0.0".to_owned(), "1.0.0".to_owned()], json!({ "coins": 1 }))
    );
    window.pass(8.5);
    assert_contains(&window.text(), "Kept your own profile for t.");
}

#[test]
fn another_system_s_key_for_full_screen_stays_behind_unless_it_was_chosen() {
    let cli = Cli::new();
    let mut window = cli.title("base:campaign");
    let own = window.profile.settings.list(setting::TOGGLE_FULL_SCREEN);
    for (key, expected) in [("f", own.clone()), ("f11", own), ("g", vec!["g".to_owned()])] {
        let settings = ("settings.toml".to_owned(), format!("keys.full_screen = ['{key}']").into());
        window.open_file(&write_zip(cli.path("a.zip"), &[settings].into()));
        assert_eq!(window.profile.settings.list(setting::TOGGLE_FULL_SCREEN), expected);
    }
}

#[test]
fn a_zip_that_cannot_be_trusted_is_refused_whole() {
    let cli = Cli::new();
    let mut window = cli.title("base:campaign");
    let (before, entries) = (files_in(&cli.path("home")), entries_of(&fs::read(fixture()).unwrap()));
    let mut refusal_of = |zip: &Path| {
        window.open_file(zip);
        assert!(files_in(&cli.path("home")) == before);
        window.problems()[0].to_string()
    };
    for (name, text, cause) in [
        ("levels/../../out.toml", "", "the entry \"levels/../../out.toml\" leads out of the game's folder"),
        ("C:/out", "", "the entry \"C:/out\" leads out"),
        ("rebote-files.json", "{\"format\": 2}", "a newer Rebote exported these files"),
        ("rebote-files.json", "{", "the entry \"rebote-files.json\" is damaged"),
    ] {
        let mut entries = entries.clone();
        entries.insert(name.to_owned(), text.into());
        assert_contains(&refusal_of(&write_zip(cli.path("a.zip"), &entries)), &format!("a.zip: {cause}"));
    }
    let mut bytes = fs::read(fixture()).unwrap();
    let middle = bytes.len() / 3;
    fs::write(cli.path("cut.zip"), &bytes[..middle]).unwrap();
    assert_contains(&refusal_of(&cli.path("cut.zip")), "cut.zip: this is not a zip file, or it is damaged");
    bytes[middle] ^= 1;
    fs::write(cli.path("a.zip"), bytes).unwrap();
    assert_contains(&refusal_of(&cli.path("a.zip")), "\" is damaged");

    let many = (0..50_000).map(|number| format!("levels/{number}")).chain(["scores.json".to_owned()]);
    let mut zip = zip::ZipWriter::new(fs::File::create(cli.path("a.zip")).unwrap());
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    many.for_each(|name| zip.start_file(name, stored).unwrap());
    zip.finish().unwrap();
    assert_contains(&refusal_of(&cli.path("a.zip")), "over the limit of 50000 files");
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_the_rest_comes() {
    let cli = Cli::new();
    let mut entries = entries_of(&fs::read(fixture()).unwrap());
    entries.insert("progress.json".to_owned(), b"{\"format\": 9}".to_vec());
    entries.extend(["saves/bad.save", "packs/bad.zip"].map(|name| (name.to_owned(), b"junk".to_vec())));
    let mut window = cli.title("base:campaign");
    window.open_file(&write_zip(cli.path("a.zip"), &entries));
    for notice in [
        "one score, one replay, one saved game, 2 packs",
        "Left out saves/bad.save, which is damaged.",
        "Left out progress.json, which a newer Rebote wrote.",
        "Left out packs/bad.zip: this is not a zip file",
    ] {
        assert_contains(&window.text(), notice);
        window.pass(8.2);
    }
    assert!(!files_in(&cli.path("home")).keys().any(|name| name.contains("bad") || name == "progress.json"));
}

#[test]
fn a_zip_cannot_overfill_the_settings_or_bring_packs_and_saves_without_end() {
    let cli = Cli::new();
    cli.write_settings(format!("sound.music = 70\n# {}", "x".repeat(2000)));
    let name = format!("player.name = '{}'\nsound.effects = 10", "x".repeat(127 << 10));
    let mut entries = Entries::from([("settings.toml".to_owned(), name.into())]);
    let fixture = entries_of(&fs::read(fixture()).unwrap());
    let (_, save) = fixture.iter().find(|(name, _)| name.ends_with(".save")).unwrap();
    let pack = |id: &str| zip_up([("pack.toml", manifest(id).as_bytes())]).unwrap();
    entries.extend((0..256).map(|number| (format!("packs/a{number}.zip"), pack("a"))));
    entries.extend((0..256).map(|number| (format!("saves/a{number}.save"), Vec::new())));
    entries.extend([("packs/z.zip".to_owned(), pack("z")), ("saves/z.save".to_owned(), save.clone())]);
    let mut window = cli.title("base:campaign");
    window.open_file(&write_zip(cli.path("a.zip"), &entries));
    assert_contains(&window.text(), "Imported one pack.");
    assert_eq!(cli.title("base:campaign").profile.settings.number(setting::MUSIC), 70);
}
