//! What `check` warns of, and what it leaves alone. Each test gives the whole list, so a false warning fails it too.

use crate::support::{Cli, assert_contains, pack, write_files};

/// `expected` has the place and a part of the message of each warning, in order.
#[track_caller]
fn assert_found(cli: &Cli, command: &str, expected: &[(&str, &str)]) {
    let findings = cli.json(0, command).remove(0);
    let problems = findings["problems"].as_array().unwrap();
    let place = |problem: &serde_json::Value| {
        let file = problem["file"].as_str().unwrap().rsplit('/').next().unwrap();
        problem["line"].as_u64().map_or(file.to_owned(), |line| format!("{file}:{line}"))
    };
    let places: Vec<_> = problems.iter().map(place).collect();
    assert_eq!(places, expected.iter().map(|(place, _)| *place).collect::<Vec<_>>(), "{problems:#?}");
    for (problem, (_, part)) in problems.iter().zip(expected) {
        assert_eq!(problem["severity"], "warning");
        assert_contains(problem["message"].as_str().unwrap(), part);
    }
}

#[track_caller]
fn assert_warnings(files: &[(&str, &str)], expected: &[(&str, &str)]) {
    let cli = Cli::new();
    write_files(&cli.path("t"), &pack("t", files));
    assert_found(&cli, "check t --json", expected);
}

fn level(data: &str) -> String {
    format!("bricks = '1'\n[data]\n{data}")
}

#[test]
fn a_loose_level_is_held_to_the_keys_of_base() {
    let cli = Cli::new();
    std::fs::create_dir(cli.path("set")).unwrap();
    for (name, data) in [
        ("a", "enemy = 'jely'\nparr = 4\npar = 'fast'\nspeed = 9\ntop = 3\nworld = 'grov'"),
        ("b", "boss = 'yes'\nenemy = ['moth', 'exit_door']\nlives = 5\nmusic = 'rfit'\nswarm = ['red']"),
        ("c", "enemy = ['jelly', 'base:cog']\npar = 4\ndarkness = 0.5\nboss = true\nmusic = 'rift'"),
    ] {
        std::fs::write(cli.path(&format!("set/{name}.toml")), level(data)).unwrap();
    }
    let expected = [
        ("a.toml:3", "`enemy` cannot be \"jely\"; did you mean `jelly`?"),
        ("a.toml:5", "`par` must be a number from 1 up, not \"fast\""),
        ("a.toml:4", "no script reads `parr` from a level's data; did you mean `par`?"),
        ("a.toml:6", "`speed` must be a number from -4 to 4, not 9"),
        ("a.toml:7", "move it above the first heading"),
        ("a.toml:8", "did you mean `grove`?"),
        ("b.toml:3", "`boss` must be true or false"),
        ("b.toml:4", "`base:exit_door` does not have `enemy = true`"),
        ("b.toml:5", "no script reads `lives`"),
        ("b.toml:6", "unknown track `rfit`; did you mean `base:rift`?"),
        ("b.toml:7", "a colour like"),
    ];
    assert_found(&cli, "check set --json", &expected);
}

#[test]
fn a_packs_own_keys_are_known_from_its_scripts_and_its_declarations() {
    let script = "game.patch('campaign', { levels = { append = { 'a', 'b' } } })
        game.actor('bat', { data = { enemy = true } })
        game.actor('owl', { data = { enmey = true, for_another_pack = 1 } })
        game.level_key('tide', { holds = 'string', choices = { 'high', 'low' } })
        game.rule('r', { on = { level_started = function(ctx)
          ctx:add_score((ctx.level_data.wind or 0) + (ctx.level_data['speed'] or 0))
          if ctx.level_data.guard and not ctx:grid('prizes') then ctx:spawn_actor(ctx.level_data.guard) end
        end } })";
    let a =
        level("wind = 1\nspeed = 300\ntide = 'low'\nenemy = 't:bat'\nguard = 'bat'\n[grids]\nprizes = 'x'");
    let b = level("enemy = 'bat'\nguard = 'batt'\ntide = 'middling'\nwnd = 1\n[grids]\nprises = 'x'");
    assert_warnings(
        &[("scripts/init.lua", script), ("levels/a.toml", &a), ("levels/b.toml", &b)],
        &[
            ("b.toml:4", "init.lua:7: ctx:spawn_actor: unknown actor `batt`; did you mean `t:bat`?"),
            ("b.toml:3", "did you mean `t:bat`?"),
            ("b.toml:5", "the choices are `high` and `low`"),
            ("b.toml:6", "no script reads `wnd` from a level's data; did you mean `wind`?"),
            ("b.toml:8", "no script reads the grid `prises`; did you mean `prizes`?"),
            ("init.lua:3", "no script reads `enmey` from a definition's data; did you mean `enemy`?"),
        ],
    );
}

#[test]
fn a_name_that_a_script_may_work_out_gets_no_warning() {
    let script = "game.mode('m', { closed = true, next_level = function(ctx, cleared)
          local data = ctx.level_data
          ctx:hud(ctx:text('wave-' .. cleared % 1), data.depth or data['size_' .. cleared] or 0)
          ctx:sound(('beep%d'):format(1))
          return cleared == 0 and 'start' or cleared == 1 and ('cave%02d'):format(cleared) or nil
        end })
        game.sound('beep1', { tones = { { pitch = 440, length = 0.1 } } })";
    assert_warnings(
        &[
            ("scripts/init.lua", script),
            ("levels/start.toml", &level("depth = 1\nsize_1 = 2\ndepht = 3")),
            ("levels/cave01.toml", "bricks = '1'"),
            ("levels/lost.toml", "bricks = '1'"),
            ("assets/locale/en.ftl", "wave-0 = Wave\nspare = Spare"),
        ],
        &[
            ("start.toml:5", "did you mean `depth`?"),
            ("lost.toml:1", "no mode plays this level; return \"lost\" from the `next_level` of `t:m`"),
            ("en.ftl:2", "nothing uses the message `spare`"),
        ],
    );
}

#[test]
fn a_message_that_a_pack_has_in_english_translates_no_other_pack() {
    assert_warnings(
        &[("assets/locale/en.ftl", "ui-play = Go")],
        &[("en.ftl:1", "does not override that of `base`")],
    );
}

#[test]
fn things_that_nothing_uses_and_that_override_nothing() {
    let script = "local TONE = { tones = { { pitch = 440, length = 0.1 } } }
        game.sound('paddle_hit', TONE)
        game.sound('zap', TONE)
        game.sound('crack', TONE) game.sound('ping', TONE) game.sound('hum', TONE)
        game.track('march', { tempo = 90, parts = { { notes = 'C3' } } })
        game.patch('wide', { duration = 3 })
        game.brick('ice', { hit_sound = 'crack' })
        game.setting('pace', { default = 'slow', choices = { 'slow' } })
        game.rule('r', { on = { level_started = function(ctx)
          ctx:sound('ping') ctx:music('hum') ctx:banner(ctx:text('hello'))
        end } })";
    let spanish = "ice = Hielo\n  .description = Frío\n  .descripton = Frío\nwide = Ancho\n  .description = Más\n\
        ui-play = Jugar\nhelo = Hola\nhello = Hola, { who }\nwho = tú\npace = Ritmo\n  .slow = Lento\n\
        level-a = A\nlevel-b = B\npack-description = Algo";
    assert_warnings(
        &[("scripts/init.lua", script), ("levels/a.toml", "bricks = '1'"), ("assets/locale/es.ftl", spanish)],
        &[
            ("a.toml:1", "no mode plays this level; add it to one, as in `game.patch(\"base:campaign\""),
            ("es.ftl:3", "`ice.descripton`; did you mean `ice.description`?"),
            ("es.ftl:7", "did you mean `hello`?"),
            ("es.ftl:13", "did you mean `level-a`?"),
            ("init.lua:2", "only in the pack's own modes"),
            ("init.lua:3", "it does not override `base:zap`"),
            ("init.lua:5", "nothing uses the track `march`"),
        ],
    );
}

#[test]
fn a_sound_file_is_used_if_it_is_named_after_an_event_of_the_packs_mode() {
    let cli = Cli::new();
    let script = "game.mode('m', { closed = true, levels = { 'a' } })";
    let mut files = pack(
        "t",
        &[("scripts/init.lua", script), ("levels/a.toml", "bricks = '1'"), ("levels/b.toml", "bricks = '1'")],
    );
    let example =
        |path| std::fs::read(format!("{}/examples/packs/swarm/assets/{path}", crate::support::ROOT)).unwrap();
    for name in ["paddle_hit", "wall_hti"] {
        files.contents.insert(format!("assets/sounds/{name}.wav"), example("sounds/blast.wav").into());
    }
    files.contents.insert("assets/sprites/ship.png".to_owned(), example("sprites/ship.png").into());
    write_files(&cli.path("t"), &files);
    let expected = [
        ("b.toml:1", "add \"b\" to the `levels` of `t:m`"),
        ("wall_hti.wav", "did you mean `wall_hit`?"),
        ("ship.png", "nothing uses the sprite `ship`"),
    ];
    assert_found(&cli, "check t --json", &expected);
}

#[test]
fn writes_that_change_nothing() {
    let script = "local function mend(_, hit) hit.hits_left = 3 end
        local function own(event) event.x = 1 end
        game.rule('r', { timers = { t = function(_, event) event.x = 1 end }, on = { tick = function(ctx, e) e.points = 0 end,
          brick_hit = function(ctx, e)
            if ctx.score < 0 then e.hits_left = 1 end
            if ctx.score < 0 then e.points, e['x'] = 1, 2 print(e.pionts) end
            mend(ctx, e) own({ x = e.x, y = e.y }) -- e.row = 1
            local same, text = e.hits_left == 1, 'e.row = 1'
            for _, e in ipairs({ {} }) do e.x = 1 end
          end,
          paddle_hit = function(ctx, event)
            local ball = ctx:ball(event.ball)
            if ball then ball.speed = ball.speed * 2 end
            ctx:paddle().width = 200
            for _, each in ipairs(ctx:all_bricks(nil, 1)) do each.color = '#ffffff' end
            ctx.level_data.seen = true
            local place = ctx:paddle() place.y = place.y - 9 ctx:ring(place.x, place.y, 9)
            local kept = ctx:paddle() kept.x = 1 ctx.state.kept = kept
          end,
          blast = function(_, event) event.data.x = 1 event.data = nil end } })";
    assert_warnings(
        &[("scripts/init.lua", script)],
        &[
            ("init.lua:1", "`hit.hits_left` is read-only"),
            ("init.lua:5", "`sparks`, `shake` and `pitch`, and the brick with `ctx:set_brick`"),
            ("init.lua:6", "`e.x` is read-only"),
            ("init.lua:6", "`brick_hit` has no field `pionts`; did you mean `points`?"),
            ("init.lua:20", "`event.data` is read-only"),
            ("init.lua:13", "only the copy that `ctx:ball` gave, so it has no effect; use `ctx:set_ball`"),
            ("init.lua:14", "`paddle_width`"),
            ("init.lua:15", "use `ctx:set_brick`"),
            ("init.lua:16", "keep the value in `ctx.level_state`"),
        ],
    );
}

#[test]
fn a_script_that_is_not_lua_at_all_is_only_reported_as_never_run() {
    let broken =
        "end ) ] until ctx:ball( function local x = ctx:paddle() x.y, é = [==[ 'é\\ \n game.sound(\"";
    // The long ones would take hours if each bracket or function were searched to the end of the file.
    for broken in [broken, &"[[".repeat(1 << 20), &("function ".repeat(100_000) + &"end ".repeat(100_000))] {
        let files = [("scripts/init.lua", ""), ("scripts/broken.lua", broken)];
        assert_warnings(&files, &[("broken.lua", "nothing requires this script")]);
    }
}
