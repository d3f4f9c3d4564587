//! Turns keys and the mouse into one [`Input`] a tick.

use winit::keyboard::KeyCode;

use crate::sim::Input;

const LEFT: [KeyCode; 2] = [KeyCode::ArrowLeft, KeyCode::KeyA];
const RIGHT: [KeyCode; 2] = [KeyCode::ArrowRight, KeyCode::KeyD];
/// A key reaches full speed in this many ticks, so that a tap makes a fine adjustment.
const RAMP_TICKS: f32 = 8.0;

#[derive(Default)]
pub struct Controls {
    /// In the order they were pressed: of two opposite keys, the later wins.
    held: Vec<KeyCode>,
    /// Pressed since the last tick. A tap can come and go within one frame.
    tapped: Option<KeyCode>,
    axis: f32,
    /// In pixels, while the mouse was used more recently than the keys.
    pointer: Option<f32>,
    launch: bool,
}

impl Controls {
    pub fn key(&mut self, key: KeyCode, down: bool) {
        self.held.retain(|&held| held != key);
        if down {
            self.held.push(key);
            if direction(key).is_some() {
                (self.tapped, self.pointer) = (Some(key), None);
            }
        }
    }

    pub fn point_at(&mut self, x: f32) {
        if self.held.iter().all(|&key| direction(key).is_none()) {
            self.pointer = Some(x);
        }
    }

    pub fn uses_pointer(&self) -> bool {
        self.pointer.is_some()
    }

    pub fn launch(&mut self) {
        self.launch = true;
    }

    /// For when the window will not hear of keys going up.
    pub fn release_all(&mut self) {
        *self = Self { pointer: self.pointer, ..Self::default() };
    }

    pub fn next_input(&mut self, to_field: impl Fn(f32) -> f32) -> Input {
        let wanted =
            self.held.iter().rev().copied().chain(self.tapped.take()).find_map(direction).unwrap_or(0.0);
        self.axis = wanted * ((self.axis * wanted).max(0.0) + 1.0 / RAMP_TICKS).min(1.0);
        Input {
            pointer: self.pointer.map(to_field),
            axis: self.axis,
            launch: std::mem::take(&mut self.launch),
        }
    }
}

fn direction(key: KeyCode) -> Option<f32> {
    LEFT.contains(&key).then_some(-1.0).or(RIGHT.contains(&key).then_some(1.0))
}
