//! The things that happen in a game, which scripts handle and the scene shows.

use std::rc::Rc;

use glam::{IVec2, Vec2};

use super::{Actor, BrickView, Id, Name, Obstacle, Outcome, Paddle, Plain, Side};

macro_rules! event_kinds {
    ($($variant:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum EventKind {
            $($variant,)*
            /// An event that a pack declared. Its name is in [`Subject::Custom`].
            Custom,
        }

        impl EventKind {
            /// The engine's own events, in the order of their discriminants.
            pub const BUILT_IN: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                    Self::Custom => "custom",
                }
            }
        }
    };
}

event_kinds! {
    GameStarted = "game_started",
    LevelStarted = "level_started",
    BallServed = "ball_served",
    BallLaunched = "ball_launched",
    Tick = "tick",
    BrickHit = "brick_hit",
    BrickBroken = "brick_broken",
    PaddleHit = "paddle_hit",
    WallHit = "wall_hit",
    BallLost = "ball_lost",
    LifeLost = "life_lost",
    ActorSpawned = "actor_spawned",
    ActorHit = "actor_hit",
    ActorDestroyed = "actor_destroyed",
    ActorTouched = "actor_touched",
    ActorTurned = "actor_turned",
    ActorLeft = "actor_left",
    PaddleShot = "paddle_shot",
    ActionPressed = "action_pressed",
    ActionReleased = "action_released",
    CardChosen = "card_chosen",
    Collected = "collected",
    Expired = "expired",
    LevelCleared = "level_cleared",
    GameOver = "game_over",
    BrickHits = "brick_hits",
    BricksBroken = "bricks_broken",
    PaddleHits = "paddle_hits",
    WallHits = "wall_hits",
    BallsLost = "balls_lost",
    LevelEdited = "level_edited",
    CapsuleMissed = "capsule_missed",
    SeatOut = "seat_out",
    ActorMet = "actor_met",
}

/// Something that happened. Handlers may adjust `points` and `feedback` before they take effect.
#[derive(Clone, Debug)]
pub struct Event {
    pub kind: EventKind,
    pub at: Vec2,
    /// The direction that the surface faces where it was hit.
    pub(crate) normal: Option<Vec2>,
    pub ball: Option<Id>,
    pub shot: Option<Id>,
    /// The seat that it happened to or because of, which gets its points.
    pub seat: Option<usize>,
    /// Which of that seat's paddles it happened at.
    pub(crate) paddle: Option<usize>,
    pub(crate) subject: Subject,
    pub points: i64,
    pub(crate) feedback: Feedback,
    /// Whether physics caused it, and not a script.
    pub(crate) physical: bool,
    /// The pack whose verb queued it.
    pub(crate) queued_by: Option<Rc<str>>,
}

#[derive(Clone, Debug)]
pub enum Subject {
    None,
    /// The brick as it was just after the hit.
    Brick(BrickView),
    Actor {
        actor: Box<Actor>,
        obstacle: Option<Obstacle>,
    },
    Action(Name),
    /// A card that was taken from an offer. `number` counts from 1.
    Card {
        offered_by: Name,
        number: usize,
        value: Rc<Plain>,
        price: Option<i64>,
    },
    Wall(Side),
    /// A goal that the stat `floor` has shut, by its position in the outline.
    ShutGoal(usize),
    /// A ball that has left the field, with the seat that last hit it.
    LostBall {
        last_seat: usize,
        /// The goal that it left by, if the field has an outline.
        goal: Option<usize>,
    },
    Paddle {
        offset: f32,
    },
    PowerUp {
        id: Name,
        effect: Option<Id>,
        caught: bool,
    },
    Outcome(Outcome),
    /// How many columns and rows an edit has moved the level's whole drawing.
    Shift(IVec2),
    Batch(Rc<Batch>),
    Custom {
        name: Name,
        data: Rc<Plain>,
    },
}

/// How strongly an event is shown and heard. It never affects play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feedback {
    pub sparks: u32,
    /// How far the picture shakes, in field units.
    pub shake: f32,
    /// How far its sound is shifted, in semitones.
    pub pitch: f32,
}

impl Event {
    pub fn new(kind: EventKind, at: Vec2, subject: Subject) -> Self {
        let (sparks, shake) = match kind {
            EventKind::BrickHit | EventKind::ActorHit | EventKind::PaddleHit => (8, 0.0),
            EventKind::ActorDestroyed | EventKind::PaddleShot => (32, 4.0),
            EventKind::BrickBroken => (22, 2.0),
            EventKind::WallHit => (3, 0.0),
            EventKind::BallLost => (12, 0.0),
            EventKind::LifeLost => (48, 12.0),
            EventKind::Collected => (28, 0.0),
            EventKind::LevelCleared => (160, 7.0),
            _ => (0, 0.0),
        };
        let feedback = Feedback { sparks, shake, pitch: 0.0 };
        Self {
            kind,
            at,
            normal: None,
            ball: None,
            shot: None,
            seat: None,
            paddle: None,
            subject,
            points: 0,
            feedback,
            physical: false,
            queued_by: None,
        }
    }

    /// An event with no place and no subject.
    pub fn bare(kind: EventKind) -> Self {
        Self::new(kind, Vec2::ZERO, Subject::None)
    }

    /// The name that handlers use for it.
    pub fn name(&self) -> &str {
        if let Subject::Custom { name, .. } = &self.subject { name } else { self.kind.name() }
    }

    pub(crate) fn for_seat(self, seat: usize) -> Self {
        Self { seat: Some(seat), ..self }
    }

    pub(crate) fn at_paddle(self, paddle: &Paddle) -> Self {
        Self { paddle: Some(paddle.number), ..self.for_seat(paddle.seat) }
    }

    pub(crate) fn by_ball(self, ball: Id) -> Self {
        Self { ball: Some(ball), physical: true, ..self }
    }
}

/// One event of a [`Batch`].
#[derive(Clone, Debug)]
pub struct Occurrence {
    pub at: Vec2,
    pub(crate) normal: Option<Vec2>,
    pub ball: Option<Id>,
    /// The brick's handle and its kind.
    pub brick: Option<(Id, Name)>,
    pub points: i64,
    pub seat: Option<usize>,
}

/// All of a tick's events of one frequent kind and one seat, for handlers that take them together.
#[derive(Debug)]
pub struct Batch {
    pub(crate) occurrences: Vec<Occurrence>,
    /// The sum of their points, which the score already includes.
    pub(crate) scored: i64,
}
