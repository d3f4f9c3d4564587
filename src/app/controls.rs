//! Turns keys and the mouse into one [`Input`] a tick.

use glam::Vec2;
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

use crate::script::Game;
use crate::sim::Input;

/// A key reaches full speed in this many ticks, so that a tap makes a fine adjustment.
const RAMP_TICKS: f32 = 8.0;

/// What scripts call a key. It goes by its place on the keyboard, whatever the layout.
pub fn key_name(key: KeyCode) -> String {
    let name = format!("{key:?}").to_lowercase();
    let bare = ["key", "digit", "numpad", "arrow"].iter().find_map(|prefix| name.strip_prefix(prefix));
    bare.or_else(|| name.strip_suffix("left"))
        .or_else(|| name.strip_suffix("right"))
        .unwrap_or(&name)
        .to_owned()
}

pub fn button_name(button: MouseButton) -> String {
    format!("mouse_{button:?}").to_lowercase()
}

#[derive(Default)]
pub struct Controls {
    /// In pixels.
    pub cursor: Vec2,
    pub problems_hidden: bool,
    /// In the order they were pressed: of two opposite keys, the later wins.
    held: Vec<String>,
    /// Pressed since the last tick. A tap can come and go within one frame.
    tapped: Vec<String>,
    axis: f32,
    /// Whether the mouse was used more recently than the keys.
    follows_cursor: bool,
    launch: bool,
    card: Option<u8>,
}

impl Controls {
    pub fn press(&mut self, key: &str) {
        self.release(key);
        self.held.push(key.to_owned());
        self.tapped.push(key.to_owned());
        self.follows_cursor &= direction(key).is_none();
    }

    pub fn release(&mut self, key: &str) {
        self.held.retain(|held| held != key);
    }

    pub fn point_at(&mut self, pixel: Vec2) {
        self.cursor = pixel;
        self.follows_cursor = self.held.iter().all(|key| direction(key).is_none());
    }

    pub fn uses_pointer(&self) -> bool {
        self.follows_cursor
    }

    pub fn launch(&mut self) {
        self.launch = true;
    }

    pub fn choose(&mut self, card: usize) {
        self.card = u8::try_from(card).ok();
    }

    /// For when the window will not hear of keys going up.
    pub fn release_all(&mut self) {
        let Self { cursor, follows_cursor, problems_hidden, .. } = *self;
        *self = Self { cursor, follows_cursor, problems_hidden, ..Self::default() };
    }

    pub fn next_input(&mut self, game: &Game, to_field: impl Fn(f32) -> f32) -> Input {
        let tapped = std::mem::take(&mut self.tapped);
        let down = || self.held.iter().rev().chain(tapped.iter().rev());
        let wanted = down().find_map(|key| direction(key)).unwrap_or(0.0);
        let actions =
            game.actions().enumerate().filter(|(_, (_, action))| down().any(|key| action.keys.contains(key)));
        let actions = actions.map(|(bit, _)| 1 << bit).sum();
        self.axis = wanted * ((self.axis * wanted).max(0.0) + 1.0 / RAMP_TICKS).min(1.0);
        Input {
            pointer: self.follows_cursor.then(|| to_field(self.cursor.x)),
            axis: self.axis,
            launch: std::mem::take(&mut self.launch),
            actions,
            card: self.card.take(),
        }
    }
}

pub fn direction(key: &str) -> Option<f32> {
    match key {
        "left" | "a" => Some(-1.0),
        "right" | "d" => Some(1.0),
        _ => None,
    }
}
