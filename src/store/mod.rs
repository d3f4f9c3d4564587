//! Where a player's own files are kept.

use std::path::PathBuf;

/// The folder of installed packs: under `REBOTE_HOME` if that is set, else where the platform keeps
/// a program's data. `None` for a user with no home.
pub fn packs_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("REBOTE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let home =
        chosen.or_else(|| Some(directories::ProjectDirs::from("", "", "Rebote")?.data_dir().to_owned()));
    Some(home?.join("packs"))
}
