//! The functions in `game` that declare nothing themselves.

use super::declarations::KIND;
use crate::rules::schema::{ANY_NUMBER, Field, LABEL, Ty, Typed, optional, required};
use crate::script::api::check::Signature;
use crate::script::api::macros::input;

pub const GAME_FUNCTIONS: &[Signature] = &[
    Signature {
        name: "patch",
        params: &[
            required(
                "id",
                LABEL,
                "What to change, from any loaded pack: a definition, a stat, an action, a setting, a medal, a sound, a track, a sprite, a font, a backdrop or a level.",
            ),
            required(
                "changes",
                Ty::Map(None, &Ty::Plain),
                "New values for any of the fields that its kind has. For a sound, a track, a sprite, a font, a backdrop or a level, `replace_with` names another to use in its place.",
            ),
            PATCH_KIND,
        ],
        returns: None,
        doc: "Changes something that a pack has. Tables merge, and `false` takes an entry out of one. Lists and single handlers are replaced, unless a list is given as `{ append = {...} }`, `{ remove = {...} }` or `{ insert = {...}, before = id }` (or `after`), or a function as `{ wrap = function(ctx, event, original) end }`.",
    },
    DEFINITION,
    LIST,
    Signature {
        name: "require_all",
        params: &[required(
            "folder",
            LABEL,
            "The folder's path within `scripts/`, with `pack:` in front if it is a dependency's.",
        )],
        returns: None,
        doc: "Requires every script in a folder and below it, in order of name.",
    },
    Signature {
        name: "has_pack",
        params: &[required("id", LABEL, "The id of the pack to look for.")],
        returns: Some(required("loaded", Ty::Bool, "Whether it is among the loaded packs.")),
        doc: "Tells whether a pack is loaded, for working with one that may be absent.",
    },
    TUNABLE,
];

const PATCH_KIND: Field = optional(
    "kind",
    KIND,
    "Its kind. This is needed only if things of several kinds have that id and those fields.",
);

pub const DEFINITION: Signature = Signature {
    name: "definition",
    params: &[
        required("id", LABEL, "Something that `game.list` gives."),
        optional(
            "kind",
            KIND,
            "Its kind. If left out, a definition comes before anything else with that id.",
        ),
    ],
    returns: Some(required(
        "fields",
        Ty::Map(None, &Ty::Plain),
        "A copy of its fields, without its functions.",
    )),
    doc: "Reads something while the pack loads, with its defaults, what it inherits, and the patches that this pack and its dependencies have made so far.",
};

pub const LIST: Signature = Signature {
    name: "list",
    params: &[
        required("kind", KIND, "The kind of thing to list."),
        optional("pack", LABEL, "With this, only that pack's are listed."),
    ],
    returns: Some(required("ids", Ty::List(&LABEL), "Their full ids, in alphabetical order.")),
    doc: "Lists, while the pack loads, what `base` and the pack's dependencies have, and what it has declared itself so far.",
};

pub const TUNABLE: Signature = Signature {
    name: "tunable",
    params: &[
        required(
            "name",
            LABEL,
            "What the studio calls it. Write it as a literal string, different from the file's other tunables.",
        ),
        required(
            "value",
            Ty::Either(&[ANY_NUMBER, Ty::Color]),
            "The number or colour. Write it as a literal, because the studio's Keep replaces it in the file.",
        ),
        optional(
            "range",
            TunableRange::TY,
            "The range of a number's slider. It is widened if the value is outside it.",
        ),
    ],
    returns: Some(required("value", Ty::Plain, "The value that was given.")),
    doc: "Gives a number or a colour a control in the studio. Call it while the pack loads.",
};

input! {
    pub struct TunableRange as "TunableRange" {
        /// The value at the slider's left end.
        min: f64 [ANY_NUMBER],
        /// The value at the slider's right end.
        max: f64 [ANY_NUMBER],
        /// The slider's smallest change. If left out, it is 1 if the value and both ends are integers, or else about
        /// a hundredth of the range.
        step: Option<f64> [Ty::Number(1e-9, 1e9)],
    }
}
