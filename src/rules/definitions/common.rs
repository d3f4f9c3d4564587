//! The fields that several kinds of declaration share, and the smallest declarations.

use std::collections::BTreeMap;

use crate::rules::Json;
use crate::rules::names::Category;
use crate::rules::profile::{Merge, MergeRules, Migration};
use crate::rules::schema::{ANY_NUMBER, DATA, Field, LABEL, Shape, Ty, Typed, optional, record};
use crate::sim::{Art, Color, Modifier, Name};

/// The position of a Lua function among those that the definitions hold.
pub type FunctionIndex = usize;

/// The position of a piece of plain data among those that were collected while the definitions were checked.
type DataIndex = usize;

/// The field `modes`, for the declarations that have it.
pub(crate) const IN_MODES: &[Field] = &[optional(
    "modes",
    Ty::List(&Ty::Id(Category::Mode)),
    "The modes that have it. If left out, every mode that is not closed has it.",
)];

record! {
    pub(crate) struct Described {
        /// The name that the player reads. If left out, it is the id, or nothing for an action. A message with the
        /// same id translates it.
        pub name: Option<String> [LABEL],
        /// A sentence that explains it to the player. The `.description` of the message with the same id
        /// translates it.
        pub description: String [Ty::Text(1000)] = "",
    }
}

record! {
    /// What bricks, power-ups, actors, rules and modes all have.
    pub(crate) struct Behaviour {
        /// The values that `ctx.state` starts with.
        pub state: BTreeMap<String, DataIndex> [Ty::Map(None, &Ty::Plain)] = {},
        /// The values that `ctx.profile` has until a game has stored others.
        pub profile: Option<BTreeMap<String, DataIndex>> [Ty::Map(None, &Ty::Plain)],
        /// How a value of the profile merges when another game has changed it too, by its key or by a path such as
        /// `"levels.*.best"`. Without a rule, numbers add up.
        pub profile_merge: Option<MergeRules> [Ty::Map(None, &Merge::TY)],
        /// How its profile and its state are brought up to date when the pack's version goes up.
        pub migrate: Option<Migration>,
        /// The changes that it makes to stats while it is active, by the stat's name.
        pub modifiers: BTreeMap<Name, ModifierDef> [Ty::Map(Some(Category::Stat), &ModifierDef::TY)] = {},
        /// The functions that handle events, by the event's name.
        pub on: BTreeMap<Name, FunctionIndex> [Ty::Handlers] = {},
        /// The functions that `ctx:after` and `ctx:every` can call, by name.
        pub timers: BTreeMap<String, FunctionIndex> [Ty::Map(None, &Ty::Function("fun(ctx: Ctx, argument: any)"))] = {},
        /// A function that tells bots how to play while this is in the game. A mode's result is the bot's whole input,
        /// and any other definition's is added to that. Nil leaves the input as it is. It cannot change the game.
        pub bot: Option<FunctionIndex> [Ty::Function("fun(ctx: Ctx, seat: integer, bot: Bot): BotInput|nil")],
        /// The functions that `ctx:screen` can open, by name. Each returns its screen, or nil to close it. They cannot
        /// change the game.
        pub screens: BTreeMap<String, FunctionIndex> [Ty::Map(None, &Ty::Function("fun(ctx: Ctx, argument: any): Screen?"))] = {},
        /// Handlers with a higher priority run first. Those with the same priority run in load order.
        pub priority: i32 [Ty::Integer(-1000, 1000)] = 0,
        /// Anything that other scripts should know about it. The engine does not read this.
        pub data: Json [DATA] = {},
        /// Whether it is turned off. This is mostly set by patches.
        pub disabled: bool = false,
    } also {
        pub modes: Option<Vec<Name>>,
    }
}

record! {
    /// A modifier as a script writes it.
    pub(crate) struct ModifierDef {
        /// The amount that is added to the stat's base value, in the stat's own unit.
        pub add: Option<f64> [ANY_NUMBER],
        /// The factor that the stat is multiplied by, after everything has been added.
        pub mul: Option<f64> [ANY_NUMBER],
    }
}

impl ModifierDef {
    pub const SHAPE: Shape = Shape { name: "Modifier", groups: &[Self::FIELDS] };

    pub fn modifier(&self) -> Modifier {
        let neutral = Modifier::default();
        Modifier { add: self.add.unwrap_or(neutral.add), mul: self.mul.unwrap_or(neutral.mul) }
    }
}

impl Typed for ModifierDef {
    const TY: Ty = Ty::Record(&Self::SHAPE);
}

record! {
    pub(crate) struct StatDef {
        /// The stat's base value in a mode that gives it none.
        pub default: f64 [ANY_NUMBER] = 0,
        /// The lowest value that modifiers can take the stat to.
        pub min: f64 [ANY_NUMBER] = (-1e9),
        /// The highest value that modifiers can take the stat to.
        pub max: f64 [ANY_NUMBER] = 1e9,
    }
}

record! {
    pub struct MedalDef {
        /// The symbol on the medal, of up to 3 characters.
        pub glyph: String [Ty::Text(3)] = "★",
        /// An icon that is drawn in place of `glyph`, as a power-up's is.
        pub(crate) art: Art = [],
        /// The colour of the medal's face.
        pub color: Color = "#ffd84f",
        /// Whether it pops up as it is won. Turn this off if a script shows it.
        pub(crate) pops_up: bool = true,
    } also {
        #[serde(default)]
        pub name: String,
        pub description: String,
        pub(crate) modes: Option<Vec<Name>>,
    }
}
