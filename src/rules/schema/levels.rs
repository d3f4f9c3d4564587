//! Describes levels as scripts write them. `pack` has the structs, since it reads the same fields from files.

use super::groups::LEVEL_GROUP;
use super::paddles::PADDLE_TRACK;
use super::shapes::OUTLINE_KEYS;
use super::types::{ANY_NUMBER, DATA, Field, LABEL, Shape, Ty, default, optional, required};
use crate::rules::names::Category;

/// What `next_level` returns.
pub const NEXT_LEVEL: Ty = Ty::Either(&[Ty::Id(Category::Level), Ty::Record(&LEVEL)]);

const GROUPS: Ty = Ty::List(&Ty::Record(&LEVEL_GROUP));
const GRID: Ty = Ty::Either(&[Ty::Text(1 << 20), Ty::List(&Ty::Text(1024))]);

/// Where a grid lies, and what its characters stand for.
const LAYOUT: &[Field] = &[
    optional(
        "cell",
        Ty::Pair(1.0, 8192.0),
        "The width and height of each cell of the grid, in field units. If left out, they are 48 and 24.",
    ),
    optional(
        "gap",
        ANY_NUMBER,
        "The space between bricks, in field units. It comes off the right and bottom of each cell. If left out, it is 4, or less for small cells.",
    ),
    optional(
        "left",
        ANY_NUMBER,
        "The x of the first column's left edge, in field units. If left out, the grid is centred.",
    ),
    optional("top", ANY_NUMBER, "The y of the first row's top edge, in field units. If left out, it is 64."),
    default(
        "legend",
        Ty::Map(None, &Ty::Either(&[Ty::Id(Category::Brick), Ty::Record(&LEGEND_ENTRY)])),
        "{}",
        "The brick that each character stands for. A level's legend is added to the default legend.",
    ),
];

const IMPORT: Shape = Shape {
    name: "Import",
    groups: &[
        LAYOUT,
        &[
            default(
                "grids",
                Ty::Map(None, &LABEL),
                "{}",
                "The characters that each of the format's extra grids can have, by the grid's name.",
            ),
            optional(
                "letters",
                Ty::Id(Category::Brick),
                "In a `levels.js` whose bricks are letters, the brick that each run of one letter becomes. It stands in the run's first cell, and the extra grid `runs` has `-` in the others.",
            ),
        ],
    ],
};

pub const IMPORTS: Shape = Shape {
    name: "Imports",
    groups: &[&[
        optional(
            "lbreakout",
            Ty::Record(&IMPORT),
            "How to read the level sets of LBreakout2 and LBreakoutHD. They have the extra grid `bonus`.",
        ),
        optional("levels_js", Ty::Record(&IMPORT), "How to read a `levels.js`, or the same levels as JSON."),
        optional(
            "picture",
            Ty::Record(&IMPORT),
            "How to read a PNG. Each pixel becomes the legend's first brick in the pixel's colour, in cells that fit the field.",
        ),
    ]],
};

pub const LEVEL: Shape = Shape {
    name: "Level",
    groups: &[
        &[
            optional("name", LABEL, "The level's name, as the player reads it."),
            optional("description", LABEL, "A line that tells the player about the level."),
            optional("author", LABEL, "The name of whoever made the level."),
            optional(
                "bricks",
                GRID,
                "The grid's bricks, as rows of characters: one string, or a list of strings. A level needs this, `groups` or both.",
            ),
            optional("groups", GROUPS, "Groups of bricks that are off the grid."),
        ],
        LAYOUT,
        OUTLINE_KEYS,
        &[
            optional(
                "grids",
                Ty::Map(None, &GRID),
                "Extra grids of characters, by name, which `ctx:grid` and `ctx:cell` read.",
            ),
            optional(
                "paddles",
                Ty::List(&Ty::Record(&PADDLE_TRACK)),
                "The seats' paddles, in place of the mode's.",
            ),
            optional("data", DATA, "Values for scripts, which read them as `ctx.level_data`."),
        ],
    ],
};

const LEGEND_ENTRY: Shape = Shape {
    name: "LegendEntry",
    groups: &[&[
        required("brick", Ty::Id(Category::Brick), "The kind of brick that the character stands for."),
        optional("color", Ty::Color, "The colour of these bricks, in place of their kind's colour."),
    ]],
};
