//! What a pack's failing tests say, and that no reference to a message shows through to its author.

use rebote::script::capture_prints;
use rebote::session::{Command, run_lua_tests};

use crate::support::{arena, assert_contains, base, check_in_lua, first_problem, pack, rule, scripted};

/// Runs each body as a test. Returns the message of each, which is empty if it passed, and the lines that were printed.
fn run(script: &str, bodies: &[&str]) -> (Vec<String>, Vec<String>) {
    let tests = bodies.iter().map(|body| format!("test('t', function() local play = start() {body} end)\n"));
    let packs =
        [base(), pack("t", &[("scripts/init.lua", script), ("tests/a.lua", &tests.collect::<String>())])];
    let mut messages = Vec::new();
    let note =
        |problem: Option<rebote::pack::Problem>| problem.map(|problem| problem.message).unwrap_or_default();
    let (result, printed) =
        capture_prints(|| run_lua_tests(&packs, "t", "", |it| messages.push(note(it.problem))));
    result.unwrap();
    assert_eq!(messages.len(), bodies.len());
    (messages, printed)
}

#[test]
fn a_failing_test_says_what_was_probably_meant() {
    const OFFER: &str = "an offer of cards is open, and no time passes until `play:choose` picks one";
    let cases = [
        ("play.add_score(5)", "write `play:add_score(...)` with a colon"),
        ("play.wait_for('brick_hit')", "write `play:wait_for(...)` with a colon"),
        ("play:wiat(1)", "unknown field `play.wiat`; did you mean `wait`?"),
        ("play:score()", "write `play.score` with no call"),
        ("expect(play.paddle.x, 1)", "call it: `play:paddle()`"),
        ("play.lives = 1", "use `play:add_lives`"),
        ("expect(play.lives == 3)", "`expect` compares two values"),
        ("play:offer({ cards = { { name = 'A' } } }) play:wait_for('brick_hit')", OFFER),
        ("play:offer({ cards = { { name = 'A' } } }) play:wait(1) expect(play.time, 1)", OFFER),
        ("play:end_game('lost') play:wait_for('brick_hit')", "the game is over, and was lost"),
        ("play:wait_for('brick_hit', 0.1)", "the ball is still on the paddle"),
        ("play:wait_for('level_started', 0.1)", "it came before the wait began"),
        ("play:wait_for('wall_hits', 0.1)", "only if a handler listens for it"),
        ("play:wait_for('tick', 0.1)", "use `play:step()`"),
    ];
    let (messages, _) = run("", &cases.map(|(body, _)| body));
    messages.iter().zip(cases).for_each(|(message, (_, expected))| assert_contains(message, expected));
}

#[test]
fn a_call_with_a_dot_that_used_to_pass_still_does_with_a_warning() {
    let (messages, printed) =
        run("", &["play.step() expect(play.tick, 1)", "play.step(5) expect(play.tick, 1)"]);
    assert_eq!(messages, ["", ""]);
    assert_eq!(printed.len(), 1);
    assert_contains(&printed[0], "warning: write `play:step(...)` with a colon");
    assert_contains(&printed[0], "tests/a.lua:2");
}

#[test]
fn a_test_compares_and_shows_a_reference_as_its_english() {
    let (messages, printed) = run(
        "",
        &[
            "expect(play:definition('wide').name, 'Wide') expect({ 'Wide' }, { play:definition('wide').name })",
            "expect(play:definition('wide').name, 'Narrow')",
            "expect({ play:text('banner-level', { number = 1200 }) }, {})",
            "print(play:definition('wide').name) assert(false, 'not ' .. play:definition('wide').name)",
            "play:grant(play:definition('narrow').name .. ' paddle')",
            "play:step(play:definition('wide').name)",
        ],
    );
    assert_eq!(messages[..2], ["", "expected \"Narrow\", but got \"Wide\""]);
    for (message, part) in
        messages[2..].iter().zip(["{ \"Level 1,200\" }", "not Wide", "`Narrow paddle`", "not \"Wide\""])
    {
        assert_contains(message, part);
    }
    assert_eq!(printed, ["Wide"]);
}

#[test]
fn print_errors_and_the_console_show_a_reference_as_its_english() {
    const NAME: &str = "ctx:definition('wide').name";
    let (_, printed) =
        capture_prints(|| check_in_lua("", &format!("print('a ' .. {NAME}, ctx:text('hud-best'))")));
    assert_eq!(printed, ["a Wide\tBest"]);
    for (statement, expected) in
        [("error", "Wide ("), ("ctx:add_score", "not \"Wide\""), ("ctx:stat", "unknown stat `Wide`")]
    {
        let script = rule(&format!("tick = function(ctx) {statement}({NAME}) end"));
        assert_contains(&first_problem(&scripted(&script), "t:arena").message, expected);
    }
    let mut session = arena("");
    let mut console = |line: String| session.obey(&Command::Lua(line));
    assert_eq!(console(format!("{{ name = {NAME} }}")).unwrap(), "{ name = \"Wide\" }");
    assert_contains(&console(format!("error({NAME})")).unwrap_err(), ": Wide");
}
