//! What the platform under the game can do, and what the game asks it for.

use glam::UVec2;

use crate::scene::Surface;

/// What the platform can do. The menus offer nothing else.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Host {
    /// Whether the game is a page in a browser. A page cannot quit or switch vsync off, and the player can reach its
    /// files only by downloading them.
    pub is_browser: bool,
    pub can_rumble: bool,
    /// The display's pixels in one CSS pixel, or one point.
    pub pixel_ratio: f32,
    /// Whether the player is expected to use fingers, before any has touched the screen.
    pub is_handheld: bool,
}

impl Default for Host {
    fn default() -> Self {
        Self { is_browser: false, can_rumble: true, pixel_ratio: 1.0, is_handheld: false }
    }
}

impl Host {
    /// What a picture of this size is shown on.
    pub(crate) fn surface(self, size: UVec2) -> Surface {
        Surface { size, phone_ratio: self.is_handheld.then_some(self.pixel_ratio.max(0.25)) }
    }
}

/// Something that only the platform can do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Request {
    /// Show a file dialog, and give each chosen file to `Live::take_file`.
    PickFiles,
    /// Hand this file to the player as a download.
    Download { name: String, bytes: Vec<u8> },
    /// Put this text on the clipboard, and tell `Live::report_copy` whether that worked.
    Copy(String),
    /// Give the clipboard's text to `Live::paste`, or else call `Live::report_no_clipboard`.
    Paste,
    /// Leave the game for the studio. Only a browser is asked for this.
    OpenStudio,
}
