//! The event loop.

use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::Vec2;
use winit::application::ApplicationHandler;
use winit::event::{
    DeviceEvent, DeviceId, ElementState, Ime, KeyEvent, MouseScrollDelta, TouchPhase, WindowEvent,
};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::keyboard::PhysicalKey;
use winit::window::{CursorGrabMode, Fullscreen, Window, WindowId};

use super::desktop::{why_no_display, window_attributes};
use super::input::{PadEvent, Pads, button_name, key_name};
use super::panels::PanelHost;
use super::{AppError, Change, Crash, Live, Program, Tier, Touch, Watch};
use crate::audio::{Mixer, Output};
use crate::render::{self, Renderer};
use crate::store::setting;
use crate::ui::Screen;

/// Vsync or the player's cap sets the pace. This only stops a spin where there is neither.
const SHORTEST_FRAME: Duration = Duration::from_millis(2);
const LOWEST_CAP: i64 = 15;
/// A frame that is due later than this is only the panels' timer.
const LONGEST_PACE: Duration = Duration::from_millis(1000 / LOWEST_CAP as u64 + 1);
const RETRY: Duration = Duration::from_millis(50);
/// Of a touchpad's scrolling, so many pixels make a row.
const PIXELS_TO_A_ROW: f32 = 40.0;

enum Wake {
    Files(Change),
    Pad(PadEvent),
    Quit,
}

pub fn run(program: Program) -> Result<(), AppError> {
    let live = Live::new(program)?;
    live.assets.problems.iter().for_each(super::report);
    let event_loop = EventLoop::with_user_event().build().map_err(|_| no_display())?;
    let [proxy, signals, pads] = std::array::from_fn(|_| event_loop.create_proxy());
    // So that Ctrl-C still saves. Without the handler it merely quits.
    let _ = ctrlc::set_handler(move || drop(signals.send_event(Wake::Quit)));

    let now = Instant::now();
    let mut app = App {
        _watch: watch(&live, &proxy),
        pads: Pads::start(move |event| pads.send_event(Wake::Pad(event)).is_ok()),
        proxy,
        live,
        open: None,
        output: None,
        last_frame: now,
        next_frame: Some(now),
        failure: None,
    };
    let ran = Crash::catch(|| event_loop.run_app(&mut app)).unwrap_or_else(|crash| {
        eprintln!("{}", app.live.wreck(&crash));
        // Nothing is dropped, since the surface has outlived its display.
        std::process::exit(Crash::STATUS.into())
    });
    let ran = ran.map_err(|error| AppError::Failed(format!("the window failed: {error}")));
    app.live.close()?;
    app.failure.map_or(ran, Err)
}

fn watch(live: &Live, proxy: &EventLoopProxy<Wake>) -> Watch {
    let proxy = proxy.clone();
    // Sending fails only once the loop has ended.
    Watch::start(live.shelf.sources.clone(), live.shelf.packs.clone(), move |change| {
        drop(proxy.send_event(Wake::Files(change)))
    })
}

fn no_display() -> AppError {
    let cause = why_no_display();
    AppError::Failed(format!(
        "no display: {cause}. Run Rebote from a desktop, or install xvfb and start it with xvfb-run. \
         `rebote sim` and `rebote shot` need no display."
    ))
}

struct Open {
    /// With the studio.
    panels: Option<PanelHost>,
    renderer: Renderer,
    screen: render::Screen,
    window: Arc<Window>,
    /// The time between the display's frames, or 0 if that is not known.
    refresh: Duration,
    /// What the system was last asked for.
    pointer_held: bool,
    full_screen: bool,
    typing: bool,
    /// Some systems report a window as losing a focus that it never had.
    has_had_focus: bool,
    hidden: bool,
    /// Scrolling that is not yet a whole row.
    scrolled: f32,
}

struct App {
    live: Live,
    open: Option<Open>,
    output: Option<Output>,
    pads: Pads,
    _watch: Watch,
    proxy: EventLoopProxy<Wake>,
    last_frame: Instant,
    /// `None` while the picture is still, or cannot be seen.
    next_frame: Option<Instant>,
    failure: Option<AppError>,
}

impl App {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<Open, AppError> {
        let window = event_loop
            .create_window(window_attributes())
            .map_err(|error| AppError::Failed(format!("no window can be opened: {error}")))?;
        let open = Open::new(Arc::new(window), event_loop, &mut self.live)?;
        let now = Instant::now();
        if self.output.insert(Output::new(|| Mixer::open().ok(), now)).mixer(now).is_none() {
            eprintln!("No sound device, so the game is silent.");
        }
        Ok(open)
    }

    /// Pauses, and starts the graphics again. If that fails, the game is saved and ends.
    fn recover_graphics(&mut self, event_loop: &ActiveEventLoop) {
        let Some(lost) = self.open.take_if(|open| open.screen.gpu().is_lost()) else { return };
        let (window, pointer_held) = (lost.window.clone(), lost.pointer_held);
        // A window can have only one surface.
        drop(lost);
        self.live.pause();
        match Open::new(window, event_loop, &mut self.live) {
            Ok(open) => self.open = Some(Open { pointer_held, ..open }),
            Err(error) => (self.failure, self.live.quitting) = (Some(error), true),
        }
        self.wake();
    }

    fn redraw(&mut self) {
        let Some(open) = &mut self.open else { return };
        let (now, whole, live) = (Instant::now(), open.screen.size(), &mut self.live);
        let seconds = (now - std::mem::replace(&mut self.last_frame, now)).as_secs_f64();
        // The panels draw over a running game as it will be shown, and steer a paused one within this frame.
        let runs = live.studio.as_ref().is_none_or(|studio| studio.deck.playing);
        if runs {
            live.advance(seconds, live.viewport(whole));
        }
        open.panels.iter_mut().for_each(|host| host.run(&open.window, live, &mut open.renderer));
        let size = live.viewport(whole);
        if !runs {
            live.advance(seconds, size);
        }
        if seconds > 1e-3 {
            // The frames' lengths are averaged, not their rates, which would flatter.
            let mean = if live.frames_a_second > 0.0 { live.frames_a_second.recip() } else { seconds as f32 };
            live.frames_a_second = (mean + (seconds as f32 - mean) * (4.0 * seconds as f32).min(1.0)).recip();
        }
        self.pads.rumble(live.take_rumble());
        live.refresh(&mut open.renderer);
        let cap = Some(live.profile.settings.number(setting::FRAME_CAP)).filter(|&cap| cap > 0);
        let pace = cap.map_or(SHORTEST_FRAME, |cap| Duration::from_secs(1) / cap.max(LOWEST_CAP) as u32);
        // From when this one was due, so that lateness does not add up.
        let next = (self.next_frame.unwrap_or(now) + pace).max(now + pace / 2);
        let (frame, drawing) = (live.frame(size), Instant::now());
        let panels_due = open.panels.as_ref().and_then(|host| Some(now.checked_add(host.due_in)?.max(next)));
        let panels = open.panels.as_mut().map(|host| &mut host.panels);
        self.next_frame = match open.screen.present(&mut open.renderer, &frame, panels, whole) {
            true => live.is_moving().then_some(next).or(panels_due),
            false => Some(now + RETRY),
        };
        if frame.quality == live.profile.tier.quality {
            live.profile.tier.observe(drawing.elapsed(), pace.max(open.refresh));
        }
    }

    /// Something has happened that may change the picture.
    fn wake(&mut self) {
        if self.next_frame.is_none_or(|due| due > Instant::now() + LONGEST_PACE) {
            self.last_frame = Instant::now();
            self.next_frame = Some(self.last_frame);
        }
    }
}

impl Open {
    fn new(window: Arc<Window>, event_loop: &ActiveEventLoop, live: &mut Live) -> Result<Self, AppError> {
        let screen = render::Screen::new(window.clone(), event_loop.owned_display_handle())?;
        let renderer = live.assets.renderer(screen.gpu(), screen.format())?;
        let (pointer_held, full_screen, typing, hidden, scrolled) = Default::default();
        let (has_had_focus, panels) =
            (window.has_focus(), live.studio.is_some().then(|| PanelHost::new(&window)));
        live.profile.tier = Tier::for_device(screen.gpu().is_software());
        let millihertz = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        Ok(Self {
            panels,
            renderer,
            screen,
            window,
            refresh: millihertz
                .and_then(|rate| Duration::from_secs(1000).checked_div(rate))
                .unwrap_or_default(),
            pointer_held,
            full_screen,
            typing,
            has_had_focus,
            hidden,
            scrolled,
        })
    }

    /// Brings the window into line with the game and the player's settings.
    fn follow(&mut self, live: &mut Live) {
        let changed = |state: &mut bool, wanted: bool| std::mem::replace(state, wanted) != wanted;
        self.screen.set_vsync(live.profile.settings.flag(setting::VSYNC));
        if changed(&mut self.full_screen, live.profile.settings.flag(setting::FULL_SCREEN)) {
            self.window.set_fullscreen(self.full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if changed(&mut self.typing, live.screen() == Screen::Name) {
            self.window.set_ime_allowed(self.typing);
        }
        if changed(&mut self.pointer_held, live.wants_pointer()) {
            self.window.set_cursor_visible(!self.pointer_held);
            // macOS can only lock it. Where both are refused, the paddle still follows it inside the window.
            let modes: &[_] = if self.pointer_held {
                &[CursorGrabMode::Confined, CursorGrabMode::Locked]
            } else {
                &[CursorGrabMode::None]
            };
            let mode = modes.iter().copied().find(|&mode| self.window.set_cursor_grab(mode).is_ok());
            live.hold_pointer(self.pointer_held && mode.is_some(), mode == Some(CursorGrabMode::Locked));
        }
    }

    fn key(&self, live: &mut Live, key: &str, state: ElementState) {
        if state.is_pressed() {
            live.press(key, live.viewport(self.screen.size()))
        } else {
            live.release(key)
        }
    }

    /// False if the event changes nothing.
    fn pass_on(&mut self, live: &mut Live, event: WindowEvent) -> bool {
        if self.panels.as_mut().is_some_and(|host| !host.take(&self.window, &event, live)) {
            return true;
        }
        let (size, pixel) =
            (live.viewport(self.screen.size()), |x: f64, y: f64| Vec2::new(x as f32, y as f32));
        match event {
            WindowEvent::CursorMoved { position, .. } => live.point_at(pixel(position.x, position.y), size),
            WindowEvent::MouseInput { state, button, .. } => {
                button_name(button).into_iter().for_each(|name| self.key(live, name, state))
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
                text.filter(|_| state.is_pressed()).into_iter().for_each(|text| live.type_text(&text));
                if let (PhysicalKey::Code(key), false) = (physical_key, repeat) {
                    self.key(live, &key_name(key), state);
                }
            }
            WindowEvent::Ime(Ime::Commit(text)) => live.type_text(&text),
            WindowEvent::Focused(focused) if focused || self.has_had_focus => {
                self.has_had_focus = true;
                live.attend(focused);
            }
            WindowEvent::Occluded(hidden) => {
                self.hidden = hidden;
                if hidden || self.window.has_focus() {
                    live.attend(!hidden);
                }
            }
            WindowEvent::Resized(new) if new.width == 0 || new.height == 0 => live.attend(false),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {}
            WindowEvent::CloseRequested => live.ask_to_quit(),
            WindowEvent::Destroyed => live.quitting = true,
            _ => return self.panels.is_some(),
        }
        true
    }
}

impl ApplicationHandler<Wake> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            match self.open(event_loop) {
                Ok(open) => (self.open, self.last_frame) = (Some(open), Instant::now()),
                Err(error) => {
                    self.failure = Some(error);
                    event_loop.exit();
                }
            }
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        match event {
            WindowEvent::RedrawRequested => {
                self.wake();
                self.redraw();
            }
            WindowEvent::DroppedFile(path) => {
                self.live.take_file(&path, &mut open.renderer);
                self._watch = watch(&self.live, &self.proxy);
                self.wake();
            }
            event => {
                if open.pass_on(&mut self.live, event) {
                    self.wake();
                }
            }
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta: (across, _) } = event {
            self.live.move_mouse(across as f32);
        }
    }

    /// Edits arrive here, not in a frame, so they apply while the game is paused or hidden too.
    fn user_event(&mut self, _: &ActiveEventLoop, wake: Wake) {
        let (live, Some(open)) = (&mut self.live, &mut self.open) else {
            return self.live.quitting |= matches!(wake, Wake::Quit);
        };
        match wake {
            Wake::Quit => live.quitting = true,
            Wake::Files(change) => live.apply(change, &mut open.renderer),
            Wake::Pad(PadEvent::Plugged(connected)) => live.plug_pad(connected),
            // A gamepad reports to every program, whichever it is meant for.
            Wake::Pad(_) if live.inputs.unattended => return,
            Wake::Pad(PadEvent::Button(name, true)) => live.press(name, open.screen.size()),
            Wake::Pad(PadEvent::Button(name, false)) => live.release(name),
            Wake::Pad(PadEvent::Stick(stick)) => live.lean(stick, open.screen.size()),
        }
        self.wake();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.recover_graphics(event_loop);
        if self.live.quitting {
            return event_loop.exit();
        }
        let Some(open) = &mut self.open else { return };
        open.follow(&mut self.live);
        match self.output.as_mut().and_then(|output| output.mixer(Instant::now())) {
            Some(mixer) => self.live.sound(mixer),
            None => self.live.stage.scene.notes.clear(),
        }
        self.next_frame.take_if(|_| open.hidden || open.screen.size().min_element() == 0);
        event_loop.set_control_flow(match self.next_frame {
            Some(due) if due > Instant::now() => ControlFlow::WaitUntil(due),
            Some(_) => {
                open.window.request_redraw();
                ControlFlow::Wait
            }
            None => ControlFlow::Wait,
        });
    }

    /// The surface must go while the display is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.open = None;
    }
}
