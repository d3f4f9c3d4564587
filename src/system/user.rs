//! Where the user's folders are, and which copy of the game this is.

pub(crate) mod standalone;

use std::path::PathBuf;

use super::os::Os;
use standalone::{ENGINE_NAME, Standalone};

/// The folder that `REBOTE_HOME` names, in place of the usual ones. A standalone game has a folder of its own in it.
pub fn chosen_home() -> Option<PathBuf> {
    let mut home = if Os::CURRENT == Os::Browser {
        // The page's storage keeps what is in this folder, and nothing else.
        PathBuf::from("/rebote")
    } else {
        std::env::var_os("REBOTE_HOME").filter(|home| !home.is_empty())?.into()
    };
    home.extend(standalone::current().map(Standalone::system_name));
    Some(home)
}

/// The system's folders for this game's settings and for its data, in that order.
pub fn settings_and_data_folders() -> Option<(PathBuf, PathBuf)> {
    let name = standalone::current().map_or_else(|| ENGINE_NAME.to_owned(), Standalone::system_name);
    let folders = directories::ProjectDirs::from("", "", &name)?;
    Some((folders.config_dir().to_owned(), folders.data_dir().to_owned()))
}

pub fn home_folder() -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.home_dir().to_owned())
}

pub fn downloads_folder() -> Option<PathBuf> {
    Some(directories::UserDirs::new()?.download_dir()?.to_owned())
}

pub fn temporary_folder() -> PathBuf {
    if Os::CURRENT == Os::Browser { "/tmp".into() } else { std::env::temp_dir() }
}

/// A number that no other running copy of the game has.
pub fn process_id() -> u32 {
    #[cfg(target_family = "wasm")]
    return {
        static ID: std::sync::LazyLock<u32> =
            std::sync::LazyLock::new(|| (js_sys::Math::random() * f64::from(u32::MAX)) as u32);
        *ID
    };
    #[cfg(not(target_family = "wasm"))]
    std::process::id()
}

/// Whether standard error is a terminal, and `NO_COLOR` is not set.
pub fn wants_colored_errors() -> bool {
    use std::io::IsTerminal;
    std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none()
}
