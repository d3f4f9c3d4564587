//! What the studio does when a script fails.

use egui::PointerButton;

use crate::support::studio::TestStudio;
use crate::support::{Cli, assert_contains, pack, write_files};

const FAILING_TICK: u64 = 30;
const SCRIPT: &str = "local function bonus(table) return table.missing.points end
game.rule('pay', { modes = { 'm' }, on = { tick = function(ctx)
  if ctx.tick == 30 then ctx:add_score(bonus({})) end
end } })
game.mode('m', { closed = true, next_level = function() return { bricks = '1' } end })";

fn studio_with(script: &str) -> TestStudio {
    let cli = Cli::new();
    write_files(&cli.path("t"), &pack("t", &[("scripts/init.lua", script)]));
    TestStudio::with_seats(cli, "m", None)
}

fn shows_error(studio: &TestStudio) -> bool {
    studio.text().contains("Call stack")
}

#[test]
fn an_error_pauses_once_and_a_fix_from_the_tick_before_takes_it_away() {
    let mut studio = studio_with(SCRIPT);
    studio.pass(1.0);
    assert_eq!((studio.tick(), studio.deck().playing), (FAILING_TICK, false));
    for part in [
        "⚠ Error at 0:00.25\n",
        "`t:pay` was handling the event `tick`",
        "attempt to index a nil value (field 'missing')",
        "init.lua:1\nbonus\nlocal function bonus",
        "init.lua:3\ntick\nif ctx.tick == 30",
        "points\u{a0}=\u{a0}0",
        "\n!\n",
    ] {
        assert_contains(&studio.text(), part);
    }

    studio.click("Play");
    studio.pass(0.25);
    assert!(studio.tick() > FAILING_TICK && studio.deck().playing && !shows_error(&studio));
    studio.click("−1 s/Play");
    studio.pass(0.35);
    assert!(studio.tick() > FAILING_TICK && studio.deck().playing && !shows_error(&studio));

    studio.click("Pause/!");
    assert!(studio.tick() == FAILING_TICK && shows_error(&studio));
    studio.click("Close/Log/error: attempt to index/Go to the tick before");
    assert_eq!(studio.tick(), FAILING_TICK - 1);

    studio.write("scripts/init.lua", SCRIPT.replace("missing", "lacking"));
    assert_contains(&studio.text(), "(field 'lacking')");
    studio.write("scripts/init.lua", SCRIPT.replace("table.missing.points", "5"));
    assert!(!shows_error(&studio) && !studio.text().contains("error") && !studio.text().contains("\n!\n"));
    studio.click("Play");
    studio.pass(0.1);
    assert_eq!(studio.live.stage.session.world().score, 5);
}

#[test]
fn an_error_that_a_what_if_meets_is_marked_at_once_and_stops_a_loop_only_once() {
    let mut studio = studio_with(&SCRIPT.replace("table.missing.points", "5"));
    studio.pass(0.5);
    studio.click("−1 s");
    studio.write("scripts/init.lua", SCRIPT);
    assert!(studio.tick() == 0 && !shows_error(&studio));
    assert_contains(&studio.text(), "\n!\n");
    studio.click("Error ahead");
    assert!(studio.tick() == 0 && shows_error(&studio));

    studio.click("Close/Loop");
    studio.pass(0.5);
    assert!(studio.tick() == FAILING_TICK && !studio.deck().playing && shows_error(&studio));
    studio.click("Play");
    studio.write("scripts/init.lua", format!("{SCRIPT} -- edited"));
    studio.pass(1.0);
    assert!(studio.deck().playing);
    studio.click("Log");
    assert_eq!(studio.text().matches("error: attempt").count(), 1);
}

#[test]
fn inspect_lists_what_is_switched_off_for_as_long_as_it_is() {
    let failing = "for n = 1, 6 do game.rule('r' .. n, { modes = { 'm' }, on = { tick = function(ctx)
          if ctx.tick == 40 then error('no. ' .. n) end end } }) end
        game.patch('base:combo_scoring', { modes = { 't:m' }, on = { tick = { wrap = function(ctx, event, original)
          if ctx.tick == 35 then error('wrapped') end end } } })";
    let mut studio = studio_with(&format!("{SCRIPT}\n{failing}"));
    studio.pass(0.3);
    studio.click("1 switched off");
    assert_contains(&studio.text(), "`t:pay`, since 0:00.25\nattempt to index");
    for _ in 0..2 {
        studio.click("Play");
        studio.pass(0.1);
    }
    studio.click("1 of 6");
    assert_contains(&studio.text(), "2 of 6");
    studio.click("Close");
    for part in [
        "Switched off (9)",
        "all of pack `t`, since 0:00.33",
        "the wrapping of `base:combo_scoring` by pack `t`",
    ] {
        assert_contains(&studio.text(), part);
    }
    // Five other calls have failed before it in the same tick.
    studio.click("Log/error: no. 6/Trace the call/Close");
    assert!(studio.text().contains("no. 6") && !studio.text().contains("no. 1"), "{}", studio.text());
    studio.click("Inspect/−1");
    assert_contains(&studio.text(), "Switched off (2)");
    studio.click("Go to the tick before");
    assert_eq!(studio.tick(), FAILING_TICK - 1);
    assert!(!studio.text().contains("Switched off"));
}

#[test]
fn an_error_as_the_game_starts_is_shown_and_its_frames_open_the_script() {
    let mut studio =
        studio_with(&SCRIPT.replace("tick = function", "game_started = function").replace("== 30", "== 0"));
    studio.pass(0.1);
    assert!(studio.tick() == 0 && shows_error(&studio));
    assert_contains(&studio.text(), "press New game");
    assert!(!studio.text().contains("game.mode('m'"));
    studio.drag(PointerButton::Primary, &[studio.find("init.lua:3")]);
    assert_contains(&studio.text(), "game.mode('m'");
}

#[test]
fn a_bots_function_that_fails_pauses_too_and_stays_listed_after_a_rewind() {
    let bot =
        "game.rule('aim', { modes = { 'm' }, bot = function(ctx) assert(ctx.tick < 10, 'no aim') end })";
    let mut studio = studio_with(&format!("{SCRIPT}\n{bot}"));
    studio.click("Expert bot");
    studio.pass(0.2);
    assert!(studio.tick() == 11 && shows_error(&studio));
    studio.click("Go to the tick before/Inspect");
    assert_contains(&studio.text(), "the `bot` of `t:aim`, since 0:00.08\nno aim");
}

#[test]
fn a_fix_that_is_saved_at_the_error_is_tried_by_playing_from_the_tick_before() {
    let mut studio = studio_with(SCRIPT);
    studio.pass(0.3);
    studio.write("scripts/init.lua", SCRIPT.replace("table.missing.points", "5"));
    assert_contains(&studio.text(), "The rules have changed since");
    studio.click("Go to the tick before/Play");
    studio.pass(0.1);
    assert!(!shows_error(&studio) && !studio.text().contains("\n!\n"));
    assert_eq!(studio.live.stage.session.world().score, 5);
}
