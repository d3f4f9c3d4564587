//! What the game does about the platform under it: its keyboard's layout, what it lacks, and its sudden end.

use rebote::ui::Screen;

use crate::support::window::{CHEATS, SIZE, TestWindow};
use crate::support::{Cli, assert_contains, eventually};

#[test]
fn pausing_or_losing_the_focus_saves_the_game() {
    let ways: [fn(&mut TestWindow); 2] = [|window| window.tap("escape"), |window| window.set_focused(false)];
    for stop in ways {
        let cli = Cli::new().with(CHEATS);
        let mut window = cli.play("arena");
        window.tap("x x");
        stop(&mut window);
        // The window is never closed, as if its process had been killed.
        eventually("the save", || (cli.home().saves(&mut Vec::new()).first()?.score == 200).then_some(()));
        let mut resumed = cli.title("arena");
        resumed.choose("Continue");
        assert_eq!(resumed.stage.session.report(), window.stage.session.report());
    }
}

#[test]
fn a_save_that_fails_on_pausing_is_reported_before_the_window_comes_to_rest() {
    let cli = Cli::new().with(CHEATS);
    std::fs::write(cli.path("home/saves"), "not a folder").unwrap();
    let mut window = cli.play("arena");
    window.pass(0.5);
    window.wait_for_text("cannot be saved");
    eventually("the first notice to go", || {
        window.pass(1.0);
        (!window.text().contains("cannot be saved")).then_some(())
    });
    window.set_focused(false);
    eventually("the second notice", || {
        assert!(window.is_moving());
        window.advance(0.0, SIZE);
        window.text().contains("cannot be saved").then_some(())
    });
}

#[test]
fn settings_that_the_platform_cannot_follow_are_not_offered() {
    let rows = |page: &str, is_browser, can_rumble| {
        let cli = Cli::new();
        let mut window = cli.title("campaign");
        (window.profile.host.is_browser, window.profile.host.can_rumble) = (is_browser, can_rumble);
        window.choose(page);
        window.labels()
    };
    let hidden = |page| {
        let offered = rows(page, true, false);
        Vec::from_iter(rows(page, false, true).into_iter().filter(|row| !offered.contains(row)))
    };
    assert_eq!(hidden("Settings/Display"), ["Vsync"]);
    assert_eq!(hidden("Settings/Controls"), ["Rumble"]);
}

#[test]
fn prompts_and_the_page_of_controls_show_what_is_printed_on_a_key() {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.play("arena");
    window.pass(0.5);
    assert_contains(&window.text(), "Z: Fall");
    window.label_key("z", 'y');
    assert_contains(&window.text(), "Y: Fall");
    window.tap("escape");
    window.choose("Settings/Controls");
    window.go_to("Fall", "down");
    assert_contains(&window.text(), "Y, ");
}

#[test]
fn the_key_that_is_printed_y_plays_again() {
    let cli = Cli::new();
    let mut window = cli.play("turtle");
    window.stage.session.edit_world(|world| world.lives = 1);
    window.tap("space");
    eventually("the results", || {
        window.pass(5.0);
        (window.screen() == Screen::Results).then_some(())
    });
    window.tap("z");
    assert_eq!(window.screen(), Screen::Results);
    window.label_key("z", 'y');
    window.tap("z");
    assert_eq!(window.screen(), Screen::Game);
}
