//! Whether there is a display, and how the window presents itself to the desktop.

use winit::dpi::LogicalSize;
use winit::event_loop::EventLoop;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::{Icon, Window, WindowAttributes};

use crate::render::Sprite;

pub(super) fn window_attributes() -> WindowAttributes {
    let attributes = Window::default_attributes()
        .with_title("Rebote")
        .with_window_icon(icon())
        .with_inner_size(LogicalSize::new(1280, 720))
        .with_min_inner_size(LogicalSize::new(320, 240));
    // This is both Wayland's app id and X11's class. A desktop finds `rebote.desktop` by it.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "rebote", "rebote");
    attributes
}

fn icon() -> Option<Icon> {
    let Sprite { size, pixels } = Sprite::decode(include_bytes!("../../../../packaging/rebote.png")).ok()?;
    Icon::from_rgba(pixels.into_flattened(), size.x, size.y).ok()
}

/// The system that a window would open on, or why there is none. winit allows one event loop in a
/// process, so no window can be opened after this.
pub fn display_system() -> Result<&'static str, &'static str> {
    let event_loop = EventLoop::new().map_err(|_| why_no_display())?;
    Ok(match event_loop.display_handle().map_err(|_| why_no_display())?.as_raw() {
        RawDisplayHandle::Wayland(_) => "Wayland",
        RawDisplayHandle::Xlib(_) | RawDisplayHandle::Xcb(_) => "X11",
        _ => std::env::consts::OS,
    })
}

pub(super) fn why_no_display() -> &'static str {
    let set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    match set("DISPLAY") || set("WAYLAND_DISPLAY") {
        true => {
            "the one in DISPLAY or WAYLAND_DISPLAY cannot be opened, or its libraries are missing \
             (sudo apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0)"
        }
        false => "neither DISPLAY nor WAYLAND_DISPLAY is set",
    }
}
