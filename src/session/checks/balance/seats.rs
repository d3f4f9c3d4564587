//! How each seat fared in a level's games, and whether the level favours one.

use serde::Serialize;

use super::attempt::Attempt;
use super::statistics::{Interval, mean, quantile, rounded, sorted, wilson};
use crate::sim;

/// A level is unfair if a seat's share of the wins is this far from an equal one, and its interval leaves that out.
const UNFAIR_SHARE: f64 = 0.1;

/// The statistics of a game of several seats.
#[derive(Clone, Debug, Serialize)]
pub struct SeatFigures {
    pub seats: Vec<OneSeat>,
    /// Only seats that play against each other have this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<Rounds>,
}

#[derive(Clone, Debug, Serialize)]
pub struct OneSeat {
    pub mean_score: f64,
    pub mean_lives_lost: f64,
    pub mean_paddle_hits: f64,
    #[serde(flatten)]
    pub wins: Option<Wins>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Wins {
    pub wins: usize,
    /// Its share of the games that had a winner, or `None` if none had.
    pub win_share: Option<f64>,
    pub win_share_interval: Option<Interval>,
}

/// The times are those of the rounds that ended, and are `None` if none did.
#[derive(Clone, Debug, Serialize)]
pub struct Rounds {
    /// How many ended with no winner.
    pub draws: usize,
    pub shortest_seconds: Option<f64>,
    pub median_seconds: Option<f64>,
    pub longest_seconds: Option<f64>,
    /// The times that the middle four fifths of the rounds lie between.
    pub usual_seconds: Option<Interval>,
}

impl SeatFigures {
    /// `None` if the games had one seat.
    pub(super) fn of(games: &[Attempt]) -> Option<Self> {
        let first = games.first().filter(|first| first.seat_count > 1)?;
        let decided = games.iter().filter(|game| game.winner.is_some()).count();
        let one_seat = |seat: usize| {
            let mean_of =
                |value: &dyn Fn(&Attempt) -> f64| rounded(mean(&games.iter().map(value).collect::<Vec<_>>()));
            let wins = games.iter().filter(|game| game.winner == Some(seat)).count();
            OneSeat {
                mean_score: mean_of(&|game| game.seats[seat].score as f64),
                mean_lives_lost: mean_of(&|game| game.seats[seat].lives_lost as f64),
                mean_paddle_hits: mean_of(&|game| game.seats[seat].paddle_hits as f64),
                wins: first.has_rivals.then(|| Wins {
                    wins,
                    win_share: (decided > 0).then(|| rounded(wins as f64 / decided as f64)),
                    win_share_interval: (decided > 0).then(|| wilson(wins, decided).map(rounded)),
                }),
            }
        };
        let seconds =
            sorted(games.iter().filter(|game| game.is_cleared()).map(|game| sim::seconds(game.ticks)));
        let time = |share| quantile(&seconds, share).map(|time| (10.0 * time).round() / 10.0);
        let rounds = first.has_rivals.then(|| Rounds {
            draws: seconds.len() - decided,
            shortest_seconds: time(0.0),
            median_seconds: time(0.5),
            longest_seconds: time(1.0),
            usual_seconds: time(0.1).zip(time(0.9)).map(Into::into),
        });
        Some(Self { seats: (0..first.seat_count).map(one_seat).collect(), rounds })
    }

    /// Says which seats win too much or too little, if any do.
    pub(super) fn unfairness(&self) -> Option<String> {
        let fair = 1.0 / self.seats.len() as f64;
        let sentences = (1..).zip(&self.seats).filter_map(|(number, seat)| {
            let wins = seat.wins.as_ref()?;
            let (share, [low, high]) = (wins.win_share?, wins.win_share_interval?);
            ((share - fair).abs() > UNFAIR_SHARE && !(low..=high).contains(&fair))
                .then(|| format!("Seat {number} wins {:.0}% of the rounds. ", 100.0 * share))
        });
        let sentences: String = sentences.collect();
        (!sentences.is_empty()).then(|| format!("{sentences}An equal share is {:.0}%.", 100.0 * fair))
    }
}
