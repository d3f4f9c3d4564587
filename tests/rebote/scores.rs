//! High scores and their replays.

use std::fs;

use rebote::app::{Change, Opening, Program};
use rebote::render::{Gpu, Image};
use rebote::session::{Bot, Playback, Replay, Session, Skill, Verdict};
use rebote::store::{Mark, Score, Scores, Table, fresh_id, setting};
use rebote::ui::Screen;

use crate::fuzzing::games::unzipped;
use crate::support::window::{CHEATS, SIZE, TestWindow};
use crate::support::{Cli, ROOT, assert_contains, base, edited, options, pack, scripted, start, write_files};

fn arena_table() -> Table {
    Table { mode: "t:arena".to_owned(), ..Table::default() }
}

fn stored(cli: &Cli, table: &Table) -> Vec<Score> {
    cli.home().read::<Scores>(&mut Vec::new()).ranked(table).into_iter().cloned().collect()
}

#[test]
fn a_table_keeps_the_best_ten_and_only_their_replays() {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.play("arena");
    let ranking = [2, 12, 3, 4, 5, 6, 7, 8, 9, 10, 11].map(|hundreds| (hundreds, true));
    for (hundreds, ranks) in [(0, false)].into_iter().chain(ranking).chain([(1, false), (3, false)]) {
        window.finish_with(hundreds);
        assert_eq!(window.labels()[0] == "Sign your score", ranks, "{hundreds}");
        window.choose("Play again");
    }
    let points: Vec<_> = stored(&cli, &arena_table()).iter().map(|score| score.score / 100).collect();
    assert_eq!(points, [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert_eq!(fs::read_dir(cli.path("home/replays")).unwrap().count(), 10);
}

#[test]
fn each_difficulty_has_its_own_table() {
    let cli = Cli::new().with("game.rule('r', { on = { ball_launched = function(ctx) ctx:add_score(ctx.lives) ctx:end_game('lost') end } })");
    let mut window = cli.title("base:campaign");
    for way in ["Start", "Difficulty/Difficulty/Start"] {
        window.choose(&format!("Choose a game/Campaign/{way}"));
        window.tap("space");
        window.pass(2.0);
        window.choose("Go to the title");
    }
    window.choose("High scores");
    for expected in
        ["Easy ‹ › Difficulty 5 1", "Normal ‹ › Difficulty 3 1", "Hard ‹ › Difficulty No scores yet"]
    {
        assert_contains(&window.text(), expected);
        window.choose("Difficulty");
    }
}

#[test]
fn a_name_in_any_script_is_typed_kept_and_offered_next_time() {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.play("arena");
    window.finish_with(1);
    window.tap("enter");
    for (key, text) in
        [("m", "M"), ("space", " "), ("q", "q"), ("backspace", "\u{8}"), ("a", "Жé"), ("z", "名\u{e000}")]
    {
        window.type_text(text);
        window.tap(key);
    }
    window.tap("enter");
    assert!(!window.quitting && !window.text().contains("Sound off"));
    cli.play("arena").finish_with(2);
    assert_eq!(
        stored(&cli, &arena_table()).iter().map(|score| score.name.as_str()).collect::<Vec<_>>(),
        ["M Жé名"; 2]
    );
}

#[test]
fn assists_live_edits_and_other_packs_are_marked() {
    let marks = |prepare: &dyn Fn(&Cli), during: &dyn Fn(&mut TestWindow)| {
        let cli = Cli::new().with(CHEATS);
        prepare(&cli);
        let mut window = cli.play("arena");
        during(&mut window);
        window.finish_with(1);
        stored(&cli, &arena_table()).remove(0).marks.into_iter().collect::<Vec<_>>()
    };
    assert_eq!(marks(&|_| {}, &|_| {}), []);
    let with_pack = |script: &str| {
        let other = pack("u", &[("scripts/init.lua", script)]);
        marks(&|cli| write_files(&cli.home().packs().join("u"), &other), &|_| {})
    };
    assert_eq!(with_pack("game.rule('r', { modes = { 't:arena' } })"), [Mark::Packs]);
    assert_eq!(with_pack("game.rule('r', { modes = { 'base:campaign' } })"), []);
    let peek = |window: &mut TestWindow| {
        for _ in 0..2 {
            window.tap("p");
            window.choose("Settings/Accessibility/Aim guide");
            window.tap("escape escape escape");
        }
    };
    assert_eq!(marks(&|_| {}, &peek), [Mark::Assisted]);
    let edit = |window: &mut TestWindow| {
        let mut renderer = window.assets.renderer(&Gpu::headless().unwrap(), Image::FORMAT).unwrap();
        window.apply(Change::Edited(scripted(&CHEATS.replace("100", "900"))), &mut renderer);
    };
    assert_eq!(marks(&|_| {}, &edit), [Mark::Edited]);
}

#[test]
fn an_edit_that_takes_away_the_screen_after_the_run_still_leaves_a_score() {
    let recap =
        "game.rule('recap', { modes = { 'arena' }, on = { game_over = function(ctx) ctx:screen({}) end } })";
    let cli = Cli::new().with(&format!("{CHEATS} {recap}"));
    let mut window = cli.play("arena");
    window.tap("x");
    for _ in 0..3 {
        window.tap("z");
        window.pass(1.5);
    }
    assert_eq!((window.screen(), stored(&cli, &arena_table()).len()), (Screen::Game, 0));

    let mut renderer = window.assets.renderer(&Gpu::headless().unwrap(), Image::FORMAT).unwrap();
    window.apply(Change::Edited(scripted(CHEATS)), &mut renderer);
    window.pass(2.0);
    assert_eq!(window.screen(), Screen::Results);
    window.quit();
    let scores = stored(&cli, &arena_table());
    assert_eq!((scores.len(), scores[0].score), (1, 100));
    let replay = fs::read_dir(cli.path("home/replays")).unwrap().next().unwrap().unwrap().path();
    let (mut playback, mut watched) = Playback::start(Replay::open(&replay).unwrap()).unwrap();
    assert_eq!(playback.finish(&mut watched), Verdict::Verified);
    assert!(watched.outcome().is_some());
}

#[test]
fn a_replay_is_verified_exported_and_watched_by_a_friend_who_lacks_its_pack() {
    let cli = Cli::new().with(CHEATS);
    let mut window = cli.play("arena");
    window.pass(30.0);
    window.finish_with(3);
    window.choose("Sign your score");
    window.type_text("Ana");
    window.tap("enter");
    window.choose("High scores/Ana/Verify");
    window.wait_for_text("✓ Verified Verify");
    window.choose("Copy to a file/Copy to a file");
    let file = cli.path("home/shared/rebote-300-Ana-2.replay");

    let mut friend = Cli::new().title("base:campaign");
    let mut renderer = friend.assets.renderer(&Gpu::headless().unwrap(), Image::FORMAT).unwrap();
    friend.take_file(&file, &mut renderer);
    let tick = |window: &TestWindow| window.stage.session.world().tick;
    friend.pass(1.0);
    friend.press("up", SIZE);
    friend.release("up");
    friend.pass(1.0);
    friend.tap("space");
    friend.pass(1.0);
    assert_eq!(tick(&friend), 360);
    friend.tap("right right left");
    assert_eq!(tick(&friend), 1_560);
    let end = friend.places().rows[0].1.at(0.99, 0.5);
    friend.click(end);
    assert_eq!(friend.stage.session.report(), window.stage.session.report());
    friend.wait_for_text("Ana  ·  ✓ Verified, under other rules");
    friend.tap("escape");
    assert_eq!(
        (friend.screen(), friend.stage.session.options().mode.as_str()),
        (Screen::Title, "base:campaign")
    );
}

#[test]
fn a_replay_that_cannot_be_stored_is_reported_can_be_watched_and_shared_and_is_stored_on_quitting() {
    let cli = Cli::new().with(CHEATS);
    fs::write(cli.path("home/replays"), "a file, where the folder should be").unwrap();
    let mut window = cli.play("arena");
    window.finish_with(3);
    let score = stored(&cli, &arena_table()).remove(0);
    window.wait_for_text("cannot be saved");
    window.choose("High scores/Anonymous/Watch the replay");
    assert_eq!(window.screen(), Screen::Replay);
    window.tap("escape");
    window.choose("Copy to a file");
    assert_eq!(Replay::open(&cli.path("home/shared/rebote-300.replay")).unwrap().end.score, 300);

    fs::remove_file(cli.path("home/replays")).unwrap();
    window.quit();
    assert_eq!(Replay::open(&cli.home().replay_of(&score.id)).unwrap().end.score, 300);
}

/// Stores the replay of one of release 1's saves as a score of Ana's in the campaign. Returns the replay's file.
fn store_old_score(cli: &Cli, save: &str) -> Vec<u8> {
    let save = unzipped(&fs::read(format!("{ROOT}/tests/fixtures/format-1/{save}.save")).unwrap());
    let (_, replay) = save.into_iter().find(|(name, _)| name == "player-1.replay").unwrap();
    let settings = [("base:difficulty".to_owned(), "normal".to_owned())].into();
    let score = Score {
        id: fresh_id(),
        table: Table { mode: "base:campaign".to_owned(), settings, levels: None },
        name: "Ana".to_owned(),
        score: Replay::from_bytes(&replay, "old".as_ref()).unwrap().end.score,
        won: false,
        first_level: 1,
        last_level: 1,
        time: 0,
        marks: Default::default(),
    };
    cli.home().put_score(score, Some(&replay), &mut Vec::new());
    replay
}

#[test]
fn a_score_from_release_1_is_plainly_verified() {
    let cli = Cli::new();
    store_old_score(&cli, "boss");
    let mut window = cli.title("base:campaign");
    window.choose("High scores/Ana/Verify");
    window.wait_for_text("✓ Verified Verify");
}

#[test]
fn sharing_a_score_from_release_1_copies_out_no_local_path() {
    let origins = |replay: &[u8]| {
        let (_, index) = unzipped(replay).into_iter().find(|(name, _)| name == "replay.json").unwrap();
        let index: serde_json::Value = serde_json::from_slice(&index).unwrap();
        let packs = index["revisions"][0]["packs"].as_array().unwrap();
        packs.iter().map(|pack| pack["origin"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    let cli = Cli::new();
    let old = store_old_score(&cli, "installed-pack");
    assert!(origins(&old)[1].contains('/'));
    cli.title("base:campaign").choose("High scores/Ana/Copy to a file");
    let shared = fs::read_dir(cli.path("home/shared")).unwrap().next().unwrap().unwrap().path();
    assert_eq!(origins(&fs::read(shared).unwrap()), ["base", "sampler", "unused"]);
}

#[test]
fn a_score_that_was_raised_by_hand_does_not_verify() {
    let cli = Cli::new().with(CHEATS);
    cli.play("arena").finish_with(3);
    let text = fs::read_to_string(cli.path("home/scores.json")).unwrap();
    fs::write(cli.path("home/scores.json"), text.replace("\"score\": 300", "\"score\": 999")).unwrap();
    let mut window = TestWindow::new(cli.program(options("arena"), Opening::Title));
    window.choose("High scores/Anonymous/Verify");
    window.wait_for_text("Does not verify");
}

#[test]
fn seeking_either_way_over_a_live_edit_lands_on_the_same_game() {
    let packs = [base()];
    let (mut session, mut bot) = (start(&packs, "campaign"), Bot::new(Skill::Expert, 1));
    let (mut replay, mut hashes) = (Replay::record(&session, &packs), vec![session.hash()]);
    for tick in 0..5_000 {
        // One edit falls on a snapshot's own tick.
        if let Some(width) =
            [(1_200, "140"), (3_000, "90")].iter().find_map(|&(at, width)| (at == tick).then_some(width))
        {
            let packs = [edited(&base(), "scripts/modes/campaign.lua", "108", width)];
            session.reload(&packs).unwrap();
            replay.add_packs(&session, &packs);
        }
        let input = bot.input(&session.game());
        replay.step(&mut session, &input);
        hashes.push(session.hash());
    }
    let (mut playback, mut session): (_, Session) = Playback::start(replay).unwrap();
    for tick in [4_900, 1_200, 1_201, 3_700, 100, 2_999, 3_001, 0, 5_000] {
        playback.seek(&mut session, tick).unwrap();
        assert_eq!(session.hash(), hashes[tick as usize], "at {tick}");
    }
}

#[test]
fn two_copies_of_the_game_lose_no_score() {
    let cli = Cli::new().with(CHEATS);
    let mut seats = [cli.play("arena"), cli.play("arena")];
    seats.iter_mut().zip([1, 2]).for_each(|(window, hundreds)| window.finish_with(hundreds));
    for (window, name) in seats.iter_mut().zip(["A", "B"]) {
        window.tap("enter");
        window.type_text(name);
        window.tap("enter");
    }
    let signed: Vec<_> =
        stored(&cli, &arena_table()).into_iter().map(|score| (score.name, score.score)).collect();
    assert_eq!(signed, [("B".to_owned(), 200), ("A".to_owned(), 100)]);

    // Each thread opens the lock for itself, as another process would.
    let (model, home) = (stored(&cli, &arena_table()).remove(0), cli.home());
    let table = |copy: usize| Table { mode: copy.to_string(), ..Table::default() };
    std::thread::scope(|scope| {
        for copy in 0..6 {
            let score = Score { table: table(copy), ..model.clone() };
            let home = &home;
            scope.spawn(move || {
                (0..10).for_each(|_| {
                    drop(home.put_score(
                        Score { id: fresh_id(), ..score.clone() },
                        Some(b""),
                        &mut Vec::new(),
                    ))
                })
            });
        }
    });
    assert!((0..6).all(|copy| stored(&cli, &table(copy)).len() == 10));
}

#[test]
fn a_signed_name_is_on_every_copy_of_the_replay() {
    let cli = Cli::new().with(CHEATS);
    let program = cli.program(options("arena"), Opening::Game);
    let mut window = TestWindow::new(Program { record: Some(cli.path("game.replay")), ..program });
    window.finish_with(3);
    window.tap("enter");
    window.type_text("Ana");
    window.tap("enter");
    window.choose("Watch the replay");
    assert_contains(&window.text(), "Ana  ·");
    window.quit();
    for file in [cli.path("game.replay"), cli.home().replay_of(&stored(&cli, &arena_table())[0].id)] {
        assert_eq!(Replay::open(&file).unwrap().player, "Ana");
    }

    // A game with no points is not ranked, but its player is still known.
    let mut window = cli.play("arena");
    window.finish_with(0);
    window.choose("Watch the replay");
    assert_contains(&window.text(), "Ana  ·");
}

#[test]
fn a_score_from_release_1_still_verifies_once_it_is_signed() {
    let cli = Cli::new();
    store_old_score(&cli, "boss");
    let mut window = cli.title("base:campaign");
    window.choose("High scores/Ana/Sign your score");
    window.type_text("Eva");
    window.tap("enter");
    window.quit();
    let mut window = cli.title("base:campaign");
    window.choose("High scores/Eva/Verify");
    window.wait_for_text("✓ Verified Verify");
}

#[test]
fn a_blank_name_leaves_the_remembered_one_alone() {
    let cli = Cli::new().with(CHEATS);
    cli.write_settings("player.name = 'Ana'");
    let mut window = cli.title("arena");
    window.choose("Choose a game/arena/Players/Start");
    while window.screen() != Screen::Results {
        window.tap(if window.screen() == Screen::Pause { "enter x z" } else { "x z" });
        window.pass(3.0);
    }
    window.choose("Player 2: sign");
    window.tap("enter");
    assert_eq!(window.screen(), Screen::Results);
    assert_eq!(cli.title("arena").profile.settings.text(setting::NAME), "Ana");
}
