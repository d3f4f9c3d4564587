//! The inputs that a test holds and that a bot's function returns, and what that function is told.

use crate::rules::Category;
use crate::rules::schema::{ANY_NUMBER, COORDINATE, Field, Shape, Ty, optional, required};

pub(super) const SKILL: Ty = Ty::Choice(&["expert", "casual", "idle"]);

pub(super) const CONTROLS: &[Field] = &[
    optional("pointer", COORDINATE, "The x for the paddle to follow, in field units from the left."),
    optional(
        "pointer_y",
        COORDINATE,
        "The pointer's y, in field units from the top. A paddle that does not run level needs it.",
    ),
    optional("axis", Ty::Number(-1.0, 1.0), "The movement keys: -1 is the left key, and 1 is the right key."),
    optional("axis_y", Ty::Number(-1.0, 1.0), "The movement keys: -1 is the up key, and 1 is the down key."),
    optional("launch", Ty::Bool, "Whether the key that launches a ball is down."),
    optional("actions", Ty::List(&Ty::Id(Category::Action)), "The actions whose keys are down."),
    optional(
        "analogue",
        Ty::Map(Some(Category::Action), &Ty::Number(0.0, 1.0)),
        "The values of analogue actions, by the action's name.",
    ),
];

/// What a bot's function returns.
pub const BOT_INPUT: Ty = Ty::Record(&Shape {
    name: "BotInput",
    groups: &[
        CONTROLS,
        &[
            optional(
                "card",
                Ty::Integer(1, 256),
                "Which of `bot.cards` to pick, counting from 1. If left out, the bot goes by their `worth`.",
            ),
            optional(
                "seconds",
                Ty::Number(0.0, 60.0),
                "With this, the result stands for so long, and the function is not called again until then, or until its seat has to pick a card.",
            ),
            optional(
                "bot",
                Ty::Either(&[Ty::Bool, SKILL]),
                "With this, a mode's result is added to the built-in bot's input, and does not replace it. The bot keeps its own skill.",
            ),
        ],
    ],
});

/// The third argument of a bot's function.
pub const BOT: Ty = Ty::Record(&Shape {
    name: "Bot",
    groups: &[&[
        required("skill", Ty::Choice(&["expert", "casual"]), "How well it is meant to play."),
        required(
            "state",
            Ty::Map(None, &Ty::Plain),
            "This bot's own table for this definition, which is empty at first. It is no part of the game, so a save does not keep it.",
        ),
        required(
            "input",
            BOT_INPUT,
            "A copy of its input so far, from the built-in bot and the functions before this one.",
        ),
        required(
            "uses_actions",
            Ty::Bool,
            "False under `--bot-actions off`, which also takes `actions` and `analogue` out of the result.",
        ),
        optional("cards", Ty::List(&BOT_CARD), "The choices on offer, while this seat has to pick one."),
    ]],
});

const BOT_CARD: Ty = Ty::Record(&Shape {
    name: "BotCard",
    groups: &[&[
        optional("powerup", Ty::Id(Category::PowerUp), "The power-up that it grants."),
        optional("value", Ty::Plain, "Its `value`."),
        required("worth", ANY_NUMBER, "Its own `worth`, or else its power-up's, or else 0."),
        required("disabled", Ty::Bool, "Whether it cannot be picked."),
        required("closes", Ty::Bool, "Whether picking it closes the screen."),
    ]],
});
