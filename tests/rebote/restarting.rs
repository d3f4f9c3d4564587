//! Restart in the pause menu, another try at a boss, the levels that a mode gains, and advice that names the controls.

use std::fs;

use rebote::app::Opening;
use rebote::session::Options;
use rebote::store::{Mark, Score, Scores};
use rebote::ui::Screen;

use crate::support::window::{CHEATS, TestWindow};
use crate::support::{Cli, assert_contains, options};

/// In the campaign, X is worth 100 points, Z loses a life, and C clears the level.
const CAMPAIGN_CHEATS: &str =
    "for _, key in ipairs({ 'x', 'z', 'c' }) do game.action(key, { keys = { key } }) end
    game.rule('cheats', { on = { action_pressed = function(ctx, event)
        if event.action == 't:x' then ctx:add_score(100)
        elseif event.action == 't:z' then ctx:lose_life() else ctx:clear_level() end end } })";

fn campaign_from(cli: &Cli, level: u32) -> TestWindow {
    TestWindow::new(cli.program(Options { level, ..options("campaign") }, Opening::Game))
}

fn lose_lives(window: &mut TestWindow, count: usize) {
    for _ in 0..count {
        window.tap("z");
        window.pass(1.5);
    }
}

fn scores(cli: &Cli) -> Vec<Score> {
    let scores = cli.home().read::<Scores>(&mut Vec::new());
    scores.tables().next().map_or(Vec::new(), |table| scores.ranked(table).into_iter().cloned().collect())
}

#[test]
fn a_retried_level_takes_back_its_points_and_its_marked_score_verifies() {
    let cli = Cli::new().with(CAMPAIGN_CHEATS);
    let mut window = campaign_from(&cli, 3);
    window.tap("x x z escape");
    window.choose("Restart/Retry this level");
    window.pass(0.2);
    let standing = |window: &TestWindow| {
        let world = window.stage.session.world();
        (world.level, world.score, world.lives)
    };
    assert_eq!((window.screen(), standing(&window)), (Screen::Game, (3, 0, 3)));

    window.tap("x");
    lose_lives(&mut window, 3);
    window.quit();
    let [score] = &scores(&cli)[..] else { panic!("one score") };
    assert_eq!((score.score, score.marks.contains(&Mark::Retried)), (100, true));
    cli.json(0, &format!("replay home/replays/{}.replay --verify --json", score.id));
}

#[test]
fn a_second_press_by_mistake_restarts_nothing_and_a_new_game_makes_no_score() {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.play("arena");
    window.tap("x escape");
    window.choose("Restart");
    assert_eq!(window.labels(), ["Back", "Start a new game"]);
    assert_contains(&window.text(), "replaces this one");
    window.tap("enter");
    assert_eq!((window.screen(), window.score()), (Screen::Pause, 100));

    window.choose("Restart/Start a new game");
    assert_eq!((window.screen(), window.score()), (Screen::Game, 0));
    window.quit();
    let saves = cli.home().saves(&mut Vec::new());
    assert_eq!((scores(&cli), saves.iter().map(|save| save.score).collect()), (vec![], vec![0]));
}

#[test]
fn a_game_that_has_cleared_a_level_stays_saved_when_a_new_one_starts() {
    let cli = Cli::new().with(CAMPAIGN_CHEATS);
    let mut window = campaign_from(&cli, 3);
    window.tap("c");
    window.pass(3.0);
    window.tap("escape");
    window.choose("Restart");
    assert_contains(&window.text(), "leaves this one saved");
    window.choose("New game from level 3");
    window.quit();
    let mut levels: Vec<_> = cli.home().saves(&mut Vec::new()).iter().map(|save| save.level).collect();
    levels.sort_unstable();
    assert_eq!(levels, [3, 4]);
}

#[test]
fn a_boss_can_be_fought_again_and_only_then_is_the_score_marked() {
    for fights_again in [false, true] {
        let cli = Cli::new().with(CAMPAIGN_CHEATS);
        let mut window = campaign_from(&cli, 10);
        if fights_again {
            lose_lives(&mut window, 3);
            assert_contains(&window.text(), "Fight again");
            window.tap("enter");
            assert_eq!(window.stage.session.world().lives, 3);
        }
        window.tap("x");
        lose_lives(&mut window, 3);
        window.tap("right enter");
        window.pass(1.5);
        assert_eq!(window.screen(), Screen::Results);
        assert_eq!(scores(&cli)[0].marks.contains(&Mark::Retried), fights_again);
        // Release 1 would take the mark for damage, so the file says that it is from a later one.
        let file = fs::read_to_string(cli.path("home/scores.json")).unwrap();
        assert_contains(&file, if fights_again { "\"format\": 2" } else { "\"format\": 1" });
    }
}

#[test]
fn a_gained_level_opens_only_for_an_unlock_from_before_it_was_gained() {
    let script = format!(
        "{CAMPAIGN_CHEATS}
        game.patch('campaign', {{ earlier_unlocks = {{ ['shallows/shoal'] = 'shallows/whale' }} }})"
    );
    let is_open = |window: &TestWindow, level: &str| {
        window.profile.progress.of("base:campaign", &format!("base:shallows/{level}")).unlocked
    };
    let veteran = Cli::new().with(&script);
    let old = r#"{"format": 1, "modes": {"base:campaign": {"base:shallows/shoal": {"unlocked": true}}}}"#;
    fs::write(veteran.path("home/progress.json"), old).unwrap();
    assert!(is_open(&veteran.title("base:campaign"), "whale"));

    let newcomer = Cli::new().with(&script);
    let mut window = campaign_from(&newcomer, 1);
    window.tap("c");
    window.quit();
    let window = newcomer.title("base:campaign");
    assert_eq!((is_open(&window, "shoal"), is_open(&window, "whale")), (true, false));
}

#[test]
fn a_message_names_the_launch_button_of_the_device_in_hand() {
    let cli = Cli::new().with(
        "game.rule('r', { modes = { 'arena' }, on = { level_started = function(ctx) ctx:banner(ctx:text('how'), '', 60) end } })",
    );
    let locale = cli.home().packs().join("t/assets/locale");
    fs::create_dir_all(&locale).unwrap();
    fs::write(locale.join("en.ftl"), "how = <{ $device }: { $move_keys }, { $launch_key }>").unwrap();
    cli.write_settings("[keys]\nlaunch = ['k', 'mouse_left', 'pad_south']");
    let mut window = cli.play("arena");
    for (key, expected) in [
        ("k", "<keyboard: ← →, K>"),
        ("mouse_left", "<mouse: Mouse, Click>"),
        ("pad_south", "<pad: Stick, Pad A>"),
    ] {
        window.tap(key);
        assert_contains(&window.text(), expected);
    }
}
