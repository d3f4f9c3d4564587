//! Resuming a save when the packs have changed, and which packs a replay carries.

use std::path::Path;

use super::{Playback, Replay, Verdict};
use crate::pack::Files;
use crate::session::{Command, Options, Session, Snapshot};
use crate::sim::{EventKind, Input};

/// A whole game. A level ends after 100 ticks, and each tick is worth a point.
const GAME: &str = "game.brick('block', { symbol = '1' })
    game.mode('campaign', { levels = { 'a', 'b', 'c' }, stats = { level_delay = 0 } })
    game.mode('other', { closed = true, levels = { 'a' } })
    game.rule('elsewhere', { modes = { 'other' } })
    game.rule('clock', { state = { ticks = 0 }, on = { tick = function(ctx)
        ctx.state.ticks = ctx.state.ticks + 1
        ctx:add_score(1)
        if ctx.state.ticks % 100 == 0 then ctx:clear_level() end
    end } })";
const OWN_MODE: &str = "game.brick('ice') game.setting('s', { default = 1 }) game.powerup('gift', { modes = { 'own' }, duration = 'run' })
    game.mode('own', { closed = true, levels = { 'base:a' } }) game.rule('r', { modes = { 'own' } })";

fn pack(id: &str, script: &str) -> Files {
    let manifest = format!("id = '{id}'\nversion = '1.0.0'\napi = 1\n");
    let files = [("pack.toml", manifest.as_str()), ("scripts/init.lua", script)];
    let contents = files.map(|(path, text)| (path.to_owned(), text.as_bytes().into()));
    Files { origin: format!("/home/player/{id}"), contents: contents.into(), loose: false }
}

fn with(mut files: Files, path: &str, text: &str) -> Files {
    files.contents.insert(path.to_owned(), text.as_bytes().into());
    files
}

fn base(script: &str) -> Files {
    let files = with(pack("base", script), "shaders/backdrops/veils.wgsl", "");
    ["a", "b", "c"]
        .iter()
        .fold(files, |files, name| with(files, &format!("levels/{name}.toml"), "bricks = '1'"))
}

struct Played {
    session: Session,
    replay: Replay,
}

impl Played {
    fn start(packs: &[Files], options: &Options) -> Self {
        let session = Session::start(packs, options).unwrap();
        Self { replay: Replay::record(&session, packs), session }
    }

    /// Plays on, and returns the level and the score.
    fn play(&mut self, ticks: u64) -> (u32, i64) {
        (0..ticks).for_each(|_| self.replay.step(&mut self.session, &Input::NONE));
        let world = self.session.world();
        (world.level, world.score)
    }

    fn stored_replay(&mut self) -> Replay {
        Replay::from_bytes(&self.replay.catch_up(&self.session).to_bytes().unwrap(), Path::new("a")).unwrap()
    }

    fn resumed_with(mut self, packs: &[Files]) -> Self {
        let snapshot = Snapshot::from_json(&serde_json::to_vec(&self.session.snapshot().unwrap()).unwrap());
        let mut replay = self.stored_replay();
        Self { session: replay.resume_with(snapshot.unwrap(), packs).unwrap(), replay }
    }

    #[track_caller]
    fn assert_verifies(&mut self) {
        let (mut playback, mut session) = Playback::start(self.stored_replay()).unwrap();
        assert_eq!(playback.finish(&mut session), Verdict::Verified);
    }
}

fn saved_in_level_1(packs: &[Files]) -> Played {
    let mut played = Played::start(packs, &Options::default());
    assert_eq!(played.play(50), (1, 50));
    played
}

#[test]
fn a_save_finishes_its_level_under_its_own_rules_and_starts_the_next_under_todays() {
    for ending in ["clear_level", "skip_level"] {
        let old = GAME.replace("clear_level", ending);
        let new =
            with(base(&old.replace("add_score(1)", "add_score(10)")), "levels/b.toml", "bricks = '111'");
        let today = [new];
        let mut played = saved_in_level_1(&[base(&old)]).resumed_with(&today);
        assert_eq!(played.play(20), (1, 70));

        // Saving again before the level ends changes nothing.
        let mut played = played.resumed_with(&today);
        assert_eq!((played.play(29), played.session.take_rules_update()), ((1, 99), None));
        assert_eq!((played.play(1), played.session.take_rules_update()), ((2, 100), Some(Ok(Vec::new()))));
        let kinds: Vec<_> = played.session.game().events.iter().map(|event| event.kind).collect();
        assert!(kinds.contains(&EventKind::Tick) && kinds.contains(&EventKind::LevelStarted));
        assert_eq!(played.session.world().required(), 3);
        assert_eq!((played.play(100), played.session.take_rules_update()), ((3, 1_100), None));
        played.assert_verifies();
        assert!(!played.resumed_with(&today).session.has_pending_rules());
    }
}

#[test]
fn seeking_crosses_the_change_of_rules_in_both_directions() {
    let slow = GAME.replace("% 100", "% 1200");
    let today = [base(&slow.replace("add_score(1)", "add_score(10)"))];
    let mut played = saved_in_level_1(&[base(&slow)]).resumed_with(&today);
    played.play(2_450);
    let (mut playback, mut session) = Playback::start(played.stored_replay()).unwrap();
    for (tick, score) in
        [(2_410, 13_300), (1_199, 1_199), (1_201, 1_210), (10, 10), (1_200, 1_200), (1_300, 2_200)]
    {
        playback.seek(&mut session, tick).unwrap();
        assert_eq!(session.world().score, score, "tick {tick}");
    }
}

#[test]
fn the_next_level_is_the_one_that_follows_in_todays_order() {
    let today = [base(&GAME.replace("'a', 'b', 'c'", "'b', 'a', 'c'"))];
    let mut played = saved_in_level_1(&[base(GAME)]).resumed_with(&today);
    assert_eq!(played.play(50).0, 3);
    assert_eq!(played.session.world().plan.id.as_deref(), Some("base:c"));
}

#[test]
fn a_game_that_todays_rules_cannot_take_over_goes_on_under_its_own() {
    for (from, to, problem) in [
        ("game.mode('campaign'", "game.mode('renamed'", Some("unknown mode")),
        ("levels = { 'a', 'b', 'c' }", "next_level = function() error('oops') end", Some("oops")),
        ("'a', 'b', 'c'", "'a'", None),
    ] {
        let today = [base(&GAME.replace(from, to).replace("add_score(1)", "add_score(10)"))];
        let mut played = saved_in_level_1(&[base(GAME)]).resumed_with(&today);
        assert_eq!((played.play(160), played.session.problems()), ((3, 210), &[][..]));
        match (played.session.take_rules_update(), problem) {
            (Some(Err(found)), Some(wanted)) => assert!(found.message.contains(wanted), "{found}"),
            (found, wanted) => assert_eq!((found, wanted), (None, None)),
        }
        played.assert_verifies();
    }
}

#[test]
fn a_pack_of_the_game_that_is_broken_today_is_not_taken_away() {
    let bonus = "game.rule('bonus', { on = { level_started = function(ctx) ctx:add_score(1000 * (ctx.level - 1)) end } })";
    let saved = saved_in_level_1(&[base(GAME), pack("p", bonus)]);
    assert_eq!(saved.resumed_with(&[base(GAME), pack("p", "oops(")]).play(50), (2, 1_100));
}

#[test]
fn packs_that_take_no_part_can_come_go_and_be_broken() {
    let options = Options { settings: [("p:s".to_owned(), "2".to_owned())].into(), ..Options::default() };
    let needy =
        with(pack("q", ""), "pack.toml", "id = 'q'\nversion = '1.0.0'\napi = 1\n[depends]\ngone = '*'");
    let mut played = Played::start(&[base(GAME), pack("p", OWN_MODE)], &options);
    for today in [vec![base(GAME)], vec![base(GAME), needy], vec![base(GAME), pack("p", OWN_MODE)]] {
        played.play(10);
        played = played.resumed_with(&today);
        assert!(!played.session.has_pending_rules());
        assert_eq!(Vec::from_iter(played.replay.needed_packs().into_keys()), ["base"]);
        played.assert_verifies();
    }
}

#[test]
fn a_replay_carries_just_the_packs_that_take_part() {
    let uses =
        |body: &str| format!("game.rule('r', {{ on = {{ level_started = function(ctx) {body} end }} }})");
    for (script, expected) in [
        (String::new(), "base"),
        (OWN_MODE.to_owned(), "base"),
        ("game.patch('other', { lives = 9 }) game.patch('elsewhere', { priority = 1 })".to_owned(), "base"),
        ("game.patch('p:ice', { hits = 2 })".to_owned(), "base"),
        ("game.rule('r')".to_owned(), "base q"),
        ("game.powerup('up')".to_owned(), "base q"),
        ("game.action('jump', { keys = { 'j' } })".to_owned(), "base q"),
        ("game.patch('block', { hits = 2 })".to_owned(), "base q"),
        ("game.patch('clock', { modes = { 'other' } })".to_owned(), "base q"),
        ("game.patch('campaign', { include = { 'p:r' } })".to_owned(), "base p q"),
        ("game.rule('r') game.patch('p' .. ':ice', { hits = 2 })".to_owned(), "base p q"),
        (uses("ctx:add_brick(\"p:ice\", 1, 3)"), "base p q"),
        (uses("if ctx:has_pack('p') then ctx:add_score(5) end"), "base p q"),
        (uses("local id = 'p' ctx:add_score(ctx:setting(id .. ':s'))"), "base p q"),
        (
            uses("for id in pairs({ p = 1 }) do ctx:add_score(ctx:setting(('%s:s'):format(id))) end"),
            "base p q",
        ),
        (uses("local p = 'pack' ctx:add_score(#p)"), "base q"),
        ("game.setting('size', { default = 1, ranked = true })".to_owned(), "base q"),
    ] {
        let mut played =
            Played::start(&[base(GAME), pack("p", OWN_MODE), pack("q", &script)], &Options::default());
        played.play(5);
        assert_eq!(played.session.problems(), [], "{script}");
        let carried: Vec<_> =
            played.stored_replay().last_packs().into_iter().map(|pack| pack.origin).collect();
        assert_eq!(carried.join(" "), expected, "{script}");
        played.assert_verifies();
    }
}

#[test]
fn a_pack_takes_part_if_the_game_can_see_it_through_another_mode() {
    let reader = |read: &str| {
        pack(
            "q",
            &format!("game.rule('r', {{ on = {{ tick = function(ctx) ctx:add_score({read} or 0) end }} }})"),
        )
    };
    let level_for_its_mode = with(pack("q", "game.rule('r')"), "levels/a.toml", "mode = 'own'\nbricks = '1'");
    for (p, q, carried) in [
        ("game.patch('other', { lives = 9 })", reader("ctx:definition('base:other').lives"), 3),
        ("game.patch('elsewhere', { state = { n = 9 } })", reader("ctx:state_of('elsewhere').n"), 3),
        ("game.patch('other', { lives = 9 })", reader("ctx:definition('block').hits"), 2),
        (OWN_MODE, level_for_its_mode, 3),
    ] {
        let mut played = Played::start(&[base(GAME), pack("p", p), q], &Options::default());
        played.play(5);
        assert_eq!((played.session.problems(), played.replay.last_packs().len()), (&[][..], carried), "{p}");
        played.assert_verifies();
    }
}

#[test]
fn a_pack_takes_part_if_it_changes_how_the_loose_levels_are_read() {
    let importer = "game.mode('js', { levels = { 'a' }, imports = { levels_js = { legend = { ['1'] = 'block' }, cell = { 40, 20 } } } })";
    let loose = Files { origin: String::new(), contents: [].into(), loose: true };
    let packs = [
        base(&format!("{GAME} {importer}")),
        pack("p", "game.patch('js', { imports = { levels_js = { cell = { 50, 30 } } } })"),
        with(loose, "levels/levels.js", "Game.Levels = [{ bricks: ['11'] }]"),
    ];
    let mut played = Played::start(&packs, &Options::default());
    played.play(5);
    assert_eq!((played.session.problems(), played.replay.last_packs().len()), (&[][..], 3));
    played.assert_verifies();
}

#[test]
fn a_pack_that_a_command_brings_in_is_carried_through_later_edits() {
    let mut played = saved_in_level_1(&[base(GAME), pack("p", OWN_MODE)]);
    let command = Command::Grant("p:gift".to_owned());
    played.session.obey(&command).unwrap();
    played.replay.add_command(&played.session, &command);
    played.play(5);
    played.assert_verifies();

    let edited = [base(&format!("{GAME} -- edited")), pack("p", OWN_MODE)];
    played.session.reload(&edited).unwrap();
    played.replay.add_packs(&played.session, &edited);
    played.play(5);
    assert_eq!(played.session.world().effects.len(), 1);
    played.assert_verifies();
}

#[test]
fn game_started_is_sent_once_to_a_rule_that_joins_at_the_next_level() {
    let rule = "game.rule('bonus', { on = {
        game_started = function(ctx) ctx.state.points = 1000 ctx:add_score(10000) end,
        level_started = function(ctx) ctx:add_score(ctx.state.points) end,
    } })";
    let mut played = Played::start(&[base(GAME), pack("p", rule)], &Options::default());
    assert_eq!(played.play(50), (1, 11_050));
    let mut played = played.resumed_with(&[base(GAME), pack("p", rule), pack("q", rule)]);
    assert_eq!((played.play(50), played.session.problems()), ((2, 23_100), &[][..]));
    played.assert_verifies();
}

#[test]
fn loose_levels_bring_in_the_packs_whose_bricks_they_name() {
    for (level, carried) in [("bricks = '1'", 2), ("bricks = '1'\n[legend]\ni = 'ice'", 3)] {
        let loose = with(
            Files { origin: "/home/player".to_owned(), contents: [].into(), loose: true },
            "levels/a.toml",
            level,
        );
        let mut played = Played::start(&[base(GAME), pack("p", OWN_MODE), loose], &Options::default());
        assert_eq!(played.replay.last_packs().len(), carried);
        assert!(played.replay.last_packs().iter().any(|pack| pack.loose && pack.origin.is_empty()));
        played.assert_verifies();
    }
}

#[test]
fn a_replay_has_no_music_and_no_local_path() {
    let script =
        "game.rule('r', { on = { tick = function(ctx) ctx:music('theme') assert(ctx.tick < 3) end } })";
    let packs =
        |music: &str| [base(GAME), with(pack("p", script), "assets/music/theme.ogg", music), pack("q", "(")];
    let mut played = saved_in_level_1(&packs("la la la"));
    let replay = played.stored_replay();
    assert!(replay.last_packs()[1].contents["assets/music/theme.ogg"].is_empty());
    let places: Vec<_> = replay.end.errors.iter().filter_map(|error| error.split(':').next()).collect();
    assert_eq!(places, ["q/scripts/init.lua", "p/scripts/init.lua"]);
    assert!(!serde_json::to_string(&replay).unwrap().contains("home"));
    played.assert_verifies();
    assert!(!played.resumed_with(&packs("another tune")).session.has_pending_rules());
}

#[test]
fn release_1s_base_is_recognised_and_an_edited_one_is_not() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1/boss.save");
    let mut save = zip::ZipArchive::new(std::fs::File::open(&fixture).unwrap()).unwrap();
    let mut bytes = Vec::new();
    std::io::copy(&mut save.by_name("player-1.replay").unwrap(), &mut bytes).unwrap();
    let released = Replay::from_bytes(&bytes, &fixture).unwrap().last_packs().remove(0);
    assert!(released.is_released_base() && crate::pack::Source::Embedded.read().unwrap().is_released_base());
    assert!(!with(released, "scripts/init.lua", "").is_released_base());
}
