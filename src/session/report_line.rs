//! The line that `sim` prints for a game, and that verifying a replay prints too.

use std::fmt;

use super::report::{PaddleHits, Report, SeatsReport};
use super::{Playback, Session, Verdict};
use crate::pack::ProblemWithContext;

#[derive(serde::Serialize)]
pub(crate) struct ReportLine {
    #[serde(flatten)]
    report: Report,
    #[serde(flatten)]
    seats: Option<SeatsReport>,
    /// One for each of the report's `errors`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    problems: Vec<ProblemWithContext>,
}

impl ReportLine {
    /// It has the seats if there are several, or if `lists_seats`.
    pub fn of(session: &Session, paddle_hits: &PaddleHits, lists_seats: bool) -> Self {
        let seats =
            (lists_seats || session.seat_count() > 1).then(|| SeatsReport::of(&session.world(), paddle_hits));
        Self { report: session.report(), seats, problems: session.problems_with_context() }
    }

    /// Plays a replay to its end.
    pub fn of_replay(playback: &mut Playback, session: &mut Session) -> (Self, Verdict) {
        let mut paddle_hits = PaddleHits::default();
        while playback.step(session) {
            paddle_hits.watch(&session.world());
        }
        let verdict = playback.finish(session);
        (Self::of(session, &paddle_hits, playback.replay().lists_seats), verdict)
    }
}

impl fmt::Display for ReportLine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Report { seed, outcome, ticks, score, lives, levels_cleared, bricks_left, balls, hash, errors } =
            &self.report;
        write!(
            out,
            "seed {seed}: {outcome} at tick {ticks}, score {score}, lives {lives}, levels cleared {levels_cleared}, \
             bricks left {bricks_left}, balls {balls}, hash {hash}, errors {}{}",
            errors.len(),
            self.seats.as_ref().map(describe_seats).unwrap_or_default(),
        )
    }
}

fn describe_seats(SeatsReport { seats, winner }: &SeatsReport) -> String {
    let parts = (1..).zip(seats).map(|(number, seat)| {
        format!(
            "; seat {number}: score {}, lives {}, paddle hits {}",
            seat.score, seat.lives, seat.paddle_hits
        )
    });
    parts.chain(winner.map(|seat| format!("; seat {seat} won"))).collect()
}
