//! The open window: its graphics, its pointer, and its events as `Live` takes them.

use std::sync::Arc;
use std::time::Duration;

use glam::{UVec2, Vec2};
use winit::event::{ElementState, Ime, KeyEvent, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::PhysicalKey;
use winit::window::{CursorGrabMode, Fullscreen, Window};

use super::egui_host::EguiHost;
use crate::app::error::AppError;
use crate::app::input::{Touch, key_name, mouse_button_name};
use crate::app::live::Live;
use crate::app::profile::AutoQuality;
use crate::render::{self, Renderer};
use crate::store::setting;
use crate::system::clock::Instant;
use crate::ui::Screen;

/// A touchpad scrolls a menu by one row for this many pixels.
const PIXELS_TO_A_ROW: f32 = 40.0;
/// How often the pointer is asked for while the system refuses it, as it does while another program holds it.
const GRAB_INTERVAL: Duration = Duration::from_millis(200);

pub(super) struct GameWindow {
    /// The host of the studio's panels, or `None` outside the studio.
    egui: Option<EguiHost>,
    pub renderer: Renderer,
    surface: render::Screen,
    window: Arc<Window>,
    /// The time between the display's frames, or 0 if that is not known.
    refresh_interval: Duration,
    requested: Requested,
    /// When the pointer was last asked for, if that was refused.
    grab_refused: Option<Instant>,
    /// Some systems report a window as losing a focus that it never had.
    has_had_focus: bool,
    hidden: bool,
    /// Scrolling that is not yet a whole row.
    scrolled: f32,
}

/// What the system was last asked for.
#[derive(Clone, Copy, Default)]
struct Requested {
    pointer_held: bool,
    full_screen: bool,
    text_input: bool,
}

impl GameWindow {
    pub fn new(surface: render::Screen, live: &mut Live) -> Result<Self, AppError> {
        let window = surface.window().clone();
        let renderer = live.assets.renderer(surface.gpu(), surface.format())?;
        live.profile.tier = AutoQuality::for_device(surface.gpu().is_software());
        let millihertz = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        Ok(Self {
            egui: live.studio.is_some().then(|| EguiHost::new(&window)),
            renderer,
            surface,
            refresh_interval: millihertz
                .and_then(|rate| Duration::from_secs(1000).checked_div(rate))
                .unwrap_or_default(),
            requested: Requested::default(),
            grab_refused: None,
            has_had_focus: window.has_focus(),
            hidden: false,
            scrolled: 0.0,
            window,
        })
    }

    pub fn has_lost_device(&self) -> bool {
        self.surface.gpu().is_lost()
    }

    /// Gives up the graphics and the pointer, so that the window can have a new surface. It can have only one.
    pub fn close(self) -> Arc<Window> {
        self.window.set_cursor_visible(true);
        let _ = self.window.set_cursor_grab(CursorGrabMode::None);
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
        if let Some(egui) = &mut self.egui {
            egui.run(&self.window, live, &mut self.renderer);
        }
    }

    /// How soon the studio's panels want another frame.
    pub fn panels_due_in(&self) -> Option<Duration> {
        self.egui.as_ref().map(|egui| egui.due_in)
    }

    /// Draws a frame, and returns whether it could be shown. `pace` is the time between frames that the player's cap
    /// allows.
    pub fn draw(&mut self, live: &mut Live, pace: Duration) -> bool {
        live.refresh(&mut self.renderer);
        let size = self.size();
        let frame = live.frame(live.viewport(size));
        let started = Instant::now();
        let panels = self.egui.as_mut().map(|egui| &mut egui.panels);
        let was_shown = self.surface.present(&mut self.renderer, &frame, panels, size);
        if frame.quality == live.profile.tier.quality {
            live.profile.tier.observe(started.elapsed(), pace.max(self.refresh_interval));
        }
        was_shown
    }

    /// Updates the window to match the game and the player's settings.
    pub fn follow(&mut self, live: &mut Live) {
        let wanted = Requested {
            pointer_held: live.wants_pointer(),
            full_screen: live.profile.settings.flag(setting::FULL_SCREEN),
            text_input: live.screen() == Screen::Name,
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
        let is_retry_due = self.grab_refused.is_some_and(|refused| refused.elapsed() >= GRAB_INTERVAL);
        if wanted.pointer_held != before.pointer_held || is_retry_due {
            self.hold_pointer(wanted.pointer_held, live);
        }
    }

    fn hold_pointer(&mut self, held: bool, live: &mut Live) {
        self.window.set_cursor_visible(!held);
        // macOS can only lock the pointer. Where both are refused, the paddle still follows it inside the window.
        let modes: &[_] =
            if held { &[CursorGrabMode::Confined, CursorGrabMode::Locked] } else { &[CursorGrabMode::None] };
        let mode = modes.iter().copied().find(|&mode| self.window.set_cursor_grab(mode).is_ok());
        self.grab_refused = (held && mode.is_none()).then(Instant::now);
        live.hold_pointer(held && mode.is_some(), mode == Some(CursorGrabMode::Locked));
    }

    /// Passes an event on to the studio's panels and to the game. Returns whether it may have changed the picture.
    pub fn handle_event(&mut self, live: &mut Live, event: WindowEvent) -> bool {
        if self.egui.as_mut().is_some_and(|egui| !egui.handle_event(&self.window, &event, live)) {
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
            // A synthetic press is a key that was already down as the focus came.
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key, text, state, repeat, .. },
                is_synthetic: false,
                ..
            } => {
                if let Some(text) = text.filter(|_| state.is_pressed()) {
                    live.type_text(&text);
                }
                if let PhysicalKey::Code(key) = physical_key
                    && !repeat
                {
                    press_or_release(live, &key_name(key), state);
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
            _ => return self.egui.is_some(),
        }
        true
    }
}
