//! Levels with groups of bricks: their files, their edits, and the games that are played on them.

use std::fs;

use rebote::pack::{Files, SourceText, cells_of};
use rebote::script::Scripts;
use rebote::session::{Command, Session, Skill, Snapshot};
use serde_json::{Value, json};

use crate::level_sets::loose;
use crate::support::{
    Cli, LAUNCH, arena, assert_contains, base, bot_plays, edited, first_problem, rule, run, scripted, start,
    wait,
};

const WHEEL: &str = r#"name = "Wheel"

[[groups]]
at = [400, 220]
spin = 20                                  # degrees a second; a group can also follow a `path`
bricks = [
  { brick = "one_hit", at = [0, -90], size = [40, 16], ring = 12 },  # 12 copies, turned about the group's centre
  { brick = "two_hit", at = [0, 0], collider = { shape = "circle", radius = 14 } },
]
"#;

const FERRY: &str = r#"
[[groups]]
name = "ferry"
at = [100, 60]
path = { points = [[0, 0], [600, 0]], speed = 100, mode = "to_and_fro" }
bricks = [{ brick = "three_hit", hits = 5, bounce = 1.2 }]

[[groups.groups]]
spin = -90
bricks = [{ brick = "one_hit", at = [0, -35], collider = { shape = "arc", radius = 35, thickness = 6, span = 80 } }]
"#;

fn level(text: &str) -> [Files; 2] {
    [base(), loose("a.toml", text)]
}

#[track_caller]
fn lua(session: &mut Session, code: &str) -> String {
    session.obey(&Command::Lua(code.to_owned())).unwrap()
}

/// Each brick's handle, hits left and centre.
fn bricks(session: &Session) -> Vec<(u64, Option<u32>, [i64; 2])> {
    let bricks = &session.world().bricks;
    let center = |brick| (bricks.rect(brick).center() * 1e3).round().as_i64vec2().to_array();
    let mut all: Vec<_> = bricks.all().iter().map(|it| (it.id, bricks.hits_left(it), center(it))).collect();
    all.sort();
    all
}

#[test]
fn check_counts_the_bricks_of_groups_and_convert_keeps_them() {
    let (cli, text) = (Cli::new(), format!("bricks = '11'\n{WHEEL}{FERRY}"));
    fs::write(cli.path("a.toml"), &text).unwrap();
    let report = cli.json(0, "check a.toml --json");
    assert_eq!(report[0]["levels"], json!([{ "name": "Wheel", "bricks": 17, "required": 17 }]));
    cli.expect(0, "convert a.toml --out b.toml");
    assert_eq!(fs::read_to_string(cli.path("b.toml")).unwrap(), text);
}

#[test]
fn a_mistake_in_a_group_has_its_line_and_its_cause() {
    let (scripts, _) = Scripts::load(&[base()]).ok().unwrap();
    let text = format!("{WHEEL}{FERRY}");
    let nested =
        (3..=9).map(|depth| format!("[[{}]]\n", vec!["groups"; depth].join("."))).collect::<String>();
    let rings = "{ brick = 'one_hit', ring = 1000 },".repeat(10);
    for (from, to, line, cause) in [
        ("spin = 20 ", "spin = 2000", 5, "group 1: `spin` must be from -1440 to 1440, not 2000"),
        ("spin = 20 ", "spin = nan", 5, "`spin` must be from"),
        ("spin = 20 ", "spim = 20", 5, "did you mean `spin`"),
        ("at = [400, 220]", "at = [400, 220, 1]", 4, "two numbers"),
        ("[[groups]]\nat", "[groups]\nat", 11, "duplicate key"),
        ("\"two_hit\"", "\"two_hits\"", 8, "group 1, brick 2: "),
        ("ring = 12", "ring = 1.5", 7, "`ring` must be a whole number from 1 to 1000, not 1.5"),
        ("[40, 16]", "[40, 0]", 7, "`size` must be from 1 to 8192, not 0"),
        ("radius = 14", "corner = 14", 8, "a circle collider has no `corner`"),
        ("at = [0, 0], ", "at = [700, 220], ", 8, "this `base:two_hit` never comes into the 800 × 600 field"),
        ("speed = 100, ", "", 14, "group 2: a path needs either a `speed` or a `period`"),
        ("speed = 100", "period = 0", 14, "must be at least 0.24 seconds"),
        ("[600, 0]", "[0, 0]", 14, "must not all be the same"),
        ("[600, 0]", "[600]", 14, "point 2 of the path"),
        ("path = {", "path = [[0, 0], [9, 9]] # {", 14, "expected a table such as { points = "),
        ("hits = 5", "hits = 0", 15, "`hits` must be a whole number from 1"),
        ("spin = -90", "name = 'ferry'", 18, "group 2, group 1: an earlier group is called \"ferry\" too"),
        ("spin = -90\n", &nested, 24, "groups can nest 8 deep at most"),
        ("{ brick = \"three_hit\"", &format!("{rings} {{ brick = 'one_hit'"), 15, "10000 bricks in all"),
        ("[{ brick = \"three_hit\", hits = 5, bounce = 1.2 }]", "'111'", 15, "own grid goes above"),
    ] {
        assert!(text.contains(from), "{from}");
        // A brick that spins could come into the field from further away.
        let text = text.replacen(from, to, 1).replace("spin = 20 ", "spin = 0");
        let source = SourceText { file: "a.toml".to_owned(), text };
        let level = scripts.rules.read_level(&"base:a".into(), source);
        let problem = level.and_then(|level| level.check_fit([800.0, 600.0].into())).unwrap_err();
        assert_contains(&problem.message, cause);
        assert_eq!(problem.line, Some(line), "{cause}");
    }
}

#[test]
fn a_scripts_mistakes_and_limits_are_named() {
    for (code, cause) in [
        ("ctx:spawn_group({ path = { radius = 5 } })", "either a `speed` or a `period`"),
        ("ctx:spawn_group({ path = true })", "can be false, but not true"),
        ("ctx:spawn_brick('base:one_hit', { x = 1, row = 1 })", "not both"),
        ("for _ = 0, 1000 do ctx:spawn_group() end", "too many groups: the limit is 1000"),
        ("local g for _ = 1, 9 do g = ctx:spawn_group({}, {}, g) end", "inside one another: the limit is 8"),
        (
            "for _ = 0, 10 do ctx:spawn_group({}, { { brick = 'base:one_hit', ring = 1000 } }) end",
            "too many bricks off the grid: the limit is 10000",
        ),
        (
            "local g = ctx:spawn_group({}, { { brick = 'base:one_hit', ring = 1000 } })
             for x = 1, 1e6 do ctx:set_group(g, { x = x % 9 }) end",
            "over budget",
        ),
    ] {
        let problem = first_problem(&scripted(&rule(&format!("tick = function(ctx) {code} end"))), "t:arena");
        assert_contains(&problem.message, cause);
    }
    let endless =
        "game.mode('arena', { next_level = function() local g = {} g.groups = { g } return g end })";
    assert_contains(&first_problem(&scripted(endless), "t:arena").message, "does one hold itself?");
}

#[test]
fn an_edit_keeps_damage_and_broken_bricks_and_the_motion_goes_on() {
    let text = format!("{WHEEL}{FERRY}");
    let mut session = start(&level(&text), "campaign");
    wait(&mut session, 100);
    lua(&mut session, "ctx:break_brick(ctx:group_bricks(ctx:all_groups()[1].id)[1].id)");
    lua(&mut session, "ctx:damage_brick(ctx:group_bricks('ferry')[1].id, 2)");
    let (before, hash) = (bricks(&session), session.hash());
    session.reload(&level(&text)).unwrap();
    assert_eq!(session.hash(), hash);

    let first = "[[groups]]\nat = [60, 400]\nbricks = [{ brick = 'one_hit' }]\n\n[[groups]]\nat = [400, 220]";
    let text = text
        .replace("[[groups]]\nat = [400, 220]", first)
        .replace("spin = 20", "spin = -300")
        .replace("speed = 100", "period = 2")
        .replace("radius = 14", "radius = 20");
    session.reload(&level(&text)).unwrap();
    let after = bricks(&session);
    assert_eq!((&after[..before.len()], after.len()), (&before[..], before.len() + 1));
    assert_eq!(lua(&mut session, "ctx:all_bricks('two_hit')[1].width"), "40.0");

    // Of a ring of 24, every other brick is where one of the 12 was.
    session.reload(&level(&text.replace("ring = 12", "ring = 24").replace("hits = 5", "hits = 2"))).unwrap();
    assert_eq!(bricks(&session).len(), after.len() + 12);
    assert_eq!(lua(&mut session, "ctx:group_bricks('ferry')[1].hits_left"), "1");
    session.reload(&level(WHEEL)).unwrap();
    assert_eq!((bricks(&session).len(), lua(&mut session, "#ctx:all_groups()")), (12, "1".to_owned()));
}

#[test]
fn an_edit_finds_the_bricks_that_have_turned_into_actors() {
    let text = format!(
        "{WHEEL}[[groups]]\nat = [200, 400]\nbricks = [{{ brick = 'portal_a', at = [50, 0], ring = 2 }},
        {{ brick = 'shutter_b', at = [0, -60] }}, {{ brick = 'moving', at = [0, 60] }}]\n[data]\nbeat = 1.5"
    );
    let mut session = start(&level(&text), "campaign");
    let counts = |session: &Session| (session.world().actors.len(), session.world().bricks.all().len() - 13);
    session.reload(&level(&text.replace("ring = 2", "ring = 3"))).unwrap();
    assert_eq!(counts(&session), (5, 0));
    wait(&mut session, 200);
    assert_eq!(counts(&session), (4, 1));
    session
        .reload(&level(&text.replace("'shutter_b'", "'portal_b'").replace("'moving'", "'one_hit'")))
        .unwrap();
    assert_eq!(counts(&session), (3, 1));
}

#[test]
fn painting_a_grid_on_a_level_of_groups_keeps_them_as_they_were_written() {
    let (scripts, _) = Scripts::load(&[base()]).ok().unwrap();
    let read = |text: &str| {
        let source = SourceText { file: "a.toml".to_owned(), text: text.to_owned() };
        scripts.rules.read_level(&"base:a".into(), source).unwrap()
    };
    let (level, field) = (read(&format!("{WHEEL}{FERRY}")), [800.0, 600.0].into());
    let mut cells = cells_of(&level.plan);
    assert_eq!(scripts.rules.redraw_level(&level, &cells, field).unwrap(), level.to_toml());
    cells.insert((2, 3), ("base:explosive".into(), None));
    let text = scripts.rules.redraw_level(&level, &cells, field).unwrap();
    assert_contains(&text, &format!("{}{FERRY}", WHEEL.split_once('\n').unwrap().1));
    let painted = read(&text).plan;
    assert_eq!((cells_of(&painted), painted.layout(field)), (cells, level.plan.layout(field)));
    assert_eq!(painted.groups, level.plan.groups);
}

#[test]
fn a_kind_with_a_collider_keeps_its_cell_and_is_hit_as_its_shape() {
    let packs = scripted(
        "game.brick('peg', { unbreakable = true, required = true, collider = { shape = 'circle' } })
        game.mode('arena', { closed = true, stats = { floor = 1, auto_serve = 0 }, next_level = function()
            return { left = 0, top = 100, cell = { 60, 20 }, gap = 2, bricks = 'ooo', legend = { o = 'peg' } }
        end })",
    );
    let mut session = start(&packs, "t:arena");
    let passes_between = |session: &mut Session| {
        let ball = lua(session, "ctx:spawn_ball{ x = 59, y = 150 }");
        wait(session, 30);
        lua(session, &format!("ctx:ball({ball}).y < 100")) == "true"
    };
    assert_eq!(lua(&mut session, "ctx:brick_at(2, 1).shape"), "\"circle\"");
    assert!(passes_between(&mut session));
    let boxes = edited(&packs[1], "scripts/init.lua", ", collider = { shape = 'circle' }", "");
    session.reload(&[base(), boxes]).unwrap();
    assert!(!passes_between(&mut session));
}

#[test]
fn a_restored_game_goes_on_the_same_and_an_impossible_one_is_refused() {
    let packs = level(&format!("bricks = '1111'\n{WHEEL}{FERRY}"));
    let (mut straight, mut restored) = (start(&packs, "campaign"), start(&packs, "campaign"));
    bot_plays(&mut straight, Skill::Expert, 300);
    lua(&mut straight, "ctx:set_brick(ctx:brick_at(1, 1).id, { x = 300, hits = 7, angle = 5 })");
    lua(&mut straight, "ctx:set_group('ferry', { y = 62, spin = 7 })");
    let stored = serde_json::to_value(straight.snapshot().unwrap()).unwrap();
    restored.restore(serde_json::from_value(stored.clone()).unwrap()).unwrap();
    for _ in 0..300 {
        assert_eq!(restored.hash(), straight.hash());
        [&mut straight, &mut restored].into_iter().for_each(|session| run(session, 1, LAUNCH));
    }
    lua(&mut restored, "ctx:set_group('ferry', { spin = 8 })");
    assert_ne!(restored.hash(), straight.hash());

    for (pointer, value) in [
        ("/world/bricks/groups/0/motion/spin", json!(1e9)),
        ("/world/bricks/groups/0/parent", json!(1)),
        ("/world/bricks/groups/1/motion/path/speed", Value::Null),
        ("/world/bricks/bodies/0/placement/at", json!([1e300, 0])),
        ("/world/bricks/bodies/0/placement/group", json!(99_999)),
        ("/world/plan/groups/0/parent", json!(0)),
    ] {
        let mut broken = stored.clone();
        *broken.pointer_mut(pointer).unwrap() = value;
        let is_refused =
            serde_json::from_value::<Snapshot>(broken).map_or(true, |it| restored.restore(it).is_err());
        assert!(is_refused, "{pointer}");
    }
}

#[test]
fn moving_bricks_allocate_nothing_and_never_drift() {
    let mut session = arena(
        "game.brick('peg', { unbreakable = true, required = true, collider = { shape = 'circle', radius = 3 } })
        game.mode('arena', { closed = true, stats = { floor = 1 }, next_level = function()
            local pegs = { { brick = 'peg', at = { 0, -50 }, ring = 6 }, { brick = 'base:one_hit', ring = 2 } }
            local arm = { at = { 150, 0 }, spin = -72, bricks = pegs }
            return { groups = { { at = { 400, 260 }, spin = 36, path = { radius = 30, period = 5 }, groups = { arm } } } }
        end })",
    );
    let pegs = |session: &Session| {
        let bricks = &session.world().bricks;
        let mut pegs: Vec<_> = bricks.all().iter().filter(|it| bricks.hits_left(it).is_none()).collect();
        pegs.sort_by_key(|peg| peg.id);
        pegs.into_iter().map(|peg| bricks.rect(peg)).collect::<Vec<_>>()
    };
    let at_first = pegs(&session);
    run(&mut session, 1200, LAUNCH);
    let counted = allocation_counter::measure(|| (0..12_000).for_each(|_| session.step(&LAUNCH)));
    assert_eq!((counted.count_total, pegs(&session)), (0, at_first));
}

#[test]
fn a_bot_clears_a_level_of_groups() {
    let cli = Cli::new();
    fs::write(cli.path("a.toml"), format!("{WHEEL}{FERRY}")).unwrap();
    let report = cli.json(0, "sim --levels a.toml --bot expert --ticks 30000 --json");
    assert_eq!(report[0]["levels_cleared"], 1, "{}", report[0]);
}

#[test]
fn every_brick_and_power_up_of_base_copes_with_groups() {
    let (scripts, _) = Scripts::load(&[base()]).ok().unwrap();
    let ids = || scripts.rules.definitions.iter().map(|definition| &definition.id);
    let kinds = ids().filter(|id| scripts.rules.brick(id).is_some()).zip(0..);
    let bricks: String = kinds
        .map(|(id, n)| format!("{{ brick = '{id}', at = [{}, {}] }},", n % 10 * 50 - 225, n / 10 * 30 - 90))
        .collect();
    for (mode, spin) in [("campaign", 10), ("campaign", 0), ("lbreakout", 10), ("diario", 10)] {
        let text = format!("[[groups]]\nat = [400, 200]\nspin = {spin}\nbricks = [{bricks}]");
        let mut session = start(&level(&text), mode);
        lua(&mut session, "ctx:set_modifier('auto_clear', { mul = 0 })");
        bot_plays(&mut session, Skill::Expert, 60);
        let powerups = ids().filter(|id| scripts.rules.powerup(id).is_some() && !id.contains("skip"));
        for id in powerups.filter(|id| mode == "campaign" && !id.contains("lb_")) {
            lua(&mut session, &format!("ctx:grant('{id}')"));
        }
        bot_plays(&mut session, Skill::Expert, 240);
        lua(&mut session, "for _, brick in ipairs(ctx:all_bricks()) do ctx:damage_brick(brick.id, 99) end");
        bot_plays(&mut session, Skill::Expert, 120);
    }
}
