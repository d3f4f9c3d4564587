//! The Log and Trace tabs: which handlers an event called, the lines that they ran, and what made a score.

use egui::{Key, Modifiers};
use rebote::session::Command;
use rebote::sim::Input;

use crate::support::studio::TestStudio;
use crate::support::{Cli, assert_contains, pack, write_files};

const MODE: &str =
    "game.mode('m', { closed = true, seats = { min = 1, max = 2 }, next_level = function(ctx, cleared)
  local rows = string.rep('1', 16) .. '\\n' .. string.rep('1', 16)
  return { bricks = rows }
end })";

/// Opens the studio, paused, on a pack with these files and the mode `m`, and plays some ticks.
fn studio_after(ticks: u64, seats: usize, script: &str, helpers: &str) -> TestStudio {
    let (cli, script) = (Cli::new(), format!("{script}\n{MODE}"));
    write_files(
        &cli.path("t"),
        &pack("t", &[("scripts/init.lua", &script), ("scripts/helpers.lua", helpers)]),
    );
    let mut studio = TestStudio::with_seats(cli, "m", Some(seats));
    play(&mut studio, ticks);
    studio
}

fn play(studio: &mut TestStudio, ticks: u64) {
    let deck = &mut studio.live.studio.as_mut().unwrap().deck;
    deck.playing = false;
    for _ in 0..ticks {
        assert!(deck.timeline.play(&mut studio.live.stage.session, Input::default()));
    }
    studio.send([]);
}

fn run_lua(studio: &mut TestStudio, code: &str) {
    let deck = &mut studio.live.studio.as_mut().unwrap().deck;
    deck.obey(&mut studio.live.stage.session, &Command::Lua(code.to_owned())).0.unwrap();
    studio.send([]);
}

fn press(studio: &mut TestStudio, keys: &[Key]) {
    keys.iter().for_each(|&key| studio.key(Modifiers::NONE, key));
}

#[track_caller]
fn assert_shows(studio: &TestStudio, parts: &[&str]) {
    let text = studio.text();
    parts.iter().for_each(|part| assert_contains(&text, part));
    assert!(!text.contains("did not lead to the game's own hash"), "{text}");
}

#[test]
fn a_call_is_stepped_through_both_ways_across_files_wrappers_and_coroutines() {
    let helpers = "local helpers = {}
function helpers.double(number)
  local twice = 2 * number
  return twice
end
function helpers.count()
  coroutine.yield(1)
  coroutine.yield(2)
end
return helpers";
    let script = "local helpers = require('helpers')
local function trap() error('looking ran a metamethod') end
game.rule('r', { modes = { 'm' }, state = { sum = 0 }, on = { tick = function(ctx)
  local bag = setmetatable({ [{}] = 1 }, { __index = trap, __pairs = trap, __len = trap, __tostring = trap })
  rawset(bag, 'own', bag)
  local count = coroutine.wrap(helpers.count)
  for index = 1, 2 do
    ctx.state.sum = ctx.state.sum + helpers.double(index)
    count()
  end
end } })
game.patch('r', { on = { tick = { wrap = function(ctx, original)
  original()
end } } })";
    let mut studio = studio_after(3, 1, script, helpers);
    let record = |studio: &mut TestStudio| {
        let (path, session) = (studio.cli.path("seen.replay"), &studio.live.stage.session);
        studio.live.studio.as_ref().unwrap().deck.timeline.replay(session).write(&path).unwrap();
        (session.hash(), session.world().tick, std::fs::read(path).unwrap())
    };
    let before = record(&mut studio);
    press(&mut studio, &[Key::F8]);
    assert_shows(&studio, &["Tick 3", "1 call. Run again, it gave the game's own hash."]);
    studio.click("t:r");
    assert_shows(&studio, &["t/scripts/init.lua:13", "ctx.state = { sum = 12 }"]);

    studio.click("Into ▸/ctx.state.sum = ctx.state.sum +");
    assert_shows(&studio, &["t/scripts/init.lua:8", "index = 1", "own = (a table that it is in)"]);
    press(&mut studio, &[Key::ArrowRight, Key::ArrowRight]);
    assert_shows(
        &studio,
        &["twice = 2", "helpers.double  helpers.lua:4\ntick  init.lua:8\nwrap  init.lua:13"],
    );
    press(&mut studio, &[Key::ArrowRight]);
    assert_shows(&studio, &["returns 2"]);
    studio.key(Modifiers::SHIFT, Key::ArrowDown);
    assert_shows(&studio, &["t/scripts/init.lua:9", "ctx.state.sum: 12 → 14"]);

    // The second `resume` goes on inside the coroutine.
    studio.click("count()");
    press(&mut studio, &[Key::ArrowRight]);
    assert_shows(&studio, &["helpers.count  helpers.lua:8\ntick  init.lua:9", "sum = 18"]);
    studio.click("◂ Out/◂ Over/▸ ctx.state");
    assert_shows(&studio, &["t/scripts/init.lua:8", "index = 2", "▾ ctx.state\n  sum = 14"]);
    assert_eq!(record(&mut studio), before);

    studio.click("Edit");
    assert!(!studio.text().contains("Into ▸"), "the Script tab is open");
    play(&mut studio, 1);
    assert_eq!(studio.live.stage.session.problems(), []);
}

#[test]
fn a_failing_call_ends_on_its_error_and_an_endless_one_is_traced_up_to_the_limit() {
    let helpers = "return { half = function(number)\n  return number / 2\nend }";
    let script = "local helpers = require('helpers')
game.rule('fails', { modes = { 'm' }, on = { tick = function(ctx)
  local bonus = nil
  ctx:add_score(helpers.half(8) + bonus)
end } })
game.rule('loops', { modes = { 'm' }, state = { turns = 0 }, on = { tick = function(ctx)
  local state = ctx.state
  while true do
    state.turns = state.turns + 1
    local long = string.rep('x', 300)
    local length = #long
    local half = length // 2
  end
end } })
local function dive(depth) return assert(depth < 20, 'too deep') and 1 + dive(depth + 1) end
game.rule('dives', { modes = { 'm' }, on = { tick = function() dive(1) end } })";
    let mut studio = studio_after(1, 1, script, helpers);
    press(&mut studio, &[Key::F8]);
    studio.click("t:fails fails");
    assert_shows(
        &studio,
        &["on a nil value (local 'bonus')\nCall stack", "tick  init.lua:4", "bonus = nil", "5 of 5"],
    );
    press(&mut studio, &[Key::ArrowLeft]);
    assert_shows(&studio, &["returns 4.0"]);

    // The count of turns is in the hash, so the traced call has been stopped at the same instruction.
    press(&mut studio, &[Key::Backspace]);
    studio.click("t:loops fails");
    assert_shows(&studio, &["Only its first 100,000 steps", "Later it fails: over budget", "turns = 25000"]);
    press(&mut studio, &[Key::PageUp]);
    assert_shows(&studio, &["1 of 100,000", "turns = 0"]);

    studio.click("Calls/t:dives fails");
    assert_shows(&studio, &["too deep\nCall stack", "depth = 20", "and 9 more"]);
}

#[test]
fn a_change_of_score_opens_to_parts_that_add_up_to_it() {
    let script = "game.stat('worth', { default = 1 })
game.powerup('rich', { duration = 5, modifiers = { worth = { mul = 3 } } })
game.rule('multiply', { modes = { 'm' }, on = { brick_broken = function(ctx, event)
  local worth = ctx:stat('worth')
  event.points = event.points * worth
end } })
game.rule('share', { modes = { 'm' }, on = { brick_broken = function(ctx)
  ctx:add_score(-1)
  ctx:add_score(7, 2)
end } })";
    let mut studio = studio_after(1, 2, script, "");
    run_lua(
        &mut studio,
        "ctx:act_for(1) ctx:grant('rich') ctx:add_score(100) ctx:break_brick(ctx:bricks_in({ x = 400, y = 0, radius = 999 })[1].id)",
    );
    assert_eq!([0, 1].map(|seat| studio.live.stage.session.world().score_of(seat)), [129, 7]);
    studio.click("Log/seat 2: score +7, to 7");
    assert_shows(&studio, &["to 7\n    +7 t:share, with a verb in brick_broken\n"]);
    studio.click("seat 1: score +129, to 129");
    let lines = studio.text().lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let parts = "+100 a command
+10 seat 1: brick_broken base:one_hit
+20 t:multiply: 10 → 30
read t:worth = 3
1 to begin with
×3 from t:rich
−1 t:share, with a verb in brick_broken";
    assert_contains(&lines, parts);
    studio.click("t:multiply: 10 → 30");
    assert_shows(&studio, &["t/scripts/init.lua:5", "worth = 3"]);
    studio.click("Over ▸");
    assert_shows(&studio, &["event.points: 10 → 30"]);
}

#[test]
fn calls_are_found_at_the_start_in_timers_among_folded_events_and_before_a_reload() {
    let script = "game.rule('r', { modes = { 'm' }, timers = { later = function(ctx, word)
  local heard = word .. ' world'
end }, on = {
  game_started = function(ctx) ctx:after(0, 'later', 'hello') end,
  brick_broken = function(ctx, event) local column = event.column end,
} })";
    let mut studio = studio_after(2, 1, script, "");
    run_lua(
        &mut studio,
        "for _, brick in ipairs(ctx:bricks_in({ x = 400, y = 0, radius = 999 })) do if brick.row == 1 then ctx:break_brick(brick.id) end end",
    );
    play(&mut studio, 1);
    let edited = studio.read("scripts/init.lua").replace("' world'", "' again'");
    studio.write("scripts/init.lua", edited);

    studio.click("Log/game_started/t:r");
    assert_shows(&studio, &["game_started: t:r", "ctx:after(0, 'later', 'hello')"]);
    studio.click("Calls/next_level: t:m/Over ▸");
    assert_shows(&studio, &["cleared = 0", "rows = \"1111111111111111\\n"]);
    studio.click("Calls/Later/timer later: t:r/Over ▸");
    assert_shows(&studio, &["As it was", "word .. ' world'", "heard = \"hello world\""]);

    studio.click("Log/and 4 more/t:r/Into ▸");
    assert_shows(&studio, &["\n  column = 16\n"]);

    // After an edit in its past, the same call is shown under the new rules.
    press(&mut studio, &[Key::Comma]);
    let edited = studio.read("scripts/init.lua").replace("event.column", "2 * event.column");
    studio.write("scripts/init.lua", edited);
    assert_shows(&studio, &["column = 32"]);
}

#[test]
fn a_tick_that_runs_differently_the_second_time_is_reported() {
    let script = "local calls = 0
game.rule('leaks', { modes = { 'm' }, on = { tick = function(ctx)
  calls = calls + 1
  ctx.state.calls = calls
end } })";
    let mut studio = studio_after(70, 1, script, "");
    press(&mut studio, &[Key::F8]);
    assert_contains(&studio.text(), "this tick did not lead to the game's own hash");
}

#[test]
fn a_trace_spells_values_as_print_does_and_is_not_held_up_by_an_emptied_table() {
    // Reading `emptied` at every step would take minutes.
    let script = "local emptied = {}
for i = 1, 262145 do emptied[-i] = 1 end
for i = 1, 262145 do emptied[-i] = nil end
game.rule('r', { modes = { 'm' }, on = { ['tick'] = function(ctx)
  local shown, copies = { ['end'] = 0/0, x = 13421773 / 2 ^ 27 }, { emptied, emptied, emptied, emptied }
  for turn = 1, 40000 do
    local last = turn
  end
end } })";
    let mut studio = studio_after(1, 1, script, "");
    press(&mut studio, &[Key::F8]);
    studio.click("t:r");
    press(&mut studio, &[Key::PageDown]);
    assert_shows(&studio, &["shown = { [\"end\"] = nan, x = 0.1 }", "tick  init.lua:9"]);
}
