//! The fields of each event's table.

use super::{ANY_NUMBER, COLUMN, Field, LABEL, ROW, Shape, Ty, X, Y, optional, required};
use crate::script::Category;
use crate::sim::EventKind;

pub struct EventSpec {
    /// What it holds besides [`EventSpec::ADJUSTABLE`].
    pub shape: Shape,
    pub doc: &'static str,
}

impl EventSpec {
    /// Every event has these. Each handler may change them; then they take effect.
    pub const ADJUSTABLE: &[Field] = &[
        required("points", Ty::Points, "Added to the score."),
        required("sparks", Ty::Number(0.0, 1e4), "How many fly."),
        required("shake", Ty::Number(0.0, 100.0), "How far the screen shakes, in field units."),
        required("pitch", Ty::Number(-48.0, 48.0), "Of its sound, in semitones."),
    ];
}

const COUNT: Ty = Ty::Integer(0, i64::MAX);
const BY_BALL: &[Field] = &[X, Y, required("ball", Ty::Handle, "The ball.")];
const OF_BRICK: &[Field] = &[
    X,
    Y,
    COLUMN,
    ROW,
    required("brick", Ty::Handle, "The brick."),
    required("kind", Ty::Id(Category::Brick), "Its kind's full id."),
    optional("hits_left", COUNT, "After this hit. Nil for an unbreakable brick."),
];
const STRUCK: &[Field] = &[
    optional("ball", Ty::Handle, "Nil if no ball did it."),
    optional("shot", Ty::Handle, "Nil if no shot did it."),
];
const OF_ACTOR: &[Field] = &[
    X,
    Y,
    required("actor", Ty::Handle, "The actor."),
    required("kind", Ty::Id(Category::Actor), "Its kind's full id."),
    optional("hits_left", COUNT, "Nil for an unbreakable actor."),
];
const OFFSET: Field = required("offset", ANY_NUMBER, "From -1 at the left tip to 1 at the right.");
const SIDE: Field = required("side", Ty::Choice(&["left", "right", "top", "floor"]), "Which edge.");
const OF_ACTION: &[Field] = &[required("action", Ty::Id(Category::Action), "Its full id.")];
const OF_LEVEL: &[Field] = &[
    required("level", COUNT, "Its place in the progression, from 1."),
    required("name", LABEL, "The level's name."),
    optional("id", Ty::Id(Category::Level), "Nil for a generated level."),
];
const OF_POWER_UP: &[Field] = &[
    X,
    Y,
    required("powerup", Ty::Id(Category::PowerUp), "Its full id."),
    optional("effect", Ty::Handle, "Nil for a power-up with no duration."),
];

const EACH_PLACE: Ty = Ty::List(&super::COORDINATE);
const OF_BATCH: &[Field] = &[
    required("count", COUNT, "How many there were. Each list has that many entries."),
    required("xs", EACH_PLACE, "Where each was."),
    required("ys", EACH_PLACE, "Likewise."),
    required("balls", Ty::List(&Ty::Either(&[Ty::Handle, Ty::Bool])), "False where no ball did it."),
];
const OF_BRICKS: &[Field] = &[
    required("bricks", Ty::List(&Ty::Handle), "The bricks."),
    required("kinds", Ty::List(&Ty::Id(Category::Brick)), "Their kinds' full ids."),
    required("worths", Ty::List(&Ty::Points), "What each scored. Change `points` to change their total."),
];

pub fn event_spec(kind: EventKind) -> &'static EventSpec {
    macro_rules! spec {
        ($name:literal, $doc:literal $(, $group:expr)*) => {
            const { &EventSpec { shape: Shape { name: $name, groups: &[$($group),*] }, doc: $doc } }
        };
    }
    match kind {
        EventKind::GameStarted => spec!("GameStarted", "Once, before the first level is chosen."),
        EventKind::LevelStarted => {
            spec!("LevelStarted", "The bricks stand and a ball is on the paddle.", OF_LEVEL)
        }
        EventKind::BallServed => spec!("BallServed", "A new ball was put on the paddle.", BY_BALL),
        EventKind::BallLaunched => spec!("BallLaunched", "The player sent a ball off the paddle.", BY_BALL),
        EventKind::Tick => spec!("Tick", "120 times a second, after the other events."),
        EventKind::BrickHit => {
            spec!("BrickHit", "Any hit, including one that breaks the brick or cannot.", OF_BRICK, STRUCK)
        }
        EventKind::BrickBroken => {
            spec!("BrickBroken", "After its last `brick_hit`. `x` and `y` are its centre.", OF_BRICK, STRUCK)
        }
        EventKind::PaddleHit => spec!("PaddleHit", "A ball met the paddle.", BY_BALL, &[OFFSET]),
        EventKind::WallHit => spec!("WallHit", "A ball bounced off an edge of the field.", BY_BALL, &[SIDE]),
        EventKind::BallLost => {
            spec!("BallLost", "A ball fell out. Spawning another here saves the life.", BY_BALL)
        }
        EventKind::LifeLost => spec!("LifeLost", "The last ball went, and `ctx.lives` is one less.", &[X, Y]),
        EventKind::ActorSpawned => spec!("ActorSpawned", "An actor was added.", OF_ACTOR),
        EventKind::ActorHit => {
            spec!("ActorHit", "Any hit, including one that destroys it or cannot.", OF_ACTOR, STRUCK)
        }
        EventKind::ActorDestroyed => spec!("ActorDestroyed", "After its last `actor_hit`.", OF_ACTOR, STRUCK),
        EventKind::ActorTouched => spec!("ActorTouched", "An actor and the paddle have just met.", OF_ACTOR),
        EventKind::ActorTurned => {
            spec!(
                "ActorTurned",
                "An actor bounced or stopped at an edge or a brick.",
                OF_ACTOR,
                &[
                    optional("side", SIDE.ty, "Nil at a brick."),
                    optional("brick", Ty::Handle, "Nil at an edge."),
                ]
            )
        }
        EventKind::ActorLeft => spec!("ActorLeft", "An actor went out of the field and is gone.", OF_ACTOR),
        EventKind::PaddleShot => {
            spec!(
                "PaddleShot",
                "A hostile shot hit the paddle.",
                &[X, Y, OFFSET, required("shot", Ty::Handle, "The shot.")]
            )
        }
        EventKind::ActionPressed => spec!("ActionPressed", "An action's key went down.", OF_ACTION),
        EventKind::ActionReleased => spec!("ActionReleased", "An action's key went up.", OF_ACTION),
        EventKind::CardChosen => spec!(
            "CardChosen",
            "Only the definition that made the offer hears this.",
            &[required("card", COUNT, "Which one, from 1."), optional("value", Ty::Plain, "The card's own."),]
        ),
        EventKind::Collected => spec!(
            "Collected",
            "A power-up was caught or granted.",
            OF_POWER_UP,
            &[required("caught", Ty::Bool, "False when granted, which scores no points.")]
        ),
        EventKind::Expired => spec!("Expired", "An effect ran out or was ended.", OF_POWER_UP),
        EventKind::LevelCleared => spec!("LevelCleared", "Nothing required is left.", &[X, Y], OF_LEVEL),
        EventKind::GameOver => {
            spec!("GameOver", "The game has ended.", &[required("won", Ty::Bool, "False if it was lost.")])
        }
        EventKind::BrickHits => spec!(
            "BrickHits",
            "A batch: every `brick_hit` so far, of any kind of brick, once the single events have been handled. `points` starts as their total, and a change to it is scored.",
            OF_BATCH,
            OF_BRICKS
        ),
        EventKind::BricksBroken => spec!("BricksBroken", "A batch of `brick_broken`.", OF_BATCH, OF_BRICKS),
        EventKind::PaddleHits => spec!("PaddleHits", "A batch of `paddle_hit`.", OF_BATCH),
        EventKind::WallHits => spec!("WallHits", "A batch of `wall_hit`.", OF_BATCH),
        EventKind::BallsLost => spec!("BallsLost", "A batch of `ball_lost`.", OF_BATCH),
        EventKind::Custom => spec!(
            "Custom",
            "An event that a pack declared with `game.event`.",
            &[optional("data", Ty::Plain, "A copy of what `ctx:emit` was given.")]
        ),
    }
}
