//! Controls that each edit one value of the open level's file, and say why if a value is refused.

mod controls;
mod path;
mod splice;
mod values;

pub use controls::{Number, choose, heading, labelled, note, small_cross, words};
pub use path::{Path, key};
pub use splice::Change;
pub use values::{Form, Refusal, number, point, table};
