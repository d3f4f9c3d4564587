//! The open window: its graphics, and its events as `Live` takes them.

use std::sync::Arc;
use std::time::Duration;

use glam::{UVec2, Vec2};
use winit::event::{DeviceEvent, ElementState, Ime, KeyEvent, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey, PhysicalKey};
use winit::window::{CursorGrabMode, Fullscreen, Window};

use super::pad_events::can_rumble;
use super::panel_host::PanelHost;
use super::pointer::{Pointer, motion_in_pixels};
use crate::app::error::AppError;
use crate::app::input::{PadEvent, PadId, Touch, key_name, mouse_button_name};
use crate::app::live::Live;
use crate::app::profile::AutoQuality;
use crate::render::{self, Renderer};
use crate::store::{Value, setting};
use crate::system::clock::Instant;
use crate::system::os::Os;

/// A touchpad scrolls a menu by one row for this many pixels.
const PIXELS_TO_A_ROW: f32 = 40.0;
/// How often the display's rate is read. Wayland does not say when a window moves to another display.
const DISPLAY_INTERVAL: Duration = Duration::from_secs(1);

pub(super) struct GameWindow {
    /// The host of the studio's panels, or `None` outside the studio.
    panels: Option<Box<dyn PanelHost>>,
    pub renderer: Renderer,
    surface: render::Screen,
    window: Arc<Window>,
    pointer: Pointer,
    display: Display,
    display_read: Instant,
    requested: Requested,
    /// Whether the window filled the screen when it was last looked at.
    was_full_screen: bool,
    /// Some systems report a window as losing a focus that it never had.
    has_had_focus: bool,
    hidden: bool,
    /// Scrolling that is not yet a whole row.
    scrolled: f32,
    modifiers: ModifiersState,
}

/// What the device has to keep up with.
#[derive(Clone, Copy, PartialEq)]
struct Display {
    size: UVec2,
    /// The time between its frames, if that is known.
    refresh: Option<Duration>,
}

impl Display {
    fn of(surface: &render::Screen) -> Self {
        let millihertz =
            surface.window().current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        let refresh = millihertz.and_then(|rate| Duration::from_secs(1000).checked_div(rate));
        Self { size: surface.size(), refresh }
    }
}

/// What the system was last asked for.
#[derive(Clone, Copy, Default)]
struct Requested {
    full_screen: bool,
    text_input: bool,
}

impl GameWindow {
    pub fn new(
        surface: render::Screen,
        panels: Option<Box<dyn PanelHost>>,
        live: &mut Live,
    ) -> Result<Self, AppError> {
        let window = surface.window().clone();
        let renderer = live.assets.renderer(surface.gpu(), surface.format())?;
        live.profile.tier = AutoQuality::for_device(surface.gpu().is_software());
        live.profile.host.can_rumble = can_rumble(Os::CURRENT);
        Ok(Self {
            panels,
            renderer,
            pointer: Pointer::new(Os::CURRENT),
            display: Display::of(&surface),
            display_read: Instant::now(),
            surface,
            requested: Requested::default(),
            was_full_screen: window.fullscreen().is_some(),
            has_had_focus: window.has_focus(),
            hidden: false,
            scrolled: 0.0,
            modifiers: ModifiersState::default(),
            window,
        })
    }

    /// Makes what only the event loop can make. A browser needs none of it.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub fn prepare(&mut self, event_loop: &ActiveEventLoop) {
        self.pointer.prepare(event_loop);
    }

    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub fn system_window(&self) -> &Window {
        &self.window
    }

    pub fn has_lost_device(&self) -> bool {
        self.surface.gpu().is_lost()
    }

    /// Gives up the graphics and the pointer, so that the window can have a new surface. It can have only one.
    pub fn close(mut self) -> Arc<Window> {
        self.pointer.set_wanted(&self.window, false);
        self.window
    }

    pub fn size(&self) -> UVec2 {
        self.surface.size()
    }

    pub fn is_visible(&self) -> bool {
        !self.hidden && self.size().min_element() > 0
    }

    pub fn request_redraw(&self) {
        self.window.request_redraw();
    }

    /// Runs the studio's panels, if there are any.
    pub fn run_panels(&mut self, live: &mut Live) {
        if let Some(panels) = &mut self.panels {
            panels.run(&self.window, live, &mut self.renderer);
        }
    }

    /// How soon the studio's panels want another frame.
    pub fn panels_due_in(&self) -> Option<Duration> {
        self.panels.as_ref().map(|panels| panels.due_in())
    }

    /// Draws a frame, and returns whether it could be shown.
    pub fn draw(&mut self, live: &mut Live) -> bool {
        live.refresh(&mut self.renderer);
        let size = self.size();
        let frame = live.frame(live.viewport(size));
        self.surface.present(&mut self.renderer, &frame, size, |gpu, view| {
            if let Some(panels) = &mut self.panels {
                panels.draw(gpu, view, size);
            }
        })
    }

    /// Waits until the display can take another frame, so that the input for it is read after the wait and not
    /// before. A browser cannot wait, and has no need to.
    #[cfg(not(target_family = "wasm"))]
    pub fn wait_for_display(&mut self) {
        self.surface.acquire_ahead();
    }

    /// Lets the automatic quality judge the time since the last frame. `cap` is the least that the player allows.
    pub fn judge_frame(&mut self, live: &mut Live, interval: Duration, cap: Duration) {
        if self.display_read.elapsed() >= DISPLAY_INTERVAL {
            self.display_read = Instant::now();
            let display = Display::of(&self.surface);
            if std::mem::replace(&mut self.display, display) != display {
                live.profile.tier.reconsider();
            }
        }
        if live.profile.settings.get(setting::QUALITY) == setting::QUALITY.kind.default_value() {
            live.profile.tier.observe_on_display(interval, cap, self.display.refresh);
        }
    }

    /// Updates the window to match the game and the player's settings.
    pub fn follow(&mut self, live: &mut Live) {
        self.follow_full_screen(live);
        let wanted = Requested {
            full_screen: live.profile.settings.flag(setting::FULL_SCREEN),
            text_input: live.screen().takes_text(),
        };
        live.profile.host.pixel_ratio = self.window.scale_factor() as f32;
        let before = std::mem::replace(&mut self.requested, wanted);
        self.surface.set_vsync(live.profile.settings.flag(setting::VSYNC));
        if wanted.full_screen != before.full_screen {
            self.window.set_fullscreen(wanted.full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if wanted.text_input != before.text_input {
            self.window.set_ime_allowed(wanted.text_input);
        }
        if self.pointer.set_wanted(&self.window, live.wants_pointer()) {
            self.report_pointer(live);
        }
    }

    /// Changes the setting if the player has entered or left full screen by the system's own means.
    fn follow_full_screen(&mut self, live: &mut Live) {
        let is_full_screen = self.window.fullscreen().is_some();
        let has_changed = std::mem::replace(&mut self.was_full_screen, is_full_screen) != is_full_screen;
        if has_changed && is_full_screen != self.requested.full_screen {
            self.requested.full_screen = is_full_screen;
            live.profile.set(setting::FULL_SCREEN, Value::Flag(is_full_screen));
        }
    }

    /// Says whether the pointer is really locked, which in a browser only the page knows. Esc ends a lock there and
    /// never reaches the game, so losing one pauses.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub fn set_pointer_locked(&mut self, live: &mut Live, is_locked: bool) {
        if self.pointer.confirm(is_locked) {
            live.pause();
        }
        self.report_pointer(live);
    }

    fn report_pointer(&self, live: &mut Live) {
        let mode = self.pointer.mode();
        live.hold_pointer(mode.is_some(), mode == Some(CursorGrabMode::Locked));
    }

    /// Passes the mouse's raw motion on to the game.
    pub fn handle_device_event(&self, live: &mut Live, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta } = event {
            live.move_mouse_by(motion_in_pixels(Os::CURRENT, delta, live.profile.host.pixel_ratio.into()));
        }
    }

    /// Passes a gamepad's event on to the game. Returns whether it may have changed the picture.
    pub fn handle_pad_event(&self, live: &mut Live, pad: PadId, event: PadEvent) -> bool {
        // A gamepad reports to every program, so it is ignored while this window does not have the focus.
        let is_for_game = live.is_attended() || matches!(event, PadEvent::Plugged(_));
        if is_for_game {
            live.use_pad(pad, event, self.size());
        }
        is_for_game
    }

    /// Passes an event on to the studio's panels and to the game. Returns whether it may have changed the picture.
    pub fn handle_event(&mut self, live: &mut Live, event: WindowEvent) -> bool {
        if self.panels.as_mut().is_some_and(|panels| !panels.handle_event(&self.window, &event, live)) {
            return true;
        }
        let size = live.viewport(self.size());
        let pixel = |x: f64, y: f64| Vec2::new(x as f32, y as f32);
        let press_or_release = |live: &mut Live, key: &str, state| match state {
            ElementState::Pressed => live.press(key, size),
            ElementState::Released => live.release(key),
        };
        match event {
            WindowEvent::CursorMoved { position, .. } => live.point_at(pixel(position.x, position.y), size),
            WindowEvent::MouseInput { state, button, .. } => {
                if state.is_pressed() {
                    self.pointer.retry_after_click(&self.window);
                }
                if let Some(name) = mouse_button_name(button) {
                    press_or_release(live, name, state);
                }
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled -= match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_TO_A_ROW,
                };
                live.scroll(self.scrolled as isize, size);
                self.scrolled = self.scrolled.fract();
            }
            WindowEvent::Touch(winit::event::Touch { id, phase, location, .. }) => {
                let touch = match phase {
                    TouchPhase::Started => Touch::Down,
                    TouchPhase::Moved => Touch::Moved,
                    TouchPhase::Ended => Touch::Up,
                    TouchPhase::Cancelled => Touch::Cancelled,
                };
                live.touch(id, touch, pixel(location.x, location.y), size);
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // A synthetic press is a key that was already down as the focus came.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                if is_paste(&event, self.modifiers) && (event.repeat || live.press_paste_keys()) {
                    return true;
                }
                if let Some(text) = event.text.as_ref().filter(|_| event.state.is_pressed()) {
                    live.type_text(text);
                }
                if let PhysicalKey::Code(key) = event.physical_key
                    && !event.repeat
                {
                    let name = key_name(key);
                    if let Some(character) = unmodified_character(&event) {
                        live.label_key(&name, character);
                    }
                    press_or_release(live, &name, event.state);
                }
            }
            WindowEvent::Ime(Ime::Commit(text)) => live.type_text(&text),
            WindowEvent::Focused(focused) if focused || self.has_had_focus => {
                self.has_had_focus = true;
                live.set_focused(focused);
            }
            WindowEvent::Occluded(hidden) => {
                self.hidden = hidden;
                if hidden || self.window.has_focus() {
                    live.set_focused(!hidden);
                }
            }
            WindowEvent::Resized(new) if new.width == 0 || new.height == 0 => live.set_focused(false),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {}
            WindowEvent::CloseRequested => live.ask_to_quit(),
            WindowEvent::Destroyed => live.quitting = true,
            _ => return self.panels.is_some(),
        }
        true
    }
}

/// Whether an event is a press of the keys for pasting. A browser keeps those, and sends the text in their place.
fn is_paste(event: &KeyEvent, modifiers: ModifiersState) -> bool {
    let is_v = match &event.logical_key {
        Key::Character(text) if text.is_ascii() => text.eq_ignore_ascii_case("v"),
        // A layout with no Latin letters has its shortcuts where an American one does.
        _ => event.physical_key == KeyCode::KeyV,
    };
    // Windows reports AltGr as Ctrl and Alt, and it types a character.
    let holds_command = (modifiers.control_key() || modifiers.super_key()) && !modifiers.alt_key();
    event.state.is_pressed()
        && ((is_v && holds_command)
            || event.logical_key == NamedKey::Paste
            || (event.logical_key == NamedKey::Insert && modifiers.shift_key()))
}

/// The character that an event's key gives when it is pressed alone.
fn unmodified_character(event: &KeyEvent) -> Option<char> {
    #[cfg(not(target_family = "wasm"))]
    let key =
        winit::platform::modifier_supplement::KeyEventExtModifierSupplement::key_without_modifiers(event);
    #[cfg(target_family = "wasm")]
    let key = event.logical_key.clone();
    let Key::Character(text) = key else { return None };
    // A browser tells only what the key gives with its modifiers, which seldom change a letter into another.
    text.parse().ok().filter(|character: &char| Os::CURRENT != Os::Browser || character.is_alphabetic())
}
