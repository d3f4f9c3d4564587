//! Opening files from a menu or the command line, removing a pack, and what a browser's menus leave out.

use std::fs;
use std::path::PathBuf;

use rebote::app::Request;
use rebote::pack::zip_up;
use rebote::session::Replay;
use rebote::ui::Screen;

use crate::support::window::CHEATS;
use crate::support::{Cli, ROOT, assert_contains, manifest};

/// Zips a pack with one mode, `Mine`, which says when a game of it starts.
fn write_pack(path: PathBuf) -> PathBuf {
    let script = "game.mode('mine', { name = 'Mine', next_level = function() return { bricks = '1' } end })
        game.action('say', { keys = { 'z' }, modes = { 'mine' } })
        game.rule('r', { modes = { 'mine' }, on = { action_pressed = function() print('playing mine') end } })";
    let manifest = manifest("mine");
    // A pack can have a file with the name of one of the player's.
    let files = [("pack.toml", &*manifest), ("scripts/init.lua", script), ("settings.toml", "")];
    fs::write(&path, zip_up(files.map(|(name, text)| (name, text.as_bytes()))).unwrap()).unwrap();
    path
}

#[test]
fn each_page_that_lists_files_can_ask_for_the_dialog() {
    let cli = Cli::new();
    let mut window = cli.title("base:campaign");
    for rows in [
        "Packs/Open a file…",
        "Choose a game/Level sets/Open a file…",
        "High scores/Friends' replays/Open a file…",
        "Settings/Import files…",
    ] {
        window.choose(rows);
        assert_eq!(window.take_requests(), [Request::PickFiles], "{rows}");
        window.tap("t");
    }
}

#[test]
fn an_installed_pack_is_removed_after_asking_and_a_folder_is_not() {
    let cli = Cli::new().with(CHEATS);
    fs::write(cli.path("home/packs/broken.zip"), "junk").unwrap();
    let mut window = cli.title("base:campaign");
    window.open_file(&write_pack(cli.path("a.zip")));
    window.choose("Packs/Remove it");
    assert_eq!(window.labels().iter().filter(|label| label.contains("Remove it")).count(), 2);
    assert!(cli.path("home/packs/mine.zip").exists());
    window.choose("Remove it for good?/Remove it/Remove it for good?");
    assert_eq!(fs::read_dir(cli.path("home/packs")).unwrap().count(), 1);
    assert_eq!(window.labels()[6..], ["t 1.0.0", "Open a file…"]);
    window.tap("escape");
    window.choose("Choose a game");
    assert!(!window.labels().contains(&"Mine".to_owned()) && window.problems().is_empty());
}

#[test]
fn a_browser_cannot_quit_and_downloads_a_shared_replay() {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.play("arena");
    window.profile.host.is_browser = true;
    window.tap("escape q");
    assert!(!window.text().contains("quit"));
    window.choose("Play on");
    window.finish_with(3);
    window.choose("High scores/Anonymous/Copy to a file");
    let [Request::Download { name, bytes }] = &window.take_requests()[..] else { panic!("no download") };
    assert_eq!(
        (&**name, Replay::from_bytes(bytes, name.as_ref()).unwrap().end.score),
        ("rebote-300.replay", 300)
    );
    window.tap("t q");
    assert!(!window.quitting && window.screen() == Screen::Title && !window.text().contains("Quit"));
    assert!(!cli.path("home/shared").exists());
}

#[test]
fn a_browser_shows_no_folder() {
    let cli = Cli::new().with("game.rule('r', { on = { tick = function() error('oops') end } })");
    for name in ["scores.json", "packs/broken.zip", "../junk.zip"] {
        fs::write(cli.path("home").join(name), "junk").unwrap();
    }
    cli.home().write(&cli.path("home/levels/a.toml"), b"bricks = '1'").unwrap();
    let folder = cli.0.path().file_name().unwrap().to_str().unwrap();
    for is_browser in [true, false] {
        let mut window = cli.title("base:campaign");
        window.profile.host.is_browser = is_browser;
        window.pass(0.2);
        let mut texts = vec![window.text()];
        window.open_file(&cli.path("junk.zip"));
        texts.push(window.text());
        for (page, row) in [
            ("Packs", "Open a file"),
            ("Packs", "broken"),
            ("Choose a game/Level sets", "a.toml"),
            ("High scores/Friends' replays", "Open a file"),
            ("Settings", "Language"),
            ("Settings", "Export my files"),
        ] {
            window.tap("t");
            window.choose(page);
            window.go_to(row, "down");
            texts.push(format!("{:?}", window.page().unwrap().rows[window.page().unwrap().selected]));
        }
        assert_contains(&texts[0], "oops");
        assert_contains(&texts[1], "this is not a zip file");
        assert!(texts.iter().all(|text| text.contains(folder) != is_browser), "{texts:#?}");
    }
}

#[test]
fn a_word_that_is_no_file_is_still_taken_for_a_mistyped_command() {
    let cli = Cli::new();
    fs::create_dir(cli.path("tests")).unwrap();
    for (line, message) in [
        ("plya", "subcommands exist: 'replay', 'play'"),
        ("tests", "'test'"),
        ("gone.zip", "gone.zip: there is no such file"),
        ("play gone", "gone: there is no such file"),
    ] {
        assert_contains(&cli.expect(2, line).1, message);
    }
}

#[cfg(target_os = "linux")]
mod in_a_real_window {
    use std::os::unix::fs::PermissionsExt;

    use super::*;
    use crate::support::desktop::Desktop;
    use crate::support::eventually;

    #[test]
    fn files_on_the_command_line_are_opened_and_play_starts_the_game_that_they_choose() {
        let mut desktop = Desktop::new();
        fs::copy(format!("{ROOT}/tests/fixtures/exported-1.zip"), desktop.cli.path("files.zip")).unwrap();
        fs::write(desktop.cli.path("level.toml"), "bricks = '1'").unwrap();
        desktop.launch(desktop.command("files.zip level.toml"));
        desktop.wait_for_log("Imported one score", 1);
        desktop.wait_for_log("is now among the level sets", 1);
        desktop.terminate();
        desktop.wait_for_exit();

        write_pack(desktop.cli.path("a.zip"));
        desktop.launch(desktop.command("play a.zip"));
        desktop.wait_for_log("Installed mine", 1);
        desktop.wait_for_new_frame();
        desktop.xdotool("key z");
        desktop.wait_for_log("playing mine", 1);
    }

    #[test]
    fn the_dialog_opens_files_while_the_window_draws_and_its_absence_is_reported() {
        let mut desktop = Desktop::new();
        let [programs, answer, asked] = ["bin", "answer", "asked"].map(|name| desktop.cli.path(name));
        fs::create_dir(&programs).unwrap();
        // With no bus, there is no portal, and the only other dialog is a `zenity` among these programs.
        let mut command = desktop.command("");
        let no_bus = format!("unix:path={}", desktop.cli.path("no-bus").display());
        command.env("PATH", &programs).env("DBUS_SESSION_BUS_ADDRESS", no_bus);
        desktop.launch(command);
        desktop.xdotool("key Down Down Down Down Return Up Return");
        desktop.wait_for_log("No file dialog can be shown", 1);

        // It answers with the file `answer` once that is there. An empty answer is Cancel.
        let script = "#!/bin/sh\nPATH=/usr/bin:/bin\n: > asked
            until [ -e answer ]; do [ -e asked ] && sleep 0.05 || exit; done
            mv answer given; cat given; [ -s given ]";
        fs::write(programs.join("zenity"), script).unwrap();
        fs::set_permissions(programs.join("zenity"), fs::Permissions::from_mode(0o755)).unwrap();
        fs::write(desktop.cli.path("level.toml"), "bricks = '1'").unwrap();
        let chosen = [write_pack(desktop.cli.path("my pack.zip")), desktop.cli.path("level.toml")];
        for files in [String::new(), chosen.map(|path| format!("{}\n", path.display())).concat()] {
            // A press does nothing until the last dialog's answer has arrived.
            eventually("the dialog", || {
                desktop.xdotool("key Return");
                desktop.wait_for_new_frame();
                asked.exists().then_some(())
            });
            desktop.wait_for_new_frame();
            desktop.cli.home().write(&answer, files.as_bytes()).unwrap();
            eventually("the answer to be taken", || (!answer.exists()).then_some(()));
            fs::remove_file(&asked).unwrap();
        }
        desktop.wait_for_log("Installed mine", 1);
        desktop.wait_for_log("is now among the level sets", 1);
        assert_eq!(desktop.log().matches("No file dialog").count(), 1);
    }
}

#[test]
fn only_a_browser_with_a_keyboard_offers_the_studio() {
    let cli = Cli::new();
    let mut window = cli.title("base:campaign");
    window.choose("Packs");
    let mut is_offered = |is_browser, is_handheld| {
        (window.profile.host.is_browser, window.profile.host.is_handheld) = (is_browser, is_handheld);
        window.labels().contains(&"Open the studio".to_owned())
    };
    assert_eq!(
        [is_offered(false, false), is_offered(true, true), is_offered(true, false)],
        [false, false, true]
    );
    window.choose("Open the studio");
    assert_eq!(window.take_requests(), [Request::OpenStudio]);
}

#[test]
fn a_changed_copy_of_the_game_is_played_without_the_renderers_shaders_and_is_not_installed() {
    let cli = Cli::new();
    let mut files = rebote::pack::Source::Embedded.read().unwrap().contents;
    files.retain(|path, _| path.strip_prefix("shaders/").is_none_or(|name| name.contains('/')));
    let init = [&files["scripts/init.lua"][..], b"\ngame.patch('campaign', { lives = 42 })"].concat();
    files.insert("scripts/init.lua".to_owned(), init.into());
    let zip = zip_up(files.iter().map(|(path, bytes)| (path.as_str(), &bytes[..]))).unwrap();
    fs::write(cli.path("base.zip"), zip).unwrap();

    let mut window = cli.title("base:campaign");
    window.open_file(&cli.path("base.zip"));
    assert!(window.text().contains("a changed copy of Rebote") && window.problems().is_empty());
    window.tap("enter");
    assert_eq!((window.screen(), window.stage.session.world().lives), (Screen::Game, 42));
    assert!(!cli.path("home/packs/base.zip").exists());
}
