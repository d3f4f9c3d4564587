//! Holds and hides the mouse's pointer while it steers the paddle.

use std::time::Duration;

use glam::Vec2;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorGrabMode, CursorIcon, CustomCursor, Window};

use crate::system::clock::Instant;
use crate::system::os::Os;

/// How often the pointer is asked for while the system refuses it, as it does while another program holds it.
const GRAB_INTERVAL: Duration = Duration::from_millis(200);

/// How a system lets a window hold the pointer.
#[derive(Clone, Copy)]
struct Grabbing {
    /// The modes to ask for, in order. Where all are refused, the paddle still follows the pointer inside the window.
    modes: &'static [CursorGrabMode],
    /// Whether the pointer is given a blank picture instead of being hidden.
    uses_blank_cursor: bool,
    /// Whether a granted request means nothing, until the platform reports the lock.
    needs_confirmation: bool,
}

impl Grabbing {
    fn on(os: Os) -> Self {
        use CursorGrabMode::{Confined, Locked};
        Self {
            modes: match os {
                Os::Linux => &[Confined, Locked],
                Os::Windows => &[Confined],
                Os::Mac | Os::Browser => &[Locked],
            },
            // On Windows, winit pins a pointer that is both hidden and confined to one pixel. Raw motion could steer
            // instead, but it lacks the player's acceleration, and is wrong for a pen or a remote desktop.
            uses_blank_cursor: os == Os::Windows,
            needs_confirmation: os == Os::Browser,
        }
    }
}

pub(super) struct Pointer {
    grabbing: Grabbing,
    blank_cursor: Option<CustomCursor>,
    is_wanted: bool,
    /// The mode that the system granted.
    granted: Option<CursorGrabMode>,
    /// When the pointer was last asked for, if that was refused.
    refused: Option<Instant>,
    is_confirmed: bool,
}

impl Pointer {
    pub fn new(os: Os) -> Self {
        Self {
            grabbing: Grabbing::on(os),
            blank_cursor: None,
            is_wanted: false,
            granted: None,
            refused: None,
            is_confirmed: false,
        }
    }

    /// Makes the blank picture, where one is needed. Only the event loop can.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub fn prepare(&mut self, event_loop: &ActiveEventLoop) {
        const SIDE: u16 = 32;
        if self.grabbing.uses_blank_cursor {
            let picture = CustomCursor::from_rgba(vec![0; 4 * usize::from(SIDE * SIDE)], SIDE, SIDE, 0, 0);
            self.blank_cursor = picture.ok().map(|picture| event_loop.create_custom_cursor(picture));
        }
    }

    /// How the pointer is really held.
    pub fn mode(&self) -> Option<CursorGrabMode> {
        self.granted.filter(|_| self.is_confirmed || !self.grabbing.needs_confirmation)
    }

    /// Holds or frees the pointer, unless that is done already. Returns whether it asked the system for anything.
    pub fn set_wanted(&mut self, window: &Window, is_wanted: bool) -> bool {
        let is_retry_due = self.refused.is_some_and(|refused| refused.elapsed() >= GRAB_INTERVAL);
        let must_ask = std::mem::replace(&mut self.is_wanted, is_wanted) != is_wanted || is_retry_due;
        if must_ask {
            self.set_hidden(window, is_wanted);
            self.grab(|mode| window.set_cursor_grab(mode).is_ok());
        }
        must_ask
    }

    /// Asks again for a lock that has not come. A browser may grant one only after a click.
    pub fn retry_after_click(&mut self, window: &Window) {
        if self.granted.is_some() && self.mode().is_none() {
            self.grab(|mode| window.set_cursor_grab(mode).is_ok());
        }
    }

    /// Notes whether the pointer is really locked. Returns whether the player has taken it back during play.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub fn confirm(&mut self, is_locked: bool) -> bool {
        std::mem::replace(&mut self.is_confirmed, is_locked) && !is_locked && self.is_wanted
    }

    fn set_hidden(&self, window: &Window, is_hidden: bool) {
        match &self.blank_cursor {
            _ if !self.grabbing.uses_blank_cursor => window.set_cursor_visible(!is_hidden),
            Some(blank) if is_hidden => window.set_cursor(blank.clone()),
            _ => window.set_cursor(CursorIcon::Default),
        }
    }

    /// `ask` returns whether the system grants a mode.
    fn grab(&mut self, ask: impl Fn(CursorGrabMode) -> bool) {
        self.granted = if self.is_wanted {
            self.grabbing.modes.iter().copied().find(|&mode| ask(mode))
        } else {
            ask(CursorGrabMode::None);
            None
        };
        self.refused = (self.is_wanted && self.granted.is_none()).then(Instant::now);
    }
}

/// The mouse's raw motion in pixels. On macOS, winit gives it in points.
pub(super) fn motion_in_pixels(os: Os, (across, down): (f64, f64), scale_factor: f64) -> Vec2 {
    let scale = if os == Os::Mac { scale_factor } else { 1.0 };
    Vec2::new((across * scale) as f32, (down * scale) as f32)
}

#[cfg(test)]
mod tests {
    use CursorGrabMode::{Confined, Locked};

    use super::*;

    fn held(os: Os, grants: impl Fn(CursorGrabMode) -> bool) -> Pointer {
        let mut pointer = Pointer { is_wanted: true, ..Pointer::new(os) };
        pointer.grab(grants);
        pointer
    }

    #[test]
    fn each_system_holds_the_pointer_in_a_way_that_lets_it_steer() {
        let modes = Os::ALL.map(|os| held(os, |_| true).mode());
        assert_eq!(modes, [Some(Confined), Some(Confined), Some(Locked), None]);
        assert_eq!(Os::ALL.map(|os| Grabbing::on(os).uses_blank_cursor), [false, true, false, false]);
        assert_eq!(held(Os::Linux, |mode| mode == Locked).mode(), Some(Locked));
        let refused = held(Os::Linux, |_| false);
        assert!(refused.mode().is_none() && refused.refused.is_some());
    }

    #[test]
    fn in_a_browser_the_pointer_is_locked_only_while_the_page_says_so() {
        let mut pointer = held(Os::Browser, |_| true);
        assert!(!pointer.confirm(false), "a refusal takes nothing from the player");
        assert!(!pointer.confirm(true));
        assert_eq!(pointer.mode(), Some(Locked));
        assert!(pointer.confirm(false), "Esc ended the lock");
        assert_eq!(pointer.mode(), None);

        pointer.confirm(true);
        pointer.is_wanted = false;
        assert!(!pointer.confirm(false), "the game let go itself");
    }

    #[test]
    fn raw_motion_is_scaled_only_where_it_comes_in_points() {
        let motions = Os::ALL.map(|os| motion_in_pixels(os, (3.0, -1.0), 2.0).to_array());
        assert_eq!(motions, [[3.0, -1.0], [3.0, -1.0], [6.0, -2.0], [3.0, -1.0]]);
    }
}
