//! A pack cannot reach anything outside its sandbox, stall the game or exhaust the machine.

use rebote::session::Session;
use rebote::sim::Input;

use crate::support::{
    Cli, assert_contains, base, first_problem, options, pack, rule, scripted, start, write_files,
};

/// Bodies of functions that never end or use too much, each with the words that its error must have.
const RUNAWAYS: &[(&str, &str)] = &[
    ("while true do end", "over budget"),
    ("while true do pcall(function() while true do end end) end", "over budget"),
    ("while true do xpcall(error, function() while true do end end) end", "over budget"),
    (
        "local _ <close> = setmetatable({}, { __close = function() while true do end end }) while true do end",
        "over budget",
    ),
    ("local function f() return f() end f()", "over budget"),
    ("local function f() return 1 + f() end f()", ""),
    (
        "local t = setmetatable({}, {}) getmetatable(t).__index = function(s, k) return s[k] end local _ = t.x",
        "overflow",
    ),
    ("local s = 'x' while true do s = s .. s end", "out of memory"),
    ("local s = ('x'):rep(500000) while true do local _ = s .. 'y' end", "over budget"),
    ("local t = {} while true do t[#t + 1] = { 1, 2, 3, 4, 5, 6, 7, 8 } end", ""),
    ("local _ = ('x'):rep(1 << 40)", "over budget"),
    ("local _ = (''):rep(1 << 40)", "over budget"),
    ("local s = ('x'):rep(900000) while true do s:upper() end", "over budget"),
    ("local _ = ('a'):rep(40):find(('a?'):rep(40) .. ('a'):rep(40) .. 'b')", "over budget"),
    ("local _ = ('a'):rep(5000):gsub('.-.-.-b', '')", "over budget"),
    ("for _ in ('a'):rep(5000):gmatch('a*a*a*b') do end", "over budget"),
    ("local _ = ('('):rep(500000):match('%b()')", "over budget"),
    ("local _ = ('a'):rep(900000):find(('a'):rep(400000) .. 'b', 1, true)", "over budget"),
    ("while true do pcall(function() return undefined_global_with_a_long_name end) end", "over budget"),
    ("table.move({}, 1, 1 << 50, 2)", "over budget"),
    ("table.unpack({}, 1, 1 << 50)", "over budget"),
    ("while true do table.unpack({}, 1, 900000) end", "over budget"),
    ("table.concat(setmetatable({}, { __index = type }), '', 1, 1 << 50)", "over budget"),
    ("table.insert(setmetatable({}, { __len = function() return 1 << 50 end }), 1, 1)", "over budget"),
    (
        "local t = {} for i = 1, 30000 do t[i] = i end while true do for _ in pairs(t) do break end end",
        "over budget",
    ),
    (
        "local t = {} for i = 1, 30000 do t[i] = i end while true do next(t) t[{}], t[-1] = 1, not t[-1] or nil end",
        "over budget",
    ),
    (
        "local t = { 1 } table.move(t, 1, 1 << 40, 2, setmetatable({}, { __newindex = rawequal }))",
        "over budget",
    ),
    ("table.sort(setmetatable({}, { __len = function() return 1 << 30 end, __index = rawlen }))", ""),
    ("table.sort({ 2, 1 }, function() while true do end end)", "over budget"),
    ("local t, s = {}, ('x'):rep(900000) for i = 1, 5000 do t[i] = s end table.concat(t)", "out of memory"),
    ("local s = ('x'):rep(900000) s:gsub('.', function() return s end)", "out of memory"),
    ("local s = ('x'):rep(900000) local f = s:gmatch('y') while true do f() end", "over budget"),
    ("string.pack('c2000000000', '')", "over budget"),
    (
        "while true do xpcall(function() while true do end end, function() while true do end end) end",
        "over budget",
    ),
    ("getmetatable('').__tostring = function() while true do end end while true do end", "over budget"),
    ("error(setmetatable({}, { __tostring = function() while true do end end }))", "over budget"),
    ("load('while true do end')()", "over budget"),
    ("local s = (' '):rep(1000) load(function() return s end)", "over budget"),
    ("local s = ('x = 1 '):rep(100000) while true do load(s) end", "over budget"),
    ("while true do coroutine.resume(coroutine.create(function() while true do end end)) end", "over budget"),
    (
        "local f = coroutine.wrap(function() while true do coroutine.yield() end end) while true do f() end",
        "over budget",
    ),
    ("coroutine.wrap(function() local s = 'x' while true do s = s .. s end end)()", "out of memory"),
    ("local function f() coroutine.wrap(f)() end f()", ""),
    (
        "coroutine.wrap(function() local _ <close> = setmetatable({}, { __close = function() while true do end end }) while true do end end)()",
        "over budget",
    ),
    (
        "local co = coroutine.create(function() local _ <close> = setmetatable({}, { __close = function() while true do end end }) while true do end end) coroutine.resume(co) coroutine.close(co)",
        "over budget",
    ),
    ("local a = ('\\0'):rep(1000000) local b = a .. 'x' while a < b do end", "over budget"),
];

/// More bodies that run away. These use `ctx`, so only a handler can try them.
const RUNAWAY_VERBS: &[(&str, &str)] = &[
    ("while true do ctx:spawn_ball() end", "over budget"),
    ("for _ = 1, 2000 do ctx:spawn_ball{ x = 400, y = 480, speed = 0 } end", "too many balls"),
    ("for _ = 1, 50 do ctx:drop('wide', 5, 5) end", "too many capsules"),
    ("for _ = 1, 50 do ctx:grant('heap') end", "too many effects"),
    ("for _ = 1, 50 do ctx:spawn_actor('thing', { y = 100 }) end", "too many actors"),
    ("for _ = 1, 50 do ctx:fire{ x = 5, y = 300, speed = 1 } end", "too many shots"),
    ("for _ = 1, 100 do ctx:after(999, 'later') end", "too many timers"),
    ("ctx:hud(ctx.tick, 1)", "too many HUD items"),
    ("for _ = 1, 50 do ctx:offer{ cards = { { name = 'x' } } } end", "too many offers"),
    ("ctx:emit('storm') ctx:emit('storm')", "over budget"),
    ("local s = ('x'):rep(90000) while true do pcall(ctx.emit, ctx, 'noise', s) end", "over budget"),
    (
        "local t = {} for i = 1, 20000 do t[i] = i end ctx:offer{ cards = { { name = 'x', value = t } } }",
        "can carry 4 KB",
    ),
    ("while true do ctx:break_brick(ctx:add_brick('unbreakable', 1, 12)) end", "over budget"),
    ("local s = ('x'):rep(900000) for i = 1, 5000 do ctx.state[i] = s end", "MB"),
    ("ctx:state_for(ctx:spawn_ball{ speed = 0 }).s = ('x'):rep(900000)", "16 MB of state"),
    ("for _ = 1, 20 do hoard[#hoard + 1] = ('x'):rep(100000) .. #hoard end", "out of memory"),
];

/// A pack with `script`, whose runaway is on line 2, beside a pack whose rule scores a million in each tick.
fn victim_and(script: &str) -> Vec<rebote::pack::Files> {
    let innocent =
        "game.rule('clock', { on = { tick = function(ctx) ctx:add_score(#('x'):rep(200) * 5000) end } })";
    vec![
        base(),
        pack("evil", &[("scripts/init.lua", script)]),
        pack("fine", &[("scripts/init.lua", innocent)]),
    ]
}

fn as_handler(body: &str) -> String {
    format!(
        "local hoard = {{}} game.event('storm') game.event('noise') game.actor('thing') game.powerup('heap', {{ duration = 'run', stacking = 'stack', weight = 0 }})
        local function run(ctx) {body} end
        game.rule('r', {{ timers = {{ later = print }}, on = {{ tick = run, storm = run }} }})"
    )
}

#[track_caller]
fn assert_contained(script: &str, message: &str) {
    let mut session = Session::start(&victim_and(script), &options("campaign")).unwrap();
    (0..120).for_each(|_| session.step(&Input { card: Some(0), ..Input::NONE }));
    let [problem] = session.problems() else { panic!("{script}: {:?}", session.problems()) };
    assert!(problem.message.contains(message), "{script}: {problem}");
    assert_eq!(
        (problem.file.as_str(), problem.line),
        ("evil/scripts/init.lua", Some(2)),
        "{script}: {problem}"
    );
    assert_eq!(session.world().score / 1_000_000, 120, "the game did not go on after {problem}");
    assert!(session.snapshot().is_ok());
}

#[test]
fn a_runaway_handler_is_stopped_and_named_and_the_game_goes_on() {
    for (body, message) in RUNAWAYS.iter().chain(RUNAWAY_VERBS) {
        assert_contained(&as_handler(body), message);
    }
}

#[test]
fn a_pack_that_runs_away_while_loading_is_left_out() {
    for (body, message) in RUNAWAYS {
        assert_contained(&format!("\n{body}"), message);
    }
    assert_contained("\nfor i = 1, 1e9 do game.rule('r' .. i) end", "at most 5000 things");
}

#[test]
fn a_budget_trips_at_the_same_point_in_a_restored_game() {
    let script = rule(
        "tick = function(ctx) for _ = 1, ctx.tick * 1500 do ctx:add_score(#tostring(ctx.tick) * 0 + 1) end end",
    );
    let mut straight = start(&scripted(&script), "arena");
    (0..5).for_each(|_| straight.step(&Input::NONE));
    let mut restored = start(&scripted(&script), "arena");
    restored.restore(straight.snapshot().unwrap()).unwrap();
    for _ in 0..30 {
        straight.step(&Input::NONE);
        restored.step(&Input::NONE);
        assert_eq!(straight.report(), restored.report());
    }
    assert_contains(&straight.report().errors[0], "over budget");
}

#[test]
fn a_pack_cannot_spend_one_budget_after_another() {
    let script =
        "for i = 1, 1000 do game.rule('r' .. i, { on = { tick = function() while true do end end } }) end";
    let mut session = Session::start(&victim_and(script), &options("campaign")).unwrap();
    (0..10).for_each(|_| session.step(&Input::NONE));
    assert_eq!((session.problems().len(), session.world().score), (8, 10_000_000));
    assert_contains(&session.problems()[7].message, "all of pack `evil` is switched off");
}

#[test]
fn the_budget_grows_with_the_physics_events_delivered() {
    let mut session = crate::support::arena(&rule(
        "level_started = function(ctx) for i = 1, 20000 do ctx:spawn_ball{ x = 100 + i % 600, y = 8, angle = 0 } end end,
        wall_hit = function(ctx) for _ = 1, 300 do end ctx:add_score(1) end",
    ));
    crate::support::wait(&mut session, 1);
    assert_eq!(session.world().score, 20_000);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_bombs_stay_under_512_mb() {
    let cli = Cli::new();
    let bombs = RUNAWAYS.iter().chain(RUNAWAY_VERBS).filter(|(body, message)| {
        body.contains("t[#t + 1]") || message.contains("MB") || message.contains("memory")
    });
    for (body, _) in bombs {
        write_files(&cli.path("evil"), &victim_and(&as_handler(body))[1]);
        let line = format!(
            "ulimit -d {}; exec '{}' sim --pack evil --ticks 120 --json",
            512 << 10,
            env!("CARGO_BIN_EXE_rebote")
        );
        let output = std::process::Command::new("sh")
            .args(["-c", &line])
            .current_dir(cli.0.path())
            .env("REBOTE_HOME", cli.path("home"))
            .output();
        assert_contains(&crate::support::finished(1, output.unwrap()).0, "\"ticks\":120");
    }
}

#[test]
fn there_is_no_way_out_to_files_processes_bytecode_or_the_debugger() {
    for name in ["io", "os", "debug", "loadfile", "dofile"] {
        let problem = first_problem(&scripted(&format!("{name}()")), "campaign");
        assert_contains(&problem.message, &format!("`{name}` is not available to packs"));
    }
    for (script, message) in [
        ("\x1bLua", "binary chunk"),
        ("assert(load('\\27Lua', 'x', 'b'))", "binary chunk"),
        ("load('io.open(\"x\")')()", "nil value (global 'io')"),
        ("package.path = '../?.lua;/?.lua;../tests/?.lua' require('init2')", "no script"),
        ("string.dump(print)", "nil value"),
        ("(''):dump()", "nil value"),
        ("require('../../pack')", "no script"),
        ("require('base:../pack')", "no script"),
        ("setmetatable({}, { __gc = print })", "not available"),
        ("string.format('%p', {})", "not available"),
    ] {
        assert_contains(&first_problem(&scripted(script), "campaign").message, message);
    }
}

#[test]
fn one_pack_cannot_touch_anothers_globals_or_the_shared_library() {
    let vandal = "secret = 1 string.rep, math.floor, table.concat, game.rule, pairs = nil, nil, nil, nil, nil
        function string.shout() return 1 end getmetatable('').__add, package.loaded.table.sort = nil, nil
        assert(getmetatable(_G) == false)
        assert(not pcall(setmetatable, _G, {}))";
    let mut packs = scripted(&format!(
        "assert(rawget(_G, 'secret') == nil and string.rep('a', 2) == ('a'):rep(2) and math.floor(1.5) == 1 and pairs)
        assert(not ('').shout and '1' + 1 == 2 and table.sort and load('return rawget(_G, \"secret\")')() == nil)\n{}",
        rule(
            "tick = function(ctx, event) assert(not getmetatable(ctx) and not getmetatable(event)) ctx:add_score(1) end"
        )
    ));
    packs.push(pack("a_vandal", &[("scripts/init.lua", vandal)]));
    let mut session = start(&packs, "arena");
    crate::support::wait(&mut session, 1);
    assert_eq!(session.world().score, 1);
}

#[test]
fn each_packs_handlers_see_its_own_string_methods() {
    let script = |points: u32| {
        format!(
            "function string.worth() return {points} end
            game.rule('r', {{ on = {{ tick = function(ctx) ctx:add_score(('x'):worth() + load('return (\"x\"):worth()')()) end }} }})"
        )
    };
    let mut packs = scripted(&script(1));
    packs.push(pack("other", &[("scripts/init.lua", &script(100))]));
    let mut session = start(&packs, "campaign");
    crate::support::wait(&mut session, 3);
    assert_eq!(session.world().score, 3 * 202);
}

#[test]
fn a_loaded_chunk_cannot_pose_as_another_packs_file() {
    let script = "load([[game.rule('r', { on = { tick = function(ctx) ctx:add_score(('').worth) end } })]], '@other/scripts/init.lua')()
        string.worth = 5";
    let mut session = start(&scripted(script), "campaign");
    crate::support::wait(&mut session, 1);
    assert_eq!(session.world().score, 5);
}

#[test]
fn keys_that_come_and_go_do_not_fill_the_heap() {
    // Each table sees the same 2,000 objects in turn, so their addresses cannot be used again.
    let script = "local cells, items = {}, {} for i = 1, 2000 do cells[i], items[i] = {}, {} end
        game.rule('r', { on = { tick = function(ctx)
            for i = 10 * ctx.tick - 9, 10 * ctx.tick do
                for _, cell in ipairs(cells) do cell[items[i]] = true cell[items[i]] = nil end
            end
            for i = 1, 20 do next({ [{ ('x'):rep(1000):rep(900) .. i }] = true }) end
        end } })";
    crate::support::wait(&mut start(&scripted(script), "campaign"), 200);
}

#[test]
fn a_large_state_is_cheap_to_touch() {
    let mut session = crate::support::arena(
        "local big = {} for i = 1, 20000 do big[i] = i end game.event('poke')
        game.rule('r', { modes = { 'arena' }, state = { big = big, n = 0 }, on = {
            tick = function(ctx) for _ = 1, 1000 do ctx:emit('poke') end end,
            poke = function(ctx, event) ctx.state.n = ctx.state.n + 1 event.points = 1 end } })",
    );
    crate::support::wait(&mut session, 2);
    assert_eq!(session.world().score, 2000);
}

#[test]
fn the_pack_that_hoards_the_heap_is_blamed_and_not_its_neighbour() {
    let mut packs = victim_and(
        "\nlocal hoard, text = {}, ('y'):rep(1000):rep(999) for i = 1, 84 do hoard[i] = text .. i end
        game.rule('r', { on = { life_lost = function() return hoard end } })",
    );
    let busy = "game.rule('r', { on = { tick = function() local t = { ('z'):rep(1000):rep(999) }
        for i = 2, 19 do t[i] = t[1] .. i for _ = 1, 50 do end end end } })";
    packs.push(pack("busy", &[("scripts/init.lua", busy)]));
    let mut session = start(&packs, "campaign");
    (0..10).for_each(|_| session.step(&Input::NONE));
    let errors = session.report().errors;
    assert!(
        errors.len() == 1 && errors[0].starts_with("evil/scripts/init.lua:2: out of memory: `hoard` holds"),
        "{errors:?}"
    );
    assert_eq!(session.world().switched_off.iter().map(|id| &**id).collect::<Vec<_>>(), ["evil:r"]);
}

#[test]
fn failures_count_against_the_pack_that_wrote_the_handler() {
    let script = "for _, id in ipairs{ 'one_hit', 'drops', 'pace', 'difficulty', 'fresh_start', 'level_bonus', 'no_flat_rallies', 'campaign' } do
        game.patch(id, { on = { tick = error } }) end";
    let mut session = Session::start(&victim_and(script), &options("campaign")).unwrap();
    session.step(&Input::NONE);
    assert_contains(&session.problems()[7].message, "all of pack `evil`");
    assert!(!session.world().switched_off.contains("base:combo_scoring"));
}

#[test]
fn deep_nesting_in_a_translation_or_a_backdrop_is_refused() {
    let backdrop =
        |body: String| format!("fn backdrop(point: vec2f) -> vec3f {{ {body} return vec3f(0.0); }}");
    let cli = Cli::new();
    for (status, path, text, message) in [
        (1, "assets/locale/en.ftl", format!("a = {}", "{\nF(".repeat(4_900)), "en.ftl"),
        (1, "assets/locale/en.ftl", format!("a = {}", "{".repeat(200_000)), "10000 braces"),
        (
            1,
            "assets/locale/en.ftl",
            format!("a = {}1{}", "{".repeat(9_000), "}".repeat(9_000)),
            "nests more than 8 deep",
        ),
        (
            1,
            "shaders/backdrops/a.wgsl",
            backdrop(format!("let x = point.x{};", "+1.0/*;*/".repeat(6_000))),
            "128 operators",
        ),
        (1, "shaders/backdrops/a.wgsl", backdrop("if true {} else ".repeat(3_000) + "{}"), "`else` 64 times"),
        (
            1,
            "shaders/backdrops/a.wgsl",
            "override tint: f32;".to_owned() + &backdrop("_ = tint;".to_owned()),
            "a.wgsl:1",
        ),
        (0, "shaders/backdrops/a.wgsl", backdrop(format!("let x = point.x{};", "+1.0".repeat(120))), ""),
    ] {
        let _ = std::fs::remove_dir_all(cli.path("t"));
        write_files(&cli.path("t"), &pack("t", &[(path, &text)]));
        assert_contains(&cli.expect(status, "shot --pack t --ticks 0 --size 8x8 --out a.png").1, message);
    }
}
