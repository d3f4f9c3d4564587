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
    ] {
        assert_mistake(&rule(&format!("tick = function(ctx, event)\n\n{statement}\nend")), 3, message);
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
