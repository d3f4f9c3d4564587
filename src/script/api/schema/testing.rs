//! What a pack's tests can call.

use super::inputs::{CONTROLS, SKILL};
use crate::rules::schema::{
    ANY_NUMBER, COUNT, Field, LABEL, LEVEL, SECONDS, Shape, Ty, default, optional, required,
};
use crate::rules::{Category, SEAT};
use crate::script::api::check::Signature;

const TABLES: Ty = Ty::Map(None, &Ty::Map(None, &Ty::Plain));
const HELD_INPUT: Field = optional(
    "input",
    Ty::Record(&INPUT),
    "The input that is held for the whole time. If left out, nothing is pressed.",
);
const EVENT: Field = required("event", Ty::Id(Category::Event), "The name of the event to look for.");

const START_OPTIONS: Shape = Shape {
    name: "StartOptions",
    groups: &[&[
        default("mode", Ty::Id(Category::Mode), "\"base:campaign\"", "The mode to play."),
        default(
            "level",
            Ty::Integer(1, 1_000_000),
            "1",
            "The place in the mode's progression to start at, counting from 1.",
        ),
        optional("layout", Ty::Record(&LEVEL), "A level to play in place of the mode's own."),
        optional("seats", SEAT, "How many play at once. If left out, it is the fewest that the mode takes."),
        default("seed", COUNT, "1", "The number that decides all that is random in the game."),
        default(
            "settings",
            Ty::Map(Some(Category::Setting), &Ty::Either(&[Ty::Bool, LABEL])),
            "{}",
            "The values of settings, by the setting's name.",
        ),
        default(
            "best",
            Ty::Points,
            "0",
            "The best score before this game, which scripts read as `ctx.best`.",
        ),
        optional(
            "profile",
            TABLES,
            "The profiles to start with, by the definition's name. What they leave out has its declared value.",
        ),
        optional("state", TABLES, "The tables of `ctx.state` to start with, in the same way."),
        optional(
            "version",
            LABEL,
            "An older version of the pack, which `profile` and `state` are taken to come from. Its migrations run first.",
        ),
        default(
            "unlocked",
            Ty::Bool,
            "true",
            "Whether all that opens through play is open, as `ctx.unlocked` says.",
        ),
        optional(
            "today",
            Ty::Integer(0, 99_999_999),
            "The date that scripts read as `ctx.today`, like 20261225.",
        ),
        default(
            "without",
            Ty::List(&Ty::Id(Category::Definition)),
            "[]",
            "Definitions to switch off once the level has started, such as `drops`.",
        ),
        default(
            "screens",
            Ty::Bool,
            "false",
            "Whether to stop at the screens that come before the run, and at other packs' after the last life. Otherwise they close with no choice made.",
        ),
    ]],
};

const INPUT: Shape = Shape {
    name: "Input",
    groups: &[
        CONTROLS,
        HELD_BY_BOT,
        &[optional(
            "seats",
            Ty::List(&Ty::Record(&SEAT_INPUT)),
            "An input for each seat, in place of the other fields, which are the first seat's. A seat that has `{}` or is left out presses nothing.",
        )],
    ],
};

const SEAT_INPUT: Shape = Shape { name: "SeatInput", groups: &[CONTROLS, HELD_BY_BOT] };

const HELD_BY_BOT: &[Field] =
    &[optional("bot", SKILL, "A bot that plays this seat. `actions` and `analogue` still count.")];

const SHOWN: Shape = Shape {
    name: "Shown",
    groups: &[&[
        required("hud", Ty::Map(None, &LABEL), "The text of each item on the HUD, by its label."),
        required("seat_huds", Ty::List(&Ty::Map(None, &LABEL)), "For each seat, the items that name it."),
        required("banners", Ty::List(&LABEL), "The title of each banner so far."),
        required("sounds", Ty::List(&Ty::Id(Category::Sound)), "Each sound that a script has played so far."),
        required("medals", Ty::List(&Ty::Id(Category::Medal)), "Each medal that has been awarded so far."),
        required("unlocked", Ty::List(&Ty::Id(Category::Level)), "Each level that has been unlocked so far."),
        required(
            "cards",
            Ty::List(&LABEL),
            "The names of the cards that are on offer, or of a screen's choices outside its footer.",
        ),
        optional(
            "screen",
            Ty::Record(&SHOWN_SCREEN),
            "The screen that the game waits at, or nil if there is none.",
        ),
        required(
            "pause_screens",
            Ty::Map(None, &Ty::Record(&SHOWN_SCREEN)),
            "The screens of the pause menu, by title.",
        ),
        required(
            "look",
            Ty::Plain,
            "The declared looks and `ctx:set_look` together. A part is false if it is hidden, and nil if nothing names it.",
        ),
        required(
            "camera",
            Ty::Plain,
            "The camera's `x`, `y`, `zoom`, `width`, `height` and `follow` just now.",
        ),
        required("ending", Ty::Plain, "The ending, as `ctx:set_ending` left it."),
        required(
            "drawings",
            Ty::List(&Ty::Plain),
            "Every drawing, oldest first, as `play:drawing` gives it.",
        ),
        required(
            "animations",
            Ty::List(&Ty::Plain),
            "The `on`, `sprite`, `animation` and `frame` of each thing that `ctx:animate` has been used on.",
        ),
        optional("music", Ty::Id(Category::Music), "The track that is playing, or nil if there is none."),
    ]],
};

const SHOWN_SCREEN: Shape = Shape {
    name: "ShownScreen",
    groups: &[&[
        required("title", LABEL, "The screen's title."),
        required("seat", SEAT, "The seat that chooses."),
        optional("funds", Ty::Points, "The screen's `funds`."),
        required(
            "texts",
            Ty::List(&LABEL),
            "Its line under the title, then each heading, text and figure, in order.",
        ),
        required("choices", Ty::List(&Ty::Record(&SHOWN_CHOICE)), "Its cards, buttons and icons, in order."),
    ]],
};

const SHOWN_CHOICE: Shape = Shape {
    name: "ShownChoice",
    groups: &[&[
        required("name", LABEL, "The choice's name or label."),
        required("text", LABEL, "The text on a card."),
        required("badge", LABEL, "The word on a card's top edge."),
        required("note", LABEL, "The small print on a card."),
        optional("price", COUNT, "The choice's `price`."),
        required("enabled", Ty::Bool, "Whether it can be picked."),
        required("reason", LABEL, "Why it is disabled, if the screen says."),
        required("marked", Ty::Bool, "Whether it has a tick."),
        required("tooltip", LABEL, "The choice's tooltip."),
        required("copy", LABEL, "The text that picking it would copy."),
        required("links", Ty::List(&COUNT), "The place of each choice that it has a link to."),
    ]],
};

pub const START: Signature = Signature {
    name: "start",
    params: &[default("options", Ty::Record(&START_OPTIONS), "{}", "The game to start.")],
    returns: Some(required(
        "play",
        Ty::Class("Play"),
        "The game. It has every field and verb of `ctx`, and the methods of `play`.",
    )),
    doc: "Starts a real game with the pack loaded. An error in any of its handlers fails the test.",
};

pub const TEST_GLOBALS: &[Signature] = &[
    Signature {
        name: "test",
        params: &[
            required("name", LABEL, "The test's name, which should say what it shows."),
            required(
                "body",
                Ty::Function("fun()"),
                "The test's code. The test fails if this raises an error.",
            ),
        ],
        returns: None,
        doc: "Declares a test.",
    },
    START,
    Signature {
        name: "expect",
        params: &[
            required("actual", Ty::Plain, "The value that the game gave."),
            required(
                "expected",
                Ty::Plain,
                "The value that it should be. Tables are compared by content, and a reference to a message equals its English.",
            ),
            optional("tolerance", ANY_NUMBER, "How far apart two numbers may be. If left out, it is 0.001."),
        ],
        returns: None,
        doc: "Fails the test unless two values are equal.",
    },
];

pub const PLAY_METHODS: &[Signature] = &[
    Signature {
        name: "step",
        params: &[
            default("ticks", COUNT, "1", "How many ticks to run. There are 120 in a second."),
            HELD_INPUT,
        ],
        returns: None,
        doc: "Runs some ticks.",
    },
    Signature {
        name: "wait",
        params: &[required("seconds", SECONDS, "How many seconds of game time to run."), HELD_INPUT],
        returns: None,
        doc: "Runs for a while.",
    },
    Signature {
        name: "wait_for",
        params: &[
            EVENT,
            default(
                "seconds",
                SECONDS,
                "30",
                "The test fails if the event has not come within this many seconds of game time.",
            ),
            HELD_INPUT,
        ],
        returns: Some(required("event", Ty::Plain, "The event's table, as its handlers left it.")),
        doc: "Runs to the end of the next tick that has this event. No time passes while cards are on offer, or once the game is over.",
    },
    Signature {
        name: "bot",
        params: &[
            required("seconds", SECONDS, "The longest that the bot plays, in seconds of game time."),
            default("skill", SKILL, "\"expert\"", "How well the bot plays."),
        ],
        returns: None,
        doc: "Lets a bot play every seat, until the time is up or the game is over.",
    },
    Signature {
        name: "press",
        params: &[
            required("action", Ty::Id(Category::Action), "The action whose key to press."),
            default("seat", SEAT, "1", "The seat that presses it."),
        ],
        returns: None,
        doc: "Runs one tick with an action's key down, and one with it up.",
    },
    Signature {
        name: "choose",
        params: &[required(
            "card",
            Ty::Either(&[Ty::Integer(1, 256), LABEL]),
            "Its place in `shown().cards`, counting from 1, or its name in English.",
        )],
        returns: None,
        doc: "Picks one of the cards on offer or a choice on a screen, which runs one tick. It is an error if that is disabled.",
    },
    Signature {
        name: "events",
        params: &[EVENT],
        returns: Some(required(
            "events",
            Ty::List(&Ty::Plain),
            "The events' tables, oldest first, as their handlers left them.",
        )),
        doc: "Lists the times that an event has happened, apart from `tick`.",
    },
    Signature {
        name: "shown",
        params: &[],
        returns: Some(required(
            "shown",
            Ty::Record(&SHOWN),
            "What has been shown and played, with its text in English.",
        )),
        doc: "Tells what scripts have shown and played to the player.",
    },
    Signature {
        name: "profiles",
        params: &[],
        returns: Some(required(
            "profiles",
            TABLES,
            "A copy of each profile that is in use, by its definition's full id.",
        )),
        doc: "Gives what the game would store, which `start` takes as its `profile`.",
    },
    Signature {
        name: "drawing",
        params: &[
            required("name", LABEL, "The drawing's name."),
            optional(
                "on",
                Ty::Either(&[Ty::Handle, Ty::Choice(&["field", "screen", "paddle"])]),
                "What it is on. If left out, it can be on anything.",
            ),
        ],
        returns: Some(optional(
            "drawing",
            Ty::Plain,
            "Its `name`, `definition`, `on`, `text` in English, `points`, `art`, `sprite`, `frame`, `visible` and so on, with its numbers where its tweens have got to. It is nil if there is none.",
        )),
        doc: "Finds the oldest drawing that has this name.",
    },
    Signature {
        name: "outcome",
        params: &[],
        returns: Some(optional(
            "outcome",
            Ty::Choice(&["won", "lost"]),
            "Whether the game was won or lost, or nil while it goes on.",
        )),
        doc: "Tells how the game ended.",
    },
];
