//! Whether there is a display, and how the window presents itself to the desktop.

use glam::DVec2;
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::monitor::MonitorHandle;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::{Icon, Window, WindowAttributes};

use crate::pack::{ICON, Pack};
use crate::render::Sprite;
use crate::system::os::Os;
use crate::system::user::standalone;

/// The window's size where the monitor has room for it. These sizes are all in logical pixels.
const PREFERRED_SIZE: DVec2 = DVec2::new(1280.0, 720.0);
const SMALLEST_SIZE: DVec2 = DVec2::new(320.0, 240.0);
/// What is left free for the title bar and for a taskbar, a dock or a menu bar, since winit cannot say where they are.
const MARGINS: DVec2 = DVec2::new(80.0, 140.0);
/// The height of Windows's title bar and taskbar together.
const WINDOWS_BARS: f64 = 80.0;

/// Where a window opens on a monitor.
#[derive(Debug, PartialEq)]
struct Placement {
    size: DVec2,
    /// The corner of its frame, from the monitor's. With `None` the system chooses.
    corner: Option<DVec2>,
}

impl Placement {
    fn on_monitor(os: Os, monitor: DVec2) -> Self {
        let share = ((monitor - MARGINS) / PREFERRED_SIZE).min_element().min(1.0);
        let size = (PREFERRED_SIZE * share).round().max(SMALLEST_SIZE);
        // Windows opens each window lower than the last, even if it then runs under the taskbar.
        let centred = ((monitor - size - DVec2::Y * WINDOWS_BARS) / 2.0).max(DVec2::ZERO);
        Self { size, corner: (os == Os::Windows).then_some(centred) }
    }
}

fn logical_size(monitor: &MonitorHandle) -> DVec2 {
    <[f64; 2]>::from(monitor.size().to_logical::<f64>(monitor.scale_factor())).into()
}

/// The monitor that a new window must fit. Wayland has no primary one, so there it is the lowest.
fn first_monitor(event_loop: &ActiveEventLoop) -> Option<MonitorHandle> {
    let has_size = |monitor: &MonitorHandle| logical_size(monitor).min_element() > 1.0;
    let lowest = || {
        event_loop.available_monitors().filter(has_size).min_by_key(|monitor| logical_size(monitor).y as u32)
    };
    event_loop.primary_monitor().filter(has_size).or_else(lowest)
}

/// A standalone game's icon is in one of `packs`.
pub(super) fn window_attributes(event_loop: &ActiveEventLoop, packs: &[Pack]) -> WindowAttributes {
    let logical = |size: DVec2| LogicalSize::new(size.x, size.y);
    let mut attributes = Window::default_attributes()
        .with_title(standalone::game_name())
        .with_window_icon(icon(packs))
        .with_inner_size(logical(PREFERRED_SIZE))
        .with_min_inner_size(logical(SMALLEST_SIZE));
    if let Some(monitor) = first_monitor(event_loop) {
        let Placement { size, corner } = Placement::on_monitor(Os::CURRENT, logical_size(&monitor));
        attributes.inner_size = Some(logical(size).into());
        attributes.position = corner.map(|corner| {
            let (origin, offset) = (monitor.position(), (corner * monitor.scale_factor()).as_ivec2());
            PhysicalPosition::new(origin.x + offset.x, origin.y + offset.y).into()
        });
    }
    // This is both Wayland's app id and X11's class. A desktop finds `rebote.desktop` by it.
    #[cfg(target_os = "linux")]
    let attributes = {
        let name =
            standalone::current().map_or_else(|| "rebote".to_owned(), standalone::Standalone::system_name);
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, &name, &name)
    };
    attributes
}

fn icon(packs: &[Pack]) -> Option<Icon> {
    let own = standalone::current()
        .and_then(|game| packs.iter().find(|pack| pack.id() == game.own_pack())?.files.contents.get(ICON));
    let png = own.map_or(&include_bytes!("../../../../packaging/rebote.png")[..], |png| png);
    let Sprite { size, pixels } = Sprite::decode(png).ok()?;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_is_as_large_as_leaves_room_for_the_bars() {
        let size =
            |width, height| Placement::on_monitor(Os::Linux, DVec2::new(width, height)).size.to_array();
        assert_eq!(size(1920.0, 1080.0), [1280.0, 720.0]);
        assert_eq!(size(1280.0, 720.0), [1031.0, 580.0], "1080p at 150%");
        assert_eq!(size(720.0, 1280.0), [640.0, 360.0], "upright");
        assert_eq!(size(100.0, 100.0), [320.0, 240.0]);
    }

    #[test]
    fn only_windows_is_told_where_to_put_it() {
        let corners = Os::ALL.map(|os| Placement::on_monitor(os, DVec2::new(1280.0, 720.0)).corner);
        assert_eq!(corners, [None, Some(DVec2::new(124.5, 30.0)), None, None]);
    }
}
