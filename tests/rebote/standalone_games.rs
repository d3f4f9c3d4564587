//! `rebote export`, and the games that it makes.

use std::fs;
use std::path::Path;
use std::process::Command;

use rebote::app::Live;
use rebote::pack::{Files, zip_up};
use rebote::store::Home;
use rebote::ui::Screen;

use crate::support::window::{CHEATS, TestWindow};
use crate::support::*;

const ICON: &[u8] = include_bytes!("../../packaging/rebote-512.png");
const SECOND_MODE: &str = "game.mode('second', { closed = true, order = 900, \
    next_level = function() return { bricks = '11' } end })";

/// The pack `t` under this name, with the arena and this script.
fn named_pack(name: &str, script: &str) -> Files {
    let mut pack = scripted(script).remove(1);
    let manifest = format!("{}name = {}\n", manifest("t"), serde_json::json!(name));
    pack.contents.insert("pack.toml".to_owned(), manifest.as_bytes().into());
    pack
}

/// A pack `t` that needs the pack `lib`, whose rule takes part in every game of the arena.
fn with_dependency() -> [Files; 2] {
    let needing =
        edited(&named_pack("Deep Frost", CHEATS), "pack.toml", "api = 1", "api = 1\ndepends = { lib = '*' }");
    [needing, pack("lib", &[("scripts/init.lua", SECOND_MODE), ("LICENSE", "Terms of lib")])]
}

impl Cli {
    /// Writes the pack's folder `t`, and exports it to `out`.
    #[track_caller]
    fn export(&self, pack: &Files, options: &str) -> (String, String) {
        write_files(&self.path("t"), pack);
        self.expect(0, &format!("export t --out out {options}"))
    }

    /// The game in a folder, with a home of its own.
    fn exported(&self, folder: &str) -> TestWindow {
        Live::exported(&game_files(&self.path(folder)), Home::at(self.path("player"))).unwrap().into()
    }

    /// An exported program, with the surroundings that `like` has.
    fn exported_program(&self, folder: &str, name: &str, like: &Command) -> Command {
        let program = match std::env::consts::OS {
            "macos" => format!("{name}.app/Contents/MacOS/{name}"),
            _ => format!("{name}{}", std::env::consts::EXE_SUFFIX),
        };
        let mut command = Command::new(self.path(folder).join(program));
        command.args(like.get_args()).current_dir(self.0.path());
        for (key, value) in like.get_envs() {
            match value {
                Some(value) => command.env(key, value),
                None => command.env_remove(key),
            };
        }
        command
    }

    #[track_caller]
    fn run_exported(&self, status: i32, name: &str, line: &str) -> (String, String) {
        finished(status, self.exported_program("out", name, &self.command(line)).output().unwrap())
    }

    /// A browser build in `web`, with the real page, manifest and service worker, and no real engine.
    fn write_browser_build(&self) {
        let mut build = Files { origin: String::new(), contents: Default::default(), loose: false };
        for name in ["index.html", "manifest.webmanifest", "service-worker.js"] {
            let text = fs::read_to_string(format!("{ROOT}/web/root/{name}")).unwrap();
            let text = text.replace("@VERSION@", "v1").replace("@FILES@", "v1/engine.bin licences.txt");
            build.contents.insert(name.to_owned(), text.as_bytes().into());
        }
        for name in ["licences.txt", "v1/engine.bin", "v1/studio-engine.bin", "catalogue/index.html"] {
            build.contents.insert(name.to_owned(), format!("the file {name}").as_bytes().into());
        }
        write_files(&self.path("web"), &build);
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }
}

/// The paths of all the files under a folder, in order, but for hidden ones.
fn files_in(folder: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            found.extend(files_in(&entry.path()).into_iter().map(|path| format!("{name}/{path}")));
        } else if !name.starts_with('.') {
            found.push(name);
        }
    }
    found.sort();
    found
}

/// The folder in an export that has the description.
fn game_files(export: &Path) -> std::path::PathBuf {
    let description = files_in(export).into_iter().find(|path| path.ends_with("rebote-game.json")).unwrap();
    export.join(description).with_file_name("")
}

#[test]
fn a_desktop_folder_has_the_program_the_packs_that_it_needs_and_the_licences() {
    let (cli, [game, lib]) = (Cli::new(), with_dependency());
    write_files(&cli.path("t"), &game);
    assert_contains(&cli.expect(1, "export t --out out").1, "needs `lib`");
    assert!(!cli.path("out").exists());

    write_files(&cli.home().packs().join("lib"), &lib);
    write_files(&cli.home().packs().join("unrelated"), &pack("unrelated", &[]));
    assert_contains(&cli.export(&game, "").0, "Wrote Deep Frost 1.0.0 to out. It opens in t:arena.");
    assert_eq!(files_in(&game_files(&cli.path("out")).join("packs")), ["lib.zip", "t.zip"]);
    assert_contains(&cli.read("out/licences/PACKS.txt"), "Terms of lib");
    assert_contains(&cli.read("out/licences/REBOTE-MIT.txt"), "Permission is hereby granted");

    fs::remove_dir_all(cli.path("home")).unwrap();
    fs::remove_dir_all(cli.path("t")).unwrap();
    cli.run_exported(0, "Deep Frost", "sim --ticks 10 --record own.replay");
    let replay = rebote::session::Replay::open(&cli.path("own.replay")).unwrap();
    assert_eq!(rebote::session::Playback::start(replay).unwrap().1.options().mode, "t:arena");
    cli.expect(0, "sim --ticks 10 --record campaign.replay");
    assert_eq!(cli.run_exported(0, "Deep Frost", "--version").0.trim(), "Deep Frost 1.0.0");
    for (line, refusal) in [
        ("new pack", "`new` is a command of Rebote"),
        ("sim --pack out", "Deep Frost plays only its own packs"),
        ("replay campaign.replay", "`base:campaign` is not a mode of this game"),
        ("--mode base:campaign", "`base:campaign` is not a mode of this game"),
    ] {
        assert_contains(&cli.run_exported(2, "Deep Frost", line).1, refusal);
    }
}

#[test]
fn the_licences_of_the_engines_libraries_go_along_or_the_author_is_warned() {
    let cli = Cli::new();
    write_files(&cli.path("t"), &named_pack("Frost", ""));
    let engine = cli.path("bin/rebote").with_extension(std::env::consts::EXE_EXTENSION);
    fs::create_dir(cli.path("bin")).unwrap();
    fs::copy(env!("CARGO_BIN_EXE_rebote"), &engine).unwrap();
    let export = |status, line: &str| {
        let mut command = Command::new(&engine);
        command.args(line.split(' ')).current_dir(cli.0.path()).env("REBOTE_HOME", cli.path("home"));
        // Linux refuses to run a new file while another test's child still has it open for writing.
        finished(status, eventually("the copy to start", || command.output().ok())).1
    };
    assert_contains(&export(0, "export t --out out"), "warning: the licences of the engine's libraries");
    assert_contains(&export(1, "export t --out site --web"), "no browser build came with this program");
    assert_contains(&export(1, "export t --out bin"), "this is Rebote's own folder");

    // This is how the archive for Linux is laid out.
    fs::create_dir_all(cli.path("share/doc/rebote")).unwrap();
    fs::write(cli.path("share/doc/rebote/THIRD-PARTY-LICENCES.txt"), "All of them").unwrap();
    cli.write_browser_build();
    assert!(!export(0, "export t --out out").contains("warning"));
    assert_eq!(cli.read("out/licences/THIRD-PARTY-LICENCES.txt"), "All of them");
    export(0, "export t --out site --web");
    assert_contains(&cli.read("site/index.html"), "<title>Frost</title>");
}

#[test]
fn a_pack_that_cannot_be_a_game_is_refused_and_nothing_is_written() {
    let cli = Cli::new();
    let refusal = |status, pack: &Files, options: &str| {
        write_files(&cli.path("t"), pack);
        let (_, error) = cli.expect(status, &format!("export t --out out {options}"));
        assert!(!cli.path("out").exists());
        error
    };
    assert_contains(&refusal(1, &pack("t", &[]), ""), "pack `t` has no mode of its own");
    assert_contains(&refusal(1, &named_pack("A", "game.brick(7)"), ""), "t/scripts/init.lua:1");
    assert_contains(&refusal(1, &named_pack(&"A".repeat(101), ""), ""), "from 1 to 100 characters");
    let two_modes = named_pack("A", SECOND_MODE);
    assert_contains(&refusal(2, &two_modes, "--mode base:campaign"), "it has `t:arena` and `t:second`");
    assert_contains(&refusal(1, &two_modes, "--web t"), "this is not a browser build");
}

#[test]
fn a_new_player_goes_straight_into_the_mode_and_a_returning_one_is_offered_their_save() {
    let (cli, [game, lib]) = (Cli::new(), with_dependency());
    write_files(&cli.path("lib"), &lib);
    cli.write_browser_build();
    cli.export(&game, "--pack lib --web web");
    let mut window = cli.exported("out");
    assert_eq!((window.screen(), &*window.stage.session.options().mode), (Screen::Game, "t:arena"));
    window.tap("space x x");
    window.quit();

    // The next version takes the place of this one.
    cli.export(&edited(&game, "pack.toml", "1.0.0", "1.1.0"), "--pack lib --web web");
    let mut window = cli.exported("out");
    assert_eq!(window.page().unwrap().title, "Deep Frost");
    assert_eq!(
        window.labels(),
        ["Continue", "New game", "Saved games", "High scores", "Guide", "About", "Settings", "Quit"]
    );
    window.choose("New game");
    assert_eq!(window.screen(), Screen::Levels, "there is only one mode to choose");
    window.tap("escape");
    window.choose("Continue");
    assert_eq!(window.score(), 200);
    window.tap("enter");
    window.finish_with(1);
    let scores = window.profile.scores.ranked(window.profile.scores.tables().next().unwrap());
    assert!(scores.len() == 1 && scores[0].marks.is_empty(), "the game's own packs mark no score");
}

#[test]
fn the_menus_have_only_the_packs_own_modes_things_and_settings() {
    let cli = Cli::new();
    let script = format!("{SECOND_MODE} game.setting('snow', {{ name = 'Snow', default = false }})");
    cli.write_browser_build();
    assert_contains(
        &cli.export(&named_pack("Frost", &script), "--mode second --web web").0,
        "opens in t:second",
    );
    let mut window = cli.exported("out");
    assert_eq!(window.stage.session.options().mode, "t:second");
    window.tap("escape");
    window.choose("title/Choose a game");
    assert_eq!(window.labels(), ["arena", "second"]);

    window.tap("escape");
    window.choose("High scores");
    let tables: Vec<_> = (0..3)
        .map(|_| {
            window.tap("right");
            window.stage.session.options().mode.clone()
        })
        .collect();
    assert_eq!(tables, ["t:arena", "t:second", "t:arena"]);

    window.tap("escape");
    window.choose("Guide");
    assert_eq!(window.labels().len(), 2, "the chapters and one brick: {:?}", window.labels());
    window.tap("escape");
    window.choose("Game options/Snow");
    assert_eq!(window.labels(), ["Snow", "Frost", "Made with Rebote"]);
    window.quit();
    assert_contains(&cli.read("player/settings.toml"), "\"t:snow\" = ");
}

#[test]
fn a_game_opens_its_own_replays_and_files_and_no_others() {
    let cli = Cli::new();
    cli.write_browser_build();
    cli.export(&named_pack("Frost", CHEATS), "--web web");
    cli.expect(0, "sim --ticks 10 --record campaign.replay");
    cli.expect(0, "sim --ticks 10 --pack t --mode t:arena --record own.replay");
    let exported_files = |mut window: TestWindow, home: &str| {
        window.tap("escape");
        window.choose("Settings/Export");
        cli.path(home).join("shared").join(&files_in(&cli.path(home).join("shared"))[0])
    };
    let (rebotes, own) =
        (exported_files(cli.play("base:campaign"), "home"), exported_files(cli.exported("out"), "player"));

    for foreign in
        [cli.path("campaign.replay"), cli.path("t"), Path::new(ROOT).join("examples/packs/frost"), rebotes]
    {
        let mut window = cli.exported("out");
        window.open_file(&foreign);
        assert_contains(&window.text(), "Frost opens only its own replays and exported files");
    }
    assert!(!cli.path("player/packs").exists());
    let mut window = cli.exported("out");
    window.open_file(&own);
    assert!(!window.text().contains("opens only"));
    window.open_file(&cli.path("own.replay"));
    assert_eq!(window.screen(), Screen::Replay);
}

#[test]
fn changed_copies_of_base_are_games_with_saves_of_their_own() {
    let cli = Cli::new();
    cli.write_browser_build();
    // A small `base` is quick to check.
    let mut small = base();
    small.contents.retain(|path, _| !path.starts_with("scripts/") && !path.starts_with("levels/"));
    let script = "game.brick('wall', { color = '#ffffff' }) \
        game.mode('campaign', { next_level = function() return { legend = { x = 'wall' }, bricks = 'x' } end })";
    small.contents.insert("scripts/init.lua".to_owned(), script.as_bytes().into());
    let ids = ["One", "Two"].map(|name| {
        cli.export(&edited(&small, "pack.toml", "\"Rebote\"", &format!("\"{name}\"")), "--web web");
        let description = fs::read(game_files(&cli.path("out")).join("rebote-game.json")).unwrap();
        serde_json::from_slice::<serde_json::Value>(&description).unwrap()["id"].clone()
    });
    assert_ne!(ids[0], ids[1]);
    let window = cli.exported("out");
    assert_eq!((window.screen(), window.stage.session.game().rules.modes().count()), (Screen::Game, 1));
}

#[test]
fn a_site_has_the_games_name_as_text_its_icon_and_neither_the_studio_nor_the_catalogue() {
    let cli = Cli::new();
    cli.write_browser_build();
    let name = "</title><script>\"Rebote\" & @VERSION@";
    let mut game = named_pack(name, "");
    game.contents.insert("icon.png".to_owned(), ICON.into());
    assert_eq!(cli.export(&game, "--web web").1, "");
    let folder_now = || game_files(&cli.path("out")).file_name().unwrap().to_str().unwrap().to_owned();
    let folder = folder_now();
    let own = ["icon.png", "packs/t.zip", "rebote-game.json"].map(|path| format!("{folder}/{path}"));
    let usual = ["index.html", "licences.txt", "manifest.webmanifest", "service-worker.js", "v1/engine.bin"];
    assert_eq!(files_in(&cli.path("out")), [&own[..], &usual.map(str::to_owned)].concat());

    let (page, worker) = (cli.read("out/index.html"), cli.read("out/service-worker.js"));
    assert_contains(&page, "<title>&lt;/title&gt;&lt;script&gt;&quot;Rebote&quot; &amp; @VERSION@</title>");
    assert_eq!((page.matches("<script").count(), page.matches(&own[0]).count()), (1, 3));
    let manifest: serde_json::Value = serde_json::from_str(&cli.read("out/manifest.webmanifest")).unwrap();
    assert_eq!(
        (manifest["name"].as_str(), manifest["icons"][0]["src"].as_str()),
        (Some(name), Some(&*own[0]))
    );
    own.iter().for_each(|path| assert_contains(&worker, path));

    fs::write(cli.path("out/CNAME"), "example.org").unwrap();
    cli.export(&edited(&game, "pack.toml", "1.0.0", "1.0.1"), "--web web");
    assert!(folder_now() != folder && !cli.path("out").join(folder).exists());
    assert_eq!(cli.read("out/CNAME"), "example.org");
    assert_contains(&cli.expect(1, "export t --out again --web out").1, "is an export itself");
}

/// The fixture's description in `out`, with this change, beside its packs.
fn write_fixture(cli: &Cli, from: &str, to: &str) {
    let text = fs::read_to_string(format!("{ROOT}/tests/fixtures/standalone-1/rebote-game.json")).unwrap();
    assert_contains(&text, from);
    fs::create_dir_all(cli.path("out/packs")).unwrap();
    fs::write(cli.path("out/rebote-game.json"), text.replacen(from, to, 1)).unwrap();
}

#[test]
fn a_description_of_format_1_opens_its_game() {
    let (cli, [game, lib]) = (Cli::new(), with_dependency());
    write_fixture(&cli, "{", "\u{feff}{\r\n\"added-later\": true,");
    for (id, pack) in [("base", base()), ("lib", lib), ("t", game)] {
        let zip = zip_up(pack.contents.iter().map(|(path, bytes)| (path.as_str(), &bytes[..]))).unwrap();
        fs::write(cli.path(&format!("out/packs/{id}.zip")), zip).unwrap();
    }
    let mut window = cli.exported("out");
    assert_eq!(window.stage.session.options().mode, "t:arena");
    window.tap("escape");
    window.choose("title");
    assert_eq!(window.page().unwrap().title, "Año <Uno> & \"雪\"");
}

#[test]
fn a_damaged_description_is_refused_with_its_line_and_the_cause() {
    let cli = Cli::new();
    let (spaces, many) = (" ".repeat(70_000), "\"p\",".repeat(300));
    for (from, to, expected) in [
        ("\"format\": 1", "\"format\": 2", "json:2: this game has format 2"),
        ("\"id\": \"t\"", "\"id\": \"../t\"", "json:3: `../t` cannot be an id"),
        ("\"lib\"", "\"../lib\"", "json:7: `../lib` cannot be an id"),
        ("\"lib\"", "\"t\"", "json:7: `t` is listed twice"),
        ("\"lib\",", &many, "json:7: a game can have 256 packs at most"),
        ("t:arena", "arena", "json:6: `arena` is not a mode of one of the `packs`"),
        ("\"mode\"", "\"node\"", "missing field `mode`"),
        ("\"1.0.0\",", "\"1.0.0\"", "json:6: this is not a game's description: expected `,`"),
        ("{", &spaces, "too large: the limit is 64 KB"),
        ("{", "{", "base.zip: cannot be read"),
    ] {
        write_fixture(&cli, from, to);
        match Live::exported(&cli.path("out"), cli.home()) {
            Err(rebote::app::AppError::Content(problems)) => {
                assert_contains(&problems[0].to_string(), expected)
            }
            _ => panic!("`{to}` was not refused"),
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_exported_program_opens_its_own_window_and_keeps_its_own_saves_wherever_its_folder_is() {
    use crate::support::desktop::Desktop;

    let mut desktop = Desktop::new();
    let script = rule(
        "tick = function(ctx) if ctx.tick == 1 then print('in the arena') end end, \
        ball_launched = function() print('launched') end",
    );
    let mut game = named_pack("Año: Uno", &script);
    game.contents.insert("icon.png".to_owned(), ICON.into());
    desktop.cli.export(&game, "");
    fs::rename(desktop.cli.path("out"), desktop.cli.path("moved elsewhere")).unwrap();
    let program = |desktop: &Desktop, line| {
        let mut command = desktop.cli.exported_program("moved elsewhere", "Año Uno", &desktop.command(line));
        command.env_remove("REBOTE_HOME").env("HOME", desktop.cli.path("user")).current_dir(ROOT);
        command.env_remove("XDG_DATA_HOME").env_remove("XDG_CONFIG_HOME");
        command
    };
    desktop.launch_as("--class ^rebote-game-t$", program(&desktop, ""));
    assert_eq!(desktop.property("_NET_WM_NAME"), "Año: Uno".as_bytes());
    assert_eq!(desktop.property("_NET_WM_ICON")[..4], 512u32.to_ne_bytes());
    desktop.wait_for_log("in the arena", 1);
    desktop.xdotool("key space");
    desktop.wait_for_log("launched", 1);
    desktop.terminate();
    desktop.wait_for_exit();
    let mut written = files_in(&desktop.cli.path("user"));
    written.retain(|path| !path.starts_with(".cache/"));
    assert!(written.iter().any(|path| path.starts_with(".local/share/rebote-game-t/saves/")), "{written:?}");
    assert!(written.iter().all(|path| path.contains("/rebote-game-t/")), "{written:?}");

    let mut doctor = program(&desktop, "doctor");
    let report = doctor.env("REBOTE_HOME", desktop.cli.path("home")).output().unwrap().stdout;
    assert_contains(&String::from_utf8(report).unwrap(), "home/rebote-game-t/saves");

    fs::remove_file(desktop.cli.path("moved elsewhere/rebote-game.json")).unwrap();
    let (_, error) = finished(1, program(&desktop, "").output().unwrap());
    assert_contains(&error, "Keep the program in the folder that it came in");
}
