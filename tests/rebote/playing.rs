//! Playing with each device, through injected events.

use glam::{UVec2, Vec2};
use rebote::app::{Opening, Program, Touch, key_name, pad_button_name};
use rebote::script::KEYS;
use rebote::store::setting;
use rebote::ui::{Screen, touch_buttons};
use winit::keyboard::KeyCode;

use crate::support::seat::{CHEATS, SIZE, Seat};
use crate::support::{Cli, assert_contains, eventually, options};

fn recorded(cli: &Cli) -> Seat {
    Seat::new(Program {
        record: Some(cli.path("game.replay")),
        ..cli.program(options("arena"), Opening::Game)
    })
}

#[test]
fn keys_have_the_names_that_scripts_use() {
    use KeyCode::*;
    let names = [KeyZ, Digit7, Numpad7, ArrowUp, ArrowLeft, Space, NumpadEnter, Tab, ShiftRight, ControlLeft]
        .map(key_name);
    assert_eq!(names, ["z", "7", "7", "up", "left", "space", "enter", "tab", "shift", "control"]);
    assert!(names.iter().all(|name| KEYS.contains(&name.as_str())));
    assert_ne!(key_name(BracketLeft), key_name(BracketRight));
    assert_eq!(
        [gilrs::Button::South, gilrs::Button::Unknown].map(pad_button_name),
        [Some("pad_south"), None]
    );
}

#[test]
fn from_the_title_two_presses_set_a_ball_moving_with_or_without_a_save() {
    let cli = Cli::new();
    for keys in ["enter space", "enter space", "pad_south pad_south"] {
        let mut seat = cli.title("base:campaign");
        // The pointer happens to lie on another row.
        let idle = seat.area_of("Quit").center();
        (0..2).for_each(|_| seat.point_at(idle, SIZE));
        seat.tap(keys);
        assert!(seat.has_a_moving_ball(), "{keys}");
        seat.quit();
    }
    assert_eq!(cli.title("base:campaign").profile.saves.len(), 1);
}

#[test]
fn a_gamepad_alone_plays_quits_resumes_and_signs_a_score() {
    let cli = Cli::new().with(CHEATS);
    let mut seat = cli.title("base:campaign");
    seat.lean(Vec2::Y, SIZE);
    seat.lean(Vec2::ZERO, SIZE);
    seat.tap("pad_south");
    seat.go_to("arena", "pad_down");
    seat.tap("pad_south pad_south pad_south");
    assert!(seat.has_a_moving_ball());
    assert_contains(&seat.text(), "Pad X: Earn   ·   Pad Y: Fall   ·   Pad Start: Pause");
    seat.tap("pad_west pad_start pad_up pad_south");
    assert!(seat.quitting);
    seat.quit();

    let mut seat = cli.title("base:campaign");
    seat.tap("pad_start pad_start");
    assert_eq!((seat.screen(), seat.score()), (Screen::Game, 100));
    for _ in 0..3 {
        seat.tap("pad_north");
        seat.pass(2.0);
    }
    // From Done, up to the last row of letters, then to the first.
    seat.tap("pad_south pad_up pad_up pad_up pad_up pad_south pad_right pad_south pad_down pad_down pad_down pad_down pad_south");
    assert_eq!(seat.screen(), Screen::Results);
    seat.go_to("High scores", "pad_down");
    seat.tap("pad_south");
    assert_contains(&seat.labels().join("|"), "1   KL");
    seat.tap("pad_east pad_east");
    assert_eq!(seat.screen(), Screen::Title);
}

#[test]
fn a_stick_is_analogue_with_a_dead_zone_and_a_sensitivity() {
    let travel = |tilt: f32, settings: &str| {
        let cli = Cli::new().with("");
        cli.write_settings(settings);
        let mut seat = cli.play("arena");
        seat.lean(Vec2::X * tilt, SIZE);
        seat.pass(0.2);
        (seat.paddle() - 400.0).round()
    };
    assert_eq!([travel(0.1, ""), travel(0.56, ""), travel(-1.0, "")], [0.0, 51.0, -144.0]);
    assert_eq!(travel(1.0, "controls.stick_speed = 200"), 288.0);
}

#[test]
fn a_gamepad_rumbles_and_losing_it_pauses() {
    let cli = Cli::new().with("");
    let mut seat = cli.play("arena");
    seat.tap("space");
    seat.plug_pad(false);
    seat.pass(3.0);
    assert_eq!((seat.screen(), seat.take_rumble()), (Screen::Game, 0.0), "it was not the device in use");
    seat.lean(Vec2::X * 0.36, SIZE);
    seat.lean(Vec2::ZERO, SIZE);
    seat.pass(3.0);
    assert_eq!([seat.take_rumble(), seat.take_rumble()], [0.3, 0.0]);
    seat.lean(Vec2::X, SIZE);
    seat.plug_pad(false);
    assert_eq!(seat.screen(), Screen::Pause);
    assert_contains(&seat.text(), "Gamepad disconnected");
    seat.tap("enter");
    seat.pass(1.0);
    assert_eq!(seat.paddle(), 400.0);
}

#[test]
fn a_finger_alone_plays_quits_resumes_and_signs_a_score() {
    let cli = Cli::new().with(CHEATS);
    let tap_on = |seat: &mut Seat, labels: &str| {
        labels.split('/').for_each(|label| seat.swipe(&[seat.area_of(label).at(0.3, 0.5)]))
    };
    let mut seat = cli.title("base:campaign");
    tap_on(&mut seat, "Choose a game/arena/Start");
    let buttons: Vec<_> = touch_buttons(&seat.layout(), 2).map(|area| area.center()).collect();
    seat.swipe(&[Vec2::new(900.0, 300.0), Vec2::new(900.0 - 100.0 * seat.layout().scale, 320.0)]);
    assert_eq!((seat.paddle().round(), seat.has_a_moving_ball()), (260.0, false));
    assert_contains(&seat.text(), "Tap to launch");
    [Vec2::splat(500.0), buttons[1], buttons[0]].into_iter().for_each(|pixel| seat.swipe(&[pixel]));
    tap_on(&mut seat, "Save and quit");
    seat.quit();

    let mut seat = cli.title("base:campaign");
    tap_on(&mut seat, "Continue/Play on");
    assert!(seat.has_a_moving_ball() && seat.score() == 100);
    for _ in 0..3 {
        seat.touch(1, Touch::Down, Vec2::splat(500.0), SIZE);
        seat.swipe(&[buttons[2]]);
        seat.pass(2.0);
        seat.touch(1, Touch::Up, Vec2::splat(500.0), SIZE);
    }
    tap_on(&mut seat, "Sign your score/Í/abc/ñ/x/Erase/u/Done/High scores");
    assert_contains(&seat.labels().join("|"), "1   Íñu");
}

#[test]
fn a_finger_scrolls_a_list_and_drags_a_slider() {
    let cli = Cli::new();
    let mut seat = cli.title("base:campaign");
    seat.choose("Guide");
    seat.swipe(&[Vec2::new(300.0, 500.0), Vec2::new(300.0, 500.0 - 5.0 * 42.0)]);
    assert_eq!(seat.places().rows[0].0, 5);
    let back = seat.places().back.unwrap();
    seat.swipe(&[back.center()]);
    seat.choose("Settings/Sound");
    let row = seat.area_of("Music");
    seat.swipe(&[row.at(0.7, 0.5), row.at(0.0, 3.0)]);
    assert_eq!(
        [setting::MUSIC, setting::EFFECTS].map(|volume| seat.profile.settings.number(volume)),
        [0, 100]
    );
}

#[test]
fn the_pointer_is_held_in_play_and_works_whether_that_is_granted_locked_or_refused() {
    let cli = Cli::new().with("");
    let mut seat = cli.play("arena");
    let point_to = |seat: &mut Seat, x: f32| {
        let pixel = seat.layout().across_field(x / 800.0, 0.5);
        seat.point_at(pixel, SIZE);
        seat.pass(0.1);
        seat.paddle().round()
    };
    assert_eq!(
        (seat.wants_pointer(), point_to(&mut seat, 200.0), seat.wants_pointer()),
        (false, 200.0, true)
    );
    seat.hold_pointer(false, false);
    assert_eq!(point_to(&mut seat, 5000.0), 750.0, "it has slipped onto another monitor");

    seat.hold_pointer(true, true);
    for (units, expected) in [(900.0, 750.0), (-100.0, 650.0)] {
        let pixels = units * seat.layout().scale;
        seat.move_mouse(pixels);
        seat.pass(0.1);
        assert_eq!(seat.paddle().round(), expected);
    }
    seat.tap("mouse_right");
    assert!(seat.screen() == Screen::Pause && !seat.wants_pointer());
}

#[test]
fn a_faster_mouse_pushes_the_paddle_further() {
    let cli = Cli::new().with("");
    cli.write_settings("controls.mouse_speed = 200");
    let mut seat = cli.play("arena");
    seat.hold_pointer(true, false);
    let pixels = 50.0 * seat.layout().scale;
    seat.move_mouse(pixels);
    seat.pass(0.1);
    assert_eq!(seat.paddle().round(), 500.0);
}

#[test]
fn the_paddle_stays_under_the_pointer_at_any_scale_and_a_window_of_no_size_does_no_harm() {
    let mut seat = Cli::new().with("").play("arena");
    for (size, pixel) in
        [(SIZE, 640.0 + 113.33), (2 * SIZE, 1280.0 + 226.67), (UVec2::ZERO, 0.0), (SIZE, 753.33)]
    {
        seat.point_at(Vec2::splat(pixel), size);
        seat.advance(0.1, size);
        seat.frame(size);
        assert!(size == UVec2::ZERO || (seat.paddle() - 500.0).abs() < 0.1, "{size}: {}", seat.paddle());
    }
}

#[test]
fn losing_the_focus_pauses_lets_go_of_the_keys_and_lets_the_window_sleep() {
    let cli = Cli::new().with("");
    let mut seat = cli.play("arena");
    seat.press("left", SIZE);
    seat.pass(0.1);
    seat.attend(false);
    let (x, tick) = (seat.paddle(), seat.stage.session.world().tick);
    seat.pass(2.0);
    assert!(seat.screen() == Screen::Pause && !seat.is_moving() && seat.stage.session.world().tick == tick);
    seat.tap("escape");
    seat.pass(1.0);
    assert!(x < 390.0 && seat.paddle() == x && seat.is_moving());

    let mut title = cli.title("arena");
    assert!(title.is_moving());
    title.attend(false);
    assert!(!title.is_moving());
}

#[test]
fn keys_and_buttons_can_be_rebound_and_reset() {
    let cli = Cli::new().with(CHEATS);
    let mut seat = cli.title("arena");
    seat.choose("Settings/Controls");
    for (row, key) in [
        ("Move left", "j"),
        ("Launch", "pad_start"),
        ("Earn", "mouse_back"),
        ("Earn", "e"),
        ("Mute", "escape"),
    ] {
        seat.choose(row);
        seat.tap(key);
    }
    let keys = |seat: &Seat| {
        [setting::LEFT, setting::LAUNCH, setting::PAUSE, setting::MUTE]
            .map(|command| seat.profile.settings.list(command).join(" "))
    };
    assert_eq!(
        keys(&seat),
        [
            "j pad_left",
            "pad_start space enter mouse_left",
            "escape p mouse_right mouse_middle pad_south",
            "m"
        ]
    );

    let mut game = cli.play("arena");
    game.tap("a left x");
    assert_eq!((game.paddle(), game.score()), (400.0, 0));
    game.tap("j e pad_start mouse_back");
    assert!(game.paddle() < 400.0 && game.score() == 200 && game.has_a_moving_ball());

    seat.choose("Reset all keys");
    let mut game = cli.play("arena");
    game.tap("x");
    assert_eq!((game.score(), keys(&game)[0].as_str()), (100, "left a pad_left"));
}

#[test]
fn a_card_is_chosen_by_each_device_but_not_by_accident() {
    let script = "game.action('deal', { keys = { 'x' }, modes = { 'arena' } })
        game.rule('r', { modes = { 'arena' }, on = {
            action_pressed = function(ctx) ctx:offer{ cards = { { name = 'A' }, { name = 'B' }, { name = 'C' } } } end,
            card_chosen = function(ctx, event) event.points = ctx.score * 9 + event.card end } })";
    let mut seat = Cli::new().with(script).play("arena");
    seat.tap("x space 9 3 x right enter x");
    seat.click(Vec2::new(410.0, 360.0));
    assert_eq!(seat.score(), 32);
    seat.pass(1.0);
    seat.tap("mouse_left x");
    seat.pass(1.0);
    seat.lean(Vec2::X, SIZE);
    seat.lean(Vec2::ZERO, SIZE);
    seat.tap("pad_south x");
    seat.pass(1.0);
    seat.swipe(&[Vec2::new(870.0, 360.0)]);
    assert_eq!(seat.score(), 32123);
}

#[test]
fn four_players_take_turns_a_life_at_a_time_each_with_their_own_game() {
    let cli = Cli::new().with(CHEATS);
    let mut seat = cli.title("arena");
    seat.choose("Choose a game/arena/Players/Players/Players/Start");
    for round in 0..3 {
        for player in 1..=4 {
            assert_contains(&seat.text(), &format!("Player {player}"));
            assert_eq!(seat.score(), 100 * player * round);
            if (round, player) == (1, 3) {
                seat.quit();
                seat = cli.title("arena");
                seat.tap("enter");
            }
            if seat.screen() == Screen::Pause {
                seat.tap("enter");
            }
            (0..player).for_each(|_| seat.tap("x"));
            seat.tap("z");
            seat.pass(3.0);
        }
    }
    assert_contains(&seat.text(), "Player 1  ·  300 points  ·  Level 1  ·  No. 4");
    assert_contains(&seat.text(), "Player 4  ·  1,200 points  ·  Level 1  ·  No. 1");
    assert!(cli.title("arena").profile.saves.is_empty());
}

#[test]
fn a_modes_own_key_plays_again_and_the_best_score_carries_over() {
    let script = "game.action('again', { keys = { 'y' }, modes = { 'arena' } })
        game.rule('r', { modes = { 'arena' }, on = { tick = function(ctx)
            ctx:add_score(ctx.best + 5) ctx:set_ending{ again = 'again' } ctx:end_game('lost') end } })";
    let cli = Cli::new().with(script);
    let mut seat = recorded(&cli);
    seat.tap("x space mouse_left n");
    assert_eq!(seat.score(), 5);
    seat.tap("y");
    assert_eq!(seat.score(), 10);
    assert_eq!(cli.json(0, "replay game-2.replay --verify --json")[0]["score"], 10);
    let mut later = cli.play("arena");
    later.pass(0.1);
    assert_eq!(later.score(), 15);
}

#[test]
fn a_recording_grows_during_play_and_a_game_that_never_began_keeps_the_old_one() {
    let cli = Cli::new().with("");
    let old = cli.json(0, "sim --ticks 50 --record game.replay --json");
    cli.expect(1, "play --record game.replay");
    assert_eq!(cli.json(0, "replay game.replay --verify --json"), old);
    let mut seat = recorded(&cli);
    seat.pass(6.0);
    eventually("the save", || {
        (cli.json(0, "replay game.replay --verify --json")[0]["ticks"].as_u64() >= Some(600)).then_some(())
    });
}
