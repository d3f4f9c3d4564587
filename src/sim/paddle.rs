//! A paddle: its place on its track, its shape, and how a player steers it.

use glam::{DVec2, Vec2};

use super::track::axis_along;
use super::{Collider, Input, Rect, SeatInput, Side, Solid, Stats, TICK_SECONDS, Track, angle_of};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paddle {
    pub center: Vec2,
    /// Its width along its track, and its thickness.
    pub size: Vec2,
    pub(crate) seat: usize,
    /// Its position among its seat's paddles, from 0.
    pub(crate) number: usize,
    pub(crate) track: Track,
    /// Its place on a line or an arc. On a side of the field, `center` has the place.
    pub(crate) along: f32,
    /// On an arc, where it was when the movement keys went down. They keep that sense until they are let go.
    pub(crate) keyed_from: Option<f32>,
    /// Its place as the tick started. It is set only while the tick moves things.
    pub(crate) moved_from: Option<f32>,
}

impl Paddle {
    /// A paddle in the middle of its track. It gets its size from [`Self::fit`].
    pub(crate) fn new(seat: usize, number: usize, track: Track, field: Vec2) -> Self {
        let (center, size) = (field / 2.0, Vec2::ZERO);
        let mut paddle =
            Self { center, size, seat, number, track, along: 0.0, keyed_from: None, moved_from: None };
        let (from, to) = track.ends(field);
        paddle.set_place((from + to) / 2.0);
        paddle
    }

    /// The smallest upright box that holds it.
    pub fn rect(&self) -> Rect {
        match self.track {
            Track::Side { side, .. } => {
                let size =
                    if axis_along(side) == 0 { self.size } else { Vec2::new(self.size.y, self.size.x) };
                Rect::around(self.center.as_dvec2(), size.as_dvec2() / 2.0)
            }
            _ => self.solid().bounds(),
        }
    }

    /// The y of the edge that balls meet, if it faces up.
    pub fn top(&self) -> f32 {
        self.center.y - self.size.y / 2.0
    }

    /// Where `x` is on a paddle that faces up, from -1 at the left tip to 1 at the right.
    pub(crate) fn offset_of(&self, x: f32) -> f32 {
        (2.0 * (x - self.center.x) / self.size.x).clamp(-1.0, 1.0)
    }

    /// Where a point is along it, from -1 at the left tip to 1 at the right, as seen from behind.
    pub(crate) fn offset_at(&self, point: Vec2) -> f32 {
        if self.faces_up() {
            return self.offset_of(point.x);
        }
        let along = self.track.place_of(point, self.place()) - self.place();
        (2.0 * along * self.track.handedness() as f32 / self.size.x).clamp(-1.0, 1.0)
    }

    /// Whether it is on the bottom side, where it is release 1's upright box.
    #[inline]
    pub(crate) fn faces_up(&self) -> bool {
        matches!(self.track, Track::Side { side: Side::Floor, .. })
    }

    /// The direction in which its middle sends a ball.
    #[inline]
    pub(crate) fn facing(&self) -> Vec2 {
        self.track.facing_at(self.place().into()).as_vec2()
    }

    /// The way that it faces, in degrees clockwise from straight up.
    pub(crate) fn angle(&self) -> f64 {
        angle_of(self.facing())
    }

    /// The direction in which the part of it that is nearest to `point` faces.
    #[inline]
    pub(crate) fn normal_at(&self, point: DVec2) -> DVec2 {
        let facing = || self.track.facing_at(self.place().into());
        match self.track {
            Track::Arc { center, .. } => {
                ((point - center.as_dvec2()) * self.track.handedness()).try_normalize().unwrap_or_else(facing)
            }
            _ => facing(),
        }
    }

    /// Turns a direction that was worked out for a paddle that faces up, to suit the part of this one near `point`.
    #[inline]
    pub(crate) fn turned(&self, direction: DVec2, point: DVec2) -> DVec2 {
        // Even a turn by nothing could change the sign of a zero, and with it a stored hash.
        if self.faces_up() { direction } else { self.normal_at(point).perp().rotate(direction) }
    }

    /// The point that is `height` in front of its face at `offset`.
    pub(crate) fn point_at(&self, offset: f32, height: f32) -> Vec2 {
        let mut there = *self;
        there.set_place(self.place() + offset * self.size.x / 2.0 * self.track.handedness() as f32);
        there.center + there.facing() * self.size.y / 2.0 + there.facing() * height
    }

    /// Copies of it whose middles are at the left end and the right end of its track.
    pub(crate) fn at_ends(&self, field: Vec2) -> [Self; 2] {
        let (from, to) = self.track.ends(field);
        let places = match self.track.is_loop() {
            true => [self.place() + to / 2.0; 2],
            false if self.track.handedness() > 0.0 => [from, to],
            false => [to, from],
        };
        places.map(|place| {
            let mut there = *self;
            there.set_place(place);
            there
        })
    }

    /// The shape that is hit: a box, or on an arc a curved band with round ends.
    pub(crate) fn solid(&self) -> Solid {
        match self.track {
            Track::Side { .. } => Solid::upright(self.rect()),
            Track::Line { .. } => {
                Solid::new(&Collider::Box { corner: 0.0 }, self.size, self.center, self.angle() as f32)
            }
            Track::Arc { center, radius, .. } => {
                let span = (2.0 * self.half_span(radius)).to_degrees().min(360.0) as f32;
                let band = Collider::Arc { radius, thickness: self.size.y, span };
                Solid::new(&band, self.size, self.center, angle_of(self.center - center) as f32)
            }
        }
    }

    /// The radians from the middle of a curved paddle to the centre of one of its round ends.
    pub(super) fn half_span(&self, radius: f32) -> f64 {
        f64::from((self.size.x - self.size.y).max(0.0) / 2.0 / radius)
    }

    /// Where its middle is on its track.
    #[inline]
    pub(crate) fn place(&self) -> f32 {
        match self.track {
            Track::Side { side, .. } => self.center[axis_along(side)],
            _ => self.along,
        }
    }

    /// Puts it at a place, which may be past the ends of its track.
    #[inline]
    pub(crate) fn set_place(&mut self, place: f32) {
        let track = self.track;
        (self.along, self.center) = match track {
            Track::Side { side, .. } => return self.center[axis_along(side)] = place,
            Track::Line { from, .. } => (place, from + track.tangent_at(0.0).as_vec2() * place),
            Track::Arc { center, radius, .. } => {
                let spoke = track.facing_at(place.into()) * track.handedness() * f64::from(radius);
                (place, center + spoke.as_vec2())
            }
        };
    }

    /// Puts it as near to a place as the ends of its track allow.
    pub(crate) fn move_to(&mut self, place: f32, field: Vec2, stats: &Stats) {
        if self.track.is_loop() {
            return self.set_place(place);
        }
        let ((from, to), half_width) = (self.track.ends(field), self.size.x / 2.0);
        self.set_place(
            place.min(to - half_width + stats.exit_right).max(from + half_width - stats.exit_left),
        );
    }

    /// Puts it at once at the place that is nearest to an x, a y or both.
    pub(crate) fn move_near(&mut self, point: [Option<f32>; 2], field: Vec2, stats: &Stats) {
        if let Some(place) = self.track.place_under(point, self.place(), field) {
            self.move_to(place, field, stats);
        }
    }

    /// Gives it the size and the distance from its side that the stats ask for.
    pub(crate) fn fit(&mut self, field: Vec2, stats: &Stats) {
        let (from, to) = self.track.ends(field);
        self.size = Vec2::new(stats.paddle_width.min(to - from), stats.paddle_height);
        if let Track::Side { side, inset, .. } = self.track {
            let across = 1 - axis_along(side);
            let (depth, gap) = (field[across], stats.paddle_gap + inset);
            self.center[across] = match side {
                Side::Floor | Side::Right => (depth - gap).max(depth / 2.0) + self.size.y / 2.0,
                Side::Top | Side::Left => gap.min(depth / 2.0) - self.size.y / 2.0,
            };
        }
        let place = if self.track.is_loop() { self.along.rem_euclid(to) } else { self.place() };
        self.move_to(place, field, stats);
    }

    /// Moves it by one tick of its seat's input.
    pub(super) fn steer(&mut self, input: &SeatInput, field: Vec2, stats: &Stats) {
        let from = self.place();
        let reach = stats.pointer_speed * TICK_SECONDS;
        let keys = self.follow_keys(Vec2::new(input.input.axis, input.axis_y));
        let to = match self.track.place_under([input.input.pointer, input.pointer_y], from, field) {
            Some(place) => place.max(from - reach).min(from + reach),
            None => {
                let step = stats.paddle_speed * TICK_SECONDS;
                // A high sensitivity must not take the keys past the speed limit that the pointer has.
                let most = step.max(reach).min(step * Input::MAX_AXIS);
                from + (keys * step).clamp(-most, most)
            }
        };
        self.moved_from = Some(from);
        self.move_to(to, field, stats);
    }

    /// How hard the movement keys push it towards higher places.
    fn follow_keys(&mut self, keys: Vec2) -> f32 {
        /// A track whose slope is less than this counts as level, and likewise as upright.
        const LEVEL: f32 = 1e-3;
        if self.faces_up() {
            return keys.x;
        }
        let (is_arc, most) = (matches!(self.track, Track::Arc { .. }), keys.abs().max_element());
        let (is_diagonal, place) = (keys.x != 0.0 && keys.y != 0.0, self.place());
        self.keyed_from = (is_arc && most > 0.0 && !is_diagonal).then(|| self.keyed_from.unwrap_or(place));
        let tangent = self.track.tangent_at(self.keyed_from.unwrap_or(place).into()).as_vec2();
        let down = if tangent.y.abs() > LEVEL { tangent.y.signum() } else { 0.0 };
        let right = if tangent.x.abs() > LEVEL { tangent.x.signum() } else { down };
        // A stick takes a paddle round its arc to where the stick points.
        let sense = if is_arc && is_diagonal { tangent } else { Vec2::new(right, down) };
        keys.dot(sense).max(-most).min(most)
    }

    /// How far along its track it moves in this tick.
    #[inline]
    pub(super) fn travel(&self) -> f64 {
        self.moved_from.map_or(0.0, |from| f64::from(self.place() - from))
    }

    /// A copy of it where it was as the tick started.
    #[inline]
    pub(super) fn at_start(&self) -> Self {
        let mut start = *self;
        if let Some(from) = start.moved_from.take() {
            start.set_place(from);
        }
        start
    }

    /// All that it covers in this tick.
    pub(super) fn swept(&self) -> Solid {
        if let Track::Side { .. } = self.track {
            return Solid::upright(self.at_start().rect().union(self.rect()));
        }
        let (mut longer, travel) = (*self, self.travel() as f32);
        longer.set_place(self.place() - travel / 2.0);
        longer.size.x = self.size.x.max(self.size.y) + travel.abs();
        longer.solid()
    }

    /// An upright box that holds all that it covers in this tick.
    #[inline]
    pub(super) fn swept_bounds(&self) -> Rect {
        match self.track {
            Track::Side { .. } => self.at_start().rect().union(self.rect()),
            _ => self.swept().bounds(),
        }
    }

    /// Whether it touches an upright box in this tick.
    pub(super) fn touches(&self, area: Rect) -> bool {
        self.swept_bounds().overlaps(area)
            && (matches!(self.track, Track::Side { .. }) || Solid::upright(area).overlaps(&self.swept()))
    }

    /// The direction in which something at `point` falls to come to this paddle's side.
    pub(crate) fn fall_from(&self, point: Vec2) -> Vec2 {
        let towards = match self.track {
            Track::Arc { center, outward: true, .. } => center - point,
            Track::Arc { .. } => self.center - point,
            _ => Vec2::ZERO,
        };
        // Subtracting from zero gives no negative zero, so the bottom paddle's is exactly `Vec2::Y`.
        towards.try_normalize().unwrap_or(Vec2::ZERO - self.facing())
    }
}
