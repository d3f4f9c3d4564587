//! A level file's `join`, which gives it a place in a mode, and its `actors`.

use rebote::pack::Files;
use rebote::script::Scripts;

use crate::support::{Cli, assert_contains, base, first_problem, pack, start, wait, write_files};

const MODES: &str =
    "game.mode('m', { closed = true, levels = { 'a', 'z' }, on = { level_started = function(ctx)
  ctx:add_score(#ctx:definition(ctx.mode).levels)
end } })
game.mode('heir', { extends = 'm' })
game.mode('own', { extends = 'm', levels = { 'z' } })
game.mode('chosen', { closed = true, next_level = function() return 'a' end })
game.actor('kite', { required = true, on = { actor_spawned = function(ctx) ctx:add_score(100) end } })
";

/// The pack `t`, with more levels that each have a name and some lines above their bricks.
fn with_levels(levels: &[(&str, &str)]) -> Files {
    let levels = [("a", ""), ("z", "")].iter().chain(levels);
    let files: Vec<_> = levels
        .map(|(name, lines)| (format!("levels/{name}.toml"), format!("{lines}\nbricks = '1'\n")))
        .collect();
    let files = files.iter().map(|(path, text)| (path.as_str(), text.as_str()));
    pack("t", &Vec::from_iter(files.chain([("scripts/init.lua", MODES)])))
}

#[test]
fn levels_take_the_places_that_they_ask_for_and_scripts_see_them_there() {
    let own = with_levels(&[
        ("b", "join = { mode = 'm', after = 'd' }"),
        ("c", "join = { mode = 'm', before = 'a' }"),
        ("d", "join = { mode = 'm', after = 'a' }"),
        ("e", "join = { mode = 'm', after = 'a' }"),
        ("f", "join = { mode = 'm' }"),
        ("g", "join = { mode = 'm', after = 'h' }"),
        ("h", "join = { mode = 'm', after = 'g' }"),
    ]);
    let packs = [base(), own];
    let rules = Scripts::load(&packs).ok().unwrap().0.rules;
    let order = |mode| rules.progression(mode).unwrap().concat().replace("t:", "");
    assert_eq!(["t:m", "t:heir", "t:own"].map(order), ["cadbezfgh", "cadbezfgh", "z"]);
    let mut session = start(&packs, "m");
    wait(&mut session, 1);
    assert_eq!((session.world().plan.id.as_deref(), session.world().score), (Some("t:c"), 9));
}

#[test]
fn a_replay_carries_a_pack_whose_only_part_is_a_level_that_joined() {
    let cli = Cli::new();
    let level = "join = { mode = 'campaign', before = 'shallows/sunrise' }\nactors = [{ actor = 'jelly', at = [400, 300] }]\nbricks = '1'";
    write_files(&cli.path("t"), &pack("t", &[("levels/first.toml", level)]));
    assert_eq!(cli.expect(0, "check t").1.matches("warning:").count(), 0);
    cli.expect(0, "sim --pack t --mode base:campaign --ticks 200 --record game.replay");
    std::fs::remove_dir_all(cli.path("t")).unwrap();
    cli.expect(0, "replay game.replay --verify");
}

#[test]
fn check_warns_of_a_join_that_does_not_do_what_it_says() {
    let cli = Cli::new();
    let levels = [
        ("b", "join = { mode = 'chosen' }"),
        ("c", "join = { mode = 'm', after = 'gone' }"),
        ("d", "join = { mode = 'own', after = 'a' }"),
        ("z", "join = { mode = 'm', before = 'a' }"),
    ];
    write_files(&cli.path("t"), &with_levels(&levels));
    let (_, warnings) = cli.expect(0, "check t");
    for warning in [
        "`t:chosen` has no list of `levels` to join",
        "this level goes last in `t:m`: unknown level `gone`",
        "this level goes last in `t:own`: that mode does not play `t:a`",
        "a script already lists this level in `t:m`",
        "levels/c.toml:1",
    ] {
        assert_contains(&warnings, warning);
    }
}

#[test]
fn a_wrong_join_or_actor_is_an_error_on_its_line() {
    let many = format!("\nactors = [{}]", "{ actor = 'kite', at = [1, 1] },".repeat(501));
    for (lines, message) in [
        ("\njoin = { mode = 'hier' }", "unknown mode `hier`; did you mean `t:heir`?"),
        ("\njoin = { mode = 'm', after = 'a', before = 'z' }", "`after` or `before`, and not both"),
        ("\njoin = 'm'", "expected a table such as"),
        ("actors = [\n{ actor = 'kyte', at = [1, 1] }]", "actor 1: unknown actor `kyte`"),
        ("actors = [\n{ actor = 'kite', at = [1, 601] }]", "actor 1: it is outside the 800 × 600 field"),
        ("actors = [\n{ actor = 'kite', at = [nan, 1] }]", "actor 1: it is outside"),
        ("actors = [\n{ actor = 'kite', at = [1, 1], spin = inf }]", "`spin` must be from -3600 to 3600"),
        (&many, "500 actors at most"),
    ] {
        let problem = first_problem(&[base(), with_levels(&[("z", lines)])], "m");
        assert_contains(&problem.message, message);
        assert!(problem.place().contains("levels/z.toml:2"), "{problem}");
    }
}

#[test]
fn a_level_s_actors_are_spawned_as_it_starts_even_if_it_is_patched() {
    let actors = "actors = [{ actor = 'kite', at = [100, 200], velocity = [0, -120], angle = 30 }]";
    let patch = pack("u", &[("scripts/init.lua", "game.patch('t:a', { name = 'Patched' })")]);
    let mut session = start(&[base(), with_levels(&[("a", actors)]), patch], "t:m");
    wait(&mut session, 60);
    let world = session.world();
    let [kite] = &world.actors[..] else { panic!("there are {} actors", world.actors.len()) };
    assert_eq!((&*world.plan.name, world.score, kite.position.x), ("Patched", 102, 100.0));
    assert!(kite.position.y < 150.0);
}

#[test]
fn a_boss_that_a_level_places_comes_with_its_parts() {
    let level = "join = { mode = 'campaign', before = 'shallows/sunrise' }
actors = [{ actor = 'eclipse', at = [400, 200] }]
bricks = '3'";
    let mut session = start(&[base(), pack("t", &[("levels/a.toml", level)])], "base:campaign");
    wait(&mut session, 30);
    assert_eq!(session.problems(), []);
    let world = session.world();
    let bosses = world.actors.iter().filter(|actor| &*actor.kind.id == "base:eclipse").count();
    assert!(bosses == 1 && world.actors.len() > 1);
}

#[test]
fn a_level_that_joins_the_campaign_has_its_world_s_look_and_the_first_one_teaches() {
    let first = "join = { mode = 'campaign', before = 'shallows/sunrise' }\nbricks = '3'";
    let later = "join = { mode = 'campaign', after = 'foundry/furnace' }\nbricks = '3'";
    let checks = "test('worlds', function()
  for level, world in pairs({ [1] = 'Shallows', [22] = 'Foundry' }) do
    local play = start({ mode = 'base:campaign', level = level })
    play:wait(4)
    assert(play.level_id:find('^t:'))
    assert(play:shown().hud.World:find(world))
    expect(play:stat('base:drop_tier'), level == 1 and 1 or 2)
    expect(play:drawing('words') ~= nil, level == 1)
  end
end)";
    let cli = Cli::new();
    let files = [("levels/first.toml", first), ("levels/later.toml", later), ("tests/worlds.lua", checks)];
    write_files(&cli.path("t"), &pack("t", &files));
    assert_contains(&cli.expect(0, "test t").0, "worlds");
}

#[test]
fn an_edit_to_a_level_s_actors_shows_at_once() {
    let kites = |places: &[u32]| {
        let kites: Vec<_> = places.iter().map(|x| format!("{{ actor = 'kite', at = [{x}, 200] }}")).collect();
        [base(), with_levels(&[("a", &format!("actors = [{}]", kites.join(", ")))])]
    };
    let mut session = start(&kites(&[100]), "t:m");
    wait(&mut session, 1);
    let mut edit = |places: &[u32]| {
        session.reload(&kites(places)).unwrap();
        let actors = &session.world().actors;
        assert_eq!(Vec::from_iter(actors.iter().map(|kite| kite.position.x as u32)), places);
        (actors.first().map(|kite| kite.id), session.world().score / 100)
    };
    let (first, spawned) = edit(&[100]);
    assert_eq!(spawned, 1);
    assert_eq!(edit(&[100, 300]), (first, 2));
    assert_eq!(edit(&[150, 300]).1, 4);
    assert_eq!(edit(&[]), (None, 4));
}

#[test]
fn a_required_actor_can_take_the_place_of_the_last_brick_of_the_level_being_played() {
    let mut session = start(&[base(), with_levels(&[])], "t:m");
    wait(&mut session, 1);
    let mut edited = with_levels(&[]);
    let level = "actors = [{ actor = 'kite', at = [100, 200] }]\nbricks = '.'";
    edited.contents.insert("levels/a.toml".to_owned(), level.as_bytes().into());
    session.reload(&[base(), edited]).unwrap();
    assert_eq!((session.world().actors.len(), session.world().score), (1, 102));
    wait(&mut session, 300);
    assert_eq!(session.world().plan.id.as_deref(), Some("t:a"));

    let mut emptied = with_levels(&[]);
    emptied.contents.insert("levels/a.toml".to_owned(), b"bricks = '.'"[..].into());
    assert_contains(&session.reload(&[base(), emptied]).unwrap_err()[0].message, "would be required");
}
