//! A daily mode has a table of high scores for each day.

use std::fs;

use rebote::app::{Opening, Program};
use rebote::session::Options;
use rebote::store::{self, Fault, Score, Scores, Table};

use crate::support::window::{CHEATS, TestWindow};
use crate::support::{Cli, assert_contains, options};

const CHRISTMAS: u64 = 20_201_225;

fn daily_arena() -> Cli {
    Cli::new().with(&format!(
        "{CHEATS} game.mode('arena', {{ daily = true, closed = true, levels = {{ 'shallows/sunrise' }} }})"
    ))
}

fn open(cli: &Cli, seed: u64, opening: Opening) -> TestWindow {
    TestWindow::new(cli.program(Options { seed, ..options("arena") }, opening))
}

fn play(cli: &Cli, seed: u64, hundreds: usize) {
    let mut window = open(cli, seed, Opening::Game);
    window.finish_with(hundreds);
    window.quit();
}

/// The day and the rows of each of `count` tables, from that of 25 December 2020 onwards.
fn tables(cli: &Cli, count: usize) -> Vec<String> {
    let mut window = open(cli, CHRISTMAS, Opening::Title);
    window.choose("High scores");
    let table = |_| {
        let text = window.text();
        window.choose("Day");
        text.split_once("Mode ").unwrap().1.split_once(" Friends").unwrap().0.replace(" ‹ › Day", ":")
    };
    (0..count).map(table).collect()
}

#[test]
fn each_day_has_its_own_table_its_own_best_and_its_own_date() {
    let cli = daily_arena();
    for (seed, hundreds) in [(CHRISTMAS, 3), (CHRISTMAS + 1, 1), (CHRISTMAS + 1, 2), (7, 4)] {
        play(&cli, seed, hundreds);
    }
    assert_eq!(
        tables(&cli, 3),
        [
            "2020-12-25: 300 1   Anonymous",
            "2020-12-26: 200 1   Anonymous 100 2   Anonymous",
            "Seed 7: 400 1   Anonymous"
        ]
    );
    assert_eq!(open(&cli, CHRISTMAS + 1, Opening::Game).stage.session.options().best, 200);
    let mut window = open(&cli, CHRISTMAS, Opening::Title);
    window.choose("High scores/Anonymous");
    assert_contains(&window.text(), "Level 1  ·  2020-12-25");
}

#[test]
fn the_high_scores_open_on_today() {
    let cli = daily_arena();
    play(&cli, CHRISTMAS, 3);
    let before = store::date_of(store::now_ms());
    let mut window =
        TestWindow::new(Program { keep_seed: false, ..cli.program(options("arena"), Opening::Title) });
    window.choose("High scores");
    let text = window.text();
    assert!([before, store::date_of(store::now_ms())].iter().any(|today| text.contains(today)), "{text}");
    assert_contains(&text, "No scores yet");
    window.tap("down left");
    assert_contains(&window.text(), "2020-12-25 ‹ › Day 300");
}

#[test]
fn scores_from_before_days_had_tables_go_to_the_day_of_their_seed_or_else_of_their_time() {
    let cli = daily_arena();
    for (seed, hundreds) in [(CHRISTMAS, 3), (CHRISTMAS + 1, 2), (CHRISTMAS + 1, 1)] {
        play(&cli, seed, hundreds);
    }
    // Put them in one table, as release 1 did, all finished on 1 January 2021. The last has lost its replay.
    let (home, scores) = (cli.home(), cli.home().read::<Scores>(&mut Vec::new()));
    let undated = Table { mode: "t:arena".to_owned(), ..Table::default() };
    for score in scores.tables().flat_map(|table| scores.ranked(table)) {
        let old = Score { table: undated.clone(), time: 1_609_502_400_000, ..score.clone() };
        home.put_score(old, None, &mut Vec::new());
    }
    let old = home.read::<Scores>(&mut Vec::new());
    fs::remove_file(home.replay_of(&old.ranked(&undated)[2].id)).unwrap();

    assert_eq!(
        tables(&cli, 3),
        ["2020-12-25: 300 1   Anonymous", "2020-12-26: 200 1   Anonymous", "2021-01-01: 100 1   Anonymous"]
    );
    assert!(home.read::<Scores>(&mut Vec::new()).ranked(&undated).is_empty());
}

#[test]
fn a_file_of_scores_never_grows_too_large_to_be_read() {
    let cli = Cli::new();
    let home = cli.home();
    let put = |id: &str, name_bytes: usize| {
        let score = Score {
            id: id.to_owned(),
            table: Table::default(),
            name: "n".repeat(name_bytes),
            score: 1,
            won: false,
            first_level: 1,
            last_level: 1,
            time: 0,
            marks: Default::default(),
        };
        let mut file_errors = Vec::new();
        home.put_score(score, None, &mut file_errors);
        let stored = home.read::<Scores>(&mut file_errors).tables().count();
        (stored, file_errors.into_iter().map(|error| error.fault).collect::<Vec<_>>())
    };
    // One long name stands for years of scores. It leaves room for a second score only without the indentation.
    assert_eq!(put("a", (16 << 20) - 350), (1, Vec::new()));
    assert_eq!(put("b", 0), (2, Vec::new()));
    assert_eq!(put("c", 0), (2, vec![Fault::Unwritable("it is over the limit of 16 MB".to_owned())]));
}
