//! Each page's rows, as a function of `MenuData` and the page's own state.

mod controls;
mod files;
mod games;
mod guide;
mod level_cells;
mod level_sets;
mod modes;
mod packs;
mod pause;
mod race;
mod saves;
mod scores;
mod seats;
mod settings;
mod standalone;
mod text_entry;
mod title;

pub use controls::{KeyCapture, controls, reset_keys};
pub use games::{games, group, leads_to_chosen_mode, modes_in_group};
pub use guide::Guide;
pub use level_sets::level_sets;
pub use modes::{change_players, level_reached, levels};
pub use packs::{DamagedPack, find_damaged_packs, packs};
pub use pause::{Pause, Standing, choose_game, pause, restart, results};
pub use race::ghost_name;
pub use saves::{save, saves};
pub use scores::{
    change_table_seats, change_table_setting, first_table, marked_name, next_day, next_table, replays, score,
    scores,
};
pub use seats::{change_seat, seat_range, seats};
pub use settings::{change_language, change_pack_setting, change_setting, settings, settings_section};
pub use standalone::game_options;
pub use text_entry::TextEntry;
pub use title::title;
