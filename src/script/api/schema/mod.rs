//! Describes the parts of the Lua API that are not in `ctx`: declarations, events, `game`'s functions and tests.

mod declarations;
mod events;
mod game_functions;
mod inputs;
mod sounds;
mod testing;

pub use declarations::{DECLARATIONS, Declaration, kind_name, kind_named, kinds};
pub use events::{EventSpec, event_spec};
pub use game_functions::{DEFINITION, GAME_FUNCTIONS, LIST, TUNABLE, TunableRange};
pub use inputs::{BOT, BOT_INPUT};
pub use testing::{PLAY_METHODS, START, TEST_GLOBALS};
