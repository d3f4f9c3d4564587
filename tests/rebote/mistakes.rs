//! A mistake in a script is an error with its file, line and cause.

use rebote::session::Session;
use rebote::sim::{Input, Outcome};

use crate::support::{assert_contains, first_problem, options, rule, scripted};

#[track_caller]
fn assert_mistake(script: &str, line: u32, message: &str) {
    let problem = first_problem(&scripted(script), "t:arena");
    assert_contains(&problem.message, message);
    assert_eq!((problem.file.as_str(), problem.line), ("t/scripts/init.lua", Some(line)), "{problem}");
    assert_eq!(problem.excerpt.as_deref(), script.lines().nth(line as usize - 1));
}

#[test]
fn mistakes_while_loading() {
    for (script, line, message) in [
        ("local a = 1\nlocal = 2", 2, "expected near '='"),
        (
            "game.powerup('p', {\n name = 'P',\n duraton = 3,\n})",
            3,
            "unknown field `duraton`; did you mean `duration`?",
        ),
        ("game.rule('r', {\n on = {\n  brick_borken = print,\n} })", 3, "did you mean `brick_broken`?"),
        (
            "game.rule('r', { modifiers = {\n ball_sped = { mul = 2 } } })",
            2,
            "unknown stat `ball_sped`; did you mean `ball_speed`?",
        ),
        ("game.rule('r', { modifiers = { floor = {\n\n mul = 0/0 } } })", 3, "not NaN"),
        ("game.rule('r', {\n modes = { 'campain' } })", 2, "did you mean `base:campaign`?"),
        ("game.rule('r', { state = {\n f = print } })", 2, "`state.f` is a function"),
        ("game.brick('b', {\n hits = 0 })", 2, "`hits` must be a whole number from 1"),
        ("game.brick('b', {\n color = 'red' })", 2, "a colour like"),
        ("game.brick('b', {})\ngame.rule('b', {})", 2, "already defined at t/scripts/init.lua:1"),
        ("\ngame.patch('base:wid', {})", 2, "did you mean `base:wide`?"),
        ("game.patch('wide', {\n hits = 2 })", 2, "unknown field `hits`"),
        ("\ngame.patch('wide', { modes = { append = { 'arena' } } })", 2, "use the mode's `include`"),
        ("\ngame.powerups('p', {})", 2, "did you mean `powerup`?"),
        ("\ngame.rule('base:r', {})", 2, "belongs to another pack"),
        ("\nlocal x = mth.pi", 2, "undefined global `mth`; did you mean `math`?"),
        ("\nrequire('missing')", 2, "no script `missing`"),
        ("\nrequire('init')", 2, "requires itself"),
        ("\ngame.mode('m', {})", 2, "needs `levels` or `next_level`"),
        ("\nerror({})", 2, "table"),
        ("\ngame.action('a', { keys = { 'p' } })", 2, "that key is reserved, because it pauses"),
        ("\ngame.action('a', { keys = { 'Escape' } })", 2, "that key is reserved"),
        ("\ngame.action('a', { keys = { 'F5' } })", 2, "the function keys are reserved"),
        ("\ngame.action('a', { keys = { 'X' } })", 2, "did you mean `x`?"),
        ("\ngame.action('a', { keys = { ',' } })", 2, "the keys are the letters and digits"),
        ("\ngame.stat('floor')", 2, "this name is reserved"),
        ("\ngame:rule('r', {})", 2, "with a dot, not a colon"),
        ("\ngame.brick('b', { hp = 2 })", 2, "use `hits`"),
        ("\ngame.brick('b', { flavour = 2 })", 2, "go in `data` or `state`"),
        ("\ngame.brick('b', { on_hit = print })", 2, "handlers go in `on`"),
        ("\ngame.rule('r', { tick = print })", 2, "`on = { tick = function"),
        ("\ngame.rule('r', { on = { update = print } })", 2, "did you mean `tick`?"),
        ("\ngame.rule('r', { on = { on_brick_hit = print } })", 2, "did you mean `brick_hit`?"),
        ("\ngame.powerup('p', { ball_speed = 2 })", 2, "`modifiers = { ball_speed ="),
        ("\ngame.powerup('p', { modifiers = { floor = 1 } })", 2, "a table of `add` and `mul`"),
        ("\nctx:add_score(1)", 2, "only a handler has it"),
        ("local n = 1\nn += 1", 2, "as in `n = n + 1`"),
        ("\nif 1 != 2 then end", 2, "Lua writes `!=` as `~=`"),
        ("\nlocal\u{a0}n = 1", 2, "U+00A0 is not an ordinary space"),
        ("\nprint(“hello”)", 2, "curly quote"),
        ("\n```lua", 2, "Markdown"),
        ("\n// a comment", 2, "starts with `--`"),
    ] {
        assert_mistake(script, line, message);
    }
}

#[test]
fn mistakes_in_a_handler() {
    for (statement, message) in [
        ("ctx:grant('wdie')", "unknown power-up `wdie`; did you mean `base:wide`?"),
        ("ctx:add_scor(1)", "did you mean `add_score`?"),
        ("ctx:add_score('many')", "`points` must be a number, not \"many\""),
        ("ctx:spawn_ball{ x = 0/0 }", "not NaN"),
        ("ctx:spawn_ball{ angel = 3 }", "did you mean `angle`?"),
        ("ctx:stat('flor')", "did you mean `floor`?"),
        ("ctx.score = 5", "`ctx.score` cannot be set"),
        ("ctx.state.deep = { bad = 0/0 }", "`state.deep.bad` is NaN"),
        ("ctx.state.callback = print", "`state.callback` is a function"),
        ("event.points = 'lots'", "`event.points` must be a number"),
        ("local _ = event.pionts", "did you mean `points`?"),
        ("counter = 1", "new global `counter`"),
        ("math.random()", "ctx:random()"),
        ("local _ = nil + 1", "arithmetic on a nil value"),
        ("ctx:after(1, 'nothing')", "has no `nothing` in its `timers`"),
        ("game.rule('late', {})", "only be called while the pack loads"),
        ("while true do end", "over budget"),
        ("ctx:spawn_ball{ vx = 1 }", "unknown field `vx`; use `angle` and `speed`"),
        ("ctx:fire{ x = 1, y = 1, dy = 1 }", "use `angle` and `speed`"),
        ("ctx:spawn_actor('jelly', { speed = 1 })", "use `vx` and `vy`"),
        ("ctx:spawn_ball{ radius = 9 }", "use `size`"),
        ("ctx:spawn_ball(100, 200)", "it takes ({ x, y, angle, speed, … })"),
        ("ctx:drop{ powerup = 'wide' }", "it takes (powerup, x, y)"),
        ("ctx:remove(ctx:all_balls()[1])", "give the table's `id`"),
        ("local b = ctx:all_balls()[1] ctx:set_ball(b.id, b)", "give only the fields that change"),
        ("ctx:after(1, function() end)", "the definition's `timers`"),
        ("ctx:grant('jelly')", "`base:jelly` is an actor"),
        ("ctx:emit('cloudburst')", "declares its own with `game.event`"),
        ("ctx:play_sound('zap')", "similar verbs: `sound`"),
        ("ctx:get_score()", "did you mean `score`?"),
        ("ctx:set_stat('floor', 1)", "use `ctx:set_modifier`"),
        ("ctx:stat('speed')", "`ball_speed`, `paddle_speed` and `pointer_speed`"),
        ("ctx:sound('assets/sounds/zap.wav')", "use its id, `zap`"),
        ("ctx:drop('wide')", "`x` must be a number, not nil; it takes (powerup, x, y)"),
        ("game.add_score(1)", "a handler calls it as `ctx:add_score`"),
        ("local _ = #ctx.balls", "`ctx:all_balls()` lists them"),
        ("local b = ctx:spawn_ball() print(b.x)", "`ctx:ball(b)` reads its fields"),
        ("local _ = event.brick", "`tick` has no field `brick`; it has"),
        ("ctx:bricks()", "did you mean `all_bricks`?"),
        ("ctx:score()", "write `ctx.score` with no call"),
        ("local _ = ctx.paddle.x", "call it: `ctx:paddle()`"),
        ("for _ in ipairs(ctx.balls) do end", "`ctx:all_balls()` lists them"),
        ("local _ = ctx.ball_speed", "`ctx:stat(\"ball_speed\")`"),
        ("ctx.lives = 9", "use `ctx:add_lives`"),
        ("ctx.points = 9", "did you mean `event.points`?"),
        ("ctx.state.n = ctx.state.n + 1", "its first value in the definition's `state`"),
        ("local _ = event.x", "`tick` has no field `x`; it has `points`, `sparks`, `shake` and `pitch`"),
        ("local _ = event.time", "did you mean `ctx.time`?"),
        ("add_score(1)", "did you mean `ctx:add_score`?"),
    ] {
        assert_mistake(&rule(&format!("tick = function(ctx, event)\n\n{statement}\nend")), 3, message);
    }
}

#[test]
fn mistakes_with_an_event() {
    for (event, field, message) in [
        ("gust", "x", "`t:gust` has no field `x`; did you mean `event.data.x`?"),
        ("gust", "forse", "did you mean `event.data.force`?"),
        ("gust", "other", "did you mean `event.data.other`?"),
        ("ball_launched", "ball.x", "`ball` is a handle, which `ctx:ball(event.ball)` reads"),
    ] {
        let emit = "game_started = function(ctx) ctx:emit('gust', { x = 1, force = 2 }) end";
        let handlers = rule(&format!("{emit}, {event} = function(_, event) print(event.{field}) end"));
        assert_mistake(&format!("game.event('gust')\n{handlers}"), 2, message);
    }
}

#[test]
fn a_failing_handler_switches_off_only_its_definition_and_what_it_did_stands() {
    let script = rule("tick = function(ctx) ctx:add_score(100) error('oops') end")
        + "game.rule('fine', { modes = { 'arena' }, on = { tick = function(ctx) ctx:add_score(1) end } })";
    let mut session = Session::start(&scripted(&script), &options("arena")).unwrap();
    (0..10).for_each(|_| session.step(&Input::NONE));
    assert_eq!(session.world().score, 110);
    assert_eq!(session.report().errors, ["t/scripts/init.lua:1: oops (`t:r` is switched off)"]);
}

#[test]
fn a_failed_next_level_ends_the_game_with_its_error() {
    for (body, message) in [
        ("error('no more')", "no more"),
        ("return 'nowhere'", "unknown level `nowhere`"),
        ("return { bricks = '1?' }", "row 1, column 2: '?' is not in the legend"),
        ("return { bricks = ('1'):rep(30) }", "outside the 800 × 600 field"),
    ] {
        let script = format!("game.mode('arena', {{\n next_level = function() {body} end }})");
        assert_mistake(&script, 2, message);
        assert_eq!(
            Session::start(&scripted(&script), &options("arena")).unwrap().outcome(),
            Some(Outcome::Lost)
        );
    }
}
