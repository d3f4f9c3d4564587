//! How a ghost keeps in step with the player, and what is shown of it.

use glam::UVec2;
use rebote::session::{Bot, Skill};

use super::*;
use crate::support::{ROOT, assert_contains, base};

#[test]
fn a_player_who_repeats_the_inputs_has_the_ghosts_paddle_and_score_at_every_tick() {
    // The Gauntlet starts with a screen, and its level comes from the seed.
    let (packs, options) = ([base()], options("base:gauntlet"));
    let mut session = Session::start(&packs, &Options { seed: SEED, ..options.clone() }).unwrap();
    let mut bot = Bot::new(Skill::Expert, SEED);
    let inputs = Vec::from_iter((0..1300).map(|_| {
        let input = bot.input(&session.game());
        session.step(&input);
        input
    }));
    let replay = record(&packs, options, inputs.len() as u64, |step| inputs[step as usize]);
    assert!(replay.end.score > 0);

    let cli = Cli::new();
    let mut window = race(&cli, replay.clone());
    let (mut before, mut now, mut moves) = (window.paddle(), window.paddle(), 0);
    // Half a tick passes at a time, so that a ghost that was a tick early or late would be outside the paddle's step.
    while window.stage.session.world().tick < replay.ticks() {
        let tick = window.stage.session.world().tick;
        window.stage.advance(1.0 / 240.0, 1.0, |game| inputs[game.world.tick as usize]);
        if window.stage.session.world().tick != tick {
            (before, now) = (now, window.paddle());
        }
        if window.stage.session.world().offers.is_empty() && tick > 1 {
            let (ghost, _) = ghost_paddle(&window).expect("the ghost's paddle");
            let step = before.min(now) - 0.01..=before.max(now) + 0.01;
            assert!(step.contains(&ghost.center[0]), "tick {tick}: {:?} is outside {step:?}", ghost.center);
            assert_contains(&window.text(), &format!("Ana {} even", window.score()));
            moves += usize::from(before != now);
        }
    }
    assert!(moves > 200, "the paddle moved in only {moves} frames");
    assert_eq!(window.stage.session.report().hash, replay.end.hash);
}

#[test]
fn a_race_is_the_same_game_as_one_without_a_ghost_and_only_the_player_is_heard() {
    let script = with_cheats(
        "game.rule('loud', { modes = { 'arena' }, on = { action_pressed = function(ctx)
            print('earned') ctx:sound('base:menu_accept') end } })",
    );
    let cli = Cli::new().with(&script);
    let mut racing = race(&cli, anas_game(&script, 3));
    let program = cli.program(Options { seed: SEED, ..options("t:arena") }, Opening::Game);
    let mut plain = TestWindow::new(program);
    let [raced, played] = [&mut racing, &mut plain].map(|window| {
        let ((), printed) = rebote::script::capture_prints(|| {
            window.pass(1.0);
            window.tap("x");
            window.pass(1.0);
        });
        let sounds = Vec::from_iter(window.stage.scene.notes.iter().map(|note| note.sound.clone()));
        (window.stage.session.report(), printed, sounds)
    });
    assert_eq!(raced, played);
    assert_eq!(raced.1, ["earned"]);
    assert_eq!(raced.2.iter().filter(|sound| *sound == "base:menu_accept").count(), 1);
    assert_contains(&racing.text(), "Ana 200 ▼ 100");
}

#[test]
fn the_ghost_waits_in_a_pause_and_fades_when_its_run_ends_first() {
    let cli = Cli::new().with(CHEATS);
    let mut window = race(&cli, anas_game(CHEATS, 3));
    window.pass(1.0);
    window.tap("p");
    window.pass(5.0);
    assert_contains(&window.text(), "You 0 Level 1  Ana 100 Level 1 Ends with 300");
    window.tap("p");
    assert_eq!(ghost_paddle(&window).unwrap().1, 1.0);
    window.pass(3.0);
    assert_contains(&window.text(), "Ana 300 ▼ 300 Finished");
    assert!(ghost_paddle(&window).is_none());
    window.tap("x x x x");
    assert_contains(&window.text(), "Ana 300 ▲ 100 Finished");
}

#[test]
fn time_on_a_screen_counts_for_neither() {
    // Each press of X opens a shop, which stays open for as long as points are taken from it.
    let script = "game.action('shop', { keys = { 'x' }, modes = { 'arena' } })
        local function open(ctx)
          ctx:screen({ title = 'Shop', items = { { card = 'Leave', value = 0 }, { card = 'Take', value = 1 } } })
        end
        game.rule('shop', { modes = { 'arena' }, on = {
          action_pressed = open,
          tick = function(ctx) ctx:add_score(1) end,
          card_chosen = function(ctx, event) if event.value == 1 then ctx:add_score(10) open(ctx) end end } })";
    let input = |step| match step {
        5 => EARN,
        6..26 => Input { card: Some(1), ..Input::NONE },
        26 => Input { card: Some(0), ..Input::NONE },
        _ => Input::NONE,
    };
    let cli = Cli::new().with(script);
    let mut window = race(&cli, record(&scripted(script), options("t:arena"), 600, input));
    window.pass(0.5);
    assert_contains(&window.text(), &format!("Ana {} ▼ 200", window.score() + 200));
    window.tap("x");
    window.pass(3.0);
    window.tap("enter");
    window.pass(0.5);
    assert!(window.score() < 150 && window.stage.session.world().offers.is_empty());
    assert_contains(&window.text(), &format!("Ana {} ▼ 200", window.score() + 200));
}

#[test]
fn a_ghost_on_another_level_is_fainter_and_its_level_is_named() {
    let script = "game.action('clear', { keys = { 'x' }, modes = { 'arena' } })
        game.rule('r', { modes = { 'arena' }, on = { action_pressed = function(ctx) ctx:clear_level() end } })";
    let cli = Cli::new().with(script);
    let input = |step| if step == 1 { EARN } else { Input::NONE };
    let mut window = race(&cli, record(&scripted(script), options("t:arena"), 2400, input));
    window.pass(5.0);
    assert_contains(&window.text(), "even Level 2");
    assert!((ghost_paddle(&window).unwrap().1 - 0.4).abs() < 1e-3);
    window.tap("x");
    window.pass(5.0);
    assert!(!window.text().contains("even Level"));
    assert_eq!(ghost_paddle(&window).unwrap().1, 1.0);
}

#[test]
fn the_lead_is_shown_at_every_size_and_when_a_mode_hides_the_hud() {
    let hidden = with_cheats("game.rule('bare', { modes = { 'arena' }, look = { hud = false } })");
    for script in [CHEATS, &hidden] {
        let cli = Cli::new().with(script);
        let mut window = race(&cli, anas_game(script, 3));
        window.pass(1.0);
        for (size, is_phone) in
            [([1280, 720], false), ([700, 900], false), ([390, 844], true), ([844, 390], true)]
        {
            window.profile.host.is_handheld = is_phone;
            let frame = window.frame(size.into());
            let labels = Vec::from_iter(frame.layers.iter().flat_map(|layer| &layer.labels));
            let text = labels.iter().map(|label| label.text.as_str()).collect::<Vec<_>>().join(" ");
            assert_contains(&text, "Ana 100 ▼ 100");
            let at = labels.iter().find(|label| label.text == "▼ 100").unwrap().at;
            assert!(at.min_element() > 0.0 && at.cmplt(UVec2::from(size).as_vec2()).all(), "{size:?}: {at}");
        }
    }
}

#[test]
fn the_results_compare_the_whole_runs_and_the_race_can_be_run_again() {
    let cli = Cli::new().with(CHEATS);
    let mut window = race(&cli, anas_game(CHEATS, 12));
    for (hundreds, result) in [(2, "Ana wins by 1,000"), (12, "A dead heat"), (13, "You win by 100")] {
        window.finish_with(hundreds);
        assert_contains(&window.text(), result);
        window.wait_for_text("Ana 1,200 Level 1 ✓ Verified");
        window.choose("Race again");
        assert_eq!((window.screen(), window.stage.session.options().seed), (Screen::Game, SEED));
        assert_contains(&window.text(), "Ana 0 even");
    }
    window.pass(1.0);
    window.tap("p");
    window.choose("Restart/Race again");
    assert_contains(&window.text(), "Ana 0 even");

    // The next game from the title has no ghost, and the player's own seed.
    window.tap("p t");
    window.choose("Choose a game/arena/Start");
    assert!(ghost_paddle(&window).is_none() && window.stage.session.options().seed == 1);
}

#[test]
fn a_saved_race_goes_on_with_its_ghost_however_often_it_is_saved() {
    let cli = Cli::new().with(CHEATS);
    let mut window = race(&cli, anas_game(CHEATS, 30));
    for score in ["Ana 600 ▼ 600", "Ana 1,200 ▼ 1,200"] {
        window.pass(6.0);
        let before = ghost_paddle(&window).unwrap();
        window.quit();
        window = cli.title("t:arena");
        window.choose("Continue");
        assert_contains(&window.text(), score);
        assert_eq!(ghost_paddle(&window).unwrap(), before);
        window.tap("enter");
    }
    window.finish_with(1);
    window.wait_for_text("Ana 3,000 Level 1 ✓ Verified");
}

#[test]
fn the_stored_race_still_opens_without_its_pack() {
    let cli = Cli::new();
    let save = std::fs::read(format!("{ROOT}/tests/fixtures/format-2/race.save")).unwrap();
    cli.home().write(&cli.home().save_path("race"), &save).unwrap();
    let mut window = cli.title("base:campaign");
    window.choose("Saved games");
    assert_contains(&window.text(), "A race against Ana");
    window.tap("enter");
    window.choose("Continue/Play on");
    assert_contains(&window.text(), "Ana 200 ▼ 100");
    window.finish_with(0);
    window.wait_for_text("Ana 400 Level 1 ✓ Verified");
}
