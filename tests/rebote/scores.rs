//! High scores and their replays.

use std::fs;

use rebote::app::{Change, Opening};
use rebote::render::{Gpu, Image};
use rebote::session::{Bot, Playback, Replay, Session, Skill};
use rebote::store::{Mark, Score, Scores, Table, fresh_id};
use rebote::ui::Screen;

use crate::support::seat::{CHEATS, SIZE, Seat};
use crate::support::{
    Cli, assert_contains, base, edited, eventually, options, pack, scripted, start, write_files,
};

fn arena_table() -> Table {
    Table { mode: "t:arena".to_owned(), ..Table::default() }
}

fn stored(cli: &Cli, table: &Table) -> Vec<Score> {
    cli.home().read::<Scores>(&mut Vec::new()).ranked(table).into_iter().cloned().collect()
}

#[track_caller]
fn wait_for_text(seat: &mut Seat, text: &str) {
    eventually(text, || {
        seat.advance(0.0, SIZE);
        seat.text().contains(text).then_some(())
    });
}

#[test]
fn a_table_keeps_the_best_ten_and_only_their_replays() {
    let cli = Cli::new().with(CHEATS);
    let mut seat = cli.play("arena");
    let ranking = [2, 12, 3, 4, 5, 6, 7, 8, 9, 10, 11].map(|hundreds| (hundreds, true));
    for (hundreds, ranks) in [(0, false)].into_iter().chain(ranking).chain([(1, false), (3, false)]) {
        seat.finish_with(hundreds);
        assert_eq!(seat.labels()[0] == "Sign your score", ranks, "{hundreds}");
        seat.choose("Play again");
    }
    let points: Vec<_> = stored(&cli, &arena_table()).iter().map(|score| score.score / 100).collect();
    assert_eq!(points, [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert_eq!(fs::read_dir(cli.path("home/replays")).unwrap().count(), 10);
}

#[test]
fn each_difficulty_has_its_own_table() {
    let cli = Cli::new().with("game.rule('r', { on = { ball_launched = function(ctx) ctx:add_score(ctx.lives) ctx:end_game('lost') end } })");
    let mut seat = cli.title("base:campaign");
    for way in ["Start", "Difficulty/Difficulty/Start"] {
        seat.choose(&format!("Choose a game/Campaign/{way}"));
        seat.tap("space");
        seat.pass(2.0);
        seat.choose("Go to the title");
    }
    seat.choose("High scores");
    for expected in
        ["Easy ‹ › Difficulty 5 1", "Normal ‹ › Difficulty 3 1", "Hard ‹ › Difficulty No scores yet"]
    {
        assert_contains(&seat.text(), expected);
        seat.choose("Difficulty");
    }
}

#[test]
fn a_name_in_any_script_is_typed_kept_and_offered_next_time() {
    let cli = Cli::new().with(CHEATS);
    let mut seat = cli.play("arena");
    seat.finish_with(1);
    seat.tap("enter");
    for (key, text) in
        [("m", "M"), ("space", " "), ("q", "q"), ("backspace", "\u{8}"), ("a", "Жé"), ("z", "名\u{e000}")]
    {
        seat.type_text(text);
        seat.tap(key);
    }
    seat.tap("enter");
    assert!(!seat.quitting && !seat.text().contains("Sound off"));
    cli.play("arena").finish_with(2);
    assert_eq!(
        stored(&cli, &arena_table()).iter().map(|score| score.name.as_str()).collect::<Vec<_>>(),
        ["M Жé名"; 2]
    );
}

#[test]
fn assists_live_edits_and_other_packs_are_marked() {
    let marks = |prepare: &dyn Fn(&Cli), during: &dyn Fn(&mut Seat)| {
        let cli = Cli::new().with(CHEATS);
        prepare(&cli);
        let mut seat = cli.play("arena");
        during(&mut seat);
        seat.finish_with(1);
        stored(&cli, &arena_table()).remove(0).marks.into_iter().collect::<Vec<_>>()
    };
    assert_eq!(marks(&|_| {}, &|_| {}), []);
    assert_eq!(
        marks(&|cli| write_files(&cli.home().packs().join("u"), &pack("u", &[])), &|_| {}),
        [Mark::Packs]
    );
    let peek = |seat: &mut Seat| {
        for _ in 0..2 {
            seat.tap("p");
            seat.choose("Settings/Accessibility/Aim guide");
            seat.tap("escape escape escape");
        }
    };
    assert_eq!(marks(&|_| {}, &peek), [Mark::Assisted]);
    let edit = |seat: &mut Seat| {
        let mut renderer = seat.assets.renderer(&Gpu::headless().unwrap(), Image::FORMAT).unwrap();
        seat.apply(Change::Edited(scripted(&CHEATS.replace("100", "900"))), &mut renderer);
    };
    assert_eq!(marks(&|_| {}, &edit), [Mark::Edited]);
}

#[test]
fn a_replay_is_verified_exported_and_watched_by_a_friend_who_lacks_its_pack() {
    let cli = Cli::new().with(CHEATS);
    let mut seat = cli.play("arena");
    seat.pass(30.0);
    seat.finish_with(3);
    seat.choose("Sign your score");
    seat.type_text("Ana");
    seat.tap("enter");
    seat.choose("High scores/Ana/Verify");
    wait_for_text(&mut seat, "✓ Verified Verify");
    seat.choose("Copy to a file/Copy to a file");
    let file = cli.path("home/shared/rebote-300-Ana-2.replay");

    let mut friend = Cli::new().title("base:campaign");
    let mut renderer = friend.assets.renderer(&Gpu::headless().unwrap(), Image::FORMAT).unwrap();
    friend.take_file(&file, &mut renderer);
    let tick = |seat: &Seat| seat.stage.session.world().tick;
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
    assert_eq!(friend.stage.session.report(), seat.stage.session.report());
    wait_for_text(&mut friend, "Ana  ·  ✓ Verified, under other rules");
    friend.tap("escape");
    assert_eq!(
        (friend.screen(), friend.stage.session.options().mode.as_str()),
        (Screen::Title, "base:campaign")
    );
}

#[test]
fn a_score_that_was_raised_by_hand_does_not_verify() {
    let cli = Cli::new().with(CHEATS);
    cli.play("arena").finish_with(3);
    let text = fs::read_to_string(cli.path("home/scores.json")).unwrap();
    fs::write(cli.path("home/scores.json"), text.replace("\"score\": 300", "\"score\": 999")).unwrap();
    let mut seat = Seat::new(cli.program(options("arena"), Opening::Title));
    seat.choose("High scores/Anonymous/Verify");
    wait_for_text(&mut seat, "Does not verify");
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
    seats.iter_mut().zip([1, 2]).for_each(|(seat, hundreds)| seat.finish_with(hundreds));
    for (seat, name) in seats.iter_mut().zip(["A", "B"]) {
        seat.tap("enter");
        seat.type_text(name);
        seat.tap("enter");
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
