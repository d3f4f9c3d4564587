//! What a pack's tests can call.

use super::{
    ANY_NUMBER, COORDINATE, Field, LABEL, LEVEL, SECONDS, Shape, Signature, Ty, default, optional, required,
};
use crate::script::Category;

const COUNT: Ty = Ty::Integer(0, i64::MAX);
const HELD: Field = optional("input", Ty::Record(&INPUT), "Held all the while. Left out: nothing.");
const EVENT: Field = required("event", Ty::Id(Category::Event), "The event's name.");

const START: Shape = Shape {
    name: "StartOptions",
    groups: &[&[
        default("mode", Ty::Id(Category::Mode), "\"base:campaign\"", "The mode."),
        default("level", Ty::Integer(1, 1_000_000), "1", "Where in its progression to start."),
        optional("layout", Ty::Record(&LEVEL), "A level to play in place of the mode's own."),
        default("seed", COUNT, "1", "Decides everything that is random."),
        default(
            "settings",
            Ty::Map(Some(Category::Setting), &Ty::Either(&[Ty::Bool, LABEL])),
            "{}",
            "By name.",
        ),
        default("best", Ty::Points, "0", "Becomes `ctx.best`."),
        default(
            "without",
            Ty::List(&Ty::Id(Category::Definition)),
            "[]",
            "Definitions to switch off once the level has started, such as `drops`.",
        ),
    ]],
};

const INPUT: Shape = Shape {
    name: "Input",
    groups: &[&[
        optional("pointer", COORDINATE, "The x for the paddle to follow."),
        optional("axis", Ty::Number(-1.0, 1.0), "-1 is the left key, and 1 the right."),
        optional("launch", Ty::Bool, "Space."),
        optional("actions", Ty::List(&Ty::Id(Category::Action)), "The actions whose keys are down."),
    ]],
};

const SHOWN: Shape = Shape {
    name: "Shown",
    groups: &[&[
        required("hud", Ty::Map(None, &LABEL), "Each item's text, by its label."),
        required("banners", Ty::List(&LABEL), "The title of each one so far."),
        required("sounds", Ty::List(&Ty::Id(Category::Sound)), "Each one that a script has played so far."),
        required("medals", Ty::List(&Ty::Id(Category::Medal)), "Each one that has been awarded so far."),
        required("unlocked", Ty::List(&Ty::Id(Category::Level)), "Each level that has been unlocked so far."),
        required("cards", Ty::List(&LABEL), "The names of those on offer."),
        required("look", Ty::Plain, "As `ctx:set_look` left it."),
        required("ending", Ty::Plain, "As `ctx:set_ending` left it."),
        optional("music", Ty::Id(Category::Music), "What is playing."),
    ]],
};

pub const TEST_GLOBALS: &[Signature] = &[
    Signature {
        name: "test",
        params: &[
            required("name", LABEL, "What it shows."),
            required("body", Ty::Function("fun()"), "It fails if this raises an error."),
        ],
        returns: None,
        doc: "Declares a test.",
    },
    Signature {
        name: "start",
        params: &[default("options", Ty::Record(&START), "{}", "Which game.")],
        returns: Some(required(
            "play",
            Ty::Class("Play"),
            "It has every field and verb of `ctx`, and the methods below.",
        )),
        doc: "Starts a real game with the pack loaded. An error in any of its handlers fails the test.",
    },
    Signature {
        name: "expect",
        params: &[
            required("actual", Ty::Plain, "What happened."),
            required("expected", Ty::Plain, "Tables are compared by content."),
            optional("tolerance", ANY_NUMBER, "How far apart numbers may be. Left out: 0.001."),
        ],
        returns: None,
        doc: "Fails the test unless two values are equal.",
    },
];

pub const PLAY_METHODS: &[Signature] = &[
    Signature {
        name: "step",
        params: &[default("ticks", COUNT, "1", "Left out: 1."), HELD],
        returns: None,
        doc: "Runs some ticks.",
    },
    Signature {
        name: "wait",
        params: &[required("seconds", SECONDS, "Of game time."), HELD],
        returns: None,
        doc: "Runs for a while.",
    },
    Signature {
        name: "wait_for",
        params: &[
            EVENT,
            default("seconds", SECONDS, "30", "It is an error to wait longer. Left out: 30."),
            HELD,
        ],
        returns: Some(required("event", Ty::Plain, "As its handlers left it.")),
        doc: "Runs to the end of the next tick that has this event.",
    },
    Signature {
        name: "bot",
        params: &[
            required("seconds", SECONDS, "At most."),
            default("skill", Ty::Choice(&["expert", "casual", "idle"]), "\"expert\"", "Left out: expert."),
        ],
        returns: None,
        doc: "Lets a bot play, until the time is up or the game is over.",
    },
    Signature {
        name: "press",
        params: &[required("action", Ty::Id(Category::Action), "The action.")],
        returns: None,
        doc: "Runs one tick with an action's key down, and one with it up.",
    },
    Signature {
        name: "choose",
        params: &[required("card", Ty::Integer(1, 5), "From 1.")],
        returns: None,
        doc: "Picks one of the cards on offer, which runs one tick.",
    },
    Signature {
        name: "events",
        params: &[EVENT],
        returns: Some(required("events", Ty::List(&Ty::Plain), "Oldest first, as their handlers left them.")),
        doc: "Lists the times that an event has happened, apart from `tick`.",
    },
    Signature {
        name: "shown",
        params: &[],
        returns: Some(required("shown", Ty::Record(&SHOWN), "In English.")),
        doc: "What scripts have put before the player.",
    },
    Signature {
        name: "outcome",
        params: &[],
        returns: Some(optional("outcome", Ty::Choice(&["won", "lost"]), "Nil while the game goes on.")),
        doc: "How the game ended.",
    },
];
