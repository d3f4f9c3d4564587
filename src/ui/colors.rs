//! The interface's own colours.

use crate::render::Rgba;

/// The colour of ordinary text.
pub(super) fn bright() -> Rgba {
    Rgba::srgb([240, 245, 255])
}

/// The colour of headings, hints and whatever cannot be used.
pub(super) fn muted() -> Rgba {
    Rgba::srgb([142, 156, 190])
}

/// The colour of errors, and of a pack's own icon for a life.
pub(super) fn alarm() -> Rgba {
    Rgba::srgb([255, 110, 125])
}

/// The colour of prices.
pub(super) fn gold() -> Rgba {
    Rgba::srgb([255, 216, 79])
}

/// The background of cards and rows.
pub(super) fn panel() -> Rgba {
    Rgba::srgb([11, 14, 28])
}
