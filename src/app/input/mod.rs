//! Turns keys, the mouse, sticks and fingers into what the player means by them.
//!
//! [`Devices`] takes an event and a read-only [`Situation`], and returns [`Intent`]s for its caller to carry out.
//! Whatever steers the paddle is kept in its `controls` instead, which give one `Input` for each tick.

mod bindings;
mod controls;
mod devices;
mod intent;
mod keys;
mod names;
mod prompts;
mod situation;
mod touch;

pub use bindings::{Binding, COMMANDS, Rebinding, shared_keys};
pub use devices::Devices;
pub use intent::{Edit, Intent, Navigation, Touch};
pub use names::{is_key_name, key_label, key_name, mouse_button_name, pad_button_name};
pub use situation::Situation;
