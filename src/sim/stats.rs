//! The numbers that physics reads. Scripts change them only through modifiers.

/// A stat is `clamp((base + Σadd) × Πmul)` over the modifiers that are active.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Modifier {
    pub add: f64,
    pub mul: f64,
}

impl Default for Modifier {
    fn default() -> Self {
        Self { add: 0.0, mul: 1.0 }
    }
}

impl Modifier {
    pub(crate) fn combine(&mut self, other: Self) {
        self.add += other.add;
        self.mul *= other.mul;
    }

    pub fn apply(self, base: f64, min: f64, max: f64) -> f64 {
        let value = (base + self.add) * self.mul;
        // A product that overflowed and then met a zero is still zero.
        if value.is_nan() { 0.0 } else { value }.clamp(min, max)
    }
}

pub struct StatSpec {
    pub name: &'static str,
    pub default: f64,
    pub min: f64,
    pub max: f64,
    pub doc: &'static str,
}

impl StatSpec {
    /// Whether the stat is about the whole field or the course of the game. Every seat's modifiers then count, and
    /// every seat has the same value.
    pub(crate) fn is_shared(&self) -> bool {
        matches!(
            self.name,
            "floor" | "darkness" | "auto_serve" | "auto_clear" | "max_balls" | "serve_delay" | "level_delay"
        )
    }
}

macro_rules! engine_stats {
    ($($name:ident = $default:literal in $min:literal..$max:literal, $doc:literal;)*) => {
        pub const ENGINE_STATS: &[StatSpec] = &[$(StatSpec {
            name: stringify!($name),
            default: $default as f64,
            min: $min as f64,
            max: $max as f64,
            doc: $doc,
        }),*];

        /// The value of each engine stat for one tick.
        #[derive(Clone, Copy, Debug)]
        pub struct Stats {
            $(#[doc = $doc] pub $name: f32,)*
        }

        impl Stats {
            /// Asks `value` for each stat by its position in [`ENGINE_STATS`].
            #[inline(always)]
            pub(crate) fn from_fn(mut value: impl FnMut(usize) -> f64) -> Self {
                let mut positions = 0..;
                Self { $($name: positions.next().map_or(0.0, &mut value) as f32,)* }
            }
        }
    };
}

engine_stats! {
    ball_speed = 400 in 0..50_000, "How fast balls fly, in field units a second.";
    ball_radius = 7 in 0.5..100, "The radius of balls, in field units. A ball in a gap waits for room before it grows.";
    ball_damage = 1 in 0..1_000_000, "How many hits a ball takes from a brick.";
    ball_pierce = 0 in 0..1, "At 1, balls go through bricks and break them at once.";
    ball_sticky = 0 in 0..1, "At 1, balls stay on the paddle until they are launched.";
    ball_homing = 0 in 0..3600, "How fast a rising ball turns towards what is required, in degrees a second.";
    ball_gravity = 0 in -20_000..20_000, "The downward acceleration of balls, in field units a second squared. It changes each ball's own speed.";
    dud_chance = 0 in 0..1, "How likely a ball's hit is to do no damage.";
    rebound_skew = 0 in -90..90, "How many degrees clockwise of its usual angle every rebound leaves.";
    rebound_jitter = 0 in 0..180, "Every rebound is turned at random by up to this many degrees.";
    paddle_width = 100 in 4..8192, "The paddle's width, in field units. It is never wider than the field.";
    paddle_height = 14 in 2..200, "The paddle's thickness, in field units.";
    paddle_gap = 44 in 0..8192, "The distance from the paddle's top to the bottom of the field, in field units.";
    paddle_speed = 720 in 0..50_000, "How fast the keys move the paddle, in field units a second.";
    pointer_speed = 24_000 in 0..1_000_000, "The fastest that the paddle follows the pointer, in field units a second.";
    paddle_angle = 60 in 0..85, "The rebound angle at the paddle's tips, in degrees from straight up. It is 0 in the middle.";
    paddle_mirror = 0 in 0..1, "At 1, the paddle reflects balls like a wall, in place of aiming them.";
    paddle_solid = 1 in 0..1, "At 0 balls and capsules pass through the paddle, which is drawn faint.";
    exit_left = 0 in 0..8192, "How far the paddle can go past the left wall, in field units.";
    exit_right = 0 in 0..8192, "How far the paddle can go past the right wall, in field units.";
    launch_spread = 20 in 0..85, "A served ball leaves within this many degrees of straight up.";
    floor = 0 in 0..1, "At 1, the bottom of the field is shut.";
    darkness = 0 in 0..1, "How far bricks fade from sight away from the balls. It changes nothing else.";
    auto_serve = 1 in 0..1, "At 0 no ball is served, and having none costs no life.";
    auto_clear = 1 in 0..1, "At 0 a level goes on when nothing required is left.";
    max_balls = 120_000 in 1..1_000_000, "The most balls that there can be. Spawning one more is an error.";
    serve_delay = 0.6 in 0..60, "How many seconds pass from a lost life to the next ball.";
    level_delay = 1.2 in 0..60, "How many seconds pass from a cleared level to the next.";
}

impl Stats {
    pub fn has_floor(&self) -> bool {
        self.floor >= 0.5
    }

    /// Whether the stats make balls curve, by gravity or by homing.
    pub(super) fn curves(&self) -> bool {
        self.ball_gravity != 0.0 || self.ball_homing > 0.0
    }
}

impl Default for Stats {
    fn default() -> Self {
        Self::from_fn(|stat| ENGINE_STATS[stat].default)
    }
}
