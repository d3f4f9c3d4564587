//! Tables that several parts of the API share.

use super::{ANY_NUMBER, CELL, COORDINATE, Field, LABEL, Shape, Ty, default, optional, required};
use crate::script::Category;

pub const MODIFIER: Shape = Shape {
    name: "Modifier",
    groups: &[&[
        optional("add", ANY_NUMBER, "Added to the base value."),
        optional("mul", ANY_NUMBER, "Multiplies the sum."),
    ]],
};

pub const X: Field = required("x", COORDINATE, "In field units from the left.");
pub const Y: Field = required("y", COORDINATE, "In field units from the top.");
pub const COLUMN: Field = required("column", CELL, "In the level's grid, from 1.");
pub const ROW: Field = required("row", CELL, "In the level's grid, from 1.");

/// What a definition or a level tells scripts.
pub const DATA: Ty = Ty::Map(None, &Ty::Either(&[Ty::Bool, ANY_NUMBER, LABEL, Ty::List(&LABEL)]));

/// What `next_level` returns.
pub const NEXT_LEVEL: Ty = Ty::Either(&[Ty::Id(Category::Level), Ty::Record(&LEVEL)]);

const GRID: Ty = Ty::Either(&[Ty::Text(1 << 20), Ty::List(&Ty::Text(1024))]);

/// Where a grid lies, and what its characters stand for.
const DRAWING: &[Field] = &[
    optional("cell", Ty::Pair(1.0, 8192.0), "The grid's pitch. Left out: 48 by 24."),
    optional("gap", ANY_NUMBER, "Between bricks. Left out: 4, or less for small cells."),
    optional("left", ANY_NUMBER, "The first column's left edge. Left out, the grid is centred."),
    optional("top", ANY_NUMBER, "The first row's top edge. Left out: 64."),
    default(
        "legend",
        Ty::Map(None, &Ty::Either(&[Ty::Id(Category::Brick), Ty::Record(&LEGEND_ENTRY)])),
        "{}",
        "Bricks by character. A level's is added to the default legend.",
    ),
];

const IMPORT: Shape = Shape {
    name: "Import",
    groups: &[
        DRAWING,
        &[default(
            "grids",
            Ty::Map(None, &LABEL),
            "{}",
            "The characters that each of the format's extra grids can have.",
        )],
    ],
};

pub const IMPORTS: Shape = Shape {
    name: "Imports",
    groups: &[&[
        optional(
            "lbreakout",
            Ty::Record(&IMPORT),
            "The sets of LBreakout2 and LBreakoutHD. They have the extra grid `bonus`.",
        ),
        optional("levels_js", Ty::Record(&IMPORT), "A `levels.js`, or its JSON."),
        optional(
            "picture",
            Ty::Record(&IMPORT),
            "A PNG. Each pixel is the legend's first brick in its own colour, in cells that fit the field.",
        ),
    ]],
};

pub const LEVEL: Shape = Shape {
    name: "Level",
    groups: &[
        &[
            optional("name", LABEL, "What the player reads."),
            optional("description", LABEL, "A line about it, for the player."),
            optional("author", LABEL, "Who made it."),
            required("bricks", GRID, "Rows of characters: one string, or a list of strings."),
        ],
        DRAWING,
        &[
            optional("grids", Ty::Map(None, &GRID), "Extra named grids for `ctx:cell`."),
            optional("data", DATA, "Becomes `ctx.level_data`."),
        ],
    ],
};

const LEGEND_ENTRY: Shape = Shape {
    name: "LegendEntry",
    groups: &[&[
        required("brick", Ty::Id(Category::Brick), "Its kind."),
        optional("color", Ty::Color, "In place of the kind's own."),
    ]],
};

pub const SPRITE: Field =
    optional("sprite", Ty::Id(Category::Sprite), "A picture from `assets/sprites/`, stretched over it.");
