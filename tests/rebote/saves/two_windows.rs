//! Two windows on one save lose no play.

use crate::support::window::{CHEATS, TestWindow};
use crate::support::{Cli, assert_contains};

/// Two windows that have each continued the same save of 100 points, and are paused.
fn both_continued() -> (Cli, TestWindow, TestWindow) {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.play("arena");
    window.tap("x");
    window.quit();
    let [first, second] = [(); 2].map(|()| {
        let mut window = cli.title("arena");
        window.choose("Continue");
        window
    });
    (cli, first, second)
}

fn saved_scores(cli: &Cli) -> Vec<i64> {
    let mut scores: Vec<_> = cli.home().saves(&mut Vec::new()).iter().map(|save| save.score).collect();
    scores.sort();
    scores
}

#[test]
fn a_window_that_has_played_nothing_does_not_disturb_the_other() {
    for idle_quits_first in [false, true] {
        let (cli, mut player, idle) = both_continued();
        player.tap("enter x");
        if idle_quits_first {
            idle.quit();
            player.quit();
        } else {
            player.quit();
            idle.quit();
        }
        assert_eq!(saved_scores(&cli), [200], "{idle_quits_first}");
    }
}

#[test]
fn if_both_have_played_the_later_goes_on_as_a_new_save_and_is_told() {
    let (cli, mut first, mut second) = both_continued();
    first.tap("enter x");
    first.quit();
    second.tap("enter x x escape");
    second.choose("Save and go to the title");
    assert_contains(&second.text(), "goes on as a new one");
    assert_eq!(saved_scores(&cli), [200, 300]);

    second.choose("Continue");
    second.tap("enter x");
    second.quit();
    assert_eq!(saved_scores(&cli), [200, 400]);
}

#[test]
fn a_game_that_ends_does_not_delete_what_the_other_window_has_saved() {
    let (cli, mut first, mut second) = both_continued();
    first.tap("enter x");
    first.quit();
    second.tap("enter");
    second.finish_with(0);
    second.quit();
    assert_eq!(saved_scores(&cli), [200]);
}

#[test]
fn a_save_that_has_been_played_on_since_it_was_listed_is_not_deleted() {
    let (cli, mut first, mut second) = both_continued();
    second.choose("Save and go to the title/Saved games/arena/Delete it");
    first.tap("enter x");
    first.quit();
    second.choose("Delete it for good?");
    assert_contains(&second.text(), "so it is kept");
    assert_eq!(saved_scores(&cli), [200]);
}

#[test]
fn a_game_whose_empty_save_another_window_has_tidied_away_is_still_saved() {
    let cli = Cli::new().with(CHEATS);
    let mut first = cli.play("arena");
    first.close().unwrap();
    assert_eq!(saved_scores(&cli), [0]);
    let _second = cli.play("arena");
    assert_eq!(saved_scores(&cli), [0; 0]);
    first.tap("x");
    first.quit();
    assert_eq!(saved_scores(&cli), [100]);
}
