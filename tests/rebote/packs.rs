//! Load order, zips, and the commands that create, check, install and remove a pack.

use std::fs;
use std::io::Write;
use std::path::Path;

use rebote::pack::{Files, Source, load_order};
use serde_json::json;
use zip::write::SimpleFileOptions;

use crate::support::{Cli, ROOT, assert_contains, base, manifest, pack, start, write_files};

fn related(id: &str, relations: &str) -> Files {
    pack(id, &[("pack.toml", &(manifest(id) + relations))])
}

/// The ids that load after `base`, and the problems.
fn order(packs: &[Files]) -> (String, Vec<String>) {
    let (loaded, problems) = load_order(&[packs, &[base()]].concat());
    assert_eq!(loaded[0].id(), "base");
    (loaded[1..].iter().map(|pack| pack.id()).collect(), problems.iter().map(ToString::to_string).collect())
}

#[test]
fn packs_load_after_what_they_depend_on_and_otherwise_by_id() {
    let mut packs = [
        related("a", "[depends]\nc = '^1'"),
        related("b", "[optional]\nd = '*'\nz = '*'"),
        related("c", ""),
        related("d", ""),
    ];
    for _ in 0..4 {
        packs.rotate_left(1);
        assert_eq!(order(&packs), ("cadb".to_owned(), Vec::new()));
    }
}

#[test]
fn a_pack_that_cannot_load_names_those_involved_and_the_others_still_load() {
    for (packs, loaded, problems) in [
        (
            vec![related("a", "[depends]\nx = '1'"), related("b", "[depends]\na = '*'")],
            "z",
            vec![
                "a/pack.toml:5: pack `a` needs `x` ^1, which is not loaded",
                "b/pack.toml:5: pack `b` needs `a` *, which is not loaded",
            ],
        ),
        (
            vec![related("a", "[depends]\nz = '>=2'")],
            "z",
            vec!["a/pack.toml:5: pack `a` needs `z` >=2, but found version 1.0.0"],
        ),
        (
            vec![related("a", "[optional]\nz = '2'")],
            "z",
            vec!["a/pack.toml:5: pack `a` needs `z` ^2, but found version 1.0.0"],
        ),
        (
            vec![related("a", "[conflicts]\nz = '*'"), related("b", "[conflicts]\nz = '<1'")],
            "bz",
            vec!["a/pack.toml:5: pack `a` conflicts with `z` 1.0.0"],
        ),
        (
            vec![
                related("a", "[depends]\nb = '*'"),
                related("b", "[depends]\na = '*'"),
                related("c", "[optional]\na = '*'"),
            ],
            "cz",
            vec![
                "a/pack.toml:5: pack `a` is in a cycle of dependencies: a → b → a",
                "b/pack.toml:5: pack `b` is in a cycle of dependencies: b → a → b",
            ],
        ),
        (
            vec![Files { origin: "copy".to_owned(), ..related("z", "") }],
            "z",
            vec!["z/pack.toml:1: the id `z` is taken by copy/pack.toml"],
        ),
        (
            vec![related("a", "verison = 2")],
            "z",
            vec!["a/pack.toml:4:1: unknown field `verison`; did you mean `version`?"],
        ),
        (
            vec![pack("a", &[("pack.toml", "id = 'a'\nversion = '1.0.0'\napi = 9")])],
            "z",
            vec!["a/pack.toml:3: pack `a` needs API 9, and this Rebote has API 1"],
        ),
    ] {
        let found = order(&[packs, vec![related("z", "")]].concat());
        assert_eq!((found.0.as_str(), found.1), (loaded, problems.into_iter().map(str::to_owned).collect()));
    }
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let saved = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let script = saved(
        "-- one\ngame.rule('r', { on = { level_started = function(ctx) ctx:add_score(#[[a\nb]]) end } })",
    );
    let session = start(
        &[base(), pack("t", &[("pack.toml", &saved(&manifest("t"))), ("scripts/init.lua", &script)])],
        "campaign",
    );
    assert_eq!(session.world().score, 3);
}

#[test]
fn a_name_in_the_wrong_case_fails_everywhere_with_the_right_one() {
    for (files, message) in [
        (&[("Scripts/init.lua", "")][..], "the name must start `scripts/`"),
        (&[("assets/Sprites/a.png", "")], "the name must start `assets/sprites/`"),
        (&[("scripts/Init.lua", "")], "rename it to `init.lua`"),
        (&[("scripts/init.lua", "require('Ice')"), ("scripts/ice.lua", "")], "did you mean `ice`?"),
        (
            &[
                ("scripts/init.lua", "game.mode('m', { levels = { 'one' } })"),
                ("levels/One.toml", "bricks = '1'"),
            ],
            "did you mean `t:One`?",
        ),
        (&[("levels/a.toml", ""), ("levels/A.toml", "")], "only in letter case"),
    ] {
        assert_contains(
            &crate::support::first_problem(&[base(), pack("t", files)], "campaign").message,
            message,
        );
    }
}

fn write_zip(path: &Path, entries: &[(&str, &[u8])]) {
    let mut zip = zip::ZipWriter::new(fs::File::create(path).unwrap());
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
}

#[test]
fn a_zip_reads_the_same_however_it_was_made() {
    let (cli, manifest) = (Cli::new(), manifest("t"));
    for (top, separator) in [("", "/"), ("My Pack/", "/"), ("t\\", "\\"), ("./", "/")] {
        let names = [
            format!("{top}pack.toml"),
            format!("{top}scripts{separator}init.lua"),
            format!("{top}scripts{separator}.DS_Store"),
        ];
        let litter = ("__MACOSX/pack.toml", &b"\0\x05"[..]);
        write_zip(
            &cli.path("t.zip"),
            &[litter, (&names[0], manifest.as_bytes()), (&names[1], b"-- hi"), (&names[2], b"\0")],
        );
        assert_eq!(
            Source::at(&cli.path("t.zip")).read().unwrap().contents,
            pack("t", &[("scripts/init.lua", "-- hi")]).contents
        );
    }
}

#[test]
fn a_zip_cannot_write_outside_or_unpack_without_limit() {
    let (cli, manifest, zeros) = (Cli::new(), manifest("t"), vec![0; 33 << 20]);
    let many = ["a", "b", "c", "d"].map(|name| format!("assets/sounds/{name}.wav"));
    for (entries, message) in [
        (vec![("../escaped.lua", &b"x"[..])], "leads out of the pack"),
        (vec![("scripts\\..\\..\\escaped.lua", b"x")], "leads out of the pack"),
        (vec![("/escaped.lua", b"x")], "leads out of the pack"),
        (vec![("assets/sounds/a.wav", &zeros)], "too large"),
        (vec![("scripts/init.lua", &zeros[..5 << 20])], "too large"),
        (many.iter().map(|name| (name.as_str(), &zeros[..30 << 20])).collect(), "too large"),
        (vec![("scripts/init.lua", b""), ("scripts\\init.lua", b"")], "two files of this name"),
    ] {
        write_zip(&cli.path("t.zip"), &[vec![("pack.toml", manifest.as_bytes())], entries].concat());
        assert_contains(&cli.expect(1, "install t.zip").1, message);
        assert_eq!(fs::read_dir(cli.0.path()).unwrap().count(), 1);
    }
    fs::write(cli.path("t.zip"), "not a zip").unwrap();
    assert_contains(&cli.expect(1, "install t.zip").1, "not a zip file");
}

#[test]
#[cfg(unix)]
fn a_link_cannot_lead_out_of_a_pack() {
    let cli = Cli::new();
    write_files(&cli.path("t"), &pack("t", &[("scripts/init.lua", "")]));
    fs::write(cli.path("outside.lua"), "print('secret')").unwrap();
    std::os::unix::fs::symlink("../../outside.lua", cli.path("t/scripts/link.lua")).unwrap();
    for command in ["sim --pack t", "pack t", "check t", "install t"] {
        assert_contains(&cli.expect(1, command).1, "this link leads out of the pack");
    }
    let mut zip = zip::ZipWriter::new(fs::File::create(cli.path("t.zip")).unwrap());
    zip.add_symlink("scripts/init.lua", "../../outside.lua", SimpleFileOptions::default()).unwrap();
    zip.finish().unwrap();
    assert_contains(&cli.expect(1, "install t.zip").1, "is a link");
}

#[test]
fn a_cover_or_an_icon_never_stops_a_pack_from_loading() {
    let (cli, manifest) = (Cli::new(), manifest("t"));
    let names = |path: &str| Vec::from_iter(Source::at(&cli.path(path)).read().unwrap().contents.into_keys());
    let too_large = vec![0; (32 << 20) + 1];
    let files = [
        ("cover.png", &too_large[..]),
        ("Icon.PNG", b"a"),
        ("icon.png", b"b"),
        ("pack.toml", manifest.as_bytes()),
    ];
    let mut zip = zip::ZipWriter::new(fs::File::create(cli.path("t.zip")).unwrap());
    fs::create_dir(cli.path("t")).unwrap();
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored))
            .unwrap();
        zip.write_all(bytes).unwrap();
        fs::write(cli.path("t").join(name), bytes).unwrap();
    }
    zip.finish().unwrap();
    assert_eq!([names("t"), names("t.zip")], [["icon.png", "pack.toml"]; 2]);
    #[cfg(unix)]
    {
        fs::remove_file(cli.path("t/cover.png")).unwrap();
        fs::write(cli.path("outside.png"), "secret").unwrap();
        std::os::unix::fs::symlink("../outside.png", cli.path("t/cover.png")).unwrap();
        assert_eq!(names("t"), ["icon.png", "pack.toml"]);
    }
    cli.expect(0, "check t");
}

#[test]
fn a_pack_goes_from_new_to_installed_to_removed() {
    let cli = Cli::new();
    assert_contains(&cli.expect(0, "new My-Mod").0, "--mode my-mod:arcade");
    assert_eq!(
        fs::read_to_string(cli.path("My-Mod/.types/rebote.lua")).unwrap(),
        rebote::script::completion_file()
    );
    assert_contains(&cli.expect(1, "new My-Mod").1, "nothing was written");
    let findings = &cli.json(0, "check My-Mod --json")[0];
    assert_eq!(
        (&findings["problems"], &findings["levels"]),
        (&json!([]), &json!([{ "name": "First Steps", "bricks": 27, "required": 25 }]))
    );
    assert_contains(&cli.expect(0, "test My-Mod").0, "4 passed, 0 failed");

    cli.expect(0, "pack My-Mod --out mod.zip");
    let from_folder = cli.json(0, "sim --pack My-Mod --mode arcade --json");
    fs::remove_dir_all(cli.path("My-Mod")).unwrap();
    cli.expect(0, "install mod.zip");
    cli.expect(0, "install mod.zip");
    assert_eq!(cli.json(0, "sim --pack my-mod --mode arcade --json"), from_folder);
    assert_eq!(cli.json(0, "sim --mode my-mod:arcade --json"), from_folder);
    let listed = cli.json(0, "list --json");
    assert_eq!(
        (listed.len(), &listed[1]["id"], &listed[1]["modes"]),
        (2, &json!("my-mod"), &json!(["my-mod:arcade"]))
    );

    assert_contains(&cli.expect(1, "remove my-mdo").1, "did you mean `my-mod`?");
    cli.expect(0, "remove my-mod");
    assert_contains(&cli.expect(1, "sim --pack my-mod").1, "no such folder, zip or installed pack");
}

#[test]
fn installed_dependencies_come_along_and_a_broken_update_keeps_the_old_version() {
    let cli = Cli::new();
    write_files(
        &cli.path("lib"),
        &pack("lib", &[("scripts/init.lua", "game.patch('campaign', { lives = 7 })")]),
    );
    write_files(&cli.path("top"), &related("top", "[depends]\nlib = '1'"));
    assert_contains(&cli.expect(1, "install top").1, "needs `lib`");
    cli.expect(0, "install lib");
    cli.expect(0, "install top");
    fs::write(cli.path("lib/scripts/init.lua"), "oops(").unwrap();
    cli.expect(1, "install lib");
    cli.expect(1, "pack lib");
    fs::remove_dir_all(cli.path("lib")).unwrap();
    assert_eq!(cli.json(0, "sim --pack top --ticks 0 --json")[0]["lives"], 7);
    assert_contains(&cli.expect(0, "list").0, "changes base:campaign: lives");
    assert_contains(&cli.expect(0, "remove lib").1, "`top` needs it");
    assert_contains(&cli.expect(0, "list").0, "top does not load");
}

/// The problems that `check` finds, each as `severity file:line: message`.
#[track_caller]
fn checked(status: i32, files: &[(&str, &str)]) -> String {
    let cli = Cli::new();
    write_files(&cli.path("t"), &pack("t", files));
    let findings = cli.json(status, "check t --json").remove(0);
    let line = |problem: &serde_json::Value| {
        format!("{} {}:{}: {}\n", problem["severity"], problem["file"], problem["line"], problem["message"])
            .replace('"', "")
    };
    findings["problems"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn check_finds_state_that_is_kept_outside_ctx_state() {
    for (declaration, statement, name) in [
        ("local streak = 0", "streak = streak + 1 event.points = streak", "streak"),
        ("local seen = { rows = {} }", "seen.rows[event.row] = true", "seen"),
        ("local o = setmetatable({}, { n = 0 })", "getmetatable(o).n = event.x", "o"),
        ("total = 0", "total = total + 1", "total"),
        ("local n = 0 local function bump() n = n + 1 end", "bump()", "n"),
    ] {
        let script = format!(
            "\n{declaration}\ngame.rule('r', {{ on = {{ brick_broken = function(ctx, event) {statement} end }} }})"
        );
        assert_contains(
            &checked(1, &[("scripts/init.lua", &script)]),
            &format!("error t/scripts/init.lua:2: `{name}` changes during play"),
        );
    }
    // The count is kept inside an iterator, where only comparing with a restored game can find it.
    let hidden = "local words = ('x '):rep(9000):gmatch('()x') game.rule('r', { on = { tick = function(ctx) ctx.state.at = words() end } })";
    assert_contains(
        &checked(1, &[("scripts/init.lua", hidden)]),
        "a restored game differs from a straight run",
    );
    let honest = "local WORTH = { 5 } game.rule('r', { on = { brick_broken = function(ctx) ctx.state.n = (ctx.state.n or 0) + WORTH[1] end } })";
    assert_eq!(checked(0, &[("scripts/init.lua", honest)]), "");
}

#[test]
fn check_tries_what_a_short_game_would_not_reach() {
    for script in [
        "game.powerup('p', { weight = 0, duration = 999, on = { expired = function() error('late') end } })",
        "game.brick('b', { on = { brick_broken = function() error('late') end } })",
        "game.action('a', { keys = { 'x' } }) game.rule('r', { on = { action_released = function() error('late') end } })",
        "game.mode('m', { next_level = function(_, cleared) assert(cleared < 5, 'late') return { bricks = '333' } end })",
        "game.rule('r', { on = { life_lost = function() error('late') end } })",
    ] {
        assert_contains(&checked(1, &[("scripts/init.lua", script)]), "error t/scripts/init.lua:1: late");
    }
}

#[test]
fn check_names_each_kind_of_bad_or_idle_file() {
    for (status, path, text, expected) in [
        (1, "assets/sprites/a.png", "GIF89a", "error t/assets/sprites/a.png:null: this is not a PNG"),
        (1, "assets/sounds/a.ogg", "OggS", "error t/assets/sounds/a.ogg:null: this is not a WAV or Ogg"),
        (1, "assets/music/a.wav", "RIFF", "error t/assets/music/a.wav:null: this is not a WAV or Ogg"),
        (1, "assets/locale/es.ftl", "a = b\nc = { $", "error t/assets/locale/es.ftl:2:"),
        (1, "assets/locale/es.ftl", "a = b\na = c", "es.ftl:2: the message `a` is defined twice"),
        (
            1,
            "shaders/backdrops/a.wgsl",
            "fn backdrop(point: vec2f) -> vec3f {\n return nope; }",
            "error t/shaders/backdrops/a.wgsl:2:",
        ),
        (1, "shaders/backdrops/a.wgsl", "fn other() {}", "a.wgsl:1: it must define `fn backdrop"),
        (0, "assets/sounds/a.mp3", "", "warning t/assets/sounds/a.mp3:null: Rebote does not read this file"),
        (0, "scripts/idle.lua", "", "warning t/scripts/idle.lua:null: nothing requires this script"),
        (
            0,
            "levels/a.toml",
            "\nbricks = '###'",
            "warning t/levels/a.toml:2: nothing in this level is required",
        ),
    ] {
        assert_contains(&checked(status, &[("scripts/init.lua", ""), (path, text)]), expected);
    }
}

#[test]
fn check_shows_source_as_rustc_does_and_says_who_changed_what() {
    let cli = Cli::new();
    fs::write(cli.path("wide.toml"), "bricks = '''\n11\n1x\n'''").unwrap();
    assert_contains(&cli.expect(1, "check wide.toml").1, " --> wide.toml:3:2\n  |\n3 | 1x\n  |  ^");
    fs::write(cli.path("open.toml"), "name = 'é\n").unwrap();
    assert_contains(
        &cli.expect(1, "check open.toml").1,
        " --> open.toml:1:10\n  |\n1 | name = 'é\n  |          ^",
    );
    for id in ["a", "b"] {
        write_files(
            &cli.path(id),
            &pack(
                id,
                &[("scripts/init.lua", "game.patch('wide', { modifiers = { paddle_width = { mul = 2 } } })")],
            ),
        );
    }
    let (out, err) = cli.expect(0, "check b --pack a");
    assert_contains(&out, "`a` changes `base:wide`: modifiers.paddle_width.mul\n`b` changes `base:wide`");
    assert_contains(&err, "which pack `a` has already changed");
}

#[test]
fn a_lua_test_fails_on_a_wrong_value_a_script_error_or_an_endless_loop() {
    let (cli, script) =
        (Cli::new(), "game.powerup('p', { weight = 0, on = { collected = function() error('boom') end } })");
    let tests = "test('right', function() expect(start().lives, 3) end)
        test('wrong', function() expect({ start().lives }, { 4 }) end)
        test('broken', function() pcall(function() start():grant('p') end) end)
        test('endless', function() while true do end end)";
    write_files(&cli.path("t"), &pack("t", &[("scripts/init.lua", script), ("tests/all.lua", tests)]));
    let results = cli.json(1, "test t --json");
    let places: Vec<_> = results
        .iter()
        .map(|result| (result["problem"]["file"].as_str(), result["problem"]["line"].as_u64()))
        .collect();
    let test_file = Some("t/tests/all.lua");
    assert_eq!(
        places,
        [(None, None), (test_file, Some(2)), (Some("t/scripts/init.lua"), Some(1)), (test_file, Some(4))]
    );
    assert_eq!(results[1]["problem"]["message"], "expected { 4 }, but got { 3 }");
    assert_contains(&cli.expect(0, "test t --only right").0, "1 passed, 0 failed");
    assert_contains(&cli.expect(1, "test t --only nothing").1, "no test to run");
}

#[test]
fn a_lua_test_has_only_the_games_that_it_still_holds() {
    let cli = Cli::new();
    let tests = "local old
        test('lets go', function()
          old = start({ seed = 99 })
          local add = start().add_lives
          for seed = 1, 100 do expect(start({ seed = seed }).seed, seed) end
          add(nil, 1)
          expect({ old.seed, old.lives }, { 99, 3 })
        end)
        test('looks back', function() start() return old.seed end)
        test('hoards', function() local all = {} for n = 1, 33 do all[n] = start() end end)";
    write_files(&cli.path("t"), &pack("t", &[("tests/all.lua", tests)]));
    let (results, problems) = cli.expect(1, "test t");
    assert_contains(&results, "ok   t/tests/all.lua: lets go");
    assert_contains(&problems, "this game belongs to a test that has ended");
    assert_contains(&problems, "keep 32 of them at once");
}

#[test]
fn the_tutorial_works_as_written() {
    let (cli, page) = (Cli::new(), fs::read_to_string(Path::new(ROOT).join("docs/tutorial.md")).unwrap());
    let (pieces, mut output): (Vec<_>, _) = (page.split("```").collect(), String::new());
    for pair in pieces.chunks_exact(2) {
        match pair[1].split_once('\n').unwrap() {
            ("sh", commands) => commands
                .lines()
                .for_each(|line| output += &cli.expect(0, line.strip_prefix("rebote ").unwrap()).0),
            // This command would open a window, so a bot plays the same game instead.
            ("console", command) => drop(cli.expect(0, &command.replace("rebote play", "sim"))),
            (_, text) => fs::write(
                cli.path(pair[0].rsplit_once("Save this as `").unwrap().1.trim_end().trim_end_matches("`:")),
                text,
            )
            .unwrap(),
        }
    }
    for expected in ["0 errors, 0 warnings", "6 passed, 0 failed", "Installed `fireworks`", "seed 1: won"] {
        assert_contains(&output, expected);
    }
}

#[test]
fn base_and_the_example_packs_pass_check_and_their_own_tests() {
    let cli = Cli::new();
    let examples: Vec<_> = fs::read_dir(Path::new(ROOT).join("examples/packs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_dir())
        .collect();
    assert_eq!(examples.len(), 6);
    for folder in examples.iter().chain([&ROOT.into()]) {
        let run =
            |command: &str| crate::support::finished(0, cli.command(command).arg(folder).output().unwrap()).0;
        assert_contains(&run("check"), "0 errors, 0 warnings");
        assert_contains(&run("test"), " passed, 0 failed");
    }
    let together: Vec<_> =
        examples.iter().map(|folder| Source::at(folder).read().unwrap()).chain([base()]).collect();
    crate::support::bot_plays(&mut start(&together, "campaign"), rebote::session::Skill::Expert, 20_000);
}
