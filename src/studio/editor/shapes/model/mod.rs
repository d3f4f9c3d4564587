//! What can be done to a level's groups. Nothing here knows of the pointer or the panels.

mod alignment;
mod arrangement;
mod both_sides;
mod clipboard;
mod mirroring;
mod nesting;
mod paths;
mod rings;
mod rounding;
mod transform;

pub use alignment::Side;
pub use arrangement::{Arrangement, Item, PlacedBrick, Refusal};
pub use mirroring::Flip;
pub use paths::points_of;
pub use rings::{arc_span, bearing};
pub use rounding::{round_length, tidy_point};
pub use transform::SelectionBox;
