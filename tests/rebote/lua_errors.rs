//! What a script's author is told about errors from the engine, missing globals and coroutines.

use crate::support::{assert_contains, check_in_lua, first_problem, scripted};

#[test]
fn an_error_from_the_engine_is_caught_as_a_string() {
    check_in_lua(
        "",
        "local function grant() ctx:grant('nope') end
        assert(select(2, pcall(grant)):find('unknown power%-up'))
        assert(select(2, xpcall(grant, string.upper)):find('UNKNOWN POWER%-UP'))
        assert(select(2, coroutine.resume(coroutine.create(grant))):find('unknown power%-up'))",
    );
}

#[test]
fn using_a_name_that_reads_as_nil_says_what_to_use_instead() {
    for (script, message) in [
        ("unpack({})", "it is `table.unpack`"),
        ("local _ = os.time()", "`os` is not available to packs"),
        ("local _ = unpak or table.unpack", "undefined global `unpak`"),
        ("local self = {} self.size = size or 5", "undefined global `size`"),
        ("local _ = {\nspeed = speed or 1 }", "undefined global `speed`"),
        ("local function f(x) x = x or 1 end\nprint(x)", "undefined global `x`"),
        ("Lib = Lib or {} local _ = Lob or {}", "undefined global `Lob`; did you mean `Lib`?"),
    ] {
        assert_contains(&first_problem(&scripted(script), "campaign").message, message);
    }
}

#[test]
fn a_coroutine_cannot_be_kept_for_a_later_handler() {
    let script = "local steps = coroutine.wrap(function() while true do coroutine.yield() end end) steps()
        game.rule('r', { on = { tick = function() steps() end } })";
    let problem = first_problem(&scripted(script), "campaign");
    assert_contains(&problem.message, "only runs in the handler that made it");
    assert_eq!(problem.line, Some(2));
}

#[test]
fn an_error_in_a_coroutine_names_its_own_line() {
    for (body, resume) in [
        ("while true do end", "coroutine.wrap(f)()"),
        ("while true do end", "coroutine.resume(coroutine.create(f))"),
    ] {
        let problem =
            first_problem(&scripted(&format!("local function f()\n{body}\nend\n{resume}")), "campaign");
        assert_eq!(problem.line, Some(2), "{problem}");
    }
    let script = "local function f()\ngame.rule(5)\nend\ncoroutine.wrap(f)()";
    assert_contains(&first_problem(&scripted(script), "campaign").message, "init.lua:2: game.rule");
}
