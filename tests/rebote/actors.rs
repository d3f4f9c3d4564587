//! Actors, actions and offers, which need definitions of their own. `tests/api/` has the rest of the
//! API's tests, in Lua.

use rebote::session::{Playback, Replay, Verdict, run_lua_tests};
use rebote::sim::Input;

use crate::support::{Cli, base, pack, scripted, start, wait};

const DEFINITIONS: &str = "
game.mode('void', { closed = true, stats = { floor = 1, auto_serve = 0 }, next_level = function() return { left = 0, top = 0, bricks = '1' } end })
game.actor('boss', { width = 100, height = 40, hits = 2, points = 500, hit_points = 1, required = true, modifiers = { paddle_width = { add = 10 } } })
game.actor('ghost', { contact = 'pass', hits = 9, edges = 'leave' })
game.actor('prop', { contact = 'ignore', edges = 'stop', gravity = 1000 })
game.actor('walker', { blocked_by_bricks = true, timers = { ring = function(ctx) ctx:add_score(ctx:actor().x) end }, on = {
  actor_spawned = function(ctx) ctx:every(1, 'ring') end,
  action_pressed = function(ctx) ctx:set_actor(ctx.this, { x = ctx:actor().x + 1 }) end } })
game.action('hop', { keys = { 'h' }, modes = { 'void' } })
game.rule('dealer', { modes = { 'void' }, on = { card_chosen = function(ctx) ctx:add_score(1) end } })";

const TESTS: &str = "
local function void() return start{ mode = 'void' } end
test('a boss takes hits, holds the level and modifies while it lives', function()
  local play = void()
  play:spawn_actor('boss', { x = 400, y = 200 })
  play:remove(play:all_bricks()[1].id)
  local ball = play:spawn_ball{ x = 400, y = 300 }
  expect(play:wait_for('actor_hit').y, 220)
  expect({ math.abs(play:ball(ball).angle), play.required_left, play:stat('paddle_width') }, { 180, 1, 110 })
  play:fire{ x = 420, y = 400 }
  play:wait_for('level_cleared')
  expect({ play.score, play:stat('paddle_width') }, { 502, 100 })
end)
test('a fast actor is swept against a ball, and hits it once', function()
  local play = void()
  play:spawn_actor('ghost', { x = 100, y = 300, vx = 30000 })
  local ball = play:spawn_ball{ x = 500, y = 300, speed = 0.01 }
  play:wait_for('actor_left')
  expect({ #play:events('actor_hit'), play:ball(ball).angle, #play:all_actors() }, { 1, 0, 0 })
end)
test('a slow ball passing through hits once', function()
  local play = void()
  play:spawn_actor('ghost', { x = 400, y = 300 })
  play:spawn_ball{ x = 400, y = 350, speed = 0.3 }
  play:wait(1)
  expect(#play:events('actor_hit'), 1)
end)
test('an actor falls, touches the paddle once and stops at the floor', function()
  local play = void()
  local prop = play:spawn_actor('prop', { x = 400, y = 100 })
  play:spawn_ball{ x = 400, y = 200, speed = 0 }
  expect(play:wait_for('actor_turned').side, 'floor')
  expect({ play:actor(prop).y, #play:events('actor_touched'), #play:events('actor_hit') }, { 584, 1, 0 })
end)
test('an actor turns at bricks and walls', function()
  local play = void()
  local walker = play:spawn_actor('walker', { x = 200, y = 16, vx = -240 })
  expect({ play:wait_for('actor_turned').brick, play:actor(walker).vx }, { play:brick_at(1, 1).id, 240 })
  expect(play:wait_for('actor_turned').side, 'right')
end)
test('handlers and timers run for each actor, and die with it', function()
  local play = void()
  local first = play:spawn_actor('walker', { x = 100 })
  play:spawn_actor('walker', { x = 200 })
  play:step(3, { actions = { 'hop' } })
  expect({ play:held('hop'), #play:events('action_pressed') }, { true, 1 })
  expect({ play:keys('hop'), play:has_pack('t'), play:has_pack('u') }, { { 'h' }, true, false })
  play:wait(1)
  expect({ play.score, play:held('hop'), #play:events('action_released') }, { 302, false, 1 })
  play:remove(first)
  play:wait(1)
  expect(play.score, 503)
end)
test('only who made an offer hears the answer', function()
  local play = void()
  play:offer{ cards = { { name = 'A' } } }
  play:choose(1)
  expect(play.score, 0)
end)";

#[test]
fn actors_behave_as_documented() {
    let (packs, mut results) =
        ([base(), pack("t", &[("scripts/init.lua", DEFINITIONS), ("tests/actors.lua", TESTS)])], Vec::new());
    run_lua_tests(&packs, "t", "", |result| {
        results.push(result.problem.map(|problem| format!("{}: {problem}", result.name)))
    })
    .unwrap();
    assert_eq!(results, vec![None; 7]);
}

#[test]
fn a_game_with_actions_and_cards_verifies() {
    let packs = scripted(
        "game.action('deal', { keys = { 'x' }, modes = { 'arena' } })
        game.rule('r', { modes = { 'arena' }, on = {
            action_pressed = function(ctx) ctx:offer{ cards = { { name = 'A', value = 1 }, { name = 'B', value = 100 } } } end,
            card_chosen = function(_, event) event.points = event.value end } })",
    );
    let (cli, mut session) = (Cli::new(), start(&packs, "arena"));
    let mut replay = Replay::record(&session, &packs);
    for step in 0..3_000u64 {
        let card = (step % 100 == 50).then_some(u8::from(step % 200 == 50));
        replay.step(&mut session, &Input { actions: u64::from(step % 100 == 0), card, ..Input::NONE });
    }
    assert_eq!((session.world().score, session.world().tick), (1515, 3_000 - 30 * 49));
    replay.save(&session, &cli.path("a.replay")).unwrap();
    let (mut playback, mut rerun) = Playback::start(Replay::open(&cli.path("a.replay")).unwrap()).unwrap();
    assert_eq!(playback.finish(&mut rerun), Verdict::Verified);
}

#[test]
fn an_edit_reaches_the_actors_that_are_alive() {
    let version = |fields: &str| {
        scripted(&format!(
            "game.actor('a', {{ {fields} }}) {}",
            crate::support::rule(
                "level_started = function(ctx) ctx:damage_actor(ctx:spawn_actor('a'), 2) end"
            )
        ))
    };
    let mut session = start(&version("hits = 5"), "arena");
    wait(&mut session, 1);
    session.reload(&version("hits = 9, width = 80")).unwrap();
    let world = session.world();
    assert_eq!((world.actors[0].hits_left(), world.actors[0].size.x), (Some(7), 80.0));
}

#[test]
fn text_is_translated_only_as_it_is_drawn() {
    let script =
        "game.powerup('chill', { name = 'Chill' }) game.rule('r', { on = { level_started = function(ctx)
        ctx:hud('x', '» ' .. ctx:text('left', { count = 1, what = ctx:definition('chill').name })) end } })";
    let files = [
        ("scripts/init.lua", script),
        (
            "assets/locale/en.ftl",
            "left = { $count ->\n  [one] One { $what }\n *[other] { $count } of { $what }\n}",
        ),
        ("assets/locale/es.ftl", "chill = Frío\nleft = Queda { $count }: { $what }"),
    ];
    let session = start(&[base(), pack("t", &files)], "campaign");
    let game = session.game();
    let read = ["en", "es-MX", "fr"].map(|language| {
        game.rules
            .translations
            .localise(&game.world.hud.iter().find(|item| item.label == "x").unwrap().text, language)
    });
    assert_eq!(read, ["» One Chill", "» Queda 1: Frío", "» One Chill"]);
}

#[test]
fn a_number_in_a_message_has_the_language_s_mark_between_its_thousands() {
    let script = "game.rule('r', { on = { level_started = function(ctx)
        ctx:hud('x', ctx:text('sum', { a = -1234567, b = 999, c = 1000.5, d = '2026' })) end } })";
    let files = [("scripts/init.lua", script), ("assets/locale/en.ftl", "sum = { $a } { $b } { $c } { $d }")];
    let session = start(&[base(), pack("t", &files)], "campaign");
    let game = session.game();
    let text = &game.world.hud.iter().find(|item| item.label == "x").unwrap().text;
    assert_eq!(
        ["en", "es"].map(|language| game.rules.translations.localise(text, language)),
        ["−1,234,567 999 1,000.5 2026", "−1.234.567 999 1.000,5 2026"]
    );
}

#[test]
fn what_is_gone_before_it_hears_of_its_start_leaves_no_timer_behind() {
    let mut session = crate::support::check_in_lua(
        "local function start(ctx) ctx:every(0.1, 'pay') end
        local timers = { pay = function(ctx) ctx:add_score(1) end }
        game.actor('moth', { timers = timers, on = { actor_spawned = start } })
        game.powerup('gun', { duration = 9, group = 'arms', timers = timers, on = { collected = start } })
        game.powerup('truce', { duration = 9, group = 'arms' })",
        "ctx:remove(ctx:spawn_actor('moth', { y = 100 })) ctx:grant('gun') ctx:grant('truce')",
    );
    crate::support::wait(&mut session, 60);
    assert_eq!((session.world().score, session.world().timers.len()), (0, 0));
}
