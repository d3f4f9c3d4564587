//! What packs remember from run to run, as `docs/profiles.md` describes it.

use std::fs;
use std::path::Path;

use rebote::app::Opening;
use rebote::pack::Files;
use rebote::session::{Command, Playback, Replay, Verdict};
use serde_json::{Value, json};

use crate::support::window::{CHEATS, TestWindow};
use crate::support::{
    Cli, ROOT, arena, assert_contains, code_blocks, doc_page, edited, eventually, finished, first_problem,
    options, pack, rule, scripted, start, wait, write_files,
};

/// X earns a coin, as well as its points.
const PURSE: &str = "game.rule('purse', { modes = { 'arena' }, profile = { coins = 0 }, on = {
    action_pressed = function(ctx, event)
        if event.action == 't:earn' then ctx.profile.coins = ctx.profile.coins + 1 end end } })";

/// Version 2 of the purse, in which a coin is worth ten gold and X earns one gold.
const WALLET: &str = "game.rule('wallet', { modes = { 'arena' }, profile = { gold = 0 },
    migrate = { from = 'purse', profile = function(old) return { gold = old.coins * 10 + 1000 } end },
    on = { action_pressed = function(ctx, event)
        if event.action == 't:earn' then ctx.profile.gold = ctx.profile.gold + 1 end end } })";

/// Earns a coin in each tick.
const MINT: &str = "game.rule('purse', { modes = { 'arena' }, profile = { coins = 0 }, on = {
    tick = function(ctx) ctx.profile.coins = ctx.profile.coins + 1 ctx:add_score(ctx.profile.coins) end } })";

const SIM: &str = "sim --mode t:arena --json --ticks 10";

fn version(number: &str, script: &str) -> Vec<Files> {
    let mut packs = scripted(&format!("{script}\n{CHEATS}"));
    packs[1] = edited(&packs[1], "pack.toml", "1.0.0", number);
    packs
}

fn install(cli: &Cli, number: &str, script: &str) {
    write_files(&cli.home().packs().join("t"), &version(number, script)[1]);
}

fn with_purse() -> Cli {
    Cli::new().with(&format!("{PURSE}\n{CHEATS}"))
}

fn profiles_in(cli: &Cli, file: &str) -> Value {
    let file: Value = fs::read_to_string(cli.path(file)).unwrap().parse().unwrap();
    file["packs"]["t"]["profiles"].clone()
}

fn stored(cli: &Cli) -> Value {
    profiles_in(cli, "home/profile.json")
}

fn coins(cli: &Cli) -> Value {
    stored(cli)["purse"]["coins"].clone()
}

fn play_and_quit(cli: &Cli, keys: &str) {
    let mut window = cli.play("arena");
    window.tap(keys);
    window.quit();
}

fn continued(cli: &Cli) -> TestWindow {
    let mut window = cli.title("arena");
    window.choose("Continue/Play on");
    window
}

fn seen_by(window: &mut TestWindow, code: &str) -> String {
    window.stage.session.obey(&Command::Lua(code.to_owned())).unwrap()
}

#[test]
fn the_manuals_examples_pass_their_tests_and_the_check() {
    let (cli, page) = (Cli::new(), doc_page("profiles.md"));
    let blocks = code_blocks(&page, "lua");
    let (tests, scripts) = blocks.split_last().unwrap();
    let files = pack("mine", &[("scripts/init.lua", &scripts.concat()), ("tests/all.lua", tests)]);
    write_files(&cli.path("mine"), &edited(&files, "pack.toml", "1.0.0", "2.0.0"));
    assert_eq!(cli.json(0, "test mine --json").len(), 2);
    assert!(!cli.expect(0, "check mine").1.contains("warning"));
}

#[test]
fn games_and_commands_on_one_file_add_up_and_a_replay_needs_no_file() {
    let cli = Cli::new().with(MINT);
    let fresh = cli.json(0, SIM).remove(0);
    assert!(!cli.path("home/profile.json").exists());
    let lines = cli.json(0, &format!("{SIM} --profile p.json --games 2 --record a.replay"));
    assert_eq!((&lines[0], &lines[1]["score"]), (&fresh, &json!(155)));

    let both = [(); 2].map(|()| cli.command(&format!("{SIM} --profile p.json --games 3")));
    let running = both.map(|mut command| command.stdout(std::process::Stdio::null()).spawn().unwrap());
    running.into_iter().for_each(|mut child| assert!(child.wait().unwrap().success()));
    assert_eq!(profiles_in(&cli, "p.json"), json!({ "purse": { "coins": 80 } }));

    fs::remove_file(cli.path("p.json")).unwrap();
    assert_eq!(cli.json(0, "replay a-2.replay --json")[0], lines[1]);
}

#[test]
fn a_command_stores_after_a_scripts_error_but_not_what_is_spoiled() {
    let fails = MINT.replace("ctx:add_score", "assert(ctx.tick < 4) ctx:add_score");
    let cli = Cli::new().with(&fails);
    cli.expect(1, &format!("{SIM} --profile p.json"));
    for (value, cause) in [("0 / 0", "is NaN"), ("ctx.profile", "holds itself"), ("('x'):rep(2e6)", "1 MB")] {
        install(
            &cli,
            "1.0.0",
            &MINT.replace("ctx.profile.coins + 1 ctx:add_score(ctx.profile.coins)", value),
        );
        assert_contains(&cli.expect(1, &format!("{SIM} --profile p.json")).1, cause);
    }
    assert_eq!(profiles_in(&cli, "p.json")["purse"]["coins"], 4);
}

#[cfg(unix)]
#[test]
fn a_signal_stores_the_game_that_it_stops() {
    use std::io::{BufRead, BufReader};

    let cli = Cli::new()
        .with(&MINT.replace("ctx:add_score", "if ctx.tick == 1 then print('on') end ctx:add_score"));
    let stop = |signal: &str, command: &str, file: &str| {
        let mut command = cli.command(&format!("{command} --mode t:arena --profile {file}"));
        let mut child = command
            .stdout(std::process::Stdio::piped())
            .stderr(std::process::Stdio::piped())
            .spawn()
            .unwrap();
        BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        std::process::Command::new("kill").args([signal, &child.id().to_string()]).status().unwrap();
        let (out, err) = finished(1, child.wait_with_output().unwrap());
        assert_contains(&err, "the profile is stored");
        (out, profiles_in(&cli, file)["purse"]["coins"].clone())
    };
    let (line, coins) = stop("-INT", "sim --bot idle --ticks 1000000000 --json", "sim.json");
    assert_eq!(coins, line.parse::<Value>().unwrap()["ticks"]);
    assert!(
        stop("-TERM", "shot --bot idle --ticks 1000000000 --out a.png", "shot.json").1.as_u64() > Some(0)
    );
}

#[test]
fn a_named_file_that_is_no_profile_is_refused_and_left_alone() {
    let cli = Cli::new().with(MINT);
    for (text, message) in [
        ("{\n\"format\": 1,\n\"packs\": {,", "p.json:3"),
        ("{\"format\": 1, \"scores\": []}", "unknown field `scores`"),
        ("{\"format\": 2}", "a later one"),
        (
            "{\"format\":1,\"packs\":{\"t\":{\"version\":\"1.0.0\",\"profiles\":{\"purse\":3}}}}",
            "must be a table",
        ),
    ] {
        fs::write(cli.path("p.json"), text).unwrap();
        for command in [SIM, "play"] {
            assert_contains(&cli.expect(1, &format!("{command} --profile p.json")).1, message);
        }
        assert_eq!(fs::read_to_string(cli.path("p.json")).unwrap(), text);
    }
}

#[test]
fn the_fixture_opens_however_it_was_saved_and_keeps_what_no_pack_declares() {
    let cli = Cli::new().with(MINT);
    let text = fs::read_to_string(Path::new(ROOT).join("tests/fixtures/profile-1.json")).unwrap();
    fs::write(cli.path("p.json"), format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    cli.expect(0, &format!("{SIM} --profile p.json --record a.replay"));
    let mut expected: Value = text.parse().unwrap();
    expected["packs"]["t"]["profiles"]["purse"]["coins"] = 52.into();
    let written: Value = fs::read_to_string(cli.path("p.json")).unwrap().parse().unwrap();
    expected["packs"]["base"] = written["packs"]["base"].clone();
    assert_eq!(written, expected);

    let replay = serde_json::to_value(Replay::open(&cli.path("a.replay")).unwrap()).unwrap();
    let carried = replay["profiles"].as_object().unwrap().keys().filter(|id| !id.starts_with("base:"));
    assert_eq!(Vec::from_iter(carried), ["t:purse"]);
}

#[test]
fn two_windows_and_an_old_save_only_ever_add() {
    let cli = with_purse();
    play_and_quit(&cli, "x x");
    let save = cli.home().save_path(&cli.home().saves(&mut Vec::new())[0].id);
    let copy = fs::read(&save).unwrap();

    let (mut first, mut second) = (continued(&cli), continued(&cli));
    first.tap("x");
    second.tap("x x x");
    first.quit();
    second.quit();
    assert_eq!(coins(&cli), 6);

    let mut window = cli.play("arena");
    assert_eq!(seen_by(&mut window, "ctx:profile_of('purse').coins"), "6");
    window.finish_with(2);
    assert_eq!(coins(&cli), 8);
    window.choose("Play again");
    assert_eq!(seen_by(&mut window, "ctx:profile_of('purse').coins"), "8");
    window.quit();

    fs::remove_dir_all(cli.path("home/saves")).unwrap();
    cli.home().write(&save, &copy).unwrap();
    continued(&cli).quit();
    assert_eq!(coins(&cli), 8);
}

#[test]
fn changes_that_only_reached_the_save_are_merged_once_and_only_into_their_own_file() {
    let (cli, file) = (with_purse(), "home/profile.json");
    let mut window = cli.play("arena");
    window.pass(0.1);
    let before = fs::read(cli.path(file)).unwrap();
    window.tap("x x");
    window.quit();
    // This is how a crash between the two writes leaves the files.
    fs::write(cli.path(file), before).unwrap();
    let windows = [cli.title("arena"), cli.title("arena")];
    windows.into_iter().for_each(TestWindow::quit);
    assert_eq!(coins(&cli), 2);

    fs::remove_file(cli.path(file)).unwrap();
    play_and_quit(&cli, "x");
    assert_eq!(coins(&cli), 1);
}

#[test]
fn a_write_that_fails_is_shown_and_tried_again() {
    let cli = with_purse();
    let mut window = cli.play("arena");
    let path = cli.path("home/profile.json");
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    window.finish_with(3);
    assert_contains(&window.text(), "profile.json");
    fs::set_permissions(&path, writable).unwrap();
    window.quit();
    assert_eq!(coins(&cli), 3);
}

#[test]
fn the_players_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let (cli, newer) = (with_purse(), "{\"format\": 2}");
    fs::write(cli.path("home/profile.json"), newer).unwrap();
    play_and_quit(&cli, "x");
    assert_eq!(fs::read_to_string(cli.path("home/profile.json")).unwrap(), newer);

    let cli = with_purse();
    fs::write(cli.path("home/profile.json"), "{\"form").unwrap();
    play_and_quit(&cli, "x");
    assert!(coins(&cli) == 1 && cli.path("home/profile.json.damaged-1").exists());
}

#[test]
fn the_demo_a_replay_the_studio_and_a_picture_change_nothing() {
    let cli = Cli::new().with(MINT);
    cli.expect(0, &format!("{SIM} --profile home/profile.json --record a.replay"));
    let before = fs::read(cli.path("home/profile.json")).unwrap();
    let replay = Opening::Replay(Replay::open(&cli.path("a.replay")).unwrap().into());
    for opening in [Opening::Title, replay, Opening::Studio] {
        let mut window = TestWindow::new(cli.program(options("arena"), opening));
        if window.studio.is_some() {
            assert_eq!(seen_by(&mut window, "ctx:profile_of('purse').coins"), "10");
        }
        window.pass(0.3);
        window.quit();
    }
    cli.expect(0, "shot --mode t:arena --ticks 9 --size 64x36 --screen results --out a.png");
    assert_eq!(fs::read(cli.path("home/profile.json")).unwrap(), before);
}

#[test]
fn players_who_take_turns_both_add() {
    let cli = with_purse();
    let mut window = cli.title("arena");
    window.choose("Choose a game/arena");
    window.go_to("Players", "down");
    window.tap("right");
    window.tap("down enter x z");
    window.pass(2.0);
    window.tap("enter x x");
    window.quit();
    assert_eq!((cli.home().saves(&mut Vec::new())[0].players, coins(&cli)), (2, json!(3)));
}

#[test]
fn what_is_won_is_stored_as_the_run_ends_and_what_is_spent_as_its_screens_close() {
    let shop = "game.rule('purse', { modes = { 'arena' }, profile = { coins = 0 }, on = {
        game_over = function(ctx)
            ctx.profile.coins = ctx.profile.coins + 5
            ctx:screen({ title = 'Shop', items = { { card = 'Hat' } } }) end,
        card_chosen = function(ctx) ctx.profile.coins = ctx.profile.coins - 2 end } })";
    let cli = Cli::new().with(shop);
    let mut window = cli.play("arena");
    seen_by(&mut window, "ctx:add_lives(-2) ctx:lose_life()");
    eventually("the coins", || {
        window.pass(0.1);
        (coins(&cli) == 5).then_some(())
    });
    window.pass(1.0);
    window.tap("enter");
    assert_eq!(coins(&cli), 3);
}

#[test]
fn the_packs_menu_resets_a_profile_after_asking() {
    let cli = with_purse();
    play_and_quit(&cli, "x x");
    let mut window = cli.title("arena");
    // The first such row is that of `base`, and resetting it leaves other packs' profiles alone.
    window.choose("Packs/Reset its profile/Reset it for good?/Reset its profile");
    assert_eq!(coins(&cli), 2);
    window.choose("Reset it for good?");
    assert_eq!(stored(&cli), Value::Null);
    window.quit();

    let mut window = continued(&cli);
    window.tap("x");
    window.quit();
    assert_eq!(coins(&cli), 1);
}

#[test]
fn the_file_is_migrated_once_and_an_old_save_still_adds_to_it() {
    let cli = with_purse();
    play_and_quit(&cli, "x x");
    install(&cli, "2.0.0", WALLET);
    let mut old = continued(&cli);
    let windows = [cli.play("arena"), cli.play("arena")];
    assert_eq!(stored(&cli), json!({ "wallet": { "gold": 1020 } }));
    drop(windows);

    // One coin under the old rules, and one gold under the new.
    old.tap("x");
    seen_by(&mut old, "ctx:skip_level()");
    old.pass(0.1);
    old.tap("x");
    assert_eq!(seen_by(&mut old, "ctx:profile_of('wallet').gold"), "1031");
    old.quit();
    cli.play("arena").quit();
    assert_eq!(stored(&cli), json!({ "wallet": { "gold": 1031 } }));
}

#[test]
fn a_failed_migration_and_an_older_copy_of_the_pack_lose_nothing() {
    let cli = with_purse();
    play_and_quit(&cli, "x x");
    install(&cli, "2.0.0", &WALLET.replace("old.coins", "old.cions"));
    assert_contains(&cli.expect(1, &format!("{SIM} --profile home/profile.json")).1, "init.lua:2");
    let mut window = cli.play("arena");
    assert_contains(&window.text(), "Nothing is lost");
    window.tap("x");
    window.quit();

    install(&cli, "1.0.0", PURSE);
    let mut window = cli.play("arena");
    assert_eq!(seen_by(&mut window, "ctx:profile_of('purse').coins"), "2");
    window.tap("x");
    window.quit();

    install(&cli, "2.0.0", WALLET);
    cli.play("arena").quit();
    assert_eq!(stored(&cli), json!({ "wallet": { "gold": 1031 } }));
}

#[test]
fn a_reload_that_raises_the_version_migrates_the_game_or_is_refused() {
    let old = "game.rule('a', { modes = { 'arena' }, state = { n = 1 }, profile = { n = 2 },
        on = { game_started = function(ctx) ctx:every(0.1, 'beat') end }, timers = { beat = function() end } })";
    let new =
        "game.rule('b', { modes = { 'arena' }, state = { extra = true }, timers = { beat = function() end },
        migrate = { from = { 'a' }, state = function(state, old) state.n = old.version end,
        profile = function(profile, _, all) all.arena = { moved = profile.n } end } })";
    let packs = version("1.0.0", old);
    let mut session = start(&packs, "t:arena");
    let mut replay = Replay::record(&session, &packs);
    let endless = version("1.1.0", &new.replace("state.n = old.version", "while true do end"));
    assert_contains(&session.reload(&endless).unwrap_err()[0].message, "in migrating the state of `t:b`");

    let packs = version("1.1.0", new);
    assert_eq!(session.reload(&packs).unwrap(), [""; 0]);
    replay.add_packs(&session, &packs);
    let (mut playback, mut rerun) = Playback::start(replay.catch_up(&session).clone()).unwrap();
    assert_eq!(playback.finish(&mut rerun), Verdict::Verified);
    let read = Command::Lua("{ ctx:state_of('b'), ctx.profile }".to_owned());
    assert_eq!(session.obey(&read).unwrap(), r#"{ { extra = true, n = "1.0.0" }, { moved = 2 } }"#);
}

#[test]
fn a_profile_outlives_the_level_and_is_in_the_hash() {
    let script = |coins| {
        rule(&format!("game_started = function(ctx) ctx.profile.coins = {coins} ctx:skip_level() end"))
    };
    let [mut one, mut two] = [1, 2].map(|coins| arena(&script(coins)));
    [&mut one, &mut two].into_iter().for_each(|session| wait(session, 3));
    assert!(one.world().level == 2 && one.hash() != two.hash());
}

#[test]
fn likely_mistakes_are_named() {
    let cli = Cli::new();
    let script = "game.rule('r', { profile = { best = 0, runs = {}, coins = 0 },
        profile_merge = { bset = 'max' },
        migrate = { from = 'r' },
        on = { game_over = function(ctx)
            ctx.profile.best = math.max(ctx.profile.best, ctx.score)
            table.insert(ctx.profile.runs, { score = ctx.score })
            ctx:profile_of('r').coins = 0
            ctx.profile.coins = math.max(0, ctx.profile.coins - 1) end } })";
    write_files(&cli.path("t"), &pack("t", &[("scripts/init.lua", script)]));
    let warnings = cli.expect(0, "check t").1;
    for part in
        ["did you mean `best`?", "`t:r` still exists", "best = \"max\"", "runs = \"list\"", "only the copy"]
    {
        assert_contains(&warnings, part);
    }
    assert_eq!(warnings.matches("warning:").count(), 5);

    let undeclared = scripted(&rule("tick = function(ctx) ctx.profile.n = ctx.profile.n + 1 end"));
    assert_contains(
        &first_problem(&undeclared, "t:arena").message,
        "first value in this definition's `profile`",
    );
}
