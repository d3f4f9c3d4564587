//! The screens that scripts open, in a session: time, hashes, saves, reloads and mistakes.

use std::path::Path;

use rebote::pack::Files;
use rebote::session::{Command, Options, Playback, Replay, Session, Skill, Snapshot, Timeline, Verdict};
use rebote::sim::{Input, Outcome};

use crate::support::{
    Cli, LAUNCH, arena, assert_contains, base, bot_plays, code_blocks, doc_page, edited, first_problem,
    options, pack, rule, run, scripted, start, wait, write_files,
};

/// The pack that the examples of `docs/screens.md` make up.
pub fn caravan() -> Files {
    let page = doc_page("screens.md");
    let blocks = |language| code_blocks(&page, language).concat();
    pack("t", &[("scripts/init.lua", &blocks("lua")), ("tests/shop.lua", &blocks("lua test"))])
}

/// A shop that opens in tick 5. Its first choice earns a point, the second is disabled and the third leaves.
const SHOP: &str = "game.rule('r', { modes = { 'arena' },
    screens = { shop = function(ctx) return { title = 'Shop ' .. ctx.score, closes = false, items = {
        { button = 'Earn', value = 1 }, { button = 'No', disabled = true }, { button = 'Leave', back = true } } } end },
    timers = { ring = function(ctx) ctx:hud('rang', ctx.tick .. ' ' .. ctx.level_time) end },
    on = { tick = function(ctx)
            if ctx.tick == 1 then ctx:after(0.1, 'ring') ctx:grant('base:wide') end
            if ctx.tick == 5 then ctx:screen('shop') end
        end,
        card_chosen = function(ctx, event) ctx:add_score(event.value or 0) end } })";

/// A rule that opens a screen before the run, which a function with this body draws.
fn opening(body: &str) -> String {
    format!(
        "game.rule('r', {{ modes = {{ 'arena' }}, screens = {{ a = function(ctx) {body} end }},
            on = {{ game_started = function(ctx) ctx:screen('a') end }} }})"
    )
}

fn card(position: u8) -> Input {
    Input { card: Some(position), ..Input::NONE }
}

fn title(session: &Session) -> Option<String> {
    session.world().offers.front().map(|offer| offer.title.clone())
}

fn at_the_shop(script: &str) -> Session {
    let mut session = arena(script);
    run(&mut session, 5, LAUNCH);
    session
}

#[test]
fn the_examples_of_the_page_pass_their_test_and_a_bot_gets_through_them() {
    let cli = Cli::new();
    write_files(&cli.path("t"), &caravan());
    assert_contains(&cli.expect(0, "test t").0, "1 passed");
    let reports = cli.json(0, "sim --pack t --mode caravan --json --record game.replay");
    assert_ne!(reports[0]["outcome"], "timeout");
    assert_eq!(cli.json(0, "replay game.replay --json"), reports);
}

#[test]
fn no_game_time_passes_however_long_the_player_shops() {
    let after = |purchases| {
        let mut session = at_the_shop(SHOP);
        run(&mut session, purchases, card(0));
        assert_eq!(title(&session), Some(format!("Shop {purchases}")));
        run(&mut session, 1, card(2));
        wait(&mut session, 30);
        let left = session.obey(&Command::Lua("ctx:effects()".to_owned())).unwrap();
        let world = session.world();
        (world.balls.get(0).position, world.hud[0].text.clone(), left)
    };
    assert_eq!(after(0), after(200));
    assert!(after(0).1.starts_with("13 "));
}

#[test]
fn a_disabled_or_missing_choice_is_ignored() {
    let mut session = at_the_shop(SHOP);
    let hash = session.hash();
    for input in [card(1), card(3), card(255), LAUNCH] {
        assert!(!session.would_step(&input));
        session.step(&input);
    }
    assert_eq!(session.hash(), hash);
}

#[test]
fn the_hash_covers_what_decides_play_and_no_words_or_layout() {
    let hash = |from, to| at_the_shop(&SHOP.replace(from, to)).hash();
    let plain = at_the_shop(SHOP).hash();
    assert_eq!(
        hash("{ button = 'Earn', value = 1 }", "{ row = { { card = 'X', value = 1, tooltip = 'y' } } }"),
        plain
    );
    for change in
        ["value = 2", "value = 1, price = 3", "value = 1, closes = true", "value = 1, disabled = true"]
    {
        assert_ne!(hash("value = 1", change), plain, "{change}");
    }
}

#[test]
fn a_reload_draws_the_screen_again_and_closes_one_that_is_gone() {
    let mut session = at_the_shop(SHOP);
    session.reload(&scripted(&SHOP.replace("'Shop '", "'Market '"))).unwrap();
    assert_eq!(title(&session).unwrap(), "Market 0");
    for gone in [SHOP.replace("{ shop =", "{ other ="), String::new()] {
        let mut session = at_the_shop(SHOP);
        session.reload(&scripted(&gone)).unwrap();
        assert_eq!(title(&session), None);
    }
}

#[test]
fn a_screen_closes_when_its_handler_fails() {
    let mut session = at_the_shop(&SHOP.replace("ctx:add_score(event.value or 0)", "error('broken')"));
    session.step(&card(0));
    assert_contains(&session.problems()[0].message, "broken");
    assert!(session.would_step(&Input::NONE));
}

#[test]
fn a_choice_before_the_run_decides_the_first_level_and_an_offer_waits_for_it() {
    let script = "game.mode('arena', { closed = true, state = { bricks = '1' },
        next_level = function(ctx) return { bricks = ctx.state.bricks } end,
        on = { game_started = function(ctx)
                ctx:offer({ title = 'offer', cards = { { name = 'A' } } })
                ctx:screen({ title = 'first', items = { { button = 'Three', value = '111' } } })
                ctx:screen({ title = 'last' })
            end,
            card_chosen = function(ctx, event)
                if event.value then ctx.state.bricks = event.value ctx:screen({ title = 'follow-up' }) end
            end } })";
    let mut session = arena(script);
    for expected in ["first", "follow-up", "last"] {
        assert_eq!((title(&session).unwrap().as_str(), session.world().balls.len()), (expected, 0));
        run(&mut session, 1, card(0));
    }
    assert_eq!((title(&session).unwrap().as_str(), session.report().bricks_left), ("offer", 3));

    // The level starts as well if a reload takes the screens away.
    let mut session = arena(&rule("game_started = function(ctx) ctx:screen({}) end"));
    assert_eq!(session.world().level, 0);
    session.reload(&scripted("")).unwrap();
    assert_eq!((session.world().level, session.world().balls.len()), (1, 1));
}

#[test]
fn a_screen_can_bring_the_last_life_back_and_one_after_the_run_cannot_change_the_outcome() {
    let mut session = arena(&rule(
        "tick = function(ctx) ctx:add_lives(1 - ctx.lives) ctx:lose_life() end,
        life_lost = function(ctx) ctx:screen({ title = 'again?', items = { { button = 'Yes', value = 1 }, { button = 'No' } } }) end,
        game_over = function(ctx) ctx:screen({ title = 'recap', items = { { button = 'Cash in', value = 'cash' } } }) end,
        card_chosen = function(ctx, event)
            if event.value == 1 then ctx:add_lives(1) end
            if event.value == 'cash' then ctx:add_score(7) ctx:end_game('won') end
        end",
    ));
    wait(&mut session, 1);
    run(&mut session, 1, card(0));
    assert_eq!((session.outcome(), session.world().lives), (None, 1));
    wait(&mut session, 600);
    run(&mut session, 1, card(1));
    assert_eq!((session.outcome(), title(&session).unwrap().as_str()), (None, "recap"));
    run(&mut session, 1, card(0));
    assert_eq!((session.outcome(), session.world().score), (Some(Outcome::Lost), 7));
}

#[test]
fn every_screen_of_a_run_survives_a_snapshot_a_replay_and_rewinding() {
    let packs = [base(), edited(&caravan(), "scripts/init.lua", "cleared < 4", "cleared < 1")];
    let mut session = start(&packs, "t:caravan");
    let (mut timeline, mut hashes) = (Timeline::new(&session, &packs), vec![session.hash()]);
    let mut restored = start(&packs, "t:caravan");
    let mut titles = Vec::new();
    for choice in [0, 1, 4, 2, 0] {
        if title(&session).is_none() && session.world().levels_cleared == 0 {
            timeline.obey(&mut session, &Command::Lua("ctx:clear_level()".to_owned())).0.unwrap();
            *hashes.last_mut().unwrap() = session.hash();
        }
        while timeline.play(&mut session, Input::NONE) {
            hashes.push(session.hash());
        }
        titles.extend(title(&session));
        restored
            .restore(Snapshot::from_json(&serde_json::to_vec(&session.snapshot().unwrap()).unwrap()).unwrap())
            .unwrap();
        assert!(timeline.play(&mut session, card(choice)));
        restored.step(&card(choice));
        assert_eq!(restored.hash(), session.hash());
        hashes.push(session.hash());
    }
    assert_eq!(
        titles,
        ["Before you set out", "Trading post", "Trading post", "Choose your road", "You made it"]
    );
    assert_eq!(session.outcome(), Some(Outcome::Won));

    let bytes = timeline.replay(&session).to_bytes().unwrap();
    let (mut playback, mut watched) =
        Playback::start(Replay::from_bytes(&bytes, Path::new("r")).unwrap()).unwrap();
    assert_eq!((playback.finish(&mut watched), watched.outcome()), (Verdict::Verified, Some(Outcome::Won)));
    for tick in [3, 0, hashes.len() - 2, 2] {
        timeline.seek(&mut session, tick as u64).unwrap();
        assert_eq!(session.hash(), hashes[tick], "{tick}");
    }
}

#[test]
fn a_shop_is_left_out_of_a_game_of_one_level() {
    let packs = scripted(&rule(
        "tick = function(ctx) ctx:clear_level() end, level_cleared = function(ctx) ctx:screen({}) end",
    ));
    let mut session = Session::start(&packs, &Options { one_level: true, ..options("t:arena") }).unwrap();
    bot_plays(&mut session, Skill::Idle, 1);
    assert_eq!(session.outcome(), Some(Outcome::Won));
}

#[test]
fn a_mistake_in_a_screen_is_named_with_its_line() {
    for (call, message) in [
        (
            "ctx:screen({ items = { { text = 'a' }, { row = { { price = 3 } } } } })",
            "`items.2.row.1` needs one of `row`",
        ),
        (
            "ctx:screen({ items = { { button = 'a', columns = 2 } } })",
            "cannot have both `button` and `columns`",
        ),
        ("ctx:screen({ items = { { card = 'a', prise = 2 } } })", "`price`"),
        (
            "ctx:screen({ items = { { icon = 'a', id = 'camp', links = { 'cmap' } } } })",
            "a link leads to `cmap`",
        ),
        (
            "ctx:screen({ items = { { icon = 'a', id = 1 }, { icon = 'b', id = 1 } } })",
            "which another choice has",
        ),
        ("ctx:screen({ items = { { picture = 'arena' } } })", "must be a brick, an actor or a power-up"),
        ("local t = {} t.row = { t } ctx:screen({ items = { t } })", "does one hold itself?"),
        ("local t = {} for i = 1, 257 do t[i] = { button = i } end ctx:screen({ items = t })", "256 cards"),
        ("local t = {} for i = 1, 1001 do t[i] = { text = i } end ctx:screen({ items = t })", "1000 items"),
        ("ctx:screen({ seat = 2 })", "there is no seat 2"),
        ("ctx:screen('shop')", "has no `shop` in its `screens`"),
        ("for _ = 1, 9 do ctx:screen({}) end", "too many offers"),
        ("for i = 1, 5 do ctx:pause_screen(i, {}) end", "too many screens in the pause menu"),
    ] {
        let problem =
            first_problem(&scripted(&rule(&format!("tick = function(ctx)\n{call} end"))), "t:arena");
        assert_contains(&problem.to_string(), "init.lua:2");
        assert_contains(&problem.message, message);
    }
}

#[test]
fn a_screen_s_function_cannot_change_the_game() {
    for (body, message) in [
        ("ctx:screen('a')", "ctx:screen changes the game, and a screen's function"),
        ("ctx:add_score(1) return {}", "ctx:add_score changes the game"),
        ("ctx.state.seen = true return {}", "a screen's function cannot change"),
        ("ctx.profile.coins = 1 return {}", "a screen's function cannot change"),
    ] {
        let session = Session::start(&scripted(&opening(body)), &options("t:arena")).unwrap();
        assert_contains(&session.problems()[0].message, message);
        assert_eq!((session.world().level, session.world().score), (1, 0));
    }
}

#[test]
fn a_random_stock_stays_the_same_after_a_choice_and_a_reload() {
    let script = opening(
        "return { title = ctx:random(1000000) .. tostring(ctx:random_powerup()), closes = false,
            items = { { button = 'Buy' } } }",
    );
    let mut session = arena(&script);
    let (stock, hash) = (title(&session).unwrap(), session.hash());
    session.reload(&scripted(&script)).unwrap();
    assert_eq!(session.hash(), hash);
    run(&mut session, 1, card(0));
    assert_eq!(title(&session).unwrap(), stock);

    let other = Session::start(&scripted(&script), &Options { seed: 77, ..options("t:arena") }).unwrap();
    assert_ne!(title(&other).unwrap(), stock);
}

#[test]
fn a_snapshot_with_a_screen_that_no_game_has_is_refused() {
    let stored = serde_json::to_string(&at_the_shop(SHOP).snapshot().unwrap()).unwrap();
    Snapshot::from_json(stored.as_bytes()).unwrap();
    for (from, to) in [
        ("\"card\":2", "\"card\":3"),
        ("\"card\":2", "\"card\":2,\"links\":[9]"),
        ("\"card\":2", "\"card\":2,\"size\":1e9"),
        ("\"terms\":{", "\"terms\":{\"is_read_only\":true,"),
        ("\"choice_ticks\":0", "\"choice_ticks\":99"),
    ] {
        assert_contains(&stored, from);
        assert_contains(
            &Snapshot::from_json(stored.replace(from, to).as_bytes()).unwrap_err(),
            "no game has such",
        );
    }
}

#[test]
fn check_warns_of_a_screen_that_nothing_opens() {
    let cli = Cli::new();
    write_files(&cli.path("t"), &scripted(&SHOP.replace("ctx:screen('shop')", ""))[1]);
    let (out, err) = cli.expect(0, "check t");
    assert_contains(&(out + &err), "nothing opens the screen `shop`");
}

#[test]
fn bots_give_up_on_screens_that_never_close_and_name_them() {
    let stays = "function(ctx) ctx:screen({ closes = false, items = { { button = 'Again' } } }) end";
    let opens = "function(ctx) ctx:screen({}) end";
    let loses = "tick = function(ctx) ctx:end_game('lost') end";
    for handlers in
        [format!("game_started = {stays}"), format!("{loses}, game_over = {opens}, card_chosen = {opens}")]
    {
        let cli = Cli::new();
        write_files(&cli.path("t"), &scripted(&rule(&handlers))[1]);
        for (code, command) in [
            (1, "sim --pack t --mode arena"),
            (1, "balance --pack t --mode arena --games 1 --count 1"),
            (0, "check t"),
        ] {
            let (out, err) = cli.expect(code, command);
            assert_contains(&(out + &err), "no way out of the screens of `t:r`");
        }
    }
}

#[test]
fn balance_counts_no_time_for_choices() {
    let seconds = |script: &str| {
        let cli = Cli::new();
        write_files(&cli.path("t"), &scripted(script)[1]);
        let (report, _) = cli.expect(0, "balance --pack t --mode arena --games 1 --count 1 --trials 0");
        report.lines().nth(1).unwrap().to_owned()
    };
    let script =
        SHOP.replace("if ctx.tick == 5", "if ctx.tick == 120 then ctx:clear_level() elseif ctx.tick == 5");
    assert_eq!(
        seconds(&script.replace("value = 1", "worth = 1")),
        seconds(&script.replace("ctx:screen('shop')", ""))
    );
}

#[test]
fn balance_finds_the_levels_behind_the_screens_before_the_run() {
    let cli = Cli::new();
    let script = "game.mode('arena', { closed = true,
        next_level = function(_, cleared) return cleared < 2 and { name = 'Stage ' .. cleared, bricks = '1' } or nil end,
        on = { game_started = function(ctx) ctx:screen({}) end, tick = function(ctx) ctx:clear_level() end } })";
    write_files(&cli.path("t"), &scripted(script)[1]);
    let (report, _) = cli.expect(0, "balance --pack t --mode arena --games 1 --trials 0");
    assert_contains(&report, "Stage 1");
    assert!(!report.contains("--level 3"), "{report}");
}
