//! A script's error comes with its event and its whole call stack, wherever it is printed.

use rebote::session::{Bots, Session, Skill};
use serde_json::json;

use crate::support::{Cli, LAUNCH, assert_contains, base, options, pack, write_files};

const MODE: &str = "game.mode('m', { closed = true, stats = { floor = 1 },
  next_level = function() return { left = 0, top = 0, bricks = '1' } end })";

/// A pack whose `scripts/init.lua` starts with this text. `id` is also its folder in messages.
fn pack_with(id: &str, script: &str, others: &[(&str, &str)]) -> rebote::pack::Files {
    pack(id, &[&[("scripts/init.lua", &*format!("{script}\n{MODE}"))], others].concat())
}

/// What the terminal shows under each problem that the pack has in its first ticks, without the indentation.
fn notes(id: &str, script: &str, others: &[(&str, &str)]) -> Vec<String> {
    let mut session = Session::start(&[base(), pack_with(id, script, others)], &options("m")).unwrap();
    let mut bots = Bots::new(Skill::Expert, 1);
    for _ in 0..3 {
        bots.inputs(&mut session);
        session.step(&LAUNCH);
    }
    session.problems().iter().map(|problem| notes_in(&problem.report(false))).collect()
}

fn notes_in(report: &str) -> String {
    let lines = report.lines().map(str::trim).skip_while(|line| !line.starts_with("= note: "));
    lines.map(|line| line.trim_start_matches("= note: ")).collect::<Vec<_>>().join("\n")
}

/// Only the calls, with `scripts/` and the pack's folder left out.
fn stack(notes: &str) -> String {
    let lines =
        notes.split_once("innermost first:\n").unwrap_or_else(|| panic!("no stack in: {notes}")).1.lines();
    lines
        .map(|line| line.split_once("/scripts/").map_or(line, |(_, rest)| rest))
        .collect::<Vec<_>>()
        .join("\n")
}

/// One rule on each line, whose `tick` runs this code.
fn rules(bodies: &[&str]) -> String {
    let rule = |(n, body)| {
        format!("game.rule('r{n}', {{ modes = {{ 'm' }}, on = {{ tick = function(ctx) {body} end }} }})\n")
    };
    bodies.iter().enumerate().map(rule).collect()
}

#[test]
fn an_error_has_the_event_as_the_handler_got_it_and_every_call() {
    let folder = "a_folder_with_a_name_so_long_that_lua_would_cut_the_start_of_it_off";
    let deep: String = (1..=40).map(|n| format!("function M.f{n}() M.f{}() end\n", n + 1)).collect();
    let deep = format!("local M = {{}} function M.f41() local _ = nope end\n{deep}return M");
    let script = format!(
        "local deep = require('{folder}.deep')
        game.rule('r', {{ modes = {{ 'm' }}, on = {{
          tick = function(ctx) if ctx.tick == 2 then ctx:emit('ping', {{ n = 7 }}) end end,
          ping = function(ctx, event)
            event.data.n, event.points = 8, 50
            deep.f1()
          end }} }}) game.event('ping')"
    );
    let notes = notes("whole", &script, &[(&format!("scripts/{folder}/deep.lua"), &deep)]);
    let file = format!("whole/scripts/{folder}/deep.lua");
    let calls: String = (1..=40).rev().map(|n| format!("{file}:{}: in M.f{n}\n", n + 1)).collect();
    let [activity, event, rest] = notes[0].splitn(3, '\n').collect::<Vec<_>>()[..] else {
        panic!("{notes:?}")
    };
    assert_eq!(activity, "`whole:r` was handling the event `whole:ping`, at tick 2 of `whole:m` with seed 1");
    assert!(
        event.starts_with("the event was { data = { n = 7 }, ") && event.contains("points = 0"),
        "{event}"
    );
    let first = format!("the call stack, innermost first:\n{file}:1: in M.f41\n");
    assert_eq!(rest, format!("{first}{calls}whole/scripts/init.lua:6: in ping"));
}

#[test]
fn the_stack_is_that_of_the_error_that_stopped_the_handler() {
    let helpers = "local function grant(ctx) ctx:grant('nope') end
        local function spin() while true do end end
        local function boom() error('boom') end
        local function last() return boom() end\n";
    let cases = [
        ("grant(ctx)", "init.lua:1: in grant\ninit.lua:5: in tick"),
        ("spin()", "init.lua:2: in spin\ninit.lua:6: in tick"),
        ("pcall(grant, ctx) boom()", "init.lua:3: in boom\ninit.lua:7: in tick"),
        (
            "last()",
            "init.lua:3: in boom\n(a tail call, `return f(…)`, hides the calls that came here)\ninit.lua:8: in tick",
        ),
        ("table.sort({ 1, 2 }, boom)", "init.lua:3: in boom\ninit.lua:9: in tick"),
        (
            "pcall(grant, ctx) ctx.state.f = boom",
            "init.lua:10: in tick\n(the fault was found after it had returned)",
        ),
        ("load('error({})', 'text')()", "[string \"text\"]:1: in the main chunk\ninit.lua:11: in tick"),
    ];
    let notes = notes("which", &(helpers.to_owned() + &rules(&cases.map(|case| case.0))), &[]);
    assert_eq!(notes.iter().map(|notes| stack(notes)).collect::<Vec<_>>(), cases.map(|case| case.1));
}

#[test]
fn the_stack_goes_through_coroutines() {
    let helpers = "local function boom() error('boom') end
        local function grant(ctx) ctx:grant('nope') end
        local function spin() while true do end end
        local function nested() coroutine.wrap(boom)() end\n";
    let cases = [
        ("coroutine.wrap(boom)()", "init.lua:1: in boom|init.lua:5: in tick"),
        (
            "assert(coroutine.resume(coroutine.create(grant), ctx))",
            "init.lua:2: in grant|init.lua:6: in tick",
        ),
        ("coroutine.resume(coroutine.create(spin))", "init.lua:3: in spin|init.lua:7: in tick"),
        ("coroutine.wrap(nested)()", "init.lua:1: in boom|init.lua:4: in nested|init.lua:8: in tick"),
        ("coroutine.resume(coroutine.create(boom)) error('other')", "init.lua:9: in tick"),
    ];
    let notes = notes("co", &(helpers.to_owned() + &rules(&cases.map(|case| case.0))), &[]);
    let short = |notes: &String| stack(notes).replace("\n(the calls above ran in a coroutine)\n", "|");
    assert_eq!(notes.iter().map(short).collect::<Vec<_>>(), cases.map(|case| case.1));
}

#[test]
fn runaway_recursion_is_folded_and_any_other_deep_stack_is_cut_at_the_limit() {
    let helpers = "local function down(n) return 1 + down(n + 1) end
        local pong local function ping(n) if n == 0 then error('end') end pong(n) end
        function pong(n) ping(n - 1) end
        local function odd(n) if n == 0 then error('end') end local bits, m = 0, n \
          while m > 0 do bits, m = bits + m % 2, m // 2 end if bits % 2 == 0 then odd(n - 1) else odd(n - 1) end end\n";
    let notes = notes("deep", &(helpers.to_owned() + &rules(&["down(1)", "ping(50)", "odd(1000)"])), &[]);
    let [endless, mutual, irregular] = [0, 1, 2].map(|n| stack(&notes[n]));
    assert!(
        endless.lines().count() <= 4 && endless.ends_with("more times)\ninit.lua:5: in tick"),
        "{endless}"
    );
    assert_eq!(
        mutual,
        "init.lua:2: in ping\ninit.lua:3: in pong\ninit.lua:2: in ping\n\
         (the 2 calls above repeat 49 more times)\ninit.lua:6: in tick"
    );
    assert_eq!(irregular.lines().nth(170), Some("(802 more calls are left out here)"));
    assert_eq!((irregular.lines().count(), irregular.lines().last()), (201, Some("init.lua:7: in tick")));
}

#[test]
fn timers_screens_bots_and_wrappers_say_what_they_were_doing() {
    let script = "local function boom() error('boom') end
        game.rule('timed', { modes = { 'm' }, on = { game_started = function(ctx) ctx:after(0.01, 'pay', { coins = 3 }) end },
          timers = { pay = function() boom() end } })
        game.rule('drawn', { modes = { 'm' }, on = { game_started = function(ctx) ctx:screen('shop', 5) end },
          screens = { shop = function() boom() end } })
        game.rule('botted', { modes = { 'm' }, bot = function() boom() end })
        game.rule('inner', { modes = { 'm' }, on = { tick = function(ctx) if ctx.tick == 3 then boom() end end } })
        game.patch('inner', { on = { tick = { wrap = function(ctx, event, original) original() end } } })";
    let notes = notes("kinds", script, &[]).join("\n");
    for (activity, given, calls) in [
        (
            "`kinds:timed` was running its timer `pay`, at tick 1",
            "it was given data = { coins = 3 }\n",
            "3: in pay",
        ),
        ("`kinds:drawn` was drawing its screen `shop`, at tick 0", "it was given data = 5\n", "5: in shop"),
        ("`kinds:botted` was working out a bot's input, at tick 0", "it was given seat = 1\n", "6: in bot"),
    ] {
        let stack =
            format!("innermost first:\nkinds/scripts/init.lua:1: in boom\nkinds/scripts/init.lua:{calls}");
        assert_contains(
            &notes,
            &format!("{activity} of `kinds:m` with seed 1\n{given}the call stack, {stack}"),
        );
    }
    assert!(
        notes.ends_with(":1: in boom\nkinds/scripts/init.lua:7: in tick\nkinds/scripts/init.lua:8: in wrap"),
        "{notes}"
    );
}

#[test]
fn an_error_while_loading_has_the_files_that_required_it() {
    let cli = Cli::new();
    let files = [
        ("scripts/init.lua", "\ngame.require_all('all')"),
        ("scripts/all/a.lua", "local function get() local b = require('b') end\nget()"),
        ("scripts/b.lua", "\n\nunpack({})"),
    ];
    write_files(&cli.path("t"), &pack("t", &files));
    let (json, terminal) = cli.expect(1, "check t --json");
    assert_contains(terminal.lines().next().unwrap(), "it is `table.unpack`");
    assert_contains(&terminal, "`t` was loading");
    assert_eq!(
        stack(&notes_in(&terminal)),
        "b.lua:3: in the main chunk\nall/a.lua:1: in get\nall/a.lua:2: in the main chunk\ninit.lua:2: in the main chunk"
    );
    let context = &serde_json::from_str::<serde_json::Value>(&json).unwrap()["problems"][0]["context"];
    assert_eq!(context["stack"][1], json!({ "function": "get", "file": "t/scripts/all/a.lua", "line": 1 }));
}

#[test]
fn sim_test_and_balance_show_the_event_and_the_stack() {
    let cli = Cli::new();
    let script = "local function boom() error('boom') end
        game.rule('r', { modes = { 'm' }, on = { ball_launched = function() boom() end } })
        game.mode('empty', { closed = true, next_level = function() boom() end })";
    let tests = "local function same(a) expect(a, 2) end
        test('adds', function() same(1) end)
        test('plays', function() local play = start({ mode = 'm' })
          play:bot(5) end)";
    write_files(&cli.path("t"), &pack_with("t", script, &[("tests/a.lua", tests)]));
    let in_game = "init.lua:1: in boom\ninit.lua:2: in ball_launched";

    let (line, terminal) = cli.expect(1, "sim --pack t --mode m --ticks 300 --json");
    let line: serde_json::Value = serde_json::from_str(&line).unwrap();
    assert_eq!(line["errors"], json!(["t/scripts/init.lua:1: boom (`t:r` is switched off)"]));
    assert_eq!(stack(&notes_in(&terminal)), in_game);
    let context = &line["problems"][0]["context"];
    assert_eq!((&context["kind"], &context["name"]), (&json!("event"), &json!("ball_launched")));
    assert!(context["fields"]["x"].is_number() && context["stack"][1]["line"] == 2, "{context}");
    assert_contains(&terminal, &format!("at tick {} of `t:m` with seed 1", context["tick"]));

    let (_, terminal) = cli.expect(1, "sim --pack t --mode empty");
    assert_contains(&terminal, "`t:empty` was choosing the next level");
    assert_eq!(stack(&notes_in(&terminal)), "init.lua:1: in boom\ninit.lua:3: in next_level");

    let (lines, terminal) = cli.expect(1, "test t --json");
    let (adds, plays) = terminal.split_once("\nerror: ").unwrap();
    assert_eq!(
        stack(&notes_in(adds)),
        "t/tests/a.lua:1: in same\nt/tests/a.lua:2: in the function at line 2"
    );
    assert_eq!(
        stack(&notes_in(plays)),
        format!(
            "{in_game}\n(the calls above ran in the test's game)\nt/tests/a.lua:4: in the function at line 3"
        )
    );
    assert_contains(&lines, r#""function":"same""#);

    let (_, terminal) = cli.expect(1, "balance --pack t --mode m --count 1 --games 1 --trials 0");
    assert_contains(&notes_in(&terminal), "`t:r` was handling the event `ball_launched`");
}
