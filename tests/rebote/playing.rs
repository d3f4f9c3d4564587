//! Playing with each device, through injected events.

use glam::{UVec2, Vec2};
use rebote::app::{Opening, Program, Touch, key_name, pad_button_name};
use rebote::script::KEYS;
use rebote::store::setting;
use rebote::ui::{Screen, touch_buttons};
use winit::keyboard::KeyCode;

use crate::support::window::{CHEATS, SIZE, TestWindow};
use crate::support::{Cli, assert_contains, eventually, options};

fn recorded(cli: &Cli) -> TestWindow {
    TestWindow::new(Program {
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
        let mut window = cli.title("base:campaign");
        // The pointer happens to lie on another row.
        let idle = window.area_of("Quit").center();
        (0..2).for_each(|_| window.point_at(idle, SIZE));
        window.tap(keys);
        assert!(window.has_a_moving_ball(), "{keys}");
        window.quit();
    }
    assert_eq!(cli.title("base:campaign").profile.saves.len(), 1);
}

#[test]
fn a_gamepad_alone_plays_quits_resumes_and_signs_a_score() {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.title("base:campaign");
    window.tilt_stick(Vec2::Y, SIZE);
    window.tilt_stick(Vec2::ZERO, SIZE);
    window.tap("pad_south");
    window.go_to("arena", "pad_down");
    window.tap("pad_south pad_south pad_south");
    assert!(window.has_a_moving_ball());
    assert_contains(&window.text(), "Pad X: Earn   ·   Pad Y: Fall   ·   Pad Start: Pause");
    window.tap("pad_west pad_start pad_up pad_south");
    assert!(window.quitting);
    window.quit();

    let mut window = cli.title("base:campaign");
    window.tap("pad_start pad_start");
    assert_eq!((window.screen(), window.score()), (Screen::Game, 100));
    for _ in 0..3 {
        window.tap("pad_north");
        window.pass(2.0);
    }
    // The selection starts on Done, and goes up through the rows of letters to the first.
    window.tap("pad_south pad_up pad_up pad_up pad_up pad_south pad_right pad_south pad_down pad_down pad_down pad_down pad_south");
    assert_eq!(window.screen(), Screen::Results);
    window.go_to("High scores", "pad_down");
    window.tap("pad_south");
    assert_contains(&window.labels().join("|"), "1   KL");
    window.tap("pad_east pad_east");
    assert_eq!(window.screen(), Screen::Title);
}

#[test]
fn a_stick_is_analogue_with_a_dead_zone_and_a_sensitivity() {
    let travel = |tilt: f32, settings: &str| {
        let cli = Cli::new().with("");
        cli.write_settings(settings);
        let mut window = cli.play("arena");
        window.tilt_stick(Vec2::X * tilt, SIZE);
        window.pass(0.2);
        (window.paddle() - 400.0).round()
    };
    assert_eq!([travel(0.1, ""), travel(0.56, ""), travel(-1.0, "")], [0.0, 51.0, -144.0]);
    assert_eq!(travel(1.0, "controls.stick_speed = 200"), 288.0);
}

#[test]
fn a_gamepad_rumbles_and_losing_it_pauses() {
    let cli = Cli::new().with("");
    let mut window = cli.play("arena");
    window.tap("space");
    window.plug_pad(false);
    window.pass(3.0);
    assert_eq!((window.screen(), window.take_rumble()), (Screen::Game, 0.0), "it was not the device in use");
    window.tilt_stick(Vec2::X * 0.36, SIZE);
    window.tilt_stick(Vec2::ZERO, SIZE);
    window.pass(3.0);
    assert_eq!([window.take_rumble(), window.take_rumble()], [0.3, 0.0]);
    window.tilt_stick(Vec2::X, SIZE);
    window.plug_pad(false);
    assert_eq!(window.screen(), Screen::Pause);
    assert_contains(&window.text(), "Gamepad disconnected");
    window.tap("enter");
    window.pass(1.0);
    assert_eq!(window.paddle(), 400.0);
}

#[test]
fn a_finger_alone_plays_quits_resumes_and_signs_a_score() {
    let cli = Cli::new().with(CHEATS);
    let tap_on = |window: &mut TestWindow, labels: &str| {
        labels.split('/').for_each(|label| window.swipe(&[window.area_of(label).at(0.3, 0.5)]))
    };
    let mut window = cli.title("base:campaign");
    tap_on(&mut window, "Choose a game/arena/Start");
    let buttons: Vec<_> = touch_buttons(&window.layout(), 2).map(|area| area.center()).collect();
    window.swipe(&[Vec2::new(900.0, 300.0), Vec2::new(900.0 - 100.0 * window.layout().scale, 320.0)]);
    assert_eq!((window.paddle().round(), window.has_a_moving_ball()), (260.0, false));
    assert_contains(&window.text(), "Tap to launch");
    [Vec2::splat(500.0), buttons[1], buttons[0]].into_iter().for_each(|pixel| window.swipe(&[pixel]));
    tap_on(&mut window, "Save and quit");
    window.quit();

    let mut window = cli.title("base:campaign");
    tap_on(&mut window, "Continue/Play on");
    assert!(window.has_a_moving_ball() && window.score() == 100);
    for _ in 0..3 {
        window.touch(1, Touch::Down, Vec2::splat(500.0), SIZE);
        window.swipe(&[buttons[2]]);
        window.pass(2.0);
        window.touch(1, Touch::Up, Vec2::splat(500.0), SIZE);
    }
    tap_on(&mut window, "Sign your score/Í/abc/ñ/x/Erase/u/Done/High scores");
    assert_contains(&window.labels().join("|"), "1   Íñu");
}

#[test]
fn a_finger_scrolls_a_list_and_drags_a_slider() {
    let cli = Cli::new();
    let mut window = cli.title("base:campaign");
    window.choose("Settings/Controls");
    let row = window.places().rows[8].1;
    window.swipe(&[row.at(0.2, 0.5), row.at(0.2, -4.6)]);
    assert_eq!(window.places().rows[0].0, 5);
    let back = window.places().back.unwrap();
    window.swipe(&[back.center()]);
    window.choose("Sound");
    let row = window.area_of("Music");
    window.swipe(&[row.at(0.7, 0.5), row.at(0.0, 3.0)]);
    assert_eq!(
        [setting::MUSIC, setting::EFFECTS].map(|volume| window.profile.settings.number(volume)),
        [0, 100]
    );
}

#[test]
fn the_pointer_is_held_in_play_and_works_whether_that_is_granted_locked_or_refused() {
    let cli = Cli::new().with("");
    let mut window = cli.play("arena");
    let point_to = |window: &mut TestWindow, x: f32| {
        let pixel = window.layout().across_field(x / 800.0, 0.5);
        window.point_at(pixel, SIZE);
        window.pass(0.1);
        window.paddle().round()
    };
    assert_eq!(
        (window.wants_pointer(), point_to(&mut window, 200.0), window.wants_pointer()),
        (false, 200.0, true)
    );
    window.hold_pointer(false, false);
    assert_eq!(point_to(&mut window, 5000.0), 750.0, "it has slipped onto another monitor");

    window.hold_pointer(true, true);
    for (units, expected) in [(900.0, 750.0), (-100.0, 650.0)] {
        let pixels = units * window.layout().scale;
        window.move_mouse(pixels);
        window.pass(0.1);
        assert_eq!(window.paddle().round(), expected);
    }
    window.tap("mouse_right");
    assert!(window.screen() == Screen::Pause && !window.wants_pointer());
}

#[test]
fn a_faster_mouse_pushes_the_paddle_further() {
    let cli = Cli::new().with("");
    cli.write_settings("controls.mouse_speed = 200");
    let mut window = cli.play("arena");
    window.hold_pointer(true, false);
    let pixels = 50.0 * window.layout().scale;
    window.move_mouse(pixels);
    window.pass(0.1);
    assert_eq!(window.paddle().round(), 500.0);
}

#[test]
fn a_push_turns_a_small_arc_that_faces_out_slowly_enough_to_aim() {
    let cli = Cli::new().with(
        "game.mode('arena', { closed = true, stats = { paddle_width = 4, paddle_height = 2 }, paddles = {
            { track = 'arc', center = { 400, 560 }, radius = 20, from = -80, to = 80, facing = 'out' } },
            next_level = function() return { bricks = '1' } end })",
    );
    let mut window = cli.play("arena");
    window.hold_pointer(true, true);
    let pixels = 50.0 * window.layout().scale;
    window.move_mouse(pixels);
    window.pass(0.1);
    // 50 units at a radius of 200 are 14 degrees, which is nearly 5 units at the arc's own radius.
    assert_eq!(window.paddle().round(), 405.0);
}

#[test]
fn the_paddle_stays_under_the_pointer_at_any_scale_and_a_window_of_no_size_does_no_harm() {
    let mut window = Cli::new().with("").play("arena");
    for (size, pixel) in
        [(SIZE, 640.0 + 113.33), (2 * SIZE, 1280.0 + 226.67), (UVec2::ZERO, 0.0), (SIZE, 753.33)]
    {
        window.point_at(Vec2::splat(pixel), size);
        window.advance(0.1, size);
        window.frame(size);
        assert!(size == UVec2::ZERO || (window.paddle() - 500.0).abs() < 0.1, "{size}: {}", window.paddle());
    }
}

#[test]
fn losing_the_focus_pauses_lets_go_of_the_keys_and_lets_the_window_sleep() {
    let cli = Cli::new().with("");
    let mut window = cli.play("arena");
    window.press("left", SIZE);
    window.pass(0.1);
    window.set_focused(false);
    let (x, tick) = (window.paddle(), window.stage.session.world().tick);
    window.pass(2.0);
    eventually("the save to be written", || {
        window.advance(0.0, SIZE);
        (!window.is_moving()).then_some(())
    });
    assert!(window.screen() == Screen::Pause && window.stage.session.world().tick == tick);
    window.tap("escape");
    window.pass(1.0);
    assert!(x < 390.0 && window.paddle() == x && window.is_moving());

    let mut title = cli.title("arena");
    assert!(title.is_moving());
    title.set_focused(false);
    assert!(!title.is_moving());
}

#[test]
fn keys_and_buttons_can_be_rebound_and_reset() {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.title("arena");
    window.choose("Settings/Controls");
    for (row, key) in [
        ("Move left", "j"),
        ("Launch", "pad_start"),
        ("Earn", "mouse_back"),
        ("Earn", "e"),
        ("Mute", "escape"),
    ] {
        window.choose(row);
        window.tap(key);
    }
    let keys = |window: &TestWindow| {
        [setting::LEFT, setting::LAUNCH, setting::PAUSE, setting::MUTE]
            .map(|command| window.profile.settings.list(command).join(" "))
    };
    assert_eq!(
        keys(&window),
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

    window.choose("Reset all keys");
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
    let mut window = Cli::new().with(script).play("arena");
    window.tap("x space 9 3 x right enter x");
    window.click(Vec2::new(410.0, 360.0));
    assert_eq!(window.score(), 32);
    window.pass(1.0);
    window.tap("mouse_left x");
    window.pass(1.0);
    window.tilt_stick(Vec2::X, SIZE);
    window.tilt_stick(Vec2::ZERO, SIZE);
    window.tap("pad_south x");
    window.pass(1.0);
    window.swipe(&[Vec2::new(870.0, 360.0)]);
    assert_eq!(window.score(), 32123);
}

#[test]
fn four_players_take_turns_a_life_at_a_time_each_with_their_own_game() {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.title("arena");
    window.choose("Choose a game/arena/Players/Players/Players/Start");
    for round in 0..3 {
        for player in 1..=4 {
            assert_contains(&window.text(), &format!("Player {player}"));
            assert_eq!(window.score(), 100 * player * round);
            if (round, player) == (1, 3) {
                window.quit();
                window = cli.title("arena");
                window.tap("enter");
            }
            if window.screen() == Screen::Pause {
                window.tap("enter");
            }
            (0..player).for_each(|_| window.tap("x"));
            window.tap("z");
            window.pass(3.0);
        }
    }
    assert_contains(&window.text(), "Player 1  ·  300 points  ·  Level 1  ·  No. 4");
    assert_contains(&window.text(), "Player 4  ·  1,200 points  ·  Level 1  ·  No. 1");
    assert!(cli.title("arena").profile.saves.is_empty());
}

#[test]
fn a_modes_own_key_plays_again_and_the_best_score_carries_over() {
    let script = "game.action('again', { keys = { 'y' }, modes = { 'arena' } })
        game.rule('r', { modes = { 'arena' }, on = { tick = function(ctx)
            ctx:add_score(ctx.best + 5) ctx:set_ending{ again = 'again' } ctx:end_game('lost') end } })";
    let cli = Cli::new().with(script);
    let mut window = recorded(&cli);
    window.tap("x space mouse_left n");
    assert_eq!(window.score(), 5);
    window.tap("y");
    assert_eq!(window.score(), 10);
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
    let mut window = recorded(&cli);
    window.pass(6.0);
    eventually("the save", || {
        (cli.json(0, "replay game.replay --verify --json")[0]["ticks"].as_u64() >= Some(600)).then_some(())
    });
}

#[test]
fn no_way_of_closing_the_pause_menu_launches_the_ball() {
    let cli = Cli::new().with("");
    cli.write_settings("keys.launch = ['space', 'enter', 'mouse_left', 'pad_south', 'pad_east', 'k']");
    let mut window = cli.play("arena");
    for way in ["enter", "space", "k", "pad_south", "pad_east", "escape", "click", "tap"] {
        // This launch comes too late for any tick before the pause.
        window.press("space", SIZE);
        window.release("space");
        window.tap("p");
        let play_on = window.area_of("Play on").center();
        match way {
            "click" => window.click(play_on),
            "tap" => window.swipe(&[play_on]),
            key => window.tap(key),
        }
        window.pass(0.5);
        assert_eq!((window.screen(), window.has_a_moving_ball()), (Screen::Game, false), "{way}");
    }

    window.touch(1, Touch::Down, Vec2::splat(500.0), SIZE);
    window.tap("p enter");
    window.touch(1, Touch::Up, Vec2::splat(500.0), SIZE);
    window.pass(0.5);
    assert!(!window.has_a_moving_ball());
    window.tap("space");
    assert!(window.has_a_moving_ball());
}

#[test]
fn a_key_that_was_tapped_in_the_pause_menu_does_nothing_in_the_game() {
    let mut window = Cli::new().with(&CHEATS.replace("'x'", "'left'")).play("arena");
    window.tap("p left enter");
    assert_eq!((window.screen(), window.score(), window.paddle()), (Screen::Game, 0, 400.0));
}

#[test]
fn the_next_player_s_ball_waits_when_they_take_over() {
    let mut window = Cli::new().with(CHEATS).title("arena");
    window.choose("Choose a game/arena/Players/Start");
    for key in ["enter", "space", "pad_south"] {
        window.tap("z");
        window.pass(3.0);
        assert_eq!(window.screen(), Screen::Pause);
        window.tap(key);
        window.pass(0.5);
        assert_eq!((window.screen(), window.has_a_moving_ball()), (Screen::Game, false), "{key}");
    }
}

#[test]
fn a_finger_that_was_resting_on_the_field_takes_no_card() {
    let script =
        crate::support::rule("ball_launched = function(ctx) ctx:offer{ cards = { { name = 'A' } } } end");
    let mut window = Cli::new().with(&script).play("arena");
    let middle = SIZE.as_vec2() / 2.0;
    window.touch(1, Touch::Down, middle, SIZE);
    window.swipe(&[Vec2::splat(500.0)]);
    window.pass(1.0);
    window.touch(1, Touch::Up, middle, SIZE);
    window.pass(0.1);
    assert_eq!(window.stage.session.world().offers.len(), 1);
}

#[test]
fn a_double_click_on_a_row_or_a_card_leaves_the_ball_on_the_paddle() {
    let offer = "action_pressed = function(ctx) ctx:offer{ cards = { { name = 'A' } } } end";
    let gestures: [fn(&mut TestWindow, Vec2); 2] = [TestWindow::click, |window, at| window.swipe(&[at])];
    for click in gestures {
        // Each has a home of its own, since the save of one game would change the next one's title.
        let cli = Cli::new().with(&format!("{CHEATS} {}", crate::support::rule(offer)));
        let mut window = cli.title("arena");
        let double_click = |window: &mut TestWindow, at: Vec2| {
            click(window, at);
            window.pass(0.2);
            click(window, at + 2.0);
            window.pass(0.2);
            assert_eq!((window.screen(), window.has_a_moving_ball()), (Screen::Game, false));
        };
        let play = window.area_of("Play").center();
        double_click(&mut window, play);
        window.tap("x");
        window.pass(1.0);
        double_click(&mut window, SIZE.as_vec2() / 2.0);
        assert!(window.stage.session.world().offers.is_empty());
        window.tap("p");
        let play_on = window.area_of("Play on").center();
        double_click(&mut window, play_on);

        window.tap("p");
        click(&mut window, play_on);
        window.pass(0.6);
        click(&mut window, play_on);
        assert!(window.has_a_moving_ball());
    }
}
