//! The Shapes page's controls.

mod bar;
mod brick;
mod brush;
mod controls;
mod group;
mod side;
mod tree;

pub use bar::bar;
pub use side::side_panel;
