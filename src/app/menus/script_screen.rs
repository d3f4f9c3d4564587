//! What the player's input does on a screen or an offer that a script has made.

use glam::Vec2;

use crate::app::input::Navigation;
use crate::ui::{ScreenCursor, ScreenLayout, ScreenPick};

pub fn navigate_screen(
    cursor: &mut ScreenCursor,
    navigation: Navigation,
    places: &ScreenLayout,
) -> Option<ScreenPick> {
    match navigation {
        Navigation::Horizontal(step) => return cursor.step(Vec2::X * step as f32, places),
        Navigation::Vertical(step) => return cursor.step(Vec2::Y * step as f32, places),
        Navigation::Accept => return cursor.accept(places),
        Navigation::Hover(pixel) => return cursor.hover(pixel, places),
        Navigation::Click(pixel) => return cursor.click(pixel, places),
        Navigation::Tap(pixel) => return cursor.tap(pixel, places),
        Navigation::Scroll(notches) => cursor.turn_wheel(notches, places),
        Navigation::Drag(pixels) => cursor.scroll_by(pixels, places),
        Navigation::Back | Navigation::GrabSlider(_) => {}
    }
    None
}
