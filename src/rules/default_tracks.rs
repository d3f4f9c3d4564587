//! The paddles and the goals that seats get when their mode and their level do not say.

use glam::Vec2;

use super::Game;
use crate::sim::{
    Circle, Goal, GoalPlace, GoalPlan, LevelPlan, Outline, OutlineShape, Paddle, PaddlePlan, Side, Track,
};

/// The side that each seat takes, and the angle at which the field's middle sees it.
const SIDES: [(Side, f64); 4] =
    [(Side::Floor, 180.0), (Side::Top, 0.0), (Side::Left, 270.0), (Side::Right, 90.0)];

impl Game {
    /// The paddles that a level lists, or else the mode's.
    pub(super) fn listed_paddles<'a>(&'a self, level: &'a LevelPlan) -> &'a [PaddlePlan] {
        if level.paddles.is_empty() { &self.mode().paddles } else { &level.paddles }
    }

    /// The track of each paddle of each seat that is playing. `default` gives one to a seat that has none.
    pub(super) fn seated_tracks(
        &self,
        plans: &[PaddlePlan],
        default: impl Fn(usize) -> Track,
    ) -> Vec<(usize, Track)> {
        let (circle, most_seats) = (self.track_circle(), *self.mode().seats().end());
        let seated = |(position, plan): (usize, &PaddlePlan)| {
            (plan.seat.map_or(position % most_seats, |seat| seat - 1), plan.track(circle))
        };
        let is_used =
            |plan: &&PaddlePlan| plan.seat_count.is_none_or(|count| count == self.world.seat_count());
        let mut tracks: Vec<_> = plans.iter().filter(is_used).enumerate().map(seated).collect();
        tracks.retain(|&(seat, _)| seat < self.world.seat_count());
        for seat in 0..self.world.seat_count() {
            if tracks.iter().all(|&(owner, _)| owner != seat) {
                tracks.push((seat, default(seat)));
            }
        }
        tracks
    }

    /// A goal on each side that a paddle runs along. `None` if that is only the bottom, which is a goal anyway.
    pub(crate) fn default_goals(&self, level: &LevelPlan) -> Option<Vec<GoalPlan>> {
        let tracks = self.seated_tracks(self.listed_paddles(level), |seat| Track::whole(SIDES[seat].0));
        let goals = SIDES.into_iter().filter_map(|(wanted, angle)| {
            let is_on_it = |track: &Track| matches!(*track, Track::Side { side, .. } if side == wanted);
            let mut seats = tracks.iter().filter(|(_, track)| is_on_it(track)).map(|&(seat, _)| seat as u8);
            let first = seats.next()?;
            Some(GoalPlan {
                place: GoalPlace::Towards(angle),
                seat: seats.all(|seat| seat == first).then_some(first),
            })
        });
        let goals: Vec<_> = goals.collect();
        goals.iter().any(|goal| goal.place != GoalPlace::Towards(180.0)).then_some(goals)
    }

    /// The circle on which a paddle's face is `paddle_gap` inside the outline.
    fn track_circle(&self) -> Circle {
        let field = self.world.field();
        let (center, edge) = match &self.world.outline {
            Some(outline) => (outline.center().as_vec2(), outline.inner_radius() as f32),
            None => (field / 2.0, field.min_element() / 2.0),
        };
        Circle { center, radius: self.distance_inside(edge) }
    }

    /// How far a track is from the outline's centre, if the edge behind it is `edge` away.
    fn distance_inside(&self, edge: f32) -> f32 {
        let stats = self.unmodified_stats();
        ((edge - stats.paddle_gap).max(edge / 2.0) + stats.paddle_height / 2.0)
            .min(edge)
            .max(Track::MIN_LENGTH)
    }

    /// A track in front of the seat's goal, if it has one.
    pub(super) fn default_track(&self, seat: usize) -> Track {
        let Some(outline) = &self.world.outline else { return Track::whole(SIDES[seat].0) };
        let (goals, count) = (outline.goals(), self.world.seat_count());
        let own = goals.iter().find(|goal| goal.seat == Some(seat as u8));
        let Circle { center, radius } = self.track_circle();
        let arc = |from: f64, span: f64| {
            let span = (span as f32).max((1.01 * Track::MIN_LENGTH / radius).to_degrees());
            Track::Arc { center, radius, from: from as f32, span, outward: false }
        };
        let share = 360.0 / count as f64;
        let equal_arc = arc(180.0 + share * (seat as f64 - 0.5), share);
        let only_goal = goals.first().filter(|_| count == 1 && goals.len() == 1);
        match (outline.shape(), own.or(only_goal)) {
            (OutlineShape::Rectangle, goal) => {
                let side =
                    goal.map(|goal| Side::facing(-outline.separation(outline.point_at(goal.middle())).1));
                Track::whole(side.unwrap_or(SIDES[seat].0))
            }
            (OutlineShape::Circle, _) if count == 1 => equal_arc,
            (_, Some(goal)) => self.line_before(outline, goal).unwrap_or(arc(goal.from, goal.span())),
            (_, None) => equal_arc,
        }
    }

    /// The part of a track along a side on which a paddle's face is inside a round or polygonal outline.
    pub(super) fn cut_to_outline(&self, track: Track) -> Option<Track> {
        let outline = self.world.outline.as_ref().filter(|it| *it.shape() != OutlineShape::Rectangle)?;
        let Track::Side { side, from, to, inset } = track else { return None };
        let mut paddle = Paddle::new(0, 0, track, self.world.field());
        paddle.fit(self.world.field(), &self.unmodified_stats());
        let (face, along) = (paddle.point_at(0.0, 0.0).as_dvec2(), track.tangent_at(0.0));
        let end = |sign: f64| {
            let outside = face + along * sign * f64::from(Track::FAR_END);
            Some(outline.entry_point(outside, -along * sign)?.dot(along) as f32)
        };
        Some(Track::Side { side, from: from.max(end(-1.0)?), to: to.min(end(1.0)?), inset })
            .filter(Track::is_valid)
    }

    /// A line in front of a goal that is straight.
    fn line_before(&self, outline: &Outline, goal: &Goal) -> Option<Track> {
        let (from, to) = (outline.point_at(goal.from), outline.point_at(goal.to));
        let (past, outwards) = outline.separation(from.midpoint(to));
        let edge = (from - outline.center()).dot(outwards) as f32;
        let center = outline.center().as_vec2();
        let inside = |end: Vec2| center.lerp(end, self.distance_inside(edge) / edge);
        // A line faces to its left, so it must run anticlockwise to face the centre.
        let line = Track::Line { from: inside(to.as_vec2()), to: inside(from.as_vec2()) };
        (goal.span() < 180.0 && past.abs() < 0.01 && line.is_valid()).then_some(line)
    }
}
