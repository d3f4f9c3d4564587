//! The screens, driven by key names and with no window.

use glam::{UVec2, Vec2};
use rebote::app::{Live, Program, key_name};
use rebote::pack::Source;
use rebote::script::KEYS;
use rebote::ui::Screen;
use winit::keyboard::KeyCode;

use crate::support::{Cli, options, scripted, write_files};

const SIZE: UVec2 = UVec2::new(1280, 720);

fn open(cli: &Cli, script: &str, screen: Screen) -> Live {
    write_files(&cli.path("t"), &scripted(script)[1]);
    let sources = vec![Source::Embedded, Source::Folder(cli.path("t"))];
    Live::new(Program::Play {
        sources,
        options: options("arena"),
        keep_seed: true,
        record: Some(cli.path("game.replay")),
        screen,
    })
    .unwrap()
}

fn tap(live: &mut Live, key: &str) {
    live.press(key, SIZE);
    live.release(key);
    live.advance(0.05, SIZE);
}

fn pass(live: &mut Live, seconds: u32) {
    (0..10 * seconds).for_each(|_| live.advance(0.1, SIZE));
}

#[test]
fn keys_have_the_names_that_scripts_use() {
    use KeyCode::*;
    let names = [KeyZ, Digit7, Numpad7, ArrowUp, ArrowLeft, Space, NumpadEnter, Tab, ShiftRight, ControlLeft]
        .map(key_name);
    assert_eq!(names, ["z", "7", "7", "up", "left", "space", "enter", "tab", "shift", "control"]);
    assert!(names.iter().all(|name| KEYS.contains(&name.as_str())));
}

#[test]
fn a_card_is_chosen_by_number_by_arrows_or_by_a_click_but_not_by_accident() {
    let script = "game.action('deal', { keys = { 'x' }, modes = { 'arena' } })
        game.rule('r', { modes = { 'arena' }, on = {
            action_pressed = function(ctx) ctx:offer{ cards = { { name = 'A' }, { name = 'B' }, { name = 'C' } } } end,
            card_chosen = function(ctx, event) event.points = ctx.score * 9 + event.card end } })";
    let cli = Cli::new();
    let mut live = open(&cli, script, Screen::Game);
    ["x", "space", "9", "3", "x", "right", "enter", "x"].iter().for_each(|key| tap(&mut live, key));
    live.point_at(Vec2::new(410.0, 360.0), SIZE);
    tap(&mut live, "mouse_left");
    assert_eq!(live.stage.session.world().score, 32);
    pass(&mut live, 1);
    tap(&mut live, "mouse_left");
    assert_eq!(live.stage.session.world().score, 321);
}

#[test]
fn a_modes_own_key_plays_again_and_the_best_score_carries_over() {
    let script = "game.action('again', { keys = { 'y' }, modes = { 'arena' } })
        game.rule('r', { modes = { 'arena' }, on = { tick = function(ctx)
            ctx:add_score(ctx.best + 5) ctx:set_ending{ again = 'again' } ctx:end_game('lost') end } })";
    let cli = Cli::new();
    let mut live = open(&cli, script, Screen::Game);
    ["x", "space", "mouse_left", "n"].iter().for_each(|key| tap(&mut live, key));
    assert_eq!(live.stage.session.world().score, 5);
    tap(&mut live, "y");
    assert_eq!(live.stage.session.world().score, 10);
    assert_eq!(cli.json(0, "replay game-2.replay --verify --json")[0]["score"], 10);
}

#[test]
fn the_title_steps_through_the_modes() {
    let cli = Cli::new();
    let mut live = open(&cli, "", Screen::Title);
    let mode = |live: &Live| live.stage.session.options().mode.clone();
    tap(&mut live, "right");
    assert_eq!(mode(&live), "base:campaign");
    ["left", "enter"].iter().for_each(|key| tap(&mut live, key));
    assert_eq!((mode(&live).as_str(), live.screen), ("t:arena", Screen::Game));
}

#[test]
fn losing_the_focus_with_a_key_down_stops_the_paddle() {
    let cli = Cli::new();
    let mut live = open(&cli, "", Screen::Game);
    live.press("left", SIZE);
    live.advance(0.1, SIZE);
    live.lose_attention();
    let x = live.stage.session.world().paddle.center.x;
    pass(&mut live, 1);
    assert!(x < 390.0 && live.stage.session.world().paddle.center.x == x);
}

#[test]
fn a_recording_grows_during_play_and_a_game_that_never_began_keeps_the_old_one() {
    let cli = Cli::new();
    let old = cli.json(0, "sim --ticks 50 --record game.replay --json");
    cli.expect(1, "play --record game.replay");
    assert_eq!(cli.json(0, "replay game.replay --verify --json"), old);
    let mut live = open(&cli, "", Screen::Game);
    pass(&mut live, 6);
    crate::support::eventually("the save", || {
        (cli.json(0, "replay game.replay --verify --json")[0]["ticks"].as_u64() >= Some(600)).then_some(())
    });
}
