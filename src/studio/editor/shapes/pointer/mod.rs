//! What the pointer does on the field.

mod gesture;
mod handles;
mod picking;
mod placing;
mod snapping;

pub use gesture::{Action, Drag, Feedback, Gesture};
pub use handles::{BOX_MARGIN, Handle, handles};
pub use picking::{item_at, pivots};
