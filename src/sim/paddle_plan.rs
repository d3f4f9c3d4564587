//! A paddle's track as authors write it, in a mode, a level or a call of a verb.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{MAX_PADDLES, MAX_SEATS, Side, Track, direction_of};

/// It has been checked, so [`Self::track`] gives a valid track in any field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "PaddleFields", into = "PaddleFields")]
pub struct PaddlePlan(PaddleFields);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { track = \"top\", seat = 2 }")]
pub struct PaddleFields {
    track: Kind,
    /// It counts from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<usize>,
    /// With this, the paddle is only in games of this many seats.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat_count: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<End>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<End>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inset: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    center: Option<[f32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    radius: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    facing: Option<Facing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Bottom,
    Top,
    Left,
    Right,
    Line,
    Arc,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a track's end is a number, or a line's [x, y]")]
enum End {
    Number(f32),
    Point([f32; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Facing {
    Up,
    Down,
    Left,
    Right,
    In,
    Out,
}

/// The circle that an arc follows unless it says otherwise.
#[derive(Clone, Copy)]
pub struct Circle {
    pub center: Vec2,
    pub radius: f32,
}

#[derive(Debug, thiserror::Error)]
pub enum TrackError {
    #[error("a paddle on {0} takes no `{1}`")]
    Misplaced(&'static str, &'static str),
    #[error("a paddle's `seat` must be from 1 to {MAX_SEATS}")]
    Seat,
    #[error("a paddle's `seat_count` must be from its `seat` to {MAX_SEATS}")]
    SeatCount,
    #[error("a line needs `from` and `to`, each an x and a y")]
    LineEnds,
    #[error("on a side of the field, `from` and `to` are each one number: an x or a y")]
    SideEnds,
    #[error("an arc takes both `from` and `to`, each an angle, or neither for a whole circle")]
    ArcEnds,
    #[error("an arc's `facing` is \"in\" or \"out\"")]
    ArcFacing,
    #[error("a line cannot face the way that it runs")]
    LineFacing,
    #[error("a track must be at least {} units long, and near the field", Track::MIN_LENGTH)]
    Size,
}

impl PaddlePlan {
    /// `circle` has the middle of the field, which a track faces unless it says otherwise.
    pub(crate) fn track(&self, circle: Circle) -> Track {
        self.0.track(circle).unwrap_or_default()
    }

    /// What is wrong with a list of paddles for a mode that takes up to `most_seats`, if anything is.
    pub(crate) fn error_in(paddles: &[Self], most_seats: usize) -> Option<String> {
        if paddles.len() > MAX_PADDLES {
            return Some(format!("there can be {MAX_PADDLES} paddles, not {}", paddles.len()));
        }
        let seat = paddles.iter().filter_map(|paddle| paddle.seat).find(|&seat| seat > most_seats)?;
        Some(format!("a paddle is for seat {seat}, but the mode's `seats` allows only {most_seats}"))
    }
}

impl std::ops::Deref for PaddlePlan {
    type Target = PaddleFields;

    fn deref(&self) -> &PaddleFields {
        &self.0
    }
}

impl From<PaddlePlan> for PaddleFields {
    fn from(plan: PaddlePlan) -> Self {
        plan.0
    }
}

impl TryFrom<PaddleFields> for PaddlePlan {
    type Error = TrackError;

    fn try_from(fields: PaddleFields) -> Result<Self, TrackError> {
        let (name, takes): (_, &[_]) = match fields.track {
            Kind::Line => ("a line", &["facing"]),
            Kind::Arc => ("an arc", &["center", "radius", "facing"]),
            _ => ("a side of the field", &["inset"]),
        };
        let given = [
            ("inset", fields.inset.is_some()),
            ("center", fields.center.is_some()),
            ("radius", fields.radius.is_some()),
            ("facing", fields.facing.is_some()),
        ];
        if let Some((key, _)) = given.into_iter().find(|(key, is_given)| *is_given && !takes.contains(key)) {
            return Err(TrackError::Misplaced(name, key));
        }
        if fields.seat.is_some_and(|seat| !(1..=MAX_SEATS).contains(&seat)) {
            return Err(TrackError::Seat);
        }
        if fields.seat_count.is_some_and(|count| !(fields.seat.unwrap_or(1)..=MAX_SEATS).contains(&count)) {
            return Err(TrackError::SeatCount);
        }
        let track = fields.track(Circle { center: Vec2::ZERO, radius: Track::FAR_END })?;
        if track.is_valid() { Ok(Self(fields)) } else { Err(TrackError::Size) }
    }
}

impl PaddleFields {
    fn track(&self, circle: Circle) -> Result<Track, TrackError> {
        let side = match self.track {
            Kind::Line => return self.line(circle.center),
            Kind::Arc => return self.arc(circle),
            Kind::Bottom => Side::Floor,
            Kind::Top => Side::Top,
            Kind::Left => Side::Left,
            Kind::Right => Side::Right,
        };
        let ends = (self.from.unwrap_or(End::Number(0.0)), self.to.unwrap_or(End::Number(Track::FAR_END)));
        let (End::Number(a), End::Number(b)) = ends else { return Err(TrackError::SideEnds) };
        let (from, to) = if a <= b { (a, b) } else { (b, a) };
        Ok(Track::Side { side, from, to, inset: self.inset.unwrap_or(0.0) })
    }

    fn line(&self, middle: Vec2) -> Result<Track, TrackError> {
        let (Some(End::Point(from)), Some(End::Point(to))) = (self.from, self.to) else {
            return Err(TrackError::LineEnds);
        };
        let (from, to) = (Vec2::from(from), Vec2::from(to));
        let wanted = match self.facing.unwrap_or(Facing::In) {
            Facing::Up => Vec2::NEG_Y,
            Facing::Down => Vec2::Y,
            Facing::Left => Vec2::NEG_X,
            Facing::Right => Vec2::X,
            Facing::In => middle - from,
            Facing::Out => from - middle,
        };
        let agreement = wanted.perp_dot(to - from);
        if agreement == 0.0 && from != to && !matches!(self.facing, None | Some(Facing::In | Facing::Out)) {
            return Err(TrackError::LineFacing);
        }
        // A line through the middle faces up, or right if it is upright.
        let is_forwards = if agreement == 0.0 { from.to_array() < to.to_array() } else { agreement > 0.0 };
        Ok(if is_forwards { Track::Line { from, to } } else { Track::Line { from: to, to: from } })
    }

    fn arc(&self, circle: Circle) -> Result<Track, TrackError> {
        let center = self.center.map_or(circle.center, Vec2::from);
        let radius = self.radius.unwrap_or(circle.radius);
        let (from, span) = match (self.from, self.to) {
            (None, None) => (0.0, 360.0),
            (Some(End::Number(from)), Some(End::Number(to))) if to - from >= 360.0 => (from, 360.0),
            (Some(End::Number(from)), Some(End::Number(to))) => (from, (to - from).rem_euclid(360.0)),
            _ => return Err(TrackError::ArcEnds),
        };
        // A radius that the field supplies can make a short arc shorter still.
        let least_span =
            if self.radius.is_none() && span > 0.0 { 1.01 * Track::MIN_LENGTH / radius } else { 0.0 };
        let span = span.max(least_span.to_degrees());
        let outward = match self.facing {
            Some(Facing::In) => false,
            Some(Facing::Out) => true,
            None => direction_of(f64::from(from + span / 2.0)).dot(circle.center - center) > radius,
            Some(_) => return Err(TrackError::ArcFacing),
        };
        Ok(Track::Arc { center, radius, from, span, outward })
    }
}
