//! No result in a script depends on an address, on how a table was built, or on the machine's locale.

#[cfg(target_os = "linux")]
use crate::support::{assert_contains, finished};
use crate::support::{check_in_lua, scripted, start};

#[test]
fn a_function_with_two_names_is_always_given_the_same_one() {
    // Lua's own order of keys differs from one state to the next.
    for _ in 0..12 {
        check_in_lua("", "assert(select(2, pcall(math.atan2)):find(\"'math.atan'\"))");
    }
}

#[test]
fn tables_as_keys_keep_their_order_in_a_restored_game() {
    // The items are made in the opposite order to the one in which a restore makes them.
    let script = "game.rule('r', { modes = { 'arena' }, state = { items = {} }, on = { tick = function(ctx)
        table.insert(ctx.state.items, 1, { worth = ctx.tick })
        local set, place = {}, 0
        for _, item in ipairs(ctx.state.items) do set[item] = true end
        for item in pairs(set) do place = place + 1 ctx:add_score(item.worth * place) end
        ctx:add_score(next(set).worth)
    end } })";
    let [mut straight, mut restored] = [(); 2].map(|()| start(&scripted(script), "arena"));
    crate::support::wait(&mut straight, 30);
    restored.restore(straight.snapshot().unwrap()).unwrap();
    crate::support::wait(&mut straight, 5);
    crate::support::wait(&mut restored, 5);
    assert_eq!(straight.report(), restored.report());
    let newest_first = |tick: i64| tick + (1..=tick).map(|place| place * (tick + 1 - place)).sum::<i64>();
    assert_eq!(straight.world().score, (1..=35).map(newest_first).sum::<i64>());
}

#[test]
fn keys_stay_in_order_as_a_table_changes() {
    check_in_lua(
        "",
        "local t, held = {}, {}
        for round = 1, 600 do
            local key = ctx:random(60)
            t[key] = not t[key] or nil
            held[key] = t[key] or false
            local expected = {}
            for i = 1, 60 do if held[i] then expected[#expected + 1] = i end end
            assert(next(t) == expected[1] and next(t, expected[1]) == expected[2])
            if round % 7 == 0 then
                local seen = {}
                for k in round % 2 == 0 and next or pairs(t), t do seen[#seen + 1] = k end
                assert(table.concat(seen, ' ') == table.concat(expected, ' '))
            end
        end
        local grown, visits = { a = 1, b = 1 }, 0
        for key in pairs(grown) do visits, grown[key .. key] = visits + 1, 1 end
        assert(visits == 2)
        local line = { [100] = true }
        for round = 1, 8 do
            visits = 0
            for key in pairs(line) do visits, line[key - 1], line[key + 1] = visits + 1, true, true end
            assert(visits == 2 * round - 1)
            line[200] = true
            for key in pairs(line) do if key == 100 - round then line[150] = true end assert(key ~= 150) end
            line[150], line[200] = nil, nil
        end",
    );
}

#[test]
fn a_list_with_holes_has_one_length_however_it_was_built() {
    check_in_lua(
        "",
        "local built, shrunk = { [1] = 1, [4] = 1, [8] = 1 }, { 1, 1, 1, 1, 1, 1, 1, 1 }
        for _, hole in ipairs{ 2, 3, 5, 6, 7 } do shrunk[hole] = nil end
        assert(#built == 1 and #shrunk == 1 and rawlen(shrunk) == 1 and select('#', table.unpack(shrunk)) == 1)",
    );
}

#[test]
fn no_address_reaches_a_script() {
    check_in_lua(
        "",
        "local disguised = setmetatable({}, { __metatable = { __tostring = 1 } })
        assert(tostring(disguised) == 'table' and tostring(print) == 'function' and tostring(ctx) == 'ctx' and tostring(0/0) == 'nan')
        assert(select(2, pcall(error, ctx)) == ctx and tostring(setmetatable({}, { __tostring = function() return 'hp: 12' end })) == 'hp: 12')",
    );
}

/// A process has one locale, so this test runs itself again in a process of its own.
#[cfg(target_os = "linux")]
#[test]
#[allow(unsafe_code, reason = "only the C library can set its locale")]
fn no_result_depends_on_the_locale() {
    use std::process::Command;

    const IN_CHILD: &str = "REBOTE_TEST_SETS_LOCALE";
    if std::env::var_os(IN_CHILD).is_none() {
        let locales = tempfile::tempdir().unwrap();
        // Pattern classes differ only where single bytes past ASCII are letters.
        for charmap in ["UTF-8", "ISO-8859-9"] {
            let locale = format!("tr_TR.{charmap}");
            let mut localedef = Command::new("localedef");
            localedef.args(["--inputfile=tr_TR", "--charmap", charmap]).arg(locales.path().join(&locale));
            finished(0, localedef.output().expect("`localedef` should be installed; run `tools/need test`"));
            let mut child = Command::new(std::env::current_exe().unwrap());
            child.args(["--exact", "lua_repeatability::no_result_depends_on_the_locale"]);
            child.env(IN_CHILD, "1").env("LOCPATH", locales.path()).env("LC_ALL", &locale);
            assert_contains(&finished(0, child.output().unwrap()).0, "1 passed");
        }
        return;
    }

    // SAFETY: the name is a C string, and no other test runs in this process.
    assert!(!unsafe { libc::setlocale(libc::LC_ALL, c"".as_ptr()) }.is_null());
    // In Turkish the capital of `i` is not `I`.
    // SAFETY: the argument is a character.
    let is_turkish = || unsafe { libc::toupper(b'i'.into()) } != i32::from(b'I');
    assert!(is_turkish());
    let checks = r#"
        local wrong = {}
        local function check(what, is_right) if not is_right then wrong[#wrong + 1] = what end end
        check("upper", ("title"):upper() == "TITLE")
        check("lower", ("TITLE"):lower() == "title")
        check("classes", ("iI\xe7"):match("%a+") == "iI")
        check("comparing", "Z" < "a")
        local list = { "b", "a", "B" }
        table.sort(list)
        check("sort", table.concat(list) == "Bab")
        check("tostring", tostring(1.5) == "1.5" and 2.0 .. "" == "2.0")
        check("format", ("%.2f %g"):format(1.5, 0.25) == "1.50 0.25")
        check("quoting", ("%q"):format(1.5) == "0x1.8p+0")
        check("tonumber", tonumber("1.5") == 1.5 and tonumber("1,5") == nil)
        assert(#wrong == 0, table.concat(wrong, ", "))
    "#;
    check_in_lua(checks, checks);
    assert!(is_turkish(), "input methods need the process's own locale back");
}
