//! A declaration or a patch, as a script gave it.

use mlua::{Table, Value};

use crate::pack::Pack;
use crate::rules::{Category, PackFault, Place};
use crate::script::api::schema::Declaration;
use crate::sim::Name;

/// One call of a `game` function.
pub struct Entry {
    /// What is being declared, or `None` for a patch.
    pub declaration: Option<&'static Declaration>,
    /// The full id. A patch has the name as the script wrote it.
    pub id: Name,
    pub table: Table,
    /// The pack that made the call. `place` is in another if the call was in a borrowed module.
    pub pack: String,
    pub place: Place,
    /// The kind of thing that a patch says it changes.
    pub kind: Option<Category>,
    /// A patch's `replace_with`, which has been taken out of its table.
    pub replacement: Value,
}

/// A mistake in the field of an entry that `path` leads to.
pub(super) fn fault<S: AsRef<str>>(packs: &[Pack], entry: &Entry, path: &[S], message: &str) -> PackFault {
    let what = entry.declaration.map_or("patch of", |declaration| declaration.category.noun());
    let problem = entry.place.problem_in(packs, path, format!("{what} `{}`: {message}", entry.id));
    PackFault { pack: entry.pack.clone(), problem }
}
