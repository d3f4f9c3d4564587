//! The shapes that things can have, and the geometry of hitting them.

mod collider;
mod contour;
mod moving_solid;
mod outline;
mod outline_plan;
mod polygon;
mod resizing;
mod solid;

pub use collider::{Collider, ColliderFields, ColliderShape};
pub use moving_solid::MovingSolid;
pub use outline::{Goal, Outline, OutlineShape};
pub use outline_plan::{GoalPlace, GoalPlan, OutlinePlan};
pub use polygon::Polygon;
pub use solid::{Geometry, Solid};
