//! Seats a game's players as its mode says, and decides when a game of several seats is over.

use super::Game;
use super::definitions::EndsWhen;
use crate::sim::{Color, Look, MAX_SEATS, Outcome, PaddlePlan, Request, Seat};

/// The colours of the seats in a game of several, unless the mode has its own.
const SEAT_COLORS: [&str; MAX_SEATS] = ["#58c4ff", "#ff9d4d", "#7be07b", "#e08bff"];

impl Game {
    /// Adds seats to a new game, each with the mode's lives and a paddle.
    pub(super) fn seat_players(&mut self, count: usize) -> Result<(), String> {
        let allowed = self.mode().seats();
        if !allowed.contains(&count) {
            let takes = match (*allowed.start(), *allowed.end()) {
                (1, 1) => "1 seat".to_owned(),
                (min, max) if min == max => format!("{min} seats"),
                (min, max) => format!("from {min} to {max} seats"),
            };
            return Err(format!("mode `{}` takes {takes}, not {count}", self.mode_definition().id));
        }
        let lives = self.mode().lives;
        self.world.lives = lives;
        self.world.seats.others = vec![Seat { lives, ..Seat::default() }; count - 1];
        self.follow_mode_seating();
        Ok(())
    }

    /// Makes the seats share what the mode says, and lays the tracks of the level or the mode unless a script has
    /// chosen others.
    pub(crate) fn follow_mode_seating(&mut self) {
        let (mode, several) = (self.mode(), self.world.seat_count() > 1);
        let shared = (several && mode.shared_score, several && mode.shared_lives);
        (self.world.seats.shared_score, self.world.seats.shared_lives) = shared;
        if self.world.seats.scripted_tracks {
            return self.fit_seats();
        }
        let plans = self.listed_paddles(&self.world.plan).to_vec();
        self.lay_tracks(&plans);
    }

    /// Gives the seats these paddles. A seat that has none among them gets its default one.
    pub(crate) fn lay_tracks(&mut self, plans: &[PaddlePlan]) {
        let mut tracks = self.seated_tracks(plans, |seat| self.default_track(seat));
        tracks.iter_mut().for_each(|(_, track)| *track = self.cut_to_outline(*track).unwrap_or(*track));
        self.world.set_tracks(&tracks);
        self.fit_seats();
    }

    /// Brings the paddles and the goals into line with the stats as they are now.
    pub(crate) fn fit_seats(&mut self) {
        let stats = self.seat_stats();
        self.world.fit_seats(&stats);
    }

    /// The colour that stands for a seat. With one seat, it is the paddle's usual colour.
    pub fn seat_color(&self, seat: usize) -> Color {
        let (world, mode) = (&self.world, self.mode());
        let usual = || self.looks().rev().find_map(Look::paddle_color).unwrap_or_else(|| self.accent());
        let chosen = world.seats.colors.get(&seat).or(mode.seat_colors.get(seat)).copied();
        let standard = || SEAT_COLORS[seat].parse().ok().filter(|_| world.seat_count() > 1);
        chosen.or_else(standard).unwrap_or_else(usual)
    }

    pub(crate) fn takes_several_seats(&self) -> bool {
        *self.mode().seats().end() > 1
    }

    /// Whether the game can go on after a seat has run out of lives.
    pub(crate) fn seats_can_be_out(&self) -> bool {
        self.world.seat_count() > 1 || self.mode().ends_when == EndsWhen::Script
    }

    /// Whether the seats play against each other, so that a game that is won has a winner.
    pub(crate) fn has_rivals(&self) -> bool {
        self.world.seat_count() > 1 && self.mode().is_versus()
    }

    /// How the game ends for lack of lives, if it does.
    pub(crate) fn outcome_by_lives(&self) -> Option<Outcome> {
        let (world, several) = (&self.world, self.world.seat_count() > 1);
        match (self.mode().ends_when, self.seats_with_lives().count()) {
            (EndsWhen::Script, _) => None,
            // A handler of `seat_out` has asked for an ending of its own.
            _ if several && world.request >= Some(Request::Lose) => None,
            (_, 0) => Some(Outcome::Lost),
            (EndsWhen::OneLeft, 1) if several => Some(Outcome::Won),
            _ => None,
        }
    }

    /// Among rivals, the seat with lives left that has the best score, unless there is a tie.
    pub(crate) fn leader(&self) -> Option<usize> {
        let best = self.seats_with_lives().map(|seat| self.world.score_of(seat)).max()?;
        let mut leaders = self.seats_with_lives().filter(|&seat| self.world.score_of(seat) == best);
        leaders.next().filter(|_| self.has_rivals() && leaders.next().is_none())
    }

    fn seats_with_lives(&self) -> impl Iterator<Item = usize> {
        (0..self.world.seat_count()).filter(|&seat| self.world.lives_of(seat) > 0)
    }
}
