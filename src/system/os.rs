//! The system that the game runs on, as a value, so that what depends on it can be tested on any other.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Os {
    /// Linux, or another system with X11 or Wayland.
    Linux,
    Windows,
    Mac,
    Browser,
}

impl Os {
    pub const CURRENT: Self = if cfg!(target_family = "wasm") {
        Self::Browser
    } else if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Mac
    } else {
        Self::Linux
    };

    pub const ALL: [Self; 4] = [Self::Linux, Self::Windows, Self::Mac, Self::Browser];

    /// The default keys for full screen. F11 shows the desktop on macOS, and a browser has its own use for it.
    pub const fn full_screen_keys(self) -> &'static [&'static str] {
        match self {
            Self::Linux | Self::Windows => &["f11"],
            Self::Mac | Self::Browser => &["f"],
        }
    }
}

/// False if the machine is known to have no GPU. On Linux, every driver for one needs a device file.
pub(crate) fn may_have_gpu() -> bool {
    const DEVICES: [&str; 4] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0"];
    Os::CURRENT != Os::Linux || DEVICES.iter().any(|device| Path::new(device).exists())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn f11_is_left_to_the_systems_that_use_it() {
        assert_eq!(Os::ALL.map(Os::full_screen_keys), [["f11"], ["f11"], ["f"], ["f"]]);
    }
}
