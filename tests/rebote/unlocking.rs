//! What opens through play, `--unlocked`, a typed seed, and a choice that copies text.

use rebote::app::{Live, Opening, Program, Request};
use rebote::session::{Options, Playback, Replay, Session, Skill, StartError, Verdict};
use rebote::store::{self, Mark, Scores};
use rebote::ui::Screen;

use crate::support::window::{CHEATS, TestWindow};
use crate::support::{Cli, assert_contains, first_problem, options, rule, scripted, wait};

/// Each game that ends opens one more tier.
const TIERS: &str = "game.setting('tier', { name = 'Tier', default = 1, min = 1, max = 3, ranked = true,
        modes = { 'arena' }, open_to = { definition = 'ladder', key = 'open' }, notes = { 'Calm', 'Windy' } })
    game.rule('ladder', { modes = { 'arena' }, profile = { open = 1 },
        on = { game_over = function(ctx) ctx.profile.open = ctx.profile.open + 1 end } })";
const TWO_LEVELS: &str = "game.mode('arena', { name = 'Arena', closed = true, asks_for_seed = true,
    levels = { 'shallows/sunrise', 'shallows/sunrise' } })";

fn at_tier(tier: u32) -> Options {
    Options { settings: [("tier".to_owned(), tier.to_string())].into(), ..options("arena") }
}

fn tier_of(window: &TestWindow) -> String {
    window.stage.session.options().settings["t:tier"].clone()
}

fn mode_page(cli: &Cli, options: Options) -> TestWindow {
    let mut window = TestWindow::new(Program { keep_seed: false, ..cli.program(options, Opening::Title) });
    window.prepare_screenshot(Screen::Levels).unwrap();
    window
}

#[test]
fn a_replay_carries_unlocked_and_is_marked() {
    let packs = scripted(&rule("tick = function(ctx) ctx:add_score(ctx.unlocked and 10 or 1) end"));
    for (unlocked, score) in [(true, 30), (false, 3)] {
        let mut session = Session::start(&packs, &options("arena").with_unlocked(unlocked)).unwrap();
        let mut replay = Replay::record(&session, &packs);
        (0..3).for_each(|_| replay.step(&mut session, &Default::default()));
        let bytes = replay.catch_up(&session).to_bytes().unwrap();
        let replay = Replay::from_bytes(&bytes, "a.replay".as_ref()).unwrap();
        assert_eq!(replay.marks.contains(&Mark::Unlocked), unlocked);
        let (mut playback, mut watched) = Playback::start(replay).unwrap();
        assert_eq!(playback.finish(&mut watched), Verdict::Verified);
        assert_eq!(watched.world().score, score);
    }
}

#[test]
fn a_save_stays_unlocked_in_a_window_that_is_not_and_its_score_is_marked() {
    let script = rule("game_over = function(ctx) ctx:add_score(ctx.unlocked and 7 or 0) end");
    let cli = Cli::new().with(&format!("{CHEATS} {script}"));
    let mut window = TestWindow::new(cli.program(options("arena").with_unlocked(true), Opening::Game));
    window.tap("x");
    window.quit();
    let mut window = cli.title("arena");
    window.choose("Continue");
    window.tap("enter");
    window.finish_with(0);
    window.quit();
    let scores = cli.home().read::<Scores>(&mut Vec::new());
    let score = scores.ranked(scores.tables().next().unwrap())[0];
    assert_eq!((score.score, &score.marks), (107, &[Mark::Unlocked].into()));
}

#[test]
fn commands_with_no_window_are_unlocked_unless_told_otherwise() {
    let cli = Cli::new().with(TIERS);
    cli.expect(0, "sim --mode t:arena --ticks 1 --set tier=3");
    cli.expect(0, "sim --mode t:arena --ticks 1 --unlocked off");
    let (_, refused) = cli.expect(2, "sim --mode t:arena --ticks 1 --set tier=3 --unlocked off");
    assert_contains(&refused, "`t:tier` cannot be 3 yet; play has opened it as far as 1");
}

#[test]
fn the_menu_offers_a_setting_only_as_far_as_play_has_opened_it() {
    let cli = Cli::new().with(&format!("{CHEATS} {TIERS}"));
    // It was chosen while all was unlocked.
    cli.write_settings("[options]\n't:tier' = '3'");
    let mut window = cli.play("arena");
    assert_eq!(tier_of(&window), "1");
    window.finish_with(1);
    window.quit();

    let mut window = mode_page(&cli, options("arena"));
    window.go_to("Tier", "down");
    window.tap("left right right");
    assert_contains(&window.text(), "Windy");
    assert_contains(&window.text(), "So far you have opened up to 2.");
    window.choose("Start");
    assert_eq!(tier_of(&window), "2");

    assert!(Live::new(cli.program(at_tier(2), Opening::Game)).is_ok());
    assert!(Live::new(cli.program(at_tier(3), Opening::Game)).is_err());
    assert!(Live::new(cli.program(at_tier(3).with_unlocked(true), Opening::Game)).is_ok());
}

#[test]
fn a_mode_that_gains_such_a_setting_keeps_its_scores_in_the_first_table() {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.play("arena");
    window.finish_with(3);
    window.quit();
    let cli = cli.with(&format!("{CHEATS} {TIERS}"));
    let mut window = cli.play("arena");
    assert_eq!(window.stage.session.options().best, 300);
    window.finish_with(1);
    window.quit();

    let mut window = cli.title("arena");
    window.choose("High scores");
    let first_table = window.text();
    assert_contains(&first_table, "300 1   Anonymous 100 2   Anonymous");
    window.choose("Tier");
    assert_contains(&window.text(), "No scores yet");
    window.tap("left");
    assert_contains(&window.text(), "300 1   Anonymous");
}

#[test]
fn open_to_needs_a_number_setting_and_a_number_in_the_profile() {
    for (from, to, message) in [
        ("key = 'open'", "key = 'opne'", "needs a number under `opne` in the `profile` of `t:ladder`"),
        ("default = 1", "default = true", "only a number setting can have `open_to`"),
    ] {
        let problem = first_problem(&scripted(&TIERS.replace(from, to)), "t:arena");
        assert_contains(&problem.message, message);
    }
    assert!(matches!(Session::start(&scripted(TIERS), &at_tier(2)), Err(StartError::Options(_))));
}

#[test]
fn unlocked_opens_every_level_but_none_for_good() {
    let cli = Cli::new().with(TWO_LEVELS);
    let mut window = mode_page(&cli, options("arena").with_unlocked(true));
    window.choose("2   ");
    window.pass(0.2);
    assert_eq!((window.screen(), window.stage.session.options().level), (Screen::Game, 2));
    window.quit();
    let mut window = mode_page(&cli, options("arena"));
    window.choose("2   ");
    assert_eq!(window.screen(), Screen::Levels);
}

#[test]
fn a_typed_seed_holds_until_it_is_cleared() {
    let cli = Cli::new().with(TWO_LEVELS);
    let mut window = mode_page(&cli, options("arena"));
    window.choose("Seed");
    window.type_text("4x2 9");
    window.tap("backspace");
    window.click(window.area_of("7").center());
    window.click(window.area_of("Done").center());
    assert_contains(&window.text(), "427");
    window.tap("enter");
    assert_eq!(window.stage.session.options().seed, 427);

    window.prepare_screenshot(Screen::Levels).unwrap();
    window.choose("Seed");
    window.type_text(&"9".repeat(30));
    assert_eq!(window.page().unwrap().lines, ["9".repeat(18)]);
    window.click(window.area_of("Random").center());
    window.choose("Start");
    assert_eq!(window.stage.session.options().seed, 2);
}

#[test]
fn a_daily_mode_in_a_window_knows_the_date_whatever_its_seed() {
    let script = format!(
        "{} game.mode('arena', {{ daily = true, closed = true, levels = {{ 'shallows/sunrise' }} }})",
        rule("game_started = function(ctx) ctx:add_score(ctx.today or 5) end")
    );
    let today = || store::date_of(store::now_ms()).replace('-', "").parse::<i64>().unwrap();
    let (before, window) = (today(), Cli::new().with(&script).play("arena"));
    assert!([before, today()].contains(&window.score()));
    let mut session = Session::start(&scripted(&script), &options("arena")).unwrap();
    wait(&mut session, 1);
    assert_eq!(session.world().score, 5);
}

#[test]
fn only_a_persons_pick_copies_a_choices_text() {
    let cli = Cli::new().with(&rule(
        "game_started = function(ctx) ctx:screen({ closes = false, items = { { row = {
            { button = 'Copy', worth = 1, copy = ctx:text('base:ui-done') .. '\\n\\27two' }, { button = 'Other' } } } } }) end",
    ));
    let program = Program { language: Some("es".to_owned()), ..cli.program(options("arena"), Opening::Game) };
    let mut window = TestWindow::new(program);
    window.pass(1.0);
    window.tap("right enter");
    assert_eq!(window.take_requests(), []);
    window.tap("left enter");
    assert_eq!(window.take_requests(), [Request::Copy("Listo\ntwo".to_owned())]);
    window.report_copy(true);
    assert_contains(&window.text(), "Copiado al portapapeles");

    let choices = window.stage.session.world().tick;
    window.let_a_bot_play(Skill::Expert, 3, false);
    assert!(window.stage.session.world().tick > choices);
    window.prepare_screenshot(Screen::Replay).unwrap();
    window.tap("enter enter");
    window.pass(1.0);
    assert_eq!(window.take_requests(), []);
}

#[test]
fn a_pack_keeps_the_short_name_of_a_setting_that_base_has_gained() {
    let script = rule("game_started = function(ctx) ctx:add_score(ctx:setting('rank')) end");
    let packs = scripted(&format!("game.setting('rank', {{ default = 0 }}) {script}"));
    let options = Options { settings: [("rank".to_owned(), "40".to_owned())].into(), ..options("arena") };
    assert_eq!(Session::start(&packs, &options).unwrap().world().score, 40);
}

#[test]
fn release_1s_gauntlet_scores_are_in_the_table_of_rank_1() {
    let cli = Cli::new();
    let old = r#"{"format": 1, "scores": [{"id": "a", "name": "Ana", "score": 4200, "won": false, "first_level": 1,
        "table": {"mode": "base:gauntlet", "settings": {"base:difficulty": "normal"}}, "last_level": 4, "time": 0,
        "marks": []}]}"#;
    cli.home().write(&cli.path("home/scores.json"), old.as_bytes()).unwrap();
    let mut window = cli.title("gauntlet");
    window.prepare_screenshot(Screen::Scores).unwrap();
    assert_contains(&window.text(), "4,200 1   Ana");
    assert_eq!(cli.play("gauntlet").stage.session.options().best, 4200);
}

#[test]
fn one_press_starts_a_gauntlet_with_the_last_paddle() {
    let cli = Cli::new();
    for keys in ["right right enter", "enter"] {
        let mut window = TestWindow::new(cli.program(options("gauntlet").with_unlocked(true), Opening::Game));
        window.pass(1.0);
        window.tap(keys);
        let paddle = window.stage.session.world().effects[0].powerup.to_string();
        assert_eq!((paddle.as_str(), window.stage.session.world().level), ("base:prism", 1));
        window.quit();
    }
}
