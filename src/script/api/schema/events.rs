//! The fields of each event's table.

use crate::rules::schema::{
    ANY_NUMBER, CELL, COORDINATE, COUNT, Field, LABEL, Shape, Ty, optional, required,
};
use crate::rules::{Category, SEAT};
use crate::sim::EventKind;

pub struct EventSpec {
    /// The fields that the event has besides [`EventSpec::ADJUSTABLE`].
    pub shape: Shape,
    pub doc: &'static str,
}

impl EventSpec {
    /// Every event has these fields. Each handler may change them, and they take effect after the last handler.
    pub const ADJUSTABLE: &[Field] = &[
        required("points", Ty::Points, "The points that the event adds to the score."),
        required("sparks", Ty::Number(0.0, 1e4), "How many sparks fly from where it happened."),
        required("shake", Ty::Number(0.0, 100.0), "How far the screen shakes, in field units."),
        required(
            "pitch",
            Ty::Number(-48.0, 48.0),
            "How many semitones higher than usual the event's sound plays.",
        ),
    ];
}

const X: Field = required("x", COORDINATE, "The x where it happened, in field units from the left.");
const Y: Field = required("y", COORDINATE, "The y where it happened, in field units from the top.");
const SEAT_OF_EVENT: Field = required("seat", SEAT, "The seat that it happened to, counting from 1.");
const CAUSED_BY: Field = optional("seat", SEAT, "The seat that caused it, or nil if none did.");
const PADDLE: Field =
    required("paddle", COUNT, "Which of the seat's paddles it happened at, counting from 1.");
const BY_BALL: &[Field] = &[X, Y, required("ball", Ty::Handle, "The ball's handle."), SEAT_OF_EVENT];
const OF_BRICK: &[Field] = &[
    X,
    Y,
    required("column", CELL, "The brick's column in the level's grid, counting from 1 at the left."),
    required("row", CELL, "The brick's row in the level's grid, counting from 1 at the top."),
    required("brick", Ty::Handle, "The brick's handle."),
    required("kind", Ty::Id(Category::Brick), "The full id of the brick's kind."),
    optional(
        "hits_left",
        COUNT,
        "How many hits the brick has left after this one, or nil if it is unbreakable.",
    ),
    optional(
        "free",
        Ty::Bool,
        "It is true if the brick holds no cell. Then `column` and `row` are those of the cell under its centre.",
    ),
    optional("group", Ty::Handle, "The handle of the brick's group, or nil if it has none."),
    optional("width", ANY_NUMBER, "The brick's width, or nil if it is a plain box that fills its cell."),
    optional("height", ANY_NUMBER, "The brick's height, or nil if `width` is."),
    optional("angle", ANY_NUMBER, "How far the brick is turned clockwise, or nil if `width` is."),
];
const NORMAL: Field = required(
    "normal",
    ANY_NUMBER,
    "The direction that the surface faces where it was hit, in degrees clockwise from straight up.",
);
const NORMALS: &[Field] = &[required(
    "normals",
    Ty::List(&Ty::Either(&[ANY_NUMBER, Ty::Bool])),
    "The `normal` of each event, or false where a script did it.",
)];
const HIT_BY: &[Field] = &[
    optional(
        "normal",
        ANY_NUMBER,
        "The direction that the surface faces where it was hit, in degrees clockwise from straight up. It is nil if a script did it.",
    ),
    optional("ball", Ty::Handle, "The handle of the ball that did it, or nil if no ball did."),
    optional("shot", Ty::Handle, "The handle of the shot that did it, or nil if no shot did."),
    CAUSED_BY,
];
const OF_ACTOR: &[Field] = &[
    X,
    Y,
    required("actor", Ty::Handle, "The actor's handle."),
    required("kind", Ty::Id(Category::Actor), "The full id of the actor's kind."),
    optional("hits_left", COUNT, "How many hits the actor has left, or nil if it is unbreakable."),
];
const OFFSET: Field = required(
    "offset",
    ANY_NUMBER,
    "Where the paddle was hit, from -1 at its left tip to 1 at its right tip.",
);
const SIDE: Field = required(
    "side",
    Ty::Choice(&["left", "right", "top", "floor"]),
    "The edge of the field that the ball hit. In an outline, it is the side that the wall is most nearly on.",
);
const SHUT_GOAL: Field = optional(
    "goal",
    COUNT,
    "If it met a goal that the stat `floor` has shut, that goal's place in the outline's list. `side` is then `floor`, and `seat` is the one that shut it.",
);
const OF_ACTION: &[Field] =
    &[required("action", Ty::Id(Category::Action), "The action's full id."), SEAT_OF_EVENT];
const OF_LEVEL: &[Field] = &[
    required("level", COUNT, "The level's place in the progression, counting from 1."),
    required("name", LABEL, "The level's name, as the player reads it."),
    optional("id", Ty::Id(Category::Level), "The level's full id, or nil for a generated level."),
];
const POWER_UP: Field = required("powerup", Ty::Id(Category::PowerUp), "The power-up's full id.");
const OF_POWER_UP: &[Field] = &[
    X,
    Y,
    POWER_UP,
    SEAT_OF_EVENT,
    optional("effect", Ty::Handle, "The effect's handle, or nil if the power-up has no duration."),
];

const COORDINATES: Ty = Ty::List(&COORDINATE);
const OF_BATCH: &[Field] = &[
    required("count", COUNT, "How many events the batch holds. Each list has that many entries."),
    required("xs", COORDINATES, "The x where each event happened, in field units from the left."),
    required("ys", COORDINATES, "The y where each event happened, in field units from the top."),
    required(
        "balls",
        Ty::List(&Ty::Either(&[Ty::Handle, Ty::Bool])),
        "The handle of each event's ball, or false where no ball did it.",
    ),
    optional(
        "seat",
        SEAT,
        "The seat of all these events, or nil if they have none. Each seat has its own batch.",
    ),
];
const OF_BRICKS: &[Field] = &[
    required("bricks", Ty::List(&Ty::Handle), "The handle of each event's brick."),
    required("kinds", Ty::List(&Ty::Id(Category::Brick)), "The full id of each brick's kind."),
    required(
        "worths",
        Ty::List(&Ty::Points),
        "The points that each event scored. To change their total, change `points`.",
    ),
];

pub fn event_spec(kind: EventKind) -> &'static EventSpec {
    macro_rules! spec {
        ($name:literal, $doc:literal $(, $group:expr)*) => {
            const { &EventSpec { shape: Shape { name: $name, groups: &[$($group),*] }, doc: $doc } }
        };
    }
    match kind {
        EventKind::GameStarted => {
            spec!("GameStarted", "The game has begun. This comes once, before the first level is chosen.")
        }
        EventKind::LevelStarted => {
            spec!("LevelStarted", "The bricks stand and a ball is on the paddle.", OF_LEVEL)
        }
        EventKind::BallServed => spec!("BallServed", "A new ball was put on a paddle.", BY_BALL, &[PADDLE]),
        EventKind::BallLaunched => {
            spec!("BallLaunched", "The player sent a ball off a paddle.", BY_BALL, &[PADDLE])
        }
        EventKind::Tick => spec!("Tick", "This comes 120 times a second, after the tick's other events."),
        EventKind::BrickHit => {
            spec!(
                "BrickHit",
                "A brick was hit. This includes a hit that breaks it, and one that cannot.",
                OF_BRICK,
                HIT_BY
            )
        }
        EventKind::BrickBroken => {
            spec!(
                "BrickBroken",
                "A brick broke. This follows its last `brick_hit`, and `x` and `y` are its centre.",
                OF_BRICK,
                HIT_BY
            )
        }
        EventKind::PaddleHit => {
            spec!("PaddleHit", "A ball met a paddle.", BY_BALL, &[PADDLE, OFFSET], &[NORMAL])
        }
        EventKind::WallHit => {
            spec!(
                "WallHit",
                "A ball bounced off an edge of the field.",
                BY_BALL,
                &[SIDE, SHUT_GOAL],
                &[NORMAL]
            )
        }
        EventKind::BallLost => {
            spec!(
                "BallLost",
                "A ball fell out. Spawning another here saves the life. `seat` is the goal's, or else the ball's.",
                BY_BALL,
                &[required("last_seat", SEAT, "The seat that last hit or served the ball.")],
                &[optional(
                    "goal",
                    COUNT,
                    "Which of the outline's goals it left by, counting from 1. It is nil in a plain field."
                )]
            )
        }
        EventKind::LifeLost => {
            spec!("LifeLost", "The last ball went, and `ctx.lives` is one less.", &[X, Y, SEAT_OF_EVENT])
        }
        EventKind::ActorSpawned => spec!("ActorSpawned", "An actor was added.", OF_ACTOR, &[CAUSED_BY]),
        EventKind::ActorHit => {
            spec!(
                "ActorHit",
                "An actor was hit. This includes a hit that destroys it, and one that cannot.",
                OF_ACTOR,
                HIT_BY
            )
        }
        EventKind::ActorDestroyed => spec!(
            "ActorDestroyed",
            "An actor was destroyed. This follows its last `actor_hit`.",
            OF_ACTOR,
            HIT_BY
        ),
        EventKind::ActorTouched => {
            spec!("ActorTouched", "An actor and a paddle have just met.", OF_ACTOR, &[SEAT_OF_EVENT, PADDLE])
        }
        EventKind::ActorTurned => {
            spec!(
                "ActorTurned",
                "An actor bounced or stopped at an edge or a brick.",
                OF_ACTOR,
                &[
                    optional(
                        "side",
                        SIDE.ty,
                        "The edge of the field that the actor met, or nil if it met a brick."
                    ),
                    optional(
                        "brick",
                        Ty::Handle,
                        "The handle of the brick that the actor met, or nil if it met an edge."
                    ),
                ]
            )
        }
        EventKind::ActorMet => spec!(
            "ActorMet",
            "An actor has begun to touch another, of a kind in its `touches`. Neither bounces unless a script turns it.",
            OF_ACTOR,
            &[
                required("other", Ty::Handle, "The other actor's handle."),
                required("other_kind", Ty::Id(Category::Actor), "The full id of the other actor's kind."),
                required(
                    "normal",
                    ANY_NUMBER,
                    "The direction away from the other actor, in degrees clockwise from straight up."
                ),
                CAUSED_BY,
            ]
        ),
        EventKind::ActorLeft => spec!("ActorLeft", "An actor went out of the field and is gone.", OF_ACTOR),
        EventKind::PaddleShot => {
            spec!(
                "PaddleShot",
                "A hostile shot hit the paddle.",
                &[X, Y, SEAT_OF_EVENT, PADDLE, OFFSET, required("shot", Ty::Handle, "The shot's handle.")],
                &[NORMAL]
            )
        }
        EventKind::ActionPressed => spec!("ActionPressed", "An action's key went down.", OF_ACTION),
        EventKind::ActionReleased => spec!("ActionReleased", "An action's key went up.", OF_ACTION),
        EventKind::CardChosen => spec!(
            "CardChosen",
            "The player picked a card, or a choice on a screen. Only the definition that made the offer or the screen hears this.",
            &[
                required("card", COUNT, "The card's place in the offer, counting from 1."),
                optional("value", Ty::Plain, "A copy of the card's `value`."),
                optional("price", COUNT, "The `price` of a choice on a screen, or nil if it has none."),
                SEAT_OF_EVENT,
            ]
        ),
        EventKind::Collected => spec!(
            "Collected",
            "A power-up was caught or granted.",
            OF_POWER_UP,
            &[required(
                "caught",
                Ty::Bool,
                "Whether the paddle caught its capsule. It is false for a power-up that was granted, which scores no points."
            )]
        ),
        EventKind::Expired => spec!("Expired", "An effect ran out or was ended.", OF_POWER_UP),
        EventKind::LevelCleared => spec!("LevelCleared", "Nothing required is left.", &[X, Y], OF_LEVEL),
        EventKind::GameOver => {
            spec!(
                "GameOver",
                "The game has ended.",
                &[
                    required("won", Ty::Bool, "Whether the player won."),
                    optional("winner", SEAT, "The seat that beat the others, or nil if none did.")
                ]
            )
        }
        EventKind::BrickHits => spec!(
            "BrickHits",
            "A batch: every `brick_hit` so far, of any kind of brick, once the single events have been handled. `points` starts as their total, and a change to it is scored.",
            OF_BATCH,
            OF_BRICKS,
            NORMALS
        ),
        EventKind::BricksBroken => {
            spec!("BricksBroken", "A batch of `brick_broken`.", OF_BATCH, OF_BRICKS, NORMALS)
        }
        EventKind::PaddleHits => spec!("PaddleHits", "A batch of `paddle_hit`.", OF_BATCH, NORMALS),
        EventKind::WallHits => spec!("WallHits", "A batch of `wall_hit`.", OF_BATCH, NORMALS),
        EventKind::BallsLost => spec!("BallsLost", "A batch of `ball_lost`.", OF_BATCH),
        EventKind::LevelEdited => spec!(
            "LevelEdited",
            "A reload has changed the level being played. The cells that were redrawn have their new bricks.",
            OF_LEVEL,
            &[
                required(
                    "columns_moved",
                    CELL,
                    "How many columns to the right the whole drawing has moved, as when one is put in before it."
                ),
                required("rows_moved", CELL, "How many rows down the whole drawing has moved."),
            ]
        ),
        EventKind::CapsuleMissed => spec!(
            "CapsuleMissed",
            "A capsule left the field, and nobody caught it. `seat` is the seat that it fell for.",
            &[X, Y, POWER_UP, SEAT_OF_EVENT]
        ),
        EventKind::SeatOut => spec!(
            "SeatOut",
            "A seat has no lives left, in a game that can go on without it. Giving it a life brings it back.",
            &[X, Y, SEAT_OF_EVENT]
        ),
        EventKind::Custom => spec!(
            "Custom",
            "An event that a pack declared with `game.event`.",
            &[optional("data", Ty::Plain, "A copy of the data that `ctx:emit` was given."), CAUSED_BY]
        ),
    }
}
