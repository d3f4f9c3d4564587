//! Saved games and progress.

mod changed_packs;
mod two_windows;

use std::fs;
use std::path::{Path, PathBuf};

use rebote::app::Opening;
use rebote::pack::zip_up;
use rebote::session::{Options, Skill};
use rebote::ui::Screen;

use crate::fuzzing::games::unzipped;
use crate::support::window::{CHEATS, TestWindow};
use crate::support::{Cli, ROOT, assert_contains, eventually, options};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

#[test]
fn quitting_at_any_moment_resumes_at_that_tick_and_the_replay_still_verifies() {
    // The three games are quit in a rally, in a boss fight, and with cards on offer.
    for (mode, level, ticks, until_offer) in
        [("campaign", 19, 2_345, false), ("campaign", 40, 3_001, false), ("gauntlet", 1, 60_000, true)]
    {
        let cli = Cli::new();
        let mut straight = TestWindow::new(cli.program(Options { level, ..options(mode) }, Opening::Game));
        // In the Gauntlet, the first tick chooses a paddle.
        straight.let_a_bot_play(Skill::Expert, 1, false);
        straight.let_a_bot_play(Skill::Expert, ticks - 1, until_offer);
        straight.close().unwrap();
        let mut resumed = cli.title(mode);
        resumed.choose("Continue");
        assert_eq!(resumed.stage.session.report(), straight.stage.session.report());
        assert!(straight.score() > 0 && straight.stage.session.world().offers.is_empty() != until_offer);

        [&mut straight, &mut resumed]
            .into_iter()
            .for_each(|window| window.let_a_bot_play(Skill::Casual, 1_500, false));
        let report = resumed.stage.session.report();
        assert_eq!(report, straight.stage.session.report());
        resumed.stage.recording.take().unwrap().save(&resumed.stage.session, &cli.path("a.replay")).unwrap();
        assert_eq!(cli.json(0, "replay a.replay --verify --json")[0]["hash"], report.hash);
    }
}

#[test]
fn each_level_is_saved_as_it_starts_and_medals_and_worlds_outlast_the_game() {
    let cli = Cli::new().with(
        "game.action('win', { keys = { 'x' } }) game.action('lose', { keys = { 'z' } })
        game.rule('r', { on = { action_pressed = function(ctx, event)
            if event.action == 't:win' then ctx:clear_level() else ctx:end_game('lost') end end } })",
    );
    let mut window = cli.play("campaign");
    for level in 2..=12 {
        window.tap("x");
        window.pass(4.0);
        eventually("the save", || (cli.home().saves(&mut Vec::new()).first()?.level == level).then_some(()));
    }
    window.tap("z");
    window.pass(2.0);
    assert!(window.labels().iter().any(|label| label.starts_with("Go on from level 12")));

    let mut window = cli.title("base:campaign");
    assert!(window.profile.saves.is_empty());
    assert_contains(&window.text(), "Level 12 Continue");
    window.choose("Choose a game/Campaign");
    window.go_to("4   ", "down");
    assert_contains(&window.text(), "✓ Flawless");
    assert!(window.text().contains("Star:") && !window.text().contains("✓ Star"));
    window.choose("13   ");
    assert_eq!(window.screen(), Screen::Levels);
    window.choose("4   ");
    assert_eq!((window.screen(), window.stage.session.world().level), (Screen::Game, 4));
}

#[test]
fn a_save_whose_pack_is_gone_says_so_and_is_kept_until_it_is_back() {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.play("arena");
    window.tap("x");
    window.quit();
    let path = files_in(&cli.path("home/saves")).remove(0);
    let bytes = fs::read(&path).unwrap();
    fs::remove_dir_all(cli.home().packs()).unwrap();

    let mut window = cli.title("base:campaign");
    assert_contains(&window.text(), "Needs t Last game");
    window.choose("Last game");
    assert_eq!(window.screen(), Screen::Save);
    window.tap("escape");
    window.choose("Saved games/arena/Continue");
    assert_eq!(window.screen(), Screen::Save);
    assert_contains(&window.text(), "This save is kept, but needs: t");
    window.tap("escape escape");
    window.choose("Play");
    window.quit();
    assert_eq!(fs::read(&path).unwrap(), bytes);

    let cli = cli.with(CHEATS);
    let mut window = cli.title("base:campaign");
    window.choose("Saved games/arena/Continue");
    assert_eq!(window.score(), 100);
    window.choose("Save and go to the title/Saved games/arena/Delete it");
    assert!(path.exists());
    window.choose("Delete it for good?");
    assert!(!path.exists());
}

#[test]
fn a_damaged_file_is_set_aside_whole_and_the_player_is_told() {
    let cli = Cli::new().with(CHEATS);
    let names = ["saves/a.save", "scores.json", "progress.json", "settings.toml"];
    for (round, junk) in [(1, b"\0\x01junk".as_slice()), (2, b"{\"format\": 1, \0")] {
        names.iter().for_each(|name| cli.home().write(&cli.path("home").join(name), junk).unwrap());
        let mut window = cli.title("arena");
        let told: String = (0..4).map(|_| (window.text().replace(' ', ""), window.pass(8.1)).0).collect();
        window.tap("enter");
        window.finish_with(1);
        for name in names {
            assert_contains(&told, &format!("{name}wasdamaged"));
            assert_eq!(fs::read(cli.path(&format!("home/{name}.damaged-{round}"))).unwrap(), junk);
        }
    }
}

/// A save whose summary is valid, whatever its player's replay and snapshot are.
fn save_of(replay: &[u8], snapshot: &[u8]) -> Vec<u8> {
    let index = r#"{"format":1,"mode":"base:campaign","packs":{},"players":1,"turn":0,"level":3,"score":5,"time":0,"marks":[]}"#;
    zip_up([("save.json", index.as_bytes()), ("player-1.replay", replay), ("player-1.json", snapshot)])
        .unwrap()
}

#[test]
fn a_save_has_format_2_so_that_release_1_leaves_it_alone() {
    let cli = Cli::new();
    cli.play("campaign").quit();
    let entries = unzipped(&fs::read(&files_in(&cli.path("home/saves"))[0]).unwrap());
    let (_, index) = entries.iter().find(|(name, _)| name == "save.json").unwrap();
    assert_eq!(serde_json::from_slice::<serde_json::Value>(index).unwrap()["format"], 2);
}

#[test]
fn a_save_whose_replay_or_snapshot_is_from_a_later_release_is_left_alone() {
    let newer_replay = zip_up([("replay.json", br#"{"format": 99}"#.as_slice())]).unwrap();
    for save in [save_of(&newer_replay, b"?"), save_of(b"?", br#"{"format": 99}"#)] {
        let cli = Cli::new();
        cli.home().write(&cli.home().save_path("a"), &save).unwrap();
        let mut window = cli.title("base:campaign");
        window.choose("Continue");
        assert_contains(&window.text(), "A newer Rebote wrote");
        assert_eq!(fs::read(cli.home().save_path("a")).unwrap(), save);
    }
}

#[test]
fn a_save_with_nonsense_inside_is_set_aside_when_it_is_opened() {
    let cli = Cli::new();
    let zip = save_of(b"?", b"?");
    cli.home().write(&cli.home().save_path("a"), &zip).unwrap();
    let mut window = cli.title("base:campaign");
    window.choose("Continue");
    assert_contains(&window.text(), "was damaged");
    assert_eq!(
        (fs::read(cli.path("home/saves/a.save.damaged-1")).unwrap(), window.labels()[0].as_str()),
        (zip, "Play")
    );
}

#[test]
fn files_from_a_later_release_are_left_exactly_as_they_are() {
    let cli = Cli::new().with(CHEATS);
    let json = br#"{"format": 99, "other": 1}"#.to_vec();
    let files = [
        ("saves/a.save", zip_up([("save.json", &json[..])]).unwrap()),
        ("scores.json", json),
        ("settings.toml", b"format = 99".to_vec()),
    ];
    files.iter().for_each(|(name, bytes)| cli.home().write(&cli.path("home").join(name), bytes).unwrap());
    let mut window = cli.play("arena");
    assert_contains(&window.text(), "A newer Rebote wrote");
    window.tap("m");
    window.finish_with(1);
    files.iter().for_each(|(name, bytes)| assert_eq!(&fs::read(cli.path("home").join(name)).unwrap(), bytes));
}

#[test]
fn where_nothing_can_be_written_the_player_is_told_and_plays_on() {
    let cli = Cli::new().with(CHEATS);
    fs::write(cli.path("home/saves"), "a file, where the folder should be").unwrap();
    let mut window = cli.play("arena");
    window.tap("x escape");
    window.choose("Save and go to the title");
    assert_contains(&window.text(), "cannot be saved");
    assert_eq!((window.screen(), window.score()), (Screen::Pause, 100));
}

/// These files were written by the first release. They must never change, and must always open.
#[test]
fn the_files_of_format_1_open_whole() {
    let (cli, fixture) = (Cli::new(), Path::new(ROOT).join("tests/fixtures/home-1"));
    for path in ["", "saves", "replays"]
        .iter()
        .flat_map(|folder| files_in(&fixture.join(folder)))
        .filter(|path| path.is_file())
    {
        cli.home()
            .write(&cli.path("home").join(path.strip_prefix(&fixture).unwrap()), &fs::read(&path).unwrap())
            .unwrap();
    }
    let mut window = cli.title("base:campaign");
    assert!(!window.text().contains("home"), "{}", window.text());
    assert_eq!(window.language(), "es");
    assert!(
        window.profile.progress.of("base:campaign", "base:shallows/sunrise").medals.contains("base:flawless")
    );

    window.choose("Récords/Íñigo/Ver la repetición");
    window.pass(2.0);
    assert_eq!((window.screen(), window.stage.session.world().tick), (Screen::Replay, 246));
    window.tap("escape escape escape");
    window.choose("Continuar");
    let world = window.stage.session.world().clone();
    assert_eq!((world.tick, world.score, world.level, world.lives), (9612, 2070, 2, 4));
    window.tap("enter");
    window.pass(2.0);
    assert!(window.problems().is_empty() && window.stage.session.world().tick > world.tick);
}
