//! What `print` and the console show of a value, and that showing it changes nothing.

use rebote::script::capture_prints;
use rebote::session::Command;

use crate::support::{arena, assert_contains, check_in_lua, rule, wait};

fn printed(body: &str) -> Vec<String> {
    capture_prints(|| check_in_lua("", body)).1
}

#[test]
fn print_shows_what_is_in_a_table() {
    let cases = [
        ("{}, 'a', 1.5, nil", "{}\ta\t1.5\tnil"),
        ("{ 3, 'b', z = 1, a = { true }, [7] = 0.1 }", r#"{ 3, "b", [7] = 0.1, a = { true }, z = 1 }"#),
        (
            "{ ['two words'] = 1, ['end'] = 2.0, [-1.5] = 0/0 }",
            r#"{ [-1.5] = nan, ["end"] = 2.0, ["two words"] = 1 }"#,
        ),
        (r#"{ 'né "x"\n\27[2J' }"#, r#"{ "né \"x\"\n\027[2J" }"#),
        ("ctx, { ctx, print, [{ 1 }] = 2 }", "ctx\t{ ctx, function, [{ 1 }] = 2 }"),
        ("cycle, { shared, shared }", "{ me = <cycle> }\t{ { 1 }, { 1 } }"),
        ("{{{{{{{ 1 }}}}}}}", "{ { { { { { {…} } } } } } }"),
        ("setmetatable({ x = 1 }, { __name = 'Vec' })", "Vec { x = 1 }"),
        ("told, { told }", "told\t{ { x = 1 } }"),
        ("tostring(shared)", "table"),
    ];
    let prints: String = cases.iter().map(|(arguments, _)| format!("print({arguments})\n")).collect();
    let lines = printed(&format!(
        "local cycle, shared = {{}}, {{ 1 }} cycle.me = cycle
        local told = setmetatable({{ x = 1 }}, {{ __tostring = function() return 'told' end }})
        {prints}
        coroutine.wrap(print)(shared)
        local long = {{}} for i = 1, 500 do long[i] = i end print(long)
        print({{ ('x'):rep(5000) }})"
    ));
    assert_eq!(lines[..cases.len()], cases.map(|(_, line)| line));
    let [in_coroutine, long, text] = &lines[cases.len()..] else { panic!("{lines:?}") };
    assert_eq!(in_coroutine, "{ 1 }");
    assert!(long.starts_with("{ 1, 2, 3, ") && long.ends_with(" 199, 200, … 300 more }"), "{long}");
    assert_eq!(*text, format!("{{ \"{}…\" }}", "x".repeat(200)));
}

#[test]
fn print_runs_no_metamethod_but_the_tostring_of_an_argument() {
    let lines = printed(
        "local calls = 0
        local function count() calls = calls + 1 return 'counted' end
        local nosy = { __index = count, __len = count, __pairs = count, __eq = count, __lt = count }
        local inner = setmetatable({}, { __tostring = count })
        print(setmetatable({ inner, a = 1 }, nosy), inner)
        print(calls)",
    );
    assert_eq!(lines, ["{ {}, a = 1 }\tcounted", "1"]);
}

#[test]
fn printing_a_table_costs_what_the_word_table_does() {
    let prints_in_a_budget = |table: &str| {
        let handler = format!("tick = function() local t = {table} while true do print(t) end end");
        let mut session = arena(&rule(&handler));
        capture_prints(|| session.step(&rebote::sim::Input::NONE)).1.len()
    };
    assert_eq!(prints_in_a_budget("{ 1, 2, { a = 'long enough to cost more' } }"), PRINTS_IN_A_BUDGET);
}

/// This was counted with a build in which `print` wrote only the word `table`.
const PRINTS_IN_A_BUDGET: usize = 12_651;

#[test]
fn the_console_shows_every_value_in_the_same_way() {
    let mut session = arena("");
    wait(&mut session, 1);
    let mut reply = |code: &str| session.obey(&Command::Lua(code.to_owned())).unwrap();
    assert_eq!(reply("ctx, { f = print }, 'a'"), r#"ctx, { f = function }, "a""#);
    assert_eq!(reply("local t = {} t[1] = t return t"), "{ <cycle> }");
    assert_contains(&reply("ctx:paddle()"), "width = ");
}

#[test]
fn a_table_that_is_slow_to_walk_is_cut_short() {
    // Each walk of `emptied` goes through a million slots, and the line needs thousands of walks.
    let tables = "local emptied, nest = {}, {}
        for i = 1, 524289 do emptied[-i] = 1 end
        for i = 1, 524289 do emptied[-i] = nil end
        setmetatable(emptied, emptied)
        for i = 1, 199 do nest[i] = emptied end";
    let print = format!("print({})", ["nest"; 20].join(", "));
    let (_, lines) = capture_prints(|| check_in_lua(tables, &print));
    assert!(lines[0].contains('…') && lines[0].ends_with("\ttable"), "{lines:?}");
}
