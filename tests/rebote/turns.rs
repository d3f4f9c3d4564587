//! Players who take turns: the handover, the rivals' scores, and their recordings.

use glam::UVec2;
use rebote::app::{Opening, Program};
use rebote::ui::Screen;

use crate::support::window::{CHEATS, TestWindow};
use crate::support::{Cli, assert_contains, options};

fn two_players(cli: &Cli) -> TestWindow {
    let program = cli.program(options("arena"), Opening::Title);
    let mut window = TestWindow::new(Program { record: Some(cli.path("game.replay")), ..program });
    window.choose("Choose a game/arena/Players/Start");
    window
}

/// Earns this many hundreds of points, loses a life, and waits for whatever follows.
fn play_turn(window: &mut TestWindow, hundreds: usize) {
    (0..hundreds).for_each(|_| window.tap("x"));
    window.tap("z");
    window.pass(3.0);
}

/// Plays all three turns of both, in each of which they earn this many hundreds.
fn play_to_the_end(window: &mut TestWindow, hundreds: [usize; 2]) {
    for turn in 0..6 {
        if turn > 0 {
            window.choose("Play on");
        }
        play_turn(window, hundreds[turn % 2]);
    }
    assert_eq!(window.screen(), Screen::Results);
}

#[test]
fn the_handover_shows_how_both_stand_and_waits_for_a_press() {
    let cli = Cli::new().with(CHEATS);
    let mut window = two_players(&cli);
    play_turn(&mut window, 3);
    assert_contains(
        &window.text(),
        "Player 2's turn Player 1 300 2 lives Level 1 Player 2 0 3 lives Level 1",
    );
    window.tap("x left");
    window.pass(5.0);
    assert_eq!(window.stage.session.world().tick, 0);

    window.tap("space");
    assert_eq!(window.screen(), Screen::Game);
    assert!(!window.has_a_moving_ball());
    play_turn(&mut window, 1);
    window.quit();
    let mut window = cli.title("arena");
    window.choose("Continue");
    assert_contains(&window.text(), "Player 1's turn Player 1 300 2 lives Level 1 Player 2 100 2 lives");
}

#[test]
fn the_rivals_score_is_in_view_during_play_in_a_window_of_any_shape() {
    let mut window = two_players(&Cli::new().with(CHEATS));
    play_turn(&mut window, 7);
    window.tap("enter x");
    for size in [UVec2::new(1280, 720), UVec2::new(600, 900)] {
        let frame = window.frame(size);
        let labels = frame.layers.iter().flat_map(|layer| &layer.labels);
        let text = labels.map(|label| label.text.as_str()).collect::<Vec<_>>().join(" ");
        assert_contains(&text, "Player 2 100");
        assert_contains(&text, "Player 1 700");
    }
}

#[test]
fn each_players_game_is_recorded_and_verifies() {
    let cli = Cli::new().with(CHEATS);
    let score_in =
        |file: &str| cli.json(0, &format!("replay {file}.replay --verify --json"))[0]["score"].clone();
    let mut window = two_players(&cli);
    play_to_the_end(&mut window, [1, 2]);
    assert_eq!([score_in("game"), score_in("game-player-2")], [300, 600]);

    window.choose("Play again");
    play_turn(&mut window, 4);
    assert_eq!(score_in("game-2"), 400, "a turn is written as it ends");
    window.tap("enter x");
    window.quit();
    assert_eq!([score_in("game"), score_in("game-2"), score_in("game-2-player-2")], [300, 400, 100]);
}

#[test]
fn the_results_name_the_winner_and_either_game_can_be_watched() {
    let cli = Cli::new().with(CHEATS);
    let mut window = two_players(&cli);
    play_to_the_end(&mut window, [2, 1]);
    assert_contains(&window.text(), "Player 1 wins!");
    window.choose("Watch the replay");
    for (player, score) in [("Player 1", 600), ("Player 2", 300)] {
        window.choose(player);
        window.wait_for_text("✓ Verified");
        window.tap("right right");
        assert_eq!((window.screen(), window.score()), (Screen::Replay, score));
        window.tap("escape");
    }
    window.choose("Back/Play again");
    play_to_the_end(&mut window, [1, 1]);
    assert_contains(&window.text(), "A draw");
}
