//! Bots play the Duel. The samples are small, so only a gross break shows. The Lua tests check its rules.

use serde_json::Value;

use crate::support::Cli;

fn numbers_of_seats(line: &Value, key: &str) -> Vec<f64> {
    line["seats"].as_array().unwrap().iter().map(|seat| seat[key].as_f64().unwrap()).collect()
}

/// The winner, counting from 0. It must be the only seat with lives, and have won this many rounds.
fn plain_winner(line: &Value, rounds: f64) -> usize {
    assert_eq!(line["outcome"], "won", "{line}");
    let winner = line["winner"].as_u64().unwrap() as usize - 1;
    let (lives, scores) = (numbers_of_seats(line, "lives"), numbers_of_seats(line, "score"));
    assert!(lives.iter().enumerate().all(|(seat, &lives)| (lives > 0.0) == (seat == winner)), "{line}");
    assert_eq!(scores[winner], rounds, "{line}");
    assert_eq!(line["levels_cleared"].as_f64(), Some(scores.iter().sum()), "{line}");
    winner
}

fn sim(options: &str) -> Vec<Value> {
    Cli::new().json(0, &format!("sim --mode base:duel --json {options}"))
}

fn seconds(line: &Value) -> u64 {
    line["ticks"].as_u64().unwrap() / 120
}

fn assert_fair_and_one_to_three_minutes(seats: usize) {
    const ROUNDS: usize = 20;
    let (mut wins, mut hits, mut short) = (vec![0; seats], vec![0.0; seats], 0);
    for line in sim(&format!("--seats {seats} --bot casual --one-level --games {ROUNDS}")) {
        wins[plain_winner(&line, 1.0)] += 1;
        hits.iter_mut().zip(numbers_of_seats(&line, "paddle_hits")).for_each(|(sum, more)| *sum += more);
        assert!(seconds(&line) < 180, "{line}");
        short += usize::from(seconds(&line) < 60);
    }
    assert!(short <= 1, "{short} rounds for {seats} took under a minute");
    assert!(wins.iter().all(|&wins| wins > 0 && wins <= ROUNDS / seats + 6), "{wins:?}");
    // Returns vary much less than wins do, so they show a smaller bias.
    let mean = hits.iter().sum::<f64>() / seats as f64;
    assert!(hits.iter().all(|hits| (hits / mean - 1.0).abs() < 0.2), "{hits:?}");
}

#[test]
fn two_casual_bots_share_the_rounds() {
    assert_fair_and_one_to_three_minutes(2);
}

#[test]
fn three_casual_bots_share_the_rounds() {
    assert_fair_and_one_to_three_minutes(3);
}

#[test]
fn four_casual_bots_share_the_rounds() {
    assert_fair_and_one_to_three_minutes(4);
}

#[test]
fn a_duel_ends_between_experts_and_between_idle_players() {
    for (bot, seats) in [("expert", 2), ("idle", 3), ("idle", 4)] {
        let line = &sim(&format!("--seats {seats} --bot {bot}"))[0];
        plain_winner(line, 2.0);
        assert!(seconds(line) < 180 * line["levels_cleared"].as_u64().unwrap(), "{line}");
    }
}

#[test]
fn balance_counts_the_lives_that_goals_take() {
    let command = "balance --mode base:duel --bot idle --games 1 --count 1 --trials 0 --json";
    let lost = numbers_of_seats(&Cli::new().json(0, command)[0], "mean_lives_lost");
    assert_eq!(lost[0].max(lost[1]), 3.0, "{lost:?}");
}

#[test]
fn a_packs_own_mode_named_duel_keeps_its_short_name() {
    let cli = crate::support::seats::seats_cli("", &[]);
    let lives = |options: &str| cli.json(0, &format!("sim --ticks 1 --json {options}"))[0]["lives"].clone();
    assert_eq!(lives("--pack t --mode duel"), 2);
    assert_eq!(lives("--pack t --mode base:duel"), 3);
    assert_eq!(lives("--mode duel"), 3);
}
