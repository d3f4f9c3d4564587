//! A stretch of a mode's levels, which its map shows as a region.

use crate::rules::names::Category;
use crate::rules::schema::{LABEL, Shape, Ty, Typed, record};
use crate::sim::{Art, Color, Name};

record! {
    pub(crate) struct ChapterDef {
        /// The id of a message that names it, or else the name itself.
        pub name: String [LABEL],
        /// Its levels. A level of the mode that no chapter lists is in the same one as the level before it.
        pub levels: Vec<Name> [Ty::List(&Ty::Id(Category::Level))],
        /// The levels that stand out on the map.
        pub bosses: Vec<Name> [Ty::List(&Ty::Id(Category::Level))] = [],
        /// The colour of its region. If left out, it is the mode's.
        pub background: Option<Color>,
        /// The colour of its path and its name. If left out, it is the mode's.
        pub accent: Option<Color>,
        /// A square picture beside its name, measured as if it were 100 units across.
        pub art: Art = [],
        /// Shapes behind its path. Their owner is a wide strip, measured as if it were 100 units high.
        pub scenery: Art = [],
    }
}

impl Typed for ChapterDef {
    const TY: Ty = Ty::Record(&Shape { name: "Chapter", groups: &[Self::FIELDS] });
}
