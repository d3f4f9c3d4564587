//! What keys and buttons are called, in scripts, in the settings and on screen.

use winit::event::MouseButton;
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::scancode::PhysicalKeyExtScancode;

use crate::ui::{ui_text, ui_text_of};

const MOUSE_BUTTONS: [&str; 5] = ["mouse_left", "mouse_right", "mouse_middle", "mouse_back", "mouse_forward"];

/// Each button, with its name and with what most gamepads have printed on it.
const PAD_BUTTONS: [(gilrs::Button, &str, &str); 16] = {
    use gilrs::Button::*;
    [
        (South, "pad_south", "A"),
        (East, "pad_east", "B"),
        (West, "pad_west", "X"),
        (North, "pad_north", "Y"),
        (LeftTrigger, "pad_l1", "L1"),
        (RightTrigger, "pad_r1", "R1"),
        (LeftTrigger2, "pad_l2", "L2"),
        (RightTrigger2, "pad_r2", "R2"),
        (LeftThumb, "pad_l3", "L3"),
        (RightThumb, "pad_r3", "R3"),
        (Select, "pad_select", "Select"),
        (Start, "pad_start", "Start"),
        (DPadUp, "pad_up", "↑"),
        (DPadDown, "pad_down", "↓"),
        (DPadLeft, "pad_left", "←"),
        (DPadRight, "pad_right", "→"),
    ]
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Pad,
    Touch,
}

impl Device {
    pub fn of(key: &str) -> Self {
        match key.split_once('_') {
            Some(("mouse", _)) => Self::Mouse,
            Some(("pad", _)) => Self::Pad,
            _ => Self::Keyboard,
        }
    }
}

/// A key is named for its place on the keyboard, whatever the layout.
pub fn key_name(key: KeyCode) -> String {
    let name = format!("{key:?}").to_lowercase();
    let bare = ["key", "digit", "numpad", "arrow"].iter().find_map(|prefix| name.strip_prefix(prefix));
    let modifier =
        || ["shift", "control", "alt", "super"].into_iter().find(|modifier| name.starts_with(modifier));
    bare.or_else(modifier).unwrap_or(&name).to_owned()
}

pub fn mouse_button_name(button: MouseButton) -> Option<&'static str> {
    let name = format!("mouse_{button:?}").to_lowercase();
    MOUSE_BUTTONS.into_iter().find(|known| *known == name)
}

pub fn pad_button_name(button: gilrs::Button) -> Option<&'static str> {
    PAD_BUTTONS.iter().find(|(known, ..)| *known == button).map(|(_, name, _)| *name)
}

pub fn is_key_name(name: &str) -> bool {
    // Windows has its extended keys in the second range.
    let mut keys = (0..0x300).chain(0xe000..0xe100).map(PhysicalKey::from_scancode);
    MOUSE_BUTTONS.contains(&name)
        || PAD_BUTTONS.iter().any(|(_, known, _)| *known == name)
        || keys.any(|key| matches!(key, PhysicalKey::Code(code) if key_name(code) == name))
}

/// What a key or a button is called on screen.
pub fn key_label(name: &str) -> String {
    if let Some((.., printed)) = PAD_BUTTONS.iter().find(|(_, known, _)| *known == name) {
        return ui_text_of("key-pad", (*printed).to_owned());
    }
    match name {
        "left" => "←".to_owned(),
        "right" => "→".to_owned(),
        "up" => "↑".to_owned(),
        "down" => "↓".to_owned(),
        "escape" => "Esc".to_owned(),
        _ if ["space", "enter", "shift"].contains(&name) || MOUSE_BUTTONS.contains(&name) => {
            ui_text(&format!("key-{name}"))
        }
        _ => name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect(),
    }
}
