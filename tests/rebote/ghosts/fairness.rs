//! What a race takes from its replay, and what it leaves in the player's files.

use std::collections::BTreeSet;
use std::fs;

use rebote::session::Command;
use rebote::store::Mark;

use super::*;
use crate::support::{ROOT, assert_contains, base, pack, write_files};

fn marks_of_scores(window: &TestWindow) -> Vec<BTreeSet<Mark>> {
    let scores = &window.profile.scores;
    scores.tables().flat_map(|table| scores.ranked(table)).map(|score| score.marks.clone()).collect()
}

#[test]
fn a_race_has_the_friends_profile_and_stores_none_of_it() {
    let script = with_cheats(
        "game.rule('purse', { modes = { 'arena' }, profile = { coins = 0, most = 0 }, profile_merge = { most = 'max' },
          on = {
            game_started = function(ctx) ctx:add_score(ctx.profile.coins) end,
            tick = function(ctx) ctx.profile.coins = ctx.profile.coins + 1 ctx.profile.most = ctx.profile.coins end } })",
    );
    let cli = Cli::new().with(&script);
    cli.expect(0, "sim --mode t:arena --ticks 500 --profile ana.json");
    cli.expect(0, "sim --mode t:arena --ticks 5 --profile ana.json --record ana.replay");
    let mut window = race(&cli, Replay::open(&cli.path("ana.replay")).unwrap());
    assert_eq!(window.score(), 500);
    window.pass(1.0);
    window.quit();
    let mut window = cli.title("t:arena");
    window.choose("Continue/Play on");
    window.finish_with(0);
    window.choose("Race again");
    window.quit();
    assert!(!cli.path("home/profile.json").exists());

    let mut window = cli.play("arena");
    assert_eq!(window.score(), 0);
    window.pass(0.1);
    window.quit();
    assert!(cli.path("home/profile.json").exists());
}

#[test]
fn the_player_is_told_that_a_race_keeps_no_achievements_if_its_game_has_a_profile() {
    let (notice, note) = ("new achievements and unlocks are not kept", "Achievements are not kept");
    for (mode, has_profile) in [("arena", true), ("base:campaign", false)] {
        let script = with_cheats(&format!(
            "game.rule('purse', {{ modes = {{ '{mode}' }}, profile = {{ coins = 0 }} }})"
        ));
        let cli = Cli::new();
        let mut window = race(&cli, anas_game(&script, 1));
        assert_contains(&window.text(), "under the replay's rules");
        assert_eq!(window.text().contains(notice), has_profile, "{}", window.text());
        window.tap("p");
        assert_eq!(window.text().contains(note), has_profile);
        window.tap("p");
        window.finish_with(1);
        assert_eq!(window.text().contains(note), has_profile);
        window.choose("Race again");
        assert!(!window.text().contains(notice));
    }
}

#[test]
fn a_race_opens_only_the_levels_that_the_player_reaches_from_an_open_one() {
    let script = with_cheats(
        "game.mode('arena', { closed = true, levels = { 'a', 'b', 'c', 'd' }, stats = { floor = 1 },
           on = { game_started = function(ctx) ctx:unlock('d') end } })
         game.action('clear', { keys = { 'c' }, modes = { 'arena' } })
         game.rule('r', { modes = { 'arena' }, on = { action_pressed = function(ctx, event)
           if event.action == 't:clear' then ctx:clear_level() end end } })",
    );
    let levels = ["levels/a.toml", "levels/b.toml", "levels/c.toml", "levels/d.toml"]
        .map(|path| (path, "bricks = '1'"));
    let packs = [base(), pack("t", &[&[("scripts/init.lua", script.as_str())], &levels[..]].concat())];
    for (first, expected, marks) in [(1, vec!["t:b"], vec![]), (2, vec![], vec![Mark::Unlocked])] {
        let cli = Cli::new();
        write_files(&cli.home().packs().join("t"), &packs[1]);
        let mut window =
            race(&cli, record(&packs, Options { level: first, ..options("t:arena") }, 10, |_| Input::NONE));
        window.tap("c");
        window.pass(4.0);
        assert_eq!(window.stage.session.world().level, first + 1);
        let is_open = |level: &&str| window.profile.progress.of("t:arena", level).unlocked;
        assert_eq!(Vec::from_iter(["t:b", "t:c", "t:d"].into_iter().filter(is_open)), expected);
        window.finish_with(1);
        assert_eq!(marks_of_scores(&window), [BTreeSet::from_iter(marks)]);
    }
}

#[test]
fn a_race_keeps_the_replays_rules_to_its_end_and_its_score_is_marked() {
    let clears = "game.rule('r', { modes = { 'arena' }, on = { tick = function(ctx)
        if ctx.tick == 200 then ctx:clear_level() end end } })";
    let theirs = with_cheats(clears).replace("add_score(100)", "add_score(7)");
    let cli = Cli::new().with(&with_cheats(clears));
    let mut window = race(&cli, anas_game(&theirs, 1));
    assert_contains(&window.text(), "under the replay's rules");
    window.tap("x");
    window.quit();

    // An ordinary save would take the installed rules as its next level starts.
    let mut window = cli.title("t:arena");
    window.choose("Continue/Play on");
    window.pass(6.0);
    assert_eq!(window.stage.session.world().level, 2);
    let before = window.score();
    window.finish_with(1);
    assert_eq!(window.score(), before + 7);
    assert_eq!(marks_of_scores(&window), [[Mark::Edited].into()]);
    window.choose("Watch the replay");
    window.wait_for_text("✓ Verified, under other rules");
}

#[test]
fn a_race_under_the_installed_rules_makes_an_unmarked_score_and_one_in_an_absent_mode_is_not_chosen() {
    for cli in [Cli::new().with(CHEATS), Cli::new()] {
        let is_installed = cli.home().packs().exists();
        let mut window = race(&cli, anas_game(CHEATS, 1));
        assert_eq!(window.text().contains("under the replay's rules"), !is_installed);
        window.finish_with(2);
        assert_eq!(marks_of_scores(&window), [BTreeSet::new()]);
        window.choose("Go to the title");
        assert_contains(&window.text(), if is_installed { "arena Play" } else { "Campaign Play" });
    }
}

#[test]
fn a_replay_of_release_1_can_be_raced() {
    let replay = Replay::open(format!("{ROOT}/tests/fixtures/format-1.replay").as_ref()).unwrap();
    let (cli, seed) = (Cli::new(), replay.end.seed);
    let mut window = race(&cli, replay);
    window.pass(0.5);
    assert_eq!((window.stage.session.options().seed, window.problems()), (seed, &[][..]));
    assert_eq!(ghost_paddle(&window).unwrap().1, 1.0);
}

#[test]
fn a_replay_that_claims_too_much_counts_for_what_it_really_scores() {
    let mut replay = anas_game(CHEATS, 12);
    replay.end.score = 99_000;
    let cli = Cli::new().with(CHEATS);
    let mut window = race(&cli, replay);
    window.finish_with(13);
    window.wait_for_text("Ana 1,200 Level 1 ✗ Does not verify");
    assert_contains(&window.text(), "You win by 100");
}

#[test]
fn a_ghost_from_the_studio_repeats_its_edits_and_the_player_has_the_first_rules() {
    let (packs, later) = (scripted(CHEATS), scripted(&CHEATS.replace("add_score(100)", "add_score(5)")));
    let mut session = Session::start(&packs, &options("t:arena")).unwrap();
    let mut replay = Replay::record(&session, &packs);
    replay.step(&mut session, &Input::NONE);
    session.reload(&later).unwrap();
    replay.add_packs(&session, &later);
    let command = Command::Lua("ctx:add_score(20)".to_owned());
    session.obey(&command).unwrap();
    replay.add_command(&session, &command);
    (0..600).for_each(|step| replay.step(&mut session, if step == 1 { &EARN } else { &Input::NONE }));

    let cli = Cli::new().with(CHEATS);
    let mut window = race(&cli, replay.catch_up(&session).clone());
    window.tap("x");
    window.pass(0.5);
    assert_contains(&window.text(), "Ghost  ✎ 25 ▲ 75");
}

#[test]
fn a_daily_race_is_on_the_replays_day_and_adds_nothing_to_the_streak() {
    let cli = Cli::new();
    cli.expect(0, "sim --mode base:daily --seed 20260301 --ticks 60 --unlocked off --record ana.replay");
    let mut window = race(&cli, Replay::open(&cli.path("ana.replay")).unwrap());
    window.stage.session.edit_world(|world| world.score = 500);
    for _ in 0..20 {
        window.stage.session.obey(&Command::Lua("ctx:end_game('lost')".to_owned())).unwrap();
        window.pass(1.5);
        if window.screen() == Screen::Results {
            break;
        }
        window.tap("enter");
    }
    window.choose("High scores");
    assert_contains(&window.text(), "2026-03-01");
    assert_contains(&window.text(), "500 1   Anonymous");
    window.quit();
    assert!(!fs::read_to_string(cli.path("home/profile.json")).unwrap_or_default().contains("20260301"));
}
