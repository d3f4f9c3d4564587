//! What a pack can declare with `game.<name>(id, { ... })`.

use super::sounds::{SOUND, TRACK};
use crate::rules::schema::{Shape, Ty, WITH_LOOK, extends};
use crate::rules::{
    ActionDef, ActorDef, Behaviour, Breakable, BrickDef, Category, Described, IN_MODES, LevelKeyDef,
    MedalDef, ModeDef, PowerUpDef, SettingDef, SpriteDef, StatDef,
};

/// One of the functions of `game` that declare something.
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
        doc: "A rule: scoring, or anything else whose handlers and modifiers apply all through a game.",
    },
    Declaration {
        function: "mode",
        category: Category::Mode,
        shape: &MODE,
        doc: "A way to play that the player picks, with its own field, base stats and levels.",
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
        function: "sprite",
        category: Category::Sprite,
        shape: &SPRITE,
        doc: "Cuts the picture `assets/sprites/<id>.png` into frames, which play wherever that sprite is shown.",
    },
    Declaration {
        function: "medal",
        category: Category::Medal,
        shape: &MEDAL,
        doc: "Something to win on each level, with `ctx:award`. The player keeps it from game to game.",
    },
    Declaration {
        function: "level_key",
        category: Category::LevelKey,
        shape: &LEVEL_KEY,
        doc: "A key of a level's `data` that the pack reads. `rebote check` warns of a level that gives it another kind of value. A game is not affected, so a script still gets whatever the level says.",
    },
];

/// The kinds of thing that a script can list, read and patch, by the names that it gives them.
const KINDS: [(&str, Category); 17] = [
    ("brick", Category::Brick),
    ("powerup", Category::PowerUp),
    ("actor", Category::Actor),
    ("rule", Category::Rule),
    ("mode", Category::Mode),
    ("stat", Category::Stat),
    ("event", Category::Event),
    ("action", Category::Action),
    ("setting", Category::Setting),
    ("medal", Category::Medal),
    ("level_key", Category::LevelKey),
    ("level", Category::Level),
    ("sound", Category::Sound),
    ("track", Category::Music),
    ("sprite", Category::Sprite),
    ("font", Category::Font),
    ("backdrop", Category::Backdrop),
];

pub(super) const KIND: Ty = Ty::Choice(&{
    let (mut names, mut position) = ([""; KINDS.len()], 0);
    while position < names.len() {
        names[position] = KINDS[position].0;
        position += 1;
    }
    names
});

pub fn kinds() -> impl Iterator<Item = Category> {
    KINDS.into_iter().map(|(_, category)| category)
}

pub fn kind_named(name: &str) -> Option<Category> {
    KINDS.into_iter().find(|(known, _)| *known == name).map(|(_, category)| category)
}

pub fn kind_name(category: Category) -> &'static str {
    KINDS.into_iter().find(|(_, known)| *known == category).map_or("", |(name, _)| name)
}

const BRICK: Shape = Shape {
    name: "BrickDefinition",
    groups: &[
        &[extends(Category::Brick)],
        Described::FIELDS,
        Breakable::FIELDS,
        BrickDef::FIELDS,
        Behaviour::FIELDS,
    ],
};
const POWER_UP: Shape = Shape {
    name: "PowerUpDefinition",
    groups: &[
        &[extends(Category::PowerUp)],
        Described::FIELDS,
        IN_MODES,
        PowerUpDef::FIELDS,
        WITH_LOOK,
        Behaviour::FIELDS,
    ],
};
const ACTOR: Shape = Shape {
    name: "ActorDefinition",
    groups: &[
        &[extends(Category::Actor)],
        Described::FIELDS,
        Breakable::FIELDS,
        ActorDef::FIELDS,
        Behaviour::FIELDS,
    ],
};
const RULE: Shape = Shape {
    name: "RuleDefinition",
    groups: &[&[extends(Category::Rule)], Described::FIELDS, IN_MODES, WITH_LOOK, Behaviour::FIELDS],
};
const MODE: Shape = Shape {
    name: "ModeDefinition",
    groups: &[&[extends(Category::Mode)], Described::FIELDS, ModeDef::FIELDS, WITH_LOOK, Behaviour::FIELDS],
};
const STAT: Shape = Shape {
    name: "StatDefinition",
    groups: &[&[extends(Category::Stat)], Described::FIELDS, StatDef::FIELDS],
};
const EVENT: Shape = Shape { name: "EventDefinition", groups: &[Described::FIELDS] };
const ACTION: Shape = Shape {
    name: "ActionDefinition",
    groups: &[&[extends(Category::Action)], Described::FIELDS, IN_MODES, ActionDef::FIELDS],
};
const SETTING: Shape = Shape {
    name: "SettingDefinition",
    groups: &[&[extends(Category::Setting)], Described::FIELDS, IN_MODES, SettingDef::FIELDS],
};
const SPRITE: Shape = Shape { name: "SpriteDefinition", groups: &[SpriteDef::FIELDS] };
const MEDAL: Shape = Shape {
    name: "MedalDefinition",
    groups: &[&[extends(Category::Medal)], Described::FIELDS, IN_MODES, MedalDef::FIELDS],
};
const LEVEL_KEY: Shape = Shape { name: "LevelKeyDefinition", groups: &[LevelKeyDef::FIELDS] };
