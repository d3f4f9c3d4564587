//! Turns keys, the mouse, sticks and fingers into what the player means by them.
//!
//! [`Devices`] takes an event and a read-only [`Situation`], and returns [`Intent`]s for its caller to carry out.
//! Whatever steers the paddle is kept in its `controls` instead, which give one `SeatInput` for each tick. A
//! player alone has one set of controls for every device. Where several play together, each [`Controller`] has its own.

mod bindings;
mod controls;
mod devices;
mod intent;
mod joining;
mod key_labels;
mod key_map;
mod keys;
mod names;
mod offers;
mod pads;
mod prompts;
mod seating;
mod situation;
mod steering;
mod touch;

pub use bindings::{Binding, Rebinding, shared_keys};
pub use controls::DEAD_ZONE;
pub use devices::Devices;
pub use intent::{Edit, Intent, Navigation, PadEvent, Touch};
pub use key_labels::KeyLabels;
pub use names::{is_key_name, key_name, mouse_button_name, pad_button_name};
pub use prompts::describe_keys;
pub use seating::{Controller, Half, PadId, Seat, Seating};
pub use situation::Situation;
