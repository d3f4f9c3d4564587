//! Packs that build on each other, as `docs/composing.md` describes.

use rebote::pack::{Files, Problem};
use rebote::script::Scripts;
use rebote::session::{Session, Skill};
use rebote::sim::Input;

use crate::support::{
    Cli, assert_contains, base, bot_plays, check_in_lua, code_blocks, doc_page, edited, first_problem,
    manifest, pack, rule, scripted, start, wait, write_files,
};

const INIT: &str = "scripts/init.lua";
const BEEP: &str = "{ tones = { { pitch = 440 } } }";

pub fn needing(mut files: Files, tables: &str) -> Files {
    files.contents.insert("pack.toml".to_owned(), (manifest(&files.origin) + tables).as_bytes().into());
    files
}

/// `base`, the pack `kit` with these files, and the pack `t`, which depends on it.
pub fn with_kit(kit: &[(&str, &str)], script: &str) -> Vec<Files> {
    vec![base(), pack("kit", kit), needing(scripted(script).remove(1), "[depends]\nkit = '*'")]
}

fn at_first_tick(body: &str) -> String {
    rule(&format!("tick = function(ctx) if ctx.tick == 1 then {body} end end"))
}

#[track_caller]
fn score_after_a_tick(packs: &[Files]) -> i64 {
    let mut session = start(packs, "t:arena");
    wait(&mut session, 1);
    session.world().score
}

#[track_caller]
fn assert_problem(problem: &Problem, place: &str, message: &str) {
    assert_contains(&problem.message, message);
    assert_eq!(problem.place(), place, "{problem}");
}

#[test]
fn the_pages_examples_load_and_play() {
    let page = doc_page("composing.md");
    let examples = code_blocks(&page, "lua");
    assert_eq!(examples.len(), 5);
    let script = format!("game.sound('knock', {BEEP})\n{}", examples.concat());
    let packs = [base(), pack("t", &[(INIT, &script), ("levels/my_level.toml", "bricks = 'G'")])];
    let mut session = start(&packs, "t:sudden_death");
    assert_eq!((session.world().lives, &*session.world().plan.name), (1, "Dawn"));
    bot_plays(&mut session, Skill::Expert, 600);
    assert!(session.world().score > 0);
}

#[test]
fn a_borrowed_module_has_the_borrowers_globals_and_its_own_packs_modules() {
    let lib = "runs = runs or 0 runs = runs + 1
        local helper, deep, balls = require('helper'), require('deep:thing'), require('base:shared.balls')
        game.brick('made', {})
        return { helper = helper, deep = deep, math = require('math'), later = function() return require('helper') end }";
    let kit =
        [(INIT, "require('lib').mark = 1"), ("scripts/lib.lua", lib), ("scripts/helper.lua", "return 'kit'")];
    let script = "local own, lib = require('helper'), require('kit:lib')
        assert(own == 't' and lib.helper == 'kit' and lib.deep == 7 and lib.math == math and runs == 1 and not lib.mark)
        assert(require('kit:lib') == lib and require('t:helper') == 't' and not pcall(require, 'deep:other'))";
    let body = "assert(lib.later() == 'kit' and require('helper') == 't') ctx:add_score(ctx:definition('t:made').hits)";
    let mut packs = with_kit(&kit, &format!("{script}\n{}", at_first_tick(body)));
    packs[1] = needing(packs[1].clone(), "[depends]\ndeep = '*'");
    packs[2].contents.insert("scripts/helper.lua".to_owned(), b"return 't'"[..].into());
    packs.push(pack("deep", &[("scripts/thing.lua", "return 7"), ("scripts/other.lua", "return 8")]));
    assert_eq!(score_after_a_tick(&packs), 1);
}

#[test]
fn a_bare_id_in_a_borrowed_module_is_the_borrowers_and_then_the_lenders() {
    let kit = [
        (INIT, "game.stat('both', { default = 1 }) game.stat('drop_tier', { default = 20 })"),
        ("scripts/lib.lua", "return function(ctx, name) return ctx:stat(name), ctx:text('hello') end"),
        ("assets/locale/en.ftl", "hello = Hello"),
    ];
    let body = "local both, text = stat(ctx, 'both') assert(text:find('kit:hello'))
        ctx:add_score(both + stat(ctx, 'drop_tier') + ctx:stat('drop_tier'))";
    let script = format!(
        "local stat = require('kit:lib') game.stat('both', {{ default = 300 }}) {}",
        at_first_tick(body)
    );
    assert_eq!(score_after_a_tick(&with_kit(&kit, &script)), 300 + 20 + 5);
}

#[test]
fn a_pack_needs_no_init_if_each_of_its_scripts_returns_something() {
    for (script, is_module) in [
        ("local m = {} function m.f() if m then return 1 end end return m", true),
        ("  return(1)", true),
        ("local function f()\nreturn 1\nend", false),
        ("--[[\nreturn 1 ]] return", false),
    ] {
        let (_, problems) = Scripts::load(&[base(), pack("kit", &[("scripts/m.lua", script)])]).ok().unwrap();
        assert_eq!(problems.is_empty(), is_module, "{script}");
    }
}

#[test]
fn mistakes_in_borrowing_name_the_file_and_line() {
    let kit = [
        (INIT, ""),
        ("scripts/a.lua", "\nreturn require('b')"),
        ("scripts/b.lua", "\n\nreturn require('a')"),
        ("scripts/bad.lua", "return function(ctx)\n  ctx:add_score('x')\nend"),
        ("scripts/typo.lua", "\ngame.brick('x', { hitz = 1 })"),
    ];
    let failing = rule("tick = require('kit:bad')");
    for (script, place, message) in [
        ("\nrequire('frost:a')", "t/scripts/init.lua:2", "pack `t` does not depend on `frost`"),
        (
            "require('base:shared.lastng')",
            "t/scripts/init.lua:1",
            "of pack `base`; did you mean `shared.lasting`?",
        ),
        ("require('base.shared.balls')", "t/scripts/init.lua:1", "did you mean `base:shared.balls`?"),
        ("require('kit:a')", "kit/scripts/b.lua:3", "`kit:scripts/a.lua` requires itself"),
        ("require('kit:typo')", "kit/scripts/typo.lua:2", "brick `t:x`: unknown field `hitz`"),
        (&failing, "kit/scripts/bad.lua:2", "`t:r` is switched off"),
    ] {
        assert_problem(&first_problem(&with_kit(&kit, script), "t:arena"), place, message);
    }
    let optional = needing(scripted("require('kit:a')").remove(1), "[optional]\nkit = '*'");
    assert_contains(&first_problem(&[base(), optional], "t:arena").message, "ask `game.has_pack` first");
}

#[test]
fn every_module_that_base_lends_works_in_a_pack_with_clashing_names() {
    let declarations = format!(
        "local lasting, balls = require('base:shared.lasting'), require('base:shared.balls')
        local paddles, seats = require('base:shared.paddles'), require('base:shared.seats')
        local targets, drops = require('base:shared.targets'), require('base:shared.drops')
        local looks, music = require('base:shared.bricks.looks'), require('base:shared.music')
        game.stat('drop_tier') game.sound('zap', {BEEP}) game.actor('drone', {{}})
        game.powerup('gift', {{ modes = {{ 'arena' }}, weight = 1, duration = 9, timers = {{ t = function() end }},
            on = {{ collected = function(ctx)
                lasting.ensure_timer(ctx, 1, 't') lasting.fire(ctx, {{ x = 400, y = 300 }})
                assert(lasting.try_cooldown(ctx, 1) and not lasting.try_cooldown(ctx, 1))
            end, actor_hit = function(ctx, event)
                lasting.shorten_on_boss_hit(ctx, event, 1) lasting.shorten_on_boss_shot(ctx, event, 1)
            end }} }})
        game.brick('tile', {{ color = looks.STEEL, art = looks.tile(looks.join(looks.SLIDING, looks.CIRCLING)) }})
        music.track('song', {{ tempo = 100, beats = 1, chords = {{ C = 'C2 G2 C3 E3 G3 C4' }},
            instruments = {{ bass = {{ step = 1 }} }}, sections = {{ {{ chords = 'C C C C', bass = music.with_fill('r', 'f') }} }} }})
        game.rule('clock', {{ modes = {{ 'arena' }},
            on = {{ tick = require('base:shared.each_second')(function(ctx) ctx:add_score(1000) end) }} }})"
    );
    let body = "lasting.ensure_actor(ctx, 'drone', { x = 400, y = 100 })
        local drone = lasting.own_actors(ctx, 'drone')[1]
        assert(drone.kind == 't:drone' and not lasting.is_boss(ctx, drone) and lasting.is_nearly_horizontal(85))
        lasting.remove_actors(ctx, 'drone', looks.DARK)
        local ball, paddle = ctx:ball(ctx:spawn_ball({ x = 400, y = 300, angle = 89 })), ctx:paddle()
        assert(#balls.flying(ctx) == 1 and balls.steepen(ctx, ball, 20))
        balls.nudge(ctx, ball, 1, 2) balls.recall(ctx, ball, 5) balls.let_go(ctx, ball.id)
        assert(paddles.upright(paddle, 1, 2) == 1 and paddles.in_field(paddle, 1, 2) == 1)
        assert(paddles.point(paddle, 3, 0) == paddle.x + 3 and paddles.relative_angle(paddle, 9) == 9)
        assert(paddles.nearest(paddles.row(ctx), ball).x == paddle.x)
        assert(seats.key(ctx, 'k') == 'k' and not seats.share_lives(ctx) and seats.team(ctx) == 1)
        targets.zap(ctx, ball, targets.all(ctx)[1], 0)
        drops.random(ctx, 100, 100) ctx:grant('gift') ctx:music('song')";
    let mut session = check_in_lua(&declarations, body);
    assert_eq!(session.world().capsules.len(), 1);
    wait(&mut session, 120);
    assert!(session.world().score >= 1000);
}

#[test]
fn a_pack_reads_copies_of_only_itself_and_its_dependencies() {
    let kit = "game.rule('k', { state = { list = { 1, 2 } }, on = { tick = function() end } })
        game.patch('base:two_hit', { points = 7 })";
    let script = "assert(#game.list('rule', 'kit') == 1 and #game.list('brick', 't') == 0)
        game.brick('mine', { extends = 'two_hit', hit_sound = 'later' })
        local mine, k = game.definition('mine'), game.definition('kit:k')
        assert(mine.points == 7 and mine.name == 'Plate' and mine.hit_sound == 't:later' and mine.style == 'gem')
        assert(k.state.list[2] == 2 and k.on.tick == nil)
        k.state.list[2], k.priority = 5, 5
        assert(game.definition('kit:k').state.list[2] == 2)
        game.brick('copy', game.definition('base:explosive'))
        assert(game.definition('ball_speed').default > 0 and game.definition('base:paddle_hit', 'sound').tones[1].pitch)
        assert(game.definition('shallows/sunrise', 'level').bricks[1] and #game.list('track') < #game.list('sound'))
        for _, id in ipairs(game.list('brick')) do assert(not id:find('^another:')) end
        assert(select(2, pcall(game.definition, 'another:b')):find('not a loaded dependency'))
        assert(select(2, pcall(game.definition, 'two_hti')):find('did you mean'))";
    let body = "assert(not pcall(game.list, 'brick')) ctx:add_score(ctx:definition('mine').points)";
    let mut packs =
        with_kit(&[(INIT, kit)], &format!("{script} game.sound('later', {BEEP}) {}", at_first_tick(body)));
    packs.push(pack("another", &[(INIT, "game.brick('b', {}) game.patch('base:two_hit', { hits = 9 })")]));
    assert_eq!(score_after_a_tick(&packs), 7);
}

#[test]
fn an_extension_inherits_handlers_timers_and_state_with_the_parents_ids() {
    let kit = "game.stat('worth', { default = 10 })
        game.rule('parent', { disabled = true, state = { a = 1, b = 2 },
            timers = { pay = function(ctx) ctx:add_score(ctx:stat('worth') * (ctx.state.a + ctx.state.b)) end },
            on = { game_started = function(ctx) ctx:after(0.01, 'pay') end, tick = function() error('removed') end } })";
    let script = "game.stat('worth', { default = 1000 })
        game.rule('child', { extends = 'kit:parent', modes = { 'arena' }, state = { b = 4 }, on = { tick = false },
            timers = { pay = { wrap = function(ctx, _, original) original() ctx:add_score(ctx:stat('worth')) end } } })";
    let mut packs = with_kit(&[(INIT, kit)], script);
    packs.push(pack("z", &[(INIT, "game.patch('kit:parent', { state = { a = 3 } })")]));
    let mut session = start(&packs, "t:arena");
    wait(&mut session, 5);
    assert_eq!(session.world().score, 10 * (3 + 4) + 1000);
}

#[test]
fn an_extension_keeps_its_parents_translation_and_rules_but_not_its_symbol() {
    let script =
        "game.brick('plate', { extends = 'base:two_hit' }) game.mode('again', { extends = 'base:campaign' })";
    let packs = [base(), pack("t", &[(INIT, script), ("levels/a.toml", "bricks = '2'")])];
    let (mut child, mut parent) = (start(&packs, "t:again"), start(&packs, "base:campaign"));
    for session in [&mut child, &mut parent] {
        bot_plays(session, Skill::Expert, 600);
    }
    assert_eq!(child.world().score, parent.world().score);
    let rules = child.game().rules.clone();
    let spanish = |id| rules.translations.localise(&rules.definition(id).unwrap().name, "es");
    assert_eq!(spanish("t:plate"), spanish("base:two_hit"));
    assert_eq!(&*rules.levels["t:a"].plan.bricks[0].kind, "base:two_hit");
}

#[test]
fn an_extension_merges_a_part_of_its_parents_look() {
    let script = "game.rule('a', { look = { score = { label = 'Gold', color = '#ff0000' } } })
        game.rule('b', { extends = 'a', look = { score = { color = '#00ff00' } } })";
    check_in_lua(
        script,
        "local score = ctx:definition('b').look.score assert(score.label == 'Gold' and score.color == '#00ff00')",
    );
}

#[test]
fn check_reads_the_data_that_a_patch_gives_a_level() {
    let cli = Cli::new();
    write_files(
        &cli.path("t"),
        &pack("t", &[(INIT, "\ngame.patch('base:shallows/shoal', { data = { parr = 9 } })")]),
    );
    let (_, warnings) = cli.expect(0, "check t");
    assert_contains(&warnings, "no script reads `parr`");
    assert_contains(&warnings, "t/scripts/init.lua:2");
}

#[test]
fn mistakes_in_extending_and_patching_name_their_line() {
    let chain = "game.rule('r0') for n = 1, 20 do game.rule('r' .. n, {\nextends = 'r' .. n - 1 }) end";
    for (script, message) in [
        ("game.rule('a', { extends = 'b' })\ngame.rule('b', { extends = 'a' })", "circle: t:a → t:b → t:a"),
        ("game.brick('a', {\nextends = 'base:wide' })", "`base:wide` is a power-up"),
        (chain, "16 others at most"),
        ("game.rule('a', { on = {\ntick = { wrap = print } } })", "nothing to wrap"),
        ("game.patch('base:pace', { timers = {\nnone = { wrap = print } } })", "no `timers.none` to wrap"),
        ("game.patch('base:pace', { screens = {\nnone = { wrap = print } } })", "no `screens.none` to wrap"),
        ("game.patch('base:two_hit', {\nextends = 'one_hit' })", "cannot change what something extends"),
        ("game.patch('base:two_hit', {\nreplace_with = 'one_hit' })", "`replace_with` is for a sound"),
        ("game.patch('base:wall_hit', {\nreplace_with = 'nope' })", "unknown sound `nope`"),
        ("\ngame.patch('base:wall_hti', { volume = 1 })", "unknown sound `base:wall_hti`; did you mean"),
        ("game.patch('ball_speed', {\nmax = 1e8 })", "can only narrow"),
        ("game.patch('base:drop_chance', {\nmin = 2, max = 1 })", "`min` is above `max`"),
        ("game.patch('base:shallows/sunrise', {\nbricks = '1?1' })", "'?' is not in the legend"),
        ("\ngame.patch('base:shallows/sunrise', { top = 3000 })", "field"),
    ] {
        assert_problem(&first_problem(&scripted(script), "t:arena"), "t/scripts/init.lua:2", message);
    }
}

/// The arena has the rule `t:r` with this `tick` handler, and the packs `u` and `v` wrap that.
fn wrapped(original: &str, inner: &str, outer: &str) -> Session {
    let mut packs = scripted(&format!(
        "game.stat('n', {{ default = 1 }}) {}",
        rule(&format!("tick = function(ctx, event) {original} end"))
    ));
    for (id, digit, body) in [("u", 2, inner), ("v", 3, outer)] {
        let script = format!(
            "game.stat('n', {{ default = {digit} }})
            game.patch('t:r', {{ on = {{ tick = {{ wrap = function(ctx, event, original) {body} end }} }} }})"
        );
        packs.push(pack(id, &[(INIT, &script)]));
    }
    start(&packs, "t:arena")
}

/// Adds a digit to the score that tells which pack's names are in force.
const SIGN: &str = "ctx:add_score(9 * ctx.score + ctx:stat('n'))";

#[test]
fn two_packs_wrap_one_handler_each_with_its_own_ids() {
    let around = format!("{SIGN} original(ctx, event) {SIGN}");
    let mut session = wrapped(SIGN, &around, &around);
    wait(&mut session, 1);
    assert_eq!(session.world().score, 32123);
}

#[test]
fn a_failure_in_a_wrapped_handler_is_blamed_on_the_pack_that_caused_it() {
    let good = &*format!("original() {SIGN}");
    for (original, inner, outer, blamed, next_tick) in [
        (SIGN, "error('no')", good, "the wrapping of `t:r` by pack `u`", 13),
        (SIGN, good, "error('no')", "by pack `v`", 12),
        (SIGN, "original(nil)", good, "`original` takes the wrapper's own `ctx` first", 13),
        (
            "ctx:add_score(ctx.score == 0 and 1 or 0)",
            "while true do original() end",
            "original()",
            "by pack `u`",
            1,
        ),
        ("error('no')", good, good, "(`t:r` is switched off)", 0),
    ] {
        let mut session = wrapped(original, inner, outer);
        session.step(&Input::NONE);
        assert_contains(&session.problems()[0].message, blamed);
        // A restored game must leave out the same wrappers.
        let snapshot = session.snapshot().unwrap();
        session.restore(snapshot).unwrap();
        session.step(&Input::NONE);
        assert_eq!((session.world().score, session.problems().len()), (next_tick, 1), "{inner}, {outer}");
    }
}

#[test]
fn next_level_and_bot_can_be_wrapped() {
    let kit = [
        (
            INIT,
            "game.brick('k', { symbol = 'k' }) game.action('go', { keys = { 'g' } })
            game.mode('listed', { levels = { 'one', 'two' } })
            game.mode('made', { next_level = function() return { bricks = 'k' } end,
                bot = function() return { actions = { 'go' } } end,
                on = { action_pressed = function(ctx) ctx:add_score(1) end } })",
        ),
        ("levels/one.toml", "bricks = '1'"),
        ("levels/two.toml", "bricks = '22'"),
    ];
    let script = "game.mode('skips', { extends = 'kit:listed',
            next_level = { wrap = function(ctx, cleared, original) return original(ctx, cleared + 1) end } })
        game.mode('lower', { extends = 'kit:made', bot = { wrap = function(ctx, seat, original) return original(ctx, seat) end },
            next_level = { wrap = function(_, _, original) local level = original() level.top = 200 return level end } })";
    let (packs, cli) = (with_kit(&kit, script), Cli::new());
    assert_eq!(start(&packs, "t:skips").world().plan.id.as_deref(), Some("kit:two"));
    let plan = start(&packs, "t:lower").world().plan.clone();
    assert_eq!((plan.top, &*plan.bricks[0].kind), (200.0, "kit:k"));
    packs[1..].iter().for_each(|files| write_files(&cli.path(&files.origin), files));
    assert_eq!(cli.json(0, "sim --pack kit --pack t --mode t:lower --ticks 9 --json")[0]["score"], 1);
}

#[test]
fn stats_levels_actions_and_settings_can_be_patched() {
    let patches =
        "game.patch('base:drop_chance', { default = 0.5 }) game.patch('paddle_width', { max = 50 })";
    check_in_lua(patches, "assert(ctx:stat('drop_chance') == 0.5 and ctx:stat('paddle_width') == 50)");

    let kit = [
        (
            INIT,
            "game.brick('k', { symbol = 'k' }) game.action('go', { keys = { 'g' } }) game.medal('m', {})
            game.setting('s', { default = 1, min = 1, max = 3 })",
        ),
        ("levels/a.toml", "bricks = 'kx'\n[legend]\nx = 'k'\n[data]\npar = 1\ngoal = 2"),
        ("levels/b.toml", "bricks = '1'"),
    ];
    let script = "game.brick('t', { symbol = 't' }) game.patch('kit:b', { replace_with = 'kit:a' })
        game.patch('kit:a', { data = { par = 9 }, bricks = { append = 't' },
            groups = { append = { { at = { 99, 99 }, bricks = { { brick = 't', at = { 0, 0 } } } } } } })
        game.patch('kit:go', { keys = { append = 'h' } }) game.patch('kit:m', { glyph = 'M' }) game.patch('kit:s', { default = 2 })";
    let (scripts, problems) = Scripts::load(&with_kit(&kit, script)).ok().unwrap();
    assert_eq!(problems, []);
    let rules = &scripts.rules;
    for plan in ["kit:a", "kit:b"].map(|id| &rules.levels[id].plan) {
        assert_eq!(
            plan.bricks.iter().map(|brick| &*brick.kind).collect::<Vec<_>>(),
            ["kit:k", "kit:k", "t:t"]
        );
        assert_eq!(
            (plan.groups.len(), plan.data.len(), format!("{:?}", plan.data["par"])),
            (1, 2, "Number(9.0)".into())
        );
    }
    assert_eq!(rules.actions["kit:go"].keys, ["g", "h"]);
    assert_eq!(rules.medals.last().unwrap().1.glyph, "M");
}

#[test]
fn a_sound_or_a_track_can_be_changed_or_replaced() {
    let cli = Cli::new();
    let script = "game.sound('long', { tones = { { pitch = 200, length = 3 } } })
        game.patch('base:wall_hit', { replace_with = 'long' }) game.patch('base:menu', { replace_with = 'long' })
        game.patch('base:paddle_hit', { tones = { { pitch = 200, length = 3 } } })";
    write_files(&cli.path("t"), &pack("t", &[(INIT, script)]));
    let seconds = |id: &str| cli.json(0, &format!("mix {id} --pack t"))[0]["seconds"].clone();
    assert_eq!(
        ["base:wall_hit", "base:paddle_hit", "base:menu"].map(seconds).to_vec(),
        vec![seconds("t:long"); 3]
    );
    let (out, _) = cli.expect(0, "check t");
    assert_contains(&out, "`t` changes sound `base:wall_hit`: replace_with");
    assert_contains(&out, "0 warnings");
}

#[test]
fn a_replaced_sprite_is_drawn_as_its_replacement() {
    let cli = Cli::new();
    let shot = |script: &str| {
        let mut files = scripted(script).remove(1);
        for (name, color) in [("red", [255, 0, 0, 255]), ("blue", [0, 0, 255, 255])] {
            let mut bytes = Vec::new();
            let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
            encoder.set_color(png::ColorType::Rgba);
            encoder.write_header().unwrap().write_image_data(&color).unwrap();
            files.contents.insert(format!("assets/sprites/{name}.png"), bytes.into());
        }
        write_files(&cli.path("t"), &files);
        cli.expect(0, "shot --pack t --mode t:arena --ticks 60 --size 320x240 --out a.png");
        std::fs::read(cli.path("a.png")).unwrap()
    };
    let red = "game.patch('base:one_hit', { sprite = 'red' })";
    let replaced = shot(&format!("{red} game.patch('red', {{ replace_with = 'blue' }})"));
    assert!(replaced == shot(&red.replace("red", "blue")) && replaced != shot(red));
}

#[test]
fn a_replaced_font_or_backdrop_is_drawn_as_its_replacement() {
    let cli = Cli::new();
    let shot = |font: &str, backdrop: &str, patches: &str| {
        let draws = at_first_tick(&format!(
            "ctx:draw('n', {{ x = 400, y = 300, size = 90, text = 'Quiz', font = '{font}' }})"
        ));
        let script = format!("{draws} game.patch('arena', {{ backdrop = '{backdrop}' }}) {patches}");
        let mut files = scripted(&script).remove(1);
        for (name, font, color) in
            [("a", dejavu::serif::italic(), "0.2, 0, 0"), ("b", dejavu::serif::bold(), "0, 0, 0.2")]
        {
            let shader = format!("fn backdrop(point: vec2f) -> vec3f {{ return vec3f({color}); }}");
            files.contents.insert(format!("shaders/backdrops/{name}.wgsl"), shader.as_bytes().into());
            files.contents.insert(format!("assets/fonts/{name}.ttf"), font.into());
        }
        write_files(&cli.path("t"), &files);
        cli.expect(0, "shot --pack t --mode t:arena --ticks 60 --size 320x240 --out a.png");
        std::fs::read(cli.path("a.png")).unwrap()
    };
    let replace = |kind: &str| format!("game.patch('a', {{ replace_with = 'b' }}, '{kind}')");
    let (font, backdrop) = (shot("a", "a", &replace("font")), shot("a", "a", &replace("backdrop")));
    assert!(font == shot("b", "a", "") && backdrop == shot("a", "b", "") && font != backdrop);
}

#[test]
fn a_reload_follows_an_edit_to_the_lender_the_parent_and_the_original() {
    let kit = [
        (
            INIT,
            "game.rule('parent', { disabled = true, on = { tick = function(ctx) ctx:add_score(10) end } })",
        ),
        ("scripts/worth.lua", "return 100"),
    ];
    let script = "local worth = require('kit:worth')
        game.rule('child', { extends = 'kit:parent', modes = { 'arena' },
            on = { tick = { wrap = function(ctx, original) original() ctx:add_score(worth) end } } })";
    let mut packs = with_kit(&kit, script);
    let mut session = start(&packs, "t:arena");
    wait(&mut session, 1);
    packs[1] = edited(&edited(&packs[1], INIT, "10", "20"), "scripts/worth.lua", "100", "300");
    session.reload(&packs).unwrap();
    wait(&mut session, 1);
    assert_eq!(session.world().score, 110 + 320);
}

#[test]
fn a_save_resumes_with_its_lender_and_its_wrappers() {
    let cli = Cli::new();
    let kit = [("scripts/pay.lua", "return function(ctx) ctx:add_score(1) end")];
    let script = "local pay = require('kit:pay')
        game.mode('again', { extends = 'base:campaign',
            on = { tick = { wrap = function(ctx, original) original() pay(ctx) end } } })";
    for files in &with_kit(&kit, script)[1..] {
        write_files(&cli.home().packs().join(&files.origin), files);
    }
    let mut window = cli.play("t:again");
    window.pass(0.2);
    let saved = window.score();
    window.quit();
    let mut window = cli.title("t:again");
    window.choose("Continue");
    assert!(saved > 0 && window.score() >= saved);
    assert_eq!(window.problems(), []);
}

#[test]
fn what_release_1_passed_over_is_still_no_error() {
    let cli = Cli::new();
    let files = [
        (INIT, "game.require_all('old:bits') game.patch('base:wide', { duration = 3 }, 'font and effects')"),
        ("scripts/old:bits/a.lua", "game.rule('a', {})"),
    ];
    assert_eq!(Scripts::load(&[base(), pack("t", &files)]).ok().unwrap().1, []);
    let strays =
        [(INIT, "-- font and effects"), ("shaders/effects/glow.wgsl", "?"), ("assets/fonts/big.ttf", "?")];
    write_files(&cli.path("t"), &pack("t", &strays));
    assert_contains(&cli.expect(0, "check t").1, "glow.wgsl:1");
    cli.expect(0, "install t");
}

#[test]
fn only_a_patch_that_affects_play_marks_a_score() {
    use crate::support::window::CHEATS;
    let is_marked = |script: &str| {
        let cli = Cli::new().with(CHEATS);
        write_files(&cli.home().packs().join("u"), &pack("u", &[(INIT, script)]));
        cli.play("arena").finish_with(1);
        std::fs::read_to_string(cli.path("home/scores.json")).unwrap().contains("\"packs\"")
    };
    assert!(!is_marked(
        "game.patch('base:wall_hit', { volume = 1 }) game.patch('base:one_hit', { name = 'Tile' })"
    ));
    assert!(is_marked("game.patch('base:drop_chance', { default = 1 })"));
}

#[test]
fn a_replay_carries_the_lender_and_the_patchers_and_verifies_without_the_rest() {
    let cli = Cli::new();
    let script = "local pay = require('kit:pay')
        for n, id in ipairs(game.list('brick')) do game.brick('b' .. n, { extends = id }) end
        local count = #game.list('brick')
        game.mode('again', { extends = 'base:campaign', on = { tick = function(ctx) pay(ctx, count) end } })";
    let mut packs = with_kit(&[("scripts/pay.lua", "return function(ctx, n) ctx:add_score(n) end")], script);
    packs.push(pack("idle", &[(INIT, "game.brick('b', {}) game.patch('base:diario/rows', { top = 70 })")]));
    packs.push(pack("lives", &[(INIT, "game.patch('base:campaign', { lives = 9 })")]));
    packs.push(pack("low", &[(INIT, "game.patch('base:shallows/sunrise', { bricks = '1' })")]));
    packs[1..].iter().for_each(|files| write_files(&cli.path(&files.origin), files));
    let all = "--pack kit --pack t --pack idle --pack lives --pack low";
    cli.expect(0, &format!("sim {all} --mode t:again --ticks 200 --record a.replay"));
    cli.expect(0, "replay a.replay --verify");
    let replay = rebote::session::Replay::open(&cli.path("a.replay")).unwrap();
    let carried: Vec<_> = replay.last_packs().into_iter().map(|files| files.origin).collect();
    assert_eq!(carried, ["base", "kit", "lives", "low", "t"]);
    assert_contains(&cli.expect(0, "check kit").0, "0 errors, 0 warnings");
}

#[test]
fn check_follows_a_borrowed_module() {
    let cli = Cli::new();
    let lib =
        "local count = 0\nreturn function(ctx) count = count + 1 ctx:popup(ctx:text('hello'), 1, 1) end";
    let mut packs = with_kit(&[("scripts/lib.lua", lib)], &rule("tick = require('kit:lib')"));
    packs[2].contents.insert("assets/locale/en.ftl".to_owned(), b"hello = Hi"[..].into());
    packs[1..].iter().for_each(|files| write_files(&cli.path(&files.origin), files));
    let (out, errors) = cli.expect(1, "check t --pack kit");
    assert_contains(&errors, "`count` changes during play");
    assert_contains(&errors, "kit/scripts/lib.lua:1");
    assert_contains(&out, "0 warnings");
}
