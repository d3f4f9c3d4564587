//! The functions in `game` that declare nothing themselves.

use crate::rules::Category;
use crate::rules::schema::{ANY_NUMBER, LABEL, Ty, Typed, optional, required};
use crate::script::api::check::Signature;
use crate::script::api::macros::input;

pub const GAME_FUNCTIONS: &[Signature] = &[
    Signature {
        name: "patch",
        params: &[
            required("id", Ty::Id(Category::Definition), "The definition to change, from any loaded pack."),
            required(
                "changes",
                Ty::Map(None, &Ty::Plain),
                "New values for any of the fields that its kind of definition has.",
            ),
        ],
        returns: None,
        doc: "Changes a definition. Tables merge, and `false` takes an entry out of one. Lists and single handlers are replaced, unless a list is given as `{ append = {...} }`, `{ remove = {...} }` or `{ insert = {...}, before = id }` (or `after`).",
    },
    Signature {
        name: "require_all",
        params: &[required("folder", LABEL, "The folder's path within `scripts/`.")],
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
