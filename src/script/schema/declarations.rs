//! What a pack can declare with `game.<name>(id, { ... })`.

use super::art::art;
use super::sounds::{SOUND, TRACK};
use super::{
    ANY_NUMBER, DATA, Field, IMPORTS, LABEL, LENGTH, MODIFIER, SECONDS, SPRITE, Shape, Ty, default, optional,
    required,
};
use crate::script::Category;

pub struct Declaration {
    pub function: &'static str,
    pub category: Category,
    pub shape: &'static Shape,
    pub(crate) doc: &'static str,
}

pub static DECLARATIONS: &[Declaration] = &[
    Declaration {
        function: "brick",
        category: Category::Brick,
        shape: &BRICK,
        doc: "A kind of brick. Its handlers hear brick events only for bricks of this kind, and other events in levels that use it. Its modifiers apply while one stands.",
    },
    Declaration {
        function: "powerup",
        category: Category::PowerUp,
        shape: &POWER_UP,
        doc: "A power-up. Its modifiers and handlers apply once for each of its running effects. It hears `collected` and `expired` only for itself.",
    },
    Declaration {
        function: "actor",
        category: Category::Actor,
        shape: &ACTOR,
        doc: "A kind of thing that moves and can be hit. Its handlers hear actor events only for actors of this kind, and other events once for each that is alive. Its modifiers apply once for each.",
    },
    Declaration {
        function: "rule",
        category: Category::Rule,
        shape: &RULE,
        doc: "Scoring, or anything else that runs all game.",
    },
    Declaration {
        function: "mode",
        category: Category::Mode,
        shape: &MODE,
        doc: "What the player picks: a field, base stats and a progression.",
    },
    Declaration {
        function: "stat",
        category: Category::Stat,
        shape: &STAT,
        doc: "A number that any pack can read and modify.",
    },
    Declaration {
        function: "event",
        category: Category::Event,
        shape: &EVENT,
        doc: "An event that any pack can emit and handle.",
    },
    Declaration {
        function: "action",
        category: Category::Action,
        shape: &ACTION,
        doc: "Something that the player does with a key. A mode can have up to 64. Those with a `name` are listed, with their first key, as a game starts.",
    },
    Declaration {
        function: "setting",
        category: Category::Setting,
        shape: &SETTING,
        doc: "Something that the player chooses before a game, in the menus or with `--set id=value`.",
    },
    Declaration {
        function: "sound",
        category: Category::Sound,
        shape: &SOUND,
        doc: "A synthesised sound, which can also be looped as music. A file `assets/sounds/<id>.wav` or `.ogg` takes its place. One named after an event plays for that event, from the mode's pack or else from `base`.",
    },
    Declaration {
        function: "track",
        category: Category::Music,
        shape: &TRACK,
        doc: "Music for `ctx:music`, written as notes and synthesised as it plays. A file `assets/music/<id>.wav` or `.ogg` takes its place.",
    },
    Declaration {
        function: "medal",
        category: Category::Medal,
        shape: &MEDAL,
        doc: "Something to win on each level, with `ctx:award`. The player keeps it from game to game.",
    },
];

const DESCRIBED: &[Field] = &[
    optional(
        "name",
        LABEL,
        "What the player reads. Left out, it is the id, or nothing for an action. A message with the same id translates it.",
    ),
    default(
        "description",
        Ty::Text(1000),
        "\"\"",
        "A sentence for the player. That message's `.description` translates it.",
    ),
];

const BEHAVIOUR: &[Field] = &[
    default("state", Ty::Map(None, &Ty::Plain), "{}", "What `ctx.state` starts as."),
    default(
        "modifiers",
        Ty::Map(Some(Category::Stat), &Ty::Record(&MODIFIER)),
        "{}",
        "Changes to stats, by name.",
    ),
    default("on", Ty::Handlers, "{}", "Handlers, by event."),
    default(
        "timers",
        Ty::Map(None, &Ty::Function("fun(ctx: Ctx, argument: any)")),
        "{}",
        "What `ctx:after` and `ctx:every` can call, by name.",
    ),
    default(
        "priority",
        Ty::Integer(-1000, 1000),
        "0",
        "Handlers with a higher priority run first. Ties go by load order.",
    ),
    default(
        "data",
        DATA,
        "{}",
        "Anything that other scripts should know of it. The engine does not read it.",
    ),
    default("disabled", Ty::Bool, "false", "Turns it off. Mostly for patches."),
];

const IN_MODES: &[Field] = &[optional(
    "modes",
    Ty::List(&Ty::Id(Category::Mode)),
    "The modes that have it. Left out: every mode that is not closed.",
)];

const BREAKABLE: &[Field] = &[
    default("hits", Ty::Integer(1, 1_000_000), "1", "How many hits break it."),
    default("unbreakable", Ty::Bool, "false", "Hits never break it."),
    default("show_hits", Ty::Bool, "true", "Whether the guide says how many hits break it."),
    default("points", Ty::Points, "0", "For breaking it."),
    default("hit_points", Ty::Points, "0", "For each hit, the last included."),
    default("color", Ty::Color, "\"#9fb4d8\"", "One of them can be given another."),
    default("colors", Ty::List(&Ty::Color), "[]", "By hits left, from one up, in place of `color`."),
    SPRITE,
    art("art", "Shapes that are drawn over it; at most 256."),
    optional("glyph", Ty::Text(3), "A symbol on it."),
    optional("hit_sound", Ty::Id(Category::Sound), "In place of the sound of the event for a hit."),
    optional("break_sound", Ty::Id(Category::Sound), "In place of the sound of the event for its end."),
];

const BRICK: Shape = Shape {
    name: "BrickDefinition",
    groups: &[
        DESCRIBED,
        BREAKABLE,
        &[
            optional(
                "required",
                Ty::Bool,
                "Whether it must go before the level is cleared. Left out: unless unbreakable.",
            ),
            optional(
                "pierceable",
                Ty::Bool,
                "Whether a piercing ball breaks through it. Left out: unless unbreakable.",
            ),
            default(
                "scatter",
                Ty::Number(0.0, 180.0),
                "0",
                "Turns a rebound from it at random by up to this many degrees.",
            ),
            default(
                "style",
                Ty::Choice(&["gem", "flat", "plated", "hidden", "none"]),
                "\"gem\"",
                "A gem glows, and shows its hits left unless it has `art` or a `glyph`. A flat brick is only its colour. A plated one is flat, with a lighter inner plate until its last hit. A hidden one is a gem once it has been hit, and before that only glimmers near a ball. `none` leaves it all to `art`.",
            ),
            optional(
                "symbol",
                Ty::Text(1),
                "Its character in the default legend: of every level if it is `base`'s, else of its own pack's.",
            ),
        ],
        BEHAVIOUR,
    ],
};

const ACTOR: Shape = Shape {
    name: "ActorDefinition",
    groups: &[
        DESCRIBED,
        BREAKABLE,
        &[
            default("width", LENGTH, "32", "In field units."),
            default("height", LENGTH, "32", "In field units."),
            default(
                "shape",
                Ty::Choice(&["round", "box", "diamond", "gem", "none"]),
                "\"round\"",
                "How it is drawn without a sprite. A gem looks like a brick. What is hit is always its box.",
            ),
            optional(
                "bar",
                Ty::Bool,
                "Whether a bar over it shows its hits left. Left out: if it has four or more.",
            ),
            default(
                "bad",
                Ty::Bool,
                "false",
                "Tells bots to keep the paddle away from it, and from below it while it falls.",
            ),
            default("required", Ty::Bool, "false", "Whether it must go before the level is cleared."),
            default(
                "contact",
                Ty::Choice(&["bounce", "pass", "ignore"]),
                "\"bounce\"",
                "A ball hits it and bounces, hits it and flies on, or takes no notice; then neither do shots.",
            ),
            default(
                "edges",
                Ty::Choice(&["bounce", "stop", "leave"]),
                "\"bounce\"",
                "What it does at a wall. It always leaves through an open floor.",
            ),
            default("gravity", Ty::Number(-20_000.0, 20_000.0), "0", "Units a second squared, downwards."),
            default("blocked_by_bricks", Ty::Bool, "false", "It turns back, or stops, at bricks too."),
        ],
        BEHAVIOUR,
    ],
};

/// The keys and buttons that an action can have. The others are the game's own.
pub const KEYS: &[&str] = &[
    "a",
    "b",
    "c",
    "d",
    "e",
    "f",
    "g",
    "h",
    "i",
    "j",
    "k",
    "l",
    "n",
    "o",
    "r",
    "s",
    "t",
    "u",
    "v",
    "w",
    "x",
    "y",
    "z",
    "0",
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
    "7",
    "8",
    "9",
    "up",
    "down",
    "left",
    "right",
    "space",
    "enter",
    "tab",
    "shift",
    "control",
    "mouse_left",
    "mouse_right",
    "mouse_middle",
];

const ACTION: Shape = Shape {
    name: "ActionDefinition",
    groups: &[DESCRIBED, IN_MODES, &[required("keys", Ty::List(&Ty::Choice(KEYS)), "Any of them does it.")]],
};

const POWER_UP: Shape = Shape {
    name: "PowerUpDefinition",
    groups: &[
        DESCRIBED,
        IN_MODES,
        &[
            default("glyph", Ty::Text(3), "\"?\"", "The symbol on its capsule."),
            default("color", Ty::Color, "\"#88ccff\"", "Of its capsule."),
            optional(
                "fill",
                Ty::Color,
                "Makes the capsule a flat brick of this colour, with `color` as its border.",
            ),
            default("width", LENGTH, "40", "Of its capsule."),
            default("height", LENGTH, "20", "Of its capsule."),
            SPRITE,
            default("bad", Ty::Bool, "false", "Gives the capsule a warning outline."),
            default("weight", Ty::Number(0.0, 1e6), "1", "Its share of `ctx:random_powerup()`."),
            default("points", Ty::Points, "0", "For catching its capsule."),
            default("fall_speed", Ty::Number(1.0, 5000.0), "140", "Units a second."),
            optional(
                "duration",
                Ty::Either(&[SECONDS, Ty::Choice(&["life", "level", "run"])]),
                "Seconds, or until the end of one of these. Left out, it acts once, in `collected`.",
            ),
            default(
                "stacking",
                Ty::Choice(&["refresh", "extend", "stack"]),
                "\"refresh\"",
                "Collecting it again restarts its time, adds to it, or starts a second effect.",
            ),
            optional("group", LABEL, "Collecting it ends the other power-ups of this group."),
            optional("sound", Ty::Id(Category::Sound), "In place of `collected`."),
            optional(
                "ball_color",
                Ty::Color,
                "While it lasts, of the balls that have no colour of their own.",
            ),
            art("ball_art", "Drawn under each ball while it lasts, turned the way that the ball flies."),
            art("paddle_art", "Drawn over the paddle while it lasts."),
        ],
        BEHAVIOUR,
    ],
};

const RULE: Shape = Shape { name: "RuleDefinition", groups: &[DESCRIBED, IN_MODES, BEHAVIOUR] };

const MODE: Shape = Shape {
    name: "ModeDefinition",
    groups: &[
        DESCRIBED,
        &[
            default(
                "order",
                Ty::Integer(-1000, 1000),
                "0",
                "Menus list the lowest first. Ties go by load order.",
            ),
            default("lives", Ty::Integer(1, 1_000_000), "3", "At the start."),
            default(
                "auto_unlock",
                Ty::Bool,
                "true",
                "Whether later games can start from any level that was reached. If not, only `ctx:unlock` opens one.",
            ),
            default(
                "closed",
                Ty::Bool,
                "false",
                "Has only the rules and random drops that list it in `modes`.",
            ),
            default(
                "include",
                Ty::List(&Ty::Id(Category::Definition)),
                "[]",
                "Rules and random drops that it has whatever their `modes` say.",
            ),
            default(
                "field",
                Ty::Record(&FIELD),
                "{\"width\": 800, \"height\": 600}",
                "The size of the field.",
            ),
            default("stats", Ty::Map(Some(Category::Stat), &ANY_NUMBER), "{}", "Base values, by name."),
            optional("levels", Ty::List(&Ty::Id(Category::Level)), "Played in this order."),
            optional(
                "next_level",
                Ty::Function("fun(ctx: Ctx, cleared: integer): string|Level|nil"),
                "In place of `levels`: returns a level's id, a level, or nil when the game is won.",
            ),
            default(
                "daily",
                Ty::Bool,
                "false",
                "In a window, its seed is the date in UTC, like 20261225, so that everyone has the same game.",
            ),
            default(
                "imports",
                Ty::Record(&IMPORTS),
                "{}",
                "The other formats whose levels it plays, and what their characters mean. Of several modes, the last to load is used.",
            ),
            default("background", Ty::Color, "\"#101a38\"", "The colour behind the bricks."),
            default(
                "backdrop",
                Ty::Id(Category::Backdrop),
                "\"base:veils\"",
                "A shader from `shaders/backdrops/` that paints with that colour.",
            ),
            default("accent", Ty::Color, "\"#58c4ff\"", "The colour of the paddle and the walls."),
        ],
        BEHAVIOUR,
    ],
};

const FIELD: Shape = Shape {
    name: "Field",
    groups: &[&[
        default("width", Ty::Number(100.0, 8192.0), "800", "In field units."),
        default("height", Ty::Number(100.0, 8192.0), "600", "In field units."),
    ]],
};

const STAT: Shape = Shape {
    name: "StatDefinition",
    groups: &[
        DESCRIBED,
        &[
            default("default", ANY_NUMBER, "0", "Its base value where the mode gives none."),
            default("min", ANY_NUMBER, "-1e9", "No modifier takes it lower."),
            default("max", ANY_NUMBER, "1e9", "No modifier takes it higher."),
        ],
    ],
};

const EVENT: Shape = Shape { name: "EventDefinition", groups: &[DESCRIBED] };

const SETTING: Shape = Shape {
    name: "SettingDefinition",
    groups: &[
        DESCRIBED,
        IN_MODES,
        &[
            default(
                "ranked",
                Ty::Bool,
                "false",
                "Its modes keep a table of scores for each of its values, and ask for it as a game starts.",
            ),
            required(
                "default",
                Ty::Either(&[Ty::Bool, ANY_NUMBER, LABEL]),
                "Its type is the setting's type.",
            ),
            optional(
                "choices",
                Ty::List(&LABEL),
                "For a string: all that it can be. Its message's `.CHOICE` translates one.",
            ),
            default("min", ANY_NUMBER, "-1e9", "For a number."),
            default("max", ANY_NUMBER, "1e9", "For a number."),
            default("step", Ty::Number(1e-6, 1e9), "1", "For a number: how far a menu moves it."),
        ],
    ],
};

const MEDAL: Shape = Shape {
    name: "MedalDefinition",
    groups: &[
        DESCRIBED,
        IN_MODES,
        &[
            default("glyph", Ty::Text(3), "\"★\"", "The symbol on it."),
            default("color", Ty::Color, "\"#ffd84f\"", "Of its face."),
        ],
    ],
};
