//! The tables of seats and of rounds, for both the terminal and the page.

use super::{Report, formatting};
use crate::pack::with_commas;
use crate::session::balance::{LevelReport, Metric, OneSeat, Rounds, SeatFigures};

/// A figure, and its interval if it has one.
pub type Cell = (String, Option<String>);

pub struct Table<'a> {
    pub title: &'static str,
    pub headings: Vec<&'static str>,
    /// Each row's level and cells. The level is `None` in the rows that sum up all of them.
    pub rows: Vec<(Option<&'a LevelReport>, Vec<Cell>)>,
}

/// The tables that have any rows.
pub fn tables(report: &Report) -> Vec<Table<'_>> {
    let levels = &report.balance.levels;
    let overall =
        report.balance.seat_figures.as_ref().filter(|_| levels.len() > 1).map(|figures| (None, figures));
    let each = levels.iter().filter_map(|level| Some((Some(level), level.figures.seats.as_ref()?)));
    let all: Vec<(_, &SeatFigures)> = each.chain(overall).collect();
    let has_rivals = all.iter().any(|(_, figures)| figures.rounds.is_some());
    let seats = all.iter().flat_map(|&(level, figures)| {
        (1..).zip(&figures.seats).map(move |(number, seat)| (level, seat_cells(number, seat)))
    });
    let rounds =
        all.iter().filter_map(|&(level, figures)| Some((level, round_cells(figures.rounds.as_ref()?))));
    let headings =
        ["Seat", "Score", "Lives lost", "Paddle hits"].into_iter().chain(has_rivals.then_some("Wins"));
    let tables = [
        Table { title: "Seats", headings: headings.collect(), rows: seats.collect() },
        Table {
            title: "Rounds",
            headings: vec!["Shortest", "Median (middle 80%)", "Longest", "Draws"],
            rows: rounds.collect(),
        },
    ];
    tables.into_iter().filter(|table| !table.rows.is_empty()).collect()
}

fn cell(metric: Metric, value: Option<f64>, interval: Option<[f64; 2]>) -> Cell {
    let figure = value.map_or_else(|| "–".to_owned(), |value| formatting::figure(metric, value));
    (figure, interval.map(|ends| formatting::range(metric, ends)))
}

fn seat_cells(number: usize, seat: &OneSeat) -> Vec<Cell> {
    let cells = [
        (number.to_string(), None),
        cell(Metric::Score, Some(seat.mean_score), None),
        cell(Metric::LivesLost, Some(seat.mean_lives_lost), None),
        (with_commas(seat.mean_paddle_hits.round() as i64), None),
    ];
    let wins =
        seat.wins.as_ref().map(|wins| cell(Metric::ClearRate, wins.win_share, wins.win_share_interval));
    cells.into_iter().chain(wins).collect()
}

fn round_cells(rounds: &Rounds) -> Vec<Cell> {
    vec![
        cell(Metric::Seconds, rounds.shortest_seconds, None),
        cell(Metric::Seconds, rounds.median_seconds, rounds.usual_seconds),
        cell(Metric::Seconds, rounds.longest_seconds, None),
        (rounds.draws.to_string(), None),
    ]
}
