//! Levels as codes: making them, reading them as people pass them on, and pasting them into the game.

use std::fs;
use std::path::PathBuf;

use rebote::app::{Opening, Program, Request};
use rebote::pack::{Files, Kind, LOOSE_LEVELS, Source};
use rebote::session::{Options, Session, Skill};
use rebote::sim::LevelPlan;
use rebote::ui::Screen;
use sha2::{Digest, Sha256};

use crate::fuzzing::readers::code_of;
use crate::support::studio::{TestStudio, write_pack};
use crate::support::window::TestWindow;
use crate::support::{Cli, ROOT, assert_contains, base, bot_plays, finished, options, pack, write_files};

const CODES: &str = include_str!("../fixtures/level-codes-1/codes.txt");

/// The code that the fixture has for a level of this name.
fn stored(name: &str) -> &'static str {
    let mut lines = CODES.lines().map(|line| line.split(' ').collect::<Vec<_>>());
    lines.find(|line| line[0] == name).unwrap()[2]
}

fn read(path: impl Into<PathBuf>) -> Result<Files, String> {
    Source::Levels(path.into()).read().map_err(|problem| problem.message)
}

fn share(cli: &Cli, arguments: &str) -> String {
    cli.expect(0, &format!("share {arguments}")).0.trim_end().to_owned()
}

fn suited() -> Options {
    Options { mode: String::new(), ..Options::default() }
}

fn start(levels: Files) -> Session {
    Session::start(&[base(), levels], &suited()).unwrap()
}

fn plan_of(session: &Session) -> LevelPlan {
    (*session.game().rules.levels_of(LOOSE_LEVELS)[0].plan).clone()
}

/// The same code with one character changed.
fn changed(code: &str, at: usize) -> String {
    format!("{}{}{}", &code[..at], if &code[at..=at] == "0" { 1 } else { 0 }, &code[at + 1..])
}

#[test]
fn every_shipped_level_comes_back_as_the_same_level_and_the_same_game() {
    let (base, cli) = (base(), Cli::new());
    let printed = finished(0, cli.command("share").arg(format!("{ROOT}/levels")).output().unwrap()).0;
    let mut session = Session::start(std::slice::from_ref(&base), &Options::default()).unwrap();
    session =
        session.start_another_on(Some(read(format!("{ROOT}/levels")).unwrap()), &Options::default()).unwrap();
    let rules = session.game().rules.clone();
    let ids: Vec<_> =
        rules.levels_of(LOOSE_LEVELS).iter().map(|level| level.plan.id.clone().unwrap()).collect();
    drop(rules);
    assert_eq!([ids.len(), printed.lines().count()], [base.of(Kind::LEVELS).count(); 2]);
    for (id, code) in ids.iter().zip(printed.lines()) {
        let mut games = Vec::new();
        for path in [&format!("{ROOT}/levels/{}.toml", id.split_once(':').unwrap().1), code] {
            session = session.start_another_on(Some(read(path).unwrap()), &suited()).unwrap();
            bot_plays(&mut session, Skill::Expert, 240);
            games.push((plan_of(&session), session.options().mode.clone(), session.hash()));
        }
        assert!(games[0] == games[1], "{id}");
        let is_usual = games[0].0.groups.is_empty() && games[0].0.columns < 100;
        assert!(code.len() < 300 || !is_usual, "{id} takes {} characters", code.len());
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    }
}

#[test]
fn the_codes_of_version_1_still_give_the_same_files() {
    assert_eq!(CODES.lines().count(), 3);
    for line in CODES.lines() {
        let [name, digest, code] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let files = read(code).unwrap();
        let bytes = Sha256::digest(&files.contents[&format!("levels/{name}.toml")]);
        assert_eq!(bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>(), digest, "{name}");
        assert!(start(files).problems().is_empty());
    }
}

#[test]
fn a_code_holds_all_that_a_file_can_however_the_file_was_saved() {
    let (cli, file) = (Cli::new(), format!("{ROOT}/tests/fixtures/level-codes-1/everything.toml"));
    let text = fs::read_to_string(&file).unwrap();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    fs::write(cli.path("everything.toml"), Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes)))
        .unwrap();
    let game = |levels| {
        let mut session = start(levels);
        bot_plays(&mut session, Skill::Expert, 120);
        (plan_of(&session), session.hash())
    };
    let (code, original) = (share(&cli, "everything.toml"), game(read(file).unwrap()));
    assert_eq!(game(read(&code).unwrap()), original);
    assert_eq!(game(read(stored("everything")).unwrap()), original);
    assert_eq!(share(&cli, &code), code);
}

#[test]
fn what_chat_programs_and_people_add_does_no_harm() {
    let code = stored("crab");
    let parted = |size, by| {
        code.as_bytes().chunks(size).map(|part| str::from_utf8(part).unwrap()).collect::<Vec<_>>().join(by)
    };
    let clean = read(code).unwrap();
    for text in [
        parted(4, " "),
        parted(72, "\r\n> "),
        parted(30, "\u{200b}\u{ad}\u{a0}\u{feff}"),
        parted(60, "-\n"),
        format!("```\n{code}\n```"),
        format!("“{code}”."),
        format!("REBOTE is 100% fun, try **{}** and tell me what you think", parted(80, "\n")),
        format!("Oops: {}… I mean {code}", &code[..50]),
        format!("<https://example.org/REBOTE/1/?seed=2&code={}&play>", parted(90, "%0A")),
        format!("https://example.org/away?to=https%3A%2F%2Fexample.org%2F%3Fcode%3D{code}%26play"),
    ] {
        assert_eq!(read(&text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_cut_a_damaged_and_a_newer_code_each_say_so() {
    let code = stored("crab");
    for end in "REBOTE1".len()..code.len() {
        assert_contains(&read(&code[..end]).unwrap_err(), "cut short");
    }
    assert_contains(
        &read(format!("{}... {}", &code[..99], "and so on ".repeat(30))).unwrap_err(),
        "cut short",
    );
    for at in "REBOTE1000".len()..code.len() {
        assert_contains(&read(changed(code, at)).unwrap_err(), "is damaged");
    }
    assert!((0.."REBOTE1000".len()).all(|at| read(changed(code, at)).is_err()));
    assert_contains(&read(code.replace("REBOTE1", "REBOTE2")).unwrap_err(), "newer version");
    for text in [&code[20..], "https://example.org/?code=hello"] {
        assert_contains(&read(text).unwrap_err(), "has no level code");
    }
    assert_contains(&read("gone.toml").unwrap_err(), "cannot be read");
    assert_contains(&read(code_of(b"\xff\xff\x7f")).unwrap_err(), "too large");

    let (_, error) = Cli::new().expect(1, &format!("sim --levels {}", &code[..100]));
    assert!(error.contains("cut short") && !error.contains(&code[..40]), "{error}");
}

#[test]
fn a_file_or_a_path_that_only_looks_like_a_code_is_not_read_as_one() {
    let (cli, code) = (Cli::new(), stored("crab"));
    let set = String::from_utf8_lossy(&crate::fuzzing::readers::sets()[1]).into_owned();
    for (name, text) in [
        ("set.txt", format!("{set}\nREBOTE 1 is fun")),
        ("set with a code.txt", format!("{set}\n{code}")),
        ("level.txt", format!("# {code}\nbricks = '1'")),
        ("slip.txt", "# For REBOTE 1\nbricks = '1".to_owned()),
        (code, "bricks = '1'".to_owned()),
    ] {
        fs::write(cli.path(name), &text).unwrap();
        assert_eq!(*read(cli.path(name)).unwrap().contents[&format!("levels/{name}")], *text.as_bytes());
    }
    for missing in ["REBOTE10.toml", "REBOTE 1/levels"] {
        assert_contains(&read(missing).unwrap_err(), "cannot be read");
    }
    fs::write(cli.path("cut.txt"), &code[..60]).unwrap();
    assert_contains(&read(cli.path("cut.txt")).unwrap_err(), "cut short");
}

#[test]
fn the_commands_take_a_code_or_a_link_in_place_of_a_path() {
    let cli = Cli::new();
    assert_contains(&cli.expect(2, "share base:shallows/crab --link").1, "`site`");
    cli.write_settings("[player]\nsite = ' example.org/rebote/#top'");
    let (code, link) = cli.expect(0, "share base:shallows/crab");
    let code = code.trim_end();
    assert_eq!(link, format!("https://example.org/rebote/?code={code}&play\n"));
    assert_eq!(share(&cli, &format!("{code} --link")), link.trim_end());

    assert_contains(&cli.expect(0, &format!("check {link}")).0, "…: 1 level, 0 errors, 0 warnings");
    assert_contains(&cli.expect(0, &format!("convert {code}")).0, "Wrote 1 level to crab.toml");
    assert_contains(&cli.expect(1, &format!("convert {code}")).1, "there already");
    fs::write(cli.path("message.txt"), format!("Try this:\n{code}\n")).unwrap();
    let hash = |levels: &str| {
        cli.json(0, &format!("sim --levels {levels} --ticks 300 --json --record a.replay"))[0]["hash"].clone()
    };
    assert_eq!([hash("message.txt"), hash(code)], [hash("crab.toml"), hash(&link)]);
    assert_eq!(hash("crab.toml"), hash(code));
    cli.expect(0, "replay a.replay --verify");
}

#[test]
fn a_code_keeps_the_mode_that_its_level_is_for() {
    let cli = Cli::new();
    fs::write(cli.path("set"), &crate::fuzzing::readers::sets()[1]).unwrap();
    fs::write(cli.path("my picture.png"), &crate::fuzzing::readers::pictures()[0]).unwrap();
    fs::write(cli.path("wide.toml"), "left = 880\nbricks = '1'").unwrap();
    let mode_of = |code: &str| start(read(code).unwrap()).options().mode.clone();
    assert_eq!(share(&cli, "set").lines().map(mode_of).collect::<Vec<_>>(), ["base:lbreakout"; 2]);
    assert_eq!(mode_of(&share(&cli, "base:lbreakout/vault")), "base:lbreakout");
    assert_contains(&cli.expect(1, "share wide.toml").1, "`base:campaign` could not play");
    assert_eq!(mode_of(&share(&cli, "wide.toml --mode duel")), "base:duel");

    let picture = finished(0, cli.command("share").arg("my picture.png").output().unwrap()).0;
    let [shared, original] =
        [picture.into(), cli.path("my picture.png")].map(|path| plan_of(&start(read(path).unwrap())));
    assert_eq!(LevelPlan { id: original.id.clone(), ..shared }, original);
}

#[test]
fn a_level_that_needs_a_pack_or_is_too_large_is_refused() {
    let cli = Cli::new();
    let script = "game.brick('ice', { symbol = '1' }) game.actor('yeti', { width = 9, height = 9 })
        game.mode('m', { levels = { 'plain' } })";
    let files = [
        ("scripts/init.lua", script),
        ("levels/symbol.toml", "bricks = '21'"),
        ("levels/group.toml", "[[groups]]\nbricks = [{ brick = 'ice', at = [99, 99] }]"),
        ("levels/actor.toml", "bricks = '2'\nactors = [{ actor = 'yeti', at = [9, 9] }]"),
        ("levels/enemy.toml", "bricks = '2'\ndata.enemy = ['jelly', 't:yeti']"),
        ("levels/plain.toml", "bricks = '2'\nlegend.i = 'ice'"),
    ];
    write_files(&cli.path("t"), &pack("t", &files));
    for (level, id) in [("symbol", "t:ice"), ("group", "t:ice"), ("actor", "t:yeti"), ("enemy", "t:yeti")] {
        let (code, error) = cli.expect(1, &format!("share t/levels/{level}.toml"));
        assert!(code.is_empty() && error.contains(&format!("uses `{id}`")), "{error}");
    }
    let (code, warning) = cli.expect(0, "share t/levels/plain.toml");
    assert_contains(&warning, "cannot hold the mode `t:m`");
    assert_eq!(plan_of(&start(read(code).unwrap())).name, "plain");

    let grid = format!("{}\n", "x".repeat(1000)).repeat(600);
    fs::write(cli.path("huge.toml"), format!("bricks = '1'\ngrids.a = '''\n{grid}'''")).unwrap();
    assert_contains(&cli.expect(1, "share huge.toml").1, "too large for a level code");
}

#[test]
fn a_pasted_level_is_kept_once_and_chosen_and_its_game_can_be_resumed() {
    let cli = Cli::new();
    cli.home().write(&cli.path("home/levels/crab.toml"), b"bricks = '1'").unwrap();
    let mut window = cli.title("base:campaign");
    window.choose("Choose a game/Level sets/Paste a level's code");
    assert!(window.press_paste_keys());
    assert_eq!(window.take_requests(), [Request::Paste, Request::Paste]);
    for _ in 0..2 {
        window.paste(&format!("Try this: {}!", stored("crab")));
    }
    assert_eq!(fs::read_dir(cli.path("home/levels")).unwrap().count(), 2);
    assert_eq!(fs::read(cli.path("home/levels/crab.toml")).unwrap(), b"bricks = '1'");
    assert_contains(&window.text(), "Bumpers fling the ball about");
    assert_contains(&window.text(), "Crab is now among the level sets");
    assert_eq!(window.page().unwrap().title, "Crab");
    window.tap("t");
    window.choose("Choose a game/Level sets");
    assert_eq!((&*window.labels()[0], window.page().unwrap().selected), ("Paste a level's code", 1));
    assert!(window.labels().contains(&"Crab".to_owned()));
    window.tap("t");
    window.paste(stored("crab"));
    window.choose("Start");
    assert!(!window.press_paste_keys());
    window.paste(stored("everything"));
    assert_eq!((window.screen(), &*plan_of(&window.stage.session).name), (Screen::Game, "Crab"));

    // A game on the command line's code has no file to come back to.
    let cli = Cli::new();
    let sources = vec![Source::Embedded, Source::Levels(stored("crab").into())];
    let mut window = TestWindow::new(Program { sources, ..cli.program(suited(), Opening::Game) });
    window.tap("space");
    window.pass(3.0);
    let hash = window.stage.session.hash();
    window.quit();
    let mut window = cli.title("base:campaign");
    assert_contains(&window.text(), "Crab  ·  ");
    window.choose("Continue");
    assert_eq!((window.stage.session.hash(), &*plan_of(&window.stage.session).name), (hash, "Crab"));
}

#[test]
fn a_bad_paste_is_explained_in_the_players_language_and_keeps_nothing() {
    let (cli, code) = (Cli::new(), stored("crab"));
    let program = cli.program(options("base:campaign"), Opening::Title);
    let mut window = TestWindow::new(Program { language: Some("es".to_owned()), ..program });
    for (text, message) in [
        ("hola", "no es el código"),
        (&code[..60], "incompleto"),
        (&changed(code, 60), "dañado"),
        (&code.replace("REBOTE1", "REBOTE2"), "más reciente de Rebote"),
        (&code_of(b"\xff\xff\x7f"), "demasiado grande"),
        (&code_of(b"\x7fnot a level"), "no puede cargar"),
    ] {
        window.paste(text);
        assert_contains(&window.text(), message);
        assert!(window.screen() == Screen::Title && window.problems().is_empty());
    }
    assert!(!cli.path("home/levels").exists());
}

#[test]
fn a_page_that_takes_text_gets_the_paste() {
    let mut window = Cli::new().title("base:campaign");
    window.choose("Choose a game/Gauntlet/Seed");
    window.paste(" 12 345\n");
    assert_eq!(window.page().unwrap().lines, ["12345"]);
}

#[test]
fn the_editor_copies_a_code_and_a_link_with_unsaved_changes() {
    let cli = Cli::new();
    write_pack(&cli);
    cli.write_settings("[player]\nsite = 'https://example.org/?pack=a.zip'");
    let mut studio = TestStudio::with_seats(cli, "m", None);
    studio.click("Level/Copy code");
    assert_eq!(studio.live.take_requests(), []);

    for column in [1, 6] {
        let cell = studio.cell(1, column);
        studio.drag(egui::PointerButton::Secondary, &[cell, cell]);
    }
    studio.click("Copy code/Copy link");
    let [Request::Copy(code), Request::Copy(link)] = &studio.live.take_requests()[..] else {
        panic!("not copied")
    };
    assert_eq!(*link, format!("https://example.org/?pack=a.zip&code={code}&play"));
    assert_eq!(plan_of(&start(read(code).unwrap())).bricks.len(), 10);
    assert_contains(&studio.read("levels/one.toml"), "1i....i1");
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_v_in_a_real_window_pastes_the_clipboard() {
    let mut desktop = crate::support::desktop::Desktop::new();
    let script = format!(
        "game.rule('r', {{ modes = {{ 'arena' }}, on = {{ level_started = function(ctx)
            ctx:screen({{ items = {{ {{ button = 'Copy', copy = '{}' }} }} }}) end }} }})",
        stored("crab")
    );
    write_files(&desktop.cli.path("t"), &crate::support::scripted(&script)[1]);
    desktop.launch(desktop.command("play --pack t --mode arena"));
    crate::support::eventually("the copy", || {
        desktop.xdotool("key Return");
        desktop.log().contains("Copied").then_some(())
    });
    desktop.xdotool("key Escape t ctrl+v");
    desktop.wait_for_log("Crab is now among the level sets", 1);
}
