//! The ways to start a race.

use super::*;
use crate::support::assert_contains;
use crate::support::seats::{seats_packs, start_seats};

#[track_caller]
fn assert_races_ana(window: &mut TestWindow) {
    assert_eq!((window.screen(), window.stage.session.options().seed), (Screen::Game, SEED));
    window.pass(1.0);
    assert_contains(&window.text(), "Ana 100 ▼ 100");
}

#[test]
fn the_replay_viewer_leads_to_a_race_on_every_device() {
    let (cli, replay) = (Cli::new().with(CHEATS), anas_game(CHEATS, 3));
    let ways: [fn(&mut TestWindow); 4] = [
        |window| window.tap("r"),
        |window| {
            window.tap("pad_south");
            assert_contains(&window.text(), "Y  Race");
            window.tap("pad_north")
        },
        |window| window.click(window.area_of("R  Race").center()),
        |window| window.swipe(&[window.area_of("Race").center()]),
    ];
    for way in ways {
        let mut window = watch(&cli, replay.clone());
        window.pass(2.0);
        way(&mut window);
        assert_races_ana(&mut window);
    }
}

#[test]
fn a_replay_that_is_dropped_on_a_game_can_be_raced_and_that_game_stays_saved() {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.play("arena");
    window.tap("x x");
    window.open_file(&write(&cli, &anas_game(CHEATS, 3)));
    window.tap("r");
    assert_races_ana(&mut window);
    window.quit();
    let scores = Vec::from_iter(cli.home().saves(&mut Vec::new()).into_iter().map(|save| save.score));
    assert_eq!(scores, [0, 200]);
}

#[test]
fn a_high_score_is_raced_from_the_results_its_page_and_its_modes_page() {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.title("t:arena");
    window.choose("Choose a game/arena");
    assert!(!window.labels().contains(&"Race your best".to_owned()));
    window.quit();

    let mut window =
        TestWindow::new(cli.program(Options { seed: SEED, ..options("t:arena") }, Opening::Game));
    window.finish_with(3);
    window.choose("Race your best");
    for way in ["High scores/Anonymous/Race its ghost", "Choose a game/arena/Race your best", ""] {
        assert_eq!((window.screen(), window.stage.session.options().seed), (Screen::Game, SEED));
        window.pass(1.0);
        assert_contains(&window.text(), "Ghost 300 ▼ 300");
        window.quit();
        window = cli.title("t:arena");
        if !way.is_empty() {
            window.choose(way);
        }
    }
}

#[test]
fn a_team_takes_its_seats_for_a_race_and_rivals_have_none() {
    let packs = seats_packs("mode('pair', { seats = { min = 2, max = 2 }, shared_score = true })");
    let replay_of = |mode| {
        let mut session = start_seats(&packs, mode, 2, SEED);
        let mut replay = Replay::record(&session, &packs);
        (0..600).for_each(|_| replay.step(&mut session, &Input::NONE));
        replay.catch_up(&session).clone()
    };
    let cli = Cli::new();
    let mut window = race(&cli, replay_of("t:pair"));
    assert_eq!(window.screen(), Screen::Join);
    window.tap("w enter enter");
    assert_eq!((window.screen(), window.stage.session.seat_count()), (Screen::Game, 2));
    assert_contains(&window.text(), "Ghost 0  even");
    window.tap("p");
    window.choose("Restart/Race again");
    assert_eq!(window.screen(), Screen::Game);

    let mut window = watch(&cli, replay_of("t:duel"));
    assert!(!window.text().contains("Race"));
    window.tap("r");
    assert_eq!(window.screen(), Screen::Replay);
    assert_contains(&window.text(), "This replay cannot be raced");
    write(&cli, &replay_of("t:duel"));
    let (_, error) = cli.expect(1, "play --ghost ana.replay");
    assert_contains(&error, "error: This replay cannot be raced");
}

#[test]
fn the_command_line_refuses_a_ghost_that_is_no_replay_or_comes_with_another_game() {
    let cli = Cli::new();
    std::fs::write(cli.path("notes.txt"), "hello").unwrap();
    for command in ["play", "shot --out a.png"] {
        let error = |status, rest| cli.expect(status, &format!("{command} --ghost {rest}")).1;
        assert_contains(&error(1, "notes.txt"), "this is not a replay");
        assert_contains(&error(1, "gone.replay"), "gone.replay");
        assert_contains(&error(2, "notes.txt --seed 3"), "cannot be used with '--seed <N>'");
    }
}

#[test]
fn shot_draws_the_ghost() {
    let cli = Cli::new().with(CHEATS);
    write(&cli, &anas_game(CHEATS, 3));
    let picture = |game: &str| {
        cli.expect(0, &format!("shot {game} --bot idle --ticks 120 --size 320x180 --out a.png"));
        std::fs::read(cli.path("a.png")).unwrap()
    };
    let plain = "--mode t:arena --seed 77 --unlocked off";
    assert_eq!(picture(plain), picture(plain));
    assert_ne!(picture("--ghost ana.replay"), picture(plain));
}

#[test]
#[cfg(target_os = "linux")]
fn play_opens_its_window_on_the_race() {
    let script = with_cheats(
        "game.rule('r', { modes = { 'arena' }, on = { action_pressed = function(ctx) print('seed', ctx.seed) end } })",
    );
    let mut desktop = crate::support::desktop::Desktop::new();
    write(&desktop.cli, &anas_game(&script, 3));
    desktop.launch(desktop.command("play --ghost ana.replay"));
    desktop.wait_for_new_frame();
    desktop.xdotool("key x");
    desktop.wait_for_log("77", 1);
    desktop.terminate();
    desktop.wait_for_exit();
    let mut window = desktop.cli.title("base:campaign");
    window.choose("Saved games");
    assert_contains(&window.text(), "A race against Ana");
}
