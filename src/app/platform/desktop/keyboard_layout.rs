//! Asks the system what is printed on the keys, before any has been pressed. Only X11 and Windows can be asked.

use std::ops::RangeInclusive;

use winit::event_loop::ActiveEventLoop;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;

use crate::app::input::key_name;
use crate::app::live::Live;

/// The main block of keys. Linux and Windows number them alike.
const SCANCODES: RangeInclusive<u8> = 2..=86;

pub(super) fn label_keys(live: &mut Live, event_loop: &ActiveEventLoop) {
    for (scancode, character) in SCANCODES.zip(characters(event_loop).unwrap_or_default()) {
        if let (PhysicalKey::Code(key), Some(character)) =
            (PhysicalKey::from_scancode(scancode.into()), character)
        {
            live.label_key(&key_name(key), character);
        }
    }
}

/// The character of each of [`SCANCODES`], in the first layout.
#[cfg(target_os = "linux")]
fn characters(event_loop: &ActiveEventLoop) -> Option<Vec<Option<char>>> {
    use winit::platform::x11::ActiveEventLoopExtX11;
    use x11rb::protocol::xproto::ConnectionExt;

    /// X11 adds this to the kernel's numbers.
    const OFFSET: u8 = 8;
    if !event_loop.is_x11() {
        return None;
    }
    let (server, _) = x11rb::connect(None).ok()?;
    let asked = server.get_keyboard_mapping(SCANCODES.start() + OFFSET, SCANCODES.len() as u8).ok()?;
    let mapping = asked.reply().ok()?;
    let unshifted = mapping.keysyms.iter().step_by(mapping.keysyms_per_keycode.max(1).into());
    Some(unshifted.map(|&symbol| xkeysym::Keysym::new(symbol).key_char()).collect())
}

#[cfg(windows)]
#[allow(unsafe_code)]
fn characters(_: &ActiveEventLoop) -> Option<Vec<Option<char>>> {
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
        MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW,
    };

    let character = |scancode: u8| {
        // SAFETY: the function takes only numbers, and returns 0 for one that it does not know.
        let found =
            unsafe { MapVirtualKeyW(MapVirtualKeyW(scancode.into(), MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
        // The top bit marks a dead key.
        char::from_u32(found & 0xffff)
    };
    Some(SCANCODES.map(character).collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
fn characters(_: &ActiveEventLoop) -> Option<Vec<Option<char>>> {
    None
}
