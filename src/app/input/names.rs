//! What keys and buttons are called, in scripts, in the settings and on screen.

use glam::Vec2;
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

use crate::ui::{ui_text, ui_text_of};

const PUNCTUATION_KEYS: &str = "\
    backquote backslash bracketleft bracketright comma equal intlbackslash intlro intlyen minus period \
    quote semicolon slash";

/// The names of the rest of winit's keys, but for the letters and digits. winit has no list of them.
const OTHER_KEYS: &str = "\
    alt backspace capslock contextmenu control enter super shift space tab convert kanamode lang1 lang2 \
    lang3 lang4 lang5 nonconvert delete end help home insert pagedown pageup down left right up numlock \
    add clear clearentry decimal divide hash memoryadd memoryclear memoryrecall memorystore \
    memorysubtract multiply parenleft parenright star subtract escape fn fnlock printscreen scrolllock \
    pause browserback browserfavorites browserforward browserhome browserrefresh browsersearch \
    browserstop eject launchapp1 launchapp2 launchmail mediaplaypause mediaselect mediastop \
    mediatracknext mediatrackprevious power sleep audiovolumedown audiovolumemute audiovolumeup wakeup \
    meta hyper turbo abort resume suspend again copy cut find open paste props select undo hiragana \
    katakana f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 f13 f14 f15 f16 f17 f18 f19 f20 f21 f22 f23 f24 f25 \
    f26 f27 f28 f29 f30 f31 f32 f33 f34 f35";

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

/// Each direction of a gamepad's right stick acts as a trigger. Here is its name, its label, and which way it is.
pub const RIGHT_STICK: [(&str, &str, Vec2); 4] = [
    ("pad_stick_up", "R↑", Vec2::NEG_Y),
    ("pad_stick_down", "R↓", Vec2::Y),
    ("pad_stick_left", "R←", Vec2::NEG_X),
    ("pad_stick_right", "R→", Vec2::X),
];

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
    is_character_key(name)
        || matches!(name.as_bytes(), [b'0'..=b'9'])
        || OTHER_KEYS.split(' ').any(|known| known == name)
        || MOUSE_BUTTONS.contains(&name)
        || pad_label(name).is_some()
}

/// Whether what is printed on a key depends on the layout. The digits are in the same places on every one.
pub(super) fn is_character_key(name: &str) -> bool {
    matches!(name.as_bytes(), [b'a'..=b'z']) || PUNCTUATION_KEYS.split(' ').any(|known| known == name)
}

fn pad_label(name: &str) -> Option<&'static str> {
    let buttons = PAD_BUTTONS.into_iter().map(|(_, known, label)| (known, label));
    let mut all = buttons.chain(RIGHT_STICK.map(|(known, label, _)| (known, label)));
    all.find(|(known, _)| *known == name).map(|(_, label)| label)
}

/// What a key or a button is called on screen, on a US keyboard.
pub(super) fn us_label(name: &str) -> String {
    if let Some(label) = pad_label(name) {
        return ui_text_of("key-pad", label.to_owned());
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

#[cfg(test)]
mod tests {
    use winit::keyboard::PhysicalKey;
    use winit::platform::scancode::PhysicalKeyExtScancode;

    use super::*;

    #[test]
    fn every_key_that_this_system_reports_has_a_known_name() {
        // Windows has its extended keys in the second range.
        let keys = (0..0x300).chain(0xe000..0xe100).map(PhysicalKey::from_scancode);
        let names = keys
            .filter_map(|key| if let PhysicalKey::Code(code) = key { Some(key_name(code)) } else { None });
        let (known, unknown): (Vec<_>, Vec<_>) = names.partition(|name| is_key_name(name));
        assert!(known.len() > 100 && unknown.is_empty(), "{unknown:?}");
        assert!(!["", "A", "10", "spacebar", "f1 f2"].into_iter().any(is_key_name));
    }
}
