//! An action on the launch button, as every device presses it, and the events that an action can have of its own.

use glam::Vec2;
use rebote::app::{Opening, PadEvent, Touch};
use rebote::sim::Input;
use rebote::ui::touch_buttons;

use crate::support::window::{SIZE, TestWindow};
use crate::support::{Cli, arena, assert_contains, first_problem, options, scripted};

/// Pressing Charge scores 1 and letting go 10. Any `action_pressed` scores 100.
const CHARGE: &str = "
    game.mode('pair', { closed = true, stats = { floor = 1 }, seats = { max = 2 },
        next_level = function() return { left = 360, top = 280, bricks = '3' } end })
    local modes = { 'arena', 'pair' }
    game.event('down') game.event('up')
    game.action('charge', { name = 'Charge', keys = { 'launch' }, modes = modes,
        press_event = 'down', release_event = 'up' })
    game.action('zap', { keys = { 'z' }, modes = modes })
    game.rule('r', { modes = modes, on = { down = function(ctx) ctx:add_score(1) end,
        up = function(ctx) ctx:add_score(10) end, action_pressed = function(ctx) ctx:add_score(100) end } })";

/// `press` puts something down, or lifts it.
#[track_caller]
fn assert_holds_and_launches(cli: &Cli, press: impl Fn(&mut TestWindow, bool)) {
    let mut window = cli.play("t:arena");
    press(&mut window, true);
    window.pass(0.1);
    assert!(window.has_a_moving_ball());
    assert_eq!(window.score(), 1);
    press(&mut window, false);
    window.pass(0.1);
    assert_eq!(window.score(), 11);
}

fn key(name: &str) -> impl Fn(&mut TestWindow, bool) {
    move |window, is_down| if is_down { window.press(name, SIZE) } else { window.release(name) }
}

#[test]
fn whatever_launches_holds_the_action_on_every_device() {
    let cli = Cli::new().with(CHARGE);
    for name in ["space", "enter", "mouse_left"] {
        assert_holds_and_launches(&cli, key(name));
    }
    assert_holds_and_launches(&cli, |window, is_down| {
        window.use_pad(0, PadEvent::Button("pad_south", is_down), SIZE);
    });
    let touch = |is_down| if is_down { Touch::Down } else { Touch::Up };
    assert_holds_and_launches(&cli, |window, is_down| {
        let button = touch_buttons(&window.layout(), 1).last().unwrap().center();
        window.touch(1, touch(is_down), button, SIZE);
    });
    assert_holds_and_launches(&cli, |window, is_down| {
        if is_down {
            window.touch(1, Touch::Down, Vec2::new(600.0, 500.0), SIZE);
        }
        window.touch(2, touch(is_down), Vec2::new(900.0, 300.0), SIZE);
    });
    cli.write_settings("[keys]\nlaunch = ['k']");
    assert_holds_and_launches(&cli, key("k"));
}

#[test]
fn a_tap_of_one_finger_presses_it_and_lets_go() {
    let mut window = Cli::new().with(CHARGE).play("t:arena");
    window.swipe(&[Vec2::new(600.0, 500.0)]);
    assert_eq!(window.score(), 11);
}

#[test]
fn each_half_of_the_keyboard_has_it_on_its_own_launch_key() {
    let cli = Cli::new().with(CHARGE);
    cli.write_settings("[keys]\nlaunch = ['b']");
    let mut window = TestWindow::with_seats(cli.program(options("t:pair"), Opening::Game), 2);
    window.tap("a enter");
    window.choose("Start");
    window.pass(1.0);
    window.press("enter", SIZE);
    window.pass(0.1);
    let world = window.stage.session.world();
    assert_eq!([world.score_of(0), world.score_of(1)], [0, 1]);
}

#[test]
fn it_takes_no_other_actions_bit_or_button() {
    let mut session = arena(CHARGE);
    session.step(&Input { actions: 1, ..Input::NONE });
    assert_eq!(session.world().score, 100);

    let mut window = Cli::new().with(CHARGE).play("t:arena");
    window.use_pad(0, PadEvent::Button("pad_west", true), SIZE);
    window.pass(0.1);
    assert_eq!(window.score(), 100);
}

#[test]
fn an_action_cannot_raise_an_event_of_the_engines() {
    let script = "game.action('a', { keys = { 'z' }, press_event = 'tick' })";
    assert_contains(&first_problem(&scripted(script), "t:arena").to_string(), "`tick` is the engine's");
}
