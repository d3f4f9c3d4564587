//! Generated snippets, from a fixed seed.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::{in_sandbox, in_stock_lua};

#[track_caller]
fn assert_all_same(snippets: impl Strategy<Value = String>) {
    let config = Config { cases: 400, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&snippets, |snippet| {
        prop_assert_eq!(in_sandbox(&snippet), in_stock_lua(&snippet));
        Ok(())
    });
    outcome.unwrap();
}

/// Up to `most` of the words in `words`, joined by `separator`.
fn some_of(words: &'static str, most: usize, separator: &'static str) -> impl Strategy<Value = String> {
    vec(select(words.split_whitespace().collect::<Vec<_>>()), 0..=most)
        .prop_map(move |words| words.join(separator))
}

#[test]
fn patterns_match_as_in_stock_lua() {
    let pattern = some_of(
        "a b . a* .- .* %d+ %s? %w %A [a-c] [^a] [%d,]+ ( ) () (a) (.-) (%w+) %1 %b() %f[%w] ^ $ % [ - ,",
        5,
        "",
    );
    let text = some_of(r"a a b c 1 23 , ( ) \x20 \x00 \xc8 ^", 12, "");
    let replacement =
        select(&["'<%0>'", "'%1'", "'%2'", "'%'", "''", "{ a = 1, b = false }", "string.upper", "7"][..]);
    assert_all_same((pattern, text, -14..14, replacement).prop_map(|(pattern, text, at, replacement)| {
        format!(
            "local text, pattern = '{text}', '{pattern}'
            local function all() local found = {{}} for a, b in text:gmatch(pattern, {at}) do found[#found + 1] = {{ a, b }} end return found end
            return {{ pcall(string.find, text, pattern, {at}) }}, {{ text:find(pattern, {at}, true) }},
                {{ pcall(string.match, text, pattern) }}, {{ pcall(all) }},
                {{ pcall(string.gsub, text, pattern, {replacement}) }}, {{ pcall(string.gsub, text, pattern, '.', {at}) }}"
        )
    }));
}

#[test]
fn lists_sort_as_in_stock_lua() {
    let items = prop_oneof![
        some_of("0 1 2 3 -7 2.5 1e9 -0.5 math.huge math.mininteger", 120, ", "),
        some_of(r"'' 'a' 'B' 'ab' 'a\0' '10' '9' '\233'", 40, ", "),
    ];
    let order = select(
        &["nil", "function(a, b) return a > b end", "function(a, b) return tostring(a) < tostring(b) end"][..],
    );
    assert_all_same((items, order, 1..200).prop_map(|(items, order, fails_at)| {
        // An order function that raises leaves the same items, in an order that the manual does not give.
        format!(
            "local list, interrupted, calls = {{ {items} }}, {{ {items} }}, 0
            table.sort(list, {order})
            pcall(table.sort, interrupted, function(a, b) calls = calls + 1 assert(calls ~= {fails_at}) return a < b end)
            table.sort(interrupted)
            return list, interrupted"
        )
    }));
}

#[test]
fn next_and_pairs_visit_the_same_entries_as_in_stock_lua() {
    let step =
        (select(&["add", "add", "add", "remove", "raw", "pop", "walk", "prune", "count"][..]), 1..=40usize);
    assert_all_same(vec(step, 0..120).prop_map(|steps| {
        let steps: Vec<_> = steps.iter().map(|(name, key)| format!("{name}({key})")).collect();
        // The two interpreters visit in different orders, so each step records only what no order can change.
        format!(
            r"local keys, t, log = {{ true, false, 0.5, -1, 'a', '', '\255', print, next, function() end }}, {{}}, {{}}
            for i = 11, 40 do keys[i] = i % 3 == 0 and {{}} or i % 3 == 1 and i // 3 or 'k' .. i end
            local function add(i) t[keys[i]] = i end
            local function raw(i) rawset(t, keys[i], i) end
            local function remove(i) t[keys[i]] = nil end
            local function pop() local k, v = next(t) log[#log + 1] = k == nil if k ~= nil then t[k] = nil t[k] = v end end
            local function visit(iterator, state, each)
                local seen = 0 for k, v in iterator, state do seen = seen + (1 << v) assert(keys[v] == k) each(k, v) end
                log[#log + 1] = seen
            end
            local function walk() visit(next, t, type) end
            local function count() visit(pairs(t), t, type) end
            local function prune(i) visit(i % 2 == 0 and next or pairs(t), t, function(k, v) if v % 5 == i % 5 then t[k] = nil end end) end
            {} walk() count()
            return log",
            steps.join(" ")
        )
    }));
}

#[test]
fn values_format_as_in_stock_lua() {
    let conversion = (some_of("- + # 0", 2, ""), some_of("1 7 12", 1, ""), some_of(". .0 .3 .20", 1, ""))
        .prop_flat_map(|(flags, width, precision)| {
            select(&["d", "i", "c", "x", "X", "o", "e", "f", "g", "G", "a", "s", "s", "q", "%", "y"][..])
                .prop_map(move |kind| format!("<%{flags}{width}{precision}{kind}>"))
        });
    let values =
        r"0 65 -3 2.0 0.1 -1e15 1e300 math.huge math.mininteger '12' 'text' 'a\0\n\34' nil true object";
    assert_all_same((vec(conversion, 1..3), some_of(values, 3, ", ")).prop_map(|(conversions, values)| {
        format!(
            "local object = setmetatable({{}}, {{ __tostring = function() return 'Best: 1250000' end }})
            local values = table.pack({values})
            return string.format('{}', table.unpack(values, 1, values.n))",
            conversions.concat()
        )
    }));
}
