//! What the menus offer, and what comes of choosing it.

use std::fs;

use rebote::app::{Opening, Program};
use rebote::store;
use rebote::ui::Screen;

use crate::support::window::{CHEATS, SIZE, TestWindow};
use crate::support::{Cli, assert_contains, options, pack, write_files};

#[test]
fn a_mode_and_a_level_are_previewed_as_they_are_selected_and_a_locked_one_does_not_start() {
    let mut window = Cli::new().title("base:campaign");
    let showing = |window: &TestWindow| {
        (window.stage.session.options().mode.clone(), window.stage.session.world().level)
    };
    window.choose("Choose a game");
    assert_eq!(window.labels()[..3], ["Campaign", "Gauntlet", "Daily run"]);
    window.tap("right");
    assert_eq!(showing(&window), ("base:gauntlet".to_owned(), 1));
    window.choose("Campaign/10   Nautilus");
    assert_eq!((showing(&window), window.screen()), (("base:campaign".to_owned(), 10), Screen::Levels));
    window.choose("Difficulty/1   Sunrise");
    assert_eq!(
        (window.screen(), window.stage.session.game().stats().ball_speed.round()),
        (Screen::Game, 468.0)
    );
}

#[test]
fn a_long_list_scrolls_by_its_buttons_and_by_a_held_key() {
    let mut window = Cli::new().title("base:campaign");
    window.choose("Settings/Controls");
    while let Some(&(_, down)) = window.places().scrollers.iter().find(|(rows, _)| *rows > 0) {
        window.click(down.center());
    }
    window.area_of("Reset all keys");
    let from = window.page().unwrap().selected;
    window.press("up", SIZE);
    (0..50).for_each(|_| window.advance(0.02, SIZE));
    assert_eq!(from - window.page().unwrap().selected, 8);
}

#[test]
fn a_mode_that_cannot_start_says_why_and_the_menus_go_on() {
    let cli = Cli::new()
        .with("for n = 1, 65 do game.action('a' .. n, { keys = { 'x' }, modes = { 'arena' } }) end");
    let mut window = cli.title("base:campaign");
    window.choose("Choose a game/arena/Start");
    assert_contains(&window.text(), "has 65 actions");
    window.tap("escape");
    window.choose("Classics/Turtle/Start");
    assert_eq!(
        (window.screen(), window.stage.session.options().mode.as_str()),
        (Screen::Game, "base:turtle")
    );
}

#[test]
fn the_daily_run_has_the_date_for_its_seed() {
    let cli = Cli::new();
    let today = || store::date_of(store::now_ms()).replace('-', "").parse::<u64>().unwrap();
    let before = today();
    let window =
        TestWindow::new(Program { keep_seed: false, ..cli.program(options("daily"), Opening::Game) });
    assert!([before, today()].contains(&window.stage.session.options().seed));
    assert_eq!(store::date_of(1_798_156_800_000), "2026-12-25");
    assert_eq!(cli.play("daily").stage.session.options().seed, 1);
}

#[test]
fn the_guide_has_every_packs_bricks_and_power_ups() {
    let cli = Cli::new().with(
        "game.brick('b', { name = 'Zinc', hits = 4, points = 70, description = 'Dull.' })
        game.powerup('p', { name = 'Zest', bad = true, duration = 7, modes = { 'arena' } })
        game.patch('laser', { disabled = true })",
    );
    let mut window = cli.title("arena");
    window.choose("Guide/Zinc");
    assert_contains(&window.text(), "Dull. 4 hits  ·  70 points");
    window.choose("Chapter/Zest");
    assert_contains(&window.text(), "Harmful  ·  7 s Only in arena");
    assert!(
        window.labels().contains(&"Fireball".to_owned()) && !window.labels().contains(&"Laser".to_owned())
    );
}

#[test]
fn the_pack_manager_switches_packs_sets_their_settings_and_shows_their_errors() {
    let cli = Cli::new().with(
        "game.setting('gift', { name = 'Gift', default = 0.1, min = 0, max = 1, step = 0.1 })
        game.rule('r', { on = { game_started = function(ctx) ctx:add_score(1000 * ctx:setting('gift')) end } })",
    );
    write_files(
        &cli.home().packs().join("faulty"),
        &pack("faulty", &[("scripts/init.lua", "\ngame.brik()")]),
    );
    fs::write(cli.home().packs().join("junk.zip"), "junk").unwrap();
    let mut window = cli.title("arena");
    window.choose("Packs/Gift/Gift");
    assert_eq!(cli.play("campaign").score(), 300);
    window.go_to("⚠ faulty", "down");
    assert_contains(&window.text().replace(' ', ""), "init.lua:2");
    window.go_to("⚠ junk", "down");
    assert_contains(&window.text(), "not a zip");

    window.choose("faulty/t 1.0.0");
    assert!(window.problems().is_empty() && !window.labels().concat().contains("Gift"));
    assert_eq!(cli.play("campaign").score(), 0);
    window.choose("t 1.0.0");
    assert_eq!(cli.play("campaign").score(), 300);
}

#[test]
fn no_rebinding_shuts_a_device_out() {
    let cli = Cli::new();
    let mut window = cli.title("base:campaign");
    window.choose("Settings/Controls");
    window.go_to("Mute", "down");
    let mute = window.area_of("Mute").center();
    let bound = |window: &TestWindow| window.profile.settings.list(store::setting::MUTE);
    let before = bound(&window);
    window.click(mute);
    window.click(mute);
    window.pass(1.0);
    window.click(mute);
    window.tap("enter pad_start");
    assert_contains(&window.text(), "only way to launch or to pause");
    assert_eq!(bound(&window), before);

    cli.write_settings("[keys]\nmute = ['mouse_left']");
    let mut window = cli.title("base:campaign");
    assert_eq!(bound(&window), ["mouse_left"]);
    window.click(window.area_of("Settings").center());
    assert_eq!(window.screen(), Screen::Settings);
}

#[test]
fn a_score_can_be_signed_later() {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.play("arena");
    window.finish_with(2);
    window.choose("High scores/1   Anonymous/Sign your score");
    window.type_text("Tom");
    window.tap("enter");
    assert_eq!(window.page().unwrap().title, "Tom");
}

#[test]
fn a_replay_in_the_shared_folder_opens_from_the_menus() {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.play("arena");
    window.finish_with(2);
    window.choose("High scores/1   Anonymous/Copy to a file for a friend/Back/Friends' replays/rebote-200");
    assert_eq!(window.screen(), Screen::Replay);
}

#[test]
fn a_level_that_was_reached_can_be_started_from_unless_the_mode_does_its_own_unlocking() {
    for auto_unlock in [true, false] {
        let cli = Cli::new().with(&format!(
            "game.mode('three', {{ closed = true, auto_unlock = {auto_unlock},
              levels = {{ 'shallows/sunrise', 'shallows/nautilus', 'rift/eclipse' }},
              on = {{ ball_launched = function(ctx) ctx:skip_level() end }} }})"
        ));
        let mut window = cli.play("three");
        window.tap("space");
        window.pass(0.5);
        let is_open = |level| window.profile.progress.of("t:three", level).unlocked;
        assert_eq!(["base:shallows/nautilus", "base:rift/eclipse"].map(is_open), [auto_unlock, false]);
    }
}

#[test]
fn a_script_s_figures_have_the_language_s_thousands_mark() {
    let cli = Cli::new().with(&crate::support::rule("tick = function(ctx) ctx:hud('n', 1234567) end"));
    for (language, figure) in [("en", "1,234,567"), ("es", "1.234.567")] {
        cli.write_settings(format!("[player]\nlanguage = '{language}'"));
        let mut window = cli.play("arena");
        window.pass(0.1);
        assert_contains(&window.text(), figure);
    }
}

#[test]
fn a_pointer_that_only_lies_over_a_resumed_game_leaves_the_paddle_where_it_was() {
    let cli = Cli::new();
    let mut window = cli.play("campaign");
    window.press("left", SIZE);
    window.pass(2.0);
    let at_the_wall = window.paddle();
    window.quit();
    let mut window = cli.title("base:campaign");
    window.point_at(SIZE.as_vec2() / 2.0, SIZE);
    window.tap("enter enter");
    window.pass(2.0);
    assert_eq!((window.screen(), window.paddle()), (Screen::Game, at_the_wall));
}

#[test]
fn t_and_q_work_on_every_row_and_page_but_those_that_take_letters() {
    let cli = Cli::new().with(CHEATS);
    for (way, leaves) in [
        ("", true),
        ("High scores", true),
        ("High scores/Anonymous", true),
        ("Watch the replay", true),
        ("Sign your score", false),
    ] {
        let mut window = cli.play("arena");
        window.finish_with(1);
        assert_eq!(window.labels()[window.page().unwrap().selected], "Sign your score");
        if !way.is_empty() {
            window.choose(way);
        }
        window.tap("q");
        assert_eq!(std::mem::take(&mut window.quitting), leaves, "{way}");
        window.tap("t");
        assert_eq!(window.screen() == Screen::Title, leaves, "{way}");
    }
    for (way, screen) in [("Guide", Screen::Title), ("Settings/Controls", Screen::Controls)] {
        let mut window = cli.play("arena");
        window.tap("t q p");
        assert!(!window.quitting);
        window.choose(way);
        window.tap("t");
        assert_eq!(window.screen(), screen);
    }
}

#[test]
fn t_works_before_the_results_have_opened() {
    let script = crate::support::rule("tick = function(ctx) ctx:end_game('lost') end");
    let mut window = Cli::new().with(&script).play("arena");
    window.pass(0.2);
    assert_eq!(window.screen(), Screen::Game);
    window.tap("t");
    assert_eq!(window.screen(), Screen::Title);
}

#[test]
fn the_player_is_told_when_a_key_is_taken_from_another_control_or_shared_with_it() {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.title("arena");
    window.choose("Settings/Controls");
    for (row, key, told) in [
        ("Mute", "f11", "F11 was set for “Full screen”, which now has M."),
        ("Move left", "d", "D was set for “Move right”, which now has →."),
        ("Mute", "pad_left", "Pad ← was set for “Move left”, which now has nothing on this device."),
        ("Earn", "z", "Z is set for both “Earn” and “Fall”."),
        ("Earn", "p", "P is set for both “Earn” and “Pause”."),
        ("Launch", "z", "Z is set for both “Launch” and “Fall”."),
        ("Launch", "f1", "F1 always hides errors"),
    ] {
        window.choose(row);
        window.tap(key);
        assert_contains(&window.text(), told);
    }
    window.pass(9.0);
    window.choose("Pause");
    window.tap("k");
    assert!(!window.text().contains("set for"));

    cli.write_settings("keys.mute = ['space']");
    assert_contains(&cli.title("arena").text(), "Space is set for both “Launch” and “Mute”.");
}

#[test]
fn a_selected_save_is_shown_as_it_was_left_and_continue_names_its_mode() {
    let cli = Cli::new().with(CHEATS);
    let mut hashes = Vec::new();
    for mode in ["arena", "turtle"] {
        let mut window = cli.play(mode);
        window.tap("x space");
        window.pass(0.5);
        hashes.push(window.stage.session.hash());
        window.quit();
    }
    let mut window = cli.title("turtle");
    assert_contains(&window.text(), "Turtle  ·  Level 1 Continue");
    window.pass(0.5);
    assert_eq!(window.stage.session.hash(), hashes[1]);
    // The guide is still the title's, and not that of the save which was showing.
    window.swipe(&[window.area_of("Guide").center()]);
    assert!(window.labels().contains(&"Armour".to_owned()));
    window.tap("escape");
    window.go_to("Continue", "down");
    assert_eq!(window.stage.session.hash(), hashes[1]);
    window.choose("Saved games");
    for (row, hash) in ["arena", "Turtle"].into_iter().zip(&hashes) {
        window.go_to(row, "down");
        window.pass(0.5);
        assert_eq!(window.stage.session.hash(), *hash, "{row}");
    }
    window.choose("arena");
    assert_eq!((window.screen(), window.stage.session.hash()), (Screen::Save, hashes[0]));

    window.tap("escape escape");
    let tick = window.stage.session.world().tick;
    window.pass(0.5);
    assert_eq!(window.stage.session.options().mode, "base:turtle");
    assert_eq!(window.stage.session.world().tick, tick + 60);
    window.choose("Saved games/arena/Continue");
    assert_eq!((window.screen(), window.stage.session.hash()), (Screen::Pause, hashes[0]));
}

#[test]
fn a_save_whose_mode_is_gone_is_still_named_and_shown() {
    let script = "game.mode('arena', { name = 'Sand Pit', closed = true, levels = { 'shallows/sunrise' } })";
    let cli = Cli::new().with(script);
    cli.play("arena").quit();
    let cli = cli.with("game.mode('arena' .. '2', {}) -- game.mode('arena'");
    assert_contains(&cli.title("campaign").text(), "Sand Pit  ·  Level 1 Last game");

    fs::remove_dir_all(cli.home().packs().join("t")).unwrap();
    let mut window = cli.title("campaign");
    window.choose("Saved games");
    assert_eq!(window.labels(), ["Sand Pit"]);
    assert_eq!(window.stage.session.options().mode, "t:arena");
}

#[test]
fn fractions_have_the_language_s_decimal_mark() {
    let script = crate::support::rule(
        "tick = function(ctx) ctx:hud('n', -1234.5) ctx:hud('v', '1.2') ctx:hud('t', '05.30') ctx:popup(2.5, 400, 300) end",
    );
    let cli =
        Cli::new().with(&format!("{script} game.powerup('p', {{ modes = {{ 'arena' }}, duration = 7.5 }})"));
    for (language, hud, popup, guide) in [
        ("en", "−1,234.50 v 1.2 t 05.30", "2.50", "7.5 s"),
        ("es", "−1.234,50 v 1.2 t 05.30", "2,50", "7,5 s"),
    ] {
        cli.write_settings(format!("player.language = '{language}'"));
        let mut window = cli.play("arena");
        window.pass(0.1);
        assert_contains(&window.text(), hud);
        assert_contains(&window.text(), popup);
        window.tap("p");
        window.choose(if language == "es" { "Guía" } else { "Guide" });
        window.tap("right");
        assert_contains(&window.text(), guide);
    }
}

#[test]
fn the_game_that_continue_names_can_be_read_in_a_small_window_with_large_text() {
    let cli = Cli::new();
    cli.play("daily").quit();
    cli.write_settings("player.language = 'es'\naccessibility.text_size = 150");
    let frame = cli.title("daily").frame(glam::UVec2::new(640, 480));
    let mut labels = frame.layers.iter().flat_map(|layer| &layer.labels);
    let game = labels.find(|label| label.text.starts_with("Desafío diario")).unwrap();
    let height = game.size * rebote::render::Fonts::default().measure(game).shrunk_to;
    assert!(height >= 12.0, "{height}");
}
